/* The orders that the search bot tries against greedy's. */
#ifndef BOTS_RIVALS_H
#define BOTS_RIVALS_H

#include "game/action.h"

/* Offers legal orders, the likeliest first, and some of them twice. They are for the piece that
 * greedy chose and for a few others, and all keep to the side's tasks and goals. */
am_status am_offer_rivals(struct offers *offers, am_game *view, const struct order *greedy,
                          am_error *error);

#endif
