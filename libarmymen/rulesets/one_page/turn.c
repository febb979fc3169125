/* OP-1 and OP-2: the sides take turns, and each man takes one step in his side's turn. */
#include "game/turns.h"
#include "position/labels.h"
#include "rulesets/one_page/one_page.h"

bool am_op_can_act(const am_game *game, am_id piece)
{
    int32_t step = man_of(game, piece)->step;
    return step == READY || (step == FIRED && !unit_of(game, piece)->heavy); /* OP-12 */
}

am_status am_op_check_step(const am_game *game, am_id piece, am_error *error)
{
    if (man_of(game, piece)->step >= HAS_MOVED)
        return AM_REFUSE(error, "OP-1", "%s has had his step this turn",
                         am_label(game, piece).text);
    return AM_OK;
}

void am_op_take_step(am_game *game, am_id piece, enum step step)
{
    /* OP-16: a step is over once another man begins his. */
    am_id last = game->state->active;
    if (last && last != piece && man_of(game, last)->step == FIRED)
        man_of(game, last)->step = DONE;

    man_of(game, piece)->step = (int32_t)step;
}

static am_status check_pass(const am_game *game, struct order *order, am_error *error)
{
    AM_TRY(am_op_check_step(game, order->actor, error));
    return am_op_check_free(game, order->actor, error);
}

static am_status pass(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    am_op_take_step(game, order->actor, DONE);
    return AM_OK;
}

const struct verb am_op_pass = {
    "pass", NEEDS_ACTOR,    check_pass,
    pass,   .role = A_PASS, .help = "gives up whatever the piece could still do"};

static am_status check_end_turn(const am_game *game, AM_UNUSED struct order *order, am_error *error)
{
    for (am_id id = 1; id <= game->state->piece_count; id++)
        if (am_can_act(game, id))
            AM_TRY(am_op_check_free(game, id, error));
    return AM_OK;
}

static am_status end_turn(am_game *game, AM_UNUSED const struct order *order,
                          AM_UNUSED am_error *error)
{
    am_id next = am_next_side(game, game->state->side);
    for (am_id id = 1; id <= game->state->piece_count; id++)
        man_of(game, id)->step = READY;
    if (next != game->state->first || am_next_turn(game))
        am_give_go(game, next);
    return AM_OK;
}

const struct verb am_op_end_turn = {"end-turn",     0,
                                    check_end_turn, end_turn,
                                    .role = AN_END, .help = "hands play to the other side"};

void am_op_ready_to_attack(am_game *game, am_id piece)
{
    if (man_of(game, piece)->last_fired == (int32_t)game->state->turn)
        game->state->turn++;
    for (am_id id = 1; id <= game->state->piece_count; id++)
        man_of(game, id)->step = READY;
}
