/* The ways that an attack can go, with those that come to the same thing merged. */
#include "game/junctions.h"

#include <stdlib.h>
#include <string.h>

am_status am_store(struct store *store, const void *data, size_t size, am_error *error)
{
    size_t count = store->count + size / sizeof *store->words;
    if (!size)
        return AM_OK;
    AM_TRY(am_reserve(&store->words, &store->capacity, count, sizeof *store->words, error));
    memcpy(store->words + store->count, data, size);
    store->count = count;
    return AM_OK;
}

static uint32_t hash_of(const struct store *key)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < key->count; i++)
        hash = ((hash << 5 | hash >> 59) ^ (uint32_t)key->words[i]) * 0x9e3779b97f4a7c15U;
    return (uint32_t)(hash >> 32);
}

/* The key's slot, or the empty one where it belongs. With no key, always an empty one. */
static uint32_t *slot_for(const struct paths *paths, uint32_t hash, const struct store *key)
{
    for (size_t i = hash;; i++) {
        uint32_t *slot = &paths->slots[i & (paths->slot_count - 1)];
        const struct path_end *end = *slot ? &paths->ends[*slot - 1] : NULL;
        if (!end || (key && end->hash == hash && end->key.count == key->count &&
                     memcmp(paths->store.words + end->key.at, key->words,
                            key->count * sizeof *key->words) == 0))
            return slot;
    }
}

static am_status make_room(struct paths *paths, am_error *error)
{
    AM_TRY(
        am_reserve(&paths->ends, &paths->capacity, paths->count + 1, sizeof *paths->ends, error));
    if (2 * paths->count < paths->slot_count)
        return AM_OK;
    size_t slot_count = paths->slot_count ? 2 * paths->slot_count : 64;
    uint32_t *slots = calloc(slot_count, sizeof *slots);
    if (!slots)
        return AM_OUT_OF_MEMORY(error);
    free(paths->slots);
    paths->slots = slots;
    paths->slot_count = slot_count;
    for (uint32_t i = 0; i < paths->count; i++)
        *slot_for(paths, paths->ends[i].hash, NULL) = i + 1;
    return AM_OK;
}

am_status am_paths_meet(struct paths *paths, const struct store *key, struct weight weight,
                        struct path_end **made, am_error *error)
{
    AM_TRY(make_room(paths, error));
    uint32_t hash = hash_of(key), *slot = slot_for(paths, hash, key);
    *made = NULL;
    if (*slot) {
        paths->ends[*slot - 1].weight = am_weight_plus(paths->ends[*slot - 1].weight, weight);
        return AM_OK;
    }
    struct span span = {paths->store.count, key->count};
    AM_TRY(am_store(&paths->store, key->words, key->count * sizeof *key->words, error));
    *made = &paths->ends[paths->count];
    **made = (struct path_end){weight, span, .hash = hash};
    *slot = (uint32_t)++paths->count;
    return AM_OK;
}

void am_paths_release(struct paths *paths)
{
    free(paths->ends);
    free(paths->slots);
    free(paths->store.words);
    *paths = (struct paths){0};
}
