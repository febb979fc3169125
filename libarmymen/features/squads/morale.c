/* SQ-6 and SQ-7: percentile dice, morale tests and falling back. */
#include "features/squads/morale.h"

#include "game/moves.h"
#include "position/events.h"
#include "position/pieces.h"
#include "position/world.h"

const struct property am_sq_percentile_extras[] = {{.name = "chance"}, {.name = "reading"}, {0}};
const char *const am_sq_test_results[] = {"passes", "fails", NULL};

bool am_sq_percentile(am_dice *dice, int32_t chance, int32_t lesser, const char *purpose,
                      struct verdict *verdict)
{
    struct roll roll = {1,
                        100,
                        .purpose = purpose,
                        .rule = verdict->resolver->rule,
                        .reason = "under {chance}",
                        .percentile = true};
    verdict->extras[CHANCE] = am_max(chance, 0);
    verdict->extras[READING] = am_throw_against(dice, &roll, lesser, chance);
    return verdict->extras[READING] < chance;
}

void am_sq_test(am_dice *dice, int32_t chance, const char *purpose, struct verdict *verdict)
{
    verdict->kind =
        am_sq_percentile(dice, chance, 0, purpose, verdict) ? AM_SQUAD_PASSES : AM_SQUAD_FAILS;
}

AM_RESOLVER(am_sq_morale, am_sq_resolve_morale, AM_NO_INPUTS, .name = "morale", .rule = "SQ-7",
            .help = "a unit tests its morale", .outcomes = am_sq_test_results,
            .extras = am_sq_percentile_extras,
            .dice = "a d100, read 00 to 99, passes under {morale}")
{
    am_sq_test(dice, squad_options_of(rules)->morale, "morale", verdict);
    return AM_OK;
}

static bool is_open_way(const am_game *game, const struct figure *end, const void *context)
{
    am_id piece = *(const am_id *)context;
    struct gait gait = am_sq_gait(game, piece);
    point at = am_place_of(game, piece);
    return !am_obstacle_between(game->field, gait, at, end->at) &&
           !am_ground_between(game->field, am_traveler(am_body_of(game, piece), gait), at, end->at);
}

void am_sq_fall_back(am_game *game, am_id piece, const char *rule)
{
    const struct squad_options *options = squad_options_of(game->rules);
    const struct event_kind *events = am_ruleset_of(game)->events;
    enum edge home = am_edge_of(options->edge, am_piece_of(game, piece)->side);
    struct figure body = am_piece_of(game, piece)->body;
    struct figure at_edge = {am_on_edge(game->field, home, body.at)};
    struct order retreat = {.actor = piece, .path = {1, {at_edge.at}}};

    if (am_path_cost(game, piece, &retreat.path) < options->fall_back &&
        is_open_way(game, &at_edge, &piece) &&
        !am_host_bars_line(game, piece, body.at, at_edge.at)) {
        am_set_fate(game, piece, LEFT);
        am_tell(game, &(struct event){&events[FLED], "SQ-7", piece, .impact = &at_edge.at});
        return;
    }
    am_path_trim(body.at, &retreat.path, am_afford(game, piece, &retreat.path, options->fall_back));
    am_draw_back(game, &retreat, BODY_MARKS, is_open_way, &piece);
    am_put_piece(game, piece, am_path_end(body.at, &retreat.path), body.facing);
    am_tell(game, &(struct event){&events[FELL_BACK], rule, piece, .path = &retreat.path,
                                  .from = body.at});
}

am_status am_sq_test_morale(am_game *game, am_id piece, const char *rule, am_error *error)
{
    struct verdict test;
    AM_TRY(am_sq_morale(game->rules, am_between(game->dice, piece, 0), &test, error));
    test.because_rule = rule;
    am_tell(game,
            &(struct event){&am_ruleset_of(game)->events[TESTED], rule, piece, .verdict = &test});
    if (test.kind == AM_SQUAD_FAILS)
        am_sq_fall_back(game, piece, "SQ-7");
    return AM_OK;
}
