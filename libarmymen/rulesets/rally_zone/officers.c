/* RZ-7 to RZ-9: officers who remove markers, and snipers who remove officers. */
#include "position/labels.h"
#include "position/pieces.h"
#include "rulesets/rally_zone/rally_zone.h"

static am_status check_tend(const am_game *game, struct order *order, am_error *error)
{
    am_id officer = order->actor, squad = order->target;
    length reach = options_of(game->rules)->officer_reach;
    AM_TRY(am_rz_check_phase(game, OFFICER_PHASE, error));
    if (!unit_of(game, officer)->officer)
        return AM_REFUSE(error, "RZ-7", "%s is not an officer", am_label(game, officer).text);
    AM_TRY(am_sq_check_not_done(game, officer, error));
    if (am_piece_of(game, squad)->side != game->state->side)
        return AM_REFUSE(error, "RZ-7", "%s is an enemy", am_label(game, squad).text);
    if (!roster_of(game, squad)->markers)
        return AM_REFUSE(error, "RZ-7", "%s has no casualty markers", am_label(game, squad).text);
    if (am_range_between(game, officer, squad) > am_limit(game->rules, reach))
        return AM_REFUSE(error, "RZ-7", "%s is %s away, and an officer must be within %s",
                         am_label(game, squad).text,
                         am_length_text(game->rules, am_range_between(game, officer, squad)).text,
                         am_bare_length(game->rules, reach).text);
    return AM_OK;
}

bool am_rz_can_tend(const am_game *game)
{
    am_id side = game->state->side;
    for (am_id squad = 0; (squad = am_sq_next_of(game, side, squad));)
        for (am_id id = 0; roster_of(game, squad)->markers && (id = am_sq_next_of(game, side, id));)
            if (check_tend(game, &(struct order){.actor = id, .target = squad}, NULL) == AM_OK)
                return true;
    return false;
}

static am_status stake_attempt(const am_game *game, const struct order *order, am_dice *dice,
                               struct verdict *verdict, am_error *error)
{
    const struct roster *officer = roster_of(game, order->actor);
    return am_rz_officer(game->rules, am_between(dice, order->actor, order->target),
                         officer->attempts + 1, officer->bonus_die, verdict, error);
}

static am_status tend(am_game *game, const struct order *order, am_error *error)
{
    struct roster *officer = roster_of(game, order->actor);
    struct verdict attempt;
    AM_TRY(stake_attempt(game, order, game->dice, &attempt, error));
    officer->bonus_die = (int8_t)attempt.extras[BONUS_DIE];
    officer->attempts = (int8_t)am_min(officer->attempts + 1, MOST_ATTEMPTS - 1);
    am_tell(game, &(struct event){&am_rz_events[TENDED], "RZ-7", order->actor, order->target,
                                  .verdict = &attempt});
    if (attempt.kind == AM_SQUAD_PASSES)
        roster_of(game, order->target)->markers--;
    else
        am_rz_add_marker(game, order->target, order->actor, "RZ-7");
    return AM_OK;
}

const struct verb am_rz_tend = {
    "tend",        NEEDS_ACTOR | NEEDS_TARGET,
    check_tend,    tend,
    stake_attempt, .help = "has an officer try to take a casualty marker off a squad"};

static am_status check_snipe(const am_game *game, struct order *order, am_error *error)
{
    AM_TRY(am_rz_check_phase(game, SNIPING_PHASE, error));
    if (am_piece_of(game, order->target)->side == game->state->side ||
        !unit_of(game, order->target)->officer)
        return AM_REFUSE(error, "RZ-9", "%s is not an enemy officer",
                         am_label(game, order->target).text);
    return AM_OK;
}

static am_status stake_points(const am_game *game, const struct order *order, am_dice *dice,
                              struct verdict *verdict, am_error *error)
{
    return am_rz_snipe(game->rules, am_between(dice, 0, order->target), *sniping_points(game),
                       verdict, error);
}

static am_status snipe(am_game *game, const struct order *order, am_error *error)
{
    struct verdict shot;
    AM_TRY(stake_points(game, order, game->dice, &shot, error));
    am_tell(game, &(struct event){&am_rz_events[SNIPED], "RZ-9", .target = order->target,
                                  .amount = *sniping_points(game), .verdict = &shot});
    *sniping_points(game) = 0;
    if (shot.kind == AM_RALLY_ZONE_KILLED)
        am_kill(game, order->target, 0, "RZ-9");
    return am_rz_next_phase(game, error);
}

const struct verb am_rz_take_shot = {"snipe",
                                     NEEDS_TARGET,
                                     check_snipe,
                                     snipe,
                                     stake_points,
                                     .role = AN_ATTACK,
                                     .help =
                                         "spends the side's sniping points on an enemy officer"};
