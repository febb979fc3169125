/* SQ-6 and SQ-7: percentile dice, morale tests and falling back. */
#ifndef FEATURES_SQUADS_MORALE_H
#define FEATURES_SQUADS_MORALE_H

#include "features/edges.h"
#include "features/squads/squads.h"

/* A game with morale begins its events with these. */
enum { TESTED, FELL_BACK, FLED, AFTER_MORALE_EVENTS };

/* clang-format off */
#define MORALE_EVENTS                                                                              \
    [TESTED]    = {"morale", "{actor} is put to the test", BY_ACTOR | WITH_ROLL},                  \
    [FELL_BACK] = {"fell-back", "{actor} falls back {length} to {to}", BY_ACTOR, WITH_PATH, MOVES},\
    [FLED]      = {"fled", "{actor} falls back off the field, and is lost", BY_ACTOR, 0, A_LOSS}

#define MORALE_OPTIONS(rule_id, distance_is_ours)                                                  \
    AM_EDGE_OPTION(struct squad_options),                                                          \
    {AM_MEMBER(struct squad_options, morale, AM_INTEGER), .most = 100, .fallback = 70,             \
     .rule = "SQ-7", .ruling = true, .help = "the percent chance to pass a morale test"},          \
    {AM_MEMBER(struct squad_options, fall_back, AM_LENGTH), .most = LONGEST,                       \
     .fallback = 10 * INCH, .rule = (rule_id), .ruling = (distance_is_ours),                       \
     .help = "how far a unit falls back"}
/* clang-format on */

/* A resolver that throws percentile dice begins its extras with these. */
enum { CHANCE, READING, AFTER_PERCENTILE_EXTRAS };
extern const struct property am_sq_percentile_extras[];
extern const char *const am_sq_test_results[];

/* Whether the reading is under the chance. The rule may also ask if it is under `lesser`. */
bool am_sq_percentile(am_dice *dice, int32_t chance, int32_t lesser, const char *purpose,
                      struct verdict *verdict);

/* The same, for a resolver whose outcomes are am_sq_test_results. */
void am_sq_test(am_dice *dice, int32_t chance, const char *purpose, struct verdict *verdict);

extern const struct resolver am_sq_morale_resolver;
am_status am_sq_morale(const am_rules *rules, am_dice *dice, struct verdict *verdict,
                       am_error *error);

/* Each game exports this under a name of its own. */
am_status am_sq_resolve_morale(const am_rules *rules, am_dice *dice, am_outcome *outcome,
                               am_error *error);

/* The rule is the one that calls for it. Either may lose the piece. */
am_status am_sq_test_morale(am_game *game, am_id piece, const char *rule, am_error *error);
void am_sq_fall_back(am_game *game, am_id piece, const char *rule);

#endif
