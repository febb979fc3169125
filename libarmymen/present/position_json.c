/* A position as JSON. It is read through the public calls, so a view shows no more here. */
#include "present/json.h"
#include "rules/conversions.h"

#include <armymen/armymen.h>

static void put_state(struct nest *parent, const am_game *game, enum holder holder, am_id id)
{
    struct nest map = am_map_in(parent, "state");
    for (const struct property *each = am_ruleset_of(game)->state[holder]; each && each->name;
         each++) {
        am_value value =
            am_value_of(each, game->rules, am_property_get(each, am_own_state(game, holder, id)));
        am_json_value(&map, each->name, &value);
    }
    am_json_end(&map);
}

static void put_gauges(struct nest *parent, const am_game *game, am_holder holder, am_id id)
{
    struct nest list = am_list_in(parent, "gauges");
    am_gauge gauge = {sizeof gauge};
    for (uint32_t i = 0; am_game_gauge(game, holder, id, i, &gauge, NULL) == AM_OK; i++) {
        struct nest item = am_map_in(&list, NULL);
        am_put_text(&item, "name", gauge.name);
        am_put_text(&item, "kind", gauge.kind);
        am_put_text(&item, "tone", gauge.tone);
        am_json_name(&item, "rule", gauge.rule);
        am_json_number(&item, "number", gauge.number);
        am_json_number(&item, "most", gauge.most);
        am_put_text(&item, "text", gauge.text);
        am_end(&item);
    }
    am_json_end(&list);
}

static void put_look(struct nest *item, const am_game *game, am_id id)
{
    am_look look = {sizeof look};
    if (am_game_look(game, id, &look, NULL) == AM_OK)
        am_json_look(item, "look", &look);
    else
        am_json_name(item, "look", NULL);
}

static void put_task(struct nest *item, const am_game *game, am_holder holder, am_id id)
{
    am_task task = {sizeof task};
    if (am_game_task(game, holder, id, &task, NULL) || strcmp(task.kind, "none") == 0) {
        am_json_name(item, "task", NULL);
        return;
    }
    struct nest map = am_map_in(item, "task");
    am_put_text(&map, "kind", task.kind);
    am_json_id(&map, "piece", task.piece);
    am_json_id(&map, "area", task.area);
    am_end(&map);
}

static void put_side(struct nest *item, const am_game *game, am_id id)
{
    am_side side = {sizeof side};
    (void)am_game_side(game, id, &side, NULL);
    am_put_text(item, "name", side.name);
    am_put_text(item, "bot", side.bot);
    am_json_number(item, "in_play", side.in_play);
    am_json_number(item, "lost", side.lost);
    am_json_id(item, "home", side.home);
    am_json_number(item, "money", side.money);
    put_task(item, game, AM_OF_SIDE, id);
    put_state(item, game, ON_SIDE, id);
    put_gauges(item, game, AM_OF_SIDE, id);
}

static void put_group(struct nest *item, const am_game *game, am_id id)
{
    am_group group = {sizeof group};
    (void)am_game_group(game, id, &group, NULL);
    am_json_id(item, "side", group.side);
    am_json_name(item, "name", group.name);
    am_put_text(item, "label", group.label);
    am_json_number(item, "in_play", group.in_play);
    am_json_number(item, "lost", group.lost);
    put_task(item, game, AM_OF_GROUP, id);
    put_state(item, game, ON_GROUP, id);
    put_gauges(item, game, AM_OF_GROUP, id);
}

static void put_piece(struct nest *item, const am_game *game, am_id id)
{
    am_piece piece = {sizeof piece};
    (void)am_game_piece(game, id, &piece, NULL);
    am_json_id(item, "side", piece.side);
    am_put_text(item, "type", piece.type);
    am_json_name(item, "name", piece.name);
    am_put_text(item, "label", piece.label);
    am_put_text(item, "pose", piece.pose);
    am_put_text(item, "fate", piece.fate);
    if (am_has_place(am_piece_of(game, id)))
        am_json_point(item, "at", piece.at);
    else
        am_json_name(item, "at", NULL);
    am_json_number(item, "facing", piece.facing);
    am_json_number(item, "radius", piece.radius);
    am_json_number(item, "length", piece.length);
    am_json_number(item, "width", piece.width);
    am_json_number(item, "height", piece.height);
    am_json_number(item, "elevation", piece.elevation);
    am_json_id(item, "group", piece.group);
    am_json_id(item, "carrier", piece.carrier);
    am_json_id(item, "arrives", piece.arrives);
    am_json_number(item, "kills", piece.kills);
    am_json_number(item, "wounds", piece.wounds);
    am_json_flag(item, "can_act", piece.can_act);
    am_json_flag(item, "is_object", piece.is_object);
    am_json_flag(item, "hidden", piece.hidden);
    put_task(item, game, AM_OF_PIECE, id);
    put_state(item, game, ON_PIECE, id);
    put_gauges(item, game, AM_OF_PIECE, id);
    put_look(item, game, id);
}

static void put_terrain(struct nest *item, const am_game *game, am_id id)
{
    am_terrain terrain = {sizeof terrain};
    (void)am_game_terrain(game, id, &terrain, NULL);
    am_put_text(item, "kind", terrain.kind);
    am_json_name(item, "name", terrain.name);
    am_json_point(item, "at", terrain.at);
    am_json_number(item, "radius", terrain.radius);
    am_json_points(item, "corners", terrain.corners, terrain.corner_count);
    am_json_number(item, "height", terrain.height);
    am_json_id(item, "owner", terrain.owner);
    am_json_flag(item, "removed", terrain.removed);
}

static void put_goal(struct nest *item, const am_game *game, am_id id)
{
    am_goal goal = {sizeof goal};
    (void)am_game_goal(game, id - 1, &goal, NULL);
    am_json_id(item, "side", goal.side);
    am_put_text(item, "kind", goal.kind);
    am_json_id(item, "piece", goal.piece);
    am_json_id(item, "area", goal.area);
    am_json_number(item, "amount", goal.amount);
    am_json_number(item, "progress", goal.progress);
}

static void put_each(struct nest *root, const char *key, const am_game *game, uint32_t count,
                     void (*put)(struct nest *item, const am_game *game, am_id id))
{
    struct nest list = am_list_in(root, key);
    for (am_id id = 1; id <= count; id++) {
        struct nest item = am_map_in(&list, NULL);
        am_json_id(&item, "id", id);
        put(&item, game, id);
        am_end(&item);
    }
    am_json_end(&list);
}

/* The seed stays out, since it foretells every roll. */
static am_status put_position(struct nest *root, const void *context, am_error *error)
{
    const am_game *game = context;
    am_summary now = {sizeof now};
    AM_TRY(am_game_summary(game, &now, error));
    am_put_text(root, "ruleset", game->rules->book->name);
    am_json_name(root, "title", now.title);
    am_json_point(root, "field", (am_point){now.width, now.depth});
    am_json_number(root, "turn", now.turn);
    am_json_name(root, "phase", now.phase);
    am_json_id(root, "side", now.side);
    am_json_id(root, "active", now.active);
    am_json_id(root, "viewer", now.viewer);
    am_json_flag(root, "over", now.over);
    am_json_id(root, "winner", now.winner);
    am_json_name(root, "ending", now.over ? now.ending : NULL);
    put_state(root, game, ON_GAME, 0);
    put_gauges(root, game, AM_OF_GAME, 0);
    put_each(root, "sides", game, now.side_count, put_side);
    put_each(root, "groups", game, now.group_count, put_group);
    put_each(root, "pieces", game, now.piece_count, put_piece);
    put_each(root, "terrain", game, now.terrain_count, put_terrain);
    put_each(root, "goals", game, now.goal_count, put_goal);
    return AM_OK;
}

char *am_game_json(const am_game *game, am_error *error)
{
    return am_json_text(false, put_position, game, error);
}
