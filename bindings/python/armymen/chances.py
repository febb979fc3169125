"""Exact odds, of a resolver or of any function of dice."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from fractions import Fraction
from numbers import Real
from typing import Any, TypeVar

from . import _native as c
from .dice import Dice
from .errors import BadArgument

Result = TypeVar("Result", bound=Hashable)
Chance = Fraction | float
_FRACTION = (Fraction, "_numerator", "_denominator")


class Odds(dict[Result, Chance]):
    """The chance of each possible result: a Fraction, or a float where that passes 64 bits."""

    def _amount(self, result: Result) -> object:
        return result

    def _weighted(self) -> Iterator[tuple[Any, Chance]]:
        for result, chance in self.items():
            amount = self._amount(result)
            if not isinstance(amount, Real):
                raise BadArgument(f"the result {result!r} is not a number")
            yield amount, chance

    @property
    def mean(self) -> Chance:
        """The average amount, or for a function of dice, its average result."""
        return sum((amount * chance for amount, chance in self._weighted()), Fraction(0))

    def at_least(self, least: float) -> Chance:
        """The chance of that amount or more."""
        return sum((chance for amount, chance in self._weighted() if amount >= least), Fraction(0))

    def _repr_html_(self) -> str:
        from .pictures import odds_html

        return odds_html(self)


class _OutcomeOdds(Odds[str]):
    def _amount(self, result: str) -> int:
        return int(result.partition(":")[2] or 0)


def read_odds(handle: Any) -> Odds[str]:
    chances: Odds[str] = c.fill_chances(_OutcomeOdds(), handle, _FRACTION)
    return chances


def read_amounts(handle: Any) -> Odds[int]:
    chances: Odds[int] = c.fill_chances(Odds(), handle, _FRACTION)
    return chances


def odds(function: Callable[[Dice], Result]) -> Odds[Result]:
    """The exact odds of each result of a function, which is run once for every way the dice fall.

    >>> odds(lambda dice: dice.total(2, 6) >= 7)
    {False: Fraction(5, 12), True: Fraction(7, 12)}
    """
    if not callable(function):
        raise BadArgument("odds takes a function of dice; for a resolver, use Rules.odds")
    dice, handle = Dice._from_handle(c.am_dice_new_enumerating()), c.am_odds_new()
    numbers: dict[Result, int] = {}
    while not c.am_odds_complete(handle):
        result = function(dice)
        try:
            number = numbers.setdefault(result, len(numbers))
        except TypeError:
            raise BadArgument(f"a result must be hashable, and {result!r} is not") from None
        c.am_odds_add(handle, dice._handle, number)
    return Odds(zip(numbers, read_amounts(handle).values(), strict=True))
