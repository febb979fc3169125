/* What the greedy bot needs to know of a declared game. Each attack has a doctrine of its own. */
#include "bots/greedy.h"
#include "rulesets/declared/declared.h"

static struct tempo tempo(struct greed *greed, am_id piece, bool next_turn)
{
    const am_game *game = greed->game;
    const struct declared *declared = declared_of(game);
    const struct action *attack = action_of(greed->doctrine->shoot);
    const struct action *move = action_of(declared->ruleset.move);
    int32_t points =
        next_turn ? am_amount_of(game, &declared->turn.points, piece) : am_points_left(game, piece);
    bool can_move = next_turn || am_is_in_phase(game, move);
    struct tempo tempo = {.stride = can_move ? declared->ruleset.allowance(game, piece) : 0};
    if (attack->verb.role != AN_ATTACK)
        return tempo;

    int32_t cost = am_max(am_amount_of(game, &attack->cost, piece), 1);
    int32_t for_move = attack->phases & move->phases ? am_amount_of(game, &move->cost, piece) : 0;
    tempo.reach = am_reach_of(game, attack, piece);
    tempo.standing = points / cost;
    tempo.before_move = tempo.after_move = am_max(points - for_move, 0) / cost;
    return tempo;
}

static int32_t harm(struct greed *greed, struct exchange fire)
{
    return fire.effort * am_harm_by_trial(greed, action_of(greed->doctrine->shoot), fire);
}

static bool can_weigh(const struct action *action)
{
    return action->verb.role == AN_ATTACK && action->by != WHOLE_SIDE &&
           (action->aim || action->verb.parts & NEEDS_POINT);
}

/* A piece that can only fight hand to hand has to walk right up. */
static void act_by(struct greed *greed, const struct action *attack, am_id piece,
                   struct order *best, int32_t *most)
{
    struct order order;
    greed->doctrine = &attack->doctrine;
    am_begin_order(&order, &attack->verb, piece);
    int32_t gain = attack->needs_contact && *most >= 0
                       ? am_aim_greedily(greed, &order, am_reach_of(greed->game, attack, piece))
                       : am_act_greedily(greed, piece, &order);
    if (gain > *most && am_check_order(greed->game, &order, NULL) == AM_OK) {
        *best = order;
        *most = gain;
    }
}

/* What all the points that the piece has left would do, if they went on this order. */
static int32_t harm_by(struct greed *greed, const struct order *order)
{
    const am_game *game = greed->game;
    greed->doctrine = &action_of(order->verb)->doctrine;
    struct tempo now = tempo(greed, order->actor, false);
    length distance =
        am_distance(am_place_of(game, order->actor), am_place_of(game, order->target));
    struct exchange fire = {order->actor, order->target, 1, am_min(distance, now.reach),
                            am_declared_cover(game, order->actor, order->target)};
    return now.standing * am_harm_within(greed, now.reach, fire);
}

/* Each attack values a foe by what he could do with that same attack, so a blow may win only
 * because he is near. He is the right target then, but a gun may still be the better weapon. */
static void prefer_better_shot(struct greed *greed, struct order *blow)
{
    const struct declared *declared = declared_of(greed->game);
    int32_t most = harm_by(greed, blow);
    for (uint32_t i = 0; i < declared->action_count; i++) {
        const struct action *attack = &declared->actions[i];
        struct order shot;
        if (!can_weigh(attack) || attack->needs_contact || attack->verb.parts & NEEDS_POINT)
            continue;
        am_begin_order(&shot, &attack->verb, blow->actor);
        shot.target = blow->target;
        int32_t done = am_is_legal(greed->game, &shot) ? harm_by(greed, &shot) : 0;
        if (done > most) {
            *blow = shot;
            most = done;
        }
    }
}

static void plan(struct greed *greed, am_id piece, struct order *order)
{
    const am_game *game = greed->game;
    const struct declared *declared = declared_of(game);
    int32_t most = -1;
    if (am_plan_urgent(game, piece, order))
        return;
    for (int in_contact = 0; piece && in_contact < 2; in_contact++)
        for (uint32_t i = 0; i < declared->action_count; i++)
            if (can_weigh(&declared->actions[i]) &&
                declared->actions[i].needs_contact == in_contact)
                act_by(greed, &declared->actions[i], piece, order, &most);
    if (piece && most < 0)
        act_by(greed, action_of(declared->ruleset.move), piece, order, &most);
    if (most < 0)
        declared->ruleset.plan(game, piece, true, order);
    else if (order->verb->role == AN_ATTACK && action_of(order->verb)->needs_contact &&
             order->target)
        prefer_better_shot(greed, order);
}

static void plan_extended(struct greed *greed, am_id piece, struct order *order)
{
    const am_game *game = greed->game;
    const struct ruleset *base = declared_of(game)->base;
    if (am_plan_urgent(game, piece, order))
        return;
    if (base->doctrine->plan)
        base->doctrine->plan(greed, piece, order);
    else if (piece)
        am_act_greedily(greed, piece, order);
    else
        base->plan(game, piece, true, order);
    if (!order->verb || order->verb->role != AN_ATTACK)
        am_plan_attack(game, piece, order);
}

void am_fit_doctrine(struct declared *declared)
{
    declared->ruleset.doctrine = &declared->doctrine;
    if (declared->base) {
        declared->doctrine = *declared->base->doctrine;
        declared->doctrine.plan = plan_extended;
        return;
    }
    declared->doctrine = (struct doctrine){
        declared->ruleset.move,   declared->has_facing,           tempo,       harm,
        .sees = am_declared_sees, .has_cover = am_declared_cover, .plan = plan};
    for (uint32_t i = MOST_ACTIONS; i-- > 0;) {
        struct action *action = &declared->actions[i];
        action->doctrine = declared->doctrine;
        action->doctrine.shoot = &action->verb;
        if (i < declared->action_count && can_weigh(action))
            declared->doctrine.shoot = &action->verb;
    }
}
