/* HF-3 and HF-4: the sides alternate, a few units at a go, and each spends its action points. */
#include "game/turns.h"
#include "position/labels.h"
#include "rulesets/heavy_fire/heavy_fire.h"

static struct go *go_of(const am_game *game)
{
    return (struct go *)game->state->own;
}

/* The unit that is in the middle of its activation, or zero. */
static am_id busy_unit(const am_game *game)
{
    am_id active = game->state->active;
    bool busy = active && soldier_of(game, active)->points > 0;
    return busy && am_piece_of(game, active)->fate == IN_PLAY ? active : 0;
}

am_status am_hf_check_point(const am_game *game, am_id piece, am_error *error)
{
    const struct soldier *soldier = soldier_of(game, piece);
    am_id busy = busy_unit(game);
    if (piece == busy)
        return AM_OK;
    if (soldier->suppressed)
        return AM_REFUSE(error, "HF-9", "%s is suppressed", am_label(game, piece).text);
    if (soldier->activated)
        return AM_REFUSE(error, piece == game->state->active ? "HF-4" : "HF-3",
                         "%s has no action points left this round", am_label(game, piece).text);
    if (busy)
        return AM_REFUSE(error, "HF-3", "%s must first spend his points, or pass",
                         am_label(game, busy).text);
    return AM_OK;
}

bool am_hf_can_act(const am_game *game, am_id piece)
{
    return am_hf_check_point(game, piece, NULL) == AM_OK;
}

int32_t am_hf_points_left(const am_game *game, am_id piece)
{
    const struct soldier *soldier = soldier_of(game, piece);
    return soldier->activated ? soldier->points : unit_of(game, piece)->points;
}

void am_hf_spend_point(am_game *game, am_id piece)
{
    struct soldier *soldier = soldier_of(game, piece);
    go_of(game)->activations += !soldier->activated;
    soldier->points = am_hf_points_left(game, piece) - 1;
    soldier->activated = true;
}

static am_status check_pass(const am_game *game, struct order *order, am_error *error)
{
    return am_hf_check_point(game, order->actor, error);
}

static am_status pass(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    am_hf_spend_point(game, order->actor);
    soldier_of(game, order->actor)->points = 0;
    return AM_OK;
}

const struct verb am_hf_pass = {"pass",         NEEDS_ACTOR,
                                check_pass,     pass,
                                .role = A_PASS, .help = "gives up the rest of its action points"};

static bool has_fresh_unit(const am_game *game, am_id side)
{
    for (am_id id = game->state->piece_count; id > 0; id--) {
        const struct piece *piece = am_piece_of(game, id);
        const struct soldier *soldier = soldier_of(game, id);
        if (piece->side == side && piece->fate == IN_PLAY && !soldier->activated &&
            !soldier->suppressed)
            return true;
    }
    return false;
}

/* HF-9: a suppressed unit that the round passed by has sat out one activation. */
static void end_round(am_game *game)
{
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        struct soldier *soldier = soldier_of(game, id);
        if (soldier->suppressed && !soldier->activated && am_piece_of(game, id)->fate == IN_PLAY &&
            --soldier->suppressed == 0)
            am_tell(game, &(struct event){&am_hf_events[RECOVERED], "HF-9", id});
        soldier->activated = false;
    }
}

am_status am_hf_carry_on(am_game *game, AM_UNUSED am_error *error)
{
    am_id side = game->state->side, other = am_next_side(game, side);
    bool go_over = go_of(game)->activations >= options_of(game->rules)->activations;
    if (busy_unit(game) || (!go_over && has_fresh_unit(game, side)))
        return AM_OK;

    go_of(game)->activations = 0;
    while (!has_fresh_unit(game, other) && !has_fresh_unit(game, side)) {
        end_round(game);
        if (!am_next_turn(game))
            return AM_OK;
    }
    /* HF-17: the alternation runs on from one round into the next. */
    am_give_go(game, has_fresh_unit(game, other) ? other : side);
    return AM_OK;
}

void am_hf_ready_to_attack(am_game *game, AM_UNUSED am_id piece)
{
    go_of(game)->activations = 0;
    for (am_id id = 1; id <= game->state->piece_count; id++)
        soldier_of(game, id)->activated = soldier_of(game, id)->points = 0;
}
