/* How Dirt Bombs shows itself: its figures, and what a player must see. */
#include "position/looks.h"
#include "features/territory.h"
#include "rulesets/dirt_bombs/dirt_bombs.h"

static const struct row_value toys[] = {
    {"rifle", TOY_RIFLE},
    {"leader", TOY_OFFICER},
    {"officer", TOY_OFFICER},
    {"smg", TOY_SUBMACHINE_GUN},
    {"melee", TOY_KNIFE},
    {"shotgun", TOY_RIFLE},
    {"pistol", TOY_PISTOL},
    {"flamethrower", TOY_FLAMETHROWER},
    {"minesweeper", TOY_DETECTOR},
    {"radio-operator", TOY_RADIO},
    {"binoculars", TOY_BINOCULARS},
    {"lmg", TOY_MACHINE_GUN},
    {"engineer", TOY_BAG},
    {"medic", TOY_BAG},
    {"mortar", TOY_MORTAR},
    {"grenadier", TOY_GRENADE},
    {"grenadier-launcher", TOY_BAZOOKA},
    {"paratrooper-smg", TOY_SUBMACHINE_GUN},
    {"sniper", TOY_RIFLE},
    {"bazooka", TOY_BAZOOKA},
    {"paratrooper-sniper", TOY_RIFLE},
    {"tool-box", TOY_CRATE},
    {"medic-kit", TOY_FIRST_AID},
    {"barbed-wire", TOY_WIRE},
    {"tank-barrier", TOY_BARRIER},
    {"landmine", TOY_MINE},
    {"anti-aircraft-turret", TOY_EMPLACEMENT},
    {"machine-gun-turret", TOY_EMPLACEMENT},
    {"explosive-turret", TOY_EMPLACEMENT},
    {"jeep", TOY_JEEP},
    {"humvee", TOY_JEEP},
    {"apc", TOY_CARRIER},
    {"troop-truck", TOY_TRUCK},
    {"tank", TOY_TANK},
    {"motorcycle", TOY_MOTORCYCLE},
    {"supply-truck", TOY_TRUCK},
    {"half-track", TOY_HALF_TRACK},
    {"artillery", TOY_GUN},
    {"transport-helicopter", TOY_HELICOPTER},
    {"attack-helicopter", TOY_HELICOPTER},
    {"jet", TOY_PLANE},
    {0},
};

static void price(const am_rules *rules, struct model model, struct look *look)
{
    struct text text = am_text_in(look->price_text.text, sizeof look->price_text.text);
    look->price = am_db_cost(rules, model);
    am_text_format(&text, "$%d", look->price);
}

static void show_side(struct gauges *gauges, const am_game *game, am_id side)
{
    int32_t money = am_holdings_of(game, side)->money;
    if (is_gone(game, side))
        am_show_mark(gauges, true, "out of the game", "DB-30", HARM_TONE);
    else if (money != UNFUNDED)
        am_show(gauges, (struct gauge){"money", "DB-2", money, .kind = A_SUM_OF_MONEY}, "$%d",
                money);
}

static void show_piece(struct gauges *gauges, const am_game *game, am_id piece)
{
    const struct status *status = status_of(game, piece);
    am_show_mark(gauges, status->wounded, unit_of(game, piece)->class == MAN ? "wounded" : "maimed",
                 "DB-39", HARM_TONE);
    am_show_mark(gauges, status->spared, "safe until turn 2", "DB-8", PLAIN_TONE);
    if (has_just_landed(game, piece))
        am_show(gauges,
                (struct gauge){"landing", "DB-36", status->ready_in, .tone = HINDRANCE_TONE},
                "landing until turn %d", status->ready_in);
}

const struct looks am_db_looks = {
    .rule_ids = AM_WORDS("DB"),
    .toys = toys,
    .class_columns = AM_WORDS("class", "role", "weapon"),
    .type_look = price,
    .show_side = show_side,
    .show_piece = show_piece,
};
