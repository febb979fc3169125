/* What a ruleset tells the odds of whole attacks. Each part is optional. */
#ifndef GAME_ATTACK_ODDS_H
#define GAME_ATTACK_ODDS_H

#include "game/order.h"

struct attack_rules {
    /* All the harm that a piece has taken, lost or not. Without it, 1 for a piece that is lost. */
    int32_t (*harm)(const am_game *game, am_id piece);

    /* For a checked order. Without it, an attack is whatever stakes a roll on an enemy. */
    bool (*is_attack)(const struct order *order);

    /* Rolls an attack that was only declared; and takes the losses that were put off. */
    am_status (*follow_through)(am_game *game, const struct order *order, am_error *error);
    void (*settle)(am_game *game);

    /* These two let more positions be merged. The first clears, in a copy of a piece, what no loss
     * depends on. If the second holds for every attack, then besides the target and the attackers
     * to come, it matters only how many pieces each side has lost. */
    void (*blur)(struct piece *piece);
    bool (*only_counts_others)(const am_game *game, const struct order *attack);
};

#endif
