/* Opening and playing the games that bench-strength counts, and telling one of them. */
#include "exploits.h"
#include "strength.h"

#include <stdio.h>
#include <stdlib.h>

#define MIRRORS SOURCE_ROOT "/tests/bench/mirrors"

void must(bool succeeded, const am_error *error)
{
    if (succeeded)
        return;
    fflush(stdout);
    fprintf(stderr, "%s\n", error->message);
    exit(1);
}

am_game *open_mirror(const char *ruleset, uint64_t seed, addition *add)
{
    am_error error = {.size = sizeof error};
    char path[sizeof MIRRORS + AM_WORD_SIZE + sizeof "/.yaml"];
    snprintf(path, sizeof path, "%s/%s.yaml", MIRRORS, ruleset);
    am_game *game = am_scenario_open(path, seed, NULL, &error);
    must(game, &error);
    for (am_id side = GREEN; add && side <= TAN; side++)
        add(game, side);
    return game;
}

am_game *open_mission(const struct request *request, int kind, bool unopposed, uint32_t n)
{
    am_error error = {.size = sizeof error};
    struct mission mission = {request->ruleset, (enum mission_kind)kind, unopposed,
                              mission_layout(request->tuning, n)};
    am_game *game = mission_new(&mission, request->seed + n, &error);
    must(game, &error);
    return game;
}

void set_bots(am_game *game, am_id side, const char *bot, const char *rival)
{
    am_error error = {.size = sizeof error};
    must(!set_any_bot(game, side, bot, &error) &&
             !set_any_bot(game, GREEN + TAN - side, rival, &error),
         &error);
}

am_summary fight(const am_game *game, am_id side, const char *bot, const char *rival)
{
    am_error error = {.size = sizeof error};
    am_summary end = {.size = sizeof end};
    am_game *copy = am_game_clone(game, &error);
    must(copy, &error);
    am_game_record_events(copy, false);
    set_bots(copy, side, bot, rival);
    must(!am_game_play(copy, 0, &error) && !am_game_summary(copy, &end, &error), &error);
    am_game_free(copy);
    return end;
}

void show_battle(const struct request *request)
{
    am_error error = {.size = sizeof error};
    am_summary end = {.size = sizeof end};
    am_event event = {.size = sizeof event};
    am_game *game =
        request->mission < 0
            ? open_mirror(request->ruleset, request->seed + request->game, request->add)
            : open_mission(request, request->mission, request->unopposed, request->game);
    set_bots(game, request->side, request->bot, request->rival);
    char *scenario = am_game_scenario(game, &error);
    must(scenario, &error);
    puts(scenario);
    am_text_free(scenario);

    am_status played = am_game_play(game, 0, &error);
    am_game_summary(game, &end, NULL);
    for (uint32_t i = 0; i < end.event_count && !am_game_event(game, i, &event, NULL); i++)
        puts(event.text);
    am_game_free(game);
    must(!played, &error);
}
