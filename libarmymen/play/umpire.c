/* The calls that make an umpire's action. Some also serve the set-up, where nothing is logged. */
#include "game/setup.h"
#include "play/play.h"
#include "position/callbacks.h"
#include "position/ids.h"
#include "rules/conversions.h"

#include <armymen/umpire.h>

static am_status submit(am_game *game, const struct umpire_action *action, am_error *error)
{
    AM_TRY(am_check_changeable(game, error));
    return am_play_umpire_action(game, action, error);
}

/* An observer of its arrival may add more, so the id is taken first. */
am_id am_game_add_piece(am_game *game, const am_piece *piece, am_error *error)
{
    struct umpire_action action = {ADD_PIECE};
    if (AM_GIVEN(game, error) ||
        am_take_piece(game, piece, &action.recruit.piece, action.recruit.name, error))
        return 0;
    am_id id = game->state->piece_count + 1;
    return submit(game, &action, error) ? 0 : id;
}

static am_status take_word(const char *what, const char *word, char taken[AM_NAME_SIZE],
                           am_error *error)
{
    AM_TRY(am_check_name(what, word, AM_NAME_SIZE, error));
    am_copy_printable(taken, AM_NAME_SIZE, word);
    return AM_OK;
}

am_status am_game_set_piece_trait(am_game *game, am_id id, const char *name, const char *setting,
                                  am_error *error)
{
    struct umpire_action action = {SET_TRAIT, id};
    AM_TRY(take_word("trait's name", name, action.cell.column, error));
    AM_TRY(take_word("trait's setting", setting, action.cell.text, error));
    return submit(game, &action, error);
}

am_status am_game_set_datum(am_game *game, am_id piece, const am_datum *datum, am_error *error)
{
    struct umpire_action action = {SET_VALUE};
    AM_TRY(am_take_datum(piece, datum, &action.datum, error));
    return submit(game, &action, error);
}

am_status am_umpire_move(am_game *game, am_id piece, double x, double y, double facing,
                         am_error *error)
{
    struct umpire_action action = {MOVE_PIECE, piece};
    AM_TRY(am_take_point("the place", (am_point){x, y}, &action.at, error));
    AM_TRY(am_take_angle("facing", facing, &action.facing, error));
    return submit(game, &action, error);
}

am_status am_umpire_wound(am_game *game, am_id piece, int32_t wounds, am_id by, am_error *error)
{
    return submit(game, &(struct umpire_action){WOUND_PIECE, piece, by, .amount = wounds}, error);
}

am_status am_umpire_heal(am_game *game, am_id piece, int32_t wounds, am_error *error)
{
    return submit(game, &(struct umpire_action){HEAL_PIECE, piece, .amount = wounds}, error);
}

am_status am_umpire_kill(am_game *game, am_id piece, am_id by, am_error *error)
{
    return submit(game, &(struct umpire_action){KILL_PIECE, piece, by}, error);
}

am_status am_umpire_remove(am_game *game, am_id piece, am_error *error)
{
    return submit(game, &(struct umpire_action){REMOVE_PIECE, piece}, error);
}

static am_status lay_terrain(am_game *game, am_id id, const am_terrain *terrain, am_error *error)
{
    struct umpire_action action = {LAY_TERRAIN, .area = id};
    AM_TRY(am_take_terrain(game, terrain, &action.terrain, error));
    return submit(game, &action, error);
}

am_id am_game_add_terrain(am_game *game, const am_terrain *terrain, am_error *error)
{
    am_id id = AM_GIVEN(game, error) ? 0 : game->field->count + 1;
    return id && lay_terrain(game, 0, terrain, error) == AM_OK ? id : 0;
}

am_status am_umpire_change_terrain(am_game *game, am_id id, const am_terrain *terrain,
                                   am_error *error)
{
    AM_TRY(am_check_terrain(game, id, error));
    return lay_terrain(game, id, terrain, error);
}

am_status am_umpire_remove_terrain(am_game *game, am_id id, am_error *error)
{
    return submit(game, &(struct umpire_action){REMOVE_TERRAIN, .area = id}, error);
}

am_status am_umpire_set_rule(am_game *game, const char *table, const char *row, const char *column,
                             const char *text, am_error *error)
{
    struct umpire_action action = {SET_RULE};
    AM_TRY(take_word("table's name", table, action.cell.table, error));
    AM_TRY(take_word("row's name", row ? row : "", action.cell.row, error));
    AM_TRY(take_word("column's name", column, action.cell.column, error));
    AM_TRY(take_word("rule's text", text, action.cell.text, error));
    return submit(game, &action, error);
}

am_status am_umpire_grant(am_game *game, am_id side, int32_t money, am_error *error)
{
    return submit(game, &(struct umpire_action){GRANT_MONEY, .side = side, .amount = money}, error);
}

am_status am_umpire_end(am_game *game, am_id winner, am_error *error)
{
    return submit(game, &(struct umpire_action){END_GAME, .side = winner}, error);
}
