/* The resolvers of Operation Sandtrap. See am_sandtrap_shot(3). */
#ifndef ARMYMEN_SANDTRAP_H
#define ARMYMEN_SANDTRAP_H

#include <armymen/dice.h>
#include <armymen/outcome.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Of a shot, and of a blast, where a miss is named "unharmed" and nothing bounces. */
enum am_sandtrap_harm { AM_SANDTRAP_MISS = 0, AM_SANDTRAP_DESTROYED = 1, AM_SANDTRAP_BOUNCED = 2 };

enum am_sandtrap_scatter_outcome {
    AM_SANDTRAP_SHORT = 0,
    AM_SANDTRAP_LONG = 1,
    AM_SANDTRAP_LEFT = 2,
    AM_SANDTRAP_RIGHT = 3,
    AM_SANDTRAP_ON_TARGET = 4
};

enum am_sandtrap_melee_outcome {
    AM_SANDTRAP_ATTACKER_WINS = 0,
    AM_SANDTRAP_TIE = 1,
    AM_SANDTRAP_DEFENDER_WINS = 2
};

enum am_sandtrap_morale_outcome {
    AM_SANDTRAP_HOLDS = 0,
    AM_SANDTRAP_HALF_MOVE_BACK = 1,
    AM_SANDTRAP_MOVE_BACK = 2,
    AM_SANDTRAP_ROUTS = 3
};

enum am_sandtrap_stop_rout_outcome { AM_SANDTRAP_PASSES = 0, AM_SANDTRAP_FAILS = 1 };

enum am_sandtrap_coin_outcome { AM_SANDTRAP_HEADS = 0, AM_SANDTRAP_TAILS = 1 };

AM_API am_status am_sandtrap_shot(const am_rules *rules, am_dice *dice, am_id weapon,
                                  double distance, int32_t armor, bool cover, am_outcome *outcome,
                                  am_error *error);
AM_API am_status am_sandtrap_scatter(const am_rules *rules, am_dice *dice, am_outcome *outcome,
                                     am_error *error);
AM_API am_status am_sandtrap_blast(const am_rules *rules, am_dice *dice, am_id weapon,
                                   int32_t armor, am_outcome *outcome, am_error *error);
AM_API am_status am_sandtrap_melee(const am_rules *rules, am_dice *dice, int32_t attackers,
                                   int32_t defenders, am_outcome *outcome, am_error *error);
AM_API am_status am_sandtrap_morale(const am_rules *rules, am_dice *dice, int32_t modifier,
                                    am_outcome *outcome, am_error *error);
AM_API am_status am_sandtrap_stop_rout(const am_rules *rules, am_dice *dice, am_outcome *outcome,
                                       am_error *error);
AM_API am_status am_sandtrap_air_recon(const am_rules *rules, am_dice *dice, int32_t modifier,
                                       am_outcome *outcome, am_error *error);
AM_API am_status am_sandtrap_coin(const am_rules *rules, am_dice *dice, am_outcome *outcome,
                                  am_error *error);

#ifdef __cplusplus
}
#endif

#endif
