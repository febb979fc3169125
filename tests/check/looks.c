/* What the rulesets say of themselves: their rules' text, their figures and their gauges. */
#include "squads.h"

static am_look type_look(const am_rules *rules, const char *type)
{
    am_look look = {sizeof look};
    OK(am_rules_look(rules, type, &look, &error));
    return look;
}

static am_look look_of(const am_game *game, am_id piece)
{
    am_look look = {sizeof look};
    OK(am_game_look(game, piece, &look, &error));
    return look;
}

/* Valid until the next call. */
static const char *shown(const am_game *game, am_holder holder, am_id id)
{
    static char all[AM_TEXT_SIZE];
    am_gauge gauge = {sizeof gauge};
    *all = '\0';
    for (uint32_t i = 0; i < am_game_gauge_count(game, holder, id); i++) {
        OK(am_game_gauge(game, holder, id, i, &gauge, &error));
        MADE(am_rules_sentence(am_game_rules(game), gauge.rule, &error));
        snprintf(all + strlen(all), sizeof all - strlen(all), "%s%s", i ? "; " : "", gauge.text);
    }
    return all;
}

#define SHOWS(game, piece, text) SAME_TEXT(shown(game, AM_OF_PIECE, piece), text)
#define IS_A(rules, type, toy) SAME_TEXT(type_look(rules, type).figure, toy)

/* Green's unit is piece 1, at (50, 10), and tan's is 8 inches north. */
static am_game *duel(const char *ruleset, const char *more, const char *green, const char *tan)
{
    char first[128], second[128];
    snprintf(first, sizeof first, "[{at: [50, 10], type: %s}]", green);
    snprintf(second, sizeof second, "[{at: [50, 18], type: %s}]", tan);
    return started(laid_out(ruleset, more, first, second));
}

START_TEST(a_rule_is_looked_up_as_any_word_is)
{
    const am_rules *rules = rules_of("one-page");
    CONTAINS(am_rules_sentence(rules, "op5", &error), "kill_on [6]");
    ck_assert_ptr_eq(am_rules_sentence(rules, "op5", NULL), am_rules_sentence(rules, "OP-5", NULL));
    CONTAINS(am_rules_sentence(rules, "OP-1", &error), " Ruling: ");
    ck_assert_int_eq(strncmp(am_rules_sentence(rules, "GR-1", &error), "Ruling: ", 8), 0);
    UNMADE(am_rules_sentence(rules, "HF-1", &error), AM_UNKNOWN_NAME, "HF-1");
    UNMADE(am_rules_sentence(rules, "", &error), AM_UNKNOWN_NAME, "rule");
}
END_TEST

static void check_cited(const am_rules *rules, const char *id)
{
    if (*id)
        MADE(am_rules_sentence(rules, id, &error));
}

START_TEST(every_column_option_resolver_and_input_cites_a_rule_with_a_sentence)
{
    const char *ruleset, *name;
    am_property property = {sizeof property};
    am_resolver resolver = {sizeof resolver};
    for (uint32_t i = 0; (ruleset = am_ruleset_name(i)); i++) {
        const am_rules *rules = rules_of(ruleset);
        for (uint32_t k = 0; (name = am_rules_list(rules, AM_TABLES, k)); k++)
            for (uint32_t n = 0; !am_rules_column(rules, name, n, &property, NULL); n++)
                check_cited(rules, property.rule);
        for (uint32_t k = 0; (name = am_rules_list(rules, AM_RESOLVERS, k)); k++) {
            am_call *call = am_call_new(rules, name, &error);
            OK(am_call_describe(call, &resolver, &error));
            check_cited(rules, resolver.rule);
            for (uint32_t n = 0; !am_call_input(call, n, &property, NULL); n++)
                check_cited(rules, property.rule);
            am_call_free(call);
        }
    }
}
END_TEST

START_TEST(the_rulesets_own_rows_have_their_figures)
{
    static const char *const cases[][3] = {
        {"one-page", "mortar", "mortar"},
        {"one-page", "rpg", "bazooka"},
        {"heavy-fire", "officer", "officer"},
        {"dirt-bombs", "tank-barrier", "barrier"},
        {"dirt-bombs", "machine-gun-turret", "emplacement"},
        {"dirt-bombs", "rifle+grenadier", "grenade"},
        {"dirt-bombs", "pistol+medic", "bag"},
        {"dirt-bombs", "bazooka+officer", "officer"},
        {"sandtrap", "recoilless-rifle", "bazooka"},
        {"sandtrap", "radioman", "radio"},
        {"sandtrap", "heavy-gun", "gun"},
        {"rally-zone", "officer", "officer"},
        {"kriegsspiel", "truck", "truck"},
        {"dice-allocation", "anti-tank", "gun"},
        {"island-assault", "armor", "tank"},
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        IS_A(rules_of(cases[i][0]), cases[i][1], cases[i][2]);
    const am_rules *rules = rules_of("sandtrap");
    ck_assert(type_look(rules, "smoke").token && !type_look(rules, "crewman").token);
    ck_assert(type_look(rules, "jeep").machine && !type_look(rules, "scout").machine);
}
END_TEST

START_TEST(a_copy_of_any_row_looks_like_it)
{
    const char *ruleset, *row;
    for (uint32_t i = 0; (ruleset = am_ruleset_name(i)); i++) {
        const am_rules *own = rules_of(ruleset);
        am_rules *rules = rules_of(ruleset);
        for (am_id id = 1; (row = am_rules_row_name(own, "units", id)); id++) {
            char name[AM_WORD_SIZE];
            snprintf(name, sizeof name, "my-%s", row);
            MADE(am_rules_add_row(rules, "units", name, row, &error));
            IS_A(rules, name, type_look(own, row).figure);
        }
    }
}
END_TEST

START_TEST(an_added_row_goes_by_its_cells_and_not_its_name_even_in_a_save)
{
    am_rules *rules = rules_of("dirt-bombs");
    MADE(am_rules_add_row(rules, "weapons", "piat", "bazooka", &error));
    MADE(am_rules_add_row(rules, "units", "tank-hunter", "rifle", &error));
    OK(am_rules_set(rules, "units", "tank-hunter", "cost", 250, &error));
    OK(am_rules_set_text(rules, "units", "tank-hunter", "weapon", "piat", &error));
    MADE(am_rules_add_row(rules, "units", "nurse", "sniper", &error));
    OK(am_rules_set_text(rules, "units", "nurse", "role", "medic", &error));
    MADE(am_rules_add_row(rules, "units", "drone", "jeep", &error));
    OK(am_rules_set_text(rules, "units", "drone", "class", "turret", &error));

    am_game *game = kept_game(am_game_new(rules, 50, 50, 1, &error));
    MADE(am_game_add_side(game, "green", &error));
    const am_rules *loaded = am_game_rules(kept_game(reloaded(game)));
    IS_A(loaded, "tank-hunter", "bazooka");
    IS_A(loaded, "nurse", "bag");
    IS_A(loaded, "drone", "emplacement");
}
END_TEST

START_TEST(a_sandtrap_man_shows_the_weapon_that_he_is_given)
{
    am_game *game = laid_out("sandtrap", "",
                             "[{type: rifleman, at: [10, 10], weapon: flamethrower},"
                             " {type: bazooka, at: [20, 10], weapon: pistol},"
                             " {type: radioman, at: [30, 10], weapon: submachine-gun},"
                             " {type: radioman, at: [40, 10], weapon: bazooka},"
                             " {type: jeep, at: [50, 10], weapon: heavy-machine-gun}]",
                             "[{type: rifleman, at: [50, 90]}]");
    const char *const figures[] = {"flamethrower", "pistol", "radio", "bazooka", "jeep"};
    for (am_id id = 1; id <= COUNT(figures); id++)
        SAME_TEXT(look_of(game, id).figure, figures[id - 1]);
    SHOWS(game, 5, "heavy-machine-gun");
}
END_TEST

START_TEST(a_type_has_its_price)
{
    const am_rules *rules = rules_of("dirt-bombs");
    SAME_TEXT(type_look(rules, "tank").price_text, "$250");
    ck_assert_int_eq(type_look(rules, "rifle+grenadier").price, 50 + 30 / 2); /* DB-5 */
    SAME_TEXT(type_look(rules_of("heavy-fire"), "officer").price_text, "6 points");
    SAME_TEXT(type_look(rules_of("one-page"), "rifleman").price_text, "");
}
END_TEST

START_TEST(a_mortar_reloads_for_a_turn)
{
    am_game *game = duel("one-page", "", "mortar", "rifleman");
    SHOWS(game, 1, "");
    ROLL(game, SHOOT(1, 2), 1);
    SHOWS(game, 1, "reloading until turn 3");
}
END_TEST

START_TEST(heavy_fire_shows_wounds_suppression_points_and_shots)
{
    am_gauge gauge = {sizeof gauge};
    am_game *game = duel("heavy-fire", "options: {reload: true}", "rifleman", "rifleman");
    ROLL(game, SHOOT(1, 2), 5, 5);
    OK(am_umpire_wound(game, 2, 1, 0, &error));
    SHOWS(game, 1, "1 of 2 action points; 2 of 3 shots");
    SHOWS(game, 2, "wounded; suppressed for 2 activations; 3 of 3 shots");
    OK(am_game_gauge(game, AM_OF_PIECE, 2, 0, &gauge, &error));
    SAME_TEXT(gauge.kind, "mark");
    SAME_TEXT(gauge.tone, "harm");
}
END_TEST

START_TEST(dirt_bombs_shows_money_and_wounds)
{
    am_game *game = duel("dirt-bombs", "", "leader", "leader");
    OK(am_umpire_grant(game, GREEN, 320, &error));
    OK(am_umpire_wound(game, 2, 1, 0, &error));
    SAME_TEXT(shown(game, AM_OF_SIDE, GREEN), "$1820"); /* with the funds of DB-2 */
    SHOWS(game, 2, "wounded");
}
END_TEST

START_TEST(a_rally_zone_squad_loses_a_man_for_three_markers)
{
    am_game *game = duel("rally-zone", "", "squad, machine_gun: true", "squad");
    OK(am_umpire_wound(game, 1, 7, 0, &error));
    SHOWS(game, 1, "1 of 3 men; 1 of 3 casualty markers; machine gun");
    ck_assert(look_of(game, 1).squad && look_of(game, 1).men == 1);
    SAME_TEXT(shown(game, AM_OF_SIDE, TAN), "0 sniping points");
    ROLL(game, ORDER("draw"), 1);
    SAME_TEXT(shown(game, AM_OF_GAME, 0), "the mortar card");
}
END_TEST

START_TEST(an_efficiency_levels_squad_loses_a_man_for_three_levels)
{
    am_gauge gauge = {sizeof gauge};
    am_game *game = duel("efficiency-levels", "", "squad", "squad");
    OK(am_umpire_wound(game, 1, 7, 0, &error));
    SHOWS(game, 1, "8 of 15 efficiency levels; 3 of 5 men");
    OK(am_game_gauge(game, AM_OF_PIECE, 1, 0, &gauge, &error));
    ck_assert(strcmp(gauge.kind, "strength") == 0 && gauge.number == 8 && gauge.most == 15);
    OK(am_umpire_kill(game, 1, 0, &error));
    SHOWS(game, 1, "");
    ck_assert_int_eq(look_of(game, 1).men, 0);
}
END_TEST

START_TEST(a_kriegsspiel_section_loses_men_and_dice)
{
    am_game *game = duel("kriegsspiel", "", "section, quality: veteran", "section");
    OK(am_umpire_wound(game, 1, 7, 0, &error));
    ROLL(game, ORDER("spot", 1, .amount = 1), 1);
    SHOWS(game, 1, "7 of 10 men; 1 light wound; 2 of 3 dice; veteran");
    ck_assert_int_eq(look_of(game, 1).men, 7);

    /* KS-3: a total of 9 on an ok target within 9 inches is four hits, and pins it. */
    ROLL(game, SHOOT(1, 2), 4, 5, 1, 1, 1, 5);
    SHOWS(game, 2, "9 of 10 men; pinned; 3 of 3 dice; regular");
}
END_TEST

START_TEST(companies_show_loss_points_orders_and_dice)
{
    am_game *game = duel("dice-allocation", "", "infantry, quality: elite", "armor");
    OK(am_umpire_wound(game, 1, 4, 0, &error));
    DO(game, ORDER("hold", 1));
    SHOWS(game, 1,
          "4 of 20 loss points; 7 of 8 dice; elite; ordered to advance; holding its ground");
    ck_assert(look_of(game, 1).squad && !look_of(game, 2).squad);

    game = duel("island-assault", "", "infantry", "armor");
    SAME_TEXT(shown(game, AM_OF_SIDE, GREEN), "");
    ROLL(game, ORDER("roll"), 1, 2, 3, 4, 4, 5, 5, 6);
    SAME_TEXT(shown(game, AM_OF_SIDE, GREEN), "5 order dice; 1 six");
    SAME_TEXT(shown(game, AM_OF_SIDE, TAN), "");
}
END_TEST

START_TEST(a_declared_attack_is_not_shown_to_the_enemy)
{
    am_game *game = duel("sandtrap", "options: {free_setup: true}", "rifleman", "rifleman");
    while (strcmp(summary_of(game).phase, "aiming") != 0)
        DO(game, ORDER("end-phase"));
    DO(game, SHOOT(1, 2));
    SHOWS(view_of(game, GREEN), 1, "about to shoot");
    SHOWS(view_of(game, TAN), 1, "");
}
END_TEST

START_TEST(a_marked_man_who_is_not_found_shows_nothing)
{
    am_game *game = started(laid_out("kriegsspiel", "",
                                     "[{type: section, at: [50, 10]}], victory: {kill: Boss}",
                                     "[{type: section, name: Boss, at: [50, 90]}]"));
    OK(am_umpire_wound(game, 2, 4, 0, &error));
    am_game *view = view_of(game, GREEN);
    SAME_TEXT(piece_of(view, 2).fate, "unseen");
    SHOWS(view, 2, "");
    ck_assert_int_eq(look_of(view, 2).men, 10);
    ck_assert_int_eq(look_of(game, 2).men, 8);
}
END_TEST

START_TEST(a_group_shows_its_traits)
{
    am_game *game = kept_game(am_game_new(rules_of("sandtrap"), 50, 50, 1, &error));
    MADE(am_game_add_side(game, "green", &error));
    am_id group = am_game_add_group(game, GREEN, "Able", &error);
    OK(am_game_set_group_trait(game, group, "morale", "-1", &error));
    OK(am_game_set_group_trait(game, group, "cut_off", "true", &error));
    SAME_TEXT(shown(game, AM_OF_GROUP, group), "-1 to its morale die; cut off");
}
END_TEST

/* shown() fails on a gauge whose rule has no sentence. */
static void check_all_shown(const am_game *game)
{
    am_summary summary = summary_of(game);
    const uint32_t counts[] = {0, summary.side_count, summary.group_count, summary.piece_count};
    for (am_holder holder = AM_OF_GAME; holder <= AM_OF_PIECE; holder++)
        for (am_id id = holder != AM_OF_GAME; id <= counts[holder]; id++)
            shown(game, holder, id);
    for (am_id id = 1; id <= summary.piece_count; id++) {
        am_look look = look_of(game, id);
        HOLDS(look.men >= 0 &&
                  look.men <= type_look(am_game_rules(game), piece_of(game, id).type).men,
              "piece %u has %d men", id, look.men);
    }
}

START_TEST(whole_battles_can_be_shown_from_either_side)
{
    const char *const battles[] = {"breakout", "mertons", "british-ambush", "eight-against-five"};
    for (size_t i = 0; i < COUNT(battles); i++) {
        am_game *game = started(example(battles[i], 1));
        for (uint32_t step = 0; step < 400 && !summary_of(game).over; step++) {
            am_action action = {sizeof action};
            OK(am_game_choose(game, &action, &error));
            OK(am_game_apply(game, &action, NULL, &error));
            if (step % 5)
                continue;
            am_game *view = am_game_view(game, 1 + step % 2, 0, &error);
            check_all_shown(view);
            am_game_free(view);
        }
    }
}
END_TEST

START_TEST(what_is_not_there_is_refused)
{
    am_look look = {sizeof look};
    am_gauge gauge = {sizeof gauge};
    am_game *game = duel("one-page", "", "rifleman", "rifleman");
    FAILS(am_rules_look(am_game_rules(game), "rifelman", &look, &error), AM_UNKNOWN_NAME,
          "rifleman");
    FAILS(am_game_look(game, 3, &look, &error), AM_BAD_ARGUMENT, "piece");
    FAILS(am_game_gauge(game, AM_OF_PIECE, 1, 0, &gauge, &error), AM_BAD_ARGUMENT, "gauge");
    FAILS(am_game_gauge(game, AM_OF_PIECE, 1, UINT32_MAX, &gauge, &error), AM_BAD_ARGUMENT,
          "gauge");
    FAILS(am_game_gauge(game, AM_OF_GROUP, 1, 0, &gauge, &error), AM_BAD_ARGUMENT, "group");
    FAILS(am_game_gauge(game, AM_OF_GAME, 1, 0, &gauge, &error), AM_BAD_ARGUMENT, "id is 0");
    ck_assert_uint_eq(am_game_gauge_count(game, AM_OF_SIDE, 3), 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_rule_is_looked_up_as_any_word_is);
    tcase_add_test(tests, every_column_option_resolver_and_input_cites_a_rule_with_a_sentence);
    tcase_add_test(tests, the_rulesets_own_rows_have_their_figures);
    tcase_add_test(tests, a_copy_of_any_row_looks_like_it);
    tcase_add_test(tests, an_added_row_goes_by_its_cells_and_not_its_name_even_in_a_save);
    tcase_add_test(tests, a_sandtrap_man_shows_the_weapon_that_he_is_given);
    tcase_add_test(tests, a_type_has_its_price);
    tcase_add_test(tests, a_mortar_reloads_for_a_turn);
    tcase_add_test(tests, heavy_fire_shows_wounds_suppression_points_and_shots);
    tcase_add_test(tests, dirt_bombs_shows_money_and_wounds);
    tcase_add_test(tests, a_rally_zone_squad_loses_a_man_for_three_markers);
    tcase_add_test(tests, an_efficiency_levels_squad_loses_a_man_for_three_levels);
    tcase_add_test(tests, a_kriegsspiel_section_loses_men_and_dice);
    tcase_add_test(tests, companies_show_loss_points_orders_and_dice);
    tcase_add_test(tests, a_declared_attack_is_not_shown_to_the_enemy);
    tcase_add_test(tests, a_marked_man_who_is_not_found_shows_nothing);
    tcase_add_test(tests, a_group_shows_its_traits);
    tcase_add_test(tests, whole_battles_can_be_shown_from_either_side);
    tcase_add_test(tests, what_is_not_there_is_refused);
}
