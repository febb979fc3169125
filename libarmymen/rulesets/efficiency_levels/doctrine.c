/* What the greedy bot needs to know of the efficiency levels game. */
#include "bots/greedy.h"
#include "bots/squad_tactics.h"
#include "rulesets/efficiency_levels/efficiency_levels.h"

static struct tempo tempo(struct greed *greed, am_id piece, bool next_turn)
{
    return am_sq_tempo(greed->game, piece, next_turn);
}

static int32_t harm(struct greed *greed, struct exchange fire)
{
    const am_game *game = greed->game;
    return AM_FORECAST(&greed->forecaster, am_el_fire_resolver, fire.firer, fire.target,
                       men_left(game, fire.firer), sheet_of(game, fire.firer)->machine_gun,
                       fire.cover)
               .mean /
           am_max(levels_left(game, fire.target), 1);
}

/* EL-4: a squad in ambush lets the enemy come. */
static void intent(const am_game *game, am_id piece, struct intent *intent)
{
    if (am_piece_of(game, piece)->hidden && intent->drive == CREEPS)
        intent->drive = STAYS;
}

const struct doctrine am_el_doctrine = {&am_el_shoot, .tempo = tempo, .harm = harm, SQUAD_DOCTRINE,
                                        .intent = intent};
