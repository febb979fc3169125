/* Controlling areas, raising flags over them, and what they bring in. */
#include "features/territory.h"
#include "game/victory.h"
#include "position/areas.h"
#include "position/marks.h"
#include "rulesets/dirt_bombs/dirt_bombs.h"

/* The leader or officer that this piece is or carries, or zero. */
static am_id commander_in(const am_game *game, am_id piece)
{
    am_id hand = piece;
    while (hand && !am_db_commands(game, hand))
        hand = am_db_next_hand(game, piece, hand);
    return hand;
}

static bool has_commander(const am_game *game, am_id piece)
{
    return commander_in(game, piece) != 0;
}

/* DB-31 */
static bool commands_alone(const am_game *game, am_id side, am_id area)
{
    return am_count_in_area(game, area, am_side_mark(side), has_commander) &&
           !am_count_in_area(game, area, UNIT_MARKS & ~am_side_mark(side), has_commander);
}

static bool controls(const am_game *game, am_id side, const struct claim *claim)
{
    return claim->owner == side && commands_alone(game, side, claim->area);
}

point am_db_flag_stand(const am_game *game, am_id area)
{
    for (am_id id = 0; (id = am_next_terrain(game->field, id));)
        if (am_terrain_of(game->field, id)->kind == FLAG_STAND_KIND &&
            am_in_area(game, area, am_middle_of(game, id)))
            return am_middle_of(game, id);
    return am_middle_of(game, area);
}

/* DB-32, at the end of a piece's move. */
void am_db_raise_flag(am_game *game, am_id piece)
{
    const struct options *options = options_of(game->rules);
    am_id side = am_piece_of(game, piece)->side, commander = commander_in(game, piece);
    for (uint32_t i = 0; commander && i < am_territory_of(game)->claim_count; i++) {
        struct claim *claim = &am_territory_of(game)->claims[i];
        am_id loser = claim->owner;
        if (loser == side || !am_in_area(game, claim->area, am_place_of(game, piece)) ||
            !am_db_reaches_spot(game, commander, am_db_flag_stand(game, claim->area)) ||
            !commands_alone(game, side, claim->area))
            continue;
        claim->owner = (uint16_t)side;
        am_tell(game,
                &(struct event){&am_db_events[CLAIMED], "DB-32", commander, .area = claim->area});
        if (options->goal == TAKE_THE_FLAG && loser &&
            am_holdings_of(game, loser)->home == claim->area)
            am_db_withdraw(game, loser, "DB-1");
    }
}

void am_db_pay(am_game *game, am_id side)
{
    int32_t income = 0;
    for (uint32_t i = 0; i < am_territory_of(game)->claim_count; i++) {
        struct claim *claim = &am_territory_of(game)->claims[i];
        if (!controls(game, side, claim))
            continue;
        income += options_of(game->rules)->income; /* DB-33 */
        am_id officer = claim->past_holders & side_bit(side)
                            ? 0
                            : am_db_summon(game, side, OFFICER_ROW); /* DB-3 */
        claim->past_holders |= (uint16_t)side_bit(side);
        if (officer)
            am_tell(game, &(struct event){&am_db_events[OFFICER_SENT], "DB-3", officer,
                                          .area = claim->area});
    }
    am_holdings_of(game, side)->money =
        am_min(am_holdings_of(game, side)->money + income, MOST_MONEY);
    if (income)
        am_tell(game,
                &(struct event){&am_db_events[PAID], "DB-33", .side = side, .amount = income});
}

/* DB-1 */
void am_db_judge_areas(am_game *game)
{
    const struct territory *territory = am_territory_of(game);
    am_id side = territory->claim_count ? territory->claims[0].owner : 0;
    if (!side || options_of(game->rules)->goal != HOLD_EVERY_AREA || game->state->phase < MOVEMENT)
        return;
    for (uint32_t i = 0; i < territory->claim_count; i++)
        if (!controls(game, side, &territory->claims[i]))
            return;
    am_end_game(game, side, &(struct finish){GOAL_MET, "{side} wins: it controls every area"});
}
