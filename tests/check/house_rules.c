/* Replaced resolvers, modifiers, vetoes, victory terms, bots and observers. */
#include "scripting.h"

#define RIFLEMAN(place) "[{type: rifleman, at: " place "}]"

/* At 15 inches a rifleman needs a 6 (OP-5). */
static am_game *duel(const am_script *script)
{
    return started(
        using(laid_out("one-page", "", RIFLEMAN("[10, 10]"), RIFLEMAN("[10, 25]")), script));
}

static const char *odds_by(const am_rules *rules, const char *resolver, const char *const *inputs)
{
    am_call *call = am_call_new(rules, resolver, &error);
    for (; *inputs; inputs += 2)
        OK(am_call_set_text(call, inputs[0], inputs[1], &error));
    const am_odds *odds = kept_odds(am_call_odds(call, &error));
    am_call_free(call);
    return odds_text(odds);
}

#define ODDS(rules, resolver, ...)                                                                 \
    odds_by(rules, resolver, (const char *const[]){__VA_ARGS__, NULL})

static am_status veterans(IDLE void *user, am_call *call, am_error *own)
{
    bool veteran =
        am_call_game(call) && value_of(am_call_game(call), am_call_actor(call), "veteran").number;
    return veteran ? am_call_add_modifier(call, 1, "a veteran", NULL, own) : AM_OK;
}

START_TEST(gr_12_a_modifier_shows_in_the_odds_the_play_and_the_explanation)
{
    am_script *script = new_script();
    OK(am_script_modify(script, "shot", veterans, NAMED("veterans"), &error));
    am_game *game = duel(script);
    SAME_TEXT(odds_text(kept_odds(am_game_odds(game, SHOOT(1, 2), &error))),
              "miss 5/6, killed 1/6");

    OK(am_game_set_datum(game, 1, DATUM("veteran", AM_DATUM_FLAG, 1), &error));
    SAME_TEXT(odds_text(kept_odds(am_game_odds(game, SHOOT(1, 2), &error))),
              "miss 2/3, killed 1/3");
    SAME_TEXT(odds_text(kept_odds(am_game_attack_odds(game, SHOOT(1, 2), 1, "harm", &error))),
              "0 2/3, 1 1/3");
    ROLL(game, SHOOT(1, 2), 5);
    am_event shot = last_event(game, "shot");
    CONTAINS(shot.text, "needs 6 (long range): rolled 5 +1 for a veteran, killed");

    am_outcome outcome = {sizeof outcome};
    am_roll roll = {sizeof roll};
    OK(am_game_event_outcome(game, shot.index, &outcome, &error));
    OK(am_outcome_roll(&outcome, 0, &roll, &error));
    ck_assert(roll.modifier_count == 1 && roll.modifiers[0] == 1);
    SAME_TEXT(roll.modifier_reasons[0], "a veteran");
}
END_TEST

struct bonus {
    int32_t amount;
    const char *roll;
};

static am_status add_bonus(void *user, am_call *call, am_error *own)
{
    const struct bonus *bonus = user;
    return am_call_add_modifier(call, bonus->amount, "luck", bonus->roll, own);
}

static am_rules *with_bonus(const char *ruleset, const char *resolver, struct bonus *bonus)
{
    am_rules *rules = rules_of(ruleset);
    am_script *script = new_script();
    OK(am_script_modify(script, resolver, add_bonus, NAMED("luck", bonus), &error));
    OK(am_rules_use(rules, script, &error));
    return rules;
}

START_TEST(gr_12_a_modifier_goes_to_a_total_or_to_each_try)
{
    /* The defender's +1 cancels the attacker's (OP-9). */
    SAME_TEXT(ODDS(with_bonus("one-page", "melee", &(struct bonus){1, "defender"}), "melee", NULL),
              "attacker-wins 5/12, tie 1/6, defender-wins 5/12");
    SAME_TEXT(ODDS(with_bonus("one-page", "shot", &(struct bonus){-1}), "shot", "unit", "rifleman",
                   "distance", "15"),
              "miss 1/1");
    SAME_TEXT(ODDS(with_bonus("one-page", "shot", &(struct bonus){9}), "shot", "unit", "rifleman",
                   "distance", "15"),
              "killed 1/1");

    /* Under 60 on percentile dice becomes under 70; 1 or 2 on a d10 becomes 1 to 3. */
    am_rules *rules = with_bonus("rally-zone", "snipe", &(struct bonus){-10});
    SAME_TEXT(ODDS(rules, "snipe", "points", "60"), "miss 3/10, killed 7/10");
    rules = with_bonus("dice-allocation", "fire", &(struct bonus){-1});
    SAME_TEXT(ODDS(rules, "fire", "pool", "1", "firer", "infantry", "target", "infantry"),
              "losses 7/10, losses:2 3/10");
}
END_TEST

START_TEST(gr_12_a_total_beyond_a_chart_reads_as_its_end)
{
    SAME_TEXT(ODDS(with_bonus("heavy-fire", "shot", &(struct bonus){100}), "shot", "unit",
                   "officer", "distance", "1"),
              "killed 1/1");
    SAME_TEXT(ODDS(with_bonus("heavy-fire", "shot", &(struct bonus){-100}), "shot", "unit",
                   "officer", "distance", "1"),
              "miss 1/1");
    SAME_TEXT(ODDS(with_bonus("rally-zone", "site", &(struct bonus){50}), "site", NULL),
              "site:10 1/1");
}
END_TEST

static am_status closer(IDLE void *user, am_call *call, am_error *own)
{
    am_value distance = {sizeof distance};
    am_status status = am_call_get(call, "distance", &distance, own);
    return status ? status : am_call_set(call, "distance", distance.number / 3, own);
}

START_TEST(a_modifier_may_change_the_inputs)
{
    am_script *script = new_script();
    OK(am_script_modify(script, "shot", closer, NAMED("scopes"), &error));
    am_game *game = duel(script);
    ROLL(game, SHOOT(1, 2), 5);
    CONTAINS(last_event(game, "shot").text,
             "rifleman at 5 in needs 5 (close range): rolled 5, killed");
}
END_TEST

static am_status reroll_misses(IDLE void *user, am_call *call, IDLE am_dice *dice, am_error *own)
{
    am_outcome shot = {sizeof shot};
    am_status status = am_call_original(call, &shot, own);
    return status || shot.kind != AM_ONE_PAGE_MISS ? status : am_call_original(call, &shot, own);
}

static am_status on_a_coin(IDLE void *user, am_call *call, am_dice *dice, am_error *own)
{
    int32_t face = 0;
    am_status status = am_dice_total(dice, 1, 2, &face, own);
    return status ? status : am_call_decide(call, face == 2 ? "killed" : "miss", 0, own);
}

static am_script *replacing(const char *resolver, am_replacement *function, void *user)
{
    am_script *script = new_script();
    OK(am_script_replace(script, resolver, function, NAMED("mine", user), &error));
    return script;
}

START_TEST(a_replacement_may_call_the_original_and_throw_its_own_dice)
{
    am_game *game = duel(replacing("shot", reroll_misses, NULL));
    SAME_TEXT(odds_text(kept_odds(am_game_odds(game, SHOOT(1, 2), &error))),
              "miss 25/36, killed 11/36");
    struct hash before = hash_of(game);
    FAILS(am_game_apply(game, SHOOT(1, 2), FACES(2), &error), AM_NEED_DICE, "roll 1d6");
    ck_assert_int_eq(error.dice_sides, 6);
    SAME_TEXT(hash_of(game).hex, before.hex);
    ROLL(game, SHOOT(1, 2), 2, 6);
    CONTAINS(last_event(game, "shot").text,
             "rolled 2; shot needs 6 (long range): rolled 6, killed");

    game = duel(replacing("shot", on_a_coin, NULL));
    am_outcome shot = {sizeof shot};
    OK(am_one_page_shot(am_game_rules(game), FACES(2), 1, 500, false, &shot, &error));
    SAME_TEXT(shot.name, "killed");
    ROLL(game, SHOOT(1, 2), 1);
    CONTAINS(last_event(game, "shot").text, "rolled 1, miss (by a house rule)");
}
END_TEST

static am_status add_two(IDLE void *user, am_call *call, am_error *own)
{
    return am_call_add_modifier(call, 2, "luck", NULL, own);
}

/* A 1 on its own die is a jam. */
static am_status jam_first(IDLE void *user, am_call *call, am_dice *dice, am_error *own)
{
    am_outcome shot = {sizeof shot};
    int32_t face = 0;
    am_status status = am_dice_total(dice, 1, 6, &face, own);
    ck_assert_int_eq(am_call_modifier_total(call), 2);
    if (status || face == 1)
        return status ? status : am_call_decide(call, "miss", 0, own);
    return am_call_original(call, &shot, own);
}

START_TEST(a_modifier_goes_to_the_original_and_not_to_a_replacements_own_dice)
{
    am_script *script = replacing("shot", jam_first, NULL);
    OK(am_script_modify(script, "shot", add_two, NAMED("luck", NULL), &error));
    /* 5/6 for no jam, times 3/6 for a 4 or more. */
    SAME_TEXT(odds_text(kept_odds(am_game_odds(duel(script), SHOOT(1, 2), &error))),
              "miss 7/12, killed 5/12");
}
END_TEST

static am_status only_tan_hits(IDLE void *user, am_call *call, IDLE am_dice *dice, am_error *own)
{
    bool tan = piece_of(am_call_game(call), am_call_actor(call)).side == TAN;
    return am_call_decide(call, tan ? "killed" : "miss", 0, own);
}

static am_tally simulated(const am_game *game, uint32_t threads)
{
    am_tally tally = {sizeof tally};
    am_simulation *simulation =
        am_simulation_new(game, &(am_batch){sizeof(am_batch), 20, threads}, &error);
    OK(am_simulation_run(simulation, 0, &error));
    OK(am_simulation_tally(simulation, &tally, &error));
    am_simulation_free(simulation);
    return tally;
}

START_TEST(simulation_follows_a_replacement_on_one_thread_unless_it_is_safe)
{
    am_tally tally = simulated(duel(replacing("shot", only_tan_hits, NULL)), 2);
    ck_assert(tally.wins[TAN - 1] == 20 && tally.threads == 1);

    am_script *script = new_script();
    OK(am_script_replace(script, "shot", on_a_coin, NAMED("coin", .thread_safe = true), &error));
    am_tally two = simulated(duel(script), 2), one = simulated(duel(script), 1);
    ck_assert(two.threads == 2 && two.wins[0] == one.wins[0] && two.actions == one.actions);
}
END_TEST

static am_status spare_the_nearer(IDLE void *user, am_call *call, IDLE am_dice *dice, am_error *own)
{
    return am_call_decide(call, am_call_target(call) == 3 ? "killed" : "miss", 0, own);
}

START_TEST(greedy_and_search_follow_a_house_rule_that_rush_ignores)
{
    am_game *game = laid_out("one-page", "", RIFLEMAN("[10, 10]"),
                             "[{type: rifleman, at: [10, 20]}, {type: rifleman, at: [10, 25]}]");
    am_action choice = {sizeof choice};
    started(using(game, replacing("shot", spare_the_nearer, NULL)));
    const char *const bots[] = {"rush", "greedy", "search"};
    for (size_t i = 0; i < COUNT(bots); i++) {
        OK(am_game_set_bot(game, GREEN, bots[i], &error));
        OK(am_game_choose(game, &choice, &error));
        ck_assert_int_eq(choice.target, i ? 3 : 2);
    }
}
END_TEST

static am_status five_dollars(IDLE void *user, am_call *call, IDLE am_dice *dice, am_error *own)
{
    return am_call_decide(call, "dollars", 5, own);
}

START_TEST(the_shop_asks_a_replaced_price)
{
    am_game *game = started(using(example("house", 1), replacing("price", five_dollars, NULL)));
    OK(am_game_play(game, 200, &error));
    ck_assert_int_eq(last_event(game, "bought").amount, 5);
}
END_TEST

static am_status decide_as_told(void *user, am_call *call, IDLE am_dice *dice, am_error *own)
{
    return user ? am_call_decide(call, user, 0, own) : AM_OK;
}

START_TEST(a_replacement_that_will_not_do_fails_the_action_and_changes_nothing)
{
    am_game *game = duel(replacing("shot", decide_as_told, NULL));
    struct hash before = hash_of(game);
    FAILS(am_game_apply(game, SHOOT(1, 2), NULL, &error), AM_CALLBACK_FAILED,
          "the replacement \"mine\" for shot failed: it decided nothing");
    FAILS(am_game_step(game, &error), AM_CALLBACK_FAILED, "decided nothing");
    UNMADE(am_game_odds(game, SHOOT(1, 2), &error), AM_CALLBACK_FAILED, "decided nothing");
    SAME_TEXT(hash_of(game).hex, before.hex);
    DO(game, PASS(1));

    game = duel(replacing("shot", decide_as_told, "kiled"));
    FAILS(am_game_step(game, &error), AM_CALLBACK_FAILED, "did you mean \"killed\"");
    game = using(example("kitchen-table", 1), replacing("roll-off", decide_as_told, "tie"));
    FAILS(am_game_start(game, NULL, &error), AM_LIMIT, "always a tie");
    ck_assert(!summary_of(game).started);
}
END_TEST

static am_status meddle(void *user, am_call *call, am_dice *dice, am_error *own)
{
    am_game *game = *(am_game **)user;
    am_outcome outcome = {sizeof outcome};
    FAILS(am_game_apply(game, PASS(1), NULL, &error), AM_BAD_ARGUMENT, "only an observer");
    FAILS(am_umpire_kill(game, 2, 0, &error), AM_BAD_ARGUMENT, "only an observer");
    FAILS(am_game_undo(game, 1, &error), AM_BAD_ARGUMENT, "only an observer");
    FAILS(am_dice_supply(dice, &(int32_t){6}, 1, &error), AM_BAD_ARGUMENT, "in use");
    FAILS(am_game_apply(kept_game(am_game_clone(game, &error)), PASS(1), dice, &error),
          AM_BAD_ARGUMENT, "in use");
    FAILS(am_call_resolve(call, dice, &outcome, &error), AM_BAD_ARGUMENT, "ask for the original");
    FAILS(am_call_add_modifier(call, 1, "late", NULL, &error), AM_BAD_ARGUMENT, "only a modifier");
    return am_call_original(call, &outcome, own);
}

START_TEST(a_query_cannot_change_the_game)
{
    am_game *game = NULL;
    game = duel(replacing("shot", meddle, &game));
    ROLL(game, SHOOT(1, 2), 6);
    ck_assert_int_eq(summary_of(game).winner, GREEN);
}
END_TEST

static am_status truce(IDLE void *user, const am_game *game, const am_action *action, am_error *own)
{
    if (strcmp(action->kind, "shoot") != 0 || summary_of(game).turn > 2)
        return AM_OK;
    fail_with(own, "there is a truce");
    return AM_ILLEGAL;
}

static am_status ask_again(IDLE void *user, const am_game *game, const am_action *action,
                           am_error *own)
{
    return am_game_check(game, action, own);
}

START_TEST(gr_12_a_veto_binds_players_menus_and_bots)
{
    am_script *script = new_script();
    OK(am_script_veto(script, truce, NAMED("truce"), &error));
    am_game *game = duel(script);
    REFUSED(game, SHOOT(1, 2), "GR-12");
    CONTAINS(error.message, "there is a truce (truce)");
    REFUSED(game, SHOOT(1, 1), "OP-4");

    played(game, am_bot_name(_i), am_bot_name(_i));
    for (uint32_t i = 0; i < summary_of(game).event_count; i++)
        HOLDS(strcmp(event_at(game, i).kind, "shot") != 0 || event_at(game, i).turn > 2, "%s",
              event_at(game, i).text);

    script = new_script();
    OK(am_script_veto(script, ask_again, NAMED("echo"), &error));
    FAILS(am_game_check(duel(script), PASS(1), &error), AM_CALLBACK_FAILED, "\"echo\" failed");
}
END_TEST

static am_status tan_holds_out(void *user, const am_game *game, bool out_of_turns, IDLE bool *over,
                               am_id *winner, IDLE am_error *own)
{
    *winner = out_of_turns || summary_of(game).turn == *(uint32_t *)user ? TAN : 0;
    return AM_OK;
}

START_TEST(gr_12_victory_terms_are_judged_at_once_and_before_the_games_own)
{
    am_script *script = new_script();
    uint32_t turn = 2;
    OK(am_script_victory(script, tan_holds_out, NAMED("hold out", &turn), &error));
    am_game *game = duel(script);
    DO(game, ORDER("end-turn"));
    ck_assert(!summary_of(game).over);
    DO(game, ORDER("end-turn"));
    ck_assert_int_eq(summary_of(game).winner, TAN);
    SAME_TEXT(summary_of(game).ending, "script");

    game = using(laid_out("one-page", "turn_limit: 1", RIFLEMAN("[1, 1]"), RIFLEMAN("[99, 99]")),
                 script);
    ck_assert_int_eq(played(game, "hold", "hold").winner, TAN);
}
END_TEST

static am_status do_as_told(void *user, const am_game *view, am_action *action, IDLE am_error *own)
{
    ck_assert_int_eq(summary_of(view).viewer, GREEN);
    *action = *(am_action *)user;
    return AM_OK;
}

static am_status fall_back(IDLE void *user, const am_game *view, am_action *action, am_error *own)
{
    return am_game_choose(view, action, own);
}

START_TEST(a_scripts_bot_can_fall_back_on_greedy_and_have_a_long_name)
{
    const char *name = "a bot whose name is longer than thirty-one bytes";
    am_script *script = new_script();
    am_side side = {sizeof side};
    OK(am_script_bot(script, fall_back, NAMED("a bot whose name is longer than thirty-one bytes"),
                     &error));
    am_game *game = duel(script), *plain = duel(script);
    played(game, name, name);
    played(plain, "greedy", "greedy");
    ck_assert(same_hash(game, plain));
    OK(am_game_side(game, GREEN, &side, &error));
    SAME_TEXT(side.bot, name);
}
END_TEST

static am_status look_ahead(IDLE void *user, const am_game *game, const am_action *action,
                            am_error *own)
{
    am_game *clone = am_game_clone(game, own);
    am_status status = am_game_apply(clone, action, NULL, own);
    am_game_free(clone);
    return status;
}

START_TEST(a_query_that_calls_itself_through_clones_is_stopped)
{
    am_script *script = new_script();
    OK(am_script_veto(script, look_ahead, NAMED("seer"), &error));
    ck_assert_int_eq(am_game_apply(duel(script), SHOOT(1, 2), NULL, &error), AM_CALLBACK_FAILED);
    SAME_TEXT(error.message, "the veto \"seer\" failed: callbacks keep calling one another");
}
END_TEST

START_TEST(a_scripts_bot_plays_from_a_view_and_is_saved_by_name)
{
    am_script *script = new_script();
    am_action told = {sizeof told, "shoot", 1, 1};
    FAILS(am_script_bot(script, do_as_told, NAMED("Greedy"), &error), AM_BAD_ARGUMENT,
          "its own bot");
    OK(am_script_bot(script, do_as_told, NAMED("puppet", &told), &error));
    am_game *game = duel(script);
    FAILS(am_game_set_bot(game, GREEN, "pupet", &error), AM_UNKNOWN_NAME, "\"puppet\"");
    OK(am_game_set_bot(game, GREEN, "puppet", &error));
    FAILS(am_game_step(game, &error), AM_CALLBACK_FAILED,
          "the bot \"puppet\" failed: green rifleman 1 is not an enemy");

    const char *save = kept_text(am_game_save(game, &error));
    UNMADE(am_save_read(save, strlen(save), NULL, &error), AM_MISSING_CALLBACK,
           "the bot \"puppet\"");
    game = kept_game(am_save_read(save, strlen(save), script, &error));
    told.target = 2;
    OK(am_game_step(game, &error));
    ck_assert_int_eq(count_events(game, "shot"), 1);
}
END_TEST

static am_status count_calls(void *user, IDLE am_game *game, IDLE const am_event *event,
                             IDLE am_error *own)
{
    ++*(int *)user;
    return AM_OK;
}

static am_status replace_the_dead(IDLE void *user, am_game *game, const am_event *event,
                                  am_error *own)
{
    FAILS(am_game_step(game, &error), AM_BAD_ARGUMENT, "only as the umpire");
    return am_game_add_piece(game, PIECE(TAN, "rifleman", .at = event->to), own) ? AM_OK
                                                                                 : own->status;
}

START_TEST(observers_follow_each_action_and_are_left_out_of_redo_odds_and_search)
{
    am_script *script = new_script();
    int arrivals = 0, all = 0;
    OK(am_script_observe(script, "killed", replace_the_dead, NAMED(""), &error));
    OK(am_script_observe(script, "arrived", count_calls, NAMED("", &arrivals), &error));
    OK(am_script_observe(script, "*", count_calls, NAMED("", &all), &error));
    am_game *game = laid_out("one-page", "", RIFLEMAN("[10, 10]"),
                             "[{type: rifleman, at: [10, 25], count: 2}]");
    started(using(game, script));
    OK(am_game_set_bot(game, GREEN, "search", &error));
    OK(am_game_choose(game, ORDER(""), &error));
    kept_odds(am_game_attack_odds(game, SHOOT(1, 2), 1, "harm", &error));

    ROLL(game, SHOOT(1, 2), 6);
    am_summary after = summary_of(game);
    ck_assert(arrivals == 1 && all == (int)after.event_count && after.piece_count == 4);
    OK(am_game_undo(game, 1, &error));
    ck_assert_int_eq(summary_of(game).piece_count, 3);
    OK(am_game_redo(game, 1, &error));
    ck_assert(arrivals == 1 && summary_of(game).piece_count == 4);
    ck_assert(same_hash(game, kept_game(replayed(kept_text(am_game_log(game, &error)), NULL))));

    /* They hear of events that are not kept. */
    am_game_record_events(game, false);
    OK(am_umpire_kill(game, 3, 0, &error));
    ck_assert(arrivals == 2 && summary_of(game).event_count == after.event_count);
    OK(am_game_drop_observers(game, &error));
    OK(am_umpire_kill(game, 4, 0, &error));
    ck_assert_int_eq(arrivals, 2);
}
END_TEST

static am_status complain(IDLE void *user, IDLE am_game *game, IDLE const am_event *event,
                          am_error *own)
{
    return fail_with(own, "no \x1b[31m");
}

static am_status move_again(IDLE void *user, am_game *game, IDLE const am_event *event,
                            am_error *own)
{
    return am_umpire_move(game, 1, 5, 5, 0, own);
}

START_TEST(a_failed_observer_leaves_the_game_after_the_action)
{
    am_script *script = new_script();
    OK(am_script_observe(script, "shot", complain, NAMED("critic"), &error));
    OK(am_script_observe(script, "umpire", move_again, NAMED("fidget"), &error));
    am_game *game = duel(script);
    FAILS(am_game_apply(game, SHOOT(1, 2), FACES(1), &error), AM_CALLBACK_FAILED,
          "the observer \"critic\" for shot failed: no ?[31m");
    ck_assert(summary_of(game).action_count == 1 && summary_of(game).undo_count == 1);
    FAILS(am_umpire_move(game, 1, 5, 5, 0, &error), AM_LIMIT, "their own events");
    DO(game, ORDER("end-turn"));
}
END_TEST

static void count_destruction(void *user)
{
    ++*(int *)user;
}

START_TEST(a_callback_lives_as_long_as_anything_can_call_it)
{
    int destroyed = 0;
    am_script *script = am_script_new(&error);
    am_rules *rules = am_rules_new("one-page", &error);
    am_callback *callback = NAMED("coin", &destroyed, count_destruction), read = {sizeof read};
    OK(am_script_replace(script, "shot", on_a_coin, callback, &error));
    FAILS(am_script_replace(script, "Shot", on_a_coin, callback, &error), AM_BAD_ARGUMENT,
          "there already");
    OK(am_rules_use(rules, script, &error));
    FAILS(am_rules_use(rules, script, &error), AM_BAD_ARGUMENT, "there already");
    am_game *game = am_game_new(rules, 9, 9, 1, &error);
    am_script_free(script);
    am_rules_free(rules);

    OK(am_rules_callback(am_game_rules(game), 0, &read, &error));
    ck_assert(!destroyed && am_rules_callback_count(am_game_rules(game)) == 1 &&
              read.user == &destroyed);
    SAME_TEXT(read.role, "replace");
    am_game_free(game);
    ck_assert_int_eq(destroyed, 1);
}
END_TEST

START_TEST(a_script_that_does_not_fit_is_refused)
{
    am_script *script = new_script();
    FAILS(am_script_veto(script, truce, NAMED(""), &error), AM_BAD_ARGUMENT, "needs a name");
    FAILS(am_rules_use(rules_of("one-page"), replacing("shoot", on_a_coin, NULL), &error),
          AM_UNKNOWN_NAME, "\"shot\"");
    FAILS(am_game_use(duel(script), replacing("shot", on_a_coin, NULL), &error), AM_ILLEGAL,
          "too late");
    for (int i = 0; i < AM_MAX_CALLBACKS; i++)
        OK(am_script_veto(script, truce, NAMED("truce"), &error));
    FAILS(am_script_veto(script, truce, NAMED("truce"), &error), AM_LIMIT, "64 callbacks");
}
END_TEST

START_TEST(a_save_names_the_callbacks_that_it_needs)
{
    am_script *script = replacing("shot", on_a_coin, NULL);
    OK(am_script_observe(script, "turn", count_calls, NAMED("clock", &(int){0}), &error));
    OK(am_script_observe(script, "go", count_calls, NAMED("", &(int){0}), &error));
    am_game *game = duel(script);
    const char *save = kept_text(am_game_save(game, &error));
    UNMADE(am_save_read(save, strlen(save), NULL, &error), AM_MISSING_CALLBACK,
           "the replacement \"mine\" for shot, the observer \"clock\" for turn");
    const char *edited = altered(save, "\"clock\"", "\"cloak\"");
    UNMADE(am_save_read(edited, strlen(edited), script, &error), AM_BAD_FILE, "checksum");

    /* A house rule that the game never had stays out of it. */
    OK(am_script_veto(script, truce, NAMED("truce"), &error));
    am_game *loaded = kept_game(am_save_read(save, strlen(save), script, &error));
    ck_assert_int_eq(am_rules_callback_count(am_game_rules(loaded)), 3);
    played(game, "greedy", "greedy");
    played(loaded, "greedy", "greedy");
    ck_assert(same_hash(game, loaded));
}
END_TEST

START_TEST(an_observer_that_came_later_outlasts_an_undo)
{
    int calls = 0;
    am_game *game = example("kitchen-table", 1);
    am_script *script = new_script();
    OK(am_game_play(game, 2, &error));
    OK(am_script_observe(script, "*", count_calls, NAMED("", &calls), &error));
    OK(am_game_undo(using(game, script), 1, &error));
    ck_assert_int_eq(calls, 0);
    OK(am_game_step(game, &error));
    ck_assert_int_gt(calls, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, gr_12_a_modifier_shows_in_the_odds_the_play_and_the_explanation);
    tcase_add_test(tests, gr_12_a_modifier_goes_to_a_total_or_to_each_try);
    tcase_add_test(tests, gr_12_a_total_beyond_a_chart_reads_as_its_end);
    tcase_add_test(tests, a_modifier_may_change_the_inputs);
    tcase_add_test(tests, a_replacement_may_call_the_original_and_throw_its_own_dice);
    tcase_add_test(tests, a_modifier_goes_to_the_original_and_not_to_a_replacements_own_dice);
    tcase_add_test(tests, simulation_follows_a_replacement_on_one_thread_unless_it_is_safe);
    tcase_add_test(tests, greedy_and_search_follow_a_house_rule_that_rush_ignores);
    tcase_add_test(tests, the_shop_asks_a_replaced_price);
    tcase_add_test(tests, a_replacement_that_will_not_do_fails_the_action_and_changes_nothing);
    tcase_add_test(tests, a_query_cannot_change_the_game);
    tcase_add_loop_test(tests, gr_12_a_veto_binds_players_menus_and_bots, 0, 4);
    tcase_add_test(tests, gr_12_victory_terms_are_judged_at_once_and_before_the_games_own);
    tcase_add_test(tests, a_scripts_bot_can_fall_back_on_greedy_and_have_a_long_name);
    tcase_add_test(tests, a_query_that_calls_itself_through_clones_is_stopped);
    tcase_add_test(tests, a_scripts_bot_plays_from_a_view_and_is_saved_by_name);
    tcase_add_test(tests, observers_follow_each_action_and_are_left_out_of_redo_odds_and_search);
    tcase_add_test(tests, a_failed_observer_leaves_the_game_after_the_action);
    tcase_add_test(tests, a_callback_lives_as_long_as_anything_can_call_it);
    tcase_add_test(tests, a_script_that_does_not_fit_is_refused);
    tcase_add_test(tests, a_save_names_the_callbacks_that_it_needs);
    tcase_add_test(tests, an_observer_that_came_later_outlasts_an_undo);
}
