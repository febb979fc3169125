/* Simulation is held to the same battles played one by one, with their events on. */
#include "support.h"

#include <pthread.h>
#include <sched.h>

static const char *const examples[] = {"kitchen-table", "farmhouse",          "hallway",
                                       "mertons",       "eight-against-five", "british-ambush",
                                       "saku-island",   "island-assault",     "river-crossing"};

enum { LONGEST = 100 };

struct sums {
    am_tally tally;
    uint32_t lasting[LONGEST + 1];
    am_casualties casualties[2][AM_MAX_ROWS];
};

static void release(void *simulation)
{
    am_simulation_free(simulation);
}

#define BATCH(...) (&(am_batch){sizeof(am_batch), __VA_ARGS__})

static am_simulation *simulation_of(const am_game *game, const am_batch *batch)
{
    return kept(am_simulation_new(game, batch, &error), release);
}

static am_simulation *finished(am_simulation *simulation)
{
    OK(am_simulation_run(simulation, 0, &error));
    ck_assert(am_simulation_over(simulation));
    return simulation;
}

static am_battle battle_of(const am_simulation *simulation, uint32_t number)
{
    am_battle battle = {sizeof battle};
    OK(am_simulation_battle(simulation, number, &battle, &error));
    return battle;
}

static am_casualties *casualties_of(struct sums *sums, const am_game *game, am_id id)
{
    am_piece piece = piece_of(game, id);
    piece.type[strcspn(piece.type, "+")] = '\0';
    return &sums->casualties[piece.side - 1][am_rules_unit(am_game_rules(game), piece.type) - 1];
}

static bool is_lost(am_piece piece)
{
    return !piece.in_play && !piece.in_reserve;
}

/* Steps the game to its end, and adds it up from what the public calls show. */
static am_summary add_by_hand(struct sums *sums, const am_game *start, am_game *game)
{
    while (!summary_of(game).over)
        OK(am_game_step(game, &error));
    am_summary before = summary_of(start), end = summary_of(game);
    for (uint32_t i = 0; i < end.event_count; i++) {
        am_event event = event_at(game, i);
        if (strcmp(event.kind, "killed") == 0 && event.actor &&
            piece_of(game, event.actor).side != piece_of(game, event.target).side)
            casualties_of(sums, game, event.actor)->kills++;
    }
    for (am_id id = 1; id <= end.piece_count; id++) {
        if (piece_of(game, id).is_object ||
            (id <= before.piece_count && is_lost(piece_of(start, id))))
            continue;
        casualties_of(sums, game, id)->fielded++;
        casualties_of(sums, game, id)->losses += is_lost(piece_of(game, id));
    }
    am_tally *tally = &sums->tally;
    tally->battles++;
    ++*(end.winner ? &tally->wins[end.winner - 1] : &tally->draws);
    tally->timeouts += strcmp(end.ending, "out-of-turns") == 0;
    tally->longest = end.turn > tally->longest ? end.turn : tally->longest;
    tally->turns += end.turn;
    tally->turns_squared += end.turn * end.turn;
    tally->actions += end.action_count - before.action_count;
    ck_assert_uint_le(end.turn, LONGEST);
    sums->lasting[end.turn]++;
    return end;
}

#define SAME(a, b, field) HOLDS((a).field == (b).field, "%s differs", #field)

static void check_sums(const am_simulation *simulation, const am_game *game,
                       const struct sums *sums)
{
    am_tally tally = {sizeof tally};
    OK(am_simulation_tally(simulation, &tally, &error));
    SAME(tally, sums->tally, battles);
    SAME(tally, sums->tally, wins[0]);
    SAME(tally, sums->tally, wins[1]);
    SAME(tally, sums->tally, draws);
    SAME(tally, sums->tally, timeouts);
    SAME(tally, sums->tally, longest);
    SAME(tally, sums->tally, turns);
    SAME(tally, sums->tally, turns_squared);
    SAME(tally, sums->tally, actions);
    for (uint32_t turns = 0; turns <= LONGEST; turns++)
        HOLDS(am_simulation_lasting(simulation, turns) == sums->lasting[turns], "turn %u", turns);
    for (am_id side = GREEN; side <= TAN; side++) {
        for (am_id type = 1; am_rules_row_name(am_game_rules(game), "units", type); type++) {
            am_casualties got = {sizeof got};
            OK(am_simulation_casualties(simulation, side, type, &got, &error));
            SAME(got, sums->casualties[side - 1][type - 1], fielded);
            SAME(got, sums->casualties[side - 1][type - 1], losses);
            SAME(got, sums->casualties[side - 1][type - 1], kills);
        }
    }
}

static struct sums replayed(const am_simulation *simulation, const am_game *start, uint32_t battles)
{
    struct sums sums = {0};
    for (uint32_t number = 0; number < battles; number++) {
        am_game *game = am_simulation_replay(simulation, number, &error);
        MADE(game);
        add_by_hand(&sums, start, game);
        am_game_free(game);
    }
    return sums;
}

START_TEST(each_battle_is_the_scenario_played_with_its_seed)
{
    enum { BATTLES = 4 };
    am_game *start = example(examples[_i], 99);
    am_simulation *simulation =
        finished(simulation_of(start, BATCH(BATTLES, 2, .seed = 5, .rows = true)));
    struct sums sums = {0};
    for (uint32_t number = 0; number < BATTLES; number++) {
        am_battle battle = battle_of(simulation, number);
        am_summary end = add_by_hand(&sums, start, example(examples[_i], battle.seed));
        SAME(battle, end, winner);
        SAME_TEXT(battle.ending, end.ending);
        ck_assert_uint_eq(battle.turns, end.turn);
        ck_assert_uint_eq(battle.actions, end.action_count);
    }
    check_sums(simulation, start, &sums);
}
END_TEST

START_TEST(threads_and_slices_change_nothing)
{
    static const struct {
        uint32_t threads, slice;
    } ways[] = {{1, 0}, {2, 0}, {7, 0}, {AM_MAX_THREADS, 0}, {1, 1}, {1, 7}, {3, 200}};
    am_game *start = example("farmhouse", 0);
    struct sums sums = replayed(simulation_of(start, BATCH(1, 1, .seed = 3)), start, 60);
    for (size_t i = 0; i < COUNT(ways); i++) {
        am_simulation *simulation = simulation_of(start, BATCH(60, ways[i].threads, .seed = 3));
        uint64_t runs = 0;
        for (; !am_simulation_over(simulation); runs++)
            OK(am_simulation_run(simulation, ways[i].slice, &error));
        check_sums(simulation, start, &sums);
        if (ways[i].threads == 1 && ways[i].slice)
            ck_assert_uint_eq(runs, (sums.tally.actions + ways[i].slice - 1) / ways[i].slice);
    }
}
END_TEST

START_TEST(a_battle_half_fought_is_not_counted)
{
    am_game *start = example("kitchen-table", 0);
    am_simulation *simulation = simulation_of(start, BATCH(3, 1, .rows = true));
    struct sums one = replayed(simulation, start, 1), two = replayed(simulation, start, 2);
    OK(am_simulation_run(simulation, (uint32_t)two.tally.actions - 1, &error));
    check_sums(simulation, start, &one);
    ck_assert(battle_of(simulation, 0).over && !battle_of(simulation, 1).over);
}
END_TEST

START_TEST(a_game_in_play_is_fought_on_and_left_alone)
{
    am_game *game = example("kitchen-table", 7);
    while (count_events(game, "killed") < 4)
        OK(am_game_step(game, &error));
    struct hash before = hash_of(game);
    am_simulation *simulation = finished(simulation_of(game, BATCH(30, 2, .seed = 1)));
    struct sums sums = replayed(simulation, game, 30);
    check_sums(simulation, game, &sums);
    ck_assert_uint_lt(sums.lasting[sums.tally.longest], 30);
    ck_assert_str_eq(hash_of(game).hex, before.hex);

    OK(am_game_play(game, 0, &error));
    simulation = finished(simulation_of(game, BATCH(3, 1)));
    sums = replayed(simulation, game, 3);
    check_sums(simulation, game, &sums);
}
END_TEST

START_TEST(shards_share_battles_and_near_seeds_do_not)
{
    am_game *game = example("farmhouse", 0);
    am_simulation *whole = simulation_of(game, BATCH(9, 1, .seed = 1, .rows = true));
    am_simulation *other = simulation_of(game, BATCH(9, 1, .seed = 2, .rows = true));
    am_simulation *shard = simulation_of(game, BATCH(4, 2, 5, .seed = 1, .rows = true));
    finished(whole);
    finished(shard);
    for (uint32_t number = 5; number < 9; number++) {
        SAME(battle_of(whole, number), battle_of(shard, number), seed);
        SAME(battle_of(whole, number), battle_of(shard, number), actions);
        for (uint32_t any = 0; any < 9; any++)
            ck_assert(battle_of(whole, number).seed != battle_of(other, any).seed);
    }
}
END_TEST

static void *cancel_after_ten(void *simulation)
{
    while (am_simulation_progress(simulation) < 10 && !am_simulation_over(simulation))
        sched_yield();
    am_simulation_cancel(simulation);
    return NULL;
}

START_TEST(another_thread_watches_and_cancels)
{
    am_simulation *simulation =
        simulation_of(example("farmhouse", 0), BATCH(UINT32_MAX, 1 + (uint32_t)_i));
    pthread_t watcher;
    am_tally tally = {sizeof tally};
    ck_assert_int_eq(pthread_create(&watcher, NULL, cancel_after_ten, simulation), 0);
    finished(simulation);
    pthread_join(watcher, NULL);
    OK(am_simulation_tally(simulation, &tally, &error));
    ck_assert_uint_ge(tally.battles, 10);
    ck_assert_uint_eq(tally.wins[0] + tally.wins[1] + tally.draws, tally.battles);
    ck_assert_uint_eq(am_simulation_progress(finished(simulation)), tally.battles);
}
END_TEST

START_TEST(bad_batches_and_questions_are_refused)
{
    am_game *game = example("farmhouse", 0);
    UNMADE(am_simulation_new(game, BATCH(0, 1), &error), AM_BAD_ARGUMENT, "battles must be");
    UNMADE(am_simulation_new(game, BATCH(1, 0), &error), AM_BAD_ARGUMENT, "threads must be");
    UNMADE(am_simulation_new(game, BATCH(1, 257), &error), AM_BAD_ARGUMENT, "from 1 to 256");
    UNMADE(am_simulation_new(game, BATCH(UINT32_MAX, 1, 1), &error), AM_LIMIT, "at most");
    am_game *empty = kept_game(am_game_new(rules_of("one-page"), 9, 9, 1, &error));
    UNMADE(am_simulation_new(empty, BATCH(1, 1), &error), AM_ILLEGAL, "needs 2 sides");

    am_battle battle = {sizeof battle};
    am_casualties sums = {sizeof sums};
    am_simulation *plain = simulation_of(game, BATCH(2, 1));
    am_simulation *shard = simulation_of(game, BATCH(2, 1, 5, .rows = true));
    FAILS(am_simulation_battle(plain, 0, &battle, &error), AM_BAD_ARGUMENT, "rows");
    FAILS(am_simulation_battle(shard, 4, &battle, &error), AM_BAD_ARGUMENT, "5 to 6");
    FAILS(am_simulation_battle(shard, 7, &battle, &error), AM_BAD_ARGUMENT, "5 to 6");
    FAILS(am_simulation_casualties(plain, 3, 1, &sums, &error), AM_BAD_ARGUMENT, "side");
    FAILS(am_simulation_casualties(plain, 1, 0, &sums, &error), AM_BAD_ARGUMENT, "type");
    FAILS(am_simulation_casualties(plain, 1, 200, &sums, &error), AM_BAD_ARGUMENT, "type");
}
END_TEST

/* Wilson's interval ends where the count is 1.96 standard deviations from what is expected. */
START_TEST(shares_have_wilsons_interval)
{
    am_estimate share = {sizeof share};
    OK(am_estimate_share(81, 263, &share, &error));
    const double ends[] = {share.high, share.low};
    for (int i = 0; i < 2; i++)
        ck_assert_double_eq_tol((81 - 263 * ends[i]) / sqrt(263 * ends[i] * (1 - ends[i])),
                                i ? 1.96 : -1.96, 0.0001);
    OK(am_estimate_share(0, 0, &share, &error));
    ck_assert(share.low == 0 && share.high == 1);
    FAILS(am_estimate_share(3, 2, &share, &error), AM_BAD_ARGUMENT, "more than");
}
END_TEST

START_TEST(a_slice_stops_within_the_search_bots_thought)
{
    am_game *game = laid_out("one-page", "", "[{type: rifleman, at: [10, 10], count: 3}]",
                             "[{type: rifleman, at: [10, 40], count: 3}]");
    OK(am_game_set_bot(game, GREEN, "search", &error));
    OK(am_game_set_playouts(game, GREEN, 4, &error));
    am_simulation *simulation = simulation_of(game, BATCH(3, 1));
    uint64_t slices = 0;
    for (; !am_simulation_over(simulation); slices++)
        OK(am_simulation_run(simulation, 1, &error));
    struct sums sums = replayed(simulation, game, 3);
    check_sums(simulation, game, &sums);
    ck_assert_uint_gt(slices, 10 * sums.tally.actions);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_slice_stops_within_the_search_bots_thought);
    tcase_add_loop_test(tests, each_battle_is_the_scenario_played_with_its_seed, 0,
                        COUNT(examples));
    tcase_add_test(tests, threads_and_slices_change_nothing);
    tcase_add_test(tests, a_battle_half_fought_is_not_counted);
    tcase_add_test(tests, a_game_in_play_is_fought_on_and_left_alone);
    tcase_add_test(tests, shards_share_battles_and_near_seeds_do_not);
    tcase_add_loop_test(tests, another_thread_watches_and_cancels, 0, 3);
    tcase_add_test(tests, bad_batches_and_questions_are_refused);
    tcase_add_test(tests, shares_have_wilsons_interval);
}
