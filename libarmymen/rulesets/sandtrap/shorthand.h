/* The rulebook's own ways of writing a resolver's inputs. */
#ifndef RULESETS_SANDTRAP_SHORTHAND_H
#define RULESETS_SANDTRAP_SHORTHAND_H

#include "rules/rules.h"

bool am_st_shot_shorthand(const am_rules *rules, uint32_t input, const char *typed, int32_t *inputs,
                          am_error *error);
bool am_st_blast_shorthand(const am_rules *rules, uint32_t input, const char *typed,
                           int32_t *inputs, am_error *error);

#endif
