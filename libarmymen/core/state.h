/* All that changes in a game: one block without pointers, so that a copy is a memcpy(). */
#ifndef CORE_STATE_H
#define CORE_STATE_H

#include "core/generator.h"
#include "core/ruleset.h"

enum pose { STANDING, KNEELING, PRONE };
enum bot { GREEDY, HOLD, RANDOM };
enum goal_kind { KILL, LOSSES, REACH, HOLD_AREA, SURVIVE };
enum ending { NO_ENDING, LAST_SIDE, GOAL_MET, DEAD_HEAT, OUT_OF_TURNS };

extern const char *const am_poses[], *const am_fates[], *const am_bots[], *const am_goal_kinds[],
                                                                              *const am_endings[];

/* Room for a ruleset's own state, which it declares as properties. */
enum { OWN_NUMBERS = 6 };

struct piece {
    struct figure body; /* all but the place follows from the rules and the field */
    angle facing;
    am_id side, type;
    int32_t pose, fate;
    uint32_t name;
    int32_t own[OWN_NUMBERS];
};

struct side {
    uint32_t name;
    int32_t bot;
    uint32_t in_play, lost; /* follow from the pieces */
};

struct goal {
    am_id side;
    int32_t kind;
    am_id piece, area;
    int32_t amount, progress;
};

struct state {
    uint64_t seed;
    struct generator dice;
    uint32_t title;
    uint32_t turn; /* 0 during set-up */
    uint32_t actions;
    am_id first, side, active, winner;
    int32_t ending;
    int32_t own[OWN_NUMBERS];

    uint32_t side_count, goal_count, piece_count, piece_capacity;
    struct side sides[AM_MAX_SIDES];
    struct goal goals[AM_MAX_GOALS];
    struct piece pieces[]; /* and after them, their spatial index */
};

/* What is saved and hashed of each. The ruleset's own properties are relative to `own`. */
extern const struct property am_piece_properties[], am_goal_properties[], am_state_properties[];

#endif
