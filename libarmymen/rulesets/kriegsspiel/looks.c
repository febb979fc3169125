/* How the kriegsspiel shows itself: its figures, and what a player must see. */
#include "features/squads/looks.h"
#include "rulesets/kriegsspiel/kriegsspiel.h"

static int32_t men_left(const am_game *game, am_id piece)
{
    return am_max(unit_of(game, piece)->men - am_ks_deaths(game, piece), 0);
}

/* KS-8: whatever carries others is a vehicle. */
static void type_look(const am_rules *rules, struct model model, struct look *look)
{
    const struct unit *unit = am_row(rules, UNITS, model.types[0]);
    look->toy = unit->carries ? TOY_TRUCK : TOY_RIFLE;
    look->men = unit->men;
    look->squad = !unit->carries;
}

static void piece_look(const am_game *game, am_id piece, struct look *look)
{
    look->men = men_left(game, piece);
}

static void show_unit(struct gauges *gauges, const am_game *game, am_id piece)
{
    const struct section *section = section_of(game, piece);
    /* The rest have been counted as deaths. */
    struct gauge wounds = {"wounds", "KS-2",
                           section->wounds % options_of(game->rules)->wounds_a_death,
                           .tone = HARM_TONE};
    struct gauge dice = {"dice", "KS-1", am_ks_dice_left(game, piece), am_ks_dice(game, piece)};
    am_show_men(gauges, men_left(game, piece), unit_of(game, piece)->men, "KS-2");
    if (wounds.number)
        am_show_count(gauges, wounds, "light wound", "light wounds");
    am_show_mark(gauges, section->pinned, "pinned", "KS-7", HINDRANCE_TONE);
    am_show_count(gauges, dice, "die", "dice");
    am_sq_show_quality(gauges, game, section->quality, "KS-1");
}

const struct looks am_ks_looks = {
    .rule_ids = AM_WORDS("KS", "SQ"),
    .type_look = type_look,
    .piece_look = piece_look,
    .show_piece = show_unit,
};
