/* Exact odds: the weights of a function's runs, summed by result. */
#ifndef ODDS_ODDS_H
#define ODDS_ODDS_H

#include "core/resolver.h"

#include <armymen/odds.h>

typedef am_status am_trial(const void *context, am_dice *dice, struct verdict *verdict,
                           am_error *error);

am_odds *am_odds_of(am_trial *trial, const void *context, am_error *error);

#endif
