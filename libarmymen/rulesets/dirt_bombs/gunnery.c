/* The greedy bot's attacks: what a weapon can be expected to do, and whom to turn it on. */
#include "position/areas.h"
#include "position/room.h"
#include "rulesets/dirt_bombs/doctrine.h"

/* DB-39 and DB-40: a wounded man fires on, and a maimed machine does not. */
enum { FOR_WOUNDING = CERTAIN / 5, FOR_MAIMING = 4 * CERTAIN / 5 };

enum { FOR_A_KEY_MAN = 3 };

static int32_t share_lost(const am_game *game, am_id target, struct forecast harm)
{
    bool is_down = target && status_of(game, target)->wounded;
    int32_t share = target && unit_of(game, target)->class != MAN ? FOR_MAIMING : FOR_WOUNDING;
    return harm.chance[AM_DIRT_BOMBS_KILLED] +
           am_share_of(harm.chance[AM_DIRT_BOMBS_WOUNDED], is_down ? 0 : share);
}

static int32_t harm_by_shell(struct greed *greed, struct exchange fire, length radius)
{
    const am_game *game = greed->game;
    struct forecaster *forecaster = &greed->forecaster;
    length astray = am_max(options_of(game->rules)->scatter - radius, 0);
    int32_t true_aim =
        am_forecast(forecaster, &am_db_scatter_resolver, fire.firer, fire.target, NULL, 0)
            .chance[AM_DIRT_BOMBS_CENTER];
    struct forecast hit = AM_FORECAST(forecaster, am_db_blast_resolver, fire.firer, fire.target, 0);
    struct forecast miss =
        AM_FORECAST(forecaster, am_db_blast_resolver, fire.firer, fire.target, astray);
    return am_share_of(share_lost(game, fire.target, hit), true_aim) +
           am_share_of(share_lost(game, fire.target, miss), CERTAIN - true_aim);
}

int32_t am_db_harm_of_one(struct greed *greed, struct exchange fire, length radius)
{
    const am_game *game = greed->game;
    const struct weapon *weapon = weapon_row(game->rules, fire.weapon);
    if (scatters(weapon))
        return harm_by_shell(greed, fire, radius);
    bool binoculars = fire.distance > am_db_range(game->rules, weapon, false);
    return share_lost(game, fire.target,
                      AM_FORECAST(&greed->forecaster, am_db_shot_resolver, fire.firer, fire.target,
                                  (int32_t)fire.weapon, fire.distance,
                                  fire.cover && weapon->delivery != MELEE, binoculars,
                                  fire.target && status_of(game, fire.target)->wounded));
}

static int32_t harm_by_weapon(struct greed *greed, struct exchange fire)
{
    const am_game *game = greed->game;
    const struct weapon *weapon = weapon_row(game->rules, fire.weapon);
    if (am_db_check_harms(game, weapon, fire.target, NULL))
        return 0;
    if (weapon->delivery == MELEE) /* DB-19: its reach is settled already */
        fire.distance = 0;
    int32_t once = am_db_harm_of_one(greed, fire, am_body_of(game, fire.target)->radius);
    int32_t spared = CERTAIN;
    for (int32_t i = 0; i < weapon->attacks && spared; i++)
        spared = am_share_of(spared, CERTAIN - once);
    return CERTAIN - spared;
}

/* A shell that is called in by radio falls wherever its gun stands, so no move is made for it. */
static length reach_unaided(const am_game *game, am_id piece, am_id weapon)
{
    const struct weapon *arm = weapon_row(game->rules, weapon);
    return arm->delivery == BY_RADIO ? 0
           : arm->delivery == MELEE  ? am_db_reach(game, piece, weapon)
                                     : am_db_range(game->rules, arm, false);
}

int32_t am_db_harm_of_fire(struct greed *greed, struct exchange fire)
{
    if (fire.weapon)
        return harm_by_weapon(greed, fire);
    struct arms arms = am_db_arms(greed->game, fire.firer);
    int32_t most = 0;
    for (int i = 0; i < arms.count; i++) {
        fire.weapon = arms.weapons[i];
        length reach = reach_unaided(greed->game, fire.firer, fire.weapon);
        if (reach && fire.distance <= reach)
            most = am_max(most, harm_by_weapon(greed, fire));
    }
    return most;
}

length am_db_gun_reach(const am_game *game, am_id piece)
{
    struct arms arms = am_db_arms(game, piece);
    length reach = 0;
    for (int i = 0; i < arms.count; i++)
        reach = am_max(reach, reach_unaided(game, piece, arms.weapons[i]));
    return reach;
}

bool am_db_fires_shells(const am_game *game, am_id piece)
{
    struct arms arms = am_db_arms(game, piece);
    for (int i = 0; i < arms.count; i++)
        if (weapon_row(game->rules, arms.weapons[i])->delivery == BY_RADIO)
            return true;
    return false;
}

/* DB-24: whether some enemy of the side to act has both a gun and a radio. */
bool am_db_fears_shells(const am_game *game)
{
    int32_t guns = 0, radios = 0;
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        const struct piece *piece = am_piece_of(game, id);
        if (piece->side == game->state->side || am_is_lost(piece))
            continue;
        guns |= am_db_fires_shells(game, id) ? side_bit(piece->side) : 0;
        radios |= am_db_is(game, id, RADIO) ? side_bit(piece->side) : 0;
    }
    return guns & radios;
}

static bool is_another(AM_UNUSED const am_game *game, am_id piece, const void *target)
{
    return piece != *(const am_id *)target;
}

/* An officer holds ground, and a radio operator brings down every shell. */
int32_t am_db_crowd(const am_game *game, const struct order *attack)
{
    const struct options *options = options_of(game->rules);
    am_id target = attack->target;
    bool is_key = (options->goal >= TAKE_THE_FLAG && am_db_commands(game, target)) ||
                  (am_db_is(game, target, RADIO) && am_db_fears_shells(game));
    int32_t count = is_key ? FOR_A_KEY_MAN : 1;
    if (!attack->weapon || weapon_row(game->rules, attack->weapon)->delivery < DIRECT)
        return count;
    if (!am_db_spares_friends(game, attack))
        return 0;
    return count + !!am_piece_near(game, &(struct figure){am_place_of(game, target)},
                                   options->wound_radius, am_enemy_marks(game, attack->actor),
                                   is_another, &target);
}

/* A shell can reach anyone, so all are weighed, and not only the nearest. */
static int32_t aim_shell(struct greed *greed, struct order *attack)
{
    const am_game *game = greed->game;
    struct order trial = *attack;
    int32_t most = 0;
    for (trial.target = 1; trial.target <= game->state->piece_count; trial.target++) {
        const struct piece *target = am_piece_of(game, trial.target);
        if (target->side == game->state->side || !am_is_on_field(target) || target->is_object)
            continue;
        struct exchange fire = {trial.actor, trial.target, .weapon = trial.weapon};
        int32_t gain = am_share_of((int64_t)am_db_worth(game, trial.target) *
                                       am_priority(greed, trial.target) * am_db_crowd(game, &trial),
                                   harm_by_weapon(greed, fire));
        if (gain > most && am_is_legal(game, &trial)) {
            most = gain;
            attack->target = trial.target;
        }
    }
    return most;
}

/* The rush bot's choice stands if it is a job, or is at a leader whose fall ends his side. */
void am_db_choose_attack(struct greed *greed, am_id piece, struct order *order)
{
    const am_game *game = greed->game;
    am_db_plan(game, piece, true, order);
    if (order->verb != &am_db_shoot || am_db_is_marked(game, order->target))
        return;
    struct arms arms = am_db_arms(game, piece);
    int32_t most = 0;
    for (int i = 0; i < arms.count; i++) {
        struct order attack = {&am_db_shoot, piece, .weapon = arms.weapons[i]};
        if (am_db_check_loaded(game, piece, attack.weapon, NULL))
            continue;
        int32_t gain =
            weapon_row(game->rules, attack.weapon)->delivery == BY_RADIO
                ? aim_shell(greed, &attack)
                : am_aim_greedily(greed, &attack, am_db_reach(game, piece, attack.weapon));
        if (gain > most) {
            most = gain;
            *order = attack;
        }
    }
}
