/* The rolls of Operation Sandtrap, and the two fights that need none. */
#include "rulesets/sandtrap/shorthand.h"
#include "rulesets/sandtrap/tables.h"

/* ST-4: a knot belongs to the nearer third. */
enum band am_st_band(const am_rules *rules, const struct weapon *weapon, length distance)
{
    length range = range_of(rules, weapon);
    return distance <= limit_of(rules, range / 3)       ? CLOSE_RANGE
           : distance <= limit_of(rules, 2 * range / 3) ? MEDIUM_RANGE
                                                        : LONG_RANGE;
}

int32_t am_st_need(const am_rules *rules, const struct weapon *weapon, length distance, bool cover)
{
    const struct options *options = options_of(rules);
    const int32_t heavy_needs[BANDS] = {options->close_need, options->medium_need,
                                        options->long_need};
    int32_t need =
        weapon->heavy ? heavy_needs[am_st_band(rules, weapon, distance)] : options->infantry_need;
    return cover ? need + options->cover_penalty : need; /* ST-6 */
}

am_status am_st_check_range(const am_rules *rules, const struct weapon *weapon, length range,
                            length distance, const char *rule, am_error *error)
{
    if (distance > limit_of(rules, range))
        return AM_REFUSE(error, rule, "%s is out of range: the %s reaches %s",
                         am_length_text(rules, distance).text, weapon->name,
                         am_bare_length(rules, range).text);
    return AM_OK;
}

#define WEAPON_INPUT(INPUT)                                                                        \
    INPUT(AM_ROW, weapon, .table = WEAPONS, .required = true, .help = "what is fired")
#define SHOT_INPUTS(INPUT)                                                                         \
    WEAPON_INPUT(INPUT)                                                                            \
    INPUT(AM_LENGTH, distance, .most = FARTHEST, .required = true,                                 \
          .help = "to the target, also as R2 or I-1")                                              \
    INPUT(AM_INTEGER, armor, .most = MOST_ARMOR, .rule = "ST-5",                                   \
          .help = "that faces the firer, also as medium-tank or medium-tank.rear")                 \
    INPUT(AM_FLAG, cover, .rule = "ST-6", .help = "the target is a vehicle or gun, and half hidden")

static const struct property power_extra[] = {{.name = "power"}, {0}};

AM_RESOLVER(am_st_shot, am_sandtrap_shot, SHOT_INPUTS, .name = "shot", .rule = "ST-4",
            .shorthand = am_st_shot_shorthand, .help = "one shot of direct fire",
            .outcomes = AM_WORDS("miss", "destroyed", "bounced"),
            .says = "{weapon} at {distance} on armor {armor}{cover? in cover}",
            .extras = power_extra,
            .dice = "2d6 hit on {infantry_need} or more, or for a heavy weapon {close_need} at "
                    "close range, {medium_need} at medium and {long_need} at long; cover adds "
                    "{cover_penalty} to that; where power equals armor, a d6 destroys on "
                    "{tie_destroys_on} or less")
{
    static const char *const reasons[] = {
        "close range, power {power}", "medium range, power {power}", "long range, power {power}"};
    const struct weapon *arm = weapon_row(rules, weapon);
    if (arm->circle)
        return AM_REFUSE(error, "ST-8", "the %s is an explosive: resolve a scatter and a blast",
                         arm->name);
    AM_TRY(am_st_check_range(rules, arm, range_of(rules, arm), distance, "ST-4", error));

    enum band band = am_st_band(rules, arm, distance);
    int32_t power = verdict->extras[0] = arm->power[band];
    struct roll hit = {2,
                       6,
                       am_st_need(rules, arm, distance, cover),
                       .purpose = "shot",
                       .reason = arm->heavy ? reasons[band] : "power {power}",
                       .rule = cover ? "ST-6" : "ST-4"};
    if (!am_succeeds(dice, &hit))
        return AM_OK;

    int32_t highest = options_of(rules)->tie_destroys_on;
    struct roll tie = {1, 6, 1, highest, .purpose = "equal armor", .rule = "ST-5"};
    bool pierces = power > armor || (power == armor && highest && am_throw(dice, &tie));
    am_overrule(verdict, pierces ? AM_SANDTRAP_DESTROYED : AM_SANDTRAP_BOUNCED, NULL, "ST-5");
    return AM_OK;
}

/* A modified roll below 1 reads as 1, and one above 6 as 6. */
static const struct face *read_chart(const am_rules *rules, am_dice *dice, const char *purpose,
                                     const char *rule, int32_t modifier)
{
    int32_t total = am_throw(dice, &(struct roll){1, 6, .purpose = purpose, .rule = rule,
                                                  .modifiers = {{modifier, "its modifier"}}});
    return am_row(rules, FACES, (am_id)am_max(1, am_min(total, 6)));
}

AM_RESOLVER(am_st_scatter, am_sandtrap_scatter, AM_NO_INPUTS, .name = "scatter", .rule = "ST-8",
            .help = "where a bomb falls", .outcomes = am_st_falls, .dice = "a d6 ({faces.scatter})")
{
    verdict->kind = read_chart(rules, dice, "scatter", "ST-8", 0)->scatter;
    return AM_OK;
}

#define BLAST_INPUTS(INPUT)                                                                        \
    WEAPON_INPUT(INPUT)                                                                            \
    INPUT(AM_INTEGER, armor, .most = MOST_ARMOR,                                                   \
          .help = "the weakest that is inside the circle, or a type of unit")

AM_RESOLVER(am_st_blast, am_sandtrap_blast, BLAST_INPUTS, .name = "blast", .rule = "ST-9",
            .shorthand = am_st_blast_shorthand, .help = "what a blast does to one piece in it",
            .outcomes = AM_WORDS("unharmed", "destroyed"), .says = "{weapon} on armor {armor}",
            .extras = power_extra)
{
    const struct weapon *bomb = weapon_row(rules, weapon);
    if (!bomb->circle)
        return AM_REFUSE(error, "ST-9", "the %s is no explosive: resolve a shot", bomb->name);
    verdict->extras[0] = bomb->blast;
    verdict->kind = armor <= bomb->blast ? AM_SANDTRAP_DESTROYED : AM_SANDTRAP_MISS;
    return AM_OK;
}

#define MELEE_INPUTS(INPUT)                                                                        \
    INPUT(AM_INTEGER, attackers, .least = 1, .most = AM_MAX_PIECES, .required = true,              \
          .help = "the men who charge")                                                            \
    INPUT(AM_INTEGER, defenders, .least = 1, .most = AM_MAX_PIECES, .required = true,              \
          .help = "the men who are charged")

static const struct property melee_extras[] = {{.name = "fallen"}, {0}};

/* The amount is the prisoners, and the extra is the dead on each side. */
AM_RESOLVER(am_st_melee, am_sandtrap_melee, MELEE_INPUTS, .name = "melee", .most = MOST_AMOUNT,
            .rule = "ST-21", .help = "infantry charges infantry",
            .outcomes = AM_WORDS("attacker-wins", "tie", "defender-wins"),
            .says = "{attackers} against {defenders}", .extras = melee_extras)
{
    int32_t more = am_max(attackers, defenders), fewer = am_min(attackers, defenders);
    for (; more < options_of(rules)->capture_ratio * fewer; more--, fewer--)
        verdict->extras[0]++;
    verdict->amount = fewer;
    verdict->kind = attackers > defenders   ? AM_SANDTRAP_ATTACKER_WINS
                    : attackers < defenders ? AM_SANDTRAP_DEFENDER_WINS
                                            : AM_SANDTRAP_TIE;
    verdict->because = fewer ? "the number taken prisoner" : NULL;
    return AM_OK;
}

#define MODIFIER_INPUT(INPUT)                                                                      \
    INPUT(AM_INTEGER, modifier, .least = -MOST_MODIFIER, .most = MOST_MODIFIER,                    \
          .help = "added to the die, where lower is better")

AM_RESOLVER(am_st_morale, am_sandtrap_morale, MODIFIER_INPUT, .name = "morale", .rule = "ST-40",
            .help = "a group checks its morale", .outcomes = am_st_nerves,
            .dice = "a d6 plus the modifier ({faces.morale})")
{
    verdict->kind = read_chart(rules, dice, "morale", "ST-40", modifier)->morale;
    return AM_OK;
}

AM_RESOLVER(am_st_stop_rout, am_sandtrap_stop_rout, AM_NO_INPUTS, .name = "stop-rout",
            .rule = "ST-42", .help = "an officer tries to stop a rout",
            .outcomes = AM_WORDS("passes", "fails"),
            .dice = "a d6, which passes on {stop_rout_on} or less")
{
    struct roll roll = {
        1, 6, 1, options_of(rules)->stop_rout_on, .purpose = "rally", .rule = "ST-42"};
    verdict->kind = am_throw(dice, &roll) ? AM_SANDTRAP_PASSES : AM_SANDTRAP_FAILS;
    return AM_OK;
}

AM_RESOLVER(am_st_air_recon, am_sandtrap_air_recon, MODIFIER_INPUT, .name = "air-recon",
            .rule = "ST-36", .help = "the percentage of a group that a pilot sees",
            .outcomes = AM_WORDS("seen"), .counts = true,
            .dice = "a d6 plus the modifier gives the percentage seen ({faces.seen})")
{
    verdict->amount = read_chart(rules, dice, "reconnaissance", "ST-36", modifier)->seen;
    return AM_OK;
}

AM_RESOLVER(am_st_coin, am_sandtrap_coin, AM_NO_INPUTS, .name = "coin", .rule = "ST-27",
            .help = "a coin, as a d2 with 1 for heads", .outcomes = AM_WORDS("heads", "tails"),
            .dice = "a d2, with 1 for heads")
{
    verdict->kind = am_throw(dice, &(struct roll){1, 2, .purpose = "coin", .rule = "ST-27"}) - 1;
    return AM_OK;
}
