/* A node of a YAML or JSON document, and blaming one for a fault. */
#ifndef IO_NODE_H
#define IO_NODE_H

#include "base/error.h"

enum node_kind { NOTHING, SCALAR, LIST, MAP };

/* A map's children are its keys and values in turn. An alias shares its anchor's children. */
struct node {
    enum node_kind kind;
    bool quoted;   /* so it is text, whatever it looks like */
    bool no_colon; /* it is the value of a key that stands alone, as b does in {a: 1, b} */
    int32_t line, column;
    uint32_t count;  /* of children */
    uint32_t weight; /* nodes, with aliases expanded; 0 while it is still open */
    uint32_t height;
    const char *text;
    struct node *first, *next;
};

/* Lays a failure at this node, unless one within it has the blame. Gives back the status. */
static inline am_status am_blame(const struct node *node, am_status status, am_error *error)
{
    if (status != AM_OK && !error->line) {
        error->line = node->line;
        error->column = node->column;
    }
    return status;
}

#define AM_TRY_AT(node, call) AM_TRY(am_blame(node, call, error))
#define AM_FAULT_AT(node, ...)                                                                     \
    (am_report(error, AM_BAD_FILE, NULL, __VA_ARGS__), am_blame(node, AM_BAD_FILE, error))

#endif
