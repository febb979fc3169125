/* The numbers of the island assault. */
#include "rulesets/island_assault/island_assault.h"

static const struct quality qualities[] = {{"elite", 7}, {"regular", 6}, {"recruit", 5}};
static const struct terrain_kind terrain[] = {SQUAD_TERRAIN, SQUAD_GROUND};

static const struct property quality_columns[] = {
    {AM_MEMBER(struct quality, dice, AM_INTEGER), .most = MOST_POOL, .required = true,
     .rule = "IA-3", .help = "d6s to fire with"},
    {0},
};

static const struct property option_columns[] = {
    SQUAD_OPTIONS,
    RANGE_OPTION,
    MORALE_OPTIONS("SQ-7", true),
    HIT_OPTION("IA-3", 6),
    DESTROYED_OPTION("IA-1", false),
    {AM_MEMBER(struct options, order_dice, AM_INTEGER), .least = 1, .most = AM_MAX_FACES,
     .fallback = 8, .rule = "IA-2", .help = "d6s that a side rolls for its orders"},
    {AM_MEMBER(struct options, order_on, AM_INTEGER), .least = 1, .most = 5, .fallback = 4,
     .rule = "IA-2", .help = "the highest face that is an order"},
    {AM_MEMBER(struct options, cover_cost, AM_INTEGER), .most = MOST_POOL, .fallback = 1,
     .rule = "IA-3", .help = "dice lost against cover"},
    {AM_MEMBER(struct options, concede_at, AM_INTEGER), .least = 1, .most = AM_MAX_PIECES,
     .fallback = 6, .rule = "IA-5", .ruling = true, .help = "units lost at which a side gives up"},
    {0},
};

const struct table am_ia_tables[] = {
    [OPTIONS] = {"options", "row", option_columns, NULL, sizeof(struct options), 1},
    [TERRAIN] = {"terrain", "terrain kind", am_terrain_columns, AM_ROWS(terrain),
                 .later_rows = SQUAD_GROUND_KINDS},
    [UNITS] = COMPANY_TABLE,
    [QUALITIES] = {"qualities", "quality", quality_columns, AM_ROWS(qualities)},
    {0},
};
