/* The pieces from which a ruleset builds its menu and the bot rush. They try orders against
 * the ruleset's own check, so they need no rules of their own. */
#ifndef BOTS_TACTICS_H
#define BOTS_TACTICS_H

#include "game/action.h"

typedef bool am_worth_it(const am_game *game, const struct order *order);

/* Aims an attack at the nearest enemy within reach for whom it is legal and, if there is a test,
 * worth it. False if there is none. */
bool am_aim(const am_game *game, struct order *attack, length reach, am_worth_it *worth_it);

/* The same, for a caller who has found the nearest enemy already. */
bool am_aim_from(const am_game *game, struct order *attack, am_id nearest, length reach,
                 am_worth_it *worth_it);

/* The attack on each of the few nearest enemies for whom it is legal. */
void am_offer_attacks(struct offers *offers, const struct order *model, length reach);

/* Has a move end with that facing, if that is legal. If not, the move is left as it was. */
bool am_try_facing(const am_game *game, struct order *move, angle facing);

/* A full move toward each point of the compass, which for a hull turns with it. */
void am_offer_compass_moves(struct offers *offers, am_id actor);

/* Gives a placing the legal spot nearest a point, on a grid over an area or, with 0, the field. */
bool am_find_spot(const am_game *game, struct order *placing, am_id area, point near,
                  am_worth_it *worth_it);

/* The same, with a test that keeps something from one spot to the next. */
typedef bool am_placing_test(void *context, const struct order *placing);
bool am_find_spot_where(const am_game *game, struct order *placing, am_id area, point near,
                        am_placing_test *suits, void *context);

#endif
