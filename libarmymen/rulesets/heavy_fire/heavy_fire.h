/* "Heavy Fire Rules". The rules and their IDs are in docs/rules/heavy-fire.md. */
#ifndef RULESETS_HEAVY_FIRE_H
#define RULESETS_HEAVY_FIRE_H

#include "game/action.h"
#include "game/umpire_rules.h"
#include "position/events.h"

#include <armymen/heavy_fire.h>

enum { CHARTS = FIRST_OWN_TABLE, UNITS };
enum { HIGHEST_TOTAL = 18, MOST_POINTS = 20, MOST_SHOTS = 100, MOST_SAT_OUT = 20 };

struct chart {
    char name[AM_WORD_SIZE];
    int32_t results[HIGHEST_TOTAL]; /* by total - 1 */
};

struct unit {
    char name[AM_WORD_SIZE];
    int32_t worth, points;
    length move, three_dice, two_dice, range;
    am_id chart;
    int32_t officer;
};

struct options {
    struct common_options common;
    int32_t point_limit, officer_limit, activations;
    length cover_reach;
    int32_t cover_save, waist_percent;
    int32_t suppression, wounded_move_percent, second_wound_kills;
    length officer_reach;
    int32_t reload, shots_per_load;
    length window_reach;
    int32_t scale;
};

struct soldier {
    int32_t activated;  /* in this round */
    int32_t points;     /* left to spend; above 0 only while he is the active piece */
    int32_t suppressed; /* activations still to sit out */
    int32_t wounded;
    int32_t shots; /* since he last reloaded */
};

struct go {
    int32_t activations; /* used by the side whose go it is */
};

extern const char *const am_hf_results[];
extern const struct doctrine am_hf_doctrine;
extern const struct looks am_hf_looks;
extern const struct table am_hf_tables[];
extern const struct resolver am_hf_shot_resolver;
extern const struct umpire_rules am_hf_umpiring;
extern const struct attack_rules am_hf_attacks;
extern const struct verb am_hf_shoot, am_hf_reload, am_hf_move, am_hf_pass;

enum { SUPPRESSED, WOUNDED, RELOADED, RECOVERED };
extern const struct event_kind am_hf_events[];

static inline const struct options *options_of(const am_rules *rules)
{
    return am_row(rules, OPTIONS, 1);
}

/* HF-15. The scale is kept in hundredths, so it reads as a percentage. */
static inline length scaled(const am_rules *rules, length distance)
{
    return am_percent_of(distance, options_of(rules)->scale);
}

static inline const struct unit *unit_of(const am_game *game, am_id piece)
{
    return am_row(game->rules, UNITS, am_type_of(game, piece));
}

static inline struct soldier *soldier_of(const am_game *game, am_id piece)
{
    return (struct soldier *)am_piece_of(game, piece)->own;
}

/* resolvers.c */
int32_t am_hf_dice_at(const am_rules *rules, const struct unit *unit, length distance);
am_status am_hf_check_range(const am_rules *rules, const struct unit *unit, length distance,
                            am_error *error);
am_status am_hf_shot(const am_rules *rules, am_dice *dice, am_id unit, length distance, bool cover,
                     bool near_officer, bool wounded, struct verdict *verdict, am_error *error);

/* turn.c */
void am_hf_ready_to_attack(am_game *game, am_id piece);
am_status am_hf_check_point(const am_game *game, am_id piece, am_error *error);
bool am_hf_can_act(const am_game *game, am_id piece);
int32_t am_hf_points_left(const am_game *game, am_id piece);
void am_hf_spend_point(am_game *game, am_id piece);
am_status am_hf_carry_on(am_game *game, am_error *error);

/* fire.c */
bool am_hf_has_cover(const am_game *game, am_id firer, am_id target);
bool am_hf_could_see(const am_game *game, am_id viewer, am_id target); /* if he faced him */
struct sight am_hf_sight(const am_game *game, am_id viewer, am_id target);
bool am_hf_must_reload(const am_game *game, am_id piece);

/* move.c */
length am_hf_allowance(const am_game *game, am_id piece);
struct gait am_hf_gait(const am_game *game, am_id piece);

/* tactics.c */
void am_hf_offer(struct offers *offers, am_id piece);
void am_hf_plan(const am_game *game, am_id piece, bool may_move, struct order *order);
int32_t am_hf_worth(const am_game *game, am_id piece);

#endif
