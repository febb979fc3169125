/* Greedy's chances to destroy a piece. They are forecasts, and so they follow house rules. */
#include "features/blast.h"
#include "position/groups.h"
#include "rulesets/sandtrap/tactics.h"

enum { FALLS = 5 };

/* In this turn, before the fire falls (ST-2). */
bool am_st_has_move_to_come(const am_game *game, am_id piece)
{
    const struct state *state = game->state;
    return state->phase == MOVEMENT && !force_of(game, piece)->halt &&
           (side_of(game, piece) == state->side || state->side == state->first);
}

/* With whichever of its weapons goes farthest. */
length am_st_reach(const am_game *game, am_id piece)
{
    am_id weapon = weapon_of(game, piece), bomb = am_st_bomb_of(game, piece);
    length reach = weapon ? range_of(game->rules, weapon_row(game->rules, weapon)) : 0;
    if (bomb)
        reach = am_max(reach, am_st_bomb_range(game, piece, bomb));
    if (status_of(game, piece)->grenades)
        reach = am_max(reach, am_st_bomb_range(game, piece, HAND_GRENADE));
    return reach;
}

static int32_t at_least_once(int32_t chance, int32_t tries)
{
    int32_t spared = CERTAIN;
    for (; tries > 0 && spared && chance; tries--)
        spared = am_share_of(spared, CERTAIN - chance);
    return CERTAIN - spared;
}

/* The shots are shared among that many targets. */
static int32_t by_volley(struct greed *greed, struct exchange fire, int32_t armor, int32_t targets)
{
    const am_game *game = greed->game;
    am_id arm = weapon_of(game, fire.firer);
    const struct weapon *weapon = arm ? weapon_row(game->rules, arm) : NULL;
    if (!weapon || weapon->circle || fire.distance > range_of(game->rules, weapon))
        return 0;
    int32_t once = AM_FORECAST(&greed->forecaster, am_st_shot_resolver, fire.firer, fire.target,
                               (int32_t)arm, fire.distance, armor, fire.cover)
                       .chance[AM_SANDTRAP_DESTROYED];
    return am_min(at_least_once(once, weapon->shots), once * weapon->shots / targets);
}

static struct forecast scatter_of(struct greed *greed, am_id firer)
{
    return am_forecast(&greed->forecaster, &am_st_scatter_resolver, firer, 0, NULL, 0);
}

static int32_t by_blast(struct greed *greed, am_id firer, am_id bomb, am_id victim, int32_t armor)
{
    return AM_FORECAST(&greed->forecaster, am_st_blast_resolver, firer, victim, (int32_t)bomb,
                       armor)
        .chance[AM_SANDTRAP_DESTROYED];
}

static int32_t by_burst(struct greed *greed, am_id firer, am_id bomb, am_id victim, point impact)
{
    const am_game *game = greed->game;
    length radius = diameter_of(game->rules, weapon_row(game->rules, bomb)->circle) / 2;
    if (!am_blast_reaches(game, am_body_of(game, victim), impact, radius))
        return 0;
    return by_blast(greed, firer, bomb, victim, am_st_armor_in_blast(game, victim, impact, radius));
}

/* A hull that has yet to move is taken to turn its front to the danger. */
static int32_t armor_met(const am_game *game, struct exchange fire)
{
    if (fire.effort != AS_IT_FACES && am_st_has_move_to_come(game, fire.target))
        return am_max(unit_of(game, fire.target)->armor[FRONT],
                      am_st_walls_about(game, fire.target));
    return am_st_armor_facing(game, fire.target, am_place_of(game, fire.firer));
}

/* A turn's fire with the best of its weapons, for weighing a move. */
int32_t am_st_harm(struct greed *greed, struct exchange fire)
{
    const am_game *game = greed->game;
    am_id bomb = am_st_bomb_of(game, fire.firer);
    int32_t direct = by_volley(greed, fire, armor_met(game, fire), 1);
    if (!bomb || fire.effort == AS_IT_FACES ||
        fire.distance > am_st_bomb_range(game, fire.firer, bomb))
        return direct;

    /* A bomb is aimed at a hull's rear, and just beyond a man, whom it catches if it is short. */
    struct forecast falls = scatter_of(greed, fire.firer);
    bool is_man = class_of(game, fire.target) == MAN;
    int32_t lands =
        falls.chance[AM_SANDTRAP_ON_TARGET] + (is_man ? falls.chance[AM_SANDTRAP_SHORT] : 0);
    if (direct >= lands)
        return direct;
    int32_t armor = am_max(unit_of(game, fire.target)->armor[REAR],
                           is_man ? am_st_shelter(game, am_place_of(game, fire.target)).armor
                                  : am_st_walls_about(game, fire.target));
    return am_max(direct,
                  am_share_of(lands, by_blast(greed, fire.firer, bomb, fire.target, armor)));
}

static int32_t by_bomb(struct greed *greed, const struct order *shell, am_id victim)
{
    const am_game *game = greed->game;
    const struct figure *body = am_body_of(game, victim);
    int32_t circle = weapon_row(game->rules, shell->weapon)->circle, chance = 0;
    if (!am_within(shell->at, body->at,
                   3 * diameter_of(game->rules, circle) / 2 + am_figure_span(body)))
        return 0;
    struct forecast falls = scatter_of(greed, shell->actor);
    for (int32_t fall = 0; fall < FALLS; fall++)
        chance += am_share_of(falls.chance[fall],
                              by_burst(greed, shell->actor, shell->weapon, victim,
                                       am_st_impact(game, shell->actor, shell->at, circle, fall)));
    return chance;
}

struct cup {
    const am_game *game;
    point at;
    int32_t men;
};

/* ST-7 */
static bool is_in_cup(const struct cup *cup, am_id piece)
{
    return class_of(cup->game, piece) == MAN &&
           am_figure_near_point(am_body_of(cup->game, piece), cup->at,
                                options_of(cup->game->rules)->cup / 2);
}

static bool count_if_in_cup(void *context, am_id piece)
{
    struct cup *cup = context;
    cup->men += is_in_cup(cup, piece);
    return false;
}

static int32_t by_shot(struct greed *greed, const struct order *shot, am_id victim)
{
    const am_game *game = greed->game;
    am_id firer = shot->actor;
    struct cup cup = {game, am_place_of(game, shot->target)};
    bool sprays = weapon_row(game->rules, weapon_of(game, firer))->sprays &&
                  class_of(game, shot->target) == MAN;
    if (side_of(game, victim) == side_of(game, firer) ||
        (victim != shot->target && !(sprays && is_in_cup(&cup, victim))))
        return 0;
    if (sprays)
        am_index_search(&game->index,
                        (struct sweep){cup.at, cup.at, options_of(game->rules)->cup / 2 + 1},
                        am_enemy_marks(game, firer), count_if_in_cup, &cup);
    struct exchange fire = {firer, victim, ONE_VOLLEY, am_range_between(game, firer, victim),
                            am_st_has_cover(game, firer, victim)};
    return by_volley(greed, fire, am_st_armor_facing(game, victim, am_place_of(game, firer)),
                     am_max(cup.men, 1));
}

/* ST-46 */
static int32_t by_demolition(struct greed *greed, const struct order *shot, am_id victim)
{
    const am_game *game = greed->game;
    am_id bunker = am_st_shelter(game, shot->at).bunker;
    if (!bunker || !am_st_is_in_bunker(game, victim, bunker))
        return 0;
    struct exchange fire = {shot->actor, 0, ONE_VOLLEY,
                            am_distance(am_place_of(game, shot->actor), shot->at)};
    return by_volley(greed, fire, kind_of(game, bunker)->armor, 1);
}

/* The victim is anyone on the field, of either side. A shell names its weapon. */
int32_t am_st_chance_to_fell(struct greed *greed, const struct order *attack, am_id victim)
{
    return (attack->verb == &am_st_shell      ? by_bomb
            : attack->verb == &am_st_demolish ? by_demolition
                                              : by_shot)(greed, attack, victim);
}

/* ST-37 */
int32_t am_st_chance_to_cover(struct greed *greed, const struct order *smoke, am_id piece)
{
    const am_game *game = greed->game;
    struct forecast falls = scatter_of(greed, smoke->actor);
    int32_t chance = 0;
    for (int32_t fall = 0; fall < FALLS; fall++)
        if (am_within(am_st_impact(game, smoke->actor, smoke->at, BUCKET, fall),
                      am_place_of(game, piece), options_of(game->rules)->bucket / 2))
            chance += falls.chance[fall];
    return chance;
}

static int32_t party_of(const am_game *game, am_id man, point fight)
{
    length range = strings(game->rules, options_of(game->rules)->melee_range);
    int32_t men = 1;
    for (am_id id = 0; (id = am_next_member(game, group_of(game, man), id));)
        men += id != man && am_within(fight, am_place_of(game, id), range) &&
               class_of(game, id) == MAN && am_is_on_field(am_piece_of(game, id));
    return men;
}

/* ST-21: a charge counts as won so far as the defenders are taken without loss. */
int32_t am_st_chance_of_charge(struct greed *greed, am_id attacker, am_id defender)
{
    const am_game *game = greed->game;
    if (class_of(game, defender) != MAN || !am_st_can_charge(game, attacker))
        return 0;
    point fight = am_place_of(game, defender);
    int32_t defenders = party_of(game, defender, fight);
    struct forecast melee = AM_FORECAST(&greed->forecaster, am_st_melee_resolver, attacker,
                                        defender, party_of(game, attacker, fight), defenders);
    return am_share_of(melee.chance[AM_SANDTRAP_ATTACKER_WINS],
                       am_min(melee.mean / defenders, CERTAIN));
}
