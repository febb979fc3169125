/* A named, typed and bounded number: a column, an option, a resolver's input or a piece of state.
 */
#include "rules/property.h"

/* A byte is signed and two bytes are not, which suits small modifiers, ids and angles. */
int32_t am_property_get(const struct property *property, const void *holder)
{
    const void *member = (const char *)holder + property->offset;
    return property->width == 1   ? *(const int8_t *)member
           : property->width == 2 ? *(const uint16_t *)member
                                  : *(const int32_t *)member;
}

void am_property_put(const struct property *property, void *holder, int32_t value)
{
    void *member = (char *)holder + property->offset;
    if (property->width == 1)
        *(int8_t *)member = (int8_t)value;
    else if (property->width == 2)
        *(uint16_t *)member = (uint16_t)value;
    else
        *(int32_t *)member = value;
}

static const char *property_name_at(const void *list, uint32_t index)
{
    return ((const struct property *)list)[index].name;
}

struct vocabulary am_property_names(const char *what, const struct property *list)
{
    return (struct vocabulary){what, property_name_at, list};
}

uint32_t am_property_count(const struct property *list)
{
    return list ? am_word_count(am_property_names("", list)) : 0;
}

void am_put_fallbacks(const struct property *list, void *holder)
{
    for (; list->name; list++)
        am_property_put(list, holder, list->fallback);
}
