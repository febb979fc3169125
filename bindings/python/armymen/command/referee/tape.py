"""A move in words, for the person who must make it on a real table with a tape measure."""

from __future__ import annotations

import math
from itertools import pairwise

from ...game import Game
from ...measures import Measure, measure_of
from ...records import Event, Point

_COMPASS = "east north-east north north-west west south-west south south-east".split()  # noqa: SIM905
_SLIGHT = 3  # degrees that nobody could set a toy to


def compass_point(degrees: float) -> str:
    """The nearest."""
    return _COMPASS[round(degrees / 45) % 8]


def _length(inches: float, measure: Measure) -> str:
    return f"{round(abs(inches) * measure.to_an_inch, 1):g} {measure.symbol}"


def _place(view: Game, at: Point, measure: Measure) -> str:
    """From the two nearest edges, so that slips do not add up from move to move."""
    (x, y), (width, depth) = at, view.field
    edges = min((x, "west"), (width - x, "east")), min((y, "south"), (depth - y, "north"))
    return " and ".join(f"{_length(far, measure)} from the {edge} edge" for far, edge in edges)


def _leg(start: Point, end: Point, measure: Measure) -> str:
    east, north = end[0] - start[0], end[1] - start[1]
    across = f"{_length(east, measure)} {'east' if east > 0 else 'west'}"
    along = f"{_length(north, measure)} {'north' if north > 0 else 'south'}"
    if across.startswith("0 ") or along.startswith("0 "):
        return across if abs(east) > abs(north) else along
    return f"{_length(math.hypot(east, north), measure)} ({across} and {along})"


def _facing(degrees: float) -> str:
    off = (degrees + 22.5) % 45 - 22.5
    turned = f"{abs(off):.0f} degrees {'left' if off > 0 else 'right'} of " * (abs(off) > _SLIGHT)
    return turned + compass_point(degrees - off)


def directions(view: Game, event: Event) -> str:
    """Of an event that is drawn as a move; empty if the view lacks who moved or where to."""
    if event.actor is None or event.to is None:
        return ""
    measure, unit = measure_of(view.rules), view.unit(event.actor)
    who = f"{unit.side} {unit.type} {unit.name}".strip()
    end, facing = _place(view, event.to, measure), f"facing {_facing(event.facing)}"
    kind = view.rules.event_kinds[event.kind]
    if event.origin is None or "path" not in kind.has | kind.may_have:
        return f"Put {who} down {end}, {facing}."
    taken = f"Take the {who} that is {_place(view, event.origin, measure)}."
    points = [event.origin, *(event.path or [event.to])]
    legs = [_leg(*ends, measure) for ends in pairwise(points) if ends[0] != ends[1]]
    if not legs:
        return f"{taken} Leave it there, {facing}."
    has_left = not (0 <= event.to[0] <= view.field[0] and 0 <= event.to[1] <= view.field[1])
    ending = "That takes it off the table" if has_left else f"It ends {end}, {facing}"
    return f"{taken} Move it {', then '.join(legs)}. {ending}."
