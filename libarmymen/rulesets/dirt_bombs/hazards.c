/* What lies in a mover's path: mines, barbed wire, tank barriers and enemy machines. */
#include "game/driving.h"
#include "game/moves.h"
#include "position/marks.h"
#include "rulesets/dirt_bombs/dirt_bombs.h"

/* Less than any object is wide. */
enum { PACE = INCH / 20 };

/* A mover's figure at each pace along its path. */
struct march {
    const struct path *path;
    point from;   /* the start of the leg */
    uint32_t leg; /* that it is on */
    length gone;  /* along the leg */
    struct figure figure;
};

static bool take_pace(struct march *march)
{
    for (; march->leg < march->path->count; march->leg++, march->gone = 0) {
        point to = march->path->points[march->leg];
        length whole = am_distance(march->from, to);
        if (march->gone < whole) {
            if (march->gone == 0)
                march->figure.facing = march->figure.hull
                                           ? am_heading(march->figure.facing, march->from, to)
                                           : am_bearing(march->from, to);
            march->gone += PACE;
            march->figure.at = march->gone < whole ? am_toward(march->from, to, march->gone) : to;
            return true;
        }
        march->from = to;
    }
    return false;
}

struct scan {
    const am_game *game;
    enum role role;
};

static bool has_role(void *context, am_id object)
{
    const struct scan *scan = context;
    return am_db_is(scan->game, object, scan->role);
}

/* Most paths pass near nothing, and need not be paced. */
static bool may_meet(const am_game *game, const struct order *move, enum role role, length gap)
{
    struct scan scan = {game, role};
    point at = am_place_of(game, move->actor);
    length reach = am_figure_span(am_body_of(game, move->actor)) + gap + 1;
    for (uint32_t i = 0; i < move->path.count; at = move->path.points[i++])
        if (am_index_search(&game->index, (struct sweep){at, move->path.points[i], reach},
                            OBJECT_MARK, has_role, &scan))
            return true;
    return false;
}

static struct march march_of(const am_game *game, const struct order *move)
{
    return (struct march){&move->path, am_place_of(game, move->actor),
                          .figure = *am_body_of(game, move->actor)};
}

/* DB-44 */
am_id am_db_barrier_on(const am_game *game, const struct order *move)
{
    length reach = options_of(game->rules)->barrier_reach;
    struct march march = march_of(game, move);
    am_id barrier = 0;
    if (may_meet(game, move, BARRIER, reach))
        while (!barrier && take_pace(&march))
            barrier = am_db_object_near(game, &march.figure, reach, BARRIER, 0);
    struct figure end = am_end_of_move(game, move);
    return barrier ? barrier : am_db_object_near(game, &end, reach, BARRIER, 0);
}

struct lane {
    const am_game *game;
    struct sweep leg;
    am_id machine;
};

static bool note_if_in_lane(void *context, am_id id)
{
    struct lane *lane = context;
    int32_t class = unit_of(lane->game, id)->class;
    if ((class != VEHICLE && class != TURRET) || (lane->machine && lane->machine < id))
        return false;
    struct shape outline = am_outline(am_body_of(lane->game, id));
    if (am_shape_near_line(&outline, lane->leg.a, lane->leg.b, lane->leg.reach))
        lane->machine = id;
    return false;
}

/* DB-14. The lane is a pace narrower, so that a mover who touches a machine can get away. */
am_id am_db_enemy_machine_on(const am_game *game, const struct order *move)
{
    const struct figure *body = am_body_of(game, move->actor);
    struct lane lane = {game, {body->at, body->at, am_max(body->radius - PACE, 0)}};
    if (unit_of(game, move->actor)->class == AIRCRAFT ||
        !AM_CORRECTED(game->rules, MACHINES_BAR_THE_WAY))
        return 0;
    for (uint32_t i = 0; i < move->path.count && !lane.machine; i++) {
        lane.leg.a = lane.leg.b;
        lane.leg.b = move->path.points[i];
        am_index_search(&game->index, lane.leg, am_enemy_marks(game, move->actor), note_if_in_lane,
                        &lane);
    }
    return lane.machine;
}

/* DB-37 and DB-38: a sweeper protects against the enemy's mines, and not against his own side's. */
static am_id mine_set_off(const am_game *game, am_id mover, const struct figure *figure)
{
    length gap = am_options(game->rules)->contact_gap;
    am_id side = am_piece_of(game, mover)->side,
          mine = am_db_object_near(game, figure, gap, MINE, 0);
    if (mine && (am_db_has_on_duty(game, mover, MINESWEEPER) ||
                 am_db_has_friend_near(game, side, figure->at,
                                       options_of(game->rules)->sweeper_reach, MINESWEEPER)))
        return am_db_object_near(game, figure, gap, MINE, side);
    return mine;
}

struct pace {
    point from;
    const struct figure *man;
};

static bool is_entered(const am_game *game, am_id wire, const void *context)
{
    const struct pace *pace = context;
    return am_db_is(game, wire, WIRE) &&
           !am_figure_near_point(am_body_of(game, wire), pace->from, 0) &&
           am_db_can_touch(game, pace->man, wire);
}

/* DB-43: a length of wire that this pace takes a man's center into. */
static am_id wire_entered(const am_game *game, struct pace pace)
{
    return am_piece_near(game, &(struct figure){pace.man->at}, 0, OBJECT_MARK, is_entered, &pace);
}

static bool could_stop(const am_game *game, am_id mover, const struct figure *figure)
{
    return am_check_room(game, figure, mover, NULL) == AM_OK &&
           !(figure->hull && am_obstacle_under(game->field, am_db_gait(game, mover), figure));
}

am_status am_db_run_hazards(am_game *game, struct order *move, struct mishap *mishap,
                            am_error *error)
{
    am_id mover = move->actor;
    int32_t class = unit_of(game, mover)->class;
    bool mined =
        class != AIRCRAFT && may_meet(game, move, MINE, am_options(game->rules)->contact_gap);
    bool wired = class == MAN && may_meet(game, move, WIRE, 0);
    struct march march = march_of(game, move), last_clear = march;
    point last = march.figure.at;

    *mishap = (struct mishap){0};
    while ((mined || wired) && !mishap->wounded && !mishap->mine && take_pace(&march)) {
        am_id wire = wired ? wire_entered(game, (struct pace){last, &march.figure}) : 0;
        if (could_stop(game, mover, &march.figure))
            last_clear = march;
        mishap->mine = mined ? mine_set_off(game, mover, &march.figure) : 0;
        if (wire && !mishap->mine) {
            struct verdict roll;
            AM_TRY(am_db_wire(game->rules, am_between(game->dice, mover, wire), &roll, error));
            am_tell(game, &(struct event){&am_db_events[CROSSED_WIRE], "DB-43", mover, wire,
                                          .verdict = &roll});
            mishap->wounded = roll.kind == AM_DIRT_BOMBS_WOUNDED;
        }
        last = march.figure.at;
    }

    /* If another unit stands on that very spot, he stops at the last place that was clear. */
    if (mishap->wounded || mishap->mine) {
        move->path.count = last_clear.leg + 1;
        move->path.points[last_clear.leg] = last_clear.figure.at;
        move->has_facing = true;
        move->facing = last_clear.figure.facing;
    } else if (class != AIRCRAFT && am_body_of(game, mover)->hull) {
        struct figure end = am_end_of_move(game, move); /* its last pivot may swing it onto one */
        mishap->mine = mine_set_off(game, mover, &end);
    }
    return AM_OK;
}
