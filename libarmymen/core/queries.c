/* Calling a script's queries from within a game. */
#include "core/queries.h"

#include "core/sized.h"
#include "core/turns.h"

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

am_status am_heed(const am_game *game, am_status status, am_error *error)
{
    const am_error *failure = &game->calling.failure;
    if (!failure->status)
        return status;
    am_pass_on(failure, error);
    return failure->status;
}

am_status am_leave(const am_game *game, am_status status, am_error *error)
{
    if (!game->rules->script)
        return status;
    status = am_heed(game, status, error);
    calling_of(game)->depth--;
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
    AM_TRY(am_heed(game, AM_OK, error));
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

am_status am_ask_vetoes(const am_game *game, const struct order *order, am_error *error)
{
    am_action action = {sizeof action};
    uint32_t place = 0;
    AM_TRY(am_give_action(game->rules, order, &action, error));
    for (const struct hook *hook; (hook = am_next_hook(game->rules->script, VETO, 0, &place));) {
        am_error own = {.size = sizeof own};
        AM_TRY(am_begin_query(game, error));
        am_status status =
            ((am_veto *)hook->function)(hook->about.user, game, AM_LEND(&action), AM_LEND(&own));
        AM_TRY(am_end_query(game, hook, status == AM_ILLEGAL ? AM_OK : status, &own, error));
        if (status == AM_ILLEGAL)
            return AM_REFUSE(error, "GR-12", "%.*s (%s)", (int)sizeof own.message - 1,
                             *own.message ? own.message : "a house rule forbids it",
                             hook->about.name);
    }
    return AM_OK;
}

void am_ask_victory_terms(am_game *game, bool out_of_turns)
{
    static const struct finish won = {BY_SCRIPT, "{side} wins by the scenario's own terms",
                                      "GR-12"};
    static const struct finish drawn = {
        BY_SCRIPT, "the battle is a draw by the scenario's own terms", "GR-12"};
    uint32_t place = 0;
    for (const struct hook *hook;
         !am_is_over(game) &&
         (hook = am_next_hook(game->rules->script, VICTORY_TERMS, 0, &place));) {
        am_error own = {.size = sizeof own};
        bool over = false;
        am_id winner = 0;
        if (am_begin_query(game, NULL))
            return;
        am_status status = ((am_victory *)hook->function)(hook->about.user, game, out_of_turns,
                                                          &over, &winner, AM_LEND(&own));
        if (status == AM_OK && winner)
            status = am_check_side(game, winner, &own);
        if (am_end_query(game, hook, status, &own, NULL) == AM_OK && (over || winner))
            am_end_game(game, winner, winner ? &won : &drawn);
    }
}
