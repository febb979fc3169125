/* Setting up: the sizes of pieces, where they may start, and what the start adds. */
#include "game/setup.h"
#include "position/labels.h"
#include "position/pieces.h"
#include "rulesets/sandtrap/ground.h"

void am_st_cast(const am_rules *rules, struct piece *piece)
{
    am_id type = piece->model.types[0];
    const struct unit *unit = am_row(rules, UNITS, type);
    enum class class = class_of_type(rules, type);
    piece->is_object = class >= AIRCRAFT;
    if (class == MAN)
        return;
    bool round = class == TOKEN && type != MARKER;
    piece->body.radius = (type == SMOKE ? options_of(rules)->bucket : unit->width) / 2; /* ST-37 */
    piece->body.hull = round ? 0 : unit->length;
    piece->body.height = unit->height;
}

struct piece am_st_token(const am_game *game, am_id type, am_id side, point at)
{
    struct piece token = am_cast_piece(game, side, (struct model){{(uint8_t)type}});
    token.body.at = at;
    return token;
}

static bool is_for_a_cannon(const am_rules *rules, am_id weapon)
{
    for (am_id id = 1; id <= rules->tables[WEAPONS].count; id++)
        if (weapon_row(rules, id)->shell == weapon)
            return true;
    return weapon == TANK_SHELL;
}

static am_status check_arms(const am_rules *rules, const struct piece *piece, am_error *error)
{
    const struct status *status = (const struct status *)piece->own;
    const struct unit *unit = am_row(rules, UNITS, piece->model.types[0]);
    enum class class = class_of_type(rules, piece->model.types[0]);
    if (status->grenades && class != MAN)
        return AM_REFUSE(error, "ST-8", "only men throw grenades");
    if (status->modifier && class != AIRCRAFT)
        return AM_REFUSE(error, "ST-36", "only an aircraft has a modifier");
    if (status->weapon &&
        (piece->is_object || is_for_a_cannon(rules, status->weapon) ||
         (weapon_row(rules, status->weapon)->shell && (class == MAN || !unit->weapon))))
        return AM_REFUSE(error, "ST-24", "a %s cannot mount a %s", unit->name,
                         weapon_row(rules, status->weapon)->name);
    return AM_OK;
}

am_status am_st_check_recruit(const am_game *game, const struct piece *piece, am_error *error)
{
    am_id type = piece->model.types[0];
    const char *name = am_row_name(game->rules, UNITS, type);
    enum class class = class_of_type(game->rules, type);
    point at = piece->body.at;
    if (class == TOKEN || type == CREWMAN)
        return AM_REFUSE(error, "ST-44", "a %s is not set up: the game brings its own", name);
    if (class != MAN && piece->model.pose != STANDING)
        return AM_REFUSE(error, "ST-44", "only a man has a pose");
    AM_TRY(check_arms(game->rules, piece, error));
    if (piece->carrier)
        return AM_OK;

    bool anywhere = options_of(game->rules)->free_setup || !am_army_limits_apply(game) ||
                    piece->fate == AWAITED ||
                    (piece->group && force_in(game, piece->group)->cut_off);
    if (!anywhere && !in_lines(game, piece->side, at))
        return AM_REFUSE(error, "ST-1", "%s is outside the third of %s, at the %s edge",
                         am_point_label(game, at).text, am_side_name(game, piece->side),
                         am_edges[edge_of(game, piece->side)]);
    if (game->underway)
        return AM_OK;
    if (!piece->is_object && !am_st_can_rest(game, class == BOAT, at))
        return AM_REFUSE(error, "ST-18", "a %s at %s would be %s", name,
                         am_point_label(game, at).text,
                         class == BOAT ? "aground" : "in deep water");
    const struct unit *unit = am_row(game->rules, UNITS, type);
    if (class <= VEHICLE && unit->open && !unit->rough && am_st_lie(game, at).surface == ROUGH)
        return AM_REFUSE(error, "ST-14", "a %s at %s could never leave that rough ground", name,
                         am_point_label(game, at).text);
    return AM_OK;
}

uint32_t am_st_most_arrivals(const am_game *game)
{
    const struct state *state = game->state;
    const struct options *options = options_of(game->rules);
    if (state->turn && state->phase != FIRING)
        return 1;

    /* A turn may begin, and bring guns. */
    uint32_t count = !state->turn     ? (options->hidden_movement ? MOST_GROUPS : 0)
                     : options->smoke ? state->piece_count
                                      : 1;
    count += state->turn ? am_st_bunker_count(game) : 0; /* ST-46 */
    for (am_id id = 1; id <= state->piece_count; id++)
        if ((!state->turn || am_piece_of(game, id)->fate == AWAITED) && class_of(game, id) == GUN)
            count += (uint32_t)options->crew;
    return count;
}

/* ST-27 */
static void advise(am_game *game, am_id side)
{
    const struct options *options = options_of(game->rules);
    int64_t tanks = 0, men = 0;
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        tanks += side_of(game, id) == side && has_role(game, id, TANK);
        men += side_of(game, id) == side && class_of(game, id) == MAN;
    }
    if (10000 * tanks < options->fewest_tanks * men || 10000 * tanks > options->most_tanks * men)
        am_tell(game, &(struct event){&am_st_events[ADVICE], "ST-27", .side = side,
                                      .amount = (int32_t)tanks, .secret = true});
}

/* ST-23 */
am_status am_st_enlist_crew(am_game *game, am_id gun, am_error *error)
{
    struct piece man = am_st_token(game, CREWMAN, side_of(game, gun), am_place_of(game, gun));
    man.group = am_piece_of(game, gun)->group;
    man.task = am_piece_of(game, gun)->task;
    man.carrier = (uint16_t)gun;
    ((struct status *)man.own)->gun = (uint16_t)gun;
    for (int32_t i = 0; i < options_of(game->rules)->crew; i++) {
        AM_TRY(am_check_piece_limit(game, error));
        am_insert_piece(game, &man);
    }
    am_st_post_crew(game, gun);
    return AM_OK;
}

/* Nothing that happens here is seen to happen, so none of it is told. */
am_status am_st_prepare(am_game *game, am_error *error)
{
    advise(game, 1);
    advise(game, 2);
    bool recording = game->log.recording;
    am_status status = AM_OK;
    game->log.recording = false;
    for (am_id id = 1, listed = game->state->piece_count; id <= listed && status == AM_OK; id++)
        if (class_of(game, id) == GUN && am_piece_of(game, id)->fate == IN_PLAY)
            status = am_st_enlist_crew(game, id, error);
    if (status == AM_OK && options_of(game->rules)->hidden_movement)
        status = am_st_lay_markers(game, error);
    am_st_look_about(game);
    game->log.recording = recording;
    return status;
}
