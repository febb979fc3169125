/* Which revision of the rules a game is played by. */
#include "position/game.h"
#include "scripting.h"

static am_status kill_some(void *amount, am_call *call, IDLE am_dice *dice, am_error *own)
{
    return am_call_decide(call, "killed", *(int32_t *)amount, own);
}

static am_script *killing(int32_t *amount)
{
    am_script *script = new_script();
    OK(am_script_replace(script, "shot", kill_some, NAMED("sure", amount), &error));
    return script;
}

static am_game *two_duels(const am_script *script)
{
    return started(using(laid_out("one-page", "", "[{type: rifleman, at: [10, 10], count: 3}]",
                                  "[{type: rifleman, at: [10, 20], count: 3}]"),
                         script));
}

/* The amount counts for nothing, so but for its revision this is the log that 1.0 writes. */
static const char *log_of_one_shot(void)
{
    static int32_t none = 0;
    am_game *game = two_duels(killing(&none));
    DO(game, SHOOT(1, 4));
    return kept_text(am_game_log(game, &error));
}

static const char *as_revision_1(const char *log)
{
    return altered(log, "\"revision\": 2", "\"revision\": 1");
}

START_TEST(gr_12_a_replacement_gives_no_amount_where_the_resolver_has_none)
{
    int32_t amount = 3;
    am_game *game = two_duels(killing(&amount));
    FAILS(am_game_apply(game, SHOOT(1, 4), NULL, &error), AM_CALLBACK_FAILED,
          "an outcome of shot has no amount, so it cannot be 3");
    ck_assert(piece_of(game, 4).in_play);
    UNMADE(replayed(log_of_one_shot(), killing(&amount)), AM_CALLBACK_FAILED, "has no amount");
}
END_TEST

START_TEST(an_old_log_replays_and_goes_on_by_its_own_revision)
{
    int32_t amount = 3;
    am_script *script = killing(&amount);
    am_game *game = kept_game(replayed(as_revision_1(log_of_one_shot()), script));
    ck_assert_int_eq(summary_of(game).revision, 1);

    DO(game, SHOOT(2, 5));
    OK(am_game_undo(game, 1, &error));
    OK(am_game_redo(game, 1, &error));
    OK(am_umpire_set_rule(game, "options", NULL, "turn_limit", "9", &error));
    ck_assert_int_eq(summary_of(kept_game(am_game_clone(game, &error))).revision, 1);
    ck_assert_int_eq(summary_of(view_of(game, TAN)).revision, 1);

    am_game *again = kept_game(replayed(kept_text(am_game_log(game, &error)), script));
    ck_assert(same_hash(game, again) && summary_of(again).revision == 1);
}
END_TEST

START_TEST(a_loaded_save_and_a_new_game_get_the_latest_revision)
{
    int32_t amount = 0;
    am_script *script = killing(&amount);
    am_game *old = kept_game(replayed(as_revision_1(log_of_one_shot()), script));
    const char *save = kept_text(am_game_save(old, &error));
    am_game *loaded = kept_game(am_save_read(save, strlen(save), script, &error));
    ck_assert(same_hash(old, loaded) && summary_of(loaded).revision == 2);
    am_game *fresh = kept_game(am_game_new(am_game_rules(old), 10, 10, 1, &error));
    ck_assert_int_eq(summary_of(fresh).revision, 2);
}
END_TEST

#define AS_ROW(name, ruleset, revision, reason) {ruleset, revision, reason},

START_TEST(the_manual_tells_of_each_correction)
{
    static const struct {
        const char *ruleset;
        int revision;
        const char *reason;
    } corrections[] = {AM_CORRECTIONS(AS_ROW)};
    for (size_t i = 0; i < COUNT(corrections); i++) {
        char path[100], row[AM_TEXT_SIZE];
        const char *ruleset = corrections[i].ruleset;
        snprintf(path, sizeof path, "docs/rules/%s.md", *ruleset ? ruleset : "general");
        snprintf(row, sizeof row, "| %d | %s |", corrections[i].revision, corrections[i].reason);
        HOLDS(strstr(file_text(path), row), "%s lacks the row %s", path, row);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, gr_12_a_replacement_gives_no_amount_where_the_resolver_has_none);
    tcase_add_test(tests, an_old_log_replays_and_goes_on_by_its_own_revision);
    tcase_add_test(tests, a_loaded_save_and_a_new_game_get_the_latest_revision);
    tcase_add_test(tests, the_manual_tells_of_each_correction);
}
