/* A save that matches its hash, and holds a state that play cannot reach, is refused. */
#include "position/game.h"
#include "support.h"

enum { FORGERIES = 8 };

static void forge(am_game *game, int which)
{
    struct state *state = game->state;
    switch (which) {
    case 0:
        state->active = state->piece_count + 1;
        break;
    case 1:
        state->winner = state->side_count + 1;
        break;
    case 2:
        state->side = 0;
        break;
    case 3:
        am_piece_of(game, 1)->carrier = 1;
        break;
    case 4:
        am_piece_of(game, 1)->arrives = 3;
        break;
    case 5:
        am_piece_of(game, 1)->known_as[0] = 2;
        break;
    case 6:
        am_piece_of(game, 1)->fate = UNSEEN;
        break;
    default:
        am_group_of(game, 1)->sighted = 9;
    }
}

START_TEST(a_forged_state_is_refused)
{
    am_game *game = started(laid_out("sandtrap", "", "[{type: rifleman, at: [40, 10]}]",
                                     "[{type: rifleman, at: [40, 90]}]"));
    kept_game(reloaded(game));
    forge(game, _i);
    char *save = kept(am_game_save(game, &error), free);
    UNMADE(am_save_read(save, strlen(save), NULL, &error), AM_BAD_FILE, "the state");
}
END_TEST

START_TEST(a_height_from_before_the_start_cannot_spoil_the_log)
{
    am_game *game = kept_game(
        am_scenario_open(SOURCE_ROOT "/examples/scenarios/kitchen-table.yaml", 1, NULL, &error));
    am_piece_of(game, 1)->body.elevation = 3 * INCH;
    OK(am_game_start(game, NULL, &error));
    ck_assert(piece_of(game, 1).elevation == 0);
    const char *log = kept(am_game_log(game, &error), free);
    ck_assert(same_hash(game, kept_game(am_replay_read(log, strlen(log), NULL, &error))));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_height_from_before_the_start_cannot_spoil_the_log);
    tcase_add_loop_test(tests, a_forged_state_is_refused, 0, FORGERIES);
}
