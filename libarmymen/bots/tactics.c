/* The pieces from which a ruleset builds its menu and the bot rush. */
#include "bots/tactics.h"

#include "game/moves.h"
#include "position/room.h"

enum { MOST_TARGETS = 8, COMPASS_POINTS = 8, SPACING = 5 * INCH / 4, MOST_SPOTS = 64 };

struct aim {
    const am_game *game;
    struct order *attack;
    am_worth_it *worth_it;
    am_id passed_over;
};

static bool can_attack(void *context, am_id target)
{
    struct aim *aim = context;
    if (target == aim->passed_over)
        return false;
    aim->attack->target = target;
    return am_vet(aim->game, aim->attack) &&
           (!aim->worth_it || aim->worth_it(aim->game, aim->attack));
}

/* The nearest enemy is usually the answer, and finding him traces no lines of sight. */
bool am_aim_from(const am_game *game, struct order *attack, am_id nearest, length reach,
                 am_worth_it *worth_it)
{
    struct aim aim = {game, attack, worth_it};
    point from = am_place_of(game, attack->actor);
    if (!am_within(from, am_place_of(game, nearest), reach))
        return false;
    if (can_attack(&aim, nearest))
        return true;
    aim.passed_over = nearest;
    attack->target = am_index_nearest(&game->index, from, reach,
                                      am_enemy_marks(game, attack->actor), can_attack, &aim);
    attack->vetted = false; /* the last that was tried may not be the one that was found */
    return attack->target != 0;
}

bool am_aim(const am_game *game, struct order *attack, length reach, am_worth_it *worth_it)
{
    am_id nearest = am_nearest_enemy(game, attack->actor, reach);
    return nearest && am_aim_from(game, attack, nearest, reach, worth_it);
}

/* The nearest so far on whom the attack is legal, in order. The lowest id breaks a tie. */
struct targets {
    const am_game *game;
    struct order attack;
    struct target {
        int64_t square;
        am_id id;
    } nearest[MOST_TARGETS];
    int count;
};

static bool is_nearer(struct target a, struct target b)
{
    return a.square != b.square ? a.square < b.square : a.id < b.id;
}

/* True ends the search for any farther off, which is right once none of them could be listed. */
static bool list_target(void *context, am_id id)
{
    struct targets *targets = context;
    const am_game *game = targets->game;
    struct target *nearest = targets->nearest;
    struct target new = {
        am_distance_squared(am_place_of(game, targets->attack.actor), am_place_of(game, id)), id};
    if (targets->count == MOST_TARGETS && is_nearer(nearest[MOST_TARGETS - 1], new))
        return true;
    targets->attack.target = id;
    if (!am_is_legal(game, &targets->attack))
        return false;

    targets->count += targets->count < MOST_TARGETS;
    int place = targets->count - 1;
    for (; place && is_nearer(new, nearest[place - 1]); place--)
        nearest[place] = nearest[place - 1];
    nearest[place] = new;
    return place == MOST_TARGETS - 1;
}

/* One search finds them all, so that no line of sight is traced twice. */
void am_offer_attacks(struct offers *offers, const struct order *model, length reach)
{
    const am_game *game = offers->game;
    struct targets targets = {game, *model};
    am_index_nearest(&game->index, am_place_of(game, model->actor), am_limit(game->rules, reach),
                     am_enemy_marks(game, model->actor), list_target, &targets);
    for (int i = 0; i < targets.count; i++) {
        targets.attack.target = targets.nearest[i].id;
        offers->take(offers, &targets.attack);
    }
}

bool am_try_facing(const am_game *game, struct order *move, angle facing)
{
    struct order faced = *move;
    faced.has_facing = true;
    faced.facing = facing;
    faced.vetted = false;
    if (!am_is_legal(game, &faced))
        return false;
    *move = faced;
    return true;
}

void am_offer_compass_moves(struct offers *offers, am_id actor)
{
    const am_game *game = offers->game;
    const struct ruleset *ruleset = am_ruleset_of(game);
    point stride = {ruleset->allowance(game, actor), 0};
    const struct figure *body = &am_piece_of(game, actor)->body;
    for (int i = 0; stride.x && i < COMPASS_POINTS; i++) {
        angle way = (body->hull ? body->facing : 0) + i * FULL_CIRCLE / COMPASS_POINTS;
        point end = am_plus(body->at, am_rotate(stride, way));
        struct order move = {ruleset->move, actor, .path = {1, {end}}};
        if (game->field->has_ground)
            am_path_trim(body->at, &move.path, am_afford(game, actor, &move.path, stride.x));
        if (move.path.count && am_on_field(game->field, am_path_end(body->at, &move.path)))
            am_offer(offers, &move);
    }
}

static int32_t nearest_line(length offset, length size, int32_t count)
{
    return am_max(0, am_min(offset / am_max(size / count, 1), count - 1));
}

/* first, then one above, one below, two above, and so on. */
static int32_t outward(int32_t first, int32_t step)
{
    return first + (step % 2 ? step / 2 + 1 : -step / 2);
}

/* Whether a line that many steps outward can have a spot within that square of a distance. */
static bool may_be_nearer(int32_t step, length pitch, int64_t least)
{
    int64_t gap = (int64_t)am_max(step / 2 - 1, 0) * pitch;
    return gap * gap < least;
}

bool am_find_spot_where(const am_game *game, struct order *placing, am_id area, point near,
                        am_placing_test *suits, void *context)
{
    box bounds = area ? am_shape_bounds(&am_terrain_of(game->field, area)->outline)
                      : (box){{0, 0}, game->field->size};
    point size = am_minus(bounds.high, bounds.low);
    point count = {am_max(1, am_min(size.x / SPACING, MOST_SPOTS)),
                   am_max(1, am_min(size.y / SPACING, MOST_SPOTS))};
    point best = placing->at;
    int64_t least = INT64_MAX;

    /* Rows and columns are taken from the one nearest the point outward, so few spots are tried. */
    point first = {nearest_line(near.x - bounds.low.x, size.x, count.x),
                   nearest_line(near.y - bounds.low.y, size.y, count.y)};
    point pitch = {size.x / count.x, size.y / count.y};
    for (int32_t i = 0; i < 2 * count.y && may_be_nearer(i, pitch.y, least); i++) {
        int32_t row = outward(first.y, i);
        length y = bounds.low.y + pitch.y * (2 * row + 1) / 2;
        int64_t across = (int64_t)(y - near.y) * (y - near.y);
        if (row < 0 || row >= count.y)
            continue;
        for (int32_t k = 0; k < 2 * count.x && may_be_nearer(k, pitch.x, least - across); k++) {
            int32_t column = outward(first.x, k);
            if (column < 0 || column >= count.x)
                continue;
            placing->at = (point){bounds.low.x + pitch.x * (2 * column + 1) / 2, y};
            if (am_distance_squared(placing->at, near) < least && suits(context, placing) &&
                am_is_legal(game, placing)) {
                least = am_distance_squared(placing->at, near);
                best = placing->at;
            }
        }
    }
    placing->at = best;
    return least != INT64_MAX;
}

struct plain_test {
    const am_game *game;
    am_worth_it *worth_it;
};

static bool is_worth_it(void *context, const struct order *placing)
{
    const struct plain_test *test = context;
    return !test->worth_it || test->worth_it(test->game, placing);
}

bool am_find_spot(const am_game *game, struct order *placing, am_id area, point near,
                  am_worth_it *worth_it)
{
    return am_find_spot_where(game, placing, area, near, is_worth_it,
                              &(struct plain_test){game, worth_it});
}
