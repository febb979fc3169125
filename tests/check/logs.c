/* Logs that follow a game in a file, and the digest that each line has. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): POSIX asks for it. */

#include "io/digest.h"
#include "random_scripts.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void remove_file(void *path)
{
    unlink(path);
    free(path);
}

static const char *new_file(void)
{
    char *path = kept(strdup("armymen-XXXXXX"), remove_file);
    ck_assert(!close(mkstemp(path)));
    return path;
}

static struct stat about(const char *path)
{
    struct stat found;
    HOLDS(!stat(path, &found), "%s is missing", path);
    return found;
}

static char *text_in(const char *path)
{
    size_t size = (size_t)about(path).st_size;
    char *text = kept_text(calloc(size + 1, 1));
    FILE *file = fopen(path, "rb");
    HOLDS(file && fread(text, 1, size, file) == size && !fclose(file), "cannot read %s", path);
    return text;
}

/* The file is what a whole log would be, but that it says it is running. */
static void keep_and_check(am_game *game, const char *path)
{
    OK(am_game_keep_log(game, path, &error));
    const char *whole = kept_text(am_game_log(game, &error));
    const char *file = altered(text_in(path), "\"running\": true, ", "");
    SAME_TEXT(file, whole);
}

static am_game *duel(void)
{
    return started(laid_out("one-page", "", "[{type: rifleman, at: [10, 10]}]",
                            "[{type: rifleman, at: [10, 90]}]"));
}

static void act_at_random(am_game *game)
{
    am_action action = next_action(game);
    if (below(4))
        OK(am_game_apply(game, &action, NULL, &error));
    else
        umpire_at_random(game);
}

START_TEST(a_digest_that_skips_what_is_unchanged_misses_nothing)
{
    for (int seed = 0; seed < 10; seed++) {
        am_game *game = random_game(_i, seed);
        struct digest following = {0};
        for (int step = 0; step < 150 && !summary_of(game).over; step++) {
            struct digest fresh = {following.chain};
            struct phrase cheap, whole;
            act_at_random(game);
            OK(am_update_digest(&following, game, &cheap, &error));
            OK(am_update_digest(&fresh, game, &whole, &error));
            SAME_TEXT(cheap.text, whole.text);
            am_digest_release(&fresh);
        }
        am_digest_release(&following);
    }
}
END_TEST

START_TEST(a_kept_log_follows_actions_undo_and_redo)
{
    const char *path = new_file();
    am_game *game = random_game(_i, 1);
    for (int step = 0; step < 20; step++) {
        for (uint32_t actions = below(12); actions && !summary_of(game).over; actions--)
            act_at_random(game);
        if (below(2))
            OK(am_game_undo(game, below(1 + summary_of(game).undo_count / 4), &error));
        if (below(2))
            OK(am_game_redo(game, below(1 + summary_of(game).redo_count), &error));
        keep_and_check(game, path);
    }
    ck_assert(same_hash(game, kept_game(am_replay_open(path, NULL, &error))));
}
END_TEST

START_TEST(a_kept_log_is_changed_in_place_unless_another_has_touched_it)
{
    const char *path = new_file();
    am_game *game = kept_game(am_game_clone(duel(), &error));
    keep_and_check(game, path); /* with no history yet */
    DO(game, MOVE(1, {10, 12}));
    keep_and_check(game, path);
    ino_t file = about(path).st_ino;

    /* As many lines as before, and as long. */
    OK(am_game_undo(game, 1, &error));
    DO(game, MOVE(1, {10, 13}));
    keep_and_check(game, path);
    ck_assert(about(path).st_ino == file);

    OK(am_game_set_bot(game, TAN, "hold", &error));
    keep_and_check(game, path);
    OK(am_text_write(altered(text_in(path), "\"end\": 1", "\"end\": 7"), path, &error));
    keep_and_check(game, path);
    ck_assert(!unlink(path));
    keep_and_check(game, path);
    keep_and_check(game, new_file());

    FAILS(am_game_keep_log(game, ".", &error), AM_BAD_FILE, "Is a directory");
    am_game_record_events(game, false);
    FAILS(am_game_keep_log(game, path, &error), AM_ILLEGAL, "keeps no log");
}
END_TEST

/* The first loop has the file cut short, and the second has zeros in place of its end. */
START_TEST(a_kept_log_that_is_cut_anywhere_gives_its_whole_lines)
{
    const char *path = new_file();
    am_game *game = duel();
    struct hash after[5] = {{""}, hash_of(game)};
    DO(game, MOVE(1, {10, 12}));
    after[2] = hash_of(game);
    MADE(am_game_add_piece(game, PIECE(TAN, "rpg", "Zo\xc3\xab \"}\"", .at = {30, 30}), &error));
    after[3] = hash_of(game);
    DO(game, ORDER("end-turn"));
    after[4] = hash_of(game);
    OK(am_game_keep_log(game, path, &error));

    const char *text = text_in(path);
    size_t size = strlen(text), lines = 0;
    char *cut = kept_text(calloc(size, 1));
    for (size_t at = 0; at < size; cut[at] = text[at], at++) {
        am_game *read = am_replay_read(cut, _i ? size : at, NULL, &error);
        bool at_an_end = text[at] == '\n';
        size_t whole = lines + (at_an_end && !_i);
        HOLDS(!read == !whole, "cut at %zu: %s", at, error.message);
        if (whole > 1)
            SAME_TEXT(hash_of(read).hex, after[whole > 5 ? 4 : whole - 1].hex);
        am_game_free(read);
        lines += at_an_end;
    }
    ck_assert_int_eq(lines, 6);
}
END_TEST

START_TEST(a_full_disk_leaves_a_kept_log_that_opens)
{
    const char *path = new_file();
    am_game *game = started(example("farmhouse", 1));
    struct rlimit usual;
    OK(am_game_play(game, 5, &error));
    keep_and_check(game, path);
    OK(am_game_play(game, 20, &error));

    ck_assert(signal(SIGXFSZ, SIG_IGN) != SIG_ERR && !getrlimit(RLIMIT_FSIZE, &usual));
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){(rlim_t)about(path).st_size + 300, usual.rlim_max});
    am_status status = am_game_keep_log(game, path, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    FAILS(status, AM_BAD_FILE, "File too large");
    uint32_t actions = summary_of(kept_game(am_replay_open(path, NULL, &error))).action_count;
    ck_assert(actions > 5 && actions < 25);
    keep_and_check(game, path);
}
END_TEST

START_TEST(a_line_from_another_log_is_refused_though_it_leads_to_the_same_position)
{
    const char *logs[2];
    struct hash ends[2];
    for (int i = 0; i < 2; i++) {
        am_game *game = duel();
        OK(am_umpire_move(game, 1, 20 + i, 20, 0, &error));
        OK(am_umpire_move(game, 1, 30, 30, 0, &error));
        logs[i] = kept_text(am_game_log(game, &error));
        ends[i] = hash_of(game);
    }
    SAME_TEXT(ends[0].hex, ends[1].hex);
    const char *last = "{\"n\": 3";
    UNMADE(replayed(altered(logs[0], strstr(logs[0], last), strstr(logs[1], last)), NULL),
           AM_DIFFERS, "action 3 (the umpire's) differs: it leads to the digest");
    UNMADE(replayed(altered(logs[0], ends[0].hex, "0123456789abcdef"), NULL), AM_DIFFERS,
           "the end, after action 3, differs: it leads to the hash");
    UNMADE(replayed(altered(logs[0], "\"digest\"", "\"hash\""), NULL), AM_BAD_FILE, "digest");
}
END_TEST

START_TEST(undo_reaches_every_step_of_a_long_game_even_after_a_change_of_mind)
{
    enum { STEPS = 300 };
    static struct hash hashes[STEPS + 1];
    am_game *game = started(example("house", 1));
    for (int round = 0, step = 0; round < 2; round++) {
        for (; step <= STEPS; step++) {
            hashes[step] = hash_of(game);
            OK(am_game_step(game, &error));
        }
        for (; step > 70; step -= 11) {
            OK(am_game_undo(game, 11, &error));
            SAME_TEXT(hash_of(game).hex, hashes[step - 11].hex);
        }
        OK(am_game_set_bot(game, GREEN, "rush", &error));
        OK(am_game_set_bot(game, TAN, "rush", &error));
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_digest_that_skips_what_is_unchanged_misses_nothing, 0,
                        ruleset_count());
    tcase_add_loop_test(tests, a_kept_log_follows_actions_undo_and_redo, 0, ruleset_count());
    tcase_add_test(tests, a_kept_log_is_changed_in_place_unless_another_has_touched_it);
    tcase_add_loop_test(tests, a_kept_log_that_is_cut_anywhere_gives_its_whole_lines, 0, 2);
    tcase_add_test(tests, a_full_disk_leaves_a_kept_log_that_opens);
    tcase_add_test(tests, a_line_from_another_log_is_refused_though_it_leads_to_the_same_position);
    tcase_add_test(tests, undo_reaches_every_step_of_a_long_game_even_after_a_change_of_mind);
}
