/* Calling a script's queries from within a game. */
#include "position/callbacks.h"

/* A query may ask the game, or a clone of it, something that asks the query again. */
enum { DEEPEST_CALL = 32 };

/* Even a caller who only reads the game has to leave word in it. */
static struct calling *calling_of(const am_game *game)
{
    return &((am_game *)game)->calling;
}

void am_enter(const am_game *game)
{
    if (game->rules->script)
        calling_of(game)->depth++;
}

am_status am_callback_status(const am_game *game, am_status status, am_error *error)
{
    const am_error *failure = &game->calling.failure;
    if (!failure->status)
        return status;
    am_pass_on(failure, error);
    return failure->status;
}

am_status am_leave(const am_game *game, am_status status, am_error *error)
{
    if (!game->rules->script && !game->calling.failure.status)
        return status;
    status = am_callback_status(game, status, error);
    calling_of(game)->depth -= game->rules->script != NULL;
    calling_of(game)->failure.status = AM_OK;
    return status;
}

void am_keep_failure(const am_game *game, const am_error *failure)
{
    if (!game->calling.failure.status)
        calling_of(game)->failure = *failure;
}

am_status am_begin_query(const am_game *game, am_error *error)
{
    if (!game)
        return AM_OK;
    if (game->calling.outer_depth + game->calling.depth >= DEEPEST_CALL &&
        !game->calling.failure.status) {
        calling_of(game)->failure.size = sizeof(am_error);
        am_report(&calling_of(game)->failure, AM_LIMIT, NULL, "callbacks keep calling one another");
    }
    AM_TRY(am_callback_status(game, AM_OK, error));
    calling_of(game)->depth++;
    return AM_OK;
}

am_status am_end_query(const am_game *game, const struct hook *hook, am_status status,
                       am_error *own, am_error *error)
{
    if (game)
        calling_of(game)->depth--;
    if (status == AM_OK)
        return AM_OK;
    status = am_hook_failure(hook, status, own);
    if (game && status != AM_ILLEGAL)
        am_keep_failure(game, own);
    am_pass_on(own, error);
    return status;
}

am_status am_check_changeable(const am_game *game, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    if (game->calling.depth)
        return AM_FAIL(error, AM_BAD_ARGUMENT,
                       "only an observer may change the game; other callbacks only read it");
    return AM_OK;
}

am_status am_check_idle(const am_game *game, am_error *error)
{
    AM_TRY(am_check_changeable(game, error));
    if (game->calling.observing)
        return AM_FAIL(error, AM_BAD_ARGUMENT,
                       "an observer may change the game only as the umpire");
    return AM_OK;
}
