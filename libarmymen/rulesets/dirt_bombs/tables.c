/* The numbers of Dirt Bombs. */
#include "features/territory.h"
#include "rulesets/dirt_bombs/dirt_bombs.h"

enum {
    NONE,
    BLADE,
    SHOTGUN,
    PISTOL,
    FLAME,
    SMG,
    RIFLE,
    SHELL,
    LMG,
    MG,
    FLAK,
    SNIPER,
    GRENADE,
    LAUNCHER,
    BAZOOKA,
    CANNON,
    MISSILE,
    MORTAR,
    ARTILLERY,
};

/* clang-format off */
#define IN(inches) ((inches) * INCH)

static const struct weapon weapons[] = {
    /* name                  delivery  accuracy range  attacks explosive anti-aircraft */
    {"melee",                MELEE,     1,      IN(1),   1},
    {"shotgun",              GUN,       1,      IN(10),  2},
    {"pistol",               GUN,       2,      IN(20),  2},
    {"flamethrower",         GUN,       2,      IN(20),  2},
    {"smg",                  GUN,       3,      IN(30),  3},
    {"rifle",                GUN,       4,      IN(40),  1},
    {"explosive-turret",     GUN,       4,      IN(40),  1,    true},
    {"lmg",                  GUN,       4,      IN(40),  3},
    {"machine-gun-turret",   GUN,       4,      IN(40),  3},
    {"anti-aircraft-turret", GUN,       4,      IN(40),  3,    false,    true},
    {"sniper",               GUN,      10,      IN(100), 1},
    {"grenade",              LOBBED,    1,      IN(20),  1,    true},
    {"grenade-launcher",     LOBBED,    1,      IN(30),  1,    true},
    {"bazooka",              DIRECT,    1,      IN(30),  1,    true,     true},
    {"tank-cannon",          DIRECT,    1,      IN(40),  1,    true},
    {"missile",              DIRECT,    1,      IN(40),  1,    true},
    {"mortar",               BY_RADIO,  1,      0,       1,    true},
    {"artillery",            BY_RADIO,  1,      0,       1,    true},
};

/* The sizes are our ruling, in hundredths of an inch; so are the last five prices. */
static const struct unit units[] = {
    /* name                 cost  class     role         move    sprint weapon  sidearm turret seats length width height */
    {"leader",                 0, MAN,      LEADER,      IN(4),  IN(8), BLADE},
    {"officer",              100, MAN,      OFFICER,     IN(4),  IN(8), PISTOL, BLADE},
    {"smg",                   40, MAN,      NO_ROLE,     IN(4),  IN(8), SMG},
    {"melee",                 10, MAN,      NO_ROLE,     IN(4),  IN(8), BLADE},
    {"shotgun",               10, MAN,      NO_ROLE,     IN(4),  IN(8), SHOTGUN},
    {"pistol",                20, MAN,      NO_ROLE,     IN(4),  IN(8), PISTOL},
    {"flamethrower",          20, MAN,      NO_ROLE,     IN(4),  IN(8), FLAME},
    {"rifle",                 30, MAN,      NO_ROLE,     IN(4),  IN(8), RIFLE},
    {"minesweeper",           30, MAN,      MINESWEEPER, IN(4),  IN(8)},
    {"radio-operator",        30, MAN,      RADIO,       IN(3),  IN(3)},
    {"binoculars",            30, MAN,      BINOCULARS,  IN(4),  IN(8)},
    {"lmg",                   50, MAN,      NO_ROLE,     IN(4),  IN(8), LMG},
    {"engineer",              50, MAN,      ENGINEER,    IN(4),  IN(8)},
    {"medic",                 50, MAN,      MEDIC,       IN(4),  IN(8)},
    {"mortar",                50, MAN,      NO_ROLE,     IN(3),  IN(3), MORTAR},
    {"grenadier",             50, MAN,      NO_ROLE,     IN(4),  IN(8), GRENADE},
    {"grenadier-launcher",    75, MAN,      NO_ROLE,     IN(4),  IN(8), LAUNCHER},
    {"paratrooper-smg",       75, MAN,      PARATROOPER, IN(4),  IN(8), SMG},
    {"sniper",               100, MAN,      NO_ROLE,     IN(4),  IN(8), SNIPER},
    {"bazooka",              100, MAN,      NO_ROLE,     IN(3),  IN(3), BAZOOKA},
    {"paratrooper-sniper",   225, MAN,      PARATROOPER, IN(4),  IN(8), SNIPER},
    {"medic-kit",              5, OBJECT,   KIT,         0,      0,     NONE,    NONE,  NONE,  0,      0,   80,  10},
    {"tool-box",              10, OBJECT,   TOOL_BOX,    0,      0,     NONE,    NONE,  NONE,  0,      0,   80,  10},
    {"barbed-wire",            5, OBJECT,   WIRE,        0,      0,     NONE,    NONE,  NONE,  0,    400,   50, 100},
    {"tank-barrier",          10, OBJECT,   BARRIER,     0,      0,     NONE,    NONE,  NONE,  0,      0,  100, 100},
    {"anti-aircraft-turret",  50, TURRET,   NO_ROLE,     0,      0,     FLAK,    NONE,  NONE,  0,      0,  200, 200},
    {"machine-gun-turret",   125, TURRET,   NO_ROLE,     0,      0,     MG,      NONE,  NONE,  0,      0,  200, 200},
    {"explosive-turret",     175, TURRET,   NO_ROLE,     0,      0,     SHELL,   NONE,  NONE,  0,      0,  200, 200},
    {"jeep",                 100, VEHICLE,  NO_ROLE,     IN(12), 0,     NONE,    NONE,  MG,    1,    350,  180, 180},
    {"humvee",               150, VEHICLE,  NO_ROLE,     IN(12), 0,     NONE,    NONE,  MG,    3,    400,  200, 200},
    {"apc",                  150, VEHICLE,  NO_ROLE,     IN(8),  0,     NONE,    NONE,  MG,    6,    450,  220, 220},
    {"troop-truck",          150, VEHICLE,  NO_ROLE,     IN(8),  0,     NONE,    NONE,  MG,    6,    500,  220, 250},
    {"tank",                 250, VEHICLE,  NO_ROLE,     IN(2),  0,     CANNON,  NONE,  MG,    0,    500,  280, 220},
    {"transport-helicopter", 225, AIRCRAFT, NO_ROLE,     IN(12), 0,     NONE,    NONE,  NONE,  6,    600,  200, 250},
    {"attack-helicopter",    325, AIRCRAFT, NO_ROLE,     IN(12), 0,     MISSILE, NONE,  NONE,  0,    600,  200, 220},
    {"jet",                  325, AIRCRAFT, NO_ROLE,     IN(12), 0,     MISSILE, NONE,  NONE,  0,    600,  400, 150},
    {"landmine",              25, OBJECT,   MINE,        0,      0,     NONE,    NONE,  NONE,  0,      0,   80,  10},
    {"motorcycle",            50, VEHICLE,  NO_ROLE,     IN(12), 0,     NONE,    NONE,  NONE,  1,    250,  100, 180},
    {"supply-truck",          75, VEHICLE,  NO_ROLE,     IN(8),  0,     NONE,    NONE,  NONE,  0,    500,  220, 250},
    {"half-track",           150, VEHICLE,  NO_ROLE,     IN(8),  0,     NONE,    NONE,  NONE,  0,    500,  220, 220},
    {"artillery",            150, VEHICLE,  NO_ROLE,     IN(4),  0,     ARTILLERY, NONE, NONE, 0,    400,  200, 180},
};

static const struct terrain_kind terrain[] = {
    AM_KIND("area",       FLAT,      0),
    AM_KIND("flag-stand", FLAT,      0),
    AM_KIND("obstacle",   SOLID,     IN(4)),
    AM_KIND("furniture",  SOLID,     IN(18)),
    AM_KIND("wall",       PARTITION, IN(96)),
    AM_KIND("roof",       OVERHEAD,  IN(30)),
    AM_GROUND,
};
/* clang-format on */

static const struct property weapon_columns[] = {
    {AM_MEMBER(struct weapon, delivery, AM_CHOICE),
     .words = AM_WORDS("melee", "gun", "direct", "lobbed", "by-radio"), .required = true,
     .rule = "DB-22", .help = "how it strikes; the last three make a blast"},
    {AM_MEMBER(struct weapon, accuracy, AM_INTEGER), .least = 1, .most = AM_MAX_INCHES,
     .fallback = 1, .rule = "DB-16",
     .help = "for a gun, the inches that add one to the number needed"},
    {AM_MEMBER(struct weapon, range, AM_LENGTH), .most = LONGEST, .required = true, .rule = "DB-17",
     .help = "the longest attack, unless it is by radio"},
    {AM_MEMBER(struct weapon, attacks, AM_INTEGER), .least = 1, .most = MOST_ATTACKS, .fallback = 1,
     .rule = "DB-17", .help = "attacks a turn"},
    {AM_MEMBER(struct weapon, explosive, AM_FLAG), .rule = "DB-29",
     .help = "harms land vehicles and turrets"},
    {AM_MEMBER(struct weapon, anti_aircraft, AM_FLAG), .rule = "DB-29", .help = "harms aircraft"},
    {0},
};

#define ARM(member, id, about)                                                                     \
    {                                                                                              \
        AM_MEMBER(struct unit, member, AM_ROW), .table = WEAPONS, .may_be_none = true,             \
                                                .rule = (id), .help = (about)                      \
    }
#define SIZE(member, about)                                                                        \
    {                                                                                              \
        AM_MEMBER(struct unit, member, AM_LENGTH), .most = IN(100), .rule = "DB-46",               \
                                                   .ruling = true, .help = (about)                 \
    }

static const struct property unit_columns[] = {
    {AM_MEMBER(struct unit, cost, AM_INTEGER), .most = MOST_COST, .required = true, .rule = "DB-2",
     .help = "in dollars"},
    {AM_MEMBER(struct unit, class, AM_CHOICE),
     .words = AM_WORDS("man", "vehicle", "aircraft", "turret", "object"), .rule = "DB-29",
     .help = "how it moves, and what harms it"},
    {AM_MEMBER(struct unit, role, AM_CHOICE),
     .words = AM_WORDS("none", "leader", "officer", "medic", "engineer", "minesweeper", "radio",
                       "binoculars", "paratrooper", "kit", "tool-box", "wire", "barrier", "mine"),
     .rule = "DB-5", .help = "the special rules that it follows"},
    {AM_MEMBER(struct unit, move, AM_LENGTH), .most = LONGEST, .required = true, .rule = "DB-12",
     .help = "the longest move"},
    {AM_MEMBER(struct unit, sprint, AM_LENGTH), .most = LONGEST, .rule = "DB-12",
     .help = "the move of a sprinting figure, where that is more"},
    ARM(weapon, "DB-17", "what it attacks with"),
    ARM(sidearm, "DB-19", "what it may attack with instead"),
    ARM(turret, "DB-20", "what it attacks with as well"),
    {AM_MEMBER(struct unit, seats, AM_INTEGER), .most = 100, .rule = "DB-35",
     .help = "passengers, besides the driver"},
    SIZE(length, "along its facing; 0 for a round base"),
    SIZE(width, "of its hull, or across its base; 0 for a man's"),
    SIZE(height, "0 for a man's"),
    {AM_MEMBER(struct unit, stock, AM_INTEGER), .most = AM_MAX_PIECES, .rule = "DB-9",
     .help = "how many are for sale; if no row has any, there is no limit"},
    {0},
};

/* clang-format off */
#define NUMBER(member, value, highest, id, about, ...)                                             \
    {AM_MEMBER(struct options, member, AM_INTEGER), .most = (highest), .fallback = (value),        \
     .rule = (id), .help = (about), __VA_ARGS__}
#define LENGTH(member, inches, id, about, ...)                                                     \
    {AM_MEMBER(struct options, member, AM_LENGTH), .most = LONGEST, .fallback = IN(inches),        \
     .rule = (id), .help = (about), __VA_ARGS__}
#define FLAG(member, value, id, about, ...)                                                        \
    {AM_MEMBER(struct options, member, AM_FLAG), .fallback = (value), .rule = (id),                \
     .help = (about), __VA_ARGS__}
#define AUTHORS .ruling = false
#define OURS .ruling = true

static const struct property option_columns[] = {
    AM_COMMON_OPTIONS,
    {AM_MEMBER(struct options, goal, AM_CHOICE), .rule = "DB-1", .help = "how the war is won",
     .words = AM_WORDS("leader", "exterminate", "flag", "areas")},
    {AM_MEMBER(struct options, vehicle_turn, AM_DECIMAL), .most = 10 * FULL_CIRCLE,
     .fallback = 45 * DEGREE, .rule = "DB-13", .help = "degrees that a vehicle turns in a move"},
    NUMBER(funds,       1500, MOST_MONEY, "DB-2",  "what a side with no listed forces spends", AUTHORS),
    NUMBER(sprint_cost,   20, MOST_COST,  "DB-4",  "added for a sprinting figure", AUTHORS),
    NUMBER(extra_type_percent, 50, 100,   "DB-5",  "paid for each type but the dearest", AUTHORS),
    NUMBER(income,       100, MOST_COST,  "DB-33", "for each area, each turn", AUTHORS),
    NUMBER(binocular_accuracy, 1, 100,    "DB-18", "accuracy added by binoculars", AUTHORS),
    NUMBER(north_to,       3, 12,         "DB-22", "the highest total that falls north", AUTHORS),
    NUMBER(east_to,        6, 12,         "DB-22", "the highest total that falls east", AUTHORS),
    NUMBER(south_to,       9, 12,         "DB-22", "the highest total that falls south", AUTHORS),
    NUMBER(cover_percent, 30, 100,        "DB-25", "the share hidden that is cover", AUTHORS),
    NUMBER(cover_beat,     7, 12,         "DB-25", "what a hit on cover must exceed", AUTHORS),
    NUMBER(hidden_percent, 90, 100,       "DB-26", "the share hidden that stops direct fire", AUTHORS),
    NUMBER(drop_turns,     2, 100,        "DB-36", "turns that a paratrooper loses", AUTHORS),
    NUMBER(kits_carried,   3, 100,        "DB-42", "kits or boxes that a man takes along", AUTHORS),
    NUMBER(wire_total,     7, 12,         "DB-43", "the total that wounds, as doubles do", AUTHORS),
    LENGTH(comrade_reach,  12, "DB-33", "from a friend to a leader or reinforcement", AUTHORS),
    LENGTH(kneeling_move,   3, "DB-12", "the most that a kneeling man moves", AUTHORS),
    LENGTH(prone_move,      2, "DB-12", "the most that a prone man moves", AUTHORS),
    LENGTH(binocular_reach, 10, "DB-18", "how near the binoculars must be", AUTHORS),
    LENGTH(binocular_range, 10, "DB-18", "range added by binoculars", AUTHORS),
    LENGTH(scatter,         2, "DB-22", "how far off a blast falls", OURS),
    LENGTH(kill_radius,     1, "DB-23", "of a blast's kill zone", OURS),
    LENGTH(wound_radius,    2, "DB-23", "of a blast's wounds", OURS),
    LENGTH(radio_reach,   144, "DB-24", "from a radio operator to the target", AUTHORS),
    LENGTH(roof_reach,     36, "DB-27", "the highest roof that protects", AUTHORS),
    LENGTH(reach,           1, "DB-32", "to claim, board, leave, heal, repair or clear", AUTHORS),
    LENGTH(sweeper_reach,  12, "DB-38", "how far a minesweeper protects", AUTHORS),
    LENGTH(kit_reach,       3, "DB-42", "how near a kit or box must lie", AUTHORS),
    LENGTH(barrier_reach,   1, "DB-44", "how far a barrier keeps vehicles off", AUTHORS),
    FLAG(reinforcing,   true,  "DB-10", "there is a reinforcement phase", AUTHORS),
    FLAG(spotted_fire,  false, "DB-24", "an operator calls one shot a turn, on what he sees", OURS),
    FLAG(leaderless_sides_leave, true, "DB-30", "a side leaves with its leader under any goal", OURS),
    {0},
};
/* clang-format on */

static bool is_unprinted_weapon_cell(const char *weapon, const char *column)
{
    return strcmp(weapon, "grenade-launcher") == 0 && strcmp(column, "delivery") == 0;
}

static bool is_unprinted_unit_cell(const char *unit, const char *column)
{
    static const struct {
        const char *column, *units[5];
    } ours[] = {
        {"cost", {"landmine", "motorcycle", "supply-truck", "half-track", "artillery"}},
        {"class", {"artillery"}},
        {"move", {"troop-truck", "anti-aircraft-turret", "machine-gun-turret", "explosive-turret"}},
        {"sprint", {"radio-operator", "mortar", "bazooka"}},
        {"weapon", {"attack-helicopter", "jet"}},
    };
    for (size_t i = 0; i < AM_COUNT(ours); i++)
        for (size_t k = 0; k < AM_COUNT(ours[i].units) && ours[i].units[k]; k++)
            if (strcmp(column, ours[i].column) == 0 && strcmp(unit, ours[i].units[k]) == 0)
                return true;
    return false;
}

const struct table am_db_tables[] = {
    [OPTIONS] = {"options", "row", option_columns, NULL, sizeof(struct options), 1},
    [TERRAIN] = {"terrain", "terrain kind", am_terrain_columns, AM_ROWS(terrain),
                 .later_rows = GROUND_KINDS},
    [WEAPONS] = {"weapons", "weapon", weapon_columns, AM_ROWS(weapons), is_unprinted_weapon_cell},
    [UNITS] = {"units", "unit", unit_columns, AM_ROWS(units), is_unprinted_unit_cell,
               am_db_check_model},
    {0},
};
