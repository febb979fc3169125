"""A side's view as numbers, in the same places at every step."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy
from numpy.typing import NDArray

from .. import _native as c
from ..game import Game
from ..records import read_points
from ..words import Fate, GoalKind

Numbers = NDArray[numpy.float32]
Record = dict[str, float]

_LOST = [list(Fate).index(fate) for fate in (Fate.DEAD, Fate.LEFT, Fate.CAPTIVE)]
_GOALS = list(GoalKind)
_SPARE_ROWS = 8
_PHASE_CODES = 9973


def _state(read: Callable[[int, Any], object], count: int) -> Record:
    raw, numbers = c.am_value(), {}
    for index in range(count):
        read(index, raw)
        numbers[f"state.{raw.name}"] = raw.number
    return numbers


def _game(view: Game) -> Iterator[Record]:
    now = view._summary()
    facts = {name: getattr(now, name) for name in ("viewer", "side", "turn", "active")}
    facts |= {"phase": zlib.crc32(now.phase.encode()) % _PHASE_CODES}
    facts |= {"width": now.width, "depth": now.depth}
    yield facts | _state(partial(c.am_game_state, view._handle), now.state_count)


def _sides(view: Game) -> Iterator[Record]:
    for side in view.sides:
        yield {name: getattr(side, name) or 0 for name in ("in_play", "lost", "money", "home")}


def _goals(view: Game) -> Iterator[Record]:
    for goal in view.goals:
        facts = {"side": view._side_id(goal.side), "kind": _GOALS.index(goal.kind)}
        yield facts | {n: getattr(goal, n) or 0 for n in ("unit", "area", "amount", "progress")}


def _groups(view: Game) -> Iterator[Record]:
    raw = c.am_group()
    for id in range(1, view._summary().group_count + 1):
        c.am_game_group(view._handle, id, raw)
        facts = {"side": raw.side, "in_play": raw.in_play, "lost": raw.lost}
        yield facts | _state(partial(c.am_game_group_state, view._handle, id), raw.state_count)


def _terrain(view: Game) -> Iterator[Record]:
    raw, rules = c.am_terrain(), c.am_game_rules(view._handle)
    for id in range(1, view._summary().terrain_count + 1):
        c.am_game_terrain(view._handle, id, raw)
        x, y, radius = raw.at.x, raw.at.y, raw.radius
        square = (x - radius, y - radius), (x + radius, y + radius)
        xs, ys = zip(*(read_points(raw.corners, raw.corner_count) or square), strict=True)
        yield {
            "kind": 0 if raw.removed else c.am_rules_row(rules, "terrain", raw.kind),
            "west": min(xs),
            "east": max(xs),
            "south": min(ys),
            "north": max(ys),
            "radius": radius,
            "height": raw.height,
            "owner": raw.owner,
        }


_READERS = {"game": _game, "sides": _sides, "goals": _goals, "groups": _groups, "terrain": _terrain}
_GROWING = (_groups, _terrain)


class Layout:
    """Where each table is in an observation. One that the scenario starts without is left out."""

    def __init__(self, game: Game, unit_rows: int) -> None:
        self._types: dict[str, numpy.dtype[Any]] = {}
        self._rows: dict[str, int] = {}
        for name, read in _READERS.items():
            if records := list(read(game)):
                self._add(name, records[0], len(records) + _SPARE_ROWS * (read in _GROWING))
        self._add("units", game.arrays(), unit_rows)
        self.size = sum(rows * self._width(name) for name, rows in self._rows.items())

    def _add(self, name: str, columns: Any, rows: int) -> None:
        self._types[name] = numpy.dtype([(column, numpy.float32) for column in columns])
        self._rows[name] = rows

    def _width(self, name: str) -> int:
        return len(self._types[name].names or ())

    def split(self, numbers: Numbers) -> dict[str, NDArray[Any]]:
        """Each table as a structured array, which shares the memory of the numbers."""
        tables, start = {}, 0
        for name, rows in self._rows.items():
            end = start + rows * self._width(name)
            tables[name], start = numbers[start:end].view(self._types[name]), end
        return tables

    def read(self, view: Game) -> tuple[Numbers, bool]:
        """The observation, and whether it has a row for every unit that is not lost."""
        numbers = numpy.zeros(self.size, numpy.float32)
        *others, (_, units) = self.split(numbers).items()
        for name, table in others:
            for row, record in zip(range(len(table)), _READERS[name](view), strict=False):
                table[row] = tuple(record.values())
        return numbers, _fill_units(view, units.view(numpy.float32).reshape(len(units), -1))


def _fill_units(view: Game, table: Numbers) -> bool:
    """Unit n is in row n - 1. Past the last row, it takes the row of one that is lost."""
    arrays, rows = view.arrays(), len(table)
    units = numpy.array(list(arrays.values()), numpy.float32).T
    table[: len(units)] = units[:rows]
    if len(units) <= rows:
        return True
    lost = numpy.isin(arrays["fate"], _LOST)
    free, late = numpy.flatnonzero(lost[:rows]), units[rows:][~lost[rows:]]
    table[free[: len(late)]] = late[: len(free)]
    return len(late) <= len(free)
