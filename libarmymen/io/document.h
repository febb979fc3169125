/* A YAML or JSON document as a tree, read within limits that are counted while streaming. */
#ifndef IO_DOCUMENT_H
#define IO_DOCUMENT_H

#include "core/error.h"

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

struct document_limits {
    size_t bytes;
    uint32_t nodes;
    int32_t lines_before; /* in its file, where it is one line of many */
    bool typed; /* by a person, so its encoding, typing and text are tidied; never so for a save */
    bool partial; /* whatever comes before a fault is built from, and may be unfinished */
};

/* Builds from a document. Its error is never NULL, and am_blame() says where the fault lies. */
typedef am_status am_builder(const struct node *root, void *context, am_error *error);

/* Any fault comes back as "name:line:column: cause". */
am_status am_read_document(const char *data, size_t size, const char *name,
                           struct document_limits limits, am_builder *build, void *context,
                           am_error *error);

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
