/* The game behind the handle, and the pieces in it. */
#ifndef CORE_GAME_H
#define CORE_GAME_H

#include "core/events.h"
#include "core/names.h"
#include "core/state.h"
#include "core/values.h"

/* What the game keeps while it is calling a script. See core/queries.h. */
struct calling {
    uint32_t depth;       /* of the calls and queries that are under way */
    uint32_t outer_depth; /* of those under way in the games that this one was copied from */
    bool observing;
    struct tape *tape; /* these two are set while an action is being logged or replayed */
    struct answers *answers;
    am_error failure;
};

struct am_game {
    am_rules *rules; /* these four are shared with clones */
    struct field *field;
    struct names *names;
    struct values *values;
    struct state *state;
    struct index index;   /* of the pieces on the field; it lies within the state */
    struct group *groups; /* so do these */
    struct event_log log;
    struct history *history; /* from its first action, while it records events */
    am_dice *dice;           /* while an action is being applied */
    size_t state_room;       /* the bytes that the state may grow into */
    am_game *scratch;        /* where its bots' views are built, once they have needed one */

    bool disposable; /* nobody will look at it after a change that fails, so that needs no copy */

    bool underway; /* while a scenario is read whose pieces are past the limits on a new army */
    /* Optional: counts the kills of each side's types, even when no events are recorded. */
    uint32_t (*kills)[AM_MAX_ROWS];

    struct calling calling;
};

static inline const struct ruleset *am_ruleset_of(const am_game *game)
{
    return game->rules->ruleset;
}

static inline struct piece *am_piece_of(const am_game *game, am_id id)
{
    return &game->state->pieces[id - 1];
}

static inline const struct figure *am_body_of(const am_game *game, am_id id)
{
    return &am_piece_of(game, id)->body;
}

static inline point am_place_of(const am_game *game, am_id id)
{
    return am_piece_of(game, id)->body.at;
}

static inline length am_range_between(const am_game *game, am_id a, am_id b)
{
    return am_distance(am_place_of(game, a), am_place_of(game, b));
}

static inline bool am_faces(const am_game *game, am_id viewer, am_id target)
{
    const struct figure *body = &am_piece_of(game, viewer)->body;
    return am_is_ahead(body->at, body->facing, am_place_of(game, target));
}

static inline struct side *am_side_of(const am_game *game, am_id id)
{
    return &game->state->sides[id - 1];
}

static inline const char *am_side_name(const am_game *game, am_id id)
{
    return am_name_at(game->names, am_side_of(game, id)->name);
}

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

static inline am_id am_type_of(const am_game *game, am_id piece)
{
    return am_piece_of(game, piece)->model.types[0];
}

/* In the index, a unit is marked by its side and by whether it is hidden. So a search for enemies
 * finds only those that are seen, and no rule or bot has to remember to ask. */
enum {
    OBJECT_MARK = 1,
    UNIT_MARKS = (2 << AM_MAX_SIDES) - 2,
    HIDDEN_MARKS = UNIT_MARKS << AM_MAX_SIDES,
    WRECK_MARK = 2 << 2 * AM_MAX_SIDES,
    BODY_MARKS = UNIT_MARKS | HIDDEN_MARKS | WRECK_MARK,
};

static inline uint32_t am_side_mark(am_id side)
{
    return 1U << side;
}

/* Hidden or not. */
static inline uint32_t am_army_marks(am_id side)
{
    return am_side_mark(side) | am_side_mark(side) << AM_MAX_SIDES;
}

static inline uint32_t am_friend_marks(const am_game *game, am_id piece)
{
    return am_army_marks(am_piece_of(game, piece)->side);
}

static inline uint32_t am_enemy_marks(const am_game *game, am_id piece)
{
    return UNIT_MARKS & ~am_friend_marks(game, piece);
}

/* All that takes up room, as far as the side whose go it is knows. */
static inline uint32_t am_known_marks(const am_game *game)
{
    am_id side = game->state->side;
    return side ? UNIT_MARKS | WRECK_MARK | am_army_marks(side) : BODY_MARKS;
}

/* Whether the limits on a new army hold: where it may stand, and what it may be worth. */
static inline bool am_is_mustering(const am_game *game)
{
    return !game->state->turn && !game->underway;
}

static inline bool am_is_over(const am_game *game)
{
    return game->state->ending != NO_ENDING;
}

void am_credit_kill(am_game *game, am_id killer, am_id victim);

/* Inline, so that a game which records nothing does not even build the event. */
static inline void am_tell(am_game *game, const struct event *event)
{
    if (event->kind == &am_core_events[KILLED] && event->actor)
        am_credit_kill(game, event->actor, event->target);
    if (game->log.recording) {
        struct event told = *event;
        am_record(game, &told);
    }
}

size_t am_state_size(const struct ruleset *ruleset, uint32_t piece_capacity);

/* Takes over the rules, even when it fails. */
am_game *am_game_of(am_rules *rules, point size, uint64_t seed, am_error *error);

/* Shares the rules, field and names, and has an empty state with room for that many pieces. */
am_game *am_game_like(const am_game *game, uint32_t piece_capacity, am_error *error);

/* These reuse a game that was made like the model, and allocate only if it has never been so large.
 * The first empties its state, and the second makes it a clone again. Both clear its events. */
am_status am_game_wipe(am_game *game, const am_game *model, uint32_t piece_capacity,
                       am_error *error);
am_status am_game_reset(am_game *game, const am_game *model, am_error *error);

/* Exchanges all that a save holds. Each keeps its own events and history. */
void am_game_swap(am_game *a, am_game *b);

/* Gives the game rules that no other holds, so that they can be changed. */
am_status am_own_rules(am_game *game, am_error *error);

/* Gives it fresh dice, as a new game with that seed has. */
void am_reseed(am_game *game, uint64_t seed);

/* Fails if the game has as many pieces as a game may have. */
am_status am_check_piece_limit(const am_game *game, am_error *error);

/* Makes room for that many more pieces, or for as many as a game may have. */
am_status am_room_for_pieces(am_game *game, uint32_t more, am_error *error);

/* These check an id that came from outside, and the game's handle too. */
am_status am_check_side(const am_game *game, am_id id, am_error *error);
am_status am_check_group(const am_game *game, am_id id, am_error *error);
am_status am_check_piece(const am_game *game, am_id id, am_error *error);
am_status am_check_terrain(const am_game *game, am_id id, am_error *error);
am_status am_check_in_play(const am_game *game, am_id id, am_error *error);
am_status am_check_on_field(const am_game *game, am_id id, am_error *error);

/* "green rifleman 3" or "green bazooka Sarge"; "cereal box" or "obstacle 2"; "(4, 2.5)". */
struct phrase am_label(const am_game *game, am_id piece);
struct phrase am_terrain_label(const am_game *game, am_id terrain);
struct phrase am_point_label(point at);

/* A new piece, in play, with the ruleset's fallbacks and its own size. */
struct piece am_cast_piece(const am_game *game, am_id side, struct model model);

/* Makes it one of the game's, in room that is already there. Zero if there is none. */
am_id am_enlist(am_game *game, const struct piece *piece);

/* For a state whose index is empty: these index all the pieces, and the second counts them too. */
void am_index_pieces(am_game *game);
void am_muster(am_game *game);

/* Enters a piece that belongs in the index, at its place. */
void am_stand_piece(am_game *game, am_id id);

/* After the ground has changed: finds the elevation of every piece that has a place. */
void am_settle_pieces(am_game *game);

/* Stands a piece there, from reserve, from its carrier or from another place. */
void am_put_piece(am_game *game, am_id id, point at, angle facing);

/* Also takes it out of the index, and out of any carrier. */
void am_set_fate(am_game *game, am_id id, enum fate fate);
void am_kill(am_game *game, am_id victim, am_id killer, const char *rule);

am_id am_nearest_enemy(const am_game *game, am_id piece, length reach);

typedef bool am_piece_filter(const am_game *game, am_id piece, const void *context);

/* The marked piece with the nearest center, among those whose outlines are within the gap of the
 * figure's and that pass the filter, if there is one. */
am_id am_piece_near(const am_game *game, const struct figure *figure, length gap, uint32_t marks,
                    am_piece_filter *filter, const void *context);

/* A marked piece other than the one excused that the figure would overlap, or zero. */
am_id am_overlapped(const am_game *game, const struct figure *figure, uint32_t marks,
                    am_id excused);

/* GR-2: a unit with that figure would be on the field, and overlap nothing that is known to be
 * there but the one excused. */
am_status am_check_room(const am_game *game, const struct figure *figure, am_id excused,
                        am_error *error);

/* The same for a piece that is being placed; but an object may lie under anyone. */
am_status am_check_room_for(const am_game *game, const struct piece *piece, am_error *error);

static inline angle am_facing_the_middle(const am_game *game, point at)
{
    return am_bearing(at, am_scale(game->field->size, 1, 2));
}

/* GR-3: a figure that is being placed is on top of terrain or clear of it. */
am_status am_check_footing(const am_game *game, const struct figure *figure, am_error *error);

typedef bool am_spot_filter(const am_game *game, const struct figure *figure, const void *context);

/* Moves the figure to a nearby place, if need be, where it overlaps nothing, hidden or not, and
 * passes the filter if there is one. False, with the figure unchanged, if there is none. */
bool am_find_room(const am_game *game, struct figure *figure, am_spot_filter *filter,
                  const void *context);

/* A filter for it. Men packed base to base would die together. */
am_spot_filter am_has_elbow_room;

/* How far apart the centers of two men can be while they are in contact (GR-2). */
static inline length am_contact_reach(const am_game *game)
{
    return 2 * am_options(game->rules)->base_radius + am_options(game->rules)->contact_gap;
}

#endif
