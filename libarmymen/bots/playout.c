/* A playout: one order tried on a copy of a view, and greedy play for a little while after it. */
#include "bots/playout.h"

#include "bots/greedy.h"
#include "bots/guess.h"
#include "bots/score.h"
#include "bots/simple.h"
#include "position/callbacks.h"
#include "position/pieces.h"
#include "position/secrets.h"

/* So many of the side's units act, and so many enemies. With more, a playout of a large battle
 * would end before the enemy had replied. */
enum { PLAYERS = 8 };

/* Each trial copies the game, so a large one has fewer. */
enum { MOST_TRIALS = 12, FEWEST_TRIALS = 2, PIECES_COPIED = 512 };

static bool is_onlooker(const struct stage *stage, am_id piece)
{
    return stage->onlookers[piece / 8] >> piece % 8 & 1;
}

static void choose_players(struct stage *stage, point middle, bool friends)
{
    const am_game *view = stage->view;
    for (int i = 0; i < PLAYERS; i++) {
        am_id nearest = 0;
        int64_t least = INT64_MAX;
        for (am_id id = 1; id <= view->state->piece_count; id++) {
            const struct piece *piece = am_piece_of(view, id);
            if (is_onlooker(stage, id) && (piece->side == view->state->side) == friends &&
                am_distance_squared(middle, piece->body.at) < least) {
                least = am_distance_squared(middle, piece->body.at);
                nearest = id;
            }
        }
        stage->onlookers[nearest / 8] &= (uint8_t) ~(1U << nearest % 8);
    }
}

static am_status have_disposable_scratch(am_game *game, am_error *error)
{
    if (!game->scratch && !(game->scratch = am_game_like(game, 0, error)))
        return AM_NO_MEMORY;
    game->scratch->log.recording = false;
    game->scratch->disposable = true;
    return AM_OK;
}

am_status am_set_stage(struct stage *stage, am_game *view, point middle, am_error *error)
{
    const struct ruleset *ruleset = am_ruleset_of(view);
    *stage = (struct stage){view, MOST_ROUNDS};
    for (am_id id = 1; id <= view->state->piece_count; id++)
        if (am_piece_of(view, id)->fate == IN_PLAY && !am_piece_of(view, id)->is_object)
            stage->onlookers[id / 8] |= (uint8_t)(1U << id % 8);
    choose_players(stage, middle, true);
    choose_players(stage, middle, false);

    AM_TRY(have_disposable_scratch(view, error));
    AM_TRY(have_disposable_scratch(view->scratch, error));
    uint32_t arrivals = ruleset->most_arrivals ? ruleset->most_arrivals(view) : 0;
    return am_room_for_pieces(view, arrivals + am_hides(view), error);
}

/* An imagined game that cannot go on is scored as it stands, and is no failure of the real one. */
static am_status apply(am_game *game, struct order *order, bool *stuck, am_error *error)
{
    am_status status = am_apply_order(game, order, NULL, NULL);
    *stuck = status != AM_OK;
    AM_TRY(am_callback_status(game, AM_OK, error));
    return status == AM_NO_MEMORY ? AM_OUT_OF_MEMORY(error) : AM_OK;
}

static int32_t score_of(const struct playout *playout, const am_game *game)
{
    return am_score(game, playout->stage->view->state->side);
}

/* The mean score after an order, over several throws of its dice. */
static am_status expect(const struct playout *playout, struct order *order, struct generator dice,
                        int32_t *mean, am_error *error)
{
    am_game *game = playout->game, *trial = game->scratch;
    int32_t trials = am_max(FEWEST_TRIALS,
                            am_min(PIECES_COPIED / (int32_t)game->state->piece_count, MOST_TRIALS));
    int32_t sum = 0, done = 0;
    bool stuck, threw = true;
    for (; done < trials && threw; done++) {
        AM_TRY(am_game_reset(trial, game, error));
        trial->state->dice = dice;
        AM_TRY(apply(trial, order, &stuck, error));
        sum += score_of(playout, trial);
        threw = trial->state->dice.counter != dice.counter;
        dice = trial->state->dice;
    }
    *mean = sum / done;
    return AM_OK;
}

/* A piece's dice depend on the turn and on how often it has thrown in it, and not on what others
 * did first. So two playouts with the same luck differ by their orders, and little by chance. And
 * whatever a throw brings above or below its mean is left out of the score. */
static am_status apply_with_luck(struct playout *playout, struct order *order, bool *stuck,
                                 am_error *error)
{
    am_game *game = playout->game;
    if (playout->turn != game->state->turn) {
        playout->turn = game->state->turn;
        memset(playout->throws, 0, sizeof playout->throws);
    }
    uint32_t thrower = order->actor ? AM_MAX_SIDES + order->actor : game->state->side;
    uint8_t *throws = &playout->throws[thrower % THROWERS];
    uint64_t stream = SEARCH_STREAMS | (uint64_t)playout->turn << 32 | thrower << 8 | *throws;
    struct generator dice = am_generator_seeded(playout->luck, stream);

    int32_t mean;
    AM_TRY(expect(playout, order, am_generator_seeded(~playout->luck, stream), &mean, error));
    game->state->dice = dice;
    AM_TRY(apply(game, order, stuck, error));
    if (game->state->dice.counter != dice.counter) {
        ++*throws;
        playout->fortune += score_of(playout, game) - mean;
    }
    return AM_OK;
}

/* A round ends as the side's go comes again, so that the enemy has had as many. */
static bool has_come_round(const struct playout *playout)
{
    const struct state *first = playout->stage->view->state, *now = playout->game->state;
    uint32_t due = first->turn + playout->rounds + 1;
    return now->turn > due || (now->turn == due && now->side == first->side);
}

/* After the first round the score is read at the end of every go, so nobody has the last word. */
static void keep_score(struct playout *playout, am_id mover, bool stuck)
{
    const am_game *game = playout->game;
    playout->rounds += has_come_round(playout);
    playout->over = stuck || am_is_over(game) || playout->actions == LONGEST_PLAYOUT ||
                    playout->rounds >= playout->stage->rounds;
    if (playout->over || (playout->rounds && game->state->side != mover)) {
        playout->sum += score_of(playout, game) - playout->fortune;
        playout->score = (int32_t)(playout->sum / ++playout->readings);
    }
}

/* It is checked once here, and not in every trial. */
static bool accept(const am_game *game, struct order *order)
{
    return order->trusted = order->verb && am_check_order(game, order, NULL) == AM_OK;
}

static am_status take(struct playout *playout, struct order *order, am_error *error)
{
    am_id mover = playout->game->state->side;
    bool stuck = !order->trusted;
    AM_TRY(am_callback_status(playout->game, AM_OK, error));
    if (!stuck)
        AM_TRY(apply_with_luck(playout, order, &stuck, error));
    playout->actions++;
    keep_score(playout, mover, stuck);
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

am_status am_playout_begin(struct playout *playout, const struct stage *stage, struct order first,
                           uint64_t luck, am_error *error)
{
    am_game *game = stage->view->scratch;
    AM_TRY(am_game_reset(game, stage->view, error));
    *playout = (struct playout){stage, game, luck};
    if (am_hides(game))
        am_guess_at_hidden(game, luck);
    accept(game, &first);
    AM_TRY(take(playout, &first, error));
    playout->was_free = used_nothing_up(stage->view, game, first.actor);
    return AM_OK;
}

static am_id next_player(const struct playout *playout)
{
    const struct state *state = playout->game->state;
    for (uint32_t i = 0; i < state->piece_count; i++) {
        am_id id = 1 + (i + (state->active ? state->active - 1 : 0)) % state->piece_count;
        if (!is_onlooker(playout->stage, id) && am_can_act(playout->game, id))
            return id;
    }
    return 0;
}

am_status am_playout_continue(struct playout *playout, am_error *error)
{
    am_game *game = playout->game;
    struct order order;
    am_begin_order(&order, NULL, 0);
    AM_TRY(am_plan_by_doctrine(game, next_player(playout), &order, error));
    if (!accept(game, &order)) { /* a script forbids it, or an onlooker has to act */
        am_plan_rashly(game, false, &order);
        accept(game, &order);
    }
    return take(playout, &order, error);
}
