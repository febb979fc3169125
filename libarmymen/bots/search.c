/* The search bot. It plays out the greedy order and the rest of that piece's menu on its side's
 * view, drops the worse half after each heat, and keeps to the greedy order unless the last one
 * left is clearly better. */
#include "bots/search.h"

#include "bots/simple.h"
#include "game/action.h"
#include "game/victory.h"
#include "position/callbacks.h"
#include "position/pieces.h"
#include "position/secrets.h"
#include "position/view.h"

/* A candidate that cannot be given this many playouts is not worth starting on. */
enum { FEWEST_PLAYOUTS_EACH = 2 };

static bool same_order(const struct order *a, const struct order *b)
{
    return a->verb == b->verb && a->actor == b->actor && a->target == b->target &&
           a->weapon == b->weapon && a->amount == b->amount && a->has_facing == b->has_facing &&
           a->facing == b->facing && am_same_point(a->at, b->at) &&
           a->model.types[0] == b->model.types[0] && a->path.count == b->path.count &&
           memcmp(a->path.points, b->path.points, a->path.count * sizeof(point)) == 0 &&
           strcmp(a->text, b->text) == 0;
}

struct entry_list {
    struct offers offers;
    const am_game *game;
    struct search *search;
};

static void enter(struct search *search, const am_game *game, const struct order *order)
{
    am_id side = game->state->side;
    search->candidates[search->count] = (struct candidate){
        *order, am_id_in_game(game, side, order->actor), am_id_in_game(game, side, order->target)};
    search->candidates[search->count].order.vetted = false;
    search->running[search->count] = (uint8_t)search->count;
    search->count++;
}

static void enter_if_room(struct offers *offers, const struct order *order)
{
    const struct entry_list *list = (struct entry_list *)offers;
    struct search *search = list->search;
    if (search->count < MOST_CANDIDATES &&
        search->count < search->playouts_left / FEWEST_PLAYOUTS_EACH &&
        !same_order(order, &search->candidates[0].order))
        enter(search, list->game, order);
}

static struct candidate *runner(struct search *search, uint32_t place)
{
    return &search->candidates[search->running[place]];
}

/* The playouts that are left are shared evenly among the heats that it takes to leave one rival. */
static void begin_heat(struct search *search)
{
    uint32_t heats = 1;
    for (uint32_t rivals = search->count - 1; rivals > 1; rivals = (rivals + 1) / 2)
        heats++;
    uint32_t deals = search->playouts_left / heats / search->count;
    search->heat_ends_at = search->deals + (deals ? deals : 1);
}

/* A free order that won would win again in the same position, and the game would never go on. */
static int64_t merit(const struct candidate *rival)
{
    return rival->is_free ? INT64_MIN : rival->gain;
}

/* Best first. Equals keep the order of the menu. */
static void rank_rivals(struct search *search)
{
    for (uint32_t i = 2; i < search->count; i++) {
        for (uint32_t k = i; k > 1 && merit(runner(search, k)) > merit(runner(search, k - 1));
             k--) {
            uint8_t better = search->running[k];
            search->running[k] = search->running[k - 1];
            search->running[k - 1] = better;
        }
    }
}

/* Its gain is more than chance would give it, which is about the root of its spread. */
static bool is_clearly_better(const struct candidate *rival)
{
    return merit(rival) > 0 && rival->gain * rival->gain > rival->spread;
}

static void end_heat(struct search *search)
{
    rank_rivals(search);
    uint32_t rivals = search->count - 1;
    search->count = 1 + (rivals + 1) / 2;
    if (rivals > 1 && search->playouts_left >= search->count) {
        begin_heat(search);
        return;
    }
    if (is_clearly_better(runner(search, 1)))
        search->running[0] = search->running[1];
    search->count = 1;
}

static void score_playout(struct search *search)
{
    int32_t score = search->playout.score;
    if (search->next == 0)
        search->greedy_score = score;
    int64_t lead = score - search->greedy_score;
    runner(search, search->next)->is_free |= search->playout.was_free;
    runner(search, search->next)->gain += lead;
    runner(search, search->next)->spread += lead * lead;

    search->playout.actions = 0;
    search->playouts_left--;
    search->next = (search->next + 1) % search->count;
    if (search->next == 0 && ++search->deals == search->heat_ends_at)
        end_heat(search);
}

/* It comes from the view alone. The game's seed would give away the dice to come, and its count of
 * actions what the hidden have done. */
static uint64_t luck_of(const am_game *view, am_id actor)
{
    const struct state *state = view->state;
    point at = actor ? am_place_of(view, actor) : (point){0, 0};
    const uint32_t facts[] = {state->turn, (uint32_t)state->phase, state->side,   state->active,
                              actor,       (uint32_t)at.x,         (uint32_t)at.y};
    uint64_t luck = 0;
    for (size_t i = 0; i < AM_COUNT(facts); i++) {
        luck ^= facts[i];
        luck = am_splitmix(&luck);
    }
    return luck;
}

/* What every playout would otherwise do to its own copy. */
static am_status prepare_view(am_game *view, am_error *error)
{
    const struct ruleset *ruleset = am_ruleset_of(view);
    if (!view->scratch && !(view->scratch = am_game_like(view, 0, error)))
        return AM_NO_MEMORY;
    view->scratch->log.recording = false;
    view->scratch->disposable = true;
    return am_room_for_pieces(view, ruleset->most_arrivals ? ruleset->most_arrivals(view) : 0,
                              error);
}

am_status am_search_begin(struct search *search, const am_game *game, am_game *view,
                          am_error *error)
{
    const struct ruleset *ruleset = am_ruleset_of(game);
    am_id side = game->state->side;
    struct order greedy;
    AM_TRY(am_fill_view(view, game, side, error));
    AM_TRY(prepare_view(view, error));
    AM_TRY(am_plan_greedily(view, &greedy, error));
    AM_TRY(am_callback_status(view, am_check_choice(game, &greedy, error), error));

    *search = (struct search){view, .playouts_left = am_playouts_of(am_side_of(game, side)),
                              .luck = luck_of(view, greedy.actor)};
    enter(search, game, &greedy);

    /* While the armies are laid out, no playout would get as far as a fight. */
    if (!am_is_deploying(view))
        ruleset->offer(&(struct entry_list){{view, enter_if_room}, game, search}.offers,
                       greedy.actor);
    begin_heat(search);
    return am_callback_status(view, AM_OK, error);
}

am_status am_search_continue(struct search *search, uint32_t most_actions, am_error *error)
{
    struct playout *playout = &search->playout;
    for (uint32_t taken = 0; !am_search_is_done(search) && (!most_actions || taken < most_actions);
         taken++) {
        am_status status = playout->actions
                               ? am_playout_continue(playout, error)
                               : am_playout_begin(playout, search->view->scratch, search->view,
                                                  runner(search, search->next)->order,
                                                  search->luck + search->deals, error);
        if (status != AM_OK) {
            playout->actions = 0;
            return status;
        }
        if (playout->over)
            score_playout(search);
    }
    return AM_OK;
}

void am_search_choice(const struct search *search, struct order *order)
{
    const struct candidate *choice = &search->candidates[search->running[0]];
    *order = choice->order;
    order->actor = choice->actor;
    order->target = choice->target;
}
