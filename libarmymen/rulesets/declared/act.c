/* What a declared ruleset's function can do to its game. */
#include "base/sized.h"
#include "features/transport.h"
#include "game/forced_move.h"
#include "position/callbacks.h"
#include "position/holders.h"
#include "position/ids.h"
#include "position/pieces.h"
#include "rules/conversions.h"
#include "rulesets/declared/declared.h"

/* Enough to do several things to every piece of the largest game. */
enum { MOST_CHANGES = 10 * AM_MAX_PIECES };

const struct event_kind am_declared_events[] = {
    [ROLLED] = {"rolled", "the dice are thrown", WITH_ROLL,
                BETWEEN_TWO | OF_GROUP | WITH_AMOUNT | WITH_RADIUS},
    [WITHDREW] = {"withdrew", "{target} leaves the field", ON_TARGET, .effect = A_LOSS},
    [LAPSED] = {"lapsed", "the order to {actor} can no longer be carried out", BY_ACTOR},
    {0},
};

const am_game *am_act_game(const am_act *act)
{
    return act ? act->game : NULL;
}

static am_status check_duty(am_act *act, enum duty duty, am_error *error)
{
    AM_TRY(AM_GIVEN(act, error));
    if (act->duty != duty || act->depth != act->game->calling.depth)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%s",
                       duty == ACTS ? "only an action's apply, or a step of the turn, may throw "
                                      "dice or change the game"
                                    : "only an action's offer may add to the menu");
    if (++act->changes > MOST_CHANGES)
        return AM_FAIL_BY(error, AM_LIMIT, "GR-17", "it has done %d things, and never seems to end",
                          MOST_CHANGES);
    return am_callback_status(act->game, AM_OK, error);
}

/* Also makes room for the events that the change may tell, and settles the rule that they cite. */
static am_status begin_change(am_act *act, const char **rule, am_error *error)
{
    AM_TRY(check_duty(act, ACTS, error));
    AM_TRY(am_take_phrase("rule's ID", *rule, RULE_SIZE, rule, error));
    *rule = *rule ? *rule : act->rule;
    return act->game->log.recording ? am_reserve_events(act->game, error) : AM_OK;
}

/* GR-17: a rule that is pure leaves the same trace each time. */
static void trace(const am_act *act, const void *what, am_id id, int32_t number)
{
    uint64_t *trace = &act->game->calling.trace;
    *trace = am_stir(am_stir(*trace, (uintptr_t)what), (uint64_t)id << 32 | (uint32_t)number);
}

am_dice *am_act_dice(am_act *act, am_error *error)
{
    return check_duty(act, ACTS, error) ? NULL : act->game->dice;
}

static const char *kind_at(const void *kinds, uint32_t index)
{
    return ((const struct event_kind *)kinds)[index].name;
}

/* The order's own attack, if it is made from a distance. */
static bool is_firing(const am_act *act)
{
    const struct verb *verb = act->order->verb;
    return verb && verb->role == AN_ATTACK && !action_of(verb)->needs_contact;
}

static const char *words_for_roll(const am_game *game, const struct event *event)
{
    if (event->actor && event->target && event->actor != event->target)
        return am_piece_of(game, event->actor)->side == am_piece_of(game, event->target)->side
                   ? "{actor} rolls for {target}"
                   : "{actor} rolls against {target}";
    return event->actor   ? "{actor} rolls"
           : event->group ? "{group} rolls"
           : event->side  ? "{side} rolls"
                          : NULL;
}

static am_status find_kind(const am_act *act, const char *name, struct event *event,
                           am_error *error)
{
    const am_game *game = act->game;
    const struct verb *verb = act->order->verb;
    const struct event_kind *own = declared_of(game)->events + DECLARED_EVENTS;
    uint32_t index;
    if (event->verdict && am_same_word(name, am_core_events[SHOT].name)) {
        event->kind = &am_core_events[SHOT];
        event->says = verb && action_of(verb)->needs_contact ? "{actor} attacks {target}" : NULL;
    } else if (event->verdict && am_same_word(name, am_declared_events[ROLLED].name)) {
        event->kind = &declared_of(game)->events[ROLLED];
        event->says = words_for_roll(game, event);
    } else {
        AM_TRY(
            am_find_word((struct vocabulary){"declared event", kind_at, own}, name, &index, error));
        event->kind = &own[index];
    }
    return AM_OK;
}

static am_status check_fields(const am_game *game, const struct event *event, am_error *error)
{
    const struct {
        const char *name;
        uint32_t field;
        bool given;
    } fields[] = {
        {"actor", AM_FIELD_ACTOR, event->actor},
        {"target", AM_FIELD_TARGET, event->target},
        {"group", AM_FIELD_GROUP, event->group},
        {"side", AM_FIELD_SIDE, event->side || event->actor || event->group || game->state->side},
        {"place", AM_FIELD_TO, event->impact || event->actor || event->target},
    };
    for (size_t i = 0; i < AM_COUNT(fields); i++)
        if (event->kind->has & fields[i].field && !fields[i].given)
            return AM_FAIL(error, AM_BAD_ARGUMENT, "the event \"%s\" needs its %s",
                           event->kind->name, fields[i].name);
    if (event->kind == &am_core_events[SHOT] && (event->group || event->radius))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "the event \"shot\" takes no group or radius");
    return AM_OK;
}

/* The event may point at the place. */
static am_status take_news(am_act *act, const am_news *news, struct event *event, point *place,
                           am_error *error)
{
    const am_game *game = act->game;
    event->rule = news->rule;
    AM_TRY(begin_change(act, &event->rule, error));
    AM_TRY(news->actor ? am_check_piece(game, news->actor, error) : AM_OK);
    AM_TRY(news->target ? am_check_piece(game, news->target, error) : AM_OK);
    AM_TRY(news->group ? am_check_group(game, news->group, error) : AM_OK);
    AM_TRY(news->side ? am_check_side(game, news->side, error) : AM_OK);
    AM_TRY(am_check_flagged("at", news->at.x != 0 || news->at.y != 0, news->has_at, error));
    AM_TRY(news->has_at ? am_take_point("at", news->at, place, error) : AM_OK);
    AM_TRY(am_take_length("radius", news->radius, 0, &event->radius, error));
    event->actor = news->actor;
    event->target = news->target;
    event->group = news->group;
    event->side = news->side;
    event->amount = news->amount;
    event->impact = news->has_at ? place : NULL;
    AM_TRY(AM_GIVEN(news->kind, error));
    AM_TRY(find_kind(act, news->kind, event, error));
    AM_TRY(check_fields(game, event, error));
    trace(act, event->kind, event->actor << 16 ^ event->target, event->amount);
    return AM_OK;
}

am_status am_act_tell(am_act *act, const am_news *news, am_error *error)
{
    am_news given;
    struct event event = {0};
    point place;
    AM_TRY(AM_GIVEN(act, error));
    AM_TRY(AM_READ(&given, news, error));
    AM_TRY(take_news(act, &given, &event, &place, error));
    am_tell(act->game, &event);
    return AM_OK;
}

static void note_stake(const am_game *game, const am_call *call, const struct event *event)
{
    struct stake *stake = game->calling.stake;
    if (!stake || stake->found)
        return;
    bool follows_dice = game->dice->mark.generator.counter != stake->unthrown.counter;
    *stake =
        (struct stake){stake->unthrown, true, follows_dice, *call, event->actor, event->target};
}

static const char *usual_kind(const am_act *act, const am_news *news)
{
    const struct verb *verb = act->order->verb;
    bool is_shot = verb && verb->role == AN_ATTACK && news->actor && news->target && !news->group &&
                   news->radius == 0 && news->actor != news->target;
    return (is_shot ? am_core_events[SHOT] : am_declared_events[ROLLED]).name;
}

am_status am_act_resolve(am_act *act, const am_call *call, const am_news *news, am_outcome *outcome,
                         am_error *error)
{
    AM_TRY(AM_GIVEN(act, error));
    AM_TRY(AM_GIVEN(call, error));
    AM_TRY(AM_SIZED(outcome, error));
    am_game *game = act->game;
    am_news given = {.actor = act->order->actor, .target = act->order->target};
    AM_TRY(news ? AM_READ(&given, news, error) : AM_OK);
    given.kind = given.kind ? given.kind : usual_kind(act, &given);
    if (call->rules != game->rules)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "the call must be made from this game's own rules");

    struct working working;
    struct event event = {.verdict = &working.verdict};
    point place;
    AM_TRY(take_news(act, &given, &event, &place, error));
    note_stake(game, call, &event);
    AM_TRY(am_work_out(call, am_between(game->dice, event.actor, event.target), &working, error));
    trace(act, call->resolver, (am_id)working.verdict.kind, working.verdict.amount);
    if (game->dice->notes)
        *game->dice->notes = working.notes;
    if (event.actor && event.target && event.actor != event.target && !is_firing(act)) {
        act->fighters[0] = event.actor;
        act->fighters[1] = event.target;
    }
    am_tell(game, &event);
    return am_give_outcome(&working, outcome, error);
}

static bool is_mortal(const am_game *game, am_id piece)
{
    return am_piece_of(game, piece)->fate == IN_PLAY && !am_piece_of(game, piece)->is_object;
}

/* In a fight either may fall, and a step has no actor of its own. */
static am_id killer_of(const am_act *act, am_id victim)
{
    for (int i = 0; i < 2; i++)
        if (act->fighters[i] == victim)
            return act->fighters[!i];
    return act->order->verb ? act->order->actor : 0;
}

static am_status put_state(am_act *act, const struct holding *held, int32_t value, am_error *error)
{
    am_game *game = act->game;
    const struct declared *declared = declared_of(game);
    const struct property *state = held->property;
    if (value && state->refers)
        AM_TRY((state->refers == A_PIECE ? am_check_piece : am_check_terrain)(game, (am_id)value,
                                                                              error));
    am_property_put(state, held->memory, value);
    trace(act, state, held->id, value);
    if (held->holder == ON_PIECE && declared->ruleset.posture)
        declared->ruleset.posture(game->rules, am_piece_of(game, held->id));
    if (state == declared->wounds && is_mortal(game, held->id) &&
        value >= am_amount_of(game, &declared->fatal_at, held->id)) {
        am_kill_by_ruleset(game, held->id, killer_of(act, held->id), state->rule);
        trace(act, state->rule, held->id, 0);
    }
    return AM_OK;
}

am_status am_act_set(am_act *act, am_holder holder, am_id id, const char *name, double number,
                     am_error *error)
{
    struct holding held;
    int32_t value = 0;
    AM_TRY(begin_change(act, &(const char *){NULL}, error));
    AM_TRY(am_find_state(act->game, holder, id, name, &held, error));
    AM_TRY(am_property_from_number(held.property, act->game->rules, number, &value, error));
    return put_state(act, &held, value, error);
}

am_status am_act_set_text(am_act *act, am_holder holder, am_id id, const char *name,
                          const char *text, am_error *error)
{
    struct holding held;
    int32_t value = 0;
    AM_TRY(begin_change(act, &(const char *){NULL}, error));
    AM_TRY(am_find_state(act->game, holder, id, name, &held, error));
    AM_TRY(am_property_from_text(held.property, act->game->rules, text, &value, error));
    return put_state(act, &held, value, error);
}

am_status am_act_move(am_act *act, am_id piece, double x, double y, double distance,
                      const char *rule, am_error *error)
{
    point mark;
    length most;
    AM_TRY(begin_change(act, &rule, error));
    AM_TRY(am_check_on_field(act->game, piece, error));
    AM_TRY(am_take_point("the place", (am_point){x, y}, &mark, error));
    AM_TRY(am_take_length("distance", distance, -LONGEST, &most, error));

    am_game *game = act->game;
    point from = am_place_of(game, piece);
    if (am_force_move(game, piece, mark, most, rule))
        am_follow_move(game, piece, from);
    trace(act, rule, (am_id)am_place_of(game, piece).x ^ piece << 16, am_place_of(game, piece).y);
    return am_callback_status(game, AM_OK, error);
}

am_status am_act_kill(am_act *act, am_id victim, am_id killer, const char *rule, am_error *error)
{
    AM_TRY(begin_change(act, &rule, error));
    AM_TRY(am_check_piece(act->game, victim, error));
    AM_TRY(killer ? am_check_piece(act->game, killer, error) : AM_OK);
    if (is_mortal(act->game, victim))
        am_kill_by_ruleset(act->game, victim, killer, rule);
    trace(act, rule, victim, (int32_t)killer);
    return AM_OK;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_NESTING. */
static void withdraw(am_game *game, am_id piece, const char *rule)
{
    for (am_id id = 0; (id = am_next_passenger(game, piece, id));)
        withdraw(game, id, rule);
    am_set_fate(game, piece, LEFT);
    am_tell(game, &(struct event){&declared_of(game)->events[WITHDREW], rule, .target = piece});
    if (am_umpire_rules(game->rules)->removed)
        am_umpire_rules(game->rules)->removed(game, piece);
}

am_status am_act_withdraw(am_act *act, am_id piece, const char *rule, am_error *error)
{
    AM_TRY(begin_change(act, &rule, error));
    AM_TRY(am_check_piece(act->game, piece, error));
    if (am_piece_of(act->game, piece)->fate == IN_PLAY)
        withdraw(act->game, piece, rule);
    trace(act, rule, piece, -1);
    return AM_OK;
}

am_status am_act_end_game(am_act *act, am_id winner, const char *rule, am_error *error)
{
    AM_TRY(begin_change(act, &rule, error));
    AM_TRY(winner ? am_check_side(act->game, winner, error) : AM_OK);
    act->finish = (struct finish){BY_SCRIPT, winner ? "{side} wins" : "the battle is a draw", rule};
    act->winner = winner;
    trace(act, rule, winner, -2);
    return AM_OK;
}

am_status am_act_offer(am_act *act, const am_action *action, am_error *error)
{
    struct order order;
    AM_TRY(check_duty(act, OFFERS, error));
    AM_TRY(am_take_action(act->game, action, &order, error));
    if (order.verb != act->order->verb || order.actor != act->order->actor)
        return AM_FAIL(error, AM_BAD_ARGUMENT,
                       "an offer must be of the action, and by the piece, that was asked about");
    am_offer(act->offers, &order);
    return am_callback_status(act->game, AM_OK, error);
}
