/* GR-13: setting many positions at once, for a host that moves the pieces itself.
 *
 * The places are settled on a copy, and the history gets only the result. A host does this in every
 * frame, so a placing takes the place of one just before it, by undoing that first. */
#include "base/sized.h"
#include "game/setup.h"
#include "play/play.h"
#include "position/callbacks.h"
#include "position/ids.h"
#include "position/labels.h"
#include "position/pieces.h"
#include "rules/conversions.h"

#include <armymen/umpire.h>
#include <stdlib.h>

enum { BEARINGS = 16, MOST_TOLERANCE = 12 * INCH };

static bool stands_so(const am_game *game, struct placing placing)
{
    const struct figure *body = am_body_of(game, placing.piece);
    return am_same_point(body->at, placing.at) && body->facing == placing.facing;
}

/* By id, with no piece where none was given. */
static am_status take_placements(const am_game *game, const am_placement *placements, size_t count,
                                 struct placing *by_id, am_error *error)
{
    for (size_t i = 0; i < count; i++) { /* the caller's structs may be longer than ours */
        const am_placement *each = (const void *)((const char *)placements + i * placements->size);
        am_placement given;
        AM_TRY(AM_READ(&given, each, error));
        AM_TRY(am_check_on_field(game, given.piece, error));
        struct placing *taken = &by_id[given.piece - 1];
        if (taken->piece)
            return AM_FAIL(error, AM_BAD_ARGUMENT, "%s is placed twice",
                           am_label(game, given.piece).text);
        *taken = (struct placing){given.piece, .facing = am_body_of(game, given.piece)->facing};
        AM_TRY(am_take_point("the place", given.at, &taken->at, error));
        AM_TRY(am_check_flagged("facing", given.facing != 0, given.has_facing, error));
        if (given.has_facing)
            AM_TRY(am_take_angle("facing", given.facing, &taken->facing, error));
    }
    return AM_OK;
}

/* In rings that widen by a quarter, so a piece goes little farther than it must. */
static bool find_room(const am_game *game, struct placing *placing, length tolerance)
{
    struct placing tried = *placing;
    for (length ring = 0; ring < tolerance;) {
        ring = am_min(ring + 1 + ring / 4, tolerance);
        for (angle bearing = 0; bearing < FULL_CIRCLE; bearing += FULL_CIRCLE / BEARINGS) {
            tried.at = am_plus(placing->at, am_rotate((point){ring, 0}, bearing));
            if (am_check_placing(game, tried, NULL) == AM_OK) {
                *placing = tried;
                return true;
            }
        }
    }
    return false;
}

static am_status settle(am_game *trial, struct placing *by_id, length tolerance, am_error *error)
{
    uint32_t count = trial->state->piece_count;
    trial->state->side = 0; /* the umpire sees what is hidden */
    for (uint32_t i = 0; i < count; i++) {
        if (by_id[i].piece && stands_so(trial, by_id[i]))
            by_id[i].piece = 0;
        else if (by_id[i].piece)
            am_index_remove(&trial->index, by_id[i].piece);
    }
    for (struct placing *each = by_id; each < by_id + count; each++) {
        if (!each->piece)
            continue;
        if (am_check_placing(trial, *each, NULL) && !find_room(trial, each, tolerance))
            return am_check_placing(trial, *each, error);
        am_put_piece(trial, each->piece, each->at, each->facing);
    }
    return AM_OK;
}

/* What takes the pieces from the one position to the other. The list has room for them all. */
static struct umpire_action change_between(const am_game *from, const am_game *to,
                                           struct placing *list)
{
    struct umpire_action action = {PLACE_PIECES, .placings.all = list};
    for (am_id id = 1; id <= from->state->piece_count; id++) {
        struct placing placing = {id, am_place_of(to, id), am_body_of(to, id)->facing};
        if (am_is_on_field(am_piece_of(to, id)) && !stands_so(from, placing))
            list[action.placings.count++] = placing;
    }
    return action;
}

/* Not one that led to any event, such as a victory, since that has been told. */
static bool follows_a_placing(const am_game *game)
{
    const struct history *history = game->history;
    return history && history->before_placing && !game->calling.observing &&
           history->placed == history->count && history->done == history->count &&
           *am_first_event_of(history, history->count - 1) == am_log_end(&game->log);
}

static am_status place_instead(am_game *game, const struct umpire_action *action, am_error *error)
{
    struct history *history = game->history;
    am_game *other = am_game_clone(history->before_placing, error);
    am_status status = other ? am_keep_players(other, game, error) : AM_NO_MEMORY;
    if (status == AM_OK) {
        size_t entries = history->done--;
        history->steps_done--;
        am_game_swap(game, other);
        status = am_play_umpire_action(game, action, error);
        if (history->done < entries) { /* and not just an observer that has failed */
            am_game_swap(game, other);
            history->done++;
            history->steps_done++;
        } else {
            history->placed = entries;
        }
    }
    am_game_free(other);
    return status;
}

static am_status place_anew(am_game *game, const struct umpire_action *action, am_error *error)
{
    bool is_a_step = game->log.recording && game->state->turn && !game->calling.observing;
    size_t entries = am_entries_done(game);
    am_game *before = is_a_step ? am_game_clone(game, error) : NULL;
    if (is_a_step && !before)
        return AM_NO_MEMORY;
    am_status status = am_play_umpire_action(game, action, error);
    if (before && am_entries_done(game) > entries) {
        am_game_free(game->history->before_placing);
        game->history->before_placing = before;
        game->history->placed = entries + 1;
    } else {
        am_game_free(before);
    }
    return status;
}

static am_status place(am_game *game, am_game *trial, struct placing *list, length tolerance,
                       am_error *error)
{
    am_enter(game);
    am_enter(trial);
    am_status status = am_leave(trial, settle(trial, list, tolerance, error), error);
    AM_TRY(am_leave(game, status, error));
    struct umpire_action action = change_between(game, trial, list);
    if (!action.placings.count)
        return AM_OK;
    if (!follows_a_placing(game))
        return place_anew(game, &action, error);
    action = change_between(game->history->before_placing, trial, list);
    return place_instead(game, &action, error);
}

am_status am_umpire_place(am_game *game, const am_placement *placements, size_t placement_count,
                          double tolerance, am_error *error)
{
    static const struct property bounds = {"tolerance", AM_LENGTH, .most = MOST_TOLERANCE};
    length most = 0;
    AM_TRY(am_check_changeable(game, error));
    AM_TRY(placement_count ? AM_GIVEN(placements, error) : AM_OK);
    AM_TRY(am_property_from_number(&bounds, NULL, tolerance, &most, error));
    struct placing *list = am_allocate((game->state->piece_count + 1) * sizeof *list, error);
    am_game *trial = list ? am_game_clone(game, error) : NULL;
    am_status status =
        trial ? take_placements(game, placements, placement_count, list, error) : AM_NO_MEMORY;
    status = status ? status : place(game, trial, list, most, error);
    am_game_free(trial);
    free(list);
    return status;
}
