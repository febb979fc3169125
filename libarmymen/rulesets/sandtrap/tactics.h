/* The parts of the bots rush and greedy. Each plan is false if it has no legal order to give. */
#ifndef RULESETS_SANDTRAP_TACTICS_H
#define RULESETS_SANDTRAP_TACTICS_H

#include "bots/doctrine.h"
#include "rulesets/sandtrap/ground.h"

/* Where a piece means to go. */
struct aim {
    point at;
    length stop_short;
    bool stays;
    bool is_errand; /* it goes there whatever the enemy does */
    bool on_foot;   /* a ride would not pay */
};

/* The choices in which the two bots differ. The drill of radios, rides and markers is shared. */
struct staff {
    const am_game *game;
    struct aim (*aim_of)(const struct staff *staff, am_id piece);
    bool (*advance)(const struct staff *staff, am_id piece, struct aim aim, struct order *order);
    bool (*fire)(const struct staff *staff, am_id piece, struct order *order);
    struct greed *greed; /* greedy's */
};

static inline bool try_order(const am_game *game, struct order *order, struct order trial)
{
    bool legal = am_vet(game, &trial);
    if (legal)
        *order = trial;
    return legal;
}

/* menu.c */
void am_st_plan_with(const struct staff *staff, am_id piece, struct order *order);

/* strategy.c */
struct aim am_st_aim_of(const am_game *game, am_id piece);
struct aim am_st_errand_of(const am_game *game, am_id piece);
struct aim am_st_hunt(const am_game *game, am_id piece, am_id prey);
am_id am_st_prey_of(const am_game *game, am_id piece);
am_id am_st_cut_off_friend(const am_game *game, am_id piece);
am_id am_st_nearest_marker(const am_game *game, am_id piece);

/* maneuver.c */
bool am_st_plan_maneuver(const struct staff *staff, am_id piece, struct order *order);
bool am_st_plan_advance(const struct staff *staff, am_id piece, struct aim aim,
                        struct order *order);
bool am_st_plan_mount(const am_game *game, am_id piece, struct aim aim, struct order *order);
bool am_st_plan_leaving(const am_game *game, am_id piece, point toward, struct order *order);

/* gunnery.c */
bool am_st_plan_traverse(const am_game *game, am_id piece, am_id enemy, struct order *order);
bool am_st_plan_fire(const struct staff *staff, am_id piece, struct order *order);

/* chances.c, in the shares of bots/forecast.h */
enum effort { NO_FIRE, ONE_VOLLEY, AS_IT_FACES }; /* the last is direct, at a hull that is set */
bool am_st_has_move_to_come(const am_game *game, am_id piece);
length am_st_reach(const am_game *game, am_id piece);
int32_t am_st_harm(struct greed *greed, struct exchange fire);
int32_t am_st_chance_to_fell(struct greed *greed, const struct order *attack, am_id victim);
int32_t am_st_chance_to_cover(struct greed *greed, const struct order *smoke, am_id piece);
int32_t am_st_chance_of_charge(struct greed *greed, am_id attacker, am_id defender);

/* targets.c, for greedy */
bool am_st_choose_fire(const struct staff *staff, am_id piece, struct order *order);

/* posts.c, for greedy */
void am_st_intent(const am_game *game, am_id piece, struct intent *intent);

#endif
