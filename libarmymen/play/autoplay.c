/* Letting the bots play on. */
#include "play/autoplay.h"

#include "bots/bots.h"
#include "bots/simple.h"
#include "play/play.h"
#include "position/callbacks.h"

#include <armymen/bots.h>
#include <armymen/setup.h>

am_status am_game_play(am_game *game, uint32_t most_actions, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    AM_TRY(am_check_idle(game, error));
    if (!game->state->turn)
        AM_TRY(am_game_start(game, NULL, error));
    for (uint32_t taken = 0; !am_is_over(game) && (!most_actions || taken < most_actions);
         taken++) {
        struct order order;
        AM_TRY(am_choose(game, &game->scratch, &order, error));
        AM_TRY(am_play_order(game, &order, NULL, error));
    }
    return AM_OK;
}

am_status am_play_a_little(am_game *game, struct search *search, am_error *error)
{
    if (!game->state->turn)
        AM_TRY(am_game_start(game, NULL, error));
    if (search->view) {
        AM_TRY(am_search_continue(search, 1, error));
    } else if (am_is_over(game) || am_bot_to_play(game) != SEARCH) {
        return am_game_play(game, 1, error);
    } else {
        AM_TRY(am_have_scratch(game, &game->scratch, error));
        AM_TRY(am_search_begin(search, game, game->scratch, error));
    }
    if (!am_search_is_done(search))
        return AM_OK;
    struct order order;
    am_search_choice(search, &order);
    search->view = NULL;
    return am_play_order(game, &order, NULL, error);
}

am_status am_game_step(am_game *game, am_error *error)
{
    if (game && game->state->turn)
        AM_TRY(am_check_playing(game, error));
    return am_game_play(game, 1, error);
}
