/* What must hold in every registered ruleset, tried on seeded random games. */
#include "random_games.h"
#include "rules/rules.h"

#include <glob.h>

enum { MOST_KINDS = 64 };

static void tally(bool *seen, const am_rules *rules, am_listing listing, const char *name)
{
    for (uint32_t i = 0; i < MOST_KINDS; i++) {
        HOLDS(am_rules_list(rules, listing, i), "\"%s\" is not listed", name);
        if (strcmp(am_rules_list(rules, listing, i), name) == 0) {
            seen[i] = true;
            return;
        }
    }
}

struct kinds {
    bool actions[MOST_KINDS], events[MOST_KINDS];
};

static void play_out(am_game *game, struct kinds *seen)
{
    const am_rules *rules = am_game_rules(game);
    while (!summary_of(game).over) {
        am_action action = next_action(game);
        OK(am_game_apply(game, &action, NULL, &error));
        tally(seen->actions, rules, AM_ACTIONS, action.kind);
        HOLDS(summary_of(game).action_count < 100000, "a game does not end");
    }
    am_summary end = summary_of(game);
    ck_assert(end.turn <= cell(rules, "options", NULL, "turn_limit"));
    SAME_TEXT(event_at(game, end.event_count - 1).kind, "game-over");
    for (uint32_t i = 0; i < end.event_count; i++) {
        am_event event = event_at(game, i);
        tally(seen->events, rules, AM_EVENTS, event.kind);
        HOLDS(*event.text && !strchr(event.text, '{'), "%s", event.text);
        HOLDS(!event.has_outcome || strstr(event.text, "["), "%s", event.text);
    }
}

/* Chance alone seldom gathers what the rarer actions need, so the examples are played too, with
 * the same share of wild actions. */
static void play_out_examples(const char *ruleset, struct kinds *seen)
{
    glob_t files;
    ck_assert_int_eq(glob(SOURCE_ROOT "/examples/scenarios/*.yaml", 0, NULL, &files), 0);
    for (size_t i = 0; i < 12 * files.gl_pathc; i++) {
        am_game *game =
            kept_game(am_scenario_open(files.gl_pathv[i % files.gl_pathc], i, NULL, &error));
        if (strcmp(am_rules_name(am_game_rules(game)), ruleset) == 0)
            play_out(started(game), seen);
    }
    globfree(&files);
}

/* Nor do the examples often see a guard fall with prisoners in his charge. */
static void play_out_brawls(struct kinds *seen)
{
    const char *green = "[{type: rifleman, at: [48, 50], count: 4}]";
    const char *tan = "[{type: rifleman, at: [50, 51]}], groups: [{name: guns, units: "
                      "[{type: machine-gunner, at: [48, 57], count: 3}]}]";
    for (int i = 0; i < 12; i++)
        play_out(started(laid_out("sandtrap", "options: {free_setup: yes}", green, tan)), seen);
}

/* Nor a minesweeper who lives to do his work. */
static void play_out_sweeps(const char *ruleset, struct kinds *seen)
{
    for (int i = 0; i < 4 && strcmp(ruleset, "dirt-bombs") == 0; i++)
        play_out(started(laid_out(ruleset, "turn_limit: 3\noptions: {reinforcing: no}",
                                  "[{type: minesweeper, at: [20, 10], count: 4, step: [10, 0]},"
                                  " {type: leader, at: [1, 1]}]",
                                  "[{type: landmine, at: [20, 11.5], count: 4, step: [10, 0]},"
                                  " {type: leader, at: [99, 99]}]")),
                 seen);
    for (int i = 0; i < 4 && strcmp(ruleset, "sandtrap") == 0; i++)
        play_out(started(laid_out(ruleset,
                                  "turn_limit: 3\noptions: {free_setup: yes, obstacles: yes}\n"
                                  "terrain: [{kind: wire, at: [50, 14], size: [100, 1]}]",
                                  "[{type: minesweeper, at: [20, 13], count: 4, step: [10, 0]}]",
                                  "[{type: runner, at: [99, 99]}]")),
                 seen);
}

START_TEST(each_game_ends_and_every_kind_of_action_and_event_occurs)
{
    const am_rules *rules = rules_of(am_ruleset_name(_i));
    struct kinds seen = {0};
    for (int seed = 0; seed < 10 * GAMES; seed++)
        play_out(random_game(_i, seed), &seen);
    play_out_examples(am_ruleset_name(_i), &seen);
    if (strcmp(am_ruleset_name(_i), "sandtrap") == 0)
        play_out_brawls(&seen);
    play_out_sweeps(am_ruleset_name(_i), &seen);
    for (uint32_t i = 0; am_rules_list(rules, AM_ACTIONS, i); i++)
        ck_assert_msg(seen.actions[i], "nobody ever did \"%s\"",
                      am_rules_list(rules, AM_ACTIONS, i));

    /* Every ruleset lists these, so that one script can watch any. umpire.c sees the first two. */
    bool has_phases = *summary_of(random_game(_i, 0)).phase;
    const char *name;
    for (uint32_t i = 0; (name = am_rules_list(rules, AM_EVENTS, i)); i++) {
        bool excused = strcmp(name, "arrived") == 0 || strcmp(name, "umpire") == 0 ||
                       (strcmp(name, "phase") == 0 && !has_phases);
        ck_assert_msg(seen.events[i] || excused, "no event was \"%s\"", name);
    }
}
END_TEST

static void probe_menu(am_game *game, const am_action *next)
{
    am_menu *menu = am_game_menu(game, &error);
    am_action action = {sizeof action};
    HOLDS(am_menu_count(menu) > 0, "the menu is empty");
    for (uint32_t i = 0; i < am_menu_count(menu); i++) {
        am_game *trial = am_game_clone(game, &error);
        am_game_record_events(trial, false);
        OK(am_menu_get(menu, i, &action, &error));
        OK(am_game_check(game, &action, &error));
        check_spelling(game, &action);
        OK(am_game_apply(trial, &action, NULL, &error));
        am_game_free(trial);
    }
    am_menu_free(menu);
    OK(am_game_choose(game, &action, &error));
    check_spelling(game, &action);

    am_route route = {sizeof route};
    am_point goal = {inches_below(35), inches_below(35)};
    if (next->actor &&
        am_game_route(game, next->actor, goal.x, goal.y, &action, &route, NULL) == AM_OK)
        OK(am_game_check(game, &action, &error));
    OK(am_game_apply(game, next, NULL, &error));
}

START_TEST(every_listed_action_is_legal_and_can_be_typed)
{
    probe_games(_i, probe_menu);
}
END_TEST

static void probe_refusals(am_game *game, const am_action *next)
{
    struct hash before = hash_of(game);
    uint32_t events = summary_of(game).event_count;
    for (int i = 0; i < 20; i++) {
        am_action action = wild_action(game);
        am_status status = am_game_check(game, &action, NULL);
        if (status != AM_OK) {
            HOLDS(am_game_apply(game, &action, NULL, &error) == status, "%s", error.message);
            HOLDS(status != AM_ILLEGAL || *error.rule, "no rule in: %s", error.message);
        }
    }

    /* Real dice come one throw at a time, and each shortfall is a refusal too. */
    am_dice *dice = am_dice_new_supplied(&error);
    am_status status;
    do {
        SAME_TEXT(hash_of(game).hex, before.hex);
        HOLDS(summary_of(game).event_count == events, "a refusal left events");
        status = am_game_apply(game, next, dice, &error);
        for (int32_t i = 0; status == AM_NEED_DICE && i < error.dice_count; i++)
            OK(am_dice_supply(dice, &(int32_t){1 + (int32_t)below(error.dice_sides)}, 1, NULL));
    } while (status == AM_NEED_DICE);
    OK(status);
    HOLDS(am_dice_left(dice) == 0, "it asked for dice that it did not use");
    am_dice_free(dice);
}

START_TEST(a_refused_action_changes_nothing)
{
    probe_games(_i, probe_refusals);
}
END_TEST

static void probe_copies(am_game *game, const am_action *next)
{
    am_game *copies[] = {am_game_clone(game, &error), reloaded(game)};
    OK(am_game_apply(game, next, NULL, &error));
    for (size_t i = 0; i < 2; i++) {
        OK(am_game_apply(copies[i], next, NULL, &error));
        HOLDS(same_hash(copies[i], game), "copy %zu differs", i);
    }

    /* The clone keeps no events, which must not matter either. */
    uint32_t ahead = below(32) ? 3 : 0;
    am_game_record_events(copies[0], false);
    OK(am_game_play(copies[0], ahead, &error));
    OK(am_game_play(copies[1], ahead, &error));
    HOLDS(same_hash(copies[0], copies[1]), "the copies end differently");
    am_game_free(copies[0]);
    am_game_free(copies[1]);
    if (summary_of(game).over)
        am_game_free(reloaded(game));
}

START_TEST(a_clone_or_a_loaded_save_goes_on_identically)
{
    probe_games(_i, probe_copies);
}
END_TEST

/* Each side's view holds no hidden enemy, is stored whole, and plays on. */
static void check_view(const am_game *game, am_id side)
{
    am_game *view = am_game_view(game, side, 7, &error);
    MADE(view);
    uint32_t seen = 0;
    for (am_id id = 1; id <= summary_of(game).piece_count; id++)
        seen += !piece_of(game, id).hidden || piece_of(game, id).side == side;
    for (am_id id = 1; id <= summary_of(view).piece_count; id++) {
        am_piece piece = piece_of(view, id);
        bool unseen = strcmp(piece.fate, "unseen") == 0;
        HOLDS(unseen == (piece.hidden && piece.side != side), "%s is in view", piece.label);
        HOLDS(!unseen || (piece.at.x == 0 && piece.at.y == 0), "%s has a place", piece.label);
        seen -= !unseen;
    }
    HOLDS(seen == 0 && summary_of(view).seed == 7, "the view is not what the side sees");
    am_game *loaded = reloaded(view);
    OK(am_game_play(view, 8, &error));
    OK(am_game_play(loaded, 8, &error));
    HOLDS(same_hash(view, loaded), "a view and its save go on differently");
    am_game_free(loaded);
    am_game_free(view);
}

/* An order that has to be worked out comes to the same, whether or not the secrets are at hand. */
static void check_typed_move(const am_game *game, const am_game *view)
{
    am_id seen = 1 + below(summary_of(view).piece_count);
    am_piece piece = piece_of(view, seen);
    am_id own = 0;
    if (!piece.can_act || piece.carrier || !piece.in_play)
        return;
    for (am_id id = 1; id <= summary_of(game).piece_count; id++) {
        am_piece other = piece_of(game, id);
        if (other.can_act && !other.carrier && other.at.x == piece.at.x && other.at.y == piece.at.y)
            own = id;
    }
    const am_game *both[] = {game, view};
    am_action moves[] = {{sizeof *moves}, {sizeof *moves}};
    uint32_t x = below(25), y = below(25);
    for (int i = 0; i < 2; i++) {
        char order[AM_NAME_SIZE];
        snprintf(order, sizeof order, "move %u toward %u,%u", i ? seen : own, x, y);
        OK(am_game_parse(both[i], order, &moves[i], &error));
        moves[i].actor = moves[i].target = 0;
    }
    HOLDS(same_action(moves[0], moves[1]), "%s takes another way in the view", piece.label);
}

/* What the view allows, the game takes; what it refuses is refused in the same words. */
static void probe_views(am_game *game, const am_action *next)
{
    (void)next;
    am_summary now = summary_of(game);
    if (below(4) == 0)
        check_view(game, 1 + below(now.side_count));
    am_game *view = am_game_view(game, now.side, 0, &error);
    MADE(view);
    for (int i = 0; i < 4; i++) {
        am_action action = wild_action(view);
        am_error refusal = {sizeof refusal};
        if (am_game_check(view, &action, &refusal) != AM_OK) {
            HOLDS(am_game_relay(game, &action, NULL, &error) == refusal.status, "%s",
                  refusal.message);
            SAME_TEXT(error.message, refusal.message);
        }
    }
    check_typed_move(game, view);
    am_action action = next_action(view);
    OK(am_game_relay(game, &action, NULL, &error));
    am_game_free(view);
}

START_TEST(gr_8_a_game_can_be_played_through_its_views)
{
    probe_games(_i, probe_views);
}
END_TEST

/* GR-1: for each leg of a path, and before bases overlap. */
static double metric_slack(const am_game *game)
{
    return am_slack(am_game_rules(game)) ? 0.02 : 0;
}

static void check_move(const am_game *before, const am_event *move)
{
    am_route route = {sizeof route};
    am_action planned = {sizeof planned};
    double walked = 0;
    am_point at = move->from;
    for (uint32_t i = 0; i < move->point_count; at = move->path[i++])
        walked += hypot(move->path[i].x - at.x, move->path[i].y - at.y);
    if (am_game_route(before, move->actor, at.x, at.y, &planned, &route, NULL) != AM_OK)
        return;
    double slack = strcmp(move->rule, "DB-12") == 0 ? 1 : 0.01; /* that rule drops the fraction */
    slack += metric_slack(before) * move->point_count;
    HOLDS(walked < route.allowance + slack + 0.0101, "%s, of %g", move->text, route.allowance);
}

static bool is_named_in_an_event(const am_game *game, am_id piece)
{
    for (uint32_t i = 0; i < summary_of(game).event_count; i++)
        if (event_at(game, i).actor == piece || event_at(game, i).target == piece)
            return true;
    return false;
}

/* The circle that a piece surely covers. */
static double inner_radius(const am_piece *piece)
{
    return piece->radius + piece->width / 2;
}

static void probe_bounds(am_game *game, const am_action *next)
{
    am_game *before = am_game_clone(game, &error);
    am_game_clear_events(game);
    OK(am_game_apply(game, next, NULL, &error));

    am_summary now = summary_of(game);
    am_piece units[256];
    uint32_t unit_count = 0, in_play[AM_MAX_SIDES + 1] = {0};
    for (uint32_t i = 0; i < now.event_count; i++) {
        am_event event = event_at(game, i);
        if (strcmp(event.kind, "moved") == 0)
            check_move(before, &event);
    }
    for (am_id id = 1; id <= now.piece_count; id++) {
        am_piece is = piece_of(game, id),
                 was = id <= summary_of(before).piece_count ? piece_of(before, id) : is;
        bool captive = strcmp(was.fate, "captive") == 0;
        HOLDS(was.in_play || was.in_reserve || captive || !is.in_play, "%s came back", is.label);
        HOLDS((was.at.x == is.at.x && was.at.y == is.at.y) || was.carrier || is.carrier ||
                  captive || is_named_in_an_event(game, id),
              "%s moved untold", is.label);
        HOLDS(!is.in_play ||
                  (is.at.x >= 0 && is.at.y >= 0 && is.at.x <= now.width && is.at.y <= now.depth),
              "%s is off the field", is.label);
        HOLDS(!is.carrier || piece_of(game, is.carrier).in_play, "%s rides a wreck", is.label);
        in_play[is.side] += is.in_play && !is.is_object;
        if (!is.in_play || is.is_object || is.carrier)
            continue;
        for (am_piece *other = units; other < units + unit_count; other++)
            HOLDS(hypot(other->at.x - is.at.x, other->at.y - is.at.y) >
                      inner_radius(&is) + inner_radius(other) -
                          (is.length || other->length ? 0.03 : 0.0051) - metric_slack(game),
                  "%s overlaps %s", is.label, other->label);
        HOLDS(unit_count < COUNT(units), "the test needs more room");
        units[unit_count++] = is;
    }
    for (am_id id = 1; id <= now.side_count; id++) {
        am_side side = {sizeof side};
        OK(am_game_side(game, id, &side, &error));
        HOLDS(side.in_play == in_play[id], "%s miscounts its pieces", side.name);
    }
    am_game_free(before);
}

START_TEST(no_piece_leaves_the_bounds)
{
    probe_games(_i, probe_bounds);
}
END_TEST

/* Of the options that are flags, counted from 1, turns on only one; or every one, if that is `all`.
 * Gives their number. */
static uint32_t switch_options(am_rules *rules, uint32_t only, uint32_t all)
{
    am_property option = {sizeof option};
    uint32_t count = 0;
    for (uint32_t i = 0; am_rules_column(rules, "options", i, &option, NULL) == AM_OK; i++)
        if (option.type == AM_FLAG)
            OK(am_rules_set(rules, "options", NULL, option.name, ++count == only || only == all,
                            &error));
    return count;
}

START_TEST(it_all_holds_with_no_options_with_each_alone_and_with_all)
{
    game_probe *const probes[] = {probe_menu, probe_refusals, probe_copies, probe_views,
                                  probe_bounds};
    uint32_t all = switch_options(rules_of(am_ruleset_name(_i)), 0, 1) + 1;
    for (uint32_t seed = 0; seed < (all + 1) * 2 * COUNT(probes); seed++) {
        seed_numbers(1000 + seed);
        am_rules *rules = random_rules(am_ruleset_name(_i));
        switch_options(rules, seed / (2 * COUNT(probes)), all);
        probe_game(started(lay_out_at_random(rules, seed, 25)), probes[seed % COUNT(probes)]);
    }
}
END_TEST

START_TEST(bots_play_on_under_extreme_house_rules)
{
    int played = 0;
    for (int seed = 0; seed < 4 * GAMES; seed++) {
        seed_numbers(seed);
        am_rules *rules = random_rules(am_ruleset_name(_i));
        push_to_extremes(rules);
        am_game *game = lay_out_at_random(rules, seed, seed % 4 ? 25 : AM_MAX_INCHES - 10);
        if (am_game_start(game, NULL, NULL) != AM_OK)
            continue;
        OK(am_game_play(game, 150, &error));
        am_game_free(reloaded(game));
        played++;
    }
    ck_assert_int_gt(played, GAMES);
}
END_TEST

static char *next_line(char **text)
{
    char *line = *text, *end = strchr(line, '\n');
    ck_assert_msg(end, "the record ends too soon");
    *end = '\0';
    *text = end + 1;
    return line;
}

/* A record shows that nothing changed, and no more. `./run record` writes them anew. */
START_TEST(the_recorded_playthrough_is_unchanged)
{
    char path[256];
    snprintf(path, sizeof path, "tests/playthroughs/%s.txt", am_ruleset_name(_i));
    char *record = file_text(path), *file = next_line(&record), *seed = strchr(file, ' ');
    ck_assert_ptr_nonnull(seed);
    *seed++ = '\0';
    const char *text = file_text(file);
    am_game *game = kept_game(
        am_scenario_read(text, strlen(text), file, strtoull(seed, NULL, 10), NULL, &error));
    SAME_TEXT(am_rules_name(am_game_rules(game)), am_ruleset_name(_i));
    OK(am_game_play(game, 0, &error));

    const char *line = next_line(&record);
    SAME_TEXT(summary_of(game).title, line);
    for (uint32_t i = 0; i < summary_of(game).event_count; i++) {
        line = next_line(&record);
        SAME_TEXT(event_at(game, i).text, line);
    }
    line = next_line(&record) + strlen("hash ");
    SAME_TEXT(hash_of(game).hex, line);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_game_ends_and_every_kind_of_action_and_event_occurs, 0,
                        ruleset_count());
    tcase_add_loop_test(tests, every_listed_action_is_legal_and_can_be_typed, 0, ruleset_count());
    tcase_add_loop_test(tests, a_refused_action_changes_nothing, 0, ruleset_count());
    tcase_add_loop_test(tests, a_clone_or_a_loaded_save_goes_on_identically, 0, ruleset_count());
    tcase_add_loop_test(tests, gr_8_a_game_can_be_played_through_its_views, 0, ruleset_count());
    tcase_add_loop_test(tests, it_all_holds_with_no_options_with_each_alone_and_with_all, 0,
                        ruleset_count());
    tcase_add_loop_test(tests, bots_play_on_under_extreme_house_rules, 0, ruleset_count());
    tcase_add_loop_test(tests, no_piece_leaves_the_bounds, 0, ruleset_count());
    tcase_add_loop_test(tests, the_recorded_playthrough_is_unchanged, 0, ruleset_count());
}
