/* The spots that a piece could move to, and what each is worth. */
#ifndef BOTS_SPOTS_H
#define BOTS_SPOTS_H

#include "bots/survey.h"

struct spot_value {
    int32_t standing; /* of ending the turn there */
    int32_t fire;     /* of what it could fire there in this turn, having moved */
};

struct best_spots {
    struct spot_value here, there;
    int32_t safest; /* the best standing anywhere in reach */

    bool moves;
    struct order move; /* legal, and to where standing and fire come to most */
};

void am_find_best_spots(const struct survey *survey, struct best_spots *best);

/* A legal move along the way to the piece's intent, whatever the danger. */
bool am_march(const struct survey *survey, struct order *move);

#endif
