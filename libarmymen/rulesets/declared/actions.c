/* A declared action: the checks that its declaration asks for (GR-18), and then its functions. */
#include "game/forced_move.h"
#include "game/moves.h"
#include "position/callbacks.h"
#include "position/labels.h"
#include "rulesets/declared/declared.h"

static length widest_base(const am_game *game)
{
    const am_rules *rules = game->rules;
    length widest = am_options(rules)->base_radius;
    for (am_id row = 1; !declared_of(game)->base && row <= rules->tables[rules->book->units].count;
         row++)
        widest = am_max(widest,
                        ((struct declared_unit *)am_row(rules, rules->book->units, row))->radius);
    return widest;
}

/* Between centers. For an action in contact, it is only as far as a search need look. */
length am_reach_of(const am_game *game, const struct action *action, am_id piece)
{
    if (!action->needs_contact)
        return am_amount_of(game, &action->reach, piece);
    return am_figure_span(am_body_of(game, piece)) + widest_base(game) +
           am_options(game->rules)->contact_gap;
}

static am_status check_actor(const am_game *game, const struct action *action, am_id actor,
                             am_error *error)
{
    if (declared_of(game)->base)
        return am_can_act(game, actor) ? AM_OK
                                       : AM_REFUSE(error, am_ruleset_of(game)->turn_rule,
                                                   "%s cannot act now", am_label(game, actor).text);
    AM_TRY(am_check_activation(game, actor, error));
    int32_t cost = am_amount_of(game, &action->cost, actor);
    if (cost > 1 && cost > am_points_left(game, actor))
        return AM_REFUSE(error, action->rule, "\"%s\" costs %d points, and %s has %d",
                         action->verb.name, cost, am_label(game, actor).text,
                         am_points_left(game, actor));
    return AM_OK;
}

static am_status check_allegiance(const am_game *game, const struct action *action, am_id target,
                                  am_error *error)
{
    bool is_friend = am_piece_of(game, target)->side == game->state->side;
    if (action->aim == (is_friend ? AT_ENEMY : AT_FRIEND))
        return AM_REFUSE(error, action->rule, "%s is not %s", am_label(game, target).text,
                         is_friend ? "an enemy" : "a friend");
    return AM_OK;
}

static struct phrase mark_label(const am_game *game, const struct order *order)
{
    return order->target ? am_label(game, order->target) : am_point_label(game, order->at);
}

static am_status check_reach(const am_game *game, const struct action *action,
                             const struct order *order, point mark, am_error *error)
{
    const am_rules *rules = game->rules;
    if (action->needs_contact && order->target) {
        length gap = am_gap(am_body_of(game, order->actor), am_body_of(game, order->target));
        return gap <= am_gap_limit(rules, am_options(rules)->contact_gap)
                   ? AM_OK
                   : AM_REFUSE(error, action->rule, "%s is not in contact with %s",
                               am_label(game, order->actor).text, mark_label(game, order).text);
    }
    length distance = am_distance(am_place_of(game, order->actor), mark);
    length reach = am_reach_of(game, action, order->actor);
    if (distance > am_limit(rules, reach))
        return AM_REFUSE(error, action->rule, "%s is %s away, and %s reaches %s",
                         mark_label(game, order).text, am_length_text(rules, distance).text,
                         am_label(game, order->actor).text, am_bare_length(rules, reach).text);
    return AM_OK;
}

static am_status check_sight(const am_game *game, const struct action *action,
                             const struct order *order, point mark, am_error *error)
{
    const struct declared *declared = declared_of(game);
    const struct figure *body = am_body_of(game, order->actor);
    if (order->target == order->actor)
        return AM_OK;
    if (declared->has_facing && !am_is_ahead(body->at, body->facing, mark))
        return AM_REFUSE(error, action->rule, "%s is not facing %s",
                         am_label(game, order->actor).text, mark_label(game, order).text);
    bool sees = !order->target   ? am_sees_point(game, order->actor, mark)
                : declared->base ? declared->base->sight(game, order->actor, order->target).visible
                                 : am_declared_sees(game, order->actor, order->target);
    return sees ? AM_OK
                : AM_REFUSE(error, action->rule, "%s cannot see %s",
                            am_label(game, order->actor).text, mark_label(game, order).text);
}

static am_status check_mark(const am_game *game, const struct action *action,
                            const struct order *order, am_error *error)
{
    bool has_point = order->verb->parts & NEEDS_POINT;
    if (has_point && !am_on_field(game->field, order->at))
        return AM_REFUSE(error, action->rule, "%s is off the field",
                         am_point_label(game, order->at).text);
    if (order->target)
        AM_TRY(check_allegiance(game, action, order->target, error));
    if (!order->actor || !(order->target || has_point))
        return AM_OK;
    point mark = order->target ? am_place_of(game, order->target) : order->at;
    AM_TRY(check_reach(game, action, order, mark, error));
    return action->needs_sight ? check_sight(game, action, order, mark, error) : AM_OK;
}

/* The extended ruleset's own order, with the parts of this one that it takes. */
static am_status check_sequel(const am_game *game, const struct order *order, struct order *sequel,
                              am_error *error)
{
    const struct verb *verb = action_of(order->verb)->then;
    *sequel = *order;
    sequel->verb = verb;
    sequel->actor = verb->parts & NEEDS_ACTOR ? order->actor : 0;
    sequel->target = verb->parts & (NEEDS_TARGET | TAKES_TARGET) ? order->target : 0;
    sequel->weapon = verb->parts & TAKES_WEAPON ? order->weapon : 0;
    sequel->amount = verb->parts & TAKES_AMOUNT ? order->amount : 0;
    return am_check_order(game, sequel, error);
}

static am_status check(const am_game *game, struct order *order, am_error *error)
{
    const struct action *action = action_of(order->verb);
    if (!action->phases)
        return AM_REFUSE(error, action->rule, "nobody moves in %s", game->rules->book->name);
    if (!am_is_in_phase(game, action))
        return AM_REFUSE(error, action->rule, "there is no \"%s\" in the %s phase",
                         order->verb->name, am_ruleset_of(game)->phases[game->state->phase]);
    if (order->target && !(order->verb->parts & (NEEDS_TARGET | TAKES_TARGET))) {
        order->at = am_place_of(game, order->target); /* a bot aims even a bomb at a piece */
        order->target = 0;
    }
    if (order->actor)
        AM_TRY(check_actor(game, action, order->actor, error));
    AM_TRY(check_mark(game, action, order, error));
    if (order->verb->role == A_MOVE) {
        AM_TRY(am_check_path_on_field(game, order, action->rule, error));
        AM_TRY(am_check_path(game, order, action->rule, "GR-18", error));
    }
    if (action->then)
        AM_TRY(check_sequel(game, order, &(struct order){0}, error));
    if (!am_function_in(game->rules, action->check))
        return am_callback_status(game, AM_OK, error);
    am_act act = {(am_game *)game, CHECKS, action->check, action->rule, order};
    return am_call_function(&act, &(double){0}, error);
}

static bool takes_part(const am_game *game, const struct order *order, am_id piece)
{
    const struct piece *own = am_piece_of(game, piece);
    return own->group == am_piece_of(game, order->actor)->group && am_is_on_field(own) &&
           piece_turn_of(game, piece)->points > 0;
}

/* The rest of a group keep their places beside the one who was given the path, as far as they can.
 */
static void walk(am_game *game, const struct action *action, const struct order *order)
{
    point start = am_place_of(game, order->actor);
    am_walk_path(game, order, action->rule,
                 declared_of(game)->has_facing ? "{actor} moves {length} to {to}, facing {facing}"
                                               : NULL);
    point shift = am_minus(am_place_of(game, order->actor), start);
    for (am_id id = 1; action->by == WHOLE_GROUP && id <= game->state->piece_count; id++) {
        if (id == order->actor || !takes_part(game, order, id) || !am_can_act(game, id))
            continue;
        am_force_move(game, id, am_plus(am_place_of(game, id), shift),
                      am_ruleset_of(game)->allowance(game, id), action->rule);
        am_piece_of(game, id)->body.facing = am_body_of(game, order->actor)->facing;
    }
}

static void spend(const am_game *game, am_id piece, int32_t cost)
{
    struct piece_turn *own = piece_turn_of(game, piece);
    own->points = (int8_t)am_max(own->points - cost, 0);
}

static am_status take_effect(am_game *game, const struct order *order, am_error *error)
{
    const struct action *action = action_of(order->verb);
    if (order->verb->role == A_MOVE)
        walk(game, action, order);
    return am_run_effect(game, action->apply, action->rule, order, error);
}

/* The step that begins an activation may make its first order illegal. */
static am_status begin_activation(am_game *game, const struct order *order, bool *lapses,
                                  am_error *error)
{
    const struct declared *declared = declared_of(game);
    AM_TRY(am_activate(game, order->actor, error));
    if (!am_function_in(game->rules, declared->turn.steps[START_ACTIVATION]))
        return AM_OK;
    *lapses = am_is_over(game) || !am_is_legal(game, order);
    if (*lapses && !am_is_over(game))
        am_tell(game, &(struct event){&declared->events[LAPSED], declared->ruleset.turn_rule,
                                      order->actor});
    return am_callback_status(game, AM_OK, error);
}

static am_status apply_in_own_turn(am_game *game, const struct order *order, am_error *error)
{
    const struct action *action = action_of(order->verb);
    bool lapses = false;
    if (!piece_turn_of(game, order->actor)->points)
        AM_TRY(begin_activation(game, order, &lapses, error));
    if (lapses)
        return AM_OK;

    int32_t cost = am_amount_of(game, &action->cost, order->actor);
    AM_TRY(take_effect(game, order, error));
    if (action->by == ONE_PIECE)
        spend(game, order->actor, cost);
    for (am_id id = 1; action->by == WHOLE_GROUP && id <= game->state->piece_count; id++)
        if (takes_part(game, order, id))
            spend(game, id, cost);
    return AM_OK;
}

static am_status apply(am_game *game, const struct order *order, am_error *error)
{
    struct order sequel;
    AM_TRY(am_count_order(game, error));
    if (order->actor && !declared_of(game)->base)
        return apply_in_own_turn(game, order, error);
    AM_TRY(take_effect(game, order, error));
    if (!action_of(order->verb)->then || am_is_over(game) ||
        check_sequel(game, order, &sequel, NULL))
        return am_callback_status(game, AM_OK, error);
    return sequel.verb->apply(game, &sequel, error);
}

/* Plays the effect on a copy, with dice that foretell nothing, to see what it would roll. */
static am_status find_stake(const am_game *game, const struct order *order, struct stake *stake,
                            am_error *error)
{
    am_game *copy = am_game_like(game, game->state->piece_capacity, error);
    if (!copy)
        return AM_NO_MEMORY;
    am_status status = am_game_reset(copy, game, error);
    am_dice dice = {SEEDED, {stake->unthrown}, .parties.game = copy, .in_use = true};
    copy->log.recording = false;
    copy->dice = &dice;
    copy->calling.stake = stake;
    for (am_id id = 1; !status && !declared_of(game)->base && id <= game->state->piece_count; id++)
        if (order->actor &&
            am_piece_of(game, id)->group == am_piece_of(game, order->actor)->group &&
            am_can_act(game, id))
            *piece_turn_of(copy, id) = (struct piece_turn){true, (int8_t)am_points_left(game, id)};
    status = status ? status : take_effect(copy, order, error);
    am_game_free(copy);
    return status;
}

static am_status stake_first_roll(const am_game *game, const struct order *order, am_dice *dice,
                                  struct verdict *verdict, am_error *error)
{
    struct stake stake = {am_generator_seeded(0, 0)};
    AM_TRY(find_stake(game, order, &stake, error));
    if (!stake.found || stake.follows_dice)
        return AM_FAIL(error, AM_BAD_ARGUMENT,
                       "this \"%s\" does not begin with a resolver: ask for the odds of the whole "
                       "attack",
                       order->verb->name);
    *verdict = am_verdict_for(&stake.call);
    return am_resolve(game->rules, am_between(dice, stake.actor, stake.target), verdict, error);
}

void am_fit_action(struct action *action)
{
    action->verb.is_declared = true;
    action->verb.check = check;
    action->verb.apply = apply;
    action->verb.stake = action->verb.role == AN_ATTACK ? stake_first_roll : NULL;
}
