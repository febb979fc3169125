/* What has been done. See am_game_undo(3), am_game_history(3) and am_game_log(3). */
#ifndef ARMYMEN_HISTORY_H
#define ARMYMEN_HISTORY_H

#include <armymen/action.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct am_history am_history;

typedef struct am_entry {
    uint32_t size;
    uint32_t turn; /* these two are as they were before it */
    am_id side;
    uint32_t face_count;
    bool follows;     /* an observer did it, in the same step as the entry before */
    bool supplied;    /* its dice were the caller's, and not the game's own */
    const char *kind; /* start, action or umpire; static */
} am_entry;

AM_API am_status am_game_undo(am_game *game, uint32_t steps, am_error *error);
AM_API am_status am_game_redo(am_game *game, uint32_t steps, am_error *error);

AM_API am_history *am_game_history(const am_game *game, am_error *error);
AM_API uint32_t am_history_count(const am_history *history);
AM_API am_status am_history_get(const am_history *history, uint32_t index, am_entry *entry,
                                am_error *error);
AM_API am_status am_history_action(const am_history *history, uint32_t index, am_action *action,
                                   am_error *error);
AM_API int32_t am_history_face(const am_history *history, uint32_t index, uint32_t die);
AM_API void am_history_free(am_history *history);

AM_API char *am_game_log(const am_game *game, am_error *error);
AM_API am_status am_game_keep_log(am_game *game, const char *path, am_error *error);
AM_API am_game *am_replay_read(const char *data, size_t data_size, const am_script *script,
                               am_error *error);
AM_API am_game *am_replay_open(const char *path, const am_script *script, am_error *error);

#ifdef __cplusplus
}
#endif

#endif
