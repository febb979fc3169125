/* Writing a game as JSON. The hash is the digest of that same text, so the two cannot disagree.
 *
 * Only declared fields are written, and only where they differ from their fallbacks, so a field
 * added in a later release changes no old save and no old hash. */
#include "io/save.h"

#include "core/groups.h"

#include <inttypes.h>
#include <stdlib.h>

/* An object or array that appears only if something is put in it. */
struct nest {
    struct text *text;
    struct nest *parent;
    const char *key;      /* in its parent; NULL in an array */
    const char *brackets; /* "{}" or "[]" */
    bool open;
};

static void put_string(struct text *text, const char *string)
{
    /* Names hold no control characters, so only these two need escaping. */
    am_text_add(text, "\"");
    for (; *string; string++) {
        if (*string == '"' || *string == '\\')
            am_text_add(text, "\\");
        am_text_put(text, string, 1);
    }
    am_text_add(text, "\"");
}

/* Starts a member. Each top-level key, and each item of a top-level array, has a line.
 * NOLINTNEXTLINE(misc-no-recursion): they go four deep. */
static struct text *begin(struct nest *nest, const char *key)
{
    struct text *text = nest->text;
    if (!nest->open && nest->parent)
        begin(nest->parent, nest->key);
    am_text_put(text, nest->open ? "," : nest->brackets, 1);
    bool own_line = !nest->parent || (!nest->parent->parent && !key);
    am_text_add(text, own_line ? "\n" : nest->open ? " " : "");
    nest->open = true;
    if (key) {
        put_string(text, key);
        am_text_add(text, ": ");
    }
    return text;
}

static struct nest inside(struct nest *parent, const char *key, const char *brackets)
{
    return (struct nest){parent->text, parent, key, brackets};
}

static void end(const struct nest *nest)
{
    if (nest->open)
        am_text_put(nest->text, nest->brackets + 1, 1);
}

static void put_name(struct nest *nest, const char *key, const char *name)
{
    if (*name)
        put_string(begin(nest, key), name);
}

static void put_point(struct text *text, point at)
{
    am_text_format(text, "[%s, %s]", am_hundredths(at.x).text, am_hundredths(at.y).text);
}

/* Where they differ from the original, or with none, from their fallbacks. */
static void put_properties(struct nest *nest, const struct property *list, const am_rules *rules,
                           const void *holder, const void *original)
{
    for (; list->name; list++) {
        int32_t value = am_property_get(list, holder);
        if (original ? value == am_property_get(list, original)
                     : value == list->fallback && !list->required)
            continue;
        struct phrase typed = am_property_text(list, rules, value);
        if (list->type == AM_CHOICE || list->type == AM_ROW)
            put_name(nest, list->name, typed.text);
        else
            am_text_add(begin(nest, list->name), typed.text);
    }
}

static void put_record(struct nest *parent, const char *key, const struct property *list,
                       const am_rules *rules, const void *holder)
{
    struct nest record = inside(parent, key, "{}");
    put_properties(&record, list, rules, holder, NULL);
    end(&record);
}

static void put_tables(struct nest *file, const am_rules *rules)
{
    struct nest tables = inside(file, "tables", "{}");
    for (uint32_t i = OPTIONS + 1; am_table_of(rules, i)->name; i++) {
        const struct table *about = am_table_of(rules, i);
        struct nest table = inside(&tables, about->name, "{}");
        for (am_id id = 1; id <= rules->tables[i].count; id++) {
            struct nest row = inside(&table, am_row_name(rules, i, id), "{}");
            bool added = id > about->row_count;
            put_properties(&row, about->columns, rules, am_row(rules, i, id),
                           added ? NULL : (const char *)about->rows + (id - 1) * about->row_size);
            if (added && !row.open)
                am_text_add(begin(&table, row.key), "{}");
            end(&row);
        }
        end(&table);
    }
    end(&tables);
}

static void put_terrain(struct nest *file, const am_game *game)
{
    struct nest list = inside(file, "terrain", "[]");
    for (am_id id = 1; id <= game->field->count; id++) {
        const struct terrain *terrain = am_terrain_of(game->field, id);
        const struct shape *outline = &terrain->outline;
        struct nest item = inside(&list, NULL, "{}"), corners = inside(&item, "corners", "[]");
        put_name(&item, "kind", am_row_name(game->rules, TERRAIN, terrain->kind));
        put_name(&item, "name", terrain->name);
        if (terrain->height)
            am_text_add(begin(&item, "height"), am_hundredths(terrain->height).text);
        if (outline->radius) {
            put_point(begin(&item, "at"), outline->corners[0]);
            am_text_add(begin(&item, "radius"), am_hundredths(outline->radius).text);
        }
        for (uint32_t i = 0; !outline->radius && i < outline->count; i++)
            put_point(begin(&corners, NULL), outline->corners[i]);
        end(&corners);
        end(&item);
    }
    end(&list);
}

static void put_groups(struct nest *file, const am_game *game)
{
    struct nest list = inside(file, "groups", "[]");
    for (am_id id = 1; id <= game->state->group_count; id++) {
        const struct group *group = am_group_of(game, id);
        struct nest item = inside(&list, NULL, "{}");
        put_name(&item, "name", am_name_at(game->names, group->name));
        put_properties(&item, am_group_properties, game->rules, group, NULL);
        put_record(&item, "own", am_ruleset_of(game)->group_state, game->rules, group->own);
        end(&item);
    }
    end(&list);
}

static void put_pieces(struct nest *file, const am_game *game)
{
    const struct ruleset *ruleset = am_ruleset_of(game);
    struct nest list = inside(file, "pieces", "[]");
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        const struct piece *piece = am_piece_of(game, id);
        struct nest item = inside(&list, NULL, "{}");
        put_name(&item, "type", am_model_types(game->rules, piece->model).text);
        put_name(&item, "pose", piece->model.pose ? am_poses[piece->model.pose] : "");
        put_name(&item, "name", am_name_at(game->names, piece->name));
        put_properties(&item, am_piece_properties, game->rules, piece, NULL);
        put_record(&item, "own", ruleset->piece_state, game->rules, piece->own);
        end(&item);
    }
    end(&list);
}

static void put_game(struct nest *file, const am_game *game)
{
    const am_rules *rules = game->rules;
    const struct state *state = game->state;
    put_name(file, "ruleset", rules->ruleset->name);
    put_name(file, "title", am_name_at(game->names, state->title));
    put_record(file, "options", am_table_of(rules, OPTIONS)->columns, rules, am_options(rules));
    put_tables(file, rules);
    put_point(begin(file, "field"), game->field->size);
    put_terrain(file, game);

    struct nest sides = inside(file, "sides", "[]"), goals = inside(file, "goals", "[]");
    struct nest claims = inside(file, "claims", "[]");
    for (am_id side = 1; side <= state->side_count; side++) {
        struct nest item = inside(&sides, NULL, "{}");
        put_name(&item, "name", am_side_name(game, side));
        put_properties(&item, am_side_properties, rules, am_side_of(game, side), NULL);
        end(&item);
    }
    end(&sides);
    put_groups(file, game);
    put_pieces(file, game);
    for (uint32_t i = 0; i < state->goal_count; i++)
        put_record(&goals, NULL, am_goal_properties, rules, &state->goals[i]);
    end(&goals);
    for (uint32_t i = 0; i < state->claim_count; i++)
        put_record(&claims, NULL, am_claim_properties, rules, &state->claims[i]);
    end(&claims);

    put_record(file, "state", am_state_properties, rules, state);
    put_record(file, "own", rules->ruleset->game_state, rules, state->own);
    am_text_format(begin(file, "dice"),
                   "\"%016" PRIx64 "%016" PRIx64 "%016" PRIx64 "%016" PRIx64 "%016" PRIx64 "\"",
                   state->seed, state->dice.a, state->dice.b, state->dice.c, state->dice.counter);
}

am_status am_game_hash(const am_game *game, char *text, size_t text_size, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    struct text digest = {0};
    put_game(&(struct nest){&digest, .brackets = "{}"}, game);

    char hex[AM_HASH_SIZE];
    struct text hash = am_text_in(hex, sizeof hex);
    am_text_format(&hash, "%016" PRIx64, am_splitmix(&digest.digest));
    return am_give_text(hex, text, text_size, error);
}

/* Left out while every side has the usual budget. */
static void put_playouts(struct nest *file, const am_game *game)
{
    struct nest budgets = inside(file, "playouts", "[]");
    bool unusual = false;
    for (am_id side = 1; side <= game->state->side_count; side++)
        unusual |= am_playouts_of(am_side_of(game, side)) != USUAL_PLAYOUTS;
    for (am_id side = 1; unusual && side <= game->state->side_count; side++)
        am_text_format(begin(&budgets, NULL), "%u", am_playouts_of(am_side_of(game, side)));
    end(&budgets);
}

char *am_game_save(const am_game *game, am_error *error)
{
    char hash[AM_HASH_SIZE];
    if (am_game_hash(game, hash, sizeof hash, error))
        return NULL;

    struct text text = {.grows = true};
    struct nest file = {&text, .brackets = "{}"}, bots = inside(&file, "bots", "[]");
    am_text_format(begin(&file, AM_SAVE_MARK), "%d", SAVE_FORMAT);
    put_game(&file, game);

    /* Who plays a side is no part of the position, so the hash leaves it out. */
    for (am_id side = 1; side <= game->state->side_count; side++)
        put_name(&bots, NULL, am_bots[am_side_of(game, side)->bot]);
    end(&bots);
    put_playouts(&file, game);
    put_name(&file, "hash", hash);
    am_text_add(&text, "\n}\n");
    if (text.cut) {
        (void)AM_OUT_OF_MEMORY(error);
        free(text.data);
        return NULL;
    }
    return text.data;
}

void am_save_free(char *save)
{
    free(save);
}
