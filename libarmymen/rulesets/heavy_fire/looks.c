/* How Heavy Fire shows itself: its figures, and what a player must see. */
#include "position/looks.h"
#include "rulesets/heavy_fire/heavy_fire.h"

static const struct row_value toys[] = {
    {"rifleman", TOY_RIFLE},
    {"submachine-gunner", TOY_SUBMACHINE_GUN},
    {"machine-gunner", TOY_MACHINE_GUN},
    {"officer", TOY_OFFICER},
    {0},
};

/* HF-1 */
static void price(const am_rules *rules, struct model model, struct look *look)
{
    struct text text = am_text_in(look->price_text.text, sizeof look->price_text.text);
    look->price = ((const struct unit *)am_row(rules, UNITS, model.types[0]))->worth;
    am_text_format(&text, "%d %s", look->price, look->price == 1 ? "point" : "points");
}

static void show_soldier(struct gauges *gauges, const am_game *game, am_id piece)
{
    const struct options *options = options_of(game->rules);
    const struct soldier *soldier = soldier_of(game, piece);
    am_show_mark(gauges, soldier->wounded, "wounded", "HF-10", HARM_TONE);
    if (soldier->suppressed)
        am_show(gauges,
                (struct gauge){"suppressed", "HF-9", soldier->suppressed, .tone = HINDRANCE_TONE},
                "suppressed for %d %s", soldier->suppressed,
                soldier->suppressed == 1 ? "activation" : "activations");
    if (soldier->points) {
        struct gauge points = {"action points", "HF-4", soldier->points,
                               unit_of(game, piece)->points};
        am_show_count(gauges, points, "action point", "action points");
    }
    if (options->reload) {
        int32_t left = am_max(options->shots_per_load - soldier->shots, 0);
        struct gauge shots = {"shots", "HF-12", left, options->shots_per_load,
                              .tone = left ? PLAIN_TONE : HINDRANCE_TONE};
        am_show_count(gauges, shots, "shot", "shots");
    }
}

const struct looks am_hf_looks = {
    .rule_ids = AM_WORDS("HF"),
    .toys = toys,
    .class_columns = AM_WORDS("officer", "chart"),
    .type_look = price,
    .show_piece = show_soldier,
};
