/* Moving and turning, for one action point. */
#include "game/moves.h"
#include "rulesets/heavy_fire/heavy_fire.h"

length am_hf_allowance(const am_game *game, am_id piece)
{
    length move = scaled(game->rules, unit_of(game, piece)->move);
    if (soldier_of(game, piece)->wounded)
        return am_percent_of(move, options_of(game->rules)->wounded_move_percent); /* HF-10 */
    return move;
}

struct gait am_hf_gait(const am_game *game, am_id piece)
{
    const struct options *options = options_of(game->rules);
    length waist = am_percent_of(options->common.standing_height, options->waist_percent);
    return (struct gait){am_piece_of(game, piece)->body.radius, waist, STAIRS}; /* HF-13 */
}

static am_status check_move(const am_game *game, struct order *move, am_error *error)
{
    AM_TRY(am_hf_check_point(game, move->actor, error));
    AM_TRY(am_check_path_on_field(game, move, "HF-18", error));
    return am_check_path(game, move, soldier_of(game, move->actor)->wounded ? "HF-10" : "HF-4",
                         "HF-13", error);
}

static am_status move(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    am_hf_spend_point(game, order->actor);
    am_walk_path(game, order, order->path.count ? "HF-4" : "HF-5",
                 "{actor} moves {length} to {to}, facing {facing}");
    return AM_OK;
}

const struct verb am_hf_move = {"move",         NEEDS_ACTOR | TAKES_PATH,
                                check_move,     move,
                                .role = A_MOVE, .help = "moves along a path, or turns to a facing"};
