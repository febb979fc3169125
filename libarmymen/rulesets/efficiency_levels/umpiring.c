/* GR-13: a squad's wounds are the levels that it has lost. */
#include "rulesets/efficiency_levels/efficiency_levels.h"

static int32_t wounds_of(AM_UNUSED const am_rules *rules, const struct piece *piece)
{
    return ((const struct data_sheet *)piece->own)->levels_lost;
}

static bool set_wounds(const am_rules *rules, struct piece *piece, int32_t wounds)
{
    const struct unit *unit = am_row(rules, UNITS, piece->model.types[0]);
    ((struct data_sheet *)piece->own)->levels_lost = (uint16_t)am_min(wounds, unit->levels);
    return wounds < unit->levels;
}

const struct umpire_rules am_el_umpiring = {wounds_of, set_wounds, am_sq_destroy,
                                            .tidy = am_sq_show_all_in_objectives};
