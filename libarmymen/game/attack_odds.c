/* The odds of whole attacks, found by playing them on the acting side's view with enumerating dice.
 *
 * Runs that leave the same position are merged: between one attack and the next, and within one
 * wherever its rule calls am_junction(). So the work grows with the positions, not the rolls. */
#include "game/attack_odds.h"

#include "base/interrupt.h"
#include "base/sized.h"
#include "game/action.h"
#include "game/junctions.h"
#include "position/callbacks.h"
#include "position/ids.h"
#include "position/labels.h"
#include "position/pieces.h"
#include "position/secrets.h"
#include "position/view.h"
#include "rules/odds.h"
#include "rules/walk.h"

#include <stdlib.h>

enum { MOST_ATTACKS = 100 };

/* Work is counted in bytes of state copied, and a throw in play is worth about so many. */
enum { WORK_OF_A_THROW = 1024, MOST_WORK = 1500000000, MOST_KEPT = 64 << 20 };

enum yardstick { ENEMIES_LOST, FRIENDS_LOST, TARGET_LOST, HARM };
static const char *const measures[] = {"enemies-lost", "friends-lost", "target-lost", "harm", NULL};

struct position {
    am_game *game;
    struct weight weight;
};

struct positions {
    struct position *all;
    size_t count, capacity;
};

struct attack_search {
    const struct attack_rules *rules;
    enum yardstick measure;
    struct order *orders; /* as they were given, but in the view's ids */
    size_t order_count, current;
    am_id side, target;
    bool only_counts_others;
    int32_t before; /* the measure, if nobody attacks */

    am_game *view, *game; /* as it stands, and where each run is played */
    struct positions from, to;
    struct paths paths; /* of the current attack */
    struct store key, lead;
    uint64_t work;
    am_odds *odds;
    struct walk walk;
};

static size_t size_of(const am_game *game)
{
    return am_state_size(am_ruleset_of(game), game->state->piece_capacity);
}

static int32_t losses(const struct attack_search *search, bool of_friends)
{
    uint32_t lost = 0;
    for (am_id side = 1; side <= search->game->state->side_count; side++)
        lost += (side == search->side) == of_friends ? am_side_of(search->game, side)->lost : 0;
    return (int32_t)lost;
}

static int32_t take_measure(const struct attack_search *search)
{
    if (search->rules->settle)
        search->rules->settle(search->game);
    if (search->measure < TARGET_LOST)
        return losses(search, search->measure == FRIENDS_LOST);
    if (search->measure == HARM && search->rules->harm)
        return search->rules->harm(search->game, search->target);
    return am_is_lost(am_piece_of(search->game, search->target));
}

static bool has_part_to_play(const struct attack_search *search, am_id piece)
{
    for (size_t i = search->current + 1; i < search->order_count; i++)
        if (search->orders[i].actor == piece)
            return true;
    return piece == search->target;
}

static bool is_untouched(const struct piece *piece, const struct piece *original)
{
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): at worst it misses a merge. */
    return memcmp(piece, original, sizeof *piece) == 0;
}

/* How the position differs from the first. Groups stay out, except under a script's rules: no other
 * attack reads what another wrote. */
static am_status write_key(struct attack_search *search, size_t origin, am_error *error)
{
    const struct state *now = search->game->state, *first = search->view->state;
    int32_t left = search->walk.junction;

    /* In the middle of an attack, counts do not say whom it has yet to reach. Its origin does. */
    const int32_t head[] = {
        left, left && search->only_counts_others ? (int32_t)origin : 0,
        search->measure < TARGET_LOST ? losses(search, search->measure == FRIENDS_LOST) : 0};
    search->key.count = 0;
    AM_TRY(am_store(&search->key, head, sizeof head, error));
    AM_TRY(am_store(&search->key, now->own, sizeof now->own, error));
    if (am_ruleset_of(search->game)->is_declared) {
        const char *tail = (const char *)search->game->groups;
        size_t size = (size_t)((const char *)now + size_of(search->game) - tail);
        AM_TRY(am_store(&search->key, tail, size, error));
    }
    for (am_id id = 1; id <= now->piece_count; id++) {
        struct piece piece;
        if (id <= first->piece_count && is_untouched(&now->pieces[id - 1], &first->pieces[id - 1]))
            continue;
        if (search->only_counts_others && !has_part_to_play(search, id))
            continue;
        memcpy(&piece, &now->pieces[id - 1], sizeof piece);
        if (!search->game->rules->script) { /* a house rule may read anything */
            piece.kills = 0;
            if (search->rules->blur)
                search->rules->blur(&piece);
        }
        AM_TRY(am_store(&search->key, &id, sizeof id, error));
        AM_TRY(am_store(&search->key, &piece, sizeof piece, error));
    }
    return AM_OK;
}

static am_status keep(struct positions *positions, const am_game *game, am_error *error)
{
    AM_TRY(am_reserve(&positions->all, &positions->capacity, positions->count + 1,
                      sizeof *positions->all, error));
    am_game *clone = am_game_clone(game, error);
    if (!clone)
        return AM_NO_MEMORY;
    positions->all[positions->count++] = (struct position){clone, AM_CERTAIN};
    return AM_OK;
}

static void release(struct positions *positions)
{
    for (size_t i = 0; i < positions->count; i++)
        am_game_free(positions->all[i].game);
    free(positions->all);
    *positions = (struct positions){0};
}

/* Files a run that has stopped at a junction, or has finished its attack. */
static am_status file_run(struct attack_search *search, size_t origin, uint32_t depth,
                          const int32_t *results, struct weight weight, am_error *error)
{
    struct paths *paths = &search->paths;
    struct path_end *end;
    int32_t left = search->walk.junction;
    bool target_gone = search->target && am_is_lost(am_piece_of(search->game, search->target));
    if (!left && (search->current + 1 == search->order_count || target_gone))
        return am_odds_credit(search->odds, take_measure(search) - search->before, weight, error);

    AM_TRY(write_key(search, origin, error));
    AM_TRY(am_paths_meet(paths, &search->key, weight, &end, error));
    if (!end)
        return AM_OK;
    if (!left)
        return keep(&search->to, search->game, error);
    end->left = left;
    end->origin = origin;
    end->lead = (struct span){paths->store.count, search->lead.count + depth};
    AM_TRY(
        am_store(&paths->store, search->lead.words, search->lead.count * sizeof *results, error));
    return am_store(&paths->store, results, depth * sizeof *results, error);
}

/* After the first attack, whoever is named next has the floor. */
static am_status set_scene(struct attack_search *search, const am_game *position, am_id actor,
                           am_error *error)
{
    AM_TRY(am_game_reset(search->game, position, error));
    if (search->current)
        search->game->state->active = actor;
    return AM_OK;
}

static am_status check_attack(struct attack_search *search, const am_game *position,
                              struct order *order, am_error *error)
{
    AM_TRY(set_scene(search, position, order->actor, error));
    return am_callback_status(search->game, am_check_order(search->game, order, error), error);
}

static am_status play(struct attack_search *search, const struct order *order, am_error *error)
{
    am_game *game = search->game;
    am_dice dice = {ENUMERATING, .walk = &search->walk, .parties.game = game};
    game->dice = &dice;
    am_status status = order->verb->apply(game, order, error);
    if (status == AM_OK && search->rules->follow_through && !order->verb->is_declared)
        status = search->rules->follow_through(game, order, error);
    game->dice = NULL;
    return am_callback_status(game, search->walk.junction ? AM_OK : status, error);
}

static am_status check_work(struct attack_search *search, am_error *error)
{
    size_t size = size_of(search->game);
    search->work += size + search->walk.effort * WORK_OF_A_THROW;
    search->walk.effort = 0;
    if (search->work > MOST_WORK ||
        search->to.count * size + search->paths.store.count * sizeof(int32_t) > MOST_KEPT)
        return AM_FAIL(error, AM_LIMIT, "these attacks can fall in too many ways for exact odds");
    return am_check_interrupt(error);
}

/* Plays every way on from a position or a junction, as far as the next junction. */
static am_status go_on_from(struct attack_search *search, struct path_end start, am_error *error)
{
    struct walk *walk = &search->walk;
    const am_game *position = search->from.all[start.origin].game;
    struct order order = search->orders[search->current];
    search->lead.count = 0;
    if (start.lead.count)
        AM_TRY(am_store(&search->lead, search->paths.store.words + start.lead.at,
                        start.lead.count * sizeof(int32_t), error));
    AM_TRY(check_attack(search, position, &order, error));

    for (bool more = true; more;) {
        walk->lead = search->lead.words;
        walk->lead_left = search->lead.count;
        walk->junction = 0;
        AM_TRY(play(search, &order, error));

        int32_t results[DEEPEST_WALK];
        uint32_t depth = walk->depth;
        for (uint32_t i = 0; i < depth; i++)
            results[i] = walk->forks[i].branches[walk->forks[i].taken].result;
        struct weight weight;
        AM_TRY(check_work(search, error));
        more = am_walk_on(walk, &weight);
        AM_TRY(am_walk_status(walk, error));
        AM_TRY(file_run(search, start.origin, depth, results, am_weight_times(start.weight, weight),
                        error));
        if (more)
            AM_TRY(set_scene(search, position, order.actor, error));
    }
    return AM_OK;
}

/* An attack is left out where luck has made it illegal. If it is so everywhere, it is a mistake. */
static am_status open_attack(struct attack_search *search, am_error *error)
{
    const struct order *given = &search->orders[search->current];
    bool made = false;
    for (size_t i = 0; i < search->from.count; i++) {
        struct position from = search->from.all[i];
        struct order order = *given;
        am_status status = check_attack(search, from.game, &order, NULL);
        AM_TRY(am_callback_status(search->game, AM_OK, error));
        search->walk.junction = 0;
        if (status == AM_ILLEGAL) {
            made |= order.actor && !am_is_on_field(am_piece_of(from.game, order.actor));
            AM_TRY(file_run(search, i, 0, NULL, from.weight, error));
        } else {
            made = true;
            AM_TRY(go_on_from(search, (struct path_end){from.weight, .origin = i}, error));
        }
    }
    if (made || !search->from.count)
        return AM_OK;
    return AM_REFUSE(error, am_ruleset_of(search->game)->turn_rule,
                     "attack %zu cannot be made after those before it", search->current + 1);
}

/* Junctions are taken from the farthest out, so that each has all its weight when it is left. */
static am_status play_attack(struct attack_search *search, am_error *error)
{
    struct paths *paths = &search->paths;
    AM_TRY(open_attack(search, error));
    for (int32_t left = INT32_MAX, next = 0; left; left = next, next = 0) {
        for (size_t i = 0; i < paths->count; i++) {
            if (paths->ends[i].left == left)
                AM_TRY(go_on_from(search, paths->ends[i], error));
            else if (paths->ends[i].left < left)
                next = am_max(next, paths->ends[i].left);
        }
    }

    for (size_t i = 0, kept = 0; i < paths->count; i++)
        if (!paths->ends[i].left)
            search->to.all[kept++].weight = paths->ends[i].weight;
    release(&search->from);
    search->from = search->to;
    search->to = (struct positions){0};
    am_paths_release(paths);
    return AM_OK;
}

static bool is_attack(const struct attack_search *search, const struct order *order)
{
    if (order->verb->is_declared)
        return order->verb->role == AN_ATTACK;
    if (search->rules->is_attack)
        return search->rules->is_attack(order);
    return order->verb->stake && order->target &&
           am_piece_of(search->game, order->target)->side != search->side;
}

/* On a copy of the caller's own game, so that a refusal is in his ids. */
static am_status take_attack(struct attack_search *search, const am_game *game,
                             const am_action *action, am_error *error)
{
    struct order *order = &search->orders[search->current];
    AM_TRY(am_take_action(game, action, order, error));
    if (order->actor)
        AM_TRY(am_check_piece(game, order->actor, error));
    struct order settled = *order;
    AM_TRY(check_attack(search, game, &settled, error));
    if (!is_attack(search, &settled))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "this \"%s\" is no attack on an enemy",
                       order->verb->name);
    if (settled.target && search->target && settled.target != search->target)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "the attacks must have one target, not %s and %s",
                       am_label(game, search->target).text, am_label(game, settled.target).text);
    if (order->verb->parts & TAKES_TARGET)
        order->target = settled.target; /* a charge is at him, whoever else falls */
    search->target = settled.target ? settled.target : search->target;
    search->only_counts_others =
        search->only_counts_others && search->rules->only_counts_others(game, &settled);
    return AM_OK;
}

static am_status take_attacks(struct attack_search *search, const am_game *game,
                              const am_action *actions, am_error *error)
{
    search->only_counts_others = search->rules->only_counts_others && !game->rules->script;
    for (; search->current < search->order_count; search->current++) {
        /* The caller's structs may be shorter or longer than ours. */
        const void *action = (const char *)actions + search->current * actions->size;
        AM_TRY(take_attack(search, game, action, error));
    }
    if (search->measure >= TARGET_LOST && !search->target)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "\"%s\" needs a target, and a point is none",
                       measures[search->measure]);
    return AM_OK;
}

/* GR-8. A game that is a view already has no secrets to lose. */
static am_status enter_view(struct attack_search *search, const am_game *game, am_error *error)
{
    const struct ruleset *ruleset = am_ruleset_of(game);
    bool is_view = game->state->viewer;
    search->view = is_view ? am_game_clone(game, error) : am_view_of(game, search->side, 0, error);
    if (!search->view)
        return AM_NO_MEMORY;
    search->view->log.recording = search->game->log.recording = false;
    for (size_t i = 0; !is_view && i < search->order_count; i++) {
        struct order *order = &search->orders[i];
        order->actor = am_id_in_view(game, search->side, order->actor);
        order->target = am_id_in_view(game, search->side, order->target);
    }
    if (!is_view)
        search->target = am_id_in_view(game, search->side, search->target);
    if (ruleset->most_arrivals)
        AM_TRY(am_room_for_pieces(search->view, ruleset->most_arrivals(search->view), error));
    return AM_OK;
}

static am_status search_attacks(struct attack_search *search, const am_game *game,
                                const am_action *actions, am_error *error)
{
    if (!(search->orders = am_allocate(search->order_count * sizeof(struct order), error)) ||
        !(search->game = am_game_like(game, 0, error)) || !(search->odds = am_odds_new(error)))
        return AM_NO_MEMORY;
    AM_TRY(take_attacks(search, game, actions, error));
    AM_TRY(enter_view(search, game, error));
    AM_TRY(am_game_reset(search->game, search->view, error));
    search->before = take_measure(search);

    search->walk.stops_at_junctions = true;
    AM_TRY(keep(&search->from, search->view, error));
    for (search->current = 0; search->current < search->order_count; search->current++)
        AM_TRY(play_attack(search, error));
    am_odds_close(search->odds);
    return AM_OK;
}

static am_status check_question(const am_game *game, const am_action *actions, size_t action_count,
                                am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    if (action_count == 0)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "there must be at least one attack");
    if (action_count > MOST_ATTACKS)
        return AM_FAIL(error, AM_LIMIT, "exact odds follow at most %d attacks", MOST_ATTACKS);
    return AM_SIZED(actions, error);
}

am_odds *am_game_attack_odds(const am_game *game, const am_action *actions, size_t action_count,
                             const char *measure, am_error *error)
{
    static const struct attack_rules plain = {0};
    uint32_t index;
    if (check_question(game, actions, action_count, error) ||
        am_find_word(am_words("measure", measures), measure, &index, error))
        return NULL;
    struct attack_search *search = am_allocate(sizeof *search, error);
    if (!search)
        return NULL;
    search->rules = am_ruleset_of(game)->attacks ? am_ruleset_of(game)->attacks : &plain;
    search->measure = (enum yardstick)index;
    search->order_count = action_count;
    search->side = game->state->side;

    am_enter(game);
    am_odds *odds = am_leave(game, search_attacks(search, game, actions, error), error) == AM_OK
                        ? search->odds
                        : NULL;
    if (!odds)
        am_odds_free(search->odds);
    release(&search->from);
    release(&search->to);
    am_paths_release(&search->paths);
    am_walk_release(&search->walk);
    am_game_free(search->view);
    am_game_free(search->game);
    free(search->key.words);
    free(search->lead.words);
    free(search->orders);
    free(search);
    return odds;
}
