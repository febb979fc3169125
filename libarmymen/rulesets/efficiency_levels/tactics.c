/* What is worth doing in the efficiency levels game: its menu, and the choice of the bot rush. */
#include "bots/squad_tactics.h"

#include "rulesets/efficiency_levels/efficiency_levels.h"

void am_el_offer(struct offers *offers, am_id piece)
{
    if (piece)
        am_sq_offer_orders(offers, piece, &am_el_shoot, &am_sq_pass);
    else
        am_offer(offers, &(struct order){&am_sq_end_turn});
}

/* A squad in the open comes first, and then the one that is nearest to being lost. */
static int32_t frailty(const am_game *game, am_id firer, am_id target)
{
    return (am_sq_has_cover(game, firer, target) ? 1 : 2) * (MOST_LEVELS + 1) -
           levels_left(game, target);
}

void am_el_plan(const am_game *game, am_id piece, bool may_move, struct order *order)
{
    if (!piece) {
        *order = (struct order){&am_sq_end_turn};
        return;
    }
    *order = (struct order){&am_el_shoot, piece};
    bool fired = squad_of(game, piece)->fired;
    if (!fired && am_sq_aim(game, order, frailty))
        return;

    bool defends = sheet_of(game, piece)->ambush && still_patient(game);
    *order = (struct order){&am_el_move, piece};
    if (fired || defends || !may_move || !am_sq_advance(game, order, half_range(game->rules), NULL))
        *order = (struct order){&am_sq_pass, piece};
}

/* Its last man still has a rifle, and perhaps the machine gun. */
int32_t am_el_worth(const am_game *game, am_id piece)
{
    int32_t levels = levels_left(game, piece) + options_of(game->rules)->levels_a_man;
    return levels * (sheet_of(game, piece)->machine_gun ? 4 : 3);
}
