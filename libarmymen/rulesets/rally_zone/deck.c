/* RZ-2: the event deck. It has no order: each card is rolled for, among those that are left. */
#include "position/labels.h"
#include "rules/tables.h"
#include "rulesets/rally_zone/rally_zone.h"

static const struct card *card_at(const am_game *game, am_id row)
{
    return am_row(game->rules, CARDS, row);
}

am_status am_rz_check_deck(am_game *game, am_error *error)
{
    if (game->rules->tables[CARDS].count > KINDS_OF_CARD)
        return AM_FAIL_BY(error, AM_LIMIT, "RZ-2", "a deck has at most %d kinds of card",
                          KINDS_OF_CARD);
    return AM_OK;
}

static int32_t copies_of(const am_game *game, am_id row)
{
    bool in_deck = row <= KINDS_OF_CARD && row <= game->rules->tables[CARDS].count;
    return in_deck ? card_at(game, row)->copies : 0;
}

static int32_t copies_left(const am_game *game, am_id row)
{
    int32_t copies = copies_of(game, row);
    return copies ? am_max(copies - battle_of(game)->drawn[row - 1], 0) : 0;
}

static int32_t cards_left(const am_game *game)
{
    int32_t left = 0;
    for (am_id row = 1; row <= KINDS_OF_CARD; row++)
        left += copies_left(game, row);
    return left;
}

static am_status check_draw(const am_game *game, struct order *draw, am_error *error)
{
    am_id row;
    AM_TRY(am_rz_check_phase(game, EVENT_PHASE, error));
    if (battle_of(game)->card)
        return AM_REFUSE(error, "RZ-2", "the card is drawn, and waits to strike an enemy squad");
    if (!*draw->text)
        return AM_OK;
    AM_TRY(am_find_row(game->rules, CARDS, draw->text, &row, error));
    if (!(cards_left(game) ? copies_left : copies_of)(game, row))
        return AM_REFUSE(error, "RZ-2", "no \"%s\" is left in the deck", card_at(game, row)->name);
    return AM_OK;
}

/* The cards that are left are counted off in the order of their table. */
static am_status pick_card(am_game *game, am_id *row, am_error *error)
{
    struct verdict pick;
    AM_TRY(am_rz_card(game->rules, am_between(game->dice, 0, 0), cards_left(game), &pick, error));
    pick.amount = am_min(pick.amount, cards_left(game)); /* a house rule may ask for any */
    for (*row = 1; pick.amount > copies_left(game, *row); ++*row)
        pick.amount -= copies_left(game, *row);
    return AM_OK;
}

static const char *reading_of(const struct card *card)
{
    return card->mortar    ? "{side} draws a card: mortar fire"
           : card->morale  ? "{side} draws a card: an enemy squad must test its morale"
           : card->squads  ? "{side} draws a card: reinforcements"
           : card->sniping ? "{side} draws a card: sniping points"
                           : "{side} draws a blank card";
}

static am_status play_card(am_game *game, am_id row, am_error *error)
{
    const struct card *card = card_at(game, row);
    uint16_t *points = sniping_points(game);
    battle_of(game)->drawn[row - 1]++;
    am_tell(game, &(struct event){&am_rz_events[DREW], "RZ-2", .amount = (int32_t)row,
                                  .says = reading_of(card)});
    if (card->sniping) {
        *points = (uint16_t)am_min(*points + card->sniping, MOST_SNIPING_POINTS);
        am_tell(game, &(struct event){&am_rz_events[EARNED], "RZ-9", .amount = *points});
    }
    if (card->squads)
        AM_TRY(am_rz_bring_on(game, card->squads, error));
    if (!card->mortar && !card->morale)
        return am_rz_next_phase(game, error);
    battle_of(game)->card = (uint16_t)row;
    return AM_OK;
}

static am_status draw(am_game *game, const struct order *order, am_error *error)
{
    am_id row;
    if (!cards_left(game)) {
        memset(battle_of(game)->drawn, 0, sizeof battle_of(game)->drawn);
        if (!cards_left(game))
            return am_rz_next_phase(game, error); /* house rules have done away with the deck */
        am_tell(game, &(struct event){&am_rz_events[RESHUFFLED], "RZ-2"});
    }
    AM_TRY(*order->text ? am_find_row(game->rules, CARDS, order->text, &row, error)
                        : pick_card(game, &row, error));
    return play_card(game, row, error);
}

const struct verb am_rz_draw = {"draw", TAKES_TEXT, check_draw, draw,
                                .help =
                                    "draws a card, or names the one that was drawn at the table"};

static am_status check_strike(const am_game *game, struct order *strike, am_error *error)
{
    AM_TRY(am_rz_check_phase(game, EVENT_PHASE, error));
    if (!battle_of(game)->card)
        return AM_REFUSE(error, "RZ-2", "no card has been drawn");
    if (am_piece_of(game, strike->target)->side == game->state->side)
        return AM_REFUSE(error, "RZ-2", "%s is not an enemy", am_label(game, strike->target).text);
    return am_rz_check_squad(game, strike->target, error);
}

static am_status stake_card(const am_game *game, const struct order *strike, am_dice *dice,
                            struct verdict *verdict, am_error *error)
{
    if (card_at(game, battle_of(game)->card)->mortar)
        return am_rz_mortar(game->rules, am_between(dice, 0, strike->target), verdict, error);
    return am_sq_morale(game->rules, am_between(dice, strike->target, 0), verdict, error);
}

static am_status strike(am_game *game, const struct order *order, am_error *error)
{
    const struct card *card = card_at(game, battle_of(game)->card);
    am_id squad = order->target;
    if (card->mortar) {
        struct verdict fire;
        AM_TRY(am_rz_mortar(game->rules, am_between(game->dice, 0, squad), &fire, error));
        am_tell(game,
                &(struct event){&am_rz_events[SHELLED], "RZ-2", .target = squad, .verdict = &fire});
        am_rz_take_fire(game, squad, 0, &fire);
    }
    if (card->morale && am_piece_of(game, squad)->fate == IN_PLAY)
        AM_TRY(am_sq_test_morale(game, squad, "RZ-2", error));
    battle_of(game)->card = 0;
    return am_rz_next_phase(game, error);
}

const struct verb am_rz_strike = {"strike",
                                  NEEDS_TARGET,
                                  check_strike,
                                  strike,
                                  stake_card,
                                  .role = AN_ATTACK,
                                  .help = "plays the card in hand on an enemy squad"};
