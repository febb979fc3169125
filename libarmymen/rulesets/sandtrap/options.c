/* The options of Operation Sandtrap: every number that is in no table. */
#include "features/edges.h"
#include "rulesets/sandtrap/tables.h"

enum { AUTHORS, OURS };

/* clang-format off */
#define OPTION(kind, member, lowest, highest, value, id, whose, about)                             \
    {AM_MEMBER(struct options, member, kind), .least = (lowest), .most = (highest),                \
     .fallback = (value), .rule = (id), .ruling = (whose), .help = (about)}
#define NUMBER(...)               OPTION(AM_INTEGER, __VA_ARGS__)
#define INCHES(member, n, ...)    OPTION(AM_LENGTH, member, INCH / 10, 100 * INCH, (n) * INCH, __VA_ARGS__)
#define MEASURE(member, n, ...)   OPTION(AM_DECIMAL, member, 0, MOST_STRINGS, (n) * 100, __VA_ARGS__)
#define SWITCH(member, ...)       OPTION(AM_FLAG, member, 0, 1, false, __VA_ARGS__)

const struct property am_st_options[] = {
    AM_COMMON_OPTIONS,
    AM_EDGE_OPTION(struct options),
    INCHES(string, 12, "ST-43", AUTHORS, "the length of R1"),
    INCHES(cup,     4, "ST-43", OURS,    "the diameter of the cup"),
    INCHES(bucket,  8, "ST-43", OURS,    "the diameter of the bucket"),
    MEASURE(reach,  1, "ST-43", OURS,    "the thirds of a string within which a thing is at hand"),

    SWITCH(free_setup, "ST-1", OURS, "pieces may start outside their side's third"),
    {AM_MEMBER(struct options, defender, AM_CHOICE), .words = AM_WORDS("none", "first", "second"),
     .rule = "ST-26", .help = "which of the listed sides fights a defense"},
    NUMBER(beaten_percent, 0, 100, 25, "ST-3", AUTHORS, "the share of its men at which a side is beaten"),
    OPTION(AM_DECIMAL, fewest_tanks, 0, 100000,  600, "ST-27", AUTHORS, "advised for a hundred men"),
    OPTION(AM_DECIMAL, most_tanks,   0, 100000, 1667, "ST-27", AUTHORS, "advised for a hundred men"),

    NUMBER(close_need,      2,  13,  4, "ST-4",  AUTHORS, "the least with which a heavy weapon hits at close range"),
    NUMBER(medium_need,     2,  13,  7, "ST-4",  AUTHORS, "the same at medium range"),
    NUMBER(long_need,       2,  13,  9, "ST-4",  AUTHORS, "the same at long range"),
    NUMBER(infantry_need,   2,  13,  7, "ST-4",  AUTHORS, "the least with which an infantry weapon hits"),
    NUMBER(tie_destroys_on, 0,   6,  3, "ST-5",  AUTHORS, "the highest face with which equal power destroys"),
    NUMBER(front_arc,       0, 180, 90, "ST-5",  OURS,    "the degrees that the front covers, and the rear"),
    NUMBER(cover_percent,   1, 100, 50, "ST-6",  AUTHORS, "how much of a vehicle or gun must be hidden"),
    NUMBER(cover_penalty,   0,  12,  3, "ST-6",  AUTHORS, "what cover adds to the number needed"),
    NUMBER(open_armor, 0, MOST_ARMOR, 1, "ST-10", AUTHORS, "that of an open vehicle under a blast"),

    MEASURE(crawl, 1, "ST-14", AUTHORS, "the thirds of a string that a prone man moves"),
    NUMBER(gentle_from,  1,  90, 10, "ST-15", AUTHORS, "the degrees at which a slope is gentle"),
    NUMBER(steep_from,   1,  90, 45, "ST-15", AUTHORS, "the degrees at which it is steep"),
    NUMBER(sheer_over,   1,  90, 80, "ST-15", AUTHORS, "the degrees above which it needs climbing gear"),
    NUMBER(gentle_up,    0,   3,  1, "ST-15", AUTHORS, "the thirds of their speed that men and wheels lose up a gentle slope"),
    NUMBER(steep_up,     0,   3,  2, "ST-15", AUTHORS, "the thirds that men lose up a steep one"),
    NUMBER(steep_down,   0,   3,  1, "ST-15", AUTHORS, "the thirds that anything loses down a steep one"),
    NUMBER(ford_percent, 0, 100, 50, "ST-16", AUTHORS, "the share of its speed that a piece keeps in a ford"),

    MEASURE(contact_range,   2, "ST-19", AUTHORS, "the strings at which groups halt"),
    MEASURE(firefight_range, 1, "ST-20", AUTHORS, "the strings at which they stand for a turn"),
    MEASURE(melee_range,     1, "ST-21", OURS,    "the strings within which men join a melee"),
    NUMBER(capture_ratio,     2, 100, 2, "ST-21", AUTHORS, "the odds at which the outnumbered give up"),
    NUMBER(prisoners_a_guard, 1, MOST_PRISONERS, 8, "ST-22", AUTHORS, "the most that one man marches"),
    NUMBER(crew,              1,  20, 5, "ST-23", AUTHORS, "the men that a gun starts with"),
    NUMBER(half_rate_crew,    1,  20, 3, "ST-23", AUTHORS, "the crew at which it fires at half rate"),
    NUMBER(quarter_rate_crew, 1,  20, 2, "ST-23", AUTHORS, "the fewest who can work it, at a quarter"),

    SWITCH(loaders,          "ST-29", AUTHORS, "some weapons need a loader"),
    SWITCH(radios,           "ST-30", AUTHORS, "far groups need a radio for their orders"),
    NUMBER(command_moves, 1, 100, 3, "ST-30", AUTHORS, "the moves from its commander at which a group needs one"),
    SWITCH(obstacles,        "ST-31", AUTHORS, "fences, ditches and the like hinder"),
    SWITCH(concealment,      "ST-32", AUTHORS, "forest and fog hide pieces"),
    SWITCH(shelling_reveals, "ST-32", AUTHORS, "a shelled group is revealed"),
    SWITCH(bridge_classes,   "ST-33", AUTHORS, "bridges bear only so much"),
    SWITCH(hidden_movement,  "ST-34", AUTHORS, "groups start as markers"),
    MEASURE(scout_range,    4, "ST-35", AUTHORS, "the strings within which a scout spots a marker"),
    MEASURE(observer_range, 6, "ST-35", AUTHORS, "the same for an observer"),
    MEASURE(spot_range,     2, "ST-35", OURS,    "the same for anyone else"),
    SWITCH(smoke,            "ST-37", AUTHORS, "artillery may lay smoke"),
    NUMBER(smoke_turns, 1, MOST_WAIT - 1, 2, "ST-37", OURS, "how long it lasts"),
    SWITCH(morale,           "ST-38", AUTHORS, "groups check their morale"),
    NUMBER(overwhelm_ratio, 1, 100,  3, "ST-38", OURS,    "the odds that overwhelm"),
    NUMBER(ambush_twelfths, 0, 120,  8, "ST-38", AUTHORS, "the strength of an ambush that shakes a group, in twelfths of its own"),
    NUMBER(behind_twelfths, 0, 120,  9, "ST-38", AUTHORS, "the same for fire from behind"),
    NUMBER(morale_loss,     1, 100, 25, "ST-39", AUTHORS, "the percentage lost at which a group checks"),
    NUMBER(stop_rout_on,    1,   6,  3, "ST-42", AUTHORS, "the highest face with which an officer stops a rout"),

    SWITCH(traverse_each_way, "ST-13", OURS, "a gun swings its whole traverse to either side, and not half"),
    OPTION(AM_FLAG, tank_shells, 0, 1, true, "ST-12", AUTHORS, "a tank may fire at a point, for a blast"),
    NUMBER(vehicle_strength, 1, 100, 10, "ST-38", OURS, "the men that an armed vehicle counts as"),
    {0},
};
/* clang-format on */
