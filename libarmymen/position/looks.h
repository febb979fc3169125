/* How a ruleset shows itself to a front end. Play never asks any of this. */
#ifndef POSITION_LOOKS_H
#define POSITION_LOOKS_H

#include "position/game.h"
#include "position/gauges.h"
#include "rules/likeness.h"

/* A man who is several things looks like the first of them here. */
enum toy {
    TOY_OFFICER,
    TOY_MORTAR,
    TOY_BAZOOKA,
    TOY_FLAMETHROWER,
    TOY_MACHINE_GUN,
    TOY_RADIO,
    TOY_DETECTOR,
    TOY_BAG,
    TOY_BINOCULARS,
    TOY_GRENADE,
    TOY_SUBMACHINE_GUN,
    TOY_RIFLE,
    TOY_PISTOL,
    TOY_KNIFE,

    FIRST_MACHINE,
    TOY_TANK = FIRST_MACHINE,
    TOY_CARRIER,
    TOY_ARMORED_CAR,
    TOY_HALF_TRACK,
    TOY_TRUCK,
    TOY_JEEP,
    TOY_MOTORCYCLE,
    TOY_GUN,
    TOY_EMPLACEMENT,
    TOY_BOAT,
    TOY_PLANE,
    TOY_HELICOPTER,
    TOY_WIRE,
    TOY_BARRIER,
    TOY_MINE,
    TOY_CRATE,
    TOY_FIRST_AID,
    TOY_CARD,
    TOY_COUNTER,
    TOY_SMOKE,
    TOYS
};
extern const char *const am_toys[TOYS + 1];

struct sentence {
    const char *id, *text;
};

struct look {
    enum toy toy;
    int32_t men, price;
    angle turret;
    bool squad, token;
    struct phrase price_text;
};

/* Every member is optional. */
struct looks {
    /* The rules that it cites beside GR: a whole series, as "OP", or one rule, as "DA-9". */
    const char *const *rule_ids;
    const struct sentence *sentences; /* a declared ruleset's own; ends with one that has no id */

    /* The toy for each of its own units, and the columns that say most about any other. */
    const struct row_value *toys;
    const char *const *class_columns;

    /* These amend a look. The second is asked after the first. */
    void (*type_look)(const am_rules *rules, struct model model, struct look *look);
    void (*piece_look)(const am_game *game, am_id piece, struct look *look);

    /* They read nothing but the game given, so that a view gives nothing away. */
    void (*show_game)(struct gauges *gauges, const am_game *game);
    void (*show_side)(struct gauges *gauges, const am_game *game, am_id side);
    void (*show_group)(struct gauges *gauges, const am_game *game, am_id group);
    void (*show_piece)(struct gauges *gauges, const am_game *game, am_id piece);
};

static inline const struct looks *am_looks_in(const am_rules *rules)
{
    static const struct looks plain;
    return am_ruleset_in(rules)->looks ? am_ruleset_in(rules)->looks : &plain;
}

/* The lost have nothing left to show, and the state of the unseen is not known. */
static inline bool am_has_gauges(const struct piece *piece)
{
    return !am_is_lost(piece) && piece->fate != UNSEEN;
}

#endif
