/* Buying, and the box that the sides share. What is in the box follows from the pieces. */
#include "features/territory.h"
#include "position/pieces.h"
#include "rulesets/dirt_bombs/dirt_bombs.h"

/* DB-9: a figure of several types is sold as the dearest of them. */
static am_id sold_as(const am_rules *rules, struct model model)
{
    am_id dearest = model.types[0];
    for (int i = 1; i < MOST_TYPES && model.types[i]; i++)
        if (unit_row(rules, model.types[i])->cost > unit_row(rules, dearest)->cost)
            dearest = model.types[i];
    return dearest;
}

/* False if the stock is unlimited. */
static bool take_stock(const am_game *game, int32_t left[AM_MAX_ROWS + 1])
{
    bool limited = false;
    for (am_id type = 1; type <= game->rules->tables[UNITS].count; type++) {
        left[type] = unit_row(game->rules, type)->stock;
        limited |= left[type] > 0;
    }
    for (am_id id = 1; limited && id <= game->state->piece_count; id++) {
        int32_t history = status_of(game, id)->box;
        left[sold_as(game->rules, am_piece_of(game, id)->model)] +=
            !!(history & RETURNED) - !!(history & BOUGHT);
    }
    return limited;
}

/* DB-34. Mines are not sold after the opening, so they are no leftovers. */
void am_db_return_to_box(am_game *game, am_id piece)
{
    int32_t left[AM_MAX_ROWS + 1] = {0};
    bool emptied = take_stock(game, left);
    for (am_id type = 1; emptied && type <= game->rules->tables[UNITS].count; type++)
        emptied = left[type] <= 0 || unit_row(game->rules, type)->role == MINE;
    campaign_of(game)->recycling |= emptied;
    bool scrap =
        unit_of(game, piece)->class == TURRET && AM_CORRECTED(game->rules, TURRETS_STAY_DESTROYED);
    if (campaign_of(game)->recycling && !scrap && !am_db_is(game, piece, LEADER))
        status_of(game, piece)->box |= RETURNED;
}

/* A price is asked before the dice are, so a house rule for it can throw none. */
static am_status price_of(const am_game *game, struct model model, int32_t *cost, am_error *error)
{
    struct verdict price;
    am_dice none = {SUPPLIED, .parties.game = game};
    AM_TRY(am_db_price(game->rules, &none, model.types[0], model.types[1], model.types[2],
                       model.pose == SPRINTING, &price, error));
    *cost = price.amount;
    return AM_OK;
}

static am_status check_buy(const am_game *game, struct order *order, am_error *error)
{
    const am_rules *rules = game->rules;
    am_id side = game->state->side, type = sold_as(rules, order->model);
    int32_t cost, money = am_holdings_of(game, side)->money;
    int32_t left[AM_MAX_ROWS + 1] = {0};
    if (game->state->phase != BUYING)
        AM_TRY(am_db_check_phase(game, REINFORCEMENT, error));
    if (am_db_model_is(rules, order->model, LEADER))
        return AM_REFUSE(error, "DB-2", "a side has only one leader");
    if (am_db_model_is(rules, order->model, MINE) && game->state->phase != BUYING)
        return AM_REFUSE(error, "DB-37", "mines are bought only before the game");
    if (am_db_model_is(rules, order->model, PARATROOPER) && order->model.types[1] &&
        AM_CORRECTED(rules, PARATROOPERS_STAND_ALONE))
        return AM_REFUSE(error, "DB-36", "a paratrooper cannot be of another type too");
    AM_TRY(price_of(game, order->model, &cost, error));
    if (cost > money)
        return AM_REFUSE(error, game->state->phase == BUYING ? "DB-2" : "DB-33",
                         "a %s costs $%d, and %s has $%d", am_model_types(rules, order->model).text,
                         cost, am_side_name(game, side), money);
    if (take_stock(game, left) && left[type] <= 0)
        return AM_REFUSE(error, "DB-9", "no %s is left in the box", unit_row(rules, type)->name);
    return am_check_piece_limit(game, error);
}

static am_status buy(am_game *game, const struct order *order, am_error *error)
{
    int32_t cost;
    AM_TRY(price_of(game, order->model, &cost, error));
    struct piece piece = am_cast_piece(game, game->state->side, order->model);
    piece.fate = RESERVE;
    am_id id = am_insert_piece(game, &piece);
    status_of(game, id)->box = BOUGHT;
    am_holdings_of(game, piece.side)->money =
        am_max(am_holdings_of(game, piece.side)->money - cost, 0);
    am_tell(game,
            &(struct event){&am_db_events[BOUGHT_ONE],
                            game->state->phase == BUYING ? "DB-2" : "DB-33", id, .amount = cost});
    return AM_OK;
}

const struct verb am_db_buy = {"buy", NEEDS_MODEL, check_buy, buy,
                               .help = "buys a figure for the reserve"};
