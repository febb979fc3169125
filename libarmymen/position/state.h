/* All that changes in a game: one block without pointers, so that a copy is a memcpy(). */
#ifndef POSITION_STATE_H
#define POSITION_STATE_H

#include "base/generator.h"
#include "position/ruleset.h"
#include "rules/model.h"

enum bot { GREEDY, HOLD, RANDOM, SEARCH, RUSH, FIRST_OWN_BOT };
enum goal_kind { KILL, LOSSES, REACH, HOLD_AREA, SURVIVE };

extern const char *const am_fates[], *const am_bots[], *const am_goal_kinds[], *const am_endings[];

/* Bytes for a ruleset's own state, which it declares as properties. */
enum { PIECE_ROOM = 36, GROUP_ROOM = 48, GAME_ROOM = 32, SIDE_ROOM = 32 };

/* What a side's bot is to do with some of its pieces. No rule reads it, and it is in no hash. */
enum task_kind { NO_TASK, STAY, DEFEND_AREA, TAKE_AREA, GUARD_PIECE };

struct task {
    uint16_t kind;
    uint16_t object; /* the terrain or the piece */
};

struct piece {
    struct figure body; /* all but its place and facing follow from the rules and the field */
    struct model model;
    uint32_t name;
    uint16_t carrier;
    uint16_t kills;
    uint16_t arrives;     /* the turn, while it is awaited */
    uint16_t known_as[2]; /* its id in each side's view, where pieces can be hidden; or 0 */
    struct task task;
    uint8_t side, fate, group;
    bool is_object; /* it lies on the field, is in nobody's way, and is not one of the side's men */
    bool hidden;    /* from the enemy */
    bool unaware;   /* the enemy has found it, and its own side still takes it for hidden */
    _Alignas(int32_t) unsigned char own[PIECE_ROOM];
};

/* Each of two sides has its listed groups, and one more for the units that are in none. */
enum { GROUPS_A_SIDE = AM_MAX_GROUPS + 1, MOST_GROUPS = 2 * GROUPS_A_SIDE };

struct group {
    uint32_t name;
    am_id side;
    int32_t sighted; /* 1 for the first of its side that the enemy saw, and so on; or 0 */
    _Alignas(int32_t) unsigned char own[GROUP_ROOM];
};

enum { USUAL_PLAYOUTS = 64 };

struct side {
    uint32_t name;
    int32_t playouts;              /* the search bot's budget for a choice; 0 until it is set */
    uint16_t in_play, lost, known; /* follow from the pieces */
    struct task task;              /* for those of its pieces that have none */
    uint8_t bot;                   /* one of the library's, or after them, of the script's */
    uint8_t place;                 /* in the order of play, from 1; 0 if it has none */
    bool lurking; /* in a view: it looks beaten and is not, so it has more than is seen */
};

static inline uint32_t am_playouts_of(const struct side *side)
{
    return side->playouts ? (uint32_t)side->playouts : USUAL_PLAYOUTS;
}

struct goal {
    uint8_t side, kind;
    uint16_t piece, area;
    int32_t amount, progress;
};

struct state {
    uint64_t seed;
    struct generator dice;
    uint32_t title;
    uint32_t turn; /* 0 during set-up */
    uint32_t actions;
    am_id first, side, active, winner, viewer;
    int32_t phase, ending;
    _Alignas(int32_t) unsigned char own[GAME_ROOM];

    uint32_t side_count, group_count, goal_count, piece_count, piece_capacity;
    struct side sides[AM_MAX_SIDES];
    struct goal goals[AM_MAX_GOALS];
    struct piece pieces[]; /* and after them, their spatial index, any groups, and the state of
                              sides and features */
};

/* What is saved and hashed of each. The ruleset's own properties are relative to `own`. */
extern const struct property am_piece_properties[], am_side_properties[], am_group_properties[],
    am_goal_properties[], am_state_properties[];

static inline bool am_is_on_field(const struct piece *piece)
{
    return piece->fate == IN_PLAY && !piece->carrier;
}

static inline bool am_is_lost(const struct piece *piece)
{
    return piece->fate != IN_PLAY && piece->fate != RESERVE && piece->fate != UNSEEN &&
           piece->fate != AWAITED;
}

static inline bool am_has_place(const struct piece *piece)
{
    return piece->fate != RESERVE && piece->fate != UNSEEN;
}

static inline bool am_is_in_index(const struct piece *piece)
{
    return am_is_on_field(piece) || piece->fate == WRECKED;
}

static inline bool am_is_at_hand(const struct piece *piece)
{
    return piece->fate == IN_PLAY || piece->fate == RESERVE;
}

#endif
