/* How the Rally Zone game shows itself: its figures, and what a player must see. */
#include "position/looks.h"
#include "rulesets/rally_zone/rally_zone.h"

static const struct row_value toys[] = {{"squad", TOY_RIFLE}, {"officer", TOY_OFFICER}, {0}};

static void type_look(const am_rules *rules, struct model model, struct look *look)
{
    const struct unit *unit = am_row(rules, UNITS, model.types[0]);
    look->men = unit->men;
    look->squad = !unit->officer;
}

static void piece_look(const am_game *game, am_id piece, struct look *look)
{
    look->men = men_on_field(game, piece);
}

static void show_game(struct gauges *gauges, const am_game *game)
{
    if (battle_of(game)->card)
        am_show(gauges, (struct gauge){"card", "RZ-2", .kind = A_WORD}, "the %s card",
                am_row_name(game->rules, CARDS, battle_of(game)->card));
}

static void show_side(struct gauges *gauges, const am_game *game, am_id side)
{
    struct gauge points = {"sniping points", "RZ-9", battle_of(game)->sniping_points[side - 1]};
    am_show_count(gauges, points, "sniping point", "sniping points");
}

static void show_piece(struct gauges *gauges, const am_game *game, am_id piece)
{
    const struct roster *roster = roster_of(game, piece);
    struct gauge markers = {"markers", "RZ-5", roster->markers,
                            options_of(game->rules)->marker_limit, .tone = HARM_TONE};
    struct gauge in_zone = {"rally zone", "RZ-6", roster->in_zone, .tone = HINDRANCE_TONE};
    struct gauge attempts = {"attempts", "RZ-8", roster->attempts};
    if (!unit_of(game, piece)->officer)
        am_show_men(gauges, men_on_field(game, piece), unit_of(game, piece)->men, "RZ-1");
    if (markers.number)
        am_show_count(gauges, markers, "casualty marker", "casualty markers");
    if (in_zone.number)
        am_show_count(gauges, in_zone, "man in the Rally Zone", "men in the Rally Zone");
    if (attempts.number)
        am_show_count(gauges, attempts, "attempt made", "attempts made");
    am_show_mark(gauges, roster->machine_gun, "machine gun", "RZ-4", PLAIN_TONE);
}

const struct looks am_rz_looks = {
    .rule_ids = AM_WORDS("RZ", "SQ"),
    .toys = toys,
    .class_columns = AM_WORDS("officer"),
    .type_look = type_look,
    .piece_look = piece_look,
    .show_game = show_game,
    .show_side = show_side,
    .show_piece = show_piece,
};
