/* The three rolls of the one-page game. */
#include "rulesets/one_page/one_page.h"

length am_op_range(const am_rules *rules, const struct unit *unit, bool prone)
{
    return prone ? am_percent_of(unit->range, options_of(rules)->prone_range_percent) /* OP-3 */
                 : unit->range;
}

length am_op_close_range(const am_rules *rules, length range)
{
    return am_percent_of(range, options_of(rules)->close_percent);
}

am_status am_op_check_range(const am_rules *rules, const struct unit *unit, bool prone,
                            length distance, am_error *error)
{
    length range = am_op_range(rules, unit, prone);
    if (distance > am_limit(rules, range))
        return AM_REFUSE(error, "OP-4", "%s is out of range: the %s%s reaches %s",
                         am_length_text(rules, distance).text, prone ? "prone " : "", unit->name,
                         am_bare_length(rules, range).text);
    return AM_OK;
}

#define SHOT_INPUTS(INPUT)                                                                         \
    INPUT(AM_ROW, unit, .table = UNITS, .required = true, .help = "who fires")                     \
    INPUT(AM_LENGTH, distance, .most = FARTHEST, .required = true, .help = "to the target")        \
    INPUT(AM_FLAG, prone, .rule = "OP-3", .help = "the firer is prone")

AM_RESOLVER(am_op_shot, am_one_page_shot, SHOT_INPUTS, .name = "shot", .rule = "OP-5",
            .help = "a man fires at one enemy", .outcomes = AM_WORDS("miss", "killed"),
            .says = "{prone?prone }{unit} at {distance}",
            .dice = "each of the unit's dice is a d6, and kills on {kill_on} or more, or "
                    "{close_kill_on} or more at close range")
{
    const struct options *options = options_of(rules);
    const struct unit *firer = am_row(rules, UNITS, unit);
    if (firer->area)
        return AM_REFUSE(error, "OP-11", "the %s has an area weapon: resolve a blast", firer->name);
    AM_TRY(am_op_check_range(rules, firer, prone, distance, error));

    bool close =
        distance <= am_limit(rules, am_op_close_range(rules, am_op_range(rules, firer, prone)));
    bool hits = am_succeeds(
        dice, &(struct roll){firer->dice, 6, close ? options->close_kill_on : options->kill_on,
                             .need_most = 6, .purpose = "shot",
                             .reason = close ? "close range" : "long range", .rule = "OP-5"});
    verdict->kind = hits ? AM_ONE_PAGE_KILLED : AM_ONE_PAGE_MISS; /* he dies once */
    return AM_OK;
}

static const struct property melee_extras[] = {
    {.name = "attacker_score"},
    {.name = "defender_score"},
    {0},
};

AM_RESOLVER(am_op_melee, am_one_page_melee, AM_NO_INPUTS, .name = "melee", .rule = "OP-9",
            .help = "two men fight hand to hand",
            .outcomes = AM_WORDS("attacker-wins", "tie", "defender-wins"), .extras = melee_extras,
            .dice = "each man throws a d6, the attacker adds {attacker_bonus}, and the higher "
                    "wins")
{
    struct modifier bonus = {options_of(rules)->attacker_bonus, "attacking"};
    int32_t attacker = am_throw(
        dice, &(struct roll){1, 6, .purpose = "attacker", .rule = "OP-9", .modifiers = {bonus}});
    int32_t defender = am_throw_against(
        dice, &(struct roll){1, 6, .purpose = "defender", .rule = "OP-9"}, attacker, attacker + 1);

    verdict->kind = attacker > defender   ? AM_ONE_PAGE_ATTACKER_WINS
                    : attacker < defender ? AM_ONE_PAGE_DEFENDER_WINS
                                          : AM_ONE_PAGE_TIE;
    verdict->extras[0] = attacker;
    verdict->extras[1] = defender;
    return AM_OK;
}

#define BLAST_INPUTS(INPUT)                                                                        \
    INPUT(AM_INTEGER, men, .most = MOST_DICE, .required = true, .help = "how many are in the blast")

AM_RESOLVER(am_op_blast, am_one_page_blast, BLAST_INPUTS, .name = "blast", .rule = "OP-11",
            .help = "each man in a blast rolls for his life", .outcomes = AM_WORDS("losses"),
            .counts = true, .dice = "a d6 for each man, which kills on {blast_kill_on} or more")
{
    verdict->kind = AM_ONE_PAGE_LOSSES;
    verdict->amount =
        am_throw(dice, &(struct roll){men, 6, options_of(rules)->blast_kill_on, .need_most = 6,
                                      .purpose = "blast", .rule = "OP-11"});
    return AM_OK;
}
