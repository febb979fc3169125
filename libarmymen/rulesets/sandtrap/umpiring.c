/* GR-13: nobody is only wounded, and crews, prisoners and markers go with their pieces. */
#include "features/transport.h"
#include "position/pieces.h"
#include "rulesets/sandtrap/sandtrap.h"

/* ST-23 */
static am_status arrived(am_game *game, am_id piece, am_error *error)
{
    if (class_of(game, piece) != GUN)
        return AM_OK;
    AM_TRY(am_room_for_pieces(game, (uint32_t)options_of(game->rules)->crew, error));
    return am_st_enlist_crew(game, piece, error);
}

static void moved(am_game *game, am_id piece, point from)
{
    if (is_marker(game, piece))
        am_st_bring_formation(game, piece, from);
    else if (am_body_of(game, piece)->hull)
        am_bring_passengers(game, piece);
    am_st_march_prisoners(game, piece);
}

static void removed(am_game *game, am_id piece)
{
    status_of(game, piece)->doomed_by = 0;
    am_st_free_prisoners(game, piece);
}

static void tidy(am_game *game)
{
    for (am_id id = 1; id <= game->state->piece_count; id++)
        if (is_marker(game, id) && am_piece_of(game, id)->fate == IN_PLAY &&
            !am_next_passenger(game, id, 0))
            am_set_fate(game, id, LEFT);
    am_st_look_about(game);
}

static bool is_issued(const am_game *game, am_id piece)
{
    return am_type_of(game, piece) == CREWMAN || class_of(game, piece) == TOKEN;
}

const struct umpire_rules am_st_umpiring = {.kill = am_st_destroy,
                                            .arrived = arrived,
                                            .moved = moved,
                                            .removed = removed,
                                            .tidy = tidy,
                                            .is_issued = is_issued};
