/* GR-16: where the library puts a piece down when nobody has chosen the very spot. */
#ifndef GAME_LANDING_H
#define GAME_LANDING_H

#include "position/room.h"

/* Where it comes from, and how it walks. The piece is 0 for one that is not in the game yet. */
struct arrival {
    point from;
    struct gait gait;
    am_id piece;
};

struct arrival am_arrival_of(const am_game *game, am_id piece, point from);

/* Whether nothing bars a straight walk, however long it would take. */
bool am_can_walk(const am_game *game, const struct arrival *who, const struct figure *figure,
                 point a, point b);

/* Moves the figure to a nearby place, if need be, to which it could have walked, where it overlaps
 * nothing, hidden or not, and passes the filter if there is one. False, with the figure unchanged,
 * if there is none. */
bool am_find_room(const am_game *game, struct arrival who, struct figure *figure,
                  am_spot_filter *filter, const void *context);

#endif
