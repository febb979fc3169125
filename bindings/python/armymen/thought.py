"""A bot's choice, made a slice at a time."""

from __future__ import annotations

import math
from typing import NoReturn

from . import _native as c
from .errors import BadArgument
from .position import Position
from .records import Action, read_action
from .slices import slices


class Thought:
    """From `Game.think`. It ends in what `Game.choose` gave then, however it is sliced."""

    def __init__(self, game: Position) -> None:
        if not isinstance(game, Position):
            raise BadArgument(f"a Game is needed, not {game!r}")
        self._handle = c.am_thought_new(game._handle)
        self._callbacks = c.callbacks_of(c.am_game_rules(game._handle))

    def advance(self, most_actions: int) -> bool:
        """Think for at most that many actions' worth, or with 0 to the end. True once done."""
        for size in slices(c.as_most_actions(most_actions) or math.inf):
            c.am_thought_advance(self._handle, size)
            if self.done:
                return True
        return False

    @property
    def done(self) -> bool:
        """Whether the choice is made."""
        return bool(c.am_thought_done(self._handle))

    @property
    def action(self) -> Action:
        """The choice. Until it is done, this raises Illegal."""
        raw = c.am_action()
        c.am_thought_action(self._handle, raw)
        return read_action(raw)

    def __reduce__(self) -> NoReturn:
        raise BadArgument("a Thought cannot be copied or pickled, though its game can")

    def __repr__(self) -> str:
        return f"<Thought, done: {self.action}>" if self.done else "<Thought, not done>"
