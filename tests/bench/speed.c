/* How fast battles are, as ratios within one run. docs/performance.md explains each figure.
 *
 * usage: bench-speed YARDSTICK_PROGRAM */
#define _DEFAULT_SOURCE /* NOLINT: wait4() is not in POSIX */

#include "base/generator.h"
#include "position/game.h"
#include "tiling.h"

#include <armymen/armymen.h>

#include <glob.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define EXAMPLES SOURCE_ROOT "/examples/scenarios/"

enum { ROUNDS = 9, SEED = 1, COPIES = 200000, OPENING_MEN = 10 };

static am_error error = {.size = sizeof error};

static void require(bool condition)
{
    if (!condition) {
        fprintf(stderr, "bench-speed: %s\n", error.status ? error.message : "a process failed");
        exit(1);
    }
}

static double now(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* Rush thinks least, so the time is the referee's. */
static am_game *with_rush(am_game *game)
{
    am_summary table = {sizeof table};
    require(game && !am_game_summary(game, &table, &error));
    for (am_id side = 1; side <= table.side_count; side++)
        require(!am_game_set_bot(game, side, "rush", &error));
    return game;
}

static am_game *open_example(const char *path)
{
    return with_rush(am_scenario_open(path, SEED, NULL, &error));
}

static am_simulation *prepare(const am_game *game, uint32_t battles, uint32_t threads)
{
    am_batch batch = {sizeof batch, battles, threads, .seed = SEED};
    am_simulation *simulation = am_simulation_new(game, &batch, &error);
    require(simulation);
    return simulation;
}

/* The CPU seconds for each battle. */
static double simulate(const am_game *game, uint32_t battles, uint32_t threads)
{
    double began = now(CLOCK_PROCESS_CPUTIME_ID);
    am_simulation *simulation = prepare(game, battles, threads);
    require(!am_simulation_run(simulation, 0, &error));
    am_simulation_free(simulation);
    return (now(CLOCK_PROCESS_CPUTIME_ID) - began) / battles;
}

static void judge(double ratio, const char *sense, double aim)
{
    bool met = *sense == '<' ? ratio <= aim : ratio >= aim;
    printf("%7.2f, aim %s %g: %s\n", ratio, sense, aim, met ? "met" : "SHORT");
    fflush(stdout);
}

static double run_yardstick(const char *program)
{
    char line[80] = "";
    FILE *output = popen(program, "r"); /* NOLINT(cert-env33-c): the caller's own program */
    require(output && fgets(line, sizeof line, output) && pclose(output) == 0);
    return strtod(line, NULL) / 1e6;
}

static void against_yardstick(const am_game *game, const char *program)
{
    double bare = INFINITY, ours = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        bare = fmin(bare, run_yardstick(program));
        ours = fmin(ours, simulate(game, 2000, 1));
    }
    printf("A battle of thirty a side: %.1f us, and the yardstick %.1f us", ours * 1e6, bare * 1e6);
    judge(ours / bare, "<=", 5);
}

static void start_process(const am_game *game, uint32_t battles, uint32_t threads)
{
    pid_t child = fork();
    require(child >= 0);
    if (child == 0) {
        simulate(game, battles, threads);
        _exit(0);
    }
}

/* The most memory that it held, in KB. */
static long finish_process(void)
{
    int status = 0;
    struct rusage usage = {0};
    require(wait4(-1, &status, 0, &usage) > 0 && status == 0);
    return usage.ru_maxrss;
}

static double wall_time(const am_game *game, uint32_t processes, uint32_t threads)
{
    double began = now(CLOCK_MONOTONIC);
    for (uint32_t i = 0; i < processes; i++)
        start_process(game, 2000 * threads, threads);
    for (uint32_t i = 0; i < processes; i++)
        finish_process();
    return now(CLOCK_MONOTONIC) - began;
}

static void on_threads(const am_game *game)
{
    double threads = INFINITY, processes = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        threads = fmin(threads, wall_time(game, 1, 2));
        processes = fmin(processes, wall_time(game, 2, 1));
    }
    printf("4,000 battles: %.3f s on two threads, %.3f s in two processes", threads, processes);
    judge(processes / threads, ">=", 0.9);
}

static void copying(const am_game *game)
{
    /* Through a volatile pointer, so that the compiler cannot drop the copies. */
    void *(*volatile copy)(void *, const void *, size_t) = memcpy;
    size_t size = am_state_size(am_ruleset_of(game), game->state->piece_capacity);
    am_game *other = am_game_clone(game, &error);
    am_rules *sandtrap = am_rules_new("sandtrap", &error);
    require(other && sandtrap);

    double bare = INFINITY, reset = INFINITY, clone = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        double times[4] = {now(CLOCK_PROCESS_CPUTIME_ID)};
        for (int i = 0; i < COPIES; i++)
            copy(other->state, game->state, size);
        times[1] = now(CLOCK_PROCESS_CPUTIME_ID);
        for (int i = 0; i < COPIES; i++)
            require(!am_game_reset(other, game, &error));
        times[2] = now(CLOCK_PROCESS_CPUTIME_ID);
        for (int i = 0; i < COPIES; i++)
            am_game_free(am_game_clone(game, NULL));
        times[3] = now(CLOCK_PROCESS_CPUTIME_ID);
        bare = fmin(bare, (times[1] - times[0]) * 1e9 / COPIES);
        reset = fmin(reset, (times[2] - times[1]) * 1e9 / COPIES);
        clone = fmin(clone, (times[3] - times[2]) * 1e9 / COPIES);
    }
    am_game_free(other);
    printf("The state of sixty men: %zu bytes, in KB", size);
    judge((double)size / 1024, "<=", 8);
    printf("Copying it: %.0f ns, and memcpy() %.0f ns", reset, bare);
    judge(reset / bare, "<=", 2);
    printf("Cloning and freeing a whole game: %.0f ns\n", clone);
    printf("The state of sixty men in sandtrap, which has groups: %zu bytes\n",
           am_state_size(am_ruleset_in(sandtrap), game->state->piece_capacity));
    am_rules_free(sandtrap);
}

/* An activation is all that one unit does in one turn. */
static double count_activations(const am_game *model, uint32_t battles)
{
    am_simulation *simulation = prepare(model, battles, 1);
    double activations = 0;
    for (uint32_t number = 0; number < battles; number++) {
        am_game *game = am_simulation_replay(simulation, number, &error);
        uint32_t *last_turn = calloc(AM_MAX_PIECES + 1, sizeof *last_turn);
        am_game_record_events(game, false);
        require(game && last_turn && !am_game_start(game, NULL, &error));
        while (!am_is_over(game)) {
            am_action action = {sizeof action};
            require(!am_game_choose(game, &action, &error));
            activations += action.actor && last_turn[action.actor] != game->state->turn;
            last_turn[action.actor] = game->state->turn;
            require(!am_game_step(game, &error));
        }
        free(last_turn);
        am_game_free(game);
    }
    am_simulation_free(simulation);
    return activations / battles;
}

struct trial {
    const am_game *game;
    uint32_t battles;
    double activations, seconds; /* for each battle */
};

static struct trial trial_of(const am_game *game)
{
    uint32_t battles = (uint32_t)fmax(8, 0.1 / simulate(game, 8, 1));
    return (struct trial){game, battles, count_activations(game, battles), INFINITY};
}

/* The two take turns, so that a slow spell of the machine's falls on both. */
static void compare(const char *name, const am_game *game, struct trial standard, double aim)
{
    struct trial own = trial_of(game);
    for (int round = 0; round < ROUNDS; round++) {
        standard.seconds = fmin(standard.seconds, simulate(standard.game, standard.battles, 1));
        own.seconds = fmin(own.seconds, simulate(game, own.battles, 1));
    }
    double each = own.seconds / own.activations, usual = standard.seconds / standard.activations;
    printf("%-26s%11.0f%13.0f%9.2f%11.2f", name, own.seconds * 1e6, own.activations, each * 1e6,
           usual * 1e6);
    judge(each / usual, "<=", aim);
}

static void by_example(struct trial thirty)
{
    glob_t found;
    require(glob(EXAMPLES "*.yaml", 0, NULL, &found) == 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *name = strrchr(found.gl_pathv[i], '/') + 1;
        if (strcmp(name, "bench-30v30.yaml") != 0) {
            am_game *game = open_example(found.gl_pathv[i]);
            compare(name, game, thirty, 10);
            am_game_free(game);
        }
    }
    globfree(&found);
}

static void by_size(struct trial thirty)
{
    static const struct {
        const char *name;
        int across, deep, aim;
    } sizes[] = {{"300 a side, 10 by 1", 10, 1, 2},
                 {"300 a side, 5 by 2", 5, 2, 2},
                 {"3,000 a side, 100 by 1", 100, 1, 4},
                 {"3,000 a side, 10 by 10", 10, 10, 4}};

    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        am_game *game = with_rush(tiled(thirty.game, sizes[i].across, sizes[i].deep, &error));
        compare(sizes[i].name, game, thirty, sizes[i].aim);
        am_game_free(game);
    }
}

/* The men face each other across rocks an inch wide. */
static am_game *among_rocks(const am_game *model, int rocks, double scale)
{
    double width = 72 * scale, depth = 48 * scale;
    struct generator dice = am_generator_seeded(SEED, 0);
    am_game *game = am_game_new(am_game_rules(model), width, depth, SEED, &error);
    require(game && am_game_add_side(game, "green", &error) &&
            am_game_add_side(game, "tan", &error));
    while (rocks--) {
        am_terrain rock = {sizeof rock, "obstacle", .width = 1, .depth = 1, .height = 6};
        rock.at.x = am_generator_below(&dice, (uint32_t)(100 * width)) / 100.0;
        rock.at.y = 6 + am_generator_below(&dice, (uint32_t)(100 * (depth - 12))) / 100.0;
        require(am_game_add_terrain(game, &rock, &error));
    }
    for (int i = 0; i < 2 * OPENING_MEN; i++) {
        am_piece man = {sizeof man, i < OPENING_MEN ? 1 : 2, "rifleman"};
        man.at = (am_point){(i % OPENING_MEN + 0.5) * width / OPENING_MEN,
                            man.side == 1 ? 2 : depth - 2};
        require(am_game_add_piece(game, &man, &error));
    }
    return with_rush(game);
}

static double opening_moves(const am_game *model)
{
    am_game *game = am_game_clone(model, &error);
    require(game && !am_game_start(game, NULL, &error));
    double began = now(CLOCK_PROCESS_CPUTIME_ID);
    while (game->state->turn == 1)
        require(!am_game_step(game, &error));
    double seconds = now(CLOCK_PROCESS_CPUTIME_ID) - began;
    am_game_free(game);
    return seconds;
}

/* The scale is that of the field for the few rocks. */
static void by_terrain(const am_game *thirty, const char *name, double scale)
{
    am_game *few = among_rocks(thirty, 150, scale), *many = among_rocks(thirty, 1500, sqrt(10));
    double among_few = INFINITY, among_many = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        among_few = fmin(among_few, opening_moves(few));
        among_many = fmin(among_many, opening_moves(many));
    }
    printf("Opening moves among 1,500 rocks: %.1f ms, and among 150 %s %.2f ms", among_many * 1e3,
           name, among_few * 1e3);
    judge(among_many / among_few, "<=", 20);
    am_game_free(few);
    am_game_free(many);
}

static void memory(const am_game *thirty)
{
    printf("\nThe most memory that a process holds, in KB:\n");
    for (uint32_t battles = 10; battles <= 10000; battles *= 10) {
        start_process(thirty, battles, 1);
        printf("%8ld for %u battles of 30 a side\n", finish_process(), battles);
    }
    for (int tiles = 10; tiles <= 100; tiles *= 10) {
        am_game *game = with_rush(tiled(thirty, tiles, 1, &error));
        start_process(game, 10, 1);
        printf("%8ld for 10 battles of %d a side\n", finish_process(), 30 * tiles);
        am_game_free(game);
    }
    putchar('\n');
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fprintf(stderr, "usage: %s YARDSTICK_PROGRAM\n", argv[0]);
        return 2;
    }
    am_game *thirty = open_example(EXAMPLES "bench-30v30.yaml");
    memory(thirty); /* first, while this process has touched little */
    against_yardstick(thirty, argv[1]);
    on_threads(thirty);
    copying(thirty);
    by_terrain(thirty, "as close together", 1);
    by_terrain(thirty, "on the same field", sqrt(10));
    struct trial standard = trial_of(thirty);
    printf("\n%37s%13s%9s%11s%7s\n", "us a battle", "activations", "us each", "30 a side", "ratio");
    by_example(standard);
    by_size(standard);
    am_game_free(thirty);
    return 0;
}
