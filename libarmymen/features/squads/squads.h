/* What Wally Simon's five squad games share. The rulings are in docs/rules/squad-games.md. */
#ifndef FEATURES_SQUADS_SQUADS_H
#define FEATURES_SQUADS_SQUADS_H

#include "field/field.h"
#include "field/measure.h"
#include "field/passage.h"
#include "game/order.h"

#include <armymen/squads.h>

enum { UNITS = FIRST_OWN_TABLE, QUALITIES };
enum { MOST_MEN = 100 };

/* Each game's options begin with these, and it has columns for those that it uses. */
struct squad_options {
    struct common_options common;
    length climb, see_into, cover_reach, range;
    int32_t rifle_points, machine_gun_points;
    int32_t edge, morale;
    length fall_back;
    int32_t hit_on, destroyed_at;
};

/* Each game's units begin with this. */
struct squad_type {
    char name[AM_WORD_SIZE];
    length move;
};

/* A row of QUALITIES, in the games that have them. */
struct quality {
    char name[AM_WORD_SIZE];
    int32_t dice;
};

/* Each game's state for a piece begins with this. It lasts until its side's next go. */
struct squad {
    int8_t moved, fired, done;
};

/* clang-format off */
#define SQUAD_OPTIONS                                                                              \
    AM_COMMON_OPTIONS,                                                                             \
    {AM_MEMBER(struct squad_options, climb, AM_LENGTH), .most = LONGEST,                           \
     .fallback = 3 * INCH / 2, .rule = "SQ-3", .ruling = true, .help = "the highest step up"},     \
    {AM_MEMBER(struct squad_options, see_into, AM_LENGTH), .most = LONGEST, .fallback = 3 * INCH,  \
     .rule = "SQ-4", .ruling = true, .help = "how far sight goes into woods and buildings"},       \
    {AM_MEMBER(struct squad_options, cover_reach, AM_LENGTH), .most = LONGEST,                     \
     .fallback = 2 * INCH, .rule = "SQ-5", .ruling = true,                                         \
     .help = "how near a wall must be to give cover"}

#define RANGE_OPTION                                                                               \
    {AM_MEMBER(struct squad_options, range, AM_LENGTH), .most = LONGEST, .fallback = 24 * INCH,    \
     .rule = "SQ-4", .ruling = true, .help = "the longest shot"}

#define FIRE_POINT_OPTIONS(rule_id, is_ours)                                                       \
    {AM_MEMBER(struct squad_options, rifle_points, AM_INTEGER), .most = 1000, .fallback = 15,      \
     .rule = (rule_id), .ruling = (is_ours), .help = "fire points for each man"},                  \
    {AM_MEMBER(struct squad_options, machine_gun_points, AM_INTEGER), .most = 1000,                \
     .fallback = 30, .rule = (rule_id), .ruling = (is_ours),                                       \
     .help = "fire points for a machine gun"}

#define MOVE_COLUMN(rule_id, is_ours)                                                              \
    {AM_MEMBER(struct squad_type, move, AM_LENGTH), .most = LONGEST, .fallback = 10 * INCH,        \
     .rule = (rule_id), .ruling = (is_ours), .help = "the longest move"}

#define SQUAD_STATE                                                                                \
    {AM_MEMBER(struct squad, moved, AM_FLAG)},                                                     \
    {AM_MEMBER(struct squad, fired, AM_FLAG)},                                                     \
    {AM_MEMBER(struct squad, done, AM_FLAG)}

#define SQUAD_TERRAIN                                                                              \
    AM_KIND("obstacle", SOLID,  4 * INCH),                                                         \
    AM_KIND("wall",     SOLID,  3 * INCH / 2),                                                     \
    AM_KIND("building", HOLLOW, 4 * INCH),                                                         \
    AM_KIND("woods",    HOLLOW, 4 * INCH),                                                         \
    AM_HILL,                                                                                       \
    AM_KIND("area",     FLAT,   0)

#define SQUAD_GROUND AM_RIVER, AM_BRIDGE, AM_ROUGH
enum { SQUAD_GROUND_KINDS = 3 };

/* The part of a struct ruleset that is the same in all five. */
#define SQUAD_RULESET                                                                              \
    .fewest_sides = 2, .most_sides = 2, .turn_rule = "SQ-2", .first_rule = "GR-5",                 \
    .victory_rule = "GR-7", .book.units = UNITS, .book.weapons = UNITS, .gait = am_sq_gait,                  \
    .sight = am_sq_sight

/* For the resolvers that count fire points. */
#define SQUAD_FIRE_INPUTS(INPUT)                                                                   \
    INPUT(AM_INTEGER, men, .least = 1, .most = MOST_MEN, .required = true, .help = "who fire")     \
    INPUT(AM_FLAG, machine_gun, .help = "they have one")                                           \
    INPUT(AM_FLAG, cover, .rule = "SQ-5", .help = "the target is in cover")
#define SQUAD_FIRE_SAYS "{men}-man fire{machine_gun? with a machine gun}{cover? into cover}"
/* clang-format on */

static inline const struct squad_options *squad_options_of(const am_rules *rules)
{
    return am_row(rules, OPTIONS, 1);
}

static inline struct squad *squad_of(const am_game *game, am_id piece)
{
    return (struct squad *)am_piece_of(game, piece)->own;
}

static inline int32_t dice_for(const am_rules *rules, am_id quality)
{
    return ((const struct quality *)am_row(rules, QUALITIES, quality))->dice;
}

/* RZ-4 and EL-2. */
static inline int32_t fire_points(const am_rules *rules, int32_t men, bool machine_gun)
{
    const struct squad_options *options = squad_options_of(rules);
    return men * options->rifle_points + (machine_gun ? options->machine_gun_points : 0);
}

/* move.c */
length am_sq_allowance(const am_game *game, am_id piece);
struct gait am_sq_gait(const am_game *game, am_id piece);
am_status am_sq_check_move(const am_game *game, const struct order *move, const char *length_rule,
                           am_error *error);
void am_sq_move(am_game *game, const struct order *move, const char *rule);

/* fire.c */
bool am_sq_is_sheltered(const am_game *game, am_id piece); /* in woods or a building */
bool am_sq_has_cover(const am_game *game, am_id firer, am_id target);
bool am_sq_in_sight(const am_game *game, am_id viewer, am_id target);
struct sight am_sq_sight(const am_game *game, am_id viewer, am_id target);
am_status am_sq_check_line_of_fire(const am_game *game, am_id firer, am_id target, length range,
                                   am_error *error);
am_status am_sq_check_shot(const am_game *game, const struct order *shot, length range,
                           am_error *error);
void am_sq_tell_shot(am_game *game, const struct order *shot, const struct verdict *verdict);
void am_sq_destroy(am_game *game, am_id victim, am_id firer, const char *rule);

/* For the odds of attacks, where the harm that a piece has taken is its wounds (GR-13). */
int32_t am_sq_harm(const am_game *game, am_id piece);
extern const struct attack_rules am_sq_attacks;

/* turn.c */
extern const struct verb am_sq_pass, am_sq_end_turn;
bool am_sq_can_act(const am_game *game, am_id piece);
void am_sq_ready_to_attack(am_game *game, am_id piece);
am_status am_sq_check_not_done(const am_game *game, am_id piece, am_error *error);
am_status am_sq_check_pass(const am_game *game, struct order *order, am_error *error);

/* The side's first piece in play with an id above `after`, or zero. */
am_id am_sq_next_of(const am_game *game, am_id side, am_id after);

/* Gives the other side its go. False if the game is over instead. */
bool am_sq_hand_over(am_game *game);

#endif
