/* The throws that a caller makes: checked, and either whole or not made at all. */
#include "base/sized.h"
#include "base/words.h"
#include "rules/dice.h"

#include <string.h>

enum { MOST_SIDES = 100000, MOST_NEED = 1000000 };

/* What is stated is NULL for a bare throw. */
static am_status throw_for_caller(am_dice *dice, struct roll roll, const am_roll *stated,
                                  int32_t *rolled, am_error *error)
{
    AM_TRY(AM_GIVEN(dice, error));
    AM_TRY(AM_GIVEN(rolled, error));
    if (roll.count < 0 || roll.count > MOST_DICE)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "count must be from 0 to %d", MOST_DICE);
    if (roll.sides < 1 || roll.sides > MOST_SIDES)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "sides must be from 1 to %d", MOST_SIDES);

    struct dice_mark mark = dice->mark;
    int32_t result = stated ? am_throw_stated(dice, &roll, stated) : am_throw(dice, &roll);
    am_status status = am_dice_status(dice, error);
    if (status == AM_OK)
        *rolled = result;
    else
        am_dice_rewind(dice, mark);
    return status;
}

am_status am_dice_total(am_dice *dice, int32_t count, int32_t sides, int32_t *rolled,
                        am_error *error)
{
    return throw_for_caller(dice, (struct roll){.count = count, .sides = sides}, NULL, rolled,
                            error);
}

am_status am_dice_hits(am_dice *dice, int32_t count, int32_t sides, int32_t low, int32_t high,
                       int32_t *rolled, am_error *error)
{
    if (low < 1 || low > high || high > sides)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%d to %d are not faces of a d%d", low, high, sides);
    return throw_for_caller(
        dice, (struct roll){.count = count, .sides = sides, .need = low, .need_most = high}, NULL,
        rolled, error);
}

static am_status check_modifiers(const am_roll *roll, am_error *error)
{
    if (roll->modifier_count > AM_MAX_MODIFIERS)
        return AM_FAIL(error, AM_LIMIT, "a throw has at most %d modifiers", AM_MAX_MODIFIERS);
    for (uint32_t i = 0; i < roll->modifier_count; i++) {
        AM_TRY(AM_ENDED(roll->modifier_reasons[i], error));
        AM_TRY(am_check_modifier(roll->modifiers[i], roll->modifier_reasons[i], error));
    }
    return AM_OK;
}

am_status am_check_modifier(int32_t amount, const char *reason, am_error *error)
{
    AM_TRY(am_check_name("modifier's reason", reason, AM_WORD_SIZE, error));
    if (amount < -MOST_BONUS || amount > MOST_BONUS)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "a modifier must be from -%d to %d", MOST_BONUS,
                       MOST_BONUS);
    return AM_OK;
}

/* More may be needed than a die can show, since modifiers can bring it within reach. */
static am_status check_need(const am_roll *roll, am_error *error)
{
    if (roll->need < 0 || roll->need > MOST_NEED)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "need must be from 0 to %d", MOST_NEED);
    bool runs_to_the_top = roll->need_most == roll->sides;
    if (roll->need_most && (!roll->need || roll->need_most > roll->sides ||
                            (roll->need > roll->need_most && !runs_to_the_top)))
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%d to %d are not faces of a d%d", roll->need,
                       roll->need_most, roll->sides);
    return AM_OK;
}

am_status am_dice_throw(am_dice *dice, const am_roll *roll, int32_t *rolled, am_error *error)
{
    am_roll stated;
    AM_TRY(AM_READ(&stated, roll, error));
    AM_TRY(AM_ENDED(stated.reason, error));
    AM_TRY(check_need(&stated, error));
    AM_TRY(check_modifiers(&stated, error));
    struct roll own = {stated.count, stated.sides, stated.need, stated.need_most};
    AM_TRY(am_take_phrase("name of the roll", stated.purpose, AM_WORD_SIZE, &own.purpose, error));
    AM_TRY(am_take_phrase("rule's ID", stated.rule, RULE_SIZE, &own.rule, error));
    AM_TRY(am_take_phrase("reason", stated.reason, AM_NAME_SIZE, &own.reason, error));
    return throw_for_caller(dice, own, &stated, rolled, error);
}
