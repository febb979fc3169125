/* Letting the library play a side. See am_game_play(3), am_game_set_task(3) and
 * am_thought_new(3). */
#ifndef ARMYMEN_BOTS_H
#define ARMYMEN_BOTS_H

#include <armymen/action.h>
#include <armymen/looks.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AM_MAX_PLAYOUTS 1000000

typedef struct am_thought am_thought;

typedef struct am_task {
    uint32_t size;
    char kind[AM_WORD_SIZE]; /* none, stay, defend, take or guard; empty is none */
    am_id piece;             /* to guard */
    am_id area;              /* any terrain, to defend or take */
} am_task;

AM_API const char *am_bot_name(uint32_t index);
AM_API am_status am_game_set_bot(am_game *game, am_id side, const char *bot, am_error *error);
AM_API am_status am_game_set_playouts(am_game *game, am_id side, int32_t playouts, am_error *error);
AM_API am_status am_game_choose(const am_game *game, am_action *action, am_error *error);
AM_API am_status am_game_step(am_game *game, am_error *error);
AM_API am_status am_game_play(am_game *game, uint32_t most_actions, am_error *error);

AM_API am_status am_game_set_task(am_game *game, am_holder holder, am_id id, const am_task *task,
                                  am_error *error);
AM_API am_status am_game_task(const am_game *game, am_holder holder, am_id id, am_task *task,
                              am_error *error);

AM_API am_thought *am_thought_new(const am_game *game, am_error *error);
AM_API am_status am_thought_advance(am_thought *thought, uint32_t most_actions, am_error *error);
AM_API bool am_thought_done(const am_thought *thought);
AM_API am_status am_thought_action(const am_thought *thought, am_action *action, am_error *error);
AM_API void am_thought_free(am_thought *thought);

#ifdef __cplusplus
}
#endif

#endif
