/* Who is what: the sizes and roles of pieces, and finding one by its role. */
#include "field/shelter.h"
#include "position/pieces.h"
#include "position/room.h"
#include "position/world.h"
#include "rulesets/dirt_bombs/dirt_bombs.h"

#include <stdlib.h>

void am_db_cast(const am_rules *rules, struct piece *piece)
{
    const struct unit *unit = unit_row(rules, piece->model.types[0]);
    const length smallest = INCH / 10;
    piece->is_object = unit->class == OBJECT;
    if (unit->width)
        piece->body.radius = am_max(unit->width / 2, smallest);
    if (unit->length)
        piece->body.hull = am_max(unit->length, 2 * piece->body.radius);
    if (unit->height)
        piece->body.height = unit->height;
}

/* DB-5: a figure acts as any of its types. */
bool am_db_model_is(const am_rules *rules, struct model model, enum role role)
{
    for (int i = 0; i < MOST_TYPES && model.types[i]; i++)
        if (unit_row(rules, model.types[i])->role == (int32_t)role)
            return true;
    return false;
}

bool am_db_is(const am_game *game, am_id piece, enum role role)
{
    return am_db_model_is(game->rules, am_piece_of(game, piece)->model, role);
}

bool am_db_commands(const am_game *game, am_id piece)
{
    return am_db_is(game, piece, LEADER) || am_db_is(game, piece, OFFICER);
}

am_id am_db_leader_of(const am_game *game, am_id side)
{
    for (am_id id = 1; id <= game->state->piece_count; id++)
        if (am_piece_of(game, id)->side == side && am_db_is(game, id, LEADER))
            return id;
    return 0;
}

/* DB-48: nothing is touched through a wall, or from more than a man's height above or below. */
bool am_db_can_touch(const am_game *game, const struct figure *figure, am_id other)
{
    length rise =
        am_body_of(game, other)->elevation - am_ground_at(game, figure->at, figure->radius);
    return abs(rise) <= am_options(game->rules)->standing_height &&
           !am_partition_between(game->field, figure->at, am_place_of(game, other));
}

bool am_db_reaches(const am_game *game, am_id man, am_id other)
{
    return am_figures_within(am_body_of(game, man), am_body_of(game, other),
                             options_of(game->rules)->reach) &&
           am_db_can_touch(game, am_body_of(game, man), other);
}

struct wanted {
    const am_game *game;
    enum role role;
    am_id side;                   /* 0 for any */
    const struct figure *toucher; /* optional */
};

static bool is_wanted(const am_game *game, am_id piece, const void *context)
{
    const struct wanted *wanted = context;
    return am_db_is(game, piece, wanted->role) &&
           (!wanted->side || am_piece_of(game, piece)->side == wanted->side) &&
           (!wanted->toucher || am_db_can_touch(game, wanted->toucher, piece));
}

static bool is_on_duty(void *context, am_id piece)
{
    const am_game *game = ((struct wanted *)context)->game;
    return is_wanted(game, piece, context) && !has_just_landed(game, piece);
}

am_id am_db_friend_near(const am_game *game, am_id side, point at, length reach, enum role role)
{
    struct wanted wanted = {game, role, side};
    return am_index_nearest(&game->index, at, reach, am_side_mark(side), is_on_duty, &wanted);
}

am_id am_db_object_near(const am_game *game, const struct figure *figure, length gap,
                        enum role role, am_id side)
{
    return am_piece_near(game, figure, gap, OBJECT_MARK, is_wanted,
                         &(struct wanted){game, role, side, figure});
}

/* A free piece joins the side's reserve. */
am_id am_db_summon(am_game *game, am_id side, am_id type)
{
    struct piece piece = am_cast_piece(game, side, (struct model){{(uint8_t)type}});
    piece.fate = RESERVE;
    return am_insert_piece(game, &piece);
}
