/* The life of a simulation handle, and what any thread may ask of it. */
#include "simulation/simulation.h"

#include "base/sized.h"
#include "game/setup.h"

#include <stdlib.h>

static am_status check_batch(const am_game *game, const am_batch *batch, am_error *error)
{
    if (!batch->battles)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "battles must be at least 1");
    if (batch->battles > UINT32_MAX - batch->first)
        return AM_FAIL(error, AM_LIMIT, "a seed has at most %lu battles",
                       (unsigned long)UINT32_MAX);
    if (!batch->threads || batch->threads > AM_MAX_THREADS)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "threads must be from 1 to %d", AM_MAX_THREADS);
    return game->state->turn ? AM_OK : am_check_ready(game, error);
}

static am_status equip(am_simulation *simulation, const am_game *game, am_error *error)
{
    const am_batch *batch = &simulation->batch;
    if (!(simulation->model = am_game_clone(game, error)))
        return AM_NO_MEMORY;
    if (batch->rows && !(simulation->rows = calloc(batch->battles, sizeof(struct row))))
        return AM_OUT_OF_MEMORY(error);

    simulation->last_turn =
        am_has_role(game->rules, OBSERVE)
            ? MOST_TURNS /* the umpire may raise the limit */
            : (uint32_t)am_max(am_options(game->rules)->turn_limit, (int32_t)game->state->turn);
    size_t size = sizeof(struct worker) + (simulation->last_turn + 1) * sizeof(uint32_t) + MOAT;
    for (uint32_t i = 0; i < batch->threads; i++) {
        struct worker *worker = simulation->workers[i] = am_allocate(size, error);
        if (!worker)
            return AM_NO_MEMORY;
        worker->simulation = simulation;
        worker->failure.size = sizeof worker->failure;
        atomic_init(&worker->finished, 0);
    }
    return AM_OK;
}

am_simulation *am_simulation_new(const am_game *game, const am_batch *batch, am_error *error)
{
    am_batch given;
    if (AM_GIVEN(game, error) || AM_READ(&given, batch, error) || check_batch(game, &given, error))
        return NULL;
    am_simulation *simulation = am_allocate(sizeof *simulation, error);
    if (!simulation)
        return NULL;
    simulation->batch = given;
    if (given.threads > given.battles)
        simulation->batch.threads = given.battles;
    if (game->rules->script && !game->rules->script->thread_safe)
        simulation->batch.threads = 1;
    atomic_init(&simulation->stopped, false);
    atomic_init(&simulation->claimed, 0);
    if (equip(simulation, game, error) == AM_OK)
        return simulation;
    am_simulation_free(simulation);
    return NULL;
}

void am_simulation_free(am_simulation *simulation)
{
    if (!simulation)
        return;
    for (uint32_t i = 0; i < simulation->batch.threads && simulation->workers[i]; i++) {
        am_game_free(simulation->workers[i]->game);
        free(simulation->workers[i]);
    }
    am_game_free(simulation->model);
    free(simulation->rows);
    free(simulation);
}

uint32_t am_simulation_progress(const am_simulation *simulation)
{
    uint32_t finished = 0;
    for (uint32_t i = 0; simulation && i < simulation->batch.threads; i++)
        finished += atomic_load_explicit(&simulation->workers[i]->finished, memory_order_relaxed);
    return finished;
}

bool am_simulation_over(const am_simulation *simulation)
{
    return !simulation || atomic_load(&simulation->stopped) ||
           am_simulation_progress(simulation) == simulation->batch.battles;
}

void am_simulation_cancel(am_simulation *simulation)
{
    if (simulation)
        atomic_store(&simulation->stopped, true);
}

am_game *am_simulation_replay(const am_simulation *simulation, uint32_t number, am_error *error)
{
    am_game *game = AM_GIVEN(simulation, error) ? NULL : am_game_clone(simulation->model, error);
    if (game) {
        am_reseed(game, am_battle_seed(simulation->batch.seed, number));
        game->log.recording = true;
    }
    return game;
}
