/* Wally Simon's six-sided game of order dice. The rules and their IDs are in
 * docs/rules/island-assault.md. */
#ifndef RULESETS_ISLAND_ASSAULT_H
#define RULESETS_ISLAND_ASSAULT_H

#include "features/squads/companies.h"
#include "game/action.h"
#include "position/events.h"

#include <armymen/island_assault.h>

struct options {
    struct squad_options squad;
    int32_t order_dice, order_on, cover_cost, concede_at;
};

/* The order dice of the side whose go it is. */
struct hand {
    int32_t rolled, orders, sixes;
    am_id shaken; /* hit by the last order, so that a six may be spent on it */
};

enum { ROLLED = AFTER_COMPANY_EVENTS, SIX_SPENT };

extern const struct event_kind am_ia_events[];
extern const struct doctrine am_ia_doctrine;
extern const struct looks am_ia_looks;
extern const struct table am_ia_tables[];
extern const struct resolver am_ia_fire_resolver, am_ia_orders_resolver;
extern const struct verb am_ia_roll, am_ia_move, am_ia_shoot, am_ia_press, am_ia_end_turn;

static inline const struct options *options_of(const am_rules *rules)
{
    return am_row(rules, OPTIONS, 1);
}

static inline struct hand *hand_of(const am_game *game)
{
    return (struct hand *)game->state->own;
}

/* orders.c */
void am_ia_ready_to_attack(am_game *game, am_id piece);
am_status am_ia_orders(const am_rules *rules, am_dice *dice, struct verdict *verdict,
                       am_error *error);
am_status am_ia_check_order_die(const am_game *game, am_error *error);
void am_ia_spend_order_die(am_game *game);
bool am_ia_can_act(const am_game *game, am_id piece);

/* fire.c */
am_status am_ia_fire(const am_rules *rules, am_dice *dice, am_id quality, am_id firer, am_id target,
                     bool cover, struct verdict *verdict, am_error *error);

/* tactics.c */
void am_ia_offer(struct offers *offers, am_id piece);
void am_ia_plan(const am_game *game, am_id piece, bool may_move, struct order *order);

#endif
