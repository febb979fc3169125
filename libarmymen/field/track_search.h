/* Finding a way along the tracks, for when going by corners fails. */
#ifndef FIELD_TRACK_SEARCH_H
#define FIELD_TRACK_SEARCH_H

#include "field/tracks.h"

/* With no way to the goal, it gives the way to the nearest stop. If it is undecided, or memory runs
 * out, the path is left alone. */
enum finding am_search_tracks(const struct errand *errand, enum spacing spacing, struct path *way);

#endif
