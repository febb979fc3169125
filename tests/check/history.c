/* Undo, redo, replay logs, files, and games written out as scenarios and rosters. */
#define _XOPEN_SOURCE 700 /* NOLINT(bugprone-reserved-identifier): POSIX asks for it. */

#include "scripting.h"
#include <dirent.h>
#include <glob.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static am_game *duel(void)
{
    return started(laid_out("one-page", "", "[{type: rifleman, at: [10, 10]}]",
                            "[{type: rifleman, at: [10, 25]}]"));
}

START_TEST(undo_gives_back_the_same_dice)
{
    am_game *game = started(example("farmhouse", 5));
    struct hash start = hash_of(game);
    uint32_t opening_events = summary_of(game).event_count;
    FAILS(am_game_undo(game, 1, &error), AM_ILLEGAL, "nothing to undo");
    am_summary end = played(game, "greedy", "greedy");
    struct hash finish = hash_of(game);
    FAILS(am_game_undo(game, end.action_count + 1, &error), AM_ILLEGAL, "there are only");

    OK(am_game_set_bot(game, TAN, "random", &error));
    OK(am_game_undo(game, end.action_count, &error));
    SAME_TEXT(hash_of(game).hex, start.hex);
    ck_assert(summary_of(game).event_count == opening_events &&
              summary_of(game).redo_count == end.action_count);
    OK(am_game_redo(game, end.action_count, &error));
    SAME_TEXT(hash_of(game).hex, finish.hex);
    ck_assert_int_eq(summary_of(game).event_count, end.event_count);

    am_side tan = {sizeof tan};
    am_game_clear_events(game);
    OK(am_game_undo(game, 20, &error));
    OK(am_game_side(game, TAN, &tan, &error));
    SAME_TEXT(tan.bot, "random");
    played(game, "greedy", "greedy");
    SAME_TEXT(hash_of(game).hex, finish.hex);
    FAILS(am_game_redo(game, 1, &error), AM_ILLEGAL, "nothing to redo");
}
END_TEST

START_TEST(redo_has_the_faces_that_a_player_threw)
{
    am_game *game = duel();
    ROLL(game, SHOOT(1, 2), 6);
    OK(am_game_undo(game, 1, &error));
    ck_assert(piece_of(game, 2).in_play && !count_events(game, "shot"));

    /* An action that fails forgets nothing. */
    FAILS(am_game_apply(game, SHOOT(1, 2), FACES(0), &error), AM_NEED_DICE, "1d6");
    OK(am_game_redo(game, 1, &error));
    CONTAINS(last_event(game, "shot").text, "rolled 6, killed");
    CONTAINS(kept_text(am_game_log(game, &error)),
             "{\"n\": 2, \"action\": {\"kind\": \"shoot\", \"actor\": 1, \"target\": 2}, \"dice\": "
             "[6], \"table_dice\": true, \"digest\"");
}
END_TEST

START_TEST(a_log_that_was_altered_names_the_first_action_to_differ)
{
    am_game *game = duel();
    DO(game, MOVE(1, {10, 12}));
    DO(game, ORDER("end-turn"));
    OK(am_game_apply(game, SHOOT(2, 1), NULL, &error));
    const char *log = kept_text(am_game_log(game, &error));
    ck_assert(same_hash(game, kept_game(replayed(log, NULL))));

    UNMADE(replayed(altered(log, "[[10, 12]]", "[[10, 13]]"), NULL), AM_DIFFERS,
           "replay:3:1: action 2 (move) differs: it leads to the digest");
    ck_assert_int_eq(error.line, 3);
    UNMADE(replayed(altered(log, "[[10, 12]]", "[[10, 22]]"), NULL), AM_DIFFERS,
           "the path is 12 in long");
    UNMADE(replayed(altered(log, "\"dice\": [", "\"dice\": [6, "), NULL), AM_DIFFERS,
           "action 4 (shoot) differs: its dice are");
    UNMADE(replayed(altered(altered(log, "[[10, 12]]", "[[10, 13]]"),
                            "\"revision\": ", "\"revision\": 9"),
                    NULL),
           AM_DIFFERS, "revision 92 of the rules, and this version has up to 2");
    UNMADE(replayed(altered(log, "\"y\": 25", "\"y\": 24"), NULL), AM_BAD_FILE,
           "does not match its hash");
    UNMADE(replayed(altered(log, "replay\": 2", "replay\": 3, \"new\": 1"), NULL), AM_BAD_FILE,
           "format 3, and this version reads up to 2");
    UNMADE(replayed(altered(log, "\"n\": 3", "\"n\": 4"), NULL), AM_BAD_FILE,
           "missing or out of order after action 2");
    UNMADE(replayed(altered(log, strstr(log, "{\"end\": 4"), ""), NULL), AM_BAD_FILE,
           "cut short after action 4");
    UNMADE(replayed(kept_text(am_game_save(game, &error)), NULL), AM_BAD_FILE,
           "this is a saved game");
    UNMADE(am_save_read(log, strlen(log), NULL, &error), AM_BAD_FILE, "");
    UNMADE(am_replay_read(log, (64 << 20) + 1, NULL, &error), AM_LIMIT, "64 MB");
    ck_assert(same_hash(game, kept_game(replayed(altered(log, "\n", "\r\n\r\n"), NULL))));
}
END_TEST

START_TEST(no_cut_or_changed_byte_gives_another_game)
{
    am_game *game = duel();
    MADE(am_game_add_piece(game, PIECE(TAN, "rpg", "Late", .at = {30, 30}), &error));
    MADE(am_game_add_terrain(game, TERRAIN("wall", "", {50, 50}, 2), &error));
    OK(am_game_set_datum(game, 1, DATUM("ammo", AM_DATUM_NUMBER, 3), &error));
    OK(am_game_play(game, 3, &error));
    char *text = kept_text((_i ? am_game_log : am_game_save)(game, &error));
    size_t size = strlen(text);
    seed_numbers(1);
    for (size_t at = 0; at < size - 1; at++) {
        HOLDS(!(_i ? am_replay_read : am_save_read)(text, at, NULL, &error), "cut at %zu", at);
        char was = text[at];
        text[at] = (char)(below(2) ? '0' + below(10) : below(256));
        am_game *read = (_i ? am_replay_read : am_save_read)(text, size, NULL, &error);
        HOLDS(read ? same_hash(read, game) : *error.message, "changed at %zu", at);
        am_game_free(read);
        text[at] = was;
    }
}
END_TEST

START_TEST(a_loaded_game_logs_from_where_it_was_loaded)
{
    am_game *game = started(example("farmhouse", 2));
    OK(am_game_play(game, 9, &error));
    game = kept_game(reloaded(game));
    CONTAINS(kept_text(am_game_log(game, &error)), "}}\n{\"end\": 0, \"hash\": ");
    OK(am_game_play(game, 5, &error));
    am_game *again = kept_game(replayed(kept_text(am_game_log(game, &error)), NULL));
    ck_assert(same_hash(game, again) && summary_of(again).undo_count == 5);

    am_game_record_events(game, false);
    UNMADE(am_game_log(game, &error), AM_ILLEGAL, "keeps no log");
    FAILS(am_game_undo(game, 1, &error), AM_ILLEGAL, "nothing to undo");
}
END_TEST

static int files_in(const char *folder)
{
    int count = 0;
    DIR *listing = opendir(folder);
    ck_assert_ptr_nonnull(listing);
    for (struct dirent *entry; (entry = readdir(listing));)
        count += entry->d_name[0] != '.';
    closedir(listing);
    return count;
}

START_TEST(a_file_is_written_whole_or_not_at_all)
{
    char folder[] = "armymen-XXXXXX", path[64], link[64];
    am_game *game = duel();
    struct stat about;
    struct rlimit usual;
    ck_assert_ptr_nonnull(mkdtemp(folder));
    snprintf(path, sizeof path, "%s/game", folder);
    snprintf(link, sizeof link, "%s/link", folder);
    OK(am_text_write("old", path, &error));
    ck_assert(!chmod(path, 0640) && !symlink("game", link));
    OK(am_text_write(kept_text(am_game_save(game, &error)), link, &error));
    ck_assert(!lstat(link, &about) && S_ISLNK(about.st_mode) && !stat(path, &about) &&
              (about.st_mode & 0777) == 0640);

    /* As if the disk were full. */
    am_game *large = started(example("beach", 1));
    const char *save = kept_text(am_game_save(large, &error));
    ck_assert(signal(SIGXFSZ, SIG_IGN) != SIG_ERR && !getrlimit(RLIMIT_FSIZE, &usual));
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    am_status status = am_text_write(save, path, &error);
    setrlimit(RLIMIT_FSIZE, &usual);
    FAILS(status, AM_BAD_FILE, "File too large");
    ck_assert(files_in(folder) == 2 &&
              same_hash(game, kept_game(am_save_open(path, NULL, &error))));

    OK(am_text_write(kept_text(am_game_log(large, &error)), path, &error));
    ck_assert(same_hash(large, kept_game(am_replay_open(path, NULL, &error))));
    FAILS(am_text_write("", folder, &error), AM_BAD_FILE, "Is a directory");
    ck_assert(!unlink(link) && !unlink(path) && !rmdir(folder));
    FAILS(am_text_write("", path, &error), AM_BAD_FILE, "No such file");
    UNMADE(am_save_open(path, NULL, &error), AM_BAD_FILE, "No such file");
}
END_TEST

static am_game *through_scenario(const am_game *game)
{
    const char *text = kept_text(am_game_scenario(game, &error));
    return kept_game(
        am_scenario_read(text, strlen(text), NULL, summary_of(game).seed, NULL, &error));
}

START_TEST(each_example_survives_a_scenario_and_a_log)
{
    glob_t files;
    ck_assert_int_eq(glob(SOURCE_ROOT "/examples/scenarios/*.yaml", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        am_game *game = kept_game(am_scenario_open(files.gl_pathv[i], 3, NULL, &error));
        SAME_TEXT(kept_text(am_game_save(through_scenario(game), &error)),
                  kept_text(am_game_save(game, &error)));
        OK(am_game_play(game, 150, &error));
        ck_assert(same_hash(game, kept_game(replayed(kept_text(am_game_log(game, &error)), NULL))));
        if (!summary_of(game).over)
            OK(am_game_play(through_scenario(game), 20, &error));
    }
    globfree(&files);
}
END_TEST

START_TEST(a_scenario_of_a_game_in_play_has_the_position)
{
    am_game *game = started(laid_out("heavy-fire", "terrain: [{at: [50, 50], size: [4, 2]}]",
                                     "[{type: rifleman, at: [10, 10], name: \"No\"}, {type: "
                                     "rifleman, at: [20, 10], arrives: 4}], victory: {losses: 2}",
                                     "[{type: officer, at: [50, 90], count: 2, facing: south}]"));
    OK(am_umpire_kill(game, 4, 1, &error));
    OK(am_umpire_wound(game, 1, 1, 0, &error));
    OK(am_umpire_move(game, 1, 50, 5, 90, &error));
    SAME_TEXT(kept_text(am_game_scenario(game, &error)),
              "ruleset: heavy-fire\n"
              "field: [100, 100]\n"
              "first: green\n"
              "underway: true\n"
              "terrain:\n"
              "  - {kind: obstacle, height: 4, at: [50, 50], size: [4, 2]}\n"
              "sides:\n"
              "  - name: green\n"
              "    victory: [{losses: 1}]\n"
              "    units:\n"
              "      - {type: rifleman, name: \"No\", at: [50, 5], wounds: 1, kills: 1}\n"
              "      - {type: rifleman, at: [20, 10], arrives: 4}\n"
              "  - name: tan\n"
              "    units:\n"
              "      - {type: officer, at: [50, 90]}\n");
    OK(am_umpire_kill(game, 3, 0, &error));
    UNMADE(am_game_scenario(game, &error), AM_BAD_FILE, "would not open");
}
END_TEST

START_TEST(a_roster_takes_survivors_into_another_game)
{
    am_game *game =
        started(laid_out("kriegsspiel", "",
                         "[{type: section, at: [10, 10], name: Able, quality: elite, values: "
                         "{medals: 2}}, {type: section, at: [20, 10], count: 2}]",
                         "[{type: section, at: [10, 90], count: 2}]"));
    OK(am_umpire_wound(game, 1, 5, 0, &error));
    OK(am_umpire_kill(game, 4, 1, &error));
    OK(am_umpire_kill(game, 2, 0, &error));
    OK(am_umpire_remove(game, 3, &error));
    const char *roster = kept_text(am_game_roster(game, GREEN, &error));
    SAME_TEXT(roster,
              "[\n{\"type\": \"section\", \"name\": \"Able\", \"quality\": \"elite\", \"wounds\": "
              "5, \"kills\": 1, \"values\": {\"medals\": 2}},\n{\"type\": \"section\"}\n]\n");
    FAILS(am_game_enlist(game, GREEN, roster, strlen(roster), 5, 5, &error), AM_ILLEGAL,
          "has started");

    am_game *next = laid_out("kriegsspiel", "", "[{type: section, at: [50, 10]}]",
                             "[{type: section, at: [10, 90]}]");
    const char *dying = altered(roster, "\"section\"}", "\"section\", \"wounds\": 99}");
    FAILS(am_game_enlist(next, TAN, dying, strlen(dying), 50, 90, &error), AM_BAD_FILE,
          "roster:3:31: that would kill tan section 4");
    ck_assert_int_eq(summary_of(next).piece_count, 2);
    OK(am_game_enlist(next, GREEN, roster, strlen(roster), 50, 10, &error));
    CONTAINS(kept_text(am_game_roster(next, GREEN, &error)), roster + 1);
    ck_assert(sight_of(next, 1, 3).distance < 3 && sight_of(next, 3, 4).gap >= 1);
}
END_TEST

START_TEST(passengers_cannot_be_listed_without_end)
{
    static char text[200000];
    int size =
        snprintf(text, sizeof text,
                 "{ruleset: kriegsspiel, field: [9000, 9], sides: [{name: a, units: [{type: truck, "
                 "at: [5, 5], count: 700, passengers: [&none {type: section, count: 0}");
    for (int i = 0; i < 20000; i++)
        size += snprintf(text + size, sizeof text - (size_t)size, ", *none");
    snprintf(text + size, sizeof text - (size_t)size, "]}]}]}");
    UNMADE(am_scenario_read(text, strlen(text), NULL, 1, NULL, &error), AM_LIMIT,
           "once for each carrier");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, undo_gives_back_the_same_dice);
    tcase_add_test(tests, redo_has_the_faces_that_a_player_threw);
    tcase_add_test(tests, a_log_that_was_altered_names_the_first_action_to_differ);
    tcase_add_loop_test(tests, no_cut_or_changed_byte_gives_another_game, 0, 2);
    tcase_add_test(tests, a_loaded_game_logs_from_where_it_was_loaded);
    tcase_add_test(tests, a_file_is_written_whole_or_not_at_all);
    tcase_add_test(tests, each_example_survives_a_scenario_and_a_log);
    tcase_add_test(tests, a_scenario_of_a_game_in_play_has_the_position);
    tcase_add_test(tests, a_roster_takes_survivors_into_another_game);
    tcase_add_test(tests, passengers_cannot_be_listed_without_end);
}
