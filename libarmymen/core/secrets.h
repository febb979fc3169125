/* GR-8: which pieces a side can see, and the ids by which it knows them. */
#ifndef CORE_SECRETS_H
#define CORE_SECRETS_H

#include "core/game.h"

static inline bool am_hides(const am_game *game)
{
    return am_ruleset_of(game)->hides && am_ruleset_of(game)->hides(game->rules);
}

static inline bool am_sees(const am_game *game, am_id side, am_id piece)
{
    return !am_piece_of(game, piece)->hidden || am_piece_of(game, piece)->side == side;
}

/* Says nothing of the piece, not even whose it is. */
static inline am_status am_refuse_unseen(am_id piece, am_error *error)
{
    return AM_REFUSE(error, "GR-8", "piece %u cannot be seen", piece);
}

/* Only for a unit in play, under rules that hide. It tells no event. */
void am_set_hidden(am_game *game, am_id piece, bool hidden);

/* Each side that sees the piece for the first time gives it the next id in its view. */
void am_make_known(am_game *game, am_id piece);

/* At the start, the same for every piece. */
void am_introduce(am_game *game);

/* These give 0 for 0, and for what the other party does not know of. */
am_id am_id_in_view(const am_game *game, am_id side, am_id piece);
am_id am_id_in_game(const am_game *game, am_id side, am_id known_as);
am_id am_group_in_view(const am_game *game, am_id side, am_id group);

/* Rebuilds a game that was made like this one as the side's view, with no dice yet. */
am_status am_fill_view(am_game *view, const am_game *game, am_id side, am_error *error);

/* With fresh dice from the seed, and no events. */
am_game *am_view_of(const am_game *game, am_id side, uint64_t seed, am_error *error);

#endif
