/* What a resolver throws and what the dice need, in words. */
#ifndef RULES_DICE_TEXT_H
#define RULES_DICE_TEXT_H

#include "rules/resolver.h"

void am_describe_dice(struct text *text, const struct resolver *resolver, const am_rules *rules);

#endif
