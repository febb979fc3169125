/* Writing a game out as a scenario, and a side's survivors as a roster. */
#include "features/territory.h"
#include "features/transport.h"
#include "game/setup.h"
#include "game/umpire_rules.h"
#include "io/board_writer.h"
#include "io/values.h"
#include "position/ids.h"
#include "position/labels.h"
#include "position/room.h"
#include "position/tasks.h"

#include <armymen/scenario.h>
#include <stdio.h>
#include <stdlib.h>

static bool is_issued(const am_game *game, am_id piece)
{
    return am_umpire_rules(game->rules)->is_issued &&
           am_umpire_rules(game->rules)->is_issued(game, piece);
}

static void put_traits(struct nest *item, const struct property *list, const am_rules *rules,
                       const void *holder)
{
    for (; list->name; list++)
        if (list->trait && am_property_get(list, holder) != list->fallback)
            am_put_property(item, list, rules, am_property_get(list, holder));
}

/* What a piece takes with it from one battle to the next. */
static void put_record(struct nest *item, const am_game *game, am_id id)
{
    const struct piece *piece = am_piece_of(game, id);
    put_traits(item, am_ruleset_of(game)->state[ON_PIECE], game->rules, piece->own);
    am_put_integer(item, "wounds", am_wounds_of(game->rules, piece));
    am_put_integer(item, "kills", piece->kills);
    am_put_values(item, game, id);
}

char *am_game_roster(const am_game *game, am_id side, am_error *error)
{
    if (am_check_side(game, side, error))
        return NULL;
    struct text text = {.grows = true};
    struct nest list = {&text, JSON_FILE, true};
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        const struct piece *piece = am_piece_of(game, id);
        struct nest item = am_map_in(&list, NULL);
        if (piece->side != side || piece->is_object || (am_is_lost(piece) && piece->fate != LEFT) ||
            is_issued(game, id))
            continue;
        am_put_model(&item, game, piece, am_name_at(game->names, piece->name));
        put_record(&item, game, id);
        am_end(&item);
    }
    am_text_add(&text, list.open ? "\n]\n" : "[]\n");
    return am_finish_text(&text, error);
}

static bool is_listed(const am_game *game, am_id id)
{
    const struct piece *piece = am_piece_of(game, id);
    return !am_is_lost(piece) && piece->fate != UNSEEN && !is_issued(game, id);
}

static const char *name_of(const am_game *game, am_id id)
{
    return am_name_at(game->names, am_piece_of(game, id)->name);
}

/* A scenario refers to things by name, so one that it refers to must have one. */
static am_status name_piece(am_game *game, am_id id, am_error *error)
{
    char name[AM_NAME_SIZE];
    if (!id || *name_of(game, id))
        return AM_OK;
    snprintf(name, sizeof name, "marked man %u", id);
    return am_names_add(&game->names, "name", name, sizeof name, &am_piece_of(game, id)->name,
                        error);
}

static am_status name_object(am_game *game, struct task task, bool *needs_name, am_error *error)
{
    if (!am_is_in_force(game, task))
        return AM_OK;
    if (am_is_about_area(task))
        needs_name[task.object] = true;
    return name_piece(game, am_ward_of(task), error);
}

/* Names the pieces, and marks the terrain by its id. */
static am_status name_all_at_stake(am_game *game, bool *needs_name, am_error *error)
{
    const struct state *state = game->state;
    for (const struct goal *goal = state->goals; goal < state->goals + state->goal_count; goal++) {
        needs_name[goal->area] = true;
        AM_TRY(name_piece(game, goal->piece, error));
    }
    for (am_id side = 1; side <= state->side_count; side++) {
        needs_name[am_read_holdings(game, side).home] = true;
        AM_TRY(name_object(game, am_side_of(game, side)->task, needs_name, error));
    }
    for (am_id id = 1; id <= state->piece_count; id++)
        if (is_listed(game, id))
            AM_TRY(name_object(game, am_piece_of(game, id)->task, needs_name, error));
    return AM_OK;
}

static void put_task(struct nest *item, const am_game *game, struct task task)
{
    struct nest map = am_map_in(item, "task");
    const char *kind = am_task_kinds[task.kind];
    if (task.kind == STAY)
        am_put_name(item, "task", kind);
    else if (am_is_about_area(task) && am_is_in_force(game, task))
        am_put_name(&map, kind, am_terrain_label(game, task.object).text);
    else if (am_ward_of(task) && is_listed(game, task.object))
        am_put_name(&map, kind, name_of(game, task.object));
    am_end(&map);
}

static am_id listed_carrier(const am_game *game, am_id id)
{
    am_id carrier = am_piece_of(game, id)->carrier;
    return carrier && am_has_berths(game) && is_listed(game, carrier) ? carrier : 0;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_NESTING. */
static void put_unit(struct nest *list, const am_game *game, am_id id)
{
    const struct piece *piece = am_piece_of(game, id);
    struct nest item = am_map_in(list, NULL), passengers = am_list_in(&item, "passengers");
    am_put_model(&item, game, piece, name_of(game, id));
    if (am_has_place(piece) && !(piece->carrier && is_listed(game, piece->carrier))) {
        am_put_point(&item, "at", piece->body.at);
        if (piece->body.facing != am_facing_the_middle(game, piece->body.at))
            am_put_hundredths(&item, "facing", piece->body.facing);
    }
    if (piece->arrives)
        am_put_integer(&item, "arrives",
                       am_max(piece->arrives + 1 - am_max((int32_t)game->state->turn, 1), 2));
    put_task(&item, game, piece->task);
    put_record(&item, game, id);
    for (am_id rider = 0; piece->body.hull && (rider = am_next_passenger(game, id, rider));)
        if (listed_carrier(game, rider) && is_listed(game, rider))
            put_unit(&passengers, game, rider);
    am_end(&passengers);
    am_end(&item);
}

static am_id named_group_of(const am_game *game, am_id id)
{
    am_id group = am_piece_of(game, id)->group;
    return group && am_group_of(game, group)->name ? group : 0;
}

static bool is_in_list(const am_game *game, am_id id, am_id side, am_id group)
{
    return am_piece_of(game, id)->side == side && named_group_of(game, id) == group &&
           is_listed(game, id) && !listed_carrier(game, id);
}

static void put_units(struct nest *parent, const am_game *game, am_id side, am_id group)
{
    struct nest list = am_as_block(am_list_in(parent, "units"));
    for (am_id id = 1; id <= game->state->piece_count; id++)
        if (is_in_list(game, id, side, group))
            put_unit(&list, game, id);
    if (group && !list.open)
        am_text_add(am_begin(parent, "units"), "[]");
}

static void put_groups(struct nest *parent, const am_game *game, am_id side)
{
    struct nest list = am_as_block(am_list_in(parent, "groups"));
    for (am_id id = 1; id <= game->state->group_count; id++) {
        const struct group *group = am_group_of(game, id);
        struct nest item = am_as_block(am_map_in(&list, NULL));
        if (group->side != side || !group->name)
            continue;
        am_put_name(&item, "name", am_name_at(game->names, group->name));
        put_traits(&item, am_ruleset_of(game)->state[ON_GROUP], game->rules, group->own);
        put_units(&item, game, side, id);
    }
}

/* What is still to be done, where that is a count. */
static int32_t still_to_do(const am_game *game, const struct goal *goal)
{
    int32_t done = goal->kind == SURVIVE ? goal->progress : 0;
    for (am_id side = 1; goal->kind == LOSSES && side <= game->state->side_count; side++)
        done += side == goal->side ? 0 : am_side_of(game, side)->lost;
    return am_max(goal->amount - done, 1);
}

static void put_victory(struct nest *parent, const am_game *game, am_id side)
{
    struct nest list = am_list_in(parent, "victory");
    for (const struct goal *goal = game->state->goals;
         goal < game->state->goals + game->state->goal_count; goal++) {
        struct nest term = am_map_in(&list, NULL);
        const char *kind = am_goal_kinds[goal->kind];
        if (goal->side != side || (goal->piece && !is_listed(game, goal->piece)))
            continue;
        am_put_name(&term, kind,
                    goal->piece  ? name_of(game, goal->piece)
                    : goal->area ? am_terrain_label(game, goal->area).text
                                 : "");
        if (!goal->piece)
            am_put_integer(&term,
                           goal->kind == REACH       ? "men"
                           : goal->kind == HOLD_AREA ? "turns"
                                                     : kind,
                           still_to_do(game, goal));
        am_end(&term);
    }
    am_end(&list);
}

static void put_side(struct nest *list, const am_game *game, am_id id)
{
    const struct side *side = am_side_of(game, id);
    struct holdings holdings = am_read_holdings(game, id);
    struct nest item = am_as_block(am_map_in(list, NULL));
    am_put_name(&item, "name", am_side_name(game, id));
    am_put_name(&item, "bot",
                side->bot != GREEDY && side->bot < FIRST_OWN_BOT ? am_bots[side->bot] : "");
    am_put_integer(&item, "playouts", side->playouts == USUAL_PLAYOUTS ? 0 : side->playouts);
    put_task(&item, game, side->task);
    am_put_name(&item, "home", holdings.home ? am_terrain_label(game, holdings.home).text : "");
    if (holdings.money != UNFUNDED)
        am_text_format(am_begin(&item, "funds"), "%d", holdings.money);
    put_victory(&item, game, id);
    put_groups(&item, game, id);
    put_units(&item, game, id, 0);
}

static void put_scenario(struct nest *file, const am_game *game, const bool *needs_name)
{
    const struct state *state = game->state;
    struct nest terrain = am_as_block(am_list_in(file, "terrain")),
                sides = am_as_block(am_list_in(file, "sides"));
    am_put_board(file, game);
    am_put_name(file, "first",
                state->first ? am_side_name(game, state->side ? state->side : state->first) : "");
    am_put_true(file, "underway", state->turn);
    am_put_true(file, "converted", game->rules->converted && file->measure == IN_INCHES);
    am_put_values(file, game, 0);
    for (am_id id = 0; (id = am_next_terrain(game->field, id));) {
        struct nest item = am_map_in(&terrain, NULL);
        struct terrain named = *am_terrain_of(game->field, id);
        if (needs_name[id])
            AM_COPY(named.name, am_terrain_label(game, id).text);
        am_put_terrain(&item, game->rules, &named);
        am_end(&item);
    }
    for (am_id side = 1; side <= state->side_count; side++)
        put_side(&sides, game, side);
    am_text_add(file->text, "\n");
}

/* It is read back, so that nobody keeps a file that will not open. */
char *am_game_scenario(const am_game *game, am_error *error)
{
    bool needs_name[AM_MAX_TERRAIN + 1] = {0};
    am_game *named = am_game_clone(game, error);
    if (!named || name_all_at_stake(named, needs_name, error)) {
        am_game_free(named);
        return NULL;
    }
    struct text text = {.grows = true};
    put_scenario(
        &(struct nest){&text, YAML_FILE, .is_block = true, .measure = am_measure_of(game->rules)},
        named, needs_name);
    am_game_free(named);
    char *scenario = am_finish_text(&text, error);
    am_game *trial =
        scenario ? am_scenario_read(scenario, text.used, "as a scenario, this game would not open",
                                    0, NULL, error)
                 : NULL;
    am_game_free(trial);
    if (trial)
        return scenario;
    free(scenario);
    return NULL;
}
