/* ST-22: prisoners go with their guard, wait in his lines, and escape or are rescued. */
#include "position/pieces.h"
#include "rulesets/sandtrap/sandtrap.h"

static am_id next_prisoner(const am_game *game, am_id guard, am_id after)
{
    for (am_id id = after + 1; id <= game->state->piece_count; id++)
        if (am_piece_of(game, id)->fate == CAPTIVE && status_of(game, id)->guard == guard)
            return id;
    return 0;
}

void am_st_capture(am_game *game, am_id man, am_id guard)
{
    tell(game, CAPTURED, "ST-22", guard, man);
    am_set_fate(game, man, CAPTIVE);
    am_st_free_prisoners(game, man);
    status_of(game, man)->guard = (uint16_t)guard;
    status_of(game, man)->gun = 0;
    status_of(game, guard)->prisoners++;
}

void am_st_march_prisoners(am_game *game, am_id guard)
{
    if (!status_of(game, guard)->prisoners)
        return;
    bool home = in_lines(game, side_of(game, guard), am_place_of(game, guard));
    for (am_id man = 0; (man = next_prisoner(game, guard, man));) {
        am_piece_of(game, man)->body.at = am_place_of(game, guard);
        if (AM_CORRECTED(game->rules, WALLS_PART_MEN))
            am_piece_of(game, man)->body.elevation = am_body_of(game, guard)->elevation;
        status_of(game, man)->guard = home ? 0 : (uint16_t)guard;
    }
    if (home) {
        am_tell(game, &(struct event){&am_st_events[DELIVERED], "ST-22", guard,
                                      .amount = status_of(game, guard)->prisoners});
        status_of(game, guard)->prisoners = 0;
    }
}

static void set_free(am_game *game, am_id man, am_id rescuer)
{
    struct status *status = status_of(game, man);
    status->guard = 0;
    status->exposed = true;
    if (!am_st_set_down(game, man, am_place_of(game, man), *am_body_of(game, man), NULL, NULL))
        return;
    status->escaping = !in_lines(game, side_of(game, man), am_place_of(game, man));
    am_tell(game, &(struct event){&am_st_events[FREED], "ST-22", man,
                                  .says = rescuer ? "{actor} is rescued at {to}"
                                                  : "{actor} escapes at {to}"});
}

void am_st_free_prisoners(am_game *game, am_id guard)
{
    for (am_id man = 0;
         status_of(game, guard)->prisoners && (man = next_prisoner(game, guard, man));)
        set_free(game, man, 0);
    status_of(game, guard)->prisoners = 0;
}

static bool can_rescue(const am_game *game, am_id piece, const void *prisoner)
{
    return !status_of(game, piece)->escaping &&
           !am_st_are_parted(game, am_body_of(game, piece), prisoner);
}

void am_st_rescue_prisoners(am_game *game)
{
    for (am_id man = 0; (man = next_prisoner(game, 0, man));) {
        am_id rescuer =
            side_of(game, man) != game->state->side
                ? 0
                : am_piece_near(game, am_body_of(game, man), am_options(game->rules)->contact_gap,
                                am_friend_marks(game, man), can_rescue, am_body_of(game, man));
        if (rescuer)
            set_free(game, man, rescuer);
    }
}
