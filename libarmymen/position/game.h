/* The game behind the handle: its parts, and making and copying one. */
#ifndef POSITION_GAME_H
#define POSITION_GAME_H

#include "base/names.h"
#include "position/event_log.h"
#include "position/state.h"
#include "position/values.h"

/* What the game keeps while it is calling a script. See position/callbacks.h. */
struct calling {
    uint32_t depth;       /* of the calls and queries that are under way */
    uint32_t outer_depth; /* of those under way in the games that this one was copied from */
    bool observing;
    bool seeking_way_on; /* for a side that a veto forbids to end its go */
    struct tape *tape;   /* these two are set while an action is being logged or replayed */
    struct answers *answers;
    am_error failure;

    /* The rest are for a declared ruleset. */
    const struct am_act *act; /* that of the function which is running */
    uint64_t trace;           /* a digest of all that its functions have answered and done */
    struct stake *stake;      /* while an action is being tried for its first roll */
    bool cover_supposed;      /* while a bot tries an attack, as if the target had cover */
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
    void (*free_history)(struct history *history);
    am_dice *dice;     /* while an action is being applied */
    size_t state_room; /* the bytes that the state may grow into */
    am_game *scratch;  /* where its bots' views are built, once they have needed one */
    am_game *viewed;   /* in such a view: a copy of the game that it was last refreshed from */
    bool is_current;   /* and it has been put to no other use since */

    struct memo *memo; /* the odds that bots have found on it, under these rules */

    bool disposable; /* nobody will look at it after a change that fails, so that needs no copy */

    bool underway; /* while a scenario is read whose pieces are past the limits on a new army */
    /* Optional: counts the kills of each side's types, even when no events are recorded. */
    uint32_t (*kills)[AM_MAX_ROWS];

    struct calling calling;
};

static inline const struct ruleset *am_ruleset_of(const am_game *game)
{
    return am_ruleset_in(game->rules);
}

/* A list that ends with NULL. */
static inline const struct feature *const *am_features_of(const am_game *game)
{
    static const struct feature *const none[] = {NULL};
    return am_ruleset_of(game)->features ? am_ruleset_of(game)->features : none;
}

/* Where the ruleset's own state is. The game's id does not matter. */
void *am_own_state(const am_game *game, enum holder holder, am_id id);

/* For one of the game's own features. */
void *am_feature_state(const am_game *game, const struct feature *feature);

/* Whether two games of one ruleset have the same bytes in their groups and their features. */
bool am_same_tail(const am_game *a, const am_game *b);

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

static inline struct group *am_group_of(const am_game *game, am_id id)
{
    return &game->groups[id - 1];
}

static inline const char *am_side_name(const am_game *game, am_id id)
{
    return am_name_at(game->names, am_side_of(game, id)->name);
}

static inline am_id am_type_of(const am_game *game, am_id piece)
{
    return am_piece_of(game, piece)->model.types[0];
}

static inline bool am_is_over(const am_game *game)
{
    return game->state->ending != NO_ENDING;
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

/* Its index is left empty. */
am_status am_grow_state(am_game *game, uint32_t piece_capacity, am_error *error);

/* Exchanges all that a save holds. Each keeps its own events and history. */
void am_game_swap(am_game *a, am_game *b);

/* Gives the game rules that no other holds, so that they can be changed. */
am_status am_own_rules(am_game *game, am_error *error);

/* Gives it fresh dice, as a new game with that seed has. */
void am_reseed(am_game *game, uint64_t seed);

#endif
