/* The aiming phase: each piece declares what it will fire at, and the enemy is not told. */
#include "position/labels.h"
#include "position/world.h"
#include "rulesets/sandtrap/sandtrap.h"

/* To fire, or to rally men instead. */
am_status am_st_check_ready(const am_game *game, am_id piece, am_error *error)
{
    const struct status *status = status_of(game, piece);
    if (am_piece_of(game, piece)->is_object ||
        !(weapon_of(game, piece) || status->grenades || is_officer(game, piece)))
        return AM_REFUSE(error, is_marker(game, piece) ? "ST-34" : "ST-44", "%s is not armed",
                         am_label(game, piece).text);
    if (status->plan)
        return AM_REFUSE(error, "ST-2", "%s has decided on its fire already",
                         am_label(game, piece).text);
    if (status->prisoners || status->escaping)
        return AM_REFUSE(error, "ST-22", "%s %s", am_label(game, piece).text,
                         status->escaping ? "must reach his own lines first"
                                          : "is guarding prisoners");
    if (force_of(game, piece)->routing)
        return AM_REFUSE(error, "ST-40", "%s is routing",
                         am_group_label(game, group_of(game, piece)).text);
    if (am_type_of(game, piece) == CREWMAN && !force_of(game, piece)->attacked)
        return AM_REFUSE(error, "ST-23", "%s fires only when his group is under attack",
                         am_label(game, piece).text);
    return AM_OK;
}

am_status am_st_check_gunner(const am_game *game, am_id piece, am_error *error)
{
    AM_TRY(am_st_check_phase(game, AIMING, error));
    AM_TRY(am_st_check_afield(game, piece, error));
    return am_st_check_ready(game, piece, error);
}

/* What holds for a shot and for a bomb. A grenade needs no crew and no mount. */
static am_status check_laying(const am_game *game, am_id piece, am_id weapon, point mark,
                              am_error *error)
{
    point at = am_place_of(game, piece);
    if (am_st_in_smoke(game, at, at))
        return AM_REFUSE(error, "ST-37", "%s is in smoke", am_label(game, piece).text);
    if (weapon == HAND_GRENADE && weapon != weapon_of(game, piece))
        return AM_OK;
    const char *rule = class_of(game, piece) == GUN ? "ST-23" : "ST-29";
    if (!am_st_quarters_of_rate(game, piece))
        return AM_REFUSE(error, rule, "%s has too few men to fire it", am_label(game, piece).text);
    if (status_of(game, piece)->wait)
        return AM_REFUSE(error, rule, "%s is short of hands, and not ready to fire again",
                         am_label(game, piece).text);
    return am_st_check_swing(game, piece, mark, error);
}

static am_status check_direct_fire(const am_game *game, struct order *order, point mark,
                                   am_error *error)
{
    am_id firer = order->actor;
    order->weapon = weapon_of(game, firer);
    if (!order->weapon || weapon_row(game->rules, order->weapon)->circle)
        return AM_REFUSE(error, "ST-8", "%s has no weapon for direct fire",
                         am_label(game, firer).text);

    const struct weapon *weapon = weapon_row(game->rules, order->weapon);
    AM_TRY(am_st_check_range(game->rules, weapon, range_of(game->rules, weapon),
                             am_distance(am_place_of(game, firer), mark), "ST-4", error));
    return check_laying(game, firer, order->weapon, mark, error);
}

static am_status check_shoot(const am_game *game, struct order *order, am_error *error)
{
    am_id firer = order->actor, target = order->target;
    AM_TRY(am_st_check_gunner(game, firer, error));
    AM_TRY(am_check_enemy(game, order, "ST-4", error));
    AM_TRY(am_st_check_afield(game, target, error));
    if (am_piece_of(game, target)->is_object)
        return AM_REFUSE(error, is_marker(game, target) ? "ST-34" : "ST-44",
                         "%s is no target for direct fire", am_label(game, target).text);
    AM_TRY(check_direct_fire(game, order, am_place_of(game, target), error));
    if (!am_st_in_sight(game, firer, am_body_of(game, target)))
        return AM_REFUSE(
            error,
            am_st_in_smoke(game, am_place_of(game, firer), am_place_of(game, target)) ? "ST-37"
                                                                                      : "ST-32",
            "%s cannot see %s", am_label(game, firer).text, am_label(game, target).text);
    return AM_OK;
}

/* ST-12: what its own weapon lobs, or zero. */
am_id am_st_bomb_of(const am_game *game, am_id piece)
{
    am_id weapon = weapon_of(game, piece),
          shell = weapon ? weapon_row(game->rules, weapon)->shell : 0;
    am_id bomb = !shell ? weapon : has_role(game, piece, ARTILLERY) ? shell : TANK_SHELL;
    if (shell && bomb == TANK_SHELL && !options_of(game->rules)->tank_shells)
        return 0;
    return bomb && weapon_row(game->rules, bomb)->circle ? bomb : 0;
}

length am_st_bomb_range(const am_game *game, am_id piece, am_id bomb)
{
    return range_of(game->rules,
                    weapon_row(game->rules, bomb == TANK_SHELL ? weapon_of(game, piece) : bomb));
}

static am_status choose_bomb(const am_game *game, struct order *order, am_error *error)
{
    am_id own = am_st_bomb_of(game, order->actor);
    am_id grenade =
        status_of(game, order->actor)->grenades && weapon_row(game->rules, HAND_GRENADE)->circle
            ? HAND_GRENADE
            : 0;
    am_id weapon = weapon_of(game, order->actor);
    if (!own && !options_of(game->rules)->tank_shells && weapon &&
        weapon_row(game->rules, weapon)->shell)
        return AM_REFUSE(error, "ST-12", "%s fires only at objects, as tank_shells is off",
                         am_label(game, order->actor).text);
    if (!order->weapon)
        order->weapon = own ? own : grenade;
    if (!order->weapon || (order->weapon != own && order->weapon != grenade))
        return AM_REFUSE(error, own == TANK_SHELL ? "ST-12" : "ST-8", "%s has no %s",
                         am_label(game, order->actor).text,
                         order->weapon ? weapon_row(game->rules, order->weapon)->name
                                       : "explosives");
    return AM_OK;
}

static am_status check_point(const am_game *game, const struct order *order, am_error *error)
{
    if (!am_on_field(game->field, order->at) ||
        am_figure_near_point(am_body_of(game, order->actor), order->at, 0))
        return AM_REFUSE(error, "ST-8", "%s is no place for %s to aim at",
                         am_point_label(game, order->at).text, am_label(game, order->actor).text);
    return AM_OK;
}

/* A point is in sight if a man who stood there would be. */
static struct figure man_at(const am_game *game, point at)
{
    struct figure man = {at, .radius = am_options(game->rules)->base_radius,
                         .height = am_options(game->rules)->standing_height};
    man.elevation = am_ground_at(game, at, man.radius);
    return man;
}

static am_status check_demolish(const am_game *game, struct order *order, am_error *error)
{
    am_id firer = order->actor;
    if (!AM_CORRECTED(game->rules, BUNKERS_ARE_TARGETS))
        return AM_REFUSE(error, "ST-46", "a bunker is no target in revision 1 of the rules");
    AM_TRY(am_st_check_gunner(game, firer, error));
    AM_TRY(check_point(game, order, error));
    am_id bunker = am_st_shelter(game, order->at).bunker;
    if (!bunker)
        return AM_REFUSE(error, "ST-46", "no bunker stands at %s",
                         am_point_label(game, order->at).text);
    if (bunker == am_st_shelter(game, am_place_of(game, firer)).bunker)
        return AM_REFUSE(error, "ST-46", "%s is inside %s", am_label(game, firer).text,
                         am_terrain_label(game, bunker).text);
    AM_TRY(check_direct_fire(game, order, order->at, error));
    struct figure mark = man_at(game, order->at);
    if (!am_st_in_sight(game, firer, &mark))
        return AM_REFUSE(error, "ST-32", "%s cannot see %s", am_label(game, firer).text,
                         am_point_label(game, order->at).text);
    return AM_OK;
}

static am_status check_shell(const am_game *game, struct order *order, am_error *error)
{
    am_id firer = order->actor;
    AM_TRY(am_st_check_gunner(game, firer, error));
    AM_TRY(choose_bomb(game, order, error));
    AM_TRY(check_point(game, order, error));
    AM_TRY(am_st_check_range(game->rules, weapon_row(game->rules, order->weapon),
                             am_st_bomb_range(game, firer, order->weapon),
                             am_distance(am_place_of(game, firer), order->at),
                             order->weapon == TANK_SHELL ? "ST-12" : "ST-8", error));
    AM_TRY(check_laying(game, firer, order->weapon, order->at, error));

    if (order->weapon == HAND_GRENADE &&
        am_st_is_too_high_to_throw(game, firer, order->at,
                                   am_st_bomb_range(game, firer, HAND_GRENADE)))
        return AM_REFUSE(error, "ST-8", "%s cannot throw high enough to reach %s",
                         am_label(game, firer).text, am_point_label(game, order->at).text);

    struct figure mark = man_at(game, order->at);
    if (order->weapon == TANK_SHELL && !am_st_in_sight(game, firer, &mark))
        return AM_REFUSE(error, "ST-12", "%s cannot see %s, and its gun does not lob",
                         am_label(game, firer).text, am_point_label(game, order->at).text);
    return order->weapon > TANK_SHELL ? am_st_check_call(game, firer, &mark, error) : AM_OK;
}

static am_status check_smoke(const am_game *game, struct order *order, am_error *error)
{
    if (!options_of(game->rules)->smoke)
        return AM_REFUSE(error, "ST-37", "nobody lays smoke unless the option smoke is on");
    AM_TRY(am_st_check_gunner(game, order->actor, error));
    if (am_st_bomb_of(game, order->actor) <= TANK_SHELL)
        return AM_REFUSE(error, "ST-37", "%s is neither artillery nor a mortar",
                         am_label(game, order->actor).text);
    return check_shell(game, order, error);
}

static am_status check_traverse(const am_game *game, struct order *order, am_error *error)
{
    AM_TRY(am_st_check_gunner(game, order->actor, error));
    if (am_st_fires_all_round(game, order->actor))
        return AM_REFUSE(error, "ST-13", "%s can fire all round as it is",
                         am_label(game, order->actor).text);
    if (!am_st_quarters_of_rate(game, order->actor))
        return AM_REFUSE(error, "ST-23", "%s has too few men to swing it",
                         am_label(game, order->actor).text);
    return check_point(game, order, error);
}

static am_status declare(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    const struct verb *verb = order->verb;
    struct status *status = status_of(game, order->actor);
    status->plan = verb == &am_st_shoot      ? SHOOTS
                   : verb == &am_st_shell    ? SHELLS
                   : verb == &am_st_smoke    ? LAYS_SMOKE
                   : verb == &am_st_demolish ? DEMOLISHES
                                             : TRAVERSES;
    status->using = (uint8_t)order->weapon;
    status->target = (uint16_t)order->target;
    status->aim = order->target ? am_place_of(game, order->target) : order->at;
    if (am_piece_of(game, order->actor)->hidden && verb->role == AN_ATTACK)
        force_of(game, order->actor)->ambushing = true; /* ST-38 */
    am_tell(game, &(struct event){&am_st_events[AIMED], "ST-2", order->actor, order->target,
                                  .impact = &status->aim, .secret = true,
                                  .says = order->target ? "{actor} aims at {target}" : NULL});
    return AM_OK;
}

enum { GUNNER = NEEDS_ACTOR | ANY_ACTOR };

const struct verb am_st_shoot = {"shoot",
                                 GUNNER | NEEDS_TARGET | ANY_TARGET,
                                 check_shoot,
                                 declare,
                                 am_st_stake_fire,
                                 .role = AN_ATTACK,
                                 .help = "declares direct fire at an enemy"};
const struct verb am_st_demolish = {
    "demolish",
    GUNNER | NEEDS_POINT,
    check_demolish,
    declare,
    am_st_stake_fire,
    .role = AN_ATTACK,
    .help = "declares direct fire at the bunker that stands at a point"};
const struct verb am_st_shell = {"shell",
                                 GUNNER | NEEDS_POINT | TAKES_WEAPON,
                                 check_shell,
                                 declare,
                                 am_st_stake_fire,
                                 .role = AN_ATTACK,
                                 .help = "declares a shell or a grenade at a point"};
const struct verb am_st_smoke = {"smoke",          GUNNER | NEEDS_POINT,
                                 check_smoke,      declare,
                                 am_st_stake_fire, .help = "declares a smoke shell at a point"};
const struct verb am_st_traverse = {"traverse", GUNNER | NEEDS_POINT, check_traverse, declare,
                                    .help = "swings a gun toward a point, instead of firing"};
