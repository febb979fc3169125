/* Editing a document's tree. What is edited is a copy, so an alias elsewhere keeps its meaning. */
#ifndef SIMULATION_EDIT_H
#define SIMULATION_EDIT_H

#include "io/document.h"

/* Owns the copies. Once memory has run out, every call gives NULL, and every call takes NULL. */
struct editor {
    struct copy *copies;
    bool failed;
};

/* The key's value in the map or in what the map merges; or NULL. */
const struct node *am_look_up(const struct node *map, const char *key);

/* Gives a node that may be edited children that may be too, and returns the first. */
struct node *am_edit_children(struct editor *editor, struct node *node);

/* The key's value, to be edited. A key that the map lacks is added, with nothing for a value. */
struct node *am_edit_entry(struct editor *editor, struct node *map, const char *key);

void am_edit_text(struct editor *editor, struct node *node, const char *text);
void am_editor_release(struct editor *editor);

#endif
