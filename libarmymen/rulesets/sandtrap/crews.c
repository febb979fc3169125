/* ST-23 and ST-29: the men who serve guns and load weapons, and the rate of fire that they give. */
#include "features/transport.h"
#include "rulesets/sandtrap/ground.h"

bool am_st_is_at_gun(const am_game *game, am_id man)
{
    am_id gun = status_of(game, man)->gun;
    return gun && class_of(game, man) == MAN && class_of(game, gun) == GUN &&
           side_of(game, man) == side_of(game, gun) && !status_of(game, man)->prisoners &&
           am_piece_of(game, man)->fate == IN_PLAY && am_piece_of(game, gun)->fate == IN_PLAY &&
           (bearer_of(game, man) == bearer_of(game, gun) ||
            (!am_piece_of(game, man)->carrier && !am_piece_of(game, gun)->carrier &&
             reaches(game, man, gun)));
}

bool am_st_serves(const am_game *game, am_id man, am_id gun)
{
    return status_of(game, man)->gun == gun && am_st_is_at_gun(game, man);
}

static am_id next_crewman(const am_game *game, am_id gun, am_id after)
{
    for (am_id id = after + 1; id <= game->state->piece_count; id++)
        if (am_st_serves(game, id, gun))
            return id;
    return 0;
}

/* A crew goes where its gun goes by riding on it.  */
void am_st_lift_crew(am_game *game, am_id gun)
{
    for (am_id man = 0; (man = next_crewman(game, gun, man));) {
        if (am_piece_of(game, man)->carrier)
            continue;
        am_st_hide_aboard(game, man, gun);
        am_board(game, man, gun);
    }
}

static bool is_post(const am_game *game, const struct figure *man, const void *gun)
{
    return am_figures_within(man, gun, reach_of(game)) && am_st_can_rest(game, false, man->at);
}

/* Behind the gun. Anyone who finds no room there stays on it, and serves it all the same. */
void am_st_post_crew(am_game *game, am_id gun)
{
    const struct figure *hull = am_body_of(game, gun);
    for (am_id man = 0;
         !am_piece_of(game, gun)->carrier && (man = am_next_passenger(game, gun, man));) {
        struct figure post = *am_body_of(game, man);
        post.at = am_plus(hull->at,
                          am_rotate((point){-hull->hull / 2 - post.radius - 2, 0}, hull->facing));
        post.facing = hull->facing;
        if (am_st_set_down(game, man, hull->at, post, is_post, hull)) {
            tell(game, PLACED, "ST-23", man, 0);
            am_st_unveil(game, man);
        }
    }
}

static bool needs_loader(const am_game *game, am_id piece)
{
    return am_piece_of(game, piece)->fate == IN_PLAY && class_of(game, piece) == MAN &&
           weapon_of(game, piece) && weapon_row(game->rules, weapon_of(game, piece))->needs_loader;
}

static bool can_load(const am_game *game, am_id loader, am_id gunner)
{
    return has_role(game, loader, LOADER) && am_piece_of(game, loader)->fate == IN_PLAY &&
           side_of(game, loader) == side_of(game, gunner) && !status_of(game, loader)->escaping &&
           am_st_is_at_hand(game, loader, gunner);
}

/* A weapon that has lost its loader slows down in the next turn, and one that has a new loader
 * speeds up at once. Each loader serves one weapon. */
void am_st_find_loaders(am_game *game, bool new_turn)
{
    uint32_t count = options_of(game->rules)->loaders ? game->state->piece_count : 0;
    uint8_t busy[AM_MAX_PIECES / 8 + 1];
    memset(busy, 0, count / 8 + 1);
    for (am_id gunner = 1; gunner <= count; gunner++) {
        am_id nearest = 0;
        if (!needs_loader(game, gunner))
            continue;
        for (am_id id = 1; id <= count; id++)
            if (!(busy[id / 8] >> id % 8 & 1) && id != gunner && can_load(game, id, gunner) &&
                (!nearest ||
                 am_range_between(game, gunner, id) < am_range_between(game, gunner, nearest)))
                nearest = id;
        busy[nearest / 8] |= (uint8_t)(1 << nearest % 8);
        struct status *status = status_of(game, gunner);
        status->unloaded = !nearest && (new_turn || status->unloaded);
        status->wait = nearest ? 0 : status->wait;
    }
}

int32_t am_st_quarters_of_rate(const am_game *game, am_id piece)
{
    const struct options *options = options_of(game->rules);
    int32_t crew = 0;
    if (class_of(game, piece) != GUN)
        return status_of(game, piece)->unloaded ? 2 : 4;
    for (am_id man = 0; (man = next_crewman(game, piece, man));)
        crew++;
    return crew > options->half_rate_crew      ? 4
           : crew > options->quarter_rate_crew ? 2
                                               : crew == options->quarter_rate_crew;
}
