/* One player's seat at a game: what he may do, as the referee tells it. Nothing here draws. */
#ifndef VIEWER_SEAT_H
#define VIEWER_SEAT_H

#include <armymen/armymen.h>

enum { MOST_CHOICES = 8, MOST_TARGETS = 64 };

struct target {
    am_id piece;
    double chance; /* of harm; below 0 if it cannot be worked out */
};

struct seat {
    am_game *game; /* the umpire's, secrets and all */
    am_game *view; /* what the player knows; every id here is the view's */
    am_summary now;
    am_id side;

    /* The figure in hand, and what it can do. */
    am_id held;
    double reach;
    struct target targets[MOST_TARGETS];
    size_t target_count;
    am_action choices[MOST_CHOICES]; /* the actions that no drag gives */
    size_t choice_count;

    /* What letting go here would do. The order has no kind if that is nothing. */
    am_action order;
    am_point aim;
    bool refused;
    char advice[AM_TEXT_SIZE];
};

/* Starts the game, which stays the caller's. */
am_status seat_take(struct seat *seat, am_game *game, am_id side, am_error *error);
void seat_leave(struct seat *seat);

am_piece seat_piece(const struct seat *seat, am_id id);
am_side seat_side(const struct seat *seat, am_id id);
bool seat_has_the_go(const struct seat *seat);

/* Adds to the text all that the rules want shown of a piece, a group, a side or the game. */
void seat_read_gauges(const struct seat *seat, am_holder holder, am_id id, char *text, size_t size);

void seat_pick_up(struct seat *seat, am_point at);
void seat_aim(struct seat *seat, am_point at);
void seat_let_go(struct seat *seat);
void seat_put_down(struct seat *seat);
void seat_choose(struct seat *seat, size_t choice);
void seat_end_turn(struct seat *seat);

/* One action by the bot of whichever side has the go, be it the player's. */
void seat_let_bot_act(struct seat *seat);

#endif
