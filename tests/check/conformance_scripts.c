/* What must hold in every ruleset under any script and any umpire, on seeded random games. */
#include "random_scripts.h"

enum { MOST_STEPS = 120 };

static void check_save(const am_game *game, const am_script *script)
{
    char *save = am_game_save(game, &error);
    am_game *loaded = am_save_read(save, strlen(save), script, &error);
    HOLDS(loaded, "%s\n%s", error.message, strlen(save) < 3000 ? save : "");
    am_text_free(save);
    am_game_free(loaded);
}

/* An umpire's action may be refused, and a bot's action may not, unless a callback fails. */
static void take_a_step(am_game *game, const am_script *script, am_dice *table)
{
    struct hash before = hash_of(game);
    uint32_t events = summary_of(game).event_count, kind = below(8);
    am_action action = {sizeof action};
    OK(am_game_choose(game, &action, &error));
    int length = fuse = below(6) ? 0 : 1 + (int)below(6);
    am_status status = kind < 2   ? umpire_at_random(game)
                       : kind < 4 ? am_game_step(game, &error)
                                  : am_game_apply(game, &action, kind == 4 ? table : NULL, &error);
    bool burnt = length && !fuse;
    fuse = 0;
    HOLDS(burnt ? status == AM_CALLBACK_FAILED : status == AM_OK || kind < 2, "status %d: %s",
          status, error.message);
    if (status != AM_OK)
        HOLDS(strcmp(hash_of(game).hex, before.hex) == 0 && summary_of(game).event_count == events,
              "%s", error.message);
    else if (kind < 2)
        check_save(game, script);
}

static void play_and_replay(uint32_t ruleset, uint64_t seed)
{
    seed_numbers(seed);
    am_game *game = lay_out_at_random(random_rules(am_ruleset_name(ruleset)), seed, 25);
    am_script *script = seed % 4 ? random_script(am_game_rules(game)) : new_script();
    am_dice *table = kept_dice(am_dice_new(seed, &error));
    struct hash hashes[MOST_STEPS + 1];
    started(using(game, script));
    hashes[0] = hash_of(game);
    for (int i = 0; i < MOST_STEPS && !summary_of(game).over; i++) {
        take_a_step(game, script, table);
        hashes[summary_of(game).undo_count] = hash_of(game);
    }
    if (summary_of(game).over)
        umpire_at_random(game);
    check_save(game, script);
    check_save(view_of(game, GREEN), script);
    for (uint32_t i = 0; i < summary_of(game).event_count; i++)
        HOLDS(!strchr(event_at(game, i).text, '{') && !strstr(event_at(game, i).text, "(null)"),
              "%s", event_at(game, i).text);

    am_game *again = kept_game(replayed(kept_text(am_game_log(game, &error)), script));
    uint32_t steps = summary_of(game).undo_count, back = 1 + below(steps);
    ck_assert(same_hash(game, again) &&
              summary_of(again).event_count == summary_of(game).event_count);
    if (!steps)
        return;
    OK(am_game_undo(again, back, &error));
    SAME_TEXT(hash_of(again).hex, hashes[steps - back].hex);
    OK(am_game_redo(again, back, &error));
    ck_assert(same_hash(game, again));
}

START_TEST(a_scripted_game_plays_saves_replays_and_undoes)
{
    for (uint64_t seed = 0; seed < GAMES / 2; seed++)
        play_and_replay((uint32_t)_i, seed);
}
END_TEST

static am_status forbid_by_chance(IDLE void *user, IDLE const am_game *game,
                                  IDLE const am_action *action, IDLE am_error *own)
{
    return below(3) ? AM_OK : AM_ILLEGAL;
}

static am_status answer_by_chance(IDLE void *user, IDLE const am_question *question, double *answer,
                                  IDLE am_error *own)
{
    *answer = below(4) ? *answer : 1 - *answer;
    return AM_OK;
}

/* What was legal a moment ago need not be now, which no bot may count on. */
static void play_with_fickle_callbacks(uint32_t ruleset, uint64_t seed)
{
    const char *const questions[] = {"hidden", "ground", "passage", "overhead"};
    seed_numbers(seed);
    am_game *game = lay_out_at_random(random_rules(am_ruleset_name(ruleset)), seed, 25);
    am_script *script = new_script();
    for (size_t i = 0; i < COUNT(questions) && seed % 3; i++)
        OK(am_script_answer(script, questions[i], answer_by_chance, NAMED("fickle"), &error));
    if (seed % 3 != 1)
        OK(am_script_veto(script, forbid_by_chance, NAMED("fickle"), &error));
    OK(am_game_set_bot(game, GREEN, seed % 8 ? "greedy" : "search", &error));
    OK(am_game_set_playouts(game, GREEN, 4, &error));
    started(using(game, script));
    for (int i = 0; i < (seed % 8 ? 2 * MOST_STEPS : 10) && !summary_of(game).over; i++) {
        am_status status = am_game_step(game, &error);
        HOLDS(status == AM_OK || status == AM_ILLEGAL, "%s", error.message);
    }
    check_save(game, script);
}

START_TEST(callbacks_that_are_not_pure_do_no_harm)
{
    for (uint64_t seed = 0; seed < GAMES / 2; seed++)
        play_with_fickle_callbacks((uint32_t)_i, seed);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_scripted_game_plays_saves_replays_and_undoes, 0, ruleset_count());
    tcase_add_loop_test(tests, callbacks_that_are_not_pure_do_no_harm, 0, ruleset_count());
}
