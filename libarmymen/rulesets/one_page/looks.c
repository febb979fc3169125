/* How the one-page game shows itself: its figures, and what a player must see. */
#include "position/looks.h"
#include "rulesets/one_page/one_page.h"

static const struct row_value toys[] = {
    {"rifleman", TOY_RIFLE},
    {"submachine-gunner", TOY_SUBMACHINE_GUN},
    {"machine-gunner", TOY_MACHINE_GUN},
    {"bazooka", TOY_BAZOOKA},
    {"rpg", TOY_BAZOOKA},
    {"mortar", TOY_MORTAR},
    {"grenadier", TOY_GRENADE},
    {"flamethrower", TOY_FLAMETHROWER},
    {0},
};

static void show_man(struct gauges *gauges, const am_game *game, am_id man)
{
    int32_t every = unit_of(game, man)->every, again = man_of(game, man)->last_fired + every;
    if (every > 1 && am_op_check_loaded(game, man, NULL) != AM_OK)
        am_show(gauges, (struct gauge){"reloading", "OP-13", again, .tone = HINDRANCE_TONE},
                "reloading until turn %d", again);
}

const struct looks am_op_looks = {
    .rule_ids = AM_WORDS("OP"),
    .toys = toys,
    .class_columns = AM_WORDS("area"),
    .show_piece = show_man,
};
