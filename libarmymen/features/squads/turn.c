/* SQ-2: the sides take turns, and each piece moves and fires at most once in its side's go. */
#include "features/squads/squads.h"
#include "game/action.h"
#include "game/turns.h"
#include "game/victory.h"
#include "position/labels.h"

bool am_sq_can_act(const am_game *game, am_id piece)
{
    const struct squad *squad = squad_of(game, piece);
    return !squad->done && !(squad->moved && squad->fired);
}

am_status am_sq_check_not_done(const am_game *game, am_id piece, am_error *error)
{
    if (squad_of(game, piece)->done)
        return AM_REFUSE(error, "SQ-2", "%s has finished acting", am_label(game, piece).text);
    return AM_OK;
}

am_id am_sq_next_of(const am_game *game, am_id side, am_id after)
{
    for (am_id id = after + 1; id <= game->state->piece_count; id++)
        if (am_piece_of(game, id)->side == side && am_piece_of(game, id)->fate == IN_PLAY)
            return id;
    return 0;
}

static void refresh(am_game *game, am_id side)
{
    for (am_id id = 0; (id = am_sq_next_of(game, side, id));)
        *squad_of(game, id) = (struct squad){0};
}

bool am_sq_hand_over(am_game *game)
{
    am_id next = am_next_side(game, game->state->side);
    am_judge(game, false);
    if (am_is_over(game) || (next == game->state->first && !am_next_turn(game)))
        return false;
    refresh(game, next);
    am_give_go(game, next);
    return true;
}

am_status am_sq_check_pass(const am_game *game, struct order *order, am_error *error)
{
    AM_TRY(am_sq_check_not_done(game, order->actor, error));
    if (!am_can_act(game, order->actor))
        return AM_REFUSE(error, "SQ-2", "%s has nothing to do now",
                         am_label(game, order->actor).text);
    return AM_OK;
}

static am_status pass(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    squad_of(game, order->actor)->done = true;
    return AM_OK;
}

const struct verb am_sq_pass = {
    "pass", NEEDS_ACTOR | ANY_ACTOR, am_sq_check_pass,
    pass,   .role = A_PASS,          .help = "gives up whatever the piece could still do"};

static am_status end_turn(am_game *game, AM_UNUSED const struct order *order,
                          AM_UNUSED am_error *error)
{
    am_sq_hand_over(game);
    return AM_OK;
}

const struct verb am_sq_end_turn = {
    "end-turn", 0, NULL, end_turn, .role = AN_END, .help = "hands play to the other side"};

void am_sq_ready_to_attack(am_game *game, AM_UNUSED am_id piece)
{
    refresh(game, game->state->side);
}
