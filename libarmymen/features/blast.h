/* Blasts: where one lands, and whose outline it reaches. */
#ifndef FEATURES_BLAST_H
#define FEATURES_BLAST_H

#include "position/game.h"

/* The point that far from the aim. A way of 0 is straight on from the firer, and it turns left. */
point am_scattered(point firer, point aim, angle way, length distance);

/* Whether a figure is partly within the radius, with no partition in between. */
bool am_blast_reaches(const am_game *game, const struct figure *figure, point impact,
                      length radius);

/* The same, for a piece that must also be a unit on the field. */
bool am_in_blast(const am_game *game, am_id piece, point impact, length radius);

#endif
