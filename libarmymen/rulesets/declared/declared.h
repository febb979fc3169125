/* A ruleset that a script has declared. This folder plays it, by GR-17 and GR-18.
 *
 * The declaration is data, and lasts for ever, as the library's own rulesets do. The functions
 * belong to one script, and are found through the rules that hold it. */
#ifndef RULESETS_DECLARED_H
#define RULESETS_DECLARED_H

#include "bots/doctrine.h"
#include "game/attack_odds.h"
#include "game/umpire_rules.h"
#include "position/events.h"
#include "position/looks.h"
#include "rules/call.h"

#include <armymen/declare.h>

enum { MOST_ACTIONS = 32, MOST_PHASES = 16, MOST_POINTS = 100, MOST_ORDERS = 10000000 };

/* A place for a function in the declaration, numbered from 1. */
typedef uint16_t slot_id;

struct slot {
    const char *name;
    int32_t line, column;
    bool required;
    bool is_for_resolver;
};

/* One of a script's functions. A typed one is called through a stand-in, whose user is this. */
struct function {
    struct hook hook;
    void *user;
    void (*typed)(void);
};

struct bound_ruleset {
    struct hook hook;
    struct function functions[]; /* by slot */
};

/* A number that is fixed, or is a unit's cell or an option; and a function may have the last word.
 */
struct amount {
    struct property bounds; /* its fallback is the fixed number */
    const struct property *cell;
    const struct property *via; /* the units' column that names the cell's row, or NULL */
    uint32_t table;
    slot_id function;
};

enum party { ONE_PIECE, WHOLE_GROUP, WHOLE_SIDE };
enum initiative { FIXED, EACH_TURN, RUNS_ON };
enum aim { AT_NOBODY, AT_ENEMY, AT_FRIEND, AT_ANYONE };

struct action {
    struct verb verb;
    struct doctrine doctrine; /* for an attack */
    const char *rule;
    enum party by;
    enum aim aim;
    bool needs_sight, needs_contact;
    uint32_t phases;         /* a bit for each in which it is allowed */
    const struct verb *then; /* the extended ruleset's action that follows it, or NULL */
    struct amount cost, reach, allowance, urgent;
    slot_id check, apply, offer;
};

struct declared_resolver {
    struct resolver resolver;
    slot_id function;
};

enum step {
    START_GAME,
    START_TURN,
    END_TURN,
    START_PHASE,
    END_PHASE,
    START_GO,
    END_GO,
    START_ACTIVATION,
    END_ACTIVATION,
    STEPS
};

struct turn {
    enum party activation;
    enum initiative initiative;
    uint32_t phase_count;
    struct amount points, activations, ready;
    slot_id steps[STEPS], check_setup;
};

/* A piece of state that the declaration adds. */
struct shown {
    const struct property *property;
    enum tone tone;
};

struct declared {
    struct ruleset ruleset;
    const struct ruleset *base; /* that it extends, or NULL */
    bool has_facing;
    struct turn turn;
    struct amount sees, cover;

    uint32_t action_count, slot_count;
    struct action actions[MOST_ACTIONS];
    const struct slot *slots;
    const struct event_kind *events; /* those of am_declared_events, and then its own */

    const struct shown *shown[HOLDERS]; /* each ends with one that has no property */
    const struct property *wounds;      /* the state that kills, or NULL */
    struct amount fatal_at;
    const struct property *worth; /* the units' column of that name, or NULL */
    const struct property *scale; /* the option of that name, or NULL */

    struct looks looks;
    struct doctrine doctrine;
};

/* A ruleset that extends none has these at the head of its tables and its state. */
struct declared_options {
    struct common_options common;
    length cover_reach, window_reach;
    int32_t waist_percent;
};

struct declared_unit {
    char name[AM_WORD_SIZE];
    int32_t figure;
    length radius, height;
};

struct piece_turn {
    int8_t activated; /* in this phase */
    int8_t points;    /* left to spend */
};

struct game_turn {
    uint16_t activations; /* begun in this go */
    uint16_t busy;        /* the piece that began the activation that is under way */
    int8_t initiative;    /* the side that opens each phase */
    int8_t next_side;     /* that a rule has given the next go */
};

/* Every declared ruleset has this, to know a go that never ends. */
struct side_turn {
    int32_t orders, orders_turn;
};

enum { ROLLED, WITHDREW, LAPSED, DECLARED_EVENTS };
extern const struct event_kind am_declared_events[DECLARED_EVENTS + 1];

static inline const struct declared *declared_in(const am_rules *rules)
{
    return (const struct declared *)am_ruleset_in(rules);
}

static inline const struct declared *declared_of(const am_game *game)
{
    return declared_in(game->rules);
}

static inline const struct action *action_of(const struct verb *verb)
{
    return (const struct action *)verb;
}

static inline struct piece_turn *piece_turn_of(const am_game *game, am_id piece)
{
    return (struct piece_turn *)am_piece_of(game, piece)->own;
}

static inline struct game_turn *game_turn_of(const am_game *game)
{
    return (struct game_turn *)game->state->own;
}

/* NULL where the script gave none. */
static inline const struct function *am_function_in(const am_rules *rules, slot_id slot)
{
    const struct bound_ruleset *bound = (const struct bound_ruleset *)rules->script->ruleset;
    return slot && bound->functions[slot - 1].hook.function ? &bound->functions[slot - 1] : NULL;
}

/* functions.c */
enum duty { ANSWERS, CHECKS, OFFERS, ACTS };

struct am_act {
    am_game *game;
    enum duty duty;
    slot_id function;
    const char *rule;
    const struct order *order; /* with no verb, it only names the pieces in question */
    struct offers *offers;

    const struct am_act *outer;
    uint32_t depth, changes;
    struct finish finish; /* that a rule has asked for */
    am_id winner;
    am_id fighters[2]; /* the two between whom it last rolled, unless that was a shot */
};

/* The first resolver that an effect calls. */
struct stake {
    struct generator unthrown;
    bool found, follows_dice;
    am_call call;
    am_id actor, target;
};

am_status am_call_function(am_act *act, double *answer, am_error *error);
length am_scaled(const am_rules *rules, length distance);
int32_t am_plain_amount(const am_rules *rules, const struct amount *amount, am_id type);
int32_t am_amount_of(const am_game *game, const struct amount *amount, am_id piece);
int32_t am_amend(const am_game *game, const struct amount *amount, int32_t usual, am_id actor,
                 am_id target);
am_status am_run_effect(am_game *game, slot_id function, const char *rule,
                        const struct order *order, am_error *error);
am_rule am_declared_rule;

/* typed_call.c */
am_replacement am_call_typed;

/* turn.c */
am_status am_check_activation(const am_game *game, am_id piece, am_error *error);
int32_t am_points_left(const am_game *game, am_id piece);
am_status am_activate(am_game *game, am_id piece, am_error *error);
am_status am_count_order(am_game *game, am_error *error);
void am_fit_turn(struct ruleset *ruleset);
extern const struct verb am_declared_pass, am_declared_end;

/* actions.c */
length am_reach_of(const am_game *game, const struct action *action, am_id piece);
void am_fit_action(struct action *action);

static inline bool am_is_in_phase(const am_game *game, const struct action *action)
{
    return action->phases >> game->state->phase & 1;
}

/* senses.c */
bool am_declared_sees(const am_game *game, am_id viewer, am_id target); /* if he faced him */
bool am_declared_cover(const am_game *game, am_id firer, am_id target);
bool am_sees_point(const am_game *game, am_id viewer, point at);
void am_fit_senses(struct ruleset *ruleset);

/* tactics.c */
bool am_plan_urgent(const am_game *game, am_id piece, struct order *order);
bool am_plan_attack(const am_game *game, am_id piece, struct order *order);
void am_fit_tactics(struct ruleset *ruleset);

/* trial.c */
int32_t am_harm_by_trial(struct greed *greed, const struct action *action, struct exchange fire);

/* doctrine.c */
void am_fit_doctrine(struct declared *declared);

/* looks.c */
void am_fit_looks(struct declared *declared);

/* ruleset.c: what a declaration starts from if it extends nothing, and what makes it play. */
extern const struct ruleset am_blank_ruleset;
void am_fit_declared(struct declared *declared);
extern const struct property am_side_turn_state[];

#endif
