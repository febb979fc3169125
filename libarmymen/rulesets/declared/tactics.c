/* What is worth doing in a declared game: its menu, and the choice of the bot rush. */
#include "bots/tactics.h"

#include "game/moves.h"
#include "rulesets/declared/declared.h"

enum { MOST_TARGETS = 8 };

struct aiming {
    const am_game *game;
    struct order order;
    am_id offered[MOST_TARGETS];
    int count;
};

static bool can_aim_at(void *context, am_id target)
{
    struct aiming *aiming = context;
    for (int i = 0; i < aiming->count; i++)
        if (aiming->offered[i] == target)
            return false;
    aiming->order.target = target;
    return am_is_legal(aiming->game, &aiming->order);
}

static uint32_t marks_for(const am_game *game, const struct action *action)
{
    uint32_t friends = am_army_marks(game->state->side), enemies = UNIT_MARKS & ~friends;
    return action->aim == AT_FRIEND   ? friends
           : action->aim == AT_ANYONE ? friends | enemies
                                      : enemies;
}

/* At the nearest pieces for whom it is legal, or at the places where they stand. */
static void offer_aimed(struct offers *offers, const struct action *action, am_id piece, int most)
{
    const am_game *game = offers->game;
    struct aiming aiming = {game, {&action->verb, piece}};
    point from = piece ? am_place_of(game, piece) : am_scale(game->field->size, 1, 2);
    length reach = piece ? am_limit(game->rules, am_reach_of(game, action, piece)) : FARTHEST;
    for (am_id target; aiming.count < most &&
                       (target = am_index_nearest(&game->index, from, reach,
                                                  marks_for(game, action), can_aim_at, &aiming));) {
        struct order order = {&action->verb, piece, action->aim ? target : 0};
        if (action->verb.parts & NEEDS_POINT)
            order.at = am_place_of(game, target);
        aiming.offered[aiming.count++] = target;
        if (action->aim && action->verb.parts & NEEDS_POINT)
            am_offer(offers, &order);
        else
            offers->take(offers, &order);
    }
}

static length longest_reach(const am_game *game, am_id piece)
{
    const struct declared *declared = declared_of(game);
    length longest = 0;
    for (uint32_t i = 0; i < declared->action_count; i++) {
        const struct action *action = &declared->actions[i];
        if (action->verb.role == AN_ATTACK && action->by != WHOLE_SIDE && !action->needs_contact)
            longest = am_max(longest, am_reach_of(game, action, piece));
    }
    return longest;
}

/* Toward the nearest enemy, ending faced to him; or only the turn, if that is all that is left. */
static bool advance(const am_game *game, struct order *move)
{
    am_id piece = move->actor, enemy = am_nearest_enemy(game, piece, FARTHEST);
    if (!enemy || !am_is_in_phase(game, action_of(move->verb)))
        return false;
    const struct figure *body = am_body_of(game, piece), *other = am_body_of(game, enemy);
    length touching = body->radius + other->radius + am_options(game->rules)->contact_gap / 2;
    length half_range = longest_reach(game, piece) / 2;
    bool is_near = am_within(body->at, other->at, half_range + touching);
    bool moves =
        am_plan_move(game, move, other->at, is_near ? touching : am_max(half_range, touching));
    if (!declared_of(game)->has_facing)
        return moves;
    return (moves || !am_faces(game, piece, enemy)) &&
           am_try_facing(game, move, am_bearing(am_path_end(body->at, &move->path), other->at));
}

static void offer_moves(struct offers *offers, const struct action *action, am_id piece)
{
    const am_game *game = offers->game;
    struct order move = {&action->verb, piece};
    if (advance(game, &move))
        am_offer(offers, &move);
    am_offer_compass_moves(offers, piece);
    angle about = am_wrap_angle(am_body_of(game, piece)->facing + FULL_CIRCLE / 2);
    if (declared_of(game)->has_facing)
        am_offer(offers,
                 &(struct order){&action->verb, piece, .has_facing = true, .facing = about});
}

/* With piece 0, only an action of the whole side is offered. */
static void offer_action(struct offers *offers, const struct action *action, am_id piece, int most)
{
    const am_game *game = offers->game;
    struct order order;
    if ((action->by == WHOLE_SIDE) != !piece || !am_is_in_phase(game, action) ||
        (piece && !am_is_on_field(am_piece_of(game, piece))))
        return;
    am_begin_order(&order, &action->verb, piece);
    if (am_function_in(game->rules, action->offer)) {
        am_act act = {(am_game *)game, OFFERS, action->offer, action->rule, &order, offers};
        (void)am_call_function(&act, &(double){0}, NULL);
    } else if (action->verb.role == A_MOVE) {
        offer_moves(offers, action, piece);
    } else if (action->aim || action->verb.parts & NEEDS_POINT) {
        offer_aimed(offers, action, piece, most);
    } else {
        am_offer(offers, &order);
    }
}

/* A menu begins with the attacks, and ends with doing nothing. */
static void offer(struct offers *offers, am_id piece)
{
    const struct declared *declared = declared_of(offers->game);
    for (int attacks = 1; attacks >= 0; attacks--)
        for (uint32_t i = 0; i < declared->action_count; i++)
            if ((declared->actions[i].verb.role == AN_ATTACK) == attacks)
                offer_action(offers, &declared->actions[i], piece, MOST_TARGETS);
    if (declared->base)
        declared->base->offer(offers, piece);
    else
        am_offer(offers, &(struct order){piece ? &am_declared_pass : &am_declared_end, piece});
}

struct first_offer {
    struct offers offers;
    struct order *order;
    bool is_found;
};

static void keep_first(struct offers *offers, const struct order *order)
{
    struct first_offer *first = (struct first_offer *)offers;
    if (!first->is_found)
        *first->order = *order;
    first->is_found = true;
}

typedef bool action_test(const am_game *game, const struct action *action, am_id piece);

/* The first offer of the first action that passes, by the piece or by its side. */
static bool plan_first(const am_game *game, am_id piece, action_test *test, struct order *order)
{
    const struct declared *declared = declared_of(game);
    struct first_offer first = {{game, keep_first}, order};
    for (uint32_t i = 0; !first.is_found && i < declared->action_count; i++) {
        const struct action *action = &declared->actions[i];
        am_id actor = action->by == WHOLE_SIDE ? 0 : piece;
        if ((actor || action->by == WHOLE_SIDE) && am_is_in_phase(game, action) &&
            test(game, action, actor))
            offer_action(&first.offers, action, actor, 1);
    }
    return first.is_found;
}

static bool is_urgent(const am_game *game, const struct action *action, am_id piece)
{
    return am_amount_of(game, &action->urgent, piece);
}

static bool is_attack(AM_UNUSED const am_game *game, const struct action *action,
                      AM_UNUSED am_id piece)
{
    return action->verb.role == AN_ATTACK;
}

/* One that costs nothing could be done for ever. */
static bool passes_the_time(const am_game *game, const struct action *action, am_id piece)
{
    return piece && action->verb.role == OTHER_ROLE && am_amount_of(game, &action->cost, piece);
}

bool am_plan_urgent(const am_game *game, am_id piece, struct order *order)
{
    return plan_first(game, piece, is_urgent, order);
}

bool am_plan_attack(const am_game *game, am_id piece, struct order *order)
{
    return plan_first(game, piece, is_attack, order);
}

static void plan(const am_game *game, am_id piece, bool may_move, struct order *order)
{
    const struct declared *declared = declared_of(game);
    if (am_plan_urgent(game, piece, order))
        return;
    if (declared->base) {
        declared->base->plan(game, piece, may_move, order);
        if (!order->verb || order->verb->role != AN_ATTACK)
            am_plan_attack(game, piece, order);
        return;
    }
    if (am_plan_attack(game, piece, order))
        return;
    am_begin_order(order, declared->ruleset.move, piece);
    if (piece &&
        ((may_move && advance(game, order)) || plan_first(game, piece, passes_the_time, order)))
        return;
    am_begin_order(order, piece ? &am_declared_pass : &am_declared_end, piece);
}

void am_fit_tactics(struct ruleset *ruleset)
{
    ruleset->offer = offer;
    ruleset->plan = plan;
}
