/* Areas that sides claim, each side's home among them, and its money. */
#include "features/territory.h"

#include "game/setup.h"
#include "position/ids.h"
#include "position/labels.h"

const struct property am_holdings_properties[] = {
    {AM_MEMBER(struct holdings, home, AM_INTEGER), .most = AM_MAX_TERRAIN},
    {AM_MEMBER(struct holdings, money, AM_INTEGER), .most = MOST_MONEY, .fallback = UNFUNDED},
    {0},
};

const struct property am_claim_properties[] = {
    {AM_MEMBER(struct claim, area, AM_INTEGER), .least = 1, .most = AM_MAX_TERRAIN,
     .required = true},
    {AM_MEMBER(struct claim, owner, AM_INTEGER), .most = AM_MAX_SIDES},
    {AM_MEMBER(struct claim, past_holders, AM_INTEGER), .most = (1 << AM_MAX_SIDES) - 1},
    {0},
};

void am_clear_territory(void *territory)
{
    for (int i = 0; i < AM_MAX_SIDES; i++)
        ((struct territory *)territory)->sides[i].money = UNFUNDED;
}

static const struct territory_rules *rules_of(const am_game *game)
{
    const struct feature *const *each = am_features_of(game);
    while (*each && (*each)->clear_state != am_clear_territory)
        each++;
    return (const struct territory_rules *)*each;
}

struct territory *am_territory_of(const am_game *game)
{
    const struct territory_rules *rules = rules_of(game);
    return rules ? am_feature_state(game, &rules->feature) : NULL;
}

am_id am_area_kind(const am_game *game)
{
    return rules_of(game) ? rules_of(game)->area_kind : 0;
}

struct holdings am_read_holdings(const am_game *game, am_id side)
{
    return rules_of(game) ? *am_holdings_of(game, side) : (struct holdings){UNFUNDED};
}

struct claim *am_claim_on(const am_game *game, am_id area)
{
    struct territory *territory = am_territory_of(game);
    for (uint32_t i = 0; territory && i < territory->claim_count; i++)
        if (territory->claims[i].area == area)
            return &territory->claims[i];
    return NULL;
}

am_status am_add_claim(am_game *game, struct claim claim, am_error *error)
{
    struct territory *territory = am_territory_of(game);
    if (!territory)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "nobody claims areas in %s",
                       game->rules->book->name);
    AM_TRY(am_check_terrain(game, claim.area, error));
    if (claim.owner)
        AM_TRY(am_check_side(game, claim.owner, error));
    if (territory->claim_count == AM_MAX_AREAS)
        return AM_FAIL(error, AM_LIMIT, "at most %d areas can be claimed", AM_MAX_AREAS);
    territory->claims[territory->claim_count++] = claim;
    return AM_OK;
}

static am_status check_campaign(const am_game *game, am_id side, const char *what, am_error *error)
{
    AM_TRY(am_check_setting_up(game, error));
    AM_TRY(am_check_side(game, side, error));
    if (!am_area_kind(game))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "a side has no %s in %s", what,
                       game->rules->book->name);
    return AM_OK;
}

am_status am_game_set_home(am_game *game, am_id side, am_id area, am_error *error)
{
    AM_TRY(check_campaign(game, side, "home", error));
    AM_TRY(am_check_terrain(game, area, error));
    if (am_terrain_of(game->field, area)->kind != am_area_kind(game))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%s is not an area",
                       am_terrain_label(game, area).text);
    for (am_id other = 1; other <= game->state->side_count; other++)
        if (other != side && am_holdings_of(game, other)->home == area)
            return AM_FAIL(error, AM_BAD_ARGUMENT, "%s is already the home of %s",
                           am_terrain_label(game, area).text, am_side_name(game, other));
    am_holdings_of(game, side)->home = area;
    return AM_OK;
}

am_status am_game_set_funds(am_game *game, am_id side, int32_t funds, am_error *error)
{
    AM_TRY(check_campaign(game, side, "funds", error));
    if (funds < 0 || funds > MOST_MONEY)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "funds must be from 0 to %d", MOST_MONEY);
    am_holdings_of(game, side)->money = funds;
    return AM_OK;
}
