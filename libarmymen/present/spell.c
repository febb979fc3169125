/* Writing an action as the order that a player would type for it. */
#include "present/order_words.h"
#include "rules/tables.h"

#include <armymen/orders.h>

static bool needs_quotes(const char *word)
{
    return *word == ',' || *word == ')' || *word == ']' || strpbrk(word, " \",");
}

static void add_quoted(struct text *text, const char *word)
{
    am_text_add(text, "\"");
    for (; *word; word++)
        am_text_put(text, *word == '"' ? "\"\"" : word, *word == '"' ? 2 : 1);
    am_text_add(text, "\"");
}

/* The part goes by its name only where the word alone would be taken for something else. */
static void add_words(struct text *text, const struct order *order, unsigned part, const char *name,
                      const char *word)
{
    bool could_be_unit = order->verb->parts & (TAKES_PATH | TAKES_TARGET);
    am_text_add(text, " ");
    if (!(part & am_part_for_words(order->verb)) || could_be_unit ||
        am_classify_word(word, IN_INCHES).kind != PLAIN_WORD)
        am_text_format(text, "%s=", name);
    (needs_quotes(word) ? add_quoted : am_text_add)(text, word);
}

static void add_point(struct text *text, const am_rules *rules, point at)
{
    am_text_format(text, " %s,%s", am_bare_length(rules, at.x).text,
                   am_bare_length(rules, at.y).text);
}

static void spell(struct text *text, const am_rules *rules, const struct order *order)
{
    unsigned parts = order->verb->parts;
    bool only_turns = parts & TAKES_PATH && !order->path.count;
    am_text_add(text, order->verb->name);
    if (order->actor)
        am_text_format(text, " %u", order->actor);
    if (order->target) /* with no path, a bare number would be a unit to head for */
        am_text_format(text, " %s%u", only_turns ? "target=" : "", order->target);
    for (uint32_t i = 0; i < order->path.count; i++)
        add_point(text, rules, order->path.points[i]);
    if (parts & (NEEDS_PLACE | NEEDS_POINT))
        add_point(text, rules, order->at);
    if (parts & NEEDS_MODEL)
        add_words(text, order, NEEDS_MODEL, "type", am_model_types(rules, order->model).text);
    if (order->weapon)
        add_words(text, order, TAKES_WEAPON, "weapon",
                  am_row_name(rules, rules->book->weapons, order->weapon));
    if (*order->text)
        add_words(text, order, NEEDS_TEXT | TAKES_TEXT, "text", order->text);
    if (order->amount)
        am_text_format(text, " amount=%d", order->amount);
    if (order->model.pose != STANDING)
        am_text_format(text, " pose=%s", am_poses[order->model.pose]);
    if (order->has_facing)
        am_text_format(text, " facing=%s", am_hundredths(order->facing).text);
}

am_status am_game_spell(const am_game *game, const am_action *action, char *text, size_t text_size,
                        am_error *error)
{
    struct order order;
    char spelled[AM_TEXT_SIZE];
    struct text made = am_text_in(spelled, sizeof spelled);
    AM_TRY(am_take_action(game, action, &order, error));
    spell(&made, game->rules, &order);
    return am_give_text(spelled, text, text_size, error);
}
