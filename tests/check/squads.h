/* What the suites of the five squad games share. */
#ifndef TESTS_SQUADS_H
#define TESTS_SQUADS_H

#include "support.h"

#define END_TURN ORDER("end-turn")

/* The faces of a d100 that pass and fail a test at 70 percent. */
enum { PASSES = 69, FAILS_IT = 70 };

#define IS_AT(game, id, east, north)                                                               \
    HOLDS(fabs(piece_of(game, id).at.x - (east)) < 0.005 &&                                        \
              fabs(piece_of(game, id).at.y - (north)) < 0.005,                                     \
          "it is at (%g, %g)", piece_of(game, id).at.x, piece_of(game, id).at.y)

static inline int count_pieces(const am_game *game, am_id side, const char *type)
{
    int count = 0;
    for (am_id id = 1; id <= summary_of(game).piece_count; id++)
        count += piece_of(game, id).side == side && strcmp(piece_of(game, id).type, type) == 0;
    return count;
}

static inline double game_state_of(const am_game *game, const char *name)
{
    am_value value = {sizeof value};
    uint32_t index = 0;
    do
        OK(am_game_state(game, index++, &value, &error));
    while (strcmp(value.name, name) != 0);
    return value.number;
}

static inline bool is_ruling(const am_rules *rules, const char *table, const char *row,
                             const char *column)
{
    am_value value = {sizeof value};
    OK(am_rules_get(rules, table, row, column, &value, &error));
    return value.ruling;
}

static inline const char *odds_of(const am_game *game, const am_action *action)
{
    return odds_text(kept_odds(am_game_odds(game, action, &error)));
}

/* How many dice an action asks for first. */
static inline int dice_wanted(am_game *game, const am_action *action)
{
    ck_assert_int_eq(am_game_apply(game, action, FACES(0), &error), AM_NEED_DICE);
    return error.dice_count;
}

static inline am_game *copy_of(const am_game *game)
{
    return kept_game(am_game_clone(game, &error));
}

#endif
