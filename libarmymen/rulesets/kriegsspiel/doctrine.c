/* What the greedy bot needs to know of the kriegsspiel. */
#include "bots/greedy.h"
#include "bots/squad_tactics.h"
#include "position/areas.h"
#include "position/room.h"
#include "rulesets/kriegsspiel/kriegsspiel.h"

/* KS-3 has no greatest range, but fire from farther than this many times medium is not planned. */
enum { FARTHEST_PLANNED = 4 };

/* In that many turns, an enemy who is coming has crossed most of a usual field. */
enum { TURNS_TO_LOOK = 4 };

static bool is_near_the_enemy(const am_game *game, am_id piece)
{
    return am_nearest_enemy(game, piece, 2 * options_of(game->rules)->medium_range) ||
           !game->state->goal_count;
}

/* Near the enemy, a unit moves with half of its dice, and fires or spots with the rest. */
static struct tempo tempo(struct greed *greed, am_id piece, bool next_turn)
{
    const am_game *game = greed->game;
    const struct unit *unit = unit_of(game, piece);
    const struct section *section = section_of(game, piece);
    int32_t dice =
        am_min(next_turn ? am_ks_dice(game, piece) : am_ks_dice_left(game, piece), MOST_POOL);
    bool fires = !unit->carries && (next_turn || !section->squad.fired);
    bool moves = next_turn || !(section->squad.moved || section->pinned);
    int32_t spent = next_turn || (fires && is_near_the_enemy(game, piece)) ? (dice + 1) / 2 : dice;
    length pace = AM_FORECAST(&greed->forecaster, am_ks_pace_resolver, piece, 0, am_max(spent, 1),
                              (int32_t)am_type_of(game, piece))
                      .mean /
                  (CERTAIN / 10) * (INCH / 10);
    return (struct tempo){
        am_min(FARTHEST_PLANNED * options_of(game->rules)->medium_range, FARTHEST),
        moves && dice ? pace : 0,
        fires ? dice : 0,
        0,
        fires ? dice - spent : 0,
        spent};
}

/* In men: a hit may kill or wound, and a unit that is pinned loses about as much as one man. */
static int32_t harm(struct greed *greed, struct exchange fire)
{
    const am_game *game = greed->game;
    struct forecaster *forecaster = &greed->forecaster;
    const struct options *options = options_of(game->rules);
    bool moved = fire.target_moves || (squad_of(game, fire.target)->moved &&
                                       am_piece_of(game, fire.firer)->side == game->state->side);
    struct forecast class = AM_FORECAST(forecaster, am_ks_umpire_resolver, fire.firer, fire.target,
                                        am_piece_of(game, fire.firer)->hidden, moved && !fire.cover,
                                        fire.cover, section_of(game, fire.firer)->pinned);
    struct forecast hit =
        am_forecast(forecaster, &am_ks_wound_resolver, fire.firer, fire.target, NULL, 0);
    int32_t a_hit = hit.chance[AM_KRIEGSSPIEL_KILLED] +
                    hit.chance[AM_KRIEGSSPIEL_WOUNDED] / am_max(options->wounds_a_death, 1);
    int32_t men = 0;
    for (int32_t kind = 0; kind < CLASSES; kind++) {
        if (!class.chance[kind])
            continue;
        struct forecast shot = AM_FORECAST(forecaster, am_ks_fire_resolver, fire.firer, fire.target,
                                           fire.effort, fire.distance, kind);
        men += am_share_of(am_share_of(shot.mean, a_hit) + shot.chance[AM_KRIEGSSPIEL_PINNED] / 4,
                           class.chance[kind]);
    }
    return men / am_max(unit_of(game, fire.target)->men - am_ks_deaths(game, fire.target), 1);
}

struct watch {
    const am_game *game;
    am_id piece;
};

/* He is on the move, or near enough already, and has no better cover. One die does next to nothing
 * at medium range. */
static bool is_worth_all_its_dice(void *context, am_id enemy)
{
    const struct watch *watch = context;
    const am_game *game = watch->game;
    bool is_near =
        am_ks_dice(game, watch->piece) > 1 &&
        am_range_between(game, watch->piece, enemy) <= options_of(game->rules)->medium_range;
    return (is_near || squad_of(game, enemy)->moved) && am_sq_in_sight(game, watch->piece, enemy) &&
           (!am_sq_has_cover(game, watch->piece, enemy) ||
            am_sq_has_cover(game, enemy, watch->piece));
}

static bool has_a_target(const am_game *game, am_id piece)
{
    return am_index_nearest(&game->index, am_place_of(game, piece), FARTHEST,
                            am_enemy_marks(game, piece), is_worth_all_its_dice,
                            &(struct watch){game, piece});
}

/* Whoever stands still fires all his dice, and whoever moves is a great target (KS-5). So a unit
 * lets the enemy come, and with time in hand it first looks whether he is coming. */
static void intent(const am_game *game, am_id piece, struct intent *intent)
{
    if (unit_of(game, piece)->carries || am_piece_of(game, piece)->carrier)
        return;
    bool guards = intent->area && intent->near && intent->drive == PRESSES &&
                  !am_count_in_area(game, intent->area, am_enemy_marks(game, piece), NULL);
    bool has_time = intent->drive == CREEPS || intent->spare_turns > 0 || guards;
    bool is_nearly_there =
        intent->drive == HURRIES && am_intent_gap(game, intent, am_place_of(game, piece)) <=
                                        options_of(game->rules)->close_range;
    bool looks = game->state->turn <= TURNS_TO_LOOK && !am_nearest_enemy(game, piece, FARTHEST);
    if ((has_time && looks) || (!is_nearly_there && has_a_target(game, piece)))
        *intent = (struct intent){STAYS};
    else if (intent->drive == CREEPS && am_piece_of(game, piece)->hidden &&
             am_sq_is_sheltered(game, piece))
        intent->drive = WAITS;
}

/* With nothing to gain, it does not give itself away. In a search, half of the units go on while
 * the others spot, each with all its dice. */
static void plan_on_foot(struct greed *greed, am_id piece, struct order *order)
{
    const am_game *game = greed->game;
    if (am_act_greedily(greed, piece, order))
        return;
    bool searches = order->verb == &am_ks_move;
    if (searches && (game->state->turn + piece) % 2 == 0) {
        struct order move = {&am_ks_move, piece};
        *order = am_sq_advance(game, &move, 0, NULL) ? move : *order;
    } else if (searches || am_piece_of(game, piece)->hidden) {
        *order = (struct order){&am_ks_spot, piece};
    }
}

static void plan(struct greed *greed, am_id piece, struct order *order)
{
    const am_game *game = greed->game;
    if (!piece)
        am_ks_plan(game, piece, true, order);
    else if (am_piece_of(game, piece)->carrier)
        am_ks_plan_ride(greed, piece, order);
    else if (!am_ks_plan_lift(greed, piece, order))
        (unit_of(game, piece)->carries ? am_ks_plan_truck : plan_on_foot)(greed, piece, order);
}

const struct doctrine am_ks_doctrine = {&am_ks_shoot, .tempo = tempo, .harm = harm,
                                        .intent = intent, .plan = plan};
