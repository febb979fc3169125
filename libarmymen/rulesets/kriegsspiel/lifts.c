/* How greedy uses trucks: a unit rides while its place is far off, and the enemy is not near. */
#include "bots/greedy.h"
#include "features/transport.h"
#include "game/moves.h"
#include "position/room.h"
#include "position/tasks.h"
#include "rulesets/kriegsspiel/kriegsspiel.h"

enum { STRIDES_WORTH_A_RIDE = 3 };

struct journey {
    struct intent intent;
    length stride;
};

static struct journey journey_of(struct greed *greed, am_id unit)
{
    struct tempo tempo = greed->doctrine->tempo(greed, unit, true);
    return (struct journey){am_intent_of(greed, unit, tempo.reach, tempo.stride), tempo.stride};
}

static bool plan_drive(const am_game *game, am_id truck, const struct intent *intent,
                       struct order *order)
{
    *order = (struct order){&am_ks_move, truck};
    return !squad_of(game, truck)->moved &&
           am_plan_move(game, order, am_intent_goal(game, intent, am_place_of(game, truck)),
                        intent->near / 2) &&
           am_path_length(am_place_of(game, truck), &order->path) > INCH;
}

/* A truck with a task of its own goes the rider's way only if the two are the same. */
static bool is_worth_driving(const am_game *game, am_id truck, am_id rider,
                             const struct intent *intent, length least)
{
    struct task own = am_task_of(game, truck), his = am_task_of(game, rider);
    return intent->has_place && (!own.kind || (own.kind == his.kind && own.object == his.object)) &&
           am_intent_gap(game, intent, am_place_of(game, truck)) > least &&
           !am_nearest_enemy(game, truck, options_of(game->rules)->medium_range);
}

static bool plan_mount(struct greed *greed, am_id unit, am_id truck, struct order *order)
{
    const am_game *game = greed->game;
    struct order mount = {&am_ks_mount, unit, truck}, drive;
    if (!am_is_legal(game, &mount))
        return false;
    struct journey journey = journey_of(greed, unit);
    if (!is_worth_driving(game, truck, unit, &journey.intent,
                          STRIDES_WORTH_A_RIDE * journey.stride) ||
        !plan_drive(game, truck, &journey.intent, &drive))
        return false;
    *order = mount;
    return true;
}

/* Either may come first in the side's go, so each looks for the other. */
bool am_ks_plan_lift(struct greed *greed, am_id piece, struct order *order)
{
    const am_game *game = greed->game;
    bool is_truck = unit_of(game, piece)->carries;
    for (am_id id = 0; (id = am_sq_next_of(game, game->state->side, id));)
        if (is_truck != (unit_of(game, id)->carries > 0) &&
            plan_mount(greed, is_truck ? id : piece, is_truck ? piece : id, order))
            return true;
    return false;
}

void am_ks_plan_ride(struct greed *greed, am_id rider, struct order *order)
{
    const am_game *game = greed->game;
    am_id truck = am_piece_of(game, rider)->carrier;
    struct intent intent = journey_of(greed, rider).intent;
    if (!intent.has_place && intent.drive >= CREEPS) {
        am_ks_plan(game, rider, true, order);
        return;
    }
    bool rides_on = is_worth_driving(game, truck, rider, &intent, 0) &&
                    (squad_of(game, truck)->moved || plan_drive(game, truck, &intent, order));
    if (rides_on || am_task_of(game, rider).kind == STAY ||
        !am_ks_plan_dismount(game, rider, order))
        *order = (struct order){&am_sq_pass, rider};
}

/* A rider who wants to get off does so before the truck goes on. */
void am_ks_plan_truck(struct greed *greed, am_id truck, struct order *order)
{
    const am_game *game = greed->game;
    am_id rider = am_next_passenger(game, truck, 0);
    if (rider && am_ks_can_act(game, rider)) {
        am_ks_plan_ride(greed, rider, order);
        if (order->verb == &am_ks_dismount)
            return;
    }
    struct intent intent = rider ? journey_of(greed, rider).intent : (struct intent){STAYS};
    if (squad_of(game, truck)->moved)
        *order = (struct order){&am_sq_pass, truck};
    else if (!is_worth_driving(game, truck, rider ? rider : truck, &intent, 0) ||
             !plan_drive(game, truck, &intent, order))
        am_follow_intent(greed, truck, order);
}
