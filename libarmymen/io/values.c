/* A script's values in a file. One in quotes is text, whatever it looks like. */
#include "io/values.h"

#include "base/number.h"

#include <stdio.h>
#include <stdlib.h>

static void put_millionths(struct text *text, int64_t millionths)
{
    char digits[32];
    long long size = llabs(millionths);
    int end = snprintf(digits, sizeof digits, "%s%lld.%06lld", millionths < 0 ? "-" : "",
                       size / MILLION, size % MILLION);
    while (digits[end - 1] == '0')
        end--;
    am_text_put(text, digits, (size_t)(end - (digits[end - 1] == '.')));
}

void am_put_datum(struct nest *nest, const char *key, const struct datum *datum)
{
    if (datum->type == AM_DATUM_TEXT)
        am_put_text(nest, key, datum->text);
    else if (datum->type == AM_DATUM_NUMBER)
        put_millionths(am_begin(nest, key), datum->millionths);
    else if (datum->type == AM_DATUM_FLAG)
        am_text_add(am_begin(nest, key), datum->millionths ? "true" : "false");
}

void am_put_values(struct nest *parent, const am_game *game, am_id holder)
{
    struct nest map = am_map_in(parent, "values");
    const struct datum *datum;
    for (uint32_t i = 0; game->values && (datum = am_value_at(game->values, holder, i)); i++)
        am_put_datum(&map, datum->name, datum);
    am_end(&map);
}

static am_status read_plain(const struct node *value, am_datum *given, am_error *error)
{
    uint32_t word;
    int64_t millionths;
    if (!value->quoted && am_find_word(am_words("", AM_WORDS("no", "yes", "false", "true")),
                                       value->text, &word, NULL) == AM_OK) {
        given->type = AM_DATUM_FLAG;
        given->number = word % 2;
    } else if (!value->quoted &&
               am_read_number("", value->text, NO_SUFFIX, &millionths, NULL) == AM_OK) {
        given->type = AM_DATUM_NUMBER;
        given->number = (double)millionths / MILLION;
    } else {
        given->type = AM_DATUM_TEXT;
        return am_read_name(value, "value's text", given->text, sizeof given->text, error);
    }
    return AM_OK;
}

am_status am_read_datum(const struct node *name, const struct node *value, am_id holder,
                        struct datum *datum, am_error *error)
{
    am_datum given = {sizeof given};
    AM_TRY(am_read_name(name, "value's name", given.name, sizeof given.name, error));
    if (value && value->kind != NOTHING) {
        AM_TRY(am_expect(value, SCALAR, given.name, error));
        AM_TRY(read_plain(value, &given, error));
    }
    return am_blame(name, am_take_datum(holder, &given, datum, error), error);
}

am_status am_read_values(am_game *game, am_id holder, const struct node *map, am_error *error)
{
    AM_TRY(am_expect(map, MAP, "values", error));
    for (const struct node *key = am_first_child(map), *before = NULL; key;
         before = key->next, key = before->next) {
        struct datum datum;
        AM_TRY(am_check_comma(before, key, error));
        if (am_stands_alone(key))
            return AM_FAULT_AT(key,
                               "\"%.64s\" is ambiguous with no colon and space after it: write "
                               "\"name: value\", with any comma in quotes",
                               key->text);
        AM_TRY(am_read_datum(key, key->next, holder, &datum, error));
        if (am_value_named(game->values, holder, datum.name))
            return AM_FAULT_AT(key, "the value \"%s\" is given twice", datum.name);
        AM_TRY_AT(key, am_values_set(&game->values, &datum, error));
    }
    return AM_OK;
}
