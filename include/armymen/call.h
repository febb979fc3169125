/* Any resolver, called by name. See am_call_new(3). */
#ifndef ARMYMEN_CALL_H
#define ARMYMEN_CALL_H

#include <armymen/odds.h>
#include <armymen/outcome.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct am_call am_call;

/* Describes a resolver. The strings are static. */
typedef struct am_resolver {
    uint32_t size;
    uint32_t input_count;
    const char *name;
    const char *help;
    const char *rule;
    char outcomes[256]; /* separated by spaces, in the order of am_outcome.kind */
    char dice[512];     /* what it throws and what the dice need; empty if it throws none */
} am_resolver;

AM_API am_call *am_call_new(const am_rules *rules, const char *resolver, am_error *error);
AM_API void am_call_free(am_call *call);
AM_API const am_rules *am_call_rules(const am_call *call);
AM_API am_status am_call_describe(const am_call *call, am_resolver *resolver, am_error *error);
AM_API am_status am_call_input(const am_call *call, uint32_t index, am_property *input,
                               am_error *error);
AM_API am_status am_call_set(am_call *call, const char *input, double number, am_error *error);
AM_API am_status am_call_set_text(am_call *call, const char *input, const char *text,
                                  am_error *error);
AM_API am_status am_call_get(const am_call *call, const char *input, am_value *value,
                             am_error *error);
AM_API am_status am_call_resolve(const am_call *call, am_dice *dice, am_outcome *outcome,
                                 am_error *error);
AM_API am_odds *am_call_odds(const am_call *call, am_error *error);

#ifdef __cplusplus
}
#endif

#endif
