/* Groups: pieces that go forward together. See am_game_add_group(3). */
#ifndef ARMYMEN_GROUP_H
#define ARMYMEN_GROUP_H

#include <armymen/game.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct am_group {
    uint32_t size;
    am_id side;
    uint32_t in_play;
    uint32_t lost;
    uint32_t state_count;
    char name[AM_NAME_SIZE];
    char label[AM_TITLE_SIZE];
} am_group;

AM_API am_id am_game_add_group(am_game *game, am_id side, const char *name, am_error *error);
AM_API am_status am_game_set_group_trait(am_game *game, am_id id, const char *name,
                                         const char *setting, am_error *error);
AM_API am_status am_game_group(const am_game *game, am_id id, am_group *group, am_error *error);
AM_API am_status am_game_group_state(const am_game *game, am_id id, uint32_t index, am_value *value,
                                     am_error *error);
AM_API am_id am_game_find_group(const am_game *game, am_id side, const char *name, am_error *error);

#ifdef __cplusplus
}
#endif

#endif
