/* What holds for a whole picture: its frame, its scale, and how each side is marked. */
#include "present/picture/scene.h"

#include <math.h>
#include <stdlib.h>

const struct emblem am_emblems[AM_MAX_SIDES] = {
    {"\xe2\x97\x8f", "M0 -.85a.85 .85 0 1 0 .01 0z"},
    {"\xe2\x96\xb2", "M0 -1.1L1.1 .8H-1.1z"},
    {"\xe2\x96\xa0", "M-.8 -.8H.8V.8H-.8z"},
    {"\xe2\x97\x86", "M0 -1.1L1.1 0L0 1.1L-1.1 0z"},
    {"\xe2\x98\x85", "M0 -1.2L.3 -.4H1.15L.5 .15L.7 1L0 .5L-.7 1L-.5 .15L-1.15 -.4H-.3z"},
    {"\xe2\x9c\x9a", "M-.35 -1h.7v.65H1v.7H.35V1h-.7V.35H-1v-.7h.65z"},
    {"\xe2\x96\xbc", "M0 1.1L1.1 -.8H-1.1z"},
    {"\xe2\x96\xac", "M-1.1 -.4H1.1V.4H-1.1z"},
};

/* Sides whose names have no color take these from the top. */
static const struct plastic {
    const char *name, *color, *other_name;
} plastics[] = {
    {"green", "#4f9a3c"},
    {"tan", "#dba860", "beige"},
    {"blue", "#4a86d4"},
    {"gray", "#969ca3", "grey"},
    {"red", "#d6493e"},
    {"yellow", "#f0d13c"},
    {"purple", "#9563c4", "violet"},
    {"orange", "#ee8630"},
    {"black", "#4a4d54"},
    {"white", "#f6f5ef"},
    {"brown", "#94623c"},
    {"pink", "#ef92b8"},
    {"olive", "#858f38"},
    {"khaki", "#bdb076"},
    {"navy", "#37508f"},
    {"teal", "#2fa39b"},
    {"gold", "#d9ad21"},
    {"silver", "#c5c9ce"},
};
enum { PLASTICS = sizeof plastics / sizeof *plastics };

/* With no word, the first that is free. */
static const char *take_color(bool *taken, const char *word)
{
    for (size_t i = 0; i < PLASTICS; i++) {
        const char *other = plastics[i].other_name;
        if (!taken[i] &&
            (!word || strcmp(word, plastics[i].name) == 0 || (other && strcmp(word, other) == 0))) {
            taken[i] = true;
            return plastics[i].color;
        }
    }
    return NULL;
}

/* Short names choose first, so that "green" is green beside "green reserves". */
static void choose_colors(struct scene *scene)
{
    bool taken[PLASTICS] = {false};
    am_side sides[AM_MAX_SIDES];
    size_t sizes[AM_MAX_SIDES];
    uint32_t count = scene->now.side_count;
    for (uint32_t i = 0; i < count; i++) {
        sides[i] = (am_side){sizeof *sides};
        (void)am_game_side(scene->game, i + 1, &sides[i], NULL);
        sizes[i] = strlen(sides[i].name);
    }
    for (size_t size = 1; size < AM_NAME_SIZE; size++) {
        for (uint32_t i = 0; i < count; i++) {
            char word[AM_WORD_SIZE];
            const char *at = sides[i].name;
            while (sizes[i] == size && !scene->colors[i] && am_next_word(&at, word))
                scene->colors[i] = take_color(taken, word);
        }
    }
    for (uint32_t i = 0; i < count; i++)
        if (!scene->colors[i])
            scene->colors[i] = take_color(taken, NULL);
}

am_status am_set_scene(struct scene *scene, const am_game *game, struct stencils *stencils,
                       am_error *error)
{
    *scene = (struct scene){game, {sizeof scene->now}, stencils};
    AM_TRY(am_game_summary(game, &scene->now, error));
    double width = scene->now.width, depth = scene->now.depth, longest = fmax(width, depth);
    scene->enlargement = round(100 * fmin(fmax(longest / 54, 1), 1.6)) / 100;

    /* A man on the north edge stands up out of the field. */
    double margin = longest / 100 + scene->enlargement;
    double edges[] = {-margin, -depth - 2 * margin, width + 2 * margin, depth + 3 * margin};
    memcpy(scene->box, edges, sizeof edges);
    choose_colors(scene);

    scene->aboard = calloc(scene->now.piece_count + 1, sizeof *scene->aboard);
    if (!scene->aboard)
        return AM_OUT_OF_MEMORY(error);
    for (am_id id = 1; id <= scene->now.piece_count; id++) {
        const struct piece *piece = am_piece_of(game, id);
        if (piece->carrier && !am_is_lost(piece))
            scene->aboard[piece->carrier]++;
    }
    return AM_OK;
}
