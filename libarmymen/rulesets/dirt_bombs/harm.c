/* What harms what, what a hit or a blast does, and what follows from it. */
#include "features/territory.h"
#include "features/transport.h"
#include "position/labels.h"
#include "position/pieces.h"
#include "position/world.h"
#include "rulesets/dirt_bombs/dirt_bombs.h"

/* DB-29. A mine has no weapon, and is a plain explosion. */
bool am_db_harms_class(const struct weapon *weapon, int32_t class)
{
    return class == AIRCRAFT ? weapon && weapon->anti_aircraft
                             : class == MAN || !weapon || weapon->explosive;
}

am_status am_db_check_harms(const am_game *game, const struct weapon *weapon, am_id target,
                            am_error *error)
{
    int32_t class = unit_of(game, target)->class;
    if (class == OBJECT)
        return AM_REFUSE(error, am_db_is(game, target, MINE) ? "DB-38" : "DB-45",
                         "no weapon harms %s", am_label(game, target).text);
    if (class == AIRCRAFT && !am_db_harms_class(weapon, class))
        return AM_REFUSE(error, "DB-29", "only an anti-aircraft weapon harms %s",
                         am_label(game, target).text);
    if (!am_db_harms_class(weapon, class))
        return AM_REFUSE(error, class == TURRET ? "DB-21" : "DB-29", "only an explosion harms %s",
                         am_label(game, target).text);
    if (weapon && status_of(game, target)->spared)
        return AM_REFUSE(error, "DB-8", "%s was placed in range, and is safe until turn 2",
                         am_label(game, target).text);
    if (weapon && weapon->delivery == BY_RADIO &&
        am_is_roofed(game, am_body_of(game, target), options_of(game->rules)->roof_reach))
        return AM_REFUSE(error, "DB-27", "%s is under a roof", am_label(game, target).text);
    return AM_OK;
}

/* Stands a man as near the vehicle as there is room, or says that there is none. */
static bool find_ground(const am_game *game, am_id vehicle, struct figure *man)
{
    length reach = options_of(game->rules)->reach;
    man->facing = am_body_of(game, vehicle)->facing;
    return am_find_way_out(game, vehicle, man, reach, am_db_clear_of_mines) ||
           am_find_way_out(game, vehicle, man, reach + 6 * INCH, am_db_clear_of_mines);
}

/* DB-40 */
static void bail_out(am_game *game, am_id vehicle)
{
    struct piece man =
        am_cast_piece(game, am_piece_of(game, vehicle)->side, (struct model){{OPERATOR_ROW}});
    am_id id = find_ground(game, vehicle, &man.body) ? am_insert_piece(game, &man) : 0;
    if (id)
        am_tell(game, &(struct event){&am_db_events[GOT_OUT], "DB-40", id});
}

void am_db_harm(am_game *game, am_id victim, am_id attacker, int32_t harm, const char *rule)
{
    int32_t class = unit_of(game, victim)->class;
    if (harm == AM_DIRT_BOMBS_KILLED) {
        am_set_fate(game, victim, DEAD);
        am_tell(game, &(struct event){&am_core_events[KILLED], rule, attacker, victim,
                                      .says = class == MAN ? NULL : "{target} is destroyed"});
        am_db_return_to_box(game, victim);
    } else if (harm == AM_DIRT_BOMBS_WOUNDED && !status_of(game, victim)->wounded) { /* DB-39 */
        am_db_set_wounded(game->rules, am_piece_of(game, victim), true);
        am_tell(game, &(struct event){&am_db_events[class == MAN ? WOUNDED : MAIMED], rule,
                                      attacker, victim});
        if (class == VEHICLE || class == AIRCRAFT)
            bail_out(game, victim);
    }
}

/* DB-23: friends too. Men who get out of a vehicle that it hits are not caught by it.
 * Whoever set a mine off is at its center, even if he had to stop short of others. */
am_status am_db_explode(am_game *game, am_id attacker, const struct weapon *weapon,
                        struct burst burst, am_id trigger, am_error *error)
{
    const struct options *options = options_of(game->rules);
    length radius = am_max(options->kill_radius, options->wound_radius);
    am_tell(game, &(struct event){&am_db_events[BLASTED], weapon ? "DB-23" : "DB-37", attacker,
                                  .radius = radius, .impact = &burst.at,
                                  .says = weapon ? NULL : "{actor} explodes"});
    for (am_id id = 1, last = game->state->piece_count; id <= last; id++) {
        struct verdict harm;
        if ((id != trigger && !am_db_is_caught(game, id, burst, radius)) ||
            am_db_check_harms(game, weapon, id, NULL))
            continue;
        length gap = id == trigger ? 0 : am_db_gap_to_burst(game, id, burst);
        AM_TRY(am_db_blast(game->rules, am_between(game->dice, attacker, id), gap, &harm, error));
        am_db_harm(game, id, attacker, harm.kind, "DB-23");
    }
    return AM_OK;
}

/* DB-30. What it has laid on the field stays there. */
void am_db_withdraw(am_game *game, am_id side, const char *rule)
{
    campaign_of(game)->gone |= side_bit(side);
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        const struct piece *piece = am_piece_of(game, id);
        if (piece->side == side && !am_is_lost(piece) &&
            !(piece->is_object && piece->fate == IN_PLAY))
            am_set_fate(game, id, LEFT);
    }
    for (uint32_t i = 0; i < am_territory_of(game)->claim_count; i++)
        if (am_territory_of(game)->claims[i].owner == side)
            am_territory_of(game)->claims[i].owner = 0;
    am_tell(game, &(struct event){&am_db_events[SIDE_OUT], rule, .side = side});
}

/* DB-35 */
static void set_down(am_game *game, am_id passenger)
{
    struct figure seat = *am_body_of(game, passenger), man = seat;
    if (!find_ground(game, am_piece_of(game, passenger)->carrier, &man)) {
        am_db_harm(game, passenger, 0, AM_DIRT_BOMBS_KILLED, "DB-35");
        return;
    }
    am_put_piece(game, passenger, man.at, man.facing);
    am_tell(game, &(struct event){&am_db_events[GOT_OUT], "DB-35", passenger});
    am_db_ferry_kits(game, passenger, &seat);
}

void am_db_set_down_riders(am_game *game)
{
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        am_id carrier = am_piece_of(game, id)->carrier;
        if (carrier &&
            (am_is_lost(am_piece_of(game, carrier)) || status_of(game, carrier)->wounded))
            set_down(game, id);
    }
}

void am_db_aftermath(am_game *game)
{
    const struct options *options = options_of(game->rules);
    am_db_set_down_riders(game);
    for (am_id side = 1; side <= game->state->side_count; side++) {
        am_id leader = am_db_leader_of(game, side);
        bool beheaded = leader && am_is_lost(am_piece_of(game, leader)) &&
                        (options->goal == KILL_THE_LEADER || options->leaderless_sides_leave);
        if (!is_gone(game, side) && (beheaded || !am_side_of(game, side)->in_play))
            am_db_withdraw(game, side, beheaded ? "DB-30" : "DB-1");
    }
}
