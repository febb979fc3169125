/* Passengers. One aboard is in play and not on the field, and goes where his carrier goes. */
#ifndef CORE_TRANSPORT_H
#define CORE_TRANSPORT_H

#include "core/game.h"

int32_t am_passenger_count(const am_game *game, am_id carrier);

void am_board(am_game *game, am_id passenger, am_id carrier);
void am_bring_passengers(am_game *game, am_id carrier);

/* Whether a man could stand there, having stepped out of the carrier. */
am_status am_check_way_out(const am_game *game, am_id carrier, const struct figure *man,
                           const char *rule, am_error *error);

typedef bool am_spot_test(const am_game *game, const struct figure *man);

/* Moves the figure to the nearest such place within reach of the carrier that passes the test. */
bool am_find_way_out(const am_game *game, am_id carrier, struct figure *man, length reach,
                     am_spot_test *test);

#endif
