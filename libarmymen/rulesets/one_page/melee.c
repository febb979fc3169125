/* Hand to hand. Men in contact are in a melee (OP-17), so a tie needs no state of its own. */
#include "rulesets/one_page/one_page.h"

am_id am_op_opponent(const am_game *game, am_id piece)
{
    return am_nearest_enemy(game, piece, am_contact_reach(game));
}

am_status am_op_check_free(const am_game *game, am_id piece, am_error *error)
{
    am_id opponent = am_op_opponent(game, piece);
    if (opponent)
        return AM_REFUSE(error, "OP-10", "%s is in a melee with %s, and must fight on or run",
                         am_label(game, piece).text, am_label(game, opponent).text);
    return AM_OK;
}

am_status am_op_stake_melee(const am_game *game, AM_UNUSED const struct order *attack,
                            am_dice *dice, struct verdict *verdict, am_error *error)
{
    return am_op_melee(game->rules, dice, verdict, error);
}

am_status am_op_fight_out(am_game *game, const struct order *attack, am_error *error)
{
    struct verdict melee;
    AM_TRY(am_op_stake_melee(game, attack, game->dice, &melee, error));
    am_tell(game, &(struct event){&am_op_events[MELEE], "OP-9", attack->actor, attack->target,
                                  .verdict = &melee});
    if (melee.kind == AM_ONE_PAGE_ATTACKER_WINS)
        am_kill(game, attack->target, attack->actor, "OP-9");
    else if (melee.kind == AM_ONE_PAGE_DEFENDER_WINS)
        am_kill(game, attack->actor, attack->target, "OP-9");
    return AM_OK;
}

static am_status check_fight(const am_game *game, struct order *order, am_error *error)
{
    AM_TRY(am_op_check_step(game, order->actor, error));
    AM_TRY(am_check_enemy(game, order, "OP-10", error));
    if (am_range_between(game, order->actor, order->target) > am_contact_reach(game))
        return AM_REFUSE(error, "OP-10", "%s is not in contact with %s",
                         am_label(game, order->actor).text, am_label(game, order->target).text);
    return AM_OK;
}

static am_status fight(am_game *game, const struct order *order, am_error *error)
{
    am_op_take_step(game, order->actor, DONE);
    return am_op_fight_out(game, order, error);
}

const struct verb am_op_fight = {"fight", NEEDS_ACTOR | NEEDS_TARGET, check_fight, fight,
                                 am_op_stake_melee};
