/* RZ-4 to RZ-6: fire, casualty markers and the Rally Zone. */
#include "game/attack_odds.h"
#include "position/labels.h"
#include "rulesets/rally_zone/rally_zone.h"

am_status am_rz_check_squad(const am_game *game, am_id target, am_error *error)
{
    if (unit_of(game, target)->officer)
        return AM_REFUSE(error, "RZ-9", "only a sniper can pick out %s",
                         am_label(game, target).text);
    return AM_OK;
}

static void send_to_zone(am_game *game, am_id squad, am_id cause, const char *rule)
{
    struct roster *roster = roster_of(game, squad);
    if (men_on_field(game, squad))
        roster->in_zone++;
    am_tell(game, &(struct event){&am_rz_events[SENT_TO_ZONE], rule, cause, squad,
                                  .amount = men_on_field(game, squad)});
    if (!men_on_field(game, squad))
        am_sq_destroy(game, squad, cause, "RZ-5");
}

void am_rz_add_marker(am_game *game, am_id squad, am_id cause, const char *rule)
{
    struct roster *roster = roster_of(game, squad);
    roster->markers++;
    am_tell(game,
            &(struct event){&am_rz_events[MARKED], rule, cause, squad, .amount = roster->markers});
    if (roster->markers >= options_of(game->rules)->marker_limit) {
        roster->markers = 0;
        send_to_zone(game, squad, cause, "RZ-5");
    }
}

void am_rz_take_fire(am_game *game, am_id squad, am_id firer, const struct verdict *fire)
{
    if (fire->kind != AM_RALLY_ZONE_MISS)
        am_rz_add_marker(game, squad, firer, "RZ-4");
    if (fire->kind == AM_RALLY_ZONE_CASUALTY_AND_RALLY_ZONE &&
        am_piece_of(game, squad)->fate == IN_PLAY)
        send_to_zone(game, squad, firer, "RZ-4");
}

static am_status check_shoot(const am_game *game, struct order *shot, am_error *error)
{
    AM_TRY(am_rz_check_phase(game, FIRE_PHASE, error));
    if (unit_of(game, shot->actor)->officer)
        return AM_REFUSE(error, "RZ-1", "%s leads, and does not fire",
                         am_label(game, shot->actor).text);
    AM_TRY(am_rz_check_squad(game, shot->target, error));
    return am_sq_check_shot(game, shot, squad_options_of(game->rules)->range, error);
}

static am_status stake_shot(const am_game *game, const struct order *shot, am_dice *dice,
                            struct verdict *verdict, am_error *error)
{
    return am_rz_fire(game->rules, am_between(dice, shot->actor, shot->target),
                      men_on_field(game, shot->actor), roster_of(game, shot->actor)->machine_gun,
                      am_sq_has_cover(game, shot->actor, shot->target), verdict, error);
}

static am_status shoot(am_game *game, const struct order *shot, am_error *error)
{
    struct verdict fire;
    AM_TRY(stake_shot(game, shot, game->dice, &fire, error));
    squad_of(game, shot->actor)->fired = true;
    am_sq_tell_shot(game, shot, &fire);
    am_rz_take_fire(game, shot->target, shot->actor, &fire);
    return AM_OK;
}

const struct verb am_rz_shoot = {
    "shoot",           NEEDS_ACTOR | NEEDS_TARGET, check_shoot, shoot, stake_shot,
    .role = AN_ATTACK, .help = "fires at an enemy"};

/* RZ-6 */
am_status am_rz_rally_the_zone(am_game *game, am_error *error)
{
    for (am_id squad = 0; (squad = am_sq_next_of(game, game->state->side, squad));) {
        for (struct roster *roster = roster_of(game, squad); roster->in_zone; roster->in_zone--) {
            struct verdict rally;
            AM_TRY(am_rz_rally(game->rules, am_between(game->dice, squad, 0), &rally, error));
            bool dies = rally.kind == AM_SQUAD_FAILS;
            roster->dead = (int8_t)am_min(roster->dead + dies, MOST_MEN);
            am_tell(game, &(struct event){&am_rz_events[dies ? DIED_IN_ZONE : RALLIED], "RZ-6",
                                          squad, .verdict = &rally});
        }
    }
    return AM_OK;
}

/* RZ-5: in markers, so many of which send a man to the Zone. An officer is lost or is not. */
static int32_t harm_of(const am_game *game, am_id piece)
{
    const struct roster *roster = roster_of(game, piece);
    if (unit_of(game, piece)->officer)
        return am_is_lost(am_piece_of(game, piece));
    return roster->markers + roster->in_zone * options_of(game->rules)->marker_limit;
}

const struct attack_rules am_rz_attacks = {harm_of};
