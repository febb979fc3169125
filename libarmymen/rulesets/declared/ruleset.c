/* A declared game, as the core sees it. */
#include "rulesets/declared/declared.h"

enum { UNITS = FIRST_OWN_TABLE, USUAL_WORTH = 10 };

static const struct terrain_kind terrain[] = {
    AM_KIND("obstacle", SOLID, 4 * INCH),
    AM_KIND("wall", SOLID, 3 * INCH / 2),
    AM_KIND("building", HOLLOW, 4 * INCH),
    AM_KIND("area", FLAT, 0),
    AM_GROUND,
};

static const struct property option_columns[] = {
    AM_COMMON_OPTIONS,
    {AM_MEMBER(struct declared_options, cover_reach, AM_LENGTH), .most = LONGEST,
     .fallback = 2 * INCH, .rule = "GR-18", .help = "how near the target its cover must be"},
    {AM_MEMBER(struct declared_options, window_reach, AM_LENGTH), .most = LONGEST, .fallback = INCH,
     .rule = "GR-18", .help = "how near a building's wall a piece must be to see through it"},
    {AM_MEMBER(struct declared_options, waist_percent, AM_INTEGER), .most = 100, .fallback = 50,
     .rule = "GR-18",
     .help = "the height that gives cover and can be climbed, as a share of a man's"},
    {0},
};

static const struct property unit_columns[] = {
    {AM_MEMBER(struct declared_unit, figure, AM_CHOICE), .words = am_toys, .fallback = TOY_RIFLE,
     .rule = "GR-2", .help = "the toy that is drawn for it"},
    {AM_MEMBER(struct declared_unit, radius, AM_LENGTH), .most = 100 * INCH, .rule = "GR-2",
     .help = "of its base; 0 is a man's"},
    {AM_MEMBER(struct declared_unit, height, AM_LENGTH), .most = 100 * INCH, .rule = "GR-2",
     .help = "0 is a man's, in his pose"},
    {0},
};

static const struct table tables[] = {
    [OPTIONS] = {"options", "row", option_columns, NULL, sizeof(struct declared_options), 1},
    [TERRAIN] = {"terrain", "terrain kind", am_terrain_columns, AM_ROWS(terrain)},
    [UNITS] = {"units", "unit", unit_columns, NULL, sizeof(struct declared_unit)},
    {0},
};

static const struct property piece_state[] = {
    {AM_MEMBER(struct piece_turn, activated, AM_FLAG)},
    {AM_MEMBER(struct piece_turn, points, AM_INTEGER), .most = MOST_POINTS},
    {0},
};

static const struct property game_state[] = {
    {AM_MEMBER(struct game_turn, activations, AM_INTEGER), .most = AM_MAX_PIECES},
    {AM_MEMBER(struct game_turn, busy, AM_INTEGER), .most = AM_MAX_PIECES, .refers = A_PIECE},
    {AM_MEMBER(struct game_turn, initiative, AM_INTEGER), .most = AM_MAX_SIDES},
    {AM_MEMBER(struct game_turn, next_side, AM_INTEGER), .most = AM_MAX_SIDES},
    {0},
};

const struct property am_side_turn_state[] = {
    {AM_MEMBER(struct side_turn, orders, AM_INTEGER), .most = MOST_ORDERS},
    {AM_MEMBER(struct side_turn, orders_turn, AM_INTEGER), .most = MOST_TURNS},
    {0},
};

static void cast(const am_rules *rules, struct piece *piece)
{
    const struct declared_unit *unit = am_row(rules, rules->book->units, piece->model.types[0]);
    piece->body.radius = unit->radius ? am_max(unit->radius, 10) : piece->body.radius;
    piece->body.height = unit->height ? am_max(unit->height, 10) : piece->body.height;
}

static int32_t fatal_for(const am_rules *rules, const struct piece *piece)
{
    return am_plain_amount(rules, &declared_in(rules)->fatal_at, piece->model.types[0]);
}

static int32_t wounds_of(const am_rules *rules, const struct piece *piece)
{
    const struct property *wounds = declared_in(rules)->wounds;
    return wounds ? am_property_get(wounds, piece->own) : 0;
}

static bool set_wounds(const am_rules *rules, struct piece *piece, int32_t wounds)
{
    const struct property *state = declared_in(rules)->wounds;
    if (state)
        am_property_put(state, piece->own, am_max(state->least, am_min(wounds, state->most)));
    return wounds < fatal_for(rules, piece);
}

static int32_t harm_of(const am_game *game, am_id id)
{
    const struct piece *piece = am_piece_of(game, id);
    return am_is_lost(piece) ? fatal_for(game->rules, piece) : wounds_of(game->rules, piece);
}

/* A wounded man still fires, so his wounds take only half his worth. */
static int32_t worth(const am_game *game, am_id id)
{
    const struct piece *piece = am_piece_of(game, id);
    const struct property *column = declared_of(game)->worth;
    const void *unit = am_row(game->rules, game->rules->book->units, piece->model.types[0]);
    int64_t whole = column ? am_max(1, am_min(am_property_get(column, unit), 1000)) : USUAL_WORTH;
    int64_t fatal = fatal_for(game->rules, piece);
    int64_t wounds = am_max(0, am_min(wounds_of(game->rules, piece), (int32_t)fatal));
    return (int32_t)(10 * whole * (2 * fatal - wounds) / (2 * fatal));
}

static const struct umpire_rules umpiring = {wounds_of, set_wounds};
static const struct attack_rules attacks = {harm_of};

const struct ruleset am_blank_ruleset = {
    .book = {.tables = tables, .units = UNITS, .weapons = UNITS},
    .fewest_sides = 2,
    .most_sides = 2,
    .turn_rule = "GR-17",
    .first_rule = "GR-5",
    .victory_rule = "GR-7",
    .fate_rules = {[DEAD] = "GR-17", [LEFT] = "GR-17"},
    .state[ON_PIECE] = piece_state,
    .state[ON_GAME] = game_state,
    .cast = cast,
    .umpire = &umpiring,
    .attacks = &attacks,
    .worth = worth,
};

void am_fit_declared(struct declared *declared)
{
    struct ruleset *ruleset = &declared->ruleset;
    ruleset->is_declared = true;
    for (uint32_t i = 0; i < MOST_ACTIONS; i++)
        am_fit_action(&declared->actions[i]);
    if (!declared->base) {
        am_fit_turn(ruleset);
        am_fit_senses(ruleset);
    }
    am_fit_tactics(ruleset);
    am_fit_doctrine(declared);
    am_fit_looks(declared);
}
