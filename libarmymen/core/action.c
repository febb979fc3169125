/* Checking an action, and applying it whole or not at all. */
#include "core/action.h"

#include "core/queries.h"
#include "core/secrets.h"
#include "core/sized.h"
#include "core/turns.h"
#include "odds/odds.h"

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

am_status am_check_order(const am_game *game, struct order *order, am_error *error)
{
    bool usual = is_in_the_open(game, order->actor) &&
                 am_piece_of(game, order->actor)->side == game->state->side &&
                 (!order->target || is_in_the_open(game, order->target));
    if (!usual)
        AM_TRY(check_parties(game, order, error));
    if (order->verb->check)
        AM_TRY(order->verb->check(game, order, error));
    return am_has_role(game->rules, VETO) ? am_ask_vetoes(game, order, error) : AM_OK;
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
    if (status == AM_OK && order && order->actor)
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
    return am_heed(game, status, error);
}

static am_status run_on_own_dice(am_game *game, am_change *change, const struct order *order,
                                 am_error *error)
{
    am_dice own = {SEEDED, {game->state->dice}};
    AM_TRY(run(game, change, order, &own, error));
    game->state->dice = own.mark.generator;
    return AM_OK;
}

static am_status run_or_undo(am_game *game, am_change *change, const struct order *order,
                             am_dice *dice, am_error *error)
{
    size_t size = am_state_size(am_ruleset_of(game), game->state->piece_capacity);
    uint64_t events = am_log_end(&game->log);
    struct dice_mark mark = dice ? dice->mark : (struct dice_mark){0};
    struct state *before = malloc(size);
    if (!before)
        return AM_OUT_OF_MEMORY(error);
    memcpy(before, game->state, size);
    am_status status =
        dice ? run(game, change, order, dice, error) : run_on_own_dice(game, change, order, error);
    if (status != AM_OK) {
        memcpy(game->state, before, size);
        am_log_cut(&game->log, events);
        if (dice)
            am_dice_rewind(dice, mark);
    }
    free(before);
    return status;
}

am_status am_prepare_for_change(am_game *game, am_error *error)
{
    if (am_ruleset_of(game)->most_arrivals)
        AM_TRY(am_room_for_pieces(game, am_ruleset_of(game)->most_arrivals(game), error));
    return game->log.recording ? am_log_reserve(game, error) : AM_OK;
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
    return dice ? run(game, change, order, dice, error)
                : run_on_own_dice(game, change, order, error);
}

am_status am_apply_order(am_game *game, struct order *order, am_dice *dice, am_error *error)
{
    if (!order->vetted || !am_ruleset_of(game)->trusts_vetting || game->rules->script)
        AM_TRY(am_check_order(game, order, error));
    if (game->state->actions == INT32_MAX)
        return AM_FAIL(error, AM_LIMIT, "a game has at most %d actions", INT32_MAX);
    AM_TRY(am_transact(game, order->verb->apply, order, dice, error));
    game->state->actions++;
    return AM_OK;
}

static am_status check_part(const struct verb *verb, const char *part, bool given, unsigned needs,
                            unsigned takes, am_error *error)
{
    if (!given && verb->parts & needs)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "\"%s\" needs its %s", verb->name, part);
    if (given && !(verb->parts & (needs | takes)))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "\"%s\" takes no %s", verb->name, part);
    return AM_OK;
}

am_status am_take_action(const am_game *game, const am_action *action, struct order *order,
                         am_error *error)
{
    uint32_t index;
    AM_TRY(AM_GIVEN(game, error));
    am_action given;
    AM_TRY(AM_READ(&given, action, error));
    AM_TRY(AM_ENDED(given.kind, error));
    AM_TRY(AM_ENDED(given.type, error));
    AM_TRY(AM_ENDED(given.pose, error));
    AM_TRY(AM_ENDED(given.weapon, error));
    AM_TRY(AM_ENDED(given.text, error));
    AM_TRY(am_find_word(am_listed(game->rules, AM_ACTIONS), given.kind, &index, error));

    const struct verb *verb = am_ruleset_of(game)->verbs[index];
    AM_TRY(check_part(verb, "actor", given.actor, NEEDS_ACTOR, 0, error));
    AM_TRY(check_part(verb, "target", given.target, NEEDS_TARGET, TAKES_TARGET, error));
    AM_TRY(check_part(verb, "path", given.point_count, 0, TAKES_PATH, error));
    AM_TRY(check_part(verb, "facing", given.has_facing, 0, TAKES_PATH | NEEDS_PLACE, error));
    AM_TRY(check_part(verb, "place", given.has_at, NEEDS_PLACE | NEEDS_POINT, 0, error));
    AM_TRY(check_part(verb, "type", *given.type, NEEDS_MODEL, 0, error));
    AM_TRY(check_part(verb, "pose", *given.pose, 0, NEEDS_MODEL, error));
    AM_TRY(check_part(verb, "weapon", *given.weapon, 0, TAKES_WEAPON, error));
    AM_TRY(check_part(verb, "amount", given.amount, 0, TAKES_AMOUNT, error));
    AM_TRY(check_part(verb, "text", *given.text, NEEDS_TEXT, TAKES_TEXT, error));
    AM_TRY(am_check_name("action's text", given.text, sizeof order->text, error));
    AM_TRY(am_check_flagged("facing", given.facing != 0, given.has_facing, error));
    AM_TRY(am_check_flagged("at", given.at.x != 0 || given.at.y != 0, given.has_at, error));
    if (verb->parts & TAKES_PATH && !given.point_count && !given.has_facing)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "\"%s\" needs a path or a facing", verb->name);
    if (given.point_count > AM_MAX_POINTS)
        return AM_FAIL(error, AM_LIMIT, "a path has at most %d points", AM_MAX_POINTS);

    *order = (struct order){verb,
                            given.actor,
                            given.target,
                            given.has_facing,
                            .path.count = given.point_count,
                            .amount = given.amount};
    AM_COPY(order->text, given.text);
    if (given.has_facing)
        AM_TRY(am_take_angle("facing", given.facing, &order->facing, error));
    if (given.has_at)
        AM_TRY(am_take_point("at", given.at, &order->at, error));
    if (*given.type)
        AM_TRY(am_read_model(game->rules, given.type, given.pose, &order->model, error));
    if (*given.weapon)
        AM_TRY(am_find_row(game->rules, am_ruleset_of(game)->weapons, given.weapon, &order->weapon,
                           error));
    for (uint32_t i = 0; i < given.point_count; i++)
        AM_TRY(am_take_point("a point of the path", given.path[i], &order->path.points[i], error));
    return AM_OK;
}

bool am_is_legal_on(const am_game *game, am_id target, const void *order)
{
    struct order trial = *(const struct order *)order;
    trial.target = target;
    return am_is_legal(game, &trial);
}

am_status am_give_action(const am_rules *rules, const struct order *order, am_action *action,
                         am_error *error)
{
    am_action made = {.actor = order->actor,
                      .target = order->target,
                      .facing = order->has_facing ? am_degrees(order->facing) : 0,
                      .has_facing = order->has_facing,
                      .point_count = order->path.count,
                      .has_at = order->verb->parts & (NEEDS_PLACE | NEEDS_POINT),
                      .amount = order->amount};
    if (made.has_at)
        made.at = am_give_point(order->at);
    if (order->verb->parts & NEEDS_MODEL) {
        AM_COPY(made.type, am_model_types(rules, order->model).text);
        AM_COPY(made.pose, am_poses[order->model.pose]);
    }
    if (order->weapon)
        AM_COPY(made.weapon, am_row_name(rules, rules->ruleset->weapons, order->weapon));
    AM_COPY(made.kind, order->verb->name);
    AM_COPY(made.text, order->text);
    am_give_points(order->path.points, order->path.count, made.path);
    return AM_WRITE(action, &made, error);
}

am_status am_game_check(const am_game *game, const am_action *action, am_error *error)
{
    struct order order;
    AM_TRY(am_take_action(game, action, &order, error));
    am_enter(game);
    return am_leave(game, am_check_order(game, &order, error), error);
}

void am_take_from_view(const am_game *game, struct order *order)
{
    order->actor = am_id_in_game(game, game->state->side, order->actor);
    order->target = am_id_in_game(game, game->state->side, order->target);
}

struct wager {
    const am_game *game;
    struct order order;
};

static am_status try_stake(const void *context, am_dice *dice, struct verdict *verdict,
                           am_error *error)
{
    const struct wager *wager = context;
    const struct order *order = &wager->order;
    if (!order->verb->stake || (order->verb->parts & TAKES_TARGET && !order->target))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "this \"%s\" attacks nobody, so it has no odds",
                       order->verb->name);
    dice->parties.game = wager->game;
    return order->verb->stake(wager->game, order, dice, verdict, error);
}

am_odds *am_game_odds(const am_game *game, const am_action *action, am_error *error)
{
    struct wager wager = {game};
    if (am_take_action(game, action, &wager.order, error))
        return NULL;
    am_enter(game);
    am_odds *odds =
        am_check_order(game, &wager.order, error) ? NULL : am_odds_of(try_stake, &wager, error);
    if (am_leave(game, AM_OK, error) == AM_OK)
        return odds;
    am_odds_free(odds);
    return NULL;
}
