/* Asking a doctrine what some fire would do. */
#include "bots/doctrine.h"

#include "rules/hooks.h"

/* Distances are rounded up to these, so that few forecasts serve. House rules are slow to ask. */
enum { STEP = INCH, SCRIPTED_STEP = 3 * INCH };

am_status am_begin_greed(struct greed *greed, am_game *game, am_error *error)
{
    greed->game = game;
    greed->doctrine = am_ruleset_of(game)->doctrine;
    greed->is_scripted = am_has_role(game->rules, REPLACE) || am_has_role(game->rules, MODIFY) ||
                         am_has_role(game->rules, RULESET);
    return am_begin_forecasts(&greed->forecaster, game, error);
}

static length rounded_up(length distance, length step)
{
    return (distance + step - 1) / step * step;
}

int32_t am_harm_within(struct greed *greed, length reach, struct exchange fire)
{
    if (fire.effort <= 0 || fire.distance > reach)
        return 0;
    length distance = am_max(fire.distance, 1);
    fire.distance = am_min(greed->is_scripted ? rounded_up(distance, SCRIPTED_STEP)
                                              : rounded_up(distance, STEP),
                           reach);
    return am_max(0, am_min(greed->doctrine->harm(greed, fire), CERTAIN));
}
