/* The numbers of Heavy Fire. */
#include "rulesets/heavy_fire/heavy_fire.h"

enum {
    M = AM_HEAVY_FIRE_MISS,
    S = AM_HEAVY_FIRE_SUPPRESSED,
    W = AM_HEAVY_FIRE_WOUNDED,
    K = AM_HEAVY_FIRE_KILLED,
};

enum { RIFLE = 1, SUBMACHINE_GUN, MACHINE_GUN, PISTOL };

/* clang-format off */

/* The rifle's chart is out of order in the source too. The machine gun's stops there at 12, and
 * 13 to 18 are our ruling (HF-6). */
static const struct chart charts[] = {
    /* total             1  2  3  4  5  6  7  8  9 10 11 12 13 14 15 16 17 18 */
    {"rifle",           {M, M, M, M, W, W, W, K, K, S, S, W, W, W, W, W, W, W}},
    {"submachine-gun",  {M, M, M, M, S, S, S, S, W, W, W, K, K, K, K, K, K, K}},
    {"machine-gun",     {M, M, M, M, S, S, S, W, W, K, K, K, K, K, K, K, K, K}},
    {"pistol",          {M, M, M, M, W, W, W, W, W, W, K, K, K, K, K, K, K, K}},
};

static const struct unit units[] = {
    /* name            worth points move    3 dice to 2 dice to  1 die to   chart        officer */
    {"rifleman",          2, 2, 5 * INCH,   4 * INCH, 10 * INCH, 12 * INCH, RIFLE,          false},
    {"submachine-gunner", 3, 2, 4 * INCH,   3 * INCH,  6 * INCH,  9 * INCH, SUBMACHINE_GUN, false},
    {"machine-gunner",    4, 1, 3 * INCH,   4 * INCH,  6 * INCH,  9 * INCH, MACHINE_GUN,    false},
    {"officer",           6, 2, 5 * INCH,   3 * INCH,  5 * INCH,  7 * INCH, PISTOL,         true},
};

static const struct terrain_kind terrain[] = {
    AM_KIND("obstacle", SOLID,  4 * INCH),
    AM_KIND("wall",     SOLID,  3 * INCH / 2),
    AM_KIND("building", HOLLOW, 4 * INCH),
    AM_KIND("area",     FLAT,   0),
    AM_GROUND,
};

#define TOTAL(total)                                                                               \
    {#total, AM_CHOICE, offsetof(struct chart, results[(total) - 1]), .words = am_hf_results,      \
     .rule = "HF-6", .help = "the result of this total"}

static const struct property chart_columns[] = {
    TOTAL(1),  TOTAL(2),  TOTAL(3),  TOTAL(4),  TOTAL(5),  TOTAL(6),
    TOTAL(7),  TOTAL(8),  TOTAL(9),  TOTAL(10), TOTAL(11), TOTAL(12),
    TOTAL(13), TOTAL(14), TOTAL(15), TOTAL(16), TOTAL(17), TOTAL(18),
    {0},
};
/* clang-format on */

static const struct property unit_columns[] = {
    {AM_MEMBER(struct unit, worth, AM_INTEGER), .most = 10000, .required = true, .rule = "HF-1",
     .help = "his cost against the point limit"},
    {AM_MEMBER(struct unit, points, AM_INTEGER), .least = 1, .most = MOST_POINTS, .fallback = 2,
     .rule = "HF-4", .help = "action points an activation"},
    {AM_MEMBER(struct unit, move, AM_LENGTH), .most = LONGEST, .required = true, .rule = "HF-4",
     .help = "the longest move for one point"},
    {AM_MEMBER(struct unit, three_dice, AM_LENGTH), .most = LONGEST, .required = true,
     .rule = "HF-6", .help = "the longest shot with three dice"},
    {AM_MEMBER(struct unit, two_dice, AM_LENGTH), .most = LONGEST, .required = true, .rule = "HF-6",
     .help = "the longest shot with two dice"},
    {AM_MEMBER(struct unit, range, AM_LENGTH), .most = LONGEST, .required = true, .rule = "HF-6",
     .help = "the longest shot"},
    {AM_MEMBER(struct unit, chart, AM_ROW), .table = CHARTS, .fallback = RIFLE, .required = true,
     .rule = "HF-6", .help = "where his total is read"},
    {AM_MEMBER(struct unit, officer, AM_FLAG), .rule = "HF-11",
     .help = "prevents suppression, and counts against the officer limit"},
    {0},
};

static const struct property option_columns[] = {
    AM_COMMON_OPTIONS,
    {AM_MEMBER(struct options, point_limit, AM_INTEGER), .most = 1000000, .fallback = 15,
     .rule = "HF-1", .help = "the most that a squad may be worth"},
    {AM_MEMBER(struct options, officer_limit, AM_INTEGER), .most = AM_MAX_PIECES, .fallback = 2,
     .rule = "HF-1", .help = "the most officers on a side"},
    {AM_MEMBER(struct options, activations, AM_INTEGER), .least = 1, .most = AM_MAX_PIECES,
     .fallback = 2, .rule = "HF-3", .help = "units that a side activates in one go"},
    {AM_MEMBER(struct options, cover_reach, AM_LENGTH), .most = LONGEST, .fallback = 2 * INCH,
     .rule = "HF-7", .ruling = true, .help = "how near the target its cover must be"},
    {AM_MEMBER(struct options, waist_percent, AM_INTEGER), .most = 100, .fallback = 50,
     .rule = "HF-7", .ruling = true, .help = "waist height, as a share of a man's"},
    {AM_MEMBER(struct options, cover_save, AM_INTEGER), .least = 3, .most = 19, .fallback = 10,
     .rule = "HF-8", .help = "the least on three dice with which cover protects"},
    {AM_MEMBER(struct options, suppression, AM_INTEGER), .least = 1, .most = MOST_SAT_OUT,
     .fallback = 2, .rule = "HF-9", .help = "activations that a suppressed unit sits out"},
    {AM_MEMBER(struct options, wounded_move_percent, AM_INTEGER), .most = 100, .fallback = 50,
     .rule = "HF-10", .help = "a wounded unit's move, as a share of its whole move"},
    {AM_MEMBER(struct options, second_wound_kills, AM_FLAG), .rule = "HF-10", .ruling = true,
     .help = "a second wound kills"},
    {AM_MEMBER(struct options, officer_reach, AM_LENGTH), .most = LONGEST, .fallback = 4 * INCH,
     .rule = "HF-11", .help = "how far an officer prevents suppression"},
    {AM_MEMBER(struct options, reload, AM_FLAG), .rule = "HF-12", .help = "units must reload"},
    {AM_MEMBER(struct options, shots_per_load, AM_INTEGER), .least = 1, .most = MOST_SHOTS,
     .fallback = 3, .rule = "HF-12", .help = "shots between reloads"},
    {AM_MEMBER(struct options, window_reach, AM_LENGTH), .most = LONGEST, .fallback = INCH,
     .rule = "HF-13", .ruling = true, .help = "how near a wall a unit must be to see through it"},
    {AM_MEMBER(struct options, scale, AM_DECIMAL), .least = 1, .most = 10000, .fallback = 100,
     .rule = "HF-15", .help = "multiplies every move, range and reach"},
    {0},
};

static bool is_past_the_printed_chart(const char *chart, const char *total)
{
    return strcmp(chart, "machine-gun") == 0 && strlen(total) == 2 && strcmp(total, "12") > 0;
}

const struct table am_hf_tables[] = {
    [OPTIONS] = {"options", "row", option_columns, NULL, sizeof(struct options), 1},
    [TERRAIN] = {"terrain", "terrain kind", am_terrain_columns, AM_ROWS(terrain),
                 .later_rows = GROUND_KINDS},
    [CHARTS] = {"charts", "chart", chart_columns, AM_ROWS(charts), is_past_the_printed_chart},
    [UNITS] = {"units", "unit", unit_columns, AM_ROWS(units)},
    {0},
};
