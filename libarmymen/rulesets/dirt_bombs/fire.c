/* The attacks phase: which weapon can attack whom, and the attack itself. */
#include "features/blast.h"
#include "game/attack_odds.h"
#include "position/labels.h"
#include "position/room.h"
#include "position/world.h"
#include "rulesets/dirt_bombs/dirt_bombs.h"

static void take_up(struct arms *arms, am_id weapon)
{
    for (int i = 0; i < arms->count; i++)
        if (arms->weapons[i] == weapon)
            return;
    if (weapon)
        arms->weapons[arms->count++] = weapon;
}

struct arms am_db_arms(const am_game *game, am_id piece)
{
    struct model model = am_piece_of(game, piece)->model;
    struct arms arms = {0};
    for (int i = 0; i < MOST_TYPES && model.types[i]; i++) {
        take_up(&arms, unit_row(game->rules, model.types[i])->weapon);
        take_up(&arms, unit_row(game->rules, model.types[i])->sidearm);
    }
    take_up(&arms, unit_of(game, piece)->turret);
    return arms;
}

static bool is_turret(const am_game *game, am_id piece, am_id weapon)
{
    return weapon == unit_of(game, piece)->turret;
}

am_status am_db_check_loaded(const am_game *game, am_id piece, am_id weapon, am_error *error)
{
    const struct status *status = status_of(game, piece);
    const struct weapon *arm = weapon_row(game->rules, weapon);
    bool turret = is_turret(game, piece, weapon); /* DB-20: on top of the vehicle's own attack */
    if (!turret && status->attacks && !status->weapon)
        return AM_REFUSE(error, "DB-41", "%s has used his attack on other work",
                         am_label(game, piece).text);
    if (!turret && status->attacks && status->weapon != weapon)
        return AM_REFUSE(error, "DB-5", "%s has used another weapon this turn",
                         am_label(game, piece).text);
    if ((turret ? status->extra_attacks : status->attacks) >= arm->attacks)
        return AM_REFUSE(error, "DB-17", "%s has no attacks left with the %s",
                         am_label(game, piece).text, arm->name);
    return AM_OK;
}

static bool has_binoculars(const am_game *game, am_id piece)
{
    return am_db_has_friend_near(game, am_piece_of(game, piece)->side, am_place_of(game, piece),
                                 options_of(game->rules)->binocular_reach, BINOCULARS);
}

/* They matter only beyond the weapon's own range, so nobody looks for them before that. */
static bool uses_binoculars(const am_game *game, const struct order *attack, length distance)
{
    const struct weapon *weapon = weapon_row(game->rules, attack->weapon);
    return weapon->delivery != MELEE && distance > am_db_range(game->rules, weapon, false) &&
           has_binoculars(game, attack->actor);
}

static bool is_between_bases(const am_game *game, const struct weapon *weapon)
{
    return weapon->delivery == MELEE && AM_CORRECTED(game->rules, MELEE_BETWEEN_BASES);
}

/* DB-19 and GR-1 */
static length distance_of(const am_game *game, const struct order *attack)
{
    return is_between_bases(game, weapon_row(game->rules, attack->weapon))
               ? am_gap(am_body_of(game, attack->actor), am_body_of(game, attack->target))
               : am_range_between(game, attack->actor, attack->target);
}

/* From the piece's center to that of a man. */
length am_db_reach(const am_game *game, am_id piece, am_id weapon)
{
    const struct weapon *arm = weapon_row(game->rules, weapon);
    if (is_between_bases(game, arm))
        return am_db_range(game->rules, arm, false) + am_figure_span(am_body_of(game, piece)) +
               am_options(game->rules)->base_radius;
    return arm->delivery == BY_RADIO
               ? FARTHEST
               : am_db_range(game->rules, arm,
                             arm->delivery != MELEE && has_binoculars(game, piece));
}

/* For a weapon that is not called in. It looks for binoculars only where they would matter. */
bool am_db_has_in_reach(const am_game *game, am_id piece, am_id weapon, point at)
{
    const struct weapon *arm = weapon_row(game->rules, weapon);
    point from = am_place_of(game, piece);
    bool in_range = am_within(from, at, am_db_range(game->rules, arm, false));
    if (arm->delivery != MELEE &&
        in_range == am_within(from, at, am_db_range(game->rules, arm, true)))
        return in_range;
    return am_within(from, at, am_db_reach(game, piece, weapon));
}

/* DB-28: other units hide a target, as terrain does. */
static int percent_hidden(const am_game *game, am_id viewer, am_id target, int enough)
{
    struct scene scene = am_scene_with(game, UNIT_MARKS);
    return am_share_hidden(game, &scene, am_body_of(game, viewer), am_body_of(game, target),
                           enough);
}

/* DB-13: a shell that is called in by radio, and a man who lies wounded, have no front. */
static bool is_in_arc(const am_game *game, am_id firer, am_id target, bool by_radio)
{
    bool has_fallen = status_of(game, firer)->wounded && unit_of(game, firer)->class == MAN;
    return am_faces(game, firer, target) ||
           ((by_radio || has_fallen) && AM_CORRECTED(game->rules, ALL_ROUND_FIRE));
}

struct sight am_db_sight(const am_game *game, am_id viewer, am_id target)
{
    const struct options *options = options_of(game->rules);
    int hidden = percent_hidden(game, viewer, target, 1);
    return (struct sight){hidden < options->hidden_percent &&
                              is_in_arc(game, viewer, target, false),
                          hidden >= options->cover_percent, hidden};
}

bool am_db_is_in_view(const am_game *game, am_id viewer, am_id target)
{
    int enough = options_of(game->rules)->hidden_percent;
    return percent_hidden(game, viewer, target, enough) < enough;
}

struct call_for_fire {
    const am_game *game;
    am_id target;
};

static bool can_call(const am_game *game, am_id man, am_id target)
{
    const struct options *options = options_of(game->rules);
    return am_db_is(game, man, RADIO) && !has_just_landed(game, man) &&
           (!options->spotted_fire || (!status_of(game, man)->extra_attacks &&
                                       am_db_is_in_view(game, vantage_of(game, man), target)));
}

/* The operator that this piece is or carries, or zero. */
static am_id caller_in(const am_game *game, am_id piece, am_id target)
{
    am_id hand = piece;
    while (hand && !can_call(game, hand, target))
        hand = am_db_next_hand(game, piece, hand);
    return hand;
}

static bool has_caller(void *context, am_id piece)
{
    const struct call_for_fire *call = context;
    return caller_in(call->game, piece, call->target) != 0;
}

/* DB-24: the nearest piece from which the attack can be called. */
static am_id radio_for(const am_game *game, const struct order *attack)
{
    struct call_for_fire call = {game, attack->target};
    return am_index_nearest(
        &game->index, am_place_of(game, attack->target), options_of(game->rules)->radio_reach,
        am_specialist_marks(am_friend_marks(game, attack->actor)), has_caller, &call);
}

/* DB-26: a grenade goes over what is between, or else past it to a man in sight. */
static am_status check_throw(const am_game *game, const struct order *attack, am_error *error)
{
    int enough = options_of(game->rules)->hidden_percent;
    point from = am_place_of(game, attack->actor), aim = am_place_of(game, attack->target);
    am_id screen = am_db_too_tall_to_lob(game, attack, from, aim);
    if (screen && (am_db_too_tall_to_lob(game, attack, aim, aim) ||
                   percent_hidden(game, attack->actor, attack->target, enough) >= enough))
        return AM_REFUSE(error, "DB-26", "%s is too tall for the %s to get over",
                         am_terrain_label(game, screen).text,
                         weapon_row(game->rules, attack->weapon)->name);
    return AM_OK;
}

static am_status check_weapon(const am_game *game, const struct order *attack, am_error *error)
{
    const struct options *options = options_of(game->rules);
    const struct weapon *weapon = weapon_row(game->rules, attack->weapon);
    am_id firer = attack->actor, target = attack->target;
    AM_TRY(am_db_check_loaded(game, firer, attack->weapon, error));
    if (!is_in_arc(game, firer, target, weapon->delivery == BY_RADIO))
        return AM_REFUSE(error, is_turret(game, firer, attack->weapon) ? "DB-20" : "DB-13",
                         "%s is not facing %s", am_label(game, firer).text,
                         am_label(game, target).text);
    AM_TRY(am_db_check_harms(game, weapon, target, error));

    if (weapon->delivery == BY_RADIO) {
        if (!am_anyone_within(game, am_place_of(game, target), options->radio_reach,
                              am_specialist_marks(am_friend_marks(game, firer)), has_caller,
                              &(struct call_for_fire){game, target}))
            return AM_REFUSE(error, "DB-24", "no radio operator can call fire on %s",
                             am_label(game, target).text);
        return AM_OK;
    }
    length distance = distance_of(game, attack);
    AM_TRY(am_db_check_range(game->rules, weapon, distance, uses_binoculars(game, attack, distance),
                             error));
    if (scatters(weapon))
        return check_throw(game, attack, error);
    if (is_between_bases(game, weapon) && !am_db_can_touch(game, am_body_of(game, firer), target))
        return AM_REFUSE(error, "DB-48", "%s cannot reach %s", am_label(game, firer).text,
                         am_label(game, target).text);
    int hidden = percent_hidden(game, firer, target, options->hidden_percent);
    if (hidden >= options->hidden_percent)
        return AM_REFUSE(error, "DB-26", "%s is %d percent hidden from %s",
                         am_label(game, target).text, hidden, am_label(game, firer).text);
    return AM_OK;
}

static am_status check_shoot(const am_game *game, struct order *attack, am_error *error)
{
    am_id firer = attack->actor, named = attack->weapon;
    AM_TRY(am_db_check_fit(game, firer, ATTACKS, error));
    AM_TRY(am_check_enemy(game, attack, "DB-17", error));

    /* With no weapon named he takes the first that will do, or is told why his first will not. */
    struct arms arms = am_db_arms(game, firer);
    for (int i = 0; i < arms.count; i++) {
        attack->weapon = arms.weapons[i];
        if (named == attack->weapon || (!named && arms.count == 1))
            return check_weapon(game, attack, error);
        if (!named && check_weapon(game, attack, NULL) == AM_OK)
            return AM_OK;
    }
    if (!arms.count)
        return AM_REFUSE(error, "DB-42", "%s is not armed", am_label(game, firer).text);
    if (named)
        return AM_REFUSE(error, am_db_commands(game, firer) ? "DB-19" : "DB-17", "%s has no %s",
                         am_label(game, firer).text, weapon_row(game->rules, named)->name);
    attack->weapon = arms.weapons[0];
    return check_weapon(game, attack, error);
}

static am_status stake_attack(const am_game *game, const struct order *attack, am_dice *dice,
                              struct verdict *verdict, am_error *error)
{
    const struct weapon *weapon = weapon_row(game->rules, attack->weapon);
    am_id firer = attack->actor, target = attack->target;
    if (scatters(weapon))
        return am_db_scatter(game->rules, am_between(dice, firer, target), verdict, error);
    int enough = options_of(game->rules)->cover_percent;
    bool cover = weapon->delivery != MELEE && percent_hidden(game, firer, target, enough) >= enough;
    return am_db_shot(game->rules, am_between(dice, firer, target), attack->weapon,
                      distance_of(game, attack), cover, has_binoculars(game, firer),
                      status_of(game, target)->wounded, verdict, error);
}

static void spend_attack(am_game *game, const struct order *attack)
{
    struct status *status = status_of(game, attack->actor);
    bool spotted = weapon_row(game->rules, attack->weapon)->delivery == BY_RADIO &&
                   options_of(game->rules)->spotted_fire;
    am_id radio = spotted ? radio_for(game, attack) : 0;
    am_id spotter = radio ? caller_in(game, radio, attack->target) : 0;
    if (spotter) /* a host's world may have changed its answer since the check */
        status_of(game, spotter)->extra_attacks = 1;
    if (is_turret(game, attack->actor, attack->weapon)) {
        status->extra_attacks++;
    } else {
        status->attacks++;
        status->weapon = attack->weapon;
    }
}

/* DB-22: north is away from the firer, and east is to his right. */
static struct burst burst_of(const am_game *game, const struct order *attack, int32_t fall)
{
    if (fall == AM_DIRT_BOMBS_CENTER)
        return am_db_burst_on(game, attack->target);
    return am_db_stray_burst(game, attack,
                             am_scattered(am_place_of(game, attack->actor),
                                          am_place_of(game, attack->target),
                                          (AM_DIRT_BOMBS_NORTH - fall) * FULL_CIRCLE / 4,
                                          options_of(game->rules)->scatter));
}

static am_status shoot(am_game *game, const struct order *attack, am_error *error)
{
    const struct weapon *weapon = weapon_row(game->rules, attack->weapon);
    am_id firer = attack->actor, target = attack->target;
    struct verdict roll;
    AM_TRY(stake_attack(game, attack, game->dice, &roll, error));
    spend_attack(game, attack);
    am_tell(game, &(struct event){&am_core_events[SHOT], roll.resolver->rule, firer, target,
                                  .verdict = &roll,
                                  .says = weapon->delivery == MELEE ? "{actor} attacks {target}"
                                          : scatters(weapon)        ? "{actor} lobs one at {target}"
                                                                    : NULL});
    if (scatters(weapon))
        AM_TRY(am_db_explode(game, firer, weapon, burst_of(game, attack, roll.kind), 0, error));
    else if (roll.kind == AM_DIRT_BOMBS_MISS)
        return AM_OK;
    else if (weapon->delivery == DIRECT)
        AM_TRY(am_db_explode(game, firer, weapon, am_db_burst_on(game, target), 0, error));
    else
        am_db_harm(game, target, firer, roll.kind,
                   weapon->delivery == MELEE ? "DB-19" : "DB-16"); /* DB-28 */
    am_db_aftermath(game);
    return AM_OK;
}

const struct verb am_db_shoot = {"shoot",
                                 NEEDS_ACTOR | NEEDS_TARGET | TAKES_WEAPON,
                                 check_shoot,
                                 shoot,
                                 stake_attack,
                                 .role = AN_ATTACK,
                                 .help = "attacks an enemy with one of its weapons"};

static int32_t harm_of(const am_game *game, am_id piece)
{
    return am_is_lost(am_piece_of(game, piece)) ? 2 : status_of(game, piece)->wounded;
}

const struct attack_rules am_db_attacks = {harm_of};
