/* GR-8: games that differ only in what is hidden are the same to the side that cannot see it. */
#include "random_games.h"

static void compare_events(const am_game *one, const am_game *other)
{
    HOLDS(summary_of(one).event_count == summary_of(other).event_count,
          "the events differ in number");
    for (uint32_t i = 0; i < summary_of(one).event_count; i++) {
        am_event a = event_at(one, i), b = event_at(other, i);
        SAME_TEXT(a.text, b.text);
        HOLDS(a.side == b.side && a.actor == b.actor && a.target == b.target &&
                  a.group == b.group && a.amount == b.amount && a.facing == b.facing &&
                  a.from.x == b.from.x && a.from.y == b.from.y && a.to.x == b.to.x &&
                  a.to.y == b.to.y && a.point_count == b.point_count,
              "%s", a.text);
    }
}

static void compare_actions(const am_action *a, const am_action *b)
{
    HOLDS(strcmp(a->kind, b->kind) == 0 && a->actor == b->actor && a->target == b->target &&
              a->point_count == b->point_count && a->facing == b->facing && a->at.x == b->at.x &&
              a->at.y == b->at.y,
          "\"%s\" is not \"%s\"", a->kind, b->kind);
    for (uint32_t i = 0; i < a->point_count; i++)
        HOLDS(a->path[i].x == b->path[i].x && a->path[i].y == b->path[i].y, "the paths differ");
}

/* The check, its reason and the odds. */
static void compare_answers(const am_game *one, const am_game *other, const am_action *action)
{
    am_error first = {sizeof first}, second = {sizeof second};
    am_odds *a = am_game_odds(one, action, &first), *b = am_game_odds(other, action, &second);
    char odds[256];
    snprintf(odds, sizeof odds, "%s", odds_text(a));
    SAME_TEXT(odds_text(b), odds);
    SAME_TEXT(first.message, second.message);
    am_odds_free(a);
    am_odds_free(b);
}

static void compare_choices(const am_game *one, const am_game *other)
{
    am_menu *first = am_game_menu(one, &error), *second = am_game_menu(other, &error);
    am_action a = {sizeof a}, b = {sizeof b};
    HOLDS(am_menu_count(first) == am_menu_count(second), "the menus differ in length");
    for (uint32_t i = 0; i < am_menu_count(first); i++) {
        OK(am_menu_get(first, i, &a, &error));
        OK(am_menu_get(second, i, &b, &error));
        compare_actions(&a, &b);
        compare_answers(one, other, &a);
    }
    am_menu_free(first);
    am_menu_free(second);
    for (int i = 0; i < 20; i++) {
        a = wild_action(one);
        compare_answers(one, other, &a);
    }
    OK(am_game_choose(one, &a, &error));
    OK(am_game_choose(other, &b, &error));
    compare_actions(&a, &b);
}

/* A save holds all of a view but its events. */
static void compare_views(const am_game *one, const am_game *other)
{
    am_game *views[] = {am_game_view(one, GREEN, 5, &error), am_game_view(other, GREEN, 5, &error)};
    char *saves[] = {am_game_save(views[0], &error), am_game_save(views[1], &error)};
    MADE(saves[0] && saves[1]);
    size_t same = 0;
    while (saves[0][same] && saves[0][same] == saves[1][same])
        same++;
    HOLDS(saves[0][same] == saves[1][same], "%.200s is not %.200s", saves[0] + same / 100 * 100,
          saves[1] + same / 100 * 100);
    compare_events(views[0], views[1]);
    if (summary_of(one).side == GREEN)
        compare_choices(views[0], views[1]);
    for (int i = 0; i < 2; i++) {
        am_text_free(saves[i]);
        am_game_free(views[i]);
    }
}

static int hidden_count(const am_game *game)
{
    int count = 0;
    for (am_id id = 1; id <= summary_of(game).piece_count; id++)
        count += piece_of(game, id).hidden && piece_of(game, id).side == TAN;
    return count;
}

static const char *const types[] = {"rifleman", "bazooka",  "light-tank",  "medium-gun",
                                    "truck",    "radioman", "minesweeper", "big-mortar"};

/* A few groups with random pieces about (100, 150), or under one marker there. */
static void add_hidden_force(am_game *game, bool one_group, uint32_t count)
{
    am_piece piece = {sizeof piece, TAN, .type = "rifleman", .at = {100, 150}};
    for (uint32_t placed = 0; placed < count;) {
        char name[32];
        snprintf(name, sizeof name, "secret %u", below(1000));
        if (!piece.group || (!one_group && below(2))) {
            MADE(piece.group = am_game_add_group(game, TAN, name, &error));
            OK(am_game_set_group_trait(game, piece.group, "morale", below(2) ? "1" : "-2", &error));
        }
        snprintf(piece.name, sizeof piece.name, "%s", name);
        placed += am_game_add_piece(game, &piece, NULL) != 0;
        snprintf(piece.type, sizeof piece.type, "%s", types[below(COUNT(types))]);
        piece.at = (am_point){88 + inches_below(24), 138 + inches_below(24)};
    }
}

/* The hidden force is listed first, so that the umpire's ids for all the rest depend on it. */
static am_game *twin(bool markers, uint64_t seed, uint32_t count)
{
    static const char *const options[] = {"concealment", "loaders", "radios",    "obstacles",
                                          "smoke",       "morale",  "free_setup"};
    am_rules *rules = rules_of("sandtrap");
    for (size_t i = 0; i < COUNT(options); i++)
        OK(am_rules_set(rules, "options", NULL, options[i], true, &error));
    OK(am_rules_set(rules, "options", NULL, "hidden_movement", markers, &error));
    am_game *game = kept_game(am_game_new(rules, 200, 200, seed, &error));
    MADE(am_game_add_terrain(
        game, &(am_terrain){sizeof(am_terrain), "forest", .at = {100, 150}, .radius = 34}, &error));
    MADE(am_game_add_side(game, "green", &error) && am_game_add_side(game, "tan", &error));
    OK(am_game_set_first(game, GREEN, &error));
    add_hidden_force(game, markers, count);

    const am_piece known[] = {
        {0, GREEN, "rifleman", .at = {60, 60}},   {0, GREEN, "medium-tank", .at = {66, 60}},
        {0, GREEN, "heavy-gun", .at = {100, 90}}, {0, GREEN, "commander", .at = {70, 56}},
        {0, TAN, "rifleman", .at = {60, 70}},     {0, TAN, "heavy-tank", .at = {30, 100}},
    };
    for (size_t i = 0; i < COUNT(known); i++) {
        am_piece piece = known[i];
        piece.size = sizeof piece;
        MADE(am_game_add_piece(game, &piece, &error));
    }
    return started(game);
}

/* Tan's hidden pieces do whatever keeps them hidden, and the rest of its army does nothing. */
static void stir_in_secret(am_game *game)
{
    for (int tries = 0; tries < 40; tries++) {
        am_action action = wild_action(game);
        bool fires = strcmp(action.kind, "shell") == 0 || strcmp(action.kind, "smoke") == 0 ||
                     strcmp(action.kind, "shoot") == 0;
        if (fires || !action.actor || am_game_check(game, &action, NULL) ||
            !piece_of(game, action.actor).hidden)
            continue;
        am_game *trial = am_game_clone(game, &error);
        OK(am_game_apply(trial, &action, NULL, &error));
        if (hidden_count(trial) == hidden_count(game))
            OK(am_game_apply(game, &action, NULL, &error));
        am_game_free(trial);
    }
    OK(am_game_apply(game, ORDER("end-phase"), kept_dice(am_dice_new(1, &error)), &error));
}

static bool has_come_to_light(const am_game *game)
{
    for (am_id id = 1; id <= summary_of(game).piece_count; id++) {
        am_piece piece = piece_of(game, id);
        if (piece.side == TAN && piece.at.y > 115 && !piece.hidden && !piece.is_object)
            return true;
    }
    return false;
}

START_TEST(gr_8_a_view_is_the_same_whatever_is_hidden)
{
    int compared = 0;
    for (uint64_t seed = 0; seed < 20; seed++) {
        seed_numbers(seed);
        am_game *games[] = {twin(_i, seed, 1 + below(3)), twin(_i, 100 + seed, 4 + below(6))};
        HOLDS(hidden_count(games[0]) > 0 && !same_hash(games[0], games[1]), "there is no secret");
        while (summary_of(games[0]).turn < 5 && !has_come_to_light(games[0]) &&
               !has_come_to_light(games[1])) {
            compare_views(games[0], games[1]);
            compared++;
            am_game *view = view_of(games[0], GREEN);
            if (summary_of(view).over)
                break;
            am_action action = summary_of(view).side == GREEN ? next_action(view) : (am_action){0};
            uint32_t throws = below(1000);
            for (int i = 0; i < 2; i++) {
                if (action.size)
                    OK(am_game_relay(games[i], &action, kept_dice(am_dice_new(throws, &error)),
                                     &error));
                else
                    stir_in_secret(games[i]);
            }
        }
    }
    ck_assert_int_gt(compared, 300);
}
END_TEST

static am_game *ambush(const char *hidden)
{
    char tan[256];
    snprintf(tan, sizeof tan, "[{type: rifleman, at: [30, 44]}, %s]", hidden);
    return started(laid_out("sandtrap",
                            "options: {concealment: yes, free_setup: yes}\nterrain: [{kind: "
                            "forest, at: [50, 60], radius: 20}]",
                            "[{type: light-tank, at: [50, 38], facing: north}, {type: "
                            "small-mortar, at: [44, 38], facing: north}]",
                            tan));
}

START_TEST(gr_8_the_umpire_answers_as_if_hidden_pieces_were_not_there)
{
    am_game *one = ambush("{type: heavy-tank, at: [50, 50]}"),
            *other = ambush("{type: apc, at: [58, 66]}");
    seed_numbers(1);
    for (int go = 0; go < 4; go++) {
        if (summary_of(one).side == GREEN)
            compare_choices(one, other);
        if (go == 2) {
            REFUSED(one, SHOOT(1, 4), "GR-8");
            SAME_TEXT(error.message, "piece 4 cannot be seen [GR-8]");
            FAILS(am_game_relay(one, SHOOT(1, 4), NULL, &error), AM_BAD_ARGUMENT, "there are 3");
        }
        DO(one, ORDER("end-phase"));
        DO(other, ORDER("end-phase"));
    }
}
END_TEST

START_TEST(gr_8_a_move_stops_at_a_hidden_piece)
{
    am_game *game = ambush("{type: heavy-tank, at: [50, 50], facing: south}");
    DO(game, MOVE(1, {50, 50}));
    /* The hulls are 4 and 6 long, so they touch with their centers 5 apart. */
    ck_assert(piece_of(game, 1).at.y <= 45 && piece_of(game, 1).at.y > 44.5);
    DO(game, ORDER("end-phase"));
    SAME_TEXT(piece_of(view_of(game, GREEN), 4).type, "heavy-tank");
}
END_TEST

START_TEST(gr_8_a_shell_that_does_no_harm_tells_nothing)
{
    am_game *games[] = {ambush("{type: heavy-tank, at: [50, 50]}"),
                        ambush("{type: apc, at: [58, 66]}")};
    for (int i = 0; i < 2; i++) {
        DO(games[i], ORDER("end-phase"));
        DO(games[i], ORDER("end-phase"));
        DO(games[i], ORDER("shell", 2, .at = {50, 50}, .has_at = true));
        DO(games[i], ORDER("end-phase"));
        DO(games[i], ORDER("end-phase"));
        ROLL(games[i], ORDER("resolve", 2), 5);
    }
    ck_assert_int_eq(count_events(view_of(games[0], TAN), "caught"), 1);
    compare_views(games[0], games[1]);
}
END_TEST

START_TEST(st_2_declared_fire_is_secret_even_with_nothing_hidden)
{
    enum { PLANS = 4 };
    const am_action *plans[PLANS] = {SHOOT(3, 1), SHOOT(3, 2),
                                     ORDER("traverse", 3, .at = {70, 40}, .has_at = true), NULL};
    am_game *games[PLANS];
    for (size_t i = 0; i < PLANS; i++) {
        games[i] = laid_out("sandtrap", "options: {free_setup: yes}",
                            "[{type: rifleman, at: [50, 40], count: 2}]",
                            "[{type: light-tank, at: [50, 50], facing: south}]");
        OK(am_game_set_first(games[i], TAN, &error));
        DO(started(games[i]), ORDER("end-phase"));
        DO(games[i], ORDER("end-phase"));
        if (plans[i])
            DO(games[i], plans[i]);
        DO(games[i], ORDER("end-phase"));
        compare_views(games[0], games[i]);
    }
    ck_assert(state_of(view_of(games[1], TAN), 3, "target") == 2);
}
END_TEST

START_TEST(gr_8_a_view_keeps_its_ids_as_pieces_come_and_go)
{
    am_game *game = started(laid_out("sandtrap",
                                     "options: {concealment: yes, free_setup: yes}\nterrain: "
                                     "[{kind: fog, at: [50, 80], size: [40, 20]}]",
                                     "[{type: rifleman, at: [50, 10]}]",
                                     "[{type: officer, at: [40, 76]}, {type: scout, at: [50, 72]}, "
                                     "{type: runner, at: [60, 80]}]"));
    SAME_TEXT(piece_of(view_of(game, GREEN), 2).label, "tan scout 2");
    DO(game, ORDER("end-phase"));
    DO(game, MOVE(3, {50, 79}));
    DO(game, MOVE(2, {40, 71}));

    am_game *view = view_of(game, GREEN);
    ck_assert_uint_eq(summary_of(view).piece_count, 3);
    SAME_TEXT(piece_of(view, 2).fate, "unseen");
    SAME_TEXT(piece_of(view, 3).label, "tan officer 3");
    ck_assert(last_event(view, "vanished").to.y == 72 && last_event(view, "spotted").to.y == 71);
    ck_assert_int_eq(count_events(view, "moved"), 0);
    ck_assert_int_eq(count_events(view_of(game, TAN), "moved"), 2);
}
END_TEST

START_TEST(gr_8_a_view_with_no_enemy_in_sight_is_not_won)
{
    am_game *game = started(laid_out("sandtrap",
                                     "options: {concealment: yes}\nturn_limit: 3\nterrain: [{kind: "
                                     "fog, at: [50, 80], radius: 15}]",
                                     "[{type: rifleman, at: [50, 10]}]",
                                     "[{type: rifleman, name: Fox, at: [50, 80]}]"));
    am_game *view = view_of(game, GREEN);
    ck_assert(summary_of(view).viewer == GREEN && summary_of(view).piece_count == 1 &&
              summary_of(view).group_count == 1);
    UNMADE(am_game_find_piece(view, "Fox", &error), AM_UNKNOWN_NAME, "there are none");
    OK(am_game_play(view, 0, &error));
    SAME_TEXT(summary_of(view).ending, "out-of-turns");
}
END_TEST

/* A step keeps the last view and brings it up to date, and a choice builds a new one. */
START_TEST(gr_8_a_kept_view_gives_the_choices_of_a_new_one)
{
    am_game *stepped = example("breakout", 3), *chosen = example("breakout", 3);
    for (am_id side = 1; side <= 2; side++) {
        OK(am_game_set_bot(stepped, side, _i ? "random" : "rush", &error));
        OK(am_game_set_bot(chosen, side, _i ? "random" : "rush", &error));
    }
    OK(am_game_start(stepped, NULL, &error));
    OK(am_game_start(chosen, NULL, &error));
    for (int i = 0; i < 500 && !summary_of(chosen).over; i++) {
        am_action action = {sizeof action};
        OK(am_game_step(stepped, &error));
        OK(am_game_choose(chosen, &action, &error));
        OK(am_game_apply(chosen, &action, NULL, &error));
    }
    ck_assert(summary_of(chosen).turn > 2 && same_hash(stepped, chosen));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, gr_8_a_kept_view_gives_the_choices_of_a_new_one, 0, 2);
    tcase_add_loop_test(tests, gr_8_a_view_is_the_same_whatever_is_hidden, 0, 2);
    tcase_add_test(tests, gr_8_the_umpire_answers_as_if_hidden_pieces_were_not_there);
    tcase_add_test(tests, gr_8_a_move_stops_at_a_hidden_piece);
    tcase_add_test(tests, gr_8_a_shell_that_does_no_harm_tells_nothing);
    tcase_add_test(tests, st_2_declared_fire_is_secret_even_with_nothing_hidden);
    tcase_add_test(tests, gr_8_a_view_keeps_its_ids_as_pieces_come_and_go);
    tcase_add_test(tests, gr_8_a_view_with_no_enemy_in_sight_is_not_won);
}
