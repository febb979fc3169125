/* Set positions in Operation Sandtrap, in each of which one action or one post pays. */
#include "drills.h"
#include "sandtrap.h"
#include "scripting.h"

#define HILL "{kind: area, name: hill, at: [20, 90], radius: 5},"
#define TAKE "task: {take: hill}"
#define IDLER AT("runner", 99, 1)
#define SENTRY WITH("rifleman", 1, 1, "task: stay")
#define BUNKER "{kind: concrete-bunker, at: [50, 30], radius: 3},"

struct drill {
    const char *action, *options, *terrain, *green, *tan;
};

static const struct drill drills[] = {
    {"move", "", HILL, WITH("rifleman", 20, 10, TAKE), IDLER},
    {"board", "", HILL, WITH("truck", 20, 10, "facing: north") WITH("rifleman", 23, 10, TAKE),
     IDLER},
    {"leave", "", "", WITH("truck", 50, 10, "passengers: [{type: bazooka}]"),
     AT("medium-tank", 50, 50)},
    {"clear", "obstacles: yes", HILL AREA("wire", 50, 14, 100, 1),
     WITH("minesweeper", 20, 10, TAKE), IDLER},
    {"order", "radios: yes", HILL, WITH("rifleman", 20, 50, TAKE), IDLER},
    {"join", "radios: yes", "", ROW("radioman", 20, 50, 2) THEN("deaf") AT("rifleman", 20, 52),
     IDLER},
    {"deploy", "hidden_movement: yes, spot_range: 0", "", AT("heavy-gun", 50, 10),
     AT("rifleman", 50, 50)},
    {"shoot", "", "", AT("machine-gunner", 50, 10), AT("bazooka", 50, 20)},
    {"resolve", "", "", AT("machine-gunner", 50, 10), AT("bazooka", 50, 20)},
    {"shell", "", BLOCK(50, 20, 30, 4, 6), AT("big-mortar", 50, 10), ROW("rifleman", 48, 40, 3)},
    {"smoke", "smoke: yes", BUNKER, AT("small-mortar", 50, 8) ROW("rifleman", 48, 16, 4),
     AT("heavy-machine-gunner", 50, 30)},
    {"demolish", "", BUNKER, AT("heavy-tank", 50, 10), ROW("rifleman", 48, 30, 3)},
    {"traverse", "", "", WITH("heavy-gun", 50, 50, "facing: north, task: stay"),
     AT("rifleman", 50, 20)},
    {"recon", "hidden_movement: yes", "", AT("rifleman", 5, 5) AT("spotter-plane", 9, 5), FAR_OFF},
    {"pass", "", "", WITH("rifleman", 5, 5, "task: stay"), FAR_OFF},
    {"end-phase", "", "", AT("rifleman", 5, 5), FAR_OFF},
};

START_TEST(greedy_takes_each_action_where_it_pays)
{
    const struct drill *drill = &drills[_i];
    am_game *game = battle(drill->options, drill->terrain, drill->green, drill->tan);
    ck_assert_msg(times_chosen(game, drill->action, 3), "it does not %s", drill->action);
}
END_TEST

/* Rally has a test of its own. A coin settles a dispute between players and changes nothing on the
 * field, so there is no position in which a flip pays. */
START_TEST(every_other_action_has_a_drill)
{
    char words[512] = " rally flip ";
    for (size_t i = 0; i < COUNT(drills); i++)
        ADD_WORD(words, drills[i].action);
    has_only_these_actions(battle("", "", SENTRY, IDLER), words);
}
END_TEST

static const struct drill blunders[] = {
    {"board", "", HILL, WITH("truck", 20, 60, "facing: north") WITH("rifleman", 23, 60, TAKE),
     IDLER},
    {"board", "", HILL, WITH("truck", 20, 10, "facing: north") WITH("rifleman", 23, 10, TAKE),
     AT("heavy-tank", 60, 50)},
    {"smoke", "smoke: yes", "", AT("big-mortar", 50, 8) ROW("rifleman", 48, 16, 4),
     AT("heavy-machine-gunner", 50, 30)},
    {"demolish", "", BUNKER, AT("light-tank", 50, 10), ROW("rifleman", 48, 30, 3)},
};

START_TEST(greedy_leaves_an_action_alone_where_it_does_not_pay)
{
    const struct drill *drill = &blunders[_i];
    am_game *game = battle(drill->options, drill->terrain, drill->green, drill->tan);
    ck_assert_msg(!times_chosen(game, drill->action, 1), "it does %s", drill->action);
}
END_TEST

/* ST-38: one tank overwhelms the riflemen, and the six sends them past their officer. */
START_TEST(greedy_has_an_officer_stop_a_rout)
{
    am_game *game =
        battle("morale: yes", "", AT("rifleman", 50, 40) THEN("staff") AT("officer", 52, 24),
               AT("medium-tank", 50, 60));
    END_TURN(game, 6);
    ck_assert_int_eq(times_chosen(game, "rally", 2), 1);
}
END_TEST

START_TEST(every_kind_of_piece_does_its_task)
{
    static const char *const types[] = {"rifleman", "officer",     "small-mortar",
                                        "jeep",     "medium-tank", "medium-gun"};
    am_game *game = battle("", HILL, text("%s" SENTRY, unit(types[_i], 20, 64, TAKE)), IDLER);
    times_chosen(game, "move", 8);
    NEAR(piece_of(game, 1).at, 20, 90, strstr(types[_i], "gun") ? 9 : 5); /* its crew will do */

    game = battle("", "", text("%s" SENTRY, unit(types[_i], 20, 20, "task: stay")), FAR_OFF);
    times_chosen(game, "move", 8);
    STANDS(game, 1, 20, 20);
}
END_TEST

static am_id first_target(am_game *game)
{
    am_action choice = {sizeof choice};
    OK(am_game_choose(until(game, "aiming", GREEN), &choice, &error));
    return choice.target;
}

START_TEST(greedy_fires_at_a_marked_man_before_a_better_armed_one)
{
    const char *tan = "[{type: bazooka, at: [50, 16]}, {type: officer, name: Chief, at: [56, 18]}]";
    const char *options = "options: {free_setup: yes}";
    ck_assert_uint_eq(
        first_target(started(laid_out("sandtrap", options, "[" AT("rifleman", 50, 10) "]", tan))),
        2);
    ck_assert_uint_eq(
        first_target(started(laid_out(
            "sandtrap", options, "[" AT("rifleman", 50, 10) "], victory: {kill: Chief}", tan))),
        3);
}
END_TEST

static am_status charmed_life(IDLE void *user, am_call *call, am_error *own)
{
    return am_call_target(call) == 2 ? am_call_add_modifier(call, -12, "a charm", NULL, own)
                                     : AM_OK;
}

START_TEST(greedy_does_not_fire_at_a_man_whom_a_house_rule_protects)
{
    am_script *script = new_script();
    OK(am_script_modify(script, "shot", charmed_life, NAMED("charm"), &error));
    am_game *game =
        arranged("", "", AT("rifleman", 50, 10), AT("bazooka", 50, 16) AT("officer", 56, 18));
    ck_assert_uint_eq(first_target(started(using(game, script))), 3);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_other_action_has_a_drill);
    tcase_add_loop_test(tests, greedy_takes_each_action_where_it_pays, 0, COUNT(drills));
    tcase_add_loop_test(tests, greedy_leaves_an_action_alone_where_it_does_not_pay, 0,
                        COUNT(blunders));
    tcase_add_test(tests, greedy_has_an_officer_stop_a_rout);
    tcase_add_loop_test(tests, every_kind_of_piece_does_its_task, 0, 6);
    tcase_add_test(tests, greedy_fires_at_a_marked_man_before_a_better_armed_one);
    tcase_add_test(tests, greedy_does_not_fire_at_a_man_whom_a_house_rule_protects);
}
