/* GR-3 and GR-4: the answers depend on the ground that terrain covers, and not on how it is cut up
 * or which way the table faces. */
#include "field/route.h"
#include "field/shelter.h"
#include "fields.h"

enum { ONE_PAGE, HEAVY_FIRE, DIRT_BOMBS, SANDTRAP, FIRST_SQUAD_GAME };

static am_sight look(am_game *game, point from, point to)
{
    am_put_piece(game, 1, from, am_bearing(from, to));
    am_put_piece(game, 2, to, am_bearing(to, from));
    return sight_of(game, 1, 2);
}

static bool is_open(const am_game *game, point from, point to)
{
    return !am_obstacle_between(game->field, am_ruleset_of(game)->gait(game, 1), from, to);
}

START_TEST(gr_3_walls_laid_end_to_end_leave_no_crack)
{
    for (int degrees = 0; degrees < 90; degrees++) {
        double unit = _i ? 1 / 2.54 : 1, width = (_i ? 15 : 6) * unit,
               turn = degrees * acos(-1) / 180;
        double x = cos(turn), y = sin(turn);
        am_game *game = two_men(DIRT_BOMBS, "");
        for (int side = -1; side <= 1; side += 2)
            add_terrain(game, "wall",
                        (am_terrain){.at = {50 + side * x * width / 2, 50 + side * y * width / 2},
                                     .width = width,
                                     .depth = unit / 2,
                                     .angle = degrees});
        for (int slip = -3; slip <= 3; slip++) {
            point a = spot(50 + 2 * y + x * slip / 100, 50 - 2 * x + y * slip / 100);
            point b = spot(50 - 2 * y + x * slip / 100, 50 + 2 * x + y * slip / 100);
            HOLDS(look(game, a, b).hidden == 1, "sight at %d degrees", degrees);
            HOLDS(am_partition_between(game->field, a, b), "a blast at %d degrees", degrees);
            HOLDS(am_behind_cover(game->field, &am_piece_of(game, 1)->body,
                                  &am_piece_of(game, 2)->body, INCH, 2 * INCH),
                  "cover at %d degrees", degrees);
            HOLDS(!is_open(game, a, b), "a move at %d degrees", degrees);
        }
        release_kept();
    }
}
END_TEST

START_TEST(gr_3_a_slit_of_a_twentieth_of_an_inch_or_more_is_open)
{
    am_game *game = two_men(ONE_PAGE, "terrain: [{at: [47, 50], size: [6, 1]},"
                                      " {at: [53.06, 50], size: [6, 1]}]");
    ck_assert(look(game, spot(50.03, 45), spot(50.03, 55)).hidden < 1);
}
END_TEST

START_TEST(gr_3_a_man_may_be_placed_across_the_joint_of_two_roofs)
{
    am_game *game = laid_out(
        "one-page", "terrain: [{at: [47, 50], size: [6, 6]}, {at: [53, 50], size: [6, 6]}]",
        "[{type: rifleman, at: [50.2, 50]}]", "[{type: rifleman, at: [9, 9]}]");
    MADE(game);
    ck_assert(piece_of(game, 1).elevation == 4);
}
END_TEST

/* SQ-4 and HF-13. The arms are 10 wide, and a man sees out from within 3 of the edge, or 1. */
START_TEST(gr_4_the_arms_of_a_u_are_as_two_woods)
{
    am_game *game = two_men(_i ? FIRST_SQUAD_GAME + _i - 1 : HEAVY_FIRE,
                            "terrain: [{kind: building, corners: [[30, 30], [56, 30], [56, 60],"
                            " [46, 60], [46, 35], [40, 35], [40, 60], [30, 60]]}]");
    ck_assert(!look(game, spot(33, 50), spot(53, 50)).visible);
    ck_assert(!look(game, spot(39, 50), spot(53, 50)).visible);
    am_sight across = look(game, spot(39, 50), spot(47, 50));
    ck_assert(across.visible && across.cover);
    ck_assert(!look(game, spot(39, 50), spot(60, 50)).visible);
    ck_assert(look(game, spot(35, 55), spot(35, 33)).visible);
}
END_TEST

START_TEST(gr_4_buildings_that_touch_are_one_and_their_joint_is_no_window)
{
    am_game *game = two_men(HEAVY_FIRE, "terrain: [{kind: building, at: [45, 50], size: [10, 10]},"
                                        " {kind: building, at: [55.01, 50], size: [10, 10]}]");
    am_sight within = look(game, spot(43, 50), spot(57, 50));
    ck_assert(within.visible && !within.cover);
    ck_assert(!look(game, spot(49.5, 50), spot(70, 50)).visible);
    /* He is at the south wall, though his line leaves by the other piece's part of it. */
    ck_assert(look(game, spot(45, 46), spot(65, 44)).visible);
}
END_TEST

/* The target stands at the wall of his building, and a fifth of him is in the one next door. */
START_TEST(gr_4_a_man_may_lean_into_the_next_building_from_one_of_any_shape)
{
    static const char *const own[] = {"[[49, 47.28], [59.58, 47.28], [59.58, 56], [49, 56]]",
                                      "[[49, 47.28], [59.58, 47.28], [59.58, 56], [52, 56],"
                                      " [52, 64], [49, 64]]"};
    char terrain[256];
    snprintf(terrain, sizeof terrain,
             "terrain: [{kind: building, at: [61.79, 45], size: [4, 9]},"
             " {kind: building, corners: %s}]",
             own[_i]);
    am_sight sight = look(two_men(HEAVY_FIRE, terrain), spot(58.25, 45.66), spot(59.49, 48.64));
    ck_assert_int_eq(lround(100 * sight.hidden), 20);
}
END_TEST

/* HF-7: the line meets the wall 8 in from the target, whose base is 0.25 in from its side. */
START_TEST(gr_4_cover_is_measured_to_where_the_line_meets_it)
{
    am_game *game = two_men(HEAVY_FIRE, "terrain: [{kind: wall, at: [50, 50], size: [40, 0.5]}]");
    ck_assert(!look(game, spot(64, 48.75), spot(40, 51)).cover);
    ck_assert(look(game, spot(40, 40), spot(40, 51)).cover);
    ck_assert(look(game, spot(40, 40), spot(40, 52.75)).cover);
    ck_assert(!look(game, spot(40, 40), spot(40, 52.76)).cover);
}
END_TEST

enum { WHOLE, CUT, TURNED, VERSIONS };
enum { SIGHT, SHARE, COVER, BLAST, PATH, ELEVATION, WAY, ANSWERS };

static void add_polygon(am_game *game, const char *kind, double height, const am_point *corners,
                        const char *which)
{
    am_terrain terrain = {.height = height, .corner_count = (uint32_t)strlen(which)};
    for (uint32_t i = 0; which[i]; i++)
        terrain.corners[i] = corners[which[i] - '0'];
    add_terrain(game, kind, terrain);
}

/* A box or an L. Corners 1 and 4 are the ends of the cut. An upright box is cut with no rounding.
 */
static void add_piece(am_game *games[VERSIONS], bool upright)
{
    const am_rules *rules = games[WHOLE]->rules;
    const struct terrain_kind *kind;
    do
        kind = am_row(rules, TERRAIN, 1 + below(am_table_of(rules, TERRAIN)->row_count));
    while (kind->form == FLAT || kind->form == OVERHEAD);
    double x = between(35, 60), y = between(35, 60), turn = upright ? 0 : between(0, 6.28);
    double width = between(3, 12), depth = between(kind->form == HOLLOW ? 3 : 0.3, 9);
    double cut = between(0.2, 0.8), height = 0.5 * (1 + below(10));
    bool bent = below(3) == 0;
    const am_point plan[] = {{0, 0}, {cut, 0}, {1, 0}, {1, 1}, {cut, 1}, {0, 1}, {cut, 2}, {0, 2}};
    am_point corners[COUNT(plan)], turned[COUNT(plan)];
    for (size_t i = 0; i < COUNT(plan); i++) {
        double along = plan[i].x * width, up = plan[i].y * depth;
        point at =
            spot(x + along * cos(turn) - up * sin(turn), y + along * sin(turn) + up * cos(turn));
        corners[i] = (am_point){at.x / 100.0, at.y / 100.0};
        turned[i] = (am_point){100 - corners[i].y, corners[i].x};
    }
    add_polygon(games[WHOLE], kind->name, height, corners, bent ? "023467" : "0235");
    add_polygon(games[TURNED], kind->name, height, turned, bent ? "023467" : "0235");
    add_polygon(games[CUT], kind->name, height, corners, bent ? "0167" : "0145");
    add_polygon(games[CUT], kind->name, height, corners, "1234");
}

static void answer(am_game *game, point a, point b, bool with_way, int *answers)
{
    struct path way;
    am_sight back = look(game, b, a), sight = look(game, a, b);
    HOLDS((back.hidden < 1) == (sight.hidden < 1), "one way only, from %d, %d", a.x, a.y);
    answers[SIGHT] = sight.visible;
    answers[SHARE] = (int)lround(100 * sight.hidden);
    answers[COVER] = sight.cover;
    answers[BLAST] = am_partition_between(game->field, a, b);
    answers[PATH] = is_open(game, a, b);
    answers[ELEVATION] = am_piece_of(game, 1)->body.elevation;
    answers[WAY] = with_way && am_find_way(game->field, am_ruleset_of(game)->gait(game, 1), NULL, 0,
                                           a, b, &way) == WAY_FOUND;
}

/* The ends of a slanting cut are rounded, which moves the outline by up to 0.007 in, so a line that
 * grazes it may go either way. After any cut, so may a path over a ledge about 0.05 in wide. One
 * answer in 1,000 is allowed to differ for those two reasons, and none for any other. */
START_TEST(cutting_terrain_or_turning_the_table_changes_no_answer)
{
    enum { FIELDS = 40, PAIRS = 100 };
    int differ[ANSWERS] = {0}, seen = 0, open = 0;
    seed_numbers(10 + (uint64_t)_i);
    for (int round = 0; round < FIELDS; round++) {
        am_game *games[VERSIONS] = {two_men(_i, ""), two_men(_i, ""), two_men(_i, "")};
        for (int i = 0; i < 6; i++)
            add_piece(games, round % 2);
        for (int i = 0; i < PAIRS; i++) {
            point a = spot_between(30, 70), b = spot_between(30, 70);
            int answers[VERSIONS][ANSWERS];
            if (am_within(a, b, 3 * INCH))
                continue;
            answer(games[WHOLE], a, b, i < 10, answers[WHOLE]);
            answer(games[CUT], a, b, i < 10, answers[CUT]);
            answer(games[TURNED], (point){100 * INCH - a.y, a.x}, (point){100 * INCH - b.y, b.x},
                   i < 10, answers[TURNED]);
            for (int k = 0; k < ANSWERS; k++) {
                differ[k] += answers[CUT][k] != answers[WHOLE][k];
                HOLDS(round % 2 == 0 || k == PATH || answers[CUT][k] == answers[WHOLE][k],
                      "cut: %d %d %d", round, i, k);
                HOLDS(answers[TURNED][k] == answers[WHOLE][k], "turned: %d %d %d", round, i, k);
            }
            seen += answers[WHOLE][SIGHT];
            open += answers[WHOLE][PATH];
        }
        release_kept();
    }
    for (int k = 0; k < ANSWERS; k++)
        ck_assert_int_le(differ[k], k == WAY ? 0 : FIELDS * PAIRS / 1000);
    ck_assert(seen > FIELDS * PAIRS / 10 && seen < FIELDS * PAIRS * 9 / 10 && open > 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, gr_3_walls_laid_end_to_end_leave_no_crack, 0, 2);
    tcase_add_test(tests, gr_3_a_slit_of_a_twentieth_of_an_inch_or_more_is_open);
    tcase_add_test(tests, gr_3_a_man_may_be_placed_across_the_joint_of_two_roofs);
    tcase_add_loop_test(tests, gr_4_the_arms_of_a_u_are_as_two_woods, 0, 6);
    tcase_add_test(tests, gr_4_buildings_that_touch_are_one_and_their_joint_is_no_window);
    tcase_add_loop_test(tests, gr_4_a_man_may_lean_into_the_next_building_from_one_of_any_shape, 0,
                        2);
    tcase_add_test(tests, gr_4_cover_is_measured_to_where_the_line_meets_it);
    tcase_add_loop_test(tests, cutting_terrain_or_turning_the_table_changes_no_answer, 0,
                        FIRST_SQUAD_GAME + 2);
}
