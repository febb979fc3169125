/* KS-1 and KS-2: the dice that a unit has to spend in a turn. */
#include "position/labels.h"
#include "rulesets/kriegsspiel/kriegsspiel.h"

int32_t am_ks_deaths(const am_game *game, am_id piece)
{
    const struct section *section = section_of(game, piece);
    return section->dead + section->wounds / options_of(game->rules)->wounds_a_death;
}

int32_t am_ks_dice(const am_game *game, am_id piece)
{
    int32_t lost = am_ks_deaths(game, piece) / options_of(game->rules)->deaths_a_die;
    return am_max(dice_for(game->rules, section_of(game, piece)->quality) - lost, 0);
}

int32_t am_ks_dice_left(const am_game *game, am_id piece)
{
    return am_max(am_ks_dice(game, piece) - section_of(game, piece)->spent, 0);
}

am_status am_ks_check_dice(const am_game *game, am_id piece, int32_t count, am_error *error)
{
    int32_t left = am_ks_dice_left(game, piece);
    AM_TRY(am_sq_check_not_done(game, piece, error));
    if (!left)
        return AM_REFUSE(error, "KS-1", "%s has no dice left this turn",
                         am_label(game, piece).text);
    if (count < 1 || count > left)
        return AM_REFUSE(error, "KS-1", "%s cannot spend %d of its dice: it has %d left",
                         am_label(game, piece).text, count, left);
    return AM_OK;
}

/* An order with no amount spends all that are left. */
am_status am_ks_check_amount(const am_game *game, struct order *order, am_error *error)
{
    if (!order->amount)
        order->amount = am_ks_dice_left(game, order->actor);
    return am_ks_check_dice(game, order->actor, order->amount, error);
}

void am_ks_spend(am_game *game, am_id piece, int32_t count)
{
    section_of(game, piece)->spent = (int8_t)(section_of(game, piece)->spent + count);
}

bool am_ks_can_act(const am_game *game, am_id piece)
{
    return !squad_of(game, piece)->done && am_ks_dice_left(game, piece);
}

/* KS-8 */
const struct finish *am_ks_defeat(const am_game *game, am_id side, AM_UNUSED bool out_of_turns)
{
    static const struct finish unarmed = {LAST_SIDE,
                                          "{side} wins: the enemy has only vehicles left", "KS-8"};
    for (am_id id = 0; (id = am_sq_next_of(game, side, id));)
        if (!unit_of(game, id)->carries)
            return NULL;
    return &unarmed;
}

static am_status end_turn(am_game *game, AM_UNUSED const struct order *order,
                          AM_UNUSED am_error *error)
{
    for (am_id id = 0; (id = am_sq_next_of(game, game->state->side, id));)
        section_of(game, id)->spent = section_of(game, id)->pinned = 0; /* KS-7 */
    go_of(game)->opened = false;
    am_sq_hand_over(game);
    return AM_OK;
}

const struct verb am_ks_end_turn = {
    "end-turn", 0, NULL, end_turn, .role = AN_END, .help = "hands play to the other side"};

void am_ks_ready_to_attack(am_game *game, am_id piece)
{
    am_sq_ready_to_attack(game, piece);
    for (am_id id = 0; (id = am_sq_next_of(game, game->state->side, id));)
        section_of(game, id)->spent = 0;
}
