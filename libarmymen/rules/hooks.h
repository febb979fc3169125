/* The callbacks that rules hold, by role. Rules never change the list that they hold. */
#ifndef RULES_HOOKS_H
#define RULES_HOOKS_H

#include "base/words.h"

#include <armymen/script.h>
#include <stdatomic.h>

/* All but the last are queries. Those before ANSWER are what a replay needs. */
enum role_of_hook { REPLACE, MODIFY, VETO, VICTORY_TERMS, RULESET, ANSWER, OWN_BOT, OBSERVE };
extern const char *const am_roles[];

enum question_kind { SHARE_HIDDEN, GROUND_HEIGHT, PASSAGE, OVERHEAD_COVER, QUESTIONS };
extern const char *const am_questions[];

/* One callback, shared by every script that has it. */
struct hook {
    atomic_uint users;
    enum role_of_hook role;
    void (*function)(void);
    am_callback about;
    const struct rulebook *book; /* for a ruleset, whose functions follow the hook */
};

enum { ANY_SUBJECT = UINT8_MAX, MOST_RESOLVERS = 32 };

struct verdict;

/* A resolver for those who have its inputs as numbers, which they put in the verdict. */
typedef am_status am_rule(const am_rules *rules, am_dice *dice, struct verdict *verdict,
                          am_error *error);

struct am_script {
    atomic_uint users;
    uint32_t count;
    struct hook *hooks[AM_MAX_CALLBACKS];

    /* The rest is for a script that rules hold. */
    uint8_t subjects[AM_MAX_CALLBACKS]; /* by their place in the ruleset's lists */
    uint32_t roles, questions;          /* a bit for each that it has */
    bool thread_safe;
    struct hook *ruleset;               /* the rules' own, if they were declared */
    am_rule *stand_ins[MOST_RESOLVERS]; /* for each resolver that has house rules */
};

am_script *am_script_share(am_script *script);

/* The next hook from *place on that has the role, and that subject or any. The script may be NULL.
 */
const struct hook *am_next_hook(const am_script *script, enum role_of_hook role, uint32_t subject,
                                uint32_t *place);

/* The script's ruleset of that name, or NULL. The script may be NULL too. */
struct hook *am_declared_in(const am_script *script, const char *name);

/* the modifier "veterans" of shot */
struct phrase am_hook_label(enum role_of_hook role, const char *subject, const char *name);

/* Makes a sound error of whatever a failed callback left in its own. */
am_status am_hook_failure(const struct hook *hook, am_status status, am_error *own);

struct phrase am_label_of_hook(const struct hook *hook);

#endif
