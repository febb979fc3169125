/* DA-6 to DA-10: firing the dice that are left, and the losses and tests that follow. */
#include "game/attack_odds.h"
#include "position/labels.h"
#include "position/room.h"
#include "rulesets/dice_allocation/dice_allocation.h"

/* DA-7 */
int32_t am_da_dice_thrown(const am_rules *rules, int32_t pool, bool cover, bool long_range)
{
    const struct options *options = options_of(rules);
    return am_max(
        pool - (cover ? options->cover_cost : 0) - (long_range ? options->long_range_cost : 0), 0);
}

#define FIRE_INPUTS(INPUT)                                                                         \
    INPUT(AM_INTEGER, pool, .most = MOST_POOL, .required = true, .rule = "DA-6",                   \
          .help = "the dice allocated to fire")                                                    \
    VOLLEY_INPUTS(INPUT)                                                                           \
    INPUT(AM_FLAG, long_range, .rule = "DA-7", .help = "the target is beyond half range")

AM_RESOLVER(am_da_fire, am_dice_allocation_fire, FIRE_INPUTS, .name = "fire", .rule = "DA-8",
            .help = "a unit fires at another", .outcomes = am_sq_volley_results, .counts = true,
            .says = "a pool of {pool}{cover? into cover}{long_range? at long range}",
            .extras = am_sq_volley_extras,
            .dice = "a d10 for each die left, less {cover_cost} against cover and "
                    "{long_range_cost} at long range; each hits on {hit_on} or less")
{
    am_sq_volley(rules, dice, am_da_dice_thrown(rules, pool, cover, long_range), 10, firer, target,
                 verdict);
    return AM_OK;
}

am_status am_dice_allocation_morale(const am_rules *rules, am_dice *dice, am_outcome *outcome,
                                    am_error *error)
{
    return am_sq_resolve_morale(rules, dice, outcome, error);
}

/* SQ-4 */
bool am_da_is_long_range(const am_game *game, am_id firer, am_id target)
{
    return am_range_between(game, firer, target) >
           am_limit(game->rules, squad_options_of(game->rules)->range / 2);
}

/* A shot with no amount fires all the dice that are left. */
static am_status check_shoot(const am_game *game, struct order *shot, am_error *error)
{
    int32_t left = dice_left(game, shot->actor);
    AM_TRY(am_sq_check_not_done(game, shot->actor, error));
    if (!left)
        return AM_REFUSE(error, "DA-6", "%s has no dice left to fire",
                         am_label(game, shot->actor).text);
    if (shot->amount < 0 || shot->amount > left)
        return AM_REFUSE(error, "DA-6", "%s cannot fire %d of its dice: it has %d left",
                         am_label(game, shot->actor).text, shot->amount, left);
    shot->amount = shot->amount ? shot->amount : left;
    AM_TRY(am_sq_check_shot(game, shot, squad_options_of(game->rules)->range, error));
    if (AM_CORRECTED(game->rules, NO_EMPTY_VOLLEYS) &&
        !am_da_dice_thrown(game->rules, shot->amount,
                           am_sq_has_cover(game, shot->actor, shot->target),
                           am_da_is_long_range(game, shot->actor, shot->target)))
        return AM_REFUSE(error, "DA-7", "cover and range leave %s none of %dd10 to throw at %s",
                         am_label(game, shot->actor).text, shot->amount,
                         am_label(game, shot->target).text);
    return AM_OK;
}

static am_status stake_shot(const am_game *game, const struct order *shot, am_dice *dice,
                            struct verdict *verdict, am_error *error)
{
    am_id firer = shot->actor, target = shot->target;
    return am_da_fire(game->rules, am_between(dice, firer, target), shot->amount,
                      am_type_of(game, firer), am_type_of(game, target),
                      am_sq_has_cover(game, firer, target),
                      am_da_is_long_range(game, firer, target), verdict, error);
}

/* DA-10: one test for each multiple that the loss points reach. */
static am_status take_losses(am_game *game, const struct order *shot, int32_t points,
                             am_error *error)
{
    const struct piece *target = am_piece_of(game, shot->target);
    int32_t every = options_of(game->rules)->test_every, *losses = losses_of(game, target->side);
    int32_t before = company_of(game, shot->target)->loss_points;
    int32_t taken = am_sq_damage(game, shot, points, "DA-10");
    *losses = am_min(*losses + taken, MOST_SIDE_LOSSES);
    for (int32_t tests = (before + taken) / every - before / every;
         tests && target->fate == IN_PLAY; tests--)
        AM_TRY(am_sq_test_morale(game, shot->target, "DA-10", error));
    return AM_OK;
}

static am_status shoot(am_game *game, const struct order *shot, am_error *error)
{
    struct verdict fire;
    AM_TRY(stake_shot(game, shot, game->dice, &fire, error));
    squad_of(game, shot->actor)->fired = true;
    am_sq_tell_shot(game, shot, &fire);
    AM_TRY(take_losses(game, shot, fire.amount, error));
    bool has_won = !am_side_of(game, am_piece_of(game, shot->target)->side)->in_play; /* DA-3 */
    return has_won ? AM_OK : am_da_finish(game, shot->actor, error);
}

const struct verb am_da_shoot = {"shoot",
                                 NEEDS_ACTOR | NEEDS_TARGET | TAKES_AMOUNT,
                                 check_shoot,
                                 shoot,
                                 stake_shot,
                                 .role = AN_ATTACK,
                                 .help =
                                     "fires some of its dice at an enemy, or all that are left"};

/* A firer that falls back changes nothing for the rest, unless it is in the target's way home. */
static bool is_clear_of_retreat(const am_game *game, const struct order *shot)
{
    const struct piece *target = am_piece_of(game, shot->target);
    enum edge home = am_edge_of(squad_options_of(game->rules)->edge, target->side);
    point firer = am_place_of(game, shot->actor), at = target->body.at;
    length reach = am_contact_reach(game);
    return am_from_edge(game->field, home, firer) > am_from_edge(game->field, home, at) + reach ||
           !am_within(am_on_edge(game->field, home, firer), am_on_edge(game->field, home, at),
                      reach);
}

const struct attack_rules am_da_attacks = {am_sq_harm, .only_counts_others = is_clear_of_retreat};
