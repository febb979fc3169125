/* What Python needs to stay awake to Ctrl-C while C works. See waiting.py. */

%newobject attack_odds_unlocked;
%newobject log_unlocked;
%inline %{
/* For a copy that no other thread has. */
static am_odds *attack_odds_unlocked(const am_game *game, const am_action *actions,
                                     size_t action_count, const char *measure, am_error *error)
{
    PyThreadState *python = PyEval_SaveThread();
    am_odds *odds = am_game_attack_odds(game, actions, action_count, measure, error);
    PyEval_RestoreThread(python);
    return odds;
}

/* For a game that no other thread will change. */
static char *log_unlocked(const struct am_game *game, am_error *error)
{
    PyThreadState *python = PyEval_SaveThread();
    char *log = am_game_log(game, error);
    PyEval_RestoreThread(python);
    return log;
}

/* Whether the search bot plays that side, or with 0 any side. */
static bool searches(const struct am_game *game, uint32_t id)
{
    am_side side = {sizeof side};
    for (am_id each = 1; am_game_side(game, each, &side, NULL) == AM_OK; each++)
        if ((!id || id == each) && strcmp(side.bot, "search") == 0)
            return true;
    return false;
}

/* Refuses what the call that is being sliced would refuse. */
static uint32_t as_most_actions(uint32_t most_actions) { return most_actions; }
%}
