"""Orders as a player types them. Only the library says which parts an action takes."""

from __future__ import annotations

import math
import re
import shlex
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import combinations, product
from typing import Any

from ...errors import BadArgument, Illegal, UnknownName
from ...game import Game
from ...records import Action, Point
from ..roll import faces_in
from ..terminal import written_out

COMPASS = ("east", "north-east", "north", "north-west", "west", "south-west", "south", "south-east")
_BEARINGS = {
    spelling: 45.0 * index
    for index, name in enumerate(COMPASS)
    for spelling in (name, name.replace("-", ""), "".join(part[0] for part in name.split("-")))
}
_NUMBER = r"-?(?:[0-9]{1,9}(?:\.[0-9]*)?|\.[0-9]+)"
_WORD_PARTS = ("type", "weapon", "text")
_NAMED_PARTS = (*_WORD_PARTS, "pose", "amount", "facing", "dice")
_FILLERS = ("to", "at", "on", "with")


class FallsShort(Illegal):
    """A move that the rules refuse, with the nearest that they allow."""

    nearest: Action


@dataclass
class Order:
    """The words of one order, sorted by their looks."""

    kind: str
    numbers: list[float] = field(default_factory=list)
    points: list[Point] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    named: dict[str, Any] = field(default_factory=dict)
    bearing: float | None = None
    toward: bool = False
    dice: list[int] = field(default_factory=list)


def split(line: str) -> list[str]:
    """Double quotes keep a name together, and (3, 4) is 3,4."""
    line = re.sub(rf"[(\[]?({_NUMBER})\s*,\s*({_NUMBER})[)\]]?", r"\1,\2", line)
    words = shlex.shlex(line, posix=True)
    words.whitespace_split, words.quotes, words.commenters, words.escape = True, '"', "", ""
    try:
        return list(words)
    except ValueError:
        raise BadArgument("a quote is not closed") from None


def unit_id(view: Game, word: str) -> int:
    """A number, as the map has it with or without its x, or a name."""
    if found := re.fullmatch("[x#]?([0-9]{1,9})", word.lower()):
        return view.unit(int(found[1])).id
    return view.unit(word).id


def place_of(view: Game, id: int) -> Point:
    unit = view.unit(id)
    if not unit.in_play:
        raise Illegal(f"{unit} is not on the field")
    return unit.at


def _named_part(name: str, value: str) -> object:
    if name not in _NAMED_PARTS:
        raise UnknownName(f'an order has no "{name}="; it may have {"=, ".join(_NAMED_PARTS)}=')
    if name == "facing" and value.lower() in _BEARINGS:
        return _BEARINGS[value.lower()]
    if name == "facing" and re.fullmatch(_NUMBER, value):
        return float(value)
    if name in ("dice", "amount") and (numbers := faces_in(value)):
        return numbers if name == "dice" else numbers[0]
    if name in ("facing", "dice", "amount"):
        raise BadArgument(f'{name} cannot be "{value}"')
    return value


def read_order(view: Game, kind: str, words: Sequence[str]) -> Order:
    order = Order(kind)
    for word in words:
        name, equals, value = word.partition("=")
        lower = word.lower()
        if equals:
            order.named[name.lower()] = _named_part(name.lower(), value)
        elif found := re.fullmatch(f"({_NUMBER}),({_NUMBER})", word):
            order.points.append((float(found[1]), float(found[2])))
        elif found := re.fullmatch(f"[x#]?({_NUMBER})(?:in)?", lower):
            order.numbers.append(float(found[1]))
        elif kind == "move" and lower in _BEARINGS:
            order.bearing = _BEARINGS[lower]
        elif kind == "move" and lower in ("toward", "towards"):
            order.toward = True
        elif order.words or lower not in _FILLERS:
            try:
                order.numbers.append(unit_id(view, word))
            except UnknownName:
                order.words.append(word)
    order.dice = order.named.pop("dice", [])
    return order


def _readings(order: Order) -> Iterator[Action]:
    """Every way to deal its numbers and its words to the parts of an action, likeliest first."""
    parts: dict[str, Any] = {"path": tuple(order.points)}
    if order.kind != "move" and len(order.points) == 1:
        parts = {"at": order.points[0]}
    if any(number % 1 or number < 0 for number in order.numbers) or len(order.numbers) > 3:
        raise BadArgument("units are known by whole numbers, and a place is written as 12,8.5")
    text = " ".join(order.words)
    for slots in combinations(("actor", "target", "amount"), len(order.numbers)):
        numbers = dict(zip(slots, map(int, order.numbers), strict=True))
        for words in [{part: text} for part in _WORD_PARTS] if text else [{}]:
            given: dict[str, Any] = parts | numbers | words | order.named
            yield Action(order.kind, **given)


def _misfit(view: Game, action: Action) -> BadArgument | None:
    try:
        with suppress(Illegal):
            view.check(action)
    except BadArgument as misfit:
        return misfit
    return None


def _shortenings(order: Order) -> Iterator[tuple[list[str], Order]]:
    """The order without some of its numbers, places and named parts, and what was left out."""
    for kept, points, named in product(
        range(len(order.numbers), -1, -1), (order.points, []), (order.named, {})
    ):
        spare = [*map(written_out, order.numbers[kept:])]
        spare += [_written(point) for point in order.points if not points]
        spare += [f"{name}=" for name in order.named if not named]
        yield spare, replace(order, numbers=order.numbers[:kept], points=points, named=named)


def _fit(view: Game, order: Order) -> Action:
    """The first reading that has the right parts, whether it is then legal or not."""
    misfits = []
    for action in _readings(order):
        if not (misfit := _misfit(view, action)):
            return action
        misfits.append(misfit)
    if not order.words:
        raise misfits[0]
    words = " ".join(order.words)
    for spare, shorter in _shortenings(order):
        if any(not _misfit(view, action) for action in _readings(shorter)):
            raise BadArgument(f'"{order.kind} {words}" has no use for "{" ".join(spare)}"')
    raise BadArgument(f'"{words}" is no unit, and no part of this order')


def _aim(view: Game, order: Order) -> Order:
    """Turns a compass point or another unit into a place to head for."""
    if order.points or not order.numbers or (order.bearing is None and len(order.numbers) != 2):
        return order
    actor, *rest = order.numbers
    if order.bearing is None:
        return replace(order, numbers=[actor], points=[place_of(view, int(rest[0]))], toward=True)
    (x, y), angle = view.unit(int(actor)).at, math.radians(order.bearing)
    far = rest[0] if rest else view.route(int(actor), (x, y)).allowance
    point = round(x + far * math.cos(angle), 2), round(y + far * math.sin(angle), 2)
    return replace(order, numbers=[actor, *rest[1:]], points=[point], toward=not rest)


def _move(view: Game, order: Order) -> Action:
    order = _aim(view, order)
    action = _fit(view, order)
    try:
        view.check(action)
    except Illegal as refusal:
        if len(action.path) != 1 or action.actor is None:
            raise
        route = view.route(action.actor, action.path[0])
        way = replace(route.action, **order.named)
        if route.arrives or order.toward:
            return way
        short = FallsShort(str(refusal))
        short.nearest = way
        raise short from None
    return action


def action_of(view: Game, order: Order) -> Action:
    """A legal action, or else the reason why not. A move finds its way round what is in it."""
    action = _move(view, order) if order.kind == "move" else _fit(view, order)
    view.check(action)
    return action


def _written(point: Sequence[float]) -> str:
    return ",".join(map(written_out, point))


def spell(action: Action) -> str:
    """As it would be typed."""
    words = [action.kind, *(str(int(id)) for id in (action.actor, action.target) if id)]
    words += map(_written, [*action.path, *([action.at] if action.at else [])])
    words += filter(None, (action.type, action.weapon, action.text))
    words += [f"amount={action.amount}"] * bool(action.amount)
    words += [f"pose={action.pose}"] * (action.pose not in ("", "standing"))
    if action.facing is not None:
        words.append(f"facing={written_out(action.facing)}")
    return " ".join(words)
