/* Adding, placing, hiding and losing pieces, with the index and the counts kept true. */
#include "position/pieces.h"

#include "field/passage.h"
#include "position/events.h"
#include "position/marks.h"
#include "position/secrets.h"
#include "position/world.h"

length am_pose_height(const am_rules *rules, struct model model)
{
    const struct common_options *options = am_options(rules);
    return model.pose == PRONE      ? options->prone_height
           : model.pose == KNEELING ? options->kneeling_height
                                    : options->standing_height;
}

struct piece am_cast_piece(const am_game *game, am_id side, struct model model)
{
    const struct common_options *options = am_options(game->rules);
    struct piece piece = {
        .body.radius = options->base_radius, .model = model, .side = (uint8_t)side};
    piece.body.height = am_pose_height(game->rules, model);
    am_put_fallbacks(am_ruleset_of(game)->state[ON_PIECE], piece.own);
    if (am_ruleset_of(game)->cast)
        am_ruleset_of(game)->cast(game->rules, &piece);
    return piece;
}

static void count_piece(am_game *game, const struct piece *piece, int change)
{
    struct side *side = am_side_of(game, piece->side);
    if (!piece->is_object) {
        side->in_play = (uint16_t)(side->in_play + (piece->fate == IN_PLAY ? change : 0));
        side->lost = (uint16_t)(side->lost + (am_is_lost(piece) ? change : 0));
    }
}

am_id am_insert_piece(am_game *game, const struct piece *piece)
{
    struct state *state = game->state;
    if (state->piece_count == state->piece_capacity || state->piece_count == AM_MAX_PIECES)
        return 0;
    struct piece *own = &state->pieces[state->piece_count++];
    *own = *piece;
    count_piece(game, own, 1);
    if (am_is_in_index(own))
        am_stand_piece(game, state->piece_count);
    else if (am_has_place(own))
        own->body.elevation = am_ground_at(game, own->body.at, own->body.radius);
    if (state->turn)
        am_make_known(game, state->piece_count);
    return state->piece_count;
}

static uint32_t mark_of(const am_game *game, const struct piece *piece)
{
    const struct ruleset *ruleset = am_ruleset_of(game);
    uint32_t mark = piece->fate == WRECKED ? WRECK_MARK
                    : piece->is_object
                        ? OBJECT_MARK
                        : am_side_mark(piece->side) << (piece->hidden ? AM_MAX_SIDES : 0);
    bool is_specialist = ruleset->is_specialist && ruleset->is_specialist(game->rules, piece);
    return is_specialist ? mark | am_specialist_marks(mark) : mark;
}

void am_index_piece(am_game *game, am_id id)
{
    const struct piece *piece = am_piece_of(game, id);
    am_index_insert(&game->index, id, am_box_around(piece->body.at, am_figure_span(&piece->body)),
                    mark_of(game, piece));
}

void am_stand_piece(am_game *game, am_id id)
{
    struct figure *body = &am_piece_of(game, id)->body;
    body->elevation = am_ground_at(game, body->at, body->radius);
    am_index_piece(game, id);
}

void am_settle_pieces(am_game *game)
{
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        struct piece *piece = am_piece_of(game, id);
        if (am_has_place(piece))
            piece->body.elevation = am_ground_at(game, piece->body.at, piece->body.radius);
    }
}

void am_index_pieces(am_game *game)
{
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        const struct piece *piece = am_piece_of(game, id);
        if (am_is_in_index(piece))
            am_index_load(&game->index, id,
                          am_box_around(piece->body.at, am_figure_span(&piece->body)),
                          mark_of(game, piece));
    }
    am_index_sort(&game->index);
}

void am_recount_pieces(am_game *game)
{
    for (am_id id = 1; id <= game->state->piece_count; id++)
        count_piece(game, am_piece_of(game, id), 1);
    am_index_pieces(game);
}

void am_set_hidden(am_game *game, am_id piece, bool hidden)
{
    struct piece *own = am_piece_of(game, piece);
    own->unaware = false;
    if (own->hidden == hidden)
        return;
    own->hidden = hidden;
    if (am_is_in_index(own))
        am_stand_piece(game, piece);
    if (game->state->turn)
        am_make_known(game, piece);
}

void am_set_fate(am_game *game, am_id id, enum fate fate)
{
    struct piece *piece = am_piece_of(game, id);
    if (fate != IN_PLAY)
        am_set_hidden(game, id, false); /* GR-8: a loss is announced */
    if (am_is_in_index(piece))
        am_index_remove(&game->index, id);
    count_piece(game, piece, -1);
    piece->fate = (uint8_t)fate;
    piece->carrier = piece->arrives = 0;
    count_piece(game, piece, 1);
    if (fate == WRECKED)
        am_stand_piece(game, id);
}

void am_put_piece(am_game *game, am_id id, point at, angle facing)
{
    if (!am_is_on_field(am_piece_of(game, id)))
        am_set_fate(game, id, IN_PLAY);
    am_piece_of(game, id)->body.at = at;
    am_piece_of(game, id)->body.facing = facing;
    am_stand_piece(game, id);
}

void am_kill(am_game *game, am_id victim, am_id killer, const char *rule)
{
    am_set_fate(game, victim, DEAD);
    am_tell(game, &(struct event){&am_core_events[KILLED], rule, killer, victim});
}

am_status am_check_piece_limit(const am_game *game, am_error *error)
{
    if (game->state->piece_count == AM_MAX_PIECES)
        return AM_FAIL(error, AM_LIMIT, "a game has at most %d pieces", AM_MAX_PIECES);
    return AM_OK;
}

am_status am_room_for_pieces(am_game *game, uint32_t more, am_error *error)
{
    uint32_t had = game->state->piece_capacity, capacity = had;
    while (capacity < game->state->piece_count + more && capacity < AM_MAX_PIECES)
        capacity = capacity < 8 ? 16 : (uint32_t)am_min(2 * (int32_t)capacity, AM_MAX_PIECES);
    if (capacity == had)
        return AM_OK;
    AM_TRY(am_grow_state(game, capacity, error));
    am_index_pieces(game);
    return AM_OK;
}
