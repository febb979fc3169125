/* GR-13: carrying out the umpire's actions. */
#include "play/umpire_action.h"

#include "features/territory.h"
#include "features/transport.h"
#include "game/action.h"
#include "game/reinforcements.h"
#include "game/setup.h"
#include "game/umpire_rules.h"
#include "game/victory.h"
#include "position/events.h"
#include "position/groups.h"
#include "position/ids.h"
#include "position/labels.h"
#include "position/pieces.h"
#include "position/room.h"
#include "position/secrets.h"
#include "rules/conversions.h"
#include "rules/tables.h"

#include <stdlib.h>

/* Set-up is not told. */
static void announce(am_game *game, struct event event)
{
    event.kind = event.kind ? event.kind : &am_core_events[UMPIRED];
    event.rule = "GR-13";
    if (game->state->turn)
        am_tell(game, &event);
}

/* The umpire sees what is hidden, so his checks are made as if it were nobody's go. */
static am_status add_in_full_view(am_game *game, struct piece piece, const char *name,
                                  am_error *error)
{
    am_id side = game->state->side;
    game->state->side = 0;
    am_status status = am_check_deployment(game, &piece, error);
    status = status ? status : am_add_piece(game, piece, name, error);
    game->state->side = side;
    return status;
}

static am_status add_piece(am_game *game, const struct umpire_action *action, am_error *error)
{
    struct piece piece = action->recruit.piece;
    if (!game->state->turn)
        return add_in_full_view(game, piece, action->recruit.name, error);

    piece.hidden = piece.fate == AWAITED && am_hides(game);
    AM_TRY(am_give_group(game, &piece, error));
    AM_TRY(add_in_full_view(game, piece, action->recruit.name, error));
    if (piece.fate == IN_PLAY)
        return am_welcome(game, game->state->piece_count, error);
    announce(game, (struct event){.target = game->state->piece_count,
                                  .says = "the umpire sends for {target}"});
    return AM_OK;
}

static am_status set_trait(am_game *game, const struct umpire_action *action, am_error *error)
{
    return am_set_trait(game, action->piece, action->cell.column, action->cell.text, error);
}

am_status am_check_placing(const am_game *game, struct placing placing, am_error *error)
{
    struct piece moved = *am_piece_of(game, placing.piece);
    moved.body.at = placing.at;
    moved.body.facing = placing.facing;
    AM_TRY(am_check_room_for(game, &moved, error));
    return am_check_footing(game, &moved.body, error);
}

static am_status put_in_full_view(am_game *game, struct placing placing, am_error *error)
{
    am_id side = game->state->side;
    game->state->side = 0;
    AM_TRY(am_check_placing(game, placing, error));
    game->state->side = side;
    am_put_piece(game, placing.piece, placing.at, placing.facing);
    return AM_OK;
}

static am_status move_piece(am_game *game, const struct umpire_action *action, am_error *error)
{
    am_id id = action->piece;
    AM_TRY(am_check_on_field(game, id, error));
    point from = am_place_of(game, id);
    am_index_remove(&game->index, id);
    AM_TRY(put_in_full_view(game, (struct placing){id, action->at, action->facing}, error));
    announce(game, (struct event){.actor = id,
                                  .says = "the umpire moves {actor} to {to}",
                                  .path = &(struct path){1, {action->at}},
                                  .from = from});
    am_follow_move(game, id, from);
    return AM_OK;
}

/* All are lifted first, so that they can change places. It is not told: a host does it too often.
 */
static am_status put_all(am_game *game, const struct placing *all, uint32_t count, point *from,
                         am_error *error)
{
    for (uint32_t i = 0; i < count; i++) {
        AM_TRY(am_check_on_field(game, all[i].piece, error));
        if (i && all[i].piece <= all[i - 1].piece)
            return AM_FAIL(error, AM_BAD_ARGUMENT, "pieces are placed in the order of their ids");
        from[i] = am_place_of(game, all[i].piece);
        am_index_remove(&game->index, all[i].piece);
    }
    for (uint32_t i = 0; i < count; i++)
        AM_TRY(put_in_full_view(game, all[i], error));
    for (uint32_t i = 0; i < count; i++) {
        AM_TRY(game->log.recording ? am_reserve_events(game, error) : AM_OK);
        if (am_is_on_field(am_piece_of(game, all[i].piece)))
            am_follow_move(game, all[i].piece, from[i]);
    }
    return AM_OK;
}

static am_status place_pieces(am_game *game, const struct umpire_action *action, am_error *error)
{
    point *from = am_allocate((action->placings.count + 1) * sizeof *from, error);
    am_status status =
        from ? put_all(game, action->placings.all, action->placings.count, from, error)
             : AM_NO_MEMORY;
    free(from);
    return status;
}

/* One that is in play, or is still to come. */
static am_status check_not_lost(const am_game *game, am_id id, am_error *error)
{
    AM_TRY(am_check_piece(game, id, error));
    const struct piece *piece = am_piece_of(game, id);
    return piece->fate == RESERVE || piece->fate == AWAITED ? AM_OK
                                                            : am_check_in_play(game, id, error);
}

static am_status check_victim(const am_game *game, const struct umpire_action *action,
                              am_error *error)
{
    AM_TRY(check_not_lost(game, action->piece, error));
    if (am_piece_of(game, action->piece)->is_object)
        return AM_REFUSE(error, "GR-13", "%s is a thing, which can only be moved or removed",
                         am_label(game, action->piece).text);
    return action->by ? am_check_piece(game, action->by, error) : AM_OK;
}

static am_status kill_piece(am_game *game, const struct umpire_action *action, am_error *error)
{
    AM_TRY(check_victim(game, action, error));
    if (!game->state->turn)
        return AM_REFUSE(error, "GR-13", "that would kill %s before the battle",
                         am_label(game, action->piece).text);
    AM_TRY(am_check_in_play(game, action->piece, error));
    am_kill_by_ruleset(game, action->piece, action->by, "GR-13");
    return AM_OK;
}

static am_status change_wounds(am_game *game, const struct umpire_action *action, am_error *error)
{
    const struct umpire_rules *rules = am_umpire_rules(game->rules);
    bool heals = action->kind == HEAL_PIECE;
    AM_TRY(check_victim(game, action, error));
    if (action->amount < 1 || action->amount > MOST_AMOUNT)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "wounds must be from 1 to %d", MOST_AMOUNT);

    struct piece changed = *am_piece_of(game, action->piece);
    int32_t wounds =
        am_max(am_wounds_of(game->rules, &changed) + (heals ? -action->amount : action->amount), 0);
    if (rules->set_wounds ? !rules->set_wounds(game->rules, &changed, wounds) : wounds > 0)
        return heals ? AM_OK : kill_piece(game, action, error);
    *am_piece_of(game, action->piece) = changed;
    announce(game,
             (struct event){
                 .actor = action->by,
                 .target = action->piece,
                 .amount = wounds,
                 .says = heals ? "the umpire heals {target}, whose wounds come to {amount}"
                               : "the umpire wounds {target}, whose wounds come to {amount}"});
    return AM_OK;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_NESTING. */
static void take_off(am_game *game, am_id piece)
{
    for (am_id id = 0; (id = am_next_passenger(game, piece, id));)
        take_off(game, id);
    am_set_fate(game, piece, LEFT);
    announce(game,
             (struct event){.target = piece, .says = "the umpire takes {target} off the field"});
    if (am_umpire_rules(game->rules)->removed)
        am_umpire_rules(game->rules)->removed(game, piece);
}

static am_status remove_piece(am_game *game, const struct umpire_action *action, am_error *error)
{
    AM_TRY(am_check_piece(game, action->piece, error));
    if (am_piece_of(game, action->piece)->fate != WRECKED)
        AM_TRY(check_not_lost(game, action->piece, error));
    take_off(game, action->piece);
    return AM_OK;
}

static am_status set_value(am_game *game, const struct umpire_action *action, am_error *error)
{
    if (action->datum.holder)
        AM_TRY(am_check_piece(game, action->datum.holder, error));
    return am_values_set(&game->values, &action->datum, error);
}

static am_status check_standing(const am_game *game, am_id area, am_error *error)
{
    AM_TRY(am_check_terrain(game, area, error));
    if (am_terrain_of(game->field, area)->removed)
        return AM_REFUSE(error, "GR-13", "%s has been removed", am_terrain_label(game, area).text);
    return AM_OK;
}

static am_status refuse_for_stakes(const am_game *game, am_id area, am_error *error)
{
    return AM_REFUSE(error, "GR-13",
                     "%s is being fought for, so only its place and size can change",
                     am_terrain_label(game, area).text);
}

static am_status lay_terrain(am_game *game, const struct umpire_action *action, am_error *error)
{
    am_id area = action->area, kind = action->terrain.kind;
    if (area)
        AM_TRY(check_standing(game, area, error));
    if (am_claim_on(game, area) && kind != am_terrain_of(game->field, area)->kind)
        return refuse_for_stakes(game, area, error);
    AM_TRY(am_lay_terrain(game, area, &action->terrain, error));
    if (!game->state->turn)
        return AM_OK;

    area = area ? area : game->field->count;
    if (kind == am_area_kind(game) && !am_claim_on(game, area))
        AM_TRY(am_add_claim(game, (struct claim){(uint16_t)area}, error));
    am_settle_pieces(game);
    announce(game, (struct event){.area = area,
                                  .says = action->area ? "the umpire changes {area}"
                                                       : "the umpire adds {area}"});
    return AM_OK;
}

static am_status remove_terrain(am_game *game, const struct umpire_action *action, am_error *error)
{
    am_id area = action->area;
    AM_TRY(check_standing(game, area, error));
    bool at_stake = am_claim_on(game, area);
    for (uint32_t i = 0; i < game->state->goal_count; i++)
        at_stake |= game->state->goals[i].area == area;
    if (at_stake)
        return refuse_for_stakes(game, area, error);

    struct terrain gone = *am_terrain_of(game->field, area);
    gone.removed = true;
    AM_TRY(am_lay_terrain(game, area, &gone, error));
    am_settle_pieces(game);
    announce(game, (struct event){.area = area, .says = "the umpire takes {area} away"});
    return AM_OK;
}

static bool is_cast_alike(const am_game *game, const struct piece *piece)
{
    struct piece anew = am_cast_piece(game, piece->side, piece->model);
    memcpy(anew.own, piece->own, sizeof anew.own);
    if (am_ruleset_of(game)->posture)
        am_ruleset_of(game)->posture(game->rules, &anew);
    return anew.body.radius == piece->body.radius && anew.body.hull == piece->body.hull &&
           anew.body.height == piece->body.height && anew.is_object == piece->is_object &&
           am_check_model(game->rules, piece->model, NULL) == AM_OK;
}

/* "the range of rifleman to 30 in", or "the option turn_limit to 8". */
static struct phrase describe_change(const am_rules *rules, const struct cell *cell)
{
    const struct property *column = cell->column;
    struct phrase change;
    struct text text = am_text_in(change.text, sizeof change.text);
    if (cell->row == am_options(rules))
        am_text_format(&text, "the option %s", column->name);
    else
        am_text_format(&text, "the %s of %s", column->name, (const char *)cell->row);
    am_text_format(&text, " to %s",
                   am_property_words(column, rules, am_property_get(column, cell->row)).text);
    return change;
}

static am_status set_rule(am_game *game, const struct umpire_action *action, am_error *error)
{
    const char *row = *action->cell.row ? action->cell.row : NULL;
    bool hid = am_hides(game);
    struct cell cell;
    AM_TRY(am_own_rules(game, error));
    AM_TRY(am_find_cell(game->rules, action->cell.table, row, action->cell.column, &cell, error));
    AM_TRY(am_set_cell(game->rules, &cell, action->cell.text, error));
    struct phrase change = describe_change(game->rules, &cell);

    bool fits = hid == am_hides(game);
    for (am_id id = 1; id <= game->state->piece_count; id++)
        fits &= is_cast_alike(game, am_piece_of(game, id));
    for (am_id id = 1; id <= game->field->count; id++) {
        const struct terrain *terrain = am_terrain_of(game->field, id);
        const struct terrain_kind *kind = am_row(game->rules, TERRAIN, terrain->kind);
        fits &= kind->form == (int32_t)terrain->form && (terrain->height || !kind->height) &&
                kind->passage == (int32_t)terrain->passage && kind->cost == terrain->cost &&
                kind->sight == (int32_t)terrain->sight && kind->see_into == terrain->see_into;
    }
    if (!fits)
        return AM_REFUSE(
            error, "GR-13",
            "%s cannot change now: the shape of a piece, or what is hidden, depends on it",
            action->cell.column);
    am_index_pieces(game); /* as others may now be specialists */
    announce(game, (struct event){.says = "the umpire sets {words}", .words = &change});
    return AM_OK;
}

static am_status grant_money(am_game *game, const struct umpire_action *action, am_error *error)
{
    AM_TRY(am_check_side(game, action->side, error));
    if (!am_area_kind(game))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "a side has no money in %s",
                       game->rules->book->name);
    struct holdings *side = am_holdings_of(game, action->side);
    int64_t money = (int64_t)side->money + action->amount;
    if (money < 0 || money > MOST_MONEY)
        return AM_REFUSE(error, "GR-13", "%s has $%d, and must be left with from $0 to $%d",
                         am_side_name(game, action->side), side->money, MOST_MONEY);
    side->money = (int32_t)money;
    announce(game, (struct event){.side = action->side,
                                  .amount = action->amount,
                                  .says = "the umpire changes the funds of {side} by ${amount}"});
    return AM_OK;
}

static am_status end_game(am_game *game, const struct umpire_action *action, am_error *error)
{
    AM_TRY(am_check_playing(game, error));
    if (action->side)
        AM_TRY(am_check_side(game, action->side, error));
    am_end_game(game, action->side,
                &(struct finish){BY_UMPIRE,
                                 action->side ? "the umpire ends the battle, and {side} wins"
                                              : "the umpire ends the battle in a draw",
                                 "GR-13"});
    return AM_OK;
}

/* In set-up, all but a move are whole or nothing by themselves. */
static const struct {
    am_status (*apply)(am_game *game, const struct umpire_action *action, am_error *error);
    bool in_set_up;
} handlers[] = {
    [ADD_PIECE] = {add_piece, true},        [SET_TRAIT] = {set_trait, true},
    [MOVE_PIECE] = {move_piece, true},      [WOUND_PIECE] = {change_wounds, true},
    [HEAL_PIECE] = {change_wounds, true},   [KILL_PIECE] = {kill_piece, false},
    [REMOVE_PIECE] = {remove_piece, false}, [SET_VALUE] = {set_value, true},
    [LAY_TERRAIN] = {lay_terrain, true},    [REMOVE_TERRAIN] = {remove_terrain, false},
    [SET_RULE] = {set_rule, false},         [GRANT_MONEY] = {grant_money, false},
    [END_GAME] = {end_game, false},         [PLACE_PIECES] = {place_pieces, true},
};

static am_status tidy(am_game *game, AM_UNUSED const struct order *order, AM_UNUSED am_error *error)
{
    if (am_umpire_rules(game->rules)->tidy)
        am_umpire_rules(game->rules)->tidy(game);
    return AM_OK;
}

static am_status carry_out(am_game *game, const struct umpire_action *action, am_error *error)
{
    if (!game->state->turn)
        return handlers[action->kind].apply(game, action, error);
    AM_TRY(am_prepare_for_change(game, error));
    AM_TRY(handlers[action->kind].apply(game, action, error));
    return am_transact(game, tidy, NULL, NULL, error);
}

am_status am_apply_umpire_action(am_game *game, const struct umpire_action *action, am_error *error)
{
    bool started = game->state->turn;
    if (!started && (!handlers[action->kind].in_set_up || action->area))
        return AM_REFUSE(error, "GR-13", "the umpire can do that only once the game has started");
    if (!started && action->kind != MOVE_PIECE && action->kind != PLACE_PIECES)
        return carry_out(game, action, error);
    if (started && !am_is_over(game))
        AM_TRY(am_check_playing(game, error));

    uint64_t events = am_log_end(&game->log);
    am_game *before = am_game_clone(game, error);
    if (!before)
        return AM_NO_MEMORY;
    am_status status = carry_out(game, action, error);
    if (status != AM_OK) {
        am_game_swap(game, before);
        am_log_cut(&game->log, events);
    }
    am_game_free(before);
    return status;
}
