/* How strong the bots are. docs/performance.md gives the method; this file reads the arguments. */
#include "strength.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST = 100000000, TUNING_SEED = 1 << 30 };

static const char usage[] =
    "usage: bench-strength [PART...] [OPTION...]\n"
    "       bench-strength show --ruleset NAME [OPTION...]\n"
    "The parts are unopposed, missions, mirrors, exploits and cost, which together are quick,\n"
    "and search, search-exploits and search-cost. With none, all are run.\n"
    "  --ruleset NAME  only that ruleset\n"
    "  --mission NAME  only escape, take, defend, kill or survive\n"
    "  --tuning        the layouts and seeds for tuning, and not those for reporting\n"
    "  --games N       for each figure; an even number\n"
    "  --seed N        the first seed\n"
    "  --bot NAME      the bot on trial, in greedy's place: any of the library's, or kiter,\n"
    "                  camper, dasher, hunter or barrage\n"
    "  --verbose       every score of a mission, and not only the worst\n"
    "show tells one battle of the mission, or with no mission, of the mirror:\n"
    "  --game N        which, counting from 0\n"
    "  --unopposed     the mission's unopposed form\n"
    "  --with NAME     the mirror with exits, marked-men or mortars\n"
    "  --tan           the bot on trial plays tan\n"
    "  --against NAME  the other bot; by default rush, or hold if unopposed\n";

static const struct part {
    const char *name;
    void (*measure)(const struct request *request);
    uint32_t games;
    bool quick;
    const char *heading;
} parts[] = {
    {"unopposed", measure_unopposed, 100, true, "Unopposed missions: percent won by the goal"},
    {"missions", measure_missions, 60, true,
     "Opposed missions: the score, that of hold or rush in its place, and the worst difference"},
    {"mirrors", measure_mirrors, 200, true, "Mirrors: percent of the decided games"},
    {"exploits", measure_exploits, 40, true, "Scripted bots on the mirrors: percent of all games"},
    {"cost", measure_cost, 40, true, "The CPU time of an activation, over that of rush"},
    {"search", measure_search, 80, false, "Search on the mirrors: percent of the decided games"},
    {"search-exploits", measure_search_exploits, 20, false,
     "Scripted bots against search: percent of all games"},
    {"search-cost", measure_search_cost, 40, false,
     "The CPU time of a choice by search, over that of an action by the bot on trial"},
};
enum { PARTS = sizeof parts / sizeof *parts };

static _Noreturn void refuse(const char *what, const char *word)
{
    fprintf(stderr, "%s: %s\n%s", what, word, usage);
    exit(2);
}

static uint32_t number_in(const char *text)
{
    char *end;
    long number = strtol(text, &end, 10);
    if (end == text || *end || number < 0 || number > MOST)
        refuse("not a number from 0 to 100000000", text);
    return (uint32_t)number;
}

static const char *ruleset_named(const char *name)
{
    for (uint32_t i = 0; am_ruleset_name(i); i++)
        if (strcmp(name, am_ruleset_name(i)) == 0)
            return name;
    refuse("no such ruleset", name);
}

static int mission_named(const char *name)
{
    for (int kind = 0; kind < MISSION_KINDS; kind++)
        if (strcmp(name, mission_name(kind)) == 0)
            return kind;
    refuse("no such mission", name);
}

/* A bit for each part that the word stands for. */
static unsigned parts_named(const char *word)
{
    unsigned chosen = 0;
    for (int i = 0; i < PARTS; i++)
        if (strcmp(word, parts[i].name) == 0 || (parts[i].quick && strcmp(word, "quick") == 0))
            chosen |= 1U << i;
    if (!chosen)
        refuse("no such part", word);
    return chosen;
}

static struct request read_options(int argc, char **argv)
{
    static const struct option options[] = {
        {"ruleset", required_argument, NULL, 'r'}, {"mission", required_argument, NULL, 'm'},
        {"games", required_argument, NULL, 'n'},   {"seed", required_argument, NULL, 's'},
        {"bot", required_argument, NULL, 'b'},     {"against", required_argument, NULL, 'a'},
        {"game", required_argument, NULL, 'g'},    {"tuning", no_argument, NULL, 't'},
        {"verbose", no_argument, NULL, 'v'},       {"unopposed", no_argument, NULL, 'u'},
        {"tan", no_argument, NULL, '2'},           {"with", required_argument, NULL, 'w'},
        {"help", no_argument, NULL, 'h'},          {0},
    };
    struct request request = {.mission = -1, .seed = 1, .bot = "greedy", .side = GREEN};
    for (int option; (option = getopt_long(argc, argv, "", options, NULL)) != -1;) {
        /* clang-format off */
        switch (option) {
        case 'r': request.ruleset = ruleset_named(optarg); break;
        case 'm': request.mission = mission_named(optarg); break;
        case 'n': request.games = number_in(optarg); break;
        case 's': request.seed = number_in(optarg); break;
        case 'g': request.game = number_in(optarg); break;
        case 'w': request.add = addition_named(optarg); break;
        case 'b': request.bot = optarg; break;
        case 'a': request.rival = optarg; break;
        case 't': request.tuning = true; break;
        case 'v': request.verbose = true; break;
        case 'u': request.unopposed = true; break;
        case '2': request.side = TAN; break;
        case 'h': fputs(usage, stdout); exit(0);
        default: fputs(usage, stderr); exit(2);
        }
        /* clang-format on */
        if (option == 'w' && !request.add)
            refuse("no such addition", optarg);
        if (option == 'n' && (!request.games || request.games % 2))
            refuse("not an even number of games", optarg);
    }
    if (request.tuning)
        request.seed += TUNING_SEED;
    if (!request.rival)
        request.rival = request.unopposed ? "hold" : "rush";
    return request;
}

static void run(const struct part *part, struct request request)
{
    const char *only = request.ruleset;
    clock_t began = clock();
    if (!request.games)
        request.games = part->games;
    printf("\n%s. Each figure is from %u trials.\n", part->heading, request.games);
    for (uint32_t i = 0; (request.ruleset = am_ruleset_name(i)); i++) {
        if (!only || strcmp(only, request.ruleset) == 0)
            part->measure(&request);
        fflush(stdout);
    }
    printf("That took %.1f s of CPU time.\n", (double)(clock() - began) / CLOCKS_PER_SEC);
}

int main(int argc, char **argv)
{
    struct request request = read_options(argc, argv);
    if (optind == argc - 1 && strcmp(argv[optind], "show") == 0) {
        if (!request.ruleset)
            refuse("show needs an option", "--ruleset");
        show_battle(&request);
        return 0;
    }

    unsigned chosen = 0;
    for (int i = optind; i < argc; i++)
        chosen |= parts_named(argv[i]);
    printf("The %s layouts and seeds, with %s on trial. Each figure has its 95 percent interval\n"
           "and its aim. A question mark says that the interval spans the aim.\n",
           request.tuning ? "tuning" : "reporting", request.bot);
    for (int i = 0; i < PARTS; i++)
        if (!chosen || chosen >> i & 1)
            run(&parts[i], request);
    return 0;
}
