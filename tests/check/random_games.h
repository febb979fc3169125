/* Seeded random games and actions, made from what a ruleset says of itself. */
#ifndef TESTS_RANDOM_GAMES_H
#define TESTS_RANDOM_GAMES_H

#include "support.h"

double inches_below(double most);
am_rules *random_rules(const char *ruleset);
void push_to_extremes(am_rules *rules);
am_game *lay_out_at_random(const am_rules *rules, uint64_t seed, double size);
am_game *random_game(uint32_t ruleset, uint64_t seed);
am_action wild_action(const am_game *game);
am_action next_action(const am_game *game);

#endif
