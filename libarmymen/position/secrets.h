/* GR-8: which pieces a side can see, and the ids by which it knows them. */
#ifndef POSITION_SECRETS_H
#define POSITION_SECRETS_H

#include "position/game.h"

static inline bool am_hides(const am_game *game)
{
    return am_ruleset_of(game)->hides && am_ruleset_of(game)->hides(game->rules);
}

static inline bool am_sees(const am_game *game, am_id side, am_id piece)
{
    return !am_piece_of(game, piece)->hidden || am_piece_of(game, piece)->side == side;
}

/* False if every side's view has the game's own pieces, state and events. */
bool am_has_secrets(const am_game *game);

/* Each side that sees the piece for the first time gives it the next id in its view. */
void am_make_known(am_game *game, am_id piece);

/* At the start, the same for every piece. */
void am_introduce(am_game *game);

/* These give 0 for 0, and for what the other party does not know of. */
am_id am_id_in_view(const am_game *game, am_id side, am_id piece);
am_id am_id_in_game(const am_game *game, am_id side, am_id known_as);
am_id am_group_in_view(const am_game *game, am_id side, am_id group);

#endif
