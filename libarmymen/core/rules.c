/* A ruleset's tables and options, as one user or one family of cloned games has them. */
#include "core/rules.h"

#include "core/action.h"
#include "core/events.h"
#include "core/resolver.h"
#include "core/script.h"

#include <stdlib.h>

const struct property am_terrain_columns[] = {AM_TERRAIN_COLUMNS, {0}};

static am_status fill_table(struct rows *rows, const void *from, uint32_t count, size_t row_size,
                            am_error *error)
{
    rows->data = am_allocate(count * row_size, error);
    if (!rows->data)
        return AM_NO_MEMORY;
    if (from)
        memcpy(rows->data, from, count * row_size);
    rows->row_size = row_size;
    rows->capacity = rows->count = count;
    return AM_OK;
}

/* With nothing to copy, the tables are the ruleset's own. */
static am_rules *make_rules(const struct ruleset *ruleset, const am_rules *copied, am_error *error)
{
    am_rules *rules = am_allocate(sizeof *rules, error);
    if (!rules)
        return NULL;
    atomic_init(&rules->users, 1);
    rules->ruleset = ruleset;
    rules->revision = copied ? copied->revision : am_latest_revision(ruleset->name);
    rules->script = copied ? am_script_share(copied->script) : NULL;
    for (uint32_t i = 0; ruleset->tables[i].name; i++) {
        const struct table *table = &ruleset->tables[i];
        if (fill_table(&rules->tables[i], copied ? copied->tables[i].data : table->rows,
                       copied ? copied->tables[i].count : table->row_count, table->row_size,
                       error)) {
            am_rules_free(rules);
            return NULL;
        }
    }
    return rules;
}

am_rules *am_rules_of(const struct ruleset *ruleset, am_error *error)
{
    am_rules *rules = make_rules(ruleset, NULL, error);
    if (rules)
        am_put_fallbacks(ruleset->tables[OPTIONS].columns, am_row(rules, OPTIONS, 1));
    return rules;
}

am_rules *am_rules_clone(const am_rules *rules, am_error *error)
{
    return AM_GIVEN(rules, error) ? NULL : make_rules(rules->ruleset, rules, error);
}

am_rules *am_rules_share(am_rules *rules)
{
    atomic_fetch_add(&rules->users, 1);
    return rules;
}

void am_rules_free(am_rules *rules)
{
    if (!rules || atomic_fetch_sub(&rules->users, 1) != 1)
        return;
    for (uint32_t i = 0; i < MOST_TABLES; i++)
        free(rules->tables[i].data);
    am_script_free(rules->script);
    free(rules);
}

const char *am_rules_name(const am_rules *rules)
{
    return rules ? rules->ruleset->name : NULL;
}

static const char *table_at(const void *ruleset, uint32_t index)
{
    return ((const struct ruleset *)ruleset)->tables[index].name;
}

static const char *resolver_at(const void *ruleset, uint32_t index)
{
    const struct resolver *resolver = ((const struct ruleset *)ruleset)->resolvers[index];
    return resolver ? resolver->name : NULL;
}

static const char *verb_at(const void *ruleset, uint32_t index)
{
    const struct verb *verb = ((const struct ruleset *)ruleset)->verbs[index];
    return verb ? verb->name : NULL;
}

static const char *event_at(const void *ruleset, uint32_t index)
{
    if (index < CORE_EVENTS)
        return am_core_events[index].name;
    return ((const struct ruleset *)ruleset)->events[index - CORE_EVENTS].name;
}

struct vocabulary am_listed(const am_rules *rules, am_listing listing)
{
    static const struct vocabulary listings[] = {
        [AM_TABLES] = {"table", table_at},
        [AM_RESOLVERS] = {"resolver", resolver_at},
        [AM_ACTIONS] = {"action", verb_at},
        [AM_EVENTS] = {"event", event_at},
    };
    return (struct vocabulary){listings[listing].what, listings[listing].at, rules->ruleset};
}

const char *am_rules_list(const am_rules *rules, am_listing listing, uint32_t index)
{
    if (!rules || (unsigned)listing > AM_EVENTS)
        return NULL;
    struct vocabulary names = am_listed(rules, listing);
    return index < am_word_count(names) ? names.at(names.list, index) : NULL;
}
