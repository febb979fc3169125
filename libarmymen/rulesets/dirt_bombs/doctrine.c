/* What the greedy bot needs to know of Dirt Bombs, and which of its plans a piece follows. */
#include "rulesets/dirt_bombs/doctrine.h"

#include "field/shelter.h"
#include "position/room.h"
#include "position/tasks.h"

/* How many moves a man who could be fighting will go to ply his trade. */
enum { ERRAND = 3 };

static struct tempo tempo(struct greed *greed, am_id piece, bool next_turn)
{
    const am_game *game = greed->game;
    bool is_down = status_of(game, piece)->wounded;
    bool moves = !is_down && (next_turn || game->state->phase == MOVEMENT);
    int32_t fires = !is_down || unit_of(game, piece)->class == MAN; /* DB-39 and DB-40 */
    return (struct tempo){am_db_gun_reach(game, piece), moves ? am_db_allowance(game, piece) : 0,
                          fires, 0, fires};
}

void am_db_choose_move(struct greed *greed, am_id piece, struct order *order)
{
    const am_game *game = greed->game;

    if (am_act_greedily(greed, piece, order) || !am_body_of(game, piece)->hull)
        return;

    /* DB-13: a hull may need several turns to come round, or to back out of a corner. */
    struct order turn = {.actor = piece};
    am_id enemy = am_db_enemy_at_hand(game, piece, am_db_gun_reach(game, piece));
    if (enemy &&
        am_db_sight(game, piece, enemy).percent_hidden < options_of(game->rules)->hidden_percent)
        am_db_turn_to(game, &turn, am_place_of(game, enemy));
    else if (am_db_gun_reach(game, piece))
        am_follow_intent(greed, piece, &turn);
    if (turn.verb == &am_db_move && !am_db_is_marked(game, piece) &&
        (turn.path.count || turn.facing != am_body_of(game, piece)->facing) &&
        am_is_legal(game, &turn))
        *order = turn;
}

struct site {
    const am_game *game;
    am_id work;
};

static bool has_it_in_range(void *context, am_id enemy)
{
    const struct site *site = context;
    point at = am_place_of(site->game, site->work), his = am_place_of(site->game, enemy);
    return am_within(at, his, am_db_gun_reach(site->game, enemy)) &&
           !am_partition_between(site->game->field, at, his);
}

/* A friend is worth the risk, and a mine or a length of wire is not. */
static bool is_too_risky(const am_game *game, am_id piece, am_id work)
{
    return am_piece_of(game, work)->is_object &&
           am_index_nearest(&game->index, am_place_of(game, work), FARTHEST,
                            am_enemy_marks(game, piece), has_it_in_range,
                            &(struct site){game, work});
}

static bool choose_errand(const am_game *game, am_id piece, struct order *order)
{
    am_id work = am_task_of(game, piece).kind == STAY ? 0 : am_db_work_for(game, piece);
    if (!work || is_too_risky(game, piece, work) ||
        (am_db_gun_reach(game, piece) &&
         am_range_between(game, piece, work) > ERRAND * am_db_allowance(game, piece)))
        return false;
    *order = (struct order){&am_db_move, piece};
    if (am_db_go_to_work(game, order, work))
        return true;
    *order = (struct order){&am_db_pass, piece};
    return am_db_reaches(game, piece, work);
}

static bool choose_movement(struct greed *greed, am_id piece, struct order *order)
{
    const am_game *game = greed->game;
    if (am_piece_of(game, piece)->carrier)
        return am_db_choose_leaving(greed, piece, order);
    if (am_db_choose_claim(game, piece, order) || am_db_choose_boarding(greed, piece, order) ||
        choose_errand(game, piece, order))
        return true;
    am_db_choose_move(greed, piece, order);
    am_db_sidestep(game, order);
    return true;
}

static void plan(struct greed *greed, am_id piece, struct order *order)
{
    const am_game *game = greed->game;
    if (!piece) {
        if (am_db_waiting_leader(game))
            am_db_plan(game, 0, true, order);
        else if (!am_db_choose_purchase(greed, order))
            *order = (struct order){&am_db_end_phase};
        return;
    }
    bool waits = am_piece_of(game, piece)->fate == RESERVE;
    if (!waits && game->state->phase == ATTACKS)
        am_db_choose_attack(greed, piece, order);
    else if (!(waits ? am_db_choose_arrival : choose_movement)(greed, piece, order))
        *order = (struct order){&am_db_pass, piece};
}

const struct doctrine am_db_doctrine = {
    .shoot = &am_db_shoot,
    .faces = true,
    .tempo = tempo,
    .harm = am_db_harm_of_fire,
    .crowd = am_db_crowd,
    .is_marked = am_db_is_marked,
    .intent = am_db_intent,
    .plan = plan,
};
