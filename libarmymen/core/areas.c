/* Areas: who is in one, whose flag flies over it, and which is a side's home. */
#include "core/areas.h"

#include "core/setup.h"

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

struct claim *am_claim_on(const am_game *game, am_id area)
{
    for (uint32_t i = 0; i < game->state->claim_count; i++)
        if (game->state->claims[i].area == area)
            return &game->state->claims[i];
    return NULL;
}

am_status am_add_claim(am_game *game, struct claim claim, am_error *error)
{
    AM_TRY(am_check_terrain(game, claim.area, error));
    if (claim.owner)
        AM_TRY(am_check_side(game, claim.owner, error));
    if (game->state->claim_count == AM_MAX_AREAS)
        return AM_FAIL(error, AM_LIMIT, "at most %d areas can be claimed", AM_MAX_AREAS);
    game->state->claims[game->state->claim_count++] = claim;
    return AM_OK;
}

static am_status check_campaign(const am_game *game, am_id side, const char *what, am_error *error)
{
    AM_TRY(am_check_setting_up(game, error));
    AM_TRY(am_check_side(game, side, error));
    if (!am_ruleset_of(game)->area_kind)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "a side has no %s in %s", what,
                       am_ruleset_of(game)->name);
    return AM_OK;
}

am_status am_game_set_home(am_game *game, am_id side, am_id area, am_error *error)
{
    AM_TRY(check_campaign(game, side, "home", error));
    AM_TRY(am_check_terrain(game, area, error));
    if (am_terrain_of(game->field, area)->kind != am_ruleset_of(game)->area_kind)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%s is not an area",
                       am_terrain_label(game, area).text);
    for (am_id other = 1; other <= game->state->side_count; other++)
        if (other != side && am_side_of(game, other)->home == area)
            return AM_FAIL(error, AM_BAD_ARGUMENT, "%s is already the home of %s",
                           am_terrain_label(game, area).text, am_side_name(game, other));
    am_side_of(game, side)->home = (uint16_t)area;
    return AM_OK;
}

am_status am_game_set_funds(am_game *game, am_id side, int32_t funds, am_error *error)
{
    AM_TRY(check_campaign(game, side, "funds", error));
    if (funds < 0 || funds > MOST_MONEY)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "funds must be from 0 to %d", MOST_MONEY);
    am_side_of(game, side)->money = funds;
    return AM_OK;
}
