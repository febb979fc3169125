/* The search bot. It plays out the greedy order and its rivals on its side's view, drops the worse
 * half after each heat, and keeps to the greedy order unless the last one left is clearly better.
 */
#include "bots/search.h"

#include "bots/rivals.h"
#include "bots/score.h"
#include "bots/simple.h"
#include "game/victory.h"
#include "position/callbacks.h"
#include "position/secrets.h"
#include "position/view.h"

/* Two candidates need two deals to be told apart, and more are worth starting on only with more. */
enum { FEWEST_PLAYOUTS = 4, PLAYOUTS_EACH = 4 };

/* A lead of less than this part of a unit is no reason to overrule greedy. */
enum { TRIFLE = 100 };

/* Where a round takes more actions than this, a playout has only one. */
enum { LONG_ROUND = 24 };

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
    search->candidates[search->count].order.trusted = false;
    search->running[search->count] = (uint8_t)search->count;
    search->count++;
}

static void enter_if_new(struct offers *offers, const struct order *order)
{
    const struct entry_list *list = (struct entry_list *)offers;
    struct search *search = list->search;
    for (uint32_t i = 0; i < search->count; i++)
        if (same_order(order, &search->candidates[i].order))
            return;
    if (search->count < MOST_CANDIDATES)
        enter(search, list->game, order);
}

static struct candidate *runner(struct search *search, uint32_t place)
{
    return &search->candidates[search->running[place]];
}

/* The actions that are left are shared evenly among the heats that it takes to leave one rival. */
static void begin_heat(struct search *search)
{
    int32_t heats = 1;
    for (uint32_t rivals = search->count - 1; rivals > 1; rivals = (rivals + 1) / 2)
        heats++;
    search->heat_ends_at = search->actions_left - search->actions_left / heats;
}

/* The first playout shows how long they are, and so how many candidates the budget will bear. */
static void fit_to_budget(struct search *search, int32_t cost)
{
    int32_t most = am_max(search->actions_left / cost / PLAYOUTS_EACH, 2);
    search->count = (uint32_t)am_min((int32_t)search->count, most);
    begin_heat(search);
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
static bool is_clearly_better(const struct search *search, const struct candidate *rival)
{
    return search->deals > 1 && merit(rival) > (int64_t)search->deals * search->least_lead &&
           rival->gain > rival->spread / rival->gain;
}

/* It makes no difference, or it is behind after a fair trial. */
static bool is_hopeless(const struct search *search, const struct candidate *rival)
{
    return rival->is_free || !rival->spread || (search->deals > 2 && rival->gain <= 0);
}

static void conclude(struct search *search)
{
    rank_rivals(search);
    for (uint32_t i = search->count - 1; i; i--)
        if (is_clearly_better(search, runner(search, i)))
            search->running[0] = search->running[i];
    search->count = 1;
}

static void end_heat(struct search *search)
{
    rank_rivals(search);
    search->count = 1 + search->count / 2;
    begin_heat(search);
}

/* The next deal is taken to cost what this one did. */
static void end_deal(struct search *search)
{
    int32_t each = (search->left_at_deal - search->actions_left) / (int32_t)search->count;
    uint32_t kept = 1;
    search->left_at_deal = search->actions_left;
    search->deals++;
    search->next = 0;
    for (uint32_t i = 1; i < search->count; i++)
        if (!is_hopeless(search, runner(search, i)))
            search->running[kept++] = search->running[i];
    search->count = kept;
    if (search->actions_left - each * (int32_t)kept / 2 < search->heat_ends_at)
        end_heat(search);
    if (search->actions_left < each * (int32_t)search->count)
        conclude(search);
}

static void score_playout(struct search *search)
{
    struct playout *playout = &search->playout;
    struct candidate *candidate = runner(search, search->next);
    if (search->next == 0)
        search->greedy_score = playout->score;
    int64_t lead = am_max(-2 * WON, am_min(playout->score - search->greedy_score, 2 * WON));
    candidate->is_free |= playout->was_free;
    candidate->gain += lead;
    candidate->spread += lead * lead;

    int32_t cost = am_max((int32_t)playout->actions, PLAYOUT_ACTIONS);
    if (!search->deals && !search->next)
        fit_to_budget(search, cost);
    search->actions_left -= cost - (int32_t)playout->actions;
    playout->actions = 0;
    if (++search->next == search->count)
        end_deal(search);
}

static void count_action(struct search *search)
{
    struct playout *playout = &search->playout;
    bool is_first = !search->deals && !search->next;
    search->actions_left--;
    if (is_first && !playout->rounds && playout->actions == LONG_ROUND)
        search->stage.rounds = 1;
    if (playout->over)
        score_playout(search);
    else if (is_first && (int32_t)playout->actions * FEWEST_PLAYOUTS >= search->left_at_deal)
        conclude(search); /* the budget will not bear enough of them */
    if (search->actions_left <= 0)
        conclude(search);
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

static int32_t least_lead(const am_game *view)
{
    int32_t units = 1;
    for (am_id side = 1; side <= view->state->side_count; side++)
        units += am_side_of(view, side)->in_play;
    return WON / TRIFLE / units;
}

static point scene_of(const am_game *view, const struct order *order)
{
    bool has_place = order->actor && am_has_place(am_piece_of(view, order->actor));
    return has_place ? am_place_of(view, order->actor) : order->at;
}

am_status am_search_begin(struct search *search, const am_game *game, am_game *view,
                          am_error *error)
{
    am_id side = game->state->side;
    int32_t playouts = (int32_t)am_playouts_of(am_side_of(game, side));
    struct order greedy;
    AM_TRY(am_fill_view(view, game, side, error));
    AM_TRY(am_plan_greedily(view, &greedy, error));
    AM_TRY(am_callback_status(view, am_check_choice(game, &greedy, error), error));

    *search = (struct search){.actions_left = playouts * PLAYOUT_ACTIONS,
                              .left_at_deal = playouts * PLAYOUT_ACTIONS,
                              .luck = luck_of(view, greedy.actor),
                              .least_lead = least_lead(view)};
    enter(search, game, &greedy);

    /* While the armies are laid out, no playout would get as far as a fight. */
    if (playouts >= FEWEST_PLAYOUTS && !am_is_deploying(view)) {
        struct entry_list list = {{view, enter_if_new}, game, search};
        AM_TRY(am_set_stage(&search->stage, view, scene_of(view, &greedy), error));
        AM_TRY(
            am_callback_status(view, am_offer_rivals(&list.offers, view, &greedy, error), error));
    }
    search->view = view;
    return AM_OK;
}

am_status am_search_continue(struct search *search, uint32_t most_actions, am_error *error)
{
    struct playout *playout = &search->playout;
    for (uint32_t taken = 0; !am_search_is_done(search) && (!most_actions || taken < most_actions);
         taken++) {
        am_status status = playout->actions ? am_playout_continue(playout, error)
                                            : am_playout_begin(playout, &search->stage,
                                                               runner(search, search->next)->order,
                                                               search->luck + search->deals, error);
        if (status != AM_OK) {
            search->actions_left += (int32_t)playout->actions;
            playout->actions = 0;
            return status;
        }
        count_action(search);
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
