/* What holds of every position, read from the state itself so that it can be asked very often. */
#include "invariants.h"
#include "io/audit.h"
#include "position/labels.h"
#include "support.h"

/* A save with a number past its bounds would not load. */
static void check_bounds(const struct property *list, const void *holder)
{
    for (; list && list->name; list++) {
        int32_t value = am_property_get(list, holder);
        bool bounded = list->type == AM_INTEGER || list->type == AM_LENGTH;
        HOLDS(!bounded || value == list->fallback || (value >= list->least && value <= list->most),
              "%s is %d", list->name, value);
    }
}

static void check_piece(const am_game *game, am_id id)
{
    const struct piece *piece = am_piece_of(game, id);
    check_bounds(am_ruleset_of(game)->state[ON_PIECE], piece->own);
    if (!am_is_on_field(piece))
        return;
    HOLDS(am_on_field(game->field, piece->body.at), "%s is off the field", am_label(game, id).text);
    for (am_id other = 1; other < id && !piece->is_object; other++) {
        const struct piece *it = am_piece_of(game, other);
        HOLDS(!am_is_on_field(it) || it->is_object ||
                  !am_figures_within(&piece->body, &it->body, OVERLAP - am_slack(game->rules)),
              "%s overlaps %s", am_label(game, id).text, am_label(game, other).text);
    }
}

void check_invariants(am_game *game)
{
    const struct ruleset *ruleset = am_ruleset_of(game);
    const struct state *state = game->state;
    uint32_t in_play[AM_MAX_SIDES + 1] = {0}, lost[AM_MAX_SIDES + 1] = {0};
    OK(am_audit(game, &error));
    check_bounds(ruleset->state[ON_GAME], state->own);
    for (am_id id = 1; id <= state->group_count; id++)
        check_bounds(ruleset->state[ON_GROUP], am_group_of(game, id)->own);
    for (am_id id = 1; id <= state->piece_count; id++) {
        const struct piece *piece = am_piece_of(game, id);
        check_piece(game, id);
        in_play[piece->side] += piece->fate == IN_PLAY && !piece->is_object;
        lost[piece->side] += am_is_lost(piece) && !piece->is_object;
    }
    for (am_id id = 1; id <= state->side_count; id++) {
        const struct side *side = am_side_of(game, id);
        check_bounds(am_side_properties, side);
        HOLDS(side->in_play == in_play[id] && side->lost == lost[id], "%s miscounts its pieces",
              am_side_name(game, id));
    }
}
