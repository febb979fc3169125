/* The weapons, pieces, terrain and d6 charts of Operation Sandtrap. */
#include "rulesets/sandtrap/tables.h"

const char *const am_st_falls[] = {"short", "long", "left", "right", "on-target", NULL};
const char *const am_st_nerves[] = {"holds", "half-move-back", "move-back", "routs", NULL};

enum {
    SMALL_MORTAR = TANK_SHELL + 1,
    BIG_MORTAR,
    LIGHT_SHELL,
    MEDIUM_SHELL,
    HEAVY_SHELL,
    LIGHT_CANNON,
    MEDIUM_CANNON,
    HEAVY_CANNON,
    BAZOOKA,
    RECOILLESS,
    HEAVY_MG,
    TANK_FLAME,
    LIGHT_MG,
    RIFLE,
    SMG,
    FLAME,
    PISTOL
};

/* clang-format off */
#define R(count) true, 100 * (count)
#define I(count) false, 100 * (count)
#define BOMB(size, strength) .shots = 1, .traverse = 100, .circle = (size), .blast = (strength)

static const struct weapon weapons[] = {
    {"hand-grenade",        I(2), BOMB(CUP, 1)},
    {"tank-shell",          R(6), BOMB(CUP, 2)},
    {"small-mortar",        R(2), BOMB(CUP, 1), .needs_loader = true},
    {"big-mortar",          R(3), 1, .traverse = 25, .circle = BUCKET, .blast = 2},
    {"light-cannon-shell",  R(3), BOMB(CUP, 2)},
    {"medium-cannon-shell", R(4), BOMB(BUCKET, 2)},
    {"heavy-cannon-shell",  R(6), BOMB(BUCKET, 3)},
    /* name                range shots power     sprays loader traverse shell */
    {"light-cannon",        R(2),  2, {3, 2, 1}, true,  false, 100, LIGHT_SHELL},
    {"medium-cannon",       R(4),  1, {5, 4, 2}, false, false, 100, MEDIUM_SHELL},
    {"heavy-cannon",        R(6),  1, {9, 5, 4}, false, false,  25, HEAVY_SHELL},
    {"bazooka",             R(1),  1, {4, 4, 4}, false, true,  100},
    {"recoilless-rifle",    R(1),  1, {4, 4, 4}, false, true,  100},
    {"heavy-machine-gun",   R(2), 10, {2, 2, 1}, true,  true,  100},
    {"tank-flamethrower",   R(1),  1, {5, 5, 5}, false, false, 100},
    {"light-machine-gun",   I(3), 10, {2, 2, 2}, true,  true,  100},
    {"rifle",               I(3),  1, {1, 1, 1}, false, false, 100},
    {"submachine-gun",      I(2),  5, {1, 1, 1}, true,  false, 100},
    {"flamethrower",        I(2),  1, {4, 4, 4}, false, false, 100},
    {"pistol",              I(1),  1, {1, 1, 1}, false, false, 100},
};

#define SPEEDS(road, open, rough) 100 * (road), 100 * (open), 100 * (rough)
#define A_MAN(arm, job) MAN, (arm), (job), SPEEDS(2, 2, 2), 100, .length = INCH, .width = INCH, .height = INCH
#define SIZE(along, across, high) .length = (along), .width = (across), .height = (high)

static const struct unit units[] = {
    {"marker",               TOKEN, SIZE(1000, 500, 200)},
    {"smoke",                TOKEN, SIZE(100, 100, 800)},
    {"breach",               TOKEN, SIZE(100, 100, 10)},
    {"coin",                 TOKEN, SIZE(100, 100, 10)},
    {"crewman",              A_MAN(RIFLE,        NO_ROLE)},
    {"rifleman",             A_MAN(RIFLE,        NO_ROLE)},
    {"submachine-gunner",    A_MAN(SMG,          NO_ROLE)},
    {"machine-gunner",       A_MAN(LIGHT_MG,     NO_ROLE)},
    {"heavy-machine-gunner", A_MAN(HEAVY_MG,     NO_ROLE)},
    {"bazooka",              A_MAN(BAZOOKA,      NO_ROLE)},
    {"recoilless-rifle",     A_MAN(RECOILLESS,   NO_ROLE)},
    {"flamethrower",         A_MAN(FLAME,        NO_ROLE)},
    {"small-mortar",         A_MAN(SMALL_MORTAR, NO_ROLE)},
    {"big-mortar",           A_MAN(BIG_MORTAR,   NO_ROLE)},
    {"officer",              A_MAN(PISTOL,       OFFICER)},
    {"commander",            A_MAN(PISTOL,       COMMANDER)},
    {"radioman",             A_MAN(RIFLE,        RADIOMAN)},
    {"runner",               A_MAN(PISTOL,       RUNNER)},
    {"loader",               A_MAN(RIFLE,        LOADER)},
    {"minesweeper",          A_MAN(RIFLE,        ENGINEER)},
    {"scout",                A_MAN(RIFLE,        SCOUT)},
    {"observer",             A_MAN(PISTOL,       OBSERVER)},
    {"climber",              A_MAN(RIFLE,        CLIMBER)},
    /* name                class    weapon         role                 traverse  armor      tracks open   load      seats haul */
    {"light-tank",         VEHICLE, LIGHT_CANNON,  TANK,      SPEEDS(3, 2, 1),  75, {3, 2, 2}, true,  false, STRONG_LIGHT, 0, 0, SIZE(400, 220, 200)},
    {"medium-tank",        VEHICLE, MEDIUM_CANNON, TANK,      SPEEDS(2, 1, 1),  50, {5, 4, 2}, true,  false, MEDIUM,       0, 0, SIZE(500, 260, 220)},
    {"heavy-tank",         VEHICLE, HEAVY_CANNON,  TANK,      SPEEDS(2, 1, 1),  25, {8, 5, 2}, true,  false, HEAVY,        0, 0, SIZE(600, 300, 250)},
    {"half-track",         VEHICLE, HEAVY_MG,      NO_ROLE,   SPEEDS(2, 1, 1), 100, {2, 2, 1}, true,  true,  STRONG_LIGHT, 10, 1, SIZE(450, 200, 200)},
    {"apc",                VEHICLE, HEAVY_MG,      NO_ROLE,   SPEEDS(2, 1, 1), 100, {2, 2, 1}, true,  false, STRONG_LIGHT, 10, 1, SIZE(450, 220, 200)},
    {"armored-car",        VEHICLE, LIGHT_CANNON,  SCOUT,     SPEEDS(3, 2, 0), 100, {2, 2, 2}, false, false, STRONG_LIGHT, 0, 0, SIZE(400, 200, 200)},
    {"jeep",               VEHICLE, 0,             SCOUT,     SPEEDS(3, 1, 0), 100, {1, 1, 1}, false, true,  LIGHT,        3, 1, SIZE(300, 160, 140)},
    {"truck",              VEHICLE, 0,             NO_ROLE,   SPEEDS(3, 1, 0), 100, {1, 1, 1}, false, true,  LIGHT,       10, 1, SIZE(500, 200, 220)},
    {"self-propelled-gun", VEHICLE, MEDIUM_CANNON, ARTILLERY, SPEEDS(3, 2, 1),  25, {3, 2, 1}, true,  false, STRONG_LIGHT, 0, 0, SIZE(500, 240, 200)},
    {"light-gun",          GUN,     LIGHT_CANNON,  ARTILLERY, SPEEDS(1, 1, 1),  25, {2, 2, 2}, false, false, LIGHT,        0, 0, SIZE(250, 160, 120)},
    {"medium-gun",         GUN,     MEDIUM_CANNON, ARTILLERY, SPEEDS(1, 1, 1),  25, {2, 2, 2}, false, false, LIGHT,        0, 0, SIZE(300, 200, 140)},
    {"heavy-gun",          GUN,     HEAVY_CANNON,  ARTILLERY, SPEEDS(1, 1, 1),  25, {2, 2, 2}, false, false, LIGHT,        0, 0, SIZE(400, 240, 180)},
    {"boat",               BOAT,    0,             NO_ROLE,   SPEEDS(1, 1, 1), 100, {1, 1, 1}, false, true,  ON_FOOT,     10, 0, SIZE(600, 250, 100)},
    {"barge",              BOAT,    0,             NO_ROLE,   SPEEDS(1, 1, 1), 100, {2, 2, 2}, false, true,  ON_FOOT,     20, 2, SIZE(1000, 400, 100)},
    {"spotter-plane",      AIRCRAFT, SIZE(400, 500, 150)},
    {"assault-gun",        VEHICLE, MEDIUM_CANNON, TANK,      SPEEDS(2, 1, 1),  25, {5, 4, 2}, true,  false, MEDIUM,       0, 0, SIZE(500, 260, 180)},
};

#define A_BRIDGE(class) .surface = BRIDGE, .narrow = true, .load = (class)

#define FLAT_KIND(name) AM_KIND(name, FLAT, 0)
#define CROSSING_KIND(name) {name, FLAT, 0, CROSSING, USUAL_COST}

static const struct ground_kind terrain[] = {
    {AM_KIND("obstacle", SOLID, 4 * INCH)},
    {AM_KIND("wall",     SOLID, 3 * INCH / 2)},
    {AM_KIND("building", SOLID, 4 * INCH)},
    {FLAT_KIND("area")},
    {FLAT_KIND("road"),   ROAD},
    {FLAT_KIND("rough"),  ROUGH},
    {FLAT_KIND("forest"), ROUGH, .conceals = true},
    {FLAT_KIND("fog"),           .conceals = true},
    {AM_KIND("gentle-hill", SLOPE, 3 * INCH / 2), OPEN_GROUND, 20},
    {AM_KIND("steep-hill",  SLOPE, 4 * INCH),     ROUGH,       60},
    {AM_KIND("cliff",       SLOPE, 6 * INCH),     ROUGH,       85},
    {FLAT_KIND("river"), RIVER},
    {FLAT_KIND("lake"),  LAKE},
    {CROSSING_KIND("ford"),  FORD},
    {CROSSING_KIND("bridge"),              A_BRIDGE(HEAVY)},
    {CROSSING_KIND("footbridge"),          A_BRIDGE(ON_FOOT)},
    {CROSSING_KIND("light-bridge"),        A_BRIDGE(LIGHT)},
    {CROSSING_KIND("strong-light-bridge"), A_BRIDGE(STRONG_LIGHT)},
    {CROSSING_KIND("medium-bridge"),       A_BRIDGE(MEDIUM)},
    {CROSSING_KIND("heavy-bridge"),        A_BRIDGE(HEAVY)},
    {FLAT_KIND("pass"),   ROAD, .narrow = true},
    {FLAT_KIND("tunnel"), ROAD, .narrow = true},
    {FLAT_KIND("foxhole"),         .armor = 2},
    {FLAT_KIND("trench"),          .armor = 2},
    {FLAT_KIND("dirt-bunker"),     .armor = 2, .walled = true},
    {FLAT_KIND("concrete-bunker"), .armor = 4, .walled = true},
    {FLAT_KIND("fence"),     .hinders = FENCE},
    {FLAT_KIND("wire"),      .hinders = FENCE},
    {FLAT_KIND("revetment"), .hinders = FENCE},
    {FLAT_KIND("ditch"),     .hinders = DITCH},
    {FLAT_KIND("tank-trap"), .hinders = DITCH},
    {FLAT_KIND("woods"), ROUGH, .conceals = true},
    {AM_HILL, OPEN_GROUND, 20},
};

static const struct face faces[] = {
    /*    scatter (ST-8)         morale (ST-40)              seen (ST-36) */
    {"1", AM_SANDTRAP_SHORT,     AM_SANDTRAP_HOLDS,          100},
    {"2", AM_SANDTRAP_LONG,      AM_SANDTRAP_HOLDS,          100},
    {"3", AM_SANDTRAP_LEFT,      AM_SANDTRAP_HOLDS,           60},
    {"4", AM_SANDTRAP_RIGHT,     AM_SANDTRAP_HALF_MOVE_BACK,  60},
    {"5", AM_SANDTRAP_ON_TARGET, AM_SANDTRAP_MOVE_BACK,       20},
    {"6", AM_SANDTRAP_ON_TARGET, AM_SANDTRAP_ROUTS,           20},
};

#define POWER(word, band)                                                                          \
    {word, AM_INTEGER, offsetof(struct weapon, power[band]), .most = MOST_ARMOR, .rule = "ST-5",   \
     .help = "the power of a hit in this third of the range"}
#define ARMOR(word, aspect)                                                                        \
    {word, AM_INTEGER, offsetof(struct unit, armor[aspect]), .most = MOST_ARMOR, .rule = "ST-5",   \
     .help = "the armor on this face"}
#define SPEED(ground)                                                                              \
    {AM_MEMBER(struct unit, ground, AM_DECIMAL), .most = MOST_STRINGS, .rule = "ST-14",            \
     .help = "a move on this ground, in strings, or in thirds for men and guns"}
#define EXTENT(member)                                                                             \
    {AM_MEMBER(struct unit, member, AM_LENGTH), .least = INCH / 10, .most = 100 * INCH,            \
     .fallback = 2 * INCH, .rule = "ST-44", .ruling = true, .help = "of anything but a man"}
#define LOADS AM_WORDS("foot", "light", "strong-light", "medium", "heavy")
/* clang-format on */

static const struct property weapon_columns[] = {
    {AM_MEMBER(struct weapon, heavy, AM_FLAG), .rule = "ST-4",
     .help = "its range is in strings, and not in thirds of one"},
    {AM_MEMBER(struct weapon, range, AM_DECIMAL), .most = MOST_STRINGS, .required = true,
     .rule = "ST-4", .help = "in strings if it is heavy, or else in thirds"},
    {AM_MEMBER(struct weapon, shots, AM_INTEGER), .least = 1, .most = MOST_SHOTS, .fallback = 1,
     .rule = "ST-7", .help = "of direct fire in a turn"},
    POWER("close", CLOSE_RANGE),
    POWER("medium", MEDIUM_RANGE),
    POWER("long", LONG_RANGE),
    {AM_MEMBER(struct weapon, sprays, AM_FLAG), .rule = "ST-7",
     .help = "against men, its shots go into a cup"},
    {AM_MEMBER(struct weapon, needs_loader, AM_FLAG), .rule = "ST-29",
     .help = "a man who fires it needs a loader"},
    {AM_MEMBER(struct weapon, traverse, AM_DECIMAL), .most = 100, .fallback = 100, .rule = "ST-24",
     .help = "the most of a circle that it swings, on any mount"},
    {AM_MEMBER(struct weapon, shell, AM_ROW), .table = WEAPONS, .may_be_none = true,
     .rule = "ST-12", .help = "what it lobs, if it is a cannon"},
    {AM_MEMBER(struct weapon, circle, AM_CHOICE), .words = AM_WORDS("none", "cup", "bucket"),
     .rule = "ST-9", .help = "the size of its blast; none for direct fire"},
    {AM_MEMBER(struct weapon, blast, AM_INTEGER), .most = MOST_ARMOR, .rule = "ST-9",
     .help = "the power of its blast"},
    {0},
};

static const struct property unit_columns[] = {
    {AM_MEMBER(struct unit, class, AM_CHOICE),
     .words = AM_WORDS("man", "gun", "vehicle", "boat", "aircraft", "token"), .required = true,
     .rule = "ST-44", .help = "what sort of piece it is"},
    {AM_MEMBER(struct unit, weapon, AM_ROW), .table = WEAPONS, .may_be_none = true, .rule = "ST-44",
     .ruling = true, .help = "what it fires"},
    {AM_MEMBER(struct unit, role, AM_CHOICE),
     .words = AM_WORDS("none", "officer", "commander", "radioman", "runner", "loader", "engineer",
                       "scout", "observer", "climber", "tank", "artillery"),
     .rule = "ST-44", .ruling = true, .help = "its part in the rules that name one"},
    SPEED(road),
    SPEED(open),
    SPEED(rough),
    {AM_MEMBER(struct unit, traverse, AM_DECIMAL), .most = 100, .fallback = 100, .rule = "ST-13",
     .help = "the share of a circle that its gun swings"},
    ARMOR("front", FRONT),
    ARMOR("side", SIDE),
    ARMOR("rear", REAR),
    {AM_MEMBER(struct unit, tracked, AM_FLAG), .rule = "ST-15", .ruling = true,
     .help = "it has tracks, and not wheels"},
    {AM_MEMBER(struct unit, open_top, AM_FLAG), .rule = "ST-10", .ruling = true,
     .help = "it has no roof against blasts"},
    {AM_MEMBER(struct unit, load, AM_CHOICE), .words = LOADS, .rule = "ST-33",
     .help = "the weakest bridge that bears it"},
    {AM_MEMBER(struct unit, seats, AM_INTEGER), .most = 1000, .rule = "ST-28", .ruling = true,
     .help = "the men that it carries"},
    {AM_MEMBER(struct unit, haul, AM_INTEGER), .most = 100, .rule = "ST-28", .ruling = true,
     .help = "the guns that it tows, or the guns and vehicles that it ships"},
    EXTENT(length),
    EXTENT(width),
    EXTENT(height),
    {0},
};

static const struct property terrain_columns[] = {
    AM_TERRAIN_COLUMNS,
    {AM_MEMBER(struct ground_kind, surface, AM_CHOICE),
     .words = AM_WORDS("open", "rough", "road", "river", "lake", "ford", "bridge"), .rule = "ST-14",
     .ruling = true, .help = "what it is like to cross"},
    {AM_MEMBER(struct ground_kind, slope, AM_INTEGER), .most = 90, .rule = "ST-15", .ruling = true,
     .help = "the degrees at which it rises toward its middle"},
    {AM_MEMBER(struct ground_kind, narrow, AM_FLAG), .rule = "ST-17",
     .help = "it is level, and crossed in file"},
    {AM_MEMBER(struct ground_kind, load, AM_CHOICE), .words = LOADS, .rule = "ST-33",
     .help = "the class of a bridge"},
    {AM_MEMBER(struct ground_kind, hinders, AM_CHOICE),
     .words = AM_WORDS("nothing", "men-and-wheels", "vehicles"), .rule = "ST-31", .ruling = true,
     .help = "what it stops, as an obstacle"},
    {AM_MEMBER(struct ground_kind, conceals, AM_FLAG), .rule = "ST-32",
     .help = "it hides what is deep in it"},
    {AM_MEMBER(struct ground_kind, armor, AM_INTEGER), .most = MOST_ARMOR, .rule = "ST-11",
     .help = "that of men in it, against blasts"},
    {AM_MEMBER(struct ground_kind, walled, AM_FLAG), .rule = "ST-11", .ruling = true,
     .help = "its armor faces direct fire too"},
    {0},
};

static const struct property face_columns[] = {
    {AM_MEMBER(struct face, scatter, AM_CHOICE), .words = am_st_falls, .rule = "ST-8",
     .help = "where a bomb falls"},
    {AM_MEMBER(struct face, morale, AM_CHOICE), .words = am_st_nerves, .rule = "ST-40",
     .help = "what a group does"},
    {AM_MEMBER(struct face, seen, AM_INTEGER), .most = 100, .rule = "ST-36",
     .help = "the percentage of a group that a pilot sees"},
    {0},
};

static bool is_unprinted_weapon_cell(const char *weapon, const char *column)
{
    return (strcmp(weapon, "submachine-gun") == 0 && strcmp(column, "sprays") == 0) ||
           (strcmp(weapon, "recoilless-rifle") == 0 && strcmp(column, "needs_loader") == 0) ||
           (strcmp(weapon, "tank-shell") == 0 && strcmp(column, "range") == 0);
}

static bool is_unprinted_unit_cell(const char *unit, const char *column)
{
    if (strcmp(unit, "assault-gun") == 0)
        return strstr("road open rough front side rear load", column);
    bool gun = strstr(unit, "-gun") && !strstr(unit, "-gunner") && !strstr(unit, "self-");
    bool boat = strcmp(unit, "boat") == 0 || strcmp(unit, "barge") == 0;
    bool car = strcmp(unit, "armored-car") == 0;
    if (strstr("road open rough", column))
        return gun;
    if (strcmp(column, "traverse") == 0)
        return car || strcmp(unit, "self-propelled-gun") == 0;
    return strcmp(column, "load") == 0 ? gun || car : boat && strstr("front side rear", column);
}

const struct table am_st_tables[] = {
    [OPTIONS] = {"options", "row", am_st_options, NULL, sizeof(struct options), 1},
    [TERRAIN] = {"terrain", "terrain kind", terrain_columns, AM_ROWS(terrain), .later_rows = 2},
    [FACES] = {"faces", "face", face_columns, AM_ROWS(faces)},
    [WEAPONS] = {"weapons", "weapon", weapon_columns, AM_ROWS(weapons), is_unprinted_weapon_cell},
    [UNITS] = {"units", "unit", unit_columns, AM_ROWS(units), is_unprinted_unit_cell,
               .later_rows = 1},
    {0},
};
