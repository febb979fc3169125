/* A caller's structs are read and written up to the size that they state, and no further.
 *
 * Each test runs with structs of this header's size, and with longer ones as from a later header.
 * tests/abi/test_growth.py also builds it with 1.0's headers, against a library that has grown. */
#define _DEFAULT_SOURCE /* NOLINT(bugprone-reserved-identifier): for MAP_ANONYMOUS */
#include "scripting.h"

#include <sys/mman.h>
#include <unistd.h>

enum { TAIL = 2048, MARK = 0xa5 };

static size_t tail;

/* A blank struct, but for its size, that ends where a page that may not be touched begins. */
static void *guarded(size_t known)
{
    size_t page = (size_t)sysconf(_SC_PAGESIZE), size = known + tail;
    size_t room = (size / page + 1) * page;
    unsigned char *bytes =
        mmap(NULL, room + page, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    HOLDS(bytes != MAP_FAILED && !mprotect(bytes + room, page, PROT_NONE), "no guard page");
    bytes += room - size;
    memcpy(bytes, &(uint32_t){(uint32_t)size}, sizeof(uint32_t));
    return bytes;
}

/* A guarded copy of a struct that the library is to read. */
static void *guarded_copy(const void *whole, size_t known)
{
    char *copy = guarded(known);
    memcpy(copy + sizeof(uint32_t), (const char *)whole + sizeof(uint32_t),
           known - sizeof(uint32_t));
    return copy;
}

#define GUARDED(pointer) guarded_copy(pointer, sizeof *(pointer))

/* Only past the end of the library's own struct, which may have grown by up to half the tail. */
static void *marked(size_t known)
{
    unsigned char *bytes = guarded(known);
    memset(bytes + known + tail / 2, MARK, tail / 2);
    return bytes;
}

static void check_untouched(const void *given, size_t known, const char *call)
{
    HOLDS(*(const uint32_t *)given == known + tail, "%s changed the size", call);
    for (size_t i = known + tail / 2; i < known + tail; i++)
        HOLDS(((const unsigned char *)given)[i] == MARK, "%s wrote in the tail", call);
}

/* The call fills "it", and refuses it when it is shorter than in any release. */
#define FILLS(type, call)                                                                          \
    do {                                                                                           \
        void *it = marked(sizeof(type));                                                           \
        OK(call);                                                                                  \
        check_untouched(it, sizeof(type), #call);                                                  \
        *(uint32_t *)it = TOO_SHORT(type);                                                         \
        HOLDS((call) == AM_BAD_ARGUMENT, "%s took a short struct", #call);                         \
    } while (0)

#ifdef FIRST_RELEASE
#define TOO_SHORT(type) (sizeof(type) - 1)
#else
#include "base/sized.h"
#define TOO_SHORT(type) (AM_FIRST_SIZE((type){0}) - 1)
#endif

static am_game *skirmish(void)
{
    return started(laid_out("one-page", "areas: [{at: [50, 50], radius: 3}]",
                            "[{type: rifleman, at: [10, 10]}], victory: {survive: 9}",
                            "[{type: rifleman, at: [10, 20]}]"));
}

START_TEST(an_error_is_filled_as_far_as_it_is_known)
{
    tail = _i * TAIL;
    am_error *it = marked(sizeof *it);
    ck_assert(!am_rules_new("chess", it) && it->status == AM_UNKNOWN_NAME);
    check_untouched(it, sizeof *it, "am_rules_new");
    ck_assert(!am_scenario_read("ruleset: [", 10, NULL, 1, NULL, it) && it->line > 0);
    check_untouched(it, sizeof *it, "am_scenario_read");
    ck_assert(!am_scenario_vary("{}", 2, NULL, "field", "[", 1, NULL, it));
    check_untouched(it, sizeof *it, "am_scenario_vary");
    ck_assert(am_game_apply(skirmish(), SHOOT(1, 2), FACES(0), it) == AM_NEED_DICE);
    ck_assert(it->dice_count == 1 && it->dice_sides == 6);
    check_untouched(it, sizeof *it, "am_game_apply");
}
END_TEST

START_TEST(tables_and_resolvers_fill_structs)
{
    tail = _i * TAIL;
    am_rules *rules = rules_of("dirt-bombs");
    am_dice *dice = kept_dice(am_dice_new(1, &error));
    am_call *call = am_call_new(rules, "shot", &error);
    am_outcome *outcome = guarded(sizeof *outcome);
    OK(am_call_set_text(call, "weapon", "rifle", &error));
    OK(am_call_set(call, "distance", 20, &error));
    OK(am_call_resolve(call, dice, outcome, &error));
    am_odds *odds = kept_odds(am_call_odds(call, &error));

    FILLS(am_property, am_rules_column(rules, "units", 0, it, &error));
    FILLS(am_value, am_rules_get(rules, "units", "rifle", "cost", it, &error));
    FILLS(am_resolver, am_call_describe(call, it, &error));
    FILLS(am_property, am_call_input(call, 0, it, &error));
    FILLS(am_value, am_call_get(call, "distance", it, &error));
    FILLS(am_outcome, am_call_resolve(call, dice, it, &error));
    FILLS(am_outcome, am_initiative(rules, dice, it, &error));
    FILLS(am_roll, am_outcome_roll(outcome, 0, it, &error));
    FILLS(am_value, am_outcome_extra(outcome, 0, it, &error));
    FILLS(am_chance, am_odds_get(odds, 0, it, &error));
    am_call_free(call);
}
END_TEST

START_TEST(a_game_fills_structs)
{
    tail = _i * TAIL;
    am_game *game = skirmish();
    am_game *squads = started(example("breakout", 1));
    OK(am_game_set_datum(game, 0, DATUM("ammo", AM_DATUM_NUMBER, 3), &error));
    FILLS(am_summary, am_game_summary(game, it, &error));
    FILLS(am_side, am_game_side(game, GREEN, it, &error));
    FILLS(am_piece, am_game_piece(game, 1, it, &error));
    FILLS(am_value, am_game_piece_state(game, 1, 0, it, &error));
    FILLS(am_terrain, am_game_terrain(game, 1, it, &error));
    FILLS(am_goal, am_game_goal(game, 0, it, &error));
    FILLS(am_sight, am_game_sight(game, 1, 2, it, &error));
    FILLS(am_route, am_game_route(game, 1, 12, 12, ORDER(""), it, &error));
    FILLS(am_action, am_game_route(game, 1, 12, 12, it, &(am_route){sizeof(am_route)}, &error));
    FILLS(am_datum, am_game_get_datum(game, 0, "ammo", it, &error));
    FILLS(am_datum, am_game_datum(game, 0, 0, it, &error));
    FILLS(am_value, am_game_state(started(example("mertons", 1)), 0, it, &error));
    FILLS(am_group, am_game_group(squads, 1, it, &error));
    FILLS(am_value, am_game_group_state(squads, 1, 0, it, &error));
#ifndef FIRST_RELEASE
    FILLS(am_look, am_game_look(game, 1, it, &error));
    FILLS(am_look, am_rules_look(am_game_rules(game), "rpg", it, &error));
    FILLS(am_gauge, am_game_gauge(example("mertons", 1), AM_OF_SIDE, 1, 0, it, &error));
    FILLS(am_task, am_game_task(game, AM_OF_PIECE, 1, it, &error));
#endif

    ROLL(game, SHOOT(1, 2), 1);
    FILLS(am_event, am_game_event(game, 0, it, &error));
    FILLS(am_outcome, am_game_event_outcome(game, last_event(game, "shot").index, it, &error));
}
END_TEST

static am_status end_turn(IDLE void *user, IDLE const am_game *view, am_action *action,
                          IDLE am_error *own)
{
    *action = (am_action){action->size, "end-turn"};
    return AM_OK;
}

START_TEST(menus_and_bots_fill_actions)
{
    tail = _i * TAIL;
    am_game *game = skirmish();
    am_script *script = new_script();
    am_callback *callback = guarded(sizeof *callback);
    strcpy(callback->name, "idle");
    OK(am_script_bot(script, end_turn, callback, &error));
    using(game, script);
    FILLS(am_callback, am_rules_callback(am_game_rules(game), 0, it, &error));

    am_menu *menu = am_game_menu(game, &error);
    FILLS(am_action, am_menu_get(menu, 0, it, &error));
    am_menu_free(menu);

    const char *const bots[] = {"hold", "random", "greedy", "search", "idle"};
    for (size_t i = 0; i < COUNT(bots); i++) {
        OK(am_game_set_bot(game, GREEN, bots[i], &error));
        FILLS(am_action, am_game_choose(game, it, &error));
        am_thought *thought = am_thought_new(game, &error);
        OK(am_thought_advance(thought, 0, &error));
        FILLS(am_action, am_thought_action(thought, it, &error));
        am_thought_free(thought);
    }
}
END_TEST

START_TEST(a_simulation_fills_structs)
{
    tail = _i * TAIL;
    am_batch *batch = guarded(sizeof *batch);
    *batch = (am_batch){batch->size, .battles = 2, .threads = 1, .rows = true};
    am_simulation *simulation = am_simulation_new(skirmish(), batch, &error);
    OK(am_simulation_run(simulation, 0, &error));
    FILLS(am_tally, am_simulation_tally(simulation, it, &error));
    FILLS(am_casualties, am_simulation_casualties(simulation, GREEN, 1, it, &error));
    FILLS(am_battle, am_simulation_battle(simulation, 0, it, &error));
    FILLS(am_estimate, am_estimate_share(1, 2, it, &error));
    FILLS(am_estimate, am_estimate_mean(3, 5, 2, it, &error));
    am_simulation_free(simulation);
}
END_TEST

START_TEST(an_array_of_actions_is_read_at_its_own_stride)
{
    tail = _i * TAIL;
    size_t stride = sizeof(am_action) + tail;
    char *array = guarded(2 * stride - tail);
    const am_action present[] = {*SHOOT(1, 3), *SHOOT(2, 3)};
    am_game *game = started(laid_out("one-page", "", "[{type: rifleman, at: [10, 10], count: 2}]",
                                     "[{type: rifleman, at: [10, 20]}]"));
    for (size_t i = 0; i < 2; i++)
        ((am_action *)memcpy(array + i * stride, &present[i], sizeof *present))->size = stride;
    am_odds *expected = kept_odds(am_game_attack_odds(game, present, 2, "harm", &error));
    am_odds *odds = kept_odds(am_game_attack_odds(game, (void *)array, 2, "harm", &error));
    ck_assert(am_odds_mean(odds) > 0 && am_odds_mean(odds) == am_odds_mean(expected));
}
END_TEST

START_TEST(a_game_reads_structs)
{
    tail = _i * TAIL;
    am_game *game = laid_out("one-page", "", "[{type: rifleman, at: [10, 10]}]",
                             "[{type: rifleman, at: [10, 20]}]");
    MADE(am_game_add_terrain(game, GUARDED(TERRAIN("obstacle", .at = {50, 50}, .radius = 2)),
                             &error));
    MADE(am_game_add_piece(game, GUARDED(PIECE(TAN, "rifleman", "Sarge", .at = {30, 30})), &error));
    OK(am_game_add_goal(game, GUARDED((&(am_goal){0, GREEN, "kill", .piece = 3})), &error));
    OK(am_game_set_datum(game, 0, GUARDED(DATUM("ammo", AM_DATUM_NUMBER, 3)), &error));
    started(game);
    OK(am_umpire_change_terrain(game, 1, GUARDED(TERRAIN("obstacle", .at = {60, 60}, .radius = 2)),
                                &error));
    LEGAL(game, GUARDED(SHOOT(1, 2)));
    SAME_TEXT(odds_text(kept_odds(am_game_odds(game, GUARDED(SHOOT(1, 2)), &error))),
              "miss 2/3, killed 1/3");
    OK(am_game_relay(game, GUARDED(SHOOT(1, 2)), FACES(6), &error));
    SAME_TEXT(piece_of(game, 2).fate, "dead");
    SAME_TEXT(piece_of(game, 3).name, "Sarge");
    ck_assert(value_of(game, 0, "ammo").number == 3);
}
END_TEST

/* These copy what they are lent, size and all, and hand the copy back. */
static void *careless_copy(const void *lent, size_t known)
{
    size_t saved = tail;
    tail = 0;
    void *copy = memcpy(guarded(known), lent, known);
    tail = saved;
    return copy;
}

static am_status look_again(void *seen, am_game *game, const am_event *event, am_error *own)
{
    ++*(int *)seen;
    ck_assert(am_game_event(game, 999, careless_copy(event, sizeof *event),
                            careless_copy(own, sizeof *own)));
    return am_game_event(game, event->index, careless_copy(event, sizeof *event), own);
}

static am_status ask_greedy(IDLE void *user, const am_game *view, am_action *action, am_error *own)
{
    am_action *copy = careless_copy(action, sizeof *action);
    am_status status = am_game_choose(view, copy, own);
    *action = *copy;
    return status;
}

START_TEST(a_copy_of_what_a_callback_is_lent_can_be_handed_back)
{
    int seen = 0;
    am_game *game = skirmish();
    am_script *script = new_script();
    OK(am_script_observe(script, "shot", look_again, NAMED(.user = &seen), &error));
    OK(am_script_bot(script, ask_greedy, NAMED("careless"), &error));
    OK(am_game_set_bot(using(game, script), GREEN, "careless", &error));
    OK(am_game_step(game, &error));
    ck_assert_int_eq(seen, 1);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_error_is_filled_as_far_as_it_is_known, 0, 2);
    tcase_add_loop_test(tests, tables_and_resolvers_fill_structs, 0, 2);
    tcase_add_test(tests, a_copy_of_what_a_callback_is_lent_can_be_handed_back);
    tcase_add_loop_test(tests, a_game_reads_structs, 0, 2);
    tcase_add_loop_test(tests, a_game_fills_structs, 0, 2);
    tcase_add_loop_test(tests, menus_and_bots_fill_actions, 0, 2);
    tcase_add_loop_test(tests, a_simulation_fills_structs, 0, 2);
    tcase_add_loop_test(tests, an_array_of_actions_is_read_at_its_own_stride, 0, 2);
}
