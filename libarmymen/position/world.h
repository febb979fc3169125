/* GR-11: the field as the table's terrain and a host game's world make it together.
 *
 * Rules ask here, and not in field/, whatever a host may have a say in. */
#ifndef POSITION_WORLD_H
#define POSITION_WORLD_H

#include "field/route.h"
#include "field/shelter.h"
#include "field/sight.h"
#include "position/game.h"
#include "rules/hooks.h"

/* A question is these lengths, and whether the mover flies. */
enum { AT_X, AT_Y, ELEVATION, STATURE, BASE_RADIUS, FIGURE_FACTS };
enum { CLIMB = 2 * FIGURE_FACTS, FLYING, FACTS };

struct answer {
    int32_t kind, facts[FACTS];
    int32_t value;
};

/* What the host said during one action, leaving out each answer that an empty world would give. */
struct answers {
    struct answer *all;
    size_t count, capacity;
    bool recalled; /* they are sorted, and stand in for the host */
};

/* By kind of question. Each one's fallback is the answer of an empty world. */
extern const struct property am_answer_properties[QUESTIONS];

/* Also drops the repeats. */
void am_sort_answers(struct answers *answers);

static inline bool am_has_host(const am_game *game, enum question_kind kind)
{
    const am_script *script = game->rules->script;
    return (script && script->questions >> kind & 1) ||
           (game->calling.answers && game->calling.answers->recalled);
}

int32_t am_ask_host(const am_game *game, enum question_kind kind, const struct figure *from,
                    const struct figure *to, const struct gait *gait);

static inline int am_hidden_by_host(const am_game *game, const struct figure *viewer,
                                    const struct figure *target)
{
    return am_has_host(game, SHARE_HIDDEN) ? am_ask_host(game, SHARE_HIDDEN, viewer, target, NULL)
                                           : 0;
}

static inline bool am_can_see(const am_game *game, const struct scene *scene,
                              const struct figure *viewer, const struct figure *target)
{
    return am_in_sight(scene, viewer, target) && am_hidden_by_host(game, viewer, target) < 100;
}

/* 100 exactly when the target is not in sight. Below `enough` it may be more than the least. */
static inline int am_share_hidden(const am_game *game, const struct scene *scene,
                                  const struct figure *viewer, const struct figure *target,
                                  int enough)
{
    int hidden = am_percent_hidden(scene, viewer, target, enough);
    return hidden == 100 ? 100 : am_max(hidden, am_hidden_by_host(game, viewer, target));
}

static inline bool am_has_cover(const am_game *game, const struct figure *firer,
                                const struct figure *target, length waist, length reach)
{
    return am_behind_cover(game->field, firer, target, waist, reach) ||
           am_hidden_by_host(game, firer, target) >= 50;
}

static inline bool am_is_roofed(const am_game *game, const struct figure *figure, length reach)
{
    return am_under_roof(game->field, figure, reach) ||
           (am_has_host(game, OVERHEAD_COVER) &&
            am_ask_host(game, OVERHEAD_COVER, figure, NULL, NULL));
}

/* The host is not asked during set-up. Everyone is stood on its ground at the start. */
static inline length am_ground_at(const am_game *game, point at, length radius)
{
    length table = am_elevation(game->field, at, radius);
    if (!am_has_host(game, GROUND_HEIGHT) || !(game->state->turn || game->dice))
        return table;
    length host =
        am_ask_host(game, GROUND_HEIGHT, &(struct figure){at, .radius = radius}, NULL, NULL);
    return table ? am_max(table, host) : host;
}

/* The host's part alone. */
bool am_host_bars_line(const am_game *game, am_id piece, point a, point b);
bool am_host_bars_path(const am_game *game, am_id piece, const struct path *path);

static inline const struct figure *am_figure_in(const void *game, am_id piece)
{
    return am_body_of(game, piece);
}

/* One in which pieces with those marks hide a target, as terrain does. */
static inline struct scene am_scene_with(const am_game *game, unsigned marks)
{
    return (struct scene){game->field, 0, &game->index, marks, am_figure_in, game};
}

#endif
