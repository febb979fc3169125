/* GR-10: two sides face each other from opposite edges of the field. */
#include "features/edges.h"

const char *const am_edges[] = {"south", "west", "north", "east", NULL};
