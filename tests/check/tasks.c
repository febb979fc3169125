/* Tasks: reading them, giving them, and keeping them through everything that copies a game. */
#include "support.h"

#define PLACES                                                                                     \
    "terrain: [{name: mug, at: [80, 50], radius: 2}]\n"                                            \
    "areas: [{name: bridge, at: [50, 50], radius: 3}, {at: [20, 50], radius: 3}]"
#define MAN(x, y, more) "{type: rifleman, at: [" #x ", " #y "], " more "}"
#define TASK(...) (&(am_task){sizeof(am_task), __VA_ARGS__})
#define GIVE(game, holder, id, ...)                                                                \
    OK(am_game_set_task(game, holder, id, TASK(__VA_ARGS__), &error))

enum { MUG = 1, BRIDGE, NAMELESS };

static am_task task_of(const am_game *game, am_holder holder, am_id id)
{
    am_task task = {sizeof task};
    OK(am_game_task(game, holder, id, &task, &error));
    return task;
}

/* What each piece follows, such as "stay, guard 1, none". Valid until the next call. */
static const char *tasks_in(const am_game *game)
{
    static char text[1024];
    size_t used = 0;
    for (am_id id = 1; id <= summary_of(game).piece_count; id++) {
        am_task task = task_of(game, AM_OF_PIECE, id);
        used +=
            (size_t)snprintf(text + used, sizeof text - used, "%s%s", used ? ", " : "", task.kind);
        if (task.piece || task.area)
            used +=
                (size_t)snprintf(text + used, sizeof text - used, " %u", task.piece + task.area);
    }
    return text;
}

static char *kept_text(char *text)
{
    MADE(text);
    return kept(text, free);
}

static am_game *read_scenario(const char *text)
{
    return am_scenario_read(text, strlen(text), "f", 1, NULL, &error);
}

static am_game *replayed(const am_game *game)
{
    const char *log = kept_text(am_game_log(game, &error));
    return kept_game(am_replay_read(log, strlen(log), NULL, &error));
}

/* Each side has a Chief, and green's is named before he is listed. */
static const char patrol_tasks[] = "guard 4, stay, stay, defend 2, take 1, none, guard 6";

static am_game *patrol(void)
{
    return laid_out(
        "one-page", PLACES,
        "[" MAN(10, 5, "task: {guard: chief}") "," MAN(20, 5, "count: 2, task: stay") "," MAN(
            30, 5, "name: Chief") "], task: {defend: bridge}",
        "[" MAN(10, 95, "task: {take: mug}") "," MAN(20, 95, "name: Chief") "," MAN(
            30, 95, "task: ") "], task: {guard: Chief}");
}

static am_game *platoons(void)
{
    return laid_out(
        "sandtrap",
        "options: {concealment: yes}\n"
        "terrain: [{name: mug, at: [80, 50], radius: 2}, {kind: forest, at: [10, 5], radius: 9}]",
        "[" MAN(10, 5, "task: stay") "]",
        "[], task: {take: mug}, groups: [{name: A, task: {guard: Chief}, units: [" MAN(
            10, 95, "") "," MAN(12, 95,
                                "name: Chief") "," MAN(14, 95,
                                                       "task: stay") "," MAN(16, 95,
                                                                             "task: none") "]}]");
}

START_TEST(a_unit_follows_its_own_task_or_else_its_sides)
{
    am_game *game = patrol();
    SAME_TEXT(tasks_in(game), patrol_tasks);
    ck_assert_uint_eq(task_of(game, AM_OF_SIDE, GREEN).area, BRIDGE);
    ck_assert_uint_eq(task_of(game, AM_OF_SIDE, TAN).piece, 6);
    GIVE(game, AM_OF_PIECE, 1, "");
    GIVE(game, AM_OF_SIDE, TAN, "none");
    SAME_TEXT(tasks_in(game), "defend 2, stay, stay, defend 2, take 1, none, none");
}
END_TEST

START_TEST(a_groups_task_goes_to_its_units)
{
    am_game *game = platoons();
    SAME_TEXT(tasks_in(game), "stay, guard 3, take 1, stay, take 1");
    ck_assert_uint_eq(task_of(game, AM_OF_GROUP, 1).piece, 0);
    GIVE(game, AM_OF_GROUP, 1, "guard", .piece = 5);
    SAME_TEXT(tasks_in(game), "stay, guard 5, guard 5, guard 5, take 1");
    ck_assert_uint_eq(task_of(game, AM_OF_GROUP, 1).piece, 5);
    GIVE(game, AM_OF_GROUP, 1, "defend", .area = MUG);
    ck_assert_uint_eq(task_of(game, AM_OF_GROUP, 1).area, MUG);
}
END_TEST

static const struct {
    const char *task, *words;
} mistakes[] = {
    {"defend", "a task is one of {defend: NAME}"},
    {"defend bridge", "a task is one of"},
    {"[stay]", "a task is one of"},
    {"{}", "a task is one of"},
    {"{stay: yes}", "a task is one of"},
    {"{defend: }", "a task is one of"},
    {"{defend: bridge, take: bridge}", "a task is one of"},
    {"{defnd: bridge}", "did you mean \"defend\""},
    {"{take: brige}", "did you mean \"bridge\""},
    {"{take: [1, 2]}", "a name must be a single value"},
    {"{guard: bridge}", "unknown piece \"bridge\""},
    {"{guard: Me}", "green rifleman Me cannot guard itself"},
    {"{guard: Foe}", "green can guard only its own units, and not tan rifleman Foe"},
    {"{guard: Twin}", "more than one piece is named \"Twin\""},
};

START_TEST(a_mistake_is_named_with_its_line)
{
    char text[1024];
    snprintf(text, sizeof text,
             "ruleset: one-page\nfield: [100, 100]\n" PLACES "\nsides:\n- name: green\n  units:\n"
             "  - type: rifleman\n    name: Me\n    at: [5, 5]\n    task: %s\n"
             "  - " MAN(20, 5, "name: Twin, count: 2") "\n"
                                                       "- {name: tan, units: [" MAN(
                                                           5, 95, "name: Foe") "]}\n",
             mistakes[_i].task);
    ck_assert_ptr_null(read_scenario(text));
    CONTAINS(error.message, mistakes[_i].words);
    ck_assert_int_eq(error.line, 11);
}
END_TEST

START_TEST(a_bad_call_changes_nothing)
{
    am_game *game = patrol();
#define BAD(holder, id, words, ...)                                                                \
    FAILS(am_game_set_task(game, holder, id, TASK(__VA_ARGS__), &error), AM_BAD_ARGUMENT, words)
    BAD(AM_OF_GAME, 0, "only a side, a group or a unit", "stay");
    BAD(AM_OF_GROUP, 1, "no group has id 1", "stay");
    BAD(AM_OF_PIECE, 8, "no piece has id 8", "stay");
    BAD(AM_OF_SIDE, 3, "no side has id 3", "stay");
    BAD(AM_OF_PIECE, 1, "takes no area and no unit", "stay", .area = MUG);
    BAD(AM_OF_PIECE, 1, "takes an area and no unit", "take");
    BAD(AM_OF_PIECE, 1, "takes a unit and no area", "guard", .piece = 2, .area = MUG);
    BAD(AM_OF_PIECE, 1, "no terrain has id 65537", "take", .area = 65537);
    BAD(AM_OF_PIECE, 1, "no piece has id 65538", "guard", .piece = 65538);
    BAD(AM_OF_SIDE, GREEN, "only its own", "guard", .piece = 5);
    FAILS(am_game_set_task(game, AM_OF_PIECE, 1, TASK("sleep"), &error), AM_UNKNOWN_NAME, "sleep");
    SAME_TEXT(tasks_in(game), patrol_tasks);
}
END_TEST

START_TEST(tasks_are_in_copies_and_files_but_not_in_the_hash)
{
    am_game *game = started(patrol()), *plain = kept_game(am_game_clone(game, &error));
    SAME_TEXT(tasks_in(plain), patrol_tasks);
    for (am_id id = 1; id <= 7; id++)
        GIVE(plain, AM_OF_PIECE, id, "none");
    GIVE(plain, AM_OF_SIDE, GREEN, "none");
    GIVE(plain, AM_OF_SIDE, TAN, "none");
    ck_assert(same_hash(game, plain));
    ck_assert_ptr_null(strstr(kept_text(am_game_log(plain, &error)), "task"));

    DO(game, PASS(1));
    SAME_TEXT(tasks_in(kept_game(reloaded(game))), patrol_tasks);
    SAME_TEXT(tasks_in(replayed(game)), patrol_tasks);
    SAME_TEXT(tasks_in(kept_game(read_scenario(kept_text(am_game_scenario(game, &error))))),
              patrol_tasks);
    ck_assert_ptr_null(strstr(kept_text(am_game_roster(game, GREEN, &error)), "task"));
}
END_TEST

START_TEST(an_edited_task_is_refused)
{
    char *save = kept_text(am_game_save(patrol(), &error));
    char *ward = strstr(save, "{\"piece\": 1, \"kind\": \"guard\", \"object\": 4}");
    MADE(ward);
    ward = strchr(ward, '4');
    const char *const refusals[] = {"1itself", "2checksum", "5only its own", "9no piece has id 9"};
    for (size_t i = 0; i < COUNT(refusals); i++) {
        *ward = refusals[i][0];
        ck_assert_ptr_null(am_save_read(save, strlen(save), NULL, &error));
        CONTAINS(error.message, refusals[i] + 1);
    }
}
END_TEST

START_TEST(a_task_lapses_with_what_it_names_and_an_undo_revives_it)
{
    am_game *game = started(patrol());
    OK(am_umpire_kill(game, 4, 0, &error));
    OK(am_umpire_remove_terrain(game, MUG, &error));
    GIVE(game, AM_OF_PIECE, 2, "take", .area = NAMELESS);
    SAME_TEXT(tasks_in(game), "defend 2, take 3, stay, defend 2, guard 6, none, guard 6");
    SAME_TEXT(tasks_in(kept_game(read_scenario(kept_text(am_game_scenario(game, &error))))),
              "defend 1, take 2, stay, guard 5, none, guard 5");
    game = replayed(game);
    OK(am_game_undo(game, 2, &error));
    SAME_TEXT(tasks_in(game), "guard 4, take 3, stay, defend 2, take 1, none, guard 6");
}
END_TEST

START_TEST(a_log_keeps_the_tasks_of_latecomers_and_an_undo_drops_them)
{
    static const char all[] = "guard 8, take 4, stay, guard 8, take 1, none, guard 6, stay";
    am_game *game = started(patrol());
    MADE(am_game_add_piece(
        game,
        &(am_piece){.size = sizeof(am_piece), .side = GREEN, .type = "rifleman", .at = {60, 5}},
        &error));
    MADE(am_game_add_terrain(
        game, &(am_terrain){.size = sizeof(am_terrain), .kind = "area", .at = {5, 50}, .radius = 1},
        &error));
    GIVE(game, AM_OF_PIECE, 8, "stay");
    GIVE(game, AM_OF_PIECE, 1, "guard", .piece = 8);
    GIVE(game, AM_OF_PIECE, 2, "take", .area = 4);
    GIVE(game, AM_OF_SIDE, GREEN, "guard", .piece = 8);
    SAME_TEXT(tasks_in(game), all);
    SAME_TEXT(tasks_in(replayed(game)), all);
    CONTAINS(kept_text(am_game_scenario(game, &error)), "task: {guard: \"marked man 8\"}");
    ck_assert(!*piece_of(game, 8).name);

    OK(am_game_undo(game, 2, &error));
    SAME_TEXT(tasks_in(kept_game(reloaded(game))), "none, none, stay, none, take 1, none, guard 6");
}
END_TEST

START_TEST(a_view_has_its_own_sides_tasks_alone)
{
    am_game *game = started(patrol());
    SAME_TEXT(tasks_in(view_of(game, GREEN)), "guard 4, stay, stay, defend 2, none, none, none");
    SAME_TEXT(tasks_in(view_of(game, TAN)), "none, none, none, none, take 1, none, guard 6");

    /* Green's man is hidden, so tan's ids are one lower in its view. */
    game = started(platoons());
    SAME_TEXT(tasks_in(kept_game(reloaded(view_of(game, TAN)))), "guard 2, take 1, stay, take 1");
    GIVE(game, AM_OF_SIDE, TAN, "guard", .piece = 5);
    ck_assert_uint_eq(task_of(view_of(game, TAN), AM_OF_SIDE, TAN).piece, 4);
}
END_TEST

START_TEST(a_roster_may_bring_tasks)
{
    static const char good[] =
        "[{type: rifleman, task: {guard: Doc}}, {type: rifleman, name: Doc}]",
                      bad[] = "[{type: rifleman, task: {take: moon}}]";
    am_game *game = patrol();
    FAILS(am_game_enlist(game, GREEN, bad, strlen(bad), 70, 5, &error), AM_BAD_FILE, "moon");
    OK(am_game_enlist(game, GREEN, good, strlen(good), 70, 5, &error));
    SAME_TEXT(tasks_in(game) + strlen(patrol_tasks), ", guard 9, defend 2");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_unit_follows_its_own_task_or_else_its_sides);
    tcase_add_test(tests, a_groups_task_goes_to_its_units);
    tcase_add_loop_test(tests, a_mistake_is_named_with_its_line, 0, COUNT(mistakes));
    tcase_add_test(tests, a_bad_call_changes_nothing);
    tcase_add_test(tests, tasks_are_in_copies_and_files_but_not_in_the_hash);
    tcase_add_test(tests, an_edited_task_is_refused);
    tcase_add_test(tests, a_task_lapses_with_what_it_names_and_an_undo_revives_it);
    tcase_add_test(tests, a_log_keeps_the_tasks_of_latecomers_and_an_undo_drops_them);
    tcase_add_test(tests, a_view_has_its_own_sides_tasks_alone);
    tcase_add_test(tests, a_roster_may_bring_tasks);
}
