/* What is worth doing in the Rally Zone game: its menu, and the choice of the bot rush. */
#include "bots/squad_tactics.h"
#include "game/moves.h"
#include "rulesets/rally_zone/rally_zone.h"

enum { EVEN_CHANCE = 50, POINTS_WORTH_A_SHOT = 30 };

/* A squad is lost only when all its men are off the field at once, so the weakest comes first. */
static int32_t weakness(const am_game *game, AM_UNUSED am_id firer, am_id target)
{
    if (unit_of(game, target)->officer)
        return 0;
    return (MOST_MEN + 1 - men_on_field(game, target)) * MOST_MARKERS +
           roster_of(game, target)->markers;
}

/* Tries the order on every piece, and keeps the legal one whose squad is weakest. */
static bool aim_at_weakest(const am_game *game, struct order *order)
{
    struct order trial = *order;
    int32_t best = -1;
    for (trial.target = 1; trial.target <= game->state->piece_count; trial.target++) {
        if (am_piece_of(game, trial.target)->fate == IN_PLAY &&
            weakness(game, 0, trial.target) > best && am_is_legal(game, &trial)) {
            best = weakness(game, 0, trial.target);
            order->target = trial.target;
        }
    }
    return best >= 0;
}

static void offer_on_each(struct offers *offers, struct order order)
{
    for (order.target = 1; order.target <= offers->game->state->piece_count; order.target++)
        am_offer(offers, &order);
}

void am_rz_offer(struct offers *offers, am_id piece)
{
    const am_game *game = offers->game;
    int32_t phase = game->state->phase;
    if (!piece) {
        am_offer(offers, &(struct order){&am_rz_draw});
        if (battle_of(game)->card)
            offer_on_each(offers, (struct order){&am_rz_strike});
        if (phase == SNIPING_PHASE)
            offer_on_each(offers, (struct order){&am_rz_take_shot});
        am_offer(offers, &(struct order){&am_rz_end_phase});
        return;
    }
    if (phase == MOVE_PHASE)
        am_sq_offer_moves(offers, piece, half_range(game->rules));
    else if (phase == FIRE_PHASE)
        am_offer_attacks(offers, &(struct order){&am_rz_shoot, piece},
                         squad_options_of(game->rules)->range);
    else
        offer_on_each(offers, (struct order){&am_rz_tend, piece});
    am_offer(offers, &(struct order){&am_sq_pass, piece});
}

struct search {
    const am_game *game;
    am_id from;
};

static bool is_squad(void *context, am_id piece)
{
    return !unit_of(((const struct search *)context)->game, piece)->officer;
}

static bool is_squad_in_sight(void *context, am_id piece)
{
    const struct search *search = context;
    return is_squad(context, piece) && am_sq_in_sight(search->game, search->from, piece);
}

/* A squad closes to half range, where its fire joins its neighbors'; an officer follows one. */
static bool plan_move(const am_game *game, struct order *move)
{
    struct search search = {game, move->actor};
    point at = am_place_of(game, move->actor);
    length near = half_range(game->rules);
    if (!unit_of(game, move->actor)->officer)
        return !am_index_nearest(&game->index, at, near, am_enemy_marks(game, move->actor),
                                 is_squad_in_sight, &search) &&
               am_sq_advance(game, move, near, weakness);

    near = options_of(game->rules)->officer_reach / 2;
    am_id squad = am_index_nearest(&game->index, at, FARTHEST, am_friend_marks(game, move->actor),
                                   is_squad, &search);
    return squad && !am_within(at, am_place_of(game, squad), near) &&
           am_plan_move(game, move, am_place_of(game, squad), near / 2);
}

static bool plan_attempt(const am_game *game, struct order *order)
{
    const struct roster *officer = roster_of(game, order->actor);
    return am_rz_officer_chance(game->rules, officer->attempts + 1, officer->bonus_die) >
               EVEN_CHANCE &&
           aim_at_weakest(game, order);
}

static void plan_for_side(const am_game *game, struct order *order)
{
    if (game->state->phase == EVENT_PHASE) {
        *order = (struct order){&am_rz_strike};
        if (!battle_of(game)->card || !aim_at_weakest(game, order))
            order->verb = &am_rz_draw;
        return;
    }
    *order = (struct order){&am_rz_take_shot};
    if (game->state->phase != SNIPING_PHASE || *sniping_points(game) < POINTS_WORTH_A_SHOT ||
        !aim_at_weakest(game, order))
        order->verb = &am_rz_end_phase;
}

static bool plan_for_piece(const am_game *game, am_id piece, bool may_move, struct order *order)
{
    switch (game->state->phase) {
    case MOVE_PHASE:
        *order = (struct order){&am_rz_move, piece};
        return may_move && plan_move(game, order);
    case FIRE_PHASE:
        *order = (struct order){&am_rz_shoot, piece};
        return am_sq_aim(game, order, weakness);
    default:
        *order = (struct order){&am_rz_tend, piece};
        return plan_attempt(game, order);
    }
}

void am_rz_plan(const am_game *game, am_id piece, bool may_move, struct order *order)
{
    if (!piece)
        plan_for_side(game, order);
    else if (!plan_for_piece(game, piece, may_move, order))
        *order = (struct order){&am_sq_pass, piece};
}

/* In sixths of a man. Most of those in the Zone come back, and a marker is part of a loss. */
int32_t am_rz_worth(const am_game *game, am_id piece)
{
    const struct roster *roster = roster_of(game, piece);
    if (unit_of(game, piece)->officer)
        return 3;
    int32_t men = 6 * men_on_field(game, piece) + 4 * roster->in_zone - am_min(roster->markers, 5);
    return men + (roster->machine_gun ? 12 : 4);
}
