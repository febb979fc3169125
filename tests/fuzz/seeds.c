/* Writes each fuzzer's first inputs, from the examples and from random games.
 *
 * usage: fuzz-seeds FOLDER SCENARIO..., where FOLDER has a folder named for each fuzzer */
#include "fuzz.h"
#include "raid.h"

enum { RANDOM_GAMES = 3, LOGGED_STEPS = 12, LISTS_OF_MOVES = 60, LIST_SIZE = 120 };

static const char *folder;

static void sow(const char *fuzzer, const char *data, size_t size)
{
    static int count;
    char path[4096];
    snprintf(path, sizeof path, "%s/%s/seed-%d", folder, fuzzer, ++count);
    FILE *file = fopen(path, "wb");
    HOLDS(file && fwrite(data, 1, size, file) == size && !fclose(file), "cannot write %s", path);
}

static void sow_text(const char *fuzzer, char *text)
{
    sow(fuzzer, text, strlen(kept_text(text)));
}

static void play_on(am_game *game, uint32_t steps)
{
    for (; steps && !summary_of(game).over; steps--) {
        am_action action = next_action(game);
        am_dice *table = below(2) ? kept_dice(am_dice_new(steps, &error)) : NULL;
        if (below(4))
            OK(am_game_apply(game, &action, table, &error));
        else
            umpire_at_random(game);
    }
}

static void sow_game(am_game *game)
{
    sow_text("scenario", am_game_scenario(game, &error));
    sow_text("save", am_game_save(game, &error));
    play_on(started(game), LOGGED_STEPS);
    sow_text("replay", am_game_log(game, &error));
    play_on(game, below(60));
    sow_text("scenario", am_game_roster(game, GREEN, &error));
    sow_text("save", am_game_save(game, &error));
    sow_text("save", am_game_save(view_of(game, GREEN), &error));
    game = kept_game(reloaded(game));
    play_on(game, LOGGED_STEPS);
    sow_text("replay", am_game_log(game, &error));
}

static void sow_moves(void)
{
    char moves[LIST_SIZE];
    for (size_t i = 0; i < sizeof moves; i++)
        moves[i] = (char)below(256);
    sow("actions", moves, sizeof moves);
}

static void sow_order(uint8_t position, const char *order)
{
    char input[1 + AM_TEXT_SIZE];
    sow("orders", input, (size_t)snprintf(input, sizeof input, "%c%s", position, order));
}

static void sow_orders(uint8_t position)
{
    static const char *const typed[] = {
        "move Sarge north-east 15 cm", "move x1 toward #9 facing=west",
        "move 2 to (3, 4) [5ft, 6\"]", "shoot \"Big \"\"Joe\"\"\" at target=9 amount=2"};
    const am_game *game = numbered_position(position);
    am_menu *menu = am_game_menu(game, NULL);
    am_action action = {sizeof action};
    char order[AM_TEXT_SIZE];
    for (int i = 0; i < 3 && am_menu_count(menu); i++) {
        OK(am_menu_get(menu, below(am_menu_count(menu)), &action, &error));
        OK(am_game_spell(game, &action, order, sizeof order, &error));
        sow_order(position, order);
    }
    am_menu_free(menu);
    sow_order(position, typed[below(COUNT(typed))]);
}

static void sow_rulesets(void)
{
    static const char extension[] =
        "name: more\nextends: %s\noptions: {reach: {type: length, default: 20}}\n"
        "columns: {charms: {luck: decimal}, units: {brave: flag}}\n"
        "tables: {charms: {clover: {luck: 1.5}}}\nstate: {side: {charm: charms}}\n"
        "events: {hexed: {says: '{actor} of {side} casts', effect: notice}}\n"
        "resolvers: {luck: {inputs: {charm: charms}, outcomes: [bad, good], counts: yes}}\n"
        "actions: {hex: {role: attack, reach: reach, takes: [amount, text]}, pray: {by: side}}\n";
    char text[sizeof extension + AM_WORD_SIZE];
    const char *squads =
        altered(altered(raid_text, "activation: piece",
                        "activation: group, phases: [a, b], initiative: each-turn, activations: 2"),
                "allowance: move", "allowance: move, by: group, phase: a");
    const char *brawl = altered(altered(raid_text, "reach: range", "reach: contact, target: any"),
                                "options:", "facing: yes\noptions:");
    sow("ruleset", raid_text, strlen(raid_text));
    sow("ruleset", squads, strlen(squads));
    sow("ruleset", brawl, strlen(brawl));
    for (int i = 0; i < ruleset_count(); i++)
        sow("ruleset", text, (size_t)snprintf(text, sizeof text, extension, am_ruleset_name(i)));
}

int main(int argc, char **argv)
{
    HOLDS(argc > 2, "usage: fuzz-seeds FOLDER SCENARIO...");
    folder = argv[1];
    forging = true;
    for (int i = 2; i < argc; i++) {
        const char *text = file_text(argv[i]);
        sow("scenario", text, strlen(text));
        sow_game(kept_game(am_scenario_read(text, strlen(text), argv[i], 1, NULL, &error)));
    }
    for (int i = 0; i < RANDOM_GAMES * ruleset_count(); i++)
        sow_game(lay_out_at_random(random_rules(am_ruleset_name(i / RANDOM_GAMES)), i, 25));
    for (int i = 0; i < LISTS_OF_MOVES; i++)
        sow_moves();
    for (int i = 0; i < POSITIONS; i++)
        sow_orders((uint8_t)i);
    sow_rulesets();
    release_kept();
    return 0;
}
