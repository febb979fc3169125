/* Adding a declared ruleset to a script.
 *
 * Names are promised to last for ever, and outcomes and events point into their ruleset. So what is
 * read from a declaration is never freed. The same text is read only once, and there is a limit. */
#include "base/sized.h"
#include "io/declaration/reading.h"
#include "io/scenario.h"
#include "script/script.h"

#include <stdlib.h>

enum { MOST_KEPT_BYTES = 256 << 20, MOST_DECLARATION_BYTES = 1 << 20 };

struct kept {
    struct kept *next;
    struct arena arena;
    const struct declared *declared;
    size_t size;
    char text[];
};

static _Atomic(struct kept *) all_kept;
static atomic_size_t kept_bytes;

static const struct declared *find_kept(const char *data, size_t size)
{
    for (const struct kept *each = atomic_load(&all_kept); each; each = each->next)
        if (each->size == size && memcmp(each->text, data, size) == 0)
            return each->declared;
    return NULL;
}

/* Two threads that read one text at once keep it twice, which does no harm. */
static am_status keep(struct reading *reading, const char *data, size_t size, am_error *error)
{
    struct kept *kept = am_carve(reading, 1, sizeof *kept + size, error);
    if (!kept)
        return AM_NO_MEMORY;
    if (atomic_load(&kept_bytes) + reading->arena.size > MOST_KEPT_BYTES)
        return AM_FAIL(error, AM_LIMIT, "this program has declared %d MB of different rulesets",
                       MOST_KEPT_BYTES >> 20);
    atomic_fetch_add(&kept_bytes, reading->arena.size);
    *kept = (struct kept){atomic_load(&all_kept), reading->arena, reading->declared, size};
    memcpy(kept->text, data, size);
    while (!atomic_compare_exchange_weak(&all_kept, &kept->next, kept))
        ;
    return AM_OK;
}

static am_status read_once(const char *data, size_t size, const char *name,
                           const struct declared **declared, am_error *error)
{
    if ((*declared = find_kept(data, size)))
        return AM_OK;
    struct reading *reading = am_allocate(sizeof *reading, error);
    struct document_limits limits = am_scenario_limits;
    if (!reading)
        return AM_NO_MEMORY;
    limits.bytes = MOST_DECLARATION_BYTES;
    am_status status =
        am_read_document(data, size, name, limits, am_build_declaration, reading, error);
    status = status ? status : keep(reading, data, size, error);
    *declared = reading->declared;
    if (status != AM_OK)
        am_arena_release(&reading->arena);
    free(reading);
    return status;
}

static const char *slot_at(const void *slots, uint32_t index)
{
    return ((const struct slot *)slots)[index].name;
}

/* There are too many functions to list, so a wrong name is sought among those that start as it
 * does.
 */
static am_status find_slot(const struct slot *slots, const char *name, uint32_t *index,
                           am_error *error)
{
    struct vocabulary all = {"function", slot_at, slots};
    const char *dot = name ? strrchr(name, '.') : NULL;
    if (!dot || am_find_word(all, name, index, NULL) == AM_OK)
        return am_find_word(all, name, index, error);

    char list[AM_TEXT_SIZE];
    struct text text = am_text_in(list, sizeof list);
    size_t start = (size_t)(dot + 1 - name);
    for (const struct slot *each = slots; each->name; each++) {
        if (strncmp(each->name, name, start) != 0 || strchr(each->name + start, '.'))
            continue;
        if (am_nearest_word(am_words("", AM_WORDS(each->name + start)), dot + 1))
            return am_find_word(all, name, index, error);
        am_text_format(&text, "%s%s", text.used ? ", " : "", each->name + start);
    }
    if (!text.used)
        return am_find_word(all, name, index, error);
    return AM_FAIL(error, AM_UNKNOWN_NAME, "unknown function \"%.64s\"; choose from %s", name,
                   list);
}

static am_status bind(struct bound_ruleset *bound, const am_definition *definition, am_error *error)
{
    const struct declared *declared = (const struct declared *)bound->hook.book;
    am_definition given;
    uint32_t index;
    AM_TRY(AM_READ(&given, definition, error));
    AM_TRY(find_slot(declared->slots, given.name, &index, error));
    const struct slot *slot = &declared->slots[index];
    struct function *function = &bound->functions[index];
    if (function->hook.function)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "the function %s is given twice", slot->name);
    if (!!given.rule + !!given.resolver + !!given.typed != 1 ||
        !given.rule != slot->is_for_resolver)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "the definition of %s must set %s, and no other",
                       slot->name, slot->is_for_resolver ? "resolver or typed" : "rule");

    am_replacement *resolver = given.typed ? am_call_typed : given.resolver;
    function->user = given.user;
    function->typed = given.typed;
    function->hook.role = RULESET;
    function->hook.function = given.rule ? (void (*)(void))given.rule : (void (*)(void))resolver;
    function->hook.about.user = given.typed ? function : given.user;
    AM_COPY(function->hook.about.name, slot->name);
    AM_COPY(function->hook.about.subject, declared->ruleset.book.name);
    return AM_OK;
}

static am_status bind_all(struct bound_ruleset *bound, const am_definition *definitions,
                          size_t count, const char *name, am_error *error)
{
    const struct declared *declared = (const struct declared *)bound->hook.book;
    for (size_t i = 0; i < count; i++) { /* the caller's structs may be longer than ours */
        const void *definition = (const char *)definitions + i * definitions->size;
        AM_TRY(bind(bound, definition, error));
    }
    for (uint32_t i = 0; i < declared->slot_count; i++) {
        const struct slot *slot = &declared->slots[i];
        am_error cause = {.size = sizeof cause};
        if (!slot->required || bound->functions[i].hook.function)
            continue;
        am_report(&cause, AM_BAD_FILE, NULL, "the script gives no function %s", slot->name);
        cause.line = slot->line;
        cause.column = slot->column;
        return am_pass_on_with(&cause, error, "%s:%d:%d: ", am_tail(name).text, slot->line,
                               slot->column);
    }
    return AM_OK;
}

am_status am_script_declare(am_script *script, const char *data, size_t data_size, const char *name,
                            const am_definition *definitions, size_t definition_count,
                            const am_callback *callback, am_error *error)
{
    const struct declared *declared;
    am_callback given = {sizeof given};
    name = name ? name : "ruleset";
    AM_TRY(AM_GIVEN(script, error));
    AM_TRY(AM_GIVEN(data, error));
    AM_TRY(definition_count ? AM_GIVEN(definitions, error) : AM_OK);
    AM_TRY(callback ? AM_READ(&given, callback, error) : AM_OK);
    AM_TRY(read_once(data, data_size, name, &declared, error));

    struct bound_ruleset *bound =
        am_allocate(sizeof *bound + declared->slot_count * sizeof *bound->functions, error);
    if (!bound)
        return AM_NO_MEMORY;
    atomic_init(&bound->hook.users, 0);
    bound->hook.role = RULESET;
    bound->hook.book = &declared->ruleset.book;
    bound->hook.about = given;
    AM_COPY(bound->hook.about.name, declared->ruleset.book.name);
    AM_COPY(bound->hook.about.role, am_roles[RULESET]);
    AM_COPY(bound->hook.about.subject, "");
    am_status status = bind_all(bound, definitions, definition_count, name, error);
    status = status ? status : am_script_take(script, &bound->hook, error);
    if (status != AM_OK)
        free(bound);
    return status;
}
