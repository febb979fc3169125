/* DA-3 to DA-5: the dice that a unit gives up, and what comes of keeping them. */
#include "position/labels.h"
#include "rulesets/dice_allocation/dice_allocation.h"

static am_status check_cost(const am_game *game, am_id piece, int32_t cost, const char *rule,
                            am_error *error)
{
    AM_TRY(am_sq_check_not_done(game, piece, error));
    if (cost > dice_left(game, piece))
        return AM_REFUSE(error, rule, "%s must give up %d of its dice for that, and has %d left",
                         am_label(game, piece).text, cost, dice_left(game, piece));
    return AM_OK;
}

static void give_up(am_game *game, am_id piece, int32_t cost, const char *rule, const char *says)
{
    struct allocation *allocation = allocation_of(game, piece);
    allocation->given_up = (int8_t)(allocation->given_up + cost);
    if (cost)
        am_tell(game,
                &(struct event){&am_da_events[GAVE_UP], rule, piece, .amount = cost, .says = says});
}

static bool stands_fast(const am_game *game, am_id piece)
{
    return allocation_of(game, piece)->held || allocation_of(game, piece)->orders == DEFEND;
}

static am_status check_hold(const am_game *game, struct order *order, am_error *error)
{
    if (stands_fast(game, order->actor))
        return AM_REFUSE(error, "DA-3", "%s holds its ground %s", am_label(game, order->actor).text,
                         allocation_of(game, order->actor)->held ? "already"
                                                                 : "for nothing, as it defends");
    return check_cost(game, order->actor, options_of(game->rules)->hold_cost, "DA-3", error);
}

static am_status hold(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    allocation_of(game, order->actor)->held = true;
    give_up(game, order->actor, options_of(game->rules)->hold_cost, "DA-3",
            "{actor} gives up {amount}d10 to hold its ground");
    return AM_OK;
}

const struct verb am_da_hold = {"hold", NEEDS_ACTOR, check_hold, hold,
                                .help = "gives up dice to stay where it is"};

/* DA-4: a move pays for holding too, if that is still to pay. */
static int32_t cost_to_move(const am_game *game, am_id piece)
{
    const struct options *options = options_of(game->rules);
    const struct allocation *allocation = allocation_of(game, piece);
    if (options->free_advance && allocation->orders == ADVANCE)
        return 0;
    return options->advance_cost + (allocation->held ? 0 : options->hold_cost);
}

static am_status check_move(const am_game *game, struct order *move, am_error *error)
{
    AM_TRY(am_sq_check_move(game, move, "DA-4", error));
    return check_cost(game, move->actor, cost_to_move(game, move->actor), "DA-4", error);
}

static am_status move(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    give_up(game, order->actor, cost_to_move(game, order->actor), "DA-4",
            "{actor} gives up {amount}d10 to advance");
    allocation_of(game, order->actor)->held = true;
    am_sq_move(game, order, "DA-4");
    return AM_OK;
}

const struct verb am_da_move = {"move",         NEEDS_ACTOR | TAKES_PATH,
                                check_move,     move,
                                .role = A_MOVE, .help = "gives up dice to advance along a path"};

static am_status check_steady(const am_game *game, struct order *order, am_error *error)
{
    if (allocation_of(game, order->actor)->steadied)
        return AM_REFUSE(error, "DA-5", "%s is spared its morale test already",
                         am_label(game, order->actor).text);
    return check_cost(game, order->actor, options_of(game->rules)->steady_cost, "DA-5", error);
}

static am_status steady(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    allocation_of(game, order->actor)->steadied = true;
    give_up(game, order->actor, options_of(game->rules)->steady_cost, "DA-5",
            "{actor} gives up {amount}d10 to keep its morale");
    return AM_OK;
}

const struct verb am_da_steady = {"steady", NEEDS_ACTOR, check_steady, steady,
                                  .help = "gives up dice to be spared the morale test"};

am_status am_da_finish(am_game *game, am_id piece, am_error *error)
{
    squad_of(game, piece)->done = true;
    if (!stands_fast(game, piece))
        am_sq_fall_back(game, piece, "DA-3");
    if (!allocation_of(game, piece)->steadied && am_piece_of(game, piece)->fate == IN_PLAY)
        return am_sq_test_morale(game, piece, "DA-5", error);
    return AM_OK;
}

/* DA-6: a unit that does not fire has no better use for its dice. */
static am_status stand_idle(am_game *game, am_id piece, am_error *error)
{
    struct order order = {.actor = piece};
    if (check_hold(game, &order, NULL) == AM_OK)
        AM_TRY(hold(game, &order, error));
    if (check_steady(game, &order, NULL) == AM_OK)
        AM_TRY(steady(game, &order, error));
    return am_da_finish(game, piece, error);
}

static am_status pass(am_game *game, const struct order *order, am_error *error)
{
    if (!AM_CORRECTED(game->rules, PASS_PAYS))
        return am_da_finish(game, order->actor, error);
    return stand_idle(game, order->actor, error);
}

const struct verb am_da_pass = {
    "pass", NEEDS_ACTOR,    am_sq_check_pass,
    pass,   .role = A_PASS, .help = "finishes without firing, and pays to hold and for its morale"};

static am_status end_turn(am_game *game, AM_UNUSED const struct order *order, am_error *error)
{
    for (am_id id = 0; (id = am_sq_next_of(game, game->state->side, id));) {
        struct allocation *allocation = allocation_of(game, id);
        if (!squad_of(game, id)->done)
            AM_TRY(stand_idle(game, id, error));
        allocation->given_up = allocation->held = allocation->steadied = 0;
    }
    return am_sq_hand_over(game) ? am_da_review_orders(game, error) : AM_OK;
}

const struct verb am_da_end_turn = {
    "end-turn", 0, NULL, end_turn, .role = AN_END, .help = "hands play to the other side"};

void am_da_ready_to_attack(am_game *game, am_id piece)
{
    am_sq_ready_to_attack(game, piece);
    for (am_id id = 0; (id = am_sq_next_of(game, game->state->side, id));)
        allocation_of(game, id)->given_up = 0;
}
