/* Guessing where hidden enemies are. It is given only a view, and so cannot peek (GR-8).
 *
 * A side knows of those whom it has lost sight of, and of a marked man. It also knows that an enemy
 * who looks beaten, in a game that goes on, has someone left. */
#include "bots/guess.h"

#include "bots/simple.h"
#include "game/victory.h"
#include "position/areas.h"
#include "position/pieces.h"
#include "position/room.h"

enum { MOST_GUESSES = 4, TRIES = 8, SCATTER = 8 * INCH, TOO_NEAR = 6 * INCH };

/* One of the side's units on the field, or 0. */
static am_id any_unit(const am_game *view, am_id side, struct generator *dice)
{
    uint32_t count = view->state->piece_count, first = am_generator_below(dice, AM_MAX_PIECES);
    for (uint32_t i = 0; i < count; i++) {
        am_id id = 1 + (first + i) % count;
        const struct piece *piece = am_piece_of(view, id);
        if (piece->side == side && am_is_on_field(piece) && !piece->is_object)
            return id;
    }
    return 0;
}

/* With his friends, by ground that the terms name, or across the field from one of ours. */
static point likely_haunt(const am_game *view, am_id side, struct generator *dice)
{
    const struct state *state = view->state;
    uint32_t goal = am_generator_below(dice, 2 * state->goal_count + 1);
    if (goal < state->goal_count && state->goals[goal].area)
        return am_middle_of(view, state->goals[goal].area);
    am_id friend = any_unit(view, side, dice), ours = any_unit(view, state->viewer, dice);
    return friend ? am_place_of(view, friend)
           : ours ? am_minus(view->field->size, am_place_of(view, ours))
                  : am_scale(view->field->size, 1, 2);
}

static length scatter(struct generator *dice)
{
    return (length)am_generator_below(dice, 2 * SCATTER + 1) - SCATTER;
}

static am_id watcher_of(const am_game *view, point at, length reach)
{
    return am_index_nearest(&view->index, at, reach, am_army_marks(view->state->viewer), NULL,
                            NULL);
}

static bool could_hide(const am_game *view, const struct figure *figure, am_id piece)
{
    return am_check_room(view, figure, piece, NULL) == AM_OK &&
           !am_overlapped(view, figure, BODY_MARKS, piece) &&
           am_check_footing(view, figure, NULL) == AM_OK && !am_in_objective(view, figure->at) &&
           !watcher_of(view, figure->at, TOO_NEAR);
}

/* Where a game has groups every unit is in one, and a view does not say which. */
static uint8_t group_for(am_game *view, am_id side)
{
    const struct property *list = am_ruleset_of(view)->state[ON_GROUP];
    if (!list)
        return 0;
    for (am_id id = 1; id <= view->state->group_count; id++)
        if (am_group_of(view, id)->side == side)
            return (uint8_t)id;
    struct group *group = am_group_of(view, ++view->state->group_count);
    *group = (struct group){.side = side};
    am_put_fallbacks(list, group->own);
    return (uint8_t)view->state->group_count;
}

/* Out of sight of the nearest of ours, if such a place turns up. He stays unseen if none has room.
 */
static void place(am_game *view, am_id id, struct generator *dice)
{
    struct piece *piece = am_piece_of(view, id);
    for (int i = 0; i < TRIES; i++) {
        struct figure figure = piece->body;
        figure.at = likely_haunt(view, piece->side, dice);
        figure.at.x += scatter(dice);
        figure.at.y += scatter(dice);
        if (!am_on_field(view->field, figure.at))
            continue;
        am_id watcher = watcher_of(view, figure.at, FARTHEST);
        figure.facing = watcher ? am_bearing(figure.at, am_place_of(view, watcher)) : 0;
        if (!could_hide(view, &figure, id))
            continue;
        piece->group = group_for(view, piece->side);
        am_put_piece(view, id, figure.at, figure.facing);
        if (!watcher || !am_ruleset_of(view)->sight(view, watcher, id).visible)
            return;
    }
}

/* For want of anything better, he is taken to be like one of ours. */
static void add_stranger(am_game *view, am_id side, struct generator *dice)
{
    am_id ours = any_unit(view, view->state->viewer, dice);
    if (!ours)
        return;
    struct piece stranger = am_cast_piece(view, side, am_piece_of(view, ours)->model);
    stranger.fate = UNSEEN;
    stranger.hidden = true;
    am_id id = am_insert_piece(view, &stranger);
    if (id)
        place(view, id, dice);
}

void am_guess_at_hidden(am_game *view, uint64_t luck)
{
    struct generator dice = am_generator_seeded(luck, SEARCH_STREAMS);
    uint32_t count = view->state->piece_count, guesses = 0;
    uint32_t first = am_generator_below(&dice, AM_MAX_PIECES);
    for (uint32_t i = 0; i < count && guesses < MOST_GUESSES; i++) {
        am_id id = 1 + (first + i) % count;
        if (am_piece_of(view, id)->fate == UNSEEN && !am_piece_of(view, id)->is_object) {
            place(view, id, &dice);
            guesses++;
        }
    }
    for (am_id side = 1; side <= view->state->side_count && !guesses; side++)
        if (am_side_of(view, side)->lurking)
            add_stranger(view, side, &dice);
}
