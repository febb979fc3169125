/* The field, drawn. See am_game_svg(3). */
#ifndef ARMYMEN_PICTURE_H
#define ARMYMEN_PICTURE_H

#include <armymen/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Each text is freed with am_text_free(). */
AM_API char *am_game_svg(const am_game *game, am_error *error);
AM_API char *am_game_scene_json(const am_game *game, const am_game *before, am_error *error);

#ifdef __cplusplus
}
#endif

#endif
