"""The part of a Game that adds sides, units, terrain and goals."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, cast

from . import _native as c
from .dice import Dice, handle_of
from .errors import BadArgument, Limit
from .files import text_of
from .position import Position
from .records import (
    Event,
    Group,
    Terrain,
    check_kind,
    pair_of,
    read_group,
    write_terrain,
)
from .tables import Value
from .unit import Unit
from .values import write_datum
from .words import GoalKind, Pose

if TYPE_CHECKING:
    from .game import Game, Named


class SettingUp(Position):
    """Laying a game out."""

    def add_side(
        self,
        name: str,
        bot: str = "greedy",
        *,
        first: bool = False,
        home: Named | None = None,
        funds: int | None = None,
    ) -> None:
        """With first=True it goes first, and nobody rolls off. A home is an area."""
        # A trial on a copy finds a bad argument before this game has changed.
        for handle in (c.am_game_clone(self._handle), self._handle):
            side = c.am_game_add_side(handle, name)
            c.am_game_set_bot(handle, side, bot)
            if first:
                c.am_game_set_first(handle, side)
            if home is not None:
                c.am_game_set_home(handle, side, self._terrain_id(home))
            if funds is not None:
                c.am_game_set_funds(handle, side, funds)

    def add_group(self, side: str, name: str, **traits: Value) -> Group:
        """In a ruleset that has groups. Give its name to `add_unit`."""
        for handle in (c.am_game_clone(self._handle), self._handle):
            id = c.am_game_add_group(handle, self._side_id(side), name)
            for trait, setting in traits.items():
                c.am_game_set_group_trait(handle, id, trait, str(setting))
        return read_group(self._handle, id)

    def add_unit(
        self,
        side: str,
        type: str,
        at: Sequence[float] | None = None,
        *,
        name: str = "",
        pose: Pose | str = Pose.STANDING,
        facing: float | None = None,
        group: Named | None = None,
        carrier: Named | None = None,
        arrives: int = 0,
        values: Mapping[str, Value] | None = None,
        **traits: Value,
    ) -> Unit:
        """Place a unit, put it aboard a carrier, or with neither put it in reserve.

        A side that is new is added with it. Its ruleset's page lists the traits. With
        `arrives`, it is a reinforcement for that turn. In play, this is the umpire's action,
        and each trait and value is one more after it: observers and victory terms first see the
        unit without them.
        """
        raw = c.am_piece()
        raw.type, raw.name, raw.pose = type, name, pose
        raw.in_reserve, raw.arrives = at is None and carrier is None, arrives
        data = [write_datum(*item) for item in dict(values or {}).items()]
        if at is not None:
            raw.at.x, raw.at.y = pair_of(at, "at")
        if facing is not None:
            raw.has_facing, raw.facing = True, facing
        if carrier is not None:
            if at is not None or facing is not None:
                raise BadArgument("a passenger takes no at and no facing")
            raw.carrier = self.unit(carrier)
        if group is not None:
            check_kind(group, "a group")
            raw.group = self.group(side, group) if isinstance(group, str) else group
        # What takes several calls is tried on a copy first, so that a failure changes nothing.
        if traits or data or not self._has_side(side):
            trial = cast("Game", self).clone()
            trial.drop_observers()
            trial._enlist(side, raw, traits, data)
        return self._unit(self._enlist(side, raw, traits, data))

    def enlist(
        self, side: str, roster: Sequence[Mapping[str, Any]], at: Sequence[float]
    ) -> list[Unit]:
        """Add a `roster` to the set-up, standing round a point."""
        before = self._summary().piece_count
        c.am_game_enlist(
            self._handle, self._side_id(side), text_of(roster, "roster"), *pair_of(at, "at")
        )
        return self.units[before:]

    def _has_side(self, name: str) -> bool:
        try:
            return self._side_id(name) > 0
        except KeyError:
            return False

    def _enlist(self, side: str, raw: Any, traits: dict[str, Value], data: list[Any]) -> int:
        if not (self.started or self._has_side(side)):
            with suppress(Limit):  # the lookup below then names the nearest side
                c.am_game_add_side(self._handle, side)
        raw.side = self._side_id(side)
        id = int(self._summary().piece_count) + 1
        try:
            c.am_game_add_piece(self._handle, raw)
        finally:
            # It has arrived even if an observer of that has raised.
            if self._summary().piece_count >= id:
                for trait, setting in traits.items():
                    c.am_game_set_piece_trait(self._handle, id, trait, str(setting))
                for datum in data:
                    c.am_game_set_datum(self._handle, id, datum)
        return id

    def add_terrain(
        self,
        kind: str = "obstacle",
        at: Sequence[float] | None = None,
        *,
        size: Sequence[float] = (0, 0),
        radius: float = 0,
        corners: Sequence[Sequence[float]] = (),
        height: float = 0,
        angle: float = 0,
        name: str = "",
    ) -> Terrain:
        """Give it `at` with a size or a radius, or else corners. Height 0 is the kind's own."""
        raw = write_terrain(kind, at, size, radius, corners, height, angle, name)
        return self._terrain(c.am_game_add_terrain(self._handle, raw))

    def add_goal(
        self,
        side: str,
        kind: GoalKind | str,
        amount: int = 0,
        *,
        unit: Named | None = None,
        area: Named | None = None,
    ) -> None:
        """A way to win: kill a unit, inflict losses, reach or hold an area, or survive turns."""
        raw = c.am_goal()
        raw.side, raw.kind, raw.amount = self._side_id(side), kind, amount
        raw.piece = 0 if unit is None else self.unit(unit)
        raw.area = 0 if area is None else self._terrain_id(area)
        c.am_game_add_goal(self._handle, raw)

    def start(self, dice: Dice | Iterable[int] | None = None) -> list[Event]:
        """End the set-up and find who goes first. `step` and `play` do this if it is not done."""
        return self._events_of(c.am_game_start, handle_of(dice))
