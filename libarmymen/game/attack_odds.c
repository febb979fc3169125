/* The odds of whole attacks, found by playing them on the acting side's view with enumerating dice.
 *
 * Runs that leave the same position are merged: between one attack and the next, and within one
 * wherever its rule calls am_junction(). So the work grows with the positions, not the rolls. */
#include "game/attack_odds.h"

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

enum measure { ENEMIES_LOST, FRIENDS_LOST, TARGET_LOST, HARM };
static const char *const measures[] = {"enemies-lost", "friends-lost", "target-lost", "harm", NULL};

struct position {
    am_game *game;
    struct weight weight;
};

struct positions {
    struct position *all;
    size_t count, capacity;
};

struct inquiry {
    const struct attack_rules *rules;
    enum measure measure;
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

static int32_t losses(const struct inquiry *inquiry, bool of_friends)
{
    uint32_t lost = 0;
    for (am_id side = 1; side <= inquiry->game->state->side_count; side++)
        lost += (side == inquiry->side) == of_friends ? am_side_of(inquiry->game, side)->lost : 0;
    return (int32_t)lost;
}

static int32_t take_measure(const struct inquiry *inquiry)
{
    if (inquiry->rules->settle)
        inquiry->rules->settle(inquiry->game);
    if (inquiry->measure < TARGET_LOST)
        return losses(inquiry, inquiry->measure == FRIENDS_LOST);
    if (inquiry->measure == HARM && inquiry->rules->harm)
        return inquiry->rules->harm(inquiry->game, inquiry->target);
    return am_is_lost(am_piece_of(inquiry->game, inquiry->target));
}

static bool has_part_to_play(const struct inquiry *inquiry, am_id piece)
{
    for (size_t i = inquiry->current + 1; i < inquiry->order_count; i++)
        if (inquiry->orders[i].actor == piece)
            return true;
    return piece == inquiry->target;
}

static bool is_untouched(const struct piece *piece, const struct piece *original)
{
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): at worst it misses a merge. */
    return memcmp(piece, original, sizeof *piece) == 0;
}

/* How the position differs from the first. Groups stay out: no attack reads what another wrote. */
static am_status write_key(struct inquiry *inquiry, size_t origin, am_error *error)
{
    const struct state *now = inquiry->game->state, *first = inquiry->view->state;
    int32_t left = inquiry->walk.junction;

    /* In the middle of an attack, counts do not say whom it has yet to reach. Its origin does. */
    const int32_t head[] = {
        left, left && inquiry->only_counts_others ? (int32_t)origin : 0,
        inquiry->measure < TARGET_LOST ? losses(inquiry, inquiry->measure == FRIENDS_LOST) : 0};
    inquiry->key.count = 0;
    AM_TRY(am_store(&inquiry->key, head, sizeof head, error));
    AM_TRY(am_store(&inquiry->key, now->own, sizeof now->own, error));
    for (am_id id = 1; id <= now->piece_count; id++) {
        struct piece piece;
        if (id <= first->piece_count && is_untouched(&now->pieces[id - 1], &first->pieces[id - 1]))
            continue;
        if (inquiry->only_counts_others && !has_part_to_play(inquiry, id))
            continue;
        memcpy(&piece, &now->pieces[id - 1], sizeof piece);
        if (!inquiry->game->rules->script) { /* a house rule may read anything */
            piece.kills = 0;
            if (inquiry->rules->blur)
                inquiry->rules->blur(&piece);
        }
        AM_TRY(am_store(&inquiry->key, &id, sizeof id, error));
        AM_TRY(am_store(&inquiry->key, &piece, sizeof piece, error));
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
static am_status file_run(struct inquiry *inquiry, size_t origin, uint32_t depth,
                          const int32_t *results, struct weight weight, am_error *error)
{
    struct paths *paths = &inquiry->paths;
    struct path_end *end;
    int32_t left = inquiry->walk.junction;
    bool target_gone = inquiry->target && am_is_lost(am_piece_of(inquiry->game, inquiry->target));
    if (!left && (inquiry->current + 1 == inquiry->order_count || target_gone))
        return am_odds_credit(inquiry->odds, take_measure(inquiry) - inquiry->before, weight,
                              error);

    AM_TRY(write_key(inquiry, origin, error));
    AM_TRY(am_paths_meet(paths, &inquiry->key, weight, &end, error));
    if (!end)
        return AM_OK;
    if (!left)
        return keep(&inquiry->to, inquiry->game, error);
    end->left = left;
    end->origin = origin;
    end->lead = (struct span){paths->store.count, inquiry->lead.count + depth};
    AM_TRY(
        am_store(&paths->store, inquiry->lead.words, inquiry->lead.count * sizeof *results, error));
    return am_store(&paths->store, results, depth * sizeof *results, error);
}

/* After the first attack, whoever is named next has the floor. */
static am_status set_scene(struct inquiry *inquiry, const am_game *position, am_id actor,
                           am_error *error)
{
    AM_TRY(am_game_reset(inquiry->game, position, error));
    if (inquiry->current)
        inquiry->game->state->active = actor;
    return AM_OK;
}

static am_status check_attack(struct inquiry *inquiry, const am_game *position, struct order *order,
                              am_error *error)
{
    AM_TRY(set_scene(inquiry, position, order->actor, error));
    return am_heed(inquiry->game, am_check_order(inquiry->game, order, error), error);
}

static am_status play(struct inquiry *inquiry, const struct order *order, am_error *error)
{
    am_game *game = inquiry->game;
    am_dice dice = {ENUMERATING, .walk = &inquiry->walk, .parties.game = game};
    game->dice = &dice;
    am_status status = order->verb->apply(game, order, error);
    if (status == AM_OK && inquiry->rules->follow_through)
        status = inquiry->rules->follow_through(game, order, error);
    game->dice = NULL;
    return am_heed(game, inquiry->walk.junction ? AM_OK : status, error);
}

static am_status check_work(struct inquiry *inquiry, am_error *error)
{
    size_t size = size_of(inquiry->game);
    inquiry->work += size + inquiry->walk.effort * WORK_OF_A_THROW;
    inquiry->walk.effort = 0;
    if (inquiry->work > MOST_WORK ||
        inquiry->to.count * size + inquiry->paths.store.count * sizeof(int32_t) > MOST_KEPT)
        return AM_FAIL(error, AM_LIMIT, "these attacks can fall in too many ways for exact odds");
    return AM_OK;
}

/* Plays every way on from a position or a junction, as far as the next junction. */
static am_status go_on_from(struct inquiry *inquiry, struct path_end start, am_error *error)
{
    struct walk *walk = &inquiry->walk;
    const am_game *position = inquiry->from.all[start.origin].game;
    struct order order = inquiry->orders[inquiry->current];
    inquiry->lead.count = 0;
    if (start.lead.count)
        AM_TRY(am_store(&inquiry->lead, inquiry->paths.store.words + start.lead.at,
                        start.lead.count * sizeof(int32_t), error));
    AM_TRY(check_attack(inquiry, position, &order, error));

    for (bool more = true; more;) {
        walk->lead = inquiry->lead.words;
        walk->lead_left = inquiry->lead.count;
        walk->junction = 0;
        AM_TRY(play(inquiry, &order, error));

        int32_t results[DEEPEST_WALK];
        uint32_t depth = walk->depth;
        for (uint32_t i = 0; i < depth; i++)
            results[i] = walk->forks[i].branches[walk->forks[i].taken].result;
        struct weight weight;
        AM_TRY(check_work(inquiry, error));
        more = am_walk_on(walk, &weight);
        AM_TRY(am_walk_status(walk, error));
        AM_TRY(file_run(inquiry, start.origin, depth, results,
                        am_weight_times(start.weight, weight), error));
        if (more)
            AM_TRY(set_scene(inquiry, position, order.actor, error));
    }
    return AM_OK;
}

/* An attack is left out where luck has made it illegal. If it is so everywhere, it is a mistake. */
static am_status open_attack(struct inquiry *inquiry, am_error *error)
{
    const struct order *given = &inquiry->orders[inquiry->current];
    bool made = false;
    for (size_t i = 0; i < inquiry->from.count; i++) {
        struct position from = inquiry->from.all[i];
        struct order order = *given;
        am_status status = check_attack(inquiry, from.game, &order, NULL);
        AM_TRY(am_heed(inquiry->game, AM_OK, error));
        inquiry->walk.junction = 0;
        if (status == AM_ILLEGAL) {
            made |= order.actor && !am_is_on_field(am_piece_of(from.game, order.actor));
            AM_TRY(file_run(inquiry, i, 0, NULL, from.weight, error));
        } else {
            made = true;
            AM_TRY(go_on_from(inquiry, (struct path_end){from.weight, .origin = i}, error));
        }
    }
    if (made || !inquiry->from.count)
        return AM_OK;
    return AM_REFUSE(error, am_ruleset_of(inquiry->game)->turn_rule,
                     "attack %zu cannot be made after those before it", inquiry->current + 1);
}

/* Junctions are taken from the farthest out, so that each has all its weight when it is left. */
static am_status play_attack(struct inquiry *inquiry, am_error *error)
{
    struct paths *paths = &inquiry->paths;
    AM_TRY(open_attack(inquiry, error));
    for (int32_t left = INT32_MAX, next = 0; left; left = next, next = 0) {
        for (size_t i = 0; i < paths->count; i++) {
            if (paths->ends[i].left == left)
                AM_TRY(go_on_from(inquiry, paths->ends[i], error));
            else if (paths->ends[i].left < left)
                next = am_max(next, paths->ends[i].left);
        }
    }

    for (size_t i = 0, kept = 0; i < paths->count; i++)
        if (!paths->ends[i].left)
            inquiry->to.all[kept++].weight = paths->ends[i].weight;
    release(&inquiry->from);
    inquiry->from = inquiry->to;
    inquiry->to = (struct positions){0};
    am_paths_release(paths);
    return AM_OK;
}

static bool is_attack(const struct inquiry *inquiry, const struct order *order)
{
    if (inquiry->rules->is_attack)
        return inquiry->rules->is_attack(order);
    return order->verb->stake && order->target &&
           am_piece_of(inquiry->game, order->target)->side != inquiry->side;
}

/* On a copy of the caller's own game, so that a refusal is in his ids. */
static am_status take_attack(struct inquiry *inquiry, const am_game *game, const am_action *action,
                             am_error *error)
{
    struct order *order = &inquiry->orders[inquiry->current];
    AM_TRY(am_take_action(game, action, order, error));
    if (order->actor)
        AM_TRY(am_check_piece(game, order->actor, error));
    struct order settled = *order;
    AM_TRY(check_attack(inquiry, game, &settled, error));
    if (!is_attack(inquiry, &settled))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "this \"%s\" is no attack on an enemy",
                       order->verb->name);
    if (settled.target && inquiry->target && settled.target != inquiry->target)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "the attacks must have one target, not %s and %s",
                       am_label(game, inquiry->target).text, am_label(game, settled.target).text);
    if (order->verb->parts & TAKES_TARGET)
        order->target = settled.target; /* a charge is at him, whoever else falls */
    inquiry->target = settled.target ? settled.target : inquiry->target;
    inquiry->only_counts_others =
        inquiry->only_counts_others && inquiry->rules->only_counts_others(game, &settled);
    return AM_OK;
}

static am_status take_attacks(struct inquiry *inquiry, const am_game *game,
                              const am_action *actions, am_error *error)
{
    inquiry->only_counts_others = inquiry->rules->only_counts_others && !game->rules->script;
    for (; inquiry->current < inquiry->order_count; inquiry->current++) {
        /* The caller's structs may be shorter or longer than ours. */
        const void *action = (const char *)actions + inquiry->current * actions->size;
        AM_TRY(take_attack(inquiry, game, action, error));
    }
    if (inquiry->measure >= TARGET_LOST && !inquiry->target)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "\"%s\" needs a target, and a point is none",
                       measures[inquiry->measure]);
    return AM_OK;
}

/* GR-8. A game that is a view already has no secrets to lose. */
static am_status enter_view(struct inquiry *inquiry, const am_game *game, am_error *error)
{
    const struct ruleset *ruleset = am_ruleset_of(game);
    bool is_view = game->state->viewer;
    inquiry->view =
        is_view ? am_game_clone(game, error) : am_view_of(game, inquiry->side, 0, error);
    if (!inquiry->view)
        return AM_NO_MEMORY;
    inquiry->view->log.recording = inquiry->game->log.recording = false;
    for (size_t i = 0; !is_view && i < inquiry->order_count; i++) {
        struct order *order = &inquiry->orders[i];
        order->actor = am_id_in_view(game, inquiry->side, order->actor);
        order->target = am_id_in_view(game, inquiry->side, order->target);
    }
    if (!is_view)
        inquiry->target = am_id_in_view(game, inquiry->side, inquiry->target);
    if (ruleset->most_arrivals)
        AM_TRY(am_room_for_pieces(inquiry->view, ruleset->most_arrivals(inquiry->view), error));
    return AM_OK;
}

static am_status inquire(struct inquiry *inquiry, const am_game *game, const am_action *actions,
                         am_error *error)
{
    if (!(inquiry->orders = am_allocate(inquiry->order_count * sizeof(struct order), error)) ||
        !(inquiry->game = am_game_like(game, 0, error)) || !(inquiry->odds = am_odds_new(error)))
        return AM_NO_MEMORY;
    AM_TRY(take_attacks(inquiry, game, actions, error));
    AM_TRY(enter_view(inquiry, game, error));
    AM_TRY(am_game_reset(inquiry->game, inquiry->view, error));
    inquiry->before = take_measure(inquiry);

    inquiry->walk.stops_at_junctions = true;
    AM_TRY(keep(&inquiry->from, inquiry->view, error));
    for (inquiry->current = 0; inquiry->current < inquiry->order_count; inquiry->current++)
        AM_TRY(play_attack(inquiry, error));
    am_odds_close(inquiry->odds);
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
    struct inquiry *inquiry = am_allocate(sizeof *inquiry, error);
    if (!inquiry)
        return NULL;
    inquiry->rules = am_ruleset_of(game)->attacks ? am_ruleset_of(game)->attacks : &plain;
    inquiry->measure = (enum measure)index;
    inquiry->order_count = action_count;
    inquiry->side = game->state->side;

    am_enter(game);
    am_odds *odds = am_leave(game, inquire(inquiry, game, actions, error), error) == AM_OK
                        ? inquiry->odds
                        : NULL;
    if (!odds)
        am_odds_free(inquiry->odds);
    release(&inquiry->from);
    release(&inquiry->to);
    am_paths_release(&inquiry->paths);
    am_walk_release(&inquiry->walk);
    am_game_free(inquiry->view);
    am_game_free(inquiry->game);
    free(inquiry->key.words);
    free(inquiry->lead.words);
    free(inquiry->orders);
    free(inquiry);
    return odds;
}
