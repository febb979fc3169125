/* A game's field as one SVG picture. */
#include "present/picture/scene.h"

#include <math.h>
#include <stdlib.h>

enum { LONGEST_SIDE = 720 };

struct placed {
    struct thing thing;
    size_t order;
};

/* Within a layer, the nearer hides the farther. */
static int compare(const void *one, const void *other)
{
    const struct placed *a = one, *b = other;
    if (a->thing.layer != b->thing.layer)
        return a->thing.layer < b->thing.layer ? -1 : 1;
    if (a->thing.y != b->thing.y)
        return a->thing.y < b->thing.y ? -1 : 1;
    return a->order < b->order ? -1 : 1;
}

static void add_thing(struct text *text, const struct thing *thing)
{
    am_text_format(text, "<g transform='translate(%s %s)'><title>", NUMBER(thing->x),
                   NUMBER(thing->y));
    am_add_escaped(text, thing->label);
    am_text_add(text, "</title>");
    if (*thing->plan.id)
        am_text_format(text, "<use href='#%s' transform='rotate(%s)'/>", thing->plan.id,
                       NUMBER(thing->angle));
    if (*thing->upright.id)
        am_use_stencil(text, thing->upright, "");
    am_text_add(text, "</g>");
}

static void begin_picture(struct text *text, const struct scene *scene)
{
    const double *edges = scene->box;
    double scale = LONGEST_SIDE / fmax(edges[2], edges[3]);
    am_text_format(
        text,
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='%s %s %s %s' width='%s' "
        "height='%s' font-family='sans-serif' text-anchor='middle' role='img' aria-label='",
        NUMBER(edges[0]), NUMBER(edges[1]), NUMBER(edges[2]), NUMBER(edges[3]),
        NUMBER(round(edges[2] * scale)), NUMBER(round(edges[3] * scale)));
    am_text_add(text, *scene->now.title ? "" : "A game of ");
    am_add_escaped(text, *scene->now.title ? scene->now.title : am_rules_name(scene->game->rules));
    am_text_add(text, "'>");
}

static am_status draw(struct text *text, const struct scene *scene, am_error *error)
{
    size_t most = scene->now.piece_count + 2 * (size_t)scene->now.terrain_count, count = 0;
    AM_TRY(am_prepare_stencils(scene->stencils, most, error));
    struct placed *all = calloc(most + 1, sizeof *all);
    if (!all)
        return AM_OUT_OF_MEMORY(error);

    begin_picture(text, scene);
    am_text_add(text, "<defs>");
    struct stencil table = am_draw_table(scene);
    for (am_id id = 1; id <= scene->now.terrain_count; id++) {
        all[count++].thing = am_draw_terrain(scene, id);
        all[count++].thing = am_draw_terrain_name(scene, id);
    }
    for (am_id id = 1; id <= scene->now.piece_count; id++)
        all[count++].thing = am_draw_piece(scene, id);
    am_text_add(text, "</defs>");

    for (size_t i = 0; i < count; i++)
        all[i].order = i;
    qsort(all, count, sizeof *all, compare);
    am_use_stencil(text, table, "");
    for (size_t i = 0; i < count; i++)
        if (all[i].thing.shown)
            add_thing(text, &all[i].thing);
    am_text_add(text, "</svg>");
    free(all);
    return AM_OK;
}

char *am_game_svg(const am_game *game, am_error *error)
{
    struct text text = {.grows = true};
    struct stencils stencils = {.defs = &text};
    struct scene scene;
    bool failed = am_set_scene(&scene, game, &stencils, error) || draw(&text, &scene, error);
    free(scene.aboard);
    free(stencils.known);
    return failed ? NULL : am_finish_text(&text, error);
}
