/* Moving a hull, which goes only along its facing, forward or back, and must turn to steer. */
#ifndef GAME_DRIVING_H
#define GAME_DRIVING_H

#include "game/order.h"

/* The facing with which a hull takes a leg: it reverses where that is the smaller turn. */
angle am_heading(angle facing, point from, point to);

/* All the turning in a move, the last pivot included, and the facing that it ends with. */
angle am_turning(const struct figure *hull, const struct order *move, angle *facing);

/* Gives the move the legal pivot and straight run that gain most along the way. */
bool am_plan_drive(const am_game *game, struct order *move, const struct path *way, length most);

#endif
