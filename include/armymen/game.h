/* The game handle: making, copying and storing one. See am_game_new(3). */
#ifndef ARMYMEN_GAME_H
#define ARMYMEN_GAME_H

#include <armymen/rules.h>

#ifdef __cplusplus
extern "C" {
#endif

#define AM_HASH_SIZE 17

typedef struct am_game am_game;
typedef struct am_script am_script;

typedef struct am_summary {
    uint32_t size;
    bool started;
    bool over;
    uint32_t turn; /* the round being played, from 1; or the last one played */
    am_id side;    /* who must decide; 0 before the start and after the end */
    am_id active;  /* the piece that acted last in this side's go, or 0 */
    am_id winner;  /* 0 until the end, and in a draw */
    am_id viewer;  /* the side whose view this is; 0 for the umpire's whole game */
    uint32_t side_count;
    uint32_t group_count;
    uint32_t piece_count;
    uint32_t terrain_count;
    uint32_t goal_count;
    uint32_t action_count;
    uint32_t event_count;
    uint32_t state_count;
    uint32_t undo_count; /* the steps that can be undone, and redone */
    uint32_t redo_count;
    uint64_t seed;
    double width;
    double depth;
    char ending[AM_WORD_SIZE]; /* why it is over, or "none" */
    char phase[AM_WORD_SIZE];  /* empty in a ruleset that has none */
    char title[AM_TITLE_SIZE];
    int32_t revision; /* of the rules that it is played by; since 1.1 */
    bool has_secrets; /* a side's view may differ in its pieces or events; since 1.1 */
} am_summary;

AM_API am_game *am_game_new(const am_rules *rules, double width, double depth, uint64_t seed,
                            am_error *error);
AM_API am_game *am_game_clone(const am_game *game, am_error *error);
AM_API void am_game_free(am_game *game);
AM_API const am_rules *am_game_rules(const am_game *game);
AM_API am_status am_game_summary(const am_game *game, am_summary *summary, am_error *error);

AM_API am_status am_game_hash(const am_game *game, char *text, size_t text_size, am_error *error);
AM_API char *am_game_save(const am_game *game, am_error *error);
AM_API am_game *am_save_read(const char *data, size_t data_size, const am_script *script,
                             am_error *error);
AM_API am_game *am_save_open(const char *path, const am_script *script, am_error *error);

/* For a save, a log, a scenario or a roster. */
AM_API am_status am_text_write(const char *text, const char *path, am_error *error);
AM_API void am_text_free(char *text);

/* As am_text_write(), for bytes of any kind. */
AM_API am_status am_file_write(const char *data, size_t data_size, const char *path,
                               am_error *error);

#ifdef __cplusplus
}
#endif

#endif
