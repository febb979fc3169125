/* A network of straight tracks that reaches every part of a field, for finding a way. */
#ifndef FIELD_TRACKS_H
#define FIELD_TRACKS_H

#include "field/errand.h"

/* Wide tracks keep the errand's distance. Tight ones brush the terrain, and also go up onto it. */
enum spacing { WIDE, TIGHT };

/* Where a track meets another. */
struct stop {
    point at;
    uint32_t track;
    length along;
};

/* Sorted, so that a stop's neighbors on its track are its neighbors in the array. The start and the
 * goal are among them. */
struct stops {
    struct stop *all;
    size_t count, capacity;
};

/* AM_LIMIT if they are too many. The caller frees them, whatever the result. */
am_status am_lay_tracks(const struct errand *errand, enum spacing spacing, struct stops *stops);

#endif
