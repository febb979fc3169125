/* The game behind the handle, and the pieces in it. */
#ifndef CORE_GAME_H
#define CORE_GAME_H

#include "core/events.h"
#include "core/names.h"
#include "core/state.h"

struct am_game {
    am_rules *rules; /* these three are shared with clones */
    struct field *field;
    struct names *names;
    struct state *state;
    struct index index; /* of the pieces in play, marked by side; it lies within the state */
    struct event_log log;
    am_dice *dice; /* while an action is being applied */
};

static inline const struct ruleset *am_ruleset_of(const am_game *game)
{
    return game->rules->ruleset;
}

static inline struct piece *am_piece_of(const am_game *game, am_id id)
{
    return &game->state->pieces[id - 1];
}

static inline point am_place_of(const am_game *game, am_id id)
{
    return am_piece_of(game, id)->body.at;
}

static inline length am_range_between(const am_game *game, am_id a, am_id b)
{
    return am_distance(am_place_of(game, a), am_place_of(game, b));
}

static inline struct side *am_side_of(const am_game *game, am_id id)
{
    return &game->state->sides[id - 1];
}

static inline const char *am_side_name(const am_game *game, am_id id)
{
    return am_name_at(game->names, am_side_of(game, id)->name);
}

static inline uint32_t am_side_mark(am_id side)
{
    return 1U << side;
}

static inline uint32_t am_enemy_marks(const am_game *game, am_id piece)
{
    return ~am_side_mark(am_piece_of(game, piece)->side);
}

static inline bool am_is_over(const am_game *game)
{
    return game->state->ending != NO_ENDING;
}

size_t am_state_size(uint32_t piece_capacity);

am_status am_room_for_piece(am_game *game, am_error *error);

/* These check an id that came from outside, and the game's handle too. */
am_status am_check_side(const am_game *game, am_id id, am_error *error);
am_status am_check_piece(const am_game *game, am_id id, am_error *error);
am_status am_check_terrain(const am_game *game, am_id id, am_error *error);
am_status am_check_in_play(const am_game *game, am_id id, am_error *error);

/* "green rifleman 3" or "green bazooka Sarge"; "cereal box" or "obstacle 2"; "(4, 2.5)". */
struct phrase am_label(const am_game *game, am_id piece);
struct phrase am_terrain_label(const am_game *game, am_id terrain);
struct phrase am_point_label(point at);

/* Enters a piece that is in play, and not in the index, at its place. */
void am_stand_piece(am_game *game, am_id id);
void am_lose_piece(am_game *game, am_id id, enum fate fate);
void am_kill(am_game *game, am_id victim, am_id killer, const char *rule);

am_id am_nearest_enemy(const am_game *game, am_id piece, length reach);

/* GR-2: another piece whose base would overlap one at that place, or zero. */
am_id am_piece_in_the_way(const am_game *game, point at, am_id other_than);

/* How far apart the centers of two men can be while they are in contact (GR-2). */
static inline length am_contact_reach(const am_game *game)
{
    return 2 * am_options(game->rules)->base_radius + am_options(game->rules)->contact_gap;
}

#endif
