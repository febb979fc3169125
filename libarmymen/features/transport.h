/* Passengers. One aboard is in play and not on the field, and goes where his carrier goes. */
#ifndef FEATURES_TRANSPORT_H
#define FEATURES_TRANSPORT_H

#include "position/game.h"

/* Only a hull carries, and it may be carried in turn. Its passengers are at its center, unless it
 * is an object: then they lie about it, as the units of a group do about its marker. */
enum { DEEPEST_NESTING = 4 };

/* The first passenger with an id above `after`, or zero. */
am_id am_next_passenger(const am_game *game, am_id carrier, am_id after);
int32_t am_passenger_count(const am_game *game, am_id carrier);

/* Both take a piece off the field, and the first leaves it where it was. */
void am_lift(am_game *game, am_id passenger, am_id carrier);
void am_board(am_game *game, am_id passenger, am_id carrier);
void am_bring_passengers(am_game *game, am_id carrier);
void am_carry_to(am_game *game, am_id passenger, point at);

/* Whether a man could stand there, having stepped out of the carrier. */
am_status am_check_way_out(const am_game *game, am_id carrier, const struct figure *man,
                           const char *rule, am_error *error);

/* GR-16: the same by the passenger's own gait, where he climbs less than his height. */
am_status am_check_step_down(const am_game *game, am_id passenger, const struct figure *figure,
                             const char *rule, am_error *error);

typedef bool am_spot_test(const am_game *game, const struct figure *man);

/* Moves the figure to the nearest such place within reach of the carrier that passes the test. */
bool am_find_way_out(const am_game *game, am_id carrier, struct figure *man, length reach,
                     am_spot_test *test);

/* After a move that was no order, by the umpire or a declared rule: brings what goes along. */
void am_follow_move(am_game *game, am_id id, point from);

#endif
