/* Giving a game a script's callbacks, and taking its observers away. */
#include "position/callbacks.h"
#include "script/script.h"

/* The rules are shared, so the change is made on a copy. */
static am_status swap_in(am_game *game, am_rules *rules, am_status status)
{
    am_rules *spare = status == AM_OK ? game->rules : rules;
    game->rules = status == AM_OK ? rules : game->rules;
    am_rules_free(spare);
    return status;
}

am_status am_game_use(am_game *game, const am_script *script, am_error *error)
{
    AM_TRY(am_check_idle(game, error));
    AM_TRY(AM_GIVEN(script, error));
    for (uint32_t i = 0; i < script->count && game->state->turn; i++) {
        const struct hook *hook = script->hooks[i];
        if (hook->role < OWN_BOT && hook->role != RULESET)
            return AM_REFUSE(
                error, "GR-12",
                "%s comes too late: a game that has started takes only observers and bots",
                am_hook_label(hook->role, hook->about.subject, hook->about.name).text);
    }
    am_rules *rules = am_rules_clone(game->rules, error);
    return rules ? swap_in(game, rules, am_rules_use(rules, script, error)) : AM_NO_MEMORY;
}

am_status am_game_drop_observers(am_game *game, am_error *error)
{
    AM_TRY(am_check_idle(game, error));
    if (!am_has_role(game->rules, OBSERVE))
        return AM_OK;
    const am_script *script = game->rules->script;
    am_script rest = {.count = 0};
    for (uint32_t i = 0; i < script->count; i++)
        if (script->hooks[i]->role != OBSERVE)
            rest.hooks[rest.count++] = script->hooks[i];
    am_rules *rules = am_rules_clone(game->rules, error);
    return rules ? swap_in(game, rules, am_rules_adopt(rules, &rest, error)) : AM_NO_MEMORY;
}
