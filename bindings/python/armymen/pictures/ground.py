"""How the table and its terrain are drawn."""

from __future__ import annotations

from collections.abc import Mapping
from enum import IntEnum
from math import atan2, degrees, dist
from typing import NamedTuple

from ..measures import INCHES, Measure
from ..records import Point, Terrain
from ..tables import Value
from .markup import INK, Stencils, escape, number, on_paper, tag, words_of


class Layer(IntEnum):
    """From the bottom up."""

    AREA = 0
    SOIL = 1
    WATER = 2
    ROAD = 3
    WORKS = 4
    SOLID = 5
    NAMES = 6
    FALLEN = 7
    MACHINES = 8
    MEN = 9
    OVERHEAD = 10


class Finish(NamedTuple):
    layer: Layer
    fill: str
    edge: str
    texture: str | None = None
    opacity: float | None = None


def _lines(path: str, color: str, width: float = 0.08) -> str:
    return tag("path", d=path, fill="none", stroke=color, stroke_width=width)


def _tree(x: float, y: float, radius: float) -> str:
    shadow = tag("circle", cx=x + 0.12, cy=y + 0.16, r=radius, fill="#6f9468")
    light = tag("circle", cx=x - 0.18, cy=y - 0.2, r=radius / 2, fill="#a4c795")
    return shadow + tag("circle", cx=x, cy=y, r=radius, fill="#88b37e") + light


# Each is a tile 3 inches square.
_TREES = _tree(0.8, 0.85, 0.68) + _tree(2.15, 2.1, 0.7) + _tree(2.35, 0.55, 0.36)
_WAVES = _lines("M.2 .8q.3 -.3 .6 0t.6 0M1.6 2.3q.3 -.3 .6 0t.6 0", "#e3f3fa")
_STONES = _lines("M.4 .5h.3M1.9 1h.2M1 1.8h.3M2.4 2.5h.3M.3 2.6h.2", "#a8976c", 0.16)
_PLANKS = _lines("M.5 0v3M1.5 0v3M2.5 0v3", "#00000030")
_TILES = _lines("M0 .5h3M0 1.5h3M0 2.5h3", "#00000022")
_BARBS = _lines("M0 0L3 3M0 3L3 0M0 1.5L1.5 0L3 1.5L1.5 3z", "#4d4f52")

_WATER = Finish(Layer.WATER, "#9ccbe3", "#79b0cd", _WAVES)
_WOODS = Finish(Layer.SOIL, "#b2cc9c", "#7fa373", _TREES)
_HILL = Finish(Layer.SOIL, "#d9d19f", "#b0a471")
_DUG = Finish(Layer.WORKS, "#a58c68", "#77613f", _STONES)
_BRIDGE = Finish(Layer.WORKS, "#caa878", "#6d5434", _PLANKS)
_WALL = Finish(Layer.SOLID, "#b3aea3", "#66625a", _PLANKS)
_BARBED = Finish(Layer.WORKS, "#d5d3bf", "#8a8b84", _BARBS)
_AREA = Finish(Layer.AREA, "#ffffff", "#7d8069")
_ROOF = Finish(Layer.OVERHEAD, "#b08d62", "#5e4526", _PLANKS, 0.3)
_OBSTACLE = Finish(Layer.SOLID, "#cdb9a5", "#6b5d4e")
_HOUSEHOLD = _OBSTACLE.fill, "#e8c76d", "#d98c7e", "#8fb2c9"
_BUILDING = Finish(Layer.SOLID, "#cf8f78", "#7a4636", _TILES)
_ROOM = Finish(Layer.WORKS, "#e6d3b8", "#9b5d49", _TILES)
_ROAD = Finish(Layer.ROAD, "#cfc8b8", "#b5ad9a")

# By a word in the name of the kind, or in its row, or else by its form, which every game has.
_FINISHES = {
    **dict.fromkeys(("river", "lake", "sea", "pond", "stream", "water"), _WATER),
    **dict.fromkeys(("forest", "woods", "jungle", "hedge"), _WOODS),
    **dict.fromkeys(("hill", "cliff", "slope"), _HILL),
    **dict.fromkeys(("foxhole", "trench", "ditch", "revetment", "dirt"), _DUG),
    **dict.fromkeys(("bridge", "footbridge"), _BRIDGE),
    **dict.fromkeys(("wall", "partition"), _WALL),
    **dict.fromkeys(("wire", "fence", "trap"), _BARBED),
    **dict.fromkeys(("road", "pass", "tunnel"), _ROAD),
    "ford": Finish(Layer.ROAD, "#c8e0e2", "#9ccbe3", _STONES),
    "rough": Finish(Layer.SOIL, "#ddd0a4", "#c5b585", _STONES),
    "fog": Finish(Layer.OVERHEAD, "#ffffff", "#dddddd", None, 0.5),
    "bunker": Finish(Layer.WORKS, "#bdbfbd", "#646766"),
    "furniture": Finish(Layer.SOLID, "#c9a27c", "#74512f", _TILES),
    "building": _BUILDING,
    "overhead": _ROOF,
    "hollow": _ROOM,
    "solid": _OBSTACLE,
    "barred": _WATER,
    "crossing": _BRIDGE,
}


def table_top(stencils: Stencils, width: float, depth: float, measure: Measure) -> str:
    """A cloth ruled every foot or 10 cm, or on a very large field every ten or a hundred such."""
    least = 12 if measure == INCHES else 10 / measure.to_an_inch
    square = next(
        side for side in (least, 10 * least, 100 * least) if max(width, depth) <= 40 * side
    )
    rule = _lines(f"M0 0V{number(square)}H{number(square)}", "#cfd3b4", square / 100)
    grid = stencils.cut(rule, "pattern", width=square, height=square, patternUnits="userSpaceOnUse")
    cloth = {"y": -depth, "width": width, "height": depth}
    return tag("rect", fill="#e7e9d0", **cloth) + tag("rect", fill=f"url(#{grid})", **cloth)


def _finish_of(kind: str, row: Mapping[str, Value]) -> Finish:
    cells = (str(value) for column, value in row.items() if column not in ("form", "passage"))
    slow = ["rough"] * (float(row["cost"]) > 1)
    words = *words_of(kind), *cells, str(row["form"]), str(row["passage"]), *slow
    finish = next((_FINISHES[word] for word in words if word in _FINISHES), _AREA)
    # Men stand inside a hollow building, so it is drawn with its roof off.
    return _ROOM if finish is _BUILDING and row["form"] == "hollow" else finish


class _Footprint:
    def __init__(self, terrain: Terrain) -> None:
        self.radius = terrain.radius
        self.corners = corners = [on_paper(corner) for corner in terrain.corners]
        self.middle, self.angle = on_paper(terrain.at), 0.0
        self.length = self.breadth = 2 * terrain.radius
        self.spine: tuple[Point, Point] | None = None
        if not corners:
            return
        xs, ys = zip(*corners, strict=True)
        self.middle = sum(xs) / len(xs), sum(ys) / len(ys)
        self.length, self.breadth = max(xs) - min(xs), max(ys) - min(ys)
        if len(corners) == 4:
            a, b, c, d = corners
            if dist(a, b) < dist(b, c):
                a, b, c, d = b, c, d, a
            self.spine = _between(a, d), _between(b, c)
            self.length, self.breadth = dist(a, b), dist(b, c)
            self.angle = 90 - (90 - degrees(atan2(b[1] - a[1], b[0] - a[0]))) % 180

    def draw(self, **paint: object) -> str:
        if self.corners:
            return tag("polygon", points=" ".join(f"{x},{y}" for x, y in self.corners), **paint)
        return tag("circle", cx=self.middle[0], cy=self.middle[1], r=self.radius, **paint)

    def shrunk(self, scale: float, **paint: object) -> str:
        x, y = (number(along * (1 - scale)) for along in self.middle)
        return self.draw(transform=f"translate({x} {y})scale({scale})", **paint)

    def along_spine(self, **paint: object) -> str:
        if not self.spine:
            return ""
        (x1, y1), (x2, y2) = self.spine
        return tag("line", x1=x1, y1=y1, x2=x2, y2=y2, **paint)


def _between(a: Point, b: Point) -> Point:
    return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2


def _trim(finish: Finish, shape: _Footprint) -> str:
    if finish is _HILL:
        paint = {"fill": "#fff", "fill_opacity": 0.16, "stroke": finish.edge, "stroke_width": 0.1}
        return shape.shrunk(0.7, **paint) + shape.shrunk(0.4, **paint)
    if finish is _ROAD:
        return shape.along_spine(stroke="#f3efe2", stroke_width=0.18, stroke_dasharray="1.5 1.5")
    if finish is _BUILDING:
        return shape.along_spine(stroke=finish.edge, stroke_width=0.18)
    if finish is _OBSTACLE:
        return shape.shrunk(0.85, fill="#fff", opacity=0.2)
    return ""


def draw_terrain(
    stencils: Stencils, terrain: Terrain, row: Mapping[str, Value], flag: str | None
) -> tuple[Layer, str]:
    """`row` is that of its kind in the table of terrain, and `flag` is its owner's color."""
    finish, shape = _finish_of(terrain.kind, row), _Footprint(terrain)
    if finish is _AREA:
        paint = {"fill": flag or finish.fill, "fill_opacity": 0.22, "stroke": flag or finish.edge}
        return finish.layer, stencils.cut(
            shape.draw(**paint, stroke_width=0.12, stroke_dasharray=".6 .4")
        )
    drawing, fill = "", finish.fill
    if finish is _OBSTACLE:
        fill = _HOUSEHOLD[terrain.id % len(_HOUSEHOLD)]
    if finish.layer is Layer.SOLID:
        fall = number(0.1 + min(terrain.height, 6) / 14)
        drawing = shape.draw(opacity=0.2, transform=f"translate({fall} {fall})")
    thickness = 0.35 if finish is _ROOM else 0.12
    drawing += shape.draw(fill=fill, stroke=finish.edge, stroke_width=thickness)
    if finish.texture:
        tile = {"width": 3, "height": 3, "patternUnits": "userSpaceOnUse"}
        turned = f"rotate({number(shape.angle)})"
        texture = stencils.cut(finish.texture, "pattern", patternTransform=turned, **tile)
        drawing += shape.draw(fill=f"url(#{texture})")
    drawing += _trim(finish, shape)
    return finish.layer, stencils.cut(drawing, opacity=finish.opacity, stroke_linejoin="round")


def draw_name(stencils: Stencils, terrain: Terrain, size: float) -> str:
    """Along the piece, and beside one that is too thin to write on."""
    shape = _Footprint(terrain)
    x, y = map(number, shape.middle)
    drop = shape.breadth / 2 + size * 1.1 if shape.breadth < 1.6 * size else size / 3
    # Off the middle of a long piece, which is where a bridge or a road tends to cross it.
    shift = -shape.length / 4 if shape.length > 40 * size else 0.0
    place = f"translate({x} {y})rotate({number(shape.angle)})"
    place += f"translate({number(shift)} {number(drop)})scale({size / 10:.3f})"
    halo = {"stroke": "#f4f4e4", "stroke_width": 2.4, "stroke_linejoin": "round", "opacity": 0.7}
    words = escape(terrain.name)
    lettering = tag("text", words, **halo) + tag("text", words, fill=INK, opacity=0.8)
    return stencils.cut(lettering, transform=place, font_size=10, font_style="italic")
