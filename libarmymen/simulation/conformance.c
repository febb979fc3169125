/* What every ruleset must do, tried on whole battles. It uses only what a user could. */
#include "position/callbacks.h"
#include "position/ids.h"

#include <armymen/armymen.h>

/* Every position at first is examined, and later only some, each through a few of its orders. */
enum {
    FIRST_STEPS = 20,
    LATER_STRIDE = 10,
    ORDERS_TRIED = 12,
    MOST_ODDS = 3,
    MOST_BATTLES = 100000
};

struct battle {
    am_game *game;
    const am_script *script;
    uint32_t events_read, odds_asked;
};

#define AM_UNSOUND(error, ...) AM_FAIL_BY(error, AM_DIFFERS, "GR-17", __VA_ARGS__)

static struct phrase hash_of(const am_game *game)
{
    struct phrase hash = {""};
    (void)am_game_hash(game, hash.text, sizeof hash.text, NULL);
    return hash;
}

/* Frees the other game, which is NULL if it could not be made. */
static am_status compare(const am_game *game, am_game *other, const char *what, am_error *error)
{
    if (!other)
        return error->status;
    bool is_same = strcmp(hash_of(game).text, hash_of(other).text) == 0;
    am_game_free(other);
    return is_same
               ? AM_OK
               : AM_UNSOUND(error, "%s reaches another position, so some rule is not pure", what);
}

static am_status examine_odds(struct battle *battle, const am_action *action, am_error *error)
{
    am_error own = {.size = sizeof own};
    am_odds *odds = am_game_attack_odds(battle->game, action, 1, "enemies-lost", &own);
    am_odds_free(odds);
    battle->odds_asked += odds || own.status == AM_LIMIT;
    if (odds || own.status == AM_LIMIT || own.status == AM_BAD_ARGUMENT)
        return AM_OK; /* the last is for an order that is no attack */
    return am_pass_on_with(&own, error, "in finding the odds of \"%s\": ", action->kind);
}

static am_status examine_order(struct battle *battle, const am_action *action, am_error *error)
{
    const am_game *game = battle->game;
    char words[AM_TEXT_SIZE], again[AM_TEXT_SIZE];
    am_action parsed = {sizeof parsed};
    am_error own = {.size = sizeof own};
    AM_TRY(am_game_spell(game, action, words, sizeof words, error));
    if (am_game_check(game, action, &own))
        return am_pass_on_with(&own, error,
                               "the menu offers \"%.80s\", and the check says: ", words);
    AM_TRY(am_game_parse(game, words, &parsed, error));
    AM_TRY(am_game_spell(game, &parsed, again, sizeof again, error));
    if (strcmp(words, again) != 0)
        return AM_UNSOUND(error, "the order \"%.80s\" is read back as \"%.80s\"", words, again);
    if (battle->odds_asked < MOST_ODDS)
        AM_TRY(examine_odds(battle, action, error));

    am_game *copy = am_game_clone(game, error);
    am_status status = copy ? am_game_apply(copy, action, NULL, &own) : AM_NO_MEMORY;
    am_game_free(copy);
    return copy && status ? am_pass_on_with(&own, error, "in \"%.80s\": ", words) : status;
}

static am_status examine_menu(struct battle *battle, am_error *error)
{
    am_menu *menu = am_game_menu(battle->game, error);
    if (!menu)
        return error->status;
    uint32_t count = am_menu_count(menu), stride = count / ORDERS_TRIED + 1;
    am_status status = count ? AM_OK : AM_UNSOUND(error, "the menu is empty");
    for (uint32_t i = battle->game->state->actions % stride; !status && i < count; i += stride) {
        am_action action = {sizeof action};
        status = am_menu_get(menu, i, &action, error);
        status = status ? status : examine_order(battle, &action, error);
    }
    am_menu_free(menu);
    return status;
}

static am_game *through_text(char *text, const am_script *script,
                             am_game *(*read)(const char *, size_t, const am_script *, am_error *),
                             am_error *error)
{
    am_game *game = text ? read(text, strlen(text), script, error) : NULL;
    am_text_free(text);
    return game;
}

static am_status examine_step(struct battle *battle, am_error *error)
{
    am_game *game = battle->game;
    AM_TRY(examine_menu(battle, error));
    am_game *loaded = through_text(am_game_save(game, error), battle->script, am_save_read, error);
    if (!loaded)
        return error->status;
    am_status status = am_game_step(game, error);
    status = status ? status : am_game_step(loaded, error);
    if (status == AM_OK)
        return compare(game, loaded, "a saved game that is played on", error);
    am_game_free(loaded);
    return status;
}

static am_status examine_events(struct battle *battle, am_error *error)
{
    const am_game *game = battle->game;
    for (; battle->events_read < game->log.count; battle->events_read++) {
        am_event event = {sizeof event};
        AM_TRY(am_game_event(game, battle->events_read, &event, error));
        if (*event.rule && !am_rules_sentence(game->rules, event.rule, NULL))
            return AM_UNSOUND(error, "the event \"%s\" cites %s, which is not among the rules",
                              event.kind, event.rule);
    }
    return AM_OK;
}

static am_status fight(struct battle *battle, uint32_t number, am_error *error)
{
    static const char *const bots[] = {"random", "greedy", "rush"};
    am_game *game = battle->game;
    am_reseed(game, number + 1);
    am_game_record_events(game, true);
    for (am_id side = 1; side <= game->state->side_count; side++)
        AM_TRY(am_game_set_bot(game, side, bots[(number + side) % AM_COUNT(bots)], error));
    AM_TRY(game->state->turn ? AM_OK : am_game_start(game, NULL, error));
    for (uint32_t step = 0; !am_is_over(game); step++) {
        bool examines = step < FIRST_STEPS || step % LATER_STRIDE == 0;
        AM_TRY(examines ? examine_step(battle, error) : am_game_step(game, error));
        AM_TRY(examine_events(battle, error));
    }
    return compare(game,
                   through_text(am_game_log(game, error), battle->script, am_replay_read, error),
                   "the battle's log", error);
}

am_status am_game_conform(const am_game *game, uint32_t battles, am_error *error)
{
    AM_TRY(am_check_idle(game, error));
    if (battles < 1 || battles > MOST_BATTLES)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "battles must be from 1 to %d", MOST_BATTLES);
    if (am_is_over(game) || game->state->viewer)
        return AM_FAIL(error, AM_BAD_ARGUMENT,
                       "it needs a whole game that is yet to be played out");
    for (uint32_t number = 0; number < battles; number++) {
        am_error own = {.size = sizeof own};
        struct battle battle = {am_game_clone(game, error), game->rules->script};
        if (!battle.game)
            return AM_NO_MEMORY;
        am_status status = am_game_drop_observers(battle.game, &own);
        status = status ? status : fight(&battle, number, &own);
        uint32_t turn = battle.game->state->turn;
        am_game_free(battle.game);
        if (status != AM_OK)
            return am_pass_on_with(&own, error, "battle %u, turn %u: ", number + 1, turn);
    }
    return AM_OK;
}
