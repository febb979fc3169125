/* Making a script of callbacks, and fitting it to rules. */
#include "script/script.h"

#include "base/sized.h"
#include "position/events.h"
#include "script/house_rules.h"

#include <stdlib.h>

am_script *am_script_new(am_error *error)
{
    am_script *script = am_allocate(sizeof *script, error);
    if (script)
        atomic_init(&script->users, 1);
    return script;
}

static bool are_rivals(const struct hook *a, const struct hook *b)
{
    if (a == b || a->role != b->role)
        return a == b;
    return a->role == OWN_BOT || a->role == RULESET
               ? am_same_word(a->about.name, b->about.name)
               : (a->role == REPLACE || a->role == ANSWER) &&
                     am_same_word(a->about.subject, b->about.subject);
}

am_status am_script_take(am_script *script, struct hook *hook, am_error *error)
{
    for (uint32_t i = 0; i < script->count; i++)
        if (are_rivals(script->hooks[i], hook))
            return AM_FAIL(error, AM_BAD_ARGUMENT, "%s is there already",
                           am_label_of_hook(script->hooks[i]).text);
    if (script->count == AM_MAX_CALLBACKS)
        return AM_FAIL(error, AM_LIMIT, "a game has at most %d callbacks", AM_MAX_CALLBACKS);
    atomic_fetch_add(&hook->users, 1);
    script->hooks[script->count++] = hook;
    return AM_OK;
}

static am_status add(am_script *script, enum role_of_hook role, const char *subject,
                     void (*function)(void), const am_callback *callback, am_error *error)
{
    AM_TRY(AM_GIVEN(script, error));
    AM_TRY(AM_GIVEN(function, error));
    am_callback given;
    AM_TRY(AM_READ(&given, callback, error));
    AM_TRY(AM_ENDED(given.name, error));
    AM_TRY(am_check_name("callback's name", given.name, sizeof given.name, error));
    AM_TRY(am_check_name(role == OBSERVE ? "kind of event" : "resolver's name", subject,
                         sizeof given.subject, error));
    if (role != OBSERVE && am_same_word(given.name, ""))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%s needs a name, for saves to know it by",
                       am_hook_label(role, subject, "").text);
    if (role == OWN_BOT && !am_same_word(given.name, am_bots[RUSH]) &&
        am_find_word(am_words("bot", am_bots), given.name, &(uint32_t){0}, NULL) == AM_OK)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "the library has its own bot named \"%s\"",
                       given.name);

    struct hook *hook = am_allocate(sizeof *hook, error);
    if (!hook)
        return AM_NO_MEMORY;
    atomic_init(&hook->users, 0);
    hook->role = role;
    hook->function = function;
    hook->about = given;
    AM_COPY(hook->about.role, am_roles[role]);
    AM_COPY(hook->about.subject, subject);
    am_status status = am_script_take(script, hook, error);
    if (status != AM_OK)
        free(hook);
    return status;
}

am_status am_script_replace(am_script *script, const char *resolver, am_replacement *function,
                            const am_callback *callback, am_error *error)
{
    return add(script, REPLACE, resolver, (void (*)(void))function, callback, error);
}

am_status am_script_modify(am_script *script, const char *resolver, am_modifier *function,
                           const am_callback *callback, am_error *error)
{
    return add(script, MODIFY, resolver, (void (*)(void))function, callback, error);
}

am_status am_script_veto(am_script *script, am_veto *function, const am_callback *callback,
                         am_error *error)
{
    return add(script, VETO, "", (void (*)(void))function, callback, error);
}

am_status am_script_victory(am_script *script, am_victory *function, const am_callback *callback,
                            am_error *error)
{
    return add(script, VICTORY_TERMS, "", (void (*)(void))function, callback, error);
}

am_status am_script_answer(am_script *script, const char *question, am_answerer *function,
                           const am_callback *callback, am_error *error)
{
    uint32_t kind;
    AM_TRY(am_find_word(am_words("question", am_questions), question, &kind, error));
    return add(script, ANSWER, am_questions[kind], (void (*)(void))function, callback, error);
}

am_status am_script_bot(am_script *script, am_bot *function, const am_callback *callback,
                        am_error *error)
{
    return add(script, OWN_BOT, "", (void (*)(void))function, callback, error);
}

am_status am_script_observe(am_script *script, const char *kind, am_observer *function,
                            const am_callback *callback, am_error *error)
{
    return add(script, OBSERVE, kind, (void (*)(void))function, callback, error);
}

const struct hook *am_hook_of_bot(const am_rules *rules, uint32_t bot)
{
    const struct hook *hook = NULL;
    for (uint32_t each = FIRST_OWN_BOT, place = 0; each <= bot; each++)
        hook = am_next_hook(rules->script, OWN_BOT, 0, &place);
    return hook;
}

/* A script for 1.0 may have named a bot "rush", and it still gets its own. */
static bool has_own_rush(const am_rules *rules)
{
    const struct hook *hook;
    for (uint32_t place = 0; (hook = am_next_hook(rules->script, OWN_BOT, 0, &place));)
        if (am_same_word(hook->about.name, am_bots[RUSH]))
            return true;
    return false;
}

const char *am_name_of_bot(const am_rules *rules, uint32_t bot)
{
    const struct hook *hook = am_hook_of_bot(rules, bot);
    if (bot == RUSH && has_own_rush(rules))
        return "library-rush";
    return hook ? hook->about.name : bot < FIRST_OWN_BOT ? am_bots[bot] : NULL;
}

static const char *bot_at(const void *rules, uint32_t index)
{
    return am_name_of_bot(rules, index);
}

struct vocabulary am_bot_names(const am_rules *rules)
{
    return (struct vocabulary){"bot", bot_at, rules};
}

static am_status find_subject(const am_rules *rules, const struct hook *hook, uint32_t *index,
                              am_error *error)
{
    const char *subject = hook->about.subject;
    *index = ANY_SUBJECT;
    if (hook->role == REPLACE || hook->role == MODIFY)
        return am_find_word(am_resolver_names(rules), subject, index, error);
    if (hook->role == ANSWER)
        return am_find_word(am_words("question", am_questions), subject, index, error);
    if (hook->role == OBSERVE && strcmp(subject, "*") != 0)
        return am_find_word(am_event_names(rules), subject, index, error);
    return AM_OK;
}

static am_status fit(am_script *own, const am_rules *rules, struct hook *hook, am_error *error)
{
    uint32_t subject;
    AM_TRY(find_subject(rules, hook, &subject, error));
    AM_TRY(am_script_take(own, hook, error));
    own->subjects[own->count - 1] = (uint8_t)subject;
    own->roles |= 1U << hook->role;
    own->questions |= hook->role == ANSWER && subject < QUESTIONS ? 1U << subject : 0;
    own->thread_safe &= hook->about.thread_safe;
    if (hook->role <= MODIFY)
        own->stand_ins[subject] = am_follow_house_rules;
    return AM_OK;
}

/* Each may be NULL. Of all the rulesets that the scripts declare, rules hold only their own. */
static am_status adopt(am_rules *rules, struct hook *ruleset, const am_script *first,
                       const am_script *second, am_error *error)
{
    const am_script *const scripts[] = {first, second};
    am_script *own = am_script_new(error);
    if (!own)
        return AM_NO_MEMORY;
    own->thread_safe = true;
    own->ruleset = ruleset;
    am_status status = ruleset ? fit(own, rules, ruleset, error) : AM_OK;
    for (size_t which = 0; which < 2; which++)
        for (uint32_t i = 0; scripts[which] && i < scripts[which]->count && status == AM_OK; i++)
            if (scripts[which]->hooks[i]->role != RULESET)
                status = fit(own, rules, scripts[which]->hooks[i], error);
    if (status == AM_OK) {
        am_script *old = rules->script;
        rules->script = own->count ? am_script_share(own) : NULL;
        am_script_free(old);
    }
    am_script_free(own);
    return status;
}

static struct hook *own_ruleset(const am_rules *rules)
{
    return rules->script ? rules->script->ruleset : NULL;
}

am_status am_rules_adopt(am_rules *rules, const am_script *callbacks, am_error *error)
{
    return adopt(rules, own_ruleset(rules), callbacks, NULL, error);
}

am_rules *am_rules_declared_by(struct hook *ruleset, am_error *error)
{
    am_rules *rules = am_rules_of(ruleset->book, error);
    if (!rules || adopt(rules, ruleset, NULL, NULL, error) == AM_OK)
        return rules;
    am_rules_free(rules);
    return NULL;
}

am_status am_rules_use(am_rules *rules, const am_script *script, am_error *error)
{
    AM_TRY(AM_GIVEN(rules, error));
    AM_TRY(AM_GIVEN(script, error));
    return adopt(rules, own_ruleset(rules), rules->script, script, error);
}

uint32_t am_rules_callback_count(const am_rules *rules)
{
    return rules && rules->script ? rules->script->count : 0;
}

am_status am_rules_callback(const am_rules *rules, uint32_t index, am_callback *callback,
                            am_error *error)
{
    AM_TRY(AM_SIZED(callback, error));
    AM_TRY(AM_GIVEN(rules, error));
    AM_TRY(am_check_index("callback", index, am_rules_callback_count(rules), error));
    return AM_WRITE(callback, &rules->script->hooks[index]->about, error);
}
