/* What a front end reads, in one call each. See am_game_json(3). */
#ifndef ARMYMEN_JSON_H
#define ARMYMEN_JSON_H

#include <armymen/game.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Each text is freed with am_text_free(). */
AM_API char *am_rules_json(const am_rules *rules, am_error *error);
AM_API char *am_game_json(const am_game *game, am_error *error);
AM_API char *am_game_menu_json(const am_game *game, am_id piece, am_error *error);
AM_API char *am_game_events_json(const am_game *game, uint32_t first, am_error *error);

#ifdef __cplusplus
}
#endif

#endif
