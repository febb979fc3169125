/* What is done with each game that a fuzzer comes by. */
#include "fuzz.h"
#include "invariants.h"

#include <glob.h>

enum { STEPS = 12, MOST_PIECES = 200, PLAYOUTS = 2 };

void check_refusal(void)
{
    HOLDS(error.status != AM_OK && error.status != AM_NO_MEMORY && *error.message,
          "refused with status %d: %s", error.status, error.message);
}

const am_game *numbered_position(uint8_t number)
{
    static am_game *positions[POSITIONS];
    size_t index = number % POSITIONS;
    if (positions[index])
        return positions[index];

    glob_t files;
    HOLDS(!glob(SOURCE_ROOT "/examples/scenarios/*.yaml", 0, NULL, &files), "no examples");
    uint32_t stage = (uint32_t)(index / files.gl_pathc);
    am_game *game = am_scenario_open(files.gl_pathv[index % files.gl_pathc], 1, NULL, &error);
    globfree(&files);
    MADE(game);
    if (stage)
        OK(am_game_play(game, 5 * stage * stage, &error));
    if (stage % 2) {
        am_game *whole = game;
        MADE(game = am_game_view(whole, GREEN, 1, &error));
        am_game_free(whole);
    }
    return positions[index] = game;
}

static am_id any_piece(const am_game *game)
{
    return 1 + below(summary_of(game).piece_count);
}

static void ask_about_piece(const am_game *game, am_id id)
{
    am_value value = {sizeof value};
    am_action move = {sizeof move};
    am_piece piece = piece_of(game, id);
    for (uint32_t i = 0; i < piece.state_count; i++)
        OK(am_game_piece_state(game, id, i, &value, &error));
    am_game_sight(game, id, any_piece(game), &(am_sight){sizeof(am_sight)}, NULL);
    am_game_route(game, id, piece.at.x + inches_below(16) - 8, piece.at.y + inches_below(16) - 8,
                  &move, &(am_route){sizeof(am_route)}, NULL);

    am_menu *menu = am_game_piece_menu(game, below(4) ? id : 0, NULL);
    if (am_menu_get(menu, below(am_menu_count(menu)), &move, NULL) == AM_OK) {
        am_odds_free(am_game_odds(game, &move, NULL));
        /* With the random scripts' own dice, one attack can fall in millions of ways. */
        if (!am_rules_callback_count(am_game_rules(game)))
            am_odds_free(am_game_attack_odds(game, &move, 1, "harm", NULL));
    }
    am_menu_free(menu);
}

void ask_about(const am_game *game)
{
    am_summary now = summary_of(game);
    am_id side = 1 + below(now.side_count);
    if (now.piece_count)
        ask_about_piece(game, any_piece(game));
    am_game_group(game, 1 + below(now.group_count), &(am_group){sizeof(am_group)}, NULL);
    am_game_goal(game, below(now.goal_count), &(am_goal){sizeof(am_goal)}, NULL);
    am_text_free(below(2) ? am_game_roster(game, side, NULL) : am_game_scenario(game, NULL));
    am_game *view = am_game_view(game, side, 1, NULL);
    am_game_step(view, NULL);
    am_game_free(view);
}

void check_files(const am_game *game, const am_script *script)
{
    char *save = kept_text(am_game_save(game, &error));
    am_game *loaded = am_save_read(save, strlen(save), script, &error);
    HOLDS(loaded, "%s\n%s", error.message, save);
    HOLDS(same_hash(game, kept_game(loaded)), "the save gives another game");

    /* A log costs a hash for each action, both ways, which would be most of a fuzzer's time. */
    if (below(8) == 0)
        HOLDS(same_hash(game, kept_game(replayed(kept_text(am_game_log(game, &error)), script))),
              "the log gives another game");
}

static void play_a_little(am_game *game, bool forged)
{
    for (am_id side = 1; side <= summary_of(game).side_count; side++)
        OK(am_game_set_playouts(game, side, PLAYOUTS, &error));
    for (int i = 0; i < STEPS && !summary_of(game).over; i++) {
        if (i % 4 == 3 && summary_of(game).piece_count) {
            am_action action = wild_action(game);
            am_game_apply(game, &action, NULL, NULL);
        } else {
            HOLDS(am_game_step(game, &error) == AM_OK || forged, "stuck: %s", error.message);
        }
        if (!forged)
            check_invariants(game);
    }
    for (uint32_t i = 0; i < summary_of(game).event_count; i++)
        HOLDS(*event_at(game, i).text, "event %u says nothing", i);
}

/* A count that was forged at its bound goes past it in play, and the next save is refused for it.
 */
static bool has_outrun_a_bound(const am_game *game)
{
    char *save = kept_text(am_game_save(game, &error));
    am_game *loaded = am_save_read(save, strlen(save), NULL, &error);
    am_game_free(loaded);
    return !loaded && error.status == AM_BAD_FILE && strstr(error.message, "must be from");
}

void exercise(am_game *game, bool forged)
{
    /* A few bytes can ask for a vast game, which is slow and no different. */
    if (summary_of(game).piece_count > MOST_PIECES)
        return;
    seed_numbers(strtoull(hash_of(game).hex, NULL, 16));
    ask_about(game);
    if (summary_of(game).started || am_game_start(game, NULL, NULL) == AM_OK)
        play_a_little(game, forged);
    ask_about(game);
    if (!forged || !has_outrun_a_bound(game))
        check_files(game, NULL);
}
