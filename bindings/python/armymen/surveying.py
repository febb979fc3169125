"""The part of a Game that answers the questions that rules ask."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from . import _native as c
from .position import Position
from .records import Group, Side, Terrain, pair_of, write_points
from .tables import Value, read_value
from .unit import Unit

if TYPE_CHECKING:
    from .game import Named


class Surveying(Position):
    """Asking about a position."""

    def get(self, of: Position | Side | Group | Unit | int | str | None, name: str) -> Value:
        """State by its name, of a unit (or its id), a group, a side (or its name), or the game.

        A unit also gives its columns, and the game, or None, its options.
        """
        holder = (c.AM_OF_GAME, 0) if of is None or isinstance(of, Position) else self._holder(of)
        raw = c.am_value()
        c.am_game_get(self._handle, *holder, name, raw)
        return read_value(raw)

    def _place(self, of: Unit | Sequence[float]) -> Sequence[float]:
        return self.unit(of).at if isinstance(of, Unit) else pair_of(of, "a place")

    def pieces_near(self, at: Unit | Sequence[float], distance: float) -> list[Unit]:
        """The units on the field whose centers are within that distance of a place or a unit."""
        ids = c.am_game_pieces_near(self._handle, *self._place(at), distance)
        return [self._unit(id) for id in ids]

    def terrain_along(
        self, at: Unit | Sequence[float], to: Unit | Sequence[float] | None = None
    ) -> list[Terrain]:
        """The terrain that a line touches, or with no `to`, that under one place."""
        ends = *self._place(at), *self._place(at if to is None else to)
        return [self._terrain(id) for id in c.am_game_terrain_along(self._handle, *ends)]

    def elevation(self, at: Sequence[float]) -> float:
        """The height of what a man there would stand on."""
        return float(c.am_game_elevation(self._handle, *pair_of(at, "at")))

    def path_cost(self, unit: Named, path: Sequence[Sequence[float]]) -> float:
        """The length of a path from where the unit stands, with slow ground counted for more."""
        raw: Any = c.am_action()
        count = write_points(raw.path, path, "a path")
        return float(c.am_game_path_cost(self._handle, self.unit(unit), raw.path, count))
