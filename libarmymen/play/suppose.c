/* A game as it might be, for asking about an attack out of turn or from another place. */
#include "features/transport.h"
#include "game/action.h"
#include "position/callbacks.h"
#include "position/ids.h"
#include "position/pieces.h"
#include "position/room.h"
#include "rules/conversions.h"

#include <armymen/view.h>

/* It is the piece's own go by now, so the room is what its side knows of (GR-8). */
static am_status stand_at(am_game *game, am_id id, point at, angle facing, am_error *error)
{
    struct figure body = *am_body_of(game, id);
    bool stays = am_is_on_field(am_piece_of(game, id)) && am_same_point(at, body.at);
    body.at = at;
    body.facing = facing;
    if (!stays) {
        AM_TRY(am_check_room(game, &body, id, error));
        AM_TRY(am_check_footing(game, &body, error));
    }
    am_put_piece(game, id, at, facing);
    if (body.hull && !stays)
        am_bring_passengers(game, id);
    return AM_OK;
}

static am_status suppose(am_game *game, am_id piece, point at, angle facing, am_error *error)
{
    if (am_piece_of(game, piece)->fate != RESERVE)
        AM_TRY(am_check_in_play(game, piece, error));
    game->state->side = am_piece_of(game, piece)->side;
    game->state->active = 0;
    am_reseed(game, 0); /* so that its dice foretell nothing */
    AM_TRY(stand_at(game, piece, at, facing, error));
    am_ruleset_of(game)->ready_to_attack(game, piece);
    return AM_OK;
}

am_game *am_game_suppose(const am_game *game, am_id piece, double x, double y, double facing,
                         am_error *error)
{
    point at;
    angle way;
    if (am_check_playing(game, error) || am_check_piece(game, piece, error) ||
        am_take_point("the place", (am_point){x, y}, &at, error) ||
        am_take_angle("facing", facing, &way, error))
        return NULL;
    am_game *copy = am_game_clone(game, error);
    if (!copy)
        return NULL;
    am_enter(copy);
    if (am_leave(copy, suppose(copy, piece, at, way, error), error) == AM_OK)
        return copy;
    am_game_free(copy);
    return NULL;
}
