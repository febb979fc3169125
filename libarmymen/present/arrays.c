/* One fact of every piece at once. */
#include "base/sized.h"
#include "game/action.h"
#include "game/umpire_rules.h"
#include "position/callbacks.h"
#include "rules/conversions.h"

#include <armymen/bulk.h>

/* Each with its name, its type, and its value as it is stored. */
#define FACTS_OF_A_PIECE(X)                                                                        \
    X(id, AM_INTEGER, (int32_t)id)                                                                 \
    X(side, AM_INTEGER, piece->side)                                                               \
    X(type, AM_ROW, piece->model.types[0])                                                         \
    X(pose, AM_CHOICE, piece->model.pose)                                                          \
    X(fate, AM_CHOICE, piece->fate)                                                                \
    X(x, AM_LENGTH, piece->body.at.x)                                                              \
    X(y, AM_LENGTH, piece->body.at.y)                                                              \
    X(facing, AM_ANGLE, piece->body.facing)                                                        \
    X(elevation, AM_LENGTH, piece->body.elevation)                                                 \
    X(height, AM_LENGTH, piece->body.height)                                                       \
    X(radius, AM_LENGTH, piece->body.hull ? 0 : piece->body.radius)                                \
    X(length, AM_LENGTH, piece->body.hull)                                                         \
    X(width, AM_LENGTH, piece->body.hull ? 2 * piece->body.radius : 0)                             \
    X(in_play, AM_FLAG, piece->fate == IN_PLAY)                                                    \
    X(can_act, AM_FLAG, am_can_act(game, id))                                                      \
    X(is_object, AM_FLAG, piece->is_object)                                                        \
    X(hidden, AM_FLAG, piece->hidden)                                                              \
    X(group, AM_INTEGER, piece->group)                                                             \
    X(carrier, AM_INTEGER, piece->carrier)                                                         \
    X(arrives, AM_INTEGER, piece->arrives)                                                         \
    X(kills, AM_INTEGER, piece->kills)                                                             \
    X(wounds, AM_INTEGER, am_wounds_of(game->rules, piece))

#define NUMBER(name, type, value) FACT_##name,
#define DESCRIBE(name, type, value) {#name, type},
#define READ(name, type, value)                                                                    \
    case FACT_##name:                                                                              \
        return value;

enum { FACTS_OF_A_PIECE(NUMBER) SHARED_FACTS };
static const struct property shared_facts[] = {FACTS_OF_A_PIECE(DESCRIBE)};

static const struct property *fact_at(const am_game *game, uint32_t index)
{
    return index < SHARED_FACTS ? &shared_facts[index]
                                : &am_ruleset_of(game)->state[ON_PIECE][index - SHARED_FACTS];
}

static int32_t read_fact(const am_game *game, uint32_t index, am_id id)
{
    const struct piece *piece = am_piece_of(game, id);
    switch (index) {
        FACTS_OF_A_PIECE(READ)
    default:
        return am_property_get(fact_at(game, index), piece->own);
    }
}

uint32_t am_game_array_count(const am_game *game)
{
    return game ? SHARED_FACTS + am_property_count(am_ruleset_of(game)->state[ON_PIECE]) : 0;
}

am_status am_game_array(const am_game *game, uint32_t index, am_array *array, double *numbers,
                        size_t number_count, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    AM_TRY(AM_SIZED(array, error));
    AM_TRY(AM_GIVEN(numbers, error));
    AM_TRY(am_check_index("array", index, am_game_array_count(game), error));
    if (number_count < game->state->piece_count)
        return AM_FAIL(error, AM_LIMIT, "there are %u pieces, and room for only %u numbers",
                       game->state->piece_count, (unsigned)number_count);

    const struct property *fact = fact_at(game, index);
    double steps = am_steps_to_one(fact);
    am_enter(game);
    for (am_id id = 1; id <= game->state->piece_count; id++)
        numbers[id - 1] = read_fact(game, index, id) / steps;
    AM_TRY(am_leave(game, AM_OK, error));
    am_array made = {.type = fact->type, .is_state = index >= SHARED_FACTS, .name = fact->name};
    return AM_WRITE(array, &made, error);
}
