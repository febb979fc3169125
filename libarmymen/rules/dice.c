/* Throwing dice, whichever of the three sources they come from. */
#include "rules/dice.h"

#include "base/words.h"
#include "field/measure.h"
#include "rules/walk.h"

#include <stdlib.h>
#include <string.h>

static am_dice *new_dice(enum source source, am_error *error)
{
    am_dice *dice = am_allocate(sizeof *dice, error);
    if (dice)
        dice->source = source;
    return dice;
}

am_dice *am_dice_new_stream(uint64_t seed, uint64_t stream, am_error *error)
{
    am_dice *dice = new_dice(SEEDED, error);
    if (dice)
        dice->mark.generator = am_generator_seeded(seed, stream);
    return dice;
}

am_dice *am_dice_new(uint64_t seed, am_error *error)
{
    return am_dice_new_stream(seed, 0, error);
}

am_dice *am_dice_new_supplied(am_error *error)
{
    return new_dice(SUPPLIED, error);
}

am_dice *am_dice_new_enumerating(am_error *error)
{
    am_dice *dice = new_dice(ENUMERATING, error);
    if (dice && !(dice->walk = am_allocate(sizeof *dice->walk, error))) {
        free(dice);
        return NULL;
    }
    return dice;
}

am_dice *am_dice_clone(const am_dice *dice, am_error *error)
{
    if (AM_GIVEN(dice, error))
        return NULL;
    if (dice->source == ENUMERATING) {
        (void)AM_FAIL(error, AM_BAD_ARGUMENT, "enumerating dice cannot be cloned");
        return NULL;
    }
    am_dice *clone = new_dice(dice->source, error);
    if (!clone)
        return NULL;
    clone->mark.generator = dice->mark.generator;
    if (am_dice_left(dice) &&
        am_dice_supply(clone, dice->faces + dice->mark.next, am_dice_left(dice), error)) {
        am_dice_free(clone);
        return NULL;
    }
    return clone;
}

void am_dice_free(am_dice *dice)
{
    if (dice) {
        if (dice->walk)
            am_walk_release(dice->walk);
        free(dice->walk);
        free(dice->faces);
        free(dice);
    }
}

am_status am_check_dice_idle(const am_dice *dice, am_error *error)
{
    if (dice && dice->in_use)
        return AM_FAIL(error, AM_BAD_ARGUMENT,
                       "these dice are in use: a callback may only throw them");
    return AM_OK;
}

am_status am_dice_supply(am_dice *dice, const int32_t *faces, size_t face_count, am_error *error)
{
    AM_TRY(AM_GIVEN(dice, error));
    AM_TRY(am_check_dice_idle(dice, error));
    if (dice->source != SUPPLIED)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "only supplied dice take faces");
    if (face_count == 0)
        return AM_OK;
    AM_TRY(AM_GIVEN(faces, error));
    size_t left = am_dice_left(dice);
    if (face_count > MOST_FACES - left)
        return AM_FAIL(error, AM_LIMIT, "at most %d faces can wait at once", MOST_FACES);
    for (size_t i = 0; i < face_count; i++)
        if (faces[i] < 1)
            return AM_FAIL(error, AM_BAD_ARGUMENT, "no die shows %d: faces start at 1", faces[i]);
    AM_TRY(am_reserve(&dice->faces, &dice->face_capacity, left + face_count, sizeof *faces, error));

    if (dice->mark.next)
        memmove(dice->faces, dice->faces + dice->mark.next, left * sizeof *faces);
    memcpy(dice->faces + left, faces, face_count * sizeof *faces);
    dice->mark.next = 0;
    dice->face_count = left + face_count;
    return AM_OK;
}

uint32_t am_dice_left(const am_dice *dice)
{
    return dice ? (uint32_t)(dice->face_count - dice->mark.next) : 0;
}

void am_dice_discard(am_dice *dice)
{
    if (dice && !dice->in_use)
        dice->mark.next = dice->face_count;
}

static void check_supply(am_dice *dice, const struct roll *roll)
{
    int32_t wrong = 0, left = (int32_t)am_dice_left(dice);
    for (int32_t i = am_min(left, roll->count) - 1; i >= 0; i--)
        if (dice->faces[dice->mark.next + (size_t)i] > roll->sides)
            wrong = dice->faces[dice->mark.next + (size_t)i];
    if (wrong || left < roll->count) {
        dice->failed = true;
        dice->wrong_face = wrong;
        dice->failed_roll = *roll;
        dice->failed_roll.count -= left;
    }
}

static int32_t next_face(am_dice *dice, int32_t sides)
{
    if (dice->source == SEEDED)
        return 1 + (int32_t)am_generator_below(&dice->mark.generator, (uint32_t)sides);
    return dice->failed ? 1 : dice->faces[dice->mark.next++];
}

AM_APART static void tape_face(am_dice *dice, int32_t face)
{
    struct tape *tape = dice->tape;
    if (am_reserve(&tape->faces, &tape->capacity, dice->mark.taped + 1, sizeof face, NULL))
        tape->out_of_memory = true;
    else
        tape->faces[dice->mark.taped++] = face;
}

static int32_t throw_faces(am_dice *dice, const struct roll *roll, struct noted_roll *note)
{
    int32_t result = 0;
    if (dice->source == SUPPLIED && !dice->failed)
        check_supply(dice, roll);
    for (int32_t i = 0; i < roll->count; i++) {
        int32_t face = next_face(dice, roll->sides);
        result += roll->need_most ? face >= roll->need && face <= roll->need_most : face;
        if (note && i < AM_MAX_FACES && roll->sides <= UINT8_MAX)
            note->faces[i] = (uint8_t)face;
        if (dice->tape)
            tape_face(dice, face);
    }
    return result;
}

static struct throw throw_of(const struct roll *roll)
{
    return (struct throw){roll->count, roll->sides,
                          roll->need_most ? roll->need_most - roll->need + 1 : 0};
}

static int32_t modifier_of(const struct roll *roll)
{
    int32_t sum = 0;
    for (int i = 0; i < MOST_MODIFIERS; i++)
        sum += roll->modifiers[i].amount;
    return sum;
}

static int32_t enumerate(am_dice *dice, const struct roll *roll)
{
    struct throw throw = throw_of(roll);
    return roll->need_most && throw.hit_faces < 1 ? 0 : am_walk_throw(dice->walk, &throw);
}

/* The sum of those that are for this throw, with a bit set for each. */
static int32_t bonus_for(const struct bonuses *bonuses, const struct roll *roll, uint8_t *which)
{
    int32_t sum = 0;
    for (uint32_t i = 0; bonuses && i < bonuses->count; i++) {
        const char *purpose = bonuses->purposes[i];
        if (*purpose ? roll->purpose && am_same_word(purpose, roll->purpose) : !bonuses->thrown) {
            sum += bonuses->all[i].amount;
            *which |= (uint8_t)(1U << i);
        }
    }
    return sum;
}

/* The faces that hit once each die has the bonus. A run that reaches an end of the die runs on. */
static struct roll shifted(struct roll roll, int32_t bonus)
{
    int32_t low = roll.need == 1 ? 1 : am_max(roll.need - bonus, 1);
    int32_t high =
        roll.need_most == roll.sides ? roll.sides : am_min(roll.need_most - bonus, roll.sides);
    roll.need = low <= high ? low : roll.sides + 1;
    roll.need_most = low <= high ? high : roll.sides;
    return roll;
}

static int32_t throw_plainly(am_dice *dice, const struct roll *roll, struct noted_roll *note)
{
    int32_t result =
        dice->source == ENUMERATING ? enumerate(dice, roll) : throw_faces(dice, roll, note);
    return (roll->percentile ? result % 100 : result) + modifier_of(roll);
}

AM_APART static int32_t throw_with_bonus(am_dice *dice, const struct roll *roll,
                                         struct bonuses *bonuses, int32_t bonus,
                                         struct noted_roll *note)
{
    uint8_t which = 0;
    bonus += bonus_for(bonuses, roll, &which);
    if (bonuses)
        bonuses->thrown = true;
    if (note)
        note->bonuses = which;
    if (!roll->need_most)
        return throw_plainly(dice, roll, note) + bonus;
    struct roll tries = shifted(*roll, bonus);
    return throw_plainly(dice, &tries, note);
}

/* NULL if nobody wants the note, or there is no room for it. */
static struct noted_roll *note_roll(const am_dice *dice, const struct roll *roll)
{
    struct roll_notes *notes = dice->notes;
    if (!notes || notes->count == MOST_ROLLS)
        return NULL;
    notes->rolls[notes->count] = (struct noted_roll){.roll = *roll};
    return &notes->rolls[notes->count++];
}

int32_t am_throw(am_dice *dice, const struct roll *roll)
{
    struct noted_roll *note = note_roll(dice, roll);
    int32_t result = dice->bonuses ? throw_with_bonus(dice, roll, dice->bonuses, 0, note)
                                   : throw_plainly(dice, roll, note);
    if (note)
        note->result = result;
    return result;
}

int32_t am_throw_stated(am_dice *dice, const struct roll *roll, const am_roll *stated)
{
    struct noted_roll *note = note_roll(dice, roll);
    int32_t sum = 0;
    for (uint32_t i = 0; i < stated->modifier_count; i++) {
        sum += stated->modifiers[i];
        if (note && stated->modifiers[i])
            note->stated[i] = (struct stated_modifier){(int16_t)stated->modifiers[i],
                                                       am_keep_phrase(stated->modifier_reasons[i])};
    }
    int32_t result =
        throw_with_bonus(dice, roll, dice->bonuses ? dice->bonuses : dice->on_request, sum, note);
    if (note)
        note->result = result;
    return result;
}

int32_t am_throw_against(am_dice *dice, const struct roll *roll, int32_t mark, int32_t other_mark)
{
    if (dice->source != ENUMERATING || dice->notes || dice->bonuses)
        return am_throw(dice, roll);
    int32_t shift = modifier_of(roll) - roll->percentile; /* 00 to 99 is as likely as 1 to 100 */
    struct throw throw = throw_of(roll);
    throw.banded = true;
    throw.marks[0] = mark - shift;
    throw.marks[1] = other_mark - shift;
    return am_walk_throw(dice->walk, &throw) + shift;
}

am_status am_junction(am_dice *dice, int32_t left)
{
    struct walk *walk = dice->walk;
    if (!walk || !walk->stops_at_junctions || !walk->depth)
        return AM_OK;
    walk->junction = left;
    return AM_NEED_DICE;
}

int32_t am_throw_with_tops(am_dice *dice, const struct roll *roll, int32_t *tops)
{
    *tops = 0;
    if (dice->source == ENUMERATING) {
        /* They show no faces, so they go through the ways that the misses can fall, if that counts.
         */
        struct roll tries = shifted(*roll, bonus_for(dice->bonuses, roll, &(uint8_t){0}));
        int32_t hits = am_throw(dice, roll),
                misses = roll->sides - (tries.need_most - tries.need + 1);
        if (!dice->gathering)
            *tops = enumerate(dice, misses ? &(struct roll){roll->count - hits, misses, 1, 1}
                                           : &(struct roll){hits, roll->sides, 1, 1});
        return hits;
    }

    struct roll_notes own, *wanted = dice->notes;
    own.count = 0;
    dice->notes = &own;
    int32_t hits = am_throw(dice, roll);
    dice->notes = wanted;
    if (wanted && wanted->count < MOST_ROLLS)
        wanted->rolls[wanted->count++] = own.rolls[0];
    for (int32_t i = 0; i < roll->count; i++)
        *tops += own.rolls[0].faces[i] == roll->sides;
    return hits;
}

am_status am_dice_status(const am_dice *dice, am_error *error)
{
    const struct roll *roll = &dice->failed_roll;
    if (dice->source == ENUMERATING)
        return am_walk_status(dice->walk, error);
    if (!dice->failed)
        return AM_OK;
    if (dice->wrong_face)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "a d%d cannot show %d", roll->sides,
                       dice->wrong_face);
    am_error need = {sizeof need};
    am_report(&need, AM_NEED_DICE, roll->rule, "more dice are needed: roll %dd%d%s%s", roll->count,
              roll->sides, roll->purpose ? " for the " : "", roll->purpose ? roll->purpose : "");
    need.dice_count = roll->count;
    need.dice_sides = roll->sides;
    am_pass_on(&need, error);
    return AM_NEED_DICE;
}

void am_dice_rewind(am_dice *dice, struct dice_mark mark)
{
    dice->mark = mark;
    dice->failed = false;
}
