/* EL-1 to EL-3: fire points, the loss chart and the data sheet. */
#include "rulesets/efficiency_levels/efficiency_levels.h"

enum { POINTS };
static const struct property fire_extras[] = {{.name = "points"}, {0}};

AM_RESOLVER(am_el_fire, am_efficiency_levels_fire, SQUAD_FIRE_INPUTS, .name = "fire",
            .rule = "EL-3", .help = "a squad fires at another", .outcomes = AM_WORDS("losses"),
            .counts = true, .says = SQUAD_FIRE_SAYS, .extras = fire_extras,
            .dice = "a d10 times the fire points, which are {rifle_points} a man plus "
                    "{machine_gun_points} for a machine gun, and {cover_percent} percent of that "
                    "against cover; it takes the levels of the best chart row whose score "
                    "({chart.score}) it reaches, or whose or_face it shows")
{
    int32_t points = fire_points(rules, men, machine_gun);
    if (cover)
        points = points * options_of(rules)->cover_percent / 100; /* EL-2 */
    int32_t face = am_throw(dice, &(struct roll){1, 10, .purpose = "fire", .rule = "EL-3"});
    for (am_id row = 1; row <= rules->tables[CHART].count; row++) {
        const struct loss *loss = am_row(rules, CHART, row);
        if (points * face >= loss->score || face == loss->or_face)
            verdict->amount = am_max(verdict->amount, loss->levels);
    }
    verdict->extras[POINTS] = points;
    return AM_OK;
}

static am_status stake_shot(const am_game *game, const struct order *shot, am_dice *dice,
                            struct verdict *verdict, am_error *error)
{
    return am_el_fire(game->rules, am_between(dice, shot->actor, shot->target),
                      men_left(game, shot->actor), sheet_of(game, shot->actor)->machine_gun,
                      am_sq_has_cover(game, shot->actor, shot->target), verdict, error);
}

am_status am_el_open_fire(am_game *game, const struct order *shot, am_error *error)
{
    struct data_sheet *sheet = sheet_of(game, shot->target);
    struct verdict fire;
    AM_TRY(stake_shot(game, shot, game->dice, &fire, error));
    am_sq_tell_shot(game, shot, &fire);
    if (!fire.amount)
        return AM_OK;
    sheet->levels_lost =
        (uint16_t)(sheet->levels_lost + am_min(fire.amount, levels_left(game, shot->target)));
    am_tell(game, &(struct event){&am_el_events[WORN_DOWN], "EL-1", shot->actor, shot->target,
                                  .amount = levels_left(game, shot->target)});
    if (!levels_left(game, shot->target))
        am_sq_destroy(game, shot->target, shot->actor, "EL-1");
    return AM_OK;
}

static am_status check_shoot(const am_game *game, struct order *shot, am_error *error)
{
    return am_sq_check_shot(game, shot, squad_options_of(game->rules)->range, error);
}

static am_status shoot(am_game *game, const struct order *shot, am_error *error)
{
    squad_of(game, shot->actor)->fired = true;
    am_sq_reveal(game, shot->actor, "EL-4", "{target} opens fire from ambush at {to}");
    return am_el_open_fire(game, shot, error);
}

const struct verb am_el_shoot = {
    "shoot",           NEEDS_ACTOR | NEEDS_TARGET, check_shoot, shoot, stake_shot,
    .role = AN_ATTACK, .help = "fires at an enemy"};
