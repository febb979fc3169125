/* The odds of the one roll that an action stakes. */
#include "game/action.h"
#include "position/callbacks.h"
#include "rules/odds.h"

struct staked_order {
    const am_game *game;
    struct order order;
};

static am_status try_stake(const void *context, am_dice *dice, struct verdict *verdict,
                           am_error *error)
{
    const struct staked_order *staked = context;
    const struct order *order = &staked->order;
    if (!order->verb->stake || (order->verb->parts & TAKES_TARGET && !order->target))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "this \"%s\" attacks nobody, so it has no odds",
                       order->verb->name);
    dice->parties.game = staked->game;
    return order->verb->stake(staked->game, order, dice, verdict, error);
}

am_odds *am_game_odds(const am_game *game, const am_action *action, am_error *error)
{
    struct staked_order staked = {game};
    if (am_take_action(game, action, &staked.order, error))
        return NULL;
    am_enter(game);
    am_odds *odds =
        am_check_order(game, &staked.order, error) ? NULL : am_odds_of(try_stake, &staked, error);
    if (am_leave(game, AM_OK, error) == AM_OK)
        return odds;
    am_odds_free(odds);
    return NULL;
}
