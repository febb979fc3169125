/* The part of a ruleset that needs no game: its tables and its resolvers. */
#ifndef RULES_RULEBOOK_H
#define RULES_RULEBOOK_H

#include "base/corrections.h"
#include "base/number.h"
#include "field/field.h"
#include "rules/property.h"

#include <armymen/game.h>

struct model;
struct resolver;

/* A table is an array of structs, each beginning with its name in char[AM_WORD_SIZE]. */
struct table {
    const char *name;
    const char *row_word; /* what one row is called */
    const struct property *columns;
    const void *rows;
    size_t row_size;
    uint32_t row_count;

    /* Optional: whether a cell of the ruleset's own rows is our ruling, though its column is not.
     */
    bool (*is_ruling)(const char *row, const char *column);

    /* Optional, for the units: which types and pose make a figure. Without it, a figure has one
     * type. */
    am_status (*check_model)(const am_rules *rules, struct model model, am_error *error);

    /* How many of the last rows came after 1.0. A user's row of the same name replaces one. */
    uint32_t later_rows;
};

#define AM_ROWS(array) .rows = (array), .row_size = sizeof *(array), .row_count = AM_COUNT(array)

/* Every ruleset's first two tables. A table comes after any that its columns refer to. */
enum { OPTIONS, TERRAIN, FIRST_OWN_TABLE, MOST_TABLES = 12 };

enum { MOST_TURNS = 100000 };

/* The one row of OPTIONS begins with these, and takes its values from the columns' fallbacks. */
struct common_options {
    char name[AM_WORD_SIZE];
    int32_t turn_limit;
    length base_radius, standing_height, kneeling_height, prone_height, contact_gap;
    int32_t measure; /* enum measure */
};

/* clang-format off */
#define AM_FIGURE_OPTION(member, lowest, value, about)                                             \
    {AM_MEMBER(struct common_options, member, AM_LENGTH), .least = (lowest), .most = 100 * INCH,   \
     .fallback = (value), .rule = "GR-2", .ruling = true, .help = (about)}

#define AM_COMMON_OPTIONS                                                                          \
    {AM_MEMBER(struct common_options, turn_limit, AM_INTEGER), .least = 1, .most = MOST_TURNS,     \
     .fallback = 100, .rule = "GR-6", .ruling = true, .help = "full rounds before a draw"},        \
    AM_FIGURE_OPTION(base_radius,     10, INCH / 2,     "the radius of a man's base"),             \
    AM_FIGURE_OPTION(standing_height, 10, 2 * INCH,     "the height of a standing man"),           \
    AM_FIGURE_OPTION(kneeling_height, 10, 3 * INCH / 2, "the height of a kneeling man"),           \
    AM_FIGURE_OPTION(prone_height,    10, INCH / 2,     "the height of a prone man"),              \
    AM_FIGURE_OPTION(contact_gap,      2, INCH / 10,    "the widest gap that counts as contact"),  \
    {AM_MEMBER(struct common_options, measure, AM_CHOICE), .words = am_measures, .rule = "GR-1",   \
     .ruling = true, .help = "the unit of lengths in text"}
/* clang-format on */

/* A row of TERRAIN is this, or begins with it. */
struct terrain_kind {
    char name[AM_WORD_SIZE];
    int32_t form; /* enum form */
    length height;
    int32_t passage; /* enum passage */
    int32_t cost;    /* in hundredths */
    int32_t sight;   /* enum sightline */
    length see_into;
};

/* A kind that only its form makes any different from the table top. */
#define AM_KIND(name, form, height)                                                                \
    {                                                                                              \
        name, form, height, OPEN_TO_ALL, USUAL_COST                                                \
    }

/* clang-format off */
#define AM_TERRAIN_COLUMNS                                                                         \
    {AM_MEMBER(struct terrain_kind, form, AM_CHOICE), .fallback = SOLID, .rule = "GR-3",           \
     .words = AM_WORDS("flat", "solid", "hollow", "partition", "overhead", "slope"),               \
     .ruling = true, .help = "whether men walk over it, on top of it, inside it or under it"},     \
    {AM_MEMBER(struct terrain_kind, height, AM_LENGTH), .most = LONGEST, .required = true,         \
     .rule = "GR-3", .ruling = true, .help = "the height of a piece that gives none"},            \
    {AM_MEMBER(struct terrain_kind, passage, AM_CHOICE), .rule = "GR-15", .ruling = true,          \
     .words = AM_WORDS("open", "on-foot", "barred", "crossing"),                                   \
     .help = "who may go over it; a crossing takes the place of the ground under it"},             \
    {AM_MEMBER(struct terrain_kind, cost, AM_DECIMAL), .least = USUAL_COST, .most = HIGHEST_COST,  \
     .fallback = USUAL_COST, .rule = "GR-15", .ruling = true,                                      \
     .help = "how many times over a path through it counts"},                                      \
    {AM_MEMBER(struct terrain_kind, sight, AM_CHOICE), .words = AM_WORDS("by-form", "clear"),      \
     .rule = "GR-15", .ruling = true, .help = "a clear kind stops neither sight nor shots"},       \
    {AM_MEMBER(struct terrain_kind, see_into, AM_LENGTH), .most = LONGEST, .rule = "GR-15",        \
     .ruling = true, .help = "how far sight goes into a hollow kind; 0 leaves it to the game"}

/* GR-15: the ground that every game has, unless its author gives his own. */
#define AM_RIVER  {"river",  FLAT,   0,        BARRED,      2 * USUAL_COST}
#define AM_BRIDGE {"bridge", FLAT,   0,        CROSSING,    USUAL_COST}
#define AM_ROUGH  {"rough",  FLAT,   0,        OPEN_TO_ALL, 2 * USUAL_COST}
#define AM_WOODS  {"woods",  HOLLOW, 4 * INCH, ON_FOOT_ONLY, 2 * USUAL_COST, .see_into = 3 * INCH}
#define AM_HILL   AM_KIND("hill", SLOPE, 2 * INCH)
#define AM_GROUND AM_RIVER, AM_BRIDGE, AM_ROUGH, AM_WOODS, AM_HILL
enum { GROUND_KINDS = 5 };
/* clang-format on */

extern const struct property am_terrain_columns[];

#define AM_LIST(type, ...) ((const type *const[]){__VA_ARGS__, NULL})

struct rulebook {
    const char *name;
    const struct table *tables; /* ends with one that has no name */
    uint32_t units, weapons;    /* which tables; the same one where a figure is its weapon */
    const struct resolver *const *resolvers;
    const char *extends; /* for a declared ruleset: the one whose corrections it shares, or NULL */
};

static inline int32_t am_latest_revision_of(const struct rulebook *book)
{
    return am_latest_revision(book->extends ? book->extends : book->name);
}

#endif
