/* A game of your own in C: a snowball fight, which two bots play out.
 *
 *     cc snowballs.c $(pkg-config --cflags --libs armymen) -o snowballs && ./snowballs 7
 *
 * The resolver is an ordinary C function with a parameter for each input. The library learns its
 * signature from the declaration, and calls it through libffi. */
#include <armymen/armymen.h>

#include <stdio.h>
#include <stdlib.h>

static const char declaration[] =
    "name: snowballs\n"
    "options: {turn_limit: 12}\n"
    "columns: {units: {run: length, arm: length}}\n"
    "tables: {units: {child: {run: 5, arm: 12, figure: grenade}}}\n"
    "state: {piece: {soakings: {most: 2, fatal_at: 2, rule: SN-2}}}\n"
    "rules:\n"
    "  SN-1: A throw hits on 7 with two dice, with 1 off for each 4 inches and 2 for cover.\n"
    "  SN-2: A child who is hit twice is out.\n"
    "resolvers:\n"
    "  throw:\n"
    "    inputs: {distance: length, cover: flag}\n"
    "    outcomes: [miss, hit]\n"
    "    says: a throw of {distance}\n"
    "    rule: SN-1\n"
    "turn: {points: 2, initiative: each-turn}\n"
    "actions:\n"
    "  run: {allowance: run}\n"
    "  throw: {role: attack, reach: arm, sight: yes, rule: SN-1}\n";

static const char scenario[] =
    "ruleset: snowballs\n"
    "field: [30, 20]\n"
    "terrain: [{kind: wall, at: [15, 6], size: [1, 6]}]\n"
    "sides:\n"
    "- {name: green, units: [{type: child, at: [3, 8], count: 2, step: [0, 4]}]}\n"
    "- {name: tan, units: [{type: child, at: [27, 8], count: 2, step: [0, 4]}]}\n";

enum { MISS, HIT };

static am_status resolve_throw(void *user, am_call *call, am_dice *dice, double distance,
                               bool cover, am_error *error)
{
    am_roll roll = {.size = sizeof roll,
                    .count = 2,
                    .sides = 6,
                    .need = 7,
                    .modifier_count = 2,
                    .modifiers = {-(int32_t)(distance / 4), cover ? -2 : 0},
                    .modifier_reasons = {"distance", "cover"}};
    int32_t total;
    (void)user;
    if (am_dice_throw(dice, &roll, &total, error))
        return error->status;
    return am_call_decide(call, total >= roll.need ? "hit" : "miss", 0, error);
}

static am_status apply_throw(void *user, am_act *act, const am_action *order, double *answer,
                             am_error *error)
{
    const am_game *game = am_act_game(act);
    am_call *call = am_call_new(am_game_rules(game), "throw", error);
    am_sight sight = {.size = sizeof sight};
    am_outcome outcome = {.size = sizeof outcome};
    am_value soakings = {.size = sizeof soakings};
    (void)user, (void)answer;

    bool failed = !call || am_game_sight(game, order->actor, order->target, &sight, error) ||
                  am_call_set(call, "distance", sight.distance, error) ||
                  am_call_set(call, "cover", sight.cover, error) ||
                  am_act_resolve(act, call, NULL, &outcome, error) ||
                  am_game_get(game, AM_OF_PIECE, order->target, "soakings", &soakings, error);
    am_call_free(call);
    if (failed)
        return error->status;
    return am_act_set(act, AM_OF_PIECE, order->target, "soakings",
                      soakings.number + (outcome.kind == HIT), error);
}

int main(int argc, char **argv)
{
    const am_definition functions[] = {
        {sizeof *functions, "resolvers.throw", .typed = (void (*)(void))resolve_throw},
        {sizeof *functions, "actions.throw.apply", .rule = apply_throw},
    };
    am_error error = {.size = sizeof error};
    am_callback about = {.size = sizeof about, .thread_safe = true};
    am_event event = {.size = sizeof event};
    uint64_t seed = argc > 1 ? strtoull(argv[1], NULL, 10) : 7;
    am_script *script = am_script_new(&error);
    am_game *game = NULL;

    if (script && !am_script_declare(script, declaration, sizeof declaration - 1, "snowballs",
                                     functions, 2, &about, &error))
        game = am_scenario_read(scenario, sizeof scenario - 1, NULL, seed, script, &error);
    bool played = game && !am_game_conform(game, 3, &error) && !am_game_play(game, 0, &error);
    for (uint32_t i = 0; played && !am_game_event(game, i, &event, NULL); i++)
        puts(event.text);
    if (!played)
        fprintf(stderr, "snowballs: %s\n", error.message);
    am_game_free(game);
    am_script_free(script);
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
