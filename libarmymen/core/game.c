/* The life of a game handle: making, growing, cloning and freeing it. */
#include "core/game.h"

#include <stdlib.h>

size_t am_state_size(const struct ruleset *ruleset, uint32_t piece_capacity)
{
    return sizeof(struct state) + piece_capacity * sizeof(struct piece) +
           am_index_bytes(piece_capacity) +
           (ruleset->group_state ? MOST_GROUPS : 0) * sizeof(struct group);
}

static void adopt_state(am_game *game, struct state *state, uint32_t piece_capacity)
{
    void *index = state->pieces + piece_capacity;
    state->piece_capacity = piece_capacity;
    game->state = state;
    game->index = am_index_view(index, piece_capacity);
    game->groups = (void *)((char *)index + am_index_bytes(piece_capacity));
}

/* Takes over the rules, even when it fails. */
static am_game *game_of(am_rules *rules, point size, uint64_t seed, am_error *error)
{
    am_game *game = calloc(1, sizeof *game);
    struct field *field = am_field_new(size);
    struct state *state = calloc(1, am_state_size(rules->ruleset, 0));
    if (!game || !field || !state) {
        (void)AM_OUT_OF_MEMORY(error);
        free(game);
        free(state);
        am_field_release(field);
        am_rules_free(rules);
        return NULL;
    }
    *game = (am_game){.rules = rules, .field = field, .log.recording = true};
    state->seed = seed;
    state->dice = am_generator_seeded(seed, 0);
    am_put_fallbacks(rules->ruleset->game_state, state->own);
    adopt_state(game, state, 0);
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
    return own ? game_of(own, size, seed, error) : NULL;
}

am_game *am_game_like(const am_game *game, uint32_t piece_capacity, am_error *error)
{
    am_game *like = malloc(sizeof *like);
    struct state *state = calloc(1, am_state_size(am_ruleset_of(game), piece_capacity));
    if (!like || !state) {
        (void)AM_OUT_OF_MEMORY(error);
        free(like);
        free(state);
        return NULL;
    }
    *like = (am_game){.rules = am_rules_share(game->rules),
                      .field = am_field_share(game->field),
                      .names = am_names_share(game->names),
                      .log.recording = game->log.recording};
    adopt_state(like, state, piece_capacity);
    return like;
}

am_game *am_game_clone(const am_game *game, am_error *error)
{
    if (AM_GIVEN(game, error))
        return NULL;
    uint32_t capacity = game->state->piece_capacity;
    am_game *clone = am_game_like(game, capacity, error);
    if (clone)
        memcpy(clone->state, game->state, am_state_size(am_ruleset_of(game), capacity));
    return clone;
}

void am_game_free(am_game *game)
{
    if (!game)
        return;
    am_rules_free(game->rules);
    am_field_release(game->field);
    am_names_release(game->names);
    am_log_release(&game->log);
    free(game->state);
    free(game);
}

am_status am_check_piece_limit(const am_game *game, am_error *error)
{
    if (game->state->piece_count == AM_MAX_PIECES)
        return AM_FAIL(error, AM_LIMIT, "a game has at most %d pieces", AM_MAX_PIECES);
    return AM_OK;
}

am_status am_room_for_pieces(am_game *game, uint32_t more, am_error *error)
{
    struct state *old = game->state;
    uint32_t capacity = old->piece_capacity;
    while (capacity < old->piece_count + more && capacity < AM_MAX_PIECES)
        capacity = capacity ? 2 * capacity : 16;
    if (capacity == old->piece_capacity)
        return AM_OK;

    struct state *state = am_allocate(am_state_size(am_ruleset_of(game), capacity), error);
    if (!state)
        return AM_NO_MEMORY;
    memcpy(state, old, sizeof *old + old->piece_count * sizeof *old->pieces);
    const struct group *groups = game->groups;
    adopt_state(game, state, capacity);
    memcpy(game->groups, groups, state->group_count * sizeof *groups);
    free(old);
    for (am_id id = 1; id <= state->piece_count; id++)
        if (am_is_in_index(am_piece_of(game, id)))
            am_stand_piece(game, id);
    am_index_sort(&game->index);
    return AM_OK;
}

const am_rules *am_game_rules(const am_game *game)
{
    return game ? game->rules : NULL;
}

am_status am_game_summary(const am_game *game, am_summary *summary, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    AM_TRY(AM_SIZED(summary, error));
    const struct state *state = game->state;
    *summary = (am_summary){.size = summary->size,
                            .started = state->turn > 0,
                            .over = am_is_over(game),
                            .turn = state->turn,
                            .side = state->side,
                            .active = state->active,
                            .winner = state->winner,
                            .viewer = state->viewer,
                            .side_count = state->side_count,
                            .group_count = state->group_count,
                            .piece_count = state->piece_count,
                            .terrain_count = game->field->count,
                            .goal_count = state->goal_count,
                            .action_count = state->actions,
                            .event_count = (uint32_t)game->log.count,
                            .state_count = am_property_count(am_ruleset_of(game)->game_state),
                            .seed = state->seed,
                            .width = am_inches(game->field->size.x),
                            .depth = am_inches(game->field->size.y)};
    AM_COPY(summary->ending, am_endings[state->ending]);
    if (state->turn && am_ruleset_of(game)->phases)
        AM_COPY(summary->phase, am_ruleset_of(game)->phases[state->phase]);
    AM_COPY(summary->title, am_name_at(game->names, state->title));
    return AM_OK;
}
