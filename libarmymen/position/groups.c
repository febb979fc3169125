/* Groups: pieces that go forward together. The ruleset says what that means. */
#include "position/groups.h"

#include "position/ids.h"

struct headcount am_headcount(const am_game *game, am_id group)
{
    struct headcount count = {0};
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        const struct piece *piece = am_piece_of(game, id);
        if (piece->group == group && !piece->is_object) {
            count.in_play += piece->fate == IN_PLAY;
            count.seen += piece->fate == IN_PLAY && !piece->hidden;
            count.lost += am_is_lost(piece);
        }
    }
    return count;
}

am_status am_add_group(am_game *game, am_id side, const char *name, am_error *error)
{
    const struct ruleset *ruleset = am_ruleset_of(game);
    struct group group = {.side = side};
    int count = 0;
    AM_TRY(am_check_side(game, side, error));
    if (!ruleset->state[ON_GROUP])
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%s has no groups", ruleset->book.name);
    for (am_id id = 1; id <= game->state->group_count; id++)
        count += am_group_of(game, id)->side == side;
    if (count >= (*name ? AM_MAX_GROUPS : GROUPS_A_SIDE))
        return AM_FAIL(error, AM_LIMIT, "a side has at most %d groups", AM_MAX_GROUPS);
    AM_TRY(am_names_add(&game->names, "group's name", name, AM_NAME_SIZE, &group.name, error));
    am_put_fallbacks(ruleset->state[ON_GROUP], group.own);
    game->groups[game->state->group_count++] = group;
    return AM_OK;
}

am_status am_give_group(am_game *game, struct piece *piece, am_error *error)
{
    if (piece->group || piece->is_object || !am_ruleset_of(game)->state[ON_GROUP])
        return AM_OK;
    am_id id = 1;
    while (id <= game->state->group_count &&
           (am_group_of(game, id)->side != piece->side || am_group_of(game, id)->name))
        id++;
    if (id > game->state->group_count)
        AM_TRY(am_add_group(game, piece->side, "", error));
    piece->group = (uint8_t)id;
    return AM_OK;
}
