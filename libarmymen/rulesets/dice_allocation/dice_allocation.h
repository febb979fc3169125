/* Wally Simon's game of dice given up to hold, advance and keep morale. The rules and their IDs are
 * in docs/rules/dice-allocation.md. */
#ifndef RULESETS_DICE_ALLOCATION_H
#define RULESETS_DICE_ALLOCATION_H

#include "features/squads/companies.h"
#include "game/action.h"
#include "position/events.h"

#include <armymen/dice_allocation.h>

enum orders { ADVANCE, DEFEND };
enum { MOST_SIDE_LOSSES = AM_MAX_PIECES * MOST_LOSS_POINTS };

struct options {
    struct squad_options squad;
    int32_t live_umpire, defend_ratio, defend_from;
    int32_t hold_cost, advance_cost, free_advance, steady_cost, cover_cost, long_range_cost;
    int32_t test_every;
};

struct allocation {
    struct company company;
    int8_t orders;
    int8_t given_up, held, steadied; /* in this turn */
};

struct tally {
    int32_t losses[2]; /* the loss points that each side has taken */
};

enum { GAVE_UP = AFTER_COMPANY_EVENTS, ORDERED };

extern const struct event_kind am_da_events[];
extern const struct doctrine am_da_doctrine;
extern const struct looks am_da_looks;
extern const struct table am_da_tables[];
extern const struct resolver am_da_fire_resolver, am_da_umpire_resolver;
extern const struct attack_rules am_da_attacks;
extern const struct verb am_da_hold, am_da_steady, am_da_move, am_da_shoot, am_da_pass,
    am_da_end_turn, am_da_order_advance, am_da_order_defend;

static inline const struct options *options_of(const am_rules *rules)
{
    return am_row(rules, OPTIONS, 1);
}

static inline struct allocation *allocation_of(const am_game *game, am_id piece)
{
    return (struct allocation *)am_piece_of(game, piece)->own;
}

static inline int32_t *losses_of(const am_game *game, am_id side)
{
    return &((struct tally *)game->state->own)->losses[side - 1];
}

/* DA-1 */
static inline int32_t dice_left(const am_game *game, am_id piece)
{
    const struct allocation *allocation = allocation_of(game, piece);
    return am_max(dice_for(game->rules, allocation->company.quality) - allocation->given_up, 0);
}

/* allocate.c */
void am_da_ready_to_attack(am_game *game, am_id piece);
am_status am_da_finish(am_game *game, am_id piece, am_error *error);

/* fire.c */
int32_t am_da_dice_thrown(const am_rules *rules, int32_t pool, bool cover, bool long_range);
bool am_da_is_long_range(const am_game *game, am_id firer, am_id target);
am_status am_da_fire(const am_rules *rules, am_dice *dice, int32_t pool, am_id firer, am_id target,
                     bool cover, bool long_range, struct verdict *verdict, am_error *error);

/* umpire.c */
am_status am_da_umpire(const am_rules *rules, am_dice *dice, int32_t lost, int32_t enemy_lost,
                       struct verdict *verdict, am_error *error);
am_status am_da_review_orders(am_game *game, am_error *error);

/* tactics.c */
void am_da_offer(struct offers *offers, am_id piece);
void am_da_plan(const am_game *game, am_id piece, bool may_move, struct order *order);

#endif
