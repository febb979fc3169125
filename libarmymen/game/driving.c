/* Moving a hull, which goes only along its facing, forward or back, and must turn to steer. */
#include "game/driving.h"

#include "game/action.h"

#include <stdlib.h>

/* A little under the 45 degrees that a vehicle usually has. The check refuses what is too much. */
enum { LOCK = 44 * DEGREE, SWERVES = 3, RUNS = 4 };

angle am_heading(angle facing, point from, point to)
{
    angle way = am_same_point(from, to) ? facing : am_bearing(from, to);
    return abs(am_swing(facing, way)) > HALF_CIRCLE / 2 ? am_wrap_angle(way + HALF_CIRCLE) : way;
}

angle am_turning(const struct figure *hull, const struct order *move, angle *facing)
{
    angle turned = 0;
    point at = hull->at;
    *facing = hull->facing;
    for (uint32_t i = 0; i < move->path.count; at = move->path.points[i++]) {
        angle next = am_heading(*facing, at, move->path.points[i]);
        turned += abs(am_swing(*facing, next));
        *facing = next;
    }
    if (move->has_facing) {
        turned += abs(am_swing(*facing, move->facing));
        *facing = move->facing;
    }
    return turned;
}

struct drive {
    const am_game *game;
    point mark; /* the next corner of the way */
    length allowance;
    struct order best;
    int64_t least_left;
};

/* What is left to do: the distance, and a move's worth for each 45 degrees still to turn. */
static int64_t left_to_do(const struct drive *drive, point at, angle facing)
{
    length distance = am_distance(at, drive->mark);
    angle off = distance > INCH / 20 ? abs(am_swing(facing, am_bearing(at, drive->mark))) : 0;
    return distance + (int64_t)drive->allowance * off / LOCK;
}

static void try_run(struct drive *drive, angle facing, length run)
{
    point at = am_place_of(drive->game, drive->best.actor);
    point end = am_plus(at, am_rotate((point){run, 0}, facing));
    int64_t left = left_to_do(drive, end, facing);
    if (left >= drive->least_left || !am_on_field(drive->game->field, end))
        return;
    struct order move = {drive->best.verb, drive->best.actor, .has_facing = !run,
                         .facing = run ? 0 : am_wrap_angle(facing), .path = {run != 0, {end}}};
    if (am_is_legal(drive->game, &move)) {
        drive->best = move;
        drive->least_left = left;
    }
}

bool am_plan_drive(const am_game *game, struct order *move, const struct path *way, length most)
{
    const struct figure *hull = &am_piece_of(game, move->actor)->body;
    if (way->count == 0 || most <= 0)
        return false;

    /* A corner that is under the hull already is as good as reached. */
    uint32_t next = 0;
    while (next + 1 < way->count && am_within(hull->at, way->points[next], hull->radius / 2))
        next++;
    struct drive drive = {game, way->points[next],
                          am_ruleset_of(game)->allowance(game, move->actor), *move};
    int64_t standing_still = drive.least_left = left_to_do(&drive, hull->at, hull->facing);

    angle wanted = am_swing(hull->facing, am_bearing(hull->at, drive.mark));
    length full = am_min(most, am_distance(hull->at, drive.mark));
    for (int swerve = -SWERVES - 1; swerve <= SWERVES; swerve++) {
        angle turn =
            swerve < -SWERVES ? am_max(-LOCK, am_min(LOCK, wanted)) : swerve * LOCK / SWERVES;
        for (int part = RUNS; part >= -1; part--)
            try_run(&drive, hull->facing + turn, full * part / RUNS);
    }
    *move = drive.best;
    return drive.least_left < standing_still;
}
