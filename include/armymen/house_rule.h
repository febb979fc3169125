/* What a modifier or a replacement can do with its call. See am_script_modify(3). */
#ifndef ARMYMEN_HOUSE_RULE_H
#define ARMYMEN_HOUSE_RULE_H

#include <armymen/call.h>
#include <armymen/game.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AM_MAX_ADDED_MODIFIERS 8

/* NULL and zeros, unless a game has called the resolver. */
AM_API const am_game *am_call_game(const am_call *call);
AM_API am_id am_call_actor(const am_call *call);
AM_API am_id am_call_target(const am_call *call);

AM_API am_status am_call_add_modifier(am_call *call, int32_t amount, const char *reason,
                                      const char *roll, am_error *error);
AM_API int32_t am_call_modifier_total(const am_call *call);

AM_API am_status am_call_original(am_call *call, am_outcome *outcome, am_error *error);
AM_API am_status am_call_decide(am_call *call, const char *outcome, int32_t amount,
                                am_error *error);
AM_API am_status am_call_set_extra(am_call *call, const char *extra, int32_t number,
                                   am_error *error);
AM_API am_status am_call_explain(am_call *call, const char *because, const char *rule,
                                 am_error *error);

/* A throw that explains itself, with the number needed and each modifier. */
AM_API am_status am_dice_throw(am_dice *dice, const am_roll *roll, int32_t *rolled,
                               am_error *error);

#ifdef __cplusplus
}
#endif

#endif
