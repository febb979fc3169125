/* Simulation's use of memory and threads. */
#include "scarcity.h"
#include "support.h"

/* Reinforcements may double the game, and the bots' view with it, a few times in all. */
static const struct {
    const char *name;
    unsigned long doublings;
} examples[] = {{"kitchen-table"},  {"farmhouse"},   {"eight-against-five"},
                {"british-ambush"}, {"saku-island"}, {"island-assault"},
                {"hallway", 1},     {"beach", 1},    {"mertons", 3}};

/* Gives the count of actions; or 0, with the error set. */
static uint64_t simulate(const am_game *game, uint32_t battles, uint32_t threads, bool rows)
{
    am_batch batch = {sizeof batch, battles, threads, .rows = rows};
    am_tally tally = {sizeof tally};
    am_simulation *simulation = am_simulation_new(game, &batch, &error);
    if (simulation && am_simulation_run(simulation, 0, &error) == AM_OK)
        OK(am_simulation_tally(simulation, &tally, &error));
    am_simulation_free(simulation);
    return tally.actions;
}

static void run_until(am_simulation *simulation, uint32_t finished)
{
    while (am_simulation_progress(simulation) < finished)
        OK(am_simulation_run(simulation, 10, &error));
}

START_TEST(a_battle_allocates_nothing)
{
    am_batch batch = {sizeof batch, UINT32_MAX, 1};
    am_simulation *simulation = am_simulation_new(example(examples[_i].name, 0), &batch, &error);
    MADE(simulation);
    run_until(simulation, 1);
    unsigned long before = requests;
    run_until(simulation, 20);
    unsigned long after = requests;
    am_simulation_free(simulation);
    ck_assert_uint_gt(before, 0);
    ck_assert_uint_le(after - before, 2 * examples[_i].doublings);
}
END_TEST

START_TEST(memory_grows_with_the_battles_only_for_rows)
{
    am_game *game = example("farmhouse", 0);
    unsigned long used[3];
    for (int i = 0; i < 3; i++) {
        bytes = 0;
        MADE(simulate(game, i ? 300 : 1, 1, i == 2));
        used[i] = bytes;
    }
    ck_assert_uint_eq(used[1], used[0]);
    ck_assert_uint_gt(used[2], used[1]);
}
END_TEST

START_TEST(the_caller_works_when_threads_are_refused)
{
    am_game *game = example("farmhouse", 0);
    uint64_t actions = simulate(game, 20, 3, false);
    no_threads = true;
    uint64_t alone = simulate(game, 20, 3, false);
    no_threads = false;
    ck_assert(actions && alone == actions);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_battle_allocates_nothing, 0, COUNT(examples));
    tcase_add_test(tests, memory_grows_with_the_battles_only_for_rows);
    tcase_add_test(tests, the_caller_works_when_threads_are_refused);
}
