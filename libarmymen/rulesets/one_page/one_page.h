/* "Army Men: The tabletop combat game". The rules and their IDs are in docs/rules/one-page.md. */
#ifndef RULESETS_ONE_PAGE_H
#define RULESETS_ONE_PAGE_H

#include "game/action.h"
#include "position/events.h"

#include <armymen/one_page.h>

enum { UNITS = FIRST_OWN_TABLE };

struct unit {
    char name[AM_WORD_SIZE];
    length move, range;
    int32_t dice, every, area, heavy;
};

struct options {
    struct common_options common;
    int32_t kill_on, close_kill_on, close_percent;
    int32_t prone_move_percent, prone_range_percent;
    int32_t attacker_bonus;
    length blast_radius;
    int32_t blast_kill_on;
};

/* How far a man is through this turn's step (OP-2). */
enum step { READY, FIRED, HAS_MOVED, DONE };

struct man {
    int32_t step;
    int32_t last_fired; /* the turn, or 0 */
};

extern const struct doctrine am_op_doctrine;
extern const struct looks am_op_looks;
extern const struct table am_op_tables[];
extern const struct resolver am_op_shot_resolver, am_op_melee_resolver, am_op_blast_resolver;
extern const struct attack_rules am_op_attacks;
extern const struct verb am_op_shoot, am_op_move, am_op_fight, am_op_pass, am_op_end_turn;

enum { MELEE, BLAST, BLAST_ROLL, LEFT_TABLE };
extern const struct event_kind am_op_events[];

static inline const struct options *options_of(const am_rules *rules)
{
    return am_row(rules, OPTIONS, 1);
}

static inline const struct unit *unit_of(const am_game *game, am_id piece)
{
    return am_row(game->rules, UNITS, am_type_of(game, piece));
}

static inline struct man *man_of(const am_game *game, am_id piece)
{
    return (struct man *)am_piece_of(game, piece)->own;
}

static inline bool is_prone(const am_game *game, am_id piece)
{
    return am_piece_of(game, piece)->model.pose == PRONE;
}

/* resolvers.c */
length am_op_range(const am_rules *rules, const struct unit *unit, bool prone);
length am_op_close_range(const am_rules *rules, length range);
am_status am_op_check_range(const am_rules *rules, const struct unit *unit, bool prone,
                            length distance, am_error *error);
am_status am_op_shot(const am_rules *rules, am_dice *dice, am_id unit, length distance, bool prone,
                     struct verdict *verdict, am_error *error);
am_status am_op_melee(const am_rules *rules, am_dice *dice, struct verdict *verdict,
                      am_error *error);
am_status am_op_blast(const am_rules *rules, am_dice *dice, int32_t men, struct verdict *verdict,
                      am_error *error);

/* turn.c */
void am_op_ready_to_attack(am_game *game, am_id piece);
bool am_op_can_act(const am_game *game, am_id piece);
am_status am_op_check_step(const am_game *game, am_id piece, am_error *error);
void am_op_take_step(am_game *game, am_id piece, enum step step);

/* fire.c */
bool am_op_sees(const am_game *game, am_id viewer, am_id target);
struct sight am_op_sight(const am_game *game, am_id viewer, am_id target);
am_status am_op_check_loaded(const am_game *game, am_id piece, am_error *error);
int32_t am_op_men_in_blast(const am_game *game, am_id target, uint32_t marks);

/* move.c */
length am_op_allowance(const am_game *game, am_id piece);
struct gait am_op_gait(const am_game *game, am_id piece);

/* melee.c */
bool am_op_in_contact(const am_game *game, am_id man, point at, am_id enemy);
am_id am_op_enemy_touched(const am_game *game, am_id man, point at);
am_id am_op_opponent(const am_game *game, am_id piece);
am_status am_op_check_free(const am_game *game, am_id piece, am_error *error);
am_status am_op_fight_out(am_game *game, const struct order *attack, am_error *error);
am_status am_op_stake_melee(const am_game *game, const struct order *attack, am_dice *dice,
                            struct verdict *verdict, am_error *error);

/* tactics.c */
void am_op_offer(struct offers *offers, am_id piece);
void am_op_plan(const am_game *game, am_id piece, bool may_move, struct order *order);

#endif
