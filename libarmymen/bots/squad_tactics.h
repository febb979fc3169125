/* The pieces from which a squad game builds its menu and the bot rush. */
#ifndef BOTS_SQUAD_TACTICS_H
#define BOTS_SQUAD_TACTICS_H

#include "bots/doctrine.h"
#include "bots/tactics.h"
#include "features/squads/squads.h"

/* How much the firer would like to hit this target; 0 for not at all. */
typedef int32_t target_worth(const am_game *game, am_id firer, am_id target);

/* Aims a shot at the best target in range for whom it is legal, and the nearest of equals. */
bool am_sq_aim(const am_game *game, struct order *shot, target_worth *worth);

/* A move toward the nearest enemy that is worth anything, if there is a test; with none to be seen,
 * a search. It stops that far short of him, unless it is so near already. */
bool am_sq_advance(const am_game *game, struct order *move, length stop_short, target_worth *worth);

/* An advance, and a move toward each point of the compass. */
void am_sq_offer_moves(struct offers *offers, am_id piece, length stop_short);

/* The same, with its shots and a pass. */
void am_sq_offer_orders(struct offers *offers, am_id piece, const struct verb *shoot,
                        const struct verb *pass);

#define SQUAD_DOCTRINE .sees = am_sq_in_sight, .has_cover = am_sq_has_cover

/* SQ-2: one move and one shot, in either order. */
struct tempo am_sq_tempo(const am_game *game, am_id piece, bool next_turn);

/* SQ-7: whether a piece that failed a morale test there would be lost. */
bool am_sq_would_flee(const am_game *game, am_id piece, point at);

/* The chance that it is lost so, with that many tests to expect, in ten thousandths. */
int32_t am_sq_chance_to_flee(const am_game *game, am_id piece, point at, int32_t tests);

/* Where long range ends, and where the bots like to stand. */
static inline length half_range(const am_rules *rules)
{
    return squad_options_of(rules)->range / 2;
}

/* A bot that has reason to wait for the enemy gives up in time, or neither side might ever come. */
static inline bool still_patient(const am_game *game)
{
    return game->state->turn <= 8;
}

#endif
