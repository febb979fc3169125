/* ST-6 and ST-11: the shelter and cover that earthworks give, and the fall of a bunker. */
#include "position/pieces.h"
#include "rulesets/sandtrap/ground.h"

static const struct shape *outline_of(const am_game *game, am_id terrain)
{
    return &am_terrain_of(game->field, terrain)->outline;
}

/* A breach token marks the ruin. */
bool am_st_is_standing_bunker(const am_game *game, am_id terrain)
{
    return kind_of(game, terrain)->walled &&
           !(AM_CORRECTED(game->rules, BUNKERS_ARE_TARGETS) && am_st_is_cleared(game, terrain));
}

struct dig {
    const am_game *game;
    point at;
    struct shelter shelter;
};

static bool is_tougher(const am_game *game, am_id bunker, am_id other)
{
    int32_t more = other ? kind_of(game, bunker)->armor - kind_of(game, other)->armor : 1;
    return more > 0 || (more == 0 && bunker < other);
}

static bool note_earthwork(void *context, am_id id)
{
    struct dig *dig = context;
    struct shelter *shelter = &dig->shelter;
    const struct ground_kind *kind = kind_of(dig->game, id);
    if (!(kind->armor || kind->walled) || !am_shape_contains(outline_of(dig->game, id), dig->at))
        return false;
    if (kind->walled && !am_st_is_standing_bunker(dig->game, id)) {
        shelter->ruin = is_tougher(dig->game, id, shelter->ruin) ? id : shelter->ruin;
        return false;
    }
    shelter->armor = am_max(shelter->armor, kind->armor);
    if (kind->walled && is_tougher(dig->game, id, shelter->bunker)) {
        shelter->bunker = id;
        shelter->walls = kind->armor;
    }
    return false;
}

struct shelter am_st_shelter(const am_game *game, point at)
{
    struct dig dig = {game, at};
    am_index_search(&game->field->index, (struct sweep){at, at}, ANY_FORM, note_earthwork, &dig);
    return dig.shelter;
}

static bool fits_in_bunker(const am_game *game, am_id piece)
{
    return class_of(game, piece) == MAN ||
           (class_of(game, piece) == GUN && AM_CORRECTED(game->rules, BUNKERS_SHELTER_GUNS));
}

int32_t am_st_walls_about(const am_game *game, am_id piece)
{
    return fits_in_bunker(game, piece) ? am_st_shelter(game, am_place_of(game, piece)).walls : 0;
}

bool am_st_is_in_bunker(const am_game *game, am_id piece, am_id bunker)
{
    return is_afoot(game, piece) && fits_in_bunker(game, piece) &&
           am_st_shelter(game, am_place_of(game, piece)).bunker == bunker;
}

void am_st_ruin_bunker(am_game *game, am_id bunker, am_id firer)
{
    point middle = am_box_center(am_shape_bounds(outline_of(game, bunker)));
    struct piece breach =
        am_st_token(game, BREACH, side_of(game, firer), nearest_on_field(game, middle));
    ((struct status *)breach.own)->obstacle = (uint16_t)bunker;
    am_insert_piece(game, &breach);
}

uint32_t am_st_bunker_count(const am_game *game)
{
    uint32_t count = 0;
    for (am_id id = 0; (id = am_next_terrain(game->field, id));)
        count += kind_of(game, id)->walled != 0;
    return count;
}

struct line_of_fire {
    const am_game *game;
    point from;
    const struct figure *hull;
};

static bool gives_cover(void *context, am_id id)
{
    const struct line_of_fire *line = context;
    const struct shape *outline = outline_of(line->game, id);
    return kind_of(line->game, id)->armor && !am_shape_contains(outline, line->from) &&
           am_shape_near_line(outline, line->from, line->hull->at, 0) &&
           am_figure_near_shape(line->hull, outline, reach_of(line->game));
}

/* ST-6: in an earthwork, or close behind one. */
bool am_st_is_dug_in(const am_game *game, am_id target, point from)
{
    const struct figure *hull = am_body_of(game, target);
    return AM_CORRECTED(game->rules, EARTHWORKS_GIVE_COVER) &&
           am_index_search(&game->field->index, (struct sweep){from, hull->at, 1}, ANY_FORM,
                           gives_cover, &(struct line_of_fire){game, from, hull});
}
