/* ST-38 to ST-42: why a group checks its morale, and what it does on failing. */
#include "position/groups.h"
#include "position/labels.h"
#include "position/secrets.h"
#include "rulesets/sandtrap/ground.h"

struct cause {
    const char *says, *rule;
};

static const struct cause overwhelmed = {"{group} faces overwhelming force", "ST-38"};
static const struct cause ambushed = {"{group} is ambushed", "ST-38"};
static const struct cause outflanked = {"{group} is hit from behind", "ST-38"};
static const struct cause surrounded = {"{group} is cut off with no radio", "ST-38"};
static const struct cause bloodied = {"{group} has taken losses", "ST-39"};
static const struct cause swept_up = {"{group} sees friends rout through it", "ST-41"};

void am_st_note_attack(am_game *game, am_id attacker, am_id target)
{
    struct force *force = force_of(game, target);
    if (side_of(game, attacker) == side_of(game, target))
        return;
    force->attacked = 2;
    if (!options_of(game->rules)->morale)
        return;
    int32_t bit = am_group_bit(game, group_of(game, attacker));
    force->ambushed_by |= force_of(game, attacker)->ambushing ? bit : 0;
    force->outflanked_by |=
        am_st_aspect(game, target, am_place_of(game, attacker)) == REAR ? bit : 0;
}

static int32_t best_power(const am_game *game, am_id group)
{
    int32_t best = 0;
    for (am_id id = 0; (id = am_next_member(game, group, id));) {
        const struct weapon *weapon =
            weapon_of(game, id) ? weapon_row(game->rules, weapon_of(game, id)) : NULL;
        best = weapon ? am_max(best, weapon->circle ? weapon->blast : weapon->power[CLOSE_RANGE])
                      : best;
    }
    return best;
}

static bool is_armed_vehicle(const am_game *game, am_id piece)
{
    return class_of(game, piece) == VEHICLE && weapon_of(game, piece);
}

/* An enemy's counts only what is seen of it. */
static int32_t strength_of(const am_game *game, am_id group, bool as_seen)
{
    int32_t vehicle =
        AM_CORRECTED(game->rules, TANKS_OVERWHELM) ? options_of(game->rules)->vehicle_strength : 1;
    int32_t strength = 0;
    for (am_id id = 0; (id = am_next_member(game, group, id));)
        if (!as_seen || !am_piece_of(game, id)->hidden)
            strength += is_armed_vehicle(game, id) ? vehicle : 1;
    return strength;
}

/* In sight, and within R1, or as far as R2 if its weapon carries there. */
static bool confronts(const am_game *game, am_id foe, am_id own)
{
    const struct options *options = options_of(game->rules);
    length distance = am_range_between(game, own, foe);
    bool close = distance <= strings(game->rules, options->firefight_range);
    if (!AM_CORRECTED(game->rules, TANKS_OVERWHELM))
        return close;
    am_id weapon = weapon_of(game, foe);
    bool under_fire = weapon && distance <= strings(game->rules, options->contact_range) &&
                      distance <= range_of(game->rules, weapon_row(game->rules, weapon));
    return (close || under_fire) &&
           am_st_in_sight(game, foe, am_body_of(game, bearer_of(game, own)));
}

struct menace {
    bool can_harm, is_proof; /* against all the group's weapons */
};

static struct menace menace_of(const am_game *game, am_id enemy, am_id group)
{
    struct menace menace = {0};
    int32_t power = best_power(game, group);
    for (am_id foe = 0; (foe = am_next_member(game, enemy, foe));) {
        if (!am_is_on_field(am_piece_of(game, foe)) || am_piece_of(game, foe)->hidden)
            continue;
        for (am_id own = 0; (own = am_next_member(game, group, own));) {
            bool harms = !menace.can_harm && am_st_can_pierce(game, foe, own, REAR);
            bool proof = !menace.is_proof && is_armed_vehicle(game, foe) &&
                         am_st_armor_facing(game, foe, am_place_of(game, own)) > power;
            if ((harms || proof) && confronts(game, foe, own))
                menace = (struct menace){menace.can_harm || harms, menace.is_proof || proof};
        }
    }
    return menace;
}

static int32_t bit_of_enemy(const am_game *game, am_id other, am_id group)
{
    return am_group_of(game, other)->side == am_group_of(game, group)->side
               ? 0
               : am_group_bit(game, other);
}

/* The set of enemy groups that overwhelm it, alone or together. */
static int32_t overwhelmers_of(const am_game *game, am_id group, int32_t strength)
{
    const struct force *force = force_in(game, group);
    bool together = AM_CORRECTED(game->rules, TANKS_OVERWHELM);
    int32_t near = force->engaged | (together ? force->met : 0);
    int32_t enough = options_of(game->rules)->overwhelm_ratio * strength;
    int32_t alone = 0, all = 0, total = 0;
    for (am_id enemy = 1; enemy <= game->state->group_count && near & ~force->faced; enemy++) {
        int32_t bit = bit_of_enemy(game, enemy, group) & near;
        struct menace menace = bit ? menace_of(game, enemy, group) : (struct menace){0};
        int32_t its = menace.can_harm ? strength_of(game, enemy, true) : 0;
        alone |= menace.is_proof || its >= enough ? bit : 0;
        all |= menace.can_harm ? bit : 0;
        total += its;
    }
    return alone | (together && total >= enough ? all : 0);
}

static const struct cause *threat_to(am_game *game, am_id group)
{
    const struct options *options = options_of(game->rules);
    struct force *force = force_in(game, group);
    int32_t strength = strength_of(game, group, false);
    int32_t newly_faced = overwhelmers_of(game, group, strength) & ~force->faced;
    const struct cause *causes[3] = {newly_faced ? &overwhelmed : NULL};
    force->faced |= newly_faced;
    for (am_id enemy = 1; enemy <= game->state->group_count; enemy++) {
        int32_t bit = bit_of_enemy(game, enemy, group);
        int32_t twelfths = bit & (force->ambushed_by | force->outflanked_by)
                               ? 12 * strength_of(game, enemy, true)
                               : 0;
        causes[1] = bit & force->ambushed_by && twelfths >= options->ambush_twelfths * strength
                        ? &ambushed
                        : causes[1];
        causes[2] = bit & force->outflanked_by && twelfths >= options->behind_twelfths * strength
                        ? &outflanked
                        : causes[2];
    }
    return causes[0] ? causes[0] : causes[1] ? causes[1] : causes[2];
}

struct retreat {
    const am_game *game;
    enum edge edge;
    point from;
};

static bool bars_retreat(void *context, am_id enemy)
{
    const struct retreat *retreat = context;
    const am_game *game = retreat->game;
    struct shape watched = am_circle(
        am_place_of(game, enemy), strings(game->rules, options_of(game->rules)->firefight_range));
    return am_from_edge(game->field, retreat->edge, am_place_of(game, enemy)) <
               am_from_edge(game->field, retreat->edge, retreat->from) &&
           am_shape_near_line(&watched, retreat->from,
                              am_on_edge(game->field, retreat->edge, retreat->from), 0);
}

/* Every one of them has an enemy nearer home than he is, within R1 of his straight way back. */
static bool is_cut_off(const am_game *game, am_id group)
{
    length reach = strings(game->rules, options_of(game->rules)->firefight_range);
    for (am_id id = 0; (id = am_next_member(game, group, id));) {
        struct retreat retreat = {game, edge_of(game, side_of(game, id)), am_place_of(game, id)};
        struct sweep way = {retreat.from, am_on_edge(game->field, retreat.edge, retreat.from),
                            reach};
        if (!am_index_search(&game->index, way, am_enemy_marks(game, id), bars_retreat, &retreat))
            return false;
    }
    return !am_st_radios_in(game, group);
}

/* Each cause is used up by this turn's check, whichever of them is named. */
static const struct cause *cause_to_check(am_game *game, am_id group, bool *for_losses)
{
    struct force *force = force_in(game, group);
    struct headcount count = am_headcount(game, group);
    if (!count.in_play)
        return NULL;
    int32_t percent = options_of(game->rules)->morale_loss * (force->steady ? 2 : 1);
    *for_losses =
        100 * (count.lost - force->losses_checked) >= percent * (count.in_play + count.lost);
    force->losses_checked = *for_losses ? (uint16_t)count.lost : force->losses_checked;

    const struct cause *threat = threat_to(game, group);
    bool was_surrounded = force->surrounded;
    force->surrounded = is_cut_off(game, group);
    return *for_losses                            ? &bloodied
           : threat                               ? threat
           : force->surrounded && !was_surrounded ? &surrounded
                                                  : NULL;
}

struct panic {
    const struct cause *causes[MOST_GROUPS + 1];
    bool checked[MOST_GROUPS + 1];
};

/* ST-41 */
static void spread_panic(const am_game *game, const struct order *flight, struct panic *panic)
{
    am_id group = group_of(game, flight->actor);
    const struct figure *body = am_body_of(game, flight->actor);
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        struct path path = flight->path;
        am_id other = group_of(game, id);
        if (stands_for_group(game, id) && side_of(game, id) == side_of(game, flight->actor) &&
            other != group && !panic->causes[other] &&
            am_path_stop_near(body->at, &path, am_place_of(game, id),
                              body->radius + am_body_of(game, id)->radius) &&
            am_headcount(game, other).in_play < am_headcount(game, group).in_play)
            panic->causes[other] = &swept_up;
    }
}

/* ST-40: toward its own edge. Guns are left where they are, and so their crews are chased off. */
static void fall_back(am_game *game, am_id group, int32_t percent, struct panic *panic)
{
    enum edge edge = edge_of(game, am_group_of(game, group)->side);
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        struct order flight = {&am_st_move, id};
        if (group_of(game, id) != group || !stands_for_group(game, id) ||
            class_of(game, id) == GUN ||
            !am_st_head_for(game, &flight, am_on_edge(game->field, edge, am_place_of(game, id)),
                            percent))
            continue;
        if (panic)
            spread_panic(game, &flight, panic);
        am_st_carry_out(game, &flight, "ST-40",
                        panic ? "{actor} flees {length} to {to}"
                              : "{actor} falls back {length} to {to}");
    }
}

static am_status check(am_game *game, am_id group, bool for_losses, struct panic *panic,
                       am_error *error)
{
    struct force *force = force_in(game, group);
    const struct cause *cause = panic->causes[group];
    struct verdict nerve;
    AM_TRY(am_st_morale(game->rules, am_between(game->dice, am_next_member(game, group, 0), 0),
                        force->morale, &nerve, error));
    am_tell(game, &(struct event){&am_st_events[MORALE], cause->rule, .says = cause->says,
                                  .verdict = &nerve, .group = group, .secret = am_hides(game)});
    if (for_losses)
        force->steady = nerve.kind == AM_SANDTRAP_HOLDS; /* ST-39 */
    force->routing = nerve.kind == AM_SANDTRAP_ROUTS;
    if (nerve.kind != AM_SANDTRAP_HOLDS)
        fall_back(game, group, nerve.kind == AM_SANDTRAP_HALF_MOVE_BACK ? 50 : 100,
                  force->routing ? panic : NULL);
    return AM_OK;
}

/* A rout's first move is made at once, and its second a turn later unless an officer stops it. */
am_status am_st_check_morale(am_game *game, am_error *error)
{
    uint32_t count = game->state->group_count;
    struct panic panic = {0};
    bool for_losses[MOST_GROUPS + 1] = {0};
    am_st_make_contact(game, false);
    for (am_id group = 1; group <= count; group++) {
        panic.checked[group] = force_in(game, group)->routing;
        panic.causes[group] =
            panic.checked[group] ? NULL : cause_to_check(game, group, &for_losses[group]);
    }
    for (am_id group = 1; group <= count; group++) {
        if (force_in(game, group)->routing)
            fall_back(game, group, 100, &panic);
        force_in(game, group)->routing = false;
    }
    for (am_id group = 1; group <= count; group++) {
        if (!panic.causes[group] || panic.checked[group])
            continue;
        panic.checked[group] = true;
        AM_TRY(check(game, group, for_losses[group], &panic, error));
        group = 0; /* a rout may have shaken an earlier one */
    }
    return AM_OK;
}

static am_status check_rally(const am_game *game, struct order *order, am_error *error)
{
    am_id officer = order->actor, man = order->target;
    AM_TRY(am_st_check_on_duty(game, officer, error));
    AM_TRY(am_st_check_phase(game, AIMING, error));
    AM_TRY(am_st_check_ready(game, officer, error));
    if (!is_officer(game, officer))
        return AM_REFUSE(error, "ST-42", "%s is no officer", am_label(game, officer).text);
    if (side_of(game, man) != side_of(game, officer) || !is_troops(game, man) ||
        !force_of(game, man)->routing)
        return AM_REFUSE(error, "ST-42", "%s is not a friend in rout", am_label(game, man).text);
    if (!am_st_is_at_hand(game, bearer_of(game, officer), man))
        return AM_REFUSE(error, "ST-42", "%s is too far from %s", am_label(game, officer).text,
                         am_label(game, man).text);
    return AM_OK;
}

static am_status stake_rally(const am_game *game, const struct order *order, am_dice *dice,
                             struct verdict *verdict, am_error *error)
{
    return am_st_stop_rout(game->rules, am_between(dice, order->actor, order->target), verdict,
                           error);
}

static am_status rally(am_game *game, const struct order *order, am_error *error)
{
    struct verdict attempt;
    AM_TRY(stake_rally(game, order, game->dice, &attempt, error));
    am_tell(game, &(struct event){&am_st_events[RALLY], "ST-42", order->actor, order->target,
                                  .verdict = &attempt});
    status_of(game, order->actor)->plan = HOLDS_FIRE;
    force_of(game, order->actor)->next_halt = RALLIED;
    if (attempt.kind == AM_SANDTRAP_PASSES) {
        force_of(game, order->target)->routing = false;
        force_of(game, order->target)->next_halt = RALLIED;
    }
    return AM_OK;
}

const struct verb am_st_rally = {
    "rally",     NEEDS_ACTOR | ANY_ACTOR | NEEDS_TARGET,
    check_rally, rally,
    stake_rally, .help = "has an officer try to stop a unit's group from routing"};
