/* Turning a caller's action into an order, and back. */
#include "game/order.h"

#include "base/sized.h"
#include "position/secrets.h"
#include "rules/conversions.h"
#include "rules/tables.h"

static const char *verb_at(const void *ruleset, uint32_t index)
{
    const struct verb *verb = ((const struct ruleset *)ruleset)->verbs[index];
    return verb ? verb->name : NULL;
}

struct vocabulary am_action_names(const am_rules *rules)
{
    return (struct vocabulary){"action", verb_at, am_ruleset_in(rules)};
}

const struct action_part am_action_parts[] = {
    {"actor", NEEDS_ACTOR},
    {"target", NEEDS_TARGET, TAKES_TARGET},
    {"path", 0, TAKES_PATH},
    {"facing", 0, TAKES_PATH | NEEDS_PLACE},
    {"at", NEEDS_PLACE | NEEDS_POINT},
    {"type", NEEDS_MODEL},
    {"pose", 0, NEEDS_MODEL},
    {"weapon", 0, TAKES_WEAPON},
    {"amount", 0, TAKES_AMOUNT},
    {"text", NEEDS_TEXT, TAKES_TEXT},
};

static am_status check_parts(const struct verb *verb, const am_action *action, am_error *error)
{
    const bool given[ACTION_PARTS] = {
        action->actor, action->target, action->point_count, action->has_facing, action->has_at,
        *action->type, *action->pose,  *action->weapon,     action->amount,     *action->text};
    for (int i = 0; i < ACTION_PARTS; i++) {
        const struct action_part *part = &am_action_parts[i];
        const char *name = 1 << i == AM_PART_AT ? "place" : part->name;
        if (!given[i] && verb->parts & part->needed_by)
            return AM_FAIL(error, AM_BAD_ARGUMENT, "\"%s\" needs its %s", verb->name, name);
        if (given[i] && !(verb->parts & (part->needed_by | part->taken_by)))
            return AM_FAIL(error, AM_BAD_ARGUMENT, "\"%s\" takes no %s", verb->name, name);
    }
    return AM_OK;
}

am_status am_take_action(const am_game *game, const am_action *action, struct order *order,
                         am_error *error)
{
    uint32_t index;
    AM_TRY(AM_GIVEN(game, error));
    am_action given;
    AM_TRY(AM_READ(&given, action, error));
    AM_TRY(AM_ENDED(given.kind, error));
    AM_TRY(AM_ENDED(given.type, error));
    AM_TRY(AM_ENDED(given.pose, error));
    AM_TRY(AM_ENDED(given.weapon, error));
    AM_TRY(AM_ENDED(given.text, error));
    AM_TRY(am_find_word(am_action_names(game->rules), given.kind, &index, error));

    const struct verb *verb = am_ruleset_of(game)->verbs[index];
    AM_TRY(check_parts(verb, &given, error));
    AM_TRY(am_check_name("action's text", given.text, sizeof order->text, error));
    AM_TRY(am_check_flagged("facing", given.facing != 0, given.has_facing, error));
    AM_TRY(am_check_flagged("at", given.at.x != 0 || given.at.y != 0, given.has_at, error));
    if (verb->parts & TAKES_PATH && !given.point_count && !given.has_facing)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "\"%s\" needs a path or a facing", verb->name);
    if (given.point_count > AM_MAX_POINTS)
        return AM_FAIL(error, AM_LIMIT, "a path has at most %d points", AM_MAX_POINTS);

    *order = (struct order){verb,
                            given.actor,
                            given.target,
                            given.has_facing,
                            .path.count = given.point_count,
                            .amount = given.amount};
    AM_COPY(order->text, given.text);
    if (given.has_facing)
        AM_TRY(am_take_angle("facing", given.facing, &order->facing, error));
    if (given.has_at)
        AM_TRY(am_take_point("at", given.at, &order->at, error));
    if (*given.type)
        AM_TRY(am_read_model(game->rules, given.type, given.pose, &order->model, error));
    if (*given.weapon)
        AM_TRY(am_find_row(game->rules, game->rules->book->weapons, given.weapon, &order->weapon,
                           error));
    for (uint32_t i = 0; i < given.point_count; i++)
        AM_TRY(am_take_point("a point of the path", given.path[i], &order->path.points[i], error));
    return AM_OK;
}

am_status am_give_action(const am_rules *rules, const struct order *order, am_action *action,
                         am_error *error)
{
    am_action made = {.actor = order->actor,
                      .target = order->target,
                      .facing = order->has_facing ? am_degrees(order->facing) : 0,
                      .has_facing = order->has_facing,
                      .point_count = order->path.count,
                      .has_at = order->verb->parts & (NEEDS_PLACE | NEEDS_POINT),
                      .amount = order->amount};
    if (made.has_at)
        made.at = am_give_point(order->at);
    if (order->verb->parts & NEEDS_MODEL) {
        AM_COPY(made.type, am_model_types(rules, order->model).text);
        AM_COPY(made.pose, am_poses[order->model.pose]);
    }
    if (order->weapon)
        AM_COPY(made.weapon, am_row_name(rules, rules->book->weapons, order->weapon));
    AM_COPY(made.kind, order->verb->name);
    AM_COPY(made.text, order->text);
    am_give_points(order->path.points, order->path.count, made.path);
    return AM_WRITE(action, &made, error);
}

/* An order is its text, and then the rest as far as its path goes. */
size_t am_pack_order(const struct order *order, char *packed)
{
    size_t text = order->verb->parts & (NEEDS_TEXT | TAKES_TEXT) ? strlen(order->text) : 0;
    size_t rest = offsetof(struct order, path.points) + order->path.count * sizeof(point);
    memcpy(packed, order->text, text);
    packed[text] = '\0';
    memcpy(packed + text + 1, order, rest);
    return text + 1 + rest;
}

void am_unpack_order(struct order *order, const char *packed, size_t size)
{
    size_t text = strlen(packed) + 1;
    memcpy(order->text, packed, text);
    memcpy(order, packed + text, size - text);
}

void am_take_from_view(const am_game *game, struct order *order)
{
    order->actor = am_id_in_game(game, game->state->side, order->actor);
    order->target = am_id_in_game(game, game->state->side, order->target);
}
