/* IA-3 and IA-4: firing, and the sixes that press a hit home. */
#include "position/labels.h"
#include "rulesets/island_assault/island_assault.h"

#define FIRE_INPUTS(INPUT)                                                                         \
    INPUT(AM_ROW, quality, .table = QUALITIES, .fallback = REGULAR, .help = "the firer's")         \
    VOLLEY_INPUTS(INPUT)

AM_RESOLVER(am_ia_fire, am_island_assault_fire, FIRE_INPUTS, .name = "fire", .rule = "IA-3",
            .help = "a unit fires at another", .outcomes = am_sq_volley_results, .counts = true,
            .says = "{quality} {firer} on {target}{cover? in cover}", .extras = am_sq_volley_extras,
            .dice = "d6s by quality ({qualities.dice}), less {cover_cost} against cover; each "
                    "hits on {hit_on} or less")
{
    int32_t count = dice_for(rules, quality) - (cover ? options_of(rules)->cover_cost : 0);
    am_sq_volley(rules, dice, count, 6, firer, target, verdict);
    return AM_OK;
}

am_status am_island_assault_morale(const am_rules *rules, am_dice *dice, am_outcome *outcome,
                                   am_error *error)
{
    return am_sq_resolve_morale(rules, dice, outcome, error);
}

static am_status check_shoot(const am_game *game, struct order *shot, am_error *error)
{
    AM_TRY(am_ia_check_order_die(game, error));
    AM_TRY(am_sq_check_shot(game, shot, squad_options_of(game->rules)->range, error));
    if (AM_CORRECTED(game->rules, NO_EMPTY_SHOTS) &&
        dice_for(game->rules, company_of(game, shot->actor)->quality) <=
            options_of(game->rules)->cover_cost &&
        am_sq_has_cover(game, shot->actor, shot->target))
        return AM_REFUSE(error, "IA-3", "cover leaves %s no dice to throw at %s",
                         am_label(game, shot->actor).text, am_label(game, shot->target).text);
    return AM_OK;
}

static am_status stake_shot(const am_game *game, const struct order *shot, am_dice *dice,
                            struct verdict *verdict, am_error *error)
{
    am_id firer = shot->actor, target = shot->target;
    return am_ia_fire(game->rules, am_between(dice, firer, target),
                      company_of(game, firer)->quality, am_type_of(game, firer),
                      am_type_of(game, target), am_sq_has_cover(game, firer, target), verdict,
                      error);
}

static am_status shoot(am_game *game, const struct order *shot, am_error *error)
{
    struct verdict fire;
    AM_TRY(stake_shot(game, shot, game->dice, &fire, error));
    am_ia_spend_order_die(game);
    squad_of(game, shot->actor)->fired = true;
    am_sq_tell_shot(game, shot, &fire);
    am_sq_damage(game, shot, fire.amount, "IA-1");
    if (fire.extras[HITS] && am_piece_of(game, shot->target)->fate == IN_PLAY)
        hand_of(game)->shaken = shot->target;
    return AM_OK;
}

const struct verb am_ia_shoot = {
    "shoot",           NEEDS_ACTOR | NEEDS_TARGET, check_shoot, shoot, stake_shot,
    .role = AN_ATTACK, .help = "fires at an enemy"};

static am_status check_press(const am_game *game, struct order *order, am_error *error)
{
    if (!hand_of(game)->sixes)
        return AM_REFUSE(error, "IA-4", "%s has no six to spend",
                         am_side_name(game, game->state->side));
    if (order->target != hand_of(game)->shaken)
        return AM_REFUSE(error, "IA-4", "a six must follow a fresh hit on %s",
                         am_label(game, order->target).text);
    return AM_OK;
}

static am_status stake_morale(const am_game *game, const struct order *order, am_dice *dice,
                              struct verdict *verdict, am_error *error)
{
    return am_sq_morale(game->rules, am_between(dice, order->target, 0), verdict, error);
}

static am_status press(am_game *game, const struct order *order, am_error *error)
{
    struct hand *hand = hand_of(game);
    hand->shaken = 0;
    am_tell(game, &(struct event){&am_ia_events[SIX_SPENT], "IA-4", .target = order->target,
                                  .amount = --hand->sixes});
    return am_sq_test_morale(game, order->target, "IA-4", error);
}

const struct verb am_ia_press = {
    "press", NEEDS_TARGET, check_press,
    press,   stake_morale, .help = "spends a six to make an enemy test its morale again"};
