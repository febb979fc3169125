/* Giving a side in a scenario just so many units of one type. */
#include "simulation/unit_count.h"

#include "game/landing.h"
#include "game/setup.h"
#include "io/reader.h"
#include "position/labels.h"
#include "position/room.h"
#include "rules/conversions.h"

static bool is_of_type(struct model model, const struct unit_count *wanted)
{
    return memcmp(model.types, wanted->model.types, sizeof model.types) == 0;
}

static bool is_counted(const am_game *game, am_id id, const struct unit_count *wanted)
{
    const struct piece *piece = am_piece_of(game, id);
    return piece->side == wanted->side && is_of_type(piece->model, wanted);
}

uint32_t am_units_counted(const am_game *game, const struct unit_count *wanted)
{
    uint32_t count = 0;
    for (am_id id = 1; id <= game->state->piece_count; id++)
        count += is_counted(game, id, wanted);
    return count;
}

struct roll_call {
    struct editor *editor;
    const am_rules *rules;
    const struct unit_count *wanted;
    int32_t places; /* that are still to be filled */
};

/* A list of passengers is read once for each of its carriers. The reader has passed all of this.
 * NOLINTNEXTLINE(misc-no-recursion): no deeper than the document. */
static void call_roll(struct roll_call *call, struct node *holder, const char *key, int32_t times)
{
    struct editor *editor = call->editor;
    if (!times || !am_look_up(holder, key))
        return;
    for (struct node *unit = am_edit_children(editor, am_edit_entry(editor, holder, key)); unit;
         unit = unit->next) {
        am_error ignored = {.size = sizeof ignored};
        struct model model;
        int32_t count = 1;
        if (am_read_integer(am_look_up(unit, "count"), "count", 0, AM_MAX_PIECES, &count,
                            &ignored) ||
            am_read_model(call->rules, am_look_up(unit, "type")->text, "", &model, NULL))
            continue;
        if (is_of_type(model, call->wanted)) {
            count = am_min(count, call->places / times);
            call->places -= count * times;
            am_edit_text(editor, am_edit_entry(editor, unit, "count"),
                         am_hundredths(100 * count).text);
        }
        call_roll(call, unit, "passengers", count * times);
    }
}

void am_strike_out(struct editor *editor, struct node *side, const am_rules *rules,
                   const struct unit_count *wanted)
{
    struct roll_call call = {editor, rules, wanted, (int32_t)wanted->count};
    if (am_look_up(side, "groups"))
        for (struct node *group = am_edit_children(editor, am_edit_entry(editor, side, "groups"));
             group; group = group->next)
            call_roll(&call, group, "units", 1);
    call_roll(&call, side, "units", 1);
}

static bool is_behind(const am_game *game, const struct figure *figure, const void *context)
{
    const struct figure *original = context;
    return !am_is_ahead(original->at, original->facing, figure->at) &&
           am_has_elbow_room(game, figure, NULL);
}

/* Behind if it can be, since that is where the rules let a side set up. */
static am_status find_place(const am_game *game, am_id id, am_point *at, am_error *error)
{
    const struct figure *original = &am_piece_of(game, id)->body;
    struct figure body = *original;
    struct arrival who = am_arrival_of(game, id, body.at);
    if (!am_find_room(game, who, &body, is_behind, original) &&
        !am_find_room(game, who, &body, am_has_elbow_room, NULL))
        return AM_REFUSE(error, "GR-2", "there is no room for another beside %s",
                         am_label(game, id).text);
    *at = am_give_point(body.at);
    return AM_OK;
}

static am_status add_twin(am_game *game, am_id id, am_error *error)
{
    const struct piece original = *am_piece_of(game, id);
    am_piece twin = {.size = sizeof twin,
                     .side = original.side,
                     .facing = am_degrees(original.body.facing),
                     .has_facing = true,
                     .in_reserve = original.fate == RESERVE,
                     .group = original.group,
                     .carrier = original.carrier,
                     .arrives = original.arrives};
    AM_COPY(twin.type, am_model_types(game->rules, original.model).text);
    AM_COPY(twin.pose, am_poses[original.model.pose]);
    if (twin.carrier &&
        am_ruleset_of(game)->transport->check_berth(game, &original, twin.carrier, NULL))
        twin.carrier = 0; /* it is full, so he walks */
    if (!twin.carrier && !twin.in_reserve)
        AM_TRY(find_place(game, id, &twin.at, error));
    am_id added = am_game_add_piece(game, &twin, error);
    if (!added)
        return error->status;
    memcpy(am_piece_of(game, added)->own, original.own, sizeof original.own);
    am_piece_of(game, added)->task = original.task;
    const struct datum *datum;
    for (uint32_t i = 0; (datum = am_value_at(game->values, id, i)); i++) {
        struct datum copy = *datum;
        copy.holder = added;
        AM_TRY(am_values_set(&game->values, &copy, error));
    }
    return AM_OK;
}

/* The twins are met in their turn, so the ranks deepen evenly. */
am_status am_add_twins(am_game *game, const struct unit_count *wanted, am_error *error)
{
    uint32_t count = am_units_counted(game, wanted);
    if (!count && wanted->count)
        return AM_REFUSE(error, NULL, "that is too few for the carriers that are listed together");
    for (am_id id = 1; count < wanted->count; id++) {
        if (is_counted(game, id, wanted)) {
            AM_TRY(add_twin(game, id, error));
            count++;
        }
    }
    return am_check_ready(game, error);
}
