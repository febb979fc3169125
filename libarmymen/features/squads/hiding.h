/* SQ-8: squads that the enemy has not seen. */
#ifndef FEATURES_SQUADS_HIDING_H
#define FEATURES_SQUADS_HIDING_H

#include "features/squads/squads.h"
#include "position/marks.h"

/* A game with hidden squads begins its events with this one. */
enum { REVEALED, AFTER_HIDING_EVENTS };

#define HIDING_EVENTS [REVEALED] = {"revealed", NULL, ON_TARGET, .effect = A_NOTICE}

static inline uint32_t hidden_enemy_marks(const am_game *game, am_id piece)
{
    return HIDDEN_MARKS & ~am_friend_marks(game, piece);
}

bool am_sq_always_hides(const am_rules *rules);

/* Tells whichever side does not know yet that the piece is seen. In says, it is the {target}. */
void am_sq_reveal(am_game *game, am_id piece, const char *rule, const char *says);

/* The same, but its own side is left unaware. */
void am_sq_reveal_unawares(am_game *game, am_id piece, const char *rule, const char *says);

/* Whether a figure for that piece would stand on a hidden enemy, who is then revealed. */
bool am_sq_stumble(am_game *game, am_id piece, const struct figure *figure);

/* Reveals a piece that has come to stand in an objective. */
void am_sq_show_in_objective(am_game *game, am_id piece);

/* The same for every piece on the field, since the umpire may move a piece or an objective. */
void am_sq_show_all_in_objectives(am_game *game);

/* Walks as much of a checked move, perhaps cut short since, as leaves the piece room to stand.
 * True if it stumbles on an enemy. */
bool am_sq_move_blindly(am_game *game, struct order *move, const char *rule);

#endif
