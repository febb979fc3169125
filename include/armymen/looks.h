/* What to draw for a piece, and what a player must be shown. See am_game_look(3) and
 * am_game_gauge(3). */
#ifndef ARMYMEN_LOOKS_H
#define ARMYMEN_LOOKS_H

#include <armymen/game.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct am_look {
    uint32_t size;
    int32_t men;        /* that it has now; 0 where the rules count none */
    const char *figure; /* static: "rifle", "officer", "tank", "mine" and so on */
    double turret;      /* degrees counterclockwise from the hull's facing */
    int32_t price;
    bool machine;                  /* the figure is a machine or a thing, and not a man */
    bool squad;                    /* it is a body of men, to be drawn as several */
    bool token;                    /* the game puts it down itself, and no player fields it */
    char price_text[AM_WORD_SIZE]; /* such as "$100"; empty in a game with no prices */
} am_look;

typedef enum am_holder {
    AM_OF_GAME = 0, /* whose id is 0 */
    AM_OF_SIDE = 1,
    AM_OF_GROUP = 2,
    AM_OF_PIECE = 3
} am_holder;

/* One fact that a player must see. The pointers are static. */
typedef struct am_gauge {
    uint32_t size;
    const char *name;
    const char *kind; /* strength, count, money, mark or word */
    const char *tone; /* plain, harm or hindrance */
    const char *rule;
    double number;
    double most;              /* 0 if it has no limit */
    char text[AM_TITLE_SIZE]; /* ready to print, such as "7 of 10 men" */
} am_gauge;

AM_API am_status am_rules_look(const am_rules *rules, const char *type, am_look *look,
                               am_error *error);
AM_API am_status am_game_look(const am_game *game, am_id piece, am_look *look, am_error *error);

AM_API uint32_t am_game_gauge_count(const am_game *game, am_holder holder, am_id id);
AM_API am_status am_game_gauge(const am_game *game, am_holder holder, am_id id, uint32_t index,
                               am_gauge *gauge, am_error *error);

#ifdef __cplusplus
}
#endif

#endif
