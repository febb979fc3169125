/* GR-16: where the library puts a piece down when nobody has chosen the very spot. */
#include "game/landing.h"

#include "game/moves.h"
#include "position/world.h"

enum { MOST_RINGS = 48, MOST_WAYS = 48, REMEMBERED = 3 * MOST_WAYS };

struct arrival am_arrival_of(const am_game *game, am_id piece, point from)
{
    return (struct arrival){from, am_ruleset_of(game)->gait(game, piece), piece};
}

bool am_can_walk(const am_game *game, const struct arrival *who, const struct figure *figure,
                 point a, point b)
{
    const struct verb *move = am_ruleset_of(game)->move;
    return !am_obstacle_between(game->field, who->gait, a, b) &&
           !am_ground_between(game->field, am_traveler(figure, who->gait), a, b) &&
           (!who->piece || ((!move->can_cross || move->can_cross(game, who->piece, a, b)) &&
                            !am_host_bars_line(game, who->piece, a, b)));
}

/* The latest places that could be reached, whether or not they had room. */
struct flood {
    const am_game *game;
    struct arrival who;
    uint32_t count;
    point reached[REMEMBERED];
};

/* Straight from the start, or round a corner by way of a place nearby. */
static bool flood_to(struct flood *flood, const struct figure *figure, length step)
{
    bool reached = am_can_walk(flood->game, &flood->who, figure, flood->who.from, figure->at);
    for (uint32_t i = 0; !reached && i < flood->count && i < REMEMBERED; i++)
        reached = am_within(flood->reached[i], figure->at, 2 * step) &&
                  am_can_walk(flood->game, &flood->who, figure, flood->reached[i], figure->at);
    if (reached)
        flood->reached[flood->count++ % REMEMBERED] = figure->at;
    return reached;
}

static bool could_land(struct flood *flood, const struct figure *figure, length step)
{
    const am_game *game = flood->game;
    if (!AM_CORRECTED(game->rules, LANDING_BY_WALKING))
        return true;
    return flood_to(flood, figure, step) &&
           !am_underfoot(game->field, am_traveler(figure, flood->who.gait), figure->at).barred_by;
}

bool am_find_room(const am_game *game, struct arrival who, struct figure *figure,
                  am_spot_filter *filter, const void *context)
{
    struct figure trial = *figure;
    struct flood flood = {game, who};
    length out = 0;
    for (int ring = 0; ring < MOST_RINGS && out < FARTHEST; ring++) {
        int ways = ring ? am_min(8 * ring, MOST_WAYS) : 1;
        length step = am_max(figure->radius + 1, out / 8);
        for (int way = 0; way < ways; way++) {
            trial.at = am_plus(
                figure->at, am_rotate((point){-out, 0}, figure->facing + way * FULL_CIRCLE / ways));
            if (am_on_field(game->field, trial.at) && could_land(&flood, &trial, step) &&
                !am_overlapped(game, &trial, BODY_MARKS, 0) &&
                am_check_footing(game, &trial, NULL) == AM_OK &&
                (!filter || filter(game, &trial, context))) {
                *figure = trial;
                return true;
            }
        }
        out += step;
    }
    return false;
}
