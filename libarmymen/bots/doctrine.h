/* What a ruleset tells the greedy bot: what its fire does, and what a move costs. */
#ifndef BOTS_DOCTRINE_H
#define BOTS_DOCTRINE_H

#include "bots/forecast.h"
#include "bots/intent.h"
#include "game/action.h"

/* Fire that might be given. Its effort is in the game's own measure: shots, points or dice. */
struct exchange {
    am_id firer, target;
    int32_t effort;
    length distance; /* within the firer's reach */
    bool cover;
    am_id weapon;      /* or 0, for the best */
    bool target_moves; /* it is weighing a move, and would have made it */
};

/* What a piece can do with a turn, or with what is left of one. */
struct tempo {
    length reach, stride;
    int32_t standing, before_move, after_move; /* its effort in fire, if it fires so */
    int32_t amount;                            /* for the order to move */
};

/* All that the bot holds in mind for one choice. Its game is a copy, on which it tries places. */
struct greed {
    am_game *game;
    const struct doctrine *doctrine;
    struct forecaster forecaster;
    bool is_scripted; /* a script may be asked for the odds */
};

struct doctrine {
    const struct verb *shoot;
    bool faces; /* a piece fires only to its front */

    /* For the rest of this turn, or for the whole of its next. */
    struct tempo (*tempo)(struct greed *greed, am_id piece, bool next_turn);

    /* The share of what is left of the target that the fire can be expected to destroy. */
    int32_t (*harm)(struct greed *greed, struct exchange fire);

    /* The rest are optional. This is the chance to win a fight that a move begins, and one of the
     * two men does not survive. */
    int32_t (*charge)(struct greed *greed, am_id attacker, am_id defender);

    /* Quicker than the ruleset's sight(), for a game in which sight is mutual and nobody needs to
     * know how much is hidden. Without the second, nobody has cover. */
    bool (*sees)(const am_game *game, am_id viewer, am_id target);
    bool (*has_cover)(const am_game *game, am_id firer, am_id target);

    /* How many such targets a shot is worth, once its blast has caught others of either side. */
    int32_t (*crowd)(const am_game *game, const struct order *shot);

    /* For the game's own ways of winning: a piece whose loss ends it, and ground that matters. */
    bool (*is_marked)(const am_game *game, am_id piece);
    void (*intent)(const am_game *game, am_id piece, struct intent *intent);

    /* For what is particular to the game. It calls on bots/greedy.h for the rest. */
    void (*plan)(struct greed *greed, am_id piece, struct order *order);

    /* The chance that a piece is lost in some other way than by the harm itself, such as by
     * fleeing, if it spends a turn in that place and takes that much harm. */
    int32_t (*peril)(const am_game *game, am_id piece, point at, int32_t harm);
};

am_status am_begin_greed(struct greed *greed, am_game *game, am_error *error);

/* The share of its target that the fire destroys, or 0 beyond that reach. */
int32_t am_harm_within(struct greed *greed, length reach, struct exchange fire);

static inline int32_t am_peril(const struct greed *greed, am_id piece, point at, int32_t harm)
{
    return greed->doctrine->peril ? greed->doctrine->peril(greed->game, piece, at, harm) : 0;
}

#endif
