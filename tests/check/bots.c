/* The bots that do not search. */
#include "support.h"

static const char *const examples[] = {"kitchen-table", "farmhouse", "hallway"};

START_TEST(greedy_finishes_its_battles_and_beats_random)
{
    int wins = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        am_summary end = played(example(examples[_i], seed), "greedy", "greedy");
        HOLDS(strcmp(end.ending, "out-of-turns") != 0, "seed %d", (int)seed);
        wins += seed % 2 ? played(example(examples[_i], seed), "greedy", "random").winner == GREEN
                         : played(example(examples[_i], seed), "random", "greedy").winner == TAN;
    }
    ck_assert_int_ge(wins, 28);
}
END_TEST

START_TEST(hold_fires_and_never_moves)
{
    am_game *game = example(examples[_i], 1);
    int shots = 0;
    for (uint32_t i = 0, count = played(game, "greedy", "hold").event_count; i < count; i++) {
        am_event event = event_at(game, i);
        HOLDS(event.side != TAN || strcmp(event.kind, "moved") != 0, "%s", event.text);
        shots += event.side == TAN && strcmp(event.kind, "shot") == 0;
    }
    ck_assert_int_gt(shots, 0);
}
END_TEST

static const char *const mazes[] = {
    /* A cup that opens away from the enemy. */
    "terrain: [{corners: [[35, 30], [37, 30], [37, 48], [63, 48], [63, 30], [65, 30], [65, 50],"
    " [35, 50]], height: 9}]",
    /* Two walls that each leave a gap at one edge of the field. */
    "terrain: [{at: [48, 47], size: [96, 1], height: 9}, {at: [52, 53], size: [96, 1], height: 9}]",
    /* A row of cans that touch, and a slanting book. */
    "terrain: [{at: [34, 50], radius: 4}, {at: [42, 50], radius: 4}, {at: [50, 50], radius: 4},"
    " {at: [58, 50], radius: 4}, {at: [66, 53], size: [14, 2], angle: 35}]",
};

START_TEST(greedy_finds_its_way_round_obstacles)
{
    am_game *game = laid_out(am_ruleset_name(_i % 2), mazes[_i / 2],
                             "[{type: rifleman, at: [48, 44], count: 3}]",
                             "[{type: submachine-gunner, at: [50, 60], facing: north}]");
    ck_assert_uint_ne(played(game, "greedy", "hold").winner, 0);
}
END_TEST

START_TEST(greedy_does_not_blast_more_friends_than_enemies)
{
    am_game *game = started(laid_out(
        "one-page", "", "[{type: mortar, at: [10, 10]}, {type: rifleman, at: [8, 22], count: 2}]",
        "[{type: rifleman, at: [10, 25]}, {type: rifleman, at: [10, 45]}]"));
    am_action choice = {sizeof choice};
    OK(am_game_choose(game, &choice, &error));
    ck_assert(strcmp(choice.kind, "shoot") == 0 && choice.actor == 1 && choice.target == 5);
}
END_TEST

START_TEST(choosing_and_applying_is_stepping_and_asking_changes_nothing)
{
    am_game *stepped = started(example("kitchen-table", 3));
    OK(am_game_set_bot(stepped, TAN, "random", &error));
    am_game *applied = kept_game(am_game_clone(stepped, &error));
    while (!summary_of(stepped).over) {
        am_action choice = {sizeof choice};
        OK(am_game_choose(applied, &choice, &error));
        OK(am_game_choose(applied, &choice, &error));
        OK(am_game_apply(applied, &choice, NULL, &error));
        OK(am_game_step(stepped, &error));
    }
    ck_assert(same_hash(stepped, applied));
    FAILS(am_game_step(stepped, &error), AM_ILLEGAL, "over");
    FAILS(am_game_set_bot(stepped, TAN, "greed", &error), AM_UNKNOWN_NAME, "\"greedy\"");
}
END_TEST

START_TEST(greedy_walks_up_to_a_wall_that_it_cannot_get_round)
{
    am_game *game =
        laid_out("heavy-fire", "terrain: [{kind: wall, at: [50, 50], size: [0.4, 100]}]",
                 "[{type: rifleman, at: [30, 50]}]", "[{type: rifleman, at: [70, 50]}]");
    ck_assert_uint_ne(played(game, "greedy", "greedy").winner, 0);
}
END_TEST

START_TEST(rush_wages_a_whole_campaign)
{
    enum { GAMES = 20 };
    const char *const entries[] = {"claimed", "healed",  "repaired",    "boarded",
                                   "got-out", "dropped", "free-officer"};
    int done[COUNT(entries)] = {0}, ended = 0, reinforcements = 0;
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        am_game *game = example("house", seed);
        am_summary end = played(game, "rush", "rush");
        ended += strcmp(end.ending, "out-of-turns") != 0;
        for (uint32_t i = 0; i < end.event_count; i++) {
            am_event event = event_at(game, i);
            reinforcements += strcmp(event.kind, "placed") == 0 && strcmp(event.rule, "DB-33") == 0;
            for (size_t k = 0; k < COUNT(entries); k++)
                done[k] += strcmp(event.kind, entries[k]) == 0;
        }
    }
    ck_assert(ended >= GAMES * 9 / 10 && reinforcements > GAMES);
    for (size_t k = 0; k < COUNT(entries); k++)
        ck_assert_msg(done[k] > 0, "no event was %s", entries[k]);
}
END_TEST

START_TEST(rush_buys_a_mixed_army_with_all_its_money)
{
    am_game *game = started(example("house", 1));
    am_id buyer = summary_of(game).side;
    am_side side = {sizeof side};
    char army[2048] = "";
    OK(am_game_set_bot(game, buyer, "rush", &error));
    while (summary_of(game).side == buyer)
        OK(am_game_step(game, &error));
    for (am_id id = 1; id <= summary_of(game).piece_count; id++)
        if (piece_of(game, id).side == buyer)
            snprintf(army + strlen(army), sizeof army - strlen(army), "%s ",
                     piece_of(game, id).type);
    const char *const needs[] = {"lmg ",       "bazooka ",  "apc ",     "medic+",
                                 "medic-kit ", "engineer+", "tool-box "};
    for (size_t i = 0; i < COUNT(needs); i++)
        CONTAINS(army, needs[i]);
    OK(am_game_side(game, buyer, &side, &error));
    ck_assert_int_lt(side.money, 30);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, rush_wages_a_whole_campaign);
    tcase_add_test(tests, rush_buys_a_mixed_army_with_all_its_money);
    tcase_add_test(tests, greedy_walks_up_to_a_wall_that_it_cannot_get_round);
    tcase_add_loop_test(tests, greedy_finishes_its_battles_and_beats_random, 0, COUNT(examples));
    tcase_add_loop_test(tests, hold_fires_and_never_moves, 0, COUNT(examples));
    tcase_add_loop_test(tests, greedy_finds_its_way_round_obstacles, 0, 2 * COUNT(mazes));
    tcase_add_test(tests, greedy_does_not_blast_more_friends_than_enemies);
    tcase_add_test(tests, choosing_and_applying_is_stepping_and_asking_changes_nothing);
}
