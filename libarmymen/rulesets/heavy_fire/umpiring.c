/* GR-13: a man can bear one wound. */
#include "rulesets/heavy_fire/heavy_fire.h"

static int32_t wounds_of(AM_UNUSED const am_rules *rules, const struct piece *piece)
{
    return ((const struct soldier *)piece->own)->wounded;
}

static bool set_wounds(AM_UNUSED const am_rules *rules, struct piece *piece, int32_t wounds)
{
    ((struct soldier *)piece->own)->wounded = wounds > 0;
    return wounds < 2;
}

const struct umpire_rules am_hf_umpiring = {wounds_of, set_wounds};
