/* How the island assault shows itself: its figures, and what a player must see. */
#include "features/squads/looks.h"
#include "rulesets/island_assault/island_assault.h"

static void show_side(struct gauges *gauges, const am_game *game, am_id side)
{
    const struct hand *hand = hand_of(game);
    if (side != game->state->side || !hand->rolled)
        return;
    am_show_count(gauges, (struct gauge){"order dice", "IA-2", hand->orders}, "order die",
                  "order dice");
    am_show_count(gauges, (struct gauge){"sixes", "IA-4", hand->sixes}, "six", "sixes");
}

static void show_unit(struct gauges *gauges, const am_game *game, am_id piece)
{
    am_sq_show_loss_points(gauges, game, piece, "IA-1");
    am_sq_show_quality(gauges, game, company_of(game, piece)->quality, "IA-3");
}

const struct looks am_ia_looks = {
    .rule_ids = AM_WORDS("IA", "DA-9", "SQ"),
    .toys = am_sq_company_toys,
    .class_columns = AM_WORDS("counts_as"),
    .type_look = am_sq_company_look,
    .show_side = show_side,
    .show_piece = show_unit,
};
