/* Read-only questions, as a user interface asks them. */
#include "base/number.h"
#include "base/sized.h"
#include "features/territory.h"
#include "game/moves.h"
#include "game/umpire_rules.h"
#include "play/history.h"
#include "position/callbacks.h"
#include "position/events.h"
#include "position/groups.h"
#include "position/ids.h"
#include "position/labels.h"
#include "position/secrets.h"
#include "present/sentences.h"
#include "rules/conversions.h"
#include "script/script.h"

#include <armymen/group.h>
#include <armymen/query.h>

am_status am_game_side(const am_game *game, am_id id, am_side *side, am_error *error)
{
    AM_TRY(am_check_side(game, id, error));
    const struct side *own = am_side_of(game, id);
    struct holdings holdings = am_read_holdings(game, id);
    am_side made = {.in_play = own->in_play,
                    .lost = own->lost,
                    .home = holdings.home,
                    .money = am_max(holdings.money, 0),
                    .playouts = (int32_t)am_playouts_of(own)};
    AM_COPY(made.name, am_side_name(game, id));
    AM_COPY(made.bot, am_name_of_bot(game->rules, own->bot));
    return AM_WRITE(side, &made, error);
}

am_status am_game_piece(const am_game *game, am_id id, am_piece *piece, am_error *error)
{
    AM_TRY(am_check_piece(game, id, error));
    const struct piece *own = am_piece_of(game, id);
    bool asks = am_ruleset_of(game)->is_declared;
    if (asks)
        am_enter(game);
    bool can_act = am_can_act(game, id);
    AM_TRY(asks ? am_leave(game, AM_OK, error) : AM_OK);
    am_piece made = {.side = own->side,
                     .at = am_give_point(own->body.at),
                     .facing = am_degrees(own->body.facing),
                     .has_facing = true,
                     .in_reserve = own->fate == RESERVE,
                     .in_play = own->fate == IN_PLAY,
                     .is_object = own->is_object,
                     .hidden = own->hidden,
                     .group = own->group,
                     .carrier = own->carrier,
                     .arrives = own->arrives,
                     .kills = own->kills,
                     .wounds = am_wounds_of(game->rules, own),
                     .can_act = can_act,
                     .radius = own->body.hull ? 0 : am_inches(own->body.radius),
                     .length = am_inches(own->body.hull),
                     .width = own->body.hull ? am_inches(2 * own->body.radius) : 0,
                     .height = am_inches(own->body.height),
                     .elevation = am_inches(own->body.elevation),
                     .state_count = am_property_count(am_ruleset_of(game)->state[ON_PIECE])};
    AM_COPY(made.type, am_model_types(game->rules, own->model).text);
    AM_COPY(made.name, am_name_at(game->names, own->name));
    AM_COPY(made.pose, am_poses[own->model.pose]);
    AM_COPY(made.fate, am_fates[own->fate]);
    AM_COPY(made.label, am_label(game, id).text);
    return AM_WRITE(piece, &made, error);
}

am_status am_game_piece_state(const am_game *game, am_id id, uint32_t index, am_value *value,
                              am_error *error)
{
    AM_TRY(am_check_piece(game, id, error));
    return am_give_state(am_ruleset_of(game)->state[ON_PIECE], game->rules,
                         am_piece_of(game, id)->own, index, value, error);
}

am_status am_game_state(const am_game *game, uint32_t index, am_value *value, am_error *error)
{
    AM_TRY(AM_SIZED(value, error));
    AM_TRY(AM_GIVEN(game, error));
    return am_give_state(am_ruleset_of(game)->state[ON_GAME], game->rules, game->state->own, index,
                         value, error);
}

am_status am_game_terrain(const am_game *game, am_id id, am_terrain *terrain, am_error *error)
{
    AM_TRY(am_check_terrain(game, id, error));
    const struct terrain *own = am_terrain_of(game->field, id);
    const struct shape *outline = &own->outline;
    am_terrain made = {.at = am_give_point(am_box_center(am_shape_bounds(outline))),
                       .radius = am_inches(outline->radius),
                       .height = am_inches(own->height),
                       .corner_count = outline->radius ? 0 : outline->count,
                       .owner = am_claim_on(game, id) ? am_claim_on(game, id)->owner : 0,
                       .removed = own->removed};
    am_give_points(outline->corners, made.corner_count, made.corners);
    AM_COPY(made.kind, am_row_name(game->rules, TERRAIN, own->kind));
    AM_COPY(made.name, own->name);
    return AM_WRITE(terrain, &made, error);
}

am_status am_game_goal(const am_game *game, uint32_t index, am_goal *goal, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    AM_TRY(am_check_index("goal", index, game->state->goal_count, error));
    const struct goal *own = &game->state->goals[index];
    am_goal made = {sizeof made, own->side, "", own->piece, own->area, own->amount, own->progress};
    AM_COPY(made.kind, am_goal_kinds[own->kind]);
    return AM_WRITE(goal, &made, error);
}

am_status am_game_piece_at(const am_game *game, double x, double y, am_id *piece, am_error *error)
{
    point at;
    AM_TRY(AM_GIVEN(game, error));
    AM_TRY(AM_GIVEN(piece, error));
    AM_TRY(am_take_point("the point", (am_point){x, y}, &at, error));
    struct figure pin = {.at = at};
    *piece = am_piece_near(game, &pin, 0, BODY_MARKS, NULL, NULL);
    if (!*piece)
        *piece = am_piece_near(game, &pin, 0, OBJECT_MARK, NULL, NULL);
    return AM_OK;
}

am_status am_game_sight(const am_game *game, am_id viewer, am_id target, am_sight *sight,
                        am_error *error)
{
    AM_TRY(am_check_on_field(game, viewer, error));
    AM_TRY(am_check_on_field(game, target, error));
    am_enter(game);
    struct sight seen = am_ruleset_of(game)->sight(game, viewer, target);
    AM_TRY(am_leave(game, AM_OK, error));
    length gap = am_gap(&am_piece_of(game, viewer)->body, &am_piece_of(game, target)->body);
    am_sight made = {.visible = seen.visible,
                     .cover = seen.cover,
                     .hidden = seen.percent_hidden / 100.0,
                     .distance = am_inches(am_range_between(game, viewer, target)),
                     .gap = am_inches(gap)};
    return AM_WRITE(sight, &made, error);
}

static am_status plan_route(const am_game *game, am_id piece, point goal, am_action *move,
                            am_route *route, am_error *error)
{
    point start = am_place_of(game, piece);
    const struct ruleset *ruleset = am_ruleset_of(game);
    struct order order = {ruleset->move, piece, .wants_finding = true};
    AM_TRY(am_check_on_field(game, piece, error));
    if (!am_can_act(game, piece) ||
        !(ruleset->move->route ? ruleset->move->route : am_plan_move)(game, &order, goal, 0)) {
        /* It stays put, and the check says whether even that is allowed. */
        order.path = (struct path){1, {start}};
    }
    struct order settled = order;
    AM_TRY(am_callback_status(game, am_check_order(game, &settled, error), error));

    point end = am_path_end(start, &settled.path);
    const struct order *given = am_is_legal(game, &settled) ? &settled : &order;
    AM_TRY(am_give_action(game->rules, given, move, error));
    am_route made = {.arrives = am_same_point(end, goal),
                     .end = am_give_point(end),
                     .cost = am_inches(am_path_cost(game, piece, &settled.path)),
                     .allowance = am_inches(ruleset->allowance(game, piece)),
                     .reachable = am_same_point(end, goal) ||
                                  (order.finding == WAY_FOUND && am_on_field(game->field, goal))};
    made.unreachable =
        !made.reachable && (order.finding == NO_WAY || !am_on_field(game->field, goal));
    return AM_WRITE(route, &made, error);
}

am_status am_game_route(const am_game *game, am_id piece, double x, double y, am_action *move,
                        am_route *route, am_error *error)
{
    point goal;
    AM_TRY(am_check_piece(game, piece, error));
    AM_TRY(am_take_point("the goal", (am_point){x, y}, &goal, error));
    AM_TRY(AM_SIZED(move, error));
    AM_TRY(AM_SIZED(route, error));
    am_enter(game);
    return am_leave(game, plan_route(game, piece, goal, move, route, error), error);
}

am_status am_game_summary(const am_game *game, am_summary *summary, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    const struct state *state = game->state;
    am_summary made = {.started = state->turn > 0,
                       .over = am_is_over(game),
                       .turn = state->turn,
                       .side = state->side,
                       .active = state->active,
                       .winner = state->winner,
                       .viewer = state->viewer,
                       .side_count = state->side_count,
                       .group_count = state->group_count,
                       .piece_count = state->piece_count,
                       .terrain_count = game->field->count,
                       .goal_count = state->goal_count,
                       .action_count = state->actions,
                       .event_count = (uint32_t)game->log.count,
                       .state_count = am_property_count(am_ruleset_of(game)->state[ON_GAME]),
                       .undo_count = game->history ? game->history->steps_done : 0,
                       .redo_count =
                           game->history ? game->history->steps - game->history->steps_done : 0,
                       .revision = game->rules->revision,
                       .has_secrets = am_has_secrets(game),
                       .seed = state->seed,
                       .width = am_inches(game->field->size.x),
                       .depth = am_inches(game->field->size.y)};
    AM_COPY(made.ending, am_endings[state->ending]);
    if (state->turn && am_ruleset_of(game)->phases)
        AM_COPY(made.phase, am_ruleset_of(game)->phases[state->phase]);
    AM_COPY(made.title, am_name_at(game->names, state->title));
    return AM_WRITE(summary, &made, error);
}

static am_status check_holder(const am_game *game, am_id piece, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    return piece ? am_check_piece(game, piece, error) : AM_OK;
}

static am_status give_datum(const struct datum *own, am_datum *datum, am_error *error)
{
    am_datum made = {0};
    if (own) {
        made.type = own->type;
        made.number = (double)own->millionths / (own->type == AM_DATUM_NUMBER ? MILLION : 1);
        AM_COPY(made.name, own->name);
        AM_COPY(made.text, own->text);
    }
    return AM_WRITE(datum, &made, error);
}

am_status am_game_get_datum(const am_game *game, am_id piece, const char *name, am_datum *datum,
                            am_error *error)
{
    AM_TRY(check_holder(game, piece, error));
    AM_TRY(AM_GIVEN(name, error));
    return give_datum(am_value_named(game->values, piece, name), datum, error);
}

am_status am_game_datum(const am_game *game, am_id piece, uint32_t index, am_datum *datum,
                        am_error *error)
{
    AM_TRY(check_holder(game, piece, error));
    return give_datum(am_value_at(game->values, piece, index), datum, error);
}

am_status am_game_group(const am_game *game, am_id id, am_group *group, am_error *error)
{
    AM_TRY(AM_SIZED(group, error));
    AM_TRY(am_check_group(game, id, error));
    struct headcount count = am_headcount(game, id);
    am_group made = {sizeof made, am_group_of(game, id)->side, (uint32_t)count.in_play,
                     (uint32_t)count.lost, am_property_count(am_ruleset_of(game)->state[ON_GROUP])};
    AM_COPY(made.name, am_name_at(game->names, am_group_of(game, id)->name));
    AM_COPY(made.label, am_group_label(game, id).text);
    return AM_WRITE(group, &made, error);
}

am_status am_game_group_state(const am_game *game, am_id id, uint32_t index, am_value *value,
                              am_error *error)
{
    AM_TRY(AM_SIZED(value, error));
    AM_TRY(am_check_group(game, id, error));
    return am_give_state(am_ruleset_of(game)->state[ON_GROUP], game->rules,
                         am_group_of(game, id)->own, index, value, error);
}

const char *am_rules_list(const am_rules *rules, am_listing listing, uint32_t index)
{
    static struct vocabulary (*const listings[])(const am_rules *) = {
        [AM_TABLES] = am_table_names,   [AM_RESOLVERS] = am_resolver_names,
        [AM_ACTIONS] = am_action_names, [AM_EVENTS] = am_event_names,
        [AM_RULE_IDS] = am_rule_ids,
    };
    if (!rules || (size_t)listing >= AM_COUNT(listings))
        return NULL;
    struct vocabulary names = listings[listing](rules);
    return index < am_word_count(names) ? names.at(names.list, index) : NULL;
}
