/* The numbers of the dice allocation game. */
#include "rulesets/dice_allocation/dice_allocation.h"

static const struct quality qualities[] = {{"elite", 8}, {"regular", 7}, {"green", 6}};
static const struct terrain_kind terrain[] = {SQUAD_TERRAIN, SQUAD_GROUND};

static const struct property quality_columns[] = {
    {AM_MEMBER(struct quality, dice, AM_INTEGER), .most = MOST_POOL, .required = true,
     .rule = "DA-1", .help = "d10s to allocate each turn"},
    {0},
};

#define DICE(member, value, rule_id)                                                               \
    AM_MEMBER(struct options, member, AM_INTEGER), .most = MOST_POOL, .fallback = (value),         \
                                                   .rule = (rule_id)

static const struct property option_columns[] = {
    SQUAD_OPTIONS,
    RANGE_OPTION,
    MORALE_OPTIONS("DA-3", false),
    HIT_OPTION("DA-8", 10),
    DESTROYED_OPTION("DA-10", true),
    {AM_MEMBER(struct options, live_umpire, AM_FLAG), .rule = "DA-2", .ruling = true,
     .help = "a person or a script changes orders, and the built-in umpire does not"},
    {AM_MEMBER(struct options, defend_ratio, AM_INTEGER), .least = 1, .most = 100, .fallback = 2,
     .rule = "DA-2", .ruling = true,
     .help = "a side defends on losing so many times the enemy's points"},
    {AM_MEMBER(struct options, defend_from, AM_INTEGER), .least = 1, .most = MOST_SIDE_LOSSES,
     .fallback = 20, .rule = "DA-2", .ruling = true, .help = "and at least so many"},
    {DICE(hold_cost, 1, "DA-3"), .help = "dice given up so as not to fall back"},
    {DICE(advance_cost, 1, "DA-4"), .help = "further dice given up to move"},
    {AM_MEMBER(struct options, free_advance, AM_FLAG), .rule = "DA-4",
     .help = "a unit with orders to advance moves for nothing"},
    {DICE(steady_cost, 1, "DA-5"), .help = "dice given up to avoid a morale test"},
    {DICE(cover_cost, 2, "DA-7"), .help = "dice lost against cover"},
    {DICE(long_range_cost, 2, "DA-7"), .help = "dice lost at long range"},
    {AM_MEMBER(struct options, test_every, AM_INTEGER), .least = 1, .most = MOST_LOSS_POINTS,
     .fallback = 5, .rule = "DA-10", .help = "loss points between morale tests"},
    {0},
};

const struct table am_da_tables[] = {
    [OPTIONS] = {"options", "row", option_columns, NULL, sizeof(struct options), 1},
    [TERRAIN] = {"terrain", "terrain kind", am_terrain_columns, AM_ROWS(terrain),
                 .later_rows = SQUAD_GROUND_KINDS},
    [UNITS] = COMPANY_TABLE,
    [QUALITIES] = {"qualities", "quality", quality_columns, AM_ROWS(qualities)},
    {0},
};
