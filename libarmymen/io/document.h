/* A YAML or JSON document as a tree, read within limits that are counted while streaming. */
#ifndef IO_DOCUMENT_H
#define IO_DOCUMENT_H

#include "io/node.h"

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

#endif
