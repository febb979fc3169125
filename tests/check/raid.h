/* Raid: a game declared for the tests, with some of everything. */
#ifndef TESTS_RAID_H
#define TESTS_RAID_H

#include "scripting.h"

#define RULE(name)                                                                                 \
    static am_status name(IDLE void *user, IDLE am_act *act, IDLE const am_action *order,          \
                          IDLE double *answer, IDLE am_error *own)
#define DEFINED(...)                                                                               \
    {                                                                                              \
        sizeof(am_definition), __VA_ARGS__                                                         \
    }
#define NEWS(...) (&(am_news){sizeof(am_news), __VA_ARGS__})

/* In a rule, whose error is its own. */
#define TRY(call)                                                                                  \
    do {                                                                                           \
        if (call)                                                                                  \
            return own->status;                                                                    \
    } while (0)

extern const char raid_text[], raid_scenario[];

/* With Raid's functions, and one more if it is given, which replaces any of its name. */
am_status declare_raid(am_script *script, const char *text, const am_definition *more);

/* Such as a piece's state, or its unit's column. */
double fact(const am_game *game, am_holder holder, am_id id, const char *name);

/* Of the game in that text. As in laid_out(), the rest is YAML. It has started. */
am_game *declared_game(const am_script *script, const char *ruleset, const char *more,
                       const char *green, const char *tan);

#endif
