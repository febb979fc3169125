/* Finding, naming, placing and losing pieces. */
#include "core/game.h"
#include "field/passage.h"

#include <stdio.h>

static am_status check_id(const char *what, am_id id, uint32_t count, am_error *error)
{
    if (id == 0 || id > count)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "no %s has id %u: there are %u", what, id, count);
    return AM_OK;
}

am_status am_check_side(const am_game *game, am_id id, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    return check_id("side", id, game->state->side_count, error);
}

am_status am_check_piece(const am_game *game, am_id id, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    return check_id("piece", id, game->state->piece_count, error);
}

am_status am_check_terrain(const am_game *game, am_id id, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    return check_id("terrain", id, game->field->count, error);
}

am_status am_check_in_play(const am_game *game, am_id id, am_error *error)
{
    AM_TRY(am_check_piece(game, id, error));
    int32_t fate = am_piece_of(game, id)->fate;
    if (fate != IN_PLAY)
        return AM_REFUSE(error, am_ruleset_of(game)->fate_rules[fate], "%s %s",
                         am_label(game, id).text,
                         fate == DEAD   ? "is dead"
                         : fate == LEFT ? "has left the field"
                                        : "has not been placed");
    return AM_OK;
}

am_status am_check_on_field(const am_game *game, am_id id, am_error *error)
{
    AM_TRY(am_check_in_play(game, id, error));
    am_id carrier = am_piece_of(game, id)->carrier;
    if (carrier)
        return AM_REFUSE(error, am_ruleset_of(game)->transport_rule, "%s is aboard %s",
                         am_label(game, id).text, am_label(game, carrier).text);
    return AM_OK;
}

struct phrase am_label(const am_game *game, am_id piece)
{
    const struct piece *man = am_piece_of(game, piece);
    struct phrase label;
    struct text text = am_text_in(label.text, sizeof label.text);
    am_text_format(&text, "%s %s ", am_side_name(game, man->side),
                   am_model_types(game->rules, man->model).text);
    if (man->name)
        am_text_add(&text, am_name_at(game->names, man->name));
    else
        am_text_format(&text, "%u", piece);
    return label;
}

struct phrase am_terrain_label(const am_game *game, am_id terrain)
{
    const struct terrain *thing = am_terrain_of(game->field, terrain);
    struct phrase label;
    if (*thing->name)
        AM_COPY(label.text, thing->name);
    else
        snprintf(label.text, sizeof label.text, "%s %u",
                 am_row_name(game->rules, TERRAIN, thing->kind), terrain);
    return label;
}

struct phrase am_point_label(point at)
{
    struct phrase label;
    struct text text = am_text_in(label.text, sizeof label.text);
    am_text_format(&text, "(%s, %s)", am_hundredths(at.x).text, am_hundredths(at.y).text);
    return label;
}

struct piece am_cast_piece(const am_game *game, am_id side, struct model model)
{
    const struct common_options *options = am_options(game->rules);
    struct piece piece = {.body.radius = options->base_radius, .model = model, .side = side};
    piece.body.height = model.pose == PRONE      ? options->prone_height
                        : model.pose == KNEELING ? options->kneeling_height
                                                 : options->standing_height;
    am_put_fallbacks(am_ruleset_of(game)->piece_state, piece.own);
    if (am_ruleset_of(game)->cast)
        am_ruleset_of(game)->cast(game->rules, &piece);
    return piece;
}

static void count_piece(am_game *game, const struct piece *piece, int change)
{
    struct side *side = am_side_of(game, piece->side);
    if (!piece->is_object && piece->fate != RESERVE)
        *(piece->fate == IN_PLAY ? &side->in_play : &side->lost) += (uint32_t)change;
}

am_id am_enlist(am_game *game, const struct piece *piece)
{
    struct state *state = game->state;
    if (state->piece_count == state->piece_capacity || state->piece_count == AM_MAX_PIECES)
        return 0;
    struct piece *own = &state->pieces[state->piece_count++];
    *own = *piece;
    count_piece(game, own, 1);
    if (am_is_on_field(own))
        am_stand_piece(game, state->piece_count);
    else if (own->fate != RESERVE)
        own->body.elevation = am_elevation(game->field, own->body.at, own->body.radius);
    return state->piece_count;
}

void am_stand_piece(am_game *game, am_id id)
{
    struct piece *piece = am_piece_of(game, id);
    struct figure *body = &piece->body;
    body->elevation = am_elevation(game->field, body->at, body->radius);
    am_index_insert(&game->index, id, am_box_around(body->at, am_figure_span(body)),
                    piece->is_object ? OBJECT_MARK : am_side_mark(piece->side));
}

void am_set_fate(am_game *game, am_id id, enum fate fate)
{
    struct piece *piece = am_piece_of(game, id);
    if (am_is_on_field(piece))
        am_index_remove(&game->index, id);
    count_piece(game, piece, -1);
    piece->fate = (int32_t)fate;
    piece->carrier = 0;
    count_piece(game, piece, 1);
}

void am_put_piece(am_game *game, am_id id, point at, angle facing)
{
    am_set_fate(game, id, IN_PLAY);
    am_piece_of(game, id)->body.at = at;
    am_piece_of(game, id)->body.facing = facing;
    am_stand_piece(game, id);
}

void am_kill(am_game *game, am_id victim, am_id killer, const char *rule)
{
    am_set_fate(game, victim, DEAD);
    am_tell(game, &(struct event){&am_core_events[KILLED], rule, killer, victim});
}

am_id am_nearest_enemy(const am_game *game, am_id piece, length reach)
{
    return am_index_nearest(&game->index, am_place_of(game, piece), reach,
                            am_enemy_marks(game, piece), NULL, NULL);
}

struct neighbors {
    const am_game *game;
    const struct figure *figure;
    length gap;
    am_piece_filter *filter;
    const void *context;
    am_id nearest;
};

static bool note_if_nearer(void *context, am_id id)
{
    struct neighbors *near = context;
    const am_game *game = near->game;
    if (near->nearest) {
        int64_t best = am_distance_squared(near->figure->at, am_place_of(game, near->nearest));
        int64_t own = am_distance_squared(near->figure->at, am_place_of(game, id));
        if (own > best || (own == best && id > near->nearest))
            return false;
    }
    if (am_figures_within(near->figure, &am_piece_of(game, id)->body, near->gap) &&
        (!near->filter || near->filter(game, id, near->context)))
        near->nearest = id;
    return false;
}

am_id am_piece_near(const am_game *game, const struct figure *figure, length gap, uint32_t marks,
                    am_piece_filter *filter, const void *context)
{
    struct neighbors near = {game, figure, gap, filter, context};
    am_index_search(&game->index,
                    (struct sweep){figure->at, figure->at, am_figure_span(figure) + gap + 1}, marks,
                    note_if_nearer, &near);
    return near.nearest;
}

static bool is_another(AM_UNUSED const am_game *game, am_id id, const void *excused)
{
    return id != *(const am_id *)excused;
}

am_status am_check_room(const am_game *game, const struct figure *figure, am_id excused,
                        am_error *error)
{
    if (!am_on_field(game->field, figure->at))
        return AM_REFUSE(error, "GR-2", "%s is off the field, which ends at %s",
                         am_point_label(figure->at).text, am_point_label(game->field->size).text);
    am_id other = am_piece_near(game, figure, OVERLAP, UNIT_MARKS, is_another, &excused);
    if (other)
        return AM_REFUSE(error, "GR-2", "a piece at %s would overlap %s",
                         am_point_label(figure->at).text, am_label(game, other).text);
    return AM_OK;
}

am_status am_check_room_for(const am_game *game, const struct piece *piece, am_error *error)
{
    if (piece->is_object && am_on_field(game->field, piece->body.at))
        return AM_OK;
    return am_check_room(game, &piece->body, 0, error);
}

/* In play it would be on top, but whoever placed it more likely meant beside. */
am_status am_check_footing(const am_game *game, const struct figure *figure, am_error *error)
{
    am_id edge = am_footing(game->field, figure->at, figure->radius);
    if (edge && am_terrain_of(game->field, edge)->form == SOLID &&
        am_shape_contains(&am_terrain_of(game->field, edge)->outline, figure->at))
        edge = 0;
    if (!edge && figure->hull)
        edge = am_obstacle_under(game->field, (struct gait){figure->radius, 0, FLOOR}, figure);
    if (edge)
        return AM_REFUSE(error, "GR-3", "a piece at %s overlaps the edge of %s: put it %sclear",
                         am_point_label(figure->at).text, am_terrain_label(game, edge).text,
                         am_terrain_of(game->field, edge)->form == SOLID ? "on top, or " : "");
    return AM_OK;
}
