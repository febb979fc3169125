/* GR-13: a man can bear one wound, and a vehicle one maiming. */
#include "rulesets/dirt_bombs/dirt_bombs.h"

static int32_t wounds_of(AM_UNUSED const am_rules *rules, const struct piece *piece)
{
    return ((const struct status *)piece->own)->wounded;
}

static bool set_wounds(const am_rules *rules, struct piece *piece, int32_t wounds)
{
    am_db_set_wounded(rules, piece, wounds > 0);
    return wounds < 2;
}

static void kill_piece(am_game *game, am_id victim, am_id killer, const char *rule)
{
    am_db_harm(game, victim, killer, AM_DIRT_BOMBS_KILLED, rule);
}

/* In the opening, a side with nobody on the field is not out. */
static void tidy(am_game *game)
{
    am_db_set_down_riders(game);
    if (game->state->phase >= MOVEMENT)
        am_db_aftermath(game);
    else if (game->state->phase == LEADERS && !am_is_over(game))
        am_db_settle_waiver(game);
}

const struct umpire_rules am_db_umpiring = {wounds_of, set_wounds, kill_piece, .tidy = tidy};
