/* Reading many pieces at once, against reading them one by one. */
#include "random_scripts.h"

enum { MOST_PIECES = 512 };

static double fact_of(const am_game *game, am_id id, const am_array *array)
{
    am_piece piece = piece_of(game, id);
    if (array->is_state)
        return state_of(game, id, array->name);
#define FACT(word, value)                                                                          \
    if (strcmp(array->name, word) == 0)                                                            \
    return value
#define FIELD(name) FACT(#name, piece.name)
    FACT("id", id);
    FACT("x", piece.at.x);
    FACT("y", piece.at.y);
    FACT("type", am_rules_unit(am_game_rules(game), strtok(piece.type, "+")));
    FIELD(side);
    FIELD(facing);
    FIELD(elevation);
    FIELD(height);
    FIELD(radius);
    FIELD(length);
    FIELD(width);
    FIELD(in_play);
    FIELD(can_act);
    FIELD(is_object);
    FIELD(hidden);
    FIELD(group);
    FIELD(carrier);
    FIELD(arrives);
    FIELD(kills);
    FIELD(wounds);

    /* In the manual's order. */
    static const char *const poses[] = {"standing", "kneeling", "prone", "sprinting", NULL};
    static const char *const fates[] = {"in-play", "dead",   "left",    "reserve", "wrecked",
                                        "captive", "unseen", "awaited", NULL};
    bool is_pose = strcmp(array->name, "pose") == 0;
    const char *const *words = is_pose ? poses : fates;
    int number = 0;
    while (words[number] && strcmp(words[number], is_pose ? piece.pose : piece.fate) != 0)
        number++;
    return number;
}

static void check_arrays(const am_game *game)
{
    double numbers[MOST_PIECES];
    am_array array = {sizeof array};
    for (uint32_t index = 0; index < am_game_array_count(game); index++) {
        OK(am_game_array(game, index, &array, numbers, MOST_PIECES, &error));
        for (am_id id = 1; id <= summary_of(game).piece_count; id++)
            HOLDS(numbers[id - 1] == fact_of(game, id, &array), "%s of %u", array.name, id);
    }
}

START_TEST(each_array_has_what_each_piece_says)
{
    for (int seed = 0; seed < 4; seed++) {
        am_game *game = random_game(_i, seed);
        OK(am_game_play(game, 10 * seed + 1, &error));
        check_arrays(game);
        check_arrays(view_of(game, TAN));
    }
}
END_TEST

START_TEST(an_array_needs_room_for_every_piece)
{
    am_game *game = example("bench-30v30", 1);
    am_array array = {sizeof array};
    double numbers[60] = {0};
    FAILS(am_game_array(game, 0, &array, numbers, 59, &error), AM_LIMIT, "there are 60 pieces");
    FAILS(am_game_array(game, am_game_array_count(game), &array, numbers, 60, &error),
          AM_BAD_ARGUMENT, "array");
    ck_assert(numbers[0] == 0);
}
END_TEST

struct drawing {
    char text[1024];
};

static struct drawing drawing_of(const am_game *game, am_id id)
{
    struct drawing drawing;
    am_piece piece = piece_of(game, id);
    am_look look = {sizeof look};
    am_gauge gauge = {sizeof gauge};
    OK(am_game_look(game, id, &look, &error));
    int used = snprintf(drawing.text, sizeof drawing.text,
                        "%s %s %s %s %u %u %d %d %g %g %g %g %g %g %g %s %g %d %d", piece.label,
                        piece.type, piece.pose, piece.fate, piece.side, piece.carrier, piece.hidden,
                        piece.is_object, piece.at.x, piece.at.y, piece.facing, piece.elevation,
                        piece.height, piece.radius, piece.length, look.figure, look.turret,
                        (int)look.men, look.token);
    for (uint32_t i = 0; i < am_game_gauge_count(game, AM_OF_PIECE, id); i++) {
        OK(am_game_gauge(game, AM_OF_PIECE, id, i, &gauge, &error));
        used += snprintf(drawing.text + used, sizeof drawing.text - (size_t)used, ", %s %s",
                         gauge.text, gauge.tone);
    }
    return drawing;
}

/* Gives the number of pieces that it could pass over. */
static int check_changes(const am_game *game, const am_game *before)
{
    int passed_over = 0;
    for (am_id id = 1; id <= summary_of(game).piece_count; id++) {
        if (am_game_changed_piece(game, before, id - 1) == id)
            continue;
        SAME_TEXT(drawing_of(game, id).text, drawing_of(before, id).text);
        passed_over++;
    }
    for (am_id id = 1; id <= summary_of(game).terrain_count; id++) {
        am_terrain now = {sizeof now}, then = {sizeof then};
        if (am_game_changed_terrain(game, before, id - 1) == id)
            continue;
        OK(am_game_terrain(game, id, &now, &error));
        OK(am_game_terrain(before, id, &then, &error));
        HOLDS(now.owner == then.owner && now.removed == then.removed && now.height == then.height &&
                  now.at.x == then.at.x,
              "terrain %u", id);
    }
    return passed_over;
}

START_TEST(whatever_is_not_named_as_changed_looks_as_it_did)
{
    int passed_over = 0;
    for (int seed = 0; seed < 6; seed++) {
        am_game *game = random_game(_i, seed);
        for (int step = 0; step < 60 && !summary_of(game).over; step++) {
            am_game *before = kept_game(am_game_clone(game, &error)), *seen = view_of(game, TAN);
            am_action action = next_action(game);
            if (below(6))
                OK(am_game_apply(game, &action, NULL, &error));
            else
                umpire_at_random(game);
            passed_over += check_changes(game, before) + check_changes(view_of(game, TAN), seen);
        }
    }
    ck_assert_int_gt(passed_over, 0);
}
END_TEST

START_TEST(only_what_has_changed_is_named)
{
    am_game *game = started(laid_out("one-page", "terrain: [{at: [50, 50], radius: 1}]",
                                     "[{type: rifleman, at: [10, 10], count: 3}]",
                                     "[{type: rifleman, at: [10, 90]}]"));
    am_game *before = kept_game(am_game_clone(game, &error));
    OK(am_umpire_move(game, 2, 30, 30, 0, &error));
    ck_assert_int_eq(am_game_changed_piece(game, before, 0), 2);
    ck_assert_int_eq(am_game_changed_piece(game, before, 2), 0);
    ck_assert_int_eq(am_game_changed_terrain(game, before, 0), 0);
    OK(am_umpire_remove_terrain(game, 1, &error));
    ck_assert_int_eq(am_game_changed_terrain(game, before, 0), 1);

    /* With nothing to go by, everything has. */
    ck_assert_int_eq(am_game_changed_piece(game, NULL, 2), 3);
    ck_assert_int_eq(am_game_changed_piece(game, example("house", 1), 0), 1);
    ck_assert_int_eq(am_game_changed_piece(game, NULL, UINT32_MAX), 0);
    ck_assert_int_eq(am_game_changed_terrain(game, NULL, UINT32_MAX), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_array_has_what_each_piece_says, 0, ruleset_count());
    tcase_add_test(tests, an_array_needs_room_for_every_piece);
    tcase_add_loop_test(tests, whatever_is_not_named_as_changed_looks_as_it_did, 0,
                        ruleset_count());
    tcase_add_test(tests, only_what_has_changed_is_named);
}
