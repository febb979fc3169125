/* Who is what: the sizes and roles of pieces, and finding one by its role. */
#include "features/transport.h"
#include "position/pieces.h"
#include "position/room.h"
#include "rulesets/dirt_bombs/dirt_bombs.h"

void am_db_cast(const am_rules *rules, struct piece *piece)
{
    const struct unit *unit = unit_row(rules, piece->model.types[0]);
    const length smallest = INCH / 10;
    piece->is_object = unit->class == OBJECT;
    if (unit->width)
        piece->body.radius = am_max(unit->width / 2, smallest);
    if (unit->length)
        piece->body.hull = am_max(unit->length, 2 * piece->body.radius);
    am_db_posture(rules, piece);
}

/* DB-39: a wounded man is knocked over. */
void am_db_posture(const am_rules *rules, struct piece *piece)
{
    const struct unit *unit = unit_row(rules, piece->model.types[0]);
    piece->body.height = unit->height ? unit->height : am_pose_height(rules, piece->model);
    if (unit->class == MAN && ((const struct status *)piece->own)->wounded &&
        AM_CORRECTED(rules, WOUNDED_LIE_DOWN))
        piece->body.height = am_min(piece->body.height, am_options(rules)->prone_height);
}

void am_db_set_wounded(const am_rules *rules, struct piece *piece, bool wounded)
{
    ((struct status *)piece->own)->wounded = wounded;
    am_db_posture(rules, piece);
}

/* DB-5: a figure acts as any of its types. */
bool am_db_model_is(const am_rules *rules, struct model model, enum role role)
{
    for (int i = 0; i < MOST_TYPES && model.types[i]; i++)
        if (unit_row(rules, model.types[i])->role == (int32_t)role)
            return true;
    return false;
}

/* It has a role, or could carry one who has. */
bool am_db_is_specialist(const am_rules *rules, const struct piece *piece)
{
    for (int i = 0; i < MOST_TYPES && piece->model.types[i]; i++)
        if (unit_row(rules, piece->model.types[i])->role != NO_ROLE)
            return true;
    return piece->body.hull != 0;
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

/* DB-35: those who work from a piece are itself, and then its passengers. Begin after 0. */
am_id am_db_next_hand(const am_game *game, am_id piece, am_id after)
{
    if (!after)
        return piece;
    if (!am_body_of(game, piece)->hull || !AM_CORRECTED(game->rules, PASSENGERS_WORK))
        return 0;
    return am_next_passenger(game, piece, after == piece ? 0 : after);
}

bool am_db_has_on_duty(const am_game *game, am_id piece, enum role role)
{
    for (am_id hand = 0; (hand = am_db_next_hand(game, piece, hand));)
        if (am_db_is(game, hand, role) && !has_just_landed(game, hand))
            return true;
    return false;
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
    const struct wanted *wanted = context;
    return am_db_has_on_duty(wanted->game, piece, wanted->role);
}

/* The man, or the vehicle that he rides in. */
am_id am_db_friend_near(const am_game *game, am_id side, point at, length reach, enum role role)
{
    struct wanted wanted = {game, role};
    return am_index_nearest(&game->index, at, am_limit(game->rules, reach),
                            am_specialist_marks(am_side_mark(side)), is_on_duty, &wanted);
}

bool am_db_has_friend_near(const am_game *game, am_id side, point at, length reach, enum role role)
{
    return am_anyone_within(game, at, am_limit(game->rules, reach),
                            am_specialist_marks(am_side_mark(side)), is_on_duty,
                            &(struct wanted){game, role});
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
