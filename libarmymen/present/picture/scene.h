/* A game as things to draw. North is up, so a thing's y is the negative of the field's. */
#ifndef PRESENT_PICTURE_SCENE_H
#define PRESENT_PICTURE_SCENE_H

#include "present/picture/stencils.h"

#include <armymen/armymen.h>

/* From the bottom up. */
enum layer { AREAS, SOIL, WATER, ROADS, WORKS, SOLIDS, NAMES, FALLEN, MACHINES, MEN, ROOFS };

/* Something on the field: a stencil that is turned, and over it one that is not. */
struct thing {
    bool shown;
    enum layer layer;
    double x, y, angle;
    struct stencil plan, upright;
    char label[2 * AM_TITLE_SIZE];
};

struct emblem {
    const char *letter; /* for text */
    const char *path;   /* about two units across */
};

/* One for each side, so that sides differ by more than color. */
extern const struct emblem am_emblems[AM_MAX_SIDES];

struct scene {
    const am_game *game;
    am_summary now;
    struct stencils *stencils;
    double enlargement; /* of men, who would be specks on a large field */
    double box[4];      /* the left, top, width and height of the picture */
    const char *colors[AM_MAX_SIDES];
    uint16_t *aboard; /* by the carrier's id */
};

/* The caller frees aboard. */
am_status am_set_scene(struct scene *scene, const am_game *game, struct stencils *stencils,
                       am_error *error);

struct stencil am_draw_table(const struct scene *scene);

/* Each gives a thing that is not shown for an id that the game lacks. */
struct thing am_draw_piece(const struct scene *scene, am_id id);
struct thing am_draw_terrain(const struct scene *scene, am_id id);
struct thing am_draw_terrain_name(const struct scene *scene, am_id id);

#endif
