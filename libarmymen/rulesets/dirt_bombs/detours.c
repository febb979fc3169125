/* Ways round what a route does not know of: machines, barriers, mines, wire, and friends who would
 * share a shell. */
#include "game/moves.h"
#include "position/tasks.h"
#include "rulesets/dirt_bombs/doctrine.h"

enum { SIDESTEPS = 8 };

/* DB-14 and DB-44 */
static am_id bar_on(const am_game *game, const struct order *move)
{
    am_id machine = am_db_enemy_machine_on(game, move);
    return machine || unit_of(game, move->actor)->class != VEHICLE ? machine
                                                                   : am_db_barrier_on(game, move);
}

bool am_db_route(const am_game *game, struct order *move, point goal, length stop_short)
{
    point at = am_place_of(game, move->actor);
    bool moves = am_plan_move(game, move, goal, stop_short);
    if (moves && (am_within(am_path_end(at, &move->path), goal, stop_short) ||
                  2 * am_path_length(at, &move->path) > am_db_allowance(game, move->actor)))
        return true;
    uint8_t finding = move->finding;
    moves |= am_db_allowance(game, move->actor) && am_db_go_round(game, move, goal, bar_on);
    move->finding = finding;
    return moves;
}

struct leg {
    const am_game *game;
    am_id mover;
    struct sweep sweep;
};

/* DB-37 and DB-43. One that he is on already is no reason to stay. */
static bool is_trap(void *context, am_id object)
{
    const struct leg *leg = context;
    const am_game *game = leg->game;
    bool is_mine = am_db_is(game, object, MINE);
    if (!is_mine && !(am_db_is(game, object, WIRE) && unit_of(game, leg->mover)->class == MAN))
        return false;
    struct shape outline = am_outline(am_body_of(game, object));
    length reach = is_mine ? leg->sweep.reach : 0;
    return am_shape_near_line(&outline, leg->sweep.a, leg->sweep.b, reach) &&
           (is_mine || !am_shape_contains(&outline, leg->sweep.a));
}

static bool meets_trap(const am_game *game, const struct order *move)
{
    const struct figure *body = am_body_of(game, move->actor);
    struct leg leg = {
        game,
        move->actor,
        {body->at, body->at, am_figure_span(body) + am_options(game->rules)->contact_gap}};
    for (uint32_t i = 0; i < move->path.count && unit_of(game, move->actor)->class != AIRCRAFT;
         i++) {
        leg.sweep.a = leg.sweep.b;
        leg.sweep.b = move->path.points[i];
        if (am_index_search(&game->index, leg.sweep, OBJECT_MARK, is_trap, &leg))
            return true;
    }
    return false;
}

/* Between two men whom no shell at one can kill both of, wherever it falls. */
length am_db_shell_spread(const am_game *game)
{
    const struct options *options = options_of(game->rules);
    return options->scatter + options->kill_radius + am_options(game->rules)->base_radius;
}

static bool is_another(void *piece, am_id friend)
{
    return friend != *(const am_id *)piece;
}

static bool ends_in_a_bunch(const am_game *game, const struct order *move)
{
    am_id piece = move->actor;
    return am_index_nearest(&game->index, am_path_end(am_place_of(game, piece), &move->path),
                            am_db_shell_spread(game), am_friend_marks(game, piece), is_another,
                            &piece);
}

/* It keeps as near to the way that it meant to go as it safely can. With no way round, it takes
 * its chance. */
void am_db_sidestep(const am_game *game, struct order *order)
{
    am_id piece = order->actor;
    const struct figure *body = am_body_of(game, piece);
    bool is_trapped = meets_trap(game, order);
    bool spreads = !body->hull && !am_db_commands(game, piece) &&
                   am_task_of(game, piece).kind != STAY && ends_in_a_bunch(game, order) &&
                   am_db_fears_shells(game);
    if (!is_trapped && !spreads)
        return;
    point end = am_path_end(body->at, &order->path);
    bool stands = am_same_point(end, body->at);
    point ahead = stands ? am_rotate((point){am_db_allowance(game, piece), 0}, body->facing)
                         : am_minus(end, body->at);
    angle step = stands ? FULL_CIRCLE / SIDESTEPS : FULL_CIRCLE / (2 * SIDESTEPS);
    for (int i = 2; i < SIDESTEPS + 2; i++) {
        point aside = am_plus(body->at, am_rotate(ahead, (i % 2 ? -1 : 1) * (i / 2) * step));
        struct order trial = {&am_db_move, piece, .path = {1, {aside}}, .has_facing = !body->hull,
                              .facing = order->has_facing ? order->facing : body->facing};
        if ((!is_trapped && ends_in_a_bunch(game, &trial)) || !am_on_field(game->field, aside) ||
            (body->hull && !am_plan_move(game, &trial, aside, 0)))
            continue;
        if (!meets_trap(game, &trial) && am_is_legal(game, &trial)) {
            *order = trial;
            return;
        }
    }
}
