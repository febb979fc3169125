"""The part of a Game that checks and takes actions, by hand or by bot, and takes them back."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from numbers import Integral
from typing import TYPE_CHECKING

from . import _native as c
from .chances import Odds, read_amounts, read_odds
from .dice import Dice, handle_of
from .errors import BadArgument, Illegal
from .position import Position
from .records import (
    Action,
    Event,
    Group,
    Side,
    Task,
    read_action,
    read_menu,
    write_action,
)
from .slices import slices
from .tables import names_from
from .thought import Thought
from .unit import Unit
from .words import Measure, TaskKind

if TYPE_CHECKING:
    from .game import Named


def bots() -> list[str]:
    """The names of the bots that come with the library."""
    return names_from(c.am_bot_name)


class Playing(Position):
    """Playing a game."""

    def menu(self, unit: Named | None = None) -> list[Action]:
        """Sensible legal actions, for the side to act or for one unit. Others may be legal too."""
        if unit is None:
            return read_menu(c.am_game_menu(self._handle))
        return read_menu(c.am_game_piece_menu(self._handle, self.unit(unit)))

    def menu_json(self, unit: Named | None = None) -> str:
        """The `menu`, as am_game_json(3) has it."""
        return str(c.am_game_menu_json(self._handle, 0 if unit is None else self.unit(unit)))

    def parse(self, order: str) -> Action:
        """Read an order as a player types it, such as "shoot Sarge 21". It need not be legal."""
        raw = c.am_action()
        c.am_game_parse(self._handle, order, raw)
        return read_action(raw)

    def spell(self, action: Action) -> str:
        """The order that `parse` reads as this action."""
        return str(c.am_game_spell(self._handle, write_action(action)))

    def check(self, action: Action) -> None:
        """Raise Illegal, with the rule and the reason, unless the action is legal."""
        c.am_game_check(self._handle, write_action(action))

    def is_legal(self, action: Action) -> bool:
        """Whether the rules allow it now. `check` says why not."""
        try:
            self.check(action)
        except Illegal:
            return False
        return True

    def _supposing(
        self, actions: Sequence[Action], out_of_turn: bool, at: Sequence[float] | None
    ) -> Position:
        """The game in which their actors are ready, and the first stands `at`."""
        game: Position = self
        if out_of_turn or at is not None:
            for index, action in enumerate(actions):
                if action.actor is None:
                    raise BadArgument(f"{action!r} has no actor, so nothing can be supposed")
                game = game.suppose(action.actor, None if index else at)
        return game

    def odds(
        self, action: Action, *, out_of_turn: bool = False, at: Sequence[float] | None = None
    ) -> Odds[str]:
        """The exact odds of an action's first roll.

        With `out_of_turn`, or a place for its actor to stand `at`, they are those of `suppose`.
        """
        raw, game = write_action(action), self._supposing([action], out_of_turn, at)
        return read_odds(c.am_game_odds(game._handle, raw))

    def attack_odds(
        self,
        *attacks: Action,
        measure: Measure | str = Measure.ENEMIES_LOST,
        out_of_turn: bool = False,
        at: Sequence[float] | None = None,
    ) -> Odds[int]:
        """The exact odds of whole attacks on one target, made in turn.

        `out_of_turn` is as for `odds`, and `at` is a place for the first attacker.
        """
        raw = [write_action(attack) for attack in attacks]
        game = self._supposing(attacks, out_of_turn, at)
        return read_amounts(c.am_game_attack_odds(game._handle, raw, measure))

    def apply(self, action: Action, dice: Dice | Iterable[int] | None = None) -> list[Event]:
        """Carry it out, with the game's own dice or with these, and give its events."""
        return self._events_of(c.am_game_apply, write_action(action), handle_of(dice))

    def relay(self, action: Action, dice: Dice | Iterable[int] | None = None) -> None:
        """Carry out an action that was made on the view of the side to act, with its ids."""
        c.am_game_relay(self._handle, write_action(action), handle_of(dice))

    def set_bot(self, side: str, bot: str) -> None:
        """Name the side's bot: one of `bots()`, or one that a script has added."""
        c.am_game_set_bot(self._handle, self._side_id(side), bot)

    def set_playouts(self, side: str, playouts: int) -> None:
        """The most that the search bot spends on each of that side's choices."""
        c.am_game_set_playouts(self._handle, self._side_id(side), playouts)

    def set_task(
        self,
        of: Side | Group | Unit | int | str,
        kind: TaskKind | str | None,
        *,
        unit: Named | None = None,
        area: Named | None = None,
    ) -> None:
        """Tell the bot what a side (or its name), a group or a unit is for. None clears it.

        It may stay, defend or take an `area`, which is any terrain, or guard a `unit`.
        """
        raw = c.am_task()
        raw.kind = "none" if kind is None else kind
        raw.piece = 0 if unit is None else self.unit(unit)
        raw.area = 0 if area is None else self._terrain_id(area)
        c.am_game_set_task(self._handle, *self._holder(of), raw)

    def task(self, of: Side | Group | Unit | int | str) -> Task | None:
        """A side's task, the one that a unit follows, or the one that a whole group does."""
        raw = c.am_task()
        c.am_game_task(self._handle, *self._holder(of), raw)
        if raw.kind == "none":
            return None
        return Task(TaskKind(raw.kind), raw.piece or None, raw.area or None)

    def think(self) -> Thought:
        """Begin what `choose` does, to carry it on a slice at a time."""
        return Thought(self)

    def choose(self) -> Action:
        """What the bot of the side to act would do."""
        if c.searches(self._handle, 0):
            thought = self.think()
            thought.advance(0)
            return thought.action
        raw = c.am_action()
        c.am_game_choose(self._handle, raw)
        return read_action(raw)

    def step(self) -> list[Event]:
        """Let the bot of the side to act take one action, and give its events."""
        return self._events_of(lambda _: self._step())

    def _step(self) -> None:
        if not c.searches(self._handle, 0):
            c.am_game_step(self._handle)
        elif not self.started:
            c.am_game_start(self._handle, None)
            self._play(1)
        elif c.searches(self._handle, self._summary().side) and not self.over:
            c.am_game_apply(self._handle, write_action(self.choose()), None)
        else:
            c.am_game_step(self._handle)

    def steps(self) -> Iterator[list[Event]]:
        """Let the bots play on, an action at a time, and yield the events of each."""
        while not self.over:
            yield self.step()

    def play(self, most_actions: int | None = None) -> None:
        """Let the bots play to the end, or for at most that many actions."""
        if most_actions is not None and not (
            isinstance(most_actions, Integral) and most_actions >= 0
        ):
            raise BadArgument(f"most_actions must be a whole number from 0, not {most_actions!r}")
        self._play(math.inf if most_actions is None else most_actions)

    def _play(self, most_actions: float) -> None:
        for size in slices(most_actions):
            if self.over:
                return
            if not c.searches(self._handle, 0):
                c.am_game_play(self._handle, size)
                continue
            for _ in range(size):
                if not self.over:
                    self._step()

    def undo(self, steps: int = 1) -> None:
        """Take back actions, each with its events and whatever observers did about it."""
        before = self._summary().piece_count
        try:
            c.am_game_undo(self._handle, steps)
        finally:  # Ctrl-C may be raised as the call returns, with its work done
            self._undo_counts.update(range(self._summary().piece_count + 1, before + 1))

    def redo(self, steps: int = 1) -> list[Event]:
        """Do again what was undone, with the same dice, and give its events."""
        return self._events_of(lambda _: self._redo(steps))

    def _redo(self, steps: int) -> None:
        before = self._summary().piece_count
        try:
            c.am_game_redo(self._handle, steps)
        finally:
            self._undo_counts.subtract(range(before + 1, self._summary().piece_count + 1))

    @property
    def undo_count(self) -> int:
        """How many actions can be taken back."""
        return int(self._summary().undo_count)

    @property
    def redo_count(self) -> int:
        """How many that were taken back can be done again."""
        return int(self._summary().redo_count)
