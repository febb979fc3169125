/* What the Check suites share: short ways to set a game up, give orders and read the results. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include <armymen/armymen.h>

#include <check.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

/* Each suite's file defines this, and runner.c runs it. */
void add_tests(TCase *tests);

/* runner.c fails the test. A program that is no Check suite links alone.c, which aborts. */
_Noreturn void give_up(const char *file, int line, const char *format, ...);

/* Every call in the tests reports here. */
extern am_error error;

/* Check's own asserts write to a file even when they hold, which the seeded loops cannot afford. */
#define HOLDS(condition, ...) ((condition) ? (void)0 : give_up(__FILE__, __LINE__, __VA_ARGS__))
#define OK(call) HOLDS((call) == AM_OK, "%s: %s", #call, error.message)
#define MADE(call) HOLDS(call, "%s: %s", #call, error.message)
#define CONTAINS(text, part) HOLDS(strstr(text, part), "\"%s\" lacks \"%s\"", text, part)
#define SAME_TEXT(text, expected)                                                                  \
    HOLDS(strcmp(text, expected) == 0, "\"%s\" is not \"%s\"", text, expected)

/* For a call that gives a status, and for one that gives a handle or an id. */
#define FAILS(call, expected, words)                                                               \
    do {                                                                                           \
        ck_assert_int_eq(call, expected);                                                          \
        ck_assert_int_eq(error.status, expected);                                                  \
        CONTAINS(error.message, words);                                                            \
    } while (0)
#define UNMADE(call, expected, words) FAILS((call) ? AM_OK : error.status, expected, words)

/* Freed when the test ends. */
void *kept(void *handle, void (*release)(void *));
void release_kept(void);
am_rules *rules_of(const char *ruleset);
am_game *kept_game(am_game *game);
am_game *reloaded(const am_game *game); /* from its save; the caller's to keep or free */
am_odds *kept_odds(am_odds *odds);
am_dice *kept_dice(am_dice *dice);

/* FACES(2, 3) are supplied dice. The list ends at the first 0. */
#define FACES(...) supplied((const int32_t[]){__VA_ARGS__, 0})
am_dice *supplied(const int32_t *faces);

/* A game on a field 100 inches a side, in which green goes first. The arguments are YAML: more
 * top-level lines, and each side's list of units, which more of its keys may follow. */
am_game *laid_out(const char *ruleset, const char *more, const char *green, const char *tan);
am_game *started(am_game *game);

/* One of examples/scenarios/, by its name. */
am_game *example(const char *name, uint64_t seed);

/* Plays to the end with those bots. */
am_summary played(am_game *game, const char *green, const char *tan);

enum { GREEN = 1, TAN = 2 };

#define ORDER(...) (&(am_action){sizeof(am_action), __VA_ARGS__})
#define SHOOT(actor, target) ORDER("shoot", actor, target)
#define PASS(actor) ORDER("pass", actor)
#define MOVE(actor, ...)                                                                           \
    ORDER("move", actor, .path = {__VA_ARGS__}, .point_count = COUNT(((am_point[]){__VA_ARGS__})))

/* Applies an action that must roll exactly these faces, or none. */
#define ROLL(game, action, ...) OK(apply_exactly(game, action, FACES(__VA_ARGS__)))
#define DO(game, action) ROLL(game, action, 0)
am_status apply_exactly(am_game *game, const am_action *action, am_dice *dice);

#define LEGAL(game, action) OK(am_game_check(game, action, &error))

/* The check and the attempt both refuse it under that rule, and nothing changes. */
#define REFUSED(game, action, rule_id) ck_assert_str_eq(refusing_rule(game, action), rule_id)
const char *refusing_rule(am_game *game, const am_action *action);

bool same_action(am_action a, am_action b);

/* The action is the same, field for field, once it has been spelled and parsed. */
void check_spelling(const am_game *game, const am_action *action);

struct hash {
    char hex[AM_HASH_SIZE];
};

struct hash hash_of(const am_game *game);
bool same_hash(const am_game *a, const am_game *b);
am_summary summary_of(const am_game *game);
am_piece piece_of(const am_game *game, am_id id);
double state_of(const am_game *game, am_id id, const char *name);
double group_state_of(const am_game *game, am_id id, const char *name);
am_game *view_of(const am_game *game, am_id side);
am_sight sight_of(const am_game *game, am_id viewer, am_id target);
am_event event_at(const am_game *game, uint32_t index);
am_event last_event(const am_game *game, const char *kind);
int count_events(const am_game *game, const char *kind);
double cell(const am_rules *rules, const char *table, const char *row, const char *column);

/* Such as "miss 5/6, killed 1/6". Valid until the next call. */
const char *odds_text(const am_odds *odds);

/* Under the source tree's root. Freed when the test ends. */
char *file_text(const char *path);

/* The tests' own seeded numbers, from 0 to bound - 1. */
void seed_numbers(uint64_t seed);
uint32_t below(uint32_t bound);

#endif
