/* Calling a declared ruleset's functions. */
#include "base/sized.h"
#include "game/victory.h"
#include "position/callbacks.h"
#include "rules/conversions.h"
#include "rulesets/declared/declared.h"
#include "script/house_rules.h"

static void put_order(const am_act *act, am_action *action)
{
    const struct order *order = act->order;
    *action = (am_action){sizeof *action, .actor = order->actor, .target = order->target};
    if (order->verb)
        (void)am_give_action(act->game->rules, order, action, NULL);
}

static am_status refuse(const am_act *act, am_error *own, am_error *error)
{
    own->message[sizeof own->message - 1] = own->rule[sizeof own->rule - 1] = '\0';
    return AM_REFUSE(error, *own->rule ? own->rule : act->rule, "%s",
                     *own->message ? own->message : "the rules forbid it");
}

am_status am_call_function(am_act *act, double *answer, am_error *error)
{
    am_game *game = act->game;
    const struct hook *hook = &am_function_in(game->rules, act->function)->hook;
    am_error own = {.size = sizeof own};
    am_action order;
    put_order(act, &order);
    AM_TRY(am_begin_query(game, error));
    act->outer = game->calling.act;
    act->depth = game->calling.depth;
    game->calling.act = act;
    am_status status = ((am_rule_function *)hook->function)(hook->about.user, act, AM_LEND(&order),
                                                            answer, AM_LEND(&own));
    game->calling.act = act->outer;

    bool refuses = status == AM_ILLEGAL && act->duty == CHECKS;
    if (status == AM_ILLEGAL)
        status = refuses ? AM_OK : AM_CALLBACK_FAILED;
    AM_TRY(am_end_query(game, hook, status, &own, error));
    return refuses ? refuse(act, &own, error) : AM_OK;
}

/* A decimal is kept in hundredths, so the scale reads as a percentage. */
length am_scaled(const am_rules *rules, length distance)
{
    const struct property *scale = declared_in(rules)->scale;
    return scale ? am_percent_of(distance, am_max(am_property_get(scale, am_options(rules)), 0))
                 : distance;
}

int32_t am_plain_amount(const am_rules *rules, const struct amount *amount, am_id type)
{
    const struct property *bounds = &amount->bounds;
    int32_t value = bounds->fallback;
    am_id row = amount->table == OPTIONS ? 1 : type;
    if (amount->via)
        row = (am_id)am_property_get(amount->via, am_row(rules, rules->book->units, type));
    if (amount->cell)
        value = amount->via && !row
                    ? 0
                    : am_property_get(amount->cell, am_row(rules, amount->table, row));
    if (bounds->type == AM_LENGTH && value <= LONGEST) /* any more is no limit at all */
        value = am_scaled(rules, value);
    return amount->cell || bounds->type == AM_LENGTH
               ? am_max(bounds->least, am_min(value, bounds->most))
               : value;
}

int32_t am_amount_of(const am_game *game, const struct amount *amount, am_id piece)
{
    am_id type = piece ? am_type_of(game, piece) : 0;
    return am_amend(game, amount, am_plain_amount(game->rules, amount, type), piece, 0);
}

static bool is_under_way(const am_game *game, slot_id function)
{
    const am_act *act = game->calling.act;
    while (act && act->function != function)
        act = act->outer;
    return act;
}

/* A function that leads to its own question gets the usual answer, so that it can build on it. */
int32_t am_amend(const am_game *game, const struct amount *amount, int32_t usual, am_id actor,
                 am_id target)
{
    const struct function *function = am_function_in(game->rules, amount->function);
    if (!function || is_under_way(game, amount->function))
        return usual;

    struct order order;
    am_begin_order(&order, NULL, actor);
    order.target = target;
    am_act act = {(am_game *)game, ANSWERS, amount->function, .order = &order};
    double answer = amount->bounds.type == AM_LENGTH ? am_inches(usual) : usual;
    am_error own = {.size = sizeof own};
    if (am_call_function(&act, &answer, NULL))
        return usual;
    if (am_property_from_number(&amount->bounds, NULL, answer, &usual, &own)) {
        am_hook_failure(&function->hook, AM_CALLBACK_FAILED, &own);
        am_keep_failure(game, &own);
    }
    /* GR-17. What a rule only asks leaves no trace, since it may well remember the answer. */
    if (!game->calling.act)
        act.game->calling.trace = am_stir(game->calling.trace, (uint64_t)usual);
    return usual;
}

am_status am_run_effect(am_game *game, slot_id function, const char *rule,
                        const struct order *order, am_error *error)
{
    if (!am_function_in(game->rules, function))
        return AM_OK;
    am_act act = {game, ACTS, function, rule, order};
    double unused = 0;
    if (game->dice->notes)
        game->dice->notes->count = 0;
    AM_TRY(am_call_function(&act, &unused, error));
    AM_TRY(am_callback_status(game, AM_OK, error));

    struct dice_mark thrown = game->dice->mark;
    game->calling.trace = am_stir(game->calling.trace, thrown.generator.counter + thrown.next);
    if (act.changes && am_umpire_rules(game->rules)->tidy)
        am_umpire_rules(game->rules)->tidy(game);
    if (act.finish.ending && !am_is_over(game))
        am_end_game(game, act.winner, &act.finish);
    return AM_OK;
}

am_status am_declared_rule(const am_rules *rules, am_dice *dice, struct verdict *verdict,
                           am_error *error)
{
    slot_id slot = ((const struct declared_resolver *)verdict->resolver)->function;
    return am_resolve_by(&am_function_in(rules, slot)->hook, rules, dice, verdict, error);
}
