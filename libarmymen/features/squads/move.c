/* SQ-3: moving a squad. */
#include "features/squads/squads.h"
#include "game/moves.h"
#include "position/labels.h"

length am_sq_allowance(const am_game *game, am_id piece)
{
    return ((const struct squad_type *)am_row(game->rules, UNITS, am_type_of(game, piece)))->move;
}

struct gait am_sq_gait(const am_game *game, am_id piece)
{
    const struct figure *body = &am_piece_of(game, piece)->body;
    if (body->hull)
        return (struct gait){body->radius, 0, FLOOR};
    return (struct gait){body->radius, squad_options_of(game->rules)->climb, STAIRS};
}

am_status am_sq_check_move(const am_game *game, const struct order *move, const char *length_rule,
                           am_error *error)
{
    AM_TRY(am_sq_check_not_done(game, move->actor, error));
    if (squad_of(game, move->actor)->moved)
        return AM_REFUSE(error, "SQ-2", "%s has moved this turn", am_label(game, move->actor).text);
    AM_TRY(am_check_path_on_field(game, move, "SQ-3", error));
    return am_check_path(game, move, length_rule, "SQ-3", error);
}

void am_sq_move(am_game *game, const struct order *move, const char *rule)
{
    squad_of(game, move->actor)->moved = true;
    am_walk_path(game, move, rule, NULL);
}
