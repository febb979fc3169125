/* Laying out a game. The public calls, the scenario reader and the loader all come through here. */
#include "core/setup.h"

#include "field/passage.h"

#include <armymen/query.h>

am_status am_check_setting_up(const am_game *game, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    if (game->state->turn)
        return AM_REFUSE(error, NULL, "the game has started, so its set-up cannot change");
    return AM_OK;
}

am_status am_game_set_title(am_game *game, const char *title, am_error *error)
{
    AM_TRY(am_check_setting_up(game, error));
    return am_names_add(&game->names, "title", title, AM_TITLE_SIZE, &game->state->title, error);
}

static am_status add_side(am_game *game, const char *name, am_error *error)
{
    AM_TRY(am_check_setting_up(game, error));
    AM_TRY(AM_GIVEN(name, error));
    const struct ruleset *ruleset = am_ruleset_of(game);
    struct state *state = game->state;
    if (state->side_count == ruleset->most_sides)
        return AM_FAIL(error, AM_LIMIT, "%s has at most %u sides", ruleset->name,
                       ruleset->most_sides);
    if (am_same_word(name, ""))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "a side needs a name");
    if (am_game_find_side(game, name, NULL))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "there is already a side named \"%s\"", name);
    AM_TRY(am_names_add(&game->names, "side's name", name, AM_NAME_SIZE,
                        &state->sides[state->side_count].name, error));
    state->side_count++;
    return AM_OK;
}

am_id am_game_add_side(am_game *game, const char *name, am_error *error)
{
    return add_side(game, name, error) ? 0 : game->state->side_count;
}

am_status am_game_set_first(am_game *game, am_id side, am_error *error)
{
    AM_TRY(am_check_setting_up(game, error));
    AM_TRY(am_check_side(game, side, error));
    game->state->first = side;
    return AM_OK;
}

static bool rests_on(const struct figure *body, const struct terrain *terrain)
{
    return terrain->form == SOLID &&
           am_shape_near_line(&terrain->outline, body->at, body->at, body->radius - 1);
}

/* In play he would be on top (GR-3), but whoever placed him more likely meant beside. */
static am_status check_footing(const struct figure *body, const struct terrain *terrain,
                               const char *label, am_error *error)
{
    if (!am_shape_contains(&terrain->outline, body->at))
        return AM_REFUSE(error, "GR-3",
                         "the base of the man at %s overlaps the edge of %s: "
                         "put him on top, or %s in clear of it",
                         am_point_label(body->at).text, label, am_hundredths(body->radius).text);
    return AM_OK;
}

static bool would_lift(const struct piece *piece, const struct terrain *terrain, box bounds)
{
    const struct figure *body = &piece->body;
    return body->at.x + body->radius > bounds.low.x && body->at.x - body->radius < bounds.high.x &&
           terrain->height > body->elevation && rests_on(body, terrain);
}

static am_status add_terrain(am_game *game, struct terrain *terrain, am_error *error)
{
    const struct terrain_kind *kind = am_row(game->rules, TERRAIN, terrain->kind);
    terrain->form = (enum form)kind->form;
    terrain->height = terrain->height ? terrain->height : kind->height;
    if (game->field->count == AM_MAX_TERRAIN)
        return AM_FAIL(error, AM_LIMIT, "a field has at most %d terrain pieces", AM_MAX_TERRAIN);
    if (!terrain->outline.radius && !am_shape_settle(&terrain->outline))
        return AM_FAIL(error, AM_BAD_ARGUMENT,
                       "the corners must enclose some ground, with no edges crossing or touching");

    box bounds = am_shape_bounds(&terrain->outline);
    point size = game->field->size;
    if (bounds.high.x < 0 || bounds.high.y < 0 || bounds.low.x > size.x || bounds.low.y > size.y)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "the %s at %s is wholly off the field", kind->name,
                       am_point_label(am_box_center(bounds)).text);
    if (am_min(bounds.low.x, bounds.low.y) < -FARTHEST ||
        am_max(bounds.high.x, bounds.high.y) > FARTHEST)
        return AM_FAIL(error, AM_LIMIT, "terrain must lie within %d in of the field's corner",
                       FARTHEST / INCH);

    struct piece *pieces = game->state->pieces, *end = pieces + game->state->piece_count;
    for (struct piece *piece = pieces; piece < end; piece++)
        if (would_lift(piece, terrain, bounds))
            AM_TRY(check_footing(&piece->body, terrain, "the new terrain", error));
    if (!am_field_add(&game->field, terrain))
        return AM_OUT_OF_MEMORY(error);
    for (struct piece *piece = pieces; piece < end; piece++)
        if (would_lift(piece, terrain, bounds))
            piece->body.elevation = terrain->height;
    return AM_OK;
}

static am_status take_outline(const am_terrain *given, struct shape *outline, am_error *error)
{
    bool round = given->radius != 0, square = given->width != 0 || given->depth != 0;
    point at, size;
    angle turned;
    if (round + square + (given->corner_count > 0) != 1)
        return AM_FAIL(error, AM_BAD_ARGUMENT,
                       "terrain needs one footprint: a radius, a size or corners");
    AM_TRY(am_take_point("at", given->at, &at, error));
    AM_TRY(am_take_angle("angle", given->angle, &turned, error));
    if (round) {
        AM_TRY(am_take_length("radius", given->radius, 1, &size.x, error));
        *outline = am_circle(at, size.x);
    } else if (square) {
        AM_TRY(am_take_length("width", given->width, 1, &size.x, error));
        AM_TRY(am_take_length("depth", given->depth, 1, &size.y, error));
        *outline = am_rectangle(at, size, turned);
    } else if (given->corner_count > AM_MAX_POINTS) {
        return AM_FAIL(error, AM_LIMIT, "terrain has at most %d corners", AM_MAX_POINTS);
    } else if (turned) {
        return AM_FAIL(error, AM_BAD_ARGUMENT, "terrain with corners takes no angle");
    }
    for (uint32_t i = 0; i < given->corner_count; i++)
        AM_TRY(am_take_point("a corner", given->corners[i], &outline->corners[outline->count++],
                             error));
    return AM_OK;
}

static am_status take_terrain(am_game *game, const am_terrain *terrain, am_error *error)
{
    struct terrain taken = {0};
    AM_TRY(am_check_setting_up(game, error));
    AM_TRY(AM_SIZED(terrain, error));
    AM_TRY(AM_ENDED(terrain->kind, error));
    AM_TRY(AM_ENDED(terrain->name, error));
    AM_TRY(am_find_row(game->rules, TERRAIN, terrain->kind, &taken.kind, error));
    AM_TRY(am_check_name("terrain's name", terrain->name, sizeof taken.name, error));
    AM_COPY(taken.name, terrain->name);
    AM_TRY(am_take_length("height", terrain->height, 0, &taken.height, error));
    AM_TRY(take_outline(terrain, &taken.outline, error));
    return add_terrain(game, &taken, error);
}

am_id am_game_add_terrain(am_game *game, const am_terrain *terrain, am_error *error)
{
    return take_terrain(game, terrain, error) ? 0 : game->field->count;
}

struct piece am_blank_piece(const am_game *game)
{
    struct piece piece = {.body.radius = am_options(game->rules)->base_radius};
    am_put_fallbacks(am_ruleset_of(game)->piece_state, piece.own);
    return piece;
}

static am_status check_room(const am_game *game, point at, am_error *error)
{
    if (!am_on_field(game->field, at))
        return AM_REFUSE(error, "GR-2", "%s is off the field, which ends at %s",
                         am_point_label(at).text, am_point_label(game->field->size).text);
    am_id other = am_piece_in_the_way(game, at, 0);
    if (other)
        return AM_REFUSE(error, "GR-2", "a man at %s would overlap %s", am_point_label(at).text,
                         am_label(game, other).text);
    return AM_OK;
}

am_status am_add_piece(am_game *game, struct piece piece, const char *name, am_error *error)
{
    const struct common_options *options = am_options(game->rules);
    AM_TRY(am_check_side(game, piece.side, error));
    if (piece.fate == IN_PLAY)
        AM_TRY(check_room(game, piece.body.at, error));
    AM_TRY(am_room_for_piece(game, error));
    AM_TRY(am_names_add(&game->names, "piece's name", name, AM_NAME_SIZE, &piece.name, error));

    piece.body.height = piece.pose == PRONE      ? options->prone_height
                        : piece.pose == KNEELING ? options->kneeling_height
                                                 : options->standing_height;
    am_id id = ++game->state->piece_count;
    *am_piece_of(game, id) = piece;
    am_side_of(game, piece.side)->in_play++;
    am_stand_piece(game, id);
    if (piece.fate != IN_PLAY)
        am_lose_piece(game, id, (enum fate)piece.fate);
    return AM_OK;
}

static am_status deploy(am_game *game, const am_piece *piece, am_error *error)
{
    AM_TRY(am_check_setting_up(game, error));
    AM_TRY(AM_SIZED(piece, error));
    AM_TRY(AM_ENDED(piece->type, error));
    AM_TRY(AM_ENDED(piece->name, error));
    AM_TRY(AM_ENDED(piece->pose, error));
    AM_TRY(am_check_side(game, piece->side, error));

    const struct ruleset *ruleset = am_ruleset_of(game);
    struct piece taken = am_blank_piece(game);
    uint32_t pose = STANDING;
    AM_TRY(am_find_row(game->rules, ruleset->units, piece->type, &taken.type, error));
    if (*piece->pose)
        AM_TRY(am_find_word(am_words("pose", am_poses), piece->pose, &pose, error));
    AM_TRY(am_take_point("at", piece->at, &taken.body.at, error));
    if (piece->has_facing)
        AM_TRY(am_take_angle("facing", piece->facing, &taken.facing, error));
    else
        taken.facing = am_bearing(taken.body.at, am_scale(game->field->size, 1, 2));
    taken.side = piece->side;
    taken.pose = (int32_t)pose;

    am_id footing = am_footing(game->field, taken.body.at, taken.body.radius);
    if (footing)
        AM_TRY(check_footing(&taken.body, am_terrain_of(game->field, footing),
                             am_terrain_label(game, footing).text, error));
    if (ruleset->check_recruit)
        AM_TRY(ruleset->check_recruit(game, taken.side, taken.type, error));
    return am_add_piece(game, taken, piece->name, error);
}

am_id am_game_add_piece(am_game *game, const am_piece *piece, am_error *error)
{
    return deploy(game, piece, error) ? 0 : game->state->piece_count;
}

am_status am_check_ready(const am_game *game, am_error *error)
{
    const struct ruleset *ruleset = am_ruleset_of(game);
    if (game->state->side_count < ruleset->fewest_sides)
        return AM_REFUSE(error, NULL, "%s needs %u sides, and the game has %u", ruleset->name,
                         ruleset->fewest_sides, game->state->side_count);
    for (am_id side = 1; side <= game->state->side_count; side++)
        if (am_side_of(game, side)->in_play + am_side_of(game, side)->lost == 0)
            return AM_REFUSE(error, NULL, "%s has no units", am_side_name(game, side));
    return AM_OK;
}
