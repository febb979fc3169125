/* Prints what must be the same on every platform, and is in no recorded playthrough. */
#include "../fixtures/host.h"
#include "../fixtures/program.h"

#include <inttypes.h>

enum { BATTLES = 40, SEARCHED_ACTIONS = 4, PLAYOUTS = 16, HALVES = 2000 };

/* Past 2^63, so that a seed cut short or given a sign shows. */
static const uint64_t seed = 0xfedcba9876543210;

static am_game *game_of(const char *ruleset, const char *bot)
{
    char path[PATH_SIZE];
    find_scenario(ruleset, path);
    am_game *game = am_scenario_open(path, seed, NULL, &error);
    MUST(game);
    for (am_id side = 1; side <= summary_of(game).side_count; side++) {
        OK(am_game_set_bot(game, side, bot, &error));
        OK(am_game_set_playouts(game, side, PLAYOUTS, &error));
    }
    return game;
}

static void tell(am_game *game, uint32_t most_actions, const char *label)
{
    am_event event = {sizeof event};
    OK(am_game_play(game, most_actions, &error));
    for (uint32_t i = 0, count = summary_of(game).event_count; i < count; i++) {
        OK(am_game_event(game, i, &event, &error));
        puts(event.text);
    }
    print_hash(game, label);
    am_game_free(game);
}

static void simulate(am_game *game)
{
    am_batch batch = {sizeof batch, BATTLES, .threads = 2, .seed = seed, .rows = true};
    am_tally tally = {sizeof tally};
    am_battle battle = {sizeof battle};
    am_simulation *simulation = am_simulation_new(game, &batch, &error);
    MUST(simulation);
    OK(am_simulation_run(simulation, 0, &error));
    OK(am_simulation_tally(simulation, &tally, &error));
    MUST(tally.threads == 2 && tally.battles == BATTLES);
    for (uint32_t i = 0; i < BATTLES; i++) {
        OK(am_simulation_battle(simulation, i, &battle, &error));
        printf("seed %" PRIu64 ": %s, side %" PRIu32 " in %" PRIu32 " actions\n", battle.seed,
               battle.ending, battle.winner, battle.actions);
    }
    am_simulation_free(simulation);
    am_game_free(game);
}

static void print_odds(am_odds *odds)
{
    am_chance chance = {sizeof chance};
    MUST(odds);
    for (uint32_t i = 0; i < am_odds_count(odds); i++) {
        OK(am_odds_get(odds, i, &chance, &error));
        printf("%s %" PRIu64 "/%" PRIu64 "\n", chance.key, chance.numerator, chance.denominator);
    }
    am_odds_free(odds);
}

static am_status steady_aim(void *user, am_call *call, am_error *failure)
{
    (void)user;
    return am_call_add_modifier(call, 1, "steady aim", NULL, failure);
}

/* Every resolver goes through a house rule. */
static am_game *with_house_rules(am_game *game)
{
    am_script *script = am_script_new(&error);
    am_callback callback = {sizeof callback, .thread_safe = true};
    const char *resolver;
    for (uint32_t i = 0; (resolver = am_rules_list(am_game_rules(game), AM_RESOLVERS, i)); i++) {
        snprintf(callback.name, sizeof callback.name, "steady %s", resolver);
        OK(am_script_modify(script, resolver, steady_aim, &callback, &error));
    }
    OK(am_game_use(game, script, &error));
    am_script_free(script);
    return game;
}

static void tell_replaced_shot(void)
{
    am_game *game = am_scenario_open("tests/fixtures/scripted.yaml", seed, NULL, &error);
    am_script *script = host_script(&error);
    am_action shot = {sizeof shot, "shoot", 1, 4};
    OK(am_game_use(game, script, &error));
    am_script_free(script);
    OK(am_game_start(game, NULL, &error));
    print_odds(am_game_odds(game, &shot, &error));
    tell(game, 0, "a replaced shot");
}

/* Each lies half way between two millionths, where a wider or fused product tips the other way. */
static void round_halves(void)
{
    am_game *game = game_of("one-page", "hold");
    for (int i = 0; i < HALVES; i++) {
        char digits[AM_WORD_SIZE];
        am_datum datum = {sizeof datum, .type = AM_DATUM_NUMBER};
        snprintf(digits, sizeof digits, "%d.5e-6", i - HALVES / 2);
        snprintf(datum.name, sizeof datum.name, "half%d", i);
        datum.number = strtod(digits, NULL);
        OK(am_game_set_datum(game, 0, &datum, &error));
    }
    print_hash(game, "halves");
    am_game_free(game);
}

int main(void)
{
    const char *ruleset;
    for (uint32_t i = 0; (ruleset = am_ruleset_name(i)); i++) {
        tell(game_of(ruleset, "random"), 0, "the random bot");
        tell(game_of(ruleset, "search"), SEARCHED_ACTIONS, "the search bot");
        tell(with_house_rules(game_of(ruleset, "greedy")), 0, "house rules");
        simulate(game_of(ruleset, "random"));
        simulate(with_house_rules(game_of(ruleset, "greedy")));
    }
    tell_replaced_shot();
    round_halves();
    return 0;
}
