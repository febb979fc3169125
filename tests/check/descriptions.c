/* What rulesets say of their actions and events is true of their battles. */
#include "random_games.h"
#include "scripting.h"

enum { RULESETS = 9, BATTLES = 40, MOST_ACTIONS = 300 };

static am_action_kind action_kind(const am_rules *rules, const char *name)
{
    am_action_kind kind = {sizeof kind};
    for (uint32_t i = 0; !kind.name || strcmp(kind.name, name) != 0; i++)
        OK(am_rules_action_kind(rules, i, &kind, &error));
    return kind;
}

static am_event_kind event_kind(const am_rules *rules, const char *name)
{
    am_event_kind kind = {sizeof kind};
    for (uint32_t i = 0; !kind.name || strcmp(kind.name, name) != 0; i++)
        OK(am_rules_event_kind(rules, i, &kind, &error));
    return kind;
}

static void check_action(const am_game *game, const am_action *action)
{
    am_action_kind kind = action_kind(am_game_rules(game), action->kind);
    uint32_t parts = (action->actor ? AM_PART_ACTOR : 0) | (action->target ? AM_PART_TARGET : 0) |
                     (action->point_count ? AM_PART_PATH : 0) |
                     (action->has_facing ? AM_PART_FACING : 0) | (action->has_at ? AM_PART_AT : 0) |
                     (*action->type ? AM_PART_TYPE : 0) | (*action->pose ? AM_PART_POSE : 0) |
                     (*action->weapon ? AM_PART_WEAPON : 0) |
                     (action->amount ? AM_PART_AMOUNT : 0) | (*action->text ? AM_PART_TEXT : 0);
    HOLDS((parts & ~kind.takes) == kind.needs, "%s has the parts %x", action->kind, parts);
}

static void check_cause(const am_game *game, const am_event *loss)
{
    bool is_view = summary_of(game).viewer;
    if (!(loss->fields & AM_FIELD_CAUSE)) {
        HOLDS(is_view || !loss->target, "nothing caused \"%s\"", loss->text);
        return;
    }
    am_event cause = event_at(game, loss->cause);
    HOLDS(loss->cause < loss->index && cause.turn == loss->turn &&
              strcmp(cause.effect, "loss") != 0,
          "\"%s\" caused \"%s\"", cause.text, loss->text);
    if (strcmp(cause.effect, "shot") == 0 && loss->actor)
        HOLDS(cause.actor == loss->actor && !strstr(cause.text, ", miss"), "\"%s\" caused \"%s\"",
              cause.text, loss->text);
}

static void check_events(const am_game *game)
{
    for (uint32_t i = 0, count = summary_of(game).event_count; i < count; i++) {
        am_event event = event_at(game, i);
        am_event_kind kind = event_kind(am_game_rules(game), event.kind);
        HOLDS((event.fields & ~kind.may_have) == kind.has, "%s has the fields %x, and not %x: %s",
              event.kind, event.fields, kind.has, event.text);
        SAME_TEXT(event.effect, kind.effect);
        if (strcmp(event.effect, "loss") == 0)
            check_cause(game, &event);
    }
}

START_TEST(every_action_and_event_of_a_battle_is_as_described)
{
    for (int battle = 0; battle < BATTLES; battle++) {
        am_game *game = random_game(_i, battle);
        for (am_id side = 1; side <= summary_of(game).side_count; side++)
            OK(am_game_set_bot(game, side, below(3) ? "greedy" : "random", &error));
        for (int i = 0; i < MOST_ACTIONS && !summary_of(game).over; i++) {
            am_action action = {sizeof action};
            OK(am_game_choose(game, &action, &error));
            check_action(game, &action);
            OK(am_game_apply(game, &action, NULL, &error));
        }
        check_events(game);
        check_events(view_of(game, GREEN));
        release_kept();
    }
}
END_TEST

START_TEST(every_ruleset_has_a_move_a_pass_and_an_attack_and_help_for_each_action)
{
    am_rules *rules = rules_of(am_ruleset_name(_i));
    int moves = 0, passes = 0, attacks = 0;
    for (uint32_t i = 0; am_rules_list(rules, AM_ACTIONS, i); i++) {
        am_action_kind kind = action_kind(rules, am_rules_list(rules, AM_ACTIONS, i));
        ck_assert(kind.help && *kind.help && !(kind.needs & kind.takes));
        moves += strcmp(kind.role, "move") == 0;
        passes += strcmp(kind.role, "pass") == 0;
        attacks += kind.attack;
    }
    ck_assert(moves == 1 && passes == 1 && attacks > 0);
}
END_TEST

static am_game *duel(const char *ruleset, const char *type, const char *more)
{
    char green[100], tan[100];
    snprintf(green, sizeof green, "[{type: %s, at: [10, 10], facing: 90}]", type);
    snprintf(tan, sizeof tan, "[{type: %s, at: [10, 25], facing: 270}]", type);
    return started(laid_out(ruleset, more, green, tan));
}

START_TEST(an_event_at_the_corner_of_the_field_has_its_place)
{
    am_game *game = started(laid_out("one-page", "", "[{type: rifleman, at: [1, 1]}]",
                                     "[{type: rifleman, at: [9, 9]}]"));
    DO(game, MOVE(1, {0, 0}));
    ck_assert(last_event(game, "moved").fields & AM_FIELD_TO);
    ck_assert_uint_eq(last_event(game, "go").fields, AM_FIELD_SIDE);
}
END_TEST

START_TEST(st_2_a_loss_at_the_end_of_the_phase_names_the_shot_that_hit)
{
    am_game *game =
        started(laid_out("sandtrap", "options: {free_setup: yes}",
                         "[{type: rifleman, at: [10, 10]}, {type: rifleman, at: [12, 10]}]",
                         "[{type: rifleman, at: [10, 15]}, {type: rifleman, at: [90, 90]}]"));
    DO(game, ORDER("end-phase"));
    DO(game, ORDER("end-phase"));
    DO(game, SHOOT(1, 3));
    DO(game, SHOOT(2, 3));
    DO(game, ORDER("end-phase"));
    DO(game, ORDER("end-phase"));
    ROLL(game, ORDER("resolve", 1), 6, 6);
    uint32_t hit = last_event(game, "shot").index;
    OK(am_game_apply(game, ORDER("resolve", 2), FACES(1, 1), &error));
    ck_assert_uint_gt(last_event(game, "shot").index, hit);
    ck_assert_uint_eq(last_event(game, "killed").cause, hit);
}
END_TEST

START_TEST(the_history_tells_supplied_dice_from_the_games_own)
{
    am_game *game = duel("one-page", "machine-gunner", "");
    ROLL(game, SHOOT(1, 2), 2, 3);
    DO(game, ORDER("end-turn"));
    OK(am_umpire_move(game, 1, 10, 11, 90, &error));
    OK(am_game_apply(game, SHOOT(2, 1), NULL, &error));
    am_outcome shot = {sizeof shot};
    am_roll roll = {sizeof roll};
    OK(am_game_event_outcome(game, last_event(game, "shot").index, &shot, &error));
    OK(am_outcome_roll(&shot, 0, &roll, &error));

    am_history *history = am_game_history(game, &error);
    release_kept();
    am_entry entries[5];
    am_action action = {sizeof action};
    ck_assert_uint_eq(am_history_count(history), COUNT(entries));
    for (uint32_t i = 0; i < COUNT(entries); i++) {
        entries[i].size = sizeof *entries;
        OK(am_history_get(history, i, &entries[i], &error));
        SAME_TEXT(entries[i].kind, !i ? "start" : i == 3 ? "umpire" : "action");
        ck_assert(entries[i].supplied == (i == 1) && entries[i].face_count == (i % 3 == 1 ? 2 : 0));
    }
    ck_assert(entries[1].side == GREEN && entries[4].side == TAN && entries[4].turn == 1);
    ck_assert(am_history_face(history, 1, 0) == 2 && am_history_face(history, 1, 1) == 3);
    ck_assert(am_history_face(history, 4, 1) == roll.faces[1] && !am_history_face(history, 4, 2));
    OK(am_history_action(history, 4, &action, &error));
    ck_assert(strcmp(action.kind, "shoot") == 0 && action.actor == 2 && action.target == 1);
    FAILS(am_history_action(history, 3, &action, &error), AM_BAD_ARGUMENT, "no side's action");
    am_history_free(history);
}
END_TEST

static am_game *supposed(const am_game *game, am_id piece, double x, double y, double facing)
{
    return kept_game(am_game_suppose(game, piece, x, y, facing, &error));
}

START_TEST(op_5_odds_can_be_asked_out_of_turn_and_from_another_place)
{
    am_game *game = duel("one-page", "rifleman", "terrain: [{at: [30, 18], size: [10, 1]}]");
    ROLL(game, SHOOT(1, 2), 1);
    struct hash before = hash_of(game);
    REFUSED(game, SHOOT(2, 1), "OP-1");
    SAME_TEXT(odds_text(kept_odds(am_game_odds(supposed(game, 2, 10, 25, 0), SHOOT(2, 1), &error))),
              "miss 5/6, killed 1/6");
    SAME_TEXT(odds_text(kept_odds(am_game_odds(supposed(game, 1, 10, 16, 0), SHOOT(1, 2), &error))),
              "miss 2/3, killed 1/3");
    ck_assert(!sight_of(supposed(game, 1, 33, 16.5, 0), 1, 2).visible);
    UNMADE(am_game_suppose(game, 1, 10, 25.5, 0, &error), AM_ILLEGAL, "would overlap");
    SAME_TEXT(hash_of(game).hex, before.hex);
}
END_TEST

START_TEST(op_13_what_lasts_is_not_supposed_away)
{
    am_game *game = duel("one-page", "bazooka", "");
    ROLL(game, SHOOT(1, 2), 1);
    REFUSED(supposed(game, 1, 10, 10, 0), SHOOT(1, 2), "OP-13");
}
END_TEST

START_TEST(in_every_ruleset_the_side_that_waits_can_be_supposed_to_attack)
{
    static const char *const types[RULESETS] = {"rifleman", "rifleman", "rifle",
                                                "rifleman", "squad",    "squad",
                                                "section",  "infantry", "infantry"};
    const char *ruleset = am_ruleset_name(_i);
    bool has_leaders = strcmp(ruleset, "dirt-bombs") == 0,
         is_hidden = strcmp(ruleset, "kriegsspiel") == 0;
    char forces[2][200];
    for (int i = 0; i < 2; i++)
        snprintf(forces[i], sizeof *forces,
                 "[{type: %s, at: [10, %d]%s}, {type: %s, at: [%d, 90]}]", types[_i], 10 + 20 * i,
                 is_hidden ? ", spotted: yes" : "", has_leaders ? "leader" : types[_i],
                 30 + 60 * i);
    am_game *game = started(
        laid_out(ruleset, strcmp(ruleset, "sandtrap") == 0 ? "options: {free_setup: yes}" : "",
                 forces[0], forces[1]));
    ck_assert(am_game_check(game, SHOOT(3, 1), NULL));
    am_odds *odds = kept_odds(
        am_game_attack_odds(supposed(game, 3, 10, 16, 270), SHOOT(3, 1), 1, "harm", &error));
    ck_assert(am_odds_mean(odds) > 0);
}
END_TEST

START_TEST(gr_8_supposing_gives_away_no_hidden_piece)
{
    const char *green = "[{type: section, at: [10, 10]}]";
    am_game *near = started(laid_out("kriegsspiel", "", green, "[{type: section, at: [50, 50]}]"));
    am_game *far = started(laid_out("kriegsspiel", "", green, "[{type: section, at: [90, 90]}]"));
    am_game *on_top = supposed(near, 1, 50, 50, 0);
    REFUSED(on_top, SHOOT(1, 2), "GR-8");
    ck_assert(same_hash(view_of(on_top, GREEN), view_of(supposed(far, 1, 50, 50, 0), GREEN)));
    ck_assert_uint_eq(summary_of(on_top).seed, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_action_and_event_of_a_battle_is_as_described, 0, RULESETS);
    tcase_add_loop_test(
        tests, every_ruleset_has_a_move_a_pass_and_an_attack_and_help_for_each_action, 0, RULESETS);
    tcase_add_test(tests, an_event_at_the_corner_of_the_field_has_its_place);
    tcase_add_test(tests, st_2_a_loss_at_the_end_of_the_phase_names_the_shot_that_hit);
    tcase_add_test(tests, the_history_tells_supplied_dice_from_the_games_own);
    tcase_add_test(tests, op_5_odds_can_be_asked_out_of_turn_and_from_another_place);
    tcase_add_test(tests, op_13_what_lasts_is_not_supposed_away);
    tcase_add_loop_test(tests, in_every_ruleset_the_side_that_waits_can_be_supposed_to_attack, 0,
                        RULESETS);
    tcase_add_test(tests, gr_8_supposing_gives_away_no_hidden_piece);
}
