/* EL-4: squads in ambush, and the moves that walk into them. */
#include "game/victory.h"
#include "position/pieces.h"
#include "rulesets/efficiency_levels/efficiency_levels.h"

static length ambush_reach(const am_game *game)
{
    return am_limit(game->rules, options_of(game->rules)->ambush_reach);
}

/* The nearest of the marked pieces that is close enough to spring an ambush, or be sprung. */
static am_id within_reach(const am_game *game, am_id piece, uint32_t marks)
{
    return am_index_nearest(&game->index, am_place_of(game, piece), ambush_reach(game), marks, NULL,
                            NULL);
}

am_status am_el_lay_ambushes(am_game *game, AM_UNUSED am_error *error)
{
    for (am_id id = 1; id <= game->state->piece_count; id++)
        if (sheet_of(game, id)->ambush && am_is_on_field(am_piece_of(game, id)) &&
            !am_in_objective(game, am_place_of(game, id)) &&
            !within_reach(game, id, am_enemy_marks(game, id) | hidden_enemy_marks(game, id)))
            am_set_hidden(game, id, true);
    return AM_OK;
}

struct approach {
    const am_game *game;
    const struct order *move;
    am_id ambusher; /* the first that it springs */
    struct path path;
    length walked;
};

static bool note_if_sprung_sooner(void *context, am_id id)
{
    struct approach *approach = context;
    const am_game *game = approach->game;
    point start = am_place_of(game, approach->move->actor);
    struct path path = approach->move->path;
    if (!am_path_stop_near(start, &path, am_place_of(game, id), ambush_reach(game)))
        return false;
    length walked = am_path_length(start, &path);
    if (!approach->ambusher || walked < approach->walked ||
        (walked == approach->walked && id < approach->ambusher))
        *approach = (struct approach){game, approach->move, id, path, walked};
    return false;
}

/* Halts the move where it first comes within reach of an ambusher, and gives him; or zero. */
static am_id halt_at_ambush(const am_game *game, struct order *move)
{
    struct approach approach = {game, move, .path = move->path};
    point start = am_place_of(game, move->actor);
    length reach = am_path_length(start, &move->path) + ambush_reach(game) + 2;
    am_index_search(&game->index, (struct sweep){start, start, reach},
                    hidden_enemy_marks(game, move->actor), note_if_sprung_sooner, &approach);
    move->path = approach.path;
    return approach.ambusher;
}

static am_status spring(am_game *game, am_id ambusher, am_id victim, am_error *error)
{
    am_sq_reveal(game, ambusher, "EL-4", "{target} springs its ambush at {to}");
    if (am_sq_check_line_of_fire(game, ambusher, victim, squad_options_of(game->rules)->range,
                                 NULL) != AM_OK)
        return AM_OK;
    return am_el_open_fire(game, &(struct order){&am_el_shoot, ambusher, victim}, error);
}

static am_status check_move(const am_game *game, struct order *move, am_error *error)
{
    return am_sq_check_move(game, move, "SQ-3", error);
}

static am_status move(am_game *game, const struct order *order, am_error *error)
{
    struct order walk = *order;
    am_id mover = order->actor, ambusher = halt_at_ambush(game, &walk);
    am_sq_reveal(game, mover, "EL-4", "{target} gives up its ambush at {to}");
    am_sq_move_blindly(game, &walk, "SQ-3");
    if (ambusher)
        AM_TRY(spring(game, ambusher, mover, error));
    while (am_piece_of(game, mover)->fate == IN_PLAY &&
           (ambusher = within_reach(game, mover, hidden_enemy_marks(game, mover))))
        AM_TRY(spring(game, ambusher, mover, error));
    return AM_OK;
}

const struct verb am_el_move = {"move",         NEEDS_ACTOR | TAKES_PATH,
                                check_move,     move,
                                .role = A_MOVE, .help = "moves along a path, or turns to a facing"};
