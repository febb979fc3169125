/* Where the greedy bot wants each piece: the leader safe, an officer in every area that pays, and
 * the rest after whoever stands between the side and its goal. */
#include "features/territory.h"
#include "features/transport.h"
#include "position/areas.h"
#include "position/room.h"
#include "position/world.h"
#include "rulesets/dirt_bombs/doctrine.h"

enum { MOST_OFFICERS = 2 * AM_MAX_AREAS };

/* DB-30 and DB-35: a leader, or what he rides in. */
bool am_db_is_marked(const am_game *game, am_id piece)
{
    return leaders_matter(game) && am_db_has_on_duty(game, piece, LEADER);
}

bool am_db_wants_ground(const am_game *game)
{
    const struct options *options = options_of(game->rules);
    return am_territory_of(game)->claim_count &&
           (options->goal >= TAKE_THE_FLAG || (options->reinforcing && options->income));
}

static bool has_commander(const am_game *game, am_id piece)
{
    return am_db_has_on_duty(game, piece, LEADER) || am_db_has_on_duty(game, piece, OFFICER);
}

/* DB-31 */
static bool is_barred(const am_game *game, am_id area)
{
    return am_count_in_area(game, area, UNIT_MARKS & ~am_side_mark(game->state->side),
                            has_commander);
}

static bool can_fight(const am_game *game, am_id piece)
{
    return has_commander(game, piece) ||
           (am_db_gun_reach(game, piece) &&
            (!status_of(game, piece)->wounded || unit_of(game, piece)->class == MAN));
}

/* By enemies whom a lone officer had better not meet. */
bool am_db_is_occupied(const am_game *game, am_id area)
{
    return am_count_in_area(game, area, UNIT_MARKS & ~am_side_mark(game->state->side), can_fight);
}

static bool is_enemy_home(const am_game *game, const struct claim *claim)
{
    return claim->owner && claim->owner != game->state->side &&
           am_holdings_of(game, claim->owner)->home == claim->area;
}

static bool is_goal(const am_game *game, const struct claim *claim)
{
    int32_t goal = options_of(game->rules)->goal;
    return goal == HOLD_EVERY_AREA || (goal == TAKE_THE_FLAG && is_enemy_home(game, claim));
}

struct post {
    am_id area;
    point stand;
    length handicap; /* as if it were so much farther off */
};

/* A leader keeps the home, so that needs no officer. */
static uint32_t list_posts(const am_game *game, struct post *posts)
{
    const struct options *options = options_of(game->rules);
    const struct territory *territory = am_territory_of(game);
    am_id side = game->state->side, leader = am_db_leader_of(game, side);
    am_id home = am_holdings_of(game, side)->home;
    length across = am_distance((point){0, 0}, game->field->size);
    uint32_t count = 0;
    for (uint32_t i = 0; i < territory->claim_count; i++) {
        const struct claim *claim = &territory->claims[i];
        bool is_kept = claim->area == home && claim->owner == side && leader &&
                       am_piece_of(game, leader)->fate == IN_PLAY &&
                       (!status_of(game, leader)->wounded ||
                        am_in_area(game, home, am_place_of(game, leader)));
        bool is_held = claim->owner != side && is_barred(game, claim->area);
        bool pays = is_goal(game, claim) || (options->reinforcing && !is_held) ||
                    (claim->area == home && options->goal == TAKE_THE_FLAG);
        bool wins = options->goal == TAKE_THE_FLAG && is_goal(game, claim);
        if (pays && !is_kept)
            posts[count++] = (struct post){claim->area, am_db_flag_stand(game, claim->area),
                                           is_held ? 2 * across
                                           : wins  ? 0
                                                   : across};
    }
    return count;
}

/* The nearest officer and post are paired off, and so on, until his turn comes. */
am_id am_db_post_of(const am_game *game, am_id commander)
{
    struct post posts[AM_MAX_AREAS];
    am_id officers[MOST_OFFICERS];
    if (!am_db_wants_ground(game) || !am_db_is(game, commander, OFFICER))
        return 0;
    uint32_t open = list_posts(game, posts), idle = 0;
    for (am_id id = 1; id <= game->state->piece_count && idle < MOST_OFFICERS; id++)
        if (am_piece_of(game, id)->side == game->state->side &&
            am_piece_of(game, id)->fate == IN_PLAY && am_db_is(game, id, OFFICER))
            officers[idle++] = id;

    while (open && idle) {
        uint32_t post = 0, officer = 0;
        int64_t least = INT64_MAX;
        for (uint32_t i = 0; i < open * idle; i++) {
            const struct post *where = &posts[i / idle];
            am_id who = officers[i % idle];
            point at = am_place_of(game, who);
            bool is_there = am_in_area(game, where->area, at);
            int64_t way = am_distance(at, where->stand) +
                          (is_there ? 0 : (int64_t)where->handicap + FARTHEST);
            if (status_of(game, who)->wounded) /* he holds what he lies in, and claims nothing */
                way = is_there && am_claim_on(game, where->area)->owner == game->state->side
                          ? 0
                          : INT64_MAX;
            if (way < least) {
                least = way;
                post = i / idle;
                officer = i % idle;
            }
        }
        if (least == INT64_MAX)
            break;
        if (officers[officer] == commander)
            return posts[post].area;
        posts[post] = posts[--open];
        officers[officer] = officers[--idle];
    }
    return 0;
}

/* DB-32: a turn on the spot is a move, and raises the flag. */
bool am_db_choose_claim(const am_game *game, am_id piece, struct order *order)
{
    const struct territory *territory = am_territory_of(game);
    for (uint32_t i = 0; i < territory->claim_count && has_commander(game, piece); i++) {
        am_id area = territory->claims[i].area;
        if (territory->claims[i].owner != game->state->side && am_db_wants_ground(game) &&
            am_in_area(game, area, am_place_of(game, piece)) &&
            am_db_reaches_spot(game, piece, am_db_flag_stand(game, area)) &&
            !is_barred(game, area)) {
            *order = (struct order){&am_db_move, piece, .has_facing = true,
                                    .facing = am_body_of(game, piece)->facing};
            return am_is_legal(game, order);
        }
    }
    return false;
}

static struct intent stay_in(const am_game *game, am_id area, enum drive drive)
{
    return (struct intent){drive, true, am_middle_of(game, area), area};
}

static bool man_post(const am_game *game, am_id piece, struct intent *intent)
{
    am_id area = 0;
    for (am_id hand = 0; !area && (hand = am_db_next_hand(game, piece, hand));)
        area = am_db_post_of(game, hand);
    if (!area || is_barred(game, area))
        return false;
    const struct claim *claim = am_claim_on(game, area);
    enum drive drive = !am_db_is_occupied(game, area) ? HURRIES
                       : is_goal(game, claim)         ? PRESSES
                                                      : CREEPS;
    *intent = claim->owner == game->state->side
                  ? stay_in(game, area, drive)
                  : (struct intent){drive, true, am_db_flag_stand(game, area),
                                    .near = options_of(game->rules)->reach};
    return true;
}

/* DB-27: the nearest roof that would keep shells off him. */
static am_id shelter_for(const am_game *game, am_id piece)
{
    struct figure figure = *am_body_of(game, piece);
    am_id nearest = 0;
    int64_t least = INT64_MAX;
    for (am_id id = 0; (id = am_next_terrain(game->field, id));) {
        figure.at = am_middle_of(game, id);
        int64_t square = am_distance_squared(figure.at, am_place_of(game, piece));
        if (am_terrain_of(game->field, id)->form == OVERHEAD && square < least &&
            am_is_roofed(game, &figure, options_of(game->rules)->roof_reach)) {
            least = square;
            nearest = id;
        }
    }
    return nearest;
}

static void keep_leader(const am_game *game, am_id piece, struct intent *intent)
{
    am_id home = am_holdings_of(game, game->state->side)->home;
    bool is_exposed = am_db_is_marked(game, piece) && unit_of(game, piece)->class != AIRCRAFT &&
                      am_db_fears_shells(game);
    am_id roof = is_exposed ? shelter_for(game, piece) : 0;
    if (roof)
        *intent = stay_in(game, roof, options_of(game->rules)->spotted_fire ? CREEPS : HURRIES);
    else if (home && am_db_wants_ground(game) &&
             am_claim_on(game, home)->owner != game->state->side)
        *intent = (struct intent){CREEPS, true, am_db_flag_stand(game, home),
                                  .near = options_of(game->rules)->reach};
    else if (home && am_db_wants_ground(game))
        *intent = (struct intent){CREEPS, true, am_db_refuge(game, home),
                                  .near = am_db_allowance(game, piece)};
}

static bool is_fighter(void *game, am_id piece)
{
    return am_db_gun_reach(game, piece) && !am_db_commands(game, piece) &&
           !status_of(game, piece)->wounded && am_db_allowance(game, piece);
}

/* Guns stay back, and so does a radio that need not see. Other helpers follow a fighter. */
static void keep_helper(const am_game *game, am_id piece, struct intent *intent)
{
    const struct options *options = options_of(game->rules);
    bool calls = am_db_is(game, piece, RADIO), is_man = unit_of(game, piece)->class == MAN;
    am_id enemy = am_nearest_enemy(game, piece, FARTHEST);
    am_id escort = am_index_nearest(&game->index, am_place_of(game, piece), FARTHEST,
                                    am_friend_marks(game, piece), is_fighter, (void *)game);
    *intent = (struct intent){WAITS};
    if (calls && !options->spotted_fire) {
        am_id leader = enemy ? am_db_leader_of(game, am_piece_of(game, enemy)->side) : 0;
        if (leader && am_piece_of(game, leader)->fate == IN_PLAY)
            *intent = (struct intent){CREEPS, true, am_place_of(game, leader),
                                      .near = options->radio_reach};
    } else if (is_man && escort && !am_db_fires_shells(game, piece)) {
        *intent = (struct intent){CREEPS, true, am_place_of(game, escort),
                                  .near = am_db_allowance(game, piece)};
    } else if (enemy && (calls || am_passenger_count(game, piece))) {
        *intent = (struct intent){PRESSES, true, am_place_of(game, enemy),
                                  .near = am_db_allowance(game, piece)};
    }
}

struct hunt {
    const am_game *game;
    am_id hunter;
};

/* One whose fall ends his side, or who keeps an area that the goal needs. */
static bool is_quarry(void *context, am_id enemy)
{
    const struct hunt *hunt = context;
    const am_game *game = hunt->game;
    const struct territory *territory = am_territory_of(game);
    bool matters = am_db_is_marked(game, enemy), is_harmed = false;
    for (uint32_t i = 0; i < territory->claim_count && !matters && has_commander(game, enemy); i++)
        matters = is_goal(game, &territory->claims[i]) &&
                  am_in_area(game, territory->claims[i].area, am_place_of(game, enemy));
    struct arms arms = matters ? am_db_arms(game, hunt->hunter) : (struct arms){0};
    for (int i = 0; i < arms.count; i++)
        is_harmed |= am_db_harms_class(weapon_row(game->rules, arms.weapons[i]),
                                       unit_of(game, enemy)->class);
    return is_harmed;
}

static void hunt_quarry(const am_game *game, am_id piece, struct intent *intent)
{
    intent->drive = PRESSES;

    intent->prey =
        am_index_nearest(&game->index, am_place_of(game, piece), FARTHEST,
                         am_enemy_marks(game, piece), is_quarry, &(struct hunt){game, piece});
}

/* Nobody is left to fight it out but the leaders, nobody more will come, and the enemy's has
 * had half the game in which to walk into the guns of the wounded. */
static bool is_stalemate(const am_game *game)
{
    for (am_id id = 1; id <= game->state->piece_count; id++)
        if (!am_is_lost(am_piece_of(game, id)) && !am_db_is(game, id, LEADER) &&
            !status_of(game, id)->wounded && am_db_allowance(game, id) &&
            am_db_arms(game, id).count)
            return false;
    return !options_of(game->rules)->reinforcing && !game->state->goal_count &&
           2 * (int32_t)game->state->turn > am_options(game->rules)->turn_limit;
}

static void lead(const am_game *game, am_id piece, struct intent *intent)
{
    bool is_alone = am_side_of(game, game->state->side)->in_play == 1;
    if (am_db_is(game, piece, LEADER) && is_stalemate(game))
        hunt_quarry(game, piece, intent);
    else if (!is_alone || options_of(game->rules)->reinforcing)
        keep_leader(game, piece, intent);
}

/* The goals that a scenario adds come before the game's own. Where ground pays, a side that waits
 * for the enemy is outgrown by him. */
void am_db_intent(const am_game *game, am_id piece, struct intent *intent)
{
    bool leads = am_db_has_on_duty(game, piece, LEADER);
    if (intent->has_place || (!leads && man_post(game, piece, intent)))
        return;
    if (leads)
        lead(game, piece, intent);
    else if (!am_db_gun_reach(game, piece))
        keep_helper(game, piece, intent);
    else if (!game->state->goal_count && am_db_wants_ground(game))
        hunt_quarry(game, piece, intent);
}
