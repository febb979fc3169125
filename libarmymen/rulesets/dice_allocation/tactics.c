/* What is worth doing in the dice allocation game: its menu, and the choice of the bot rush. */
#include "bots/squad_tactics.h"

#include "rulesets/dice_allocation/dice_allocation.h"

void am_da_offer(struct offers *offers, am_id piece)
{
    if (!piece) {
        am_offer(offers, &(struct order){&am_da_end_turn});
        return;
    }
    am_offer(offers, &(struct order){&am_da_hold, piece});
    am_offer(offers, &(struct order){&am_da_steady, piece});
    am_sq_offer_orders(offers, piece, &am_da_shoot, &am_da_pass);
}

static int32_t harm(const am_game *game, am_id firer, am_id target)
{
    return am_da_dice_thrown(game->rules, dice_left(game, firer),
                             am_sq_has_cover(game, firer, target),
                             am_da_is_long_range(game, firer, target)) *
           am_sq_company_worth(game, firer, target);
}

/* A unit keeps its morale and its ground. It closes from long range if it has orders to advance. */
void am_da_plan(const am_game *game, am_id piece, bool may_move, struct order *order)
{
    *order = (struct order){piece ? &am_da_steady : &am_da_end_turn, piece};
    if (!piece || am_is_legal(game, order))
        return;

    struct order shot = {&am_da_shoot, piece};
    bool has_shot = am_sq_aim(game, &shot, harm);
    bool closes = allocation_of(game, piece)->orders == ADVANCE
                      ? !has_shot || am_da_is_long_range(game, piece, shot.target)
                      : !has_shot && !still_patient(game);
    *order = (struct order){&am_da_move, piece};
    if (may_move && closes && am_sq_advance(game, order, half_range(game->rules), NULL))
        return;

    *order = (struct order){&am_da_hold, piece};
    if (!am_is_legal(game, order))
        *order = has_shot ? shot : (struct order){&am_da_pass, piece};
}
