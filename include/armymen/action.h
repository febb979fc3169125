/* Checking, applying and listing actions. See am_game_apply(3) and am_game_attack_odds(3). */
#ifndef ARMYMEN_ACTION_H
#define ARMYMEN_ACTION_H

#include <armymen/game.h>
#include <armymen/odds.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct am_menu am_menu;

typedef struct am_action {
    uint32_t size;
    char kind[AM_WORD_SIZE]; /* one of the ruleset's AM_ACTIONS */
    am_id actor;
    am_id target;
    double facing;
    bool has_facing;
    uint32_t point_count;
    am_point path[AM_MAX_POINTS]; /* waypoints, without the start */
    am_point at;                  /* where to put a piece */
    bool has_at;
    char type[AM_TYPE_SIZE]; /* what to buy, as in am_piece */
    char pose[AM_WORD_SIZE];
    char weapon[AM_WORD_SIZE]; /* empty takes the first that can make the attack */
    int32_t amount;            /* such as how many dice to spend */
    char text[AM_NAME_SIZE];   /* such as a card, or a question for the coin */
} am_action;

AM_API am_status am_game_check(const am_game *game, const am_action *action, am_error *error);
AM_API am_status am_game_apply(am_game *game, const am_action *action, am_dice *dice,
                               am_error *error);
AM_API am_odds *am_game_odds(const am_game *game, const am_action *action, am_error *error);
AM_API am_odds *am_game_attack_odds(const am_game *game, const am_action *actions,
                                    size_t action_count, const char *measure, am_error *error);

AM_API am_menu *am_game_menu(const am_game *game, am_error *error);
AM_API am_menu *am_game_piece_menu(const am_game *game, am_id piece, am_error *error);
AM_API uint32_t am_menu_count(const am_menu *menu);
AM_API am_status am_menu_get(const am_menu *menu, uint32_t index, am_action *action,
                             am_error *error);
AM_API void am_menu_free(am_menu *menu);

#ifdef __cplusplus
}
#endif

#endif
