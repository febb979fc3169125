/* Every change since 1.0 that can make the same actions end otherwise.
 *
 * A game is played by one revision, and a log by the one that it names. So the old behavior stays,
 * as one branch of the rule that asks AM_CORRECTED(). A released line never changes, and a release
 * gives all its corrections the next number. */
#ifndef BASE_CORRECTIONS_H
#define BASE_CORRECTIONS_H

#include <stdint.h>

#define EVERY_RULESET ""

/* clang-format off */
#define AM_CORRECTIONS(CORRECTION)                                                                 \
    CORRECTION(LANDING_BY_WALKING, EVERY_RULESET, 2,                                               \
        "GR-16: a piece that the library puts down lands where it could have walked.")             \
    CORRECTION(SEALED_GROUND, "sandtrap", 2,                                                       \
        "ST-14: water or obstacles that touch leave no way between them.")                         \
    CORRECTION(WAY_OUT_OF_BAD_GROUND, "sandtrap", 2,                                               \
        "ST-14: a piece that starts on ground that it could not enter may leave it.")              \
    CORRECTION(NO_STRAY_AMOUNTS, EVERY_RULESET, 2,                                                 \
        "GR-12: a replacement gives no amount to a resolver that has none.")
/* clang-format on */

#define AM_AS_REVISION(name, ruleset, revision, reason) name##_REVISION = (revision),
enum { FIRST_REVISION = 1, AM_CORRECTIONS(AM_AS_REVISION) };

/* For anything that carries its game's revision. */
#define AM_CORRECTED(holder, name) ((holder)->revision >= name##_REVISION)

int32_t am_latest_revision(const char *ruleset);

#endif
