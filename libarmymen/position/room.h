/* Who is near a place, and whether a piece has room there. */
#ifndef POSITION_ROOM_H
#define POSITION_ROOM_H

#include "position/marks.h"

am_id am_nearest_enemy(const am_game *game, am_id piece, length reach);

/* Whether am_index_nearest() would find a piece. It is quicker, as any will do. */
bool am_anyone_within(const am_game *game, point at, length reach, uint32_t marks,
                      am_visitor *accept, void *context);

typedef bool am_piece_filter(const am_game *game, am_id piece, const void *context);

/* The marked piece with the nearest center, among those whose outlines are within the gap of the
 * figure's and that pass the filter, if there is one. */
am_id am_piece_near(const am_game *game, const struct figure *figure, length gap, uint32_t marks,
                    am_piece_filter *filter, const void *context);

/* A marked piece other than the one excused that the figure would overlap, or zero. */
am_id am_overlapped(const am_game *game, const struct figure *figure, uint32_t marks,
                    am_id excused);

/* GR-2: a unit with that figure would be on the field, and overlap nothing that is known to be
 * there but the one excused. */
am_status am_check_room(const am_game *game, const struct figure *figure, am_id excused,
                        am_error *error);

/* The same for a piece that is being placed; but an object may lie under anyone. */
am_status am_check_room_for(const am_game *game, const struct piece *piece, am_error *error);

static inline angle am_facing_the_middle(const am_game *game, point at)
{
    return am_bearing(at, am_scale(game->field->size, 1, 2));
}

/* GR-3: a figure that is being placed is on top of terrain or clear of it. */
am_status am_check_footing(const am_game *game, const struct figure *figure, am_error *error);

typedef bool am_spot_filter(const am_game *game, const struct figure *figure, const void *context);

/* A filter. Men packed base to base would die together. */
am_spot_filter am_has_elbow_room;

/* How far apart the centers of two men can be while they are in contact (GR-2). */
static inline length am_contact_reach(const am_game *game)
{
    const struct common_options *options = am_options(game->rules);
    return 2 * options->base_radius + am_gap_limit(game->rules, options->contact_gap);
}

#endif
