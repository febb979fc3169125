/* The numbers of the efficiency levels game. */
#include "rulesets/efficiency_levels/efficiency_levels.h"

static const struct unit units[] = {{{"squad", 10 * INCH}, .men = 5, .levels = 15}};

/* clang-format off */

/* EL-3. The article's chart was never printed, so all of this is our ruling. */
static const struct loss chart[] = {
    /* name levels score or face */
    {"1",     1,    200,  10},
    {"2",     2,    400,   0},
    {"3",     3,    600,   0},
    {"4",     4,    800,   0},
    {"5",     5,   1000,   0},
};
/* clang-format on */

static const struct terrain_kind terrain[] = {SQUAD_TERRAIN, SQUAD_GROUND};

static const struct property unit_columns[] = {
    MOVE_COLUMN("SQ-3", true),
    {AM_MEMBER(struct unit, men, AM_INTEGER), .least = 1, .most = MOST_MEN, .required = true,
     .rule = "EL-1", .help = "men at full strength"},
    {AM_MEMBER(struct unit, levels, AM_INTEGER), .least = 1, .most = MOST_LEVELS, .required = true,
     .rule = "EL-1", .help = "efficiency levels on its data sheet"},
    {0},
};

static const struct property chart_columns[] = {
    {AM_MEMBER(struct loss, levels, AM_INTEGER), .most = MOST_LEVELS, .required = true,
     .rule = "EL-3", .ruling = true, .help = "efficiency levels lost"},
    {AM_MEMBER(struct loss, score, AM_INTEGER), .most = 1000000, .required = true, .rule = "EL-3",
     .ruling = true, .help = "the least that the fire points times the d10 must come to"},
    {AM_MEMBER(struct loss, or_face, AM_INTEGER), .most = 10, .rule = "EL-3", .ruling = true,
     .help = "a face that is enough whatever the points; 0 for none"},
    {0},
};

static const struct property option_columns[] = {
    SQUAD_OPTIONS,
    RANGE_OPTION,
    FIRE_POINT_OPTIONS("EL-2", true),
    {AM_MEMBER(struct options, levels_a_man, AM_INTEGER), .least = 1, .most = MOST_LEVELS,
     .fallback = 3, .rule = "EL-1", .ruling = true, .help = "levels lost that remove a man"},
    {AM_MEMBER(struct options, cover_percent, AM_INTEGER), .most = 100, .fallback = 50,
     .rule = "EL-2", .ruling = true, .help = "the share of fire points that cover lets through"},
    {AM_MEMBER(struct options, ambush_reach, AM_LENGTH), .most = LONGEST, .fallback = 6 * INCH,
     .rule = "EL-4", .ruling = true, .help = "how near an enemy comes to spring an ambush"},
    {0},
};

const struct table am_el_tables[] = {
    [OPTIONS] = {"options", "row", option_columns, NULL, sizeof(struct options), 1},
    [TERRAIN] = {"terrain", "terrain kind", am_terrain_columns, AM_ROWS(terrain),
                 .later_rows = SQUAD_GROUND_KINDS},
    [UNITS] = {"units", "unit", unit_columns, AM_ROWS(units)},
    [CHART] = {"chart", "loss", chart_columns, AM_ROWS(chart)},
    {0},
};
