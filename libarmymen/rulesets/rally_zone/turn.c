/* RZ-10: the phases of a side's turn. */
#include "game/turns.h"
#include "rulesets/rally_zone/rally_zone.h"

const char *const am_rz_phases[] = {"event", "move", "fire", "officers", "rally", "sniping", NULL};

am_status am_rz_check_phase(const am_game *game, enum phase phase, am_error *error)
{
    if (game->state->phase != (int32_t)phase)
        return AM_REFUSE(error, "RZ-10", "that is for the %s phase, and this is the %s phase",
                         am_rz_phases[phase], am_rz_phases[game->state->phase]);
    return AM_OK;
}

bool am_rz_can_act(const am_game *game, am_id piece)
{
    const struct squad *squad = squad_of(game, piece);
    int32_t phase = game->state->phase;
    if (squad->done)
        return false;
    if (phase == MOVE_PHASE)
        return !squad->moved;
    return unit_of(game, piece)->officer ? phase == OFFICER_PHASE
                                         : phase == FIRE_PHASE && !squad->fired;
}

static bool has_piece(const am_game *game, am_id side, bool officer)
{
    for (am_id id = 0; (id = am_sq_next_of(game, side, id));)
        if (unit_of(game, id)->officer == officer)
            return true;
    return false;
}

/* RZ-1 */
const struct finish *am_rz_defeat(const am_game *game, am_id side, AM_UNUSED bool out_of_turns)
{
    static const struct finish driven_off = {
        LAST_SIDE, "{side} wins: the enemy has no squad left on the field", "RZ-1"};
    return has_piece(game, side, false) ? NULL : &driven_off;
}

static void announce_phase(am_game *game)
{
    am_tell(game,
            &(struct event){&am_core_events[PHASE_BEGUN], "RZ-10", .amount = game->state->phase});
}

am_status am_rz_prepare(am_game *game, am_error *error)
{
    AM_TRY(am_rz_check_deck(game, error));
    return am_roll_for_first(game, error);
}

am_status am_rz_begin(am_game *game, AM_UNUSED am_error *error)
{
    am_give_go(game, game->state->first);
    announce_phase(game);
    return AM_OK;
}

/* A phase in which there is nothing to decide goes by on its own. */
am_status am_rz_next_phase(am_game *game, am_error *error)
{
    struct state *state = game->state;
    for (am_id id = 0; (id = am_sq_next_of(game, state->side, id));) {
        struct roster *roster = roster_of(game, id);
        roster->squad.done = roster->attempts = roster->bonus_die = 0;
    }
    state->active = 0;
    state->phase++;
    if (state->phase == OFFICER_PHASE && !am_rz_can_tend(game))
        state->phase++;
    if (state->phase == RALLY_PHASE) {
        AM_TRY(am_rz_rally_the_zone(game, error));
        state->phase++;
    }
    if (state->phase == SNIPING_PHASE &&
        !(*sniping_points(game) && has_piece(game, am_next_side(game, state->side), true)))
        state->phase++;
    if (state->phase > SNIPING_PHASE) {
        state->phase = EVENT_PHASE;
        am_sq_hand_over(game);
    }
    if (!am_is_over(game))
        announce_phase(game);
    return AM_OK;
}

static am_status check_end_phase(const am_game *game, AM_UNUSED struct order *order,
                                 am_error *error)
{
    if (game->state->phase == EVENT_PHASE)
        return AM_REFUSE(error, "RZ-2", "%s must first %s", am_side_name(game, game->state->side),
                         battle_of(game)->card ? "strike an enemy squad with its card"
                                               : "draw a card");
    return AM_OK;
}

static am_status end_phase(am_game *game, AM_UNUSED const struct order *order, am_error *error)
{
    return am_rz_next_phase(game, error);
}

const struct verb am_rz_end_phase = {"end-phase",     0,
                                     check_end_phase, end_phase,
                                     .role = AN_END,  .help = "ends this side's go in the phase"};

static am_status check_move(const am_game *game, struct order *move, am_error *error)
{
    AM_TRY(am_rz_check_phase(game, MOVE_PHASE, error));
    return am_sq_check_move(game, move, "SQ-3", error);
}

static am_status move(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    am_sq_move(game, order, "SQ-3");
    return AM_OK;
}

const struct verb am_rz_move = {"move",         NEEDS_ACTOR | TAKES_PATH,
                                check_move,     move,
                                .role = A_MOVE, .help = "moves along a path, or turns to a facing"};

void am_rz_ready_to_attack(am_game *game, am_id piece)
{
    am_sq_ready_to_attack(game, piece);
    game->state->phase = FIRE_PHASE;
}
