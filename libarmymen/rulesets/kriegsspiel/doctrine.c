/* What the greedy bot needs to know of the kriegsspiel. */
#include "bots/greedy.h"
#include "position/room.h"
#include "rulesets/kriegsspiel/kriegsspiel.h"

/* KS-3 has no greatest range, but fire from farther than this many times medium is not planned. */
enum { FARTHEST_PLANNED = 4 };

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
    struct forecast class = AM_FORECAST(forecaster, am_ks_umpire_resolver, fire.firer, fire.target,
                                        am_piece_of(game, fire.firer)->hidden, false, fire.cover,
                                        section_of(game, fire.firer)->pinned);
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

/* One that is hidden in cover lets the enemy come. */
static void intent(const am_game *game, am_id piece, struct intent *intent)
{
    if (am_piece_of(game, piece)->hidden && intent->drive == CREEPS &&
        am_sq_is_sheltered(game, piece))
        intent->drive = WAITS;
}

static void plan(struct greed *greed, am_id piece, struct order *order)
{
    const am_game *game = greed->game;
    if (!piece || am_piece_of(game, piece)->carrier)
        am_ks_plan(game, piece, true, order);
    else if (unit_of(game, piece)->carries)
        am_follow_intent(greed, piece, order);
    else
        am_act_greedily(greed, piece, order);
}

const struct doctrine am_ks_doctrine = {&am_ks_shoot, .tempo = tempo, .harm = harm,
                                        .intent = intent, .plan = plan};
