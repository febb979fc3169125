/* The start of a game, and the passing of goes and turns. */
#include "core/turns.h"

#include "core/action.h"
#include "core/setup.h"

#include <armymen/roll_off.h>

void am_give_go(am_game *game, am_id side)
{
    game->state->side = side;
    game->state->active = 0;
    am_tell(game, &(struct event){&am_core_events[GO]});
}

static void begin_turn(am_game *game)
{
    game->state->turn++;
    am_tell(game, &(struct event){&am_core_events[TURN], .amount = (int32_t)game->state->turn});
}

bool am_next_turn(am_game *game)
{
    game->state->side = 0;
    am_advance_goals(game);
    am_judge(game);
    if (am_is_over(game))
        return false;
    if (game->state->turn >= (uint32_t)am_options(game->rules)->turn_limit) {
        am_end_game(game, OUT_OF_TURNS, 0, "the battle has run out of turns, and is a draw");
        return false;
    }
    begin_turn(game);
    return true;
}

static am_status start(am_game *game, AM_UNUSED const struct order *order, am_error *error)
{
    while (!game->state->first) {
        struct verdict roll;
        AM_TRY(am_log_reserve(game, error));
        AM_TRY(am_first_roll(game->rules, game->dice, &roll, error));
        game->state->first = roll.kind == AM_ROLL_OFF_FIRST_WINS    ? 1
                             : roll.kind == AM_ROLL_OFF_SECOND_WINS ? 2
                                                                    : 0;
        am_tell(game, &(struct event){&am_core_events[ROLL_OFF], am_ruleset_of(game)->first_rule,
                                      .side = game->state->first, .verdict = &roll});
    }
    begin_turn(game);
    am_give_go(game, game->state->first);
    return AM_OK;
}

am_status am_game_start(am_game *game, am_dice *dice, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    if (game->state->turn)
        return AM_REFUSE(error, NULL, "the game has started already");
    AM_TRY(am_check_ready(game, error));
    return am_transact(game, start, NULL, dice, error);
}
