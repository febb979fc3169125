/* Read-only questions, as a user interface asks them. See am_game_piece(3). */
#ifndef ARMYMEN_QUERY_H
#define ARMYMEN_QUERY_H

#include <armymen/action.h>
#include <armymen/setup.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct am_side {
    uint32_t size;
    uint32_t in_play;
    uint32_t lost;
    am_id home;
    int32_t money;
    char name[AM_NAME_SIZE];
    char bot[AM_NAME_SIZE];
    int32_t playouts; /* the most that the search bot spends on a choice */
} am_side;

typedef struct am_sight {
    uint32_t size;
    bool visible; /* by the ruleset, so facing counts where it has a rule */
    bool cover;
    double hidden;   /* the share of the target that terrain hides, from 0 to 1 */
    double distance; /* center to center */
    double gap;      /* outline to outline */
} am_sight;

typedef struct am_route {
    uint32_t size;
    bool arrives; /* the move ends at the point asked for */
    am_point end;
    double cost;
    double allowance;
    bool reachable;   /* a way leads to the point, in however many moves */
    bool unreachable; /* none does; if neither is set, the search could not tell */
} am_route;

AM_API am_status am_game_side(const am_game *game, am_id id, am_side *side, am_error *error);
AM_API am_status am_game_state(const am_game *game, uint32_t index, am_value *value,
                               am_error *error);
AM_API am_status am_game_piece(const am_game *game, am_id id, am_piece *piece, am_error *error);
AM_API am_status am_game_piece_state(const am_game *game, am_id id, uint32_t index, am_value *value,
                                     am_error *error);
AM_API am_status am_game_terrain(const am_game *game, am_id id, am_terrain *terrain,
                                 am_error *error);
AM_API am_status am_game_goal(const am_game *game, uint32_t index, am_goal *goal, am_error *error);

AM_API am_id am_game_find_side(const am_game *game, const char *name, am_error *error);
AM_API am_id am_game_find_piece(const am_game *game, const char *name, am_error *error);
AM_API am_id am_game_find_terrain(const am_game *game, const char *name, am_error *error);
AM_API am_status am_game_piece_at(const am_game *game, double x, double y, am_id *piece,
                                  am_error *error);

AM_API am_status am_game_sight(const am_game *game, am_id viewer, am_id target, am_sight *sight,
                               am_error *error);
AM_API am_status am_game_route(const am_game *game, am_id piece, double x, double y,
                               am_action *move, am_route *route, am_error *error);

#ifdef __cplusplus
}
#endif

#endif
