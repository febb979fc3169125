/* Saves and logs as other programs lay them out, and files given to the wrong reader. */
#include "support.h"

#define SCENARIO                                                                                   \
    "# A duel\nruleset: one-page\nfield: [48, 36]\ntitle: 'The {old] \"mill\" : at "               \
    "dawn'\nsides:\n"                                                                              \
    "- {name: green, units: [{type: rifleman, at: [10.25, 10], values: {old wound: 12}}]}\n"       \
    "- {name: tan, units: [{type: rifleman, at: [10, 30]}]}\n"

enum { A_SCENARIO, A_SAVE, A_LOG, A_ROSTER, KINDS };

static am_game *duel(void)
{
    am_game *game = kept_game(am_scenario_read(SCENARIO, strlen(SCENARIO), NULL, 1, NULL, &error));
    OK(am_game_set_datum(game, 0,
                         &(am_datum){sizeof(am_datum), .name = "wine", .type = AM_DATUM_TEXT,
                                     .text = "vin\u00a0rouge"},
                         &error));
    OK(am_game_play(game, 3, &error));
    return game;
}

static const char *file_of(const am_game *game, int kind)
{
    if (kind == A_SCENARIO || kind == A_ROSTER)
        return kind == A_SCENARIO ? SCENARIO : "- {type: rifleman}\n";
    return kept((kind == A_SAVE ? am_game_save : am_game_log)(game, &error), free);
}

static am_game *read_as(int kind, const char *data, size_t size)
{
    if (kind == A_ROSTER) {
        am_game *game = kept_game(am_game_new(rules_of("one-page"), 9, 9, 1, &error));
        am_id side = am_game_add_side(game, "green", &error);
        return am_game_enlist(game, side, data, size, 4, 4, &error) ? NULL
                                                                    : am_game_clone(game, &error);
    }
    return kind == A_SCENARIO
               ? am_scenario_read(data, size, NULL, 1, NULL, &error)
               : (kind == A_SAVE ? am_save_read : am_replay_read)(data, size, NULL, &error);
}

/* Puts the gap on both sides of every bracket, comma and colon of the JSON. */
static const char *spaced(const char *json, const char *gap)
{
    char *text = kept(calloc(strlen(json) + 1, 2 * strlen(gap) + 1), free), *end = text;
    for (bool quoted = false; *json; json++) {
        const char *around = !quoted && strchr("{}[],:", *json) ? gap : "";
        quoted ^= *json == '"';
        if (*json == '\\')
            *end++ = *json++;
        end += sprintf(end, "%s%c%s", around, *json, around);
    }
    return text;
}

static const char *const gaps[] = {"\t", "\n", "\r", "\r\n", " \t\n\n\t ", "\n  "};

START_TEST(any_white_space_of_json_is_read)
{
    int kind = _i % 2 ? A_SAVE : A_LOG;
    am_game *game = duel();
    const char *text = spaced(file_of(game, kind), gaps[_i / 2]);
    ck_assert(same_hash(game, kept_game(read_as(kind, text, strlen(text)))));
}
END_TEST

START_TEST(a_scenario_in_json_may_have_it_too)
{
    const char *json = "{\"ruleset\":\"one-page\",\"field\":[9,9],\"sides\":["
                       "{\"name\":\"a\",\"units\":[{\"type\":\"rpg\",\"at\":[1,1]}]},"
                       "{\"name\":\"b\",\"units\":[{\"type\":\"rpg\",\"at\":[8,8]}]}]}";
    const char *text = spaced(json, gaps[_i]);
    ck_assert(same_hash(kept_game(read_as(A_SCENARIO, json, strlen(json))),
                        kept_game(read_as(A_SCENARIO, text, strlen(text)))));
}
END_TEST

START_TEST(a_fault_in_an_indented_log_keeps_its_place)
{
    const char *log = file_of(duel(), A_LOG);
    char text[4096];
    snprintf(text, sizeof text, "%.*s\n{\n\t\"n\"\n  : 1, \"start\" : true, \"nope\": 1\n}",
             (int)strcspn(log, "\n"), log);
    UNMADE(read_as(A_LOG, text, strlen(text)), AM_BAD_FILE, "replay:4:24: unknown key \"nope\"");
    UNMADE(read_as(A_LOG, text, strlen(text) - 1), AM_BAD_FILE, "cut short after action 0");
}
END_TEST

/* Breaks each line at that width, or at the first space from there. */
static const char *wrapped(const char *whole, size_t width, bool at_spaces, const char *line_end)
{
    char *text = kept(calloc(strlen(whole) + 1, 4), free), *end = text;
    for (size_t column = 0; *whole; whole++, column++) {
        if (*whole == '\n')
            column = 0;
        if (column >= width && (at_spaces ? *whole == ' ' : (*whole & 0xc0) != 0x80)) {
            end += sprintf(end, "%s", line_end);
            column = 0;
        }
        *end++ = *whole;
    }
    return text;
}

START_TEST(a_wrapped_file_loads_or_is_said_to_be_wrapped)
{
    int kind = _i % 2 ? A_SAVE : A_LOG, loaded = 0;
    am_game *game = duel();
    for (size_t width = 20; width < 100; width++) {
        const char *text = wrapped(file_of(game, kind), width, _i < 2, _i < 4 ? "\n" : "=\r\n");
        am_game *read = read_as(kind, text, strlen(text));
        HOLDS(read ? same_hash(game, read) : strstr(error.message, "has wrapped it") && error.line,
              "width %zu: %s", width, error.message);
        loaded += read != NULL;
        am_game_free(read);
    }
    ck_assert(_i >= 2 || loaded > 40);
}
END_TEST

struct encoded {
    char *data;
    size_t size;
};

/* With a byte order mark, in units of 1, 2 or 4 bytes. The text has no letter past U+00BF. */
static struct encoded encoded(const char *text, size_t width, bool big_endian)
{
    struct encoded file = {kept(calloc(strlen(text) + 4, width), free)};
    if (width == 1) {
        file.size = (size_t)sprintf(file.data, "\ufeff%s", text);
        return file;
    }
    for (uint32_t letter = 0xfeff; letter; letter = (unsigned char)*text++) {
        for (size_t i = 0; i < width && letter != 0xc2; i++)
            file.data[file.size++] = (char)(letter >> 8 * (big_endian ? width - 1 - i : i));
    }
    return file;
}

START_TEST(each_reader_takes_its_own_kind_and_names_the_others)
{
    static const char *const names[] = {"a scenario", "a saved game", "a replay's log", "a roster"};
    am_game *game = duel();
    for (int kind = 0; kind < KINDS; kind++) {
        bool json = kind == A_SAVE || kind == A_LOG;
        const char *text = file_of(game, kind);
        struct encoded file =
            encoded(json && _i & 1 ? spaced(text, "\t\n") : text, 1U << _i / 4, _i & 2);
        am_game *read = kept_game(read_as(kind, file.data, file.size));
        ck_assert(!json || same_hash(game, read));
        for (int reader = 0; reader < KINDS; reader++) {
            char words[64];
            snprintf(words, sizeof words, ": this is %s, and not %s", names[kind], names[reader]);
            if (reader != kind)
                UNMADE(read_as(reader, file.data, file.size), AM_BAD_FILE, words);
        }
    }
}
END_TEST

START_TEST(a_save_too_large_for_a_scenario_is_still_named)
{
    enum { SIZE = 5 << 20 };
    const char *save = file_of(duel(), A_SAVE);
    char *text = kept(malloc(SIZE), free);
    memset(text, ' ', SIZE);
    text[sprintf(text, "%s", save)] = ' ';
    UNMADE(read_as(A_SCENARIO, text, SIZE), AM_BAD_FILE, "this is a saved game");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, any_white_space_of_json_is_read, 0, 2 * COUNT(gaps));
    tcase_add_loop_test(tests, a_scenario_in_json_may_have_it_too, 0, COUNT(gaps));
    tcase_add_test(tests, a_fault_in_an_indented_log_keeps_its_place);
    tcase_add_loop_test(tests, a_wrapped_file_loads_or_is_said_to_be_wrapped, 0, 6);
    tcase_add_loop_test(tests, each_reader_takes_its_own_kind_and_names_the_others, 0, 12);
    tcase_add_test(tests, a_save_too_large_for_a_scenario_is_still_named);
}
