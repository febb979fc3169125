/* A YAML or JSON document as a tree, read within limits that are counted while streaming. */
#include "io/document.h"

#include "base/letters.h"
#include "io/colons.h"
#include "io/encoding.h"
#include "io/fence.h"
#include "io/json.h"
#include "io/yaml_repair.h"

#include <stdlib.h>
#include <string.h>
#include <yaml.h>

enum { DEEPEST = 32, MOST_ANCHORS = 1000, MOST_DIRECTIVES = 100, LONGEST_SCALAR = 1000 };
enum { BLOCK_NODES = 512 };

/* Nodes and their text are carved from blocks, and freed together. */
struct block {
    struct block *older;
    size_t used;
    struct node room[BLOCK_NODES];
};

struct anchor {
    const char *name;
    const struct node *node;
};

struct parse {
    struct block *blocks;
    struct node *root;
    struct node *open[DEEPEST], *last[DEEPEST];
    uint32_t opened_at[DEEPEST]; /* the count of nodes when each was opened */
    uint32_t depth, nodes;
    struct anchor *anchors; /* sorted by name */
    size_t anchor_count, anchor_capacity;
    struct document_limits limits;
    struct mended mended; /* empty unless the document is typed */
    struct text outline;  /* a digest of what holds what, to tell two readings apart */
};

static void *carve(struct parse *parse, size_t size, am_error *error)
{
    size_t needed = (size + sizeof(struct node) - 1) / sizeof(struct node);
    if (!parse->blocks || parse->blocks->used + needed > BLOCK_NODES) {
        struct block *block = am_allocate(sizeof *block, error);
        if (!block)
            return NULL;
        block->older = parse->blocks;
        parse->blocks = block;
    }
    parse->blocks->used += needed;
    return parse->blocks->room + parse->blocks->used - needed;
}

static am_status keep_text(struct parse *parse, const yaml_char_t *from, size_t size,
                           const char **text, am_error *error)
{
    if (size > LONGEST_SCALAR)
        return AM_FAIL(error, AM_LIMIT, "a value is at most %d bytes long", LONGEST_SCALAR);
    if (memchr(from, '\0', size))
        return AM_FAIL(error, AM_BAD_FILE, "a value cannot hold a NUL character");
    char *copy = carve(parse, size + 1, error);
    if (!copy)
        return AM_NO_MEMORY;
    *text = memcpy(copy, from, size);
    if (parse->limits.typed)
        am_tidy_text(copy);
    return AM_OK;
}

/* Gives the anchor or NULL, and in either case where it belongs. */
static struct anchor *find_anchor(const struct parse *parse, const yaml_char_t *name, size_t *index)
{
    *index = 0;
    for (size_t end = parse->anchor_count; *index < end;) {
        size_t middle = (*index + end) / 2;
        int order = strcmp(parse->anchors[middle].name, (const char *)name);
        if (order == 0)
            return &parse->anchors[middle];
        if (order < 0)
            *index = middle + 1;
        else
            end = middle;
    }
    return NULL;
}

static am_status set_anchor(struct parse *parse, const yaml_char_t *name, const struct node *node,
                            am_error *error)
{
    if (!name)
        return AM_OK;
    size_t index;
    struct anchor *anchor = find_anchor(parse, name, &index);
    if (!anchor) {
        if (parse->anchor_count == MOST_ANCHORS)
            return AM_FAIL(error, AM_LIMIT, "a file has at most %d anchors", MOST_ANCHORS);
        AM_TRY(am_reserve(&parse->anchors, &parse->anchor_capacity, parse->anchor_count + 1,
                          sizeof *anchor, error));
        anchor = &parse->anchors[index];
        memmove(anchor + 1, anchor, (parse->anchor_count++ - index) * sizeof *anchor);
        AM_TRY(keep_text(parse, name, strlen((const char *)name), &anchor->name, error));
    }
    anchor->node = node;
    return AM_OK;
}

static bool is_null(const char *text)
{
    return strcmp(text, "~") == 0 || strcmp(text, "null") == 0 || strcmp(text, "Null") == 0 ||
           strcmp(text, "NULL") == 0;
}

static am_status fill_scalar(struct parse *parse, const yaml_event_t *event, struct node *node,
                             am_error *error)
{
    const yaml_char_t *value = event->data.scalar.value;
    size_t size = event->data.scalar.length;
    while (size && value[size - 1] == '\n') /* as a block scalar ends */
        size--;
    AM_TRY(keep_text(parse, value, size, &node->text, error));
    bool null = !size || is_null(node->text);
    node->kind = null && event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE ? NOTHING : SCALAR;
    node->quoted = event->data.scalar.style != YAML_PLAIN_SCALAR_STYLE;
    node->weight = 1;
    return set_anchor(parse, event->data.scalar.anchor, node, error);
}

static am_status fill_alias(const struct parse *parse, const yaml_char_t *name, struct node *node,
                            am_error *error)
{
    size_t index;
    const struct anchor *anchor = find_anchor(parse, name, &index);
    if (!anchor)
        return AM_FAIL(error, AM_BAD_FILE, "no anchor &%.64s comes before this alias", name);
    if (!anchor->node->weight)
        return AM_FAIL(error, AM_BAD_FILE, "the alias *%.64s is inside its own anchor", name);
    *node = *anchor->node;
    node->next = NULL;
    return AM_OK;
}

static am_status fill_node(struct parse *parse, const yaml_event_t *event, struct node *node,
                           am_error *error)
{
    if (event->type == YAML_SCALAR_EVENT)
        return fill_scalar(parse, event, node, error);
    if (event->type == YAML_ALIAS_EVENT)
        return fill_alias(parse, event->data.alias.anchor, node, error);
    bool list = event->type == YAML_SEQUENCE_START_EVENT;
    node->kind = list ? LIST : MAP;
    node->height = 1;
    return set_anchor(parse,
                      list ? event->data.sequence_start.anchor : event->data.mapping_start.anchor,
                      node, error);
}

static am_status attach(struct parse *parse, struct node *node, am_error *error)
{
    uint32_t depth = parse->depth;
    if (depth == 0) {
        if (parse->root && parse->root->kind != NOTHING && node->kind != NOTHING)
            return AM_FAIL(error, AM_BAD_FILE, "a second document starts here: keep one to a file");
        if (!parse->root || node->kind != NOTHING)
            parse->root = node;
        return AM_OK;
    }
    struct node *parent = parse->open[depth - 1];
    *(parent->count++ ? &parse->last[depth - 1]->next : &parent->first) = node;
    parse->last[depth - 1] = node;
    for (uint32_t i = 0; i < depth; i++)
        if (parse->open[i]->height < depth - i + node->height)
            parse->open[i]->height = depth - i + node->height;
    return AM_OK;
}

static struct node place_of_mark(const struct parse *parse, yaml_mark_t mark)
{
    struct place place = am_typed_place(
        &parse->mended, (struct place){(int32_t)mark.line + 1, (int32_t)mark.column + 1});
    return (struct node){.line = place.line, .column = place.column};
}

static am_status add_node(struct parse *parse, const yaml_event_t *event, am_error *error)
{
    struct node *node = carve(parse, sizeof *node, error);
    if (!node)
        return AM_NO_MEMORY;
    *node = place_of_mark(parse, event->start_mark);
    AM_TRY(fill_node(parse, event, node, error));

    uint32_t before = parse->nodes;
    parse->nodes += node->weight ? node->weight : 1;
    if (parse->nodes > parse->limits.nodes)
        return AM_FAIL(error, AM_LIMIT, "a file has at most %u nodes, with aliases expanded",
                       parse->limits.nodes);
    if (parse->depth + node->height > DEEPEST)
        return AM_FAIL(error, AM_LIMIT, "a file nests at most %d deep", DEEPEST);
    AM_TRY(attach(parse, node, error));
    if (!node->weight) {
        parse->opened_at[parse->depth] = before;
        parse->open[parse->depth++] = node;
    }
    return AM_OK;
}

static am_status take_event(struct parse *parse, const yaml_event_t *event, am_error *error)
{
    am_text_put(&parse->outline, &(char){(char)event->type}, 1);
    switch (event->type) {
    case YAML_SCALAR_EVENT:
    case YAML_ALIAS_EVENT:
    case YAML_SEQUENCE_START_EVENT:
    case YAML_MAPPING_START_EVENT:
        return add_node(parse, event, error);
    case YAML_SEQUENCE_END_EVENT:
    case YAML_MAPPING_END_EVENT:
        if (parse->depth) {
            parse->depth--;
            parse->open[parse->depth]->weight = parse->nodes - parse->opened_at[parse->depth];
        }
        return AM_OK;
    default:
        return AM_OK;
    }
}

static struct node place_of_byte(const char *data, size_t offset)
{
    struct node place = {.line = 1, .column = 1};
    for (size_t i = 0; i < offset; i++) {
        place.line += data[i] == '\n';
        place.column = data[i] == '\n' ? 1 : place.column + 1;
    }
    return place;
}

/* What a person has most likely done, when libyaml says this. */
static const char *advice_on(const char *problem)
{
    static const char *const advice[][2] = {
        {"mapping values are not allowed",
         "line this key up with its fellows, or put a value that holds \": \" in quotes"},
        {"expected key", "line this up with the other keys, or look for a stray quote or bracket"},
        {"expected '-' indicator", "line this up with the other items of its list"},
        {"expected ':'", "a key needs a colon after it"},
        {"expected ',' or", "a comma or a closing bracket is missing"},
        {"cannot start any token", "put a value that starts with this sign in quotes"},
        {"unexpected end of stream", "a quote is not closed"},
        {"unknown escape", "within double quotes, write a backslash twice"},
    };
    for (size_t i = 0; i < AM_COUNT(advice); i++)
        if (strstr(problem, advice[i][0]))
            return advice[i][1];
    return NULL;
}

static am_status explain_failure(const struct parse *parse, const yaml_parser_t *parser,
                                 const char *data, size_t size, am_error *error)
{
    if (parser->error == YAML_MEMORY_ERROR || !parser->problem)
        return AM_OUT_OF_MEMORY(error);
    if (parser->error == YAML_READER_ERROR) {
        struct node place =
            place_of_byte(data, parser->problem_offset < size ? parser->problem_offset : size);
        return AM_FAULT_AT(&place, "%s: save the file as UTF-8 text", parser->problem);
    }
    struct phrase cause;
    struct text text = am_text_in(cause.text, sizeof cause.text);
    am_text_add(&text, parser->problem);
    if (parser->context)
        am_text_format(&text, ", %s from line %d", parser->context,
                       (int)parser->context_mark.line + 1);
    if (parse->limits.typed && advice_on(parser->problem))
        am_text_format(&text, ": %s", advice_on(parser->problem));
    struct node place = place_of_mark(parse, parser->problem_mark);
    return AM_FAULT_AT(&place, "%s", cause.text);
}

/* libyaml compares each %TAG with all before it, and tells of none until it has read the last. */
static am_status check_directives(const char *data, size_t size, am_error *error)
{
    int count = 0;
    for (const char *at = data; (at = memchr(at, '%', size - (size_t)(at - data))); at++)
        if (at > data && (at[-1] == '\n' || at[-1] == '\r') && ++count > MOST_DIRECTIVES)
            return AM_FAIL(error, AM_LIMIT, "a file has at most %d directives", MOST_DIRECTIVES);
    return AM_OK;
}

/* Call it when the node for an event has been added. */
static am_status note_missing_colon(const struct parse *parse, const yaml_event_t *event,
                                    struct colons *colons, am_error *error)
{
    const struct node *map = parse->depth ? parse->open[parse->depth - 1] : NULL;
    if (event->type != YAML_SCALAR_EVENT || event->start_mark.index != event->end_mark.index ||
        !map || map->kind != MAP || map->count % 2)
        return AM_OK;
    bool found = false;
    AM_TRY(am_colon_before(colons, event->start_mark, &found, error));
    parse->last[parse->depth - 1]->no_colon = !found;
    return AM_OK;
}

static am_status parse_all(struct parse *parse, const char *data, size_t size, am_error *error)
{
    AM_TRY(check_directives(data, size, error));
    yaml_parser_t parser;
    if (!yaml_parser_initialize(&parser))
        return AM_OUT_OF_MEMORY(error);
    yaml_parser_set_input_string(&parser, (const unsigned char *)data, size);
    struct colons colons = {data, size};

    am_status status = AM_OK;
    for (bool more = true; more && status == AM_OK;) {
        yaml_event_t event;
        if (yaml_parser_parse(&parser, &event)) {
            struct node place = place_of_mark(parse, event.start_mark);
            status = am_blame(&place, take_event(parse, &event, error), error);
            if (status == AM_OK)
                status = note_missing_colon(parse, &event, &colons, error);
            more = event.type != YAML_STREAM_END_EVENT;
            yaml_event_delete(&event);
        } else {
            status = explain_failure(parse, &parser, data, size, error);
        }
    }
    yaml_parser_delete(&parser);
    am_colons_release(&colons);
    return status;
}

static void release(struct parse *parse)
{
    for (struct block *block; (block = parse->blocks);) {
        parse->blocks = block->older;
        free(block);
    }
    free(parse->anchors);
    am_mended_release(&parse->mended);
}

static am_status parse_mended(struct parse *parse, const char *text, int32_t tab_width,
                              am_error *error)
{
    AM_TRY(am_mend_typing(text, tab_width, &parse->mended, error));
    return parse_all(parse, parse->mended.text.data, parse->mended.text.used, error);
}

/* Nobody knows how wide the writer's tabs were, so each usual width is tried. Those that make sense
 * must agree. If none does, the fault is that of the reading that got furthest. */
static am_status parse_at_any_tab_width(struct parse *parse, const char *text, am_error *error)
{
    am_status status = parse_mended(parse, text, 2, error);
    struct node tab = {.line = parse->mended.tab.line, .column = parse->mended.tab.column};
    for (int32_t width = 4; width <= 8 && tab.line; width *= 2) {
        if (status != AM_OK && status != AM_BAD_FILE)
            return status;
        struct parse other = {.limits = parse->limits};
        am_error fault = {.size = sizeof fault};
        am_status its = parse_mended(&other, text, width, &fault);
        bool differs = other.outline.digest != parse->outline.digest;
        if (its == AM_NO_MEMORY ||
            (status != AM_OK && (its == AM_OK || fault.line > error->line))) {
            release(parse);
            *parse = other;
            *error = fault;
            status = its;
            continue;
        }
        release(&other);
        if (status == AM_OK && its == AM_OK && differs)
            return AM_FAULT_AT(&tab, "the width of this tab is ambiguous, and changes what belongs "
                                     "to what: indent with spaces");
    }
    return status;
}

static am_status parse_typed(struct parse *parse, const char *data, size_t size, am_error *error)
{
    struct text text = {.grows = true}, spaced = {.grows = true};
    am_status status = am_decode_file(data, size, &text, error);
    if (status == AM_OK)
        status = am_strip_fence(text.data, error);
    if (status == AM_OK)
        status = am_mend_json(text.data, strlen(text.data), &spaced, error);
    if (status == AM_OK)
        status = parse_at_any_tab_width(parse, spaced.data, error);
    free(text.data);
    free(spaced.data);
    return status;
}

static am_status parse_stored(struct parse *parse, const char *data, size_t size, am_error *error)
{
    struct text spaced = {.grows = true}, joined = {.grows = true};
    am_status status = am_mend_json(data, size, &spaced, error);
    am_join_escapes(spaced.data, spaced.used, &joined);
    if (joined.cut)
        status = AM_OUT_OF_MEMORY(error);
    const struct text *text = joined.used ? &joined : &spaced;
    if (status == AM_OK)
        status = parse_all(parse, text->data, text->used, error);
    free(spaced.data);
    free(joined.data);
    return status;
}

static am_status build_parsed(const struct parse *parse, am_status parsed, am_builder *build,
                              void *context, am_error *error)
{
    if (parsed == AM_NO_MEMORY || (parsed != AM_OK && !parse->limits.partial))
        return parsed;
    if (!parse->root || parse->root->kind == NOTHING)
        return AM_FAIL(error, AM_BAD_FILE, "the file is empty");
    return am_blame(parse->root, build(parse->root, context, error), error);
}

/* A line that was wrapped at a space reads as it was, so a split is blamed only after a failure. */
static am_status blame_wrapping(am_status status, const char *data, size_t size, am_error *error)
{
    if (status == AM_OK || status == AM_NO_MEMORY || status == AM_CALLBACK_FAILED ||
        status == AM_MISSING_CALLBACK)
        return status;
    size_t split = am_json_extent(data, size).split;
    if (!split)
        return status;
    struct node place = place_of_byte(data, split);
    return AM_FAULT_AT(&place, "this line ends in the middle of a value, as when mail or an editor "
                               "has wrapped it: send the file as an attachment, and unchanged");
}

static am_status parse_and_build(struct parse *parse, const char *data, size_t size,
                                 am_builder *build, void *context, am_error *error)
{
    if (size > parse->limits.bytes)
        return AM_FAIL(error, AM_LIMIT, "the file is larger than %d MB",
                       (int)(parse->limits.bytes >> 20));
    if (parse->limits.typed)
        return build_parsed(parse, parse_typed(parse, data, size, error), build, context, error);

    struct text text = {.grows = true};
    am_status status = am_transcode_file(&data, &size, &text, error);
    if (status == AM_OK) {
        status = build_parsed(parse, parse_stored(parse, data, size, error), build, context, error);
        status = blame_wrapping(status, data, size, error);
    }
    free(text.data);
    return status;
}

am_status am_read_document(const char *data, size_t size, const char *name,
                           struct document_limits limits, am_builder *build, void *context,
                           am_error *error)
{
    AM_TRY(AM_GIVEN(data, error));
    struct parse parse = {.limits = limits};
    am_error cause = {.size = sizeof cause};
    am_status status = parse_and_build(&parse, data, size, build, context, &cause);
    release(&parse);
    if (status == AM_OK)
        return AM_OK;

    cause.status = status < AM_LIMIT ? AM_BAD_FILE : status;
    if (!cause.line)
        return am_pass_on_with(&cause, error, "%s: ", am_tail(name).text);
    cause.line += limits.lines_before;
    return am_pass_on_with(&cause, error, "%s:%d:%d: ", am_tail(name).text, cause.line,
                           cause.column);
}
