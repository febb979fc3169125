/* What the greedy bot needs to know of Dirt Bombs. */
#include "bots/greedy.h"
#include "rulesets/dirt_bombs/dirt_bombs.h"

enum { FOR_WOUNDING = CERTAIN / 2 };

/* A shell that is called in by radio falls wherever its gun stands, so that is not planned for. */
static struct tempo tempo(struct greed *greed, am_id piece, bool next_turn)
{
    const am_game *game = greed->game;
    struct arms arms = am_db_arms(game, piece);
    length reach = 0;
    for (int i = 0; i < arms.count; i++)
        if (weapon_row(game->rules, arms.weapons[i])->delivery != BY_RADIO)
            reach = am_max(
                reach, am_db_range(game->rules, weapon_row(game->rules, arms.weapons[i]), false));
    bool moves = next_turn || game->state->phase == MOVEMENT;
    return (struct tempo){reach, moves ? am_db_allowance(game, piece) : 0, 1, 0, 1};
}

static int32_t share_lost(const am_game *game, am_id target, struct forecast harm)
{
    return harm.chance[AM_DIRT_BOMBS_KILLED] +
           am_share_of(harm.chance[AM_DIRT_BOMBS_WOUNDED],
                       status_of(game, target)->wounded ? 0 : FOR_WOUNDING);
}

static int32_t harm_by_shell(struct greed *greed, struct exchange fire)
{
    const am_game *game = greed->game;
    struct forecaster *forecaster = &greed->forecaster;
    length astray =
        am_max(options_of(game->rules)->scatter - am_body_of(game, fire.target)->radius, 0);
    int32_t true_aim =
        am_forecast(forecaster, &am_db_scatter_resolver, fire.firer, fire.target, NULL, 0)
            .chance[AM_DIRT_BOMBS_CENTER];
    struct forecast hit = AM_FORECAST(forecaster, am_db_blast_resolver, fire.firer, fire.target, 0);
    struct forecast miss =
        AM_FORECAST(forecaster, am_db_blast_resolver, fire.firer, fire.target, astray);
    return am_share_of(share_lost(game, fire.target, hit), true_aim) +
           am_share_of(share_lost(game, fire.target, miss), CERTAIN - true_aim);
}

static int32_t harm_by_weapon(struct greed *greed, struct exchange fire, bool is_named)
{
    const am_game *game = greed->game;
    const struct weapon *weapon = weapon_row(game->rules, fire.weapon);
    bool binoculars = fire.distance > am_db_range(game->rules, weapon, false);
    if ((!is_named && (binoculars || weapon->delivery == BY_RADIO)) ||
        am_db_check_harms(game, weapon, fire.target, NULL))
        return 0;
    int32_t once = scatters(weapon)
                       ? harm_by_shell(greed, fire)
                       : share_lost(game, fire.target,
                                    AM_FORECAST(&greed->forecaster, am_db_shot_resolver, fire.firer,
                                                fire.target, (int32_t)fire.weapon, fire.distance,
                                                fire.cover && weapon->delivery != MELEE, binoculars,
                                                status_of(game, fire.target)->wounded));
    int32_t spared = CERTAIN;
    for (int32_t i = 0; i < weapon->attacks && spared; i++)
        spared = am_share_of(spared, CERTAIN - once);
    return CERTAIN - spared;
}

static int32_t harm(struct greed *greed, struct exchange fire)
{
    if (fire.weapon)
        return harm_by_weapon(greed, fire, true);
    struct arms arms = am_db_arms(greed->game, fire.firer);
    int32_t most = 0;
    for (int i = 0; i < arms.count; i++) {
        fire.weapon = arms.weapons[i];
        most = am_max(most, harm_by_weapon(greed, fire, false));
    }
    return most;
}

static int32_t crowd(const am_game *game, const struct order *attack)
{
    return !attack->weapon || am_db_spares_friends(game, attack);
}

/* DB-30 */
static bool is_marked(const am_game *game, am_id piece)
{
    const struct options *options = options_of(game->rules);
    return (options->goal == KILL_THE_LEADER || options->leaderless_sides_leave) &&
           am_db_is(game, piece, LEADER);
}

static bool plan_attack(struct greed *greed, am_id piece, struct order *order)
{
    const am_game *game = greed->game;
    struct arms arms = am_db_arms(game, piece);
    int32_t most = 0;
    for (int i = 0; i < arms.count; i++) {
        struct order attack = {&am_db_shoot, piece, .weapon = arms.weapons[i]};
        int32_t gain =
            am_db_check_loaded(game, piece, attack.weapon, NULL)
                ? 0
                : am_aim_greedily(greed, &attack, am_db_reach(game, piece, attack.weapon));
        if (gain > most) {
            most = gain;
            *order = attack;
        }
    }
    return most > 0;
}

static bool is_on_leader(const am_game *game, const struct order *order)
{
    return order->target && is_marked(game, order->target);
}

/* Those with a trade, a ride or a command keep to it. */
static void plan(struct greed *greed, am_id piece, struct order *order)
{
    const am_game *game = greed->game;
    bool is_afield = piece && am_is_on_field(am_piece_of(game, piece));
    if (is_afield && game->state->phase == MOVEMENT && !am_db_has_duty(game, piece)) {
        if (am_body_of(game, piece)->hull)
            am_follow_intent(greed, piece, order);
        else
            am_act_greedily(greed, piece, order);
        return;
    }
    am_db_plan(game, piece, true, order);
    if (is_afield && order->verb == &am_db_shoot && !is_on_leader(game, order))
        plan_attack(greed, piece, order);
}

const struct doctrine am_db_doctrine = {
    &am_db_shoot, true, tempo, harm, .crowd = crowd, .is_marked = is_marked, .plan = plan};
