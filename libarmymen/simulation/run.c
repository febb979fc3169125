/* Fighting the battles: sharing them out among threads, and stopping after any action. */
#include "simulation/simulation.h"

#include "bots/bots.h"
#include "play/autoplay.h"
#include "position/secrets.h"

#include <inttypes.h>

enum { LARGEST_CLAIM = 256, STACK_SIZE = 8 << 20 };

/* Claims are large, so that threads seldom meet here, and shrink, so that they finish together. */
static bool claim_battles(struct worker *worker)
{
    am_simulation *simulation = worker->simulation;
    unsigned from = atomic_load(&simulation->claimed), count;
    do {
        uint32_t left = simulation->batch.battles - from;
        if (!left)
            return false;
        count = 1 + (left - 1) / (4 * simulation->batch.threads);
        count = count < LARGEST_CLAIM ? count : LARGEST_CLAIM;
    } while (!atomic_compare_exchange_weak(&simulation->claimed, &from, from + count));
    worker->next = from;
    worker->end = from + count;
    return true;
}

static uint32_t number_in_hand(const struct worker *worker)
{
    return worker->simulation->batch.first + worker->next;
}

static uint64_t seed_in_hand(const struct worker *worker)
{
    return am_battle_seed(worker->simulation->batch.seed, number_in_hand(worker));
}

/* The worker's own thread makes its game, so that malloc() lays it apart from the others'. */
static am_status make_game(struct worker *worker, const am_game *model, am_error *error)
{
    am_game *game = worker->game = am_game_clone(model, error);
    if (!game)
        return AM_NO_MEMORY;
    game->log.recording = false;
    game->disposable = true;
    game->kills = worker->kills;
    return AM_OK;
}

/* Left alone, the bots' view would grow whenever a battle showed one more piece than any before. */
static am_status make_room_for_view(am_game *game, am_error *error)
{
    if (!am_hides(game) || (game->scratch && game->scratch->state_room >= game->state_room))
        return AM_OK;
    am_game_free(game->scratch);
    game->scratch = am_game_like(game, game->state->piece_capacity, error);
    return game->scratch ? AM_OK : AM_NO_MEMORY;
}

static am_status begin_battle(struct worker *worker, am_error *error)
{
    const am_game *model = worker->simulation->model;
    if (!worker->game)
        AM_TRY(make_game(worker, model, error));
    AM_TRY(make_room_for_view(worker->game, error));
    AM_TRY(am_game_reset(worker->game, model, error));
    am_reseed(worker->game, seed_in_hand(worker));
    worker->fighting = true;
    return AM_OK;
}

static am_status take_action(struct worker *worker, am_error *error)
{
    if (!worker->fighting)
        AM_TRY(begin_battle(worker, error));
    AM_TRY(am_play_a_little(worker->game, &worker->search, error));
    if (am_is_over(worker->game)) {
        am_count_battle(worker);
        worker->fighting = false;
        worker->next++;
    }
    return AM_OK;
}

static void *work(void *context)
{
    struct worker *worker = context;
    am_simulation *simulation = worker->simulation;
    uint32_t most = simulation->most_actions;
    for (uint32_t taken = 0; !most || taken < most; taken++) {
        if (atomic_load_explicit(&simulation->stopped, memory_order_relaxed) ||
            (worker->next == worker->end && !claim_battles(worker)))
            break;
        if (take_action(worker, &worker->failure))
            am_simulation_cancel(simulation);
    }
    return NULL;
}

/* Some systems give a new thread a far smaller stack than the first one has. */
static bool start_thread(struct worker *worker)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes))
        return false;
    bool started = !pthread_attr_setstacksize(&attributes, STACK_SIZE) &&
                   !pthread_create(&worker->thread, &attributes, work, worker);
    pthread_attr_destroy(&attributes);
    return started;
}

/* The caller does the work of a lone worker, and of any that the system refuses a thread. */
static void work_all(struct worker *const *workers, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        workers[i]->has_thread = count > 1 && start_thread(workers[i]);
    for (uint32_t i = 0; i < count; i++)
        if (!workers[i]->has_thread)
            work(workers[i]);
    for (uint32_t i = 0; i < count; i++)
        if (workers[i]->has_thread)
            pthread_join(workers[i]->thread, NULL);
}

static am_status report_failure(const struct worker *worker, am_error *error)
{
    return am_pass_on_with(&worker->failure, error, "battle %" PRIu32 ", with seed %" PRIu64 ": ",
                           number_in_hand(worker), seed_in_hand(worker));
}

am_status am_simulation_run(am_simulation *simulation, uint32_t most_actions, am_error *error)
{
    AM_TRY(AM_GIVEN(simulation, error));
    if (simulation->running)
        return AM_FAIL(error, AM_BAD_ARGUMENT,
                       "a callback cannot run the simulation that called it");
    simulation->most_actions = most_actions;
    simulation->running = true;
    if (!am_simulation_over(simulation))
        work_all(simulation->workers, simulation->batch.threads);
    simulation->running = false;

    for (uint32_t i = 0; i < simulation->batch.threads; i++)
        if (simulation->workers[i]->failure.status)
            return report_failure(simulation->workers[i], error);
    return AM_OK;
}
