/* How the efficiency levels game shows itself: its figures, and what a player must see. */
#include "position/looks.h"
#include "rulesets/efficiency_levels/efficiency_levels.h"

static const struct row_value toys[] = {{"squad", TOY_RIFLE}, {0}};

static void type_look(const am_rules *rules, struct model model, struct look *look)
{
    look->men = ((const struct unit *)am_row(rules, UNITS, model.types[0]))->men;
    look->squad = true;
}

static void piece_look(const am_game *game, am_id squad, struct look *look)
{
    look->men = men_left(game, squad);
}

static void show_squad(struct gauges *gauges, const am_game *game, am_id squad)
{
    const struct data_sheet *sheet = sheet_of(game, squad);
    const struct unit *unit = unit_of(game, squad);
    struct gauge levels = {"levels", "EL-1", levels_left(game, squad), unit->levels, A_STRENGTH};
    am_show_count(gauges, levels, "efficiency level", "efficiency levels");
    am_show_men(gauges, men_left(game, squad), unit->men, "EL-1");
    am_show_mark(gauges, sheet->machine_gun, "machine gun", "EL-2", PLAIN_TONE);
    am_show_mark(gauges, sheet->ambush && am_piece_of(game, squad)->hidden, "in ambush", "EL-4",
                 PLAIN_TONE);
}

const struct looks am_el_looks = {
    .rule_ids = AM_WORDS("EL", "RZ-4", "SQ"),
    .toys = toys,
    .type_look = type_look,
    .piece_look = piece_look,
    .show_piece = show_squad,
};
