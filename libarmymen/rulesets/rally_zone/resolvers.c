/* The rolls of the Rally Zone game, nearly all of them on percentile dice. */
#include "rulesets/rally_zone/rally_zone.h"

static const char *const fire_results[] = {"miss", "casualty", "casualty-and-rally-zone", NULL};

/* RZ-4 */
static void fire_at(am_dice *dice, int32_t chance, const char *purpose, struct verdict *verdict)
{
    int32_t half = (chance + 1) / 2;
    bool hits = am_sq_percentile(dice, chance, half, purpose, verdict);
    verdict->kind = !hits                             ? AM_RALLY_ZONE_MISS
                    : verdict->extras[READING] < half ? AM_RALLY_ZONE_CASUALTY_AND_RALLY_ZONE
                                                      : AM_RALLY_ZONE_CASUALTY;
}

AM_RESOLVER(am_rz_fire, am_rally_zone_fire, SQUAD_FIRE_INPUTS, .name = "fire", .rule = "RZ-4",
            .help = "a squad fires at another", .outcomes = fire_results, .says = SQUAD_FIRE_SAYS,
            .extras = am_sq_percentile_extras,
            .dice = "a d100, read 00 to 99, hits under a chance of {rifle_points} a man, plus "
                    "{machine_gun_points} for a machine gun, less {cover_penalty} for cover; "
                    "under half the chance, a man also goes to the Rally Zone")
{
    int32_t penalty = cover ? options_of(rules)->cover_penalty : 0;
    fire_at(dice, fire_points(rules, men, machine_gun) - penalty, "fire", verdict);
    return AM_OK;
}

AM_RESOLVER(am_rz_mortar, am_rally_zone_mortar, AM_NO_INPUTS, .name = "mortar", .rule = "RZ-2",
            .help = "a mortar fires on a squad", .outcomes = fire_results,
            .extras = am_sq_percentile_extras,
            .dice = "a d100, read 00 to 99, hits under {mortar_chance}; under half of that, a man "
                    "also goes to the Rally Zone")
{
    fire_at(dice, options_of(rules)->mortar_chance, "mortar", verdict);
    return AM_OK;
}

AM_RESOLVER(am_rz_rally, am_rally_zone_rally, AM_NO_INPUTS, .name = "rally", .rule = "RZ-6",
            .help = "a man in the Rally Zone tries to rejoin his squad",
            .outcomes = am_sq_test_results, .extras = am_sq_percentile_extras,
            .dice = "a d100, read 00 to 99, passes under {rally_chance}")
{
    am_sq_test(dice, options_of(rules)->rally_chance, "rally", verdict);
    return AM_OK;
}

static int32_t bonus_for(const struct options *options, int32_t die)
{
    return die <= 2 ? options->low_bonus : die <= 4 ? options->middle_bonus : options->high_bonus;
}

/* RZ-7 and RZ-8 */
int32_t am_rz_officer_chance(const am_rules *rules, int32_t attempt, int32_t bonus_die)
{
    const struct options *options = options_of(rules);
    return options->officer_chance + bonus_for(options, bonus_die) -
           (attempt - 1) * options->attempt_penalty;
}

#define OFFICER_INPUTS(INPUT)                                                                      \
    INPUT(AM_INTEGER, attempt, .least = 1, .most = MOST_ATTEMPTS, .fallback = 1, .rule = "RZ-8",   \
          .help = "1 for his first in the turn")                                                   \
    INPUT(AM_INTEGER, bonus_die, .most = 6, .rule = "RZ-7",                                        \
          .help = "the d6 for his bonus; 0 rolls it")

static const struct property officer_extras[] = {{.name = "chance"},
                                                 {.name = "reading"},
                                                 {.name = "bonus"},
                                                 {.name = "bonus_die", .most = 6},
                                                 {0}};

AM_RESOLVER(am_rz_officer, am_rally_zone_officer, OFFICER_INPUTS, .name = "officer",
            .main_roll = "attempt", .rule = "RZ-7",
            .help = "an officer tries to remove a casualty marker", .outcomes = am_sq_test_results,
            .extras = officer_extras,
            .dice = "a d6 gives a bonus of {low_bonus} on 1 or 2, {middle_bonus} on 3 or 4, or "
                    "{high_bonus} on 5 or 6; then a d100, read 00 to 99, passes under "
                    "{officer_chance} plus the bonus, less {attempt_penalty} for each earlier "
                    "attempt")
{
    if (!bonus_die)
        bonus_die = am_throw(dice, &(struct roll){1, 6, .purpose = "bonus", .rule = "RZ-7"});
    verdict->extras[BONUS] = bonus_for(options_of(rules), bonus_die);
    verdict->extras[BONUS_DIE] = bonus_die;
    verdict->because_rule = attempt > 1 ? "RZ-8" : NULL;
    am_sq_test(dice, am_rz_officer_chance(rules, attempt, bonus_die), "attempt", verdict);
    return AM_OK;
}

#define SNIPE_INPUTS(INPUT)                                                                        \
    INPUT(AM_INTEGER, points, .most = MOST_SNIPING_POINTS, .required = true,                       \
          .help = "all that the side has")

AM_RESOLVER(am_rz_snipe, am_rally_zone_snipe, SNIPE_INPUTS, .name = "snipe", .rule = "RZ-9",
            .help = "a side spends its sniping points on an enemy officer",
            .outcomes = AM_WORDS("miss", "killed"), .extras = am_sq_percentile_extras,
            .dice = "a d100, read 00 to 99, kills under the points spent")
{
    bool kills = am_sq_percentile(dice, points, 0, "sniper", verdict);
    verdict->kind = kills ? AM_RALLY_ZONE_KILLED : AM_RALLY_ZONE_SNIPER_MISSES;
    return AM_OK;
}

#define CARD_INPUTS(INPUT)                                                                         \
    INPUT(AM_INTEGER, cards, .least = 1, .most = KINDS_OF_CARD * MOST_COPIES, .required = true,    \
          .help = "left in the deck")

AM_RESOLVER(am_rz_card, am_rally_zone_card, CARD_INPUTS, .name = "card", .least = 1,
            .most = KINDS_OF_CARD * MOST_COPIES, .rule = "RZ-2",
            .help = "picks one of the cards that are left", .outcomes = AM_WORDS("card"),
            .dice = "one die, with a face for each card that is left")
{
    struct roll cut = {1, cards, .purpose = "card", .rule = "RZ-2"};
    verdict->amount = cards > 1 ? am_throw(dice, &cut) : 1;
    verdict->because = cards > 1 ? NULL : "the last one";
    return AM_OK;
}

AM_RESOLVER(am_rz_site, am_rally_zone_site, AM_NO_INPUTS, .name = "site", .least = 1, .most = SITES,
            .rule = "RZ-3", .help = "where arrivals appear", .outcomes = AM_WORDS("site"),
            .dice = "a d10, with a face for each site")
{
    verdict->amount =
        am_throw(dice, &(struct roll){1, SITES, .purpose = "arrival", .rule = "RZ-3"});
    return AM_OK;
}

am_status am_rally_zone_morale(const am_rules *rules, am_dice *dice, am_outcome *outcome,
                               am_error *error)
{
    return am_sq_resolve_morale(rules, dice, outcome, error);
}
