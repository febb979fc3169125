/* Scenario files, as armymen-scenario(5) describes them. */
#include "io/scenario.h"

#include "features/territory.h"
#include "game/setup.h"
#include "game/victory.h"
#include "io/board.h"
#include "io/file.h"
#include "io/file_kind.h"
#include "io/forces.h"
#include "io/values.h"
#include "script/script.h"

#include <armymen/bots.h>
#include <armymen/query.h>
#include <armymen/scenario.h>
#include <stdlib.h>

typedef am_id finder(const am_game *game, const char *name, am_error *error);

static am_status read_reference(const am_game *game, const struct node *node, finder *find,
                                am_id *id, am_error *error)
{
    AM_TRY(am_expect(node, SCALAR, "a name", error));
    if (node && !(*id = find(game, node->text, error)))
        return am_blame(node, error->status, error);
    return AM_OK;
}

static am_status read_goal(am_game *game, am_id side, const struct node *map, am_error *error)
{
    enum { MEN = SURVIVE + 1, TURNS };
    struct entries entries;
    AM_TRY(am_read_entries(map, "a victory term",
                           AM_WORDS("kill", "losses", "reach", "hold", "survive", "men", "turns"),
                           NULL, &entries, error));
    const struct node *const *given = entries.values;
    am_goal goal = {sizeof goal, side};
    int kind = KILL, kinds = 0;
    for (int each = KILL; each <= SURVIVE; each++) {
        kinds += given[each] != NULL;
        kind = given[each] ? each : kind;
    }
    if (kinds != 1)
        return AM_FAULT_AT(map, "a victory term is one of kill, losses, reach, hold or survive");
    if ((given[MEN] && kind != REACH) || (given[TURNS] && kind != HOLD_AREA))
        return AM_FAULT_AT(map, "\"men\" goes only with reach, and \"turns\" only with hold");

    int amount = kind == REACH ? MEN : kind == HOLD_AREA ? TURNS : kind;
    if (kind == KILL) {
        AM_TRY(read_reference(game, given[KILL], am_game_find_piece, &goal.piece, error));
    } else {
        goal.amount = 1;
        AM_TRY(am_read_integer(given[amount], entries.keys[amount], 1, MOST_TURNS, &goal.amount,
                               error));
    }
    if (kind == REACH || kind == HOLD_AREA)
        AM_TRY(read_reference(game, given[kind], am_game_find_terrain, &goal.area, error));
    return am_blame(map, am_add_goal(game, (enum goal_kind)kind, &goal, error), error);
}

static am_status read_victory(am_game *game, am_id side, const struct node *terms, am_error *error)
{
    if (terms && terms->kind != LIST)
        return read_goal(game, side, terms, error);
    for (const struct node *term = am_first_child(terms); term; term = term->next)
        AM_TRY(read_goal(game, side, term, error));
    return AM_OK;
}

static am_status read_side(am_game *game, const struct node *map, const struct node **victory,
                           struct noted_tasks *tasks, am_error *error)
{
    enum { NAME, BOT, UNITS, GROUPS, VICTORY, HOME, FUNDS, PLAYOUTS, TASK };
    struct entries entries;
    AM_TRY(am_read_entries(
        map, "a side",
        AM_WORDS("name", "bot", "units", "groups", "victory", "home", "funds", "playouts", "task"),
        NULL, &entries, error));
    AM_TRY(am_require(&entries, NAME, error));
    if (!am_area_kind(game) && !entries.values[GROUPS])
        AM_TRY(am_require(&entries, UNITS, error));

    const struct node *const *given = entries.values;
    uint32_t bot = GREEDY;
    AM_TRY(am_expect(given[NAME], SCALAR, "name", error));
    am_id side = am_game_add_side(game, given[NAME]->text, error);
    if (!side)
        return am_blame(given[NAME], error->status, error);
    AM_TRY(am_read_word(given[BOT], am_bot_names(game->rules), &bot, error));
    am_side_of(game, side)->bot = (uint8_t)bot;
    AM_TRY(am_read_integer(given[PLAYOUTS], "playouts", 1, AM_MAX_PLAYOUTS,
                           &am_side_of(game, side)->playouts, error));
    victory[side - 1] = given[VICTORY];
    AM_TRY(am_note_task(tasks, AM_OF_SIDE, side, given[TASK], error));

    am_id home = 0;
    int32_t funds = 0;
    AM_TRY(read_reference(game, given[HOME], am_game_find_terrain, &home, error));
    if (given[HOME])
        AM_TRY_AT(given[HOME], am_game_set_home(game, side, home, error));
    AM_TRY(am_read_integer(given[FUNDS], "funds", 0, MOST_MONEY, &funds, error));
    if (given[FUNDS])
        AM_TRY_AT(given[FUNDS], am_game_set_funds(game, side, funds, error));

    return am_read_forces(game, side, given[GROUPS], given[UNITS], tasks, error);
}

static am_status read_sides(am_game *game, const struct node *list, struct noted_tasks *tasks,
                            am_error *error)
{
    const struct node *victory[AM_MAX_SIDES] = {0};
    AM_TRY(am_expect(list, LIST, "sides", error));
    for (const struct node *side = list->first; side; side = side->next)
        AM_TRY(read_side(game, side, victory, tasks, error));
    AM_TRY_AT(list, am_check_ready(game, error));

    /* Last, as a term may name a piece of a later side. */
    for (am_id side = 1; side <= game->state->side_count; side++)
        AM_TRY(read_victory(game, side, victory[side - 1], error));
    return am_give_noted_tasks(game, tasks, error);
}

/* The one option that may also stand at the top level. The rules are not shared yet. */
static am_status read_turn_limit(am_game *game, const struct node *node, const struct node *options,
                                 am_error *error)
{
    struct common_options *common = am_row(game->rules, OPTIONS, 1);
    for (const struct node *key = am_first_child(options); node && key; key = key->next->next)
        if (am_same_word(key->text, "turn_limit"))
            return AM_FAULT_AT(node, "\"turn_limit\" is given twice; it is also on line %d",
                               key->line);
    return am_read_integer(node, "turn_limit", 1, MOST_TURNS, &common->turn_limit, error);
}

am_status am_build_scenario(const struct node *root, void *context, am_error *error)
{
    enum { TURN_LIMIT = BOARD_KEYS, FIRST, AREAS, SIDES, VALUES, UNDERWAY };
    struct scenario_request *request = context;
    struct entries file;
    AM_TRY(am_read_entries(
        root, "a scenario",
        AM_WORDS(AM_BOARD_KEYS, "turn_limit", "first", "areas", "sides", "values", "underway"),
        NULL, &file, error));
    AM_TRY(am_read_board(&file, request->script, request->seed, 0, NULL, &request->game, error));

    am_game *game = request->game;
    if (request->script)
        AM_TRY(am_rules_use(game->rules, request->script, error)); /* they are not shared yet */
    AM_TRY(read_turn_limit(game, file.values[TURN_LIMIT], file.values[KEY_OPTIONS], error));
    AM_TRY(am_read_terrain(game, file.values[AREAS], "area", error));
    AM_TRY(am_require(&file, SIDES, error));
    AM_TRY(am_read_values(game, 0, file.values[VALUES], error));
    AM_TRY(am_read_flag(file.values[UNDERWAY], "underway", &game->underway, error));
    struct noted_tasks tasks = {0};
    am_status status = read_sides(game, file.values[SIDES], &tasks, error);
    free(tasks.all);
    AM_TRY(status);
    game->underway = false;
    return read_reference(game, file.values[FIRST], am_game_find_side, &game->state->first, error);
}

am_game *am_scenario_read(const char *data, size_t data_size, const char *name, uint64_t seed,
                          const am_script *script, am_error *error)
{
    struct scenario_request request = {seed, script};
    name = name ? name : "scenario";
    am_status status = am_read_document(data, data_size, name, am_scenario_limits,
                                        am_build_scenario, &request, error);
    if (am_check_file_kind(status, data, data_size, name, SCENARIO_FILE, error) == AM_OK)
        return request.game;
    am_game_free(request.game);
    return NULL;
}

static am_game *read_as_asked(const char *data, size_t size, const char *name, const void *context,
                              am_error *error)
{
    const struct scenario_request *request = context;
    return am_scenario_read(data, size, name, request->seed, request->script, error);
}

am_game *am_scenario_open(const char *path, uint64_t seed, const am_script *script, am_error *error)
{
    return am_read_file(path, am_scenario_limits.bytes, read_as_asked,
                        &(struct scenario_request){seed, script}, error);
}
