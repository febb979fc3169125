/* Areas, and who is in one. */
#include "position/areas.h"

struct census {
    const am_game *game;
    am_id area;
    am_piece_test *test;
    int32_t count;
};

static bool count_if_inside(void *context, am_id id)
{
    struct census *census = context;
    census->count += (!census->test || census->test(census->game, id)) &&
                     am_in_area(census->game, census->area, am_place_of(census->game, id));
    return false;
}

int32_t am_count_in_area(const am_game *game, am_id area, uint32_t marks, am_piece_test *test)
{
    struct census census = {game, area, test, 0};
    box bounds = am_shape_bounds(&am_terrain_of(game->field, area)->outline);
    point center = am_box_center(bounds);
    length reach = 1 + am_max(bounds.high.x - center.x, bounds.high.y - center.y);
    am_index_search(&game->index, (struct sweep){center, center, reach}, marks, count_if_inside,
                    &census);
    return census.count;
}
