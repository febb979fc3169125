/* The ways that an attack can go, with those that come to the same thing merged. */
#ifndef GAME_JUNCTIONS_H
#define GAME_JUNCTIONS_H

#include "base/error.h"
#include "rules/weight.h"

/* A run of words in a store. */
struct span {
    size_t at, count;
};

struct store {
    int32_t *words;
    size_t count, capacity;
};

struct path_end {
    struct weight weight;
    struct span key;  /* all that its future depends on */
    struct span lead; /* the results of the throws that come here from its origin */
    size_t origin;    /* the position in which its attack began */
    int32_t left;     /* as am_junction() was told; 0 when the attack is over */
    uint32_t hash;
};

/* Zeroed, it is empty. */
struct paths {
    struct path_end *ends;
    size_t count, capacity;
    uint32_t *slots; /* a hash table of places among the ends, from 1 */
    size_t slot_count;
    struct store store;
};

/* Adds whole words. They may not lie in the store itself. */
am_status am_store(struct store *store, const void *data, size_t size, am_error *error);

/* Adds the weight to the end with that key, or makes a new one, which *made is then set to. */
am_status am_paths_meet(struct paths *paths, const struct store *key, struct weight weight,
                        struct path_end **made, am_error *error);

void am_paths_release(struct paths *paths);

#endif
