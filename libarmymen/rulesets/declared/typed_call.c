/* Calling a resolver that has a C parameter for each input. Only libffi can, since the signature is
 * not known until the declaration is read. */
#include "rules/conversions.h"
#include "rulesets/declared/declared.h"

#ifdef __wasm__

am_status am_call_typed(AM_UNUSED void *user, AM_UNUSED am_call *call, AM_UNUSED am_dice *dice,
                        am_error *error)
{
    return AM_FAIL(error, AM_BAD_ARGUMENT, "WebAssembly cannot call a typed resolver");
}

#else

#include <ffi.h>

enum { LEADING = 3, MOST_PARAMETERS = LEADING + MOST_INPUTS + 1 };

union argument {
    int32_t whole;
    bool flag;
    double number;
};

static ffi_type *put_argument(const struct property *input, int32_t stored, union argument *to)
{
    switch (input->type) {
    case AM_FLAG:
        to->flag = stored;
        return &ffi_type_uint8;
    case AM_LENGTH:
    case AM_ANGLE:
    case AM_DECIMAL:
        to->number = stored / 100.0;
        return &ffi_type_double;
    default:
        to->whole = stored;
        return input->type == AM_ROW ? &ffi_type_uint32 : &ffi_type_sint32;
    }
}

am_status am_call_typed(void *user, am_call *call, am_dice *dice, am_error *error)
{
    struct function *function = user;
    const struct property *inputs = call->resolver->inputs;
    union argument arguments[MOST_INPUTS];
    ffi_type *types[MOST_PARAMETERS] = {&ffi_type_pointer, &ffi_type_pointer, &ffi_type_pointer};
    void *values[MOST_PARAMETERS] = {&function->user, &call, &dice};
    unsigned count = LEADING;
    for (int i = 0; inputs[i].name; i++, count++) {
        types[count] = put_argument(&inputs[i], call->inputs[i], &arguments[i]);
        values[count] = &arguments[i];
    }
    types[count] = &ffi_type_pointer;
    values[count++] = &error;

    ffi_cif signature;
    ffi_arg status;
    if (ffi_prep_cif(&signature, FFI_DEFAULT_ABI, count, &ffi_type_sint, types) != FFI_OK)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "libffi refuses its signature");
    ffi_call(&signature, function->typed, &status, values);
    return (am_status)status;
}

#endif
