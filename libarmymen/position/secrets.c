/* GR-8: which pieces a side can see, and the ids by which it knows them.
 *
 * The umpire's ids would tell a side how many pieces it has not met. So each side numbers the
 * pieces for itself, in the order in which it first sees them. */
#include "position/secrets.h"

static void note_sighting(am_game *game, struct group *group)
{
    int32_t sighted = 0;
    if (group->sighted)
        return;
    for (am_id id = 1; id <= game->state->group_count; id++)
        sighted += am_group_of(game, id)->side == group->side && am_group_of(game, id)->sighted;
    group->sighted = sighted + 1;
}

static void give_id(am_game *game, am_id side, struct piece *piece)
{
    if (!piece->known_as[side - 1])
        piece->known_as[side - 1] = (uint16_t)++am_side_of(game, side)->known;
}

void am_make_known(am_game *game, am_id piece)
{
    struct piece *own = am_piece_of(game, piece);
    if (own->group && !own->hidden)
        note_sighting(game, am_group_of(game, own->group));
    for (am_id side = 1; side <= AM_COUNT(own->known_as) && am_hides(game); side++)
        if (am_sees(game, side, piece))
            give_id(game, side, own);
}

void am_introduce(am_game *game)
{
    const struct state *state = game->state;
    for (am_id id = 1; id <= state->piece_count; id++)
        am_make_known(game, id);

    /* Everyone knows who a marked man is, if not where. */
    for (const struct goal *goal = state->goals; goal < state->goals + state->goal_count; goal++)
        if (goal->piece && am_hides(game))
            give_id(game, goal->side, am_piece_of(game, goal->piece));
}

am_id am_id_in_view(const am_game *game, am_id side, am_id piece)
{
    return piece && am_hides(game) ? am_piece_of(game, piece)->known_as[side - 1] : piece;
}

am_id am_id_in_game(const am_game *game, am_id side, am_id known_as)
{
    if (!known_as || !am_hides(game))
        return known_as;
    for (am_id id = 1; id <= game->state->piece_count; id++)
        if (am_piece_of(game, id)->known_as[side - 1] == known_as)
            return id;
    return 0;
}

/* A side's own groups come first, and then the enemy's in the order of sighting. */
am_id am_group_in_view(const am_game *game, am_id side, am_id group)
{
    if (!group || !am_hides(game))
        return group;
    const struct group *own = am_group_of(game, group);
    am_id before = 0;
    for (am_id id = 1; id <= (own->side == side ? group : game->state->group_count); id++)
        before += am_group_of(game, id)->side == side;
    return own->side == side ? before : own->sighted ? before + (am_id)own->sighted : 0;
}

bool am_has_secrets(const am_game *game)
{
    for (int holder = 0; holder < HOLDERS; holder++)
        for (const struct property *each = am_ruleset_of(game)->state[holder]; each && each->name;
             each++)
            if (each->secret)
                return true;
    return am_hides(game) || game->log.has_secret;
}
