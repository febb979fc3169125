/* A menu, and events, as JSON. An action or an event has only the keys that it sets. */
#include "io/log_entries.h"
#include "present/json.h"

#include <armymen/armymen.h>

struct request {
    const am_game *game;
    const am_menu *menu;
    uint32_t first;
};

static am_status put_menu(struct nest *list, const void *context, am_error *error)
{
    const struct request *request = context;
    for (uint32_t i = 0; i < am_menu_count(request->menu); i++) {
        struct nest item = am_map_in(list, NULL);
        am_action action = {sizeof action};
        struct order order;
        AM_TRY(am_menu_get(request->menu, i, &action, error));
        AM_TRY(am_take_action(request->game, &action, &order, error));
        am_put_order(&item, request->game->rules, &order);
        am_end(&item);
    }
    return AM_OK;
}

char *am_game_menu_json(const am_game *game, am_id piece, am_error *error)
{
    am_menu *menu = piece ? am_game_piece_menu(game, piece, error) : am_game_menu(game, error);
    char *json = menu ? am_json_text(true, put_menu, &(struct request){game, menu}, error) : NULL;
    am_menu_free(menu);
    return json;
}

static void put_roll(struct nest *list, const am_roll *roll)
{
    struct nest item = am_map_in(list, NULL);
    struct nest faces = am_list_in(&item, "faces"), modifiers = am_list_in(&item, "modifiers");
    am_put_text(&item, "purpose", roll->purpose);
    am_json_name(&item, "rule", roll->rule);
    am_json_number(&item, "count", roll->count);
    am_json_number(&item, "sides", roll->sides);
    am_put_integer(&item, "need", roll->need);
    am_put_integer(&item, "need_most", roll->need_most);
    am_put_name(&item, "reason", roll->reason);
    for (uint32_t i = 0; i < roll->face_count; i++)
        am_json_number(&faces, NULL, roll->faces[i]);
    am_json_end(&faces);
    for (uint32_t i = 0; i < roll->modifier_count; i++) {
        struct nest modifier = am_map_in(&modifiers, NULL);
        am_json_number(&modifier, "amount", roll->modifiers[i]);
        am_put_text(&modifier, "reason", roll->modifier_reasons[i]);
        am_end(&modifier);
    }
    am_json_end(&modifiers);
    am_json_number(&item, "result", roll->result);
    am_end(&item);
}

static void put_outcome(struct nest *parent, const am_outcome *outcome)
{
    struct nest item = am_map_in(parent, "outcome");
    struct nest rolls = am_list_in(&item, "rolls"), extras = am_map_in(&item, "extras");
    am_roll roll = {sizeof roll};
    am_value extra = {sizeof extra};
    am_put_text(&item, "resolver", outcome->resolver);
    am_put_text(&item, "name", outcome->name);
    am_json_number(&item, "amount", outcome->amount);
    for (uint32_t i = 0; am_outcome_roll(outcome, i, &roll, NULL) == AM_OK; i++)
        put_roll(&rolls, &roll);
    am_json_end(&rolls);
    for (uint32_t i = 0; am_outcome_extra(outcome, i, &extra, NULL) == AM_OK; i++)
        am_json_value(&extras, extra.name, &extra);
    am_json_end(&extras);
    am_end(&item);
}

static void put_event(struct nest *item, const am_game *game, const am_event *event)
{
    am_outcome outcome = {sizeof outcome};
    am_json_number(item, "index", event->index);
    am_json_number(item, "turn", event->turn);
    am_put_text(item, "kind", event->kind);
    am_put_text(item, "effect", event->effect);
    am_json_name(item, "rule", event->rule);
    am_put_text(item, "text", event->text);
    am_put_integer(item, "side", event->side);
    am_put_integer(item, "actor", event->actor);
    am_put_integer(item, "target", event->target);
    am_put_integer(item, "area", event->area);
    am_put_integer(item, "group", event->group);
    if (event->fields & AM_FIELD_AMOUNT)
        am_json_number(item, "amount", event->amount);
    if (event->fields & AM_FIELD_FROM)
        am_json_point(item, "from", event->from);
    if (event->fields & AM_FIELD_TO)
        am_json_point(item, "to", event->to);
    if (event->fields & AM_FIELD_FACING)
        am_json_number(item, "facing", event->facing);
    if (event->fields & AM_FIELD_RADIUS)
        am_json_number(item, "radius", event->radius);
    if (event->fields & AM_FIELD_PATH)
        am_json_points(item, "path", event->path, event->point_count);
    if (am_game_event_outcome(game, event->index, &outcome, NULL) == AM_OK)
        put_outcome(item, &outcome);
    if (event->fields & AM_FIELD_CAUSE)
        am_json_number(item, "cause", event->cause);
}

static am_status put_events(struct nest *list, const void *context, am_error *error)
{
    const struct request *request = context;
    for (uint32_t i = request->first; i < request->game->log.count; i++) {
        struct nest item = am_map_in(list, NULL);
        am_event event = {sizeof event};
        AM_TRY(am_game_event(request->game, i, &event, error));
        put_event(&item, request->game, &event);
        am_end(&item);
    }
    return AM_OK;
}

char *am_game_events_json(const am_game *game, uint32_t first, am_error *error)
{
    return AM_GIVEN(game, error)
               ? NULL
               : am_json_text(true, put_events, &(struct request){game, .first = first}, error);
}
