/* What is worth doing in Dirt Bombs: its menu, and the rush bot's attacks. */
#include "bots/tactics.h"
#include "position/room.h"
#include "rulesets/dirt_bombs/tactics.h"

enum { A_BODY = 30 };

/* Aims an order at the nearest piece within arm's reach on which it is legal. */
static bool aim_at_neighbor(const am_game *game, struct order *order)
{
    order->target = am_piece_near(game, am_body_of(game, vantage_of(game, order->actor)),
                                  options_of(game->rules)->reach, UNIT_MARKS | OBJECT_MARK,
                                  am_is_legal_on, order);
    return order->target != 0;
}

static const struct verb *const jobs[] = {&am_db_heal, &am_db_repair, &am_db_sweep, &am_db_clear,
                                          NULL};

static void offer_for_side(struct offers *offers)
{
    const am_game *game = offers->game;
    struct order order;
    for (am_id type = 1; type <= game->rules->tables[UNITS].count; type++)
        am_offer(offers, &(struct order){&am_db_buy, .model.types = {(uint8_t)type}});
    if (am_db_waiting_leader(game) && am_db_plan_leader(game, &order))
        offers->take(offers, &order);
    am_offer(offers, &(struct order){&am_db_end_phase});
}

static void offer_moves(struct offers *offers, am_id piece)
{
    const am_game *game = offers->game;
    struct order order = {&am_db_board, piece};
    if (aim_at_neighbor(game, &order))
        offers->take(offers, &order);
    if (am_db_plan_march(game, piece, &order) && order.verb == &am_db_move)
        offers->take(offers, &order);
    am_offer_compass_moves(offers, piece);
    for (int way = -1; way <= 1; way += 2) {
        angle turn =
            am_body_of(game, piece)->hull ? options_of(game->rules)->vehicle_turn : FULL_CIRCLE / 3;
        am_offer(offers, &(struct order){&am_db_move, piece, .has_facing = true,
                                         .facing = am_wrap_angle(am_body_of(game, piece)->facing +
                                                                 way * turn)});
    }
}

static struct arms arms_at_hand(const am_game *game, am_id piece)
{
    return am_piece_of(game, piece)->carrier ? (struct arms){0} : am_db_arms(game, piece);
}

static void offer_attacks(struct offers *offers, am_id piece)
{
    struct arms arms = arms_at_hand(offers->game, piece);
    for (int i = 0; i < arms.count; i++)
        am_offer_attacks(offers, &(struct order){&am_db_shoot, piece, .weapon = arms.weapons[i]},
                         am_db_reach(offers->game, piece, arms.weapons[i]));
    for (int i = 0; jobs[i]; i++) {
        struct order job = {jobs[i], piece};
        if (aim_at_neighbor(offers->game, &job))
            offers->take(offers, &job);
    }
}

void am_db_offer(struct offers *offers, am_id piece)
{
    const am_game *game = offers->game;
    struct order order;
    if (!piece) {
        offer_for_side(offers);
        return;
    }
    if (am_piece_of(game, piece)->fate == RESERVE) {
        if (am_db_plan_placing(game, piece, &order))
            offers->take(offers, &order);
        if (am_db_plan_drop(game, piece, &order))
            offers->take(offers, &order);
    } else if (game->state->phase != MOVEMENT) {
        offer_attacks(offers, piece);
    } else if (am_piece_of(game, piece)->carrier) {
        if (am_db_plan_leaving(game, piece, &order))
            offers->take(offers, &order);
    } else {
        offer_moves(offers, piece);
    }
    am_offer(offers, &(struct order){&am_db_pass, piece});
}

bool am_db_spares_friends(const am_game *game, const struct order *attack)
{
    const struct options *options = options_of(game->rules);
    const struct weapon *weapon = weapon_row(game->rules, attack->weapon);
    length danger = options->wound_radius + (scatters(weapon) ? options->scatter : 0);
    return weapon->delivery < DIRECT ||
           !am_piece_near(game, &(struct figure){am_place_of(game, attack->target)}, danger,
                          am_friend_marks(game, attack->actor), NULL, NULL);
}

/* Generously, as a blow is measured between bases. */
static bool may_reach(const am_game *game, const struct order *attack, length reach)
{
    const struct figure *target = am_body_of(game, attack->target);
    return am_within(am_place_of(game, attack->actor), target->at,
                     am_limit(game->rules, reach) + am_figure_span(target) + INCH);
}

/* An enemy leader if one can be attacked, as that ends his side; or else the nearest enemy. */
static bool aim_weapon(const am_game *game, struct order *attack)
{
    if (am_db_check_loaded(game, attack->actor, attack->weapon, NULL))
        return false;
    length reach = am_db_reach(game, attack->actor, attack->weapon);
    for (am_id side = 1; side <= game->state->side_count; side++) {
        attack->target = side == game->state->side ? 0 : am_db_leader_of(game, side);
        if (attack->target && may_reach(game, attack, reach) && am_is_legal(game, attack) &&
            am_db_spares_friends(game, attack))
            return true;
    }
    return am_aim(game, attack, reach, am_db_spares_friends);
}

static bool plan_attack(const am_game *game, am_id piece, struct order *order)
{
    for (int i = 0; jobs[i] && am_db_has_a_trade(game, piece); i++) {
        *order = (struct order){jobs[i], piece};
        bool mends = jobs[i] == &am_db_heal || jobs[i] == &am_db_repair;
        if (aim_at_neighbor(game, order) &&
            (mends || am_piece_of(game, order->target)->side != game->state->side))
            return true;
    }
    /* Melee never fails, so it is tried first. */
    struct arms arms = arms_at_hand(game, piece);
    for (int i = 0; i < 2 * arms.count; i++) {
        *order = (struct order){&am_db_shoot, piece, .weapon = arms.weapons[i % arms.count]};
        bool melee = weapon_row(game->rules, order->weapon)->delivery == MELEE;
        if (melee == (i < arms.count) && aim_weapon(game, order))
            return true;
    }
    return false;
}

static bool plan_for_piece(const am_game *game, am_id piece, bool may_move, struct order *order)
{
    if (am_piece_of(game, piece)->fate == RESERVE) {
        if (may_move && am_db_is(game, piece, PARATROOPER))
            return am_db_plan_drop(game, piece, order);
        return am_db_plan_placing(game, piece, order);
    }
    if (game->state->phase == MOVEMENT)
        return may_move && am_db_plan_march(game, piece, order);
    return plan_attack(game, piece, order);
}

void am_db_plan(const am_game *game, am_id piece, bool may_move, struct order *order)
{
    if (piece) {
        if (!plan_for_piece(game, piece, may_move, order))
            *order = (struct order){&am_db_pass, piece};
    } else if (!(am_db_waiting_leader(game) ? am_db_plan_leader(game, order)
                                            : am_db_plan_purchase(game, order))) {
        *order = (struct order){&am_db_end_phase};
    }
}

/* What it costs, and something for being one more to shoot at. A wound halves it. */
int32_t am_db_worth(const am_game *game, am_id piece)
{
    const struct unit *unit = am_row(game->rules, UNITS, am_type_of(game, piece));
    const struct status *status = (const struct status *)am_piece_of(game, piece)->own;
    return (A_BODY + unit->cost) * (status->wounded ? 1 : 2);
}
