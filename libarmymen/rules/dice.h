/* Throwing dice, whichever of the three sources they come from. */
#ifndef RULES_DICE_H
#define RULES_DICE_H

#include "base/error.h"
#include "base/generator.h"
#include "base/phrases.h"

#include <armymen/house_rule.h>

enum { MOST_DICE = AM_MAX_PIECES, MOST_FACES = 1000000, MOST_ROLLS = 5, MOST_MODIFIERS = 1 };
enum { MOST_BONUS = 100, RULE_SIZE = sizeof((am_error *)0)->rule };

struct modifier {
    int32_t amount;
    const char *reason;
};

/* A throw, as a rule asks for it. Its numbers both decide the result and explain it. */
struct roll {
    int32_t count, sides;
    int32_t need;      /* the least that succeeds; 0 when the total is read some other way */
    int32_t need_most; /* for counting hits: the highest face that is one; 0 for a total */
    const char *purpose, *rule;
    const char *reason; /* for the number needed; "{name}" is one of the resolver's extras */
    struct modifier modifiers[MOST_MODIFIERS]; /* added to a total */
    bool percentile; /* one d100, read 00 to 99; the reason alone says what is needed */
};

/* One that a script gave with its own throw. */
struct stated_modifier {
    int16_t amount;
    phrase_id reason;
};

struct noted_roll {
    struct roll roll;
    struct stated_modifier stated[AM_MAX_MODIFIERS];
    int32_t result;
    uint8_t faces[AM_MAX_FACES]; /* none for a die of more than 255 sides */
    uint8_t bonuses;             /* a bit for each that it had */
};

/* A modifier that a house rule adds to a throw: to its total, or to each die that is a try. */
struct bonus {
    int32_t amount;
    char reason[AM_WORD_SIZE];
};

struct bonuses {
    uint32_t count;
    struct bonus all[AM_MAX_ADDED_MODIFIERS];
    char purposes[AM_MAX_ADDED_MODIFIERS][AM_WORD_SIZE]; /* of their throws; empty for the first */
    bool thrown;
};

/* The rolls of one resolution, kept only when someone may ask for the explanation. */
struct roll_notes {
    uint32_t count;
    struct noted_roll rolls[MOST_ROLLS];
    struct bonus bonuses[AM_MAX_ADDED_MODIFIERS]; /* set only if a roll had one */
};

enum source { SEEDED, SUPPLIED, ENUMERATING };

/* What a failure must put back. */
struct dice_mark {
    struct generator generator;
    size_t next; /* supplied face */
    size_t taped;
};

/* The faces that one action threw. */
struct tape {
    int32_t *faces;
    size_t count, capacity;
    bool out_of_memory;
};

/* Whom a resolver is about, for the house rules. */
struct parties {
    const am_game *game;
    am_id actor, target;
};

struct am_dice {
    enum source source;
    struct dice_mark mark;
    int32_t *faces;
    size_t face_count, face_capacity;
    struct walk *walk;
    struct roll_notes *notes;
    struct gathering *gathering; /* while a resolver reruns itself for its odds */
    struct bonuses *bonuses;
    struct bonuses *on_request; /* in a replacement: those that only am_dice_throw() adds */
    struct parties parties;
    bool parties_read; /* by a house rule, whose odds then depend on more than its inputs */
    struct tape *tape;
    bool in_use; /* so a callback may only throw them */

    /* Why supplied dice failed: they ran out, or one shows a face that the die lacks. */
    bool failed;
    int32_t wrong_face;
    struct roll failed_roll;
};

/* A game passes its dice to each resolver through this. */
static inline am_dice *am_between(am_dice *dice, am_id actor, am_id target)
{
    dice->parties.actor = actor;
    dice->parties.target = target;
    return dice;
}

/* The total with its modifiers, or the number of hits. It cannot fail, so that a rule reads
 * straight on: dice that fail show ones, and am_dice_status() reports them afterwards. */
int32_t am_throw(am_dice *dice, const struct roll *roll);

/* The same, with the modifiers that a caller has stated, and which have been checked. */
int32_t am_throw_stated(am_dice *dice, const struct roll *roll, const am_roll *stated);
am_status am_check_modifier(int32_t amount, const char *reason, am_error *error);

/* For a rule that asks only whether the result reaches each of two marks. When nobody will see the
 * roll, enumerating dice try one result from each band, and not all of them. */
int32_t am_throw_against(am_dice *dice, const struct roll *roll, int32_t mark, int32_t other_mark);

/* Whether the total reaches the number needed, or any die hits. */
static inline bool am_succeeds(am_dice *dice, const struct roll *roll)
{
    int32_t mark = roll->need_most ? 1 : roll->need;
    return am_throw_against(dice, roll, mark, mark) >= mark;
}

/* For a throw of at most AM_MAX_FACES dice, which counts hits from 1 up. It also
 * counts the dice that show the top face. */
int32_t am_throw_with_tops(am_dice *dice, const struct roll *roll, int32_t *tops);

/* A loop of rolls calls this before each, so that the odds of an attack can merge the runs that
 * meet here. All that is still to come must follow from the game's state and from `left`, which is
 * above 0 and falls with each roll. In play it does nothing. */
am_status am_junction(am_dice *dice, int32_t left);

am_status am_dice_status(const am_dice *dice, am_error *error);
am_status am_check_dice_idle(const am_dice *dice, am_error *error);
void am_dice_rewind(am_dice *dice, struct dice_mark mark);

#endif
