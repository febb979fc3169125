/* What Python needs to cut the bots' long work into slices. */
%inline %{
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
