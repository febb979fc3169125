/* One bot against another on a ruleset's mirror. Every seed is played from both sides. */
#include "strength.h"

#include <stdio.h>

enum { RUSH_AIM = 65, RANDOM_AIM = 85, SEARCH_AIM = 65 };

struct record match(const struct request *request, addition *add, const char *bot,
                    const char *rival)
{
    struct record record = {0};
    for (uint32_t n = 0; n < request->games / 2; n++) {
        am_game *game = open_mirror(request->ruleset, request->seed + n, add);
        for (am_id side = GREEN; side <= TAN; side++) {
            am_id winner = fight(game, side, bot, rival).winner;
            record.wins += winner == side;
            record.decided += winner != 0;
        }
        am_game_free(game);
    }
    printf("%-17s %-7s against %-6s %4u won %4u lost %4u drawn", request->ruleset, bot, rival,
           record.wins, record.decided - record.wins, request->games - record.decided);
    return record;
}

static void should_beat(const struct request *request, const char *bot, const char *rival, int aim)
{
    struct record record = match(request, NULL, bot, rival);
    print_share(record.wins, record.decided, AT_LEAST, aim);
    putchar('\n');
}

void measure_mirrors(const struct request *request)
{
    should_beat(request, request->bot, "rush", RUSH_AIM);
    should_beat(request, request->bot, "random", RANDOM_AIM);
}

void measure_search(const struct request *request)
{
    should_beat(request, "search", request->bot, SEARCH_AIM);
}
