/* The memory, the names and the slots that every section of a declaration needs. */
#include "io/declaration/reading.h"

#include <stdlib.h>

struct block {
    struct block *next;
    max_align_t data[];
};

void *am_carve(struct reading *reading, size_t count, size_t size, am_error *error)
{
    struct block *block = am_allocate(sizeof *block + count * size, error);
    if (!block)
        return NULL;
    block->next = reading->arena.blocks;
    reading->arena.blocks = block;
    reading->arena.size += sizeof *block + count * size;
    return block->data;
}

void am_arena_release(struct arena *arena)
{
    for (struct block *next; arena->blocks; arena->blocks = next) {
        next = arena->blocks->next;
        free(arena->blocks);
    }
}

static am_status keep(struct reading *reading, const char *text, const char **kept, am_error *error)
{
    char *copy = am_carve(reading, strlen(text) + 1, 1, error);
    if (!copy)
        return AM_NO_MEMORY;
    *kept = memcpy(copy, text, strlen(text) + 1);
    return AM_OK;
}

am_status am_read_text(struct reading *reading, const struct node *node, const char *what,
                       size_t size, const char **text, am_error *error)
{
    char line[AM_TEXT_SIZE] = "";
    AM_TRY(am_expect(node, SCALAR, what, error));
    if (!node)
        return AM_OK;
    size_t used = strlen(node->text);
    while (used && node->text[used - 1] == '\n')
        used--; /* as YAML's folded style leaves it */
    if (used >= size)
        return AM_FAULT_AT(node, "the %s is longer than %d bytes", what, (int)size - 1);
    memcpy(line, node->text, used);
    for (char *end; (end = strchr(line, '\n'));)
        *end = ' ';
    AM_TRY_AT(node, am_check_name(what, line, size, error));
    return keep(reading, line, text, error);
}

am_status am_read_rule(struct reading *reading, const struct node *node, const char **rule,
                       am_error *error)
{
    return am_read_text(reading, node, "rule's ID", RULE_SIZE, rule, error);
}

am_status am_read_choice(const struct node *node, const char *what, const char *const *words,
                         uint32_t *index, am_error *error)
{
    return am_read_word(node, am_words(what, words), index, error);
}

am_status am_read_new_name(struct reading *reading, const struct node *node,
                           struct vocabulary taken, const char **name, am_error *error)
{
    static const char letters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_";
    AM_TRY(am_expect(node, SCALAR, "a name", error));
    const char *text = node->text;
    if (strlen(text) >= AM_WORD_SIZE || text[strspn(text, letters)] || !*text ||
        strchr("-_", *text))
        return AM_FAULT_AT(node,
                           "\"%.64s\" cannot name a %s: use up to %d letters, digits, hyphens and "
                           "underscores",
                           text, taken.what, AM_WORD_SIZE - 1);
    if (am_find_word(taken, text, &(uint32_t){0}, NULL) == AM_OK)
        return AM_FAULT_AT(node, "the %s \"%s\" exists already", taken.what, text);
    return keep(reading, text, name, error);
}

am_status am_read_new_names(struct reading *reading, const struct node *list, const char *what,
                            uint32_t most, const char *const **names, am_error *error)
{
    size_t joined = 0;
    AM_TRY(am_expect(list, LIST, what, error));
    if (!list)
        return AM_OK;
    if (!list->count || list->count > most)
        return AM_FAULT_AT(list, "%s must list from 1 to %u words", what, most);
    const char **all = am_carve(reading, list->count + 1, sizeof *all, error), **next = all;
    if (!all)
        return AM_NO_MEMORY;
    for (const struct node *each = list->first; each; each = each->next) {
        AM_TRY(am_read_new_name(reading, each, am_words("word", all), next, error));
        joined += strlen(*next++) + 1;
    }
    if (joined > sizeof((am_property *)0)->choices)
        return AM_FAULT_AT(list, "the words of %s are longer than %d bytes in all", what,
                           (int)sizeof((am_property *)0)->choices - 1);
    *names = all;
    return AM_OK;
}

am_status am_count_keys(const struct node *map, const char *what, uint32_t most, uint32_t *count,
                        am_error *error)
{
    AM_TRY(am_expect(map, MAP, what, error));
    *count = map ? map->count / 2 : 0;
    return *count > most ? AM_FAULT_AT(map, "there is room for only %u %s", most, what) : AM_OK;
}

am_status am_add_slot(struct reading *reading, const char *section, const char *owner,
                      const char *name, slot_id *slot, am_error *error)
{
    char path[AM_NAME_SIZE];
    struct text text = am_text_in(path, sizeof path);
    const char *const parts[] = {section, owner, name};
    for (size_t i = 0; i < AM_COUNT(parts); i++)
        if (parts[i])
            am_text_format(&text, "%s%s", text.used ? "." : "", parts[i]);
    *slot = (slot_id)++reading->declared->slot_count;
    return keep(reading, path, &reading->slots[*slot - 1].name, error);
}

void am_require_slot(struct reading *reading, slot_id slot, const struct node *where)
{
    struct slot *own = &reading->slots[slot - 1];
    own->required = true;
    own->line = where->line;
    own->column = where->column;
}
