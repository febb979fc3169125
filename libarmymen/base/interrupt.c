/* Nothing else may be defined here, or a binding's own am_interrupted() would clash with it. */
#include "base/interrupt.h"

bool am_interrupted(void)
{
    return false;
}
