/* Rush's fire: the attack that would destroy the most with the book's own dice. */
#include "bots/tactics.h"
#include "features/blast.h"
#include "rulesets/sandtrap/tactics.h"

/* Chances are in 216ths. */
enum { SURE = 216, MOST_MARKS = 10, A_MAN = 10 };

int32_t am_st_worth(const am_game *game, am_id piece)
{
    const struct weapon *weapon =
        weapon_of(game, piece) ? weapon_row(game->rules, weapon_of(game, piece)) : NULL;
    int32_t power =
        weapon ? am_max(weapon->power[CLOSE_RANGE], weapon->blast) + weapon->shots / 5 : 1;
    return class_of(game, piece) == MAN ? A_MAN * (1 + power) / 2 : A_MAN * (3 + power);
}

static int32_t chance_to_destroy(const am_game *game, am_id firer, am_id target)
{
    static const int32_t ways_to_reach[] = {36, 36, 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1, 0};
    const struct weapon *weapon = weapon_row(game->rules, weapon_of(game, firer));
    length distance = am_range_between(game, firer, target);
    int32_t spare = weapon->power[am_st_band(game->rules, weapon, distance)] -
                    am_st_armor_facing(game, target, am_place_of(game, firer));
    if (spare < 0)
        return 0;
    int32_t need = am_st_need(game->rules, weapon, distance, am_st_has_cover(game, firer, target));
    return ways_to_reach[am_min(need, 13)] * (spare ? 6 : options_of(game->rules)->tie_destroys_on);
}

/* Each friend who aims at it already halves what is left to gain. */
static int64_t less_overkill(const am_game *game, am_id firer, point aim, int64_t gain)
{
    for (am_id id = 1; id <= game->state->piece_count && gain > 1; id++)
        if (side_of(game, id) == side_of(game, firer) && status_of(game, id)->plan >= SHOOTS &&
            am_same_point(status_of(game, id)->aim, aim))
            gain /= 2;
    return gain;
}

struct tally {
    const am_game *game;
    am_id firer;
    const struct weapon *weapon;
    point impact;
    length radius;
    int64_t worth;
};

static bool add_if_in_cup(void *context, am_id id)
{
    struct tally *tally = context;
    if (class_of(tally->game, id) == MAN &&
        am_figure_near_point(am_body_of(tally->game, id), tally->impact, tally->radius))
        tally->worth += am_st_worth(tally->game, id);
    return false;
}

static int64_t gain_of_shot(const am_game *game, const struct order *shot)
{
    am_id firer = shot->actor, target = shot->target;
    const struct weapon *weapon = weapon_row(game->rules, weapon_of(game, firer));
    struct tally tally = {game, firer, weapon, am_place_of(game, target),
                          options_of(game->rules)->cup / 2};
    if (weapon->sprays && class_of(game, target) == MAN)
        am_index_search(&game->index, (struct sweep){tally.impact, tally.impact, tally.radius + 1},
                        am_enemy_marks(game, firer), add_if_in_cup, &tally);
    else
        tally.worth = am_st_worth(game, target);
    int64_t gain =
        (int64_t)weapon->shots * chance_to_destroy(game, firer, target) * am_st_worth(game, target);
    return gain < SURE * tally.worth ? gain : SURE * tally.worth;
}

/* It is as hard to destroy as the man in it at whom it is aimed, and takes all inside with it. */
static int64_t gain_of_demolition(const am_game *game, const struct order *shot, am_id man)
{
    am_id bunker = am_st_shelter(game, shot->at).bunker;
    int64_t worth = 0;
    for (am_id id = 1; id <= game->state->piece_count; id++)
        if (am_st_is_in_bunker(game, id, bunker))
            worth += am_st_worth(game, id) * (side_of(game, id) == side_of(game, man) ? 1 : -2);
    int32_t shots = weapon_row(game->rules, weapon_of(game, shot->actor))->shots;
    return am_min(shots * chance_to_destroy(game, shot->actor, man), SURE) * worth;
}

/* A friend counts double against it, and a marker is taken for a couple of men. */
static bool add_if_blasted(void *context, am_id id)
{
    struct tally *tally = context;
    const am_game *game = tally->game;
    if (!is_troops(game, id) ||
        !am_blast_reaches(game, am_body_of(game, id), tally->impact, tally->radius))
        return false;
    int32_t worth =
        is_marker(game, id) ? A_MAN * 2
        : am_st_armor_in_blast(game, id, tally->impact, tally->radius) <= tally->weapon->blast
            ? am_st_worth(game, id)
            : 0;
    tally->worth += side_of(game, id) == side_of(game, tally->firer) ? -2 * worth : worth;
    return false;
}

static int64_t gain_of_shell(const am_game *game, const struct order *shell)
{
    const struct weapon *bomb = weapon_row(game->rules, shell->weapon);
    struct tally tally = {game, shell->actor, bomb,
                          .radius = diameter_of(game->rules, bomb->circle) / 2};
    for (am_id face = 1; face <= 6; face++) {
        const struct face *chart = am_row(game->rules, FACES, face);
        tally.impact = am_st_impact(game, shell->actor, shell->at, bomb->circle, chart->scatter);
        am_index_search(&game->index, (struct sweep){tally.impact, tally.impact, tally.radius + 1},
                        am_known_marks(game) | OBJECT_MARK, add_if_blasted, &tally);
    }
    return tally.worth * SURE / 6;
}

struct choice {
    const am_game *game;
    am_id firer, marks[MOST_MARKS];
    int count;
    bool heavy_only;
    struct order best;
    int64_t gain;
};

static void consider(struct choice *choice, struct order attack, point aim)
{
    const am_game *game = choice->game;
    if (!am_is_legal(game, &attack))
        return;
    int64_t gain = attack.verb == &am_st_demolish
                       ? gain_of_demolition(game, &attack, choice->marks[choice->count - 1])
                   : attack.target ? gain_of_shot(game, &attack)
                                   : gain_of_shell(game, &attack);
    if (gain > choice->gain &&
        (gain = less_overkill(game, attack.actor, aim, gain)) > choice->gain) {
        choice->best = attack;
        choice->gain = gain;
    }
}

static bool is_new_mark(void *context, am_id id)
{
    const struct choice *choice = context;
    for (int i = 0; i < choice->count; i++)
        if (choice->marks[i] == id)
            return false;
    return side_of(choice->game, id) != side_of(choice->game, choice->firer) &&
           is_troops(choice->game, id) &&
           !(choice->heavy_only && class_of(choice->game, id) == MAN);
}

/* It looks at the nearest few enemies, and then at the nearest few that are not men. */
static void look_for_marks(struct choice *choice, length reach)
{
    const am_game *game = choice->game;
    am_id firer = choice->firer, bomb = am_st_bomb_of(game, firer);
    while (choice->count < MOST_MARKS) {
        choice->heavy_only = choice->count >= MOST_MARKS / 2;
        am_id mark =
            am_index_nearest(&game->index, am_place_of(game, firer), reach,
                             am_enemy_marks(game, firer) | OBJECT_MARK, is_new_mark, choice);
        if (!mark)
            return;
        point at = am_place_of(game, mark);
        choice->marks[choice->count++] = mark;
        if (class_of(game, mark) == MAN && am_st_walls_about(game, mark))
            consider(choice, (struct order){&am_st_demolish, firer, .at = at}, at);
        consider(choice, (struct order){&am_st_shoot, firer, mark}, at);
        if (bomb)
            consider(choice, (struct order){&am_st_shell, firer, .at = at, .weapon = bomb}, at);
        if (status_of(game, firer)->grenades)
            consider(choice, (struct order){&am_st_shell, firer, .at = at, .weapon = HAND_GRENADE},
                     at);
    }
}

/* With nothing to hit, a piece brings its gun round. */
bool am_st_plan_traverse(const am_game *game, am_id piece, am_id enemy, struct order *order)
{
    point at = am_place_of(game, enemy);
    return am_st_swing_to(game, piece, at) / DEGREE &&
           try_order(game, order, (struct order){&am_st_traverse, piece, .at = at});
}

bool am_st_plan_fire(const struct staff *staff, am_id piece, struct order *order)
{
    const am_game *game = staff->game;
    struct choice choice = {game, piece};
    look_for_marks(&choice, am_st_reach(game, piece));
    if (choice.gain > 0) {
        *order = choice.best;
        return true;
    }
    return choice.count && am_st_plan_traverse(game, piece, choice.marks[0], order);
}
