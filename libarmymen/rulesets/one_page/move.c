/* Moving: over what a man can climb, until he meets an enemy or the table's edge. */
#include "game/moves.h"
#include "position/labels.h"
#include "position/pieces.h"
#include "rulesets/one_page/one_page.h"

length am_op_allowance(const am_game *game, am_id piece)
{
    length move = unit_of(game, piece)->move;
    if (is_prone(game, piece))
        return am_percent_of(move, options_of(game->rules)->prone_move_percent); /* OP-3 */
    return move;
}

struct gait am_op_gait(const am_game *game, am_id piece)
{
    /* OP-7: whatever his pose. */
    return (struct gait){am_piece_of(game, piece)->body.radius,
                         am_options(game->rules)->standing_height, STAIRS};
}

/* One straight leg of a move, and the first new enemy that it touches. */
struct leg {
    const am_game *game;
    am_id man;
    point a, b;
    length first_touch; /* from a; INT32_MAX if there is none */
};

static bool in_contact(const struct leg *leg, point at, am_id enemy)
{
    return am_op_in_contact(leg->game, leg->man, at, enemy);
}

static bool note_touch(void *context, am_id enemy)
{
    struct leg *leg = context;
    length whole = am_distance(leg->a, leg->b);
    if (whole == 0 || in_contact(leg, am_place_of(leg->game, leg->man), enemy))
        return false; /* OP-10: running starts no new melee with the same enemy */

    point line = am_minus(leg->b, leg->a), out = am_minus(am_place_of(leg->game, enemy), leg->a);
    length clear = 0, touching = am_min(am_max((length)(am_dot(line, out) / whole), 0), whole);
    if (!in_contact(leg, am_toward(leg->a, leg->b, touching), enemy)) {
        if (in_contact(leg, leg->b, enemy))
            leg->first_touch = am_min(leg->first_touch, whole + 1);
        return false;
    }
    while (touching - clear > 1) {
        length middle = (clear + touching) / 2;
        if (in_contact(leg, am_toward(leg->a, leg->b, middle), enemy))
            touching = middle;
        else
            clear = middle;
    }
    leg->first_touch = am_min(leg->first_touch, touching);
    return false;
}

/* OP-8 and OP-9: a move ends at its first contact, or its first waypoint off the table. */
static void cut_short(const am_game *game, struct order *move)
{
    struct path *path = &move->path;
    point at = am_place_of(game, move->actor);
    for (uint32_t i = 0; i < path->count; at = path->points[i++]) {
        struct leg leg = {game, move->actor, at, path->points[i], INT32_MAX};
        am_index_search(&game->index, (struct sweep){leg.a, leg.b, am_contact_reach(game)},
                        am_enemy_marks(game, move->actor), note_touch, &leg);
        if (leg.first_touch != INT32_MAX || !am_on_field(game->field, leg.b))
            path->count = i + 1;

        /* Having named his man, he may close the last of the gap to reach him. */
        struct figure end = {leg.b, .radius = am_piece_of(game, move->actor)->body.radius};
        length beyond = am_distance(leg.a, leg.b) - leg.first_touch;
        bool closing = move->target && beyond <= am_options(game->rules)->contact_gap &&
                       am_check_room(game, &end, move->actor, NULL) == AM_OK;
        if (beyond >= 0 && !closing)
            path->points[i] = am_toward(leg.a, leg.b, leg.first_touch);
    }
}

static bool holds_him_still(void *context, am_id enemy)
{
    const struct leg *run = context;
    return in_contact(run, run->a, enemy) && in_contact(run, run->b, enemy);
}

static am_status check_move(const am_game *game, struct order *move, am_error *error)
{
    am_id man = move->actor;
    AM_TRY(am_op_check_step(game, man, error));
    if (!am_op_can_act(game, man))
        return AM_REFUSE(error, "OP-12", "%s has fired a heavy weapon this turn, so he cannot move",
                         am_label(game, man).text);
    if (move->target)
        AM_TRY(am_check_enemy(game, move, "OP-9", error));
    cut_short(game, move);
    AM_TRY(am_check_path(game, move, "OP-6", "OP-7", error));

    point start = am_place_of(game, man), end = am_path_end(start, &move->path);
    am_id touched = am_on_field(game->field, end) ? am_op_enemy_touched(game, man, end) : 0;
    am_id held_by = touched ? am_index_nearest(&game->index, end, am_contact_reach(game),
                                               am_enemy_marks(game, man), holds_him_still,
                                               &(struct leg){game, man, start, end})
                            : 0;
    if (held_by)
        return AM_REFUSE(error, "OP-10", "%s must fight %s or run clear of him",
                         am_label(game, man).text, am_label(game, held_by).text);
    if (move->target && !(touched && am_op_in_contact(game, man, end, move->target)))
        return AM_REFUSE(error, "OP-9", "the move does not end in contact with %s",
                         am_label(game, move->target).text);
    move->target = move->target ? move->target : touched;
    return AM_OK;
}

static am_status move(am_game *game, const struct order *order, am_error *error)
{
    bool runs =
        game->log.recording && am_op_opponent(game, order->actor); /* only for the telling */
    am_op_take_step(game, order->actor, HAS_MOVED);
    am_walk_path(game, order, runs ? "OP-10" : "OP-6",
                 runs ? "{actor} runs {length} to {to}" : NULL);
    if (!am_on_field(game->field, am_place_of(game, order->actor))) {
        am_set_fate(game, order->actor, LEFT);
        am_tell(game, &(struct event){&am_op_events[LEFT_TABLE], "OP-8", order->actor});
    }
    return order->target ? am_op_fight_out(game, order, error) : AM_OK;
}

const struct verb am_op_move = {"move",
                                NEEDS_ACTOR | TAKES_TARGET | TAKES_PATH,
                                check_move,
                                move,
                                am_op_stake_melee,
                                .role = A_MOVE,
                                .help = "moves along a path, and attacks any enemy that it meets"};
