/* ST-27: a coin settles a dispute. It is kept as a piece, named with the question. */
#include "position/pieces.h"
#include "rulesets/sandtrap/sandtrap.h"

static am_id coin_for(const am_game *game, const char *question)
{
    for (am_id id = 1; id <= game->state->piece_count; id++)
        if (am_type_of(game, id) == COIN &&
            am_same_word(am_name_at(game->names, am_piece_of(game, id)->name), question))
            return id;
    return 0;
}

static am_status check_flip(const am_game *game, struct order *order, am_error *error)
{
    am_id coin = coin_for(game, order->text);
    if (coin)
        return AM_REFUSE(error, "ST-27", "the coin has settled \"%s\" already: %s", order->text,
                         status_of(game, coin)->tails ? "tails" : "heads");
    return am_check_piece_limit(game, error);
}

static am_status flip(am_game *game, const struct order *order, am_error *error)
{
    struct piece coin = am_st_token(game, COIN, game->state->side, (point){0, 0});
    struct verdict fall;
    AM_TRY(am_st_coin(game->rules, am_between(game->dice, 0, 0), &fall, error));
    AM_TRY(
        am_names_add(&game->names, "question", order->text, sizeof order->text, &coin.name, error));
    coin.fate = LEFT;
    ((struct status *)coin.own)->tails = fall.kind == AM_SANDTRAP_TAILS;
    am_tell(game, &(struct event){&am_st_events[COIN_FLIPPED], "ST-27",
                                  am_insert_piece(game, &coin), .verdict = &fall});
    return AM_OK;
}

const struct verb am_st_flip = {"flip", NEEDS_TEXT, check_flip, flip,
                                .help = "flips a coin to settle a question"};
