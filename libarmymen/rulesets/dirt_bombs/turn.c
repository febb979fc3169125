/* DB-10: the phases, in each of which the sides take one go apiece. */
#include "features/territory.h"
#include "game/turns.h"
#include "position/ids.h"
#include "position/labels.h"
#include "rulesets/dirt_bombs/dirt_bombs.h"

static bool has_one_to_act(const am_game *game)
{
    for (am_id id = 1; id <= game->state->piece_count; id++)
        if (am_can_act(game, id))
            return true;
    return false;
}

/* Readies the go of the side in state->side, and says whether it has anything to decide. */
static bool prepare_go(am_game *game)
{
    const struct holdings *side = am_holdings_of(game, game->state->side);
    switch (game->state->phase) {
    case BUYING:
        return side->money > 0;
    case PLACING:
        return side->home && has_one_to_act(game);
    case LEADERS:
        return am_db_settle_waiver(game);
    case REINFORCEMENT:
        am_db_pay(game, game->state->side);
        return side->money > 0 || has_one_to_act(game);
    default:
        return true;
    }
}

static void refresh_pieces(am_game *game)
{
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        struct status *status = status_of(game, id);
        status->done = status->attacks = status->extra_attacks = 0;
        status->weapon = 0;
    }
}

static am_status next_phase(am_game *game, am_error *error)
{
    struct state *state = game->state;
    state->side = 0;
    refresh_pieces(game);
    if (state->phase < (options_of(game->rules)->reinforcing ? REINFORCEMENT : ATTACKS)) {
        state->phase++;
        return AM_OK;
    }
    if (!am_next_turn(game))
        return AM_OK;
    state->phase = MOVEMENT;
    for (am_id id = 1; id <= state->piece_count; id++)
        status_of(game, id)->spared = false;
    for (am_id side = 1; side <= state->side_count; side++)
        am_side_of(game, side)->place = !is_gone(game, side);
    return am_roll_for_order(game, "DB-11", error);
}

static void announce_once(am_game *game, bool *announced)
{
    if (!*announced)
        am_tell(game, &(struct event){&am_core_events[PHASE_BEGUN], "DB-10",
                                      .amount = game->state->phase});
    *announced = true;
}

am_status am_db_next_go(am_game *game, am_error *error)
{
    struct state *state = game->state;
    bool announced = state->side != 0;
    campaign_of(game)->waived = NOTHING_WAIVED;
    campaign_of(game)->mortars_count = false;
    while (!am_is_over(game)) {
        state->side = am_side_after(game, state->side ? am_side_of(game, state->side)->place : 0);
        if (!state->side) {
            AM_TRY(next_phase(game, error));
            announced = false;
            continue;
        }
        if (is_gone(game, state->side))
            continue;

        /* A phase of the opening is told only if somebody has a use for it. */
        if (state->phase >= MOVEMENT)
            announce_once(game, &announced);
        if (prepare_go(game)) {
            announce_once(game, &announced);
            am_give_go(game, state->side);
            break;
        }
    }
    return AM_OK;
}

am_status am_db_carry_on(am_game *game, am_error *error)
{
    am_db_judge_areas(game);
    if (!am_is_over(game) && is_gone(game, game->state->side))
        return am_db_next_go(game, error);
    return AM_OK;
}

am_status am_db_check_phase(const am_game *game, enum phase phase, am_error *error)
{
    const char *const *phases = am_ruleset_of(game)->phases;
    if (game->state->phase != (int32_t)phase)
        return AM_REFUSE(error, "DB-10", "that belongs to the %s phase, and this is %s",
                         phases[phase], phases[game->state->phase]);
    return AM_OK;
}

/* Whether a piece in play may move, or may attack, at all. */
am_status am_db_check_fit(const am_game *game, am_id piece, enum phase phase, am_error *error)
{
    const struct status *status = status_of(game, piece);
    bool is_man = unit_of(game, piece)->class == MAN;
    AM_TRY(am_db_check_phase(game, phase, error));
    AM_TRY(am_check_in_play(game, piece, error));
    if (am_piece_of(game, piece)->is_object)
        return AM_REFUSE(error, "DB-46", "%s is an object, and takes no orders",
                         am_label(game, piece).text);
    if (has_just_landed(game, piece))
        return AM_REFUSE(error, "DB-36", "%s has just landed, and can act in turn %d",
                         am_label(game, piece).text, status->ready_in);
    if (status->wounded && !is_man)
        return AM_REFUSE(error, "DB-40", "%s is maimed", am_label(game, piece).text);
    if (status->wounded && phase == MOVEMENT)
        return AM_REFUSE(error, "DB-39", "%s is wounded, and cannot move",
                         am_label(game, piece).text);
    if (status->done)
        return AM_REFUSE(error, phase == MOVEMENT ? "DB-13" : "DB-10",
                         "%s has finished with this phase", am_label(game, piece).text);
    return AM_OK;
}

static bool has_attack_left(const am_game *game, am_id piece)
{
    bool has_work = !status_of(game, piece)->attacks && am_db_has_a_trade(game, piece);
    if (am_piece_of(game, piece)->carrier)
        return has_work && AM_CORRECTED(game->rules, PASSENGERS_WORK);
    struct arms arms = am_db_arms(game, piece);
    for (int i = 0; i < arms.count; i++)
        if (am_db_check_loaded(game, piece, arms.weapons[i], NULL) == AM_OK)
            return true;
    return has_work;
}

bool am_db_can_act(const am_game *game, am_id piece)
{
    int32_t phase = game->state->phase;
    if (status_of(game, piece)->done)
        return false;
    if (am_piece_of(game, piece)->fate == RESERVE)
        return !am_db_is(game, piece, LEADER) &&
               (phase == PLACING || am_db_drops_now(game, piece) ||
                (phase == REINFORCEMENT && !am_db_is(game, piece, MINE)));
    if (phase == MOVEMENT)
        return am_db_check_fit(game, piece, MOVEMENT, NULL) == AM_OK;
    return am_db_check_fit(game, piece, ATTACKS, NULL) == AM_OK && has_attack_left(game, piece);
}

static am_status check_pass(const am_game *game, struct order *order, am_error *error)
{
    if (!am_db_can_act(game, order->actor))
        return AM_REFUSE(error, "DB-10", "%s has nothing to do in this phase",
                         am_label(game, order->actor).text);
    return AM_OK;
}

static am_status pass(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    status_of(game, order->actor)->done = true;
    return AM_OK;
}

const struct verb am_db_pass = {
    "pass", NEEDS_ACTOR | ANY_ACTOR, check_pass,
    pass,   .role = A_PASS,          .help = "gives up whatever the piece could still do"};

static am_status check_end_phase(const am_game *game, AM_UNUSED struct order *order,
                                 am_error *error)
{
    am_id leader = am_db_waiting_leader(game);
    if (leader)
        return AM_REFUSE(error, "DB-8", "%s must first be placed", am_label(game, leader).text);
    return AM_OK;
}

static am_status end_phase(am_game *game, AM_UNUSED const struct order *order, am_error *error)
{
    return am_db_next_go(game, error);
}

const struct verb am_db_end_phase = {"end-phase",     0,
                                     check_end_phase, end_phase,
                                     .role = AN_END,  .help = "ends this side's go in the phase"};

void am_db_ready_to_attack(am_game *game, AM_UNUSED am_id piece)
{
    game->state->phase = ATTACKS;
    refresh_pieces(game);
}
