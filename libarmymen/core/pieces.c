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
        return AM_REFUSE(error, am_ruleset_of(game)->loss_rules[fate], "%s %s",
                         am_label(game, id).text, fate == DEAD ? "is dead" : "has left the field");
    return AM_OK;
}

struct phrase am_label(const am_game *game, am_id piece)
{
    const struct piece *man = am_piece_of(game, piece);
    struct phrase label;
    struct text text = am_text_in(label.text, sizeof label.text);
    am_text_format(&text, "%s %s ", am_side_name(game, man->side),
                   am_row_name(game->rules, am_ruleset_of(game)->units, man->type));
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

void am_stand_piece(am_game *game, am_id id)
{
    struct piece *piece = am_piece_of(game, id);
    struct figure *body = &piece->body;
    body->elevation = am_elevation(game->field, body->at, body->radius);
    am_index_insert(&game->index, id, am_box_around(body->at, body->radius),
                    am_side_mark(piece->side));
}

void am_lose_piece(am_game *game, am_id id, enum fate fate)
{
    struct piece *piece = am_piece_of(game, id);
    piece->fate = (int32_t)fate;
    am_side_of(game, piece->side)->in_play--;
    am_side_of(game, piece->side)->lost++;
    am_index_remove(&game->index, id);
}

void am_kill(am_game *game, am_id victim, am_id killer, const char *rule)
{
    am_lose_piece(game, victim, DEAD);
    am_tell(game, &(struct event){&am_core_events[KILLED], rule, killer, victim});
}

am_id am_nearest_enemy(const am_game *game, am_id piece, length reach)
{
    return am_index_nearest(&game->index, am_place_of(game, piece), reach,
                            am_enemy_marks(game, piece), NULL, NULL);
}

static bool is_another(void *context, am_id id)
{
    return id != *(am_id *)context;
}

am_id am_piece_in_the_way(const am_game *game, point at, am_id other_than)
{
    return am_index_nearest(&game->index, at, 2 * am_options(game->rules)->base_radius - 1,
                            UINT32_MAX, is_another, &other_than);
}
