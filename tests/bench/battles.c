/* Times a simulation on one thread, for tests/js/bench.js: battles SCENARIO BOT COUNT */
#include <armymen/armymen.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(int argc, char **argv)
{
    if (argc != 4) {
        fputs("usage: bench-battles SCENARIO BOT COUNT\n", stderr);
        return 2;
    }
    am_error error = {.size = sizeof error};
    am_batch batch = {sizeof batch, (uint32_t)strtoul(argv[3], NULL, 10), 1, .seed = 1};
    am_tally tally = {.size = sizeof tally};
    am_game *game = am_scenario_open(argv[1], 1, NULL, &error);
    bool failed = !game || am_game_set_bot(game, 1, argv[2], &error) ||
                  am_game_set_bot(game, 2, argv[2], &error);

    clock_t start = clock();
    am_simulation *simulation = failed ? NULL : am_simulation_new(game, &batch, &error);
    failed = !simulation || am_simulation_run(simulation, 0, &error) ||
             am_simulation_tally(simulation, &tally, &error);
    if (failed)
        fprintf(stderr, "%s\n", error.message);
    else
        printf("%f %llu\n", (double)(clock() - start) / CLOCKS_PER_SEC,
               (unsigned long long)tally.actions);
    am_simulation_free(simulation);
    am_game_free(game);
    return failed;
}
