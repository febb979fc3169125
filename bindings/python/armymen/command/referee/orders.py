"""What the referee adds to `Game.parse`: a player's own dice, and a move's next best."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace

from ...errors import BadArgument, Illegal
from ...game import Game
from ...measures import measure_of
from ...records import Action, Point
from ...words import Role
from ..roll import faces_in

_NUMBER = r"-?(?:[0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)"
_POINT = re.compile(rf"[(\[]?({_NUMBER})\s*,\s*({_NUMBER})[)\]]?")
_DICE = "dice="


class FallsShort(Illegal):
    """A move that the rules refuse, with the nearest that they allow."""

    nearest: Action


def split(line: str) -> list[str]:
    """Double quotes keep a name together, and so does a comma. The quotes stay, for `parse`."""
    if line.count('"') % 2:
        raise BadArgument("a quote is not closed")
    return re.findall(r'(?:"[^"]*"|\s*,\s*|[^\s"])+', line)


def unquoted(words: Sequence[str]) -> str:
    return " ".join(words).replace('"', "")


def unit_id(view: Game, word: str) -> int:
    """A number, as the map has it with or without its x, or a name."""
    if found := re.fullmatch("[x#]?([0-9]{1,9})", word.lower()):
        return view.unit(int(found[1])).id
    return view.unit(unquoted([word])).id


def point_of(view: Game, text: str) -> Point | None:
    found, scale = _POINT.fullmatch(text), measure_of(view.rules).to_an_inch
    return (float(found[1]) / scale, float(found[2]) / scale) if found else None


def place_of(view: Game, text: str) -> Point:
    """A point, or where a unit stands."""
    if (found := _POINT.search(text)) and (point := point_of(view, found[0])):
        return point
    unit = view.unit(unit_id(view, text))
    if not unit.in_play:
        raise Illegal(f"{unit} is not on the field")
    return unit.at


def _check(view: Game, action: Action) -> None:
    try:
        view.check(action)
    except Illegal as refusal:
        is_move = view.rules.action_kinds[action.kind].role == Role.MOVE
        if not (is_move and action.actor and len(action.path) == 1):
            raise
        way = view.route(action.actor, action.path[0]).action
        short = FallsShort(str(refusal))
        short.nearest = way if action.facing is None else replace(way, facing=action.facing)
        raise short from None


def read_order(view: Game, kind: str, words: Sequence[str]) -> tuple[Action, list[int]]:
    """A legal action and the faces that were rolled for it, or else the reason why not."""
    order, faces = [kind], list[int]()
    for word in words:
        if not word.lower().startswith(_DICE):
            order.append(word)
        elif not (faces := faces_in(rolled := unquoted([word])[len(_DICE) :]) or []):
            raise BadArgument(f'dice cannot be "{rolled}"')
    action = view.parse(" ".join(order))
    _check(view, action)
    return action, faces
