/* A script's own values, on a game or its pieces. Clones share them until either sets one. */
#include "position/values.h"

#include "base/sized.h"
#include "rules/conversions.h"

#include <math.h>
#include <stdlib.h>

enum { LARGEST = 1000000000 };

struct values *am_values_share(struct values *values)
{
    if (values)
        atomic_fetch_add(&values->users, 1);
    return values;
}

void am_values_release(struct values *values)
{
    if (values && atomic_fetch_sub(&values->users, 1) == 1)
        free(values);
}

/* Where that value is, or would go. */
static uint32_t place_of(const struct values *values, am_id holder, const char *name)
{
    uint32_t low = 0, high = values ? values->count : 0;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        const struct datum *datum = &values->all[middle];
        if (datum->holder < holder || (datum->holder == holder && strcmp(datum->name, name) < 0))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static const struct datum *held_at(const struct values *values, am_id holder, uint64_t place)
{
    return values && place < values->count && values->all[place].holder == holder
               ? &values->all[place]
               : NULL;
}

const struct datum *am_value_at(const struct values *values, am_id holder, uint32_t index)
{
    return held_at(values, holder, (uint64_t)place_of(values, holder, "") + index);
}

const struct datum *am_value_named(const struct values *values, am_id holder, const char *name)
{
    const struct datum *datum = held_at(values, holder, place_of(values, holder, name));
    return datum && strcmp(datum->name, name) == 0 ? datum : NULL;
}

static am_status make_own(struct values **values, uint32_t needed, am_error *error)
{
    struct values *old = *values;
    if (old && needed <= old->capacity && atomic_load(&old->users) == 1)
        return AM_OK;
    uint32_t capacity = needed + needed / 4 + 1;
    struct values *own = malloc(sizeof *own + capacity * sizeof *own->all);
    if (!own)
        return AM_OUT_OF_MEMORY(error);
    atomic_init(&own->users, 1);
    own->count = old ? old->count : 0;
    own->capacity = capacity;
    if (old)
        memcpy(own->all, old->all, old->count * sizeof *old->all);
    am_values_release(old);
    *values = own;
    return AM_OK;
}

am_status am_values_set(struct values **values, const struct datum *datum, am_error *error)
{
    uint32_t place = place_of(*values, datum->holder, datum->name),
             count = *values ? (*values)->count : 0;
    uint32_t was = am_value_named(*values, datum->holder, datum->name) != NULL,
             is = datum->type != AM_DATUM_NONE;
    if (!was && !is)
        return AM_OK;
    if (count - was + is > AM_MAX_VALUES)
        return AM_FAIL(error, AM_LIMIT, "a game and its pieces keep at most %d values",
                       AM_MAX_VALUES);
    AM_TRY(make_own(values, count + !was, error));
    struct datum *at = &(*values)->all[place];
    memmove(at + is, at + was, (count - place - was) * sizeof *at);
    if (is)
        *at = *datum;
    (*values)->count = count - was + is;
    return AM_OK;
}

am_status am_take_datum(am_id holder, const am_datum *datum, struct datum *taken, am_error *error)
{
    am_datum given;
    AM_TRY(AM_READ(&given, datum, error));
    AM_TRY(AM_ENDED(given.name, error));
    AM_TRY(am_check_name("value's name", given.name, sizeof taken->name, error));
    if (!*given.name || strcmp(given.name, "<<") == 0)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "a value needs a name, other than \"<<\"");
    *taken = (struct datum){holder, given.type};
    AM_COPY(taken->name, given.name);
    switch (given.type) {
    case AM_DATUM_NONE:
        return AM_OK;
    case AM_DATUM_FLAG:
        taken->millionths = given.number != 0;
        return AM_OK;
    case AM_DATUM_NUMBER:
        if (!(fabs(given.number) <= LARGEST))
            return AM_FAIL(error, AM_BAD_ARGUMENT, "the value \"%s\" must be from -%d to %d",
                           given.name, LARGEST, LARGEST);
        taken->millionths = am_millionths(given.number);
        return AM_OK;
    case AM_DATUM_TEXT:
        AM_TRY(AM_ENDED(given.text, error));
        AM_TRY(am_check_name("value's text", given.text, sizeof taken->text, error));
        AM_COPY(taken->text, given.text);
        return AM_OK;
    default:
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%d is no type of value", (int)given.type);
    }
}
