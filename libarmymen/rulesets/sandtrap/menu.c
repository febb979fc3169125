/* What is worth doing in each phase: the menu, and the bots' choice. */
#include "bots/tactics.h"
#include "position/groups.h"
#include "rulesets/sandtrap/tactics.h"

enum { COMPASS_POINTS = 8 };

/* Gives the order the nearest friend in reach that it can be carried out on. */
static bool find_friend(const am_game *game, struct order *order)
{
    order->target =
        am_piece_near(game, am_body_of(game, bearer_of(game, order->actor)), reach_of(game),
                      am_friend_marks(game, order->actor) | OBJECT_MARK, am_is_legal_on, order);
    return order->target != 0;
}

static void offer_with_friend(struct offers *offers, struct order order)
{
    if (find_friend(offers->game, &order))
        offers->take(offers, &order);
}

static void offer_moves(struct offers *offers, am_id piece)
{
    const am_game *game = offers->game;
    struct aim aim = am_st_aim_of(game, piece);
    struct order order = {&am_st_move, piece};
    am_offer(offers, &(struct order){&am_st_order, piece, .at = aim.at});
    if (am_piece_of(game, piece)->carrier) {
        am_offer(offers, &(struct order){&am_st_clear, piece});
        if (am_st_plan_leaving(game, piece, aim.at, &order))
            offers->take(offers, &order);
        return;
    }
    if (am_st_plan_move(game, &order, aim.at, aim.stop_short))
        offers->take(offers, &order);

    /* As far each way as open ground allows, or failing that, half as far. */
    point stride = {am_st_legs(game, piece).open, 0}, at = am_place_of(game, piece);
    for (int i = 0; stride.x && i < COMPASS_POINTS; i++) {
        point whole = am_rotate(stride, i * FULL_CIRCLE / COMPASS_POINTS);
        order = (struct order){&am_st_move, piece, .path = {1, {am_plus(at, whole)}}};
        if (!am_is_legal(game, &order))
            order.path.points[0] = am_plus(at, am_scale(whole, 1, 2));
        am_offer(offers, &order);
    }
    offer_with_friend(offers, (struct order){&am_st_board, piece});
    offer_with_friend(offers, (struct order){&am_st_join, piece});
    am_offer(offers, &(struct order){&am_st_clear, piece});
}

static void offer_fire(struct offers *offers, am_id piece)
{
    const am_game *game = offers->game;
    am_id weapon = weapon_of(game, piece), marker = am_st_nearest_marker(game, piece);
    if (weapon)
        am_offer_attacks(offers, &(struct order){&am_st_shoot, piece},
                         range_of(game->rules, weapon_row(game->rules, weapon)));
    const am_id marks[] = {am_nearest_enemy(game, piece, FARTHEST), marker};
    for (size_t i = 0; i < AM_COUNT(marks); i++) {
        point at = marks[i] ? am_place_of(game, marks[i]) : am_place_of(game, piece);
        am_offer(offers, &(struct order){&am_st_shell, piece, .at = at});
        am_offer(offers, &(struct order){&am_st_demolish, piece, .at = at});
        am_offer(offers, &(struct order){&am_st_smoke, piece, .at = at});
        am_offer(offers, &(struct order){&am_st_traverse, piece, .at = at});
    }
    if (marker)
        am_offer(offers, &(struct order){&am_st_recon, piece, marker});
    offer_with_friend(offers, (struct order){&am_st_rally, piece});
}

void am_st_offer(struct offers *offers, am_id piece)
{
    int32_t phase = offers->game->state->phase;
    if (!piece) {
        am_offer(offers, &(struct order){&am_st_end_phase});
        return;
    }
    if (phase == MOVEMENT)
        offer_moves(offers, piece);
    else if (phase == AIMING)
        offer_fire(offers, piece);
    am_offer(offers, &(struct order){&am_st_deploy, piece});
    am_offer(offers, &(struct order){phase == FIRING ? &am_st_resolve : &am_st_pass, piece});
}

/* A marker is turned over when something under it has an enemy in range. */
static bool has_a_shot(const am_game *game, am_id marker)
{
    for (am_id id = 0; (id = am_next_member(game, group_of(game, marker), id));) {
        am_id weapon = weapon_of(game, id);
        length range = weapon ? range_of(game->rules, weapon_row(game->rules, weapon)) : 0;
        am_id sign = am_st_nearest_marker(game, id);
        if (am_nearest_enemy(game, id, 2 * range / 3) ||
            (sign && am_st_bomb_of(game, id) > TANK_SHELL &&
             am_range_between(game, id, sign) <= 2 * range / 3))
            return true;
    }
    return false;
}

static bool plan_aiming(const struct staff *staff, am_id piece, struct order *order)
{
    const am_game *game = staff->game;
    struct order rally = {&am_st_rally, piece};
    if (is_marker(game, piece))
        return has_a_shot(game, piece) &&
               try_order(game, order, (struct order){&am_st_deploy, piece});
    if (class_of(game, piece) == AIRCRAFT) {
        for (am_id id = 1; id <= game->state->piece_count; id++)
            if (is_marker(game, id) &&
                try_order(game, order, (struct order){&am_st_recon, piece, id}))
                return true;
        return false;
    }
    return (options_of(game->rules)->morale && find_friend(game, &rally) &&
            try_order(game, order, rally)) ||
           staff->fire(staff, piece, order);
}

void am_st_plan_with(const struct staff *staff, am_id piece, struct order *order)
{
    int32_t phase = staff->game->state->phase;
    if (!piece)
        *order = (struct order){&am_st_end_phase};
    else if (phase == FIRING)
        *order = (struct order){&am_st_resolve, piece};
    else if (!(phase == MOVEMENT ? am_st_plan_maneuver : plan_aiming)(staff, piece, order))
        *order = (struct order){&am_st_pass, piece};
}

static struct aim rash_aim(const struct staff *staff, am_id piece)
{
    return am_st_aim_of(staff->game, piece);
}

/* Rush never changes an order once it is vetted. */
void am_st_plan(const am_game *game, am_id piece, bool may_move, struct order *order)
{
    struct staff staff = {game, rash_aim, am_st_plan_advance, am_st_plan_fire};
    am_st_plan_with(&staff, may_move || game->state->phase != MOVEMENT ? piece : 0, order);
    order->trusted = order->vetted;
}
