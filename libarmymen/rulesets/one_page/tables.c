/* The numbers of the one-page game. */
#include "rulesets/one_page/one_page.h"

/* clang-format off */
static const struct unit units[] = {
    /* name                 move       range      dice  every  area   heavy */
    {"rifleman",            6 * INCH,  20 * INCH, 1,    1,     false, false},
    {"submachine-gunner",   6 * INCH,  10 * INCH, 2,    1,     false, false},
    {"machine-gunner",      3 * INCH,  20 * INCH, 2,    1,     false, false},
    {"mortar",              2 * INCH,  40 * INCH, 1,    2,     true,  true},
    {"bazooka",             2 * INCH,  40 * INCH, 1,    2,     true,  true},
    {"rpg",                 2 * INCH,  40 * INCH, 1,    2,     true,  true},
    {"grenadier",           6 * INCH,  10 * INCH, 1,    1,     true,  false},
    {"flamethrower",        3 * INCH,  10 * INCH, 1,    1,     true,  true},
};

static const struct terrain_kind terrain[] = {
    AM_KIND("obstacle", SOLID, 4 * INCH),
    AM_KIND("wall",     SOLID, 3 * INCH / 2),
    AM_KIND("building", SOLID, 4 * INCH),
    AM_KIND("area",     FLAT,  0),
    AM_GROUND,
};
/* clang-format on */

static const struct property unit_columns[] = {
    {AM_MEMBER(struct unit, move, AM_LENGTH), .most = LONGEST, .required = true, .rule = "OP-6",
     .help = "the longest move"},
    {AM_MEMBER(struct unit, range, AM_LENGTH), .most = LONGEST, .required = true, .rule = "OP-4",
     .help = "the longest shot"},
    {AM_MEMBER(struct unit, dice, AM_INTEGER), .least = 1, .most = 20, .fallback = 1,
     .rule = "OP-5", .help = "dice a shot, unless it is an area weapon"},
    {AM_MEMBER(struct unit, every, AM_INTEGER), .least = 1, .most = 100, .fallback = 1,
     .rule = "OP-13", .help = "fires once in this many turns"},
    {AM_MEMBER(struct unit, area, AM_FLAG), .rule = "OP-11", .help = "fires for a blast"},
    {AM_MEMBER(struct unit, heavy, AM_FLAG), .rule = "OP-12",
     .help = "cannot fire and move in one turn"},
    {0},
};

static const struct property option_columns[] = {
    AM_COMMON_OPTIONS,
    {AM_MEMBER(struct options, kill_on, AM_INTEGER), .least = 1, .most = 6, .fallback = 6,
     .rule = "OP-5", .help = "the least that kills"},
    {AM_MEMBER(struct options, close_kill_on, AM_INTEGER), .least = 1, .most = 6, .fallback = 5,
     .rule = "OP-5", .help = "the least that kills at close range"},
    {AM_MEMBER(struct options, close_percent, AM_INTEGER), .most = 100, .fallback = 50,
     .rule = "OP-5", .help = "close range, as a share of the whole"},
    {AM_MEMBER(struct options, prone_move_percent, AM_INTEGER), .most = 1000, .fallback = 50,
     .rule = "OP-3", .help = "a prone man's move, as a share of a standing man's"},
    {AM_MEMBER(struct options, prone_range_percent, AM_INTEGER), .most = 1000, .fallback = 200,
     .rule = "OP-3", .help = "a prone man's range, as a share of a standing man's"},
    {AM_MEMBER(struct options, attacker_bonus, AM_INTEGER), .least = -6, .most = 6, .fallback = 1,
     .rule = "OP-9", .help = "added to the attacker's die in a melee"},
    {AM_MEMBER(struct options, blast_radius, AM_LENGTH), .most = LONGEST, .fallback = 6 * INCH,
     .rule = "OP-11", .help = "how far from its target an area weapon strikes"},
    {AM_MEMBER(struct options, blast_kill_on, AM_INTEGER), .least = 1, .most = 6, .fallback = 6,
     .rule = "OP-11", .help = "the least that kills a man in a blast"},
    {0},
};

const struct table am_op_tables[] = {
    [OPTIONS] = {"options", "row", option_columns, NULL, sizeof(struct options), 1},
    [TERRAIN] = {"terrain", "terrain kind", am_terrain_columns, AM_ROWS(terrain),
                 .later_rows = GROUND_KINDS},
    [UNITS] = {"units", "unit", unit_columns, AM_ROWS(units)},
    {0},
};
