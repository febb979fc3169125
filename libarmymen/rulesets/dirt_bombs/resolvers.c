/* The ranges and the rolls of Dirt Bombs. */
#include "rulesets/dirt_bombs/dirt_bombs.h"

length am_db_range(const am_rules *rules, const struct weapon *weapon, bool binoculars)
{
    bool helped = binoculars && weapon->delivery != MELEE; /* DB-18 */
    length range = weapon->range + (helped ? options_of(rules)->binocular_range : 0);
    return range / INCH * INCH + INCH - 1; /* DB-12: the most that rounds down to it */
}

am_status am_db_check_range(const am_rules *rules, const struct weapon *weapon, length distance,
                            bool binoculars, am_error *error)
{
    length range = am_db_range(rules, weapon, binoculars);
    if (distance > range)
        return AM_REFUSE(
            error, "DB-17", "%s is out of range: the %s reaches %s",
            am_length_text(rules, distance).text, weapon->name,
            am_bare_length(rules, am_measure_of(rules) == IN_INCHES ? range / INCH * INCH : range)
                .text);
    return AM_OK;
}

#define SHOT_INPUTS(INPUT)                                                                         \
    INPUT(AM_ROW, weapon, .table = WEAPONS, .required = true, .help = "what attacks")              \
    INPUT(AM_LENGTH, distance, .most = 2 * FARTHEST, .required = true, .help = "to the target")    \
    INPUT(AM_FLAG, cover, .rule = "DB-25", .help = "the target is in cover")                       \
    INPUT(AM_FLAG, binoculars, .rule = "DB-18", .help = "the firer has binoculars near")           \
    INPUT(AM_FLAG, wounded, .rule = "DB-39", .help = "the target is wounded or maimed already")

static const struct property shot_extras[] = {{.name = "inches"}, {.name = "accuracy"}, {0}};

AM_RESOLVER(am_db_shot, am_dirt_bombs_shot, SHOT_INPUTS, .name = "shot", .rule = "DB-16",
            .help = "an attack that does not scatter",
            .outcomes = AM_WORDS("miss", "wounded", "killed"),
            .says = "{weapon} at {distance}{cover? into cover}", .extras = shot_extras,
            .dice = "a gun's 2d6 wound if they equal the range, in whole steps of {inch}, divided "
                    "by its accuracy, and kill "
                    "if they beat that; a hit on cover must then beat {cover_beat} on 2d6")
{
    const struct options *options = options_of(rules);
    const struct weapon *arm = weapon_row(rules, weapon);
    if (scatters(arm))
        return AM_REFUSE(error, "DB-22", "the %s scatters: resolve a scatter, then a blast",
                         arm->name);
    AM_TRY(am_db_check_range(rules, arm, distance, binoculars, error));
    int32_t inches = verdict->extras[0] = distance / INCH; /* DB-12 */
    int32_t accuracy = verdict->extras[1] =
        arm->accuracy + (binoculars ? options->binocular_accuracy : 0);

    if (arm->delivery == MELEE) {
        am_overrule(verdict, AM_DIRT_BOMBS_KILLED, "melee always kills", "DB-19");
        return AM_OK;
    }
    if (arm->delivery == DIRECT) {
        am_overrule(verdict, AM_DIRT_BOMBS_KILLED, "it strikes dead center", "DB-22");
    } else {
        struct roll aim = {2,
                           6,
                           inches / accuracy,
                           .purpose = "shot",
                           .rule = "DB-16",
                           .reason = "{inches} / accuracy {accuracy}"};
        int32_t total = am_throw_against(dice, &aim, aim.need, aim.need + 1);
        verdict->kind = total > aim.need    ? AM_DIRT_BOMBS_KILLED
                        : total == aim.need ? AM_DIRT_BOMBS_WOUNDED
                                            : AM_DIRT_BOMBS_MISS;
    }
    if (verdict->kind == AM_DIRT_BOMBS_WOUNDED && wounded)
        am_overrule(verdict, AM_DIRT_BOMBS_MISS, "a second wound adds nothing", "DB-39");

    /* DB-25: rolled only when the hit would affect the target. */
    struct roll again = {2, 6, options->cover_beat + 1, .purpose = "cover", .rule = "DB-25"};
    if (cover && verdict->kind != AM_DIRT_BOMBS_MISS && !am_succeeds(dice, &again))
        am_overrule(verdict, AM_DIRT_BOMBS_MISS, "the cover takes it", "DB-25");
    return AM_OK;
}

/* Doubles matter, so the two dice are thrown apart. Gives 0 for doubles, or else their total. */
static int32_t total_unless_doubles(am_dice *dice, const char *rule)
{
    int32_t first = am_throw(dice, &(struct roll){1, 6, .purpose = "first die", .rule = rule});
    int32_t second = am_throw(dice, &(struct roll){1, 6, .purpose = "second die", .rule = rule});
    return first == second ? 0 : first + second;
}

AM_RESOLVER(am_db_scatter, am_dirt_bombs_scatter, AM_NO_INPUTS, .name = "scatter", .rule = "DB-22",
            .help = "where a grenade or a shell falls; north is away from the firer",
            .outcomes = AM_WORDS("center", "north", "east", "south", "west"),
            .dice = "2d6: doubles are on target, and any other total falls north up to "
                    "{north_to}, east up to {east_to}, south up to {south_to}, or else west")
{
    const struct options *options = options_of(rules);
    int32_t total = total_unless_doubles(dice, "DB-22");
    verdict->kind = !total                       ? AM_DIRT_BOMBS_CENTER
                    : total <= options->north_to ? AM_DIRT_BOMBS_NORTH
                    : total <= options->east_to  ? AM_DIRT_BOMBS_EAST
                    : total <= options->south_to ? AM_DIRT_BOMBS_SOUTH
                                                 : AM_DIRT_BOMBS_WEST;
    return AM_OK;
}

#define BLAST_INPUTS(INPUT)                                                                        \
    INPUT(AM_LENGTH, gap, .most = 2 * FARTHEST, .required = true,                                  \
          .help = "from the impact to the nearest part of the base")

AM_RESOLVER(am_db_blast, am_dirt_bombs_blast, BLAST_INPUTS, .name = "blast", .rule = "DB-23",
            .help = "what a blast does to one piece; no dice are rolled",
            .outcomes = AM_WORDS("unharmed", "wounded", "killed"),
            .says = "a base {gap} from the impact")
{
    verdict->kind =
        gap <= am_gap_limit(rules, options_of(rules)->kill_radius)    ? AM_DIRT_BOMBS_KILLED
        : gap <= am_gap_limit(rules, options_of(rules)->wound_radius) ? AM_DIRT_BOMBS_WOUNDED
                                                                      : AM_DIRT_BOMBS_MISS;
    return AM_OK;
}

AM_RESOLVER(am_db_wire, am_dirt_bombs_wire, AM_NO_INPUTS, .name = "wire", .rule = "DB-43",
            .help = "a man crosses barbed wire", .outcomes = AM_WORDS("unharmed", "wounded"),
            .dice = "2d6, which wound on doubles or a total of {wire_total}")
{
    int32_t total = total_unless_doubles(dice, "DB-43");
    bool caught = !total || total == options_of(rules)->wire_total;
    verdict->kind = caught ? AM_DIRT_BOMBS_WOUNDED : AM_DIRT_BOMBS_MISS;
    return AM_OK;
}
