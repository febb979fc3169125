/* The field, as the player sees it from above: terrain, figures, and what the one in hand may do.
 */
#include "field.h"

#include "look.h"
#include "paint.h"

enum { ROOM_ACROSS = WINDOW_WIDTH - PANEL_WIDTH, FOOT = 12, TRAILS = 4, DOT = 3 };

static double pixels_an_inch(const struct seat *seat)
{
    return SDL_min((ROOM_ACROSS - 2 * MARGIN) / seat->now.width,
                   (WINDOW_HEIGHT - 2 * MARGIN) / seat->now.depth);
}

static float pixels(const struct seat *seat, double inches)
{
    return (float)(inches * pixels_an_inch(seat));
}

SDL_FPoint field_pixel(const struct seat *seat, am_point inches)
{
    return (SDL_FPoint){ROOM_ACROSS / 2.0F + pixels(seat, inches.x - seat->now.width / 2),
                        WINDOW_HEIGHT / 2.0F - pixels(seat, inches.y - seat->now.depth / 2)};
}

am_point field_inches(const struct seat *seat, int x, int y)
{
    return (am_point){seat->now.width / 2 + (x - ROOM_ACROSS / 2.0) / pixels_an_inch(seat),
                      seat->now.depth / 2 - (y - WINDOW_HEIGHT / 2.0) / pixels_an_inch(seat)};
}

Uint32 side_color(const struct seat *seat, am_id side)
{
    static const Uint32 plastics[AM_MAX_SIDES] = {0x3f9142ff, 0xc8963eff, 0x7d8590ff, 0x4a78c2ff,
                                                  0xb5443cff, 0x8e5bb5ff, 0x2fa3a0ff, 0xd977a8ff};
    static const char *const names[] = {"green", "tan", "gray", "blue", "red"};
    am_side about = seat_side(seat, side);
    for (size_t i = 0; i < SDL_arraysize(names); i++)
        if (SDL_strcasecmp(about.name, names[i]) == 0)
            return plastics[i];
    return side ? plastics[side - 1] : FAINT;
}

static void draw_label(SDL_Renderer *canvas, SDL_FPoint center, const char *text, Uint32 ground)
{
    int width = LETTER_WIDTH * (int)SDL_strlen(text);
    SDL_Rect box = {(int)center.x - width / 2, (int)center.y - LINE_HEIGHT / 2, width, LINE_HEIGHT};
    paint_box(canvas, (SDL_Rect){box.x - 2, box.y - 2, box.w + 3, box.h}, ground);
    paint_text(canvas, box, text, CHALK);
}

static void draw_terrain(SDL_Renderer *canvas, const struct seat *seat, am_id id)
{
    am_terrain terrain = {.size = sizeof terrain};
    am_value form = {.size = sizeof form};
    am_game_terrain(seat->view, id, &terrain, NULL);

    /* Every ruleset's terrain has this column. */
    am_rules_get(am_game_rules(seat->view), "terrain", terrain.kind, "form", &form, NULL);
    bool solid = SDL_strcmp(form.text, "solid") == 0 || SDL_strcmp(form.text, "partition") == 0;
    Uint32 fill = solid ? SOLID_TERRAIN : OPEN_TERRAIN;
    Uint32 edge = terrain.owner ? side_color(seat, terrain.owner) : SOLID_TERRAIN;

    SDL_FPoint center = field_pixel(seat, terrain.at), corners[AM_MAX_POINTS];
    for (uint32_t i = 0; i < terrain.corner_count; i++)
        corners[i] = field_pixel(seat, terrain.corners[i]);
    if (terrain.corner_count) {
        paint_polygon(canvas, corners, (int)terrain.corner_count, fill);
        paint_outline(canvas, corners, (int)terrain.corner_count, edge);
    } else {
        paint_disc(canvas, center, pixels(seat, terrain.radius), fill);
        paint_ring(canvas, center, pixels(seat, terrain.radius), edge);
    }
    if (*terrain.name)
        draw_label(canvas, center, terrain.name, SOLID_TERRAIN);
}

/* So far ahead of the piece, and so far to its left. */
static SDL_FPoint beside(const struct seat *seat, const am_piece *piece, double ahead, double left)
{
    double east = SDL_cos(piece->facing * PI / 180), north = SDL_sin(piece->facing * PI / 180);
    return field_pixel(seat, (am_point){piece->at.x + ahead * east - left * north,
                                        piece->at.y + ahead * north + left * east});
}

/* From its center to its nose. */
static double span_of(const am_piece *piece)
{
    return piece->radius + piece->length / 2;
}

static void draw_figure(SDL_Renderer *canvas, const struct seat *seat, const am_piece *piece,
                        Uint32 fill, Uint32 edge)
{
    SDL_FPoint center = field_pixel(seat, piece->at);
    if (piece->radius > 0) {
        paint_disc(canvas, center, pixels(seat, piece->radius), fill);
        paint_ring(canvas, center, pixels(seat, piece->radius), edge);
    } else {
        double ahead = piece->length / 2, left = piece->width / 2;
        SDL_FPoint hull[] = {beside(seat, piece, ahead, left), beside(seat, piece, -ahead, left),
                             beside(seat, piece, -ahead, -left), beside(seat, piece, ahead, -left)};
        paint_polygon(canvas, hull, 4, fill);
        paint_outline(canvas, hull, 4, edge);
    }
    if (!piece->is_object)
        paint_line(canvas, beside(seat, piece, 0.6 * span_of(piece), 0),
                   beside(seat, piece, span_of(piece) + 0.3, 0), 3, edge);
}

/* A gun that is turned from its hull, a squad's men, and a dot for each harm or hindrance. */
static void draw_details(SDL_Renderer *canvas, const struct seat *seat, am_id id)
{
    am_piece piece = seat_piece(seat, id);
    am_look look = {.size = sizeof look};
    am_gauge gauge = {.size = sizeof gauge};
    SDL_FPoint center = field_pixel(seat, piece.at);
    float span = pixels(seat, span_of(&piece));
    am_game_look(seat->view, id, &look, NULL);
    if (look.turret != 0) {
        piece.facing += look.turret;
        paint_line(canvas, center, beside(seat, &piece, span_of(&piece), 0), 3, INK);
    }
    if (look.squad && look.men) {
        char men[12];
        SDL_snprintf(men, sizeof men, "%d", look.men);
        draw_label(canvas, center, men, side_color(seat, piece.side));
    }
    SDL_FPoint dot = {center.x + span + DOT, center.y - span};
    for (uint32_t i = 0; am_game_gauge(seat->view, AM_OF_PIECE, id, i, &gauge, NULL) == AM_OK;
         i++) {
        if (SDL_strcmp(gauge.tone, "plain") != 0) {
            paint_disc(canvas, dot, DOT, SDL_strcmp(gauge.tone, "harm") == 0 ? HARM : HINDRANCE);
            dot.y += 2 * DOT;
        }
    }
}

/* The player's figures that may still act have a halo, which lies under their neighbors too. */
static void draw_pieces(SDL_Renderer *canvas, const struct seat *seat)
{
    for (am_id id = 1; id <= seat->now.piece_count && seat_has_the_go(seat); id++) {
        am_piece piece = seat_piece(seat, id);
        if (piece.in_play && !piece.carrier && piece.can_act)
            paint_disc(canvas, field_pixel(seat, piece.at), pixels(seat, span_of(&piece)) + 4,
                       HALO);
    }
    for (am_id id = 1; id <= seat->now.piece_count; id++) {
        am_piece piece = seat_piece(seat, id);
        if (!piece.in_play || piece.carrier)
            continue;
        draw_figure(canvas, seat, &piece, side_color(seat, piece.side),
                    id == seat->held ? ROUTE : INK);
        draw_details(canvas, seat, id);
    }
}

/* Neighbors' labels go above and below by turns, so that a rank of them can be read. */
static void draw_targets(SDL_Renderer *canvas, const struct seat *seat)
{
    for (size_t i = 0; i < seat->target_count; i++) {
        am_piece piece = seat_piece(seat, seat->targets[i].piece);
        SDL_FPoint center = field_pixel(seat, piece.at);
        float radius = pixels(seat, span_of(&piece)) + 4;
        char odds[8] = "?";
        if (seat->targets[i].chance >= 0)
            SDL_snprintf(odds, sizeof odds, "%ld%%", SDL_lround(100 * seat->targets[i].chance));
        paint_ring(canvas, center, radius, TARGET);
        center.y += i % 2 ? radius + 14 : -radius - 10;
        draw_label(canvas, center, odds, TARGET);
    }
}

static void draw_order(SDL_Renderer *canvas, const struct seat *seat)
{
    am_piece ghost = seat_piece(seat, seat->held);
    SDL_FPoint end = field_pixel(seat, ghost.at), aim = field_pixel(seat, seat->aim);
    if (seat->refused || !seat->order.point_count) {
        paint_line(canvas, end, aim, 3, seat->refused ? REFUSAL : TARGET);
        return;
    }
    for (uint32_t i = 0; i < seat->order.point_count; i++) {
        SDL_FPoint start = end;
        ghost.at = seat->order.path[i];
        end = field_pixel(seat, ghost.at);
        paint_line(canvas, start, end, 3, ROUTE);
    }
    ghost.facing = seat->order.has_facing ? seat->order.facing : ghost.facing;
    paint_line(canvas, end, aim, 1, REFUSAL);
    draw_figure(canvas, seat, &ghost, CHALK, ROUTE);
}

static void draw_trail(SDL_Renderer *canvas, const struct seat *seat, const am_event *event)
{
    Uint32 color = side_color(seat, event->side) & 0xffffff80;
    SDL_FPoint from = field_pixel(seat, event->from), to = field_pixel(seat, event->to);
    if (!(event->fields & AM_FIELD_TO))
        return;
    if (event->fields & AM_FIELD_RADIUS)
        paint_ring(canvas, to, pixels(seat, event->radius), color);
    if (SDL_strcmp(event->effect, "loss") == 0) {
        paint_line(canvas, (SDL_FPoint){to.x - 5, to.y - 5}, (SDL_FPoint){to.x + 5, to.y + 5}, 3,
                   HARM);
        paint_line(canvas, (SDL_FPoint){to.x - 5, to.y + 5}, (SDL_FPoint){to.x + 5, to.y - 5}, 3,
                   HARM);
    } else if (event->fields & AM_FIELD_FROM) {
        for (uint32_t i = 0; i + 1 < event->point_count; i++) {
            SDL_FPoint turn = field_pixel(seat, event->path[i]);
            paint_line(canvas, from, turn, 2, color);
            from = turn;
        }
        paint_line(canvas, from, to, 2, color);
    }
}

/* The latest few events leave a trail, so that the player can follow what the bots do. */
static void draw_trails(SDL_Renderer *canvas, const struct seat *seat)
{
    am_event event = {.size = sizeof event};
    for (uint32_t back = 1; back <= TRAILS && back <= seat->now.event_count; back++)
        if (am_game_event(seat->view, seat->now.event_count - back, &event, NULL) == AM_OK)
            draw_trail(canvas, seat, &event);
}

static void draw_table_top(SDL_Renderer *canvas, const struct seat *seat)
{
    SDL_FPoint corner = field_pixel(seat, (am_point){0, seat->now.depth});
    SDL_Rect top = {(int)corner.x, (int)corner.y, (int)pixels(seat, seat->now.width),
                    (int)pixels(seat, seat->now.depth)};
    paint_box(canvas, top, TABLE_TOP);
    for (int inches = FOOT; inches < SDL_max(seat->now.width, seat->now.depth); inches += FOOT) {
        SDL_FPoint at = field_pixel(seat, (am_point){inches, inches});
        paint_box(canvas, (SDL_Rect){(int)at.x, top.y, 1, top.h}, GRID);
        paint_box(canvas, (SDL_Rect){top.x, (int)at.y, top.w, 1}, GRID);
    }
}

void field_draw(SDL_Renderer *canvas, const struct seat *seat)
{
    draw_table_top(canvas, seat);
    for (am_id id = 1; id <= seat->now.terrain_count; id++)
        draw_terrain(canvas, seat, id);
    if (seat->reach > 0)
        paint_disc(canvas, field_pixel(seat, seat_piece(seat, seat->held).at),
                   pixels(seat, seat->reach), REACH);
    draw_trails(canvas, seat);
    if (*seat->order.kind)
        draw_order(canvas, seat);
    draw_pieces(canvas, seat);
    draw_targets(canvas, seat);
}
