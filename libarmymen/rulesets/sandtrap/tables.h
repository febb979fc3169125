/* The shapes of Operation Sandtrap's tables, and its two measures. */
#ifndef RULESETS_SANDTRAP_TABLES_H
#define RULESETS_SANDTRAP_TABLES_H

#include "rules/resolver.h"

#include <armymen/sandtrap.h>

enum { FACES = FIRST_OWN_TABLE, WEAPONS, UNITS };
enum {
    MOST_STRINGS = 100 * 100,
    MOST_ARMOR = 100,
    MOST_SHOTS = 100,
    MOST_MODIFIER = 6,
    MOST_PRISONERS = 100,
    MOST_WAIT = 100
};

/* Where kinds of terrain overlap, the later surface counts. */
enum surface { OPEN_GROUND, ROUGH, ROAD, RIVER, LAKE, FORD, BRIDGE };
enum hindrance { NO_HINDRANCE, FENCE, DITCH };
enum load { ON_FOOT, LIGHT, STRONG_LIGHT, MEDIUM, HEAVY };

struct ground_kind {
    struct terrain_kind common;
    int32_t surface, slope, narrow, load, hinders, conceals, armor, walled;
};

/* What one face of a d6 means in each of the three charts. */
struct face {
    char name[AM_WORD_SIZE];
    int32_t scatter, morale, seen;
};

enum circle { NO_CIRCLE, CUP, BUCKET };
enum band { CLOSE_RANGE, MEDIUM_RANGE, LONG_RANGE, BANDS };

struct weapon {
    char name[AM_WORD_SIZE];
    int32_t heavy, range, shots, power[BANDS];
    int32_t sprays, needs_loader, traverse;
    am_id shell;
    int32_t circle, blast;
};

/* The rows that rules name. */
enum { HAND_GRENADE = 1, TANK_SHELL };
enum { MARKER = 1, SMOKE, BREACH, COIN, CREWMAN };

/* A piece is carried only by one of a later class. */
enum class { MAN, GUN, VEHICLE, BOAT, AIRCRAFT, TOKEN };
enum role {
    NO_ROLE,
    OFFICER,
    COMMANDER,
    RADIOMAN,
    RUNNER,
    LOADER,
    ENGINEER,
    SCOUT,
    OBSERVER,
    CLIMBER,
    TANK,
    ARTILLERY
};
enum aspect { FRONT, SIDE, REAR, ASPECTS };

struct unit {
    char name[AM_WORD_SIZE];
    int32_t class;
    am_id weapon;
    int32_t role;
    int32_t road, open, rough, traverse;
    int32_t armor[ASPECTS], tracked, open_top, load, seats, haul;
    length length, width, height;
};

struct options {
    struct common_options common;
    length string, cup, bucket;
    int32_t edge, free_setup, defender, beaten_percent, fewest_tanks, most_tanks;
    int32_t close_need, medium_need, long_need, infantry_need, cover_percent, cover_penalty;
    int32_t tie_destroys_on, front_arc, open_armor;
    int32_t crawl, gentle_from, steep_from, sheer_over, gentle_up, steep_up, steep_down;
    int32_t ford_percent, reach, contact_range, firefight_range;
    int32_t melee_range, capture_ratio, prisoners_a_guard;
    int32_t crew, half_rate_crew, quarter_rate_crew;
    int32_t loaders, radios, command_moves, obstacles, concealment, shelling_reveals;
    int32_t bridge_classes, hidden_movement, scout_range, observer_range, spot_range;
    int32_t smoke, smoke_turns;
    int32_t morale, morale_loss, overwhelm_ratio, ambush_twelfths, behind_twelfths, stop_rout_on;
    int32_t traverse_each_way, tank_shells, vehicle_strength;
};

extern const struct property am_st_options[];
extern const struct table am_st_tables[];
extern const char *const am_st_falls[], *const am_st_nerves[];

static inline const struct options *options_of(const am_rules *rules)
{
    return am_row(rules, OPTIONS, 1);
}

static inline const struct weapon *weapon_row(const am_rules *rules, am_id weapon)
{
    return am_row(rules, WEAPONS, weapon);
}

/* The game makes the first few rows itself, so no edit changes their class. */
static inline enum class class_of_type(const am_rules *rules, am_id type) {
    const struct unit *unit = am_row(rules, UNITS, type); return type < CREWMAN ? TOKEN
                                                                 : type == CREWMAN
                                                                     ? MAN
                                                                     : (enum class)unit->class;
}

/* R1, R2 and so on, and I-1 to I-3. Both counts are kept in hundredths. */
static inline length strings(const am_rules *rules, int32_t count)
{
    return am_percent_of(options_of(rules)->string, count);
}

static inline length thirds(const am_rules *rules, int32_t count)
{
    return strings(rules, count) / 3;
}

/* GR-1, for a limit in strings: the string's own rounding counts once for each. */
static inline length limit_of(const am_rules *rules, length limit)
{
    return am_slack(rules) ? am_limit(rules, limit) + 1 + limit / (2 * options_of(rules)->string)
                           : limit;
}

static inline length range_of(const am_rules *rules, const struct weapon *weapon)
{
    return weapon->heavy ? strings(rules, weapon->range) : thirds(rules, weapon->range);
}

static inline length diameter_of(const am_rules *rules, int32_t circle)
{
    return circle == BUCKET ? options_of(rules)->bucket : options_of(rules)->cup;
}

/* resolvers.c */
extern const struct resolver am_st_shot_resolver, am_st_scatter_resolver, am_st_blast_resolver,
    am_st_melee_resolver, am_st_morale_resolver, am_st_stop_rout_resolver, am_st_air_recon_resolver,
    am_st_coin_resolver;

enum band am_st_band(const am_rules *rules, const struct weapon *weapon, length distance);
int32_t am_st_need(const am_rules *rules, const struct weapon *weapon, length distance, bool cover);
am_status am_st_check_range(const am_rules *rules, const struct weapon *weapon, length range,
                            length distance, const char *rule, am_error *error);
am_status am_st_shot(const am_rules *rules, am_dice *dice, am_id weapon, length distance,
                     int32_t armor, bool cover, struct verdict *verdict, am_error *error);
am_status am_st_scatter(const am_rules *rules, am_dice *dice, struct verdict *verdict,
                        am_error *error);
am_status am_st_blast(const am_rules *rules, am_dice *dice, am_id weapon, int32_t armor,
                      struct verdict *verdict, am_error *error);
am_status am_st_melee(const am_rules *rules, am_dice *dice, int32_t attackers, int32_t defenders,
                      struct verdict *verdict, am_error *error);
am_status am_st_morale(const am_rules *rules, am_dice *dice, int32_t modifier,
                       struct verdict *verdict, am_error *error);
am_status am_st_stop_rout(const am_rules *rules, am_dice *dice, struct verdict *verdict,
                          am_error *error);
am_status am_st_air_recon(const am_rules *rules, am_dice *dice, int32_t modifier,
                          struct verdict *verdict, am_error *error);
am_status am_st_coin(const am_rules *rules, am_dice *dice, struct verdict *verdict,
                     am_error *error);

#endif
