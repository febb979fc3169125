/* ST-2: each side moves, each aims in secret, and then all the fire falls at once. */
#include "game/turns.h"
#include "position/ids.h"
#include "position/labels.h"
#include "position/pieces.h"
#include "rulesets/sandtrap/sandtrap.h"

am_status am_st_check_phase(const am_game *game, enum phase phase, am_error *error)
{
    const char *const *phases = am_ruleset_of(game)->phases;
    if (game->state->phase != (int32_t)phase)
        return AM_REFUSE(error, "ST-2", "that is for the %s phase, and this is the %s phase",
                         phases[phase], phases[game->state->phase]);
    return AM_OK;
}

/* The core would give one rule for a passenger and for a piece under a marker. */
am_status am_st_check_afield(const am_game *game, am_id piece, am_error *error)
{
    am_id bearer = bearer_of(game, piece);
    if (bearer != piece && is_marker(game, bearer))
        return AM_REFUSE(error, "ST-34", "%s is still under %s", am_label(game, piece).text,
                         am_label(game, bearer).text);
    return am_check_on_field(game, piece, error);
}

/* ST-28: a passenger does not fire, but an officer or an engineer still does his job. */
am_status am_st_check_on_duty(const am_game *game, am_id man, am_error *error)
{
    bool rides = am_piece_of(game, man)->carrier && !is_marker(game, bearer_of(game, man));
    return rides && AM_CORRECTED(game->rules, PASSENGERS_DO_THEIR_JOBS)
               ? AM_OK
               : am_st_check_afield(game, man, error);
}

static bool has_fire_to_resolve(const am_game *game, am_id piece)
{
    return status_of(game, piece)->plan > HOLDS_FIRE && side_of(game, piece) == game->state->side &&
           am_is_on_field(am_piece_of(game, piece));
}

bool am_st_can_act(const am_game *game, am_id piece)
{
    if (game->state->phase == FIRING)
        return has_fire_to_resolve(game, piece);
    if (game->state->phase == MOVEMENT)
        return am_st_check_free(game, piece, NULL) == AM_OK &&
               (bearer_of(game, piece) == piece || !is_marker(game, bearer_of(game, piece)));
    if (am_piece_of(game, piece)->carrier)
        return options_of(game->rules)->morale && is_officer(game, piece) &&
               am_st_check_on_duty(game, piece, NULL) == AM_OK &&
               am_st_check_ready(game, piece, NULL) == AM_OK;
    return !status_of(game, piece)->plan &&
           (is_marker(game, piece) || class_of(game, piece) == AIRCRAFT ||
            am_st_check_gunner(game, piece, NULL) == AM_OK);
}

static void open_turn(am_game *game, bool first)
{
    for (am_id id = 1; id <= game->state->group_count && !first; id++) {
        struct force *force = force_in(game, id);
        force->halt = force->next_halt;
        force->next_halt = FREE;
        force->lead = force->narrows = force->file = 0;
        force->ambushed_by = force->outflanked_by = 0;
        force->ambushing = false;
        force->attacked = (int8_t)(force->attacked / 2);
    }
    am_st_make_contact(game, false);
    am_st_find_loaders(game, true);
    am_st_pass_orders(game);
    game->state->phase = MOVEMENT;
    game->state->side = 0;
    am_tell(game, &(struct event){&am_core_events[PHASE_BEGUN], "ST-2", .amount = MOVEMENT});
    am_give_go(game, game->state->first);
}

am_status am_st_begin(am_game *game, am_error *error)
{
    AM_TRY(am_roll_for_first(game, error));
    open_turn(game, true);
    return AM_OK;
}

static void wind_down(am_game *game, am_id piece)
{
    struct status *status = status_of(game, piece);
    status->step = READY;
    status->plan = NO_PLAN;
    status->swung = 0;
    status->wait = (uint8_t)am_max(status->wait - 1, 0);
    if (am_type_of(game, piece) == SMOKE && status->clears_in && --status->clears_in == 0) {
        tell(game, SMOKE_CLEARED, "ST-37", piece, 0);
        am_set_fate(game, piece, LEFT);
    }
}

static am_status close_turn(am_game *game, am_error *error)
{
    am_st_fell_the_doomed(game);
    for (am_id id = 1; id <= game->state->piece_count; id++)
        wind_down(game, id);
    am_st_look_about(game);
    if (options_of(game->rules)->morale) {
        AM_TRY(am_st_check_morale(game, error));
        am_st_look_about(game);
    }
    if (am_next_turn(game))
        open_turn(game, false);
    return AM_OK;
}

/* A swing needs no dice, and a go spent on one would give a hidden gun away. */
static am_status begin_phase(am_game *game, am_error *error)
{
    struct state *state = game->state;
    state->side = 0;
    am_tell(game, &(struct event){&am_core_events[PHASE_BEGUN], "ST-2", .amount = ++state->phase});
    if (state->phase == AIMING)
        am_st_find_loaders(game, false);
    for (am_id id = 1; id <= state->piece_count; id++)
        if (status_of(game, id)->plan == TRAVERSES && am_is_on_field(am_piece_of(game, id)))
            AM_TRY(am_st_fire(game, id, error));
    am_give_go(game, state->first);
    return AM_OK;
}

static am_status end_go(am_game *game, am_error *error)
{
    struct state *state = game->state;
    if (state->phase == MOVEMENT) {
        am_st_look_about(game);
        AM_TRY(am_st_fight_melees(game, error));
        am_st_rescue_prisoners(game);
        am_st_make_contact(game, true);
    }
    if (state->side != state->first)
        return state->phase == FIRING ? close_turn(game, error) : begin_phase(game, error);
    am_give_go(game, enemy_of(state->side));
    return AM_OK;
}

static am_id next_to_fire(const am_game *game, am_id after)
{
    for (am_id id = after + 1; id <= game->state->piece_count; id++)
        if (has_fire_to_resolve(game, id))
            return id;
    return 0;
}

/* Only the firing goes end by themselves. If the others did, a side could tell from their passing
 * whether its enemy's hidden pieces had anything to do. */
am_status am_st_carry_on(am_game *game, am_error *error)
{
    while (!am_is_over(game) && game->state->phase == FIRING &&
           !next_to_fire(game, game->state->active) && !next_to_fire(game, 0))
        AM_TRY(end_go(game, error));
    return AM_OK;
}

static am_status end_phase(am_game *game, AM_UNUSED const struct order *order, am_error *error)
{
    for (am_id id = 0; game->state->phase == FIRING && (id = next_to_fire(game, id));)
        AM_TRY(am_st_fire(game, id, error));
    return end_go(game, error);
}

const struct verb am_st_end_phase = {
    "end-phase", 0, NULL, end_phase, .role = AN_END, .help = "ends this side's go in the phase"};

static am_status check_pass(const am_game *game, struct order *order, am_error *error)
{
    if (game->state->phase == FIRING)
        return AM_REFUSE(error, "ST-2", "fire that is declared cannot be called off");
    if (!am_st_can_act(game, order->actor))
        return AM_REFUSE(error, "ST-2", "%s has nothing to do in this phase",
                         am_label(game, order->actor).text);
    return AM_OK;
}

static am_status pass(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    if (game->state->phase == MOVEMENT)
        status_of(game, order->actor)->step = STOOD;
    else
        status_of(game, order->actor)->plan = HOLDS_FIRE;
    return AM_OK;
}

const struct verb am_st_pass = {
    "pass", NEEDS_ACTOR | ANY_ACTOR, check_pass,
    pass,   .role = A_PASS,          .help = "gives up whatever the piece could still do"};

void am_st_ready_to_attack(am_game *game, AM_UNUSED am_id piece)
{
    game->state->phase = AIMING;
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        struct status *status = status_of(game, id);
        if (side_of(game, id) == game->state->side) {
            status->plan = NO_PLAN;
            status->target = status->using = 0;
        }
    }
}
