/* Reading a save. Its hash catches accidents; the audit keeps even a forged one harmless. */
#include "features/territory.h"
#include "game/setup.h"
#include "game/victory.h"
#include "io/audit.h"
#include "io/board.h"
#include "io/file.h"
#include "io/file_kind.h"
#include "io/players.h"
#include "io/save.h"
#include "io/values.h"
#include "position/groups.h"
#include "position/pieces.h"

enum { MARK = BOARD_KEYS, SIDES, GROUPS, PIECES, GOALS, CLAIMS, STATE, OWN, VALUES, DICE, PLAYERS };

am_status am_check_format(const struct node *root, const char *mark, int32_t newest,
                          const char *what, am_error *error)
{
    for (const struct node *key = root->kind == MAP ? root->first : NULL; key;
         key = key->next->next) {
        int32_t format = 0;
        if (key->kind != SCALAR || strcmp(key->text, mark) != 0)
            continue;
        AM_TRY(am_read_integer(key->next, "the format", 1, INT32_MAX, &format, error));
        if (format > newest)
            return AM_FAULT_AT(key->next, "the %s has format %d, and this version reads up to %d",
                               what, format, newest);
        return AM_OK;
    }
    return AM_FAULT_AT(root, "this is not a %s", what);
}

static am_status read_side(am_game *game, const struct node *map, am_error *error)
{
    enum { NAME, HOME, MONEY, OWN_STATE };
    struct entries entries;
    char name[AM_NAME_SIZE] = "";
    int32_t home = 0, money = UNFUNDED;
    AM_TRY(am_read_entries(map, "a side", AM_WORDS("name", "home", "money", "own"),
                           am_side_properties, &entries, error));
    AM_TRY(am_read_name(entries.values[NAME], "name", name, sizeof name, error));
    am_id side = am_game_add_side(game, name, error);
    if (!side)
        return error->status;
    AM_TRY(am_fill_properties(&entries, game->rules, true, am_side_of(game, side), error));
    AM_TRY(am_read_properties(entries.values[OWN_STATE], "own", am_ruleset_of(game)->state[ON_SIDE],
                              game->rules, am_own_state(game, ON_SIDE, side), error));
    AM_TRY(am_read_integer(entries.values[HOME], "home", 0, AM_MAX_TERRAIN, &home, error));
    AM_TRY(am_read_integer(entries.values[MONEY], "money", 0, MOST_MONEY, &money, error));
    if (home)
        AM_TRY(am_game_set_home(game, side, (am_id)home, error));
    return money == UNFUNDED ? AM_OK : am_game_set_funds(game, side, money, error);
}

static am_status read_group(am_game *game, const struct node *map, am_error *error)
{
    enum { NAME, OWN_STATE };
    struct entries entries;
    struct group read = {0};
    char name[AM_NAME_SIZE] = "";
    AM_TRY(am_read_entries(map, "a group", AM_WORDS("name", "own"), am_group_properties, &entries,
                           error));
    AM_TRY(am_read_name(entries.values[NAME], "name", name, sizeof name, error));
    AM_TRY(am_fill_properties(&entries, game->rules, true, &read, error));
    AM_TRY(am_add_group(game, read.side, name, error));

    struct group *group = am_group_of(game, game->state->group_count);
    group->sighted = read.sighted;
    return am_read_properties(entries.values[OWN_STATE], "own",
                              am_ruleset_of(game)->state[ON_GROUP], game->rules, group->own, error);
}

static am_status read_piece(am_game *game, const struct node *map, am_error *error)
{
    enum { TYPE, POSE, NAME, OWN_STATE, ELEVATION, OWN_VALUES };
    struct entries entries;
    struct model model;
    char type[AM_TYPE_SIZE] = "", pose[AM_WORD_SIZE] = "", name[AM_NAME_SIZE] = "";
    AM_TRY(am_read_entries(map, "a piece",
                           AM_WORDS("type", "pose", "name", "own", "elevation", "values"),
                           am_piece_properties, &entries, error));
    AM_TRY(am_read_name(entries.values[TYPE], "type", type, sizeof type, error));
    AM_TRY(am_read_name(entries.values[POSE], "pose", pose, sizeof pose, error));
    AM_TRY(am_read_name(entries.values[NAME], "name", name, sizeof name, error));
    AM_TRY(am_read_model(game->rules, type, pose, &model, error));

    struct piece piece = am_cast_piece(game, 0, model);
    AM_TRY(am_fill_properties(&entries, game->rules, true, &piece, error));
    AM_TRY(am_read_properties(entries.values[OWN_STATE], "own",
                              am_ruleset_of(game)->state[ON_PIECE], game->rules, piece.own, error));
    if (am_ruleset_of(game)->posture)
        am_ruleset_of(game)->posture(game->rules, &piece);
    AM_TRY(am_add_piece(game, piece, name, error));

    am_id id = game->state->piece_count;
    struct property elevation = {"elevation", AM_LENGTH, .least = -LONGEST, .most = LONGEST};
    AM_TRY(am_read_value(entries.values[ELEVATION], &elevation, NULL,
                         &am_piece_of(game, id)->body.elevation, error));
    return am_read_values(game, id, entries.values[OWN_VALUES], error);
}

static am_status read_claim(am_game *game, const struct node *map, am_error *error)
{
    struct claim claim = {0};
    AM_TRY(am_read_properties(map, "a claim", am_claim_properties, game->rules, &claim, error));
    return am_add_claim(game, claim, error);
}

static am_status read_goal(am_game *game, const struct node *map, am_error *error)
{
    struct goal goal = {0};
    AM_TRY(am_read_properties(map, "a goal", am_goal_properties, game->rules, &goal, error));
    am_goal terms = {sizeof terms, goal.side,   "",           goal.piece,
                     goal.area,    goal.amount, goal.progress};
    return am_add_goal(game, goal.kind, &terms, error);
}

static am_status read_each(am_game *game, const struct entries *file, uint32_t key,
                           am_status (*read)(am_game *, const struct node *, am_error *),
                           am_error *error)
{
    AM_TRY(am_expect(file->values[key], LIST, file->keys[key], error));
    for (const struct node *each = am_first_child(file->values[key]); each; each = each->next)
        AM_TRY_AT(each, read(game, each, error));
    return AM_OK;
}

static am_status read_dice(struct state *state, const struct node *node, am_error *error)
{
    static const char digits[] = "0123456789abcdef";
    uint64_t words[5] = {0};
    AM_TRY(am_expect(node, SCALAR, "dice", error));
    if (strspn(node->text, digits) != 2 * sizeof words || node->text[2 * sizeof words])
        return AM_FAULT_AT(node, "dice must be 80 hexadecimal digits");
    for (size_t i = 0; node->text[i]; i++)
        words[i / 16] = words[i / 16] << 4 | (uint64_t)(strchr(digits, node->text[i]) - digits);
    state->seed = words[0];
    state->dice = (struct generator){words[1], words[2], words[3], words[4]};
    return AM_OK;
}

am_status am_build_save(const struct node *root, void *context, am_error *error)
{
    struct load_request *request = context;
    struct entries file;
    AM_TRY(am_check_format(root, AM_SAVE_MARK, SAVE_FORMAT, "saved game", error));
    AM_TRY(
        am_read_entries(root, "a save",
                        AM_WORDS(AM_BOARD_KEYS, AM_SAVE_MARK, "sides", "groups", "pieces", "goals",
                                 "claims", "state", "own", "values", "dice", AM_PLAYER_KEYS),
                        NULL, &file, error));
    AM_TRY(am_require(&file, DICE, error));

    enum measure measure = IN_INCHES;
    AM_TRY(am_read_board(&file, request->script, 0, request->revision, &measure, &request->game,
                         error));

    am_game *game = request->game;
    struct common_options *options = am_row(game->rules, OPTIONS, 1);
    bool converted = game->rules->converted;
    game->rules->converted = true; /* GR-1: bases may overlap by the slack of a metric game */
    AM_TRY(read_each(game, &file, SIDES, read_side, error));
    AM_TRY(read_each(game, &file, GROUPS, read_group, error));
    AM_TRY(read_each(game, &file, PIECES, read_piece, error));
    AM_TRY(read_each(game, &file, GOALS, read_goal, error));
    AM_TRY(read_each(game, &file, CLAIMS, read_claim, error));
    AM_TRY(am_read_properties(file.values[STATE], "state", am_state_properties, game->rules,
                              game->state, error));
    AM_TRY(am_read_properties(file.values[OWN], "own", am_ruleset_of(game)->state[ON_GAME],
                              game->rules, game->state->own, error));
    AM_TRY(am_read_values(game, 0, file.values[VALUES], error));
    AM_TRY(read_dice(game->state, file.values[DICE], error));
    options->measure = (int32_t)measure;
    AM_TRY(am_audit(game, error));
    game->rules->converted = converted;
    return am_read_players(game, file.values + PLAYERS, request->script, request->for_replay,
                           error);
}

static am_game *load(const char *data, size_t size, const char *name, const void *script,
                     am_error *error)
{
    struct load_request request = {script};
    am_status status =
        am_read_document(data, size, name, am_save_limits, am_build_save, &request, error);
    if (am_check_file_kind(status, data, size, name, SAVE_FILE, error) == AM_OK)
        return request.game;
    am_game_free(request.game);
    return NULL;
}

am_game *am_save_read(const char *data, size_t data_size, const am_script *script, am_error *error)
{
    return load(data, data_size, "save", script, error);
}

am_game *am_save_open(const char *path, const am_script *script, am_error *error)
{
    return am_read_file(path, am_save_limits.bytes, load, script, error);
}
