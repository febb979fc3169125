/* What is worth doing in the island assault: its menu, and the choice of the bot rush. */
#include "bots/squad_tactics.h"
#include "position/room.h"
#include "rulesets/island_assault/island_assault.h"

void am_ia_offer(struct offers *offers, am_id piece)
{
    const struct hand *hand = hand_of(offers->game);
    if (piece) {
        am_sq_offer_orders(offers, piece, &am_ia_shoot, &am_sq_pass);
        return;
    }
    if (hand->shaken)
        am_offer(offers, &(struct order){&am_ia_press, .target = hand->shaken});
    am_offer(offers, &(struct order){hand->rolled ? &am_ia_end_turn : &am_ia_roll});
}

static bool plan_any_shot(const am_game *game, struct order *shot)
{
    for (am_id id = 0; (id = am_sq_next_of(game, game->state->side, id));) {
        *shot = (struct order){&am_ia_shoot, id};
        if (am_can_act(game, id) && !squad_of(game, id)->fired &&
            am_sq_aim(game, shot, am_sq_company_worth))
            return true;
    }
    return false;
}

/* Of the units that have done nothing yet, the farthest from the enemy; or zero. */
static am_id straggler(const am_game *game)
{
    am_id last = 0;
    length farthest = -1;
    for (am_id id = 0; (id = am_sq_next_of(game, game->state->side, id));) {
        const struct squad *squad = squad_of(game, id);
        am_id enemy =
            squad->moved || squad->fired || squad->done ? 0 : am_nearest_enemy(game, id, FARTHEST);
        if (enemy && am_range_between(game, id, enemy) > farthest) {
            farthest = am_range_between(game, id, enemy);
            last = id;
        }
    }
    return last;
}

/* Orders are scarce, so they go to the whole side's shots first, and then bring up the rear. */
void am_ia_plan(const am_game *game, am_id piece, bool may_move, struct order *order)
{
    const struct hand *hand = hand_of(game);
    *order = (struct order){&am_ia_press, .target = hand->shaken};
    if ((hand->shaken && am_is_legal(game, order)) || (piece && plan_any_shot(game, order)))
        return;

    am_id mover = piece && may_move ? straggler(game) : 0;
    *order = (struct order){&am_ia_move, mover};
    if (!mover)
        order->verb = hand->rolled ? &am_ia_end_turn : &am_ia_roll;
    else if (!am_sq_advance(game, order, half_range(game->rules), NULL))
        *order = (struct order){&am_sq_pass, mover};
}
