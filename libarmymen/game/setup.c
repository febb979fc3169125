/* Laying out a game. The public calls, the scenario reader and the loader all come through here. */
#include "game/setup.h"

#include "base/sized.h"
#include "field/passage.h"
#include "game/victory.h"
#include "position/callbacks.h"
#include "position/events.h"
#include "position/groups.h"
#include "position/ids.h"
#include "position/labels.h"
#include "position/pieces.h"
#include "position/room.h"
#include "rules/conversions.h"
#include "rules/tables.h"

#include <armymen/query.h>

am_status am_check_setting_up(const am_game *game, am_error *error)
{
    AM_TRY(am_check_changeable(game, error));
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
        return AM_FAIL(
            error, AM_LIMIT, "%s has at most %u sides%s", ruleset->book.name, ruleset->most_sides,
            ruleset->is_declared && !ruleset->book.extends && ruleset->most_sides < AM_MAX_SIDES
                ? "; its declaration can allow more, with \"sides\""
                : "");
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

static bool would_lift(const struct piece *piece, const struct terrain *terrain, box bounds)
{
    const struct figure *body = &piece->body;
    length span = am_figure_span(body);
    return body->at.x + span > bounds.low.x && body->at.x - span < bounds.high.x &&
           (piece->fate == IN_PLAY || piece->fate == AWAITED) && !terrain->removed &&
           1U << terrain->form & LIFTS && terrain->height > body->elevation &&
           am_figure_near_shape(body, &terrain->outline, OVERLAP);
}

static am_status complete_terrain(const am_game *game, struct terrain *terrain, am_error *error)
{
    const struct terrain_kind *kind = am_row(game->rules, TERRAIN, terrain->kind);
    terrain->form = (enum form)kind->form;
    terrain->passage = (enum passage)kind->passage;
    terrain->cost = kind->cost;
    terrain->sight = (enum sightline)kind->sight;
    terrain->see_into = kind->see_into;
    terrain->height = terrain->height ? terrain->height : kind->height;
    if (!terrain->outline.radius && !am_shape_settle(&terrain->outline))
        return AM_FAIL(error, AM_BAD_ARGUMENT,
                       "the corners must enclose some ground, with no edges crossing or touching");

    box bounds = am_shape_bounds(&terrain->outline);
    point size = game->field->size;
    if (bounds.high.x < 0 || bounds.high.y < 0 || bounds.low.x > size.x || bounds.low.y > size.y)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "the %s at %s is wholly off the field", kind->name,
                       am_point_label(game, am_box_center(bounds)).text);
    if (am_min(bounds.low.x, bounds.low.y) < -FARTHEST ||
        am_max(bounds.high.x, bounds.high.y) > FARTHEST)
        return AM_FAIL(error, AM_LIMIT, "terrain must lie within %s of the field's corner",
                       am_length_text(game->rules, FARTHEST).text);
    return AM_OK;
}

am_status am_lay_terrain(am_game *game, am_id id, const struct terrain *terrain, am_error *error)
{
    box bounds = am_shape_bounds(&terrain->outline);
    if (!id && game->field->count == AM_MAX_TERRAIN)
        return AM_FAIL(error, AM_LIMIT, "a field has at most %d terrain pieces", AM_MAX_TERRAIN);

    struct piece *pieces = game->state->pieces, *end = pieces + game->state->piece_count;
    for (struct piece *piece = pieces; piece < end; piece++)
        if (would_lift(piece, terrain, bounds) && terrain->form != SLOPE && !piece->carrier &&
            (terrain->form != SOLID || !am_shape_contains(&terrain->outline, piece->body.at)))
            return AM_REFUSE(error, "GR-3", "the piece at %s overlaps the edge of the new terrain",
                             am_point_label(game, piece->body.at).text);
    if (!(id ? am_field_change(&game->field, id, terrain) : am_field_add(&game->field, terrain)))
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

am_status am_take_terrain(const am_game *game, const am_terrain *terrain, struct terrain *taken,
                          am_error *error)
{
    *taken = (struct terrain){0};
    am_terrain given;
    AM_TRY(AM_READ(&given, terrain, error));
    AM_TRY(AM_ENDED(given.kind, error));
    AM_TRY(AM_ENDED(given.name, error));
    AM_TRY(am_find_row(game->rules, TERRAIN, given.kind, &taken->kind, error));
    AM_TRY(am_check_name("terrain's name", given.name, sizeof taken->name, error));
    AM_COPY(taken->name, given.name);
    AM_TRY(am_take_length("height", given.height, 0, &taken->height, error));
    AM_TRY(take_outline(&given, &taken->outline, error));
    return complete_terrain(game, taken, error);
}

am_status am_add_piece(am_game *game, struct piece piece, const char *name, am_error *error)
{
    const struct ruleset *ruleset = am_ruleset_of(game);
    AM_TRY(am_check_side(game, piece.side, error));
    if (piece.fate == RESERVE && !ruleset->fate_rules[RESERVE])
        return AM_FAIL(error, AM_BAD_ARGUMENT, "in %s every unit needs a place, \"at\"",
                       ruleset->book.name);
    if (piece.group) {
        AM_TRY(am_check_group(game, piece.group, error));
        if (am_group_of(game, piece.group)->side != piece.side)
            return AM_FAIL(error, AM_BAD_ARGUMENT, "%s is another side's",
                           am_group_label(game, piece.group).text);
    }
    if (am_is_on_field(&piece) ||
        (piece.fate == AWAITED && !am_on_field(game->field, piece.body.at)))
        AM_TRY(am_check_room_for(game, &piece, error));
    AM_TRY(am_check_piece_limit(game, error));
    AM_TRY(am_room_for_pieces(game, 1, error));
    AM_TRY(am_names_add(&game->names, "piece's name", name, AM_NAME_SIZE, &piece.name, error));
    am_insert_piece(game, &piece);
    return AM_OK;
}

static am_status embark(const am_game *game, struct piece *piece, am_id carrier, am_error *error)
{
    const struct ruleset *ruleset = am_ruleset_of(game);
    if (!am_has_berths(game))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "in %s no piece starts aboard another",
                       ruleset->book.name);
    if (game->state->turn)
        return AM_REFUSE(error, "GR-14", "only in set-up can a piece be added aboard another");
    AM_TRY(am_check_in_play(game, carrier, error));
    AM_TRY(ruleset->transport->check_berth(game, piece, carrier, error));
    piece->carrier = (uint16_t)carrier;
    piece->body.at = am_place_of(game, carrier);
    piece->body.facing = am_piece_of(game, carrier)->body.facing;
    return AM_OK;
}

static am_status take_place(const am_game *game, const am_piece *piece, struct piece *taken,
                            am_error *error)
{
    struct figure *body = &taken->body;
    AM_TRY(am_check_flagged("facing", piece->facing != 0, piece->has_facing, error));
    if (piece->arrives > UINT16_MAX)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "a reinforcement arrives by turn %d", UINT16_MAX);
    if (piece->arrives > (uint32_t)am_max((int32_t)game->state->turn, 1)) {
        if (piece->carrier || piece->in_reserve)
            return AM_FAIL(error, AM_BAD_ARGUMENT,
                           "a reinforcement needs a place on the field, \"at\"");
        taken->fate = AWAITED;
        taken->arrives = (uint16_t)piece->arrives;
    }
    if (piece->carrier)
        return embark(game, taken, piece->carrier, error);
    if (piece->in_reserve) {
        taken->fate = RESERVE;
        return AM_OK;
    }
    AM_TRY(am_take_point("at", piece->at, &body->at, error));
    body->facing = am_facing_the_middle(game, body->at);
    return piece->has_facing ? am_take_angle("facing", piece->facing, &body->facing, error) : AM_OK;
}

am_status am_take_piece(const am_game *game, const am_piece *piece, struct piece *taken,
                        char name[AM_NAME_SIZE], am_error *error)
{
    struct model model;
    am_piece given;
    AM_TRY(AM_READ(&given, piece, error));
    AM_TRY(AM_ENDED(given.type, error));
    AM_TRY(AM_ENDED(given.name, error));
    AM_TRY(AM_ENDED(given.pose, error));
    AM_TRY(am_check_name("piece's name", given.name, sizeof given.name, error));
    AM_TRY(am_check_side(game, given.side, error));
    AM_TRY(am_read_model(game->rules, given.type, given.pose, &model, error));
    if (given.group)
        AM_TRY(am_check_group(game, given.group, error));
    if (given.kills > UINT16_MAX)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "kills must be from 0 to %d", UINT16_MAX);
    am_copy_printable(name, AM_NAME_SIZE, given.name);
    *taken = am_cast_piece(game, given.side, model);
    taken->group = (uint8_t)given.group;
    taken->kills = (uint16_t)given.kills;
    return take_place(game, &given, taken, error);
}

static am_status check_recruit(const am_game *game, const struct piece *piece, am_error *error)
{
    const struct ruleset *ruleset = am_ruleset_of(game);
    return ruleset->check_recruit ? ruleset->check_recruit(game, piece, error) : AM_OK;
}

am_status am_check_deployment(const am_game *game, const struct piece *piece, am_error *error)
{
    if (piece->fate != RESERVE && !piece->carrier && !game->underway)
        AM_TRY(am_check_footing(game, &piece->body, error));
    return check_recruit(game, piece, error);
}

am_status am_set_trait(am_game *game, am_id id, const char *name, const char *setting,
                       am_error *error)
{
    AM_TRY(am_check_piece(game, id, error));
    const struct ruleset *ruleset = am_ruleset_of(game);
    struct piece changed = *am_piece_of(game, id);
    AM_TRY(am_put_trait(ruleset->state[ON_PIECE], game->rules, changed.own, name, setting, error));
    AM_TRY(check_recruit(game, &changed, error));
    *am_piece_of(game, id) = changed;
    return AM_OK;
}

static am_status refuse_empty_side(const am_game *game, am_id side, am_error *error)
{
    for (am_id id = 1; id <= game->state->piece_count; id++)
        if (am_piece_of(game, id)->side == side && am_piece_of(game, id)->fate == AWAITED)
            return AM_REFUSE(error, "GR-14",
                             "%s has no units on the field: not all can arrive later",
                             am_side_name(game, side));
    return AM_REFUSE(error, NULL, "%s has no units", am_side_name(game, side));
}

am_status am_check_ready(const am_game *game, am_error *error)
{
    const struct ruleset *ruleset = am_ruleset_of(game);
    if (game->state->side_count < ruleset->fewest_sides)
        return AM_REFUSE(error, NULL, "%s needs %u sides, and the game has %u", ruleset->book.name,
                         ruleset->fewest_sides, game->state->side_count);
    for (const struct feature *const *each = am_features_of(game); *each; each++)
        if ((*each)->check_ready)
            return (*each)->check_ready(game, error);
    for (am_id side = 1; side <= game->state->side_count; side++)
        if (!am_side_of(game, side)->in_play && !am_side_of(game, side)->lost &&
            !am_side_of(game, side)->lurking)
            return refuse_empty_side(game, side, error);
    return AM_OK;
}

static am_status add_named_group(am_game *game, am_id side, const char *name, am_error *error)
{
    AM_TRY(am_check_setting_up(game, error));
    AM_TRY(AM_GIVEN(name, error));
    if (am_same_word(name, ""))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "a group needs a name");
    if (am_game_find_group(game, side, name, NULL))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%s already has a group named \"%s\"",
                       am_side_name(game, side), name);
    return am_add_group(game, side, name, error);
}

am_id am_game_add_group(am_game *game, am_id side, const char *name, am_error *error)
{
    return add_named_group(game, side, name, error) ? 0 : game->state->group_count;
}

am_status am_game_set_group_trait(am_game *game, am_id id, const char *name, const char *setting,
                                  am_error *error)
{
    AM_TRY(am_check_setting_up(game, error));
    AM_TRY(AM_GIVEN(name, error));
    AM_TRY(AM_GIVEN(setting, error));
    AM_TRY(am_check_group(game, id, error));
    return am_put_trait(am_ruleset_of(game)->state[ON_GROUP], game->rules,
                        am_group_of(game, id)->own, name, setting, error);
}

am_status am_game_add_goal(am_game *game, const am_goal *goal, am_error *error)
{
    uint32_t kind;
    AM_TRY(am_check_setting_up(game, error));
    am_goal given;
    AM_TRY(AM_READ(&given, goal, error));
    AM_TRY(AM_ENDED(given.kind, error));
    AM_TRY(am_find_word(am_words("goal", am_goal_kinds), given.kind, &kind, error));
    given.progress = 0;
    return am_add_goal(game, (enum goal_kind)kind, &given, error);
}
