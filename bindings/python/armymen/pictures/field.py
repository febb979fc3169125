"""A game's field as things to draw, and as one SVG picture."""

from __future__ import annotations

from typing import Any, NamedTuple

from .. import _native as c
from ..game import Game
from ..measures import measure_of
from ..records import Terrain
from ..words import Fate
from .colors import side_colors
from .figures import MARKS, Appearance, PieceDrawer
from .ground import Layer, draw_name, draw_terrain, table_top
from .markup import Stencils, escape, number, on_paper, require, tag

_LOST_IN_PLACE = frozenset({Fate.DEAD, Fate.WRECKED})
_LONGEST_SIDE = 720


class Thing(NamedTuple):
    """Something on the field: a stencil that is turned, and over it one that is not."""

    layer: int
    x: float
    y: float
    angle: float
    plan: str
    upright: str
    label: str


Scene = dict[str, Thing]
"""A piece's key is its id, and other keys begin with a letter."""
Changes = dict[str, Thing | None]
"""None takes a thing away."""
Marks = tuple[tuple[str, str], ...]
"""The tone and the text of each of a piece's gauges that shows."""


def _marks_of(handle: Any, id: int, gauge: Any) -> Marks:
    marks = []
    for index in range(c.am_game_gauge_count(handle, c.AM_OF_PIECE, id)):
        c.am_game_gauge(handle, c.AM_OF_PIECE, id, index, gauge)
        if gauge.tone in MARKS:
            marks.append((gauge.tone, gauge.text))
    return tuple(marks)


class Painter:
    """Draws one game again and again, and its views, with one set of stencils."""

    def __init__(self, game: Game) -> None:
        self.stencils = Stencils()
        self.width, self.depth = game.field
        # Men drawn to scale would be specks on a large field. Their bases stay true.
        self.enlargement = number(min(max(max(game.field) / 54, 1), 1.6))
        self._drawer = PieceDrawer(self.stencils, self.enlargement)
        self._cloth = table_top(self.stencils, *game.field, measure_of(game.rules))
        self._colors: list[str] = []
        self._looks: dict[Appearance, tuple[str, str]] = {}
        self._terrain: dict[Terrain, Scene] = {}
        self._raw = c.am_piece(), c.am_look(), c.am_gauge()

    def terrain(self, game: Game) -> Scene:
        scene: Scene = {}
        for terrain in game.terrain:
            if terrain not in self._terrain:
                self._terrain[terrain] = self._draw_terrain(game, terrain)
            scene |= self._terrain[terrain]
        return scene

    def _draw_terrain(self, game: Game, terrain: Terrain) -> Scene:
        row = game.rules.tables["terrain"][terrain.kind]
        flag = colors_of(game)[terrain.owner] if terrain.owner else None
        layer, drawing = draw_terrain(self.stencils, terrain, row, flag)
        label = f"{terrain.name} ({terrain.kind})" if terrain.name else terrain.kind
        if terrain.owner:
            label += f", held by {terrain.owner}"
        scene = {f"t{terrain.id}": Thing(layer, 0, 0, 0, "", drawing, label)}
        if terrain.name:
            name = draw_name(self.stencils, terrain, max(self.width, self.depth) / 64)
            scene[f"n{terrain.id}"] = Thing(Layer.NAMES, 0, 0, 0, "", name, label)
        return scene

    def pieces(self, game: Game, ids: list[int], carriers: dict[int, int]) -> Changes:
        """Draws those, and any that they have boarded or left. One that is not shown is None.

        `carriers` has each passenger's carrier, and is brought up to date.
        """
        raw, stale = self._raw[0], set(ids)
        for id in ids:
            c.am_game_piece(game._handle, id, raw)
            stale.add(carriers.pop(id, id))
            if raw.carrier and raw.in_play:
                carriers[id] = raw.carrier
                stale.add(raw.carrier)
        aboard = list(carriers.values())
        return {str(id): self._draw_piece(game, id, aboard.count(id)) for id in sorted(stale)}

    def _draw_piece(self, game: Game, id: int, passengers: int) -> Thing | None:
        # A recording does this after every action, so it makes no Unit.
        handle, (raw, toy, gauge) = game._handle, self._raw
        c.am_game_piece(handle, id, raw)
        lost = raw.fate in _LOST_IN_PLACE
        if raw.carrier or not (raw.in_play or (lost and not raw.is_object)):
            return None
        c.am_game_look(handle, id, toy)
        marks = _marks_of(handle, id, gauge)
        if raw.side > len(self._colors):
            self._colors = list(colors_of(game).values())
        look = Appearance(
            figure=toy.figure,
            machine=toy.machine,
            squad=toy.squad,
            color=self._colors[raw.side - 1],
            pose=raw.pose,
            faces_west=90 < raw.facing % 360 <= 270,
            lost=lost,
            hidden=raw.hidden,
            radius=raw.radius,
            length=raw.length,
            width=raw.width,
            turret=round(toy.turret),
            marks=tuple(tone for tone in MARKS if tone in dict(marks)) if marks else (),
            passengers=passengers,
        )
        if look not in self._looks:
            self._looks[look] = self._drawer.draw(look)
        notes = [raw.fate] if lost else [text for _, text in marks]
        notes += ["hidden"] * raw.hidden + [f"{passengers} aboard"] * bool(passengers)
        layer = Layer.FALLEN if lost else Layer.MACHINES if raw.length else Layer.MEN
        place = *on_paper((raw.at.x, raw.at.y)), round(-raw.facing)
        return Thing(layer, *place, *self._looks[look], ", ".join([raw.label, *notes]))

    def frame(self, inside: str, **attributes: object) -> str:
        """The picture's root. It holds the stencils, so it is made last."""
        # A man on the north edge stands up out of the field.
        margin = max(self.width, self.depth) / 100 + self.enlargement
        width, height = self.width + 2 * margin, self.depth + 3 * margin
        box = -margin, -self.depth - 2 * margin, width, height
        scale = _LONGEST_SIDE / max(width, height)
        table = tag("rect", x=box[0], y=box[1], width=width, height=height, fill="#6b5238")
        return tag(
            "svg",
            f"{self.stencils}{table}{self._cloth}{inside}",
            xmlns="http://www.w3.org/2000/svg",
            viewBox=" ".join(str(number(each)) for each in box),
            width=round(width * scale),
            height=round(height * scale),
            font_family="sans-serif",
            text_anchor="middle",
            role="img",
            **attributes,
        )


def colors_of(game: Game) -> dict[str, str]:
    return side_colors([side.name for side in game.sides])


def title_of(game: Game) -> str:
    return game.title or f"A game of {game.rules.name}"


def _place(thing: Thing) -> str:
    inside = tag("title", escape(thing.label))
    if thing.plan:
        inside += tag("use", href="#" + thing.plan, transform=f"rotate({thing.angle})")
    if thing.upright:
        inside += tag("use", href="#" + thing.upright)
    return tag("g", inside, transform=f"translate({thing.x} {thing.y})")


def field_svg(game: Game, side: str | None = None) -> str:
    """The field as it stands, or as that side knows it."""
    require(game, Game, "a Game")
    shown = game if side is None else game.view(side, seed=0)
    painter = Painter(shown)
    terrain = painter.terrain(shown)
    pieces = painter.pieces(shown, [unit.id for unit in shown.units], {})
    things = filter(None, (terrain | pieces).values())
    # Within a layer, the nearer hides the farther.
    drawn = "".join(map(_place, sorted(things, key=lambda thing: (thing.layer, thing.y))))
    return painter.frame(drawn, aria_label=title_of(shown))
