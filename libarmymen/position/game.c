/* The life of a game handle: making, growing, cloning and freeing it. */
#include "position/game.h"

#include "rules/conversions.h"

#include <stdlib.h>

static size_t groups_size(const struct ruleset *ruleset)
{
    return ruleset->state[ON_GROUP] ? MOST_GROUPS * sizeof(struct group) : 0;
}

static size_t sides_size(const struct ruleset *ruleset)
{
    return ruleset->state[ON_SIDE] ? AM_MAX_SIDES * SIDE_ROOM : 0;
}

/* What follows the pieces and their index: any groups, any state of the sides, and each feature's.
 */
static size_t tail_size(const struct ruleset *ruleset)
{
    size_t size = groups_size(ruleset) + sides_size(ruleset);
    for (const struct feature *const *each = ruleset->features; each && *each; each++)
        size += (*each)->state_size;
    return size;
}

size_t am_state_size(const struct ruleset *ruleset, uint32_t piece_capacity)
{
    return sizeof(struct state) + piece_capacity * sizeof(struct piece) +
           am_index_bytes(piece_capacity) + tail_size(ruleset);
}

void *am_own_state(const am_game *game, enum holder holder, am_id id)
{
    if (holder == ON_SIDE)
        return (char *)game->groups + groups_size(am_ruleset_of(game)) +
               (size_t)(id - 1) * SIDE_ROOM;
    return holder == ON_GAME    ? game->state->own
           : holder == ON_PIECE ? am_piece_of(game, id)->own
                                : am_group_of(game, id)->own;
}

void *am_feature_state(const am_game *game, const struct feature *feature)
{
    char *state = (char *)am_own_state(game, ON_SIDE, 1) + sides_size(am_ruleset_of(game));
    for (const struct feature *const *each = am_features_of(game); *each != feature; each++)
        state += (*each)->state_size;
    return state;
}

bool am_same_tail(const am_game *a, const am_game *b)
{
    return memcmp(a->groups, b->groups, tail_size(am_ruleset_of(a))) == 0;
}

static void adopt_state(am_game *game, struct state *state, uint32_t piece_capacity)
{
    void *index = state->pieces + piece_capacity;
    state->piece_capacity = piece_capacity;
    game->state = state;
    game->index = am_index_view(index, piece_capacity);
    game->groups = (void *)((char *)index + am_index_bytes(piece_capacity));
}

void am_reseed(am_game *game, uint64_t seed)
{
    game->state->seed = seed;
    game->state->dice = am_generator_seeded(seed, 0);
}

am_game *am_game_of(am_rules *rules, point size, uint64_t seed, am_error *error)
{
    am_game *game = calloc(1, sizeof *game);
    struct field *field = am_field_new(size, rules->revision);
    struct state *state = calloc(1, am_state_size(am_ruleset_in(rules), 0));
    if (!game || !field || !state) {
        (void)AM_OUT_OF_MEMORY(error);
        free(game);
        free(state);
        am_field_release(field);
        am_rules_free(rules);
        return NULL;
    }
    *game = (am_game){.rules = rules, .field = field, .log.recording = true};
    game->state_room = am_state_size(am_ruleset_in(rules), 0);
    am_put_fallbacks(am_ruleset_in(rules)->state[ON_GAME], state->own);
    adopt_state(game, state, 0);
    for (am_id side = 1; side <= AM_MAX_SIDES && am_ruleset_in(rules)->state[ON_SIDE]; side++)
        am_put_fallbacks(am_ruleset_in(rules)->state[ON_SIDE], am_own_state(game, ON_SIDE, side));
    for (const struct feature *const *each = am_features_of(game); *each; each++)
        if ((*each)->clear_state)
            (*each)->clear_state(am_feature_state(game, *each));
    am_reseed(game, seed);
    return game;
}

am_game *am_game_new(const am_rules *rules, double width, double depth, uint64_t seed,
                     am_error *error)
{
    point size;
    if (am_take_length("the field's width", width, INCH, &size.x, error) ||
        am_take_length("the field's depth", depth, INCH, &size.y, error))
        return NULL;
    am_rules *own = am_rules_clone(rules, error);
    if (!own)
        return NULL;
    own->revision = am_latest_revision_of(own->book); /* they may be an old log's */
    return am_game_of(own, size, seed, error);
}

/* The umpire may have changed any of them since the game was made like the model. */
static void share_with(am_game *game, const am_game *model)
{
    if (game->rules != model->rules) {
        am_rules_free(game->rules);
        game->rules = am_rules_share(model->rules);
        free(game->memo);
        game->memo = NULL;
    }
    if (game->field != model->field) {
        am_field_release(game->field);
        game->field = am_field_share(model->field);
    }
    if (game->names != model->names) {
        am_names_release(game->names);
        game->names = am_names_share(model->names);
    }
    if (game->values != model->values) {
        am_values_release(game->values);
        game->values = am_values_share(model->values);
    }
    game->calling.failure.status = AM_OK;
}

/* What the state holds afterwards is for the caller to set. */
static am_status refit(am_game *game, const am_game *model, uint32_t piece_capacity,
                       am_error *error)
{
    size_t size = am_state_size(am_ruleset_of(model), piece_capacity);
    if (!game->state || size > game->state_room) {
        struct state *state = malloc(size);
        if (!state)
            return AM_OUT_OF_MEMORY(error);
        free(game->state);
        game->state = state;
        game->state_room = size;
    }
    share_with(game, model);
    game->log.count = game->log.used = 0;
    game->is_current = false;
    adopt_state(game, game->state, piece_capacity);
    return AM_OK;
}

am_status am_game_wipe(am_game *game, const am_game *model, uint32_t piece_capacity,
                       am_error *error)
{
    AM_TRY(refit(game, model, piece_capacity, error));
    memset(game->state, 0, am_state_size(am_ruleset_of(game), piece_capacity));
    game->state->piece_capacity = piece_capacity;
    return AM_OK;
}

am_status am_game_reset(am_game *game, const am_game *model, am_error *error)
{
    uint32_t capacity = model->state->piece_capacity;
    AM_TRY(refit(game, model, capacity, error));
    memcpy(game->state, model->state, am_state_size(am_ruleset_of(game), capacity));
    return AM_OK;
}

/* It has no state yet. */
static am_game *shell_of(const am_game *game, am_error *error)
{
    am_game *shell = am_allocate(sizeof *shell, error);
    if (!shell)
        return NULL;
    shell->log.recording = game->log.recording && !game->log.on_loan;
    shell->calling.outer_depth = game->calling.outer_depth + game->calling.depth;
    return shell;
}

am_game *am_game_like(const am_game *game, uint32_t piece_capacity, am_error *error)
{
    am_game *like = shell_of(game, error);
    if (like && am_game_wipe(like, game, piece_capacity, error) == AM_OK)
        return like;
    am_game_free(like);
    return NULL;
}

am_game *am_game_clone(const am_game *game, am_error *error)
{
    am_game *clone = AM_GIVEN(game, error) ? NULL : shell_of(game, error);
    if (clone && am_game_reset(clone, game, error) == AM_OK)
        return clone;
    am_game_free(clone);
    return NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): scratch games go only three deep. */
void am_game_free(am_game *game)
{
    if (!game)
        return;
    am_rules_free(game->rules);
    am_field_release(game->field);
    am_names_release(game->names);
    am_values_release(game->values);
    if (game->history)
        game->free_history(game->history);
    am_log_release(&game->log);
    am_game_free(game->scratch);
    am_game_free(game->viewed);
    free(game->memo);
    free(game->state);
    free(game);
}

static void take_position(am_game *to, const am_game *from)
{
    to->rules = from->rules;
    to->field = from->field;
    to->names = from->names;
    to->values = from->values;
    to->state_room = from->state_room;
    adopt_state(to, from->state, from->state->piece_capacity);
}

void am_game_swap(am_game *a, am_game *b)
{
    am_game spare;
    take_position(&spare, a);
    take_position(a, b);
    take_position(b, &spare);
}

am_status am_own_rules(am_game *game, am_error *error)
{
    am_rules *own = am_rules_clone(game->rules, error);
    if (!own)
        return AM_NO_MEMORY;
    am_rules_free(game->rules);
    game->rules = own;
    return AM_OK;
}

am_status am_grow_state(am_game *game, uint32_t piece_capacity, am_error *error)
{
    struct state *state = game->state;
    size_t size = am_state_size(am_ruleset_of(game), piece_capacity);
    size_t tail = tail_size(am_ruleset_of(game));
    size_t tail_at = offsetof(struct state, pieces) + state->piece_capacity * sizeof(struct piece) +
                     am_index_bytes(state->piece_capacity);
    if (size > game->state_room) {
        if (!(state = realloc(state, size)))
            return AM_OUT_OF_MEMORY(error);
        game->state_room = size;
    }
    adopt_state(game, state, piece_capacity);
    memmove(game->groups, (char *)state + tail_at, tail);
    memset(state->pieces + piece_capacity, 0, am_index_bytes(piece_capacity));
    return AM_OK;
}

const am_rules *am_game_rules(const am_game *game)
{
    return game ? game->rules : NULL;
}
