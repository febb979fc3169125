/* Read-only questions, as a user interface asks them. */
#include "core/areas.h"
#include "core/moves.h"
#include "core/queries.h"
#include "core/script.h"
#include "core/sized.h"
#include "core/umpire_rules.h"

#include <armymen/query.h>

am_status am_game_side(const am_game *game, am_id id, am_side *side, am_error *error)
{
    AM_TRY(am_check_side(game, id, error));
    const struct side *own = am_side_of(game, id);
    am_side made = {.in_play = own->in_play,
                    .lost = own->lost,
                    .home = own->home,
                    .money = am_max(own->money, 0),
                    .playouts = (int32_t)am_playouts_of(own)};
    AM_COPY(made.name, am_side_name(game, id));
    AM_COPY(made.bot, am_name_of_bot(game->rules, own->bot));
    return AM_WRITE(side, &made, error);
}

am_status am_game_piece(const am_game *game, am_id id, am_piece *piece, am_error *error)
{
    AM_TRY(am_check_piece(game, id, error));
    const struct piece *own = am_piece_of(game, id);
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
                     .can_act = am_can_act(game, id),
                     .radius = own->body.hull ? 0 : am_inches(own->body.radius),
                     .length = am_inches(own->body.hull),
                     .width = own->body.hull ? am_inches(2 * own->body.radius) : 0,
                     .height = am_inches(own->body.height),
                     .elevation = am_inches(own->body.elevation),
                     .state_count = am_property_count(am_ruleset_of(game)->piece_state)};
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
    return am_give_state(am_ruleset_of(game)->piece_state, game->rules, am_piece_of(game, id)->own,
                         index, value, error);
}

am_status am_game_state(const am_game *game, uint32_t index, am_value *value, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    return am_give_state(am_ruleset_of(game)->game_state, game->rules, game->state->own, index,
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

static const char *side_name_at(const void *list, uint32_t index)
{
    const am_game *game = list;
    return index < game->state->side_count ? am_side_name(game, index + 1) : NULL;
}

static const char *piece_name_at(const void *list, uint32_t index)
{
    const am_game *game = list;
    const struct state *state = game->state;
    return index < state->piece_count ? am_name_at(game->names, state->pieces[index].name) : NULL;
}

static const char *terrain_name_at(const void *list, uint32_t index)
{
    const struct field *field = ((const am_game *)list)->field;
    return index < field->count ? field->terrain[index].name : NULL;
}

static am_id find_only(const am_game *game, struct vocabulary names, const char *name,
                       am_error *error)
{
    uint32_t index;
    const char *other;
    if (AM_GIVEN(game, error) || am_find_word(names, name, &index, error))
        return 0;
    for (uint32_t i = index + 1; (other = names.at(game, i)); i++) {
        if (*other && am_same_word(other, name)) {
            (void)AM_FAIL(error, AM_BAD_ARGUMENT, "more than one %s is named \"%s\"", names.what,
                          other);
            return 0;
        }
    }
    return index + 1;
}

am_id am_game_find_side(const am_game *game, const char *name, am_error *error)
{
    return find_only(game, (struct vocabulary){"side", side_name_at, game}, name, error);
}

am_id am_game_find_piece(const am_game *game, const char *name, am_error *error)
{
    return find_only(game, (struct vocabulary){"piece", piece_name_at, game}, name, error);
}

am_id am_game_find_terrain(const am_game *game, const char *name, am_error *error)
{
    return find_only(game, (struct vocabulary){"terrain", terrain_name_at, game}, name, error);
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
    struct order order = {ruleset->move, piece};
    AM_TRY(am_check_on_field(game, piece, error));
    if (!am_can_act(game, piece) ||
        !(ruleset->plan_move ? ruleset->plan_move : am_plan_move)(game, &order, goal, 0)) {
        /* It stays put, and the check says whether even that is allowed. */
        order.path = (struct path){1, {start}};
    }
    struct order settled = order;
    AM_TRY(am_heed(game, am_check_order(game, &settled, error), error));

    point end = am_path_end(start, &settled.path);
    const struct order *given = am_is_legal(game, &settled) ? &settled : &order;
    AM_TRY(am_give_action(game->rules, given, move, error));
    am_route made = {.arrives = am_same_point(end, goal),
                     .end = am_give_point(end),
                     .cost = am_inches(am_path_length(start, &settled.path)),
                     .allowance = am_inches(ruleset->allowance(game, piece))};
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
