/* What a page needs to draw a game, or to bring its drawing up to date. */
#include "present/json.h"
#include "present/picture/scene.h"

#include <stdio.h>
#include <stdlib.h>

struct request {
    struct scene *now;
    struct scene *before; /* or NULL */
};

static bool same_thing(const struct thing *a, const struct thing *b)
{
    return a->shown == b->shown && a->layer == b->layer && a->x == b->x && a->y == b->y &&
           a->angle == b->angle && strcmp(a->plan.id, b->plan.id) == 0 &&
           strcmp(a->upright.id, b->upright.id) == 0 && strcmp(a->label, b->label) == 0;
}

/* It is drawn as it was, in silence, so that only its new stencils are given. */
static void put_thing(struct nest *map, const struct request *request, const char *prefix, am_id id,
                      struct thing (*draw)(const struct scene *scene, am_id id))
{
    struct stencils *stencils = request->now->stencils;
    stencils->muted = true;
    struct thing old = request->before ? draw(request->before, id) : (struct thing){0};
    stencils->muted = false;
    struct thing thing = draw(request->now, id);
    if (same_thing(&thing, &old))
        return;

    char key[16];
    snprintf(key, sizeof key, "%s%u", prefix, (unsigned)id);
    if (!thing.shown) {
        am_json_name(map, key, NULL);
        return;
    }
    struct nest list = am_list_in(map, key);
    am_json_number(&list, NULL, thing.layer);
    am_json_number(&list, NULL, thing.x);
    am_json_number(&list, NULL, thing.y);
    am_json_number(&list, NULL, thing.angle);
    am_put_text(&list, NULL, thing.plan.id);
    am_put_text(&list, NULL, thing.upright.id);
    am_put_text(&list, NULL, thing.label);
    am_end(&list);
}

static uint32_t larger(uint32_t a, uint32_t b)
{
    return a > b ? a : b;
}

static uint32_t aboard(const struct scene *scene, am_id id)
{
    return id <= scene->now.piece_count ? scene->aboard[id] : 0;
}

static am_status put_things(struct nest *root, const struct request *request, am_error *error)
{
    const struct scene *now = request->now, *then = request->before ? request->before : now;
    uint32_t pieces = larger(now->now.piece_count, then->now.piece_count);
    uint32_t terrain = larger(now->now.terrain_count, then->now.terrain_count);
    AM_TRY(am_prepare_stencils(now->stencils, pieces + terrain, error));

    struct nest map = am_map_in(root, "things");
    const am_game *game = now->game, *before = request->before ? then->game : NULL;
    for (am_id id = 1, next = am_game_changed_terrain(game, before, 0); id <= terrain; id++) {
        if (id != next && id <= now->now.terrain_count)
            continue;
        put_thing(&map, request, "t", id, am_draw_terrain);
        put_thing(&map, request, "n", id, am_draw_terrain_name);
        next = am_game_changed_terrain(game, before, id);
    }
    for (am_id id = 1, next = am_game_changed_piece(game, before, 0); id <= pieces; id++) {
        if (id == next || id > now->now.piece_count || aboard(now, id) != aboard(then, id))
            put_thing(&map, request, "", id, am_draw_piece);
        if (id == next)
            next = am_game_changed_piece(game, before, id);
    }
    am_json_end(&map);
    return AM_OK;
}

static void put_frame(struct nest *root, const struct scene *scene)
{
    struct nest frame = am_map_in(root, "frame");
    struct nest edges = am_list_in(&frame, "box"), sides = am_list_in(&frame, "sides");
    for (size_t i = 0; i < 4; i++)
        am_json_number(&edges, NULL, scene->box[i]);
    am_end(&edges);
    am_json_number(&frame, "scale", scene->enlargement);
    am_put_text(&frame, "table", am_draw_table(scene).id);
    for (am_id id = 1; id <= scene->now.side_count; id++) {
        struct nest item = am_map_in(&sides, NULL);
        am_side side = {sizeof side};
        (void)am_game_side(scene->game, id, &side, NULL);
        am_put_text(&item, "name", side.name);
        am_put_text(&item, "color", scene->colors[id - 1]);
        am_put_text(&item, "emblem", am_emblems[id - 1].letter);
        am_end(&item);
    }
    am_json_end(&sides);
    am_end(&frame);
}

/* All of a holder's gauges make one note. */
static void put_note(struct nest *list, const am_game *game, am_holder holder, am_id id,
                     const char *whose)
{
    char note[AM_TEXT_SIZE];
    struct text text = am_text_in(note, sizeof note);
    am_gauge gauge = {sizeof gauge};
    for (uint32_t i = 0; am_game_gauge(game, holder, id, i, &gauge, NULL) == AM_OK; i++)
        am_text_format(&text, "%s%s%s", i ? ", " : whose, i || !*whose ? "" : ": ", gauge.text);
    if (*note)
        am_put_text(list, NULL, note);
}

static void put_side(struct nest *list, const struct scene *scene, am_id id)
{
    struct nest item = am_list_in(list, NULL);
    am_side side = {sizeof side};
    am_group group = {sizeof group};
    (void)am_game_side(scene->game, id, &side, NULL);
    am_json_number(&item, NULL, side.in_play);
    am_json_number(&item, NULL, side.lost);
    put_note(&item, scene->game, AM_OF_SIDE, id, "");
    for (am_id each = 1; each <= scene->now.group_count; each++)
        if (!am_game_group(scene->game, each, &group, NULL) && group.side == id && group.in_play)
            put_note(&item, scene->game, AM_OF_GROUP, each, *group.name ? group.name : group.label);
    am_end(&item);
}

static void put_standing(struct nest *root, const struct scene *scene)
{
    struct nest map = am_map_in(root, "standing");
    struct nest notes = am_list_in(&map, "notes"), sides = am_list_in(&map, "sides");
    am_json_number(&map, "turn", scene->now.turn);
    am_put_name(&map, "phase", scene->now.phase);
    if (scene->now.over)
        am_json_id(&map, "winner", scene->now.winner);
    put_note(&notes, scene->game, AM_OF_GAME, 0, "");
    am_end(&notes);
    for (am_id id = 1; id <= scene->now.side_count; id++)
        put_side(&sides, scene, id);
    am_json_end(&sides);
    am_end(&map);
}

/* Stencils come to light in the middle of the things, so they have a text of their own. */
static am_status put_scene(struct nest *root, const void *context, am_error *error)
{
    const struct request *request = context;
    struct text cut = {.grows = true};
    struct nest map = {&cut, JSON_LINE};
    request->now->stencils->map = &map;
    am_status status = put_things(root, request, error);
    if (!status) {
        if (!request->before)
            put_frame(root, request->now);
        put_standing(root, request->now);
        am_json_end(&map);
        if (cut.cut)
            status = AM_OUT_OF_MEMORY(error);
        else
            am_text_add(am_begin(root, "stencils"), cut.data);
    }
    request->now->stencils->map = NULL;
    free(cut.data);
    return status;
}

char *am_game_scene_json(const am_game *game, const am_game *before, am_error *error)
{
    struct stencils stencils = {0};
    struct scene now, then = {0};
    char *json = NULL;
    if (!am_set_scene(&now, game, &stencils, error) &&
        (!before || !am_set_scene(&then, before, &stencils, error)))
        json =
            am_json_text(false, put_scene, &(struct request){&now, before ? &then : NULL}, error);
    free(now.aboard);
    free(then.aboard);
    free(stencils.known);
    return json;
}
