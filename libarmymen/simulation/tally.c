/* Counting finished battles. Every sum is an integer, so the order of adding cannot matter. */
#include "base/sized.h"
#include "position/ids.h"
#include "simulation/simulation.h"

static uint32_t type_count(const am_game *game)
{
    return game->rules->tables[game->rules->book->units].count;
}

/* Those who had fallen before the simulation began are no part of it. */
static void count_losses(struct worker *worker, struct row *row)
{
    const struct state *before = worker->simulation->model->state, *after = worker->game->state;
    for (uint32_t i = 0; i < after->piece_count; i++) {
        const struct piece *piece = &after->pieces[i];
        if (piece->is_object || (i < before->piece_count && am_is_lost(&before->pieces[i])))
            continue;
        struct casualties *sums = &worker->casualties[piece->side - 1][piece->model.types[0] - 1];
        sums->fielded++;
        if (am_is_lost(piece)) {
            sums->losses++;
            row->losses[piece->side - 1]++;
        }
    }
}

static void count_kills(struct worker *worker)
{
    uint32_t sides = worker->game->state->side_count, types = type_count(worker->game);
    for (uint32_t side = 0; side < sides; side++) {
        for (uint32_t type = 0; type < types; type++) {
            worker->casualties[side][type].kills += worker->kills[side][type];
            worker->kills[side][type] = 0;
        }
    }
}

void am_count_battle(struct worker *worker)
{
    const am_simulation *simulation = worker->simulation;
    const struct state *state = worker->game->state;
    struct row row = {state->turn, state->actions - simulation->model->state->actions,
                      .winner = (uint8_t)state->winner, .ending = (uint8_t)state->ending};
    count_losses(worker, &row);
    count_kills(worker);
    worker->wins[row.winner]++;
    worker->timeouts += row.ending == OUT_OF_TURNS;
    worker->actions += row.actions;
    worker->lasting[am_min((int32_t)row.turns, (int32_t)simulation->last_turn)]++;
    if (simulation->rows)
        simulation->rows[worker->next] = row;
    atomic_fetch_add_explicit(&worker->finished, 1, memory_order_relaxed);
}

uint32_t am_simulation_lasting(const am_simulation *simulation, uint32_t turns)
{
    if (!simulation || turns > simulation->last_turn)
        return 0;
    uint32_t battles = 0;
    for (uint32_t i = 0; i < simulation->batch.threads; i++)
        battles += simulation->workers[i]->lasting[turns];
    return battles;
}

am_status am_simulation_tally(const am_simulation *simulation, am_tally *tally, am_error *error)
{
    AM_TRY(AM_GIVEN(simulation, error));
    am_tally made = {.battles = am_simulation_progress(simulation),
                     .threads = simulation->batch.threads};
    for (uint32_t i = 0; i < simulation->batch.threads; i++) {
        const struct worker *worker = simulation->workers[i];
        for (am_id side = 1; side <= AM_MAX_SIDES; side++)
            made.wins[side - 1] += worker->wins[side];
        made.draws += worker->wins[0];
        made.timeouts += worker->timeouts;
        made.actions += worker->actions;
    }
    for (uint32_t turns = 1; turns <= simulation->last_turn; turns++) {
        uint64_t battles = am_simulation_lasting(simulation, turns);
        made.longest = battles ? turns : made.longest;
        made.turns += battles * turns;
        made.turns_squared += battles * turns * turns;
    }
    return AM_WRITE(tally, &made, error);
}

am_status am_simulation_casualties(const am_simulation *simulation, am_id side, am_id type,
                                   am_casualties *casualties, am_error *error)
{
    AM_TRY(AM_GIVEN(simulation, error));
    AM_TRY(am_check_side(simulation->model, side, error));
    if (!type || type > type_count(simulation->model))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "no type of unit has the id %u", type);
    am_casualties made = {0};
    for (uint32_t i = 0; i < simulation->batch.threads; i++) {
        const struct casualties *sums = &simulation->workers[i]->casualties[side - 1][type - 1];
        made.fielded += sums->fielded;
        made.losses += sums->losses;
        made.kills += sums->kills;
    }
    return AM_WRITE(casualties, &made, error);
}

am_status am_simulation_battle(const am_simulation *simulation, uint32_t number, am_battle *battle,
                               am_error *error)
{
    AM_TRY(AM_SIZED(battle, error));
    AM_TRY(AM_GIVEN(simulation, error));
    const am_batch *batch = &simulation->batch;
    if (!simulation->rows)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "the batch did not ask for rows");
    if (number < batch->first || number - batch->first >= batch->battles)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "the batch has battles %u to %u, and not %u",
                       batch->first, batch->first + batch->battles - 1, number);

    const struct row *row = &simulation->rows[number - batch->first];
    am_battle made = {.over = row->ending != NO_ENDING,
                      .seed = am_battle_seed(batch->seed, number),
                      .winner = row->winner,
                      .turns = row->turns,
                      .actions = row->actions};
    for (uint32_t side = 0; side < AM_MAX_SIDES; side++)
        made.losses[side] = row->losses[side];
    AM_COPY(made.ending, am_endings[row->ending]);
    return AM_WRITE(battle, &made, error);
}
