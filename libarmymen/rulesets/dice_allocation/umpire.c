/* DA-2: orders to advance or defend, and the umpire who changes them. */
#include "game/turns.h"
#include "position/labels.h"
#include "rulesets/dice_allocation/dice_allocation.h"

#define UMPIRE_INPUTS(INPUT)                                                                       \
    INPUT(AM_INTEGER, lost, .most = MOST_SIDE_LOSSES, .required = true,                            \
          .help = "the loss points that the side has taken")                                       \
    INPUT(AM_INTEGER, enemy_lost, .most = MOST_SIDE_LOSSES, .required = true,                      \
          .help = "those that its enemy has")

AM_RESOLVER(am_da_umpire, am_dice_allocation_umpire, UMPIRE_INPUTS, .name = "umpire",
            .rule = "DA-2", .help = "the built-in umpire reviews a side's orders",
            .outcomes = AM_WORDS("carry-on", "defend"),
            .says = "{lost} points lost against {enemy_lost}")
{
    const struct options *options = options_of(rules);
    bool beaten_back =
        lost >= options->defend_from && lost >= (int64_t)options->defend_ratio * enemy_lost;
    verdict->kind = beaten_back ? AM_DICE_ALLOCATION_DEFEND : AM_DICE_ALLOCATION_CARRY_ON;
    return AM_OK;
}

static void give_orders(am_game *game, am_id piece, enum orders orders, const struct verdict *why)
{
    allocation_of(game, piece)->orders = (int8_t)orders;
    am_tell(game, &(struct event){&am_da_events[ORDERED], "DA-2", piece, .amount = (int32_t)orders,
                                  .verdict = why,
                                  .says = orders == DEFEND ? "{actor} is ordered to defend"
                                                           : "{actor} is ordered to advance"});
}

am_status am_da_review_orders(am_game *game, am_error *error)
{
    am_id side = game->state->side;
    struct verdict review;
    if (options_of(game->rules)->live_umpire)
        return AM_OK;
    AM_TRY(am_da_umpire(game->rules, am_between(game->dice, 0, 0), *losses_of(game, side),
                        *losses_of(game, am_next_side(game, side)), &review, error));
    if (review.kind == AM_DICE_ALLOCATION_DEFEND)
        for (am_id id = 0; (id = am_sq_next_of(game, side, id));)
            if (allocation_of(game, id)->orders != DEFEND)
                give_orders(game, id, DEFEND, &review);
    return AM_OK;
}

static enum orders orders_in(const struct order *order)
{
    return order->verb == &am_da_order_defend ? DEFEND : ADVANCE;
}

static am_status check_change(const am_game *game, struct order *order, am_error *error)
{
    if (!options_of(game->rules)->live_umpire)
        return AM_REFUSE(
            error, "DA-2",
            "only the built-in umpire changes orders, unless the option live_umpire is on");
    if (allocation_of(game, order->target)->orders == (int8_t)orders_in(order))
        return AM_REFUSE(error, "DA-2", "%s has those orders already",
                         am_label(game, order->target).text);
    return AM_OK;
}

static am_status change(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    give_orders(game, order->target, orders_in(order), NULL);
    return AM_OK;
}

const struct verb am_da_order_advance = {"order-advance", NEEDS_TARGET, check_change, change,
                                         .help = "has the umpire order a unit to advance"};
const struct verb am_da_order_defend = {"order-defend", NEEDS_TARGET, check_change, change,
                                        .help = "has the umpire order a unit to defend"};
