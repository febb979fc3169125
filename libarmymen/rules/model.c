/* What a piece is cast as: a pose and a type, or several types at once, as in "grenadier+rifle". */
#include "rules/model.h"

#include "rules/tables.h"

#include <string.h>

const char *const am_poses[] = {"standing", "kneeling", "prone", "sprinting", NULL};

static am_status read_types(const am_rules *rules, const char *types, struct model *model,
                            am_error *error)
{
    const struct rulebook *book = rules->book;
    for (int count = 0;; count++, types++) {
        char name[AM_NAME_SIZE] = "";
        size_t size = strcspn(types, "+");
        uint32_t index;
        if (count == (am_table_of(rules, book->units)->check_model ? MOST_TYPES : 1))
            return AM_FAIL(error, AM_BAD_ARGUMENT, "a figure in %s has at most %d type%s",
                           book->name, count, count == 1 ? "" : "s");
        memcpy(name, types, size < sizeof name ? size : sizeof name - 1);
        AM_TRY(am_find_noun(am_row_names(rules, book->units), name, &index, error));
        model->types[count] = (uint8_t)(index + 1);
        if (!*(types += size))
            return AM_OK;
    }
}

am_status am_read_model(const am_rules *rules, const char *types, const char *pose,
                        struct model *model, am_error *error)
{
    uint32_t index = STANDING;
    *model = (struct model){0};
    AM_TRY(read_types(rules, types, model, error));
    if (am_same_word(pose, "crouching"))
        index = KNEELING;
    else if (*pose)
        AM_TRY(am_find_word(am_words("pose", am_poses), pose, &index, error));
    model->pose = (uint8_t)index;
    return am_check_model(rules, *model, error);
}

am_status am_check_model(const am_rules *rules, struct model model, am_error *error)
{
    const struct table *units = am_table_of(rules, rules->book->units);
    return units->check_model ? units->check_model(rules, model, error) : AM_OK;
}

struct phrase am_model_types(const am_rules *rules, struct model model)
{
    struct phrase phrase;
    struct text text = am_text_in(phrase.text, sizeof phrase.text);
    for (int i = 0; i < MOST_TYPES && model.types[i]; i++) {
        am_text_add(&text, i ? "+" : "");
        am_text_add(&text, am_row_name(rules, rules->book->units, model.types[i]));
    }
    return phrase;
}
