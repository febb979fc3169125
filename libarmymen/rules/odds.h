/* Exact odds: the weights of a function's runs, summed by result. */
#ifndef RULES_ODDS_H
#define RULES_ODDS_H

#include "rules/resolver.h"
#include "rules/weight.h"

#include <armymen/odds.h>

typedef am_status am_trial(const void *context, am_dice *dice, struct verdict *verdict,
                           am_error *error);

am_odds *am_odds_of(am_trial *trial, const void *context, am_error *error);

/* The same for a trial that is one resolver and no more. It is called once, and reruns itself. */
am_odds *am_odds_of_resolver(am_trial *trial, const void *context, am_error *error);

/* For odds of plain amounts, whose maker weighs them. */
am_status am_odds_credit(am_odds *odds, int32_t amount, struct weight weight, am_error *error);
void am_odds_close(am_odds *odds);

#endif
