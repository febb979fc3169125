/* Orders: an action as the core has it, and the verbs that a ruleset gives them. */
#ifndef CORE_ACTION_H
#define CORE_ACTION_H

#include "core/game.h"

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
};

am_status am_check_playing(const am_game *game, am_error *error);

am_status am_check_order(const am_game *game, struct order *order, am_error *error);
am_status am_check_enemy(const am_game *game, const struct order *order, const char *rule,
                         am_error *error);
bool am_is_legal(const am_game *game, const struct order *order);
bool am_is_legal_on(const am_game *game, am_id target, const void *order); /* for searches */

/* The same, and notes in the order if the check found nothing in it to settle. */
bool am_vet(const am_game *game, struct order *order);

/* Makes room for the pieces and the events that one change can bring. */
am_status am_prepare_for_change(am_game *game, am_error *error);

/* With no dice, these use the game's own. */
am_status am_apply_order(am_game *game, struct order *order, am_dice *dice, am_error *error);
typedef am_status am_change(am_game *game, const struct order *order, am_error *error);
am_status am_transact(am_game *game, am_change *change, const struct order *order, am_dice *dice,
                      am_error *error);

/* Reads a caller's action, which the rules have yet to check. */
am_status am_take_action(const am_game *game, const am_action *action, struct order *order,
                         am_error *error);

am_status am_give_action(const am_rules *rules, const struct order *order, am_action *action,
                         am_error *error);

/* Turns the ids of an order made on the view of the side whose go it is into the game's own. */
void am_take_from_view(const am_game *game, struct order *order);

/* Takes the orders that a ruleset offers. */
struct offers {
    const am_game *game;
    void (*take)(struct offers *offers, const struct order *order);
};

/* Passes the order on if it is legal. */
void am_offer(struct offers *offers, const struct order *order);

static inline bool am_is_at_hand(const struct piece *piece)
{
    return piece->fate == IN_PLAY || piece->fate == RESERVE;
}

static inline bool am_can_act(const am_game *game, am_id piece)
{
    const struct piece *own = am_piece_of(game, piece);
    return own->side == game->state->side && am_is_at_hand(own) &&
           am_ruleset_of(game)->can_act(game, piece);
}

#endif
