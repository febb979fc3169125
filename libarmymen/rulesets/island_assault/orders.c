/* IA-2: a side rolls its order dice, and spends one on each move and each shot. */
#include "rulesets/island_assault/island_assault.h"

enum { SIXES };
static const struct property order_extras[] = {{.name = "sixes", .most = AM_MAX_FACES}, {0}};

AM_RESOLVER(am_ia_orders, am_island_assault_orders, AM_NO_INPUTS, .name = "orders",
            .most = AM_MAX_FACES, .rule = "IA-2", .help = "a side rolls its order dice",
            .outcomes = AM_WORDS("orders"), .counts = true, .says = "an order",
            .extras = order_extras,
            .dice = "{order_dice}d6; each of {order_on} or less is an order, and each 6 is kept "
                    "to force a morale test")
{
    const struct options *options = options_of(rules);
    struct roll roll = {options->order_dice, 6, 1, options->order_on, "orders", "IA-2"};
    verdict->amount = am_throw_with_tops(dice, &roll, &verdict->extras[SIXES]);
    return AM_OK;
}

static am_status check_roll(const am_game *game, AM_UNUSED struct order *order, am_error *error)
{
    if (hand_of(game)->rolled)
        return AM_REFUSE(error, "IA-2", "%s has rolled its order dice this turn",
                         am_side_name(game, game->state->side));
    return AM_OK;
}

static am_status stake_orders(const am_game *game, AM_UNUSED const struct order *order,
                              am_dice *dice, struct verdict *verdict, am_error *error)
{
    return am_ia_orders(game->rules, am_between(dice, 0, 0), verdict, error);
}

static am_status roll(am_game *game, const struct order *order, am_error *error)
{
    struct verdict orders;
    AM_TRY(stake_orders(game, order, game->dice, &orders, error));
    *hand_of(game) = (struct hand){true, orders.amount, orders.extras[SIXES]};
    am_tell(game, &(struct event){&am_ia_events[ROLLED], "IA-2", .amount = orders.amount,
                                  .verdict = &orders});
    return AM_OK;
}

const struct verb am_ia_roll = {
    "roll", 0, check_roll, roll, stake_orders, .help = "rolls the side's order dice"};

am_status am_ia_check_order_die(const am_game *game, am_error *error)
{
    if (!hand_of(game)->orders)
        return AM_REFUSE(error, "IA-2", "%s %s", am_side_name(game, game->state->side),
                         hand_of(game)->rolled ? "has no order dice left"
                                               : "must first roll its order dice");
    return AM_OK;
}

void am_ia_spend_order_die(am_game *game)
{
    hand_of(game)->orders--;
    hand_of(game)->shaken = 0;
}

bool am_ia_can_act(const am_game *game, am_id piece)
{
    return hand_of(game)->orders && am_sq_can_act(game, piece);
}

static am_status check_move(const am_game *game, struct order *move, am_error *error)
{
    AM_TRY(am_ia_check_order_die(game, error));
    return am_sq_check_move(game, move, "IA-2", error);
}

static am_status move(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    am_ia_spend_order_die(game);
    am_sq_move(game, order, "IA-2");
    return AM_OK;
}

const struct verb am_ia_move = {"move",         NEEDS_ACTOR | TAKES_PATH,
                                check_move,     move,
                                .role = A_MOVE, .help = "moves along a path, or turns to a facing"};

static am_status end_turn(am_game *game, AM_UNUSED const struct order *order,
                          AM_UNUSED am_error *error)
{
    *hand_of(game) = (struct hand){0};
    am_sq_hand_over(game);
    return AM_OK;
}

const struct verb am_ia_end_turn = {
    "end-turn", 0, NULL, end_turn, .role = AN_END, .help = "hands play to the other side"};

void am_ia_ready_to_attack(am_game *game, am_id piece)
{
    am_sq_ready_to_attack(game, piece);
    *hand_of(game) =
        (struct hand){true, options_of(game->rules)->order_dice}; /* as if all succeed */
}
