/* Straight tracks that reach every part of a field, for finding a way. */
#ifndef FIELD_TRACKS_H
#define FIELD_TRACKS_H

#include "field/errand.h"

/* Wide tracks keep the errand's distance. Tight ones brush the terrain, and also go up onto it. */
enum spacing { WIDE, TIGHT };

struct track {
    point a, b; /* a is the western end */
};

struct plan {
    const struct errand *errand;
    point cell; /* of the lattice */
    struct track *tracks;
    size_t count, capacity;
    am_status status; /* AM_LIMIT once there are too many */
};

/* The start and the goal are ends of tracks. The caller frees the tracks, whatever the status. */
struct plan am_lay_tracks(const struct errand *errand, enum spacing spacing);

#endif
