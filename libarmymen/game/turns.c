/* The start of a game, and the passing of goes and turns. */
#include "game/turns.h"

#include "game/action.h"
#include "game/reinforcements.h"
#include "game/setup.h"
#include "game/victory.h"
#include "position/events.h"
#include "position/groups.h"
#include "position/pieces.h"
#include "position/secrets.h"

#include <armymen/roll_off.h>

/* Only a house rule could tie so often. */
enum { MOST_TIES = 1000 };

static am_status count_tie(int *ties, am_error *error)
{
    return ++*ties > MOST_TIES ? AM_FAIL_BY(error, AM_LIMIT, "GR-5", "the roll-off is always a tie")
                               : AM_OK;
}

void am_give_go(am_game *game, am_id side)
{
    game->state->side = side;
    game->state->active = 0;
    am_tell(game, &(struct event){&am_core_events[GO]});
}

static void begin_turn(am_game *game)
{
    game->state->turn++;
    am_tell(game, &(struct event){&am_core_events[TURN], .amount = (int32_t)game->state->turn});
    am_bring_reinforcements(game);
}

bool am_next_turn(am_game *game)
{
    game->state->side = 0;
    am_advance_goals(game);
    am_judge(game, game->state->turn >= (uint32_t)am_options(game->rules)->turn_limit);
    if (am_is_over(game))
        return false;
    begin_turn(game);
    return true;
}

/* Sides that share a place roll for it, and those that tie share a place still. */
static am_status roll_for_place(am_game *game, int32_t place, const char *rule, bool *tied,
                                am_error *error)
{
    struct side *sides = game->state->sides;
    int32_t scores[AM_MAX_SIDES] = {0}, sharing = 0;
    for (uint32_t i = 0; i < game->state->side_count; i++)
        sharing += sides[i].place == place;
    *tied = sharing > 1;
    for (uint32_t i = 0; *tied && i < game->state->side_count; i++) {
        struct verdict roll;
        if (sides[i].place != place)
            continue;
        AM_TRY(am_place_roll(game->rules, am_between(game->dice, 0, 0), &roll, error));
        scores[i] = roll.amount;
        am_tell(game,
                &(struct event){&am_core_events[ROLL_OFF], rule, .side = i + 1, .verdict = &roll,
                                .says = "{side} rolls for its place in the order"});
    }
    for (uint32_t i = 0; i < AM_MAX_SIDES; i++)
        for (uint32_t k = 0; scores[i] && k < AM_MAX_SIDES; k++)
            if (scores[k] > scores[i])
                sides[i].place++;
    return AM_OK;
}

am_status am_roll_for_order(am_game *game, const char *rule, am_error *error)
{
    for (uint32_t i = 0; i < game->state->side_count; i++)
        game->state->sides[i].place = game->state->sides[i].place != 0;
    for (int32_t place = 1, ties = 0; place < AM_MAX_SIDES;) {
        bool tied;
        AM_TRY(count_tie(&ties, error));
        AM_TRY(roll_for_place(game, place, rule, &tied, error));
        place += !tied;
    }
    return AM_OK;
}

am_id am_side_after(const am_game *game, int32_t place)
{
    am_id next = 0;
    for (am_id side = 1; side <= game->state->side_count; side++) {
        int32_t own = am_side_of(game, side)->place;
        if (own > place && (!next || own < am_side_of(game, next)->place))
            next = side;
    }
    return next;
}

am_status am_roll_for_first(am_game *game, am_error *error)
{
    for (int ties = 0; !game->state->first;) {
        struct verdict roll;
        AM_TRY(count_tie(&ties, error));
        AM_TRY(am_reserve_events(game, error));
        AM_TRY(am_first_roll(game->rules, am_between(game->dice, 0, 0), &roll, error));
        game->state->first = roll.kind == AM_ROLL_OFF_FIRST_WINS    ? 1
                             : roll.kind == AM_ROLL_OFF_SECOND_WINS ? 2
                                                                    : 0;
        am_tell(game, &(struct event){&am_core_events[ROLL_OFF], am_ruleset_of(game)->first_rule,
                                      .side = game->state->first, .verdict = &roll});
    }
    return AM_OK;
}

static am_status start(am_game *game, AM_UNUSED const struct order *order, am_error *error)
{
    const struct ruleset *ruleset = am_ruleset_of(game);
    for (am_id id = 1; id <= game->state->piece_count; id++)
        AM_TRY(am_give_group(game, am_piece_of(game, id), error));
    am_settle_pieces(game); /* with or without a host, since a replay cannot tell which */
    for (am_id id = 1; id <= game->state->piece_count && am_hides(game); id++)
        am_piece_of(game, id)->hidden = am_piece_of(game, id)->fate == AWAITED;
    if (ruleset->prepare)
        AM_TRY(ruleset->prepare(game, error));
    am_introduce(game);
    am_index_sort(&game->index);
    if (ruleset->begin) {
        begin_turn(game);
        return ruleset->begin(game, error);
    }
    AM_TRY(am_roll_for_first(game, error));
    begin_turn(game);
    am_give_go(game, game->state->first);
    return AM_OK;
}

am_status am_start(am_game *game, am_dice *dice, am_error *error)
{
    if (game->state->turn)
        return AM_REFUSE(error, NULL, "the game has started already");
    AM_TRY(am_check_ready(game, error));
    return am_transact(game, start, NULL, dice, error);
}
