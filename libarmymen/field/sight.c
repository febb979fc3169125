/* What one man can see of another (GR-4). */
#include "field/sight.h"

/* A figure is a grid of 5 by 5 cells. Rays end at their centers, and the top row is the eyes. */
enum { GRID = 5, EYES = GRID - 1, STANDS_UP = 1U << SOLID | 1U << HOLLOW };

struct spot {
    point at;
    length height;
};

struct look {
    const struct field *field;
    const struct figure *viewer, *target;
    length window;
    length distance;
    struct spot low, high; /* the ends of the ray being traced */
    am_id blocker;         /* of the last ray; likely to block the next */
};

static bool at_window(const struct look *look, const struct shape *walls,
                      const struct figure *inside, const struct figure *outside)
{
    return am_shape_exit_within(walls, inside->at, outside->at, inside->radius + look->window);
}

static bool walls_let_through(const struct look *look, const struct shape *walls)
{
    bool viewer_in = am_shape_contains(walls, look->viewer->at);
    bool target_in = am_shape_contains(walls, look->target->at);
    if (viewer_in == target_in)
        return viewer_in;
    return viewer_in ? at_window(look, walls, look->viewer, look->target)
                     : at_window(look, walls, look->target, look->viewer);
}

/* Only the part of the ray below the terrain's top can strike it. */
static bool blocks_ray(void *context, am_id id)
{
    struct look *look = context;
    const struct terrain *terrain = am_terrain_of(look->field, id);
    point from = look->low.at, to = look->high.at;
    length above = terrain->height - look->low.height, rise = look->high.height - look->low.height;
    if (above <= 0)
        return false;
    if (above < rise)
        to = am_plus(from, am_scale(am_minus(to, from), above, rise));
    if (!am_shape_near_line(&terrain->outline, from, to, 0) ||
        (terrain->form == HOLLOW && walls_let_through(look, &terrain->outline)))
        return false;
    look->blocker = id;
    return true;
}

static struct spot grid_spot(const struct look *look, const struct figure *figure, int column,
                             int row)
{
    point line = am_minus(look->target->at, look->viewer->at);
    point aside = am_scale((point){-line.y, line.x}, (int64_t)figure->radius * (2 * column - EYES),
                           (int64_t)look->distance * GRID);
    return (struct spot){am_plus(figure->at, aside),
                         figure->elevation + figure->height * (2 * row + 1) / (2 * GRID)};
}

/* Tracing upward, whoever looks, makes the rounding the same both ways. */
static bool ray_blocked(struct look *look, struct spot eye, struct spot mark)
{
    look->low = eye.height < mark.height ? eye : mark;
    look->high = eye.height < mark.height ? mark : eye;
    return (look->blocker && blocks_ray(look, look->blocker)) ||
           am_index_search(&look->field->index, (struct sweep){eye.at, mark.at, 1}, STANDS_UP,
                           blocks_ray, look);
}

static struct look begin_look(const struct field *field, const struct figure *viewer,
                              const struct figure *target, length window)
{
    return (struct look){.field = field,
                         .viewer = viewer,
                         .target = target,
                         .window = window,
                         .distance = am_distance(viewer->at, target->at)};
}

/* Terrain rises from the ground, so if any part of a man shows, his eyes do. */
bool am_in_sight(const struct field *field, const struct figure *viewer,
                 const struct figure *target, length window)
{
    struct look look = begin_look(field, viewer, target, window);
    struct spot marks[GRID];
    for (int lean = 0; lean < GRID; lean++) {
        struct spot eye = grid_spot(&look, viewer, lean, EYES);
        for (int column = 0; column < GRID; column++) {
            if (lean == 0)
                marks[column] = grid_spot(&look, target, column, EYES);
            if (!ray_blocked(&look, eye, marks[column]))
                return true;
        }
    }
    return false;
}

int am_percent_hidden(const struct field *field, const struct figure *viewer,
                      const struct figure *target, length window)
{
    struct look look = begin_look(field, viewer, target, window);
    int fewest = GRID * GRID;
    for (int lean = 0; lean < GRID && fewest; lean++) {
        struct spot eye = grid_spot(&look, viewer, lean, EYES);
        int hidden = 0;
        for (int column = 0; column < GRID; column++) {
            int row = EYES;
            while (row >= 0 && !ray_blocked(&look, eye, grid_spot(&look, target, column, row)))
                row--;
            hidden += row + 1;
        }
        fewest = am_min(fewest, hidden);
    }
    return 100 * fewest / (GRID * GRID);
}

struct shelter {
    const struct field *field;
    const struct figure *firer, *target;
    length waist, reach;
};

static bool shelters(void *context, am_id id)
{
    const struct shelter *shelter = context;
    const struct terrain *terrain = am_terrain_of(shelter->field, id);
    const struct shape *outline = &terrain->outline;
    const struct figure *firer = shelter->firer, *target = shelter->target;
    if (terrain->form == HOLLOW) {
        bool firer_in = am_shape_contains(outline, firer->at);
        if (firer_in || am_shape_contains(outline, target->at))
            return !firer_in;
    }
    return terrain->height > target->elevation + shelter->waist &&
           terrain->height > firer->elevation &&
           am_shape_near_line(outline, target->at, target->at, target->radius + shelter->reach) &&
           am_shape_near_line(outline, firer->at, target->at, 0);
}

bool am_behind_cover(const struct field *field, const struct figure *firer,
                     const struct figure *target, length waist, length reach)
{
    struct shelter shelter = {field, firer, target, waist, reach};
    return am_index_search(&field->index, (struct sweep){firer->at, target->at, 0}, STANDS_UP,
                           shelters, &shelter);
}
