/* The search bot, which can be stopped after any action of any playout and taken up again. */
#ifndef BOTS_SEARCH_H
#define BOTS_SEARCH_H

#include "bots/playout.h"

enum { MOST_CANDIDATES = 32 };

/* The budget is spent in actions, and this many make one playout. A shorter one costs as much. */
enum { PLAYOUT_ACTIONS = 16 };

struct candidate {
    struct order order;   /* with the view's ids */
    am_id actor, target;  /* the game's own */
    int64_t gain, spread; /* sums over the deals: of its lead on the greedy order, and its square */
    bool is_free;
};

struct search {
    am_game *view;
    struct stage stage;
    struct candidate candidates[MOST_CANDIDATES];

    /* The candidates still in the running. The greedy order is first, and is never dropped. */
    uint8_t running[MOST_CANDIDATES];
    uint32_t count;

    /* In a deal, each of them has a playout with the same luck. A heat is several deals. */
    uint32_t deals, next;
    int32_t actions_left, left_at_deal, heat_ends_at;
    uint64_t luck;
    int32_t greedy_score, least_lead;
    struct playout playout;
};

/* Fills the view, a game that was made like this one. The search has no more need of the game. */
am_status am_search_begin(struct search *search, const am_game *game, am_game *view,
                          am_error *error);

/* With 0, to the end. After a failure it can be called again, and begins that playout anew. */
am_status am_search_continue(struct search *search, uint32_t most_actions, am_error *error);

static inline bool am_search_is_done(const struct search *search)
{
    return search->count == 1;
}

/* For one that is done. */
void am_search_choice(const struct search *search, struct order *order);

#endif
