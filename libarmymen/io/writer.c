/* Writing JSON or YAML, the same in every locale. */
#include "io/writer.h"

#include "rules/conversions.h"

#include <stdlib.h>

/* Names hold no control characters, so only these two need escaping. */
static void put_quoted(struct text *text, const char *string)
{
    am_text_add(text, "\"");
    const char *end = string;
    for (; *end; end++) {
        if (*end != '"' && *end != '\\')
            continue;
        am_text_put(text, string, (size_t)(end - string));
        am_text_add(text, "\\");
        string = end;
    }
    am_text_put(text, string, (size_t)(end - string));
    am_text_add(text, "\"");
}

static bool needs_quotes(const struct nest *nest, const char *word)
{
    const char *const *special =
        AM_WORDS("null", "yes", "no", "true", "false", "on", "off", "y", "n");
    return nest->style != YAML_FILE || *word < 'a' ||
           word[strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789_+-")] ||
           am_find_word(am_words("", special), word, &(uint32_t){0}, NULL) == AM_OK;
}

static void put_word(const struct nest *nest, const char *word)
{
    (needs_quotes(nest, word) ? put_quoted : am_text_add)(nest->text, word);
}

static void begin_line(const struct nest *nest)
{
    if (nest->open || (nest->parent && nest->key)) {
        am_text_add(nest->text, "\n");
        for (const struct nest *outer = nest->parent; outer; outer = outer->parent)
            am_text_add(nest->text, "  ");
    }
    am_text_add(nest->text, nest->is_list ? "- " : "");
}

static void separate(const struct nest *nest)
{
    bool top = !nest->parent || (!nest->parent->parent && nest->is_list);
    am_text_add(nest->text, nest->open ? "," : nest->is_list ? "[" : "{");
    am_text_add(nest->text, top && nest->style == JSON_FILE ? "\n" : nest->open ? " " : "");
}

/* NOLINTNEXTLINE(misc-no-recursion): no deeper than the nests. */
static void begin_member(struct nest *nest, const char *key, bool is_block)
{
    if (!nest->open && nest->parent)
        begin_member(nest->parent, nest->key, nest->is_block);
    (nest->is_block ? begin_line : separate)(nest);
    nest->open = true;
    if (key) {
        put_word(nest, key);
        am_text_add(nest->text, is_block ? ":" : ": ");
    }
}

struct text *am_begin(struct nest *nest, const char *key)
{
    begin_member(nest, key, false);
    return nest->text;
}

void am_end(const struct nest *nest)
{
    if (nest->open && !nest->is_block)
        am_text_add(nest->text, nest->is_list ? "]" : "}");
}

void am_put_text(struct nest *nest, const char *key, const char *text)
{
    put_quoted(am_begin(nest, key), text);
}

void am_put_name(struct nest *nest, const char *key, const char *name)
{
    if (*name) {
        am_begin(nest, key);
        put_word(nest, name);
    }
}

void am_put_integer(struct nest *nest, const char *key, int64_t value)
{
    if (value)
        am_text_add(am_begin(nest, key), am_whole(value).text);
}

void am_put_true(struct nest *nest, const char *key, bool value)
{
    if (value)
        am_text_add(am_begin(nest, key), "true");
}

void am_put_hundredths(struct nest *nest, const char *key, int32_t value)
{
    am_text_add(am_begin(nest, key), am_hundredths(value).text);
}

void am_put_length(struct nest *nest, const char *key, length value)
{
    am_text_add(am_begin(nest, key), am_number_in(nest->measure, value).text);
}

void am_put_point(struct nest *nest, const char *key, point at)
{
    struct text *text = am_begin(nest, key);
    am_text_add(text, "[");
    am_text_add(text, am_number_in(nest->measure, at.x).text);
    am_text_add(text, ", ");
    am_text_add(text, am_number_in(nest->measure, at.y).text);
    am_text_add(text, "]");
}

void am_put_property(struct nest *nest, const struct property *property, const am_rules *rules,
                     int32_t value)
{
    if (property->type == AM_LENGTH)
        am_put_length(nest, property->name, value);
    else if (property->type == AM_CHOICE || property->type == AM_ROW)
        am_put_name(nest, property->name, am_property_text(property, rules, value).text);
    else
        am_text_add(am_begin(nest, property->name), am_property_text(property, rules, value).text);
}

void am_put_properties(struct nest *nest, const struct property *list, const am_rules *rules,
                       const void *holder, const void *original)
{
    for (; list->name; list++) {
        int32_t value = am_property_get(list, holder);
        if (original ? value != am_property_get(list, original)
                     : value != list->fallback || list->required)
            am_put_property(nest, list, rules, value);
    }
}

void am_put_model(struct nest *item, const am_game *game, const struct piece *piece,
                  const char *name)
{
    am_put_name(item, "type", am_model_types(game->rules, piece->model).text);
    am_put_name(item, "pose", piece->model.pose ? am_poses[piece->model.pose] : "");
    am_put_name(item, "name", name);
}

struct phrase am_digest_text(const struct text *text)
{
    uint64_t digest = text->digest;
    return am_hexadecimal(am_splitmix(&digest));
}

char *am_finish_text(struct text *text, am_error *error)
{
    if (!text->cut)
        return text->data;
    (void)AM_OUT_OF_MEMORY(error);
    free(text->data);
    return NULL;
}

void am_text_free(char *text)
{
    free(text);
}
