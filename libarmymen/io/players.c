/* The part of a save that is no part of the position: who plays, and which callbacks it needs. */
#include "io/players.h"

#include "io/tasks.h"
#include "script/script.h"

#include <armymen/bots.h>

enum { BOTS, PLAYOUTS, TASKS, CALLBACKS, HASH, CHECKSUM };

struct wanted {
    uint32_t role;
    char subject[AM_WORD_SIZE], name[AM_NAME_SIZE];
};

struct players {
    const am_game *game; /* which holds the tasks */
    uint32_t side_count, callback_count;
    char bots[AM_MAX_SIDES][AM_NAME_SIZE];
    int32_t playouts[AM_MAX_SIDES];
    struct wanted callbacks[AM_MAX_CALLBACKS];
    char hash[AM_HASH_SIZE];
};

static void put_all_but_checksum(struct nest *file, const struct players *players)
{
    struct nest bots = am_list_in(file, "bots"), budgets = am_list_in(file, "playouts");
    struct nest callbacks = am_list_in(file, "callbacks");
    bool unusual = false;
    for (uint32_t i = 0; i < players->side_count; i++) {
        am_put_name(&bots, NULL, players->bots[i]);
        unusual |= players->playouts[i] != USUAL_PLAYOUTS;
    }
    am_end(&bots);
    for (uint32_t i = 0; unusual && i < players->side_count; i++)
        am_put_integer(&budgets, NULL, players->playouts[i]);
    am_end(&budgets);
    am_put_tasks(file, players->game, NULL);
    for (uint32_t i = 0; i < players->callback_count; i++) {
        struct nest item = am_map_in(&callbacks, NULL);
        am_put_name(&item, "role", am_roles[players->callbacks[i].role]);
        am_put_name(&item, "subject", players->callbacks[i].subject);
        am_put_name(&item, "name", players->callbacks[i].name);
        am_end(&item);
    }
    am_end(&callbacks);
    am_put_name(file, "hash", players->hash);
}

static struct phrase checksum_of(const struct players *players)
{
    struct text digest = {0};
    put_all_but_checksum(&(struct nest){&digest}, players);
    return am_digest_text(&digest);
}

void am_put_players(struct nest *file, const am_game *game)
{
    const am_script *script = game->rules->script;
    struct players players = {game, game->state->side_count};
    for (uint32_t i = 0; i < players.side_count; i++) {
        AM_COPY(players.bots[i], am_name_of_bot(game->rules, game->state->sides[i].bot));
        players.playouts[i] = (int32_t)am_playouts_of(&game->state->sides[i]);
    }
    for (uint32_t i = 0; script && i < script->count; i++) {
        struct wanted *wanted = &players.callbacks[players.callback_count];
        wanted->role = script->hooks[i]->role;
        AM_COPY(wanted->subject, script->hooks[i]->about.subject);
        AM_COPY(wanted->name, script->hooks[i]->about.name);
        players.callback_count +=
            *wanted->name && wanted->role != RULESET; /* that is named above */
    }
    (void)am_game_hash(game, players.hash, sizeof players.hash, NULL);
    put_all_but_checksum(file, &players);
    am_put_name(file, "checksum", checksum_of(&players).text);
}

static am_status read_sides(const struct node *bots, const struct node *budgets,
                            struct players *players, am_error *error)
{
    AM_TRY(am_expect(bots, LIST, "bots", error));
    AM_TRY(am_expect(budgets, LIST, "playouts", error));
    if (players->side_count != (bots ? bots->count : 0))
        return AM_FAIL(error, AM_BAD_FILE, "there must be a bot for each side");
    if (budgets && budgets->count != players->side_count)
        return AM_FAIL(error, AM_BAD_FILE, "there must be playouts for each side, or for none");

    const struct node *bot = am_first_child(bots), *budget = am_first_child(budgets);
    for (uint32_t i = 0; bot; i++, bot = bot->next, budget = budget ? budget->next : NULL) {
        players->playouts[i] = USUAL_PLAYOUTS;
        AM_TRY(am_read_name(bot, "bot", players->bots[i], sizeof players->bots[i], error));
        AM_TRY(
            am_read_integer(budget, "playouts", 1, AM_MAX_PLAYOUTS, &players->playouts[i], error));
    }
    return AM_OK;
}

static am_status read_callbacks(const struct node *list, struct players *players, am_error *error)
{
    enum { ROLE, SUBJECT, NAME };
    AM_TRY(am_expect(list, LIST, "callbacks", error));
    if (list && list->count > AM_MAX_CALLBACKS)
        return AM_FAULT_AT(list, "a game has at most %d callbacks", AM_MAX_CALLBACKS);
    for (const struct node *map = am_first_child(list); map; map = map->next) {
        struct wanted *wanted = &players->callbacks[players->callback_count++];
        struct entries entries;
        AM_TRY(am_read_entries(map, "a callback", AM_WORDS("role", "subject", "name"), NULL,
                               &entries, error));
        AM_TRY(
            am_read_word(entries.values[ROLE], am_words("role", am_roles), &wanted->role, error));
        AM_TRY(am_read_name(entries.values[SUBJECT], "subject", wanted->subject,
                            sizeof wanted->subject, error));
        AM_TRY(
            am_read_name(entries.values[NAME], "name", wanted->name, sizeof wanted->name, error));
    }
    return AM_OK;
}

static am_status check_digest(const struct node *node, const char *what, const char *digest,
                              am_error *error)
{
    if (!node)
        return AM_FAIL(error, AM_BAD_FILE, "\"%s\" is missing", what);
    AM_TRY(am_expect(node, SCALAR, what, error));
    if (strcmp(digest, node->text) != 0)
        return AM_FAULT_AT(node, "the save does not match its %s: it is damaged or was edited",
                           what);
    return AM_OK;
}

/* Callbacks that are alike in all three are matched in order. */
static struct hook *take_match(struct hook **spare, const struct wanted *wanted)
{
    for (uint32_t i = 0; i < AM_MAX_CALLBACKS; i++) {
        struct hook *hook = spare[i];
        if (hook && hook->role == wanted->role &&
            am_same_word(hook->about.subject, wanted->subject) &&
            am_same_word(hook->about.name, wanted->name)) {
            spare[i] = NULL;
            return hook;
        }
    }
    return NULL;
}

/* The game takes those that it names, and any observers and bots besides, as it could at any time.
 */
static am_status take_callbacks(am_game *game, const struct players *players,
                                const am_script *script, bool for_replay, am_error *error)
{
    struct hook *spare[AM_MAX_CALLBACKS] = {0};
    am_script taken = {.count = 0};
    char names[sizeof error->message];
    struct text missing = am_text_in(names, sizeof names);
    if (script)
        memcpy(spare, script->hooks, sizeof spare);
    for (const struct wanted *wanted = players->callbacks;
         wanted < players->callbacks + players->callback_count; wanted++) {
        struct hook *hook = take_match(spare, wanted);
        if (hook)
            taken.hooks[taken.count++] = hook;
        else if (!for_replay || wanted->role < ANSWER)
            am_text_format(&missing, "%s%s", missing.used ? ", " : "",
                           am_hook_label(wanted->role, wanted->subject, wanted->name).text);
    }
    if (missing.used)
        return AM_FAIL(error, AM_MISSING_CALLBACK, "it needs a script with %s", names);
    for (uint32_t i = 0; i < AM_MAX_CALLBACKS; i++)
        if (spare[i] && spare[i]->role >= OWN_BOT)
            taken.hooks[taken.count++] = spare[i];
    return taken.count ? am_rules_adopt(game->rules, &taken, error)
                       : AM_OK; /* they are not shared yet */
}

am_status am_read_players(am_game *game, const struct node *const *given, const am_script *script,
                          bool for_replay, am_error *error)
{
    struct players players = {game, game->state->side_count};
    AM_TRY(read_sides(given[BOTS], given[PLAYOUTS], &players, error));
    AM_TRY(am_read_tasks(game, given[TASKS], error));
    AM_TRY(read_callbacks(given[CALLBACKS], &players, error));
    AM_TRY(am_game_hash(game, players.hash, sizeof players.hash, error));
    AM_TRY(check_digest(given[HASH], "hash", players.hash, error));
    AM_TRY(check_digest(given[CHECKSUM], "checksum", checksum_of(&players).text, error));
    AM_TRY(take_callbacks(game, &players, script, for_replay, error));
    for (uint32_t i = 0; i < players.side_count; i++) {
        uint32_t bot = GREEDY;
        am_status status = am_find_word(am_bot_names(game->rules), players.bots[i], &bot,
                                        for_replay ? NULL : error);
        AM_TRY(for_replay ? AM_OK : status);
        game->state->sides[i].bot = (uint8_t)bot;
        game->state->sides[i].playouts = players.playouts[i];
    }
    return AM_OK;
}
