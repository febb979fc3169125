/* The questions that rules ask of a position. */
#include "base/sized.h"
#include "game/moves.h"
#include "position/callbacks.h"
#include "position/holders.h"
#include "position/ids.h"
#include "position/labels.h"
#include "position/world.h"
#include "rules/conversions.h"

#include <armymen/survey.h>

/* A holder's state, and after it the columns of its row. */
struct facts {
    const struct property *state, *columns;
    uint32_t state_count;
};

static const char *fact_at(const void *list, uint32_t index)
{
    const struct facts *facts = list;
    return index < facts->state_count ? facts->state[index].name
           : facts->columns           ? facts->columns[index - facts->state_count].name
                                      : NULL;
}

am_status am_game_get(const am_game *game, am_holder holder, am_id id, const char *name,
                      am_value *value, am_error *error)
{
    struct holding held;
    uint32_t index;
    AM_TRY(AM_SIZED(value, error));
    AM_TRY(am_find_holder(game, holder, id, &held, error));
    const am_rules *rules = game->rules;
    uint32_t table = holder == AM_OF_PIECE ? rules->book->units : OPTIONS;
    struct facts facts = {am_ruleset_of(game)->state[held.holder]};
    facts.state_count = am_property_count(facts.state);
    if (holder == AM_OF_PIECE || holder == AM_OF_GAME)
        facts.columns = am_table_of(rules, table)->columns;
    AM_TRY(am_find_word((struct vocabulary){"name", fact_at, &facts}, name, &index, error));
    if (index < facts.state_count)
        return am_give_state(facts.state, rules, held.memory, index, value, error);
    return am_give_state(facts.columns, rules, am_row(rules, table, id ? am_type_of(game, id) : 1),
                         index - facts.state_count, value, error);
}

static am_status check_list(const am_game *game, const am_id *ids, uint32_t room,
                            const uint32_t *count, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    AM_TRY(AM_GIVEN(count, error));
    return room ? AM_GIVEN(ids, error) : AM_OK;
}

static void list_id(am_id id, am_id *ids, uint32_t room, uint32_t *count)
{
    if (*count < room)
        ids[*count] = id;
    ++*count;
}

am_status am_game_pieces_near(const am_game *game, double x, double y, double distance, am_id *ids,
                              uint32_t room, uint32_t *count, am_error *error)
{
    point at;
    length reach;
    AM_TRY(check_list(game, ids, room, count, error));
    AM_TRY(am_take_point("the place", (am_point){x, y}, &at, error));
    AM_TRY(am_take_length("distance", distance, 0, &reach, error));
    *count = 0;
    for (am_id id = 1; id <= game->state->piece_count; id++)
        if (am_is_on_field(am_piece_of(game, id)) &&
            am_within(at, am_place_of(game, id), am_limit(game->rules, reach)))
            list_id(id, ids, room, count);
    return AM_OK;
}

static am_status take_place(const am_game *game, double x, double y, point *at, am_error *error)
{
    AM_TRY(am_take_point("the place", (am_point){x, y}, at, error));
    if (!am_on_field(game->field, *at))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%s is off the field",
                       am_point_label(game, *at).text);
    return AM_OK;
}

am_status am_game_terrain_along(const am_game *game, double x, double y, double to_x, double to_y,
                                am_id *ids, uint32_t room, uint32_t *count, am_error *error)
{
    point from, to;
    AM_TRY(check_list(game, ids, room, count, error));
    AM_TRY(take_place(game, x, y, &from, error));
    AM_TRY(take_place(game, to_x, to_y, &to, error));
    *count = 0;
    for (am_id id = 0; (id = am_next_terrain(game->field, id));)
        if (am_shape_near_line(&am_terrain_of(game->field, id)->outline, from, to, 0))
            list_id(id, ids, room, count);
    return AM_OK;
}

am_status am_game_elevation(const am_game *game, double x, double y, double *elevation,
                            am_error *error)
{
    point at;
    AM_TRY(AM_GIVEN(game, error));
    AM_TRY(AM_GIVEN(elevation, error));
    AM_TRY(take_place(game, x, y, &at, error));
    am_enter(game);
    length ground = am_ground_at(game, at, am_options(game->rules)->base_radius);
    AM_TRY(am_leave(game, AM_OK, error));
    *elevation = am_inches(ground);
    return AM_OK;
}

am_status am_game_path_cost(const am_game *game, am_id piece, const am_point *points,
                            uint32_t point_count, double *cost, am_error *error)
{
    struct path path = {point_count};
    AM_TRY(am_check_on_field(game, piece, error));
    AM_TRY(AM_GIVEN(cost, error));
    AM_TRY(point_count ? AM_GIVEN(points, error) : AM_OK);
    if (point_count > AM_MAX_POINTS)
        return AM_FAIL(error, AM_LIMIT, "a path has at most %d points", AM_MAX_POINTS);
    for (uint32_t i = 0; i < point_count; i++)
        AM_TRY(take_place(game, points[i].x, points[i].y, &path.points[i], error));
    *cost = am_inches(am_path_cost(game, piece, &path));
    return AM_OK;
}
