/* What each side needs and is given before the first phase. */
#include "features/territory.h"
#include "game/turns.h"
#include "rulesets/dirt_bombs/dirt_bombs.h"

am_status am_db_check_ready(const am_game *game, am_error *error)
{
    int32_t goal = options_of(game->rules)->goal, areas = 0;
    for (am_id id = 0; (id = am_next_terrain(game->field, id));)
        areas += am_terrain_of(game->field, id)->kind == AREA_KIND;
    if (areas > AM_MAX_AREAS)
        return AM_FAIL(error, AM_LIMIT, "a campaign has at most %d areas", AM_MAX_AREAS);
    if (goal == HOLD_EVERY_AREA && !areas)
        return AM_REFUSE(error, "DB-1", "the goal is to control every area, and there are none");

    for (am_id side = 1; side <= game->state->side_count; side++) {
        am_id leader = am_db_leader_of(game, side);
        bool needs_one =
            goal == TAKE_THE_FLAG || !leader || am_piece_of(game, leader)->fate != IN_PLAY;
        if (needs_one && !am_holdings_of(game, side)->home)
            return AM_REFUSE(error, "DB-2", "%s needs a home area%s", am_side_name(game, side),
                             goal == TAKE_THE_FLAG ? "" : ", or a leader on the field");
    }
    return AM_OK;
}

static bool has_listed_forces(const am_game *game, am_id side)
{
    for (am_id id = 1; id <= game->state->piece_count; id++)
        if (am_piece_of(game, id)->side == side && !am_db_is(game, id, LEADER))
            return true;
    return false;
}

/* DB-2 and DB-3. Listed forces stand for the funds and for the home's free officer. */
static void equip(am_game *game, am_id id)
{
    struct holdings *side = am_holdings_of(game, id);
    struct claim *home = am_claim_on(game, side->home);
    bool listed = has_listed_forces(game, id);
    if (side->money == UNFUNDED)
        side->money = listed ? 0 : options_of(game->rules)->funds;
    if (!am_db_leader_of(game, id))
        am_db_summon(game, id, LEADER_ROW);
    if (home) {
        *home = (struct claim){(uint16_t)side->home, (uint16_t)id, (uint16_t)side_bit(id)};
        if (!listed)
            am_db_summon(game, id, OFFICER_ROW);
    }
}

am_status am_db_begin(am_game *game, am_error *error)
{
    struct state *state = game->state;
    for (am_id id = 0; (id = am_next_terrain(game->field, id));)
        if (am_terrain_of(game->field, id)->kind == AREA_KIND)
            AM_TRY(am_add_claim(game, (struct claim){(uint16_t)id}, error));
    for (am_id side = 1; side <= state->side_count; side++) {
        equip(game, side);
        am_side_of(game, side)->place =
            (uint8_t)((side + state->side_count - state->first) % state->side_count + 1);
    }
    if (!state->first)
        AM_TRY(am_roll_for_order(game, "DB-11", error));
    state->first = am_side_after(game, 0);
    return am_db_next_go(game, error);
}
