/* What a bot's thinking costs, as ratios of CPU time within one run. */
#include "strength.h"
#include "tiling.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define THIRTY_A_SIDE SOURCE_ROOT "/examples/scenarios/bench-30v30.yaml"

enum { GREEDY_AIM = 4, SEARCH_AIM = 2000, ROUNDS = 8 };

struct ratios {
    uint64_t sum, squares; /* in hundredths */
    uint32_t count;
    double most;
};

static double cpu_seconds(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static void add_ratio(struct ratios *ratios, double ratio)
{
    uint64_t hundredths = (uint64_t)llround(100 * ratio);
    ratios->sum += hundredths;
    ratios->squares += hundredths * hundredths;
    ratios->count++;
    ratios->most = fmax(ratios->most, ratio);
}

static void print_ratios(const struct ratios *ratios, int aim)
{
    am_estimate mean = {sizeof mean};
    am_estimate_mean(ratios->sum, ratios->squares, ratios->count, &mean, NULL);
    print_figure((am_estimate){sizeof mean, mean.value / 100, mean.low / 100, mean.high / 100},
                 AT_MOST, aim);
}

static am_game *open_thirty(uint64_t seed)
{
    am_error error = {.size = sizeof error};
    am_game *game = am_scenario_open(THIRTY_A_SIDE, seed, NULL, &error);
    must(game, &error);
    return game;
}

static am_game *begin(const am_game *model, const char *bot)
{
    am_error error = {.size = sizeof error};
    am_game *game = am_game_clone(model, &error);
    must(game, &error);
    am_game_record_events(game, false);
    set_bots(game, GREEN, bot, bot);
    must(!am_game_start(game, NULL, &error), &error);
    return game;
}

/* An activation is all that one unit does in one turn. */
static uint32_t count_activations(const am_game *model, const char *bot)
{
    am_error error = {.size = sizeof error, .message = "out of memory"};
    am_summary now = {sizeof now};
    am_game *game = begin(model, bot);
    uint32_t count = 0, *last_turn = calloc(AM_MAX_PIECES + 1, sizeof *last_turn);
    must(last_turn, &error);
    while (!am_game_summary(game, &now, NULL) && !now.over) {
        am_action action = {sizeof action};
        must(!am_game_choose(game, &action, &error) && !am_game_apply(game, &action, NULL, &error),
             &error);
        count += action.actor && last_turn[action.actor] != now.turn;
        last_turn[action.actor] = now.turn;
    }
    free(last_turn);
    am_game_free(game);
    return count;
}

/* The two bots take turns, so that a slow spell of the machine's falls on both. */
static void compare_activations(const struct request *request, bool thirty)
{
    const char *bots[] = {request->bot, "rush"};
    uint32_t each = (request->games + ROUNDS - 1) / ROUNDS;
    struct ratios ratios = {0};
    for (uint32_t round = 0; round < ROUNDS; round++) {
        double seconds[2] = {0}, activations[2] = {0};
        for (uint32_t n = 0; n < each; n++) {
            uint64_t seed = request->seed + round * each + n;
            am_game *game = thirty ? open_thirty(seed) : open_mirror(request->ruleset, seed, NULL);
            for (int b = 0; b < 2; b++) {
                activations[b] += count_activations(game, bots[b]);
                double began = cpu_seconds();
                fight(game, GREEN, bots[b], bots[b]);
                seconds[b] += cpu_seconds() - began;
            }
            am_game_free(game);
        }
        add_ratio(&ratios, seconds[0] / activations[0] / (seconds[1] / activations[1]));
    }
    printf("%-17s %-9s", request->ruleset, thirty ? "30 a side" : "mirror");
    print_ratios(&ratios, GREEDY_AIM);
    putchar('\n');
}

void measure_cost(const struct request *request)
{
    if (strcmp(request->ruleset, "one-page") == 0)
        compare_activations(request, true);
    compare_activations(request, false);
}

/* Search is asked at positions spread evenly over a battle that the bot on trial plays. */
static void compare_choices(const struct request *request, const am_game *model, int men)
{
    am_error error = {.size = sizeof error};
    double began = cpu_seconds();
    uint32_t actions = 0, battles = 0;
    for (; cpu_seconds() - began < 0.1; battles++)
        actions = fight(model, GREEN, request->bot, request->bot).action_count;
    double usual = (cpu_seconds() - began) / battles / actions;

    struct ratios ratios = {0};
    am_game *game = begin(model, request->bot);
    for (uint32_t done = 0, n = 0; n < request->games; n++) {
        am_action action = {sizeof action};
        for (; done < (uint64_t)n * actions / request->games; done++)
            must(!am_game_step(game, &error), &error);
        set_bots(game, GREEN, "search", "search");
        began = cpu_seconds();
        must(!am_game_choose(game, &action, &error), &error);
        add_ratio(&ratios, (cpu_seconds() - began) / usual);
        set_bots(game, GREEN, request->bot, request->bot);
    }
    am_game_free(game);
    printf("%-17s %3d a side", request->ruleset, men);
    print_ratios(&ratios, SEARCH_AIM);
    printf("  the slowest %.0f\n", ratios.most);
}

void measure_search_cost(const struct request *request)
{
    if (strcmp(request->ruleset, "one-page") != 0)
        return;
    am_error error = {.size = sizeof error};
    am_game *thirty = open_thirty(request->seed), *three_hundred = tiled(thirty, 5, 2, &error);
    must(three_hundred, &error);
    compare_choices(request, thirty, 30);
    compare_choices(request, three_hundred, 300);
    am_game_free(three_hundred);
    am_game_free(thirty);
}
