/* The text of each rule, as the manual gives it. */
#ifndef PRESENT_SENTENCES_H
#define PRESENT_SENTENCES_H

#include "rules/rules.h"

/* The ruleset's own first, and the general rulings last. */
struct vocabulary am_rule_ids(const am_rules *rules);

#endif
