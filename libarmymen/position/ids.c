/* Checking the ids and the names that come from outside. */
#include "position/ids.h"

#include "position/labels.h"

#include <armymen/group.h>
#include <armymen/query.h>

static am_status check_id(const char *what, am_id id, uint32_t count, am_error *error)
{
    if (id == 0 || id > count)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "no %s has id %u: there are %u", what, id, count);
    return AM_OK;
}

am_status am_check_side(const am_game *game, am_id id, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    return check_id("side", id, game->state->side_count, error);
}

am_status am_check_group(const am_game *game, am_id id, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    return check_id("group", id, game->state->group_count, error);
}

am_status am_check_piece(const am_game *game, am_id id, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    return check_id("piece", id, game->state->piece_count, error);
}

am_status am_check_terrain(const am_game *game, am_id id, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    return check_id("terrain", id, game->field->count, error);
}

am_status am_check_in_play(const am_game *game, am_id id, am_error *error)
{
    static const char *const reasons[FATES] = {
        [DEAD] = "is dead",       [LEFT] = "has left the field", [RESERVE] = "has not been placed",
        [WRECKED] = "is a wreck", [CAPTIVE] = "is a prisoner",   [AWAITED] = "has not arrived",
    };
    AM_TRY(am_check_piece(game, id, error));
    int32_t fate = am_piece_of(game, id)->fate;
    if (fate == UNSEEN)
        return am_refuse_unseen(id, error);
    if (fate != IN_PLAY)
        return AM_REFUSE(error, am_ruleset_of(game)->fate_rules[fate], "%s %s",
                         am_label(game, id).text, reasons[fate]);
    return AM_OK;
}

am_status am_check_on_field(const am_game *game, am_id id, am_error *error)
{
    AM_TRY(am_check_in_play(game, id, error));
    am_id carrier = am_piece_of(game, id)->carrier;
    if (carrier)
        return AM_REFUSE(error, am_ruleset_of(game)->transport->rule, "%s is aboard %s",
                         am_label(game, id).text, am_label(game, carrier).text);
    return AM_OK;
}

static const char *side_name_at(const void *list, uint32_t index)
{
    const am_game *game = list;
    return index < game->state->side_count ? am_side_name(game, index + 1) : NULL;
}

static const char *piece_name_at(const void *list, uint32_t index)
{
    const am_game *game = list;
    const struct state *state = game->state;
    return index < state->piece_count ? am_name_at(game->names, state->pieces[index].name) : NULL;
}

static const char *terrain_name_at(const void *list, uint32_t index)
{
    const struct field *field = ((const am_game *)list)->field;
    return index < field->count ? field->terrain[index].name : NULL;
}

static am_id find_only(const am_game *game, struct vocabulary names, const char *name,
                       am_error *error)
{
    uint32_t index;
    const char *other;
    if (AM_GIVEN(game, error) || am_find_word(names, name, &index, error))
        return 0;
    for (uint32_t i = index + 1; (other = names.at(game, i)); i++) {
        if (*other && am_same_word(other, name)) {
            (void)AM_FAIL(error, AM_BAD_ARGUMENT, "more than one %s is named \"%s\"", names.what,
                          other);
            return 0;
        }
    }
    return index + 1;
}

am_id am_game_find_side(const am_game *game, const char *name, am_error *error)
{
    return find_only(game, (struct vocabulary){"side", side_name_at, game}, name, error);
}

am_id am_game_find_piece(const am_game *game, const char *name, am_error *error)
{
    return find_only(game, (struct vocabulary){"piece", piece_name_at, game}, name, error);
}

am_id am_game_find_terrain(const am_game *game, const char *name, am_error *error)
{
    return find_only(game, (struct vocabulary){"terrain", terrain_name_at, game}, name, error);
}

struct roster {
    const am_game *game;
    am_id side;
};

static const char *group_name_at(const void *list, uint32_t index)
{
    const struct roster *roster = list;
    if (index >= roster->game->state->group_count)
        return NULL;
    const struct group *group = &roster->game->groups[index];
    return group->side == roster->side ? am_name_at(roster->game->names, group->name) : "";
}

am_id am_game_find_group(const am_game *game, am_id side, const char *name, am_error *error)
{
    uint32_t index;
    struct vocabulary names = {"group", group_name_at, &(struct roster){game, side}};
    return am_check_side(game, side, error) || am_find_word(names, name, &index, error) ? 0
                                                                                        : index + 1;
}
