/* Fuzzes play. The input is a list of moves: one byte for what to do, and the rest to seed how. The
 * first chooses the game. */
#include "fuzz.h"
#include "invariants.h"

#include <glob.h>

enum { MOVE_SIZE = 4, MOST_MOVES = 100 };

static am_game *any_example(void)
{
    static glob_t files;
    if (!files.gl_pathc)
        HOLDS(!glob(SOURCE_ROOT "/examples/scenarios/*.yaml", 0, NULL, &files), "no examples");
    const char *path = files.gl_pathv[below((uint32_t)files.gl_pathc)];
    return kept_game(am_scenario_open(path, below(1000), NULL, &error));
}

static am_game *any_game(uint8_t kind)
{
    if (kind % 4 == 0)
        return any_example();
    am_rules *rules = random_rules(am_ruleset_name(below((uint32_t)ruleset_count())));
    if (kind % 4 == 1)
        push_to_extremes(rules);
    return lay_out_at_random(rules, below(1000), kind % 32 == 1 ? AM_MAX_INCHES - 10 : 25);
}

static double any_edge(void)
{
    const double edges[] = {0, -0.01, 0.004, 360, 10000, -20000, 21474836.47, 1e300, INFINITY, NAN};
    return edges[below(COUNT(edges))];
}

static am_action absurd_action(const am_game *game)
{
    const int32_t amounts[] = {INT32_MIN, -1, 100, 65536, INT32_MAX};
    am_action action = next_action(game);
    double *numbers[] = {&action.facing, &action.at.x, &action.path[0].x, &action.path[0].y};
    if (below(2))
        *numbers[below(COUNT(numbers))] = any_edge();
    else if (below(2))
        action.amount = amounts[below(COUNT(amounts))];
    else
        *(below(2) ? &action.actor : &action.target) = below(summary_of(game).piece_count + 2);
    return action;
}

static am_status apply_from_menu(am_game *game)
{
    am_action action = {sizeof action};
    am_menu *menu = am_game_menu(game, &error);
    am_status status = am_menu_get(menu, below(am_menu_count(menu)), &action, &error);
    am_menu_free(menu);
    OK(status);
    return am_game_apply(game, &action, NULL, &error);
}

static am_status apply_with_real_dice(am_game *game, am_action action)
{
    am_dice *dice = kept_dice(am_dice_new_supplied(&error));
    am_status status;
    while ((status = am_game_apply(game, &action, dice, &error)) == AM_NEED_DICE && below(30))
        for (int32_t i = 0; i < error.dice_count; i++)
            am_dice_supply(dice, &(int32_t){1 + (int32_t)below(error.dice_sides)}, 1, NULL);
    return status;
}

static am_status apply(am_game *game, am_action action)
{
    return am_game_apply(game, &action, NULL, &error);
}

static am_status set_any_rule(am_game *game)
{
    const am_rules *rules = am_game_rules(game);
    const char *table = NULL;
    am_property column = {sizeof column};
    char text[32], row[AM_WORD_SIZE];
    while (!table)
        table = am_rules_list(rules, AM_TABLES, below(12));
    OK(am_rules_column(rules, table, below(am_rules_column_count(rules, table)), &column, &error));
    const char *name = am_rules_row_name(rules, table, 1 + below(12));
    snprintf(row, sizeof row, "%s", name ? name : "");
    snprintf(text, sizeof text, "%.2f",
             below(2)   ? below(8)
             : below(2) ? column.least
                        : column.most);
    return am_umpire_set_rule(game, table, *row ? row : NULL, column.name, text, &error);
}

static void undo_and_redo(am_game *game)
{
    struct hash before = hash_of(game);
    uint32_t steps = below(summary_of(game).undo_count + 1);
    OK(am_game_undo(game, steps, &error));
    OK(am_game_redo(game, steps, &error));
    SAME_TEXT(hash_of(game).hex, before.hex);
}

/* Gives the status of a move that may be refused. */
static am_status make_move(am_game *game, uint8_t kind)
{
    am_summary now = summary_of(game);
    switch (now.over ? kind % 6 : kind % 16) {
    case 0:
    case 1:
        return umpire_at_random(game);
    case 2:
        return below(30) ? set_any_rule(game) : am_umpire_end(game, below(4), &error);
    case 3:
        return below(2)
                   ? am_game_redo(game, below(4), &error)
                   : am_game_undo(game, below(now.undo_count < 6 ? now.undo_count : 6), &error);
    case 4:
        undo_and_redo(game);
        return AM_OK;
    case 5:
        ask_about(game);
        return AM_OK;
    case 6:
        return apply(game, wild_action(game));
    case 7:
        return apply(game, absurd_action(game));
    case 8:
        return apply_with_real_dice(game, next_action(game));
    case 9:
    case 10:
        OK(apply_from_menu(game));
        return AM_OK;
    case 11:
    case 12:
        OK(apply(game, next_action(game)));
        return AM_OK;
    default:
        OK(am_game_play(game, 1 + below(8), &error));
        return AM_OK;
    }
}

static uint8_t take_move(const uint8_t *move)
{
    seed_numbers((uint64_t)move[1] << 16 | (uint64_t)move[2] << 8 | move[3]);
    return move[0];
}

static void play(const uint8_t *data, size_t moves)
{
    uint8_t kind = take_move(data);
    am_game *game = any_game(kind);
    am_script *script = kind >= 192 ? random_script(am_game_rules(game)) : new_script();
    if (am_game_start(using(game, script), NULL, NULL) != AM_OK)
        return;
    for (size_t i = 1; i < moves && i < MOST_MOVES; i++) {
        am_game *before = kept_game(am_game_clone(game, &error));
        if (make_move(game, take_move(data + i * MOVE_SIZE)) != AM_OK) {
            check_refusal();
            HOLDS(same_hash(game, before), "a refusal changed the game");
        }
        check_invariants(game);
    }
    check_files(game, script);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size >= MOVE_SIZE)
        play(data, size / MOVE_SIZE);
    release_kept();
    return 0;
}
