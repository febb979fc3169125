/* Checking an action, and applying it whole or not at all. */
#include "game/action.h"

#include "base/sized.h"
#include "game/victory.h"
#include "position/callbacks.h"
#include "position/events.h"
#include "position/ids.h"
#include "position/labels.h"
#include "position/pieces.h"
#include "position/secrets.h"

#include <stdlib.h>

am_status am_check_playing(const am_game *game, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    if (!game->state->turn)
        return AM_REFUSE(error, NULL, "the game has not started");
    if (am_is_over(game))
        return AM_REFUSE(error, am_ruleset_of(game)->victory_rule, "the game is over");
    if (!game->state->side)
        return AM_REFUSE(error, NULL,
                         "this is a copy from the middle of an action, and nobody is to play");
    return AM_OK;
}

static am_status check_seen(const am_game *game, am_id piece, am_error *error)
{
    AM_TRY(am_check_piece(game, piece, error));
    return am_sees(game, game->state->side, piece) ? AM_OK : am_refuse_unseen(piece, error);
}

AM_APART static am_status check_parties(const am_game *game, const struct order *order,
                                        am_error *error)
{
    am_id actor = order->actor, target = order->target;
    unsigned parts = order->verb->parts;
    AM_TRY(am_check_playing(game, error));
    if (actor) {
        AM_TRY(check_seen(game, actor, error));
        if (!(parts & ANY_ACTOR) || !am_is_at_hand(am_piece_of(game, actor)))
            AM_TRY(am_check_on_field(game, actor, error));
        if (am_piece_of(game, actor)->side != game->state->side)
            return AM_REFUSE(error, am_ruleset_of(game)->turn_rule, "%s cannot act: %s is to play",
                             am_label(game, actor).text, am_side_name(game, game->state->side));
    }
    if (target) {
        AM_TRY(check_seen(game, target, error));
        AM_TRY((parts & ANY_TARGET ? am_check_in_play : am_check_on_field)(game, target, error));
    }
    return AM_OK;
}

static bool is_in_the_open(const am_game *game, am_id piece)
{
    return piece - 1 < game->state->piece_count && am_is_on_field(am_piece_of(game, piece)) &&
           !am_piece_of(game, piece)->hidden;
}

am_status am_check_enemy(const am_game *game, const struct order *order, const char *rule,
                         am_error *error)
{
    if (am_piece_of(game, order->target)->side == am_piece_of(game, order->actor)->side)
        return AM_REFUSE(error, rule, "%s is not an enemy", am_label(game, order->target).text);
    return AM_OK;
}

static am_status ask_vetoes(const am_game *game, const struct order *order, am_error *error)
{
    am_action action = {sizeof action};
    uint32_t place = 0;
    AM_TRY(am_give_action(game->rules, order, &action, error));
    for (const struct hook *hook; (hook = am_next_hook(game->rules->script, VETO, 0, &place));) {
        am_error own = {.size = sizeof own};
        AM_TRY(am_begin_query(game, error));
        am_status status =
            ((am_veto *)hook->function)(hook->about.user, game, AM_LEND(&action), AM_LEND(&own));
        AM_TRY(am_end_query(game, hook, status == AM_ILLEGAL ? AM_OK : status, &own, error));
        if (status == AM_ILLEGAL)
            return AM_REFUSE(error, "GR-12", "%.*s (%s)", (int)sizeof own.message - 1,
                             *own.message ? own.message : "a house rule forbids it",
                             hook->about.name);
    }
    return AM_OK;
}

struct way_on {
    struct offers offers;
    bool is_found;
};

static void note_way_on(struct offers *offers, AM_UNUSED const struct order *order)
{
    ((struct way_on *)offers)->is_found = true;
}

/* The menu offers the end of the go too, so the question must not be asked again meanwhile. */
static bool has_nothing_else_to_do(const am_game *game)
{
    struct calling *calling = &((am_game *)game)->calling;
    struct way_on way = {{game, note_way_on}, calling->seeking_way_on};
    bool was_seeking = calling->seeking_way_on;
    calling->seeking_way_on = true;
    for (am_id id = 0; !way.is_found && id <= game->state->piece_count; id++)
        if (!id || am_can_act(game, id))
            am_ruleset_of(game)->offer(&way.offers, id);
    calling->seeking_way_on = was_seeking;
    return !way.is_found;
}

/* GR-12: a veto cannot keep a side in a go in which it can do nothing. */
static am_status heed_vetoes(const am_game *game, const struct order *order, am_error *error)
{
    if (order->verb->role != AN_END)
        return ask_vetoes(game, order, error);
    am_error own = {.size = sizeof own};
    am_status status = ask_vetoes(game, order, &own);
    if (status == AM_OK || (status == AM_ILLEGAL && has_nothing_else_to_do(game)))
        return AM_OK;
    am_pass_on(&own, error);
    return status;
}

am_status am_check_order(const am_game *game, struct order *order, am_error *error)
{
    bool usual = is_in_the_open(game, order->actor) &&
                 am_piece_of(game, order->actor)->side == game->state->side &&
                 (!order->target || is_in_the_open(game, order->target));
    if (!usual)
        AM_TRY(check_parties(game, order, error));
    if (order->verb->check)
        AM_TRY(order->verb->check(game, order, error));
    return am_has_role(game->rules, VETO) ? heed_vetoes(game, order, error) : AM_OK;
}

/* Most of an order is room for a path that it does not have. */
static void copy_order(struct order *to, const struct order *from)
{
    memcpy(to, from, offsetof(struct order, path.points[1]));
    if (from->path.count > 1)
        am_path_copy(&to->path, &from->path);
    if (from->verb->parts & (NEEDS_TEXT | TAKES_TEXT))
        memcpy(to->text, from->text, sizeof to->text);
    else
        *to->text = '\0';
}

bool am_is_legal(const am_game *game, const struct order *order)
{
    struct order copy;
    copy_order(&copy, order);
    return am_check_order(game, &copy, NULL) == AM_OK;
}

bool am_vet(const am_game *game, struct order *order)
{
    struct order copy;
    copy_order(&copy, order);
    bool legal = am_check_order(game, &copy, NULL) == AM_OK;
    point start = {0, 0};
    order->vetted = legal && copy.target == order->target && copy.weapon == order->weapon &&
                    copy.facing == order->facing && copy.amount == order->amount &&
                    !copy.stopped_by && copy.path.count == order->path.count &&
                    am_same_point(am_path_end(start, &copy.path), am_path_end(start, &order->path));
    return legal;
}

static am_status run(am_game *game, am_change *change, const struct order *order, am_dice *dice,
                     am_error *error)
{
    struct roll_notes notes;
    dice->notes = game->log.recording ? &notes : NULL;
    dice->parties.game = game;
    dice->tape = game->calling.tape;
    dice->mark.taped = 0;
    dice->in_use = true;
    game->dice = dice;
    am_status status = change(game, order, error);
    if (status == AM_OK && order && order->actor && !(order->verb->is_declared && am_is_over(game)))
        game->state->active = order->actor;
    if (status == AM_OK)
        am_judge(game, false);
    if (status == AM_OK && am_ruleset_of(game)->carry_on && !am_is_over(game))
        status = am_ruleset_of(game)->carry_on(game, error);
    if (status == AM_OK && am_has_role(game->rules, VICTORY_TERMS))
        am_judge(game, false); /* they may turn on whose go or turn it now is */
    if (dice->tape) {
        dice->tape->count = dice->mark.taped;
        if (status == AM_OK && dice->tape->out_of_memory)
            status = AM_OUT_OF_MEMORY(error);
    }
    dice->notes = NULL;
    dice->parties.game = NULL;
    dice->tape = NULL;
    dice->in_use = false;
    game->dice = NULL;
    return am_callback_status(game, status, error);
}

static am_status run_on_own_dice(am_game *game, am_change *change, const struct order *order,
                                 am_error *error)
{
    am_dice own = {SEEDED, {game->state->dice}};
    AM_TRY(run(game, change, order, &own, error));
    game->state->dice = own.mark.generator;
    return AM_OK;
}

/* What a change that fails must put back. */
struct snapshot {
    struct state *state;
    size_t size;
    uint64_t events;
    struct dice_mark dice;
};

static void restore(am_game *game, am_dice *dice, const struct snapshot *before)
{
    memcpy(game->state, before->state, before->size);
    am_log_cut(&game->log, before->events);
    if (dice)
        am_dice_rewind(dice, before->dice);
}

static am_status run_on(am_game *game, am_change *change, const struct order *order, am_dice *dice,
                        am_error *error)
{
    return dice ? run(game, change, order, dice, error)
                : run_on_own_dice(game, change, order, error);
}

/* GR-17. Undo and logs play an order again, so a script's rules must do the same both times. */
static am_status run_twice(am_game *game, const struct order *order, am_dice *dice,
                           const struct snapshot *before, am_error *error)
{
    uint64_t traces[2];
    for (int i = 0; i < 2; i++) {
        restore(game, dice, before);
        game->calling.trace = 0;
        AM_TRY(run_on(game, order->verb->apply, order, dice, error));
        traces[i] = game->calling.trace;
    }
    if (traces[0] != traces[1])
        return AM_FAIL_BY(
            error, AM_CALLBACK_FAILED, "GR-17",
            "a rule of %s is not pure: \"%s\" went two ways from one position, with the same "
            "dice. A rule may read only the game, and throw only its dice",
            game->rules->book->name, order->verb->name);
    return AM_OK;
}

static am_status run_or_undo(am_game *game, am_change *change, const struct order *order,
                             am_dice *dice, am_error *error)
{
    size_t size = am_state_size(am_ruleset_of(game), game->state->piece_capacity);
    struct snapshot before = {malloc(size), size, am_log_end(&game->log),
                              .dice = dice ? dice->mark : (struct dice_mark){.next = 0}};
    if (!before.state)
        return AM_OUT_OF_MEMORY(error);
    memcpy(before.state, game->state, size);
    bool is_doubted = order && am_ruleset_of(game)->is_declared && game->log.recording &&
                      !game->log.on_loan && !(dice && dice->walk);
    am_status status = is_doubted ? run_twice(game, order, dice, &before, error)
                                  : run_on(game, change, order, dice, error);
    if (status != AM_OK)
        restore(game, dice, &before);
    free(before.state);
    return status;
}

am_status am_prepare_for_change(am_game *game, am_error *error)
{
    if (am_ruleset_of(game)->most_arrivals)
        AM_TRY(am_room_for_pieces(game, am_ruleset_of(game)->most_arrivals(game), error));
    game->log.action_start = am_log_end(&game->log);
    return game->log.recording ? am_reserve_events(game, error) : AM_OK;
}

/* A checked order on seeded dice, with no script, cannot fail. Only other changes pay for a copy.
 */
am_status am_transact(am_game *game, am_change *change, const struct order *order, am_dice *dice,
                      am_error *error)
{
    AM_TRY(am_prepare_for_change(game, error));
    bool can_fail = !order || game->rules->script || game->calling.tape;
    if ((dice && dice->source != SEEDED) || (can_fail && !game->disposable))
        return run_or_undo(game, change, order, dice, error);
    return run_on(game, change, order, dice, error);
}

am_status am_apply_order(am_game *game, struct order *order, am_dice *dice, am_error *error)
{
    if (!order->trusted || game->rules->script)
        AM_TRY(am_check_order(game, order, error));
    if (game->state->actions == INT32_MAX)
        return AM_FAIL(error, AM_LIMIT, "a game has at most %d actions", INT32_MAX);
    AM_TRY(am_transact(game, order->verb->apply, order, dice, error));
    game->state->actions++;
    return AM_OK;
}

bool am_is_legal_on(const am_game *game, am_id target, const void *order)
{
    struct order trial = *(const struct order *)order;
    trial.target = target;
    return am_is_legal(game, &trial);
}

am_status am_game_check(const am_game *game, const am_action *action, am_error *error)
{
    struct order order;
    AM_TRY(am_take_action(game, action, &order, error));
    am_enter(game);
    return am_leave(game, am_check_order(game, &order, error), error);
}
