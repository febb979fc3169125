/* Each ruleset's armies, scale and kinds of terrain. */
#include "missions_table.h"

#include <string.h>

/* clang-format off */
static const struct theater theaters[] = {
    /* ruleset            width depth move range units turns wall        woods     hill           quarry */
    {"one-page",          36,   40,   6,   20,   6,    8,    "wall",     "woods",  "hill",        "submachine-gunner",
     {"rifleman", "rifleman", "submachine-gunner", "machine-gunner", "rifleman", "grenadier"},
     .battery = {"mortar", "mortar", "mortar"}},
    {"heavy-fire",        30,   30,   5,   12,   6,    8,    "wall",     "woods",  "hill",        "officer",
     {"rifleman", "rifleman", "submachine-gunner", "machine-gunner", "rifleman", "rifleman"}, .option = "point_limit", .setting = 1000},
    {"dirt-bombs",        36,   56,   4,   40,   6,    12,   "obstacle", "woods",  "hill",        "binoculars",
     {"rifle", "rifle", "smg", "lmg", "rifle", "grenadier+rifle"}, "leader", "reinforcing",
     .battery = {"mortar", "mortar", "radio-operator", "mortar"}},
    {"sandtrap",          48,   60,   8,   36,   8,    10,   "wall",     "forest", "gentle-hill", "officer",
     {"rifleman", "rifleman", "light-tank", "bazooka", "submachine-gunner", "machine-gunner"}, .option = "free_setup", .setting = 1,
     .battery = {"big-mortar", "big-mortar", "big-mortar"}},
    {"rally-zone",        40,   48,   10,  24,   4,    10,   "wall",     "woods",  "hill",        "squad",
     {"squad", "squad", "officer", "squad"}, .deck = "cards"},
    {"efficiency-levels", 40,   48,   10,  24,   4,    12,   "wall",     "woods",  "hill",        "squad",
     {"squad"}},
    {"kriegsspiel",       40,   44,   6,   24,   4,    10,   "wall",     "woods",  "hill",        "section",
     {"section"}, .boundless = true},
    {"dice-allocation",   40,   48,   10,  24,   4,    12,   "wall",     "woods",  "hill",        "infantry",
     {"infantry", "infantry", "armor", "anti-tank"}},
    {"island-assault",    40,   48,   10,  24,   5,    10,   "wall",     "woods",  "hill",        "infantry",
     {"infantry", "infantry", "armor"}},
};
/* clang-format on */

const struct theater *theater_of(const char *ruleset)
{
    for (size_t i = 0; i < sizeof theaters / sizeof *theaters; i++)
        if (strcmp(ruleset, theaters[i].ruleset) == 0)
            return &theaters[i];
    return NULL;
}
