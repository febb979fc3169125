/* Editing a document's tree. What is edited is a copy, so an alias elsewhere keeps its meaning. */
#include "simulation/edit.h"

#include "base/words.h"

#include <stdlib.h>
#include <string.h>

struct copy {
    struct copy *older;
    struct node node;
    char text[];
};

static struct copy *copy_of(struct editor *editor, struct node node, size_t text_size)
{
    struct copy *copy = editor->failed ? NULL : am_allocate(sizeof *copy + text_size, NULL);
    editor->failed = !copy;
    if (copy) {
        copy->older = editor->copies;
        copy->node = node;
        editor->copies = copy;
    }
    return copy;
}

static const struct node *own_value(const struct node *map, const char *key)
{
    for (const struct node *each = map->first; each; each = each->next->next)
        if (each->kind == SCALAR && am_same_word(each->text, key))
            return each->next;
    return NULL;
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than the document. */
const struct node *am_look_up(const struct node *map, const char *key)
{
    if (!map || map->kind != MAP)
        return NULL;
    const struct node *found = own_value(map, key), *merged = own_value(map, "<<");
    if (found || !merged)
        return found;
    if (merged->kind != LIST)
        return am_look_up(merged, key);
    for (const struct node *each = merged->first; each && !found; each = each->next)
        found = am_look_up(each, key);
    return found;
}

struct node *am_edit_children(struct editor *editor, struct node *node)
{
    if (!node || editor->failed)
        return NULL;
    for (struct node **link = &node->first; *link; link = &(*link)->next) {
        struct copy *copy = copy_of(editor, **link, 0);
        if (!copy)
            return NULL;
        *link = &copy->node;
    }
    return node->first;
}

/* A map's own keys win over those that it merges, so a merged value is copied in. */
struct node *am_edit_entry(struct editor *editor, struct node *map, const char *key)
{
    for (struct node *each = am_edit_children(editor, map); each; each = each->next->next)
        if (each->kind == SCALAR && am_same_word(each->text, key))
            return each->next;
    if (!map)
        return NULL;
    const struct node *merged = am_look_up(map, key);
    struct node nothing = {NOTHING, .line = map->line, .column = map->column};
    struct copy *name = copy_of(editor, nothing, 0);
    struct copy *value = copy_of(editor, merged ? *merged : nothing, 0);
    if (!name || !value)
        return NULL;
    am_edit_text(editor, &name->node, key);
    name->node.next = &value->node;
    value->node.next = map->first;
    map->first = &name->node;
    map->count += 2;
    map->kind = MAP;
    return &value->node;
}

void am_edit_text(struct editor *editor, struct node *node, const char *text)
{
    size_t size = strlen(text) + 1;
    struct copy *copy = node ? copy_of(editor, *node, size) : NULL;
    if (copy) {
        node->kind = SCALAR;
        node->text = memcpy(copy->text, text, size);
    }
}

void am_editor_release(struct editor *editor)
{
    for (struct copy *copy; (copy = editor->copies);) {
        editor->copies = copy->older;
        free(copy);
    }
}
