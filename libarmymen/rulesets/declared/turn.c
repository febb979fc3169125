/* GR-17: a declared game's turn. It has phases, in which the sides take goes. A go is made of
 * activations, in which pieces spend points. */
#include "game/setup.h"
#include "game/turns.h"
#include "game/victory.h"
#include "position/callbacks.h"
#include "position/labels.h"
#include "rulesets/declared/declared.h"

/* Steps can take away the pieces that were to act, and give them back. */
enum { MOST_EMPTY_GOES = 1000 };

/* More than any side needs in one turn. */
enum { ORDERS_A_TURN = 1000, ORDERS_A_PIECE = 100 };

static const struct turn *turn_of(const am_game *game)
{
    return &declared_of(game)->turn;
}

static bool goes_with(const am_game *game, am_id piece, am_id leader)
{
    const struct piece *own = am_piece_of(game, piece), *other = am_piece_of(game, leader);
    enum party party = turn_of(game)->activation;
    return own->fate == IN_PLAY && own->side == other->side &&
           (party == WHOLE_SIDE || (party == WHOLE_GROUP && own->group == other->group) ||
            piece == leader);
}

static bool has_points(const am_game *game, am_id piece)
{
    return piece_turn_of(game, piece)->points > 0;
}

static bool is_ready(const am_game *game, am_id piece)
{
    return am_amount_of(game, &turn_of(game)->ready, piece);
}

static bool can_go_on(const am_game *game, am_id piece)
{
    return has_points(game, piece) && is_ready(game, piece);
}

/* One of those who are being activated. Friends tend to have ids near one another's. */
static am_id find_busy(const am_game *game, bool (*test)(const am_game *game, am_id piece))
{
    am_id leader = game_turn_of(game)->busy, count = game->state->piece_count;
    if (!leader || turn_of(game)->activation == ONE_PIECE)
        return leader && goes_with(game, leader, leader) && test(game, leader) ? leader : 0;
    am_id near = game->state->active ? game->state->active : leader;
    for (am_id step = 0; step < 2 * count; step++) {
        am_id id = step % 2 ? near - (step + 1) / 2 : near + step / 2;
        if (id - 1 < count && goes_with(game, id, leader) && test(game, id))
            return id;
    }
    return 0;
}

int32_t am_points_left(const am_game *game, am_id piece)
{
    const struct piece_turn *own = piece_turn_of(game, piece);
    return own->activated || own->points ? own->points
                                         : am_amount_of(game, &turn_of(game)->points, piece);
}

am_status am_check_activation(const am_game *game, am_id piece, am_error *error)
{
    const char *rule = am_ruleset_of(game)->turn_rule;
    if (!am_points_left(game, piece))
        return AM_REFUSE(error, rule, "%s has no points left in this %s",
                         am_label(game, piece).text,
                         am_ruleset_of(game)->phases ? "phase" : "turn");
    am_id busy = has_points(game, piece) ? 0 : find_busy(game, has_points);
    if (busy)
        return AM_REFUSE(error, rule, "%s must first spend his points, or pass",
                         am_label(game, busy).text);
    if (!is_ready(game, piece))
        return AM_REFUSE(error, rule, "%s is not ready to act", am_label(game, piece).text);
    return AM_OK;
}

static bool can_act(const am_game *game, am_id piece)
{
    return am_is_on_field(am_piece_of(game, piece)) && !am_check_activation(game, piece, NULL);
}

static am_status run_step(am_game *game, enum step step, am_id piece, am_error *error)
{
    struct order order;
    slot_id function = turn_of(game)->steps[step];
    if (am_is_over(game) || !am_function_in(game->rules, function))
        return AM_OK;
    am_begin_order(&order, NULL, piece);
    AM_TRY(am_run_effect(game, function, am_ruleset_of(game)->turn_rule, &order, error));
    am_judge(game, false);
    return AM_OK;
}

/* The ids between which all who go with a piece are found. */
static am_id first_with(const am_game *game, am_id leader)
{
    return turn_of(game)->activation == ONE_PIECE ? leader : 1;
}

static am_id last_with(const am_game *game, am_id leader)
{
    return turn_of(game)->activation == ONE_PIECE ? leader : game->state->piece_count;
}

am_status am_activate(am_game *game, am_id piece, am_error *error)
{
    struct game_turn *turn = game_turn_of(game);
    turn->busy = (uint16_t)piece;
    turn->activations = (uint16_t)am_min(turn->activations + 1, AM_MAX_PIECES);
    for (am_id id = first_with(game, piece); id <= last_with(game, piece); id++)
        if (goes_with(game, id, piece))
            *piece_turn_of(game, id) = (struct piece_turn){true, (int8_t)am_points_left(game, id)};
    return run_step(game, START_ACTIVATION, piece, error);
}

static void take_points(const am_game *game, am_id leader)
{
    for (am_id id = first_with(game, leader); id <= last_with(game, leader); id++)
        if (goes_with(game, id, leader))
            piece_turn_of(game, id)->points = 0;
}

static am_status end_activation(am_game *game, am_error *error)
{
    am_id leader = game_turn_of(game)->busy;
    take_points(game, leader);
    game_turn_of(game)->busy = 0;
    return run_step(game, END_ACTIVATION, leader, error);
}

static bool has_piece_to_act(const am_game *game, am_id side)
{
    for (am_id id = game->state->piece_count; id > 0; id--)
        if (am_piece_of(game, id)->side == side && can_act(game, id))
            return true;
    return false;
}

/* The first from this one round that has a piece to act, or zero. */
static am_id side_to_act(const am_game *game, am_id side)
{
    for (uint32_t i = 0; i < game->state->side_count; i++, side = am_next_side(game, side))
        if (has_piece_to_act(game, side))
            return side;
    return 0;
}

static void freshen(const am_game *game)
{
    for (am_id id = 1; id <= game->state->piece_count; id++)
        *piece_turn_of(game, id) = (struct piece_turn){0};
}

/* GR-5. It leaves the winner as the game's first side. */
static am_status roll_for_first(am_game *game, am_error *error)
{
    struct state *state = game->state;
    if (state->first || am_ruleset_of(game)->most_sides == 2)
        return am_roll_for_first(game, error);
    for (am_id side = 1; side <= state->side_count; side++)
        am_side_of(game, side)->place = 1;
    AM_TRY(am_roll_for_order(game, am_ruleset_of(game)->first_rule, error));
    state->first = am_side_after(game, 0);
    for (am_id side = 1; side <= state->side_count; side++)
        am_side_of(game, side)->place = 0;
    return AM_OK;
}

static am_status prepare(am_game *game, am_error *error)
{
    struct order order;
    am_begin_order(&order, NULL, 0);
    am_act act = {game, CHECKS, turn_of(game)->check_setup, am_ruleset_of(game)->turn_rule, &order};
    if (am_function_in(game->rules, act.function) && am_army_limits_apply(game))
        AM_TRY(am_call_function(&act, &(double){0}, error));
    return roll_for_first(game, error);
}

static am_status open_phase(am_game *game, am_error *error)
{
    if (am_ruleset_of(game)->phases && !am_is_over(game))
        am_tell(game, &(struct event){&am_core_events[PHASE_BEGUN], .amount = game->state->phase});
    return run_step(game, START_PHASE, 0, error);
}

static am_status open_turn(am_game *game, am_error *error)
{
    if (turn_of(game)->initiative == EACH_TURN && game->state->turn > 1) {
        game->state->first = 0;
        AM_TRY(roll_for_first(game, error));
    }
    if (turn_of(game)->initiative != RUNS_ON || game->state->turn == 1)
        game_turn_of(game)->initiative = (int8_t)game->state->first;
    if (game->state->turn == 1)
        AM_TRY(run_step(game, START_GAME, 0, error));
    AM_TRY(run_step(game, START_TURN, 0, error));
    return open_phase(game, error);
}

static am_status next_phase(am_game *game, am_error *error)
{
    bool is_last = (uint32_t)game->state->phase + 1 >= turn_of(game)->phase_count;
    game->state->side = game->state->active = 0;
    AM_TRY(run_step(game, END_PHASE, 0, error));
    AM_TRY(is_last ? run_step(game, END_TURN, 0, error) : AM_OK);
    if (am_is_over(game) || (is_last && !am_next_turn(game)))
        return AM_OK;
    freshen(game);
    game->state->phase = is_last ? 0 : game->state->phase + 1;
    return is_last ? open_turn(game, error) : open_phase(game, error);
}

/* A rule may have named a side that the game lacks. */
static am_id side_or(const am_game *game, int32_t named, am_id usual)
{
    return named && (uint32_t)named <= game->state->side_count ? (am_id)named : usual;
}

/* To the first side from that one round that can act, in this phase or a later one. */
static am_status give_go(am_game *game, am_id from, am_error *error)
{
    struct game_turn *turn = game_turn_of(game);
    am_id side = 0;
    while (!am_is_over(game) && !(side = side_to_act(game, from))) {
        AM_TRY(am_callback_status(game, AM_OK, error));
        if (turn_of(game)->initiative == RUNS_ON)
            turn->initiative = (int8_t)from;
        AM_TRY(next_phase(game, error));
        from = side_or(game, turn->initiative, 1);
    }
    if (am_is_over(game))
        return AM_OK;
    turn->activations = 0;
    turn->next_side = 0;
    am_give_go(game, side);
    return run_step(game, START_GO, 0, error);
}

static am_status pass_go(am_game *game, am_error *error)
{
    am_id next = am_next_side(game, game->state->side);
    AM_TRY(run_step(game, END_GO, 0, error));
    return give_go(game, side_or(game, game_turn_of(game)->next_side, next), error);
}

/* With no limit, a go lasts until the side has nobody left to act. */
static int32_t activations_a_go(const am_game *game)
{
    int32_t most = am_amount_of(game, &turn_of(game)->activations, 0);
    return most ? most : AM_MAX_PIECES;
}

static am_status carry_on(am_game *game, am_error *error)
{
    const struct game_turn *turn = game_turn_of(game);
    for (uint32_t began = game->state->turn, goes = 0; !am_is_over(game);) {
        AM_TRY(am_callback_status(game, AM_OK, error));
        if (find_busy(game, can_go_on))
            return AM_OK;
        if (turn->busy) {
            AM_TRY(end_activation(game, error));
            continue;
        }
        if (turn->activations < activations_a_go(game) && has_piece_to_act(game, game->state->side))
            return AM_OK;
        if (++goes > MOST_EMPTY_GOES * (game->state->turn - began + 1))
            return AM_FAIL_BY(error, AM_CALLBACK_FAILED, "GR-17",
                              "the steps of %s keep passing the go, and nobody gets to act",
                              game->rules->book->name);
        AM_TRY(pass_go(game, error));
    }
    return AM_OK;
}

static am_status begin(am_game *game, am_error *error)
{
    AM_TRY(open_turn(game, error));
    return give_go(game, side_or(game, game_turn_of(game)->initiative, 1), error);
}

static void ready_to_attack(am_game *game, AM_UNUSED am_id piece)
{
    const struct declared *declared = declared_of(game);
    uint32_t phases = 0;
    game_turn_of(game)->activations = game_turn_of(game)->busy = 0;
    freshen(game);
    for (uint32_t i = 0; i < declared->action_count; i++)
        phases |= declared->actions[i].verb.role == AN_ATTACK ? declared->actions[i].phases : 0;
    while (phases && !(phases >> game->state->phase & 1))
        game->state->phase = (game->state->phase + 1) % (int32_t)declared->turn.phase_count;
}

void am_fit_turn(struct ruleset *ruleset)
{
    ruleset->prepare = prepare;
    ruleset->begin = begin;
    ruleset->carry_on = carry_on;
    ruleset->can_act = can_act;
    ruleset->ready_to_attack = ready_to_attack;
}

static am_status check_pass(const am_game *game, struct order *order, am_error *error)
{
    return am_check_activation(game, order->actor, error);
}

static am_status pass(am_game *game, const struct order *order, am_error *error)
{
    AM_TRY(am_count_order(game, error));
    if (!has_points(game, order->actor))
        AM_TRY(am_activate(game, order->actor, error));
    piece_turn_of(game, order->actor)->points = 0;
    return AM_OK;
}

const struct verb am_declared_pass = {"pass",
                                      NEEDS_ACTOR,
                                      check_pass,
                                      pass,
                                      .role = A_PASS,
                                      .help = "gives up the rest of its points",
                                      .is_declared = true};

/* A side that ends a go in which it did nothing, or could have moved everybody, has had its phase.
 */
static am_status end(am_game *game, AM_UNUSED const struct order *order, am_error *error)
{
    struct game_turn *turn = game_turn_of(game);
    AM_TRY(am_count_order(game, error));
    bool sits_out = !turn->activations || activations_a_go(game) == AM_MAX_PIECES;
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        if (am_piece_of(game, id)->side == game->state->side) {
            bool is_done = sits_out || piece_turn_of(game, id)->activated;
            *piece_turn_of(game, id) = (struct piece_turn){(int8_t)is_done, 0};
        }
    }
    turn->activations = AM_MAX_PIECES;
    return AM_OK;
}

const struct verb am_declared_end = {
    "end", 0, NULL, end, .role = AN_END, .help = "ends the side's go", .is_declared = true};

am_status am_count_order(am_game *game, am_error *error)
{
    struct side_turn *own = am_own_state(game, ON_SIDE, game->state->side);
    int32_t most = ORDERS_A_TURN + ORDERS_A_PIECE * (int32_t)game->state->piece_count;
    if (own->orders_turn != (int32_t)game->state->turn)
        *own = (struct side_turn){0, (int32_t)game->state->turn};
    if (own->orders >= most)
        return AM_FAIL_BY(error, AM_CALLBACK_FAILED, "GR-17",
                          "%s has given %d orders in one turn, so some rule of %s never yields the "
                          "go: look for an action that costs nothing, or points that come back",
                          am_side_name(game, game->state->side), most, game->rules->book->name);
    own->orders++;
    return AM_OK;
}
