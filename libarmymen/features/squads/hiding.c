/* SQ-8: squads that the enemy has not seen. */
#include "features/squads/hiding.h"

#include "game/moves.h"
#include "game/turns.h"
#include "game/victory.h"
#include "position/events.h"
#include "position/pieces.h"

bool am_sq_always_hides(AM_UNUSED const am_rules *rules)
{
    return true;
}

static void show(am_game *game, am_id piece, am_id kept_from, const char *rule, const char *says)
{
    am_set_hidden(game, piece, false);
    am_tell(game, &(struct event){&am_ruleset_of(game)->events[REVEALED], rule, .target = piece,
                                  .says = says, .kept_from = kept_from});
}

void am_sq_reveal(am_game *game, am_id piece, const char *rule, const char *says)
{
    const struct piece *own = am_piece_of(game, piece);
    if (own->hidden || own->unaware)
        show(game, piece, own->unaware ? am_next_side(game, own->side) : 0, rule, says);
}

void am_sq_reveal_unawares(am_game *game, am_id piece, const char *rule, const char *says)
{
    struct piece *own = am_piece_of(game, piece);
    if (!own->hidden)
        return;
    show(game, piece, own->side, rule, says);
    own->unaware = true;
}

bool am_sq_stumble(am_game *game, am_id piece, const struct figure *figure)
{
    am_id found = am_overlapped(game, figure, hidden_enemy_marks(game, piece), piece);
    if (found)
        am_sq_reveal(game, found, "SQ-8", "{target} is stumbled upon at {to}");
    return found != 0;
}

void am_sq_show_in_objective(am_game *game, am_id piece)
{
    if (am_in_objective(game, am_place_of(game, piece)))
        am_sq_reveal(game, piece, "SQ-8", "{target} shows itself in an objective");
}

void am_sq_show_all_in_objectives(am_game *game)
{
    for (am_id id = 1; id <= game->state->piece_count && !am_is_over(game); id++)
        if (am_is_on_field(am_piece_of(game, id)))
            am_sq_show_in_objective(game, id);
}

/* Only what is revealed shortens the move, so its length betrays nothing else. */
bool am_sq_move_blindly(am_game *game, struct order *move, const char *rule)
{
    bool stumbled = false;
    for (;; stumbled = true) {
        am_draw_back(game, move, am_known_marks(game), NULL, NULL);
        struct figure end = am_end_of_move(game, move);
        if (!am_sq_stumble(game, move->actor, &end))
            break;
    }
    am_sq_move(game, move, rule);
    am_sq_show_in_objective(game, move->actor);
    return stumbled;
}
