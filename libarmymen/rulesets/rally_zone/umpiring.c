/* GR-13: a squad's wounds are its markers, and so many for each man who has died. */
#include "rulesets/rally_zone/rally_zone.h"

static int32_t wounds_of(const am_rules *rules, const struct piece *piece)
{
    const struct roster *roster = (const struct roster *)piece->own;
    return roster->markers + roster->dead * options_of(rules)->marker_limit;
}

static bool set_wounds(const am_rules *rules, struct piece *piece, int32_t wounds)
{
    const struct unit *unit = am_row(rules, UNITS, piece->model.types[0]);
    struct roster *roster = (struct roster *)piece->own;
    int32_t limit = options_of(rules)->marker_limit;
    if (unit->officer || wounds / limit + roster->in_zone >= unit->men)
        return !wounds;
    roster->markers = (int8_t)(wounds % limit);
    roster->dead = (int8_t)(wounds / limit);
    return true;
}

const struct umpire_rules am_rz_umpiring = {wounds_of, set_wounds, am_sq_destroy};
