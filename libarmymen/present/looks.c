/* What to draw for a piece, and what a player must be shown. */
#include "position/looks.h"

#include "base/sized.h"
#include "position/holders.h"
#include "position/ids.h"
#include "rules/conversions.h"

static struct look look_of(const am_rules *rules, struct model model)
{
    const struct looks *looks = am_looks_in(rules);
    int32_t toy = looks->toys ? TOYS : TOY_RIFLE;
    for (int i = 0; looks->toys && i < MOST_TYPES && model.types[i]; i++)
        toy = am_min(toy, am_value_by_likeness(rules, rules->book->units, model.types[i],
                                               looks->toys, looks->class_columns));
    struct look look = {(enum toy)toy, .men = toy < FIRST_MACHINE};
    if (looks->type_look)
        looks->type_look(rules, model, &look);
    return look;
}

static am_status give_look(const struct look *own, am_look *look, am_error *error)
{
    am_look made = {.men = own->men,
                    .figure = am_toys[own->toy],
                    .turret = am_degrees(own->turret),
                    .price = own->price,
                    .machine = own->toy >= FIRST_MACHINE,
                    .squad = own->squad,
                    .token = own->token};
    AM_COPY(made.price_text, own->price_text.text);
    return AM_WRITE(look, &made, error);
}

am_status am_rules_look(const am_rules *rules, const char *type, am_look *look, am_error *error)
{
    struct model model;
    AM_TRY(AM_GIVEN(rules, error));
    AM_TRY(AM_GIVEN(type, error));
    AM_TRY(AM_SIZED(look, error));
    AM_TRY(am_read_model(rules, type, "", &model, error));
    struct look own = look_of(rules, model);
    return give_look(&own, look, error);
}

am_status am_game_look(const am_game *game, am_id piece, am_look *look, am_error *error)
{
    AM_TRY(am_check_piece(game, piece, error));
    const struct looks *looks = am_looks_in(game->rules);
    struct look own = look_of(game->rules, am_piece_of(game, piece)->model);
    if (looks->piece_look)
        looks->piece_look(game, piece, &own);
    if (am_piece_of(game, piece)->fate == DEAD)
        own.men = 0;
    return give_look(&own, look, error);
}

static am_status list_gauges(const am_game *game, am_holder holder, am_id id, struct gauges *gauges,
                             am_error *error)
{
    AM_TRY(am_find_holder(game, holder, id, &(struct holding){0}, error));
    const struct looks *looks = am_looks_in(game->rules);
    if (holder == AM_OF_GAME && looks->show_game)
        looks->show_game(gauges, game);
    if (holder == AM_OF_SIDE && looks->show_side)
        looks->show_side(gauges, game, id);
    if (holder == AM_OF_GROUP && looks->show_group)
        looks->show_group(gauges, game, id);
    if (holder == AM_OF_PIECE && looks->show_piece && am_has_gauges(am_piece_of(game, id)))
        looks->show_piece(gauges, game, id);
    return AM_OK;
}

uint32_t am_game_gauge_count(const am_game *game, am_holder holder, am_id id)
{
    struct gauges gauges = {.wanted = UINT32_MAX};
    return list_gauges(game, holder, id, &gauges, NULL) == AM_OK ? gauges.count : 0;
}

am_status am_game_gauge(const am_game *game, am_holder holder, am_id id, uint32_t index,
                        am_gauge *gauge, am_error *error)
{
    struct gauges gauges = {.wanted = index};
    AM_TRY(list_gauges(game, holder, id, &gauges, error));
    AM_TRY(AM_SIZED(gauge, error));
    AM_TRY(am_check_index("gauge", index, gauges.count, error));
    return AM_WRITE(gauge, &gauges.found, error);
}
