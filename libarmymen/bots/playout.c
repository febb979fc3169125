/* A playout: one order tried on a copy of a view, and greedy play for a little while after it. */
#include "bots/playout.h"

#include "bots/score.h"
#include "bots/simple.h"
#include "game/action.h"
#include "position/callbacks.h"

/* How far a playout goes. The second bounds its work, however many pieces there are. */
enum { ROUNDS = 2, MOST_ACTIONS = 256 };

/* A piece's dice depend on the turn and on how often it has thrown in it, and not on what others
 * did first. So two playouts with the same luck differ by their orders, and little by chance. */
static am_status apply_with_luck(struct playout *playout, struct order *order)
{
    am_game *game = playout->game;
    if (playout->turn != game->state->turn) {
        playout->turn = game->state->turn;
        memset(playout->throws, 0, sizeof playout->throws);
    }
    uint32_t thrower = order->actor ? AM_MAX_SIDES + order->actor : game->state->side;
    uint8_t *throws = &playout->throws[thrower % THROWERS];
    struct generator dice = am_generator_seeded(
        playout->luck, SEARCH_STREAMS | (uint64_t)playout->turn << 32 | thrower << 8 | *throws);

    game->state->dice = dice;
    AM_TRY(am_apply_order(game, order, NULL, NULL));
    if (game->state->dice.counter != dice.counter)
        ++*throws;
    return AM_OK;
}

/* The side is scored as its go comes round, so that the enemy has had as many. */
static bool has_come_round(const struct playout *playout)
{
    const struct state *state = playout->game->state;
    uint32_t due = playout->first_turn + playout->rounds + 1;
    return state->turn > due || (state->turn == due && state->side == playout->side);
}

/* The score is a sum over the rounds, since the first owes less to chance than the last. */
static void keep_score(struct playout *playout, bool stuck)
{
    bool ends = stuck || am_is_over(playout->game) || playout->actions == MOST_ACTIONS;
    if (!ends && !has_come_round(playout))
        return;
    uint32_t rounds = ends ? ROUNDS - playout->rounds : 1;
    playout->score += (int32_t)rounds * am_score(playout->game, playout->side);
    playout->rounds += rounds;
    playout->over = playout->rounds == ROUNDS;
}

/* An imagined game that cannot go on is scored as it stands, and is no failure of the real one. */
static am_status take(struct playout *playout, struct order *order, am_error *error)
{
    am_status status = order->verb ? apply_with_luck(playout, order) : AM_ILLEGAL;
    AM_TRY(am_callback_status(playout->game, AM_OK, error));
    if (status == AM_NO_MEMORY)
        return AM_OUT_OF_MEMORY(error);
    playout->actions++;
    keep_score(playout, status != AM_OK);
    return AM_OK;
}

static bool used_nothing_up(const am_game *before, const am_game *after, am_id actor)
{
    const struct state *then = before->state, *now = after->state;
    if (!actor || then->turn != now->turn || then->phase != now->phase || then->side != now->side)
        return false;
    const struct piece *was = am_piece_of(before, actor), *is = am_piece_of(after, actor);
    return was->fate == is->fate && memcmp(was->own, is->own, sizeof was->own) == 0;
}

am_status am_playout_begin(struct playout *playout, am_game *game, const am_game *view,
                           struct order first, uint64_t luck, am_error *error)
{
    AM_TRY(am_game_reset(game, view, error));
    *playout = (struct playout){game, luck, view->state->side, view->state->turn};
    AM_TRY(take(playout, &first, error));
    playout->was_free = used_nothing_up(view, game, first.actor);
    return AM_OK;
}

am_status am_playout_continue(struct playout *playout, am_error *error)
{
    struct order order;
    am_plan_rashly(playout->game, true, &order);
    return take(playout, &order, error);
}
