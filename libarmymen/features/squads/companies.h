/* The companies of dice-allocation and island-assault: handfuls of dice, and loss points. */
#ifndef FEATURES_SQUADS_COMPANIES_H
#define FEATURES_SQUADS_COMPANIES_H

#include "features/squads/morale.h"
#include "game/umpire_rules.h"

enum { INFANTRY, ARMOR, ANTI_TANK, ARMS };
enum { MOST_POOL = 30, MOST_LOSS_POINTS = 1000 };
enum { REGULAR = 2 }; /* the row of QUALITIES */

struct company_type {
    struct squad_type squad;
    int32_t counts_as;
    int32_t scores[ARMS];
};

struct company {
    struct squad squad;
    uint16_t quality, loss_points;
};

extern const struct company_type am_sq_company_types[ARMS];
extern const struct property am_sq_company_columns[], am_sq_volley_extras[];
extern const struct umpire_rules am_sq_company_umpiring;
extern const char *const am_sq_volley_results[];
bool am_sq_is_our_score(const char *firer, const char *column);

/* A game with companies follows the events of morale with this one. */
enum { DAMAGED = AFTER_MORALE_EVENTS, AFTER_COMPANY_EVENTS };

/* clang-format off */
#define COMPANY_EVENTS                                                                             \
    MORALE_EVENTS,                                                                                 \
    [DAMAGED] = {"damaged", "{target}'s loss points come to {amount}", BETWEEN_TWO | WITH_AMOUNT}

#define COMPANY_TABLE                                                                              \
    {"units", "unit", am_sq_company_columns, AM_ROWS(am_sq_company_types), am_sq_is_our_score}

#define HIT_OPTION(rule_id, sides)                                                                 \
    {AM_MEMBER(struct squad_options, hit_on, AM_INTEGER), .least = 1, .most = (sides),             \
     .fallback = 2, .rule = (rule_id), .help = "the highest face that hits"}

#define DESTROYED_OPTION(rule_id, is_ours)                                                         \
    {AM_MEMBER(struct squad_options, destroyed_at, AM_INTEGER), .least = 1,                        \
     .most = MOST_LOSS_POINTS, .fallback = 20, .rule = (rule_id), .ruling = (is_ours),             \
     .help = "the loss points that destroy a unit"}

#define COMPANY_STATE                                                                              \
    SQUAD_STATE,                                                                                   \
    {AM_MEMBER(struct company, quality, AM_ROW), .table = QUALITIES, .fallback = REGULAR,          \
     .trait = true},                                                                               \
    {AM_MEMBER(struct company, loss_points, AM_INTEGER), .most = MOST_LOSS_POINTS}

#define VOLLEY_INPUTS(INPUT)                                                                       \
    INPUT(AM_ROW, firer, .table = UNITS, .required = true, .rule = "DA-9", .help = "who fires")    \
    INPUT(AM_ROW, target, .table = UNITS, .required = true, .rule = "DA-9", .help = "at whom")     \
    INPUT(AM_FLAG, cover, .rule = "SQ-5", .help = "the target is in cover")
/* clang-format on */

static inline struct company *company_of(const am_game *game, am_id piece)
{
    return (struct company *)am_piece_of(game, piece)->own;
}

/* DA-9: the loss points for one hit, by the types of the firer and the target. */
int32_t am_sq_score(const am_rules *rules, am_id firer, am_id target);

/* Throws that many dice, if there are any, and scores their hits. Its one extra is the hits. */
enum { HITS };
void am_sq_volley(const am_rules *rules, am_dice *dice, int32_t count, int32_t sides, am_id firer,
                  am_id target, struct verdict *verdict);

/* Marks the loss points, and may destroy the target. Gives those that it had room for. */
int32_t am_sq_damage(am_game *game, const struct order *shot, int32_t points, const char *rule);

/* The loss points that would destroy it. */
static inline int32_t am_sq_points_left(const am_game *game, am_id piece)
{
    return am_max(
        squad_options_of(game->rules)->destroyed_at - company_of(game, piece)->loss_points, 1);
}

/* For the bot rush: a target that is hurt most by a hit, and then one that is nearly gone. */
int32_t am_sq_company_worth(const am_game *game, am_id firer, am_id target);

/* For the search bot. A company fires as well as ever until it is lost, so half is for being there.
 */
int32_t am_sq_company_strength(const am_game *game, am_id piece);

#endif
