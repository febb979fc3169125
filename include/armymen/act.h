/* What a function of a declared ruleset can do to its game. See am_act_resolve(3). */
#ifndef ARMYMEN_ACT_H
#define ARMYMEN_ACT_H

#include <armymen/action.h>
#include <armymen/call.h>
#include <armymen/looks.h>

#ifdef __cplusplus
extern "C" {
#endif

/* It is lent for one call of the function. */
typedef struct am_act am_act;

/* An event that a rule tells. Whatever is zero is left out. */
typedef struct am_news {
    uint32_t size;
    const char *kind;
    const char *rule; /* when NULL, that of the action or the turn */
    am_id actor;
    am_id target;
    am_id group;
    am_id side;
    int32_t amount;
    bool has_at;
    am_point at;
    double radius;
} am_news;

AM_API const am_game *am_act_game(const am_act *act);

/* For an effect or a step. Each rule may be NULL, as in am_news. */
AM_API am_dice *am_act_dice(am_act *act, am_error *error);
AM_API am_status am_act_resolve(am_act *act, const am_call *call, const am_news *news,
                                am_outcome *outcome, am_error *error);
AM_API am_status am_act_tell(am_act *act, const am_news *news, am_error *error);
AM_API am_status am_act_set(am_act *act, am_holder holder, am_id id, const char *name,
                            double number, am_error *error);
AM_API am_status am_act_set_text(am_act *act, am_holder holder, am_id id, const char *name,
                                 const char *text, am_error *error);
AM_API am_status am_act_move(am_act *act, am_id piece, double x, double y, double distance,
                             const char *rule, am_error *error);
AM_API am_status am_act_kill(am_act *act, am_id victim, am_id killer, const char *rule,
                             am_error *error);
AM_API am_status am_act_withdraw(am_act *act, am_id piece, const char *rule, am_error *error);
AM_API am_status am_act_end_game(am_act *act, am_id winner, const char *rule, am_error *error);

/* For an action's offer. */
AM_API am_status am_act_offer(am_act *act, const am_action *action, am_error *error);

#ifdef __cplusplus
}
#endif

#endif
