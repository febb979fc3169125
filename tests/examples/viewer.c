/* The viewer, worked by SDL's own events and judged by the game and by its pixels. test_viewer.py
 * builds it against the installed library. */
#include "../check/support.h"

#include "../../examples/viewer/field.h"
#include "../../examples/viewer/look.h"
#include "../../examples/viewer/panel.h"
#include "../../examples/viewer/viewer.h"

#include <glob.h>

static struct viewer viewer;
static struct seat *const seat = &viewer.seat;

static void close_viewer(void *handle)
{
    viewer_close(handle);
    seat_leave(seat);
}

static am_game *sit_at(am_game *game)
{
    OK(seat_take(seat, game, GREEN, &error));
    HOLDS(viewer_open(&viewer), "%s", SDL_GetError());
    kept(&viewer, close_viewer);
    viewer_update(&viewer);
    return game;
}

/* Al is 8 inches from the first enemy and 15 from the second. The third is out of range. */
enum { AL = 1, BEN, NEAR, FAR, BEYOND };

static am_game *sit_at_skirmish(void)
{
    const char *text =
        "{ruleset: one-page, field: [36, 30], first: green, terrain: [{at: [7, 10], radius: 1, "
        "height: 9}], sides: [{name: green, units: [{type: rifleman, name: Al, at: [10, 10]}, "
        "{type: rifleman, name: Ben, at: [30, 3]}]}, {name: tan, units: [{type: rifleman, at: "
        "[18, 10]}, {type: rifleman, at: [10, 25]}, {type: rifleman, at: [33, 27]}]}]}";
    return sit_at(kept_game(am_scenario_read(text, strlen(text), NULL, 7, NULL, &error)));
}

static void push(SDL_Event event)
{
    ck_assert_int_eq(SDL_PushEvent(&event), 1);
    viewer_update(&viewer);
}

static void mouse(Uint32 type, SDL_FPoint at)
{
    int x = (int)SDL_lroundf(at.x), y = (int)SDL_lroundf(at.y);
    if (type == SDL_MOUSEMOTION)
        push((SDL_Event){.motion = {type, .state = SDL_BUTTON_LMASK, .x = x, .y = y}});
    else
        push((SDL_Event){.button = {type, .button = SDL_BUTTON_LEFT, .x = x, .y = y}});
}

static SDL_FPoint at(double x, double y)
{
    return field_pixel(seat, (am_point){x, y});
}

static void drag(SDL_FPoint from, SDL_FPoint to)
{
    mouse(SDL_MOUSEBUTTONDOWN, from);
    mouse(SDL_MOUSEMOTION, to);
}

static void drop(SDL_FPoint from, SDL_FPoint to)
{
    drag(from, to);
    mouse(SDL_MOUSEBUTTONUP, to);
}

static void click(int button)
{
    SDL_Rect box = panel_button(button);
    SDL_FPoint inside = {(float)box.x + 5, (float)box.y + 5};
    drop(inside, inside);
}

static void press(SDL_Keycode key)
{
    push((SDL_Event){.key = {SDL_KEYDOWN, .keysym.sym = key}});
}

static int count_pixels(SDL_Rect box, Uint32 color)
{
    static Uint32 pixels[WINDOW_WIDTH * WINDOW_HEIGHT];
    int count = 0;
    ck_assert_int_eq(
        SDL_RenderReadPixels(viewer.canvas, &box, SDL_PIXELFORMAT_RGBA8888, pixels, 4 * box.w), 0);
    for (int i = 0; i < box.w * box.h; i++)
        count += pixels[i] == color;
    return count;
}

static bool shows(SDL_FPoint place, Uint32 color)
{
    return count_pixels((SDL_Rect){(int)place.x, (int)place.y, 1, 1}, color);
}

static bool shows_near(SDL_FPoint place, Uint32 color)
{
    return count_pixels((SDL_Rect){(int)place.x - 20, (int)place.y - 20, 40, 40}, color);
}

static bool panel_shows(Uint32 color)
{
    return count_pixels((SDL_Rect){WINDOW_WIDTH - PANEL_WIDTH, 0, PANEL_WIDTH, WINDOW_HEIGHT},
                        color);
}

START_TEST(north_is_up_and_each_thing_is_in_its_place)
{
    sit_at_skirmish();
    ck_assert(at(10, 25).y < at(10, 10).y && at(10, 10).x < at(18, 10).x);
    ck_assert(shows(at(10, 10), side_color(seat, GREEN)));
    ck_assert(shows(at(18, 10), side_color(seat, TAN)));
    ck_assert(shows(at(7, 10), SOLID_TERRAIN));
    ck_assert(shows(at(35.8, 0.2), TABLE_TOP));
    ck_assert(shows(at(36.2, 0.2), BACKDROP));
}
END_TEST

/* A rifleman moves 6 inches. He kills on 5 or 6 out to 10 inches, and on 6 out to 20 (OP-5). */
START_TEST(a_figure_in_hand_shows_its_reach_and_its_targets)
{
    sit_at_skirmish();
    ck_assert(shows(at(10, 4.2), TABLE_TOP));
    mouse(SDL_MOUSEBUTTONDOWN, at(10, 10));
    ck_assert(!shows(at(10, 4.2), TABLE_TOP) && shows(at(10, 3.8), TABLE_TOP));
    ck_assert(shows_near(at(18, 10), TARGET) && shows_near(at(10, 25), TARGET));
    ck_assert(!shows_near(at(33, 27), TARGET));
    ck_assert_uint_eq(seat->target_count, 2);
    ck_assert_double_eq_tol(seat->targets[0].chance, 2.0 / 6, 1e-9);
    ck_assert_double_eq_tol(seat->targets[1].chance, 1.0 / 6, 1e-9);

    press(SDLK_ESCAPE);
    ck_assert(shows(at(10, 4.2), TABLE_TOP) && !shows_near(at(18, 10), TARGET));
}
END_TEST

START_TEST(a_drag_too_far_moves_to_the_nearest_legal_end)
{
    am_game *game = sit_at_skirmish();
    drag(at(10, 10), at(10, 20));
    CONTAINS(seat->advice, "in, and stop short");
    ck_assert(shows(at(10, 13), ROUTE) && shows(at(10, 16), CHALK));
    ck_assert_double_eq(piece_of(game, AL).at.y, 10);

    mouse(SDL_MOUSEBUTTONUP, at(10, 20));
    ck_assert_double_eq_tol(piece_of(game, AL).at.y, 16, 0.05);
    ck_assert(shows(at(9.9, 15.9), side_color(seat, GREEN)) && shows(at(9.7, 10), TABLE_TOP));
}
END_TEST

START_TEST(a_route_goes_round_what_cannot_be_climbed)
{
    am_game *game = sit_at_skirmish();
    drag(at(10, 10), at(5.2, 10));
    ck_assert(shows_near(at(7, 11.5), ROUTE) != shows_near(at(7, 8.5), ROUTE));
    mouse(SDL_MOUSEBUTTONUP, at(5.2, 10));
    ck_assert_uint_gt(last_event(game, "moved").point_count, 1);
    ck_assert_double_lt(piece_of(game, AL).at.x, 6);
}
END_TEST

START_TEST(a_drop_on_an_enemy_shoots_him)
{
    am_game *game = sit_at_skirmish(), *twin = kept_game(am_game_clone(game, &error));
    drag(at(10, 10), at(18, 10));
    CONTAINS(seat->advice, "33% to harm");
    ck_assert(shows(at(14, 10), TARGET));
    mouse(SDL_MOUSEBUTTONUP, at(18, 10));
    OK(am_game_apply(twin, SHOOT(AL, NEAR), NULL, &error));
    ck_assert(same_hash(game, twin));
}
END_TEST

START_TEST(a_refusal_gives_its_reason_and_rule_and_changes_nothing)
{
    am_game *game = sit_at_skirmish();
    struct hash before = hash_of(game);
    ck_assert(!panel_shows(REFUSAL));
    drop(at(10, 10), at(33, 27));
    CONTAINS(seat->advice, "[OP-4]");
    ck_assert(panel_shows(REFUSAL));
    drop(at(18, 10), at(20, 12));     /* an enemy */
    drop(at(10, 10), at(10.1, 10.1)); /* a click with a shaky hand */
    drag(at(10, 10), at(12, 12));
    press(SDLK_ESCAPE);
    mouse(SDL_MOUSEBUTTONUP, at(12, 12));
    SAME_TEXT(hash_of(game).hex, before.hex);

    drop(at(10, 10), at(12, 12));
    drop(at(12, 12), at(14, 14));
    ck_assert(seat->refused && strstr(seat->advice, "[OP-"));
    ck_assert_int_eq(count_events(game, "moved"), 1);
}
END_TEST

START_TEST(a_button_gives_the_actions_that_no_drag_does)
{
    am_game *game = sit_at_skirmish();
    drop(at(30, 3), at(30, 3));
    click(FIRST_CHOICE_BUTTON);
    ck_assert(piece_of(game, AL).can_act && !piece_of(game, BEN).can_act);
}
END_TEST

START_TEST(ending_the_turn_lets_the_bot_play)
{
    am_game *game = sit_at_skirmish(), *twin = kept_game(am_game_clone(game, &error));
    click(END_TURN_BUTTON);
    ck_assert_uint_eq(summary_of(game).side, TAN);
    press(SDLK_RETURN); /* which must not end the bot's turn */
    while (seat->now.side == TAN)
        seat_let_bot_act(seat);

    OK(am_game_apply(twin, ORDER("end-turn"), NULL, &error));
    while (summary_of(twin).side == TAN)
        OK(am_game_step(twin, &error));
    ck_assert(same_hash(game, twin));
}
END_TEST

START_TEST(a_loss_is_marked_where_the_man_fell)
{
    am_game *game = sit_at_skirmish();
    ck_assert(!shows(at(18, 10), HARM));
    ROLL(game, SHOOT(AL, NEAR), 6);
    click(END_TURN_BUTTON);
    ck_assert(shows(at(18, 10), HARM));
}
END_TEST

START_TEST(a_piece_shows_the_gauges_that_its_rules_give_it)
{
    sit_at(laid_out("heavy-fire", "",
                    "[{type: rifleman, at: [10, 10]}, {type: rifleman, at: [30, 10], wounds: 1}]",
                    "[{type: rifleman, at: [10, 90]}]"));
    ck_assert(!shows_near(at(10, 10), HARM) && shows_near(at(30, 10), HARM));
    mouse(SDL_MOUSEBUTTONDOWN, at(30, 10));
    CONTAINS(seat->advice, "wounded");
}
END_TEST

START_TEST(a_hidden_enemy_is_not_drawn)
{
    am_game *game = example("british-ambush", 1);
    am_id hidden = 1;
    OK(am_game_start(game, NULL, &error));
    while (!piece_of(game, hidden).hidden)
        hidden++;
    am_piece piece = piece_of(game, hidden);
    game = example("british-ambush", 1);
    OK(seat_take(seat, game, _i ? piece.side : GREEN + TAN - piece.side, &error));
    ck_assert(viewer_open(kept(&viewer, close_viewer)));
    viewer_update(&viewer);
    ck_assert_int_eq(shows_near(at(piece.at.x, piece.at.y), side_color(seat, piece.side)), _i);
}
END_TEST

static am_id next_to_act(void)
{
    for (am_id id = 1; id <= seat->now.piece_count; id++)
        if (seat_piece(seat, id).can_act && seat_piece(seat, id).in_play)
            return id;
    return 0;
}

/* A player who shoots if he can, or else walks, and ends his turn; the bot does what he cannot. */
static void take_a_go(void)
{
    am_point from = seat_piece(seat, next_to_act()).at;
    mouse(SDL_MOUSEBUTTONDOWN, at(from.x, from.y));
    bool shoots = seat->target_count;
    am_point to = shoots ? seat_piece(seat, seat->targets[0].piece).at
                         : (am_point){seat->now.width / 2, seat->now.depth / 2};
    mouse(SDL_MOUSEMOTION, at(to.x, to.y));
    bool allowed = *seat->order.kind && !seat->refused;
    uint32_t before = summary_of(seat->game).action_count;
    mouse(SDL_MOUSEBUTTONUP, at(to.x, to.y));
    ck_assert_uint_eq(summary_of(seat->game).action_count, before + allowed);

    click(END_TURN_BUTTON);
    if (seat->refused)
        press(SDLK_SPACE);
    ck_assert_uint_gt(summary_of(seat->game).action_count, before);
}

static glob_t examples;

START_TEST(every_example_can_be_played)
{
    sit_at(kept_game(am_scenario_open(examples.gl_pathv[_i], 1, NULL, &error)));
    for (int goes = 0; goes < 6 && !seat->now.over;) {
        if (seat_has_the_go(seat)) {
            take_a_go();
            goes++;
        } else {
            seat_let_bot_act(seat);
            HOLDS(!seat->refused, "%s", seat->advice);
        }
    }
    push((SDL_Event){.type = SDL_QUIT});
    ck_assert(viewer.closed);
}
END_TEST

void add_tests(TCase *tests)
{
    if (glob(SOURCE_ROOT "/examples/scenarios/*.yaml", 0, NULL, &examples))
        abort();
    tcase_add_test(tests, north_is_up_and_each_thing_is_in_its_place);
    tcase_add_test(tests, a_figure_in_hand_shows_its_reach_and_its_targets);
    tcase_add_test(tests, a_drag_too_far_moves_to_the_nearest_legal_end);
    tcase_add_test(tests, a_route_goes_round_what_cannot_be_climbed);
    tcase_add_test(tests, a_drop_on_an_enemy_shoots_him);
    tcase_add_test(tests, a_refusal_gives_its_reason_and_rule_and_changes_nothing);
    tcase_add_test(tests, a_button_gives_the_actions_that_no_drag_does);
    tcase_add_test(tests, ending_the_turn_lets_the_bot_play);
    tcase_add_test(tests, a_loss_is_marked_where_the_man_fell);
    tcase_add_test(tests, a_piece_shows_the_gauges_that_its_rules_give_it);
    tcase_add_loop_test(tests, a_hidden_enemy_is_not_drawn, 0, 2);
    tcase_add_loop_test(tests, every_example_can_be_played, 0, (int)examples.gl_pathc);
}
