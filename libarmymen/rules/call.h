/* Calling any resolver from its descriptor, through libffi. */
#ifndef RULES_CALL_H
#define RULES_CALL_H

#include "rules/resolver.h"

#include <ffi.h>

enum { MOST_ARGUMENTS = MOST_INPUTS + 4, FIRST_INPUT = 2 };

/* The rules, the dice, each input, the verdict and the error. */
struct signature {
    ffi_type *types[MOST_ARGUMENTS];
    ffi_cif cif;
};

struct am_call {
    const am_rules *rules;
    const struct resolver *resolver;
    int32_t inputs[MOST_INPUTS];
    bool given[MOST_INPUTS];
    struct house_call *house; /* while a house rule has the call */
    struct signature signature;
};

am_status am_sign(const struct resolver *resolver, struct signature *signature, am_error *error);

/* The function is the resolver's, or its original rule. */
am_status am_invoke(const am_call *call, void (*function)(void), am_dice *dice,
                    struct verdict *verdict, am_error *error);

#endif
