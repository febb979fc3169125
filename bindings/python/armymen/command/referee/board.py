"""The field as a map of characters, with north at the top."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import cycle, pairwise

from rich.console import Console
from rich.text import Text

from ...game import Game
from ...measures import CENTIMETERS, INCHES, Measure, measure_of
from ...pictures.field import colors_of
from ...pictures.markup import words_of
from ...records import Point, Terrain
from ...unit import Unit
from ..terminal import plain

_MOST_COLUMNS, _MOST_ROWS, _MARGIN = 108, 27, 5
_CLOSE_UP = 30.0, 18.0
_TICKS = {
    INCHES: (6, 12, 24, 60, 120, 600, 6000),
    CENTIMETERS: (10, 20, 50, 100, 200, 500, 2000, 20000),
}
_MARKS = {"obstacle": "#", "wall": "=", "building": "H", "area": ":", "road": ":", "hill": "^"}
_MARKS |= {"woods": "%", "forest": "%", "lake": "~", "river": "~"}
_OTHER_MARKS = '+&"o/;'
_NUDGES = sorted(
    ((across, up) for across in range(-6, 7) for up in range(-2, 3)),
    key=lambda nudge: nudge[0] ** 2 + (2 * nudge[1]) ** 2,
)


def _covers(terrain: Terrain, x: float, y: float) -> bool:
    if terrain.radius:
        return math.dist(terrain.at, (x, y)) <= terrain.radius
    crossings = sum(
        (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay)
        for (ax, ay), (bx, by) in pairwise((*terrain.corners, terrain.corners[0]))
    )
    return crossings % 2 == 1


def _outline(terrain: Terrain) -> tuple[Point, ...]:
    (x, y), radius = terrain.at, terrain.radius
    return terrain.corners or ((x - radius, y - radius), (x + radius, y + radius))


def _extent(terrain: Terrain) -> float:
    across, up = zip(*_outline(terrain), strict=True)
    return float((max(across) - min(across)) * (max(up) - min(up)))


def _ticks(start: float, length: float, step: int) -> range:
    return range(math.ceil(start / step) * step, int(start + length) + 1, step)


class _Map:
    def __init__(self, field: Point, room: int, around: Point | None) -> None:
        """With `around`, of only the part that is near there."""
        self.width, self.depth = map(min, field, _CLOSE_UP) if around else field
        x, y = around or (0, 0)
        self.west = max(min(x - self.width / 2, field[0] - self.width), 0)
        self.south = max(min(y - self.depth / 2, field[1] - self.depth), 0)
        # A character is about twice as tall as it is wide.
        most = max(min(room - _MARGIN - 2, _MOST_COLUMNS), 10)
        scale = min(most / self.width, 2 * _MOST_ROWS / self.depth, 3 if around else 2)
        self.columns = max(round(self.width * scale), 6)
        self.rows = max(round(self.depth * scale / 2), 1)
        self.cells = [[(" ", "")] * self.columns for _ in range(self.rows)]
        self._taken: set[tuple[int, int]] = set()

    def shows(self, x: float, y: float) -> bool:
        return 0 <= x - self.west <= self.width and 0 <= y - self.south <= self.depth

    def cell_of(self, x: float, y: float) -> tuple[int, int]:
        x, y = x - self.west, y - self.south
        column, row = int(x / self.width * self.columns), int(y / self.depth * self.rows)
        return min(max(column, 0), self.columns - 1), min(max(row, 0), self.rows - 1)

    def _cells_under(self, terrain: Terrain) -> Iterator[tuple[int, int]]:
        across, up = zip(*(self.cell_of(*point) for point in _outline(terrain)), strict=True)
        wide, tall = self.width / self.columns, self.depth / self.rows
        for row in range(min(up), max(up) + 1):
            for column in range(min(across), max(across) + 1):
                if _covers(
                    terrain, self.west + (column + 0.5) * wide, self.south + (row + 0.5) * tall
                ):
                    yield column, row
        # A wall is thinner than a character, and would fall between two rows.
        points = [terrain.at]
        for (ax, ay), (bx, by) in pairwise((*terrain.corners, *terrain.corners[:1])):
            steps = min(math.ceil(math.dist((ax, ay), (bx, by)) / wide), 2 * _MOST_COLUMNS)
            for step in range(steps):
                along = (step + 0.5) / steps
                points.append((ax + (bx - ax) * along, ay + (by - ay) * along))
        yield from (self.cell_of(*point) for point in points if self.shows(*point))

    def shade(self, terrain: Terrain, mark: str) -> bool:
        """False if none of it is on the map."""
        cells = list(self._cells_under(terrain))
        for column, row in cells:
            self.cells[row][column] = mark, "dim"
        return bool(cells)

    def label(self, at: Point, label: str, style: str) -> bool:
        """As near to its place as there is room; False if there is none."""
        column, row = self.cell_of(*at)
        for across, up in _NUDGES:
            left, line = column + across - len(label) // 2, row + up
            inside = 0 <= left <= self.columns - len(label) and 0 <= line < self.rows
            around = {(x, line) for x in range(left - 1, left + len(label) + 1)}
            if inside and not around & self._taken:
                for x, character in enumerate(label, left):
                    self.cells[line][x] = character, style
                    self._taken.add((x, line))
                return True
        return False

    def lines(self, measure: Measure) -> Iterator[Text]:
        scale = measure.to_an_inch
        west, south, width, depth = map(
            measure.shown, (self.west, self.south, self.width, self.depth)
        )
        step = next(s for s in _TICKS[measure] if s * self.columns / width > 6)
        ups = {self.cell_of(0, y / scale)[1]: y for y in _ticks(south, depth, step)}
        edge, numbers = ["-"] * self.columns, ""
        yield Text(" " * _MARGIN + "+" + "".join(edge) + "+", "dim")
        for row in reversed(range(self.rows)):
            ruler = f"{ups.get(row, ''):>{_MARGIN - 1}} |"
            yield Text.assemble((ruler, "dim"), *self.cells[row], ("|", "dim"))
        for x in _ticks(west, width, step):
            column = self.cell_of(x / scale, 0)[0]
            edge[column], numbers = "'", numbers.ljust(column + _MARGIN + 1) + str(x)
        yield Text(" " * _MARGIN + "+" + "".join(edge) + "+", "dim")
        yield Text(numbers, "dim")


def tag_of(view: Game, unit: Unit) -> str:
    """An enemy has an x, for a terminal without color."""
    return "x" * (unit.side != view.viewer) + str(unit.id)


def print_board(view: Game, on: Console, around: Point | None = None) -> None:
    board, colors = _Map(view.field, on.width, around), colors_of(view)
    spare, marks = cycle(_OTHER_MARKS), dict[str, str]()
    names: dict[str, list[str]] = {}
    for terrain in sorted(view.terrain, key=_extent, reverse=True):
        if terrain.kind not in marks:
            known = [_MARKS[word] for word in words_of(terrain.kind) if word in _MARKS]
            marks[terrain.kind] = known[0] if known else next(spare)
        if board.shade(terrain, marks[terrain.kind]):
            names.setdefault(terrain.kind, []).extend([terrain.name] * bool(terrain.name))

    standing = [unit for unit in view.units if unit.in_play and not unit.carrier]
    standing = [unit for unit in standing if board.shows(*unit.at)]
    crowded = sum(
        not board.label(unit.at, tag_of(view, unit), f"{'bold ' * unit.can_act}{colors[unit.side]}")
        for unit in sorted(standing, key=lambda unit: unit.is_object)
    )
    for line in board.lines(measure_of(view.rules)):
        on.print(line, soft_wrap=True)
    key = [
        f"{marks[kind]} {', '.join(named) if 0 < len(named) < 4 else kind}"
        for kind, named in names.items()
    ]
    key += [
        "x enemy",
        *[f"({crowded} more are too close to show: try look and a number)"] * bool(crowded),
    ]
    on.print(plain(" " * _MARGIN + "   ".join(key), "dim"))
