/* What the parts of bench-strength share. Any failure prints its cause and ends the program. */
#ifndef STRENGTH_H
#define STRENGTH_H

#include "missions_table.h"

/* Gives one side of a mirror something more. It is called for each. */
typedef void addition(am_game *game, am_id side);

struct request {
    const char *ruleset; /* the one being measured */
    int mission;         /* a mission_kind; negative for all */
    uint32_t games;
    uint32_t seed; /* the first */
    bool tuning;
    bool verbose;
    const char *bot; /* the one on trial, in greedy's place */
    /* For showing a battle. */
    const char *rival;
    am_id side; /* the bot's */
    uint32_t game;
    bool unopposed;
    addition *add;
};

/* strength_games.c */
void must(bool succeeded, const am_error *error);
am_game *open_mirror(const char *ruleset, uint64_t seed, addition *add);
/* The request's nth game of a mission. */
am_game *open_mission(const struct request *request, int kind, bool unopposed, uint32_t n);
void set_bots(am_game *game, am_id side, const char *bot, const char *rival);
/* Plays a copy of the game to its end, with the bot on that side. */
am_summary fight(const am_game *game, am_id side, const char *bot, const char *rival);

/* strength_figures.c. Each prints a figure, its interval, its aim and a verdict. */
enum bound { AT_LEAST, AT_MOST };
void print_figure(am_estimate figure, enum bound bound, double aim);
void print_share(uint32_t count, uint32_t trials, enum bound bound, double aim);

/* strength_mirrors.c. Plays on the mirror, and begins a row, which the caller ends. */
struct record {
    uint32_t wins, decided;
};
struct record match(const struct request *request, addition *add, const char *bot,
                    const char *rival);

/* strength_exploits.c. NULL if there is none. */
addition *addition_named(const char *name);

/* The parts. Each prints the rows of one ruleset. */
void measure_unopposed(const struct request *request);
void measure_missions(const struct request *request);
void measure_mirrors(const struct request *request);
void measure_exploits(const struct request *request);
void measure_cost(const struct request *request);
void measure_search(const struct request *request);
void measure_search_exploits(const struct request *request);
void measure_search_cost(const struct request *request);
void show_battle(const struct request *request);

#endif
