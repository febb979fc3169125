/* A piece's intent: where its task or its side's goals want it, and how badly. */
#include "bots/intent.h"

#include "bots/doctrine.h"
#include "bots/score.h"
#include "position/areas.h"
#include "position/room.h"
#include "position/tasks.h"

enum { FOR_A_MARKED_MAN = 8, FOR_AN_INTRUDER = 3, GARRISON = 2, SPARE_TURNS = 2 };

/* A side with less than this percent of the enemy's strength does not attack unless it must. */
enum { OUTMATCHED = 75 };

/* The piece that is asking. */
struct runner {
    const am_game *game;
    am_id piece, side;
    point at;
    length reach, stride;
    struct greed *greed;
};

/* A box is near enough for any shape, since whoever is in it makes for the middle. */
static point nearest_in(const am_game *game, am_id area, point at)
{
    box bounds = am_shape_bounds(&am_terrain_of(game->field, area)->outline);
    return (point){am_max(bounds.low.x, am_min(at.x, bounds.high.x)),
                   am_max(bounds.low.y, am_min(at.y, bounds.high.y))};
}

length am_gap_to_area(const am_game *game, am_id area, point at)
{
    return am_in_area(game, area, at) ? 0 : am_max(am_distance(at, nearest_in(game, area, at)), 1);
}

length am_intent_gap(const am_game *game, const struct intent *intent, point at)
{
    length gap =
        intent->area ? am_gap_to_area(game, intent->area, at) : am_distance(at, intent->place);
    return am_max(gap - intent->near, 0);
}

/* The middle may be taken, and that of a concave area may be outside it. */
point am_intent_goal(const am_game *game, const struct intent *intent, point from)
{
    if (!intent->area)
        return intent->place;
    const struct shape *outline = &am_terrain_of(game->field, intent->area)->outline;
    length radius = am_options(game->rules)->base_radius;
    box bounds = am_shape_bounds(outline);
    point size = am_minus(bounds.high, bounds.low), best = intent->place;
    point steps = {am_max(1, am_min(size.x / (5 * radius / 2), 12)),
                   am_max(1, am_min(size.y / (5 * radius / 2), 12))};
    int64_t least = INT64_MAX;
    for (int32_t i = 0; i < steps.x * steps.y; i++) {
        struct figure spot = {{bounds.low.x + size.x / steps.x * (2 * (i % steps.x) + 1) / 2,
                               bounds.low.y + size.y / steps.y * (2 * (i / steps.x) + 1) / 2},
                              .radius = radius};
        if (am_distance_squared(from, spot.at) < least && am_shape_contains(outline, spot.at) &&
            am_on_field(game->field, spot.at) &&
            !am_overlapped(game, &spot, am_known_marks(game), 0)) {
            least = am_distance_squared(from, spot.at);
            best = spot.at;
        }
    }
    return best;
}

static const struct goal *next_goal(const am_game *game, const struct goal *after)
{
    const struct goal *goal = after ? after + 1 : game->state->goals;
    return goal < game->state->goals + game->state->goal_count ? goal : NULL;
}

bool am_is_marked(const struct greed *greed, am_id piece)
{
    for (const struct goal *goal = NULL; (goal = next_goal(greed->game, goal));)
        if (goal->kind == KILL && goal->piece == piece)
            return true;
    return greed->doctrine->is_marked && greed->doctrine->is_marked(greed->game, piece);
}

int32_t am_priority(struct greed *greed, am_id enemy)
{
    const am_game *game = greed->game;
    if (am_is_marked(greed, enemy))
        return FOR_A_MARKED_MAN;
    for (const struct goal *goal = NULL; (goal = next_goal(game, goal));) {
        bool is_his_exit = goal->kind == REACH && goal->side == am_piece_of(game, enemy)->side;
        length near = is_his_exit ? 2 * greed->doctrine->tempo(greed, enemy, true).stride : 0;
        if ((is_his_exit || goal->kind == HOLD_AREA) &&
            am_gap_to_area(game, goal->area, am_place_of(game, enemy)) <= near)
            return FOR_AN_INTRUDER;
    }
    return 1;
}

static bool is_outmatched(const struct runner *runner)
{
    const am_game *game = runner->game;
    int64_t own = 0, enemy = 0;
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        const struct piece *piece = am_piece_of(game, id);
        if (piece->fate == IN_PLAY && !piece->is_object)
            *(piece->side == runner->side ? &own : &enemy) += am_worth_of(game, id);
    }
    return 100 * own * (game->state->side_count - 1) < OUTMATCHED * enemy;
}

/* The last turn in which the side can still win. */
static int32_t last_turn(const struct runner *runner)
{
    const am_game *game = runner->game;
    int32_t last = am_options(game->rules)->turn_limit;
    for (const struct goal *goal = NULL; (goal = next_goal(game, goal));)
        if (goal->side != runner->side && goal->kind == SURVIVE)
            last = am_min(last, (int32_t)game->state->turn + goal->amount - goal->progress - 1);
    return last;
}

/* The enemy is given time to cross the field twice, since whoever walks into range is shot first.
 */
static bool is_patient(const struct runner *runner, int32_t turns_needed)
{
    const am_game *game = runner->game;
    int32_t crossing = am_distance((point){0, 0}, game->field->size) / runner->stride;
    return (int32_t)game->state->turn <=
           am_min(2 * crossing, (last_turn(runner) - turns_needed) / 3);
}

/* To walk up to the enemy and destroy him, if all did as well as this piece against the nearest.
 * The fire takes twice its share of the time, for losses and bad luck. */
static int32_t turns_to_win_by_fire(const struct runner *runner)
{
    const am_game *game = runner->game;
    am_id enemy = am_nearest_enemy(game, runner->piece, FARTHEST);
    if (!enemy)
        return MOST_TURNS;
    struct exchange fire = {
        runner->piece, enemy,
        runner->greed->doctrine->tempo(runner->greed, runner->piece, true).standing,
        runner->reach / 2};
    int64_t harm = (int64_t)am_harm_within(runner->greed, runner->reach, fire) *
                   am_side_of(game, runner->side)->in_play;
    int32_t work = 2 * CERTAIN * am_side_of(game, am_piece_of(game, enemy)->side)->in_play;
    return am_range_between(game, runner->piece, enemy) / runner->stride / 2 +
           (harm ? (int32_t)(work / harm) : 0);
}

static struct intent near_area(const struct runner *runner, am_id area, length near)
{
    return (struct intent){PRESSES, true, am_middle_of(runner->game, area), area, near};
}

static struct intent near_piece(const struct runner *runner, am_id piece, length near)
{
    return (struct intent){PRESSES, true, am_place_of(runner->game, piece), .near = near};
}

static am_id enemy_nearest(const struct runner *runner, am_id area)
{
    return am_index_nearest(&runner->game->index, am_middle_of(runner->game, area), FARTHEST,
                            am_enemy_marks(runner->game, runner->piece), NULL, NULL);
}

/* A couple stand in it, and the rest within a move. */
static struct intent take(const struct runner *runner, am_id area)
{
    const am_game *game = runner->game;
    int32_t others = am_count_in_area(game, area, am_friend_marks(game, runner->piece), NULL) -
                     am_in_area(game, area, runner->at);
    am_id enemy = enemy_nearest(runner, area);
    if (others && enemy && am_in_area(game, area, am_place_of(game, enemy)))
        return (struct intent){PRESSES, .prey = enemy};
    return near_area(runner, area, others < GARRISON ? 0 : runner->stride);
}

/* It keeps the ground under its fire, and goes in only to throw the enemy out. */
static struct intent defend(const struct runner *runner, am_id area)
{
    const am_game *game = runner->game;
    if (am_count_in_area(game, area, am_enemy_marks(game, runner->piece), NULL))
        return take(runner, area);
    struct intent intent = near_area(runner, area, am_min(runner->reach / 2, 2 * runner->stride));
    am_id enemy = enemy_nearest(runner, area);
    if (enemy && am_gap_to_area(game, area, am_place_of(game, enemy)) >
                     am_intent_gap(game, &intent, runner->at) + runner->stride)
        intent.drive = CREEPS;
    return intent;
}

/* An enemy who need only reach the ground must be stopped short of it, by a post out in front. */
static struct intent bar_the_way(const struct runner *runner, am_id area)
{
    struct intent intent = defend(runner, area);
    am_id enemy = enemy_nearest(runner, area);
    if (!enemy || !intent.near)
        return intent;
    point way = am_minus(am_place_of(runner->game, enemy), intent.place);
    length far = am_max(am_distance((point){0, 0}, way), 1);
    intent.place = am_plus(intent.place, am_scale(way, am_min(runner->reach, far) / 2, far));
    intent.area = 0;
    return intent;
}

static int32_t turns_to_meet(const struct runner *runner, const struct goal *goal)
{
    int32_t walk = (am_gap_to_area(runner->game, goal->area, runner->at) + runner->stride - 1) /
                   runner->stride;
    return walk + (goal->kind == HOLD_AREA ? goal->amount - goal->progress : 0);
}

static struct intent go_for(const struct runner *runner, const struct goal *goal, bool is_race)
{
    const am_game *game = runner->game;
    struct intent intent =
        goal->kind == REACH ? near_area(runner, goal->area, 0) : take(runner, goal->area);
    am_id guard = enemy_nearest(runner, goal->area);
    length gap = am_gap_to_area(game, goal->area, runner->at);
    bool is_open = !guard || gap <= runner->stride ||
                   gap < am_gap_to_area(game, goal->area, am_place_of(game, guard));
    bool is_empty = !guard || !am_in_area(game, goal->area, am_place_of(game, guard));
    int32_t time = last_turn(runner) - (int32_t)game->state->turn;
    intent.spare_turns = is_race ? 0 : time - turns_to_meet(runner, goal) - SPARE_TURNS;
    if (intent.has_place && !intent.near &&
        ((goal->kind == REACH && (is_open || is_race)) ||
         turns_to_meet(runner, goal) + SPARE_TURNS >= time))
        intent.drive = HURRIES;
    else if (!is_open && !is_race && !(goal->kind == HOLD_AREA && is_empty) &&
             is_patient(runner, turns_to_meet(runner, goal) - 3))
        intent.drive = CREEPS;
    return intent;
}

static bool is_afield(const am_game *game, am_id piece)
{
    return piece && am_piece_of(game, piece)->fate == IN_PLAY;
}

static bool by_task(const struct runner *runner, struct intent *intent)
{
    struct task task = am_task_of(runner->game, runner->piece);
    if (task.kind == STAY)
        *intent = (struct intent){STAYS};
    else if (task.kind == GUARD_PIECE && task.object != runner->piece &&
             is_afield(runner->game, task.object))
        *intent = near_piece(runner, task.object, runner->stride);
    else if (task.kind == TAKE_AREA || task.kind == DEFEND_AREA)
        *intent = (task.kind == TAKE_AREA ? take : defend)(runner, task.object);
    else
        return false;
    return true;
}

/* The goals that bear most on a piece: of each sort, the one that is nearest to being met. */
struct terms {
    const struct goal *ground, *enemy_ground, *kill, *enemy_kill;
    bool survives, enemy_survives;
};

static void keep_sooner(const struct runner *runner, const struct goal **kept,
                        const struct goal *goal)
{
    if (!*kept || turns_to_meet(runner, goal) < turns_to_meet(runner, *kept))
        *kept = goal;
}

static struct terms terms_of(const struct runner *runner)
{
    const am_game *game = runner->game;
    struct terms terms = {0};
    for (const struct goal *goal = NULL; (goal = next_goal(game, goal));) {
        bool own = goal->side == runner->side;
        bool is_short_of_men =
            own && goal->kind == REACH && am_side_of(game, goal->side)->in_play < goal->amount;
        if (goal->area && !is_short_of_men)
            keep_sooner(runner, own ? &terms.ground : &terms.enemy_ground, goal);
        else if (goal->kind == SURVIVE)
            *(own ? &terms.survives : &terms.enemy_survives) = true;
        else if (goal->kind == KILL && own)
            terms.kill = goal;
        else if (goal->kind == KILL && is_afield(game, goal->piece) &&
                 am_piece_of(game, goal->piece)->side == runner->side)
            terms.enemy_kill = goal;
    }
    return terms;
}

static bool is_losing_ground(const struct runner *runner, const struct terms *terms)
{
    const struct goal *goal = terms->enemy_ground;
    return goal && goal->progress &&
           goal->amount - goal->progress <= turns_to_meet(runner, terms->ground);
}

/* A defender gives the enemy half the game to come, and then goes after a weaker one. */
static bool keeps_to_defense(const struct runner *runner, const struct terms *terms)
{
    const am_game *game = runner->game;
    if (terms->survives)
        return true;
    if (terms->enemy_survives || terms->kill || !(terms->enemy_ground || terms->enemy_kill))
        return false;
    return 2 * (int32_t)game->state->turn <= last_turn(runner) || is_outmatched(runner) ||
           (terms->enemy_ground && terms->enemy_ground->progress);
}

static struct intent by_goals(const struct runner *runner, bool is_precious)
{
    const am_game *game = runner->game;
    struct terms terms = terms_of(runner);
    int32_t friends = am_side_of(game, runner->side)->in_play - 1;
    if (is_precious &&
        friends >= (terms.ground && terms.ground->kind == REACH ? terms.ground->amount : 1))
        return (struct intent){WAITS};
    if (terms.ground)
        return go_for(runner, is_losing_ground(runner, &terms) ? terms.enemy_ground : terms.ground,
                      terms.enemy_ground);
    if (keeps_to_defense(runner, &terms)) {
        if (terms.enemy_ground)
            return (terms.enemy_ground->kind == REACH ? bar_the_way
                                                      : defend)(runner, terms.enemy_ground->area);
        return terms.enemy_kill && !is_precious
                   ? near_piece(runner, terms.enemy_kill->piece, runner->reach + runner->stride)
                   : (struct intent){WAITS};
    }
    am_id prey = terms.kill && is_afield(game, terms.kill->piece) ? terms.kill->piece : 0;
    enum drive drive = is_patient(runner, terms.enemy_survives ? turns_to_win_by_fire(runner) : 0)
                           ? CREEPS
                       : terms.enemy_survives || terms.kill ? PRESSES
                       : is_outmatched(runner)              ? WAITS
                                                            : PRESSES;
    return (struct intent){drive, .prey = prey};
}

struct intent am_intent_of(struct greed *greed, am_id piece, length reach, length stride)
{
    const am_game *game = greed->game;
    struct runner runner = {game,
                            piece,
                            am_piece_of(game, piece)->side,
                            am_place_of(game, piece),
                            reach,
                            am_max(stride, INCH),
                            greed};
    struct intent intent;
    bool is_precious = am_is_marked(greed, piece);
    if (!by_task(&runner, &intent)) {
        intent = by_goals(&runner, is_precious);
        if (greed->doctrine->intent)
            greed->doctrine->intent(game, piece, &intent);
    }
    intent.is_precious = is_precious;
    return intent;
}
