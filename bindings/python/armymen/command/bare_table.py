"""An empty field under any rules, on which to try a list or an attack."""

from __future__ import annotations

from contextlib import suppress
from itertools import product

from ..errors import Error, Illegal
from ..game import Game
from ..records import Point
from ..rules import Rules
from ..unit import Unit

SIDES = "green", "tan"
SIZE = 2400
"""Of each edge, in inches, so that no range reaches across and no attack falls off the field."""

_CORNERS = {"green": (0, 1), "tan": (SIZE, -1)}
_HOME, _PITCH, _RANK = 24, 16, 30


def bare_table(rules: Rules, seed: int = 0, funds: int | None = None) -> Game:
    """Green goes first. Where sides have homes, theirs are in opposite corners."""
    game = Game(rules, (SIZE, SIZE), seed)
    for side, (corner, inward) in _CORNERS.items():
        first, middle = side == SIDES[0], corner + inward * _HOME / 2
        settled = game.clone()
        try:
            home = settled.add_terrain("area", (middle, middle), size=(_HOME, _HOME))
            settled.add_side(side, first=first, home=home, funds=funds)
            game = settled
        except Error:
            game.add_side(side, first=first)
    return game


def _places(side: str, index: int) -> list[Point]:
    """Near each corner in turn, since a ruleset may keep a side to an edge of its own."""
    east, north = (2 * _HOME + _PITCH * each for each in divmod(index, _RANK))
    corners: list[Point] = list(product((east, SIZE - east), (north, SIZE - north)))
    return corners if side == SIDES[0] else corners[::-1]


def field_unit(game: Game, side: str, type: str, pose: str = "") -> Unit:
    """Adds it wherever the rules let it stand, or raises their refusal of the first place."""
    places, refusals = _places(side, game._summary().piece_count), []
    for place in places:
        try:
            return game.add_unit(side, type, place, pose=pose)
        except Illegal as refusal:
            refusals.append(refusal)
    for kind in game.rules.tables["terrain"]:  # a boat needs water
        with suppress(Illegal):
            for trial in game.clone(), game:
                trial.add_terrain(kind, places[0], size=(_PITCH, _PITCH))
                unit = trial.add_unit(side, type, places[0], pose=pose)
            return unit
    raise refusals[0]


def field_anyone(game: Game, side: str) -> None:
    """A side needs a unit before the game can start."""
    for type in game.rules.units:
        with suppress(Error):
            if not field_unit(game, side, type).is_object:
                return
