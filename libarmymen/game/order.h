/* Orders: an action as the library has it, and the verbs that a ruleset gives them. */
#ifndef GAME_ORDER_H
#define GAME_ORDER_H

#include "position/game.h"

#include <armymen/action.h>

struct order {
    const struct verb *verb;
    am_id actor, target;
    bool has_facing;
    angle facing;
    point at;
    struct model model;
    am_id weapon;
    int32_t amount;
    const char *stopped_by; /* settled by the check: the rule that cuts a move short */
    bool vetted;            /* by am_vet(), and for as long as nobody changes it */
    bool trusted;           /* its planner vouches that nobody has, so it is not checked again */
    bool wants_finding;     /* for planning a move: settle whether the goal can be reached at all */
    uint8_t finding;        /* and what the plan found, as an enum finding */
    struct path path;
    char text[AM_NAME_SIZE];
};

/* Cheaper than an initializer, which also clears all the room for a path. */
static inline void am_begin_order(struct order *order, const struct verb *verb, am_id actor)
{
    memset(order, 0, offsetof(struct order, path.points));
    *order->text = '\0';
    order->verb = verb;
    order->actor = actor;
}

/* To keep many. Packing gives the size, which is seldom a quarter of the struct's and never more.
 */
size_t am_pack_order(const struct order *order, char *packed);
void am_unpack_order(struct order *order, const char *packed, size_t size);

enum {
    NEEDS_ACTOR = 1 << 0,
    NEEDS_TARGET = 1 << 1,
    TAKES_TARGET = 1 << 2,
    TAKES_PATH = 1 << 3,  /* a path, a facing or both */
    NEEDS_PLACE = 1 << 4, /* and takes a facing */
    NEEDS_MODEL = 1 << 5,
    TAKES_WEAPON = 1 << 6,
    ANY_ACTOR = 1 << 7,   /* he may be aboard or in reserve */
    NEEDS_POINT = 1 << 8, /* a place, with no facing */
    TAKES_AMOUNT = 1 << 9,
    NEEDS_TEXT = 1 << 10,
    TAKES_TEXT = 1 << 11,
    ANY_TARGET = 1 << 12, /* it may be aboard, and the verb says why that will not do */
};

/* The parts of a caller's action, in the order of the bits of enum am_part. */
enum { ACTION_PARTS = 10 };
extern const struct action_part {
    const char *name;
    unsigned needed_by, taken_by; /* a verb with any of these */
} am_action_parts[ACTION_PARTS];

/* An attack may harm an enemy. A pass finishes with one piece, and an end with the side's go. */
enum action_role { OTHER_ROLE, AN_ATTACK, A_MOVE, A_PASS, AN_END };

/* The core has seen to it that the actor is of the side whose go it is, and that he and any target
 * are on the field, where that side can see them. */
struct verb {
    const char *name;
    unsigned parts;

    /* Optional. May settle what the order leaves open, such as where a move really ends. */
    am_status (*check)(const am_game *game, struct order *order, am_error *error);

    /* For a checked order. It can fail only when a resolver does. */
    am_status (*apply)(am_game *game, const struct order *order, am_error *error);

    /* Optional: the roll that a checked order stakes, for its odds. */
    am_status (*stake)(const am_game *game, const struct order *order, am_dice *dice,
                       struct verdict *verdict, am_error *error);

    /* Optional, for a move: instead of am_plan_move(), where more than walls decide the way. */
    bool (*route)(const am_game *game, struct order *move, point goal, length stop_short);

    /* Optional, with it: whether the game's own ground lets the piece by. */
    bool (*can_cross)(const am_game *game, am_id piece, point a, point b);

    enum action_role role;
    const char *help;
    bool is_declared; /* by a script, so a ruleset that it extends knows nothing of it */
};

/* Reads a caller's action, which the rules have yet to check. */
am_status am_take_action(const am_game *game, const am_action *action, struct order *order,
                         am_error *error);

am_status am_give_action(const am_rules *rules, const struct order *order, am_action *action,
                         am_error *error);

/* Turns the ids of an order made on the view of the side whose go it is into the game's own. */
void am_take_from_view(const am_game *game, struct order *order);

struct vocabulary am_action_names(const am_rules *rules);

#endif
