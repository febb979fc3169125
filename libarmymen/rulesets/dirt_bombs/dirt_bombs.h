/* "Army Men: Dirt Bombs not Included", by Benjamin Tan. The rules and their IDs are in
 * docs/rules/dirt-bombs.md. */
#ifndef RULESETS_DIRT_BOMBS_H
#define RULESETS_DIRT_BOMBS_H

#include "base/corrections.h"
#include "game/action.h"
#include "game/umpire_rules.h"
#include "position/events.h"

#include <armymen/dirt_bombs.h>

enum { WEAPONS = FIRST_OWN_TABLE, UNITS };

/* The rows that the rules themselves bring into play. */
enum { AREA_KIND = 1, FLAG_STAND_KIND };
enum { LEADER_ROW = 1, OFFICER_ROW, OPERATOR_ROW };

enum { MOST_ATTACKS = 100, MOST_COST = 1000000 };

enum delivery { MELEE, GUN, DIRECT, LOBBED, BY_RADIO };

struct weapon {
    char name[AM_WORD_SIZE];
    int32_t delivery, accuracy;
    length range;
    int32_t attacks, explosive, anti_aircraft;
};

enum class { MAN, VEHICLE, AIRCRAFT, TURRET, OBJECT };

enum role {
    NO_ROLE,
    LEADER,
    OFFICER,
    MEDIC,
    ENGINEER,
    MINESWEEPER,
    RADIO,
    BINOCULARS,
    PARATROOPER,
    KIT,
    TOOL_BOX,
    WIRE,
    BARRIER,
    MINE,
};

struct unit {
    char name[AM_WORD_SIZE];
    int32_t cost, class, role;
    length move, sprint;
    am_id weapon, sidearm, turret;
    int32_t seats;
    length length, width, height;
    int32_t stock;
};

enum war_aim { KILL_THE_LEADER, KILL_THEM_ALL, TAKE_THE_FLAG, HOLD_EVERY_AREA };

struct options {
    struct common_options common;
    int32_t goal, leaderless_sides_leave;
    int32_t funds, sprint_cost, extra_type_percent;
    length comrade_reach;
    int32_t reinforcing, income;
    length kneeling_move, prone_move;
    angle vehicle_turn;
    length binocular_reach, binocular_range;
    int32_t binocular_accuracy;
    length scatter;
    int32_t north_to, east_to, south_to;
    length kill_radius, wound_radius;
    length radio_reach;
    int32_t spotted_fire;
    int32_t cover_percent, hidden_percent, cover_beat;
    length roof_reach, reach;
    int32_t drop_turns;
    length sweeper_reach, kit_reach;
    int32_t kits_carried, wire_total;
    length barrier_reach;
};

enum phase { BUYING, PLACING, LEADERS, MOVEMENT, ATTACKS, REINFORCEMENT };

/* DB-8: the conditions on a leader's spot, in the order in which they are waived. */
enum waiver { NOTHING_WAIVED, REACH_WAIVED, COMRADE_WAIVED, HOME_WAIVED };

struct campaign {
    int32_t gone; /* the sides that are out; a side's bit is 1 << (id - 1) */
    int32_t waived;
    int32_t recycling;     /* DB-34 */
    int32_t mortars_count; /* DB-8: the waiting leader has a spot that is out of their range too */
};

enum { BOUGHT = 1, RETURNED = 2 };

struct status {
    int32_t done; /* with this phase */
    am_id weapon; /* the one that it is using this turn */
    int32_t attacks;
    int32_t extra_attacks; /* by a vehicle's turret, or called in by a radio operator */
    int32_t wounded;       /* or maimed */
    int32_t ready_in;      /* the turn from which a paratrooper can act */
    int32_t box;
    int32_t spared; /* DB-8: a leader who was placed in range, until the first turn ends */
};

extern const struct doctrine am_db_doctrine;
extern const struct looks am_db_looks;
extern const struct table am_db_tables[];
extern const struct resolver am_db_shot_resolver, am_db_scatter_resolver, am_db_blast_resolver,
    am_db_wire_resolver, am_db_price_resolver, am_db_haggle_resolver;
extern const struct umpire_rules am_db_umpiring;
extern const struct attack_rules am_db_attacks;
extern const struct verb am_db_buy, am_db_place, am_db_place_leader, am_db_drop, am_db_move,
    am_db_board, am_db_leave, am_db_shoot, am_db_heal, am_db_repair, am_db_sweep, am_db_clear,
    am_db_pass, am_db_end_phase;

enum {

    BOUGHT_ONE,
    PLACED,
    DROPPED,
    BOARDED,
    GOT_OUT,
    CARRIED,
    CROSSED_WIRE,
    BLASTED,
    WOUNDED,
    MAIMED,
    HEALED,
    REPAIRED,
    CLEARED,
    CLAIMED,
    PAID,
    OFFICER_SENT,
    SIDE_OUT,
};
extern const struct event_kind am_db_events[];

static inline const struct options *options_of(const am_rules *rules)
{
    return am_row(rules, OPTIONS, 1);
}

static inline const struct weapon *weapon_row(const am_rules *rules, am_id weapon)
{
    return am_row(rules, WEAPONS, weapon);
}

static inline const struct unit *unit_row(const am_rules *rules, am_id type)
{
    return am_row(rules, UNITS, type);
}

/* Only a man has several types, so the first says what class a piece is. */
static inline const struct unit *unit_of(const am_game *game, am_id piece)
{
    return unit_row(game->rules, am_type_of(game, piece));
}

static inline struct status *status_of(const am_game *game, am_id piece)
{
    return (struct status *)am_piece_of(game, piece)->own;
}

static inline struct campaign *campaign_of(const am_game *game)
{
    return (struct campaign *)game->state->own;
}

static inline int32_t side_bit(am_id side)
{
    return 1 << (side - 1);
}

static inline bool is_gone(const am_game *game, am_id side)
{
    return campaign_of(game)->gone & side_bit(side);
}

/* DB-36 */
static inline bool has_just_landed(const am_game *game, am_id piece)
{
    return status_of(game, piece)->ready_in > (int32_t)game->state->turn;
}

static inline bool scatters(const struct weapon *weapon)
{
    return weapon->delivery >= LOBBED;
}

/* DB-35: a passenger looks and reaches from his vehicle. */
static inline am_id vantage_of(const am_game *game, am_id piece)
{
    am_id carrier = am_piece_of(game, piece)->carrier;
    return carrier ? carrier : piece;
}

/* resolvers.c and prices.c */
length am_db_range(const am_rules *rules, const struct weapon *weapon, bool binoculars);
am_status am_db_check_range(const am_rules *rules, const struct weapon *weapon, length distance,
                            bool binoculars, am_error *error);

am_status am_db_check_model(const am_rules *rules, struct model model, am_error *error);
int32_t am_db_cost(const am_rules *rules, struct model model);
am_status am_db_shot(const am_rules *rules, am_dice *dice, am_id weapon, length distance,
                     bool cover, bool binoculars, bool wounded, struct verdict *verdict,
                     am_error *error);
am_status am_db_scatter(const am_rules *rules, am_dice *dice, struct verdict *verdict,
                        am_error *error);
am_status am_db_blast(const am_rules *rules, am_dice *dice, length gap, struct verdict *verdict,
                      am_error *error);
am_status am_db_wire(const am_rules *rules, am_dice *dice, struct verdict *verdict,
                     am_error *error);
am_status am_db_price(const am_rules *rules, am_dice *dice, am_id unit, am_id second, am_id third,
                      bool sprinting, struct verdict *verdict, am_error *error);
am_status am_db_haggle(const am_rules *rules, am_dice *dice, int32_t first, int32_t second,
                       struct verdict *verdict, am_error *error);

/* roles.c */
void am_db_cast(const am_rules *rules, struct piece *piece);
void am_db_posture(const am_rules *rules, struct piece *piece);
void am_db_set_wounded(const am_rules *rules, struct piece *piece, bool wounded);
bool am_db_model_is(const am_rules *rules, struct model model, enum role role);
bool am_db_is_specialist(const am_rules *rules, const struct piece *piece);
bool am_db_is(const am_game *game, am_id piece, enum role role);
bool am_db_commands(const am_game *game, am_id piece);
am_id am_db_leader_of(const am_game *game, am_id side);
am_id am_db_next_hand(const am_game *game, am_id piece, am_id after);
bool am_db_has_on_duty(const am_game *game, am_id piece, enum role role);
am_id am_db_friend_near(const am_game *game, am_id side, point at, length reach, enum role role);
bool am_db_has_friend_near(const am_game *game, am_id side, point at, length reach, enum role role);
am_id am_db_object_near(const am_game *game, const struct figure *figure, length gap,
                        enum role role, am_id side);
am_id am_db_summon(am_game *game, am_id side, am_id type);

/* reach.c */
bool am_db_can_touch(const am_game *game, const struct figure *figure, am_id other);
bool am_db_reaches(const am_game *game, am_id man, am_id other);
bool am_db_reaches_spot(const am_game *game, am_id man, point spot);
am_id am_db_too_tall_to_lob(const am_game *game, const struct order *attack, point from, point to);
struct burst {
    point at;
    length elevation;
};
struct burst am_db_burst_on(const am_game *game, am_id piece);
struct burst am_db_stray_burst(const am_game *game, const struct order *attack, point fall);
bool am_db_is_caught(const am_game *game, am_id piece, struct burst burst, length radius);
length am_db_gap_to_burst(const am_game *game, am_id piece, struct burst burst);

/* opening.c */
am_status am_db_check_ready(const am_game *game, am_error *error);
am_status am_db_begin(am_game *game, am_error *error);

/* turn.c */
void am_db_ready_to_attack(am_game *game, am_id piece);
am_status am_db_carry_on(am_game *game, am_error *error);
am_status am_db_next_go(am_game *game, am_error *error);
am_status am_db_check_phase(const am_game *game, enum phase phase, am_error *error);
am_status am_db_check_fit(const am_game *game, am_id piece, enum phase phase, am_error *error);
bool am_db_can_act(const am_game *game, am_id piece);

/* shop.c */
void am_db_return_to_box(am_game *game, am_id piece);

/* place.c */
am_status am_db_check_neighbors(const am_game *game, const struct piece *piece, am_error *error);
bool am_db_clear_of_mines(const am_game *game, const struct figure *figure);
bool am_db_drops_now(const am_game *game, am_id piece);
am_id am_db_waiting_leader(const am_game *game);
bool am_db_find_leader_spot(const am_game *game, struct order *order, point near);
bool am_db_settle_waiver(am_game *game);

/* move.c */
length am_db_allowance(const am_game *game, am_id piece);
struct gait am_db_gait(const am_game *game, am_id piece);

/* hazards.c: cuts a move short where wire wounds the mover or it sets off a mine. */
struct mishap {
    bool wounded;
    am_id mine;
};
am_status am_db_run_hazards(am_game *game, struct order *move, struct mishap *mishap,
                            am_error *error);
am_id am_db_barrier_on(const am_game *game, const struct order *move);
am_id am_db_enemy_machine_on(const am_game *game, const struct order *move);

/* fire.c */
enum { MOST_WEAPONS = 2 * MOST_TYPES + 1 };
struct arms {
    int count;
    am_id weapons[MOST_WEAPONS];
};
struct arms am_db_arms(const am_game *game, am_id piece);
am_status am_db_check_loaded(const am_game *game, am_id piece, am_id weapon, am_error *error);
bool am_db_has_in_reach(const am_game *game, am_id piece, am_id weapon, point at);
length am_db_reach(const am_game *game, am_id piece, am_id weapon);
struct sight am_db_sight(const am_game *game, am_id viewer, am_id target);
bool am_db_is_in_view(const am_game *game, am_id viewer, am_id target); /* whichever way he faces */

/* harm.c */
bool am_db_harms_class(const struct weapon *weapon, int32_t class);
am_status am_db_check_harms(const am_game *game, const struct weapon *weapon, am_id target,
                            am_error *error);
void am_db_harm(am_game *game, am_id victim, am_id attacker, int32_t harm, const char *rule);
am_status am_db_explode(am_game *game, am_id attacker, const struct weapon *weapon,
                        struct burst burst, am_id trigger, am_error *error);
void am_db_aftermath(am_game *game);
void am_db_set_down_riders(am_game *game);
void am_db_withdraw(am_game *game, am_id side, const char *rule);

/* flags.c */
point am_db_flag_stand(const am_game *game, am_id area);
void am_db_raise_flag(am_game *game, am_id piece);
void am_db_pay(am_game *game, am_id side);
void am_db_judge_areas(am_game *game);

/* help.c */
bool am_db_has_a_trade(const am_game *game, am_id piece);
void am_db_bring_kits(am_game *game, am_id piece, const struct figure *from);
void am_db_ferry_kits(am_game *game, am_id piece, const struct figure *from);

/* For the menu and the bots: tactics.c and detours.c. */
void am_db_offer(struct offers *offers, am_id piece);
void am_db_plan(const am_game *game, am_id piece, bool may_move, struct order *order);
int32_t am_db_worth(const am_game *game, am_id piece);
bool am_db_route(const am_game *game, struct order *move, point goal, length stop_short);

#endif
