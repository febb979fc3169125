/* Writing a game as JSON. The hash is the digest of that same text, so the two cannot disagree.
 *
 * Only declared fields are written, and only where they differ from their fallbacks, so a field
 * added in a later release changes no old save and no old hash. */
#include "io/save.h"

#include "features/territory.h"
#include "io/board_writer.h"
#include "io/players.h"
#include "io/values.h"

static void put_record(struct nest *parent, const char *key, const struct property *list,
                       const am_rules *rules, const void *holder)
{
    struct nest record = am_map_in(parent, key);
    am_put_properties(&record, list, rules, holder, NULL);
    am_end(&record);
}

static void put_terrain(struct nest *file, const am_game *game)
{
    struct nest list = am_list_in(file, "terrain");
    for (am_id id = 1; id <= game->field->count; id++) {
        struct nest item = am_map_in(&list, NULL);
        am_put_terrain(&item, game->rules, am_terrain_of(game->field, id));
        am_end(&item);
    }
    am_end(&list);
}

static void put_sides(struct nest *file, const am_game *game)
{
    struct nest list = am_list_in(file, "sides");
    for (am_id side = 1; side <= game->state->side_count; side++) {
        struct nest item = am_map_in(&list, NULL);
        am_put_name(&item, "name", am_side_name(game, side));
        if (am_territory_of(game))
            am_put_properties(&item, am_holdings_properties, game->rules,
                              am_holdings_of(game, side), NULL);
        am_put_properties(&item, am_side_properties, game->rules, am_side_of(game, side), NULL);
        if (am_ruleset_of(game)->state[ON_SIDE])
            put_record(&item, "own", am_ruleset_of(game)->state[ON_SIDE], game->rules,
                       am_own_state(game, ON_SIDE, side));
        am_end(&item);
    }
    am_end(&list);
}

static void put_groups(struct nest *file, const am_game *game)
{
    struct nest list = am_list_in(file, "groups");
    for (am_id id = 1; id <= game->state->group_count; id++) {
        const struct group *group = am_group_of(game, id);
        struct nest item = am_map_in(&list, NULL);
        am_put_name(&item, "name", am_name_at(game->names, group->name));
        am_put_properties(&item, am_group_properties, game->rules, group, NULL);
        put_record(&item, "own", am_ruleset_of(game)->state[ON_GROUP], game->rules, group->own);
        am_end(&item);
    }
    am_end(&list);
}

void am_put_saved_piece(struct nest *item, const am_game *game, am_id id)
{
    const struct piece *piece = am_piece_of(game, id);
    const struct figure *body = &piece->body;
    am_put_model(item, game, piece, am_name_at(game->names, piece->name));
    am_put_properties(item, am_piece_properties, game->rules, piece, NULL);
    if (am_has_place(piece) && body->elevation != am_elevation(game->field, body->at, body->radius))
        am_put_hundredths(item, "elevation", body->elevation);
    put_record(item, "own", am_ruleset_of(game)->state[ON_PIECE], game->rules, piece->own);
    am_put_values(item, game, id);
}

static void put_pieces(struct nest *file, const am_game *game)
{
    struct nest list = am_list_in(file, "pieces");
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        struct nest item = am_map_in(&list, NULL);
        am_put_saved_piece(&item, game, id);
        am_end(&item);
    }
    am_end(&list);
}

void am_put_setting(struct nest *file, const am_game *game)
{
    am_put_board(file, game);
    put_terrain(file, game);
}

void am_put_forces(struct nest *file, const am_game *game)
{
    put_sides(file, game);
    put_groups(file, game);
}

void am_put_stakes(struct nest *file, const am_game *game)
{
    const struct territory *territory = am_territory_of(game);
    struct nest goals = am_list_in(file, "goals"), claims = am_list_in(file, "claims");
    for (uint32_t i = 0; i < game->state->goal_count; i++)
        put_record(&goals, NULL, am_goal_properties, game->rules, &game->state->goals[i]);
    am_end(&goals);
    for (uint32_t i = 0; territory && i < territory->claim_count; i++)
        put_record(&claims, NULL, am_claim_properties, game->rules, &territory->claims[i]);
    am_end(&claims);
}

void am_put_standing(struct nest *file, const am_game *game)
{
    const struct state *state = game->state;
    const uint64_t dice[] = {state->seed, state->dice.a, state->dice.b, state->dice.c,
                             state->dice.counter};
    put_record(file, "state", am_state_properties, game->rules, state);
    put_record(file, "own", am_ruleset_of(game)->state[ON_GAME], game->rules, state->own);
    am_put_values(file, game, 0);
    am_text_add(am_begin(file, "dice"), "\"");
    for (size_t i = 0; i < sizeof dice / sizeof *dice; i++)
        am_text_add(file->text, am_hexadecimal(dice[i]).text);
    am_text_add(file->text, "\"");
}

static void put_position(struct nest *file, const am_game *game)
{
    am_put_setting(file, game);
    am_put_forces(file, game);
    put_pieces(file, game);
    am_put_stakes(file, game);
    am_put_standing(file, game);
}

am_status am_game_hash(const am_game *game, char *text, size_t text_size, am_error *error)
{
    AM_TRY(AM_GIVEN(game, error));
    struct text digest = {0};
    put_position(&(struct nest){&digest}, game);
    return am_give_text(am_digest_text(&digest).text, text, text_size, error);
}

void am_put_save(struct nest *file, const am_game *game)
{
    am_put_integer(file, AM_SAVE_MARK, SAVE_FORMAT);
    put_position(file, game);
    am_put_true(file, "converted", game->rules->converted);
    am_put_players(file, game);
}

char *am_game_save(const am_game *game, am_error *error)
{
    if (AM_GIVEN(game, error))
        return NULL;
    struct text text = {.grows = true};
    am_put_save(&(struct nest){&text}, game);
    am_text_add(&text, "\n}\n");
    return am_finish_text(&text, error);
}
