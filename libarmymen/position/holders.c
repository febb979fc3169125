/* Finding a piece of a ruleset's state by its holder and its name. */
#include "position/holders.h"

#include "position/ids.h"

static am_status check_id(const am_game *game, am_holder holder, am_id id, am_error *error)
{
    switch (holder) {
    case AM_OF_GAME:
        return id ? AM_FAIL(error, AM_BAD_ARGUMENT, "the game's own id is 0, not %u", id) : AM_OK;
    case AM_OF_SIDE:
        return am_check_side(game, id, error);
    case AM_OF_GROUP:
        return am_check_group(game, id, error);
    case AM_OF_PIECE:
        return am_check_piece(game, id, error);
    }
    return AM_FAIL(error, AM_BAD_ARGUMENT, "%d is not an am_holder", (int)holder);
}

am_status am_find_holder(const am_game *game, am_holder holder, am_id id, struct holding *held,
                         am_error *error)
{
    static const enum holder own[] = {[AM_OF_GAME] = ON_GAME,
                                      [AM_OF_SIDE] = ON_SIDE,
                                      [AM_OF_GROUP] = ON_GROUP,
                                      [AM_OF_PIECE] = ON_PIECE};
    AM_TRY(AM_GIVEN(game, error));
    AM_TRY(check_id(game, holder, id, error));
    *held = (struct holding){own[holder], id};
    if (am_ruleset_of(game)->state[held->holder])
        held->memory = am_own_state(game, held->holder, id);
    return AM_OK;
}

am_status am_find_state(const am_game *game, am_holder holder, am_id id, const char *name,
                        struct holding *held, am_error *error)
{
    uint32_t index;
    AM_TRY(am_find_holder(game, holder, id, held, error));
    const struct property *list = am_ruleset_of(game)->state[held->holder];
    if (!list)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "a side has no state in %s",
                       game->rules->book->name);
    AM_TRY(am_find_word(am_property_names("state", list), name, &index, error));
    held->property = &list[index];
    return AM_OK;
}
