/* What is worth doing in Heavy Fire: its menu, and the choice of the bot rush. */
#include "bots/tactics.h"
#include "game/moves.h"
#include "rulesets/heavy_fire/heavy_fire.h"

static length range_of(const am_game *game, am_id piece)
{
    return scaled(game->rules, unit_of(game, piece)->range);
}

/* Toward the nearest enemy, ending faced to him; or only the turn, if that is all that is left. */
static bool advance(const am_game *game, struct order *move, length stop_short)
{
    am_id piece = move->actor, enemy = am_nearest_enemy(game, piece, FARTHEST);
    if (!enemy)
        return false;
    point start = am_place_of(game, piece), goal = am_place_of(game, enemy);
    bool moves = am_plan_move(game, move, goal, stop_short);
    move->has_facing = true;
    move->facing = am_bearing(am_path_end(start, &move->path), goal);
    return moves || !am_is_ahead(start, am_piece_of(game, piece)->body.facing, goal);
}

/* A little inside the range of three dice. */
static length best_range(const am_game *game, am_id piece)
{
    const struct unit *unit = unit_of(game, piece);
    length best = scaled(game->rules, am_min(unit->three_dice, unit->range));
    return best - best / 16;
}

void am_hf_offer(struct offers *offers, am_id piece)
{
    const am_game *game = offers->game;
    if (!piece)
        return;
    am_offer_attacks(offers, &(struct order){&am_hf_shoot, piece}, range_of(game, piece));
    am_offer(offers, &(struct order){&am_hf_reload, piece});

    struct order move = {&am_hf_move, piece};
    if (advance(game, &move, best_range(game, piece)))
        am_offer(offers, &move);
    am_offer_compass_moves(offers, piece);
    angle about = am_wrap_angle(am_piece_of(game, piece)->body.facing + FULL_CIRCLE / 2);
    am_offer(offers, &(struct order){&am_hf_move, piece, .has_facing = true, .facing = about});
    am_offer(offers, &(struct order){&am_hf_pass, piece});
}

/* One die seldom hurts, so a unit closes in; with a point to spare, it closes to three dice. */
static bool close_enough(const am_game *game, const struct order *shot)
{
    int32_t dice = am_hf_dice_at(game->rules, unit_of(game, shot->actor),
                                 am_range_between(game, shot->actor, shot->target));
    return dice >= (am_hf_points_left(game, shot->actor) > 1 ? 3 : 2);
}

void am_hf_plan(const am_game *game, am_id piece, bool may_move, struct order *order)
{
    if (!piece)
        return;
    *order = (struct order){&am_hf_reload, piece};
    if (am_hf_must_reload(game, piece))
        return;

    order->verb = &am_hf_shoot;
    bool has_shot = am_aim(game, order, range_of(game, piece), NULL);
    if (has_shot && (!may_move || close_enough(game, order)))
        return;

    /* With nobody in sight at his best range, something is between them: he goes right up. */
    struct order move = {&am_hf_move, piece};
    if (may_move &&
        (advance(game, &move, best_range(game, piece)) || (!has_shot && advance(game, &move, 0))))
        *order = move;
    else if (!has_shot)
        *order = (struct order){&am_hf_pass, piece};
}

/* Points buy less than they cost, since any man stops as many bullets as another. */
int32_t am_hf_worth(const am_game *game, am_id piece)
{
    const struct soldier *soldier = soldier_of(game, piece);
    int32_t tenths = 10 - soldier->wounded - 2 * am_min(soldier->suppressed, 3);
    return (10 + unit_of(game, piece)->worth) * tenths;
}
