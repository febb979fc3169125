/* What a picture of a game must draw again, since an earlier copy of it. */
#include "features/territory.h"
#include "position/looks.h"

#include <armymen/bulk.h>

static bool can_compare(const am_game *game, const am_game *before)
{
    return before && game->rules == before->rules;
}

static uint64_t digest_gauges(const struct looks *looks, const am_game *game, am_id id)
{
    struct text text = {0};
    struct gauges gauges; /* left unfilled, as it is large and most pieces show nothing */
    gauges.wanted = gauges.count = 0;
    gauges.all = &text;
    if (looks->show_piece && am_has_gauges(am_piece_of(game, id)))
        looks->show_piece(&gauges, game, id);
    return text.digest;
}

/* They may read more than the piece, as when it waits for a turn, so they are asked each time. */
static bool same_looks(const am_game *game, const am_game *before, am_id id)
{
    const struct looks *looks = am_looks_in(game->rules);
    if (digest_gauges(looks, game, id) != digest_gauges(looks, before, id))
        return false;
    if (!looks->piece_look)
        return true;
    struct look now = {0}, then = {0};
    looks->piece_look(game, id, &now);
    looks->piece_look(before, id, &then);
    return now.toy == then.toy && now.men == then.men && now.turret == then.turret &&
           now.squad == then.squad && now.token == then.token;
}

static bool same_name(const am_game *game, const am_game *before, am_id id)
{
    uint32_t now = am_piece_of(game, id)->name, then = am_piece_of(before, id)->name;
    return game->names == before->names
               ? now == then
               : strcmp(am_name_at(game->names, now), am_name_at(before->names, then)) == 0;
}

/* NOLINTBEGIN(bugprone-suspicious-memory-comparison): padding could cost only a needless redraw. */
static bool same_piece(const am_game *game, const am_game *before, am_id id)
{
    if (id > before->state->piece_count)
        return false;
    const struct piece *now = am_piece_of(game, id), *then = am_piece_of(before, id);
    return memcmp(&now->body, &then->body, sizeof now->body) == 0 &&
           memcmp(&now->model, &then->model, sizeof now->model) == 0 && now->side == then->side &&
           now->fate == then->fate && now->carrier == then->carrier &&
           now->hidden == then->hidden && now->is_object == then->is_object &&
           same_name(game, before, id) && same_looks(game, before, id);
}

static am_id owner_of(const am_game *game, am_id area)
{
    const struct claim *claim = am_claim_on(game, area);
    return claim ? claim->owner : 0;
}

static bool same_terrain(const am_game *game, const am_game *before, am_id id)
{
    return id <= before->field->count && owner_of(game, id) == owner_of(before, id) &&
           memcmp(am_terrain_of(game->field, id), am_terrain_of(before->field, id),
                  sizeof(struct terrain)) == 0;
}
/* NOLINTEND(bugprone-suspicious-memory-comparison) */

am_id am_game_changed_piece(const am_game *game, const am_game *before, am_id after)
{
    for (am_id id = after; game && id++ < game->state->piece_count;)
        if (!can_compare(game, before) || !same_piece(game, before, id))
            return id;
    return 0;
}

am_id am_game_changed_terrain(const am_game *game, const am_game *before, am_id after)
{
    if (!game ||
        (can_compare(game, before) && game->field == before->field && am_same_tail(game, before)))
        return 0;
    for (am_id id = after; id++ < game->field->count;)
        if (!can_compare(game, before) || !same_terrain(game, before, id))
            return id;
    return 0;
}
