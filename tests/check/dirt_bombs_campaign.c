/* Dirt Bombs: shopping, placing, the order of play, areas, reinforcements and the four goals. */
#include "dirt_bombs.h"

#define PLACE(actor, x, y) PUT("place", actor, x, y)
#define PLACE_LEADER(x, y) PUT("place-leader", 0, x, y)

/* Three rooms in a row, each 30 wide, with their flag stands at x = 15, 45 and 75. */
#define ROOMS                                                                                      \
    "ruleset: dirt-bombs\nfield: [90, 30]\nareas: [{name: west, at: [15, 15], size: &room [30, "   \
    "30]},"                                                                                        \
    " {name: middle, at: [45, 15], size: *room}, {name: east, at: [75, 15], size: *room}]\n"

enum { WEST = 1, MIDDLE, EAST };

static am_game *read_game(const char *text)
{
    return kept_game(am_scenario_read(text, strlen(text), NULL, 1, NULL, &error));
}

static am_game *campaign(const char *more, const char *green, const char *tan)
{
    char text[4096];
    snprintf(text, sizeof text,
             ROOMS "first: green\n%s\nsides:\n- {name: green, home: west, %s}\n- {name: tan, home: "
                   "east, %s}\n",
             more, green, tan);
    return started(read_game(text));
}

/* Green has leader 1 and officer 2, who is 4 from the middle stand; tan has leader 3 and officer 4.
 */
#define GREEN_COMMAND                                                                              \
    "units: [{type: leader, at: [5, 15]}, {type: officer, at: [41, 15], facing: east}]"
#define TAN_COMMAND                                                                                \
    "units: [{type: leader, at: [85, 15]}, {type: officer, at: [61, 15], facing: west}]"

static am_side side_of(const am_game *game, am_id id)
{
    am_side side = {sizeof side};
    OK(am_game_side(game, id, &side, &error));
    return side;
}

static am_id owner_of(const am_game *game, am_id area)
{
    am_terrain terrain = {sizeof terrain};
    OK(am_game_terrain(game, area, &terrain, &error));
    return terrain.owner;
}

static am_id newest(const am_game *game)
{
    return summary_of(game).piece_count;
}

static int32_t price(am_game *game, const am_action *purchase)
{
    int32_t before = side_of(game, GREEN).money;
    DO(game, purchase);
    return before - side_of(game, GREEN).money;
}

START_TEST(db_2_a_side_starts_with_a_home_a_leader_and_its_funds)
{
    am_game *game = campaign("", "", "");
    ck_assert(side_of(game, GREEN).money == 1500 && owner_of(game, WEST) == GREEN &&
              !owner_of(game, MIDDLE));
    SAME_TEXT(piece_of(game, 1).type, "leader");
    REFUSED(game, BUY("leader"), "DB-2");
    for (int i = 0; i < 6; i++)
        DO(game, BUY("tank"));
    REFUSED(game, BUY("medic-kit"), "DB-2");

    /* Listed forces take the place of buying, whether or not they have their places. */
    game = campaign("", "units: [{type: rifle, count: 2}]", TAN_COMMAND);
    ck_assert(side_of(game, GREEN).money == 0 && strcmp(summary_of(game).phase, "placing") == 0);
    ck_assert_int_eq(side_of(campaign("", GREEN_COMMAND ", funds: 70", TAN_COMMAND), GREEN).money,
                     70);
}
END_TEST

START_TEST(db_2_everything_has_its_printed_price)
{
    const struct {
        int price;
        const char *types;
    } list[] = {
        {5, "medic-kit barbed-wire"},
        {10, "melee shotgun tool-box tank-barrier"},
        {20, "pistol flamethrower"},
        {25, "landmine"},
        {30, "rifle minesweeper radio-operator binoculars"},
        {40, "smg"},
        {50, "lmg engineer medic mortar grenadier anti-aircraft-turret motorcycle"},
        {75, "grenadier-launcher paratrooper-smg supply-truck"},
        {100, "officer sniper bazooka jeep"},
        {125, "machine-gun-turret"},
        {150, "apc troop-truck humvee half-track artillery"},
        {175, "explosive-turret"},
        {225, "paratrooper-sniper transport-helicopter"},
        {250, "tank"},
        {325, "attack-helicopter jet"},
    };
    am_game *game = campaign("", "funds: 9999", "");
    am_id before = newest(game);
    for (size_t i = 0; i < COUNT(list); i++) {
        am_action purchase = {sizeof purchase, "buy"};
        const char *types = list[i].types;
        for (int used; sscanf(types, "%63s%n", purchase.type, &used) == 1; types += used)
            ck_assert_msg(price(game, &purchase) == list[i].price, "%s", purchase.type);
    }
    /* That is every row but the leader's. */
    ck_assert(!am_rules_row_name(am_game_rules(game), "units", newest(game) - before + 2));
}
END_TEST

START_TEST(db_2_a_cell_that_the_author_does_not_give_is_a_ruling)
{
    static const struct {
        const char *table, *row, *column;
        bool ours;
    } cells[] = {
        {"units", "landmine", "cost", true},
        {"units", "motorcycle", "cost", true},
        {"units", "supply-truck", "cost", true},
        {"units", "half-track", "cost", true},
        {"units", "artillery", "cost", true},
        {"units", "troop-truck", "cost", false},
        {"units", "artillery", "class", true},
        {"units", "tank", "class", false},
        {"units", "troop-truck", "move", true},
        {"units", "explosive-turret", "move", true},
        {"units", "supply-truck", "move", false},
        {"units", "bazooka", "sprint", true},
        {"units", "rifle", "sprint", false},
        {"units", "jet", "weapon", true},
        {"units", "attack-helicopter", "weapon", true},
        {"units", "tank", "weapon", false},
        {"weapons", "grenade-launcher", "delivery", true},
        {"weapons", "grenade-launcher", "range", false},
        {"weapons", "grenade", "delivery", false},
    };
    const am_rules *rules = am_game_rules(campaign("", GREEN_COMMAND, TAN_COMMAND));
    for (size_t i = 0; i < COUNT(cells); i++) {
        am_value cell = {sizeof cell};
        OK(am_rules_get(rules, cells[i].table, cells[i].row, cells[i].column, &cell, &error));
        HOLDS(cell.ruling == cells[i].ours, "the %s of the %s", cells[i].column, cells[i].row);
    }
}
END_TEST

START_TEST(db_3_each_area_brings_one_free_officer_once)
{
    SAME_TEXT(piece_of(campaign("", "", ""), 2).type, "officer");

    am_game *game = campaign("", GREEN_COMMAND, TAN_COMMAND);
    DO(game, MOVE(2, {44, 15}));
    ck_assert_uint_eq(newest(game), 4);
    am_piece officer = piece_of(until(game, "reinforcement", GREEN), 5);
    ck_assert(officer.in_reserve && officer.side == GREEN && strcmp(officer.type, "officer") == 0);
    ck_assert_uint_eq(newest(next_turn(game, "reinforcement", GREEN)), 5);
}
END_TEST

START_TEST(db_4_a_sprinting_figure_costs_twenty_more)
{
    am_game *game = campaign("", "", "");
    ck_assert_int_eq(price(game, ORDER("buy", .type = "rifle", .pose = "sprinting")), 50);
    ck_assert_int_eq(price(game, ORDER("buy", .type = "rifle", .pose = "prone")), 30);
    REFUSED(game, ORDER("buy", .type = "jeep", .pose = "sprinting"), "DB-4");
}
END_TEST

START_TEST(db_5_a_figure_of_several_types_costs_the_dearest_and_half_of_the_rest)
{
    am_game *game = campaign("", "", "");
    ck_assert_int_eq(price(game, BUY("grenadier+rifle")), 65);
    ck_assert_int_eq(price(game, BUY("Rifle + Grenadier")), 65);
    ck_assert_int_eq(price(game, BUY("grenadier-launcher+sniper+melee")), 142);
    REFUSED(game, BUY("rifle+jeep"), "DB-5");
    REFUSED(game, BUY("rifle+rifle"), "DB-5");

    const am_rules *rules = am_game_rules(game);
    am_outcome cost = {sizeof cost};
    OK(am_dirt_bombs_price(rules, FACES(0), am_rules_unit(rules, "grenadier"),
                           am_rules_unit(rules, "rifle"), 0, false, &cost, &error));
    ck_assert_int_eq(cost.amount, 65);
    FAILS(am_dirt_bombs_price(rules, FACES(0), am_rules_unit(rules, "tank"), 0, 0, true, &cost,
                              &error),
          AM_ILLEGAL, "[DB-4]");
}
END_TEST

START_TEST(db_6_an_unlisted_item_costs_the_mean_of_two_suggestions)
{
    am_outcome agreed = {sizeof agreed};
    char tables[128];
    OK(am_dirt_bombs_haggle(rules_of("dirt-bombs"), FACES(0), 60, 91, &agreed, &error));
    snprintf(tables, sizeof tables, "tables: {units: {dinosaur: {like: melee, cost: %d}}}",
             agreed.amount);
    ck_assert_int_eq(price(campaign(tables, "", ""), BUY("dinosaur")), 75);
}
END_TEST

START_TEST(db_7_a_side_places_its_own_pieces_at_home)
{
    am_game *game = campaign("", "units: [{type: rifle}, {type: landmine}, {type: leader}]",
                             "units: [{type: rifle}]");
    REFUSED(game, PLACE(1, 30.01, 5), "DB-7");
    REFUSED(game, PLACE(3, 5, 5), "DB-8");
    REFUSED(game, PLACE(4, 5, 5), "DB-11");
    REFUSED(game, MOVE(1, {5, 5}), "DB-7");
    DO(game, PLACE(1, 30, 5));
    REFUSED(game, PLACE(1, 5, 5), "DB-7");
    REFUSED(game, PLACE(2, 29, 5), "DB-37");
    DO(game, PLACE(2, 28, 5));
}
END_TEST

START_TEST(db_8_the_enemy_places_a_leader_at_home_by_a_comrade_and_out_of_range)
{
    /* Green's rifle reaches to x = 69.99, and its mortar reaches every spot, so is waived. */
    am_game *game = campaign(
        "", "units: [{type: rifle, at: [29, 15]}, {type: mortar+radio-operator, at: [5, 5]}]",
        "units: [{type: pistol, at: [70, 15]}]");
    SAME_TEXT(summary_of(game).phase, "leaders");
    REFUSED(game, END_PHASE, "DB-8");
    REFUSED(game, PLACE_LEADER(69.9, 17), "DB-8");
    CONTAINS(error.message, "in range");
    REFUSED(game, PLACE_LEADER(82.01, 15), "DB-8");
    DO(game, PLACE_LEADER(82, 15));
    ck_assert(piece_of(game, 5).side == TAN && piece_of(game, 5).in_play &&
              summary_of(game).side == TAN);
    REFUSED(game, PLACE_LEADER(31, 15), "DB-8");
    DO(game, PLACE_LEADER(20, 15));
    SAME_TEXT(summary_of(game).phase, "movement");

    /* A sniper reaches every spot, so that condition is waived and the others are not. */
    game = campaign("", "units: [{type: sniper, at: [29, 15]}]",
                    "units: [{type: pistol, at: [70, 15]}]");
    REFUSED(game, PLACE_LEADER(85, 15), "DB-8");
    LEGAL(game, PLACE_LEADER(65, 15));
}
END_TEST

#define BATTERY "units: [{type: mortar, at: [5, 5]}, {type: radio-operator, at: [10, 15]}]"
#define ESCORT "units: [{type: pistol, at: [75, 15]}]"

START_TEST(db_8_a_leader_is_placed_out_of_mortar_range_or_under_a_roof)
{
    am_game *game = campaign("options: {radio_reach: 70}", BATTERY, ESCORT);
    REFUSED(game, PLACE_LEADER(80, 15), "DB-8");
    LEGAL(game, PLACE_LEADER(80.01, 15));

    game = campaign("terrain: [{kind: roof, at: [80, 15], size: [6, 6]}]", BATTERY, ESCORT);
    REFUSED(kept_game(reloaded(game)), PLACE_LEADER(70, 15), "DB-8");
    LEGAL(game, PLACE_LEADER(80, 15));

    LEGAL(campaign("terrain: [{kind: roof, at: [80, 15], size: [6, 6]}]",
                   "units: [{type: mortar, at: [5, 5]}]", ESCORT),
          PLACE_LEADER(70, 15));
}
END_TEST

START_TEST(db_8_a_leader_who_must_stand_in_range_is_safe_for_the_first_turn)
{
    am_game *game = campaign(
        "", _i ? BATTERY : "units: [{type: sniper, at: [5, 5]}, {type: medic, at: [10, 15]}]",
        ESCORT);
    DO(game, PLACE_LEADER(75, 16.2));
    DO(game, PLACE_LEADER(8, 10));
    REFUSED(until(game, "attacks", GREEN), SHOOT(1, 5), "DB-8");
    ROLL(game, SHOOT(1, 3), 6, 6);
    ck_assert(health(game, 3) == 'K' && health(game, 5) == '-');
    LEGAL(next_turn(game, "attacks", GREEN), SHOOT(1, 5));
}
END_TEST

START_TEST(db_9_the_sides_buy_from_one_stock)
{
    am_game *game = campaign("tables: {units: {rifle: {stock: 2}, grenadier: {stock: 1}}}", "", "");
    REFUSED(game, BUY("smg"), "DB-9");
    DO(game, BUY("rifle"));
    DO(game, BUY("rifle+grenadier"));
    DO(game, END_PHASE);
    REFUSED(game, BUY("grenadier"), "DB-9");
    DO(game, BUY("rifle"));
    REFUSED(game, BUY("rifle"), "DB-9");
}
END_TEST

START_TEST(db_10_a_turn_is_movement_attacks_and_reinforcement)
{
    const char *const phases[] = {"movement", "attacks", "reinforcement"};
    for (int count = 2; count <= 3; count++) {
        am_game *game =
            campaign(count == 2 ? "options: {reinforcing: no}" : "", GREEN_COMMAND, TAN_COMMAND);
        REFUSED(game, SHOOT(2, 4), "DB-10");
        REFUSED(game, BUY("rifle"), "DB-10");
        for (int go = 0; go < 2 * count; go++) {
            am_summary now = summary_of(game);
            ck_assert(now.turn == 1 && now.side == (am_id)go % 2 + 1 &&
                      strcmp(now.phase, phases[go / 2]) == 0);
            OK(am_game_apply(game, END_PHASE, NULL, &error));
        }
        ck_assert(summary_of(game).turn == 2 && strcmp(summary_of(game).phase, "movement") == 0);
    }
}
END_TEST

static am_game *eight_sides(const char *options)
{
    char text[2048];
    int used = snprintf(
        text, sizeof text,
        "ruleset: dirt-bombs\nfield: [90, 30]\noptions: {reinforcing: no, %s}\nsides:\n", options);
    for (int side = 1; side <= AM_MAX_SIDES; side++)
        used += snprintf(text + used, sizeof text - (size_t)used,
                         "- {name: s%d, units: [{type: leader, at: [%d, 5]}, {type: sniper, at: "
                         "[%d, 15], facing: south}]}\n",
                         side, 10 * side, 10 * side);
    return read_game(text);
}

START_TEST(db_11_a_roll_off_orders_the_sides_each_turn)
{
    am_game *game = eight_sides("");
    UNMADE(am_game_add_side(game, "ninth", &error), AM_LIMIT, "at most 8");
    /* Sides 2 and 7 tie on 6, and tie again; sides 4 and 8 tie on 1. */
    OK(am_game_start(game, FACES(5, 6, 4, 1, 3, 2, 6, 1, 3, 3, 2, 4, 6, 5), &error));
    const am_id order[] = {7, 2, 1, 3, 5, 6, 4, 8};
    for (size_t go = 0; go < 2 * COUNT(order) - 1; go++) {
        ck_assert_uint_eq(summary_of(game).side, order[go % COUNT(order)]);
        DO(game, END_PHASE);
    }
    FAILS(am_game_apply(game, END_PHASE, FACES(1), &error), AM_NEED_DICE, "1d6");
    ck_assert_uint_eq(summary_of(game).turn, 1);
    ROLL(game, END_PHASE, 1, 2, 3, 4, 5, 6, 1, 2, 1, 2, 1, 2);
    ck_assert_uint_eq(summary_of(game).side, 6);

    am_outcome die = {sizeof die};
    OK(am_initiative(am_game_rules(game), FACES(4), &die, &error));
    ck_assert_int_eq(die.amount, 4);
}
END_TEST

START_TEST(db_30_a_side_leaves_with_its_leader_and_the_rest_play_on)
{
    am_game *game = eight_sides("");
    OK(am_game_set_first(game, 1, &error));
    ROLL(until(started(game), "attacks", 1), SHOOT(2, 3), 6, 6);
    SAME_TEXT(piece_of(game, 4).fate, "left");
    DO(game, END_PHASE);
    ck_assert(summary_of(game).side == 3 && !summary_of(game).over);
    REFUSED(game, SHOOT(6, 4), "DB-30");

    /* His own grenade ends a side's go. */
    game = read_game(ROOMS "first: a\nsides: [{name: a, units: [{type: leader, at: [10, 10]}, "
                           "{type: grenadier, at: [5, 10], facing: east}]},"
                           " {name: b, units: [{type: leader, at: [50, 10]}, {type: rifle, at: "
                           "[10, 11]}]}, {name: c, units: [{type: leader, at: [80, 10]}]}]");
    OK(am_game_set_funds(game, 3, 0, &error));
    ROLL(until(started(game), "attacks", 1), SHOOT(2, 4), 1, 1);
    ck_assert_uint_eq(summary_of(game).side, 2);
}
END_TEST

START_TEST(db_31_an_enemy_officer_contests_an_area)
{
    am_game *game = campaign("", GREEN_COMMAND, TAN_COMMAND);
    DO(game, MOVE(2, {44, 15}));
    DO(until(game, "movement", TAN), MOVE(4, {60, 15}));
    ck_assert_int_eq(side_of(until(game, "reinforcement", GREEN), GREEN).money, 100);
    ck_assert_uint_eq(owner_of(game, MIDDLE), GREEN);
    DO(next_turn(game, "movement", TAN), MOVE(4, {60.01, 15}));
    ck_assert_int_eq(side_of(until(game, "reinforcement", GREEN), GREEN).money, 300);

    /* Nor does a side control an area with only a rifleman in it. */
    game = campaign("", "units: [{type: leader, at: [35, 15]}, {type: rifle, at: [15, 15]}]",
                    TAN_COMMAND);
    ck_assert_int_eq(side_of(until(game, "reinforcement", TAN), GREEN).money, 0);
}
END_TEST

START_TEST(db_32_an_officer_claims_an_area_at_its_flag_stand)
{
    am_game *game = campaign("", GREEN_COMMAND, TAN_COMMAND);
    DO(game, MOVE(2, {43.49, 15}));
    ck_assert_uint_eq(owner_of(game, MIDDLE), 0);
    DO(next_turn(game, "movement", GREEN), MOVE(2, {43.5, 15}));
    ck_assert_uint_eq(owner_of(game, MIDDLE), GREEN);

    game = campaign("", "units: [{type: leader, at: [5, 15]}, {type: rifle, at: [41, 15]}]",
                    TAN_COMMAND);
    DO(game, MOVE(2, {45, 15}));
    ck_assert_uint_eq(owner_of(game, MIDDLE), 0);
    game = campaign("", GREEN_COMMAND,
                    "units: [{type: leader, at: [59, 15]}, {type: rifle, at: [80, 5]}]");
    DO(game, MOVE(2, {45, 15}));
    ck_assert_uint_eq(owner_of(game, MIDDLE), 0);

    game = campaign("terrain: [{kind: flag-stand, at: [40, 18], radius: 0.5}]", GREEN_COMMAND,
                    TAN_COMMAND);
    DO(game, MOVE(2, {40, 17}));
    ck_assert_uint_eq(owner_of(game, MIDDLE + 1), GREEN);
}
END_TEST

START_TEST(db_33_income_buys_reinforcements_that_arrive_near_friends)
{
    am_game *game = until(campaign("", GREEN_COMMAND, TAN_COMMAND), "reinforcement", GREEN);
    REFUSED(game, BUY("apc"), "DB-33");
    REFUSED(game, BUY("landmine"), "DB-37");
    DO(game, BUY("rifle"));
    REFUSED(game, PLACE(5, 40, 10), "DB-33");
    REFUSED(game, PLACE(5, 17.01, 15), "DB-33");
    DO(game, PLACE(5, 17, 15));
    ck_assert_int_eq(side_of(next_turn(game, "reinforcement", GREEN), GREEN).money, 170);
    LEGAL(game, BUY("apc"));
}
END_TEST

START_TEST(db_34_the_dead_refill_the_box_once_it_has_been_emptied)
{
    am_game *game =
        campaign("tables: {units: {melee: {stock: 1}, landmine: {stock: 9}}}",
                 "units: [{type: leader, at: [5, 15]}, {type: lmg, at: [55, 15], facing: east}, "
                 "{type: engineer, at: [50, 5]}, {type: tool-box, at: [50, 5]}]",
                 "units: [{type: leader, at: [85, 15]}, {type: rifle, at: [65, 10]}, {type: "
                 "pistol, at: [65, 20]}, {type: barbed-wire, at: [51, 5]}]");
    ROLL(until(game, "attacks", GREEN), SHOOT(2, 6), 6, 6);
    REFUSED(until(game, "reinforcement", GREEN), BUY("rifle"), "DB-9");
    DO(game, BUY("melee"));
    ROLL(next_turn(game, "attacks", GREEN), SHOOT(2, 7), 6, 6);
    DO(game, ORDER("clear", 3, 8));
    REFUSED(until(game, "reinforcement", GREEN), BUY("rifle"), "DB-9");
    REFUSED(game, BUY("barbed-wire"), "DB-9");
    DO(game, BUY("pistol"));
    REFUSED(game, BUY("pistol"), "DB-9");
}
END_TEST

START_TEST(db_34_a_destroyed_turret_stays_out_of_the_box)
{
    am_game *game =
        campaign("tables: {units: {melee: {stock: 1}}}", GREEN_COMMAND ", funds: 500",
                 "units: [{type: leader, at: [85, 15]}, {type: machine-gun-turret, at: [65, 10]}, "
                 "{type: jeep, at: [75, 25]}]");
    DO(game, BUY("melee"));
    until(game, "attacks", GREEN);
    for (am_id piece = 4; piece <= 5; piece++)
        OK(am_umpire_kill(game, piece, 0, &error));
    REFUSED(until(game, "reinforcement", GREEN), BUY("machine-gun-turret"), "DB-9");
    LEGAL(game, BUY("jeep"));
}
END_TEST

START_TEST(db_36_a_paratrooper_is_sold_with_an_smg_or_a_sniper_rifle_alone)
{
    am_game *game = campaign("", "", "");
    REFUSED(game, BUY("paratrooper-smg+bazooka"), "DB-36");
    REFUSED(game, BUY("officer+paratrooper-sniper"), "DB-36");
    game = campaign("", "units: [{type: paratrooper-smg+bazooka}]", "");
    SAME_TEXT(piece_of(game, 1).type, "paratrooper-smg+bazooka");
}
END_TEST

START_TEST(db_36_paratroopers_drop_anywhere_and_lose_two_turns)
{
    const char *green =
        "units: [{type: leader, at: [5, 15]}, {type: paratrooper-smg}, {type: rifle}]";
    for (int reinforcing = 0; reinforcing <= 1; reinforcing++) {
        am_game *game =
            campaign(reinforcing ? "" : "options: {reinforcing: no}", green, TAN_COMMAND);
        REFUSED(until(game, reinforcing ? "attacks" : "movement", GREEN), PUT("drop", 2, 50, 15),
                "DB-36");
        REFUSED(until(game, reinforcing ? "reinforcement" : "attacks", GREEN),
                PUT("drop", 3, 50, 15), "DB-36");
        DO(game, ORDER("drop", 2, .at = {50, 15}, .has_at = true, .has_facing = true));
        REFUSED(next_turn(game, "movement", GREEN), MOVE(2, {51, 15}), "DB-36");
        LEGAL(until(game, "attacks", TAN), SHOOT(5, 2));
        REFUSED(next_turn(game, "attacks", GREEN), SHOOT(2, 5), "DB-36");
        LEGAL(next_turn(game, "attacks", GREEN), SHOOT(2, 5));
    }
}
END_TEST

#define RAIDERS                                                                                    \
    "units: [{type: leader, at: [5, 15]}, {type: officer, at: [41, 15]}, {type: officer, at: "     \
    "[72, 15], facing: north}]"

START_TEST(db_1_the_goal_may_be_the_leader_or_every_enemy)
{
    const char *tan = "units: [{type: leader, at: [72, 20]}, {type: rifle, at: [76, 20]}]";
    am_game *game =
        until(campaign("options: {leaderless_sides_leave: no}", RAIDERS, tan), "attacks", GREEN);
    ROLL(game, SHOOT(3, 4), 6, 6);
    ck_assert_uint_eq(summary_of(game).winner, GREEN);
    REFUSED(game, END_PHASE, "DB-1");

    game = until(campaign("options: {goal: exterminate, leaderless_sides_leave: no}", RAIDERS, tan),
                 "attacks", GREEN);
    ROLL(game, SHOOT(3, 4), 6, 6);
    ck_assert(!summary_of(game).over);
    ROLL(game, SHOOT(3, 5), 6, 6);
    ck_assert_uint_eq(summary_of(game).winner, GREEN);

    game = until(campaign("options: {goal: exterminate}", RAIDERS, tan), "attacks", GREEN);
    ROLL(game, SHOOT(3, 4), 6, 6);
    ck_assert_uint_eq(summary_of(game).winner, GREEN);
}
END_TEST

START_TEST(db_1_or_the_flag_or_every_area)
{
    /* Tan's leader has left home, and stands in no area. */
    const char *const goals[] = {"options: {goal: leader}", "options: {goal: flag}",
                                 "options: {goal: areas}"};
    for (size_t goal = 0; goal < COUNT(goals); goal++) {
        char text[1024];
        snprintf(text, sizeof text,
                 "ruleset: dirt-bombs\nfield: [90, 40]%s\nfirst: green\n%s\nsides: [{name: green, "
                 "home: west, " RAIDERS
                 "}, {name: tan, home: east, funds: 0, units: [{type: leader, at: [80, 35]}]}]",
                 strstr(ROOMS, "\nareas"), goals[goal]);
        am_game *game = until(started(read_game(text)), "movement", GREEN);
        DO(game, MOVE(3, {74, 15}));
        ck_assert_uint_eq(summary_of(game).winner, goal == 1 ? GREEN : 0);
        if (goal != 1)
            DO(game, MOVE(2, {44, 15}));
        ck_assert_uint_eq(summary_of(game).winner, goal ? GREEN : 0);
    }
}
END_TEST

START_TEST(a_campaign_that_cannot_be_played_is_refused_when_it_is_read)
{
    const char *const faults[][2] = {
        {ROOMS "sides: [{name: a, home: west}, {name: b}]", "b needs a home area, or a leader"},
        {ROOMS "sides: [{name: a, home: west}, {name: b, home: west}]", "already the home of a"},
        {ROOMS "sides: [{name: a, home: wets}]", "did you mean \"west\""},
        {ROOMS "sides: [{name: a, units: [{type: leader, count: 2}]}]", "has a leader already"},
        {ROOMS "sides: [{name: a, units: [{type: rifle+granadier}]}]",
         "did you mean \"grenadier\""},
        {"{ruleset: one-page, field: [9, 9], sides: [{name: a, funds: 5, units: []}]}",
         "no funds in one-page"},
    };
    for (size_t i = 0; i < COUNT(faults); i++)
        UNMADE(am_scenario_read(faults[i][0], strlen(faults[i][0]), NULL, 1, NULL, &error),
               AM_BAD_FILE, faults[i][1]);
}
END_TEST

START_TEST(db_44_a_barrier_and_a_vehicle_are_not_put_down_together)
{
    am_game *game = campaign("", "units: [{type: tank-barrier, count: 2}, {type: jeep, count: 2}]",
                             TAN_COMMAND);
    DO(game, PLACE(1, 10, 10));
    REFUSED(game, PLACE(3, 10, 12), "DB-44");
    DO(game, PLACE(3, 20, 20));
    REFUSED(game, PLACE(2, 20, 22), "DB-44");
}
END_TEST

START_TEST(db_30_a_beaten_side_leaves_its_mines_and_loses_its_flags)
{
    am_game *game =
        read_game(ROOMS "first: a\nsides: [{name: a, home: west, units: [{type: leader, at: [10, "
                        "10]}, {type: rifle, at: [35, 10], facing: east}]},"
                        " {name: b, home: middle, units: [{type: leader, at: [50, 10]}, {type: "
                        "landmine, at: [50, 20]}, {type: tool-box}]},"
                        " {name: c, funds: 0, units: [{type: leader, at: [80, 10]}]}]");
    ROLL(until(started(game), "attacks", 1), SHOOT(2, 3), 6, 6);
    ck_assert(piece_of(game, 4).in_play && !piece_of(game, 5).in_reserve);
    ck_assert(owner_of(game, WEST) == 1 && owner_of(game, MIDDLE) == 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, db_30_a_beaten_side_leaves_its_mines_and_loses_its_flags);
    tcase_add_test(tests, db_44_a_barrier_and_a_vehicle_are_not_put_down_together);
    tcase_add_test(tests, db_2_a_side_starts_with_a_home_a_leader_and_its_funds);
    tcase_add_test(tests, db_2_everything_has_its_printed_price);
    tcase_add_test(tests, db_2_a_cell_that_the_author_does_not_give_is_a_ruling);
    tcase_add_test(tests, db_3_each_area_brings_one_free_officer_once);
    tcase_add_test(tests, db_4_a_sprinting_figure_costs_twenty_more);
    tcase_add_test(tests, db_5_a_figure_of_several_types_costs_the_dearest_and_half_of_the_rest);
    tcase_add_test(tests, db_6_an_unlisted_item_costs_the_mean_of_two_suggestions);
    tcase_add_test(tests, db_7_a_side_places_its_own_pieces_at_home);
    tcase_add_test(tests, db_8_the_enemy_places_a_leader_at_home_by_a_comrade_and_out_of_range);
    tcase_add_test(tests, db_8_a_leader_is_placed_out_of_mortar_range_or_under_a_roof);
    tcase_add_loop_test(tests, db_8_a_leader_who_must_stand_in_range_is_safe_for_the_first_turn, 0,
                        2);
    tcase_add_test(tests, db_34_a_destroyed_turret_stays_out_of_the_box);
    tcase_add_test(tests, db_36_a_paratrooper_is_sold_with_an_smg_or_a_sniper_rifle_alone);
    tcase_add_test(tests, db_9_the_sides_buy_from_one_stock);
    tcase_add_test(tests, db_10_a_turn_is_movement_attacks_and_reinforcement);
    tcase_add_test(tests, db_11_a_roll_off_orders_the_sides_each_turn);
    tcase_add_test(tests, db_30_a_side_leaves_with_its_leader_and_the_rest_play_on);
    tcase_add_test(tests, db_31_an_enemy_officer_contests_an_area);
    tcase_add_test(tests, db_32_an_officer_claims_an_area_at_its_flag_stand);
    tcase_add_test(tests, db_33_income_buys_reinforcements_that_arrive_near_friends);
    tcase_add_test(tests, db_34_the_dead_refill_the_box_once_it_has_been_emptied);
    tcase_add_test(tests, db_36_paratroopers_drop_anywhere_and_lose_two_turns);
    tcase_add_test(tests, db_1_the_goal_may_be_the_leader_or_every_enemy);
    tcase_add_test(tests, db_1_or_the_flag_or_every_area);
    tcase_add_test(tests, a_campaign_that_cannot_be_played_is_refused_when_it_is_read);
}
