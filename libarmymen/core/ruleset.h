/* What a ruleset tells the core about itself. docs/architecture.md says how to add one. */
#ifndef CORE_RULESET_H
#define CORE_RULESET_H

#include "core/property.h"
#include "field/passage.h"

#include <armymen/game.h>

struct attack_rules;
struct event_kind;
struct model;
struct offers;
struct order;
struct piece;
struct resolver;
struct umpire_rules;
struct verb;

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
};

#define AM_ROWS(array) .rows = (array), .row_size = sizeof *(array), .row_count = AM_COUNT(array)

/* Every ruleset's first two tables. A table comes after any that its columns refer to. */
enum { OPTIONS, TERRAIN, FIRST_OWN_TABLE, MOST_TABLES = 12 };

enum { MOST_TURNS = 100000, MOST_MONEY = 1000000000 };

/* The one row of OPTIONS begins with these, and takes its values from the columns' fallbacks. */
struct common_options {
    char name[AM_WORD_SIZE];
    int32_t turn_limit;
    length base_radius, standing_height, kneeling_height, prone_height, contact_gap;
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
    AM_FIGURE_OPTION(contact_gap,      2, INCH / 10,    "the widest gap that counts as contact")
/* clang-format on */

/* A row of TERRAIN is this, or begins with it. */
struct terrain_kind {
    char name[AM_WORD_SIZE];
    int32_t form; /* enum form */
    length height;
};

/* clang-format off */
#define AM_TERRAIN_COLUMNS                                                                         \
    {AM_MEMBER(struct terrain_kind, form, AM_CHOICE), .fallback = SOLID, .rule = "GR-3",           \
     .words = AM_WORDS("flat", "solid", "hollow", "partition", "overhead", "slope"),               \
     .ruling = true, .help = "whether men walk over it, on top of it, inside it or under it"},     \
    {AM_MEMBER(struct terrain_kind, height, AM_LENGTH), .most = LONGEST, .required = true,         \
     .rule = "GR-3", .ruling = true, .help = "the height of a piece that gives none"}
/* clang-format on */

extern const struct property am_terrain_columns[];

/* A wreck is lost and still takes up room. A captive is lost until he is freed. Only a view has the
 * unseen: an enemy whom the side knows of, and cannot place now. The awaited are reinforcements. */
enum fate { IN_PLAY, DEAD, LEFT, RESERVE, WRECKED, CAPTIVE, UNSEEN, AWAITED, FATES };

enum ending { NO_ENDING, LAST_SIDE, GOAL_MET, DEAD_HEAT, OUT_OF_TURNS, BY_SCRIPT, BY_UMPIRE };

/* How a game ends. In says, {side} is the winner. */
struct finish {
    enum ending ending;
    const char *says;
    const char *rule; /* when NULL, the ruleset's victory_rule */
};

/* How one piece sees another, by the ruleset's own rules. */
struct sight {
    bool visible, cover;
    int percent_hidden;
};

#define AM_LIST(type, ...) ((const type *const[]){__VA_ARGS__, NULL})

/* Unless it says otherwise, a function is given only pieces that are in play. */
struct ruleset {
    const char *name;
    uint32_t fewest_sides, most_sides;
    const char *turn_rule;         /* says whose go it is */
    const char *first_rule;        /* says who goes first */
    const char *victory_rule;      /* says who wins */
    const char *transport_rule;    /* says that a passenger takes no part */
    const char *fate_rules[FATES]; /* say that such a piece takes no part; NULL if there is none */

    const struct table *tables; /* ends with one that has no name */
    uint32_t units, weapons;    /* which tables; the same one where a figure is its weapon */
    const struct resolver *const *resolvers;
    const struct verb *const *verbs;
    const struct event_kind *events; /* beyond the core's own; ends as the tables do */

    /* The ruleset's own state: what it keeps in struct piece, struct state and struct group. The
     * last is optional, and with it every unit belongs to a group. */
    const struct property *piece_state, *game_state, *group_state;

    /* Optional: the phases of a turn. Nobody can win in the first few, which lay the armies out. */
    const char *const *phases;
    int32_t muster_phases;

    /* Optional: the terrain kind that sides claim. With it they have homes and money. */
    am_id area_kind;

    /* Optional: the most new pieces that the start or the next action can bring. */
    uint32_t (*most_arrivals)(const am_game *game);

    /* Optional, for two sides: whether these rules can hide pieces (GR-8). */
    bool (*hides)(const am_rules *rules);

    /* Optional: which types and pose make a figure. Without it, a figure has one type. */
    am_status (*check_model)(const am_rules *rules, struct model model, am_error *error);

    /* Optional: gives a new piece another size than its pose does, and says if it is an object. */
    void (*cast)(const am_rules *rules, struct piece *piece);

    /* Optional: whether this piece may join its side's listed forces. It is asked again of a piece
     * that has joined, for each trait that it is given. */
    am_status (*check_recruit)(const am_game *game, const struct piece *piece, am_error *error);

    /* Optional: whether a piece may be put aboard another in set-up. Without it, none may. */
    am_status (*check_berth)(const am_game *game, const struct piece *piece, am_id carrier,
                             am_error *error);

    /* Optional: the first step of the start, which completes the set-up and hides what is hidden.
     */
    am_status (*prepare)(am_game *game, am_error *error);

    /* Optional: instead of asking that each side has units; and instead of rolling off. */
    am_status (*check_ready)(const am_game *game, am_error *error);
    am_status (*begin)(am_game *game, am_error *error);

    /* Optional: after the start and each action, runs the game on to the next decision. */
    am_status (*carry_on)(am_game *game, am_error *error);

    /* Optional: how a side has lost though it has pieces in play, or NULL. It is asked after each
     * action, and between turns, when it is nobody's go. */
    const struct finish *(*defeat)(const am_game *game, am_id side, bool out_of_turns);

    /* For a piece of the side whose go it is, in play or in reserve. */
    bool (*can_act)(const am_game *game, am_id piece);

    const struct verb *move;
    bool whole_inches; /* the length of a move is rounded down to them */
    length (*allowance)(const am_game *game, am_id piece);
    struct gait (*gait)(const am_game *game, am_id piece);

    /* Optional: whether a piece on the field goes where another goes, and so is not in its way. */
    bool (*goes_with)(const am_game *game, am_id piece, am_id mover);

    /* Optional: instead of am_plan_move(), where more than walls decide the way. */
    bool (*plan_move)(const am_game *game, struct order *move, point goal, length stop_short);

    struct sight (*sight)(const am_game *game, am_id viewer, am_id target);

    const struct attack_rules *attacks; /* optional: for the odds of whole attacks */
    const struct umpire_rules *umpire;  /* optional */

    /* Offers a piece's sensible orders; with piece 0, those that no piece carries out. */
    void (*offer)(struct offers *offers, am_id piece);

    /* A good, legal order for a piece that can act; with piece 0, for a side that has none. */
    void (*plan)(const am_game *game, am_id piece, bool may_move, struct order *order);

    /* Optional, for the search bot: what a unit in play or in reserve is worth beside the others,
     * with the harm that it has taken. Without it, all are worth the same. */
    int32_t (*worth)(const am_game *game, am_id piece);

    /* The plan never changes an order after am_vet(), so such an order need not be checked again.
     */
    bool trusts_vetting;
};

#endif
