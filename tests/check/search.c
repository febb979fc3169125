/* The search bot, its budget, and thinking in slices. */
#include "support.h"

#include "bots/guess.h"
#include "bots/score.h"
#include "bots/search.h"
#include "play/autoplay.h"
#include "position/pieces.h"
#include "rulesets/one_page/one_page.h"

enum { RULESETS = 9, FEW = 12, CHOICES = 4 };

static am_game *searching(am_game *game, int32_t playouts)
{
    for (am_id side = 1; side <= summary_of(game).side_count; side++) {
        OK(am_game_set_bot(game, side, "search", &error));
        OK(am_game_set_playouts(game, side, playouts, &error));
    }
    return game;
}

static am_game *mirror(int ruleset, uint64_t seed)
{
    char path[256];
    snprintf(path, sizeof path, "%s/tests/bench/mirrors/%s.yaml", SOURCE_ROOT,
             am_ruleset_name((uint32_t)ruleset));
    return kept_game(am_scenario_open(path, seed, NULL, &error));
}

static am_action choice_of(const am_game *game)
{
    am_action action = {sizeof action};
    OK(am_game_choose(game, &action, &error));
    return action;
}

static am_action choice_by(const am_game *game, const char *bot)
{
    am_game *copy = am_game_clone(game, &error);
    OK(am_game_set_bot(copy, summary_of(game).side, bot, &error));
    am_action action = choice_of(copy);
    am_game_free(copy);
    return action;
}

/* A mirror, played by greedy until it is about to fire. */
static am_game *first_clash(int ruleset, uint64_t seed)
{
    am_game *game = started(mirror(ruleset, seed));
    while (strcmp(choice_of(game).kind, "shoot") != 0)
        OK(am_game_step(game, &error));
    return game;
}

/* Frees the thought. */
static am_action conclusion_of(am_thought *thought, uint32_t slice, uint32_t *slices)
{
    am_action action = {sizeof action};
    MADE(thought);
    for (*slices = 0; !am_thought_done(thought); ++*slices)
        OK(am_thought_advance(thought, slice, &error));
    OK(am_thought_action(thought, &action, &error));
    am_thought_free(thought);
    return action;
}

/* How many actions it imagines shows a leak even where the choice would stand. */
static void compare_thinking(const am_game *one, const am_game *other, am_id shift, uint32_t *work)
{
    uint32_t actions, others;
    am_action a = conclusion_of(am_thought_new(one, &error), 1, &actions);
    am_action b = conclusion_of(am_thought_new(other, &error), 1, &others);
    b.target -= b.target ? shift : 0;
    HOLDS(same_action(a, b), "\"%s\" and \"%s\" differ", a.kind, b.kind);
    HOLDS(actions == others, "it thought for %u actions, and for %u", actions, others);
    *work += actions;
}

START_TEST(every_ruleset_has_a_mirror_and_search_keeps_its_number)
{
    ck_assert(am_ruleset_name(RULESETS - 1) && !am_ruleset_name(RULESETS));
    ck_assert_str_eq(am_bot_name(3), "search");
}
END_TEST

/* One game reuses its scratch copies throughout. The other's choices are each made afresh, in
 * slices, and must pass the public check. */
START_TEST(it_plays_legally_and_the_same_in_slices)
{
    am_game *whole = searching(first_clash(_i, 1), FEW);
    am_game *sliced = kept_game(am_game_clone(whole, &error));
    OK(am_game_play(whole, CHOICES, &error));

    uint32_t slices;
    seed_numbers(1);
    for (int i = 0; i < CHOICES && !summary_of(sliced).over; i++) {
        am_action action = conclusion_of(am_thought_new(sliced, &error), 1 + below(40), &slices);
        OK(am_game_apply(sliced, &action, NULL, &error));
    }
    ck_assert(same_hash(whole, sliced));
}
END_TEST

START_TEST(in_whole_games_it_chooses_other_orders_and_other_pieces_than_greedy)
{
    uint32_t other_orders = 0, other_pieces = 0;
    for (uint64_t seed = 1; seed <= 10 && !(other_orders && other_pieces); seed++) {
        am_game *game = started(mirror(0, seed));
        OK(am_game_set_bot(game, GREEN, "search", &error));
        OK(am_game_set_playouts(game, GREEN, 3 * FEW, &error));
        while (!summary_of(game).over) {
            am_action action = choice_of(game), greedy = choice_by(game, "greedy");
            other_pieces += action.actor != greedy.actor;
            other_orders += action.actor == greedy.actor && !same_action(action, greedy);
            OK(am_game_apply(game, &action, NULL, &error));
        }
    }
    ck_assert(other_orders && other_pieces);
}
END_TEST

/* A loaded game also has its index built another way. */
START_TEST(it_repeats_itself_whatever_the_seed_and_the_dice_to_come)
{
    am_game *game = first_clash(_i, 2);
    uint32_t work = 0;
    for (uint32_t stage = 1; stage <= 2 && !summary_of(game).over; stage++) {
        struct hash before = hash_of(game);
        am_game *one = searching(kept_game(am_game_clone(game, &error)), FEW);
        am_game *other = kept_game(reloaded(one));
        am_reseed(other, 1000 + stage);
        other->state->actions += stage;
        compare_thinking(one, other, 0, &work);
        SAME_TEXT(hash_of(one).hex, before.hex);
        OK(am_game_play(game, 7, &error));
    }
    ck_assert_uint_gt(work, 0);
}
END_TEST

static const struct {
    const char *ruleset, *green, *seen, *hidden;
} secrets[] = {
    {"kriegsspiel", "[{type: section, at: [50, 18], spotted: yes, count: 3, step: [4, 0]}]",
     "{type: section, at: [50, 40], spotted: yes, count: 2, step: [8, 0]}",
     "{type: section, at: [64, 34], quality: elite, count: 2}"},
    {"efficiency-levels", "[{type: squad, at: [50, 14], count: 3, step: [4, 0]}]",
     "{type: squad, at: [50, 40], count: 2, step: [8, 0]}",
     "{type: squad, at: [64, 34], ambush: yes, machine_gun: yes, count: 2}"},
};

static am_game *with_enemies(int which, const char *first, const char *second)
{
    char tan[256];
    snprintf(tan, sizeof tan, "[%s, %s]", first, second);
    return started(laid_out(secrets[which].ruleset,
                            "terrain: [{kind: woods, at: [64, 34], radius: 3}]",
                            secrets[which].green, tan));
}

/* The two hidden units are listed first, so that the umpire's ids differ too. */
START_TEST(gr_8_it_chooses_alike_whatever_is_hidden)
{
    am_game *bare = with_enemies(_i, secrets[_i].seen, "");
    am_game *lurking = with_enemies(_i, secrets[_i].hidden, secrets[_i].seen);
    uint32_t work = 0;
    for (int32_t playouts = 4; playouts < 50; playouts += 20)
        compare_thinking(searching(bare, playouts), searching(lurking, playouts), 2, &work);
    ck_assert_uint_gt(work, 0);
}
END_TEST

/* Green knows that there is a Major, and not where. */
static am_game *hunting(const char *place)
{
    char tan[256];
    snprintf(tan, sizeof tan, "[{type: section, at: %s, name: Major}, %s]", place, secrets[0].seen);
    return started(laid_out("kriegsspiel", "terrain: [{kind: woods, at: [64, 34], radius: 3}]",
                            "[{type: section, at: [50, 18], spotted: yes, count: 2, step: [4, 0]}],"
                            " victory: {kill: Major}",
                            tan));
}

START_TEST(gr_8_its_guess_owes_nothing_to_where_the_unseen_really_are)
{
    uint32_t work = 0;
    compare_thinking(searching(hunting("[64, 34]"), 3 * FEW),
                     searching(hunting("[10, 90]"), 3 * FEW), 0, &work);
    ck_assert_uint_gt(work, 0);
}
END_TEST

/* The one hidden enemy that a guess puts on green's view, or NULL. */
static const struct piece *guessed(const am_game *game, uint64_t luck)
{
    am_game *view = view_of(game, GREEN);
    const struct piece *found = NULL;
    OK(am_room_for_pieces(view, 1, &error));
    am_guess_at_hidden(view, luck);
    for (am_id id = 1; id <= view->state->piece_count; id++) {
        const struct piece *piece = am_piece_of(view, id);
        if (piece->side == TAN && piece->hidden && am_is_on_field(piece)) {
            ck_assert_ptr_null(found);
            found = piece;
        }
    }
    return found;
}

START_TEST(it_guesses_at_those_whom_it_knows_to_be_there_and_at_no_others)
{
    am_game *unseen = hunting("[64, 34]"), *none_seen = with_enemies(0, secrets[0].hidden, "");
    for (int i = 0; i < 2; i++) {
        const struct piece *one = guessed(i ? unseen : none_seen, 1);
        const struct piece *other = guessed(i ? unseen : none_seen, 2);
        ck_assert(one && other && !am_same_point(one->body.at, other->body.at));
    }
    ck_assert_ptr_null(guessed(with_enemies(0, secrets[0].hidden, secrets[0].seen), 1));
}
END_TEST

/* A unit in this game must be in a group, and the view has none of tan's. */
START_TEST(it_plays_against_an_army_that_it_has_never_seen)
{
    am_game *game =
        started(laid_out("sandtrap",
                         "options: {concealment: yes, morale: yes}\n"
                         "terrain: [{kind: forest, at: [50, 80], radius: 9}]",
                         "[{type: rifleman, at: [50, 20]}, {type: medium-tank, at: [40, 20]}]",
                         "[{type: rifleman, at: [50, 80], count: 2}]"));
    const struct piece *stranger = guessed(game, 1);
    ck_assert(stranger && stranger->group);
    OK(am_game_play(searching(game, FEW), 20, &error));
}
END_TEST

START_TEST(it_shoots_the_marked_man_and_not_the_nearest)
{
    am_game *game = started(
        laid_out("one-page", "", "[{type: machine-gunner, at: [50, 50]}], victory: {kill: Major}",
                 "[{type: rifleman, at: [48, 58], count: 4},"
                 " {type: rifleman, at: [50, 41], name: Major}]"));
    ck_assert(same_action(choice_by(game, "search"), *SHOOT(1, 6)));
}
END_TEST

/* Without the task, each man is worth moving: he is outranged where he stands. */
START_TEST(it_does_not_move_a_piece_that_is_told_to_stay)
{
    const char *const greens[] = {
        "[{type: submachine-gunner, at: [50, 40], count: 2}]",
        "[{type: submachine-gunner, at: [50, 40], count: 2}], task: stay"};
    for (int stays = 0; stays < 2; stays++) {
        am_game *game = searching(
            started(laid_out("one-page", "", greens[stays], "[{type: rifleman, at: [50, 58]}]")),
            2 * FEW);
        bool moved = false;
        while (summary_of(game).side == GREEN) {
            am_action action = choice_of(game);
            moved |= strcmp(action.kind, "move") == 0;
            OK(am_game_apply(game, &action, NULL, &error));
        }
        ck_assert(moved != stays);
    }
}
END_TEST

/* There are enemies to shoot at on the way. */
START_TEST(it_reaches_its_goal_as_soon_as_greedy_does)
{
    am_summary ends[2];
    for (int searches = 0; searches < 2; searches++) {
        am_game *game =
            laid_out("one-page", "turn_limit: 9\nareas: [{name: home, at: [50, 10], radius: 4}]",
                     "[{type: rifleman, at: [50, 40]}], victory: {reach: home}",
                     "[{type: submachine-gunner, at: [68, 35], count: 2}]");
        ends[searches] = played(game, searches ? "search" : "greedy", "hold");
        ck_assert_uint_eq(ends[searches].winner, GREEN);
    }
    ck_assert_uint_le(ends[1].turn, ends[0].turn);
}
END_TEST

START_TEST(its_work_is_bounded_by_the_budget_on_a_huge_game)
{
    char green[2048] = "[", tan[2048] = "[";
    for (int row = 0; row < 20; row++) {
        const char *format = "{type: rifleman, at: [2, %d], count: 48}%s",
                   *end = row < 19 ? "," : "]";
        snprintf(green + strlen(green), sizeof green - strlen(green), format, 45 - 2 * row, end);
        snprintf(tan + strlen(tan), sizeof tan - strlen(tan), format, 55 + 2 * row, end);
    }
    am_game *game = searching(started(laid_out("one-page", "turn_limit: 100000", green, tan)), FEW);
    uint32_t actions;
    am_action action = conclusion_of(am_thought_new(game, &error), 1, &actions);
    LEGAL(game, &action);
    ck_assert(actions > 0 && actions <= 16 * FEW);

    /* Most of the men look on, so the enemy's reply comes within one playout. */
    struct stage stage;
    struct playout playout;
    OK(am_set_stage(&stage, view_of(game, GREEN), am_place_of(game, 1), &error));
    OK(am_playout_begin(&playout, &stage, (struct order){&am_op_pass, 1}, 1, &error));
    while (!playout.over)
        OK(am_playout_continue(&playout, &error));
    ck_assert_uint_eq(playout.rounds, MOST_ROUNDS);
}
END_TEST

START_TEST(with_too_few_playouts_to_compare_it_is_greedy)
{
    am_game *game = searching(example("farmhouse", 5), 3), *greedy = example("farmhouse", 5);
    OK(am_game_play(game, 0, &error));
    OK(am_game_play(greedy, 0, &error));
    ck_assert(same_hash(game, greedy));
}
END_TEST

START_TEST(it_plays_a_campaign_of_four_sides_and_a_battle_with_markers)
{
    am_game *game = example(_i ? "house" : "breakout", 3);
    for (int stage = 0; stage < 4 && !summary_of(game).over; stage++) {
        OK(am_game_play(game, 80, &error));
        OK(am_game_play(searching(kept_game(am_game_clone(game, &error)), FEW), 2, &error));
    }
}
END_TEST

/* Under radios, a group can be given orders any number of times. */
START_TEST(it_leaves_free_orders_to_greedy_however_well_they_score)
{
    am_game *game = searching(started(laid_out("sandtrap", "options: {radios: yes}",
                                               "[{type: medium-tank, at: [50, 20]}]",
                                               "[{type: medium-tank, at: [50, 80]}]")),
                              64);
    while (strcmp(choice_by(game, "greedy").kind, "order") == 0)
        OK(am_game_apply(game, (am_action[]){choice_by(game, "greedy")}, NULL, &error));

    struct search search;
    struct order choice;
    int free_orders = 0;
    OK(am_search_begin(&search, game, kept_game(am_game_like(game, 0, &error)), &error));
    for (uint32_t i = 0; i < search.count; i++) {
        if (strcmp(search.candidates[i].order.verb->name, "order") == 0) {
            search.candidates[i].gain = 1000000;
            free_orders++;
        }
    }
    ck_assert_int_eq(free_orders, 1);
    OK(am_search_continue(&search, 0, &error));
    am_search_choice(&search, &choice);
    ck_assert_str_ne(choice.verb->name, "order");
}
END_TEST

static int32_t playouts_of(const am_game *game, am_id id)
{
    am_side side = {sizeof side};
    OK(am_game_side(game, id, &side, &error));
    return side.playouts;
}

static am_game *loaded_with(const char *save, const char *playouts)
{
    char text[4096];
    snprintf(text, sizeof text, "{\"playouts\": %s,%s", playouts, save + 1);
    return am_save_read(text, strlen(text), NULL, &error);
}

START_TEST(the_budget_is_read_saved_and_left_out_of_the_hash)
{
    const char *tan = "[{type: rifleman, at: [9, 9]}]";
    am_game *plain = started(laid_out("one-page", "", "[{type: rpg, at: [1, 1]}]", tan));
    am_game *game = started(
        laid_out("one-page", "", "[{type: rpg, at: [1, 1]}], bot: search, playouts: 7", tan));
    char *save = kept(am_game_save(game, &error), free);
    am_game *loaded = kept_game(am_save_read(save, strlen(save), NULL, &error));
    ck_assert(playouts_of(loaded, GREEN) == 7 && playouts_of(view_of(game, GREEN), GREEN) == 7);
    ck_assert_int_eq(playouts_of(loaded, TAN), USUAL_PLAYOUTS);
    ck_assert(same_hash(plain, loaded));

    FAILS(am_game_set_playouts(game, GREEN, 0, &error), AM_BAD_ARGUMENT, "from 1 to 1000000");
    FAILS(am_game_set_playouts(game, GREEN, AM_MAX_PLAYOUTS + 1, &error), AM_BAD_ARGUMENT, "not");
    ck_assert(am_game_set_playouts(game, 3, 9, &error) != AM_OK);
    ck_assert_int_eq(playouts_of(game, GREEN), 7);

    const char *text =
        "{ruleset: one-page, field: [9, 9], sides: [{name: a, playouts: 0, units: []}]}";
    UNMADE(am_scenario_read(text, strlen(text), NULL, 1, NULL, &error), AM_BAD_FILE, "playouts");
    save = kept(am_game_save(plain, &error), free);
    UNMADE(loaded_with(save, "[5, 6]"), AM_BAD_FILE, "checksum");
    UNMADE(loaded_with(save, "[5, 6, 7]"), AM_BAD_FILE, "each side");
    UNMADE(loaded_with(save, "[5, -1]"), AM_BAD_FILE, "playouts");
}
END_TEST

START_TEST(a_thought_needs_a_game_in_play_and_then_outlives_it)
{
    am_game *game = searching(example("farmhouse", 1), FEW);
    am_action action = {sizeof action};
    uint32_t slices;
    UNMADE(am_thought_new(game, &error), AM_ILLEGAL, "not started");

    am_game *copy = am_game_clone(started(game), &error);
    am_thought *thought = am_thought_new(copy, &error), *dropped = am_thought_new(copy, &error);
    OK(am_game_play(copy, 3, &error));
    am_game_free(copy);
    OK(am_thought_advance(dropped, 5, &error));
    FAILS(am_thought_action(dropped, &action, &error), AM_ILLEGAL, "not finished");
    am_thought_free(dropped);
    ck_assert(same_action(conclusion_of(thought, 0, &slices), choice_of(game)) && slices == 1);

    played(game, "greedy", "greedy");
    UNMADE(am_thought_new(game, &error), AM_ILLEGAL, "over");
}
END_TEST

START_TEST(the_other_bots_are_done_at_once)
{
    am_game *game = started(example("british-ambush", 1));
    OK(am_game_set_bot(game, summary_of(game).side, am_bot_name((uint32_t)_i), &error));
    am_thought *thought = am_thought_new(game, &error);
    uint32_t slices;
    ck_assert(am_thought_done(thought));
    OK(am_thought_advance(thought, 1, &error));
    ck_assert(same_action(conclusion_of(thought, 1, &slices), choice_of(game)));
}
END_TEST

START_TEST(a_side_scores_for_its_progress_toward_losses_or_survival)
{
    const char *const greens[] = {"[{type: rifleman, at: [10, 10]}]",
                                  "[{type: rifleman, at: [10, 10]}], victory: {losses: 2}",
                                  "[{type: rifleman, at: [10, 10]}], victory: {survive: 4}"};
    int32_t scores[COUNT(greens)];
    for (size_t i = 0; i < COUNT(greens); i++) {
        am_game *game = started(
            laid_out("one-page", "", greens[i], "[{type: rifleman, at: [10, 90], count: 3}]"));
        OK(am_umpire_kill(game, 2, 0, &error));
        while (summary_of(game).turn < 3)
            DO(game, ORDER("end-turn"));
        scores[i] = am_score(game, GREEN);
    }
    ck_assert(scores[1] > scores[0] && scores[2] > scores[0]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_ruleset_has_a_mirror_and_search_keeps_its_number);
    tcase_add_loop_test(tests, it_plays_legally_and_the_same_in_slices, 0, RULESETS);
    tcase_add_test(tests, in_whole_games_it_chooses_other_orders_and_other_pieces_than_greedy);
    tcase_add_loop_test(tests, it_repeats_itself_whatever_the_seed_and_the_dice_to_come, 0,
                        RULESETS);
    tcase_add_loop_test(tests, gr_8_it_chooses_alike_whatever_is_hidden, 0, COUNT(secrets));
    tcase_add_test(tests, gr_8_its_guess_owes_nothing_to_where_the_unseen_really_are);
    tcase_add_test(tests, it_guesses_at_those_whom_it_knows_to_be_there_and_at_no_others);
    tcase_add_test(tests, it_plays_against_an_army_that_it_has_never_seen);
    tcase_add_test(tests, it_shoots_the_marked_man_and_not_the_nearest);
    tcase_add_test(tests, it_does_not_move_a_piece_that_is_told_to_stay);
    tcase_add_test(tests, it_reaches_its_goal_as_soon_as_greedy_does);
    tcase_add_test(tests, its_work_is_bounded_by_the_budget_on_a_huge_game);
    tcase_add_test(tests, with_too_few_playouts_to_compare_it_is_greedy);
    tcase_add_loop_test(tests, it_plays_a_campaign_of_four_sides_and_a_battle_with_markers, 0, 2);
    tcase_add_test(tests, it_leaves_free_orders_to_greedy_however_well_they_score);
    tcase_add_test(tests, the_budget_is_read_saved_and_left_out_of_the_hash);
    tcase_add_test(tests, a_thought_needs_a_game_in_play_and_then_outlives_it);
    tcase_add_loop_test(tests, the_other_bots_are_done_at_once, 0, 3);
    tcase_add_test(tests, a_side_scores_for_its_progress_toward_losses_or_survival);
}
