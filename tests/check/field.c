/* Geometry, against the same questions put to doubles and to plain loops. */
#include "features/edges.h"
#include "field/route.h"
#include "field/sight.h"
#include "field/steering.h"
#include "field/stretches.h"
#include "support.h"

static point random_point(length span)
{
    return (point){(length)below((uint32_t)span), (length)below((uint32_t)span)};
}

static void release_field(void *field)
{
    am_field_release(field);
}

START_TEST(gr_1_distances_and_angles_agree_with_doubles)
{
    seed_numbers(1);
    for (int i = 0; i < 20000; i++) {
        length span = i % 2 ? FARTHEST : 30 * INCH;
        point a = random_point(span), b = random_point(span), way = am_minus(b, a);
        angle by = (angle)below(FULL_CIRCLE);
        double radians = by * acos(-1) / 18000;
        point turned = am_rotate(way, by);
        HOLDS(am_distance(a, b) == lround(hypot(way.x, way.y)), "distance %d", i);
        HOLDS(am_within(a, b, am_distance(a, b)) && !am_within(a, b, am_distance(a, b) - 1), "%d",
              i);
        HOLDS(fabs(turned.x - (way.x * cos(radians) - way.y * sin(radians))) < 0.52, "x %d", i);
        HOLDS(fabs(turned.y - (way.x * sin(radians) + way.y * cos(radians))) < 0.52, "y %d", i);
        double off = am_bearing(a, b) - atan2(way.y, way.x) * 18000 / acos(-1);
        HOLDS(fabs(remainder(off, FULL_CIRCLE) + 0.5) < 0.5001, "bearing %d", i);
        HOLDS(am_same_point(a, b) || (am_cross(am_direction(am_bearing(a, b)), way) >= 0 &&
                                      am_cross(am_direction(am_bearing(a, b) + 1), way) < 0),
              "bearing %d is not the last before the way", i);
    }
    ck_assert_int_eq(am_bearing((point){0, 0}, (point){-5, 5}), 135 * DEGREE);
    ck_assert(am_is_ahead((point){0, 0}, 45 * DEGREE, (point){-LONGEST, LONGEST}));
}
END_TEST

START_TEST(a_rough_direction_is_within_its_doubt)
{
    seed_numbers(4);
    for (angle by = 0; by < FULL_CIRCLE; by++) {
        point way = by % 2 ? (point){FARTHEST, 0}
                           : am_minus(random_point(LONGEST >> by % 17), random_point(9));
        point off = am_minus(am_turn_to(way, am_rough_direction(by)), am_rotate(way, by));
        HOLDS(am_max(abs(off.x), abs(off.y)) <= am_rough_doubt(way), "angle %d", by);
        point abeam = am_plus(am_rotate(way, by + 90 * DEGREE), random_point(3));
        HOLDS(am_is_ahead((point){0, 0}, by, abeam) == (am_dot(am_direction(by), abeam) >= 0),
              "angle %d", by);
    }
}
END_TEST

/* More than a line keeps a list of. They are added from both ends inward. */
START_TEST(a_line_is_cut_at_every_one_of_many_strips)
{
    enum { STRIPS = 60 };
    struct field *field =
        am_field_new((point){LONGEST, LONGEST}, am_latest_revision(EVERY_RULESET));
    for (int i = 0; i < STRIPS; i++) {
        point at = {150 + 200 * (i % 2 ? STRIPS - 1 - i / 2 : i / 2), 500};
        ck_assert(am_field_add(
            &field, &(struct terrain){1, FLAT, 0, am_rectangle(at, (point){100, 400}, 0)}));
    }
    struct stretch line;
    int count = 0;
    am_begin_stretches(&line, kept(field, release_field), ANY_FORM, (point){0, 500},
                       (point){200 * STRIPS + 100, 500});
    for (; am_next_stretch(&line); count++)
        HOLDS(line.from == 100 * count && line.to == line.from + 100, "stretch %d", count);
    ck_assert_int_eq(count, 2 * STRIPS + 1);
}
END_TEST

START_TEST(wide_products_compare_exactly)
{
    /* (n - 1)(n + 1) is one less than n squared, however large n is. */
    for (uint64_t n = 3; n < UINT64_MAX / 3; n = 3 * n - 1) {
        ck_assert(am_product_at_most(n - 1, n + 1, n, n) && am_product_at_most(n, n, n, n));
        ck_assert(!am_product_at_most(n, n, n + 1, n - 1));
    }
    ck_assert(!am_product_at_most(UINT64_C(1) << 32, UINT64_C(1) << 32, 1, UINT64_MAX));
}
END_TEST

/* From a point to a rectangle about the origin. */
static double gap_to_rectangle(double x, double y, point size)
{
    return hypot(fmax(fabs(x) - size.x / 2.0, 0), fmax(fabs(y) - size.y / 2.0, 0));
}

START_TEST(a_line_is_near_a_shape_when_some_point_of_it_is)
{
    enum { STEPS = 2000 };
    int near = 0;
    seed_numbers(2);
    for (int i = 0; i < 1500; i++) {
        length zoom = i % 2 ? 900 : 1, reach = zoom * (length)below(100);
        point size = {2 * zoom * (1 + (length)below(300)), 2 * zoom * (1 + (length)below(300))};
        point center = {500 * zoom, 500 * zoom}, a = random_point(1000 * zoom);
        point b = random_point(1000 * zoom);
        struct shape shape = am_rectangle(center, size, 0), upright = shape;
        HOLDS(am_shape_settle(&upright) && upright.upright, "case %d", i);
        HOLDS(am_shape_near_line(&upright, a, b, reach) ==
                      am_shape_near_line(&shape, a, b, reach) &&
                  am_shape_contains(&upright, a) == am_shape_contains(&shape, a),
              "case %d differs as a box", i);
        double least = INFINITY;
        for (int step = 0; step <= STEPS; step++)
            least = fmin(
                least, gap_to_rectangle(a.x - center.x + (b.x - a.x) * (double)step / STEPS,
                                        a.y - center.y + (b.y - a.y) * (double)step / STEPS, size));
        bool found = am_shape_near_line(&shape, a, b, reach);
        HOLDS(found == (least <= reach) || fabs(least - reach) < zoom, "case %d", i);
        near += found;
    }
    ck_assert(near > 300 && near < 1200);
}
END_TEST

START_TEST(a_polygon_may_be_concave_and_may_not_cross_itself)
{
    struct shape ell = {0, 6, {{0, 0}, {0, 400}, {100, 400}, {100, 100}, {400, 100}, {400, 0}}};
    struct shape bow = {0, 4, {{0, 0}, {300, 100}, {300, 0}, {0, 200}}};
    struct shape flat = {0, 3, {{0, 0}, {100, 100}, {200, 200}}};
    ck_assert(am_shape_settle(&ell) && !am_shape_settle(&bow) && !am_shape_settle(&flat));
    ck_assert(am_shape_contains(&ell, (point){50, 300}) && am_shape_contains(&ell, (point){0, 9}));
    ck_assert(!am_shape_contains(&ell, (point){200, 200}));
    ck_assert(!am_shape_holds_line(&ell, (point){50, 300}, (point){300, 50}));
}
END_TEST

static bool mark_visited(void *visited, am_id id)
{
    ((bool *)visited)[id] = true;
    return false;
}

START_TEST(the_index_finds_what_a_plain_loop_finds)
{
    enum { ENTRIES = 700, SPAN = 60, RADIUS = 2 };
    struct index index = am_index_view(kept(calloc(1, am_index_bytes(ENTRIES)), free), ENTRIES);
    index.avx2 &= _i;
    point places[ENTRIES + 1];
    uint32_t marks[ENTRIES + 1] = {0};
    seed_numbers(3);
    for (int round = 0; round < 6000; round++) {
        am_id changed = 1 + below(ENTRIES), nearest = 0;
        if (marks[changed])
            am_index_remove(&index, changed);
        places[changed] = random_point(SPAN);
        if ((marks[changed] = below(4)))
            am_index_insert(&index, changed, am_box_around(places[changed], RADIUS),
                            marks[changed]);

        struct sweep sweep = {random_point(SPAN), random_point(SPAN), (length)below(9)};
        bool visited[ENTRIES + 1] = {0};
        am_index_search(&index, sweep, 1, mark_visited, visited);
        for (am_id id = 1; id <= ENTRIES; id++) {
            if (!(marks[id] & 1)) {
                HOLDS(!visited[id], "round %d visits an entry without the mark", round);
                continue;
            }
            struct shape base = am_circle(places[id], RADIUS);
            HOLDS(visited[id] || !am_shape_near_line(&base, sweep.a, sweep.b, sweep.reach),
                  "round %d misses an entry", round);
            if (am_distance(sweep.a, places[id]) <= sweep.reach &&
                (!nearest || am_distance_squared(sweep.a, places[id]) <
                                 am_distance_squared(sweep.a, places[nearest])))
                nearest = id;
        }
        HOLDS(am_index_nearest(&index, sweep.a, sweep.reach, 1, NULL, NULL) == nearest, "%d",
              round);
    }
}
END_TEST

static struct field *random_field(int count, length tallest)
{
    struct field *field =
        am_field_new((point){30 * INCH, 30 * INCH}, am_latest_revision(EVERY_RULESET));
    while (count--) {
        point at = random_point(30 * INCH), size = am_plus(random_point(5 * INCH), (point){9, 9});
        struct terrain terrain = {1, below(4) ? SOLID : HOLLOW, 1 + (length)below(tallest),
                                  below(3) ? am_rectangle(at, size, (angle)below(FULL_CIRCLE))
                                           : am_circle(at, size.x / 2)};
        ck_assert(am_field_add(&field, &terrain));
    }
    return kept(field, release_field);
}

static struct figure random_figure(const struct field *field)
{
    struct figure figure = {random_point(30 * INCH), .radius = INCH / 2};
    figure.height = INCH / 2 * (1 + (length)below(4));
    figure.elevation = am_elevation(field, figure.at, figure.radius);
    return figure;
}

/* From the hull to the nearest of 400 points round the other's outline. */
static double distance_to_rim(const struct figure *hull, const struct figure *other)
{
    double to_radians = acos(-1) / (180 * DEGREE), least = INFINITY;
    double own = hull->facing * to_radians, its = other->facing * to_radians;
    for (int i = 0; i < 400; i++) {
        double slide = i % 100 / 50.0 - 1, sign = i < 200 ? 1 : -1;
        double along = sign * (i % 200 < 100 ? slide : 1) * other->hull / 2;
        double across = sign * (i % 200 < 100 ? -1 : slide) * other->radius;
        double x = other->at.x - hull->at.x + along * cos(its) - across * sin(its);
        double y = other->at.y - hull->at.y + along * sin(its) + across * cos(its);
        least = fmin(least, hypot(fmax(fabs(x * cos(own) + y * sin(own)) - hull->hull / 2.0, 0),
                                  fmax(fabs(y * cos(own) - x * sin(own)) - hull->radius, 0)));
    }
    return least;
}

START_TEST(gr_2_the_gap_between_hulls_agrees_with_doubles)
{
    int overlaps = 0, pairs = 2000;
    seed_numbers(9);
    for (int i = 0; i < pairs; i++) {
        struct figure hulls[2];
        for (int k = 0; k < 2; k++)
            hulls[k] =
                (struct figure){random_point(8 * INCH), (angle)below(FULL_CIRCLE),
                                INCH / 2 + (length)below(INCH), INCH + (length)below(4 * INCH)};
        double gap = fmin(distance_to_rim(hulls, hulls + 1), distance_to_rim(hulls + 1, hulls));
        HOLDS(fabs(am_gap(hulls, hulls + 1) - gap) <= 4, "pair %d is %g apart", i, gap);
        overlaps += gap == 0;
    }
    ck_assert(overlaps > pairs / 10 && overlaps < pairs * 9 / 10);
}
END_TEST

START_TEST(gr_4_sight_is_the_same_both_ways)
{
    int seen = 0, partly = 0, pairs = 0;
    seed_numbers(4);
    for (int round = 0; round < 40; round++) {
        struct field *field = random_field(15, 4 * INCH);
        struct scene scene = {field, INCH};
        for (int i = 0; i < 300; i++, pairs++) {
            struct figure a = random_figure(field), b = random_figure(field);
            bool sees = am_in_sight(&scene, &a, &b);
            int hidden = am_percent_hidden(&scene, &a, &b, 1);
            HOLDS(sees == am_in_sight(&scene, &b, &a), "one way only: %d %d", round, i);
            HOLDS(sees == (hidden < 100), "the share hidden disagrees: %d %d", round, i);
            int enough = 1 + (int)below(100), under = am_percent_hidden(&scene, &a, &b, enough);
            HOLDS(hidden < enough ? under < enough : under == hidden, "stopped too soon: %d %d",
                  round, i);
            seen += sees;
            partly += hidden > 0 && hidden < 100;
        }
    }
    ck_assert(seen > pairs / 5 && seen < pairs * 4 / 5 && partly > pairs / 20);
}
END_TEST

START_TEST(gr_4_a_low_wall_hides_the_prone_covers_the_standing_and_not_from_a_roof)
{
    am_game *game = laid_out("one-page",
                             "terrain: [{at: [15, 19], size: [20, 0.1], height: 1},"
                             " {at: [12, 12], size: [2, 2], height: 12}]",
                             "[{type: rifleman, at: [10, 5]}, {type: rifleman, at: [12, 12.9]}]",
                             "[{type: rifleman, at: [9, 20], pose: prone},"
                             " {type: rifleman, at: [10, 20]}]");
    ck_assert(!sight_of(game, 1, 3).visible && sight_of(game, 1, 3).hidden == 1);
    /* Of rows at 0.2, 0.6, 1.0, 1.4 and 1.8, the wall takes the first two. */
    ck_assert(sight_of(game, 1, 4).visible && sight_of(game, 1, 4).hidden == 0.4);
    ck_assert(sight_of(game, 2, 3).hidden == 0 && sight_of(game, 2, 4).hidden == 0);
    ck_assert(sight_of(game, 1, 4).distance == 15 && sight_of(game, 1, 4).gap == 14);
}
END_TEST

/* Walks the line a hundredth at a time, and gives its greatest rise. Rounding makes a graze or a
 * hair's-breadth ledge go either way, so the doubt is given to the walker, or against him. */
static length greatest_rise(const struct field *field, point a, point b, bool for_him)
{
    enum { RADIUS = INCH / 2, RECENT = 8 };
    length under[RECENT] = {0}, greatest = 0;
    for (length gone = 0; gone <= am_distance(a, b); gone++) {
        point at = am_toward(a, b, gone);
        length wide = am_elevation(field, at, RADIUS + 1),
               narrow = am_elevation(field, at, RADIUS - 1);
        length from = under[0];
        for (int i = 1; i < RECENT && i < gone; i++)
            from = for_him ? am_max(from, under[i]) : am_min(from, under[i]);
        if (gone)
            greatest = am_max(greatest, (for_him ? narrow : wide) - from);
        under[gone % RECENT] = for_him ? wide : narrow;
    }
    return greatest;
}

START_TEST(gr_3_a_line_is_shut_when_some_step_on_it_is_too_high)
{
    struct gait gait = {INCH / 2, 2 * INCH};
    int shut = 0, climbs = 0;
    seed_numbers(5);
    for (int round = 0; round < 60; round++) {
        struct field *field = random_field(40, 5 * INCH);
        for (int i = 0; i < 50; i++) {
            point a = random_point(30 * INCH), b = am_plus(a, random_point(5 * INCH));
            bool blocked = am_obstacle_between(field, gait, a, b);
            HOLDS(blocked == (greatest_rise(field, a, b, !blocked) > gait.climb), "%d %d", round,
                  i);
            shut += blocked;
            climbs += !blocked && am_elevation(field, b, gait.radius) >
                                      am_elevation(field, a, gait.radius) + gait.climb;
        }
    }
    ck_assert(shut > 300 && climbs > 0);
}
END_TEST

START_TEST(gr_3_stepping_off_a_roof_is_open_at_any_angle)
{
    struct field *field =
        am_field_new((point){30 * INCH, 30 * INCH}, am_latest_revision(EVERY_RULESET));
    point center = {15 * INCH, 15 * INCH};
    struct terrain roof = {1, SOLID, 9 * INCH, am_rectangle(center, (point){600, 300}, 2000)};
    ck_assert(am_field_add(&field, &roof));
    seed_numbers(6);
    for (int i = 0; i < 60000; i++) {
        point top = am_plus(am_minus(center, (point){400, 400}), random_point(800));
        point ground = am_plus(top, am_rotate((point){9 * INCH, 0}, (angle)below(FULL_CIRCLE)));
        if (!am_elevation(field, top, 50))
            continue;
        HOLDS(!am_obstacle_between(field, (struct gait){50, 200}, top, ground), "down %d", i);
        HOLDS(am_obstacle_between(field, (struct gait){50, 200}, ground, top), "up %d", i);
    }
    am_field_release(field);
}
END_TEST

START_TEST(the_way_round_a_wall_is_the_shortest)
{
    struct field *field =
        am_field_new((point){30 * INCH, 30 * INCH}, am_latest_revision(EVERY_RULESET));
    struct terrain wall = {1, SOLID, 9 * INCH,
                           am_rectangle((point){15 * INCH, 15 * INCH}, (point){1000, 200}, 0)};
    struct path way;
    ck_assert(am_field_add(&field, &wall));
    point start = {14 * INCH, 10 * INCH};
    ck_assert(am_find_way(field, (struct gait){50, 200}, NULL, 0, start, (point){1400, 2000},
                          &way) == WAY_FOUND);
    /* By the west corners, each 0.55 out: twice hypot(4.55, 3.45), and 3.1 between. */
    ck_assert(way.count == 3 && am_path_length(start, &way) == 1452);
    ck_assert(am_find_way(field, (struct gait){50, 200}, NULL, 0, start, (point){1500, 1500},
                          &way) == NO_WAY);
    am_field_release(field);
}
END_TEST

START_TEST(gr_10_the_sides_have_opposite_edges)
{
    struct field *field = am_field_new((point){3000, 2000}, am_latest_revision(EVERY_RULESET));
    const length from_own_edge[][2] = {{700, 1300}, {500, 2500}, {1300, 700}, {2500, 500}};
    for (int32_t first = SOUTH; first <= EAST; first++) {
        for (am_id side = 1; side <= 2; side++) {
            enum edge edge = am_edge_of(first, side);
            point at = {500, 700};
            ck_assert_int_eq(am_from_edge(field, edge, at), from_own_edge[first][side - 1]);
            ck_assert_int_eq(am_distance(at, am_on_edge(field, edge, at)),
                             from_own_edge[first][side - 1]);
        }
    }
    am_field_release(field);
}
END_TEST

START_TEST(a_line_is_cut_where_it_crosses_an_outline_or_comes_near)
{
    struct shape square = am_rectangle((point){1000, 0}, (point){400, 400}, 0);
    struct shape circle = am_circle((point){1000, 300}, 500); /* 3, 4, 5 */
    point a = {0, 0}, b = {2000, 0};
    length found[AM_MAX_POINTS];
    ck_assert_int_eq(am_find_crossings(&square, a, b, 2000, found), 2);
    ck_assert(am_min(found[0], found[1]) == 800 && am_max(found[0], found[1]) == 1200);
    ck_assert_int_eq(am_find_crossings(&circle, a, b, 2000, found), 2);
    ck_assert(am_min(found[0], found[1]) == 600 && am_max(found[0], found[1]) == 1400);

    struct path path = {2, {{300, 0}, b}};
    ck_assert(!am_path_stop_near(a, &path, (point){1000, 300}, 299));
    ck_assert(am_path_stop_near(a, &path, (point){1000, 300}, 500));
    ck_assert(path.count == 2 && am_same_point(path.points[1], (point){600, 0}));
}
END_TEST

START_TEST(steering_gets_through_scattered_obstacles_without_touching_one)
{
    int detours = 0;
    seed_numbers(7);
    for (int round = 0; round < 200; round++) {
        struct field *field = am_field_new((point){6000, 6000}, am_latest_revision(EVERY_RULESET));
        for (int i = 0; i < 25; i++) {
            point at = {1000 * (1 + i % 5), 1000 * (1 + i / 5)},
                  size = am_plus(random_point(450), (point){50, 50});
            struct terrain rock = {
                1, SOLID, 400,
                i % 3 ? am_rectangle(at, size, (angle)below(2) * (angle)below(9000))
                      : am_circle(at, size.x / 2)};
            ck_assert((rock.outline.radius || am_shape_settle(&rock.outline)) &&
                      am_field_add(&field, &rock));
        }
        kept(field, release_field);
        struct gait gait = {50, 200};
        point at = {(length)below(6000), 0}, goal = {(length)below(6000), 6000};
        for (int moves = 0; !am_same_point(at, goal); moves++) {
            struct path way;
            HOLDS(moves < 16, "round %d goes round in circles", round);
            if (am_steer(field, gait, 0, at, goal, 600, &way) == NEEDS_A_SEARCH)
                ck_assert(am_find_way(field, gait, NULL, 0, at, goal, &way) == WAY_FOUND);
            else
                detours += !am_same_point(way.points[0], goal);
            am_path_trim(at, &way, 600);
            for (uint32_t i = 0; i < way.count; at = way.points[i++])
                HOLDS(!am_obstacle_between(field, (struct gait){48, 200}, at, way.points[i]),
                      "round %d", round);
        }
    }
    ck_assert_int_gt(detours, 500);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, steering_gets_through_scattered_obstacles_without_touching_one);
    tcase_add_test(tests, gr_10_the_sides_have_opposite_edges);
    tcase_add_test(tests, a_line_is_cut_where_it_crosses_an_outline_or_comes_near);
    tcase_add_test(tests, gr_1_distances_and_angles_agree_with_doubles);
    tcase_add_test(tests, wide_products_compare_exactly);
    tcase_add_test(tests, a_rough_direction_is_within_its_doubt);
    tcase_add_test(tests, a_line_is_cut_at_every_one_of_many_strips);
    tcase_add_test(tests, a_line_is_near_a_shape_when_some_point_of_it_is);
    tcase_add_test(tests, a_polygon_may_be_concave_and_may_not_cross_itself);
    tcase_add_loop_test(tests, the_index_finds_what_a_plain_loop_finds, 0, 2);
    tcase_add_test(tests, gr_2_the_gap_between_hulls_agrees_with_doubles);
    tcase_add_test(tests, gr_4_sight_is_the_same_both_ways);
    tcase_add_test(tests, gr_4_a_low_wall_hides_the_prone_covers_the_standing_and_not_from_a_roof);
    tcase_add_test(tests, gr_3_a_line_is_shut_when_some_step_on_it_is_too_high);
    tcase_add_test(tests, gr_3_stepping_off_a_roof_is_open_at_any_angle);
    tcase_add_test(tests, the_way_round_a_wall_is_the_shortest);
}
