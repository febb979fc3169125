/* Wally Simon's game of casualty markers and the Rally Zone. The rules and their IDs are in
 * docs/rules/rally-zone.md. */
#ifndef RULESETS_RALLY_ZONE_H
#define RULESETS_RALLY_ZONE_H

#include "features/squads/morale.h"
#include "game/action.h"
#include "game/umpire_rules.h"
#include "position/events.h"

#include <armymen/rally_zone.h>

enum { CARDS = UNITS + 1 };
enum { SQUAD_ROW = 1, OFFICER_ROW }; /* what arrives */
enum { SITE_KIND = 7, SITES = 10 };
enum { KINDS_OF_CARD = 12, MOST_COPIES = 20, MOST_SQUADS_A_CARD = 4 };
enum { MOST_MARKERS = 100, MOST_ATTEMPTS = 100, MOST_SNIPING_POINTS = 10000 };

enum phase { EVENT_PHASE, MOVE_PHASE, FIRE_PHASE, OFFICER_PHASE, RALLY_PHASE, SNIPING_PHASE };

struct unit {
    struct squad_type squad;
    int32_t men, officer;
};

struct card {
    char name[AM_WORD_SIZE];
    int32_t copies, mortar, morale, squads, sniping;
};

struct options {
    struct squad_options squad;
    int32_t squads_an_officer, mortar_chance, cover_penalty, marker_limit, rally_chance;
    int32_t officer_chance, low_bonus, middle_bonus, high_bonus, attempt_penalty;
    length officer_reach;
};

struct roster {
    struct squad squad;
    int8_t machine_gun, markers, in_zone, dead; /* a squad's */
    int8_t attempts, bonus_die;                 /* an officer's, in this turn */
};

struct battle {
    uint16_t card; /* drawn, and waiting for its target */
    uint16_t sniping_points[2];
    int8_t unled[2]; /* squads that have arrived since the last officer */
    int8_t drawn[KINDS_OF_CARD];
};

enum {
    DREW = AFTER_MORALE_EVENTS,
    RESHUFFLED,
    SITE_ROLLED,
    EARNED,
    SHELLED,
    MARKED,
    SENT_TO_ZONE,
    TENDED,
    RALLIED,
    DIED_IN_ZONE,
    SNIPED,
};

extern const struct event_kind am_rz_events[];
extern const struct doctrine am_rz_doctrine;
extern const struct looks am_rz_looks;
extern const struct table am_rz_tables[];
extern const struct resolver am_rz_fire_resolver, am_rz_mortar_resolver, am_rz_rally_resolver,
    am_rz_officer_resolver, am_rz_snipe_resolver, am_rz_card_resolver, am_rz_site_resolver;
extern const struct umpire_rules am_rz_umpiring;
extern const struct attack_rules am_rz_attacks;
extern const struct verb am_rz_draw, am_rz_strike, am_rz_move, am_rz_shoot, am_rz_tend,
    am_rz_take_shot, am_rz_end_phase;

static inline const struct options *options_of(const am_rules *rules)
{
    return am_row(rules, OPTIONS, 1);
}

static inline const struct unit *unit_of(const am_game *game, am_id piece)
{
    return am_row(game->rules, UNITS, am_type_of(game, piece));
}

static inline struct roster *roster_of(const am_game *game, am_id piece)
{
    return (struct roster *)am_piece_of(game, piece)->own;
}

static inline struct battle *battle_of(const am_game *game)
{
    return (struct battle *)game->state->own;
}

static inline int32_t men_on_field(const am_game *game, am_id squad)
{
    const struct roster *roster = roster_of(game, squad);
    return am_max(unit_of(game, squad)->men - roster->dead - roster->in_zone, 0);
}

/* Those of the side whose go it is. */
static inline uint16_t *sniping_points(const am_game *game)
{
    return &battle_of(game)->sniping_points[game->state->side - 1];
}

/* resolvers.c */
enum { BONUS = AFTER_PERCENTILE_EXTRAS, BONUS_DIE }; /* the officer's extras */
int32_t am_rz_officer_chance(const am_rules *rules, int32_t attempt, int32_t bonus_die);
am_status am_rz_fire(const am_rules *rules, am_dice *dice, int32_t men, bool machine_gun,
                     bool cover, struct verdict *verdict, am_error *error);
am_status am_rz_mortar(const am_rules *rules, am_dice *dice, struct verdict *verdict,
                       am_error *error);
am_status am_rz_rally(const am_rules *rules, am_dice *dice, struct verdict *verdict,
                      am_error *error);
am_status am_rz_officer(const am_rules *rules, am_dice *dice, int32_t attempt, int32_t bonus_die,
                        struct verdict *verdict, am_error *error);
am_status am_rz_snipe(const am_rules *rules, am_dice *dice, int32_t points, struct verdict *verdict,
                      am_error *error);
am_status am_rz_card(const am_rules *rules, am_dice *dice, int32_t cards, struct verdict *verdict,
                     am_error *error);
am_status am_rz_site(const am_rules *rules, am_dice *dice, struct verdict *verdict,
                     am_error *error);

/* turn.c */
void am_rz_ready_to_attack(am_game *game, am_id piece);
extern const char *const am_rz_phases[];
am_status am_rz_check_phase(const am_game *game, enum phase phase, am_error *error);
am_status am_rz_prepare(am_game *game, am_error *error);
am_status am_rz_begin(am_game *game, am_error *error);
am_status am_rz_next_phase(am_game *game, am_error *error);
bool am_rz_can_act(const am_game *game, am_id piece);
const struct finish *am_rz_defeat(const am_game *game, am_id side, bool out_of_turns);

/* deck.c */
am_status am_rz_check_deck(am_game *game, am_error *error);

/* arrivals.c */
am_status am_rz_bring_on(am_game *game, int32_t squads, am_error *error);
uint32_t am_rz_most_arrivals(const am_game *game);

/* casualties.c */
am_status am_rz_check_squad(const am_game *game, am_id target, am_error *error);
void am_rz_take_fire(am_game *game, am_id squad, am_id firer, const struct verdict *fire);
void am_rz_add_marker(am_game *game, am_id squad, am_id cause, const char *rule);
am_status am_rz_rally_the_zone(am_game *game, am_error *error);

/* officers.c */
bool am_rz_can_tend(const am_game *game);

/* tactics.c */
void am_rz_offer(struct offers *offers, am_id piece);
void am_rz_plan(const am_game *game, am_id piece, bool may_move, struct order *order);
int32_t am_rz_worth(const am_game *game, am_id piece);

#endif
