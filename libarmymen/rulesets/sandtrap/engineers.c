/* ST-31: an engineer clears an obstacle, and a breach token records it. */
#include "position/labels.h"
#include "position/pieces.h"
#include "rulesets/sandtrap/ground.h"

static am_id obstacle_at(const am_game *game, am_id man)
{
    for (am_id id = 0; (id = am_next_terrain(game->field, id));)
        if (kind_of(game, id)->hinders &&
            am_figure_near_shape(am_body_of(game, bearer_of(game, man)),
                                 &am_terrain_of(game->field, id)->outline,
                                 am_options(game->rules)->contact_gap) &&
            !am_st_is_cleared(game, id))
            return id;
    return 0;
}

static am_status check_clear(const am_game *game, struct order *order, am_error *error)
{
    am_id man = order->actor;
    AM_TRY(am_st_check_on_duty(game, man, error));
    AM_TRY(am_st_check_free(game, man, error));
    if (!options_of(game->rules)->obstacles)
        return AM_REFUSE(error, "ST-31", "nothing hinders unless the option obstacles is on");
    if (!has_role(game, man, ENGINEER) || status_of(game, man)->escaping)
        return AM_REFUSE(error, "ST-31", "%s is no engineer", am_label(game, man).text);
    if (!obstacle_at(game, man))
        return AM_REFUSE(error, "ST-31", "%s touches no obstacle", am_label(game, man).text);
    return am_check_piece_limit(game, error);
}

static am_status clear(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    am_id man = order->actor, obstacle = obstacle_at(game, man);
    struct piece breach = am_st_token(game, BREACH, side_of(game, man), am_place_of(game, man));
    ((struct status *)breach.own)->obstacle = (uint16_t)obstacle;
    status_of(game, man)->step = WENT;
    am_st_expose(game, bearer_of(game, man));
    am_insert_piece(game, &breach);
    am_tell(game, &(struct event){&am_st_events[CLEARED], "ST-31", man, .area = obstacle});
    return AM_OK;
}

const struct verb am_st_clear = {"clear", NEEDS_ACTOR | ANY_ACTOR, check_clear, clear,
                                 .help = "has an engineer work at clearing an obstacle"};
