/* GR-10: two sides face each other from opposite edges of the field. */
#ifndef FEATURES_EDGES_H
#define FEATURES_EDGES_H

#include "position/game.h"

enum edge { SOUTH, WEST, NORTH, EAST };
extern const char *const am_edges[];

/* For a ruleset's options, which have a member named edge. */
#define AM_EDGE_OPTION(options)                                                                    \
    {                                                                                              \
        AM_MEMBER(options, edge, AM_CHOICE),                                                       \
            .words = am_edges, .rule = "GR-10", .ruling = true,                                    \
            .help = "the first-listed side's own edge of the field"                                \
    }

static inline enum edge am_edge_of(int32_t first_edge, am_id side)
{
    return (enum edge)((first_edge + (side == 1 ? 0 : 2)) % 4);
}

/* The nearest point on that edge. */
static inline point am_on_edge(const struct field *field, enum edge edge, point at)
{
    return edge == SOUTH   ? (point){at.x, 0}
           : edge == WEST  ? (point){0, at.y}
           : edge == NORTH ? (point){at.x, field->size.y}
                           : (point){field->size.x, at.y};
}

static inline length am_from_edge(const struct field *field, enum edge edge, point at)
{
    return edge == SOUTH   ? at.y
           : edge == WEST  ? at.x
           : edge == NORTH ? field->size.y - at.y
                           : field->size.x - at.x;
}

/* From that edge to the opposite one. */
static inline length am_across(const struct field *field, enum edge edge)
{
    return edge == SOUTH || edge == NORTH ? field->size.y : field->size.x;
}

#endif
