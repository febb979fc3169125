"""Dice, and the odds of functions of them."""

import copy
from fractions import Fraction

import numpy
import pytest

import armymen

MASK = 2**64 - 1


def splitmix(state):
    state = (state + 0x9E3779B97F4A7C15) & MASK
    mixed = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & MASK
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & MASK
    return state, mixed ^ mixed >> 31


def numpy_faces(seed, stream, sides, count):
    """The mapping of am_dice_new(3), over numpy's generator."""
    state, a = splitmix(seed)
    state, b = splitmix(state ^ stream)
    state, c = splitmix(state)
    generator = numpy.random.SFC64()
    words = numpy.array([a, b, c, 1], dtype=numpy.uint64)
    generator.state = generator.state | {"state": {"state": words}}
    products = [(int(raw) >> 32) * sides for raw in generator.random_raw(count + 12)[12:]]
    return [1 + (product >> 32) for product in products if product % 2**32 >= 2**32 % sides]


def test_splitmix_gives_its_published_first_output():
    assert splitmix(0)[1] == 0xE220A8397B1DCDAF


@pytest.mark.parametrize(("seed", "stream"), [(0, 0), (7, 0), (7, 1), (MASK, MASK)])
@pytest.mark.parametrize("sides", [6, 10, 100])
def test_seeded_faces_are_numpys_sfc64(seed, stream, sides):
    dice = armymen.Dice(seed, stream)
    assert [dice.roll(sides) for _ in range(500)] == numpy_faces(seed, stream, sides, 500)


def test_biased_outputs_are_rejected():
    dice, expected = armymen.Dice(1), numpy_faces(1, 0, 100_000, 300_000)
    assert len(expected) < 300_000
    assert [dice.roll(100_000) for _ in expected] == expected


def test_supplied_dice_say_what_they_lack():
    dice = armymen.Dice.supplied([1, 2, 9])
    assert copy.copy(dice).hits(3, 10, 1, 2) == 2
    with pytest.raises(armymen.NeedDice) as caught:
        dice.total(5, 10)
    assert (caught.value.dice_count, caught.value.dice_sides, dice.left) == (2, 10, 3)
    dice.discard()
    dice.supply([4])
    assert dice.roll() == 4


def test_odds_of_a_function():
    assert armymen.odds(lambda dice: dice.total(2, 6) >= 7) == {
        False: Fraction(5, 12),
        True: Fraction(7, 12),
    }
    best = armymen.odds(lambda dice: max(dice.roll(6), dice.roll(6)))
    assert (best.mean, best.at_least(6)) == (Fraction(161, 36), Fraction(11, 36))
    assert armymen.odds(lambda dice: ("sure",)) == {("sure",): 1}


def test_a_functions_own_error_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        armymen.odds(lambda dice: 1 / (dice.roll(6) - 3))
    with pytest.raises(armymen.BadArgument, match="not pure"):
        armymen.odds(lambda dice: object())
    with pytest.raises(armymen.BadArgument, match="not a number"):
        armymen.odds(lambda dice: "word").at_least(1)
