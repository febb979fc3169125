/* The callbacks that rules hold, by role. */
#include "rules/hooks.h"

#include <stdlib.h>
#include <string.h>

const char *const am_roles[] = {"replace", "modify", "veto",    "victory", "ruleset",
                                "answer",  "bot",    "observe", NULL};
const char *const am_questions[] = {"hidden", "ground", "passage", "overhead", NULL};

am_script *am_script_share(am_script *script)
{
    if (script)
        atomic_fetch_add(&script->users, 1);
    return script;
}

static void release_hook(struct hook *hook)
{
    if (atomic_fetch_sub(&hook->users, 1) != 1)
        return;
    if (hook->about.destroy)
        hook->about.destroy(hook->about.user);
    free(hook);
}

void am_script_free(am_script *script)
{
    if (!script || atomic_fetch_sub(&script->users, 1) != 1)
        return;
    for (uint32_t i = 0; i < script->count; i++)
        release_hook(script->hooks[i]);
    free(script);
}

struct hook *am_declared_in(const am_script *script, const char *name)
{
    for (uint32_t i = 0; script && name && i < script->count; i++)
        if (script->hooks[i]->role == RULESET && am_same_word(script->hooks[i]->about.name, name))
            return script->hooks[i];
    return NULL;
}

struct phrase am_hook_label(enum role_of_hook role, const char *subject, const char *name)
{
    static const char *const nouns[] = {"replacement", "modifier",       "veto", "victory terms",
                                        "ruleset",     "world callback", "bot",  "observer"};
    struct phrase label;
    struct text text = am_text_in(label.text, sizeof label.text);
    am_text_format(&text, "the %s", role == RULESET && *subject ? "function" : nouns[role]);
    if (*name)
        am_text_format(&text, " \"%s\"", name);
    if (*subject)
        am_text_format(&text, " for %s", subject);
    return label;
}

struct phrase am_label_of_hook(const struct hook *hook)
{
    return am_hook_label(hook->role, hook->about.subject, hook->about.name);
}

am_status am_hook_failure(const struct hook *hook, am_status status, am_error *own)
{
    bool is_the_librarys =
        status == own->status && status != AM_CALLBACK_FAILED && status <= AM_DIFFERS;
    own->size = sizeof *own;
    own->message[sizeof own->message - 1] = own->rule[sizeof own->rule - 1] = '\0';
    if (is_the_librarys &&
        (status == AM_NEED_DICE || status == AM_NO_MEMORY ||
         (status == AM_ILLEGAL && (hook->role == REPLACE || hook->role == RULESET))))
        return status;
    struct phrase label = am_label_of_hook(hook);
    if (strncmp(own->message, label.text, strlen(label.text)) == 0) /* it called itself */
        return own->status = AM_CALLBACK_FAILED;
    return AM_FAIL(own, AM_CALLBACK_FAILED, "%s failed%s%s", label.text, *own->message ? ": " : "",
                   own->message);
}

const struct hook *am_next_hook(const am_script *script, enum role_of_hook role, uint32_t subject,
                                uint32_t *place)
{
    while (script && *place < script->count) {
        uint32_t at = (*place)++;
        if (script->hooks[at]->role == role &&
            (script->subjects[at] == subject || script->subjects[at] == ANY_SUBJECT))
            return script->hooks[at];
    }
    return NULL;
}
