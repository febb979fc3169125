/* Where the greedy bot puts a piece from its reserve: on its own ground, or down by parachute. */
#include "bots/survey.h"
#include "features/territory.h"
#include "field/shelter.h"
#include "position/room.h"
#include "position/world.h"
#include "rulesets/dirt_bombs/doctrine.h"

/* Landing places are tried on a grid of this many lines each way. */
enum { LINES = 12 };

/* He waits for a landing that he is this likely to live through, for a third of the game. */
enum { FAIR_CHANCE = 2 * CERTAIN / 3 };

/* Obstacles guard the flag stand, a car goes by the leader, and those who cannot shoot for
 * themselves keep to the back. */
static point wanted_spot(const am_game *game, am_id piece, am_id area)
{
    const struct unit *unit = unit_of(game, piece);
    if (unit->role >= WIRE)
        return am_db_flag_stand(game, area);
    am_id leader = am_db_leader_of(game, game->state->side);
    point refuge = am_db_refuge(game, area), stand = am_db_flag_stand(game, area);
    if (unit->seats && !am_db_arms(game, piece).count && leader)
        return am_is_on_field(am_piece_of(game, leader)) ? am_place_of(game, leader) : refuge;
    if (game->state->phase != PLACING && unit->role == OFFICER)
        return am_db_is_occupied(game, area) ? refuge : stand;
    return unit->class != OBJECT && !am_db_gun_reach(game, piece)
               ? refuge
               : am_db_wanted_spot(game, piece, area);
}

struct landing {
    const am_game *game;
    point at;
};

static bool is_in_the_room(void *context, am_id enemy)
{
    const struct landing *landing = context;
    const am_game *game = landing->game;
    return !am_partition_between(game->field, landing->at, am_place_of(game, enemy));
}

/* Not at an enemy's muzzle, where it could use no blast on him, and nor could its friends. */
static bool is_safe(const am_game *game, const struct order *placing)
{
    return am_db_on_the_floor(game, placing) &&
           !am_index_nearest(&game->index, placing->at, 3 * am_db_shell_spread(game),
                             am_enemy_marks(game, placing->actor), is_in_the_room,
                             &(struct landing){game, placing->at});
}

static bool is_apart(const am_game *game, const struct order *placing)
{
    bool is_object = am_piece_of(game, placing->actor)->is_object;
    return !am_index_nearest(&game->index, placing->at, am_db_shell_spread(game),
                             is_object ? OBJECT_MARK : am_side_mark(game->state->side), NULL,
                             NULL) &&
           is_safe(game, placing);
}

static point back_of(const am_game *game, AM_UNUSED am_id piece, am_id area)
{
    return am_db_refuge(game, area);
}

static bool choose_placing(const am_game *game, am_id piece, struct order *order)
{
    const struct unit *unit = unit_of(game, piece);
    bool spreads = unit->class == OBJECT ? unit->role >= WIRE : am_db_fears_shells(game);
    return (spreads && am_db_place_near(game, piece, order, wanted_spot, is_apart)) ||
           (unit->class != OBJECT && am_db_place_near(game, piece, order, wanted_spot, is_safe)) ||
           am_db_place_near(game, piece, order, unit->class == OBJECT ? wanted_spot : back_of,
                            am_db_on_the_floor);
}

/* The worst that a gunman of that price or less could do to him in one turn. */
static int32_t harm_for_money(struct greed *greed, am_id piece, length distance, int32_t money)
{
    const am_rules *rules = greed->game->rules;
    int32_t most = 0;
    for (am_id type = 1; type <= rules->tables[UNITS].count; type++) {
        const struct unit *unit = unit_row(rules, type);
        if (!unit->weapon || unit->cost > money || unit->role ||
            distance > weapon_row(rules, unit->weapon)->range)
            continue;
        struct exchange fire = {0, piece, .distance = distance, .weapon = unit->weapon};
        most = am_max(most, am_db_harm_of_fire(greed, fire));
    }
    return most;
}

/* DB-33: an enemy can put new men down in any area that flies his flag. */
static int32_t harm_by_newcomers(struct greed *greed, am_id piece, point at)
{
    const am_game *game = greed->game;
    const struct territory *territory = am_territory_of(game);
    const struct options *options = options_of(game->rules);
    int32_t most = 0;
    for (uint32_t i = 0; options->reinforcing && i < territory->claim_count; i++) {
        const struct claim *claim = &territory->claims[i];
        point stand = am_db_flag_stand(game, claim->area);
        if (!claim->owner || claim->owner == game->state->side)
            continue;
        length gap = am_max(am_gap_to_area(game, claim->area, at) / INCH, 1) * INCH;
        int32_t harm = harm_for_money(greed, piece, gap, options->income / 2);
        most = am_max(most, am_partition_between(game->field, at, stand) ? harm / 3 : harm);
    }
    return most;
}

/* DB-36: each enemy has those turns to come and shoot. One who is behind a wall or has a nearer
 * target may not. */
static int32_t chance_to_live(struct greed *greed, am_id piece, point at, int32_t to_beat)
{
    const am_game *game = greed->game;
    int32_t turns = options_of(game->rules)->drop_turns;
    int32_t chance = CERTAIN - harm_by_newcomers(greed, piece, at);
    for (am_id id = 1; id <= game->state->piece_count && chance > to_beat; id++) {
        const struct piece *enemy = am_piece_of(game, id);
        if (enemy->side == game->state->side || !am_is_on_field(enemy) || enemy->is_object)
            continue;
        struct tempo his = greed->doctrine->tempo(greed, id, true);
        length distance = am_distance(at, enemy->body.at);
        int32_t spared = CERTAIN;
        for (int32_t turn = 1; turn <= am_min(turns + 1, LINES); turn++) {
            struct exchange fire = {id, piece, his.standing, distance - turn * his.stride};
            spared = am_share_of(spared, CERTAIN - am_harm_within(greed, his.reach, fire) /
                                                       (turn > turns ? 2 : 1));
        }
        int32_t harm = CERTAIN - spared;
        if (harm && am_partition_between(game->field, at, enemy->body.at))
            harm /= 3;
        if (harm && am_index_nearest(&game->index, enemy->body.at, distance * 3 / 4,
                                     am_side_mark(game->state->side), NULL, NULL))
            harm /= 2;
        chance = am_share_of(chance, CERTAIN - harm);
    }
    return chance;
}

static bool is_marked(void *game, am_id enemy)
{
    return am_db_is_marked(game, enemy);
}

/* The best chance of living, times how soon he would then be in range of a leader. */
static bool choose_drop(struct greed *greed, am_id piece, struct order *order)
{
    const am_game *game = greed->game;
    uint32_t enemies = am_enemy_marks(game, piece);
    length reach = am_max(am_db_gun_reach(game, piece), INCH);
    int32_t best = 0,
            least_chance = 3 * (int32_t)game->state->turn > am_options(game->rules)->turn_limit
                               ? 0
                               : FAIR_CHANCE;
    for (int32_t i = 0; i < LINES * LINES; i++) {
        point size = game->field->size;
        struct order drop = {&am_db_drop, piece,
                             .at = {size.x / (2 * LINES) * (2 * (i % LINES) + 1),
                                    size.y / (2 * LINES) * (2 * (i / LINES) + 1)}};
        am_id prey =
            am_index_nearest(&game->index, drop.at, FARTHEST, enemies, is_marked, (void *)game);
        prey = prey ? prey : am_index_nearest(&game->index, drop.at, FARTHEST, enemies, NULL, NULL);
        length way =
            prey ? am_max(am_distance(drop.at, am_place_of(game, prey)) - reach / 2, 0) : 0;
        int32_t nearness = (int32_t)((int64_t)CERTAIN * 2 * reach / (2 * (int64_t)reach + way));
        if (nearness <= best || !am_db_on_the_floor(game, &drop))
            continue;
        int32_t chance = chance_to_live(greed, piece, drop.at, least_chance);
        int32_t value = am_share_of(am_share_of(nearness, chance), chance) + 1;
        drop.has_facing = prey != 0;
        drop.facing = prey ? am_bearing(drop.at, am_place_of(game, prey)) : 0;
        if (chance >= least_chance && value > best && am_is_legal(game, &drop)) {
            best = value;
            *order = drop;
        }
    }
    return best > 0;
}

bool am_db_choose_arrival(struct greed *greed, am_id piece, struct order *order)
{
    const am_game *game = greed->game;
    if (!am_db_is(game, piece, PARATROOPER))
        return choose_placing(game, piece, order);
    return am_db_drops_now(game, piece) && choose_drop(greed, piece, order);
}
