"""Seeded dice, and the faces that a player rolled at a real table."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Mapping
from typing import Any, NoReturn

from . import _native as c
from .borrowed import Borrowable
from .errors import BadArgument


def seed_or_fresh(seed: int | None) -> int:
    return secrets.randbits(32) if seed is None else seed


class Dice(Borrowable):
    """Dice that give the same faces for the same seed everywhere. With no seed, one is drawn."""

    _source = "of a callback"

    def __init__(self, seed: int | None = None, stream: int = 0) -> None:
        seed = seed_or_fresh(seed)
        self._handle = c.am_dice_new_stream(seed, stream)
        self._source = f"from seed {seed}" + f", stream {stream}" * bool(stream)

    @classmethod
    def _from_handle(cls, handle: Any) -> Dice:
        dice = cls.__new__(cls)
        dice._handle = handle
        return dice

    @classmethod
    def supplied(cls, faces: Iterable[int] = ()) -> Dice:
        """Dice that show these faces in order, and then raise NeedDice."""
        dice = cls._from_handle(c.am_dice_new_supplied())
        dice._source = "supplied"
        dice.supply(faces)
        return dice

    def supply(self, faces: Iterable[int]) -> None:
        """Add faces after those that are waiting."""
        c.am_dice_supply(self._handle, faces)

    def discard(self) -> None:
        """Drop the supplied faces that are waiting."""
        c.am_dice_discard(self._handle)

    @property
    def left(self) -> int:
        """How many supplied faces are waiting."""
        return int(c.am_dice_left(self._handle))

    def roll(self, sides: int = 6) -> int:
        """One die."""
        return self.total(1, sides)

    def total(self, count: int, sides: int = 6) -> int:
        """The sum of that many dice."""
        return int(c.am_dice_total(self._handle, count, sides))

    def hits(self, count: int, sides: int, low: int, high: int) -> int:
        """How many of the dice show from low to high."""
        return int(c.am_dice_hits(self._handle, count, sides, low, high))

    def throw(
        self,
        count: int = 1,
        sides: int = 6,
        *,
        need: int = 0,
        need_most: int = 0,
        modifiers: Mapping[str, int] | None = None,
        reason: str = "",
        purpose: str | None = None,
        rule: str | None = None,
    ) -> int:
        """A throw that explains itself. It gives the total, with the modifiers that are not 0.

        With `need_most`, each die is a try of its own, and it gives the number of hits.
        """
        roll = count, sides, need, need_most, modifiers, reason, purpose, rule
        rolled: int = c.am_dice_throw(self._handle, roll)
        return rolled

    def clone(self) -> Dice:
        """Dice that will show the same faces as these."""
        copy = self._from_handle(c.am_dice_clone(self._handle))
        copy._source = self._source
        return copy

    __copy__ = clone

    def __deepcopy__(self, memo: object) -> Dice:
        return self.clone()

    def __reduce__(self) -> NoReturn:
        raise BadArgument("Dice cannot be pickled: pass their seed instead")

    def __repr__(self) -> str:
        waiting = f", {self.left} left" if self._source == "supplied" else ""
        return f"<Dice {self._source}{waiting}>"


def handle_of(dice: Dice | Iterable[int] | None) -> Any:
    """The C dice for a `dice=` argument: Dice, a list of faces, or nothing."""
    if dice is None:
        return None
    return (dice if isinstance(dice, Dice) else Dice.supplied(dice))._handle
