/* What can be bought in Dirt Bombs, and what it costs. */
#include "features/territory.h"
#include "rulesets/dirt_bombs/dirt_bombs.h"

am_status am_db_check_model(const am_rules *rules, struct model model, am_error *error)
{
    for (int i = 0; i < MOST_TYPES && model.types[i]; i++) {
        const struct unit *unit = unit_row(rules, model.types[i]);
        if (unit->class != MAN && model.pose != STANDING)
            return AM_REFUSE(error, "DB-4", "a %s has no pose", unit->name);
        if (model.types[1] && (unit->class != MAN || unit->role == LEADER))
            return AM_REFUSE(error, "DB-5", "a %s cannot be of another type too", unit->name);
        if (i && (model.types[i] == model.types[i - 1] || model.types[i] == model.types[0]))
            return AM_REFUSE(error, "DB-5", "a figure cannot be a %s twice", unit->name);
    }
    return AM_OK;
}

int32_t am_db_cost(const am_rules *rules, struct model model)
{
    const struct options *options = options_of(rules);
    int32_t sum = 0, dearest = 0;
    for (int i = 0; i < MOST_TYPES && model.types[i]; i++) {
        sum += unit_row(rules, model.types[i])->cost;
        dearest = am_max(dearest, unit_row(rules, model.types[i])->cost);
    }
    return dearest + (sum - dearest) * options->extra_type_percent / 100 + /* DB-5 */
           (model.pose == SPRINTING ? options->sprint_cost : 0);           /* DB-4 */
}

#define PRICE_INPUTS(INPUT)                                                                        \
    INPUT(AM_ROW, unit, .table = UNITS, .required = true, .help = "what is bought")                \
    INPUT(AM_ROW, second, .table = UNITS, .may_be_none = true, .help = "what else the figure is")  \
    INPUT(AM_ROW, third, .table = UNITS, .may_be_none = true, .help = "and what else")             \
    INPUT(AM_FLAG, sprinting, .rule = "DB-4", .help = "the figure is sprinting")

/* "unit=grenadier+rifle" gives the first three inputs at once. */
static bool read_types(const am_rules *rules, uint32_t input, const char *typed, int32_t *inputs,
                       am_error *error)
{
    struct model model;
    if (input != 0 || am_read_model(rules, typed, "", &model, error))
        return false;
    for (int i = 0; i < MOST_TYPES && model.types[i]; i++)
        inputs[i] = model.types[i];
    return true;
}

AM_RESOLVER(am_db_price, am_dirt_bombs_price, PRICE_INPUTS, .name = "price", .most = MOST_MONEY,
            .shorthand = read_types, .rule = "DB-5",
            .help = "what a figure costs; no dice are rolled", .outcomes = AM_WORDS("dollars"),
            .counts = true, .says = "{sprinting?sprinting }{unit}{second? and more}")
{
    struct model model = {
        {(uint8_t)unit, (uint8_t)(second ? second : third), (uint8_t)(second ? third : 0)},
        sprinting ? SPRINTING : STANDING};
    AM_TRY(am_db_check_model(rules, model, error));
    verdict->amount = am_db_cost(rules, model);
    return AM_OK;
}

#define HAGGLE_INPUTS(INPUT)                                                                       \
    INPUT(AM_INTEGER, first, .most = MOST_COST, .required = true, .help = "one player's price")    \
    INPUT(AM_INTEGER, second, .most = MOST_COST, .required = true, .help = "another's")

AM_RESOLVER(am_db_haggle, am_dirt_bombs_haggle, HAGGLE_INPUTS, .name = "haggle", .most = MOST_MONEY,
            .rule = "DB-6", .help = "the price of something unlisted; no dice are rolled",
            .outcomes = AM_WORDS("dollars"), .counts = true, .says = "between {first} and {second}")
{
    verdict->amount = (first + second) / 2;
    return AM_OK;
}
