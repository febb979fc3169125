/* The numbers of the kriegsspiel. */
#include "rulesets/kriegsspiel/kriegsspiel.h"

/* clang-format off */
static const struct unit units[] = {
    /* name   men pace carries length   width */
    {"section", 10, 1, 0,      3 * INCH, 3 * INCH / 2},
    {"truck",    2, 2, 1,      3 * INCH, 3 * INCH / 2},
};

static const struct quality qualities[] = {
    {"green", 2}, {"regular", 3}, {"veteran", 4}, {"elite", 5},
};

#define NO_PINS     {{0}}
#define PINS_GREAT  {{true},       {true}}
#define PINS_OK_TOO {{true, true}, {true}}

/* Rows 7 to 9 are Clarke's (KS-3), and the rest are our ruling (KS-4). Each range has the hits on
 * a great, an ok and a poor target. */
static const struct effect fire_table[] = {
    /* total  close        medium       far */
    {"1",  {{ 1,  0, 0}, { 0,  0, 0}, { 0,  0, 0}}, NO_PINS},
    {"2",  {{ 2,  1, 0}, { 1,  0, 0}, { 0,  0, 0}}, NO_PINS},
    {"3",  {{ 3,  1, 1}, { 1,  1, 0}, { 0,  0, 0}}, NO_PINS},
    {"4",  {{ 4,  2, 1}, { 2,  1, 0}, { 0,  0, 0}}, NO_PINS},
    {"5",  {{ 5,  2, 1}, { 2,  1, 0}, { 1,  0, 0}}, NO_PINS},
    {"6",  {{ 6,  3, 1}, { 3,  1, 0}, { 1,  0, 0}}, NO_PINS},
    {"7",  {{ 7,  3, 2}, { 3,  2, 1}, { 1,  0, 0}}, PINS_GREAT},
    {"8",  {{ 8,  4, 2}, { 4,  2, 1}, { 1,  1, 0}}, PINS_GREAT},
    {"9",  {{ 9,  4, 2}, { 4,  2, 1}, { 2,  1, 0}}, PINS_OK_TOO},
    {"10", {{10,  5, 2}, { 5,  2, 1}, { 2,  1, 0}}, PINS_OK_TOO},
    {"11", {{11,  5, 3}, { 5,  3, 1}, { 2,  1, 0}}, PINS_OK_TOO},
    {"12", {{12,  6, 3}, { 6,  3, 1}, { 2,  1, 1}}, PINS_OK_TOO},
    {"13", {{13,  6, 3}, { 6,  3, 1}, { 3,  1, 1}}, PINS_OK_TOO},
    {"14", {{14,  7, 3}, { 7,  3, 1}, { 3,  1, 1}}, PINS_OK_TOO},
    {"15", {{15,  7, 4}, { 7,  4, 2}, { 3,  1, 1}}, PINS_OK_TOO},
    {"16", {{16,  8, 4}, { 8,  4, 2}, { 3,  2, 1}}, PINS_OK_TOO},
    {"17", {{17,  8, 4}, { 8,  4, 2}, { 4,  2, 1}}, PINS_OK_TOO},
    {"18", {{18,  9, 4}, { 9,  4, 2}, { 4,  2, 1}}, PINS_OK_TOO},
    {"19", {{19,  9, 5}, { 9,  5, 2}, { 4,  2, 1}}, PINS_OK_TOO},
    {"20", {{20, 10, 5}, {10,  5, 2}, { 4,  2, 1}}, PINS_OK_TOO},
    {"21", {{21, 10, 5}, {10,  5, 2}, { 5,  2, 1}}, PINS_OK_TOO},
    {"22", {{22, 11, 5}, {11,  5, 2}, { 5,  2, 1}}, PINS_OK_TOO},
    {"23", {{23, 11, 6}, {11,  6, 3}, { 5,  2, 1}}, PINS_OK_TOO},
    {"24", {{24, 12, 6}, {12,  6, 3}, { 5,  3, 2}}, PINS_OK_TOO},
    {"25", {{25, 12, 6}, {12,  6, 3}, { 6,  3, 2}}, PINS_OK_TOO},
    {"26", {{26, 13, 6}, {13,  6, 3}, { 6,  3, 2}}, PINS_OK_TOO},
    {"27", {{27, 13, 7}, {13,  7, 3}, { 6,  3, 2}}, PINS_OK_TOO},
    {"28", {{28, 14, 7}, {14,  7, 3}, { 6,  3, 2}}, PINS_OK_TOO},
    {"29", {{29, 14, 7}, {14,  7, 3}, { 7,  3, 2}}, PINS_OK_TOO},
    {"30", {{30, 15, 7}, {15,  7, 3}, { 7,  3, 2}}, PINS_OK_TOO},
};

#define CELLS(column, band, class)                                                                 \
    {#column, AM_INTEGER, offsetof(struct effect, hits[band][class]), .most = MOST_MEN,            \
     .rule = "KS-3", .help = "hits at this range on such a target"},                               \
    {#column "_pins", AM_FLAG, offsetof(struct effect, pins[band][class]), .rule = "KS-3",         \
     .help = "whether that also pins it"}

#define BAND(name, band)                                                                           \
    CELLS(name##_great, band, AM_KRIEGSSPIEL_GREAT),                                               \
    CELLS(name##_ok,    band, AM_KRIEGSSPIEL_OK),                                                  \
    CELLS(name##_poor,  band, AM_KRIEGSSPIEL_POOR)

static const struct property fire_columns[] = {
    BAND(close, CLOSE), BAND(medium, MEDIUM), BAND(far, FAR), {0},
};
/* clang-format on */

static const struct terrain_kind terrain[] = {SQUAD_TERRAIN, SQUAD_GROUND};

static const struct property unit_columns[] = {
    {AM_MEMBER(struct unit, men, AM_INTEGER), .least = 1, .most = MOST_MEN, .required = true,
     .rule = "KS-2", .ruling = true, .help = "men at full strength"},
    {AM_MEMBER(struct unit, pace, AM_INTEGER), .most = 100, .fallback = 1, .rule = "KS-1",
     .ruling = true, .help = "inches moved for each pip"},
    {AM_MEMBER(struct unit, carries, AM_INTEGER), .most = 100, .rule = "KS-8", .ruling = true,
     .help = "units that can ride in it; with any, it is an unarmed vehicle"},
    {AM_MEMBER(struct unit, length, AM_LENGTH), .least = INCH / 2, .most = 100 * INCH,
     .fallback = 3 * INCH, .rule = "KS-8", .ruling = true, .help = "of a vehicle's hull"},
    {AM_MEMBER(struct unit, width, AM_LENGTH), .least = INCH / 2, .most = 100 * INCH,
     .fallback = 3 * INCH / 2, .rule = "KS-8", .ruling = true, .help = "of a vehicle's hull"},
    {0},
};

static const struct property quality_columns[] = {
    {AM_MEMBER(struct quality, dice, AM_INTEGER), .least = 1, .most = MOST_POOL, .required = true,
     .rule = "KS-1", .ruling = true, .help = "d6s to spend each turn"},
    {0},
};

static const struct property option_columns[] = {
    SQUAD_OPTIONS,
    {AM_MEMBER(struct options, spotting_pace, AM_INTEGER), .most = 100, .fallback = 2,
     .rule = "KS-1", .ruling = true, .help = "inches that spotting reaches for each pip"},
    {AM_MEMBER(struct options, mount_cost, AM_INTEGER), .least = 1, .most = MOST_POOL,
     .fallback = 1, .rule = "KS-1", .ruling = true, .help = "dice to mount or dismount"},
    {AM_MEMBER(struct options, mount_reach, AM_LENGTH), .least = INCH / 2, .most = 100 * INCH,
     .fallback = 2 * INCH, .rule = "KS-8", .ruling = true,
     .help = "how near its vehicle a unit mounts or dismounts"},
    {AM_MEMBER(struct options, deaths_a_die, AM_INTEGER), .least = 1, .most = MOST_MEN,
     .fallback = 3, .rule = "KS-2", .ruling = true, .help = "deaths that cost a die"},
    {AM_MEMBER(struct options, wounds_a_death, AM_INTEGER), .least = 1, .most = 10, .fallback = 2,
     .rule = "KS-2", .ruling = true, .help = "light wounds that count as a death"},
    {AM_MEMBER(struct options, close_range, AM_LENGTH), .most = LONGEST, .fallback = 9 * INCH,
     .rule = "KS-3", .help = "where the fire table's first range ends"},
    {AM_MEMBER(struct options, medium_range, AM_LENGTH), .most = LONGEST, .fallback = 18 * INCH,
     .rule = "KS-3", .help = "where its second ends"},
    {AM_MEMBER(struct options, live_umpire, AM_FLAG), .rule = "KS-5", .ruling = true,
     .help = "a person or a script may class each target"},
    {AM_MEMBER(struct options, wound_on, AM_INTEGER), .least = 1, .most = 7, .fallback = 3,
     .rule = "KS-6", .help = "the least face with which a hit wounds"},
    {AM_MEMBER(struct options, kill_on, AM_INTEGER), .least = 1, .most = 7, .fallback = 5,
     .rule = "KS-6", .help = "the least face with which a hit kills"},
    {AM_MEMBER(struct options, open_range, AM_LENGTH), .most = LONGEST, .fallback = 18 * INCH,
     .rule = "KS-7", .ruling = true, .help = "how far off a unit in the open is seen"},
    {0},
};

static bool was_not_printed(const char *total, AM_UNUSED const char *column)
{
    return strlen(total) > 1 || *total < '7';
}

const struct table am_ks_tables[] = {
    [OPTIONS] = {"options", "row", option_columns, NULL, sizeof(struct options), 1},
    [TERRAIN] = {"terrain", "terrain kind", am_terrain_columns, AM_ROWS(terrain),
                 .later_rows = SQUAD_GROUND_KINDS},
    [UNITS] = {"units", "unit", unit_columns, AM_ROWS(units)},
    [QUALITIES] = {"qualities", "quality", quality_columns, AM_ROWS(qualities)},
    [FIRE_TABLE] = {"fire", "total", fire_columns, AM_ROWS(fire_table), was_not_printed},
    {0},
};
