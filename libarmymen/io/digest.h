/* A log's digest, which tells as much as the hashes so far and is far cheaper to keep up with. */
#ifndef IO_DIGEST_H
#define IO_DIGEST_H

#include "position/game.h"

/* Zero it to begin, or to go on from some line, all but the chain. It follows one game, forward. */
struct digest {
    uint64_t chain; /* the last line's digest */
    am_game *last;  /* a copy of the game as it was last digested */
    uint64_t setting, forces, stakes, all_pieces, *pieces;
    size_t capacity;
};

am_status am_update_digest(struct digest *digest, const am_game *game, struct phrase *hex,
                           am_error *error);
void am_digest_release(struct digest *digest);

#endif
