/* "Operation Sandtrap". The rules and their IDs are in docs/rules/sandtrap.md. */
#ifndef RULESETS_SANDTRAP_H
#define RULESETS_SANDTRAP_H

#include "features/edges.h"
#include "game/action.h"
#include "game/umpire_rules.h"
#include "position/events.h"
#include "position/room.h"
#include "rulesets/sandtrap/tables.h"

enum phase { MOVEMENT, AIMING, FIRING };
enum step { READY, LOADING, STOOD, WENT };
enum plan { NO_PLAN, HOLDS_FIRE, SHOOTS, SHELLS, LAYS_SMOKE, TRAVERSES, DEMOLISHES };

struct status {
    point aim;
    uint8_t weapon; /* instead of its type's own */
    uint8_t using;
    uint16_t target;
    uint16_t turret; /* from the hull's facing */
    uint16_t swung;  /* how far its move has brought its gun round in this turn */
    uint16_t doomed_by;
    uint16_t gun;      /* a crewman's */
    uint16_t guard;    /* a prisoner's, while he is on the march */
    uint16_t obstacle; /* a breach's */
    uint8_t step, plan;
    uint8_t wait;      /* turns until it can fire */
    uint8_t clears_in; /* smoke's */
    uint8_t prisoners;
    int8_t modifier;
    bool grenades, unloaded, exposed, escaping, message, tails;
};

enum halt { FREE, IN_CONTACT, IN_FIREFIGHT, RALLIED };
enum orders { NO_ORDERS, ORDERS_DUE, UNDER_ORDERS };

struct force {
    /* Sets of enemy groups: those that it has been within R2 and R1 of, those that have overwhelmed
     * it, and those that have ambushed it or fired from behind in this turn. */
    int32_t met, engaged, faced, ambushed_by, outflanked_by;
    point goal;
    uint16_t lead, narrows, file; /* who led it over what in this turn, and which way */
    uint16_t losses_checked;
    int8_t morale, halt, next_halt, orders;
    int8_t attacked; /* 2 in the turn that it is, and 1 in the next */
    bool cut_off, out_of_touch, ambushing, surrounded, steady, routing;
};

enum {

    ADVICE,
    COIN_FLIPPED,
    PLACED,
    BOARDED,
    GOT_OUT,
    STOPPED,
    HALTED,
    MELEE,
    CAPTURED,
    DELIVERED,
    FREED,
    AIMED,
    TRAVERSED,
    LOBBED,
    BLASTED,
    CAUGHT,
    SMOKE_LAID,
    SMOKE_CLEARED,
    ORDERED,
    JOINED,
    CLEARED,
    SPOTTED,
    VANISHED,
    DEPLOYED,
    FLOWN,
    MORALE,
    RALLY,
    BUNKER_STRUCK,
    BUNKER_FELL,
};

extern const struct event_kind am_st_events[];
extern const struct doctrine am_st_doctrine;
extern const struct looks am_st_looks;
extern const struct umpire_rules am_st_umpiring;
extern const struct attack_rules am_st_attacks;
extern const struct verb am_st_move, am_st_board, am_st_leave, am_st_clear, am_st_order, am_st_join,
    am_st_deploy, am_st_shoot, am_st_shell, am_st_smoke, am_st_traverse, am_st_recon, am_st_rally,
    am_st_resolve, am_st_flip, am_st_pass, am_st_end_phase, am_st_demolish;

static inline struct status *status_of(const am_game *game, am_id piece)
{
    return (struct status *)am_piece_of(game, piece)->own;
}

static inline struct force *force_in(const am_game *game, am_id group)
{
    return (struct force *)am_group_of(game, group)->own;
}

static inline am_id group_of(const am_game *game, am_id piece)
{
    return am_piece_of(game, piece)->group;
}

/* Only for a unit or a marker. */
static inline struct force *force_of(const am_game *game, am_id piece)
{
    return force_in(game, group_of(game, piece));
}

static inline am_id side_of(const am_game *game, am_id piece)
{
    return am_piece_of(game, piece)->side;
}

static inline am_id enemy_of(am_id side)
{
    return 3 - side;
}

static inline const struct unit *unit_of(const am_game *game, am_id piece)
{
    return am_row(game->rules, UNITS, am_type_of(game, piece));
}

static inline enum class class_of(const am_game *game, am_id piece) {
    return class_of_type(game->rules, am_type_of(game, piece));
}

static inline bool has_role(const am_game *game, am_id piece, enum role role)
{
    return unit_of(game, piece)->role == (int32_t)role;
}

static inline bool is_officer(const am_game *game, am_id piece)
{
    return has_role(game, piece, OFFICER) || has_role(game, piece, COMMANDER);
}

/* Zero for an unarmed piece. */
static inline am_id weapon_of(const am_game *game, am_id piece)
{
    am_id own = status_of(game, piece)->weapon;
    return own ? own : unit_of(game, piece)->weapon;
}

static inline bool is_marker(const am_game *game, am_id piece)
{
    return piece && am_type_of(game, piece) == MARKER && group_of(game, piece);
}

/* A unit or a marker: what stands for a group. */
static inline bool is_troops(const am_game *game, am_id piece)
{
    return am_piece_of(game, piece)->fate == IN_PLAY &&
           (!am_piece_of(game, piece)->is_object || is_marker(game, piece));
}

static inline bool stands_for_group(const am_game *game, am_id piece)
{
    return is_troops(game, piece) && !am_piece_of(game, piece)->carrier;
}

/* The same, or lying about its marker, where blasts find it. */
static inline bool is_afoot(const am_game *game, am_id piece)
{
    am_id carrier = am_piece_of(game, piece)->carrier;
    return is_troops(game, piece) && (!carrier || is_marker(game, carrier));
}

/* The outermost piece that carries it, or else itself. */
static inline am_id bearer_of(const am_game *game, am_id piece)
{
    while (am_piece_of(game, piece)->carrier)
        piece = am_piece_of(game, piece)->carrier;
    return piece;
}

static inline length reach_of(const am_game *game)
{
    return thirds(game->rules, options_of(game->rules)->reach);
}

static inline bool reaches(const am_game *game, am_id a, am_id b)
{
    return am_figures_within(am_body_of(game, a), am_body_of(game, b),
                             am_gap_limit(game->rules, reach_of(game)));
}

static inline point nearest_on_field(const am_game *game, point at)
{
    point size = game->field->size;
    return (point){am_min(am_max(at.x, 0), size.x), am_min(am_max(at.y, 0), size.y)};
}

static inline enum edge edge_of(const am_game *game, am_id side)
{
    return am_edge_of(options_of(game->rules)->edge, side);
}

/* ST-1 */
static inline bool in_lines(const am_game *game, am_id side, point at)
{
    enum edge edge = edge_of(game, side);
    return 3 * am_from_edge(game->field, edge, at) <= am_across(game->field, edge);
}

static inline void tell(am_game *game, int kind, const char *rule, am_id actor, am_id target)
{
    am_tell(game, &(struct event){&am_st_events[kind], rule, actor, target});
}

/* setup.c */
void am_st_cast(const am_rules *rules, struct piece *piece);
am_status am_st_enlist_crew(am_game *game, am_id gun, am_error *error);
am_status am_st_check_recruit(const am_game *game, const struct piece *piece, am_error *error);
am_status am_st_prepare(am_game *game, am_error *error);
uint32_t am_st_most_arrivals(const am_game *game);
struct piece am_st_token(const am_game *game, am_id type, am_id side, point at);

/* turn.c */
void am_st_ready_to_attack(am_game *game, am_id piece);
am_status am_st_check_phase(const am_game *game, enum phase phase, am_error *error);
am_status am_st_check_afield(const am_game *game, am_id piece, am_error *error);
am_status am_st_check_on_duty(const am_game *game, am_id man, am_error *error);
bool am_st_can_act(const am_game *game, am_id piece);
am_status am_st_begin(am_game *game, am_error *error);
am_status am_st_carry_on(am_game *game, am_error *error);

/* battle.c */
bool am_st_is_defender(const am_game *game, am_id side);
const struct finish *am_st_defeat(const am_game *game, am_id side, bool out_of_turns);

/* move.c */
am_status am_st_check_free(const am_game *game, am_id piece, am_error *error);
struct gait am_st_gait(const am_game *game, am_id piece);
length am_st_allowance(const am_game *game, am_id piece);
void am_st_carry_out(am_game *game, const struct order *move, const char *rule, const char *says);

/* halts.c */
void am_st_note_lead(am_game *game, const struct order *move);
void am_st_make_contact(am_game *game, bool halting);

/* way.c */
bool am_st_head_for(const am_game *game, struct order *move, point goal, int32_t percent);
bool am_st_plan_move(const am_game *game, struct order *move, point goal, length stop_short);

/* transport.c */
am_status am_st_check_berth(const am_game *game, const struct piece *piece, am_id carrier,
                            am_error *error);
bool am_st_set_down(am_game *game, am_id piece, point from, struct figure figure,
                    am_spot_filter *filter, const void *context);

/* crews.c */
bool am_st_is_at_gun(const am_game *game, am_id man);
bool am_st_serves(const am_game *game, am_id man, am_id gun);

void am_st_lift_crew(am_game *game, am_id gun);
void am_st_post_crew(am_game *game, am_id gun);
void am_st_find_loaders(am_game *game, bool new_turn);
int32_t am_st_quarters_of_rate(const am_game *game, am_id piece);

/* melee.c */
bool am_st_can_charge(const am_game *game, am_id man);
am_status am_st_fight_melees(am_game *game, am_error *error);

/* prisoners.c */
void am_st_capture(am_game *game, am_id man, am_id guard);
void am_st_march_prisoners(am_game *game, am_id guard);
void am_st_free_prisoners(am_game *game, am_id guard);
void am_st_rescue_prisoners(am_game *game);

/* barriers.c */
bool am_st_are_parted(const am_game *game, const struct figure *a, const struct figure *b);
bool am_st_is_at_hand(const am_game *game, am_id a, am_id b);
bool am_st_is_too_high_to_throw(const am_game *game, am_id man, point aim, length range);
bool am_st_hill_between(const am_game *game, point a, point b);

/* earthworks.c */
struct shelter {
    int32_t armor, walls; /* against blasts, and against direct fire too */
    am_id bunker, ruin;   /* the toughest of each */
};
struct shelter am_st_shelter(const am_game *game, point at);
int32_t am_st_walls_about(const am_game *game, am_id piece);
bool am_st_is_dug_in(const am_game *game, am_id target, point from);
bool am_st_is_standing_bunker(const am_game *game, am_id terrain);
bool am_st_is_in_bunker(const am_game *game, am_id piece, am_id bunker);
void am_st_ruin_bunker(am_game *game, am_id bunker, am_id firer);
uint32_t am_st_bunker_count(const am_game *game);

/* traverse.c */
bool am_st_fires_all_round(const am_game *game, am_id piece);
angle am_st_swing_to(const am_game *game, am_id piece, point mark);
am_status am_st_check_swing(const am_game *game, am_id piece, point mark, am_error *error);
void am_st_swing_gun(am_game *game, am_id piece, point mark);
void am_st_manhandle(am_game *game, am_id piece, angle old_facing);

/* aim.c */
am_status am_st_check_ready(const am_game *game, am_id piece, am_error *error);
am_status am_st_check_gunner(const am_game *game, am_id piece, am_error *error);
am_id am_st_bomb_of(const am_game *game, am_id piece);
length am_st_bomb_range(const am_game *game, am_id piece, am_id bomb);

/* fire.c */
am_status am_st_stake_fire(const am_game *game, const struct order *order, am_dice *dice,
                           struct verdict *verdict, am_error *error);
point am_st_impact(const am_game *game, am_id firer, point aim, int32_t circle, int32_t fall);
void am_st_fell_the_doomed(am_game *game);
am_status am_st_fire(am_game *game, am_id piece, am_error *error);

/* harm.c */
enum aspect am_st_aspect(const am_game *game, am_id target, point from);
int32_t am_st_armor_facing(const am_game *game, am_id target, point from);
bool am_st_can_pierce(const am_game *game, am_id firer, am_id target, enum aspect aspect);
int32_t am_st_armor_in_blast(const am_game *game, am_id target, point impact, length radius);
void am_st_destroy(am_game *game, am_id piece, am_id killer, const char *rule);

/* sight.c */

bool am_st_in_smoke(const am_game *game, point a, point b);
bool am_st_in_sight(const am_game *game, am_id viewer, const struct figure *target);
bool am_st_has_cover(const am_game *game, am_id firer, am_id target);
struct sight am_st_sight(const am_game *game, am_id viewer, am_id target);

/* concealment.c. A piece that moves is veiled before it does, and unveiled after. */
bool am_st_hides(const am_rules *rules);
void am_st_veil(am_game *game, am_id piece, point to);
void am_st_unveil(am_game *game, am_id piece);
void am_st_hide_aboard(am_game *game, am_id piece, am_id carrier);
void am_st_expose(am_game *game, am_id piece);
void am_st_look_about(am_game *game);

/* markers.c */
am_status am_st_lay_markers(am_game *game, am_error *error);
void am_st_bring_formation(am_game *game, am_id marker, point from);
void am_st_spot_markers(am_game *game);
void am_st_set_out(am_game *game, am_id piece, const char *rule);
void am_st_turn_over(am_game *game, am_id marker, const char *rule);

/* command.c */
int32_t am_st_radios_in(const am_game *game, am_id group);
am_status am_st_check_orders(const am_game *game, am_id piece, const point *end, am_error *error);
am_status am_st_check_call(const am_game *game, am_id firer, const struct figure *mark,
                           am_error *error);
void am_st_pass_orders(am_game *game);

/* morale.c */
void am_st_note_attack(am_game *game, am_id attacker, am_id target);
am_status am_st_check_morale(am_game *game, am_error *error);

/* gunnery.c */
int32_t am_st_worth(const am_game *game, am_id piece);

/* menu.c */
void am_st_offer(struct offers *offers, am_id piece);
void am_st_plan(const am_game *game, am_id piece, bool may_move, struct order *order);

#endif
