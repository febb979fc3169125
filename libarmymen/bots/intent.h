/* A piece's intent: where its task or its side's goals want it, and how badly. */
#ifndef BOTS_INTENT_H
#define BOTS_INTENT_H

#include "position/game.h"

enum drive {
    STAYS,   /* it does not move at all */
    WAITS,   /* it moves only to fight better */
    CREEPS,  /* it goes on while that is safe */
    PRESSES, /* it goes on under fire, and stops for a good shot */
    HURRIES, /* it stops for nothing */
};

struct intent {
    enum drive drive;
    bool has_place; /* without one, it goes for the enemy */
    point place;
    am_id area;  /* optional: the place is its middle */
    length near; /* how far off the place, or outside the area, will do */
    am_id prey;  /* optional: the enemy that it goes for */
    bool is_precious;
    int32_t spare_turns; /* that it could lose on the way to its side's own ground */
};

struct greed;

struct intent am_intent_of(struct greed *greed, am_id piece, length reach, length stride);

/* To its bounds, and 0 only for a point that is in it. */
length am_gap_to_area(const am_game *game, am_id area, point at);

/* How far a spot is from being good enough. */
length am_intent_gap(const am_game *game, const struct intent *intent, point at);

/* The point to walk toward, for an intent with a place. */
point am_intent_goal(const am_game *game, const struct intent *intent, point from);

/* How many times its worth an enemy's fall would bring the side, for the goals of both. */
int32_t am_priority(struct greed *greed, am_id enemy);

/* Whether its fall meets an enemy's goal. */
bool am_is_marked(const struct greed *greed, am_id piece);

#endif
