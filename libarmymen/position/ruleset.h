/* What a ruleset tells the core about itself. docs/architecture.md says how to add one. */
#ifndef POSITION_RULESET_H
#define POSITION_RULESET_H

#include "field/passage.h"
#include "rules/rules.h"

struct attack_rules;
struct doctrine;
struct event_kind;
struct looks;
struct offers;
struct order;
struct piece;
struct umpire_rules;
struct verb;

/* A wreck is lost and still takes up room. A captive is lost until he is freed. Only a view has the
 * unseen: an enemy whom the side knows of, and cannot place now. The awaited are reinforcements. */
enum fate { IN_PLAY, DEAD, LEFT, RESERVE, WRECKED, CAPTIVE, UNSEEN, AWAITED, FATES };

enum ending { NO_ENDING, LAST_SIDE, GOAL_MET, DEAD_HEAT, OUT_OF_TURNS, BY_SCRIPT, BY_UMPIRE };

/* How a game ends. In says, {side} is the winner. */
struct finish {
    enum ending ending;
    const char *says;
    const char *rule; /* when NULL, the ruleset's victory_rule */
};

/* How one piece sees another, by the ruleset's own rules. */
struct sight {
    bool visible, cover;
    int percent_hidden;
};

/* Something that a game opts into, from features/. Each part is optional. */
struct feature {
    /* Its state lies in the game's own block, and every side sees all of it. */
    size_t state_size;
    void (*clear_state)(void *state);

    /* Instead of asking that each side has units. */
    am_status (*check_ready)(const am_game *game, am_error *error);

    /* Whether the armies are still being laid out, so that nobody can win yet. */
    bool (*is_deploying)(const am_game *game);
};

/* For a game in which pieces carry others (features/transport.h). */
struct transport_rules {
    const char *rule; /* says that a passenger takes no part */

    /* Optional: whether a piece may be put aboard another in set-up. Without it, none may. */
    am_status (*check_berth)(const am_game *game, const struct piece *piece, am_id carrier,
                             am_error *error);

    /* Optional: whether a piece on the field goes where another goes, and so is not in its way. */
    bool (*goes_with)(const am_game *game, am_id piece, am_id mover);
};

/* What can hold a ruleset's own state. */
enum holder { ON_GAME, ON_PIECE, ON_GROUP, ON_SIDE, HOLDERS };

/* Unless it says otherwise, a function is given only pieces that are in play. */
struct ruleset {
    struct rulebook book;
    bool is_declared; /* by a script, whose functions may not be pure */
    uint32_t fewest_sides, most_sides;
    const char *turn_rule;         /* says whose go it is */
    const char *first_rule;        /* says who goes first */
    const char *victory_rule;      /* says who wins */
    const char *fate_rules[FATES]; /* say that such a piece takes no part; NULL if there is none */

    const struct looks *looks; /* optional */

    const struct verb *const *verbs;
    const struct event_kind *events; /* beyond the core's own; ends with one that has no name */

    /* The ruleset's own state. That on sides is optional. So is that on groups, and with it every
     * unit is in a group. */
    const struct property *state[HOLDERS];

    /* These five are optional. The lists end with NULL. */
    const char *const *phases;
    const struct feature *const *features;
    const struct transport_rules *transport;
    const struct attack_rules *attacks;
    const struct umpire_rules *umpire;

    /* Optional: the most new pieces that the start or the next action can bring. */
    uint32_t (*most_arrivals)(const am_game *game);

    /* Optional, for two sides: whether these rules can hide pieces (GR-8). */
    bool (*hides)(const am_rules *rules);

    /* Optional: gives a new piece another size than its pose does, and says if it is an object. */
    void (*cast)(const am_rules *rules, struct piece *piece);

    /* Optional: gives a piece the height that its own state calls for, as when it is loaded. */
    void (*posture)(const am_rules *rules, struct piece *piece);

    /* Optional: one of the few that rules look for among many, which the index then marks. It may
     * read only the rules, and what the piece was cast with. */
    bool (*is_specialist)(const am_rules *rules, const struct piece *piece);

    /* Optional: whether this piece may join its side's listed forces. It is asked again of a piece
     * that has joined, for each trait that it is given. */
    am_status (*check_recruit)(const am_game *game, const struct piece *piece, am_error *error);

    /* Optional: the start's first step, which completes the set-up and hides what is hidden. */
    am_status (*prepare)(am_game *game, am_error *error);

    /* Optional: begins the first turn, instead of a roll-off. */
    am_status (*begin)(am_game *game, am_error *error);

    /* Optional: after the start and each action, runs the game on to the next decision. */
    am_status (*carry_on)(am_game *game, am_error *error);

    /* Optional: how a side has lost though it has pieces in play, or NULL. It is asked after each
     * action, and between turns, when it is nobody's go. */
    const struct finish *(*defeat)(const am_game *game, am_id side, bool out_of_turns);

    /* For a piece of the side whose go it is, in play or in reserve. */
    bool (*can_act)(const am_game *game, am_id piece);

    /* Makes the side whose go it is ready to attack with that piece, as at its next chance. What
     * lasts from turn to turn, such as a wound or an empty gun, stays. */
    void (*ready_to_attack)(am_game *game, am_id piece);

    const struct verb *move;
    length (*allowance)(const am_game *game, am_id piece);
    struct gait (*gait)(const am_game *game, am_id piece);
    struct sight (*sight)(const am_game *game, am_id viewer, am_id target);

    /* Offers a piece's sensible orders; with piece 0, those that no piece carries out. */
    void (*offer)(struct offers *offers, am_id piece);

    /* The order of the bot rush for a piece that can act, or of hold if it may not move; with piece
     * 0, for a side that has none. */
    void (*plan)(const am_game *game, am_id piece, bool may_move, struct order *order);

    const struct doctrine *doctrine; /* for the bot greedy */

    /* Optional, for the bots: what a unit in play or in reserve is worth beside the others,
     * with the harm that it has taken. Without it, all are worth the same. */
    int32_t (*worth)(const am_game *game, am_id piece);
};

/* Every rulebook is the first member of its ruleset. */
static inline const struct ruleset *am_ruleset_in(const am_rules *rules)
{
    return (const struct ruleset *)rules->book;
}

#endif
