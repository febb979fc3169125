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
    CORRECTION(MORTARS_THREATEN_LEADERS, "dirt-bombs", 2,                                          \
        "DB-8: a leader is placed out of mortar range if he can be.")                              \
    CORRECTION(LEADERS_ARE_SPARED, "dirt-bombs", 2,                                                \
        "DB-8: a leader who had to be placed in range is safe from attacks in the first turn.")    \
    CORRECTION(ALL_ROUND_FIRE, "dirt-bombs", 2,                                                    \
        "DB-13: mortars, artillery and wounded men attack in any direction.")                      \
    CORRECTION(MACHINES_BAR_THE_WAY, "dirt-bombs", 2,                                              \
        "DB-14: nothing on the ground passes through an enemy's land vehicle or turret.")          \
    CORRECTION(MELEE_BETWEEN_BASES, "dirt-bombs", 2,                                               \
        "DB-19: melee is measured between outlines, and needs a touch.")                           \
    CORRECTION(BLASTS_HAVE_HEIGHT, "dirt-bombs", 2,                                                \
        "DB-23: a blast reaches no farther up or down than across, nor through tall terrain.")     \
    CORRECTION(THROWS_HAVE_A_CEILING, "dirt-bombs", 2,                                             \
        "DB-26: a grenade goes over nothing taller than its range.")                               \
    CORRECTION(TURRETS_STAY_DESTROYED, "dirt-bombs", 2,                                            \
        "DB-34: a destroyed stationary turret stays out of the box.")                              \
    CORRECTION(PASSENGERS_WORK, "dirt-bombs", 2,                                                   \
        "DB-35: a passenger can do all but attack, and his kits ride with him.")                   \
    CORRECTION(PARATROOPERS_STAND_ALONE, "dirt-bombs", 2,                                          \
        "DB-36: a paratrooper cannot be bought as another type too.")                              \
    CORRECTION(WOUNDED_LIE_DOWN, "dirt-bombs", 2,                                                  \
        "DB-39: a wounded man is knocked over.")                                                   \
    CORRECTION(TOUCH_NEEDS_A_WAY, "dirt-bombs", 2,                                                 \
        "DB-48: tall terrain stops a touch, and a flag or a mine that is out of touch is "         \
        "not near.")                                                                               \
    CORRECTION(EARTHWORKS_GIVE_COVER, "sandtrap", 2,                                               \
        "ST-6: a vehicle or gun in an earthwork, or close behind one, has cover.")                 \
    CORRECTION(GRENADES_HAVE_A_CEILING, "sandtrap", 2,                                             \
        "ST-8: a grenade goes over nothing that is higher than its range.")                        \
    CORRECTION(BUNKERS_SHELTER_GUNS, "sandtrap", 2,                                                \
        "ST-11: a bunker gives its armor to a gun, as it does to the crew.")                       \
    CORRECTION(TURNING_IS_TRAVERSE, "sandtrap", 2,                                                 \
        "ST-13: the turning of a gun or a big mortar counts against its traverse.")                \
    CORRECTION(FIREFIGHT_COSTS_ONE_MOVE, "sandtrap", 2,                                            \
        "ST-20: a firefight costs each side one move, whichever moves first.")                     \
    CORRECTION(PASSENGERS_DO_THEIR_JOBS, "sandtrap", 2,                                            \
        "ST-28: an officer stops a rout, and a minesweeper clears, from aboard a carrier.")        \
    CORRECTION(HILLS_HIDE_MARKERS, "sandtrap", 2,                                                  \
        "ST-35: any hill hides a marker, which is only as tall as what is under it.")              \
    CORRECTION(RECON_PLACES_PIECES, "sandtrap", 2,                                                 \
        "ST-36: what a pilot sees is put on the field.")                                           \
    CORRECTION(TANKS_OVERWHELM, "sandtrap", 2,                                                     \
        "ST-38: a force is all the enemy in sight out to R2, and a tank counts as ten men.")       \
    CORRECTION(WALLS_PART_MEN, "sandtrap", 2,                                                      \
        "ST-43: men do not fight or help each other through a high wall, or from a roof.")         \
    CORRECTION(BUNKERS_ARE_TARGETS, "sandtrap", 2,                                                 \
        "ST-46: direct fire and blasts destroy a bunker, and those inside it.")                    \
    CORRECTION(NO_EMPTY_SHOTS, "island-assault", 2,                                                \
        "IA-3: a shot that would throw no dice is refused.")                                       \
    CORRECTION(NO_EMPTY_VOLLEYS, "dice-allocation", 2,                                             \
        "DA-7: a shot that would throw no dice is refused.")                                       \
    CORRECTION(PASS_PAYS, "dice-allocation", 2,                                                    \
        "DA-6: a unit that passes pays to hold and for its morale, as far as it can.")             \
    CORRECTION(SPOTTED_UNAWARES, "kriegsspiel", 2,                                                 \
        "KS-7: a side is not told that a hidden enemy has spotted its unit.")                      \
    CORRECTION(METRIC_SLACK, EVERY_RULESET, 2,                                                     \
        "GR-1: once a length is given in a metric unit, limits allow for its rounding.")           \
    CORRECTION(SEALED_JOINTS, EVERY_RULESET, 2,                                                    \
        "GR-3: terrain that touches has no crack for sight, cover or a blast to pass.")            \
    CORRECTION(JOINED_ROOFS, EVERY_RULESET, 2,                                                     \
        "GR-3: a piece may be placed across the joint of two solid pieces of one height.")         \
    CORRECTION(HOLLOWS_BY_THE_LINE, EVERY_RULESET, 2,                                              \
        "GR-4: hollow terrain counts as the line meets it, in one piece or several.")              \
    CORRECTION(COVER_WHERE_CROSSED, EVERY_RULESET, 2,                                              \
        "GR-4: cover must be within reach where the line of fire meets it.")                       \
    CORRECTION(NO_STRAY_AMOUNTS, EVERY_RULESET, 2,                                                 \
        "GR-12: a replacement gives no amount to a resolver that has none.")
/* clang-format on */

#define AM_AS_REVISION(name, ruleset, revision, reason) name##_REVISION = (revision),
enum { FIRST_REVISION = 1, AM_CORRECTIONS(AM_AS_REVISION) };

/* For anything that carries its game's revision. */
#define AM_CORRECTED(holder, name) ((holder)->revision >= name##_REVISION)

int32_t am_latest_revision(const char *ruleset);

#endif
