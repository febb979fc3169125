/* JSON for front ends. Unlike a save, it leaves out no zero and no empty list. */
#include "present/json.h"

#include <math.h>
#include <stdlib.h>

void am_json_number(struct nest *nest, const char *key, double number)
{
    am_text_add(am_begin(nest, key), am_hundredths(llround(number * 100)).text);
}

void am_json_flag(struct nest *nest, const char *key, bool flag)
{
    am_text_add(am_begin(nest, key), flag ? "true" : "false");
}

void am_json_point(struct nest *nest, const char *key, am_point at)
{
    struct nest pair = am_list_in(nest, key);
    am_json_number(&pair, NULL, at.x);
    am_json_number(&pair, NULL, at.y);
    am_end(&pair);
}

void am_json_points(struct nest *nest, const char *key, const am_point *points, uint32_t count)
{
    struct nest list = am_list_in(nest, key);
    for (uint32_t i = 0; i < count; i++)
        am_json_point(&list, NULL, points[i]);
    am_json_end(&list);
}

void am_json_id(struct nest *nest, const char *key, am_id id)
{
    if (id)
        am_put_integer(nest, key, id);
    else
        am_text_add(am_begin(nest, key), "null");
}

void am_json_name(struct nest *nest, const char *key, const char *name)
{
    if (name && *name)
        am_put_text(nest, key, name);
    else
        am_text_add(am_begin(nest, key), "null");
}

void am_json_value(struct nest *nest, const char *key, const am_value *value)
{
    if (value->type == AM_FLAG)
        am_json_flag(nest, key, value->number != 0);
    else if (value->type == AM_CHOICE || value->type == AM_ROW)
        am_put_text(nest, key, value->text);
    else
        am_json_number(nest, key, value->number);
}

void am_json_look(struct nest *nest, const char *key, const am_look *look)
{
    struct nest item = am_map_in(nest, key);
    am_put_text(&item, "figure", look->figure);
    am_json_flag(&item, "machine", look->machine);
    am_json_flag(&item, "squad", look->squad);
    am_json_flag(&item, "token", look->token);
    am_json_number(&item, "men", look->men);
    am_json_number(&item, "turret", look->turret);
    am_json_number(&item, "price", look->price);
    am_json_name(&item, "price_text", look->price_text);
    am_end(&item);
}

void am_json_end(struct nest *nest)
{
    if (nest->open)
        am_end(nest);
    else
        am_text_add(nest->parent ? am_begin(nest->parent, nest->key) : nest->text,
                    nest->is_list ? "[]" : "{}");
}

char *am_json_text(bool is_list, am_json_writer *write, const void *context, am_error *error)
{
    struct text text = {.grows = true};
    struct nest root = {&text, JSON_LINE, is_list};
    if (write(&root, context, error)) {
        free(text.data);
        return NULL;
    }
    am_json_end(&root);
    return am_finish_text(&text, error);
}
