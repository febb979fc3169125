/* Large battles made from a small one. */
#ifndef TILING_H
#define TILING_H

#include <armymen/armymen.h>

/* A table of two sides, with its boxes and men, laid so many times across and deep; or NULL. */
am_game *tiled(const am_game *tile, int across, int deep, am_error *error);

#endif
