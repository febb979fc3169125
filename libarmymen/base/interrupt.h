/* How a binding stops a long call, as Python does for Ctrl-C. */
#ifndef BASE_INTERRUPT_H
#define BASE_INTERRUPT_H

#include "base/error.h"

/* Always false. A binding that links the static library may define its own, and the linker then
 * leaves this one out. Any thread may call it. */
bool am_interrupted(void);

/* For the loops of calls that change nothing when they fail. */
static inline am_status am_check_interrupt(am_error *error)
{
    return am_interrupted() ? AM_FAIL(error, AM_LIMIT, "the call was interrupted") : AM_OK;
}

#endif
