/* Areas that sides claim, each side's home among them, and its money. */
#ifndef FEATURES_TERRITORY_H
#define FEATURES_TERRITORY_H

#include "position/game.h"

enum { UNFUNDED = -1, MOST_MONEY = 1000000000 };

struct claim {
    uint16_t area, owner;
    uint16_t past_holders; /* a side's bit is 1 << (id - 1) */
};

struct holdings {
    int32_t money; /* UNFUNDED until the set-up or the ruleset gives it some */
    am_id home;
};

struct territory {
    struct holdings sides[AM_MAX_SIDES];
    uint32_t claim_count;
    struct claim claims[AM_MAX_AREAS];
};

/* A game opts in by listing the feature of one of these, which begins with AM_TERRITORY. */
struct territory_rules {
    struct feature feature;
    am_id area_kind; /* the terrain that sides claim */
};

#define AM_TERRITORY .state_size = sizeof(struct territory), .clear_state = am_clear_territory
void am_clear_territory(void *territory);

extern const struct property am_holdings_properties[], am_claim_properties[];

/* NULL, and 0, in a game that has none. */
struct territory *am_territory_of(const am_game *game);
am_id am_area_kind(const am_game *game);

static inline struct holdings *am_holdings_of(const am_game *game, am_id side)
{
    return &am_territory_of(game)->sides[side - 1];
}

/* For any game: a copy, which is empty where there is no territory. */
struct holdings am_read_holdings(const am_game *game, am_id side);

/* NULL for terrain that has none. */
struct claim *am_claim_on(const am_game *game, am_id area);
am_status am_add_claim(am_game *game, struct claim claim, am_error *error);

#endif
