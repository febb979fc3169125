/* What the suites of Operation Sandtrap share. R1 is 12 inches, and a man runs 8. */
#ifndef TESTS_SANDTRAP_H
#define TESTS_SANDTRAP_H

#include "support.h"

#include <stdarg.h>

/* Pieces and terrain as YAML, written one after another. A side's pieces are one group, and THEN
 * starts another. A piece faces the middle of the field, and a ROW runs east, 2 inches apart. */
#define WITH(type, x, y, more) "{type: " type ", at: [" #x ", " #y "], " more "},"
#define AT(type, x, y) WITH(type, x, y, "")
#define ROW(type, x, y, count) WITH(type, x, y, "count: " #count)
#define THEN(group) "]}, {name: " group ", units: ["
#define AREA(kind, x, y, width, depth)                                                             \
    "{kind: " kind ", at: [" #x ", " #y "], size: [" #width ", " #depth "]},"
#define BLOCK(x, y, width, depth, height) AREA("obstacle, height: " #height, x, y, width, depth)
#define FAR_OFF AT("rifleman", 99, 99)

#define END_PHASE ORDER("end-phase")
#define TURN(actor, degrees) ORDER("move", actor, .facing = (degrees), .has_facing = true)
#define POINT(kind, actor, x, y) ORDER(kind, actor, .at = {x, y}, .has_at = true)
#define SHELL(actor, x, y) POINT("shell", actor, x, y)
#define LEAVE(actor, x, y) POINT("leave", actor, x, y)
#define BOARD(actor, carrier) ORDER("board", actor, carrier)

/* Two dice that always hit, and two that never do; and a bomb's die that is on target. */
#define HIT 6, 6
#define MISS 1, 1
enum { ON_TARGET = 5 };

#define FATE(game, id, expected) SAME_TEXT(piece_of(game, id).fate, expected)
#define STATE(game, id, name, expected) ck_assert_int_eq((int)state_of(game, id, name), expected)
#define HIDDEN(game, id, expected) ck_assert_int_eq(piece_of(game, id).hidden, expected)
#define NEAR(point, east, north, within)                                                           \
    HOLDS(hypot((point).x - (east), (point).y - (north)) <= (within), "(%g, %g) is not (%g, %g)",  \
          (point).x, (point).y, (double)(east), (double)(north))
#define STANDS(game, id, x, y) NEAR(piece_of(game, id).at, x, y, 0.001)

/* The piece can go that far north, and that rule refuses a hundredth more. */
#define GOES(game, id, distance, rule)                                                             \
    do {                                                                                           \
        am_point start = piece_of(game, id).at;                                                    \
        LEGAL(game, MOVE(id, {start.x, start.y + (distance)}));                                    \
        REFUSED(game, MOVE(id, {start.x, start.y + (distance) + 0.01}), rule);                     \
    } while (0)

/* Freed when the test ends. */
__attribute__((format(printf, 1, 2))) static inline const char *text(const char *format, ...)
{
    enum { ROOM = 4096 };
    char *made = kept(malloc(ROOM), free);
    va_list values;
    va_start(values, format);
    vsnprintf(made, ROOM, format, values); /* NOLINT(clang-analyzer-valist.Uninitialized) */
    va_end(values);
    return made;
}

static inline const char *unit(const char *type, double x, double y, const char *more)
{
    return text("{type: %s, at: [%.2f, %.2f], %s},", type, x, y, more);
}

/* Not started, and with pieces anywhere. Green's lines are the southern third. */
static inline am_game *arranged(const char *options, const char *terrain, const char *green,
                                const char *tan)
{
    return laid_out("sandtrap",
                    text("options: {free_setup: yes, %s}\nterrain: [%s]", options, terrain),
                    text("[], groups: [{name: main, units: [%s]}]", green),
                    text("[], groups: [{name: main, units: [%s]}]", tan));
}

static inline am_game *battle(const char *options, const char *terrain, const char *green,
                              const char *tan)
{
    return started(arranged(options, terrain, green, tan));
}

/* Ends goes, with no dice rolled, until it is that side's in that phase. */
static inline am_game *until(am_game *game, const char *phase, am_id side)
{
    while (strcmp(summary_of(game).phase, phase) != 0 || summary_of(game).side != side)
        DO(game, END_PHASE);
    return game;
}

static inline am_game *aiming(const char *options, const char *terrain, const char *green,
                              const char *tan)
{
    return until(battle(options, terrain, green, tan), "aiming", GREEN);
}

/* Green's piece 1 at (50, 10) faces tan's piece 2, that far north of it. */
static inline am_game *duel(const char *options, const char *green, const char *tan,
                            double distance)
{
    return aiming(options, "", unit(green, 50, 10, "facing: north"),
                  unit(tan, 50, 10 + distance, "facing: south"));
}

static inline am_status finish_turn(am_game *game, am_dice *dice)
{
    am_status status = AM_OK;
    uint32_t turn = summary_of(game).turn;
    while (status == AM_OK && summary_of(game).turn == turn && !summary_of(game).over)
        status = am_game_apply(game, END_PHASE, dice, &error);
    if (status != AM_OK || !am_dice_left(dice))
        return status;
    snprintf(error.message, sizeof error.message, "%u faces left over", am_dice_left(dice));
    return AM_BAD_ARGUMENT;
}

/* The rest of the turn rolls exactly these faces, or none. */
#define END_TURN(game, ...) OK(finish_turn(game, FACES(__VA_ARGS__)))
#define NEXT_TURN(game) END_TURN(game, 0)

static inline am_status declare(am_game *game, const am_action *attack)
{
    return apply_exactly(until(game, "aiming", piece_of(game, attack->actor).side), attack,
                         FACES(0));
}

/* Declares it in its side's next aiming go. ATTACK then ends the turn. */
#define AIM(game, attack) OK(declare(game, attack))
#define ATTACK(game, attack, ...)                                                                  \
    do {                                                                                           \
        AIM(game, attack);                                                                         \
        END_TURN(game, __VA_ARGS__);                                                               \
    } while (0)

/* For that many shots. */
static inline am_dice *misses(int shots)
{
    am_dice *dice = FACES(0);
    for (; shots > 0; shots--)
        OK(am_dice_supply(dice, (const int32_t[]){MISS}, 2, &error));
    return dice;
}

#endif
