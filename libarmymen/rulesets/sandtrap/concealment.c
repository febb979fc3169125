/* ST-32 and ST-37: which pieces forest, fog and smoke hide. */
#include "features/transport.h"
#include "game/victory.h"
#include "position/pieces.h"
#include "position/secrets.h"
#include "rulesets/sandtrap/ground.h"

bool am_st_hides(const am_rules *rules)
{
    const struct options *options = options_of(rules);
    return options->concealment || options->hidden_movement || options->smoke;
}

struct thicket {
    const am_game *game;
    point at;
};

static bool is_deep_in(void *context, am_id id)
{
    const struct thicket *thicket = context;
    const am_game *game = thicket->game;
    return kind_of(game, id)->conceals &&
           am_shape_holds_deep(&am_terrain_of(game->field, id)->outline, thicket->at,
                               reach_of(game));
}

/* For a unit on the field. Enemies with these marks see it from close by. */
static bool would_hide(const am_game *game, am_id piece, point at, uint32_t watchers)
{
    const struct status *status = status_of(game, piece);
    bool screened = am_st_in_smoke(game, at, at) ||
                    (options_of(game->rules)->concealment && !status->exposed &&
                     am_index_search(&game->field->index, (struct sweep){at, at}, ANY_FORM,
                                     is_deep_in, &(struct thicket){game, at}));
    struct figure figure = *am_body_of(game, piece);
    figure.at = at;
    return screened && !status->prisoners && !am_in_objective(game, at) &&
           !am_piece_near(game, &figure, reach_of(game), watchers, NULL, NULL);
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_NESTING. */
static void set_hidden_with_load(am_game *game, am_id piece, bool hidden)
{
    am_set_hidden(game, piece, hidden);
    for (am_id id = 0; am_body_of(game, piece)->hull && (id = am_next_passenger(game, piece, id));)
        set_hidden_with_load(game, id, hidden);
}

/* The enemy is told where it was, and not where it went; and where it is, and not how it came. */
static void hide_or_show(am_game *game, am_id piece, bool hidden)
{
    if (am_piece_of(game, piece)->hidden == hidden)
        return;
    if (hidden)
        tell(game, VANISHED, "ST-32", piece, 0);
    set_hidden_with_load(game, piece, hidden);
    if (!hidden)
        tell(game, SPOTTED, "ST-32", piece, 0);
}

/* In mid-move only known enemies count, or a side would learn from its own piece of the others. */
static bool is_screened(const am_game *game, am_id piece, point at)
{
    return am_hides(game) && !is_marker(game, piece) &&
           would_hide(game, piece, at, am_enemy_marks(game, piece));
}

void am_st_veil(am_game *game, am_id piece, point to)
{
    if (am_piece_of(game, piece)->fate == IN_PLAY && is_screened(game, piece, to))
        hide_or_show(game, piece, true);
}

void am_st_unveil(am_game *game, am_id piece)
{
    if (!is_screened(game, piece, am_place_of(game, piece)))
        hide_or_show(game, piece, false);
}

void am_st_hide_aboard(am_game *game, am_id piece, am_id carrier)
{
    hide_or_show(game, piece, am_piece_of(game, carrier)->hidden);
}

/* It stays in sight until it moves. */
void am_st_expose(am_game *game, am_id piece)
{
    if (!am_hides(game))
        return;
    status_of(game, piece)->exposed = true;
    hide_or_show(game, piece, false);
}

void am_st_look_about(am_game *game)
{
    if (!am_hides(game))
        return;
    am_st_spot_markers(game);
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        const struct piece *piece = am_piece_of(game, id);
        if (!am_is_on_field(piece) || piece->is_object)
            continue;
        bool hidden = would_hide(game, id, piece->body.at, am_army_marks(enemy_of(piece->side)));
        hide_or_show(game, id, hidden);
        set_hidden_with_load(game, id, hidden);
    }
}
