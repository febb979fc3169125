/* Whether a state that was read from a save is one that the code can safely play on. */
#include "io/audit.h"

#include "features/territory.h"
#include "features/transport.h"
#include "game/setup.h"
#include "position/groups.h"
#include "position/ids.h"
#include "position/secrets.h"

static bool refers_soundly(const am_game *game, const struct property *list, const void *holder)
{
    for (; list->name; list++)
        if (list->refers &&
            (am_id)am_property_get(list, holder) >
                (list->refers == A_PIECE ? game->state->piece_count : game->field->count))
            return false;
    return true;
}

static bool rides_soundly(const am_game *game, const struct piece *piece)
{
    for (int depth = 0; piece->carrier; depth++) {
        if (depth == DEEPEST_NESTING || !am_ruleset_of(game)->transport || piece->fate != IN_PLAY ||
            am_check_in_play(game, piece->carrier, NULL))
            return false;
        const struct piece *carrier = am_piece_of(game, piece->carrier);
        if (!carrier->body.hull || carrier->side != piece->side ||
            !am_on_field(game->field, piece->body.at) ||
            (!carrier->is_object && !am_same_point(piece->body.at, carrier->body.at)))
            return false;
        piece = carrier;
    }
    return true;
}

static bool piece_is_sound(const am_game *game, const struct piece *piece)
{
    const struct ruleset *ruleset = am_ruleset_of(game);
    bool started = game->state->turn, unseen = piece->fate == UNSEEN;
    bool may_hide =
        started && am_hides(game) && !piece->is_object && (piece->fate == IN_PLAY || unseen);
    bool awaited = piece->fate == AWAITED;
    if (awaited ? !piece->arrives || !am_on_field(game->field, piece->body.at) : piece->arrives)
        return false;
    if (piece->unaware && (piece->hidden || !may_hide))
        return false;
    may_hide |= started && am_hides(game) && awaited;
    bool needs_group = started && ruleset->state[ON_GROUP] && !piece->is_object && !unseen;
    bool stays = piece->fate == WRECKED || piece->fate == CAPTIVE;
    return (piece->hidden ? may_hide : !unseen) && (piece->group || !needs_group) &&
           (!stays ||
            (ruleset->fate_rules[piece->fate] && am_on_field(game->field, piece->body.at))) &&
           (!piece->group || piece->hidden || !started ||
            am_group_of(game, piece->group)->sighted) &&
           rides_soundly(game, piece) && refers_soundly(game, ruleset->state[ON_PIECE], piece->own);
}

/* A side's ids run from 1 without a gap, and cover all that it sees or is to kill. */
static bool count_known(am_game *game, am_id side)
{
    uint8_t taken[AM_MAX_PIECES / 8 + 1] = {0};
    bool numbered = game->state->turn && am_hides(game);
    uint32_t count = 0, highest = 0;
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        uint32_t known_as = am_piece_of(game, id)->known_as[side - 1];
        if (known_as ? !numbered || taken[known_as / 8] >> known_as % 8 & 1
                     : numbered && am_sees(game, side, id))
            return false;
        taken[known_as / 8] |= (uint8_t)(1 << known_as % 8);
        count += known_as != 0;
        highest = known_as > highest ? known_as : highest;
    }
    for (uint32_t i = 0; numbered && i < game->state->goal_count; i++)
        if (game->state->goals[i].piece && !am_id_in_view(game, side, game->state->goals[i].piece))
            return false;
    am_side_of(game, side)->known = (uint16_t)count;
    return count == highest;
}

/* So do the sightings of its groups. */
static bool groups_are_sound(const am_game *game, am_id side)
{
    uint32_t sighted = 0;
    for (am_id id = 1; id <= game->state->group_count; id++) {
        const struct group *group = am_group_of(game, id);
        uint32_t bit = group->side == side ? (uint32_t)am_group_bit(game, id) : 0;
        if (sighted & bit ||
            !refers_soundly(game, am_ruleset_of(game)->state[ON_GROUP], group->own))
            return false;
        sighted |= bit;
    }
    return !(sighted & (sighted + 1));
}

static bool is_sound(am_game *game)
{
    const struct state *state = game->state;
    const struct territory *territory = am_territory_of(game);
    const char *const *phases = am_ruleset_of(game)->phases;
    bool started = state->turn > 0, playing = started && !am_is_over(game);
    if (playing != (state->side != 0) || (started ? !state->first : am_is_over(game)) ||
        (state->phase &&
         (!phases || (uint32_t)state->phase >= am_word_count(am_words("", phases)))) ||
        (!started && ((territory && territory->claim_count) || state->phase || state->viewer)) ||
        !refers_soundly(game, am_ruleset_of(game)->state[ON_GAME], state->own))
        return false;
    const struct property *of_sides = am_ruleset_of(game)->state[ON_SIDE];
    for (am_id side = 1; of_sides && side <= state->side_count; side++)
        if (!refers_soundly(game, of_sides, am_own_state(game, ON_SIDE, side)))
            return false;
    for (am_id id = 1; id <= state->piece_count; id++)
        if (!piece_is_sound(game, am_piece_of(game, id)))
            return false;
    for (am_id side = 1; side <= AM_COUNT(state->pieces->known_as); side++)
        if (!count_known(game, side) || !groups_are_sound(game, side))
            return false;
    return true;
}

am_status am_audit(am_game *game, am_error *error)
{
    const struct state *state = game->state;
    if (state->first > state->side_count || state->side > state->side_count ||
        state->winner > state->side_count || state->viewer > state->side_count ||
        state->active > state->piece_count)
        return AM_FAIL(error, AM_BAD_FILE, "the state names a side or piece that is not there");
    if (!is_sound(game))
        return AM_FAIL(error, AM_BAD_FILE, "the state contradicts itself");
    return state->turn && !am_territory_of(game) ? am_check_ready(game, error) : AM_OK;
}
