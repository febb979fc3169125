/* Reading what a column, an option, an input or a piece of state holds; and an amount. */
#include "io/declaration/reading.h"
#include "rules/conversions.h"

enum { MOST_CHOICES = 64 };

/* The first five are in the order of am_type. */
static const char *const types[] = {"integer", "flag", "length", "angle", "decimal", "piece"};
enum { A_PIECE_TYPE = 5, FIRST_TABLE_TYPE };

/* Any table but the options is a type too. */
static const char *type_at(const void *tables, uint32_t index)
{
    return index < FIRST_TABLE_TYPE
               ? types[index]
               : ((const struct table *)tables)[TERRAIN + index - FIRST_TABLE_TYPE].name;
}

static am_status read_type(struct reading *reading, const struct node *node, enum usage usage,
                           uint32_t before_table, struct property *property, am_error *error)
{
    uint32_t index;
    if (node->kind == LIST) {
        property->type = AM_CHOICE;
        return am_read_new_names(reading, node, property->name, MOST_CHOICES, &property->words,
                                 error);
    }
    AM_TRY(
        am_read_word(node, (struct vocabulary){"type", type_at, reading->tables}, &index, error));
    if (index >= FIRST_TABLE_TYPE) {
        property->type = AM_ROW;
        property->table = TERRAIN + index - FIRST_TABLE_TYPE;
        if (property->table >= before_table)
            return AM_FAULT_AT(node, "%s cannot be a row of %s, which is not an earlier table",
                               property->name, node->text);
    } else if (index == A_PIECE_TYPE) {
        property->refers = A_PIECE;
        property->most = AM_MAX_PIECES;
        if (usage != A_STATE)
            return AM_FAULT_AT(node, "only state can be a piece");
    } else {
        property->type = (am_type)index;
        property->most = index == AM_LENGTH    ? (usage == AN_INPUT ? FARTHEST : LONGEST)
                         : index == AM_DECIMAL ? 100 * MOST_AMOUNT
                                               : MOST_AMOUNT;
    }
    return AM_OK;
}

static am_status read_bounds(const struct entries *spec, struct property *property, am_error *error)
{
    const struct node *least = spec->values[SPEC_LEAST], *most = spec->values[SPEC_MOST];
    am_type type = property->type;
    if (!least && !most)
        return AM_OK;
    if (property->refers || (type != AM_INTEGER && type != AM_LENGTH && type != AM_DECIMAL))
        return AM_FAULT_AT(least ? least : most, "only a number has a least and a most");
    struct property widest = {"least", type, .least = -property->most, .most = property->most};
    AM_TRY(am_read_value(least, &widest, NULL, &property->least, error));
    widest.name = "most";
    widest.least = property->least;
    return am_read_value(most, &widest, NULL, &property->most, error);
}

static am_status read_default(const struct node *node, enum usage usage, struct property *property,
                              am_error *error)
{
    bool must_be_given = usage == A_COLUMN || usage == AN_INPUT;
    property->required = !node && must_be_given && property->type != AM_FLAG;
    property->fallback = am_max(property->least, am_min(0, property->most));
    if (property->type != AM_ROW && !property->refers)
        return am_read_value(node, property, NULL, &property->fallback, error);
    if (node && (node->kind != SCALAR || !am_same_word(node->text, "none")))
        return AM_FAULT_AT(node, "the only default for a row or a piece is \"none\"");
    property->may_be_none = property->type == AM_ROW && !property->required;
    return AM_OK;
}

am_status am_read_spec(struct reading *reading, const struct node *key, enum usage usage,
                       uint32_t before_table, struct property *property, struct entries *spec,
                       am_error *error)
{
    const char *keys[] = {"type", "least", "most",     "default", "help",
                          "rule", "tone",  "fatal_at", NULL};
    const struct node *value = am_value_of_key(key);
    if (!value)
        return AM_FAULT_AT(key, "%s needs a type, such as integer, flag or length", property->name);
    keys[SPEC_TONE] = usage == A_STATE ? keys[SPEC_TONE] : NULL;
    AM_TRY(am_read_entries(value->kind == MAP ? value : NULL, property->name, keys, NULL, spec,
                           error));
    const struct node *type = value->kind == MAP ? spec->values[SPEC_TYPE] : value;
    property->most = MOST_AMOUNT;
    property->rule = "GR-17";
    if (type)
        AM_TRY(read_type(reading, type, usage, before_table, property, error));
    AM_TRY(read_bounds(spec, property, error));
    AM_TRY(read_default(spec->values[SPEC_DEFAULT], usage, property, error));
    AM_TRY(am_read_rule(reading, spec->values[SPEC_RULE], &property->rule, error));
    return am_read_text(reading, spec->values[SPEC_HELP], "help", AM_TITLE_SIZE, &property->help,
                        error);
}

struct property *am_copy_properties(struct reading *reading, const struct property *list,
                                    uint32_t more, am_error *error)
{
    uint32_t count = am_property_count(list);
    struct property *copy = am_carve(reading, count + more + 1, sizeof *copy, error);
    if (copy && count)
        memcpy(copy, list, count * sizeof *copy);
    return copy;
}

static bool find_cell(const struct reading *reading, uint32_t table, const char *name,
                      struct amount *amount)
{
    const struct property *columns = reading->tables[table].columns;
    uint32_t index;
    if (am_find_word(am_property_names("column", columns), name, &index, NULL))
        return false;
    amount->cell = &columns[index];
    amount->table = table;
    return true;
}

/* As in gun.range: a column of the row that a column of the units names. */
static am_status find_dotted_cell(const struct reading *reading, const char *name,
                                  struct amount *amount, am_error *error)
{
    const struct property *columns = reading->tables[reading->declared->ruleset.book.units].columns;
    const char *dot = strchr(name, '.');
    char first[AM_NAME_SIZE] = "";
    uint32_t index;
    strncat(first, name, (size_t)am_min((int32_t)(dot - name), AM_NAME_SIZE - 1));
    AM_TRY(am_find_word(am_property_names("column", columns), first, &index, error));
    amount->via = &columns[index];
    if (amount->via->type != AM_ROW)
        return AM_FAIL(error, AM_BAD_ARGUMENT,
                       "\"%s\" is not a row of a table, so it has no columns", amount->via->name);
    amount->table = amount->via->table;
    columns = reading->tables[amount->table].columns;
    AM_TRY(am_find_word(am_property_names("column", columns), dot + 1, &index, error));
    amount->cell = &columns[index];
    return AM_OK;
}

am_status am_read_amount(struct reading *reading, const struct node *node, bool of_piece,
                         struct amount *amount, am_error *error)
{
    const struct property *bounds = &amount->bounds;
    uint32_t units = reading->declared->ruleset.book.units;
    AM_TRY(am_expect(node, SCALAR, bounds->name, error));
    if (!node)
        return AM_OK;
    bool is_a_word = *node->text >= 'A';
    if (of_piece && is_a_word && strchr(node->text, '.'))
        AM_TRY_AT(node, find_dotted_cell(reading, node->text, amount, error));
    if (amount->via || (of_piece && find_cell(reading, units, node->text, amount)) ||
        find_cell(reading, OPTIONS, node->text, amount))
        return amount->cell->type == bounds->type
                   ? AM_OK
                   : AM_FAULT_AT(node, "%s needs the type %s, which \"%s\" does not have",
                                 bounds->name, types[bounds->type], amount->cell->name);

    if (!is_a_word || bounds->type == AM_FLAG)
        return am_read_value(node, bounds, NULL, &amount->bounds.fallback, error);
    const char *meant = am_nearest_word(
        am_property_names("", reading->tables[of_piece ? units : OPTIONS].columns), node->text);
    return AM_FAULT_AT(node, "%s must be a number%s or an option, and \"%.64s\" is not one%s%s%s",
                       bounds->name, of_piece ? ", a column of the units" : "", node->text,
                       meant ? "; did you mean \"" : "", meant ? meant : "", meant ? "\"?" : "");
}
