/* Richard Clarke's umpired game, as Wally Simon reports it. The rules and their IDs are in
 * docs/rules/kriegsspiel.md. */
#ifndef RULESETS_KRIEGSSPIEL_H
#define RULESETS_KRIEGSSPIEL_H

#include "features/squads/hiding.h"
#include "game/action.h"
#include "game/umpire_rules.h"
#include "position/events.h"

#include <armymen/kriegsspiel.h>

enum { FIRE_TABLE = QUALITIES + 1 };
enum { REGULAR = 2 }; /* the row of QUALITIES */
enum { CLOSE, MEDIUM, FAR, BANDS };
enum { CLASSES = 3, MOST_POOL = 10, MOST_WOUNDS = 10 * MOST_MEN };

struct unit {
    char name[AM_WORD_SIZE];
    int32_t men, pace, carries;
    length length, width;
};

/* A row of the fire table. */
struct effect {
    char name[AM_WORD_SIZE];
    int32_t hits[BANDS][CLASSES], pins[BANDS][CLASSES];
};

struct options {
    struct squad_options squad;
    int32_t spotting_pace, mount_cost;
    length mount_reach;
    int32_t deaths_a_die, wounds_a_death;
    length close_range, medium_range;
    int32_t live_umpire, wound_on, kill_on;
    length open_range;
};

struct section {
    struct squad squad;
    int8_t spotted, spent, pinned, dead;
    uint16_t quality, wounds;
};

struct go {
    int32_t opened; /* the side has looked out for units in the open */
};

enum { PACED = AFTER_HIDING_EVENTS, LOOKED, MOUNTED, DISMOUNTED, HIT, PINNED, LOST_DICE };

extern const char *const am_ks_classes[];
extern const struct event_kind am_ks_events[];
extern const struct doctrine am_ks_doctrine;
extern const struct looks am_ks_looks;
extern const struct table am_ks_tables[];
extern const struct resolver am_ks_fire_resolver, am_ks_wound_resolver, am_ks_umpire_resolver,
    am_ks_pace_resolver, am_ks_look_resolver;
extern const struct umpire_rules am_ks_umpiring;
extern const struct verb am_ks_shoot, am_ks_move, am_ks_spot, am_ks_mount, am_ks_dismount,
    am_ks_end_turn;

static inline const struct options *options_of(const am_rules *rules)
{
    return am_row(rules, OPTIONS, 1);
}

static inline const struct unit *unit_of(const am_game *game, am_id piece)
{
    return am_row(game->rules, UNITS, am_type_of(game, piece));
}

static inline struct section *section_of(const am_game *game, am_id piece)
{
    return (struct section *)am_piece_of(game, piece)->own;
}

static inline struct go *go_of(const am_game *game)
{
    return (struct go *)game->state->own;
}

/* resolvers.c */
am_status am_ks_fire(const am_rules *rules, am_dice *dice, int32_t pool, length distance,
                     int32_t target, struct verdict *verdict, am_error *error);
am_status am_ks_wound(const am_rules *rules, am_dice *dice, struct verdict *verdict,
                      am_error *error);
am_status am_ks_umpire(const am_rules *rules, am_dice *dice, bool surprise, bool moved_in_open,
                       bool cover, bool firer_pinned, struct verdict *verdict, am_error *error);
am_status am_ks_pace(const am_rules *rules, am_dice *dice, int32_t pool, am_id unit,
                     struct verdict *verdict, am_error *error);
am_status am_ks_look(const am_rules *rules, am_dice *dice, int32_t pool, struct verdict *verdict,
                     am_error *error);

/* turn.c */
void am_ks_ready_to_attack(am_game *game, am_id piece);
int32_t am_ks_deaths(const am_game *game, am_id piece);
int32_t am_ks_dice(const am_game *game, am_id piece); /* for a whole turn */
int32_t am_ks_dice_left(const am_game *game, am_id piece);
am_status am_ks_check_dice(const am_game *game, am_id piece, int32_t count, am_error *error);
am_status am_ks_check_amount(const am_game *game, struct order *order, am_error *error);
void am_ks_spend(am_game *game, am_id piece, int32_t count);
bool am_ks_can_act(const am_game *game, am_id piece);
const struct finish *am_ks_defeat(const am_game *game, am_id side, bool out_of_turns);

/* move.c */
length am_ks_allowance(const am_game *game, am_id piece);
am_status am_ks_check_not_pinned(const am_game *game, am_id piece, am_error *error);

/* trucks.c */
void am_ks_cast(const am_rules *rules, struct piece *piece);
am_status am_ks_check_berth(const am_game *game, const struct piece *piece, am_id truck,
                            am_error *error);
void am_ks_bail_out(am_game *game, am_id truck, am_id firer);

/* spotting.c */
am_status am_ks_hide_all(am_game *game, am_error *error);
am_status am_ks_open_go(am_game *game, am_error *error);
void am_ks_look_about(am_game *game); /* the whole of the side to act */
void am_ks_come_into_view(am_game *game, am_id piece);
void am_ks_face_watchers(am_game *game); /* once the side to act has found an enemy */

/* fire.c */
void am_ks_pin(am_game *game, am_id piece, am_id firer, const char *rule);

/* tactics.c */
void am_ks_offer(struct offers *offers, am_id piece);
void am_ks_plan(const am_game *game, am_id piece, bool may_move, struct order *order);
bool am_ks_plan_dismount(const am_game *game, am_id rider, struct order *order);
int32_t am_ks_worth(const am_game *game, am_id piece);

/* lifts.c. The first is false unless someone should mount. */
struct greed;
bool am_ks_plan_lift(struct greed *greed, am_id piece, struct order *order);
void am_ks_plan_ride(struct greed *greed, am_id rider, struct order *order);
void am_ks_plan_truck(struct greed *greed, am_id truck, struct order *order);

#endif
