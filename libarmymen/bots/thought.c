/* A bot's choice, made a slice at a time. It keeps nothing of its game but a view. */
#include "base/sized.h"
#include "bots/search.h"
#include "bots/simple.h"
#include "game/action.h"
#include "position/callbacks.h"

#include <armymen/bots.h>

#include <stdlib.h>

struct am_thought {
    struct search search;
    am_game *view;    /* while the search goes on */
    am_action choice; /* once it has ended, or from the first for a bot that does not search */
};

static void conclude_if_done(am_thought *thought)
{
    struct order order;
    if (!am_search_is_done(&thought->search))
        return;
    am_search_choice(&thought->search, &order);
    (void)am_give_action(thought->view->rules, &order, &thought->choice, NULL);
    am_game_free(thought->view);
    thought->view = NULL;
}

static am_status begin(am_thought *thought, const am_game *game, am_error *error)
{
    thought->choice.size = sizeof thought->choice;
    if (am_bot_to_play(game) != SEARCH)
        return am_game_choose(game, &thought->choice, error);
    if (!(thought->view = am_game_like(game, 0, error)))
        return AM_NO_MEMORY;
    am_enter(game);
    AM_TRY(am_leave(game, am_search_begin(&thought->search, game, thought->view, error), error));
    conclude_if_done(thought);
    return AM_OK;
}

am_thought *am_thought_new(const am_game *game, am_error *error)
{
    am_thought *thought =
        am_check_playing(game, error) ? NULL : am_allocate(sizeof *thought, error);
    if (thought && begin(thought, game, error) == AM_OK)
        return thought;
    am_thought_free(thought);
    return NULL;
}

am_status am_thought_advance(am_thought *thought, uint32_t most_actions, am_error *error)
{
    AM_TRY(AM_GIVEN(thought, error));
    if (am_thought_done(thought))
        return AM_OK;
    AM_TRY(am_check_changeable(thought->view, error));
    am_enter(thought->view);
    AM_TRY(
        am_leave(thought->view, am_search_continue(&thought->search, most_actions, error), error));
    conclude_if_done(thought);
    return AM_OK;
}

/* A loop that waits on a NULL handle ends. */
bool am_thought_done(const am_thought *thought)
{
    return !thought || !thought->view;
}

am_status am_thought_action(const am_thought *thought, am_action *action, am_error *error)
{
    AM_TRY(AM_GIVEN(thought, error));
    AM_TRY(AM_SIZED(action, error));
    if (!am_thought_done(thought))
        return AM_REFUSE(error, NULL, "the bot has not finished thinking");
    return AM_WRITE(action, &thought->choice, error);
}

void am_thought_free(am_thought *thought)
{
    if (!thought)
        return;
    am_game_free(thought->view);
    free(thought);
}
