/* GR-5: the roll for who goes first. A tie is a result, and the game rolls again. */
#include "rules/resolver.h"

#include <armymen/roll_off.h>

AM_RESOLVER(am_first_roll, am_roll_off, AM_NO_INPUTS, .name = "roll-off", .rule = "GR-5",
            .help = "two sides roll a d6 each, and the higher goes first",
            .outcomes = AM_WORDS("first-wins", "tie", "second-wins"),
            .dice = "each side throws a d6, and the higher wins")
{
    int32_t first = am_throw(dice, &(struct roll){1, 6, .purpose = "first side", .rule = "GR-5"});
    int32_t second = am_throw(dice, &(struct roll){1, 6, .purpose = "second side", .rule = "GR-5"});
    verdict->kind = first > second   ? AM_ROLL_OFF_FIRST_WINS
                    : first < second ? AM_ROLL_OFF_SECOND_WINS
                                     : AM_ROLL_OFF_TIE;
    return AM_OK;
}

AM_RESOLVER(am_place_roll, am_initiative, AM_NO_INPUTS, .name = "initiative", .least = 1,
            .most = MOST_AMOUNT, .rule = "GR-5", .help = "one side's d6 in a roll-off among many",
            .outcomes = AM_WORDS("score"), .dice = "a d6, and the highest goes first")
{
    verdict->amount = am_throw(dice, &(struct roll){1, 6, .purpose = "initiative", .rule = "GR-5"});
    return AM_OK;
}
