/* How pieces are marked in the spatial index. */
#ifndef POSITION_MARKS_H
#define POSITION_MARKS_H

#include "position/game.h"

/* In the index, a unit is marked by its side and by whether it is hidden. So a search for enemies
 * finds only those that are seen, and no rule or bot has to remember to ask. */
enum {
    OBJECT_MARK = 1,
    UNIT_MARKS = (2 << AM_MAX_SIDES) - 2,
    HIDDEN_MARKS = UNIT_MARKS << AM_MAX_SIDES,
    WRECK_MARK = 2 << 2 * AM_MAX_SIDES,
    BODY_MARKS = UNIT_MARKS | HIDDEN_MARKS | WRECK_MARK,
};

static inline uint32_t am_side_mark(am_id side)
{
    return 1U << side;
}

/* Of the units with those marks, only the ruleset's specialists that are not hidden. */
static inline uint32_t am_specialist_marks(uint32_t marks)
{
    return (marks & UNIT_MARKS) << (2 * AM_MAX_SIDES + 1);
}

/* Hidden or not. */
static inline uint32_t am_army_marks(am_id side)
{
    return am_side_mark(side) | am_side_mark(side) << AM_MAX_SIDES;
}

static inline uint32_t am_friend_marks(const am_game *game, am_id piece)
{
    return am_army_marks(am_piece_of(game, piece)->side);
}

static inline uint32_t am_enemy_marks(const am_game *game, am_id piece)
{
    return UNIT_MARKS & ~am_friend_marks(game, piece);
}

/* All that takes up room, as far as the side whose go it is knows. */
static inline uint32_t am_known_marks(const am_game *game)
{
    am_id side = game->state->side;
    return side ? UNIT_MARKS | WRECK_MARK | am_army_marks(side) : BODY_MARKS;
}

#endif
