/* RZ-3: reinforcements, and the ten sites at which they appear. */
#include "game/landing.h"
#include "position/pieces.h"
#include "position/room.h"
#include "rulesets/rally_zone/rally_zone.h"

uint32_t am_rz_most_arrivals(const am_game *game)
{
    return game->state->phase == EVENT_PHASE ? 2 * MOST_SQUADS_A_CARD : 0;
}

/* The scenario's sites in the order listed. Any that it lacks lie in two rows of five. */
static point place_of_site(const struct field *field, int32_t number)
{
    enum { ROW = SITES / 2 };
    int32_t passed = 0, column = (number - 1) % ROW, row = (number - 1) / ROW;
    for (am_id id = 0; (id = am_next_terrain(field, id));)
        if (am_terrain_of(field, id)->kind == SITE_KIND && ++passed == number)
            return am_box_center(am_shape_bounds(&am_terrain_of(field, id)->outline));
    return (point){field->size.x * (2 * column + 1) / (2 * ROW), field->size.y * (row + 1) / 3};
}

static bool arrive(am_game *game, uint8_t type, point site, const char *rule)
{
    struct piece piece = am_cast_piece(game, game->state->side, (struct model){{type}});
    piece.body.at = site;
    piece.body.facing = am_facing_the_middle(game, site);
    struct arrival who = {site, {piece.body.radius, squad_options_of(game->rules)->climb, STAIRS}};
    am_id id = am_find_room(game, who, &piece.body, NULL, NULL) ? am_insert_piece(game, &piece) : 0;
    if (id)
        am_tell(game, &(struct event){&am_core_events[ARRIVED], rule, id});
    return id != 0;
}

am_status am_rz_bring_on(am_game *game, int32_t squads, am_error *error)
{
    int8_t *unled = &battle_of(game)->unled[game->state->side - 1];
    struct verdict roll;
    AM_TRY(am_rz_site(game->rules, am_between(game->dice, 0, 0), &roll, error));
    point site = place_of_site(game->field, roll.amount);
    am_tell(game, &(struct event){&am_rz_events[SITE_ROLLED], "RZ-3", .amount = roll.amount,
                                  .verdict = &roll, .impact = &site});

    for (; squads > 0 && arrive(game, SQUAD_ROW, site, "RZ-3"); squads--) {
        if (++*unled >= options_of(game->rules)->squads_an_officer) {
            *unled = 0;
            arrive(game, OFFICER_ROW, site, "RZ-1");
        }
    }
    return AM_OK;
}
