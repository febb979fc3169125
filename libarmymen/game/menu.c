/* The menu of sensible actions: what the ruleset offers and the check allows. */
#include "game/action.h"
#include "position/callbacks.h"
#include "position/ids.h"

#include <stdlib.h>

struct am_menu {
    struct offers offers;
    am_rules *rules; /* for the names, as the menu may outlive its game */
    char *packed;
    size_t *ends; /* of each order in that */
    size_t count, capacity, room;
    bool out_of_memory;
};

void am_offer(struct offers *offers, const struct order *order)
{
    if (am_is_legal(offers->game, order))
        offers->take(offers, order);
}

static size_t start_of(const am_menu *menu, size_t index)
{
    return index ? menu->ends[index - 1] : 0;
}

static void add_to_menu(struct offers *offers, const struct order *order)
{
    am_menu *menu = (am_menu *)offers;
    size_t start = start_of(menu, menu->count);
    if (am_reserve(&menu->ends, &menu->capacity, menu->count + 1, sizeof *menu->ends, NULL) ||
        am_reserve(&menu->packed, &menu->room, start + sizeof *order, 1, NULL))
        menu->out_of_memory = true;
    else
        menu->ends[menu->count++] = start + am_pack_order(order, menu->packed + start);
}

/* With piece 0, for the whole side. */
static am_menu *make_menu(const am_game *game, am_id piece, am_error *error)
{
    am_menu *menu = am_allocate(sizeof *menu, error);
    if (!menu)
        return NULL;
    menu->offers = (struct offers){game, add_to_menu};
    menu->rules = am_rules_share(game->rules);
    am_enter(game);
    for (am_id id = piece ? piece : 1; id <= (piece ? piece : game->state->piece_count); id++)
        if (am_can_act(game, id))
            am_ruleset_of(game)->offer(&menu->offers, id);
    if (!piece && game->state->side)
        am_ruleset_of(game)->offer(&menu->offers, 0);

    if (am_leave(game, menu->out_of_memory ? AM_OUT_OF_MEMORY(error) : AM_OK, error)) {
        am_menu_free(menu);
        return NULL;
    }
    return menu;
}

am_menu *am_game_menu(const am_game *game, am_error *error)
{
    return AM_GIVEN(game, error) ? NULL : make_menu(game, 0, error);
}

am_menu *am_game_piece_menu(const am_game *game, am_id piece, am_error *error)
{
    return am_check_piece(game, piece, error) ? NULL : make_menu(game, piece, error);
}

uint32_t am_menu_count(const am_menu *menu)
{
    return menu ? (uint32_t)menu->count : 0;
}

am_status am_menu_get(const am_menu *menu, uint32_t index, am_action *action, am_error *error)
{
    AM_TRY(AM_GIVEN(menu, error));
    AM_TRY(am_check_index("action", index, menu->count, error));
    struct order order;
    size_t start = start_of(menu, index);
    am_unpack_order(&order, menu->packed + start, menu->ends[index] - start);
    return am_give_action(menu->rules, &order, action, error);
}

void am_menu_free(am_menu *menu)
{
    if (!menu)
        return;
    am_rules_free(menu->rules);
    free(menu->packed);
    free(menu->ends);
    free(menu);
}
