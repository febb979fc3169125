/* The panel beside the field: whose go it is, the referee's advice, buttons, and the story. */
#include "panel.h"

#include "field.h"
#include "look.h"
#include "paint.h"

enum {
    LEFT = WINDOW_WIDTH - PANEL_WIDTH + MARGIN,
    WIDTH = PANEL_WIDTH - 2 * MARGIN,
    ADVICE_TOP = MARGIN + 4 * LINE_HEIGHT,
    BUTTONS_TOP = ADVICE_TOP + 5 * LINE_HEIGHT,
    BUTTON_HEIGHT = 28,
    GAP = 6
};

/* The first two share a row. */
SDL_Rect panel_button(int button)
{
    if (button < FIRST_CHOICE_BUTTON)
        return (SDL_Rect){LEFT + button * (WIDTH + GAP) / 2, BUTTONS_TOP, (WIDTH - GAP) / 2,
                          BUTTON_HEIGHT};
    return (SDL_Rect){LEFT, BUTTONS_TOP + (button - 1) * (BUTTON_HEIGHT + GAP), WIDTH,
                      BUTTON_HEIGHT};
}

static void draw_line(SDL_Renderer *canvas, int line, const char *text, Uint32 color)
{
    paint_text(canvas, (SDL_Rect){LEFT, MARGIN + line * LINE_HEIGHT, WIDTH, LINE_HEIGHT}, text,
               color);
}

static void draw_heading(SDL_Renderer *canvas, const struct seat *seat)
{
    const am_summary *now = &seat->now;
    char text[AM_TITLE_SIZE];
    draw_line(canvas, 0, now->title, CHALK);
    SDL_snprintf(text, sizeof text, "%s, turn %u%s%s", am_rules_name(am_game_rules(seat->view)),
                 now->turn, *now->phase ? ", " : "", now->phase);
    draw_line(canvas, 1, text, FAINT);

    am_id side = now->over ? now->winner : now->side;
    SDL_snprintf(text, sizeof text, "%s%s%s", seat_side(seat, side).name,
                 side == seat->side ? " (you)" : "",
                 !now->over ? " to play"
                 : side     ? " has won"
                            : "It is a draw");
    draw_line(canvas, 2, text, side_color(seat, side));

    *text = '\0';
    seat_read_gauges(seat, AM_OF_GAME, 0, text, sizeof text);
    seat_read_gauges(seat, AM_OF_SIDE, seat->side, text, sizeof text);
    draw_line(canvas, 3, text, FAINT);
}

static void draw_advice(SDL_Renderer *canvas, const struct seat *seat)
{
    SDL_Rect box = {LEFT, ADVICE_TOP, WIDTH, BUTTONS_TOP - ADVICE_TOP};
    if (*seat->advice)
        paint_text(canvas, box, seat->advice, seat->refused ? REFUSAL : CHALK);
    else if (seat_has_the_go(seat))
        paint_text(canvas, box,
                   "Drag a figure to move it, or onto an enemy to attack. Escape puts it down.",
                   FAINT);
}

static void draw_button(SDL_Renderer *canvas, const struct seat *seat, int button, const char *text)
{
    SDL_Rect box = panel_button(button);
    paint_box(canvas, box, BUTTON);
    paint_text(canvas, (SDL_Rect){box.x + GAP, box.y + GAP, box.w - 2 * GAP, LINE_HEIGHT}, text,
               seat_has_the_go(seat) ? CHALK : PANEL);
}

static void draw_choice(SDL_Renderer *canvas, const struct seat *seat, size_t index)
{
    const am_action *choice = &seat->choices[index];
    char text[AM_TEXT_SIZE], place[AM_NAME_SIZE] = "";
    if (choice->has_at)
        SDL_snprintf(place, sizeof place, " at (%.0f, %.0f)", choice->at.x, choice->at.y);
    am_id named = choice->target ? choice->target : choice->actor;
    SDL_snprintf(text, sizeof text, "%s %s%s%s%s%s%s", choice->kind, choice->type, choice->text,
                 seat_piece(seat, named).label, place, *choice->weapon ? " with " : "",
                 choice->weapon);
    draw_button(canvas, seat, FIRST_CHOICE_BUTTON + (int)index, text);
}

/* The latest event is at the foot, with as many before it as there is room for. */
static void draw_story(SDL_Renderer *canvas, const struct seat *seat)
{
    am_event event = {.size = sizeof event};
    int top = panel_button(FIRST_CHOICE_BUTTON + (int)seat->choice_count).y + GAP;
    SDL_Rect box = {LEFT, WINDOW_HEIGHT - MARGIN, WIDTH};
    for (uint32_t i = seat->now.event_count; i > 0; i--) {
        am_game_event(seat->view, i - 1, &event, NULL);
        box.h = text_height(event.text, WIDTH);
        box.y -= box.h + GAP;
        if (box.y < top)
            return;
        paint_box(canvas, (SDL_Rect){LEFT - 9, box.y, 3, box.h - 2}, side_color(seat, event.side));
        paint_text(canvas, box, event.text, i == seat->now.event_count ? CHALK : FAINT);
    }
}

void panel_draw(SDL_Renderer *canvas, const struct seat *seat)
{
    paint_box(canvas, (SDL_Rect){WINDOW_WIDTH - PANEL_WIDTH, 0, PANEL_WIDTH, WINDOW_HEIGHT}, PANEL);
    draw_heading(canvas, seat);
    draw_advice(canvas, seat);
    draw_button(canvas, seat, END_TURN_BUTTON, "End turn (Enter)");
    draw_button(canvas, seat, BOT_BUTTON, "Act for me (Space)");
    for (size_t i = 0; i < seat->choice_count; i++)
        draw_choice(canvas, seat, i);
    draw_story(canvas, seat);
}
