/* How the dice allocation game shows itself: its figures, and what a player must see. */
#include "features/squads/looks.h"
#include "rulesets/dice_allocation/dice_allocation.h"

static void show_side(struct gauges *gauges, const am_game *game, am_id side)
{
    am_show_count(gauges, (struct gauge){"loss points", "DA-2", *losses_of(game, side)},
                  "loss point taken", "loss points taken");
}

static void show_unit(struct gauges *gauges, const am_game *game, am_id piece)
{
    const struct allocation *allocation = allocation_of(game, piece);
    struct gauge dice = {"dice", "DA-1", dice_left(game, piece),
                         dice_for(game->rules, allocation->company.quality)};
    am_sq_show_loss_points(gauges, game, piece, "DA-10");
    am_show_count(gauges, dice, "die", "dice");
    am_sq_show_quality(gauges, game, allocation->company.quality, "DA-1");
    am_show(gauges, (struct gauge){"orders", "DA-2", .kind = A_WORD}, "ordered to %s",
            allocation->orders == DEFEND ? "defend" : "advance");
    am_show_mark(gauges, allocation->held, "holding its ground", "DA-3", PLAIN_TONE);
    am_show_mark(gauges, allocation->steadied, "steadied", "DA-5", PLAIN_TONE);
}

const struct looks am_da_looks = {
    .rule_ids = AM_WORDS("DA", "SQ"),
    .toys = am_sq_company_toys,
    .class_columns = AM_WORDS("counts_as"),
    .type_look = am_sq_company_look,
    .show_side = show_side,
    .show_piece = show_unit,
};
