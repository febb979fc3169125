/* KS-7: every unit is hidden until it is spotted or gives itself away.
 *
 * A hidden watcher notices things only in its own side's go. So nothing that a side does in its go
 * tells it of a watcher that it has not found. */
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

static bool is_in_its_sight(void *context, am_id other)
{
    const struct watch *watch = context;
    return am_sq_in_sight(watch->game, watch->piece, other);
}

static bool is_exposed_to_it(void *context, am_id other)
{
    const struct watch *watch = context;
    return is_exposed(watch->game, watch->piece, other);
}

static bool has_it_exposed(void *context, am_id other)
{
    const struct watch *watch = context;
    return is_exposed(watch->game, other, watch->piece);
}

static am_id nearest_that(const am_game *game, am_id piece, length reach, uint32_t marks,
                          am_visitor *test)
{
    return am_index_nearest(&game->index, am_place_of(game, piece), reach, marks, test,
                            &(struct watch){game, piece});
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

static void give_away(am_game *game, am_id piece)
{
    am_sq_reveal(game, piece, "KS-7", "{target} is seen in the open at {to}");
}

static void show_to_known_watchers(am_game *game, am_id piece)
{
    length reach = options_of(game->rules)->open_range;
    if (am_piece_of(game, piece)->hidden &&
        nearest_that(game, piece, reach, am_enemy_marks(game, piece), has_it_exposed))
        give_away(game, piece);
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
    length reach = options_of(game->rules)->open_range;
    uint32_t marks = hidden_enemy_marks(game, watcher);
    bool found = false;
    for (am_id seen; (seen = nearest_that(game, watcher, reach, marks, is_exposed_to_it));
         found = true)
        give_away(game, seen);
    if (found)
        am_ks_face_watchers(game);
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
    uint32_t marks = hidden_enemy_marks(game, watcher);
    struct verdict look;
    AM_TRY(stake_look(game, order, game->dice, &look, error));
    am_ks_spend(game, watcher, order->amount);
    length reach = look.amount * INCH;
    am_tell(game, &(struct event){&am_ks_events[LOOKED], "KS-1", watcher, .amount = look.amount,
                                  .radius = reach, .verdict = &look});
    bool found = false;
    for (am_id seen; (seen = nearest_that(game, watcher, reach, marks, is_in_its_sight));
         found = true)
        am_sq_reveal(game, seen, "KS-1", "{target} is spotted at {to}");
    if (found)
        am_ks_face_watchers(game);
    return AM_OK;
}

const struct verb am_ks_spot = {"spot",
                                NEEDS_ACTOR | TAKES_AMOUNT,
                                am_ks_check_amount,
                                spot,
                                stake_look,
                                .help = "spends dice to look for hidden enemies"};
