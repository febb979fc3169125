/* A playout: one order tried on a copy of a view, and greedy play for a little while after it. */
#ifndef BOTS_PLAYOUT_H
#define BOTS_PLAYOUT_H

#include "game/order.h"

enum { THROWERS = 128 };

struct playout {
    am_game *game;
    uint64_t luck; /* playouts with the same luck give each piece the same dice */
    am_id side;
    uint32_t first_turn, rounds, actions;
    int32_t score; /* the side's, once it is over */
    bool over;
    bool was_free; /* its first order cost the piece nothing, and could be given again */
    uint32_t turn;
    uint8_t throws[THROWERS]; /* in that turn, by piece; in a large game pieces share a count */
};

/* Each takes one action. The game is one that was made like the view, and is overwritten. */
am_status am_playout_begin(struct playout *playout, am_game *game, const am_game *view,
                           struct order first, uint64_t luck, am_error *error);
am_status am_playout_continue(struct playout *playout, am_error *error);

#endif
