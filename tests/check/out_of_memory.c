/* Each request for memory is refused in turn, in each kind of call. The call must say so and change
 * nothing, and then do as it would have done. LeakSanitizer looks for the leaks. */
#include "raid.h"
#include "random_scripts.h"
#include "scarcity.h"

enum { SCENES = 6, SEEN_SIZE = 256 };

/* Laid out afresh for each refusal, since a call that fails may keep the room that it gained. */
static struct {
    am_game *game;
    am_script *script;
    am_rules *rules;
    am_dice *table;
    am_action action, attack;
    const char *text;
} scene;

static am_status made(bool is_made)
{
    return is_made ? AM_OK : error.status;
}

#define FREER(kind, type)                                                                          \
    static am_status made_##kind(type handle)                                                      \
    {                                                                                              \
        am_status status = made(handle);                                                           \
        am_##kind##_free(handle);                                                                  \
        return status;                                                                             \
    }

FREER(game, am_game *)
FREER(text, char *)
FREER(odds, am_odds *)
FREER(menu, am_menu *)
FREER(rules, am_rules *)
FREER(dice, am_dice *)
FREER(script, am_script *)

static am_status watch(IDLE void *user, IDLE am_game *game, IDLE const am_event *event,
                       IDLE am_error *own)
{
    return AM_OK;
}

static am_status leave_as_it_is(IDLE void *user, am_call *call, IDLE am_dice *dice, am_error *own)
{
    return am_call_original(call, &(am_outcome){sizeof(am_outcome)}, own);
}

/* In set-up a step is the start and an action, and the start stands if the action fails. */
static am_status step(void)
{
    return (summary_of(scene.game).started ? am_game_step(scene.game, &error)
                                           : am_game_start(scene.game, NULL, &error));
}

/* With the random scripts' own dice, one attack can fall in millions of ways. */
static am_status attack_odds(void)
{
    size_t attacks = am_rules_callback_count(am_game_rules(scene.game)) ? 0 : 1;
    return made_odds(am_game_attack_odds(scene.game, &scene.attack, attacks, "harm", &error));
}

static am_status think(void)
{
    am_thought *thought = am_thought_new(scene.game, &error);
    am_status status = thought ? am_thought_advance(thought, 0, &error) : error.status;
    am_thought_free(thought);
    return status;
}

static am_status simulate(void)
{
    am_batch batch = {sizeof batch, 1, 1, .rows = true};
    am_simulation *simulation = am_simulation_new(scene.game, &batch, &error);
    am_status status = simulation ? am_simulation_run(simulation, 12, &error) : error.status;
    if (status == AM_OK)
        status = made_game(am_simulation_replay(simulation, 0, &error));
    am_simulation_free(simulation);
    return status;
}

static am_status call_by_name(void)
{
    const am_rules *rules = am_game_rules(scene.game);
    am_call *call = am_call_new(rules, am_rules_list(rules, AM_RESOLVERS, below(2)), &error);
    am_property input = {sizeof input};
    for (uint32_t i = 0; am_call_input(call, i, &input, NULL) == AM_OK; i++)
        am_call_set(call, input.name, 1, NULL);
    am_status status = call ? made_odds(am_call_odds(call, &error)) : error.status;
    am_call_free(call);
    return status;
}

static am_status odds_of_own_function(void)
{
    am_odds *odds = am_odds_new(&error);
    am_dice *dice = odds ? am_dice_new_enumerating(&error) : NULL;
    am_status status = made(dice);
    for (int32_t total = 0; status == AM_OK && !am_odds_complete(odds);) {
        status = am_dice_total(dice, 3, 6, &total, &error);
        if (status == AM_OK)
            status = am_odds_add(odds, dice, total, &error);
    }
    am_dice_free(dice);
    am_odds_free(odds);
    return status;
}

static am_status add_named_piece(void)
{
    am_piece piece = piece_of(scene.game, 1);
    piece.at = (am_point){inches_below(10), inches_below(10)};
    snprintf(piece.name, sizeof piece.name, "Sarge");
    return made(am_game_add_piece(scene.game, &piece, &error));
}

static am_status add_row(void)
{
    char like[AM_WORD_SIZE];
    snprintf(like, sizeof like, "%s", am_rules_row_name(scene.rules, "units", 1));
    return made(am_rules_add_row(scene.rules, "units", "scout", like, &error));
}

static am_status change_terrain(void)
{
    am_terrain terrain = {sizeof terrain};
    OK(am_game_terrain(scene.game, 1, &terrain, &error));
    return am_umpire_change_terrain(scene.game, 1, &terrain, &error);
}

static am_status place(void)
{
    am_id id = 1;
    while (!piece_of(scene.game, id).in_play || piece_of(scene.game, id).carrier)
        id++;
    am_piece piece = piece_of(scene.game, id);
    am_placement turned = {sizeof turned, id, piece.at, piece.facing + 1, true};
    return am_umpire_place(scene.game, &turned, 1, 1, &error);
}

static char *roster_of(const am_game *game, am_error *own)
{
    return am_game_roster(game, GREEN, own);
}

/* What people type, with each part of the reader that needs memory of its own. */
static char *typed_text(IDLE const am_game *game, IDLE am_error *own)
{
    static const char text[] =
        "```\nruleset: one-page\nfield: [20, 20]\nsides:\n\t- name: green\n\t  units:\n"
        "\t\t- &man {type:rifleman, at: [2, 2], values: {rank: 1}}\n"
        "\t- {name: tan, units: [{<<: *man, at: [9\", 9\"]}]}\n```\n";
    return memcpy(malloc(sizeof text), text, sizeof text);
}

#define TEXT scene.text, strlen(scene.text)
#define GAME scene.game
#define EXAMPLE SOURCE_ROOT "/examples/scenarios/farmhouse.yaml"

static am_status read_history(void)
{
    am_history *history = am_game_history(GAME, &error);
    am_status status = history ? AM_OK : error.status;
    am_history_free(history);
    return status;
}

static am_status keep_log(void)
{
    return am_game_keep_log(GAME, "/dev/null", &error);
}

/* Each has a name, what writes the text that it reads, and the call. */
#define CALLS(X)                                                                                   \
    X(new_rules, NULL, made_rules(am_rules_new(am_rules_name(scene.rules), &error)))               \
    X(clone_rules, NULL, made_rules(am_rules_clone(scene.rules, &error)))                          \
    X(add_row, NULL, add_row())                                                                    \
    X(script_rules, NULL, am_rules_use(scene.rules, scene.script, &error))                         \
    X(new_dice, NULL, made_dice(am_dice_new(1, &error)))                                           \
    X(clone_dice, NULL, made_dice(am_dice_clone(scene.table, &error)))                             \
    X(supply_dice, NULL, am_dice_supply(scene.table, (int32_t[]){1, 2, 3, 1, 2, 3}, 6, &error))    \
    X(call_by_name, NULL, call_by_name())                                                          \
    X(own_odds, NULL, odds_of_own_function())                                                      \
    X(new_script, NULL, made_script(am_script_new(&error)))                                        \
    X(replace, NULL, am_script_replace(scene.script, "shot", leave_as_it_is, NAMED("a"), &error))  \
    X(use, NULL, am_game_use(GAME, scene.script, &error))                                          \
    X(drop_observers, NULL, am_game_drop_observers(GAME, &error))                                  \
    X(new_game, NULL, made_game(am_game_new(scene.rules, 10, 10, 1, &error)))                      \
    X(clone, NULL, made_game(am_game_clone(GAME, &error)))                                         \
    X(title, NULL, am_game_set_title(GAME, "A title", &error))                                     \
    X(add_side, NULL, made(am_game_add_side(GAME, "blue", &error)))                                \
    X(add_group, NULL, made(am_game_add_group(GAME, GREEN, "reserves", &error)))                   \
    X(add_piece, NULL, add_named_piece())                                                          \
    X(set_value, NULL,                                                                             \
      am_game_set_datum(GAME, 1, DATUM("rank", AM_DATUM_TEXT, 0, "major"), &error))                \
    X(start, NULL, am_game_start(GAME, NULL, &error))                                              \
    X(apply, NULL, am_game_apply(GAME, &scene.action, NULL, &error))                               \
    X(apply_real_dice, NULL, am_game_apply(GAME, &scene.attack, scene.table, &error))              \
    X(relay, NULL, am_game_relay(GAME, &scene.action, NULL, &error))                               \
    X(step, NULL, step())                                                                          \
    X(choose, NULL, am_game_choose(GAME, &(am_action){sizeof(am_action)}, &error))                 \
    X(think, NULL, think())                                                                        \
    X(menu, NULL, made_menu(am_game_menu(GAME, &error)))                                           \
    X(view, NULL, made_game(am_game_view(GAME, GREEN, 1, &error)))                                 \
    X(odds, NULL, made_odds(am_game_odds(GAME, &scene.attack, &error)))                            \
    X(attack_odds, NULL, attack_odds())                                                            \
    X(umpire, NULL, umpire_at_random(GAME))                                                        \
    X(place, NULL, place())                                                                        \
    X(change_terrain, NULL, change_terrain())                                                      \
    X(remove_terrain, NULL, am_umpire_remove_terrain(GAME, 1, &error))                             \
    X(set_rule, NULL, am_umpire_set_rule(GAME, "options", NULL, "turn_limit", "50", &error))       \
    X(end, NULL, am_umpire_end(GAME, GREEN, &error))                                               \
    X(undo, NULL, am_game_undo(GAME, 1, &error))                                                   \
    X(redo, NULL, am_game_redo(GAME, 2, &error))                                                   \
    X(simulate, NULL, simulate())                                                                  \
    X(suppose, NULL, made_game(am_game_suppose(GAME, 1, 1, 1, 0, &error)))                         \
    X(history, NULL, read_history())                                                               \
    X(rules_json, NULL, made_text(am_rules_json(scene.rules, &error)))                             \
    X(game_json, NULL, made_text(am_game_json(GAME, &error)))                                      \
    X(svg, NULL, made_text(am_game_svg(GAME, &error)))                                             \
    X(scene_json, NULL, made_text(am_game_scene_json(GAME, NULL, &error)))                         \
    X(scene_changes, NULL, made_text(am_game_scene_json(GAME, GAME, &error)))                      \
    X(menu_json, NULL, made_text(am_game_menu_json(GAME, 0, &error)))                              \
    X(events_json, NULL, made_text(am_game_events_json(GAME, 0, &error)))                          \
    X(save, NULL, made_text(am_game_save(GAME, &error)))                                           \
    X(log, NULL, made_text(am_game_log(GAME, &error)))                                             \
    X(keep_log, NULL, keep_log())                                                                  \
    X(scenario, NULL, made_text(am_game_scenario(GAME, &error)))                                   \
    X(roster, NULL, made_text(roster_of(GAME, &error)))                                            \
    X(load, am_game_save, made_game(am_save_read(TEXT, scene.script, &error)))                     \
    X(replay, am_game_log, made_game(am_replay_read(TEXT, scene.script, &error)))                  \
    X(read, am_game_scenario, made_game(am_scenario_read(TEXT, NULL, 1, NULL, &error)))            \
    X(enlist, roster_of, am_game_enlist(GAME, GREEN, TEXT, 5, 5, &error))

/* These depend on no game, and so are tried once, with libyaml's requests too. */
#define FILE_CALLS(X)                                                                              \
    X(read_typed, typed_text, made_game(am_scenario_read(TEXT, NULL, 1, NULL, &error)))            \
    X(vary, typed_text,                                                                            \
      made_game(am_scenario_vary(TEXT, NULL, "count.tan.rifleman", "2", 1, NULL, &error)))         \
    X(open, NULL, made_game(am_scenario_open(EXAMPLE, 1, NULL, &error)))

#define DEFINE(name, writer, call)                                                                 \
    static am_status try_##name(void)                                                              \
    {                                                                                              \
        return call;                                                                               \
    }
#define LIST(name, writer, call) {#name, writer, try_##name},

CALLS(DEFINE)
FILE_CALLS(DEFINE)

static const struct call {
    const char *name;
    char *(*writer)(const am_game *game, am_error *own);
    am_status (*make)(void);
} calls[] = {CALLS(LIST)}, file_calls[] = {FILE_CALLS(LIST)};

static void find_attack(void)
{
    am_menu *menu = am_game_menu(GAME, NULL);
    scene.attack = scene.action;
    for (uint32_t i = 0; i < am_menu_count(menu) && !scene.attack.target; i++)
        OK(am_menu_get(menu, i, &scene.attack, &error));
    am_menu_free(menu);
}

/* Two scenes are in set-up, two are clones with no history, and two have steps to undo and redo.
 * Every other one has a script. */
static void set_scene(const struct call *call, uint32_t ruleset, uint32_t number)
{
    release_kept();
    seed_numbers(number);
    scene.rules = random_rules(am_ruleset_name(ruleset));
    GAME = lay_out_at_random(scene.rules, number, 5);
    scene.script = number % 2 ? random_script(scene.rules) : new_script();
    if (number % 2) {
        OK(am_script_observe(scene.script, "*", watch, NAMED(""), &error));
        using(GAME, scene.script);
    }
    scene.table = FACES(1, 1, 1);
    scene.action = (am_action){sizeof(am_action)};
    if (number >= 2)
        OK(am_game_play(GAME, 3, &error));
    if (number >= 4)
        am_game_undo(GAME, 2, NULL); /* a few games are over sooner */
    if (call->writer == am_game_scenario && summary_of(GAME).over)
        OK(am_game_undo(GAME, 1, &error)); /* a side with nobody left makes no scenario */
    if (number >= 2)
        am_game_choose(GAME, &scene.action, NULL);
    find_attack();
    for (am_id side = 1; side <= summary_of(GAME).side_count; side++) {
        OK(am_game_set_bot(GAME, side, number % 3 == 2 ? "search" : "greedy", &error));
        OK(am_game_set_playouts(GAME, side, 4, &error));
    }
    scene.text = call->writer ? kept_text(call->writer(GAME, &error)) : NULL;

    /* What a clone shares must be copied before it is changed. */
    am_game *clone = kept_game(am_game_clone(GAME, &error));
    GAME = number / 2 == 1 ? clone : GAME;
}

struct seen {
    char text[SEEN_SIZE];
};

static struct seen look(void)
{
    struct seen seen;
    am_summary now = summary_of(GAME);
    snprintf(seen.text, sizeof seen.text,
             "%s, %u events, %u to undo, %u to redo, %u and %u callbacks, %u faces, scout %u",
             hash_of(GAME).hex, now.event_count, now.undo_count, now.redo_count,
             am_rules_callback_count(am_game_rules(GAME)), am_rules_callback_count(scene.rules),
             am_dice_left(scene.table), am_rules_unit(scene.rules, "scout"));
    return seen;
}

static am_status attempt(const struct call *call, uint64_t seed, unsigned long refusal)
{
    seed_numbers(seed);
    requests = 0;
    refused = refusal;
    am_status status = call->make();
    refused = 0;
    return status;
}

/* Gives the number of requests, or 0 if the call is refused anyway. */
static unsigned long refuse_each(const struct call *call, uint32_t ruleset, uint32_t number)
{
    uint64_t seed = ruleset * SCENES + number;
    set_scene(call, ruleset, number);
    struct seen before = look();
    am_status usual = attempt(call, seed, 0);
    unsigned long count = requests;
    struct seen after = look();
    for (unsigned long refusal = 1; refusal <= count; refusal++) {
        /* A call that reads a text and changes nothing gains no room. */
        if (!call->writer || strcmp(before.text, after.text) != 0)
            set_scene(call, ruleset, number);
        am_status status = attempt(call, seed, refusal);
        HOLDS((status == AM_NO_MEMORY || (usual && status == usual)) && error.status == status &&
                  strcmp(look().text, before.text) == 0,
              "%s, %s, scene %u, request %lu of %lu: status %d, %s\nwas %s\n is %s", call->name,
              am_ruleset_name(ruleset), number, refusal, count, status, error.message, before.text,
              look().text);
        if (call->writer && refusal < count)
            continue;
        HOLDS(attempt(call, seed, 0) == usual && strcmp(look().text, after.text) == 0,
              "%s, %s, scene %u: it goes otherwise after request %lu is refused", call->name,
              am_ruleset_name(ruleset), number, refusal);
    }
    return usual == AM_OK ? count : 0;
}

START_TEST(any_request_may_be_refused)
{
    unsigned long count = 0;
    uint32_t stride = calls[_i].writer ? 3 : 1; /* reading is slow, so each ruleset has a share */
    for (int ruleset = 0; ruleset < ruleset_count(); ruleset++)
        for (uint32_t number = ruleset % stride; number < SCENES; number += stride)
            count += refuse_each(&calls[_i], ruleset, number);
    HOLDS(count, "%s never worked, or asked for nothing", calls[_i].name);
}
END_TEST

START_TEST(so_may_any_of_libyamls)
{
    unsigned long own = refuse_each(&file_calls[_i], 0, 0);
    parser_too = true;
    unsigned long all = refuse_each(&file_calls[_i], 0, 0);
    parser_too = false;
    ck_assert(own && all > own);
}
END_TEST

/* Each text is new, or it would not be read again. */
static am_status declare_and_fight(unsigned long number)
{
    char name[AM_WORD_SIZE + 16];
    snprintf(name, sizeof name, "name: raid # %08lu", number);
    const char *text = altered(raid_text, "name: raid", name);
    am_script *script = new_script();
    requests = 0;
    refused = number;
    am_game *game =
        declare_raid(script, text, NULL)
            ? NULL
            : am_scenario_read(raid_scenario, strlen(raid_scenario), NULL, 1, script, &error);
    am_status status = game ? am_game_play(game, 2, &error) : error.status;
    refused = 0;
    am_game_free(game);
    return status;
}

START_TEST(so_may_any_for_a_declared_game)
{
    OK(declare_and_fight(0));
    unsigned long count = requests;
    for (unsigned long refusal = 1; refusal <= count; refusal += refusal < 250 ? 1 : count / 60) {
        HOLDS(declare_and_fight(refusal) == AM_NO_MEMORY, "request %lu: %s", refusal,
              error.message);
        release_kept();
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, any_request_may_be_refused, 0, COUNT(calls));
    tcase_add_loop_test(tests, so_may_any_of_libyamls, 0, COUNT(file_calls));
    tcase_add_test(tests, so_may_any_for_a_declared_game);
}
