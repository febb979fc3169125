/* Hidden squads: what is hidden is changed, and all that the other side can read is compared. */
#include "squads.h"

enum { ROOM = 1 << 18, GAMES = 3 };

static void note(char *notes, const char *text)
{
    size_t used = strlen(notes);
    ck_assert_int_lt(snprintf(notes + used, ROOM - used, "%s\n", text), ROOM - used);
}

static void note_menu(char *notes, const am_game *game)
{
    am_menu *menu = am_game_menu(game, &error);
    for (uint32_t i = 0; i < am_menu_count(menu); i++) {
        am_action action = {sizeof action};
        char line[256];
        OK(am_menu_get(menu, i, &action, &error));
        am_odds *odds = am_game_odds(game, &action, NULL);
        snprintf(line, sizeof line, "%s %u %u %g %g", action.kind, action.actor, action.target,
                 action.path[0].x, action.path[0].y);
        note(notes, line);
        note(notes, odds ? odds_text(kept_odds(odds)) : "");
    }
    am_menu_free(menu);
}

/* Green's view, its events, and in its own go its menu, odds, refusals and its bot's choice. The
 * pieces that it knows come first, so their ids are the same in the game and in the view. */
static char *all_that_green_reads(const am_game *game)
{
    char *notes = kept(calloc(1, ROOM), free);
    am_game *view = view_of(game, GREEN);
    char *save = am_game_save(view, &error);
    note(notes, save);
    am_text_free(save);
    for (uint32_t i = 0; i < summary_of(view).event_count; i++)
        note(notes, event_at(view, i).text);
    if (summary_of(game).side != GREEN)
        return notes;

    am_action choice = {sizeof choice};
    note_menu(notes, game);
    note_menu(notes, view);
    OK(am_game_choose(game, &choice, &error));
    note(notes, choice.kind);
    for (am_id target = 1; target < 8; target++)
        note(notes, am_game_check(view, SHOOT(1, target), &error) ? error.message : "legal");
    for (int north = 11; north < 30; north++)
        note(notes, am_game_check(game, MOVE(2, {60, north}), &error) ? error.message : "legal");
    return notes;
}

static void compare(am_game *const *games)
{
    const char *first = all_that_green_reads(games[0]);
    for (size_t i = 1; i < GAMES; i++)
        HOLDS(strcmp(all_that_green_reads(games[i]), first) == 0, "game %zu reads differently", i);
}

static const char woods[] =
    "terrain: [{kind: woods, at: [60, 19], radius: 3}, {kind: woods, at: [30, 20], radius: 3}]";

START_TEST(el_4_nothing_that_a_side_reads_depends_on_an_ambush)
{
    const char *const ambushes[GAMES] = {
        "",
        ", {type: squad, at: [60, 18], ambush: yes}",
        ", {type: squad, at: [30, 19], ambush: yes, machine_gun: yes, count: 4, step: [0, 20]}",
    };
    am_game *games[GAMES];
    for (size_t i = 0; i < GAMES; i++) {
        char tan[256];
        snprintf(tan, sizeof tan, "[{type: squad, at: [50, 30]}%s]", ambushes[i]);
        games[i] = started(laid_out("efficiency-levels", woods,
                                    "[{type: squad, at: [50, 10], count: 2, step: [10, 0]}]", tan));
    }
    compare(games);
    for (size_t i = 0; i < GAMES; i++) {
        DO(games[i], MOVE(1, {45, 15}));
        ROLL(games[i], SHOOT(1, 3), 9);
        DO(games[i], END_TURN);
        if (i)
            DO(games[i], PASS(4));
    }
    compare(games);
    for (size_t i = 0; i < GAMES; i++)
        DO(games[i], END_TURN);
    compare(games);
}
END_TEST

START_TEST(ks_7_nothing_that_a_side_reads_depends_on_units_not_spotted)
{
    const char *const lurkers[GAMES] = {
        "",
        ", {type: section, at: [60, 18], quality: elite}",
        (", {type: section, at: [30, 19], count: 2}, "
         "{type: truck, at: [90, 90], passengers: [{type: section}]}"),
    };
    am_game *games[GAMES];
    for (size_t i = 0; i < GAMES; i++) {
        char tan[256];
        snprintf(tan, sizeof tan, "[{type: section, at: [50, 40], spotted: yes}%s]", lurkers[i]);
        games[i] = started(laid_out(
            "kriegsspiel", woods,
            "[{type: section, at: [60, 0]}, {type: section, at: [60, 10], spotted: yes}]", tan));
    }
    compare(games);

    /* Green's hidden section walks into the open within 18 of a hidden watcher, and is not told. */
    for (size_t i = 0; i < GAMES; i++) {
        ROLL(games[i], ORDER("move", 1, .point_count = 1, .path = {{57, 4}}, .amount = 1), 6);
        ROLL(games[i], ORDER("spot", 2, .amount = 1), 3);
    }
    compare(games);

    /* Once it has fired, it has no secret left to lose. Tan's hidden units then stir unseen. */
    for (size_t i = 0; i < GAMES; i++) {
        ROLL(games[i], SHOOT(1, 3), 1, 1);
        DO(games[i], END_TURN);
        if (i)
            ROLL(games[i], ORDER("spot", 4, .amount = 1), 6);
    }
    ROLL(games[2], ORDER("move", 6, .point_count = 1, .path = {{90, 80}}, .amount = 1), 6);
    DO(games[2], ORDER("dismount", 7, .at = {93, 80}, .has_at = true));
    compare(games);
    for (size_t i = 0; i < GAMES; i++)
        DO(games[i], END_TURN);
    compare(games);
}
END_TEST

START_TEST(sq_8_a_move_onto_a_hidden_squad_stops_short_and_finds_it)
{
    am_game *game = started(laid_out("kriegsspiel", woods, "[{type: section, at: [60, 10]}]",
                                     "[{type: section, at: [60, 19]}]"));
    ck_assert(piece_of(game, 2).hidden);
    ROLL(game, MOVE(1, {60, 19}), 6, 6, 6);
    ck_assert(!piece_of(game, 2).hidden);
    ck_assert_double_eq_tol(piece_of(game, 1).at.y, 17.9, 0.11);
    SAME_TEXT(last_event(game, "revealed").rule, "SQ-8");
}
END_TEST

START_TEST(sq_8_nobody_hides_in_an_objective)
{
    const char *farm = "terrain: [{kind: building, name: farm, at: [50, 50], size: [6, 6]}]";
    const char *goal = "[{type: %s, at: [5, 5]}], victory: {hold: farm, turns: 3}";
    char green[128];
    snprintf(green, sizeof green, goal, "squad");
    am_game *game =
        started(laid_out("efficiency-levels", farm, green,
                         "[{type: squad, at: [50, 50], ambush: yes, count: 2, step: [9, 0]}]"));
    ck_assert(!piece_of(game, 2).hidden && piece_of(game, 3).hidden);

    snprintf(green, sizeof green, goal, "section");
    game = started(laid_out("kriegsspiel", farm, green,
                            "[{type: section, at: [50, 50], count: 2, step: [9, 0]}]"));
    ck_assert(!piece_of(game, 2).hidden && piece_of(game, 3).hidden);
    DO(game, END_TURN);
    ROLL(game, MOVE(3, {52, 50}), 3, 3, 3);
    ck_assert(!piece_of(game, 3).hidden);
}
END_TEST

START_TEST(sq_8_nor_does_one_that_the_umpire_puts_there)
{
    const char *const games[][3] = {{"efficiency-levels", "squad", ", ambush: yes"},
                                    {"kriegsspiel", "section", ""}};
    for (size_t i = 0; i < COUNT(games); i++) {
        char green[128], tan[128];
        snprintf(green, sizeof green, "[{type: %s, at: [5, 5]}], victory: {hold: farm, turns: 3}",
                 games[i][1]);
        snprintf(tan, sizeof tan, "[{type: %s, at: [70, 50]%s}]", games[i][1], games[i][2]);
        am_game *game = started(laid_out(
            games[i][0], "terrain: [{kind: building, name: farm, at: [50, 50], size: [6, 6]}]",
            green, tan));
        OK(am_umpire_move(game, 2, 60, 50, 0, &error));
        ck_assert(piece_of(game, 2).hidden);
        OK(am_umpire_move(game, 2, 50, 50, 0, &error));
        ck_assert(!piece_of(game, 2).hidden);
    }
}
END_TEST

START_TEST(ks_7_a_side_is_not_told_what_a_hidden_watcher_has_seen)
{
    /* Tan's 4 is far away; or sees green's 1 in the open; or is near enough to spot it. */
    const char *const watchers[GAMES] = {"[95, 95]", "[60, 18]", "[30, 18]"};
    am_game *games[GAMES];
    for (size_t i = 0; i < GAMES; i++) {
        char tan[256];
        snprintf(tan, sizeof tan,
                 "[{type: section, at: [50, 40], spotted: yes}, {type: section, at: %s}]",
                 watchers[i]);
        games[i] = started(laid_out(
            "kriegsspiel", woods,
            "[{type: section, at: [52, 4]}, {type: section, at: [5, 5], spotted: yes}]", tan));
        DO(games[i], END_TURN);
        ROLL(games[i], ORDER("spot", 4), 6, 6, 6);
        ck_assert(piece_of(games[i], 4).hidden && piece_of(games[i], 1).hidden == !i);
        ck_assert_int_eq(count_events(view_of(games[i], TAN), "revealed"), i > 0);
    }
    compare(games);
    ck_assert(piece_of(view_of(kept_game(reloaded(games[1])), GREEN), 1).hidden);

    am_game *fired_on = copy_of(games[1]);
    ROLL(fired_on, ORDER("shoot", 3, 1, .amount = 1), 1);
    ck_assert(!piece_of(view_of(fired_on, GREEN), 1).hidden);

    /* It walks up to an enemy in plain view, and green is told in the same way in every game. */
    for (size_t i = 0; i < GAMES; i++) {
        int told = count_events(view_of(games[i], TAN), "revealed");
        ROLL(games[i], ORDER("move", 3, .point_count = 1, .path = {{50, 34}}, .amount = 1), 6);

        DO(games[i], END_TURN);
        ROLL(games[i], ORDER("move", 1, .point_count = 1, .path = {{50, 16}}), 6, 6, 6);
        ck_assert_int_eq(count_events(view_of(games[i], GREEN), "revealed"), 1);
        ck_assert_int_eq(count_events(view_of(games[i], TAN), "revealed"), told + !i);
    }
    compare(games);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, el_4_nothing_that_a_side_reads_depends_on_an_ambush);
    tcase_add_test(tests, ks_7_nothing_that_a_side_reads_depends_on_units_not_spotted);
    tcase_add_test(tests, sq_8_a_move_onto_a_hidden_squad_stops_short_and_finds_it);
    tcase_add_test(tests, sq_8_nobody_hides_in_an_objective);
    tcase_add_test(tests, sq_8_nor_does_one_that_the_umpire_puts_there);
    tcase_add_test(tests, ks_7_a_side_is_not_told_what_a_hidden_watcher_has_seen);
}
