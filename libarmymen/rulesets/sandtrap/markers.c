/* ST-34 and ST-35: a group that moves as a marker, until it is spotted.
 *
 * The marker carries the group's pieces, which keep their places about it. */
#include "features/transport.h"
#include "game/victory.h"
#include "position/groups.h"
#include "position/labels.h"
#include "position/pieces.h"
#include "rulesets/sandtrap/ground.h"

static am_status lay_marker(am_game *game, am_id group, am_error *error)
{
    am_id first = am_next_member(game, group, 0);
    if (!first)
        return AM_OK;
    struct piece marker = am_st_token(game, MARKER, side_of(game, first), am_place_of(game, first));
    marker.body.facing = am_wrap_angle(90 * DEGREE * (1 - (angle)edge_of(game, marker.side)));
    marker.group = (uint8_t)group;
    AM_TRY(am_check_piece_limit(game, error));
    am_id id = am_insert_piece(game, &marker);
    for (am_id member = 0; (member = am_next_member(game, group, member));) {
        if (!am_piece_of(game, member)->carrier)
            am_lift(game, member, id);
        am_set_hidden(game, member, true);
    }
    return AM_OK;
}

am_status am_st_lay_markers(am_game *game, am_error *error)
{
    for (am_id group = 1; group <= game->state->group_count; group++)
        AM_TRY(lay_marker(game, group, error));
    return AM_OK;
}

void am_st_bring_formation(am_game *game, am_id marker, point from)
{
    point shift = am_minus(am_place_of(game, marker), from);
    for (am_id id = 0; (id = am_next_passenger(game, marker, id));)
        am_carry_to(game, id, nearest_on_field(game, am_plus(am_place_of(game, id), shift)));
}

struct landing {
    am_id piece;
    point marker;
};

static bool can_rest_there(const am_game *game, const struct figure *figure, const void *context)
{
    return am_st_can_rest(game, class_of(game, ((const struct landing *)context)->piece) == BOAT,
                          figure->at);
}

/* Nobody gets over a river by having his place on its far side. */
static bool can_get_there(const am_game *game, const struct figure *figure, const void *context)
{
    const struct landing *landing = context;
    return can_rest_there(game, figure, context) &&
           am_st_can_cross(game, landing->piece, landing->marker, figure->at);
}

/* From under its marker onto the field. */
void am_st_set_out(am_game *game, am_id piece, const char *rule)
{
    am_id marker = am_piece_of(game, piece)->carrier;
    struct landing landing = {piece, am_place_of(game, marker)};
    struct figure figure = *am_body_of(game, piece);
    status_of(game, piece)->step = status_of(game, marker)->step;
    status_of(game, piece)->exposed = true; /* the enemy sees all of it */
    if (am_st_set_down(game, piece, landing.marker, figure, can_get_there, &landing) ||
        am_st_set_down(game, piece, figure.at, figure, can_rest_there, &landing)) {
        tell(game, PLACED, rule, piece, 0);
        am_st_unveil(game, piece);
    } else {
        am_st_destroy(game, piece, 0, rule);
    }
}

void am_st_turn_over(am_game *game, am_id marker, const char *rule)
{
    tell(game, DEPLOYED, rule, marker, 0);
    for (am_id id = 0; (id = am_next_passenger(game, marker, id));)
        am_st_set_out(game, id, "ST-34");
    am_set_fate(game, marker, LEFT);
}

/* ST-35 */
static length spotting_range(const am_game *game, am_id piece)
{
    const struct options *options = options_of(game->rules);
    return strings(game->rules, has_role(game, piece, OBSERVER) ? options->observer_range
                                : has_role(game, piece, SCOUT)  ? options->scout_range
                                                                : options->spot_range);
}

/* A marker stands as tall as the tallest thing under it, and no hill is looked over. */
static bool shows(const am_game *game, am_id eyes, am_id sign)
{
    struct figure figure = *am_body_of(game, sign);
    if (!AM_CORRECTED(game->rules, HILLS_HIDE_MARKERS))
        return am_st_in_sight(game, eyes, &figure);
    if (is_marker(game, sign)) {
        figure.height = 0;
        for (am_id id = 0; (id = am_next_passenger(game, sign, id));)
            figure.height = am_max(figure.height, am_body_of(game, id)->height);
    }
    return !am_st_hill_between(game, am_place_of(game, eyes), figure.at) &&
           am_st_in_sight(game, eyes, &figure);
}

/* A passenger looks from his carrier, and so does a piece from its marker. */
static bool spots(const am_game *game, am_id piece, am_id sign)
{
    am_id eyes = bearer_of(game, piece);
    point from = am_place_of(game, eyes), to = am_place_of(game, sign);
    return am_st_is_at_hand(game, eyes, sign) ||
           (am_within(from, to, limit_of(game->rules, spotting_range(game, piece))) &&
            shows(game, eyes, sign) && am_st_cover_along(game, from, to).whole <= reach_of(game));
}

struct lookout {
    const am_game *game;
    am_id side;
};

static bool is_enemy_troops(void *context, am_id id)
{
    const struct lookout *lookout = context;
    return side_of(lookout->game, id) != lookout->side && is_troops(lookout->game, id);
}

/* Asked first, so that a large group is not measured man by man against a distant army. */
static bool enemy_is_about(const am_game *game, am_id sign)
{
    const struct options *options = options_of(game->rules);
    const struct figure *body = am_body_of(game, sign);
    length range = strings(game->rules, am_max(options->observer_range,
                                               am_max(options->scout_range, options->spot_range)));
    length reach = limit_of(game->rules, am_min(am_max(range, reach_of(game)), FARTHEST)) +
                   am_figure_span(body) + 1;
    return am_index_search(&game->index, (struct sweep){body->at, body->at, reach},
                           OBJECT_MARK | am_army_marks(enemy_of(side_of(game, sign))),
                           is_enemy_troops, &(struct lookout){game, side_of(game, sign)});
}

static bool is_spotted(const am_game *game, am_id sign)
{
    if (!enemy_is_about(game, sign))
        return false;
    for (am_id id = 1; id <= game->state->piece_count; id++)
        if (side_of(game, id) != side_of(game, sign) && is_troops(game, id) &&
            !is_marker(game, id) && spots(game, id, sign))
            return true;
    return false;
}

/* A straggler gives his group away as its marker would. */
static const char *rule_that_reveals(const am_game *game, am_id marker)
{
    if (status_of(game, marker)->exposed)
        return "ST-32";
    if (am_in_objective(game, am_place_of(game, marker)))
        return "ST-26";
    for (am_id id = 0; (id = am_next_passenger(game, marker, id));)
        if (am_range_between(game, id, marker) > strings(game->rules, 100) && is_spotted(game, id))
            return "ST-35";
    return is_spotted(game, marker) ? "ST-35" : NULL;
}

/* All are judged before any is turned over, and those that come out may spot others. */
void am_st_spot_markers(am_game *game)
{
    for (int count = 1; count && options_of(game->rules)->hidden_movement;) {
        am_id markers[MOST_GROUPS];
        const char *rules[MOST_GROUPS];
        count = 0;
        for (am_id id = 1; id <= game->state->piece_count && count < MOST_GROUPS; id++)
            if (is_marker(game, id) && stands_for_group(game, id) &&
                (rules[count] = rule_that_reveals(game, id)))
                markers[count++] = id;
        for (int i = 0; i < count; i++)
            am_st_turn_over(game, markers[i], rules[i]);
    }
}

static am_status check_deploy(const am_game *game, struct order *order, am_error *error)
{
    if (game->state->phase == FIRING)
        return AM_REFUSE(error, "ST-2", "it is too late in the turn to deploy");
    if (!is_marker(game, order->actor))
        return AM_REFUSE(error, "ST-34", "%s is no marker", am_label(game, order->actor).text);
    return AM_OK;
}

static am_status deploy(am_game *game, const struct order *order, AM_UNUSED am_error *error)
{
    force_of(game, order->actor)->ambushing = true; /* ST-38 */
    am_st_turn_over(game, order->actor, "ST-34");
    return AM_OK;
}

const struct verb am_st_deploy = {"deploy", NEEDS_ACTOR, check_deploy, deploy,
                                  .help = "turns a marker over, and sets out what was under it"};
