/* The network that tracks make: its stops are their ends, and the places where they cross. */
#ifndef FIELD_NETWORK_H
#define FIELD_NETWORK_H

#include "field/tracks.h"

/* Its status is the plan's. */
struct network {
    struct plan plan;
    box grid;  /* it covers the terrain, and its outer cells take in all beyond */
    int shift; /* a cell's width, as a power of two */
    point last_cell;
    uint32_t *starts;  /* for each cell, where its part of the next list begins */
    uint32_t *passing; /* the tracks that pass through each cell */
    struct run *runs;  /* for each track */
    uint64_t *stops;   /* those of each track lie together, in order along it */
    size_t stop_count, stop_capacity;
    struct call *calls; /* at the place in hand */
    size_t call_count, call_capacity;
    size_t work; /* the tracks and cells that have been compared */
};

/* The caller closes it, whatever its status. */
struct network am_open_network(const struct errand *errand, enum spacing spacing);
void am_close_network(struct network *network);

/* Visits the next stop each way along each track that stops here, in an order that depends only on
 * the tracks. */
void am_visit_neighbors(struct network *network, point at, void (*visit)(void *context, point next),
                        void *context);

#endif
