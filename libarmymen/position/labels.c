/* What messages and events call things. */
#include "position/labels.h"

#include <stdio.h>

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

struct phrase am_point_label(const am_game *game, point at)
{
    struct phrase label;
    struct text text = am_text_in(label.text, sizeof label.text);
    am_text_format(&text, "(%s, %s)", am_bare_length(game->rules, at.x).text,
                   am_bare_length(game->rules, at.y).text);
    return label;
}

struct phrase am_group_label(const am_game *game, am_id id)
{
    const struct group *group = am_group_of(game, id);
    struct phrase label;
    struct text text = am_text_in(label.text, sizeof label.text);
    am_text_format(&text, "%s %s", am_side_name(game, group->side),
                   am_name_at(game->names, group->name));
    if (!group->name)
        am_text_format(&text, "group %u", id);
    return label;
}
