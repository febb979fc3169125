/* Wally Simon's game of data sheets and efficiency levels. The rules and their IDs are in
 * docs/rules/efficiency-levels.md. */
#ifndef RULESETS_EFFICIENCY_LEVELS_H
#define RULESETS_EFFICIENCY_LEVELS_H

#include "features/squads/hiding.h"
#include "game/action.h"
#include "game/umpire_rules.h"
#include "position/events.h"

#include <armymen/efficiency_levels.h>

enum { CHART = UNITS + 1 };
enum { MOST_LEVELS = 1000 };

struct unit {
    struct squad_type squad;
    int32_t men, levels;
};

/* A line of the loss chart. */
struct loss {
    char name[AM_WORD_SIZE];
    int32_t levels, score, or_face;
};

struct options {
    struct squad_options squad;
    int32_t levels_a_man, cover_percent;
    length ambush_reach;
};

struct data_sheet {
    struct squad squad;
    int8_t machine_gun, ambush;
    uint16_t levels_lost;
};

enum { WORN_DOWN = AFTER_HIDING_EVENTS };

extern const struct event_kind am_el_events[];
extern const struct doctrine am_el_doctrine;
extern const struct looks am_el_looks;
extern const struct table am_el_tables[];
extern const struct resolver am_el_fire_resolver;
extern const struct umpire_rules am_el_umpiring;
extern const struct verb am_el_shoot, am_el_move;

static inline const struct options *options_of(const am_rules *rules)
{
    return am_row(rules, OPTIONS, 1);
}

static inline const struct unit *unit_of(const am_game *game, am_id piece)
{
    return am_row(game->rules, UNITS, am_type_of(game, piece));
}

static inline struct data_sheet *sheet_of(const am_game *game, am_id piece)
{
    return (struct data_sheet *)am_piece_of(game, piece)->own;
}

static inline int32_t levels_left(const am_game *game, am_id piece)
{
    return am_max(unit_of(game, piece)->levels - sheet_of(game, piece)->levels_lost, 0);
}

/* EL-1: the last man stays as long as a level does. */
static inline int32_t men_left(const am_game *game, am_id squad)
{
    int32_t gone = sheet_of(game, squad)->levels_lost / options_of(game->rules)->levels_a_man;
    return am_max(unit_of(game, squad)->men - gone, 1);
}

/* fire.c */
am_status am_el_fire(const am_rules *rules, am_dice *dice, int32_t men, bool machine_gun,
                     bool cover, struct verdict *verdict, am_error *error);
am_status am_el_open_fire(am_game *game, const struct order *shot, am_error *error);

/* ambush.c */
am_status am_el_lay_ambushes(am_game *game, am_error *error);

/* tactics.c */
void am_el_offer(struct offers *offers, am_id piece);
void am_el_plan(const am_game *game, am_id piece, bool may_move, struct order *order);
int32_t am_el_worth(const am_game *game, am_id piece);

#endif
