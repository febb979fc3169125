/* A scenario with one setting changed. The change is made in the document, so the one reader still
 * judges it all, and the game is the one that an edited file would give. */
#include "features/territory.h"
#include "io/reader.h"
#include "io/scenario.h"
#include "rules/tables.h"
#include "simulation/unit_count.h"

#include <armymen/query.h>
#include <armymen/scenario.h>
#include <armymen/simulation.h>

enum change_kind { OPTION, CELL, COUNT, FUNDS };

struct change {
    enum change_kind kind;
    char setting[AM_TITLE_SIZE]; /* cut into its parts, which the row and the column point to */
    const char *value;
    const am_rules *rules;
    uint32_t table;
    const char *row, *column;
    struct unit_count wanted; /* of which funds need only the side */
    struct scenario_request request;
};

static am_status take_cell(struct change *change, const char *table, const char *row,
                           const char *column, am_error *error)
{
    AM_TRY(am_find_table(change->rules, table, &change->table, error));
    change->kind = change->table == OPTIONS ? OPTION : CELL;
    change->row = row;
    change->column = column;
    am_rules *trial = am_rules_clone(change->rules, error);
    if (!trial)
        return AM_NO_MEMORY;
    am_status status = am_rules_set_text(trial, table, row, column, change->value, error);
    am_rules_free(trial);
    return status;
}

static am_status take_amount(struct change *change, const am_game *game, const char *side,
                             const char *what, int32_t most, am_error *error)
{
    int32_t amount = 0;
    if (!(change->wanted.side = am_game_find_side(game, side, error)))
        return error->status;
    if (am_read_integer(&(struct node){SCALAR, .text = change->value}, what, 0, most, &amount,
                        error))
        return error->status = AM_BAD_ARGUMENT;
    change->wanted.count = (uint32_t)amount;
    return AM_OK;
}

static am_status take_count(struct change *change, const am_game *game, const char *side,
                            const char *type, am_error *error)
{
    change->kind = COUNT;
    AM_TRY(take_amount(change, game, side, "a count", AM_MAX_PIECES, error));
    AM_TRY(am_read_model(game->rules, type, "", &change->wanted.model, error));
    if (!am_units_counted(game, &change->wanted))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%s has no %s: list one, to show where they stand",
                       side, type);
    return AM_OK;
}

/* Cuts the setting at its first and last dots, since a user's own name between may have more. */
static am_status take_setting(struct change *change, const am_game *game, am_error *error)
{
    char *setting = change->setting;
    char *middle = strchr(setting, '.'), *last = strrchr(setting, '.');
    if (!middle)
        return take_cell(change, "options", NULL, setting, error);
    *middle++ = '\0';
    if (am_same_word(setting, "options"))
        return take_cell(change, "options", NULL, middle, error);
    if (am_same_word(setting, "funds")) {
        change->kind = FUNDS;
        return take_amount(change, game, middle, "funds", MOST_MONEY, error);
    }
    if (last < middle)
        return AM_FAIL(error, AM_BAD_ARGUMENT,
                       "a setting is OPTION, TABLE.ROW.COLUMN, count.SIDE.TYPE or funds.SIDE");
    *last++ = '\0';
    return am_same_word(setting, "count") ? take_count(change, game, middle, last, error)
                                          : take_cell(change, setting, middle, last, error);
}

static struct node *edit_option(struct editor *editor, struct node *root, const char *option)
{
    bool at_top = (am_same_word(option, "turn_limit") || am_same_word(option, "measure")) &&
                  am_look_up(root, option);
    return am_edit_entry(editor, at_top ? root : am_edit_entry(editor, root, "options"), option);
}

/* The file may call the table by its other name: the weapons can be the units. */
static struct node *edit_cell(struct editor *editor, struct node *root, const struct change *change)
{
    struct node *tables = am_edit_entry(editor, root, "tables");
    const char *name = am_table_of(change->rules, change->table)->name;
    if (change->table == change->rules->book->weapons && am_look_up(tables, "weapons"))
        name = "weapons";
    struct node *row = am_edit_entry(editor, am_edit_entry(editor, tables, name), change->row);
    return am_edit_entry(editor, row, change->column);
}

static struct node *edit_side(struct editor *editor, struct node *root, am_id id)
{
    struct node *side = am_edit_children(editor, am_edit_entry(editor, root, "sides"));
    while (side && --id)
        side = side->next;
    return side;
}

static am_status build_changed(const struct node *original, void *context, am_error *error)
{
    struct change *change = context;
    struct editor editor = {0};
    struct node root = *original;
    if (change->kind == OPTION) {
        am_edit_text(&editor, edit_option(&editor, &root, change->column), change->value);
    } else if (change->kind == CELL) {
        am_edit_text(&editor, edit_cell(&editor, &root, change), change->value);
    } else {
        struct node *side = edit_side(&editor, &root, change->wanted.side);
        if (change->kind == FUNDS)
            am_edit_text(&editor, am_edit_entry(&editor, side, "funds"), change->value);
        else
            am_strike_out(&editor, side, change->rules, &change->wanted);
    }
    am_status status = editor.failed ? AM_OK : am_build_scenario(&root, &change->request, error);
    am_editor_release(&editor);
    if (editor.failed)
        return AM_OUT_OF_MEMORY(error);
    return status;
}

static am_status vary(struct change *change, const am_game *game, const char *data, size_t size,
                      const char *name, am_error *error)
{
    AM_TRY(take_setting(change, game, error));
    AM_TRY(am_read_document(data, size, name ? name : "scenario", am_scenario_limits, build_changed,
                            change, error));
    return change->kind == COUNT ? am_add_twins(change->request.game, &change->wanted, error)
                                 : AM_OK;
}

am_game *am_scenario_vary(const char *data, size_t data_size, const char *name, const char *setting,
                          const char *value, uint64_t seed, const am_script *script,
                          am_error *error)
{
    if (am_check_name("setting", setting, AM_TITLE_SIZE, error) ||
        am_check_name("value", value, AM_NAME_SIZE, error))
        return NULL;

    /* The game as written says what the setting's names mean. */
    am_game *written = am_scenario_read(data, data_size, name, seed, script, error);
    if (!written)
        return NULL;
    struct change change = {.value = value, .rules = written->rules, .request = {seed, script}};
    AM_COPY(change.setting, setting);
    am_error cause = {.size = sizeof cause};
    am_status status = vary(&change, written, data, data_size, name, &cause);
    am_game_free(written);
    if (status == AM_OK)
        return change.request.game;

    am_game_free(change.request.game);
    cause.status = status;
    (void)am_pass_on_with(&cause, error, "%s = %s: ", setting, value);
    return NULL;
}
