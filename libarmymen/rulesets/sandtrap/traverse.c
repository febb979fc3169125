/* ST-13: how far a gun comes round in a turn. */
#include "position/labels.h"
#include "rulesets/sandtrap/sandtrap.h"

#include <stdlib.h>

/* To either side. */
static angle most_swing(const am_game *game, am_id piece)
{
    am_id weapon = weapon_of(game, piece);
    int32_t share = am_min(unit_of(game, piece)->traverse,
                           weapon ? weapon_row(game->rules, weapon)->traverse : 100); /* ST-24 */
    angle traverse = share * FULL_CIRCLE / 100;
    return options_of(game->rules)->traverse_each_way ? traverse : traverse / 2;
}

bool am_st_fires_all_round(const am_game *game, am_id piece)
{
    return most_swing(game, piece) >= HALF_CIRCLE;
}

static angle within_traverse(const am_game *game, am_id piece, angle swing)
{
    angle most = most_swing(game, piece);
    return am_max(-most, am_min(most, swing));
}

/* From where the gun pointed before it was manhandled in this turn. */
angle am_st_swing_to(const am_game *game, am_id piece, point mark)
{
    const struct figure *body = am_body_of(game, piece);
    const struct status *status = status_of(game, piece);
    return am_swing(body->facing + status->turret - status->swung, am_bearing(body->at, mark));
}

am_status am_st_check_swing(const am_game *game, am_id piece, point mark, am_error *error)
{
    angle most = most_swing(game, piece),
          swing = most < HALF_CIRCLE ? abs(am_st_swing_to(game, piece, mark)) : 0;
    if (swing > most)
        return AM_REFUSE(error, "ST-13", "%s would swing %s degrees%s, and can swing %s",
                         am_label(game, piece).text, am_hundredths(swing).text,
                         status_of(game, piece)->swung ? " in this turn" : "",
                         am_hundredths(most).text);
    return AM_OK;
}

void am_st_swing_gun(am_game *game, am_id piece, point mark)
{
    struct status *status = status_of(game, piece);
    if (am_st_fires_all_round(game, piece))
        return;
    angle swing = within_traverse(game, piece, am_st_swing_to(game, piece, mark));
    status->turret = (uint16_t)am_wrap_angle(status->turret - status->swung + swing);
    status->swung = 0;
}

/* After a move. A vehicle carries its gun round, but men have to heave theirs. */
void am_st_manhandle(am_game *game, am_id piece, angle old_facing)
{
    struct status *status = status_of(game, piece);
    angle facing = am_body_of(game, piece)->facing, pointed = old_facing + status->turret;
    if (!AM_CORRECTED(game->rules, TURNING_IS_TRAVERSE) || class_of(game, piece) > GUN ||
        facing == old_facing || am_st_fires_all_round(game, piece))
        return;
    angle swing = within_traverse(game, piece, am_swing(pointed, facing));
    status->swung = (uint16_t)am_wrap_angle(swing);
    status->turret = (uint16_t)am_wrap_angle(pointed + swing - facing);
}
