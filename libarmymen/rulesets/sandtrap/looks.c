/* How Operation Sandtrap shows itself: its figures, and what a player must see. */
#include "position/looks.h"
#include "position/labels.h"
#include "rulesets/sandtrap/sandtrap.h"

static const struct row_value toys[] = {
    {"rifleman", TOY_RIFLE},
    {"crewman", TOY_RIFLE},
    {"submachine-gunner", TOY_SUBMACHINE_GUN},
    {"machine-gunner", TOY_MACHINE_GUN},
    {"heavy-machine-gunner", TOY_MACHINE_GUN},
    {"bazooka", TOY_BAZOOKA},
    {"recoilless-rifle", TOY_BAZOOKA},
    {"flamethrower", TOY_FLAMETHROWER},
    {"small-mortar", TOY_MORTAR},
    {"big-mortar", TOY_MORTAR},
    {"officer", TOY_OFFICER},
    {"commander", TOY_OFFICER},
    {"radioman", TOY_RADIO},
    {"runner", TOY_PISTOL},
    {"loader", TOY_BAG},
    {"minesweeper", TOY_DETECTOR},
    {"scout", TOY_BINOCULARS},
    {"observer", TOY_BINOCULARS},
    {"climber", TOY_RIFLE},
    {"light-tank", TOY_TANK},
    {"medium-tank", TOY_TANK},
    {"heavy-tank", TOY_TANK},
    {"half-track", TOY_HALF_TRACK},
    {"apc", TOY_CARRIER},
    {"armored-car", TOY_ARMORED_CAR},
    {"jeep", TOY_JEEP},
    {"truck", TOY_TRUCK},
    {"self-propelled-gun", TOY_TANK},
    {"assault-gun", TOY_TANK},
    {"light-gun", TOY_GUN},
    {"medium-gun", TOY_GUN},
    {"heavy-gun", TOY_GUN},
    {"boat", TOY_BOAT},
    {"barge", TOY_BOAT},
    {"spotter-plane", TOY_PLANE},
    {"marker", TOY_CARD},
    {"smoke", TOY_SMOKE},
    {"breach", TOY_COUNTER},
    {"coin", TOY_COUNTER},
    {0},
};

/* What a man who carries it looks like. */
static const struct row_value arms[] = {
    {"rifle", TOY_RIFLE},
    {"pistol", TOY_PISTOL},
    {"submachine-gun", TOY_SUBMACHINE_GUN},
    {"light-machine-gun", TOY_MACHINE_GUN},
    {"heavy-machine-gun", TOY_MACHINE_GUN},
    {"flamethrower", TOY_FLAMETHROWER},
    {"tank-flamethrower", TOY_FLAMETHROWER},
    {"bazooka", TOY_BAZOOKA},
    {"recoilless-rifle", TOY_BAZOOKA},
    {"small-mortar", TOY_MORTAR},
    {"big-mortar", TOY_MORTAR},
    {"hand-grenade", TOY_GRENADE},
    {0},
};

/* A man with a job keeps its gear, unless his weapon is the more striking. */
static void arm(const am_rules *rules, am_id weapon, struct look *look)
{
    if (!weapon || look->toy >= FIRST_MACHINE)
        return;
    enum toy armed =
        (enum toy)am_value_by_likeness(rules, WEAPONS, weapon, arms, AM_WORDS("circle"));
    bool has_job =
        look->toy == TOY_OFFICER || (look->toy >= TOY_RADIO && look->toy <= TOY_BINOCULARS);
    if (!has_job || armed < look->toy)
        look->toy = armed;
}

static void type_look(const am_rules *rules, struct model model, struct look *look)
{
    look->token = class_of_type(rules, model.types[0]) == TOKEN;
    arm(rules, ((const struct unit *)am_row(rules, UNITS, model.types[0]))->weapon, look);
}

static void piece_look(const am_game *game, am_id piece, struct look *look)
{
    look->turret = status_of(game, piece)->turret;
    arm(game->rules, status_of(game, piece)->weapon, look);
}

static void show_word(struct gauges *gauges, const char *name, const char *rule, const char *word,
                      enum tone tone)
{
    if (word)
        am_show(gauges, (struct gauge){name, rule, .kind = A_WORD, .tone = tone}, "%s", word);
}

static void show_modifier(struct gauges *gauges, const char *name, const char *rule, int32_t by)
{
    if (by)
        am_show(gauges, (struct gauge){name, rule, by}, "%+d to its %s die", by, name);
}

static void show_piece(struct gauges *gauges, const am_game *game, am_id piece)
{
    static const char *const plans[] = {
        [HOLDS_FIRE] = "holding fire",     [SHOOTS] = "about to shoot",
        [SHELLS] = "about to shell",       [LAYS_SMOKE] = "about to lay smoke",
        [TRAVERSES] = "about to traverse", [DEMOLISHES] = "about to fire on a bunker"};
    const struct status *status = status_of(game, piece);
    am_show_mark(gauges, status->doomed_by, "hit", "ST-2", HARM_TONE);
    show_word(gauges, "weapon", "ST-44", am_row_name(game->rules, WEAPONS, status->weapon),
              PLAIN_TONE);
    am_show_mark(gauges, status->grenades, "grenades", "ST-8", PLAIN_TONE);
    show_modifier(gauges, "reconnaissance", "ST-36", status->modifier);
    show_word(gauges, "aim", "ST-2", plans[status->plan], PLAIN_TONE);
    am_show_mark(gauges, status->unloaded, "no loader", "ST-29", HINDRANCE_TONE);
    am_show_mark(gauges, status->wait, "not ready to fire",
                 class_of(game, piece) == GUN ? "ST-23" : "ST-29", HINDRANCE_TONE);
    if (status->prisoners)
        am_show_count(gauges, (struct gauge){"prisoners", "ST-22", status->prisoners}, "prisoner",
                      "prisoners");
    am_show_mark(gauges, status->escaping, "escaping", "ST-22", HINDRANCE_TONE);
    am_show_mark(gauges, status->message, "carrying a message", "ST-30", PLAIN_TONE);
    if (status->clears_in)
        am_show_count(gauges, (struct gauge){"smoke", "ST-37", status->clears_in},
                      "turn until it clears", "turns until it clears");
    if (am_type_of(game, piece) == COIN)
        show_word(gauges, "coin", "ST-27", status->tails ? "tails" : "heads", PLAIN_TONE);
}

static void show_group(struct gauges *gauges, const am_game *game, am_id group)
{
    const struct force *force = force_in(game, group);
    am_show_mark(gauges, force->routing, "routing", "ST-40", HARM_TONE);
    show_modifier(gauges, "morale", "ST-40", force->morale);
    am_show_mark(gauges, force->halt == IN_CONTACT, "halted by contact", "ST-19", HINDRANCE_TONE);
    am_show_mark(gauges, force->halt == IN_FIREFIGHT, "in a firefight", "ST-20", HINDRANCE_TONE);
    am_show_mark(gauges, force->halt == RALLIED, "halted after a rout", "ST-42", HINDRANCE_TONE);
    am_show_mark(gauges, force->cut_off, "cut off", "ST-26", HINDRANCE_TONE);
    am_show_mark(gauges, force->surrounded, "surrounded", "ST-38", HINDRANCE_TONE);
    am_show_mark(gauges, force->out_of_touch, "out of touch", "ST-30", HINDRANCE_TONE);
    if (force->orders == UNDER_ORDERS)
        am_show(gauges, (struct gauge){"orders", "ST-30", .kind = A_WORD}, "ordered to %s",
                am_point_label(game, force->goal).text);
    else if (force->orders == ORDERS_DUE)
        show_word(gauges, "orders", "ST-30", "an order is on its way", PLAIN_TONE);
}

const struct looks am_st_looks = {
    .rule_ids = AM_WORDS("ST"),
    .toys = toys,
    .class_columns = AM_WORDS("class", "role"),
    .type_look = type_look,
    .piece_look = piece_look,
    .show_group = show_group,
    .show_piece = show_piece,
};
