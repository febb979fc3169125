/* GR-13: the umpire's actions, as the library has them. */
#ifndef PLAY_UMPIRE_ACTION_H
#define PLAY_UMPIRE_ACTION_H

#include "position/game.h"

enum umpire_kind {
    ADD_PIECE,
    SET_TRAIT,
    MOVE_PIECE,
    WOUND_PIECE,
    HEAL_PIECE,
    KILL_PIECE,
    REMOVE_PIECE,
    SET_VALUE,
    LAY_TERRAIN,
    REMOVE_TERRAIN,
    SET_RULE,
    GRANT_MONEY,
    END_GAME,
    PLACE_PIECES,
};

struct placing {
    am_id piece;
    point at;
    angle facing;
};

/* A kind leaves what it does not use at zero. Its ids have yet to be checked. */
struct umpire_action {
    enum umpire_kind kind;
    am_id piece, by, side, area;
    int32_t amount;
    point at;
    angle facing;
    union {
        struct {
            char name[AM_NAME_SIZE];
            struct piece piece;
        } recruit;
        struct {
            char column[AM_NAME_SIZE], text[AM_NAME_SIZE]; /* or a trait, and its setting */
            char table[AM_NAME_SIZE], row[AM_NAME_SIZE];
        } cell;
        struct {
            struct placing *all; /* lowest id first; in a history, the entry's inputs own them */
            uint32_t count;
        } placings;
        struct datum datum;
        struct terrain terrain;
    };
};

/* Whether there is room, for a piece that has been taken out of the index. */
am_status am_check_placing(const am_game *game, struct placing placing, am_error *error);

/* Whole or not at all. In play, the game then goes on to its next decision. */
am_status am_apply_umpire_action(am_game *game, const struct umpire_action *action,
                                 am_error *error);

#endif
