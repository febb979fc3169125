/* What a type of fighter would be worth to the side, on this field and against this enemy. */
#include "features/territory.h"
#include "position/areas.h"
#include "position/tasks.h"
#include "rulesets/dirt_bombs/doctrine.h"

enum { RANGES = 6, PERCENT = 100 };

/* A fighter that takes this many turns to come into action is worth half as much. */
enum { PATIENCE = 12, STANDING_GUARD = 6 * PATIENCE };

/* A blade is counted as reaching this much farther, since its man closes before he strikes. */
enum { LUNGE = 2 * INCH };

/* In percent. A gun far behind is safe, and reaches the leader; but an operator who must see is
 * not. */
enum { BLIND_SHELLS = 400, SPOTTED_SHELLS = 30 };

/* A paratrooper comes down no farther than this from the enemy. */
enum { SAFE_LANDING = 80 * INCH };

/* No armor is counted as lasting longer than this many men. */
enum { TOUGHEST = 9 };

/* What a side is expected to do with money that it has not spent yet, in percent. */
static const int32_t likely_spending[TARGET_CLASSES] = {
    [MAN] = 60, [VEHICLE] = 30, [AIRCRAFT] = 10};

static int32_t target_class(const struct unit *unit)
{
    return unit->class == TURRET ? VEHICLE : unit->class;
}

static length march_to_enemy(const am_game *game)
{
    am_id side = game->state->side, home = am_holdings_of(game, side)->home;
    length march = am_distance((point){0, 0}, game->field->size);
    for (am_id enemy = 1; home && enemy <= game->state->side_count; enemy++) {
        am_id his = am_holdings_of(game, enemy)->home;
        if (enemy != side && his && !is_gone(game, enemy))
            march = am_min(march, am_distance(am_middle_of(game, home), am_middle_of(game, his)));
    }
    return march;
}

/* By its task, or because time or the ground is on its side. */
static bool defends(const am_game *game)
{
    const struct state *state = game->state;
    struct task task = am_side_of(game, state->side)->task;
    if (am_is_in_force(game, task))
        return task.kind != TAKE_AREA;
    bool attacks = false, is_attacked = false;
    for (const struct goal *goal = state->goals; goal < state->goals + state->goal_count; goal++) {
        if (goal->side == state->side && goal->kind == SURVIVE)
            return true;
        attacks |= goal->side == state->side;
        is_attacked |= goal->side != state->side && goal->area;
    }
    return is_attacked && !attacks;
}

/* The longest shot that is likely: across the field, or across a room where there are walls. */
static length field_of_fire(const am_game *game)
{
    point size = game->field->size;
    int64_t floor = (int64_t)size.x * size.y, walls = (int64_t)size.x + size.y;
    for (am_id id = 0; (id = am_next_terrain(game->field, id));) {
        const struct terrain *terrain = am_terrain_of(game->field, id);
        box bounds = am_shape_bounds(&terrain->outline);
        if (terrain->form == PARTITION)
            walls += am_distance(bounds.low, bounds.high);
    }
    return (length)(3 * floor / (2 * am_max((length)(walls / INCH), 1)) / INCH);
}

/* Its harm at several distances within its range, by the share of all shots that are so short. */
static void rate_weapon(struct appraisal *appraisal, struct greed *greed, am_id id, length longest)
{
    const am_rules *rules = greed->game->rules;
    const struct weapon *weapon = weapon_row(rules, id);
    length radius = am_options(rules)->base_radius, range = am_db_range(rules, weapon, false);
    length farthest = weapon->delivery == BY_RADIO ? longest : am_min(range, longest);
    length useful = farthest + (weapon->delivery == MELEE ? LUNGE : 0);
    int64_t share = useful < longest ? (int64_t)CERTAIN * useful / longest : CERTAIN;
    for (int32_t class = MAN; class < TARGET_CLASSES; class ++) {
        int32_t sum = 0;
        for (int32_t i = 1; i <= RANGES && am_db_harms_class(weapon, class); i++) {
            struct exchange fire = {.distance = farthest / RANGES * i / INCH * INCH, .weapon = id};
            sum += am_db_harm_of_one(greed, fire, class == MAN ? radius : 3 * radius);
        }
        appraisal->kills[id][class] =
            (int32_t)((int64_t)weapon->attacks * sum / RANGES * share / CERTAIN);
    }
}

static int32_t kills_by(const struct appraisal *appraisal, const struct unit *unit, int32_t class)
{
    return am_max(appraisal->kills[unit->weapon][class], appraisal->kills[unit->sidearm][class]) +
           appraisal->kills[unit->turret][class];
}

static void enroll(const struct appraisal *appraisal, struct force *force, const struct unit *unit,
                   int64_t number)
{
    force->number[target_class(unit)] += number;
    for (int32_t class = MAN; class < TARGET_CLASSES; class ++)
        force->kills[class] += kills_by(appraisal, unit, class) * number / CERTAIN;
}

/* The enemy's unspent money is spread over the list. */
static void expect_purchases(struct appraisal *appraisal, int64_t money)
{
    const am_rules *rules = appraisal->game->rules;
    int64_t cost[TARGET_CLASSES] = {0}, count[TARGET_CLASSES] = {0};
    for (am_id type = 1; type <= rules->tables[UNITS].count; type++) {
        const struct unit *unit = unit_row(rules, type);
        if (unit->class != OBJECT) {
            cost[target_class(unit)] += am_max(unit->cost, 1);
            count[target_class(unit)]++;
        }
    }
    for (am_id type = 1; type <= rules->tables[UNITS].count; type++) {
        const struct unit *unit = unit_row(rules, type);
        int32_t class = target_class(unit);
        if (unit->class == OBJECT || !count[class] || !cost[class])
            continue;
        appraisal->price[class] = (int32_t)(cost[class] / count[class]);
        int64_t number = money * likely_spending[class] / PERCENT * CERTAIN / cost[class];
        enroll(appraisal, &appraisal->enemy, unit,
               number < AM_MAX_PIECES * CERTAIN ? number : AM_MAX_PIECES * CERTAIN);
    }
}

void am_db_appraise(struct appraisal *appraisal, struct greed *greed)
{
    const am_game *game = greed->game;
    *appraisal = (struct appraisal){game, march_to_enemy(game), defends(game)};
    length longest = am_min(field_of_fire(game), appraisal->march);
    for (am_id weapon = 1; weapon <= game->rules->tables[WEAPONS].count; weapon++)
        rate_weapon(appraisal, greed, weapon, longest);

    for (am_id id = 1; id <= game->state->piece_count; id++) {
        const struct piece *piece = am_piece_of(game, id);
        bool is_wreck = status_of(game, id)->wounded && unit_of(game, id)->class != MAN;
        if (!am_is_lost(piece) && !piece->is_object && !is_wreck)
            enroll(appraisal,
                   piece->side == game->state->side ? &appraisal->own : &appraisal->enemy,
                   unit_of(game, id), CERTAIN);
    }
    int64_t money = options_of(game->rules)->reinforcing ? 2 * options_of(game->rules)->income : 0;
    for (am_id side = 1; side <= game->state->side_count; side++)
        if (side != game->state->side && !is_gone(game, side))
            money += am_holdings_of(game, side)->money;
    expect_purchases(appraisal, money);
}

/* In percent. Fire that lasts four times as long is worth twice as much (Lanchester). */
static int64_t toughness(const struct appraisal *appraisal, const struct unit *unit)
{
    const int64_t *kills = appraisal->enemy.kills;
    int64_t lives = (kills[MAN] + CERTAIN) * PERCENT / (kills[target_class(unit)] + CERTAIN);
    return am_root(PERCENT * (lives < TOUGHEST * PERCENT ? lives : TOUGHEST * PERCENT));
}

/* In percent: less for a piece that is slow to come into action, or must wait for the enemy. */
static int64_t readiness(const struct appraisal *appraisal, const struct unit *unit)
{
    const am_rules *rules = appraisal->game->rules;
    am_id arm = unit->weapon ? unit->weapon : unit->turret;
    if (arm && weapon_row(rules, arm)->delivery == BY_RADIO)
        return options_of(rules)->spotted_fire ? SPOTTED_SHELLS : BLIND_SHELLS;
    length range = arm ? weapon_row(rules, arm)->range : 0;
    length way = appraisal->defends ? 0 : am_max(appraisal->march - range / 2, 0);
    int32_t turns = 0;
    if (unit->role == PARATROOPER) {
        way = am_min(way / 2, am_max(SAFE_LANDING - range, 0));
        turns = options_of(rules)->drop_turns + 1;
    }
    turns += unit->move ? way / unit->move : way ? STANDING_GUARD : 0;
    return PERCENT * PATIENCE / (PATIENCE + turns);
}

/* Roughly, the cents' worth that it destroys. Fire counts for less on a class that the side can
 * deal with already. */
int64_t am_db_value_of(const struct appraisal *appraisal, am_id type)
{
    const struct unit *unit = unit_row(appraisal->game->rules, type);
    int64_t value = 0;
    for (int32_t class = MAN; class < TARGET_CLASSES && unit->class != OBJECT; class ++) {
        int64_t kills = kills_by(appraisal, unit, class), targets = appraisal->enemy.number[class];
        value += kills * targets / (targets + appraisal->own.kills[class] + kills + 1) *
                 appraisal->price[class] * PERCENT / CERTAIN;
    }
    return value
               ? value * toughness(appraisal, unit) / PERCENT * readiness(appraisal, unit) / PERCENT
               : 0;
}
