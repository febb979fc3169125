/* Seeded random games and actions, made from what a ruleset says of itself. */
#ifndef TESTS_RANDOM_GAMES_H
#define TESTS_RANDOM_GAMES_H

#include "support.h"

enum { GAMES = 40 };

int ruleset_count(void);
double inches_below(double most);
am_rules *random_rules(const char *ruleset);
void push_to_extremes(am_rules *rules);
am_game *lay_out_at_random(const am_rules *rules, uint64_t seed, double size);
am_game *random_game(uint32_t ruleset, uint64_t seed);
am_action wild_action(const am_game *game);
am_action next_action(const am_game *game);

/* A probe sees each position of a game, and carries out the next action. */
typedef void game_probe(am_game *game, const am_action *next);
void probe_game(am_game *game, game_probe *probe);
void probe_games(uint32_t ruleset, game_probe *probe);

#endif
