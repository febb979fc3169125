/* The numbers of the Rally Zone game. */
#include "rulesets/rally_zone/rally_zone.h"

/* clang-format off */
static const struct unit units[] = {
    /* name       move      men officer */
    {{"squad",   10 * INCH}, 3, false},
    {{"officer", 10 * INCH}, 1, true},
};

/* RZ-2. The article names the first four kinds. The rest, and all the counts, are our ruling. */
static const struct card cards[] = {
    /* name    copies mortar morale squads sniping */
    {"mortar",     4, true,  false, 0,  0},
    {"one-squad",  4, false, false, 1,  0},
    {"two-squads", 2, false, false, 2,  0},
    {"morale",     4, false, true,  0,  0},
    {"sniping-10", 4, false, false, 0, 10},
    {"sniping-20", 3, false, false, 0, 20},
    {"blank",      4, false, false, 0,  0},
};

static const struct terrain_kind terrain[] = {SQUAD_TERRAIN, AM_KIND("site", FLAT, 0), SQUAD_GROUND};
/* clang-format on */

_Static_assert(AM_COUNT(terrain) == SITE_KIND + SQUAD_GROUND_KINDS, "the site comes before them");

static const struct property unit_columns[] = {
    MOVE_COLUMN("SQ-3", true),
    {AM_MEMBER(struct unit, men, AM_INTEGER), .least = 1, .most = MOST_MEN, .required = true,
     .rule = "RZ-1", .help = "men at full strength"},
    {AM_MEMBER(struct unit, officer, AM_FLAG), .rule = "RZ-7",
     .help = "removes markers, and does not fire"},
    {0},
};

static const struct property card_columns[] = {
    {AM_MEMBER(struct card, copies, AM_INTEGER), .most = MOST_COPIES, .required = true,
     .rule = "RZ-2", .ruling = true, .help = "how many the deck has"},
    {AM_MEMBER(struct card, mortar, AM_FLAG), .rule = "RZ-2",
     .help = "a mortar fires on an enemy squad"},
    {AM_MEMBER(struct card, morale, AM_FLAG), .rule = "RZ-2",
     .help = "an enemy squad tests its morale"},
    {AM_MEMBER(struct card, squads, AM_INTEGER), .most = MOST_SQUADS_A_CARD, .rule = "RZ-3",
     .help = "squads that arrive"},
    {AM_MEMBER(struct card, sniping, AM_INTEGER), .most = 100, .rule = "RZ-9",
     .help = "sniping points that it gives"},
    {0},
};

#define PERCENT(member, value, rule_id)                                                            \
    AM_MEMBER(struct options, member, AM_INTEGER), .most = 100, .fallback = (value),               \
                                                   .rule = (rule_id)

static const struct property option_columns[] = {
    SQUAD_OPTIONS,
    RANGE_OPTION,
    MORALE_OPTIONS("SQ-7", true),
    FIRE_POINT_OPTIONS("RZ-4", false),
    {AM_MEMBER(struct options, squads_an_officer, AM_INTEGER), .least = 1, .most = 100,
     .fallback = 2, .rule = "RZ-1", .help = "squads that arrive for each officer"},
    {PERCENT(mortar_chance, 50, "RZ-2"), .ruling = true, .help = "a mortar's chance to hit"},
    {PERCENT(cover_penalty, 15, "RZ-4"), .ruling = true, .help = "taken off the chance by cover"},
    {AM_MEMBER(struct options, marker_limit, AM_INTEGER), .least = 1, .most = MOST_MARKERS,
     .fallback = 3, .rule = "RZ-5", .help = "markers that send a man to the Rally Zone"},
    {PERCENT(rally_chance, 70, "RZ-6"), .help = "the chance that a man in the Zone rejoins"},
    {PERCENT(officer_chance, 50, "RZ-7"), .help = "an officer's chance to remove a marker"},
    {PERCENT(low_bonus, 10, "RZ-7"), .help = "added to it on a 1 or 2"},
    {PERCENT(middle_bonus, 15, "RZ-7"), .help = "added to it on a 3 or 4"},
    {PERCENT(high_bonus, 20, "RZ-7"), .help = "added to it on a 5 or 6"},
    {PERCENT(attempt_penalty, 10, "RZ-8"), .help = "taken off it by each earlier attempt"},
    {AM_MEMBER(struct options, officer_reach, AM_LENGTH), .most = LONGEST, .fallback = 10 * INCH,
     .rule = "RZ-7", .ruling = true, .help = "how near the squad an officer must be"},
    {0},
};

static bool is_our_card(const char *card, const char *column)
{
    return strcmp(card, "blank") == 0 ||
           (strncmp(card, "sniping", 7) == 0 && strcmp(column, "sniping") != 0);
}

const struct table am_rz_tables[] = {
    [OPTIONS] = {"options", "row", option_columns, NULL, sizeof(struct options), 1},
    [TERRAIN] = {"terrain", "terrain kind", am_terrain_columns, AM_ROWS(terrain),
                 .later_rows = SQUAD_GROUND_KINDS},
    [UNITS] = {"units", "unit", unit_columns, AM_ROWS(units)},
    [CARDS] = {"cards", "card", card_columns, AM_ROWS(cards), is_our_card},
    {0},
};
