/* What one piece can see of another (GR-4). */
#include "field/sight.h"

#include "base/compiler.h"
#include "field/hollows.h"

/* A figure is a grid of 5 by 5 cells. Rays end at their centers, and the top row is the eyes. */
enum { GRID = 5, EYES = GRID - 1 };

struct spot {
    point at;
    length height;
};

/* How the two men stand to one kind of hollow terrain. */
struct indoors {
    am_id kind;
    bool viewer, target;
    bool shut; /* one of them is inside, and too far from the wall between them */
};

/* What is near enough to stop any ray. The pieces are looked for when a ray first gets past the
 * terrain, and each is outlined when a ray first comes near it. */
struct glance {
    const struct scene *scene;
    const struct figure *viewer, *target;
    struct sweep all; /* every ray lies within it */
    struct near terrain, pieces;
    bool is_walled_off, has_pieces;
    struct bystander {
        const struct figure *figure;
        box bounds;
        struct shape outline; /* with no corners at first */
    } bystanders[MOST_NEAR];
};

struct look {
    const struct scene *scene;
    const struct figure *viewer, *target;
    point eye;    /* a man's center, or the front of a hull */
    point across; /* at right angles to the line of sight, and as long */
    length distance;
    length half_width;        /* of the target, as seen */
    struct spot low, high;    /* the ends of the ray being traced */
    am_id blocker;            /* the terrain that stopped the last ray; likely to stop the next */
    uint32_t first_bystander; /* the same, among the pieces */
    am_id screen;             /* or its id, where they are too many to list */
    bool eye_is_low;
    length skin;
    struct indoors indoors; /* for the last kind that a ray struck */
    struct glance *glance;
};

static length window_of(const struct look *look, const struct terrain *walls)
{
    return walls->see_into ? walls->see_into : look->scene->window;
}

static bool at_window(const struct look *look, const struct terrain *walls,
                      const struct figure *inside, const struct figure *outside)
{
    length window = window_of(look, walls);
    return !am_shape_crossings(&walls->outline, inside->at, outside->at, inside->radius + window)
                .far;
}

/* Before revision 2, each piece was judged alone, and whole. */
static bool walls_let_through(const struct look *look, const struct terrain *walls)
{
    bool viewer_in = am_shape_contains(&walls->outline, look->viewer->at);
    bool target_in = am_shape_contains(&walls->outline, look->target->at);
    if (viewer_in == target_in)
        return viewer_in;
    return viewer_in ? at_window(look, walls, look->viewer, look->target)
                     : at_window(look, walls, look->target, look->viewer);
}

static struct indoors indoors_of(const struct look *look, const struct terrain *walls)
{
    am_id kind = walls->kind;
    const struct field *field = look->scene->field;
    const struct figure *viewer = look->viewer, *target = look->target;
    length window = window_of(look, walls);
    bool viewer_in = am_in_hollow(field, kind, viewer->at);
    bool target_in = am_in_hollow(field, kind, target->at);
    bool shut =
        (viewer_in && !am_sees_out(field, kind, viewer->at, target->at, viewer->radius + window)) ||
        (target_in && !am_sees_out(field, kind, target->at, viewer->at, target->radius + window));
    return (struct indoors){kind, viewer_in, target_in, shut};
}

/* Whether the man at one end of the ray is indoors. */
static bool is_indoors(const struct look *look, bool low)
{
    return low == look->eye_is_low ? look->indoors.viewer : look->indoors.target;
}

/* How much of the ray, from one end, is in the same wood as the man at that end. */
static length own_part(const struct look *look, bool low)
{
    bool is_viewer = low == look->eye_is_low;
    if (!is_indoors(look, low))
        return 0;
    return am_own_depth(look->scene->field, look->indoors.kind,
                        (is_viewer ? look->viewer : look->target)->at,
                        (low ? look->low : look->high).at, (low ? look->high : look->low).at);
}

/* For hollow terrain that the ray strikes. A man who can see out sees through his own wood, as far
 * as its edge, and no farther. */
AM_APART static bool hollow_lets_through(struct look *look, const struct terrain *terrain)
{
    const struct shape *walls = &terrain->outline;
    if (!AM_CORRECTED(look->scene->field, HOLLOWS_BY_THE_LINE))
        return walls_let_through(look, terrain);
    if (look->indoors.kind != terrain->kind)
        look->indoors = indoors_of(look, terrain);
    if (look->indoors.shut || (!look->indoors.viewer && !look->indoors.target))
        return false;

    /* The ray's end decides, and not the man's center, as he may lean into another wood. */
    struct spot low = look->low, high = look->high;
    if (walls->convex && ((is_indoors(look, true) && am_shape_contains(walls, low.at)) ||
                          (is_indoors(look, false) && am_shape_contains(walls, high.at))))
        return true;

    length whole = am_distance(low.at, high.at), rise = high.height - low.height;
    length from = own_part(look, true), to = whole - own_part(look, false);
    if (terrain->height < high.height)
        to = am_min(to, (length)((int64_t)whole * (terrain->height - low.height) / rise));
    /* A level ray is traced in one direction, whoever looks, so that it is rounded alike. */
    if (!rise && (low.at.x != high.at.x ? low.at.x > high.at.x : low.at.y > high.at.y))
        return !am_meets_between(terrain, high.at, low.at, whole - to + 1, whole - from - 1);
    return !am_meets_between(terrain, low.at, high.at, from + 1, to - 1);
}

/* Only the part of the ray below a thing's top can strike it. */
static bool ray_strikes(const struct look *look, const struct shape *outline, length top,
                        length skin)
{
    point from = look->low.at, to = look->high.at;
    length above = top - look->low.height, rise = look->high.height - look->low.height;
    if (above <= 0)
        return false;
    if (above < rise)
        to = am_plus(from, am_scale(am_minus(to, from), above, rise));
    return am_shape_near_line(outline, from, to, skin);
}

static bool terrain_blocks(void *context, am_id id)
{
    struct look *look = context;
    const struct terrain *terrain = am_terrain_of(look->scene->field, id);
    if (!ray_strikes(look, &terrain->outline, terrain->height, look->skin) ||
        (terrain->form == HOLLOW && hollow_lets_through(look, terrain)))
        return false;
    look->blocker = id;
    return true;
}

static void note_bystander(struct bystander *bystander, const struct figure *figure)
{
    bystander->figure = figure;
    bystander->bounds = am_box_around(figure->at, am_figure_span(figure) + 1);
    bystander->outline.count = 0;
}

AM_INLINE bool bystander_blocks(const struct look *look, struct bystander *bystander)
{
    const struct figure *figure = bystander->figure;
    if (!am_box_along_line(bystander->bounds, look->low.at, look->high.at, 1))
        return false;
    if (!bystander->outline.count)
        am_trace_outline(figure, &bystander->outline);
    return ray_strikes(look, &bystander->outline, figure->elevation + figure->height, 0);
}

static bool piece_blocks(void *context, am_id id)
{
    struct look *look = context;
    const struct figure *figure = look->scene->figure_of(look->scene->context, id);
    struct bystander bystander;
    note_bystander(&bystander, figure);
    if (figure == look->viewer || figure == look->target || !bystander_blocks(look, &bystander))
        return false;
    look->screen = id;
    return true;
}

static bool note_piece(void *context, am_id id)
{
    struct glance *glance = context;
    const struct figure *figure = glance->scene->figure_of(glance->scene->context, id);
    if (figure == glance->viewer || figure == glance->target)
        return false;
    if (glance->pieces.count < MOST_NEAR)
        note_bystander(&glance->bystanders[glance->pieces.count], figure);
    return am_note_near(&glance->pieces, id);
}

static uint32_t count_pieces(struct glance *glance)
{
    const struct scene *scene = glance->scene;
    if (scene->pieces && !glance->has_pieces)
        am_index_search(scene->pieces, glance->all, scene->marks, note_piece, glance);
    glance->has_pieces = true;
    return glance->pieces.count;
}

static point column_at(const struct look *look, point center, length half_width, int column)
{
    return am_plus(center, am_scale(look->across, (int64_t)half_width * (2 * column - EYES),
                                    (int64_t)look->distance * GRID));
}

static length row_height(const struct figure *figure, int row)
{
    return figure->elevation + figure->height * (2 * row + 1) / (2 * GRID);
}

/* A man may lean to any of his own columns, and a hull may not. */
static int leans(const struct look *look)
{
    return look->viewer->hull ? 1 : GRID;
}

static struct spot eye_at(const struct look *look, int lean)
{
    const struct figure *viewer = look->viewer;
    return (struct spot){column_at(look, look->eye, viewer->hull ? 0 : viewer->radius, lean),
                         row_height(viewer, EYES)};
}

static struct sweep ray_of(const struct look *look)
{
    return (struct sweep){look->low.at, look->high.at, SKIN + 1};
}

static bool any_terrain_blocks(struct look *look)
{
    const struct near *near = &look->glance->terrain;
    am_id last = look->blocker;
    if (last && terrain_blocks(look, last))
        return true;
    if (am_are_too_many(near))
        return am_index_search(&look->scene->field->index, ray_of(look), STANDS_UP, terrain_blocks,
                               look);
    for (uint32_t i = 0; i < near->count; i++)
        if (near->ids[i] != last && terrain_blocks(look, near->ids[i]))
            return true;
    return false;
}

static bool any_piece_blocks(struct look *look)
{
    uint32_t count = count_pieces(look->glance);
    if (am_are_too_many(&look->glance->pieces))
        return (look->screen && piece_blocks(look, look->screen)) ||
               am_index_search(look->scene->pieces, ray_of(look), look->scene->marks, piece_blocks,
                               look);
    for (uint32_t i = 0; i < count; i++) {
        if (bystander_blocks(look, &look->glance->bystanders[look->first_bystander]))
            return true;
        look->first_bystander = look->first_bystander + 1 < count ? look->first_bystander + 1 : 0;
    }
    return false;
}

/* Tracing upward, whoever looks, makes the rounding the same both ways. */
static bool ray_blocked(struct look *look, struct spot eye, point column, int row)
{
    struct spot mark = {column, row_height(look->target, row)};

    look->eye_is_low = eye.height < mark.height;
    look->low = look->eye_is_low ? eye : mark;
    look->high = look->eye_is_low ? mark : eye;
    return any_terrain_blocks(look) || any_piece_blocks(look);
}

/* Whether two points are on either side of the line through a and b, by more than the reach. */
static bool lie_either_side(point one, point other, point a, point b, length reach)
{
    point line = am_minus(b, a);
    length longer = am_max(abs(line.x), abs(line.y)), shorter = am_min(abs(line.x), abs(line.y));
    int64_t least = (int64_t)reach * (longer + shorter / 2 + 1); /* more than the line's length */
    return am_cross(line, am_minus(one, a)) > least && am_cross(line, am_minus(other, a)) < -least;
}

/* Whether it is taller than both men, and reaches right across every ray between them. */
static bool walls_off(const struct glance *glance, const struct terrain *terrain)
{
    const struct figure *viewer = glance->viewer, *target = glance->target;
    const struct shape *outline = &terrain->outline;
    if (!outline->convex || terrain->form == HOLLOW ||
        terrain->height <=
            am_max(viewer->elevation + viewer->height, target->elevation + target->height))
        return false;
    point a = viewer->at, b = target->at, line = am_minus(b, a);
    point left = outline->corners[0], right = left;
    int64_t most = am_cross(line, left), least = most;
    for (uint32_t i = 1; i < outline->count; i++) {
        int64_t aside = am_cross(line, outline->corners[i]);
        left = aside > most ? outline->corners[i] : left;
        right = aside < least ? outline->corners[i] : right;
        most = aside > most ? aside : most;
        least = aside < least ? aside : least;
    }
    return lie_either_side(left, right, a, b, glance->all.reach) &&
           lie_either_side(b, a, left, right, glance->all.reach);
}

static bool note_terrain(void *context, am_id id)
{
    struct glance *glance = context;
    glance->is_walled_off = walls_off(glance, am_terrain_of(glance->scene->field, id));
    return glance->is_walled_off || am_note_near(&glance->terrain, id);
}

/* False if no ray need be traced, as the target is walled off or in plain view. */
static bool take_glance(struct glance *glance, const struct scene *scene,
                        const struct figure *viewer, const struct figure *target)
{
    struct sweep all = {viewer->at, target->at,
                        am_max(am_figure_span(viewer), am_figure_span(target)) + 2 + SKIN};
    glance->scene = scene;
    glance->viewer = viewer;
    glance->target = target;
    glance->all = all;
    glance->terrain.count = glance->pieces.count = 0;
    glance->is_walled_off = glance->has_pieces = false;
    am_index_search(&scene->field->index, all, STANDS_UP, note_terrain, glance);
    return !glance->is_walled_off &&
           (glance->terrain.count || (scene->pieces && count_pieces(glance)));
}

static struct look begin_look(struct glance *glance, point columns[GRID])
{
    const struct figure *viewer = glance->viewer, *target = glance->target;
    struct look look = {glance->scene,
                        viewer,
                        target,
                        viewer->at,
                        .half_width = target->radius,
                        .skin = am_skin(glance->scene->field),
                        .glance = glance};
    if (viewer->hull)
        look.eye = am_plus(viewer->at,
                           am_rotate((point){viewer->hull / 2 - 2 - look.skin, 0}, viewer->facing));
    point line = am_minus(target->at, look.eye);
    look.across = (point){-line.y, line.x};
    look.distance = am_distance(look.eye, target->at);
    if (target->hull && look.distance) {
        point seen = am_rotate(line, -target->facing);
        look.half_width = (length)(((int64_t)abs(seen.x) * target->radius +
                                    (int64_t)abs(seen.y) * target->hull / 2) /
                                   look.distance);
    }
    for (int column = 0; column < GRID / 2; column++) {
        columns[column] = column_at(&look, target->at, look.half_width, column);
        columns[EYES - column] = am_minus(am_plus(target->at, target->at), columns[column]);
    }
    columns[GRID / 2] = target->at;
    return look;
}

/* Whether the terrain that stopped the ray along one edge stops them all. So it does if it is
 * convex and taller than both men, and also stops the ray along the other edge. */
static bool is_shut(struct look *look, const point columns[GRID])
{
    const struct terrain *terrain =
        look->blocker ? am_terrain_of(look->scene->field, look->blocker) : NULL;
    const struct figure *viewer = look->viewer, *target = look->target;
    return terrain && terrain->outline.convex && terrain->form != HOLLOW && !viewer->hull &&
           !target->hull &&
           terrain->height >
               am_max(viewer->elevation + viewer->height, target->elevation + target->height) &&
           am_shape_near_line(&terrain->outline, eye_at(look, EYES).at, columns[EYES], look->skin);
}

/* All that hides a piece rises from the ground, so if any part of it shows, its top row does. */
bool am_in_sight(const struct scene *scene, const struct figure *viewer,
                 const struct figure *target)
{
    struct glance glance;
    if (!take_glance(&glance, scene, viewer, target))
        return !glance.is_walled_off;
    point columns[GRID];
    struct look look = begin_look(&glance, columns);
    for (int lean = 0; lean < leans(&look); lean++) {
        struct spot eye = eye_at(&look, lean);
        for (int column = 0; column < GRID; column++) {
            if (!ray_blocked(&look, eye, columns[column], EYES))
                return true;
            if (lean + column == 0 && is_shut(&look, columns))
                return false;
        }
    }
    return false;
}

/* Most columns show whole or not at all, which their top and bottom cells tell. */
static int cells_hidden(struct look *look, struct spot eye, point column)
{
    if (ray_blocked(look, eye, column, EYES))
        return GRID;
    if (!ray_blocked(look, eye, column, 0))
        return 0;
    int row = EYES - 1;
    while (row > 0 && !ray_blocked(look, eye, column, row))
        row--;
    return row + 1;
}

int am_percent_hidden(const struct scene *scene, const struct figure *viewer,
                      const struct figure *target, int enough)
{
    enum { PERCENT_A_CELL = 100 / (GRID * GRID) };
    struct glance glance;
    if (!take_glance(&glance, scene, viewer, target))
        return glance.is_walled_off ? 100 : 0;
    point columns[GRID];
    struct look look = begin_look(&glance, columns);
    int least = 100;
    for (int lean = 0; lean < leans(&look) && least >= enough; lean++) {
        struct spot eye = eye_at(&look, lean);
        int hidden = 0;
        for (int column = 0; column < GRID && hidden < least; column++) {
            hidden += PERCENT_A_CELL * cells_hidden(&look, eye, columns[column]);
            if (lean + column == 0 && hidden == PERCENT_A_CELL * GRID && is_shut(&look, columns))
                return 100;
        }
        least = am_min(least, hidden);
    }
    return least;
}
