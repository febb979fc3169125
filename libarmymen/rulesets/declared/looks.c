/* How a declared game shows itself: its figures, and its state as gauges. */
#include "position/labels.h"
#include "rules/conversions.h"
#include "rulesets/declared/declared.h"

static void look_of_type(const am_rules *rules, struct model model, struct look *look)
{
    const struct declared_unit *unit = am_row(rules, rules->book->units, model.types[0]);
    const struct property *worth = declared_in(rules)->worth;
    struct text text = am_text_in(look->price_text.text, sizeof look->price_text.text);
    look->toy = (enum toy)unit->figure;
    look->men = look->toy < FIRST_MACHINE;
    look->price = worth ? am_property_get(worth, unit) : 0;
    if (worth)
        am_text_format(&text, "%d %s", look->price, look->price == 1 ? "point" : "points");
}

static void show_wounds(struct gauges *gauges, const am_game *game, am_id piece, int32_t wounds)
{
    const struct declared *declared = declared_of(game);
    int32_t most = am_amount_of(game, &declared->fatal_at, piece);
    struct gauge left = {
        "hit points", declared->wounds->rule,         am_max(most - wounds, 0), most,
        A_STRENGTH,   wounds ? HARM_TONE : PLAIN_TONE};
    if (most > 1)
        am_show_count(gauges, left, "hit point", "hit points");
}

/* What is zero, unset or the usual word is not worth a glance. */
static void show_state(struct gauges *gauges, const am_game *game, enum holder holder, am_id id)
{
    for (const struct shown *each = declared_of(game)->shown[holder]; each->property; each++) {
        const struct property *state = each->property;
        int32_t value = am_property_get(state, am_own_state(game, holder, id));
        struct gauge gauge = {state->name, state->rule, value, .kind = A_WORD, .tone = each->tone};
        if (state == declared_of(game)->wounds) {
            show_wounds(gauges, game, id, value);
        } else if (state->type == AM_FLAG) {
            am_show_mark(gauges, value, state->name, state->rule, each->tone);
        } else if (value != (state->type == AM_CHOICE ? state->fallback : 0)) {
            gauge.kind = state->type == AM_INTEGER && !state->refers ? A_COUNT : A_WORD;
            am_show(gauges, gauge, "%s %.200s", state->name,
                    (state->refers ? am_label(game, (am_id)value)
                                   : am_property_words(state, game->rules, value))
                        .text);
        }
    }
}

static const struct looks *base_looks(const am_game *game)
{
    static const struct looks none;
    const struct ruleset *base = declared_of(game)->base;
    return base && base->looks ? base->looks : &none;
}

static void show_game(struct gauges *gauges, const am_game *game)
{
    if (base_looks(game)->show_game)
        base_looks(game)->show_game(gauges, game);
    show_state(gauges, game, ON_GAME, 0);
}

static void show_side(struct gauges *gauges, const am_game *game, am_id side)
{
    if (base_looks(game)->show_side)
        base_looks(game)->show_side(gauges, game, side);
    show_state(gauges, game, ON_SIDE, side);
}

static void show_group(struct gauges *gauges, const am_game *game, am_id group)
{
    if (base_looks(game)->show_group)
        base_looks(game)->show_group(gauges, game, group);
    show_state(gauges, game, ON_GROUP, group);
}

static void show_piece(struct gauges *gauges, const am_game *game, am_id piece)
{
    if (base_looks(game)->show_piece)
        base_looks(game)->show_piece(gauges, game, piece);
    show_state(gauges, game, ON_PIECE, piece);
    if (!declared_of(game)->base && piece_turn_of(game, piece)->points)
        am_show_count(gauges,
                      (struct gauge){"action points", am_ruleset_of(game)->turn_rule,
                                     piece_turn_of(game, piece)->points},
                      "action point", "action points");
}

void am_fit_looks(struct declared *declared)
{
    struct looks *looks = &declared->looks;
    declared->ruleset.looks = looks;
    looks->show_game = show_game;
    looks->show_side = show_side;
    looks->show_group = show_group;
    looks->show_piece = show_piece;
    if (!declared->base)
        looks->type_look = look_of_type;
}
