/* Throwing dice, whichever of the three sources they come from. */
#include "core/dice.h"

#include "core/property.h"
#include "odds/walk.h"

#include <stdlib.h>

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

am_status am_dice_supply(am_dice *dice, const int32_t *faces, size_t face_count, am_error *error)
{
    AM_TRY(AM_GIVEN(dice, error));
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
    if (dice)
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

static int32_t throw_faces(am_dice *dice, const struct roll *roll, struct noted_roll *note)
{
    int32_t result = 0;
    if (dice->source == SUPPLIED && !dice->failed)
        check_supply(dice, roll);
    for (int32_t i = 0; i < roll->count; i++) {
        int32_t face = next_face(dice, roll->sides);
        result += roll->need_most ? face >= roll->need && face <= roll->need_most : face;
        if (note && i < AM_MAX_FACES)
            note->faces[i] = (uint8_t)face;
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
    for (int i = 0; i < AM_MAX_MODIFIERS; i++)
        sum += roll->modifiers[i].amount;
    return sum;
}

static int32_t enumerate(am_dice *dice, const struct roll *roll)
{
    struct throw throw = throw_of(roll);
    return am_walk_throw(dice->walk, &throw);
}

int32_t am_throw(am_dice *dice, const struct roll *roll)
{
    struct roll_notes *notes = dice->notes;
    struct noted_roll *note = NULL;
    if (notes && notes->count < MOST_ROLLS) {
        note = &notes->rolls[notes->count++];
        *note = (struct noted_roll){.roll = *roll};
    }
    int32_t result =
        dice->source == ENUMERATING ? enumerate(dice, roll) : throw_faces(dice, roll, note);
    if (roll->percentile)
        result %= 100;
    result += modifier_of(roll);
    if (note)
        note->result = result;
    return result;
}

int32_t am_throw_against(am_dice *dice, const struct roll *roll, int32_t mark, int32_t other_mark)
{
    if (dice->source != ENUMERATING || dice->notes)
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
        int32_t hits = am_throw(dice, roll), others = roll->sides - roll->need_most;
        if (!dice->gathering)
            *tops = enumerate(dice, &(struct roll){roll->count - hits, others, 1, 1});
        return hits;
    }

    struct roll_notes own = {0}, *wanted = dice->notes, *notes = wanted ? wanted : &own;
    dice->notes = notes;
    int32_t hits = am_throw(dice, roll);
    dice->notes = wanted;
    for (int32_t i = 0; i < roll->count; i++)
        *tops += notes->rolls[0].faces[i] == roll->sides;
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
    if (am_wants_error(error)) {
        am_report(error, AM_NEED_DICE, roll->rule, "more dice are needed: roll %dd%d%s%s",
                  roll->count, roll->sides, roll->purpose ? " for the " : "",
                  roll->purpose ? roll->purpose : "");
        error->dice_count = roll->count;
        error->dice_sides = roll->sides;
    }
    return AM_NEED_DICE;
}

void am_dice_rewind(am_dice *dice, struct dice_mark mark)
{
    dice->mark = mark;
    dice->failed = false;
}

static am_status throw_for_caller(am_dice *dice, struct roll roll, int32_t *rolled, am_error *error)
{
    AM_TRY(AM_GIVEN(dice, error));
    AM_TRY(AM_GIVEN(rolled, error));
    if (roll.count < 0 || roll.count > MOST_DICE)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "count must be from 0 to %d", MOST_DICE);
    if (roll.sides < 1 || roll.sides > 100000)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "sides must be from 1 to 100000");

    struct dice_mark mark = dice->mark;
    int32_t result = am_throw(dice, &roll);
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
    return throw_for_caller(dice, (struct roll){.count = count, .sides = sides}, rolled, error);
}

am_status am_dice_hits(am_dice *dice, int32_t count, int32_t sides, int32_t low, int32_t high,
                       int32_t *rolled, am_error *error)
{
    if (low < 1 || low > high || high > sides)
        return AM_FAIL(error, AM_BAD_ARGUMENT, "%d to %d are not faces of a d%d", low, high, sides);
    return throw_for_caller(
        dice, (struct roll){.count = count, .sides = sides, .need = low, .need_most = high}, rolled,
        error);
}
