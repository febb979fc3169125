/* What the suites of Dirt Bombs share. */
#ifndef TESTS_DIRT_BOMBS_H
#define TESTS_DIRT_BOMBS_H

#include "support.h"

#define END_PHASE ORDER("end-phase")
#define TURN(actor, degrees) ORDER("move", actor, .facing = (degrees), .has_facing = true)
#define FIRE(actor, target, arm)                                                                   \
    ORDER("shoot", actor, target, .weapon = arm) /* NOLINT: a literal */
#define PUT(kind, actor, x, y) ORDER(kind, actor, .at = {x, y}, .has_at = true)
#define BUY(what) ORDER("buy", .type = what) /* NOLINT: a literal */

/* Ends goes until it is that side's, in that phase. */
static inline am_game *until(am_game *game, const char *phase, am_id side)
{
    while (strcmp(summary_of(game).phase, phase) != 0 || summary_of(game).side != side)
        OK(am_game_apply(game, END_PHASE, NULL, &error));
    return game;
}

static inline am_game *next_turn(am_game *game, const char *phase, am_id side)
{
    for (uint32_t turn = summary_of(game).turn; summary_of(game).turn == turn;)
        OK(am_game_apply(game, END_PHASE, NULL, &error));
    return until(game, phase, side);
}

/* Green's go in the first movement phase. Each side's leader stands in a far corner, and has the
 * id after the last of his side's units. */
static inline am_game *skirmish(const char *more, const char *green, const char *tan)
{
    char ours[2048], theirs[2048];
    snprintf(ours, sizeof ours, "[%s, {type: leader, at: [1, 99]}]", green);
    snprintf(theirs, sizeof theirs, "[%s, {type: leader, at: [99, 99]}]", tan);
    return started(laid_out("dirt-bombs", more, ours, theirs));
}

static inline am_game *firefight(const char *more, const char *green, const char *tan)
{
    return until(skirmish(more, green, tan), "attacks", GREEN);
}

/* 'K' for killed, 'W' for wounded or maimed, and '-' for unharmed. */
static inline int health(const am_game *game, am_id piece)
{
    return !piece_of(game, piece).in_play ? 'K' : state_of(game, piece, "wounded") ? 'W' : '-';
}

#define HEALTH(game, piece, expected) ck_assert_int_eq(health(game, piece), expected)

#endif
