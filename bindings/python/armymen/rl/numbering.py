"""A fixed number for each action that a menu can offer, from the ruleset's descriptions."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from numpy.typing import NDArray

from ..kinds import ActionKind
from ..records import Action
from ..rules import Rules
from ..words import Role

_COMPASS_POINTS = 8
_FEW = 8  # as many targets as a menu has for an attack
_ASKEW = 0.02  # of the angle between compass points; a move's ends are rounded
_VARIANTS = {"weapon", "amount", "text"}


class _Place(NamedTuple):
    row: int
    x: float
    y: float
    ahead: float
    """Where its compass starts: east, or for a hull the way that it faces."""


class Numbering:
    """Each row of the units has a block of `unit_choices`, and the `side_choices` come last."""

    def __init__(self, rules: Rules, rows: int) -> None:
        self._kinds, self._types, self._rows = rules.action_kinds, list(rules.units), rows
        self.unit_choices: list[tuple[str, int]] = []
        self.side_choices: list[tuple[str, int]] = []
        self._slots: dict[str, range] = {}
        for kind in self._kinds.values():
            block = self.unit_choices if "actor" in kind.needs else self.side_choices
            self._slots[kind.name] = range(len(block), len(block) + self._width(kind))
            block += [(kind.name, slot) for slot in range(self._width(kind))]
        self.size = rows * len(self.unit_choices) + len(self.side_choices)

    def _width(self, kind: ActionKind) -> int:
        parts = (kind.needs | kind.takes) - {"actor"}
        if kind.role == Role.MOVE:
            return _COMPASS_POINTS + _FEW
        if "type" in kind.needs:
            return len(self._types) + _FEW
        if "target" in kind.needs and "actor" not in kind.needs:
            return self._rows + _FEW
        return 3 * _FEW if parts & _VARIANTS else _FEW if parts else 1

    def _own_slot(self, action: Action, places: dict[Any, _Place]) -> tuple[int | None, int]:
        """The slot that has its meaning, if any does, and how many such slots its kind has."""
        kind = self._kinds[action.kind]
        if kind.role == Role.MOVE:
            return _compass_point(action, places.get(action.actor)), _COMPASS_POINTS
        if "type" in kind.needs:
            known = action.type in self._types
            return self._types.index(action.type) if known else None, len(self._types)
        if "target" in kind.needs and "actor" not in kind.needs:
            return places[action.target].row, self._rows
        return None, 0

    def number(self, menu: Iterable[Action], units: NDArray[Any]) -> dict[int, Action]:
        """What has no slot of its own takes the first that is free, in the menu's order."""
        places = dict(_places(units))
        alike: dict[tuple[Any, str], list[Action]] = {}
        for action in menu:
            if all(id is None or id in places for id in (action.actor, action.target)):
                actor = action.actor if "actor" in self._kinds[action.kind].needs else None
                alike.setdefault((actor, action.kind), []).append(action)

        numbered = {}
        for (actor, kind), actions in alike.items():
            slots = self._slots[kind]
            first = (places[actor].row if actor else self._rows) * len(self.unit_choices)
            meant = [self._own_slot(action, places) for action in actions]
            # The later one wins: an advance, which comes first, may lie along a compass point.
            owners = {slot: index for index, (slot, _) in enumerate(meant) if slot is not None}
            rest = (index for index in range(len(actions)) if index not in owners.values())
            for slot, index in (
                *owners.items(),
                *zip(range(meant[0][1], len(slots)), rest, strict=False),
            ):
                numbered[first + slots[slot]] = actions[index]
        return numbered


def _places(units: NDArray[Any]) -> Iterator[tuple[int, _Place]]:
    columns = (units[name].tolist() for name in ("id", "x", "y", "facing", "length"))
    for row, (id, x, y, facing, hull) in enumerate(zip(*columns, strict=True)):
        if id:
            yield int(id), _Place(row, x, y, facing if hull else 0)


def _compass_point(move: Action, start: _Place | None) -> int | None:
    if not start or len(move.path) != 1 or move.target:
        return None
    east, north = move.path[0][0] - start.x, move.path[0][1] - start.y
    points = (math.degrees(math.atan2(north, east)) - start.ahead) * _COMPASS_POINTS / 360
    is_true = math.hypot(east, north) > 0.01 and abs(points - round(points)) < _ASKEW
    return round(points) % _COMPASS_POINTS if is_true else None
