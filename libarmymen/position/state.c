/* The declared fields of a game's state. Their names and fallbacks are part of the save format. */
#include "position/state.h"

const char *const am_fates[] = {"in-play", "dead",   "left",    "reserve", "wrecked",
                                "captive", "unseen", "awaited", NULL};
const char *const am_bots[] = {"greedy", "hold", "random", "search", "rush", NULL};
const char *const am_goal_kinds[] = {"kill", "losses", "reach", "hold", "survive", NULL};
const char *const am_endings[] = {"none",         "last-side", "goal",   "dead-heat",
                                  "out-of-turns", "script",    "umpire", NULL};

#define COORDINATE(axis)                                                                           \
    .name = #axis, .type = AM_LENGTH, .offset = offsetof(struct piece, body.at.axis),              \
    .least = -FARTHEST, .most = FARTHEST

#define KNOWN_AS(side)                                                                             \
    .name = "id_for_" #side, .offset = offsetof(struct piece, known_as[(side)-1]), .width = 2,     \
    .most = AM_MAX_PIECES

const struct property am_piece_properties[] = {
    {AM_MEMBER(struct piece, side, AM_INTEGER), .least = 1, .most = AM_MAX_SIDES, .required = true},
    {COORDINATE(x)},
    {COORDINATE(y)},
    {"facing", AM_ANGLE, offsetof(struct piece, body.facing)},
    {AM_MEMBER(struct piece, carrier, AM_INTEGER), .most = AM_MAX_PIECES},
    {AM_MEMBER(struct piece, fate, AM_CHOICE), .words = am_fates},
    {AM_MEMBER(struct piece, group, AM_INTEGER), .most = MOST_GROUPS},
    {AM_MEMBER(struct piece, hidden, AM_FLAG)},
    {KNOWN_AS(1)},
    {KNOWN_AS(2)},
    {AM_MEMBER(struct piece, kills, AM_INTEGER), .most = UINT16_MAX},
    {AM_MEMBER(struct piece, arrives, AM_INTEGER), .most = UINT16_MAX},
    {AM_MEMBER(struct piece, unaware, AM_FLAG)},
    {0},
};

const struct property am_side_properties[] = {
    {AM_MEMBER(struct side, place, AM_INTEGER), .most = AM_MAX_SIDES},
    {AM_MEMBER(struct side, lurking, AM_FLAG)},
    {0},
};

const struct property am_group_properties[] = {
    {AM_MEMBER(struct group, side, AM_INTEGER), .least = 1, .most = AM_MAX_SIDES, .required = true},
    {AM_MEMBER(struct group, sighted, AM_INTEGER), .most = GROUPS_A_SIDE},
    {0},
};

const struct property am_goal_properties[] = {
    {AM_MEMBER(struct goal, side, AM_INTEGER), .least = 1, .most = AM_MAX_SIDES, .required = true},
    {AM_MEMBER(struct goal, kind, AM_CHOICE), .words = am_goal_kinds, .required = true},
    {AM_MEMBER(struct goal, piece, AM_INTEGER), .most = AM_MAX_PIECES},
    {AM_MEMBER(struct goal, area, AM_INTEGER), .most = AM_MAX_TERRAIN},
    {AM_MEMBER(struct goal, amount, AM_INTEGER), .most = MOST_TURNS},
    {AM_MEMBER(struct goal, progress, AM_INTEGER), .most = MOST_TURNS},
    {0},
};

const struct property am_state_properties[] = {
    {AM_MEMBER(struct state, turn, AM_INTEGER), .most = MOST_TURNS},
    {AM_MEMBER(struct state, phase, AM_INTEGER), .most = 100},
    {AM_MEMBER(struct state, actions, AM_INTEGER), .most = INT32_MAX},
    {AM_MEMBER(struct state, first, AM_INTEGER), .most = AM_MAX_SIDES},
    {AM_MEMBER(struct state, side, AM_INTEGER), .most = AM_MAX_SIDES},
    {AM_MEMBER(struct state, active, AM_INTEGER), .most = AM_MAX_PIECES},
    {AM_MEMBER(struct state, winner, AM_INTEGER), .most = AM_MAX_SIDES},
    {AM_MEMBER(struct state, ending, AM_CHOICE), .words = am_endings},
    {AM_MEMBER(struct state, viewer, AM_INTEGER), .most = AM_MAX_SIDES},
    {0},
};
