/* JSON for front ends. Unlike a save, it leaves out no zero and no empty list. */
#ifndef PRESENT_JSON_H
#define PRESENT_JSON_H

#include "io/writer.h"

#include <armymen/looks.h>

/* To the hundredth, which is all that the library keeps. */
void am_json_number(struct nest *nest, const char *key, double number);
void am_json_flag(struct nest *nest, const char *key, bool flag);
void am_json_point(struct nest *nest, const char *key, am_point at);
void am_json_points(struct nest *nest, const char *key, const am_point *points, uint32_t count);

/* null for 0, and for an empty text. */
void am_json_id(struct nest *nest, const char *key, am_id id);
void am_json_name(struct nest *nest, const char *key, const char *name);

/* A number, a flag or a word, by its type. */
void am_json_value(struct nest *nest, const char *key, const am_value *value);

void am_json_look(struct nest *nest, const char *key, const am_look *look);

/* Ends a list or a map, even an empty one. */
void am_json_end(struct nest *nest);

typedef am_status am_json_writer(struct nest *root, const void *context, am_error *error);
char *am_json_text(bool is_list, am_json_writer *write, const void *context, am_error *error);

#endif
