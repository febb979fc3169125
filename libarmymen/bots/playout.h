/* A playout: one order tried on a copy of a view, and greedy play for a little while after it. */
#ifndef BOTS_PLAYOUT_H
#define BOTS_PLAYOUT_H

#include "game/order.h"

enum { THROWERS = 128, MOST_ROUNDS = 2, LONGEST_PLAYOUT = 96 };

/* What all the playouts of one choice have in common. */
struct stage {
    am_game *view;
    uint32_t rounds;                          /* the first playout may lower it */
    uint8_t onlookers[AM_MAX_PIECES / 8 + 1]; /* a bit for each piece that does not act */
};

struct playout {
    const struct stage *stage;
    am_game *game;
    uint64_t
        luck; /* playouts with the same luck have the same guess, and each piece the same dice */
    uint32_t rounds, actions;
    int64_t fortune;       /* how much of the side's score it owes to the dice */
    int64_t sum, readings; /* of the score without that */
    int32_t score;         /* their mean, once it is over */
    bool over;
    bool was_free; /* its first order cost the piece nothing, and could be given again */
    uint32_t turn;
    uint8_t throws[THROWERS]; /* in that turn, by piece; in a large game pieces share a count */
};

/* For playouts of the fight round that point. They are played on the view's scratch games. */
am_status am_set_stage(struct stage *stage, am_game *view, point middle, am_error *error);

/* Each takes one action. */
am_status am_playout_begin(struct playout *playout, const struct stage *stage, struct order first,
                           uint64_t luck, am_error *error);
am_status am_playout_continue(struct playout *playout, am_error *error);

#endif
