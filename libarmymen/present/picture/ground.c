/* How the table and its terrain are drawn. */
#include "present/picture/scene.h"

#include <math.h>
#include <stdio.h>

/* clang-format off */
#define LINES(path, color, width) "<path d='" path "' fill='none' stroke='" color "' stroke-width='" #width "'/>"
#define TREE(x, y, r) \
    "<g transform='translate(" #x " " #y ")'><circle cx='.12' cy='.16' r='" #r "' fill='#6f9468'/>" \
    "<circle r='" #r "' fill='#88b37e'/>" \
    "<circle r='" #r "' transform='translate(-.18 -.2)scale(.5)' fill='#a4c795'/></g>"

/* Each is a tile 3 inches square. */
#define TREES TREE(.8, .85, .68) TREE(2.15, 2.1, .7) TREE(2.35, .55, .36)
#define WAVES LINES("M.2 .8q.3 -.3 .6 0t.6 0M1.6 2.3q.3 -.3 .6 0t.6 0", "#e3f3fa", .08)
#define STONES LINES("M.4 .5h.3M1.9 1h.2M1 1.8h.3M2.4 2.5h.3M.3 2.6h.2", "#a8976c", .16)
#define PLANKS LINES("M.5 0v3M1.5 0v3M2.5 0v3", "#00000030", .08)
#define TILES LINES("M0 .5h3M0 1.5h3M0 2.5h3", "#00000022", .08)
#define BARBS LINES("M0 0L3 3M0 3L3 0M0 1.5L1.5 0L3 1.5L1.5 3z", "#4d4f52", .08)

enum trim { NO_TRIM, OUTLINED, CONTOURS, CENTER_LINE, RIDGE, HOUSEHOLD, THICK_WALLS };

static const struct surface {
    const char *words; /* between spaces */
    enum layer layer;
    const char *fill, *edge, *texture;
    enum trim trim;
    const char *opacity;
} surfaces[] = {
    {"", AREAS, "#ffffff", "#7d8069", NULL, OUTLINED},
    {" hollow ", WORKS, "#e6d3b8", "#9b5d49", TILES, THICK_WALLS},
    {" river lake sea pond stream water barred ", WATER, "#9ccbe3", "#79b0cd", WAVES},
    {" forest woods jungle hedge ", SOIL, "#b2cc9c", "#7fa373", TREES},
    {" hill cliff slope ", SOIL, "#d9d19f", "#b0a471", NULL, CONTOURS},
    {" foxhole trench ditch revetment dirt ", WORKS, "#a58c68", "#77613f", STONES},
    {" bridge footbridge crossing ", WORKS, "#caa878", "#6d5434", PLANKS},
    {" wall partition ", SOLIDS, "#b3aea3", "#66625a", PLANKS},
    {" wire fence trap ", WORKS, "#d5d3bf", "#8a8b84", BARBS},
    {" road pass tunnel ", ROADS, "#cfc8b8", "#b5ad9a", NULL, CENTER_LINE},
    {" ford ", ROADS, "#c8e0e2", "#9ccbe3", STONES},
    {" rough ", SOIL, "#ddd0a4", "#c5b585", STONES},
    {" fog ", ROOFS, "#ffffff", "#dddddd", NULL, NO_TRIM, ".5"},
    {" bunker ", WORKS, "#bdbfbd", "#646766"},
    {" furniture ", SOLIDS, "#c9a27c", "#74512f", TILES},
    {" building ", SOLIDS, "#cf8f78", "#7a4636", TILES, RIDGE},
    {" overhead ", ROOFS, "#b08d62", "#5e4526", PLANKS, NO_TRIM, ".3"},
    {" solid ", SOLIDS, "#cdb9a5", "#6b5d4e", NULL, HOUSEHOLD},
    {NULL},
};
/* clang-format on */
enum { AREA_SURFACE, ROOM_SURFACE };

static am_value cell_of(const am_rules *rules, const char *kind, const char *column)
{
    am_value value = {sizeof value};
    (void)am_rules_get(rules, "terrain", kind, column, &value, NULL);
    return value;
}

static const struct surface *surface_named(const char *word)
{
    char spaced[AM_WORD_SIZE + 2];
    snprintf(spaced, sizeof spaced, " %s ", word);
    for (const struct surface *surface = surfaces; surface->words; surface++)
        if (strstr(surface->words, spaced))
            return surface;
    return NULL;
}

/* By a word in the name of the kind, or in its row, or else by its form, which every game has. */
static const struct surface *surface_of(const am_rules *rules, const char *kind)
{
    const struct surface *found = NULL;
    char word[AM_WORD_SIZE];
    am_property column = {sizeof column};
    am_value form = cell_of(rules, kind, "form");
    for (const char *at = kind; !found && am_next_word(&at, word);)
        found = surface_named(word);
    for (uint32_t i = 0; !found && !am_rules_column(rules, "terrain", i, &column, NULL); i++)
        if (strcmp(column.name, "form") != 0 && strcmp(column.name, "passage") != 0)
            found = surface_named(cell_of(rules, kind, column.name).text);
    found = found ? found : surface_named(form.text);
    found = found ? found : surface_named(cell_of(rules, kind, "passage").text);
    if (!found)
        return cell_of(rules, kind, "cost").number > 1 ? surface_named("rough")
                                                       : &surfaces[AREA_SURFACE];
    /* Men stand inside a hollow building, so it is drawn with its roof off. */
    return found->trim == RIDGE && strcmp(form.text, "hollow") == 0 ? &surfaces[ROOM_SURFACE]
                                                                    : found;
}

/* A piece of terrain, with y turned down. Only one of four corners has a spine and an angle. */
struct footprint {
    am_terrain terrain;
    am_point middle, spine[2];
    double length, breadth, angle;
};

static am_point between(am_point a, am_point b)
{
    return (am_point){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

static double apart(am_point a, am_point b)
{
    return hypot(a.x - b.x, a.y - b.y);
}

static void find_spine(struct footprint *shape)
{
    const am_point *all = shape->terrain.corners;
    size_t first = apart(all[0], all[1]) < apart(all[1], all[2]);
    am_point a = all[first], b = all[first + 1], c = all[first + 2], d = all[(first + 3) % 4];
    shape->spine[0] = between(a, d);
    shape->spine[1] = between(b, c);
    shape->length = apart(a, b);
    shape->breadth = apart(b, c);
    shape->angle = 90 - fmod(450 - atan2(b.y - a.y, b.x - a.x) * 45 / atan(1), 180);
}

static bool read_footprint(const struct scene *scene, am_id id, struct footprint *shape)
{
    am_terrain *terrain = &shape->terrain;
    *shape = (struct footprint){{sizeof *terrain}};
    if (id > scene->now.terrain_count || am_game_terrain(scene->game, id, terrain, NULL) ||
        terrain->removed)
        return false;
    shape->middle = (am_point){terrain->at.x, -terrain->at.y};
    shape->length = shape->breadth = 2 * terrain->radius;
    if (!terrain->corner_count)
        return true;

    am_point low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY}, sum = {0, 0};
    for (uint32_t i = 0; i < terrain->corner_count; i++) {
        am_point *corner = &terrain->corners[i];
        corner->y = -corner->y;
        low = (am_point){fmin(low.x, corner->x), fmin(low.y, corner->y)};
        high = (am_point){fmax(high.x, corner->x), fmax(high.y, corner->y)};
        sum = (am_point){sum.x + corner->x, sum.y + corner->y};
    }
    shape->middle = (am_point){sum.x / terrain->corner_count, sum.y / terrain->corner_count};
    shape->length = high.x - low.x;
    shape->breadth = high.y - low.y;
    if (terrain->corner_count == 4)
        find_spine(shape);
    return true;
}

/* The element is left open, for its paint. */
static void begin_shape(struct text *text, const struct footprint *shape)
{
    const am_terrain *terrain = &shape->terrain;
    if (!terrain->corner_count) {
        am_text_format(text, "<circle cx='%s' cy='%s' r='%s' ", NUMBER(shape->middle.x),
                       NUMBER(shape->middle.y), NUMBER(terrain->radius));
        return;
    }
    am_text_add(text, "<polygon points='");
    for (uint32_t i = 0; i < terrain->corner_count; i++)
        am_text_format(text, "%s%s,%s", i ? " " : "", NUMBER(terrain->corners[i].x),
                       NUMBER(terrain->corners[i].y));
    am_text_add(text, "' ");
}

static void add_shrunk(struct text *text, const struct footprint *shape, double scale,
                       const char *edge)
{
    begin_shape(text, shape);
    am_text_format(text,
                   "transform='translate(%s %s)scale(%s)' fill='#fff' fill-opacity='.18' "
                   "stroke='%s' stroke-width='.1'/>",
                   NUMBER(shape->middle.x * (1 - scale)), NUMBER(shape->middle.y * (1 - scale)),
                   NUMBER(scale), edge);
}

static void add_trim(struct text *text, const struct footprint *shape,
                     const struct surface *surface)
{
    const am_point *spine = shape->spine;
    if (surface->trim == CONTOURS) {
        add_shrunk(text, shape, 0.7, surface->edge);
        add_shrunk(text, shape, 0.4, surface->edge);
    } else if (surface->trim == HOUSEHOLD) {
        add_shrunk(text, shape, 0.85, "none");
    } else if (shape->terrain.corner_count == 4 &&
               (surface->trim == RIDGE || surface->trim == CENTER_LINE)) {
        am_text_format(text, "<path d='M%s %sL%s %s' stroke-width='.18' stroke='%s'/>",
                       NUMBER(spine[0].x), NUMBER(spine[0].y), NUMBER(spine[1].x),
                       NUMBER(spine[1].y),
                       surface->trim == RIDGE ? surface->edge : "#f3efe2' stroke-dasharray='1.5");
    }
}

static struct stencil cut_tile(struct stencils *stencils, double side, double turn,
                               const char *drawing)
{
    char markup[STENCIL_SIZE];
    struct text text = am_text_in(markup, sizeof markup);
    am_text_format(&text,
                   " width='%s' height='%s' patternUnits='userSpaceOnUse' "
                   "patternTransform='rotate(%s)'>",
                   NUMBER(side), NUMBER(side), NUMBER(turn));
    am_text_add(&text, drawing);
    return am_cut_stencil(stencils, "pattern", markup);
}

static void add_body(struct text *text, const struct scene *scene, am_id id,
                     const struct footprint *shape, const struct surface *surface)
{
    static const char *const household[] = {"#cdb9a5", "#e8c76d", "#d98c7e", "#8fb2c9"};
    if (surface->layer == SOLIDS) {
        double fall = 0.1 + fmin(shape->terrain.height, 6) / 14;
        begin_shape(text, shape);
        am_text_format(text, "opacity='.2' transform='translate(%s %s)'/>", NUMBER(fall),
                       NUMBER(fall));
    }
    begin_shape(text, shape);
    am_text_format(text, "fill='%s' stroke='%s' stroke-width='%s'/>",
                   surface->trim == HOUSEHOLD ? household[id % 4] : surface->fill, surface->edge,
                   surface->trim == THICK_WALLS ? ".35" : ".12");
    if (surface->texture) {
        begin_shape(text, shape);
        am_text_format(text, "fill='url(#%s)'/>",
                       cut_tile(scene->stencils, 3, shape->angle, surface->texture).id);
    }
    add_trim(text, shape, surface);
}

static struct thing labeled(const struct scene *scene, const am_terrain *terrain, enum layer layer)
{
    struct thing thing = {true, layer};
    struct text label = am_text_in(thing.label, sizeof thing.label);
    am_side owner = {sizeof owner};
    if (*terrain->name)
        am_text_format(&label, "%s (%s)", terrain->name, terrain->kind);
    else
        am_text_add(&label, terrain->kind);
    if (terrain->owner && !am_game_side(scene->game, terrain->owner, &owner, NULL))
        am_text_format(&label, ", held by %s", owner.name);
    return thing;
}

struct thing am_draw_terrain(const struct scene *scene, am_id id)
{
    struct footprint shape;
    if (!read_footprint(scene, id, &shape))
        return (struct thing){0};
    const struct surface *surface = surface_of(am_game_rules(scene->game), shape.terrain.kind);
    const char *flag = shape.terrain.owner ? scene->colors[shape.terrain.owner - 1] : NULL;
    char markup[STENCIL_SIZE];
    struct text text = am_text_in(markup, sizeof markup);
    am_text_format(&text, " stroke-linejoin='round' opacity='%s'>",
                   surface->opacity ? surface->opacity : "1");
    if (surface->trim == OUTLINED) {
        begin_shape(&text, &shape);
        am_text_format(&text,
                       "fill='%s' fill-opacity='.22' stroke='%s' stroke-width='.12' "
                       "stroke-dasharray='.6 .4'/>",
                       flag ? flag : surface->fill, flag ? flag : surface->edge);
    } else {
        add_body(&text, scene, id, &shape, surface);
    }
    struct thing thing = labeled(scene, &shape.terrain, surface->layer);
    thing.upright = am_cut_stencil(scene->stencils, "g", markup);
    return thing;
}

/* Along the piece, and beside one that is too thin to write on. */
struct thing am_draw_terrain_name(const struct scene *scene, am_id id)
{
    struct footprint shape;
    if (!read_footprint(scene, id, &shape) || !*shape.terrain.name)
        return (struct thing){0};
    double size = fmax(scene->now.width, scene->now.depth) / 64;
    double drop = shape.breadth < 1.6 * size ? shape.breadth / 2 + size * 1.1 : size / 3;
    /* Off the middle of a long piece, which is where a bridge or a road tends to cross it. */
    double shift = shape.length > 40 * size ? -shape.length / 4 : 0;
    char markup[STENCIL_SIZE];
    struct text text = am_text_in(markup, sizeof markup);
    am_text_format(&text,
                   " transform='translate(%s %s)rotate(%s)translate(%s %s)scale(%s)' "
                   "font-size='10' font-style='italic'>",
                   NUMBER(shape.middle.x), NUMBER(shape.middle.y), NUMBER(shape.angle),
                   NUMBER(shift), NUMBER(drop), SCALE(size / 10));
    am_text_add(&text,
                "<text stroke='#f4f4e4' stroke-width='2.4' stroke-linejoin='round' opacity='.7'>");
    am_add_escaped(&text, shape.terrain.name);
    am_text_add(&text, "</text><text fill='" INK "' opacity='.8'>");
    am_add_escaped(&text, shape.terrain.name);
    am_text_add(&text, "</text>");
    struct thing thing = labeled(scene, &shape.terrain, NAMES);
    thing.upright = am_cut_stencil(scene->stencils, "g", markup);
    return thing;
}

/* A cloth ruled every foot or 10 cm, or on a very large field every ten or a hundred such. */
struct stencil am_draw_table(const struct scene *scene)
{
    am_value measure = {sizeof measure};
    (void)am_rules_get(am_game_rules(scene->game), "options", NULL, "measure", &measure, NULL);
    double width = scene->now.width, depth = scene->now.depth;
    double square = measure.number == IN_INCHES ? 12 : 10 / 2.54;
    while (fmax(width, depth) > 40 * square)
        square *= 10;

    char rule[256], markup[1024];
    struct text text = am_text_in(rule, sizeof rule);
    am_text_format(&text, "<path d='M0 0V%sH%s' fill='none' stroke='#cfd3b4' stroke-width='%s'/>",
                   NUMBER(square), NUMBER(square), NUMBER(square / 100));
    struct stencil grid = cut_tile(scene->stencils, square, 0, rule);
    text = am_text_in(markup, sizeof markup);
    am_text_format(&text, "><rect x='%s' y='%s' width='%s' height='%s' fill='#6b5238'/>",
                   NUMBER(scene->box[0]), NUMBER(scene->box[1]), NUMBER(scene->box[2]),
                   NUMBER(scene->box[3]));
    am_text_format(&text, "<path d='M0 0H%sV%sH0z' fill='#e7e9d0'/>", NUMBER(width),
                   NUMBER(-depth));
    am_text_format(&text, "<path d='M0 0H%sV%sH0z' fill='url(#%s)'/>", NUMBER(width),
                   NUMBER(-depth), grid.id);
    return am_cut_stencil(scene->stencils, "g", markup);
}
