/* Calling any resolver from its descriptor. */
#ifndef RULES_CALL_H
#define RULES_CALL_H

#include "rules/resolver.h"

struct am_call {
    const am_rules *rules;
    const struct resolver *resolver;
    int32_t inputs[MOST_INPUTS];
    bool given[MOST_INPUTS];
    struct house_call *house; /* while a house rule has the call */
};

/* A verdict that has the call's inputs, and is yet to be decided. */
static inline struct verdict am_verdict_for(const am_call *call)
{
    struct verdict verdict = {call->resolver};
    memcpy(verdict.inputs, call->inputs, sizeof verdict.inputs);
    return verdict;
}

/* As am_call_set(), for the input at that index. */
am_status am_set_input(am_call *call, uint32_t index, double number, am_error *error);

/* As am_call_resolve(), for the library's own use. */
am_status am_work_out(const am_call *call, am_dice *dice, struct working *working, am_error *error);

#endif
