/* The parts of the greedy bot that are particular to Dirt Bombs. */
#ifndef RULESETS_DIRT_BOMBS_DOCTRINE_H
#define RULESETS_DIRT_BOMBS_DOCTRINE_H

#include "bots/greedy.h"
#include "rulesets/dirt_bombs/tactics.h"

/* DB-30 */
static inline bool leaders_matter(const am_game *game)
{
    const struct options *options = options_of(game->rules);
    return options->goal == KILL_THE_LEADER || options->leaderless_sides_leave;
}

/* gunnery.c. One attack's harm is for a target of that radius, and needs no firer or target. */
int32_t am_db_harm_of_one(struct greed *greed, struct exchange fire, length radius);
int32_t am_db_harm_of_fire(struct greed *greed, struct exchange fire);
length am_db_gun_reach(const am_game *game, am_id piece);
bool am_db_fires_shells(const am_game *game, am_id piece);
bool am_db_fears_shells(const am_game *game);
int32_t am_db_crowd(const am_game *game, const struct order *attack);
void am_db_choose_attack(struct greed *greed, am_id piece, struct order *order);

/* objectives.c */
bool am_db_is_marked(const am_game *game, am_id piece);
bool am_db_wants_ground(const am_game *game);
bool am_db_is_occupied(const am_game *game, am_id area);
am_id am_db_post_of(const am_game *game, am_id commander);
void am_db_intent(const am_game *game, am_id piece, struct intent *intent);
bool am_db_choose_claim(const am_game *game, am_id piece, struct order *order);

/* appraisal.c */
enum { TARGET_CLASSES = AIRCRAFT + 1 }; /* a turret counts as a vehicle */

/* By class of target. Numbers, and kills in a turn, are in ten thousandths. */
struct force {
    int64_t number[TARGET_CLASSES], kills[TARGET_CLASSES];
};

struct appraisal {
    const am_game *game;
    length march;                                   /* to the nearest enemy's home */
    bool defends;                                   /* it will wait for him to come */
    int32_t kills[AM_MAX_ROWS + 1][TARGET_CLASSES]; /* by weapon */
    int32_t price[TARGET_CLASSES];                  /* of the average fighter */
    struct force own, enemy;
};

void am_db_appraise(struct appraisal *appraisal, struct greed *greed);
int64_t am_db_value_of(const struct appraisal *appraisal, am_id type);

/* recruiting.c and deployment.c */
bool am_db_choose_purchase(struct greed *greed, struct order *order);
bool am_db_choose_arrival(struct greed *greed, am_id piece, struct order *order);

/* rides.c */

bool am_db_choose_boarding(struct greed *greed, am_id piece, struct order *order);
bool am_db_choose_leaving(struct greed *greed, am_id piece, struct order *order);

/* doctrine.c */
void am_db_choose_move(struct greed *greed, am_id piece, struct order *order);

/* detours.c */
length am_db_shell_spread(const am_game *game);
void am_db_sidestep(const am_game *game, struct order *order);

#endif
