/* Scenarios as editors save them and as people type them: the same game, or the place and cause. */
#include "support.h"

#include <glob.h>

#define HEAD "ruleset: one-page\nfield: [48, 36]\n"
#define TAN_SIDE "- {name: tan, units: [{type: rifleman, at: [4, 30]}]}\n"
#define WITH_UNIT(unit) "sides:\n- {name: green, units: [" unit "]}\n" TAN_SIDE
#define SIDES WITH_UNIT("{type: machine-gunner, at: [6, 12]}")
#define TITLED(title) "title: " title "\n" HEAD SIDES
#define ON_FIELD(field) "ruleset: one-page\nfield: " field "\n" SIDES
#define MAN(keys) HEAD WITH_UNIT("{type: rifleman, " keys "}")

static am_game *read_bytes(const char *data, size_t size)
{
    return am_scenario_read(data, size, "my.yaml", 1, NULL, &error);
}

static am_game *scenario(const char *text)
{
    return read_bytes(text, strlen(text));
}

static bool same_game(am_game *game, const char *clean)
{
    kept_game(game);
    return same_hash(game, kept_game(scenario(clean)));
}

static const char *const alike[][2] = {
    /* Windows-1252, padding and marks that cannot be seen. */
    {TITLED("Caf\xe9 \x96 \x80 5"), TITLED("Café – € 5")},
    {MAN("at: [1\xbd, 6\x94], name: \x93M\xfcller\x94"), MAN("at: [1.5, 6], name: Müller")},
    {HEAD SIDES "\x1a", HEAD SIDES},
    {"\ufeff\ufeff" HEAD "\ufeff" SIDES "\f", HEAD SIDES},
    {"ruleset: one-page\u2028field: [48, 36]\v" SIDES, HEAD SIDES},
    {TITLED("\u200bThe kit\u00adchen\u00a0table\u00a0"), TITLED("The kitchen table")},
    {"title:\u00a0Mine\n" HEAD SIDES, TITLED("Mine")},

    /* Accents stored apart from their letters, or escaped. */
    {TITLED("Cafe\u0301 Vie\u0323\u0302t Nam \u0438\u0306"), TITLED("Café Việt Nam й")},
    {TITLED("\u30ab\u3099 \u1112\u1161\u11ab\u1100\u1173\u11af"), TITLED("ガ 한글")},
    {TITLED("\"Cafe\\u0301\\u00a0noir\""), TITLED("Café noir")},
    {TITLED("\"Go \\ud83d\\uDE80\""), TITLED("Go 🚀")},
    {TITLED("\"\\\\ud83d\\\\ude80\""), TITLED("'\\ud83d\\ude80'")},

    /* Fences. */
    {"```yaml\n" HEAD SIDES "```\n", HEAD SIDES},
    {"Here is the scenario:\n\n~~~\n" HEAD SIDES "~~~\nHave fun: it is short.", HEAD SIDES},

    /* Quotes, bullets and dashes from a word processor. */
    {TITLED("“Dawn: the attack” # a note"), TITLED("'Dawn: the attack'")},
    {TITLED("„Der Tisch“"), TITLED("Der Tisch")},
    {MAN("“at”: [6”, 1’], name: ‘O’Brien, Jr’"), MAN("at: [6, 12], name: 'O’Brien, Jr'")},
    {HEAD "sides:\n– {name: green, units: [{type: machine–gunner, at: [6, 12]}]}\n"
          "• {name: tan, units: [{type: ｒｉｆｌｅｍａｎ, at: [４, ３０]}]}",
     HEAD SIDES},
    {MAN("at: [9, 9], facing: −90, count: 2, step: [–2, 0]"),
     MAN("at: [9, 9], facing: 270, count: 2, step: [-2, 0]")},

    /* Spaces left out, and JSON with comments. */
    {"ruleset:one-page\nfield:[48,36]\nsides:\n-{name:green,units:[{type:machine-gunner,"
     "at:[6,12]}]}\n" TAN_SIDE,
     HEAD SIDES},
    {"// Mine\n{\"ruleset\":\"one-page\", // it's "
     "short\n\"field\":[48,36],\"title\":NULL,\"sides\":["
     "{name: green, units: [{type: machine-gunner, at: [6, 12]}]},"
     "{name: tan, units: [{type: rifleman, at: [4, 30]}]},]}",
     HEAD SIDES},
    {HEAD
     "sides:\n-\tname:\tgreen\n\tunits:\t\n\t-\t{type: machine-gunner, at: [6, 12]}\n\t\n" TAN_SIDE,
     HEAD SIDES},
    {HEAD
     "sides:\n      - name: green\n\tunits: [{type: machine-gunner, at: [6, 12]}]\n      " TAN_SIDE,
     HEAD SIDES},

    /* A key that was left empty on purpose. */
    {HEAD "values: {a: 1, b: , c: 2, d: null, e: 3, 500:, f: 4, g : # none\n }\n" SIDES,
     HEAD "values: {a: 1, c: 2, e: 3, f: 4}\n" SIDES},
    {HEAD "values:\n  é: 1\n  b:\n  c: ~\n  d:\n" SIDES, HEAD "values: {é: 1}\n" SIDES},
    {MAN("name:, at: [1, 1], pose"), MAN("at: [1, 1]")},

    /* Lengths, pairs and directions. */
    {MAN("at: [1 1/2, 3/4in]"), MAN("at: [1.5, 0.75]")},
    {MAN("at: [1-1/4\", 2½ ft]"), MAN("at: [1.25, 30]")},
    {MAN("at: [2'6\", 1 ft 1⁄2 in]"), MAN("at: [30, 12.5]")},
    {MAN("at: [⅓ft, 0.254 metres]"), MAN("at: [4, 10]")},
    {MAN("at: [9, 9], facing: NW"), MAN("at: [9, 9], facing: 135º")},
    {ON_FIELD("48x36"), HEAD SIDES},
    {ON_FIELD("[4ft × 3ft]"), HEAD SIDES},
    {ON_FIELD("48 by 36 inches"), HEAD SIDES},
    {ON_FIELD("(48, 36)"), HEAD SIDES},
};

START_TEST(it_gives_the_same_game_as_the_clean_file)
{
    ck_assert(same_game(scenario(alike[_i][0]), alike[_i][1]));
}
END_TEST

/* What looks like a slip, but stands within a value. */
static const char *const titles[][2] = {
    {TITLED("Dawn:the attack"), "Dawn:the attack"},
    {TITLED("Hill 9\n  at:noon\n  – “late”"), "Hill 9 at:noon – “late”"},
    {TITLED("\n  Dawn 5:30"), "Dawn 5:30"},
    {TITLED(">\n  a:b\n  • {c}"), "a:b • {c}"},
    {TITLED("“Alamo” and “Rorke’s Drift”"), "“Alamo” and “Rorke’s Drift”"},
    {TITLED("'“Alamo”, it''s {a:b}'"), "“Alamo”, it's {a:b}"},
    {TITLED("\"a \\\" b\n c:d\""), "a \" b c:d"},
    {TITLED("// 48x36 ½ ℃ 👨\u200d🔧"), "// 48x36 ½ ℃ 👨\u200d🔧"},
};

START_TEST(a_title_stays_as_it_was_typed)
{
    SAME_TEXT(summary_of(kept_game(scenario(titles[_i][0]))).title, titles[_i][1]);
}
END_TEST

static const char *const faults[][2] = {
    {HEAD "title: \xcf\xf0\xe8\xe2\xe5\xf2\n",
     "3:8: this letter is not UTF-8, and its code page is"},
    {"ruleset: a\rtitle: Caf\x8e\r", "2:11: this letter is not UTF-8"},
    {"title: Café Caf\xe9\n", "1:16: this letter is not UTF-8"},
    {HEAD "title: a\x1a b\n", "3:9: the control character U+001A"},
    {"{\\rtf1\\ansi ruleset: one-page}", "1:1: this is rich text"},
    {TITLED("\"\\ud83d\""), "1:11: found invalid Unicode character escape"},
    {"```\n" HEAD SIDES "```\nturn_limit: 3\n", "8:1: this line is outside the markdown fence"},
    {"```\n" HEAD SIDES "```\n```\n", "8:1: a second fenced block"},
    {HEAD "options:\n    blast_radius:\n\tturn_limit: 3\n" SIDES, "5:1: the width of this tab is"},
    {TITLED("Dawn: the attack"), "1:12: mapping values are not allowed in this context: line this"},
    {TITLED("\"Dawn"), "a quote is not closed"},
    {MAN("at: [11/2, 3]"), "4:47: the fraction in at \"11/2\" is ambiguous"},
    {MAN("at: [1/0, 3]"), "4:47: the fraction"},
    {MAN("at: [1.5 1/2, 3]"), "4:47: at must be a length"},
    {MAN("at: [1 2, 3]"), "4:47: at must be a length"},
    {MAN("at: [1ft 13in, 3]"), "4:47: at must be a length"},
    {MAN("at: [1ft 3cm, 3]"), "4:47: at must be a length"},
    {MAN("at: [1,5, 3]"), "4:46: at must be two lengths in brackets, such as [4.5, 7]; a comma"},
    {MAN("at: [1, 3], facing: 22,5"), "4:65: the comma before \"5\" is ambiguous"},
    {HEAD "values: {bounty: 1,500}\n" SIDES, "3:20: the comma before \"500\" is ambiguous"},
    {HEAD "values: {motto: Hold fast, boys , a: 1}\n" SIDES, "3:28: the comma before \"boys\" is"},
    {HEAD "values: {é: , motto: Go, on # a: b\n}\n" SIDES, "3:26: the comma before \"on\" is"},
    {HEAD "values: {Smith, John: 3}\n" SIDES, "3:10: \"Smith\" is ambiguous with no colon"},
    {HEAD "values: {lap1:30}\n" SIDES, "3:10: \"lap1:30\" is ambiguous with no colon"},
    {MAN("at: [1, 3], values: {pay: 2,50}"), "4:70: the comma before \"50\" is ambiguous"},
    {MAN("at: [1, 3], name: Speed, kills"), "4:67: the comma before \"kills\" is ambiguous"},
    {"ruleset: heavy-fire\ntables: {charts: {near, far: {}}}", "2:19: the comma after \"near\" is"},
    {MAN("at: [1, 3], count: 1½"), "4:61: count must be a whole number"},
    {ON_FIELD("6x4ft"), "2:8: the unit in field \"6x4ft\" is ambiguous"},
    {ON_FIELD("48,36"), "2:8: field must be two lengths"},
    {ON_FIELD("48x36x2"), "2:8: field must be a length"},
    {"ruleset: heavy-fire\noptions: {reload: −1}", "2:19: reload must be yes or no"},

    /* A column is that of the file, though mending has moved it. */
    {"ruleset: one-page\noptions:{turn_limit:3,nope:1}", "2:23: unknown key \"nope\""},
    {HEAD "sides:\n\t-\tname:\t“é”\n\t\tnope: 1", "5:3: unknown key \"nope\""},
    {"{\"title\": \"\\ud83d\\ude80\", \"nope\": 1}", "1:27: unknown key \"nope\""},
    {"Try this:\n```\n" HEAD "nope: 1\n```", "5:1: unknown key \"nope\""},
};

START_TEST(what_is_ambiguous_is_named_with_its_place)
{
    UNMADE(scenario(faults[_i][0]), AM_BAD_FILE, faults[_i][1]);
}
END_TEST

/* The compiler does the encoding. Each is tried in both byte orders, and with and without its mark
 * and the NUL at its end. */
START_TEST(utf_16_and_utf_32_give_the_same_game)
{
    static const uint_least16_t narrow[] = u"\ufeff" TITLED("Café 🚀");
    static const uint_least32_t wide[] = U"\ufeff" TITLED("Café 🚀");
    size_t width = _i & 1 ? 4 : 2, count = _i & 1 ? COUNT(wide) : COUNT(narrow), size = 0;
    char bytes[sizeof wide];
    for (size_t i = _i & 2 ? 1 : 0; i < count - (_i & 4 ? 1 : 0); i++)
        for (size_t k = 0; k < width; k++)
            bytes[size++] =
                (char)((_i & 1 ? wide[i] : narrow[i]) >> 8 * (_i & 8 ? width - 1 - k : k));
    ck_assert(same_game(read_bytes(bytes, size), TITLED("Café 🚀")));
    bytes[size - 1] = 'x';
    bytes[size - 2] = 'x';
    UNMADE(read_bytes(bytes, size - 1), AM_BAD_FILE, "is broken here");
}
END_TEST

/* What an editor or a typist puts in the place of something, all through a file. */
static const struct habit {
    const char *clean, *typed;
    bool in_indent;
} habits[] = {
    {"\n", "\r"},  {"\n", "\r\r\n"}, {"\n", " \t\n"},    {" ", "\u00a0"},    {": ", ":"},
    {": ", ":\t"}, {", ", ","},      {"- ", "– ", true}, {"  ", "\t", true}, {"    ", "\t", true},
};

static char *retyped(const char *clean, const struct habit *habit)
{
    char *typed = kept(calloc(4, strlen(clean)), free), *end = typed;
    for (const char *at = clean, *line = clean; *at;) {
        line = at > clean && at[-1] == '\n' ? at : line;
        bool in_title = strncmp(line, "title: ", 7) == 0 && at > line + 6 && *habit->clean != '\n';
        bool in_place = !habit->in_indent || at <= line + strspn(line, " ");
        if (in_place && !in_title && strncmp(at, habit->clean, strlen(habit->clean)) == 0) {
            end += sprintf(end, "%s", habit->typed);
            at += strlen(habit->clean);
        } else {
            *end++ = *at++;
        }
    }
    return typed;
}

START_TEST(every_example_survives_a_habit)
{
    glob_t files;
    ck_assert_int_eq(glob(SOURCE_ROOT "/examples/scenarios/*.yaml", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *clean = file_text(files.gl_pathv[i] + sizeof SOURCE_ROOT);
        am_game *game = scenario(retyped(clean, &habits[_i]));
        HOLDS(game && same_game(game, clean), "%s: %s", files.gl_pathv[i], error.message);
    }
    globfree(&files);
}
END_TEST

START_TEST(a_name_is_found_in_any_case_and_however_it_is_stored)
{
    static const char *const names[][2] = {
        {"Émile", "e\u0301MILE"}, {"Żółć", "żÓŁĆ"},       {"Сергей", "СЕРГЕИ\u0306"},
        {"Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"}, {"O’Brien", "o'brien"}, {"Big Al", "big\u202fal"},
    };
    char text[512];
    for (size_t i = 0; i < COUNT(names); i++) {
        snprintf(text, sizeof text, MAN("at: [1, 1], name: %s"), names[i][0]);
        ck_assert_int_eq(am_game_find_piece(kept_game(scenario(text)), names[i][1], &error), 1);
    }
    UNMADE(am_game_find_piece(kept_game(scenario(MAN("at: [1, 1], name: Émile"))), "Emile", &error),
           AM_UNKNOWN_NAME, "did you mean \"Émile\"?");
}
END_TEST

START_TEST(a_save_gives_back_text_that_a_scenario_would_tidy)
{
    const char *title = "“Cafe\u0301\u00a0noir\u200b”";
    am_game *game = kept_game(scenario(HEAD SIDES));
    OK(am_game_set_title(game, title, &error));
    SAME_TEXT(summary_of(kept_game(reloaded(game))).title, title);
}
END_TEST

START_TEST(a_roster_loses_no_value_to_a_comma)
{
    static const char *const rosters[][2] = {
        {"- {type: rifleman, values: {pay: 1,500}}", "1:36: the comma before \"500\" is ambiguous"},
        {"- {type: rifleman, values: {pay:5}}", "1:29: \"pay:5\" is ambiguous"},
    };
    const char *roster = rosters[_i][0];
    FAILS(am_game_enlist(kept_game(scenario(HEAD SIDES)), GREEN, roster, strlen(roster), 9, 9,
                         &error),
          AM_BAD_FILE, rosters[_i][1]);
}
END_TEST

START_TEST(anchors_and_directives_have_their_limits)
{
    static char text[1 << 16];
    int used = sprintf(text, HEAD SIDES "terrain:\n");
    for (int i = 0; i < 1000; i++)
        used += sprintf(text + used, "- {at: [40, 9], radius: 1, height: &r%d %d}\n", i * 7 % 1000,
                        i + 1);
    used += sprintf(text + used, "turn_limit: *r21\n");
    ck_assert_double_eq(
        cell(am_game_rules(kept_game(scenario(text))), "options", NULL, "turn_limit"), 4);
    sprintf(text + used, "title: &another one\n");
    UNMADE(scenario(text), AM_LIMIT, "at most 1000 anchors");

    used = 0;
    for (int i = 0; i < 200; i++)
        used += sprintf(text + used, "%%TAG !t%d! t\n", i);
    UNMADE(scenario(text), AM_LIMIT, "at most 100 directives");
}
END_TEST

START_TEST(a_ninth_side_is_refused)
{
    UNMADE(scenario("{ruleset: dirt-bombs, field: 9x9, sides: [{name: a}, {name: b}, {name: c}, "
                    "{name: d}, {name: e}, {name: f}, {name: g}, {name: h}, {name: i}]}"),
           AM_LIMIT, "8 sides");
}
END_TEST

/* The sanitizers watch this one most closely. */
START_TEST(any_slip_gives_a_game_or_a_cause)
{
    static const char *const slips[] = {"\t", "\n", ":", "“", "”", "’",    "\"",    "'",
                                        "\\", "{",  "]", "#", "-", "\xe2", "\n```", "½"};
    seed_numbers(1);
    for (int i = 0; i < 20000; i++) {
        const char *whole = alike[below(COUNT(alike))][0], *slip = slips[below(COUNT(slips))];
        char text[1024];
        int cut = (int)below(strlen(whole));
        snprintf(text, sizeof text, "%.*s%s%s", cut, whole, slip, below(4) ? whole + cut + 1 : "");
        am_game *game = scenario(text);
        HOLDS(game || error.line > 0 || strstr(error.message, "empty"), "%s", error.message);
        am_game_free(game);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, it_gives_the_same_game_as_the_clean_file, 0, COUNT(alike));
    tcase_add_loop_test(tests, a_title_stays_as_it_was_typed, 0, COUNT(titles));
    tcase_add_loop_test(tests, what_is_ambiguous_is_named_with_its_place, 0, COUNT(faults));
    tcase_add_loop_test(tests, utf_16_and_utf_32_give_the_same_game, 0, 16);
    tcase_add_loop_test(tests, every_example_survives_a_habit, 0, COUNT(habits));
    tcase_add_test(tests, a_name_is_found_in_any_case_and_however_it_is_stored);
    tcase_add_test(tests, a_save_gives_back_text_that_a_scenario_would_tidy);
    tcase_add_loop_test(tests, a_roster_loses_no_value_to_a_comma, 0, 2);
    tcase_add_test(tests, anchors_and_directives_have_their_limits);
    tcase_add_test(tests, a_ninth_side_is_refused);
    tcase_add_test(tests, any_slip_gives_a_game_or_a_cause);
}
