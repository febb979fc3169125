/* Groups: pieces that go forward together. The ruleset says what that means. */
#ifndef POSITION_GROUPS_H
#define POSITION_GROUPS_H

#include "position/game.h"

/* Its bit in a set of enemy groups; 0 while the enemy has not seen it. */
static inline int32_t am_group_bit(const am_game *game, am_id id)
{
    return (int32_t)(1U << am_group_of(game, id)->sighted >> 1);
}

/* The next unit in play in the group with an id above `after`, or zero. */
static inline am_id am_next_member(const am_game *game, am_id group, am_id after)
{
    for (am_id id = after + 1; id <= game->state->piece_count; id++) {
        const struct piece *piece = am_piece_of(game, id);
        if (piece->group == group && piece->fate == IN_PLAY && !piece->is_object)
            return id;
    }
    return 0;
}

struct headcount {
    int32_t in_play, lost;
    int32_t seen; /* in play, and not hidden */
};

struct headcount am_headcount(const am_game *game, am_id group);

/* A group with no name is the one that a side may have beyond its limit. */
am_status am_add_group(am_game *game, am_id side, const char *name, am_error *error);

/* GR-9: a unit that is in no group joins its side's nameless one. */
am_status am_give_group(am_game *game, struct piece *piece, am_error *error);

#endif
