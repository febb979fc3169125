/* GR-14: pieces that come onto the field after the start. */
#include "game/reinforcements.h"

#include "game/landing.h"
#include "game/umpire_rules.h"
#include "position/events.h"
#include "position/pieces.h"
#include "position/room.h"

am_status am_welcome(am_game *game, am_id piece, am_error *error)
{
    const struct umpire_rules *rules = am_umpire_rules(game->rules);
    am_tell(game, &(struct event){&am_core_events[ARRIVED], "GR-14", piece});
    return rules->arrived ? rules->arrived(game, piece, error) : AM_OK;
}

void am_bring_reinforcements(am_game *game)
{
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        const struct piece *piece = am_piece_of(game, id);
        if (piece->fate != AWAITED || piece->arrives > game->state->turn)
            continue;
        struct figure body = piece->body;
        if (!piece->is_object &&
            !am_find_room(game, am_arrival_of(game, id, body.at), &body, NULL, NULL))
            continue;
        am_put_piece(game, id, body.at, body.facing);
        am_set_hidden(game, id, false);
        (void)am_welcome(game, id,
                         NULL); /* most_arrivals() made the room; only the limit is left */
    }
}
