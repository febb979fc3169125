/* How the toy that stands for a piece is drawn. */
#include "base/words.h"
#include "present/picture/molds.h"
#include "present/picture/scene.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#define EDGE " stroke='" INK "' stroke-width='.05'"

struct toy {
    const struct scene *scene;
    am_piece piece;
    am_look look;
    bool lost;
    bool harmed, hindered;
    int32_t badge; /* its strength, or its passengers */
    struct text plan, upright;
};

static bool is_one_of(const char *word, const char *const *words)
{
    while (*words && strcmp(*words, word) != 0)
        words++;
    return *words != NULL;
}

static AM_PRINTF(3) void place(struct text *text, struct stencil stencil, const char *format, ...)
{
    char transform[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(transform, sizeof transform, format, arguments);
    va_end(arguments);
    am_use_stencil(text, stencil, transform);
}

/* It comes to a point where the man faces, and is paler than he is, so that his legs stand out. */
static void draw_base(struct toy *toy, double radius)
{
    const char *outline = "<path d='M.8 -.6A1 1 0 1 0 .8 .6L1.5 0z'";
    am_text_format(&toy->plan,
                   "<g transform='scale(%s)'>%s fill='currentColor' stroke='" INK
                   "' stroke-width='%s'%s/>%s fill='#fff' opacity='.4'/></g>",
                   NUMBER(radius), outline, NUMBER(0.06 / radius),
                   toy->piece.hidden ? " stroke-dasharray='.3 .2'" : "", outline);
}

static void draw_man(struct toy *toy, double x, double y, const char *pose)
{
    double large = toy->scene->enlargement, size = 2.1 * large / 100;
    double facing = fmod(toy->piece.facing + 360, 360);
    bool west = facing > 90 && facing <= 270;
    char fall[64] = "";
    if (toy->lost && strcmp(pose, "prone") != 0)
        snprintf(fall, sizeof fall, "rotate(%d)translate(0 %.8s)", west ? 80 : -80,
                 NUMBER(size * 40));
    place(&toy->upright, am_cast_man(toy->scene->stencils, toy->look.figure, pose),
          "translate(%s %s)%sscale(%s %s)", NUMBER(x * large), NUMBER(y * large), fall,
          SCALE(west ? -size : size), SCALE(size));
}

/* A squad is three men, or as many as it has left. */
static double draw_men(struct toy *toy)
{
    const am_look *look = &toy->look;
    int32_t men = !look->squad ? 1 : look->men > 0 && look->men < 3 ? look->men : 3;
    bool kneels = strcmp(look->figure, "mortar") == 0 && strcmp(toy->piece.pose, "standing") == 0;
    if (men > 1) {
        draw_man(toy, men == 2 ? -0.55 : -0.85, -0.25, "standing");
        draw_man(toy, men == 2 ? 0.55 : 0.85, men == 2 ? 0.3 : -0.15, "standing");
    }
    if (men == 3)
        draw_man(toy, 0, 0.55, "kneeling");
    if (men == 1)
        draw_man(toy, 0, 0.1, kneels ? "kneeling" : toy->piece.pose);

    double radius = fmax(toy->piece.radius, look->squad ? 1.2 * toy->scene->enlargement : 0.01);
    if (!toy->lost)
        draw_base(toy, radius);
    return radius;
}

static void draw_smoke(struct text *text, double radius, const char *color)
{
    am_text_format(text,
                   "<g fill='%s' fill-opacity='.6' transform='scale(%s)'>"
                   "<circle cx='-.4' cy='.1' r='.55'/><circle cx='.35' cy='.25' r='.6'/>"
                   "<circle cy='-.35' r='.6'/><circle cx='.45' cy='-.4' r='.45'/></g>",
                   color, NUMBER(radius));
}

static double draw_machine(struct toy *toy)
{
    const am_piece *piece = &toy->piece;
    const char *figure = toy->look.figure;
    struct stencils *stencils = toy->scene->stencils;
    double along = piece->length > 0 ? piece->length : 2 * piece->radius;
    double across = piece->length > 0 ? piece->width : along;
    if (strcmp(figure, "smoke") == 0) {
        draw_smoke(&toy->upright, along / 2, "#f4f4f0");
        return 0;
    }
    /* The squad games measure these as they do a man, which is too small to make out. */
    if (piece->length == 0 && is_one_of(figure, AM_WORDS("tank", "gun"))) {
        along = 3.2 * toy->scene->enlargement;
        across = 1.7 * toy->scene->enlargement;
    }
    place(&toy->plan, am_cast_machine(stencils, figure), "scale(%s %s)", SCALE(along / 100),
          SCALE(across / 50));
    if (is_one_of(figure, AM_WORDS("tank", "armored-car", "emplacement")))
        place(&toy->plan, am_cast_machine(stencils, "turret"), "rotate(%s)scale(%s)",
              NUMBER(round(-toy->look.turret)), SCALE(fmin(along / 100, across / 50)));
    if (toy->lost)
        draw_smoke(&toy->upright, across / 3, "#2b2926");
    return fmin(along, across) / 2;
}

/* The side's emblem is at the foot of the piece, which reaches so far from its center. */
static void draw_badges(struct toy *toy, double reach)
{
    struct text *text = &toy->upright;
    double large = toy->scene->enlargement, foot = reach / large;
    am_text_format(text, "<g transform='scale(%s)'>", NUMBER(large));
    am_text_format(text,
                   "<path d='%s' transform='translate(0 %s)scale(.27)' fill='#fff' stroke='" INK
                   "' stroke-width='.25'/>",
                   am_emblems[toy->piece.side - 1].path, NUMBER(foot + 0.1));
    if (toy->harmed)
        am_text_add(text, "<circle cx='-.7' cy='-1.9' r='.22' fill='#e0281e'" EDGE "/>");
    if (toy->hindered)
        am_text_add(text, "<path d='M-.7 -1.65l.3 .5h-.6z' fill='#ffd426'" EDGE "/>");
    if (toy->badge > 0)
        am_text_format(text,
                       "<g transform='translate(%s %s)'><circle r='.5' fill='#fff'" EDGE
                       "/><text y='.24' font-size='.68' fill='" INK "'>%d</text></g>",
                       NUMBER(foot * 0.7 + 0.35), NUMBER(foot * 0.7), (int)toy->badge);
    am_text_add(text, "</g>");
}

static void read_gauges(struct toy *toy, am_id id, struct text *label)
{
    am_gauge gauge = {sizeof gauge};
    for (uint32_t i = 0; !am_game_gauge(toy->scene->game, AM_OF_PIECE, id, i, &gauge, NULL); i++) {
        am_text_format(label, ", %s", gauge.text);
        toy->harmed |= strcmp(gauge.tone, "harm") == 0;
        toy->hindered |= strcmp(gauge.tone, "hindrance") == 0;
        if (!toy->badge && strcmp(gauge.kind, "strength") == 0)
            toy->badge = (int32_t)gauge.number;
    }
    am_text_add(label, toy->piece.hidden ? ", hidden" : "");
    if (toy->scene->aboard[id]) {
        toy->badge = toy->scene->aboard[id];
        am_text_format(label, ", %d aboard", (int)toy->badge);
    }
}

/* A wreck is nearly black, with enough of its color left to tell whose it was. */
static void begin_drawing(struct text *text, const struct toy *toy)
{
    unsigned long color = strtoul(toy->scene->colors[toy->piece.side - 1] + 1, NULL, 16), dark = 0;
    for (int shift = 0; shift < 24; shift += 8)
        dark |= (48 + (color >> shift & 255) / 3) << shift;
    bool faint = toy->piece.hidden || (toy->lost && !toy->look.machine);
    am_text_format(text, " color='#%06lx'%s>", toy->lost && toy->look.machine ? dark : color,
                   faint ? " opacity='.5'" : "");
}

struct thing am_draw_piece(const struct scene *scene, am_id id)
{
    struct toy toy = {scene, {sizeof toy.piece}, {sizeof toy.look}};
    const am_piece *piece = &toy.piece;
    struct thing thing = {0};
    if (id > scene->now.piece_count || am_game_piece(scene->game, id, &toy.piece, NULL))
        return thing;
    toy.lost = is_one_of(piece->fate, AM_WORDS("dead", "wrecked"));
    if (piece->carrier || !(piece->in_play || (toy.lost && !piece->is_object)) ||
        am_game_look(scene->game, id, &toy.look, NULL))
        return thing;

    struct text label = am_text_in(thing.label, sizeof thing.label);
    am_text_add(&label, piece->label);
    if (toy.lost)
        am_text_format(&label, ", %s", piece->fate);
    else
        read_gauges(&toy, id, &label);

    char plan[STENCIL_SIZE], upright[STENCIL_SIZE];
    toy.plan = am_text_in(plan, sizeof plan);
    toy.upright = am_text_in(upright, sizeof upright);
    begin_drawing(&toy.plan, &toy);
    begin_drawing(&toy.upright, &toy);
    size_t blank = toy.plan.used;
    double reach = toy.look.machine ? draw_machine(&toy) : draw_men(&toy);
    if (!toy.lost && reach > 0)
        draw_badges(&toy, reach);
    if (toy.plan.used > blank)
        thing.plan = am_cut_stencil(scene->stencils, "g", plan);
    if (toy.upright.used > blank)
        thing.upright = am_cut_stencil(scene->stencils, "g", upright);

    thing.shown = true;
    thing.layer = toy.lost ? FALLEN : piece->length > 0 ? MACHINES : MEN;
    thing.x = piece->at.x;
    thing.y = -piece->at.y;
    thing.angle = round(-piece->facing);
    return thing;
}
