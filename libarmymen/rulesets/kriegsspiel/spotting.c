/* KS-7: every unit is hidden until it is spotted or gives itself away.
 *
 * A hidden watcher notices things only in its own side's go. So nothing that a side does in its go
 * tells it of a watcher that it has not found. Nor is it told of what he sees: its unit is then
 * unaware, and is treated as hidden in all that its own side can notice. */
#include "game/victory.h"
#include "position/pieces.h"
#include "rulesets/kriegsspiel/kriegsspiel.h"

struct watch {
    const am_game *game;
    am_id piece;
};

static bool is_exposed(const am_game *game, am_id watcher, am_id piece)
{
    return !am_sq_has_cover(game, watcher, piece) && am_sq_in_sight(game, watcher, piece);
}

static bool seems_hidden(const am_game *game, am_id piece)
{
    return am_piece_of(game, piece)->hidden || am_piece_of(game, piece)->unaware;
}

/* The watcher is in plain view already, or the two come face to face. */
static bool sees_who_watches(const am_game *game, am_id piece, am_id watcher)
{
    length reach = am_limit(game->rules, options_of(game->rules)->open_range);
    return !am_piece_of(game, watcher)->hidden ||
           (am_range_between(game, piece, watcher) <= reach && is_exposed(game, piece, watcher));
}

/* Such a watcher also finds the unaware again, or his silence would tell them. */
static bool is_sought(const struct watch *watch, am_id other)
{
    const struct piece *own = am_piece_of(watch->game, other);
    return own->hidden || (own->unaware && sees_who_watches(watch->game, other, watch->piece));
}

static bool is_in_its_sight(void *context, am_id other)
{
    const struct watch *watch = context;
    return is_sought(watch, other) && am_sq_in_sight(watch->game, watch->piece, other);
}

static bool is_exposed_to_it(void *context, am_id other)
{
    const struct watch *watch = context;
    return is_sought(watch, other) && is_exposed(watch->game, watch->piece, other);
}

static bool has_it_exposed(void *context, am_id other)
{
    const struct watch *watch = context;
    return !seems_hidden(watch->game, other) && is_exposed(watch->game, other, watch->piece);
}

static am_id nearest_that(const am_game *game, am_id piece, length reach, uint32_t marks,
                          am_visitor *test)
{
    return am_index_nearest(&game->index, am_place_of(game, piece), am_limit(game->rules, reach),
                            marks, test, &(struct watch){game, piece});
}

static bool starts_in_view(const am_game *game, am_id id)
{
    return section_of(game, id)->spotted ||
           (am_is_on_field(am_piece_of(game, id)) && am_in_objective(game, am_place_of(game, id)));
}

am_status am_ks_hide_all(am_game *game, AM_UNUSED am_error *error)
{
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        const struct piece *piece = am_piece_of(game, id);
        if (piece->fate == IN_PLAY && !starts_in_view(game, id))
            am_set_hidden(game, id, true);
        else if (piece->carrier)
            am_set_hidden(game, piece->carrier, false); /* a vehicle is listed before its riders */
    }
    return AM_OK;
}

static const char seen_in_the_open[] = "{target} is seen in the open at {to}";

/* Finds each enemy in reach that passes the test, the nearest first. */
static void find_all(am_game *game, am_id watcher, length reach, am_visitor *test, const char *rule,
                     const char *says)
{

    uint32_t marks = hidden_enemy_marks(game, watcher) | am_enemy_marks(game, watcher);
    bool found = false;
    for (am_id seen; (seen = nearest_that(game, watcher, reach, marks, test)); found = true) {
        if (AM_CORRECTED(game->rules, SPOTTED_UNAWARES) && !sees_who_watches(game, seen, watcher))
            am_sq_reveal_unawares(game, seen, rule, says);
        else
            am_sq_reveal(game, seen, rule, says);
    }
    if (found)
        am_ks_face_watchers(game);
}

static void show_to_known_watchers(am_game *game, am_id piece)
{
    length reach = options_of(game->rules)->open_range;
    if (seems_hidden(game, piece) &&
        nearest_that(game, piece, reach, am_enemy_marks(game, piece), has_it_exposed))
        am_sq_reveal(game, piece, "KS-7", seen_in_the_open);
}

static void for_each_on_field(am_game *game, void (*entry)(am_game *game, am_id piece))
{
    for (am_id id = 0; (id = am_sq_next_of(game, game->state->side, id));)
        if (!am_piece_of(game, id)->carrier)
            entry(game, id);
}

void am_ks_face_watchers(am_game *game)
{
    for_each_on_field(game, show_to_known_watchers);
}

static void look_out(am_game *game, am_id watcher)
{
    find_all(game, watcher, options_of(game->rules)->open_range, is_exposed_to_it, "KS-7",
             seen_in_the_open);
}

void am_ks_come_into_view(am_game *game, am_id piece)
{
    look_out(game, piece);
    show_to_known_watchers(game, piece);
}

void am_ks_look_about(am_game *game)
{
    for_each_on_field(game, look_out);
    am_ks_face_watchers(game);
}

am_status am_ks_open_go(am_game *game, AM_UNUSED am_error *error)
{
    if (!go_of(game)->opened) {
        go_of(game)->opened = true;
        am_ks_look_about(game);
    }
    return AM_OK;
}

static am_status stake_look(const am_game *game, const struct order *order, am_dice *dice,
                            struct verdict *verdict, am_error *error)
{
    return am_ks_look(game->rules, am_between(dice, order->actor, 0), order->amount, verdict,
                      error);
}

/* KS-1: it names no target, since the side cannot know of one. */
static am_status spot(am_game *game, const struct order *order, am_error *error)
{
    am_id watcher = order->actor;
    struct verdict look;
    AM_TRY(stake_look(game, order, game->dice, &look, error));
    am_ks_spend(game, watcher, order->amount);
    length reach = look.amount * INCH;
    am_tell(game, &(struct event){&am_ks_events[LOOKED], "KS-1", watcher, .amount = look.amount,
                                  .radius = reach, .verdict = &look});
    find_all(game, watcher, reach, is_in_its_sight, "KS-1", "{target} is spotted at {to}");
    return AM_OK;
}

const struct verb am_ks_spot = {"spot",
                                NEEDS_ACTOR | TAKES_AMOUNT,
                                am_ks_check_amount,
                                spot,
                                stake_look,
                                .help = "spends dice to look for hidden enemies"};
