/* The rush bot's army: what it buys, and where it puts it. */
#include "bots/tactics.h"
#include "features/territory.h"
#include "position/areas.h"
#include "position/marks.h"
#include "rulesets/dirt_bombs/tactics.h"

/* It buys down this list, replacing what it has lost before it goes further, and then starts over
 * at the fighters. A helper comes just before his kit. */
static const char *const shopping_list[] = {
    "lmg",
    "smg",
    "rifle",
    "officer",
    "lmg",
    "bazooka",
    "medic+pistol",
    "medic-kit",
    "medic-kit",
    "apc",
    "smg",
    "rifle",
    "grenadier+rifle",
    "engineer+pistol",
    "tool-box",
    "lmg",
    "binoculars+rifle",
    "sniper",
    "radio-operator",
    "mortar",
    "jeep",
    "bazooka",
    "paratrooper-smg",
    "tank",
    "smg",
};
static const char *const fighters[] = {"lmg", "smg", "lmg", "bazooka", "rifle"};

enum { MOST_WISHES = 120 };

/* How many of each type the side has. A figure of several types counts as its first. A lost
 * paratrooper counts too: one surprise is all that it pays for. */
static void take_roll(const am_game *game, int32_t owned[AM_MAX_ROWS + 1])
{
    for (am_id id = 1; id <= game->state->piece_count; id++)
        if (am_piece_of(game, id)->side == game->state->side &&
            (!am_is_lost(am_piece_of(game, id)) || am_db_is(game, id, PARATROOPER)))
            owned[am_type_of(game, id)]++;
}

/* The dearest fighter that the box still has, when it has nothing from the list. */
static bool buy_what_is_left(const am_game *game, struct order *order)
{
    int32_t dearest = 0;
    for (am_id type = 1; type <= game->rules->tables[UNITS].count; type++) {
        const struct unit *unit = unit_row(game->rules, type);
        struct order trial = {&am_db_buy, .model.types = {(uint8_t)type}};
        if (unit->stock && (unit->weapon || unit->turret) && unit->cost > dearest &&
            am_is_legal(game, &trial)) {
            dearest = unit->cost;
            *order = trial;
        }
    }
    return dearest > 0;
}

bool am_db_plan_purchase(const am_game *game, struct order *order)
{
    int32_t owned[AM_MAX_ROWS + 1] = {0};
    if (game->state->phase != BUYING && game->state->phase != REINFORCEMENT)
        return false;
    take_roll(game, owned);
    struct model wishes[MOST_WISHES] = {0};
    for (size_t i = 0, listed = AM_COUNT(shopping_list); i < MOST_WISHES; i++) {
        const char *wish = i < listed ? shopping_list[i] : fighters[i % AM_COUNT(fighters)];
        if (i >= listed + AM_COUNT(fighters))
            wishes[i] = wishes[i - AM_COUNT(fighters)];
        else if (am_read_model(game->rules, wish, "", &wishes[i], NULL))
            wishes[i] = (struct model){0};
        if (!wishes[i].types[0] || --owned[wishes[i].types[0]] >= 0)
            continue;
        *order = (struct order){&am_db_buy, .model = wishes[i]};
        if (am_is_legal(game, order))
            return true;
        wishes[i] = (struct model){0}; /* so that it is not asked for again */
    }
    return buy_what_is_left(game, order);
}

/* The nearest enemy, or before there is any, the middle of the field. */
static point front_from(const am_game *game, point from)
{
    am_id enemy = am_index_nearest(&game->index, from, FARTHEST,
                                   UNIT_MARKS & ~am_side_mark(game->state->side), NULL, NULL);
    return enemy ? am_place_of(game, enemy) : am_scale(game->field->size, 1, 2);
}

/* The back of an area: toward the corner that is farthest from the middle of the field. */
point am_db_refuge(const am_game *game, am_id area)
{
    box room = am_shape_bounds(&am_terrain_of(game->field, area)->outline);
    point center = am_box_center(room), middle = am_scale(game->field->size, 1, 2);
    point corner = {center.x < middle.x ? room.low.x : room.high.x,
                    center.y < middle.y ? room.low.y : room.high.y};
    point refuge = am_plus(center, am_scale(am_minus(corner, center), 1, 2));
    return am_in_area(game, area, refuge) ? refuge : am_db_flag_stand(game, area);
}

/* A kit goes by its man, and a reinforcement toward the enemy. The army forms up at the back, since
 * the enemy must place its leader near it. */
point am_db_wanted_spot(const am_game *game, am_id piece, am_id area)
{
    point stand = am_db_flag_stand(game, area);
    enum role bearer = am_db_is(game, piece, KIT)        ? MEDIC
                       : am_db_is(game, piece, TOOL_BOX) ? ENGINEER
                                                         : NO_ROLE;
    am_id man = bearer ? am_db_friend_near(game, game->state->side, stand, FARTHEST, bearer) : 0;
    if (man)
        return am_place_of(game, man);
    return game->state->phase == PLACING ? am_db_refuge(game, area) : front_from(game, stand);
}

bool am_db_on_the_floor(const am_game *game, const struct order *placing)
{
    return !am_footing(game->field, placing->at, am_body_of(game, placing->actor)->radius);
}

bool am_db_place_near(const am_game *game, am_id piece, struct order *order,
                      am_db_wish *wanted_spot, am_worth_it *suits)
{
    int64_t nearest = INT64_MAX;
    for (uint32_t i = 0; i < am_territory_of(game)->claim_count; i++) {
        const struct claim *claim = &am_territory_of(game)->claims[i];
        if (claim->owner != game->state->side)
            continue;
        point wanted = wanted_spot(game, piece, claim->area),
              stand = am_db_flag_stand(game, claim->area);
        struct order trial = {&am_db_place, piece, .has_facing = true,
                              .facing = am_bearing(stand, front_from(game, stand))};
        if (am_find_spot(game, &trial, claim->area, wanted, suits) &&
            am_distance_squared(trial.at, wanted) < nearest) {
            nearest = am_distance_squared(trial.at, wanted);
            *order = trial;
        }
    }
    return nearest != INT64_MAX;
}

bool am_db_plan_placing(const am_game *game, am_id piece, struct order *order)
{
    return am_db_place_near(game, piece, order, am_db_wanted_spot, am_db_on_the_floor);
}

/* Near an enemy leader, though not so near that he strikes first. */
bool am_db_plan_drop(const am_game *game, am_id piece, struct order *order)
{
    for (am_id side = 1; am_db_drops_now(game, piece) && side <= game->state->side_count; side++) {
        am_id leader = side == game->state->side ? 0 : am_db_leader_of(game, side);
        if (!leader || am_piece_of(game, leader)->fate != IN_PLAY)
            continue;
        point prey = am_place_of(game, leader);
        point behind =
            am_plus(prey, am_rotate((point){-8 * INCH, 0}, am_body_of(game, leader)->facing));
        *order = (struct order){&am_db_drop, piece};
        return am_find_spot(game, order, 0, behind, am_db_on_the_floor);
    }
    *order = (struct order){&am_db_drop, piece};
    return am_db_drops_now(game, piece) &&
           am_find_spot(game, order, 0, front_from(game, (point){0, 0}), am_db_on_the_floor);
}

/* As near the choosing side's own ground as the rule allows. */
bool am_db_plan_leader(const am_game *game, struct order *order)
{
    am_id home = am_holdings_of(game, game->state->side)->home;
    return am_db_find_leader_spot(
        game, order, home ? am_db_flag_stand(game, home) : am_scale(game->field->size, 1, 2));
}
