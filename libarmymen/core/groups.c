/* Groups: pieces that go forward together. The ruleset says what that means. */
#include "core/groups.h"

#include "core/setup.h"
#include "core/sized.h"

#include <armymen/group.h>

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

struct phrase am_group_label(const am_game *game, am_id id)
{
    const struct group *group = am_group_of(game, id);
    struct phrase label;
    struct text text = am_text_in(label.text, sizeof label.text);
    am_text_format(&text, "%s %s", am_side_name(game, group->side),
                   am_name_at(game->names, group->name));
    if (!group->name)
        am_text_format(&text, "group %u", id);
    return label;
}

am_status am_add_group(am_game *game, am_id side, const char *name, am_error *error)
{
    const struct ruleset *ruleset = am_ruleset_of(game);
    struct group group = {.side = side};
    int count = 0;
    AM_TRY(am_check_side(game, side, error));
    if (!ruleset->group_state)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%s has no groups", ruleset->name);
    for (am_id id = 1; id <= game->state->group_count; id++)
        count += am_group_of(game, id)->side == side;
    if (count >= (*name ? AM_MAX_GROUPS : GROUPS_A_SIDE))
        return AM_FAIL(error, AM_LIMIT, "a side has at most %d groups", AM_MAX_GROUPS);
    AM_TRY(am_names_add(&game->names, "group's name", name, AM_NAME_SIZE, &group.name, error));
    am_put_fallbacks(ruleset->group_state, group.own);
    game->groups[game->state->group_count++] = group;
    return AM_OK;
}

am_status am_give_group(am_game *game, struct piece *piece, am_error *error)
{
    if (piece->group || piece->is_object || !am_ruleset_of(game)->group_state)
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

static am_status add_named_group(am_game *game, am_id side, const char *name, am_error *error)
{
    AM_TRY(am_check_setting_up(game, error));
    AM_TRY(AM_GIVEN(name, error));
    if (am_same_word(name, ""))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "a group needs a name");
    if (am_game_find_group(game, side, name, NULL))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%s already has a group named \"%s\"",
                       am_side_name(game, side), name);
    return am_add_group(game, side, name, error);
}

am_id am_game_add_group(am_game *game, am_id side, const char *name, am_error *error)
{
    return add_named_group(game, side, name, error) ? 0 : game->state->group_count;
}

am_status am_game_set_group_trait(am_game *game, am_id id, const char *name, const char *setting,
                                  am_error *error)
{
    AM_TRY(am_check_setting_up(game, error));
    AM_TRY(AM_GIVEN(name, error));
    AM_TRY(AM_GIVEN(setting, error));
    AM_TRY(am_check_group(game, id, error));
    return am_put_trait(am_ruleset_of(game)->group_state, game->rules, am_group_of(game, id)->own,
                        name, setting, error);
}

am_status am_game_group(const am_game *game, am_id id, am_group *group, am_error *error)
{
    AM_TRY(am_check_group(game, id, error));
    struct headcount count = am_headcount(game, id);
    am_group made = {sizeof made, am_group_of(game, id)->side, (uint32_t)count.in_play,
                     (uint32_t)count.lost, am_property_count(am_ruleset_of(game)->group_state)};
    AM_COPY(made.name, am_name_at(game->names, am_group_of(game, id)->name));
    AM_COPY(made.label, am_group_label(game, id).text);
    return AM_WRITE(group, &made, error);
}

am_status am_game_group_state(const am_game *game, am_id id, uint32_t index, am_value *value,
                              am_error *error)
{
    AM_TRY(am_check_group(game, id, error));
    return am_give_state(am_ruleset_of(game)->group_state, game->rules, am_group_of(game, id)->own,
                         index, value, error);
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
