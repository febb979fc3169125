/* Prices an army list, and checks it against its ruleset's limits, from the tables alone.
 *
 *     echo "3 riflemen, officer" | army_list heavy-fire
 */
#include <armymen/armymen.h>

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char usage[] =
    "usage: army_list RULESET [FILE]\n"
    "The list comes from FILE or standard input. Its entries are parted by lines or commas:\n"
    "    3 riflemen                     # or 3x rifleman, or rifleman x3\n"
    "    2 sprinting grenadier+rifle    # in dirt-bombs\n"
    "    point_limit = 25               # an option, ahead of the units\n"
    "    tank.stock = 2                 # or a cell of the table of units\n";

enum { MOST_TYPES = 3 };

/* What each game calls a unit's price, and the option that limits their sum. */
static const struct currency {
    const char *price, *limit;
} currencies[] = {{"cost", "funds"}, {"worth", "point_limit"}};

struct army {
    am_rules *rules;
    const struct currency *currency;
    long long total, figures, officers;
    long long taken[AM_MAX_ROWS + 1]; /* from the stock of each type */
    int line, faults;
};

struct figure {
    const char *types[MOST_TYPES]; /* the dearest first */
    int type_count;
    bool sprinting;
};

#ifdef __GNUC__
static void complain(struct army *, const char *, ...) __attribute__((format(printf, 2, 3)));
#endif

static void complain(struct army *army, const char *format, ...)
{
    va_list arguments;
    fflush(stdout);
    if (army->line)
        fprintf(stderr, "line %d: ", army->line);
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    army->faults++;
}

/* Of a unit, or with none an option. Its name is NULL if this ruleset has no such thing. */
static am_value look_up(const am_rules *rules, const char *unit, const char *column)
{
    am_value value = {.size = sizeof value};
    am_rules_get(rules, unit ? "units" : "options", unit, column, &value, NULL);
    return value;
}

static long long number(const struct army *army, const char *unit, const char *column)
{
    return (long long)look_up(army->rules, unit, column).number;
}

static const char *rule_behind(const struct army *army, const char *table, const char *name)
{
    am_property column = {.size = sizeof column};
    for (uint32_t i = 0; am_rules_column(army->rules, table, i, &column, NULL) == AM_OK; i++)
        if (strcmp(column.name, name) == 0)
            return column.rule;
    return "";
}

static const struct currency *currency_of(const am_rules *rules)
{
    for (size_t i = 0; i < sizeof currencies / sizeof *currencies; i++)
        if (look_up(rules, am_rules_row_name(rules, "units", 1), currencies[i].price).name)
            return &currencies[i];
    return NULL;
}

static char *trim(char *text)
{
    text += strspn(text, " \t");
    for (size_t size = strlen(text); size && isspace((unsigned char)text[size - 1]);)
        text[--size] = '\0';
    return text;
}

/* Ends the text at the sign, and gives what follows, or NULL. */
static char *cut(char *text, char sign)
{
    char *found = strchr(text, sign);
    if (found)
        *found++ = '\0';
    return found;
}

/* The library forgives case, spacing and plurals, and suggests a spelling. */
static const char *find_type(struct army *army, const char *typed)
{
    am_id row = am_rules_unit(army->rules, typed);
    if (row)
        return am_rules_row_name(army->rules, "units", row);
    am_error error = {.size = sizeof error};
    am_value price = {.size = sizeof price};
    am_rules_get(army->rules, "units", typed, army->currency->price, &price, &error);
    complain(army, "%s", error.message);
    return NULL;
}

static bool add_type(struct army *army, struct figure *figure, const char *type)
{
    int most = look_up(army->rules, NULL, "extra_type_percent").name ? MOST_TYPES : 1;
    if (figure->type_count == most) {
        complain(army, "a figure has at most %d type%s", most, most == 1 ? "" : "s");
        return false;
    }
    for (int i = 0; i < figure->type_count; i++) {
        if (strcmp(figure->types[i], type) == 0) {
            complain(army, "a figure cannot be a %s twice", type);
            return false;
        }
    }
    const char *price = army->currency->price;
    int at = figure->type_count++;
    for (; at && number(army, figure->types[at - 1], price) < number(army, type, price); at--)
        figure->types[at] = figure->types[at - 1];
    figure->types[at] = type;
    return true;
}

static bool read_figure(struct army *army, char *text, struct figure *figure)
{
    figure->sprinting = look_up(army->rules, NULL, "sprint_cost").name &&
                        tolower((unsigned char)*text) == 's' &&
                        strncmp(text + 1, "printing ", strlen("printing ")) == 0;
    for (text += figure->sprinting ? strlen("sprinting ") : 0; text;) {
        char *rest = cut(text, '+');
        const char *type = find_type(army, trim(text));
        if (!type || !add_type(army, figure, type))
            return false;
        text = rest;
    }
    for (int i = 0; i < figure->type_count; i++) {
        const char *type = figure->types[i];
        if (strcmp(look_up(army->rules, type, "role").text, "leader") == 0) {
            complain(army, "a side has its one leader for nothing: leave him off the list");
            return false;
        }
        if ((figure->sprinting || figure->type_count > 1) &&
            strcmp(look_up(army->rules, type, "class").text, "man") != 0) {
            complain(army, "only a man may sprint or be of several types, and not a %s", type);
            return false;
        }
    }
    return true;
}

static long long price_of(const struct army *army, const struct figure *figure)
{
    long long others = 0;
    for (int i = 1; i < figure->type_count; i++)
        others += number(army, figure->types[i], army->currency->price);
    return number(army, figure->types[0], army->currency->price) +
           others * number(army, NULL, "extra_type_percent") / 100 +
           (figure->sprinting ? number(army, NULL, "sprint_cost") : 0);
}

/* Takes the 3 out of "3 rifle", "3x rifle" or "rifle x3". */
static long take_count(char **entry)
{
    char *end, *last = strrchr(*entry, ' ');
    long count = strtol(*entry, &end, 10);
    if (end > *entry) {
        end = trim(end);
        *entry = trim(end + (tolower((unsigned char)end[0]) == 'x' && end[1] == ' '));
        return count;
    }
    if (last && tolower((unsigned char)last[1]) == 'x') {
        count = strtol(last + 2, &end, 10);
        if (end > last + 2 && !*end) {
            *last = '\0';
            return count;
        }
    }
    return 1;
}

static void enlist(struct army *army, char *entry)
{
    struct figure figure = {0};
    long count = take_count(&entry);
    if (count < 0 || count > AM_MAX_PIECES) {
        complain(army, "a count is from 0 to %d", AM_MAX_PIECES);
        return;
    }
    if (!read_figure(army, entry, &figure))
        return;
    long long price = price_of(army, &figure);
    army->total += count * price;
    army->figures += count;
    army->officers += count * number(army, figure.types[0], "officer");
    army->taken[am_rules_unit(army->rules, figure.types[0])] += count;

    int width = printf("%5ld %s", count, figure.sprinting ? "sprinting " : "");
    for (int i = 0; i < figure.type_count; i++)
        width += printf("%s%s", i ? "+" : "", figure.types[i]);
    printf("%*s at %4lld %7lld\n", width < 40 ? 40 - width : 0, "", price, count * price);
}

static void set_house_rule(struct army *army, char *name, char *value)
{
    am_error error = {.size = sizeof error};
    char *column = cut(name, '.');
    if (army->figures)
        complain(army, "put settings ahead of the units, whose prices they may change");
    else if (am_rules_set_text(army->rules, column ? "units" : "options", column ? name : NULL,
                               column ? column : name, trim(value), &error))
        complain(army, "%s", error.message);
}

static void read_list(struct army *army, FILE *file)
{
    char line[AM_TEXT_SIZE];
    for (army->line = 1; fgets(line, sizeof line, file); army->line++) {
        if (!strchr(line, '\n') && !feof(file)) {
            complain(army, "this line is too long, or the file is not UTF-8 text");
            break;
        }
        char *entry = line + (strncmp(line, u8"\ufeff", 3) == 0 ? 3 : 0);
        cut(entry, '#');
        char *value = cut(entry, '=');
        if (value)
            set_house_rule(army, trim(entry), value);
        for (char *rest; entry && !value; entry = rest) {
            rest = cut(entry, ',');
            if (*trim(entry))
                enlist(army, trim(entry));
        }
    }
    army->line = 0;
    if (ferror(file))
        complain(army, "the list cannot be read: %s", strerror(errno));
}

static void check_option(struct army *army, const char *what, long long count, const char *option)
{
    am_value limit = look_up(army->rules, NULL, option);
    if (limit.name && count > (long long)limit.number)
        complain(army, "%s %lld, and %s is %s [%s]", what, count, option, limit.text,
                 rule_behind(army, "options", option));
}

/* If no type has any stock, there is no limit. */
static void check_stock(struct army *army)
{
    const char *type;
    bool limited = false;
    for (am_id row = 1; (type = am_rules_row_name(army->rules, "units", row)); row++)
        limited |= number(army, type, "stock") > 0;
    for (am_id row = 1; limited && (type = am_rules_row_name(army->rules, "units", row)); row++)
        if (army->taken[row] > number(army, type, "stock"))
            complain(army, "the list has %lld of %s, and the stock is %lld [%s]", army->taken[row],
                     type, number(army, type, "stock"), rule_behind(army, "units", "stock"));
}

static void check_list(struct army *army, FILE *file)
{
    read_list(army, file);
    long long limit = number(army, NULL, army->currency->limit);
    printf("%5lld %-42s %7lld of %lld\n", army->figures, "in all", army->total, limit);
    if (!army->figures && !army->faults)
        complain(army, "the list is empty");
    check_option(army, "the list comes to", army->total, army->currency->limit);
    check_option(army, "its officers number", army->officers, "officer_limit");
    check_stock(army);
    if (!army->faults)
        printf("The list is legal, with %lld to spare.\n", limit - army->total);
}

static void refuse_ruleset(struct army *army)
{
    complain(army, "%s puts no price on its units. These do:", am_rules_name(army->rules));
    for (uint32_t i = 0; am_ruleset_name(i); i++) {
        am_rules *other = am_rules_new(am_ruleset_name(i), NULL);
        if (currency_of(other))
            fprintf(stderr, "    %s\n", am_ruleset_name(i));
        am_rules_free(other);
    }
}

int main(int argc, char **argv)
{
    if (argc < 2 || argc > 3 || *argv[1] == '-') {
        fputs(usage, stderr);
        return 2;
    }
    am_error error = {.size = sizeof error};
    struct army army = {.rules = am_rules_new(argv[1], &error)};
    army.currency = currency_of(army.rules);
    FILE *file = argc == 3 ? fopen(argv[2], "r") : stdin;
    if (!army.rules)
        complain(&army, "%s", error.message);
    else if (!army.currency)
        refuse_ruleset(&army);
    else if (!file)
        complain(&army, "%s: %s", argv[2], strerror(errno));
    else
        check_list(&army, file);
    if (file)
        fclose(file);
    am_rules_free(army.rules);
    return army.faults > 0;
}
