/* A log's digest: the one before, mixed with one for each part of the save. See armymen-replay(5).
 *
 * Bytes are compared only to learn which parts need not be written again. What is summed is the
 * save's own text, so the digest owes nothing to the layout of the state, and a field that a later
 * release adds changes it no more than it does the hash. */
#include "io/digest.h"

#include "io/save.h"

#include <stdlib.h>

static uint64_t finish(const struct nest *part)
{
    am_end(part);
    return am_splitmix(&part->text->digest);
}

static uint64_t digest_part(void (*put)(struct nest *, const am_game *), const am_game *game)
{
    struct nest part = {&(struct text){0}, JSON_LINE};
    put(&part, game);
    return finish(&part);
}

static uint64_t digest_piece(const am_game *game, am_id id)
{
    struct nest part = {&(struct text){.digest = id}, JSON_LINE};
    am_put_saved_piece(&part, game, id);
    return finish(&part);
}

/* What is shared is copied before it is changed, so its address tells whether it has been. */
static bool same_setting(const am_game *game, const am_game *last)
{
    return game->rules == last->rules && game->field == last->field;
}

static bool same_forces_and_stakes(const am_game *game, const am_game *last)
{
    const struct state *now = game->state, *then = last->state;
    size_t size = offsetof(struct state, pieces) - offsetof(struct state, side_count);
    return am_same_tail(game, last) &&
           memcmp((const char *)now + offsetof(struct state, side_count),
                  (const char *)then + offsetof(struct state, side_count), size) == 0;
}

static bool same_piece(const am_game *game, const am_game *last, am_id id)
{
    const void *now = am_piece_of(game, id);
    return id <= last->state->piece_count &&
           memcmp(now, am_piece_of(last, id), sizeof(struct piece)) == 0 &&
           (game->values == last->values ||
            !(am_value_at(game->values, id, 0) || am_value_at(last->values, id, 0)));
}

/* With nothing to compare it to, every part is digested. */
static void update_parts(struct digest *digest, const am_game *game, const am_game *last)
{
    if (!last) {
        digest->setting = digest_part(am_put_setting, game);
        digest->all_pieces = 0;
    }
    if (!last || !same_forces_and_stakes(game, last)) {
        digest->forces = digest_part(am_put_forces, game);
        digest->stakes = digest_part(am_put_stakes, game);
    }
    for (am_id id = 1; id <= game->state->piece_count; id++) {
        uint64_t *own = &digest->pieces[id - 1];
        if (last && same_piece(game, last, id))
            continue;
        if (last && id <= last->state->piece_count)
            digest->all_pieces -= *own;
        *own = digest_piece(game, id);
        digest->all_pieces += *own;
    }
}

am_status am_update_digest(struct digest *digest, const am_game *game, struct phrase *hex,
                           am_error *error)
{
    AM_TRY(am_reserve(&digest->pieces, &digest->capacity, game->state->piece_count,
                      sizeof *digest->pieces, error));
    update_parts(digest, game,
                 digest->last && same_setting(game, digest->last) ? digest->last : NULL);
    if (digest->last)
        AM_TRY(am_game_reset(digest->last, game, error));
    else if (!(digest->last = am_game_clone(game, error)))
        return AM_NO_MEMORY;
    uint64_t sum = digest->chain + digest->setting + digest->forces + digest->all_pieces +
                   digest->stakes + digest_part(am_put_standing, game);
    digest->chain = am_splitmix(&sum);
    *hex = am_hexadecimal(digest->chain);
    return AM_OK;
}

void am_digest_release(struct digest *digest)
{
    am_game_free(digest->last);
    free(digest->pieces);
}
