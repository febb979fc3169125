/* Whether a bot plays the mission: alone, and as well as the bots that ignore it. */
#include "strength.h"

#include <stdio.h>
#include <string.h>

enum { BY_GOAL_AIM = 95, MARGIN_AIM = -5 };
enum { ON_TRIAL, HOLD, RUSH, BOTS };

/* Sums over the games of one mission, in half points, by side, then opponent, then bot. */
struct scores {
    uint64_t total[2][BOTS][BOTS];
    /* What the bot on trial scored over each other in the same game, plus 2 to keep it positive. */
    uint64_t lead[2][BOTS][BOTS], lead_squared[2][BOTS][BOTS];
};

static bool is_wanted(const struct request *request, int kind)
{
    return request->mission < 0 || request->mission == kind;
}

void measure_unopposed(const struct request *request)
{
    for (int kind = 0; kind < MISSION_KINDS; kind++) {
        if (!is_wanted(request, kind))
            continue;
        uint32_t wins = 0, first_failure = 0;
        for (uint32_t n = request->games; n--;) {
            am_game *game = open_mission(request, kind, true, n);
            am_summary end = fight(game, GREEN, request->bot, "hold");
            if (end.winner == GREEN && strcmp(end.ending, "goal") == 0)
                wins++;
            else
                first_failure = n;
            am_game_free(game);
        }
        printf("%-17s %-7s", request->ruleset, mission_name(kind));
        print_share(wins, request->games, AT_LEAST, BY_GOAL_AIM);
        if (wins < request->games)
            printf("  first fails in game %u", first_failure);
        putchar('\n');
    }
}

/* Each bot meets each on the same layout and seed, which scores both sides at once. */
static void play_round(const am_game *game, const char *const bots[BOTS], struct scores *scores)
{
    uint64_t points[2][BOTS][BOTS];
    for (int green = 0; green < BOTS; green++) {
        for (int tan = 0; tan < BOTS; tan++) {
            am_id winner = fight(game, GREEN, bots[green], bots[tan]).winner;
            points[0][tan][green] = winner == GREEN ? 2 : !winner;
            points[1][green][tan] = winner == TAN ? 2 : !winner;
        }
    }
    for (int side = 0; side < 2; side++) {
        for (int rival = 0; rival < BOTS; rival++) {
            for (int bot = 0; bot < BOTS; bot++) {
                uint64_t lead = 2 + points[side][rival][ON_TRIAL] - points[side][rival][bot];
                scores->total[side][rival][bot] += points[side][rival][bot];
                scores->lead[side][rival][bot] += lead;
                scores->lead_squared[side][rival][bot] += lead * lead;
            }
        }
    }
}

static void print_side(const struct request *request, int kind, const char *const bots[BOTS],
                       const struct scores *scores, int side)
{
    const uint64_t(*total)[BOTS] = scores->total[side], (*lead)[BOTS] = scores->lead[side];
    double percent = 50.0 / request->games;
    int rival = ON_TRIAL, better = HOLD;
    for (int r = 0; r < BOTS; r++) {
        for (int b = HOLD; b < BOTS; b++) {
            if (lead[r][b] < lead[rival][better]) {
                rival = r;
                better = b;
            }
        }
    }
    am_estimate mean = {sizeof mean};
    am_estimate_mean(lead[rival][better], scores->lead_squared[side][rival][better], request->games,
                     &mean, NULL);
    printf("%-17s %-7s %-5s against %-6s %3.0f, %s %3.0f", request->ruleset, mission_name(kind),
           side ? "tan" : "green", bots[rival], percent * (double)total[rival][ON_TRIAL],
           bots[better], percent * (double)total[rival][better]);
    print_figure((am_estimate){sizeof mean, 50 * (mean.value - 2), 50 * (mean.low - 2),
                               50 * (mean.high - 2)},
                 AT_LEAST, MARGIN_AIM);
    putchar('\n');
    for (int r = 0; request->verbose && r < BOTS; r++) {
        printf("%31s against %-6s", "", bots[r]);
        for (int b = 0; b < BOTS; b++)
            printf("  %s %3.0f", bots[b], percent * (double)total[r][b]);
        putchar('\n');
    }
}

void measure_missions(const struct request *request)
{
    const char *const bots[BOTS] = {request->bot, "hold", "rush"};
    for (int kind = 0; kind < MISSION_KINDS; kind++) {
        if (!is_wanted(request, kind))
            continue;
        struct scores scores = {0};
        for (uint32_t n = 0; n < request->games; n++) {
            am_game *game = open_mission(request, kind, false, n);
            play_round(game, bots, &scores);
            am_game_free(game);
        }
        print_side(request, kind, bots, &scores, 0);
        print_side(request, kind, bots, &scores, 1);
    }
}
