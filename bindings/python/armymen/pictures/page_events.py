"""An event as the replay page takes it: its words, its dice, and what to show on the field."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from .. import _native as c
from ..outcome import Roll, read_rolls
from ..records import Event, Point, read_point, read_points
from ..words import Effect
from .markup import number, on_paper

_TOLD_IN_WORDS = frozenset({Effect.NONE, Effect.TURN, Effect.HEADING})


def _needs(roll: Roll) -> str:
    if roll.need is None:
        return ""
    if roll.need_most is None:
        return f"needs {roll.need}"
    return f"needs {roll.need}" + f" to {roll.need_most}" * (roll.need_most > roll.need)


def _throw(roll: Roll) -> list[Any]:
    """The die's sides, the faces, a caption, and the faces that count as hits."""
    notes = [roll.purpose, _needs(roll), roll.reason]
    notes += [f"{amount:+} {why}" for amount, why in roll.modifiers]
    hits = [roll.need, roll.need_most] if roll.need_most else []
    return [roll.sides, roll.faces, ", ".join(filter(None, notes)), *hits]


def _told(
    event: Any, side: int, way: Iterable[Point | None], rolls: Iterable[Roll]
) -> dict[str, Any]:
    """From an Event or an am_event. Whatever is empty is left out, to keep the page small."""
    told: dict[str, Any] = {"text": event.text, "side": side}
    effect = event.effect
    if effect not in _TOLD_IN_WORDS and (points := [on_paper(point) for point in way if point]):
        actor = effect == Effect.MOVE and event.actor
        told |= {"show": effect, "path": points, "radius": number(event.radius), "actor": actor}
    if rolls:
        told["dice"] = [_throw(roll) for roll in rolls]
    return {key: value for key, value in told.items() if value}


def page_event(event: Event, sides: list[str]) -> dict[str, Any]:
    side = sides.index(event.side) + 1 if event.side else 0
    way = event.origin, *(event.path or [event.to])
    return _told(event, side, way, event.outcome.rolls if event.outcome else ())


def read_page_event(game: Any, index: int) -> dict[str, Any]:
    """The same with no Event made, since a long battle has thousands."""
    raw = c.am_event()
    rolls: tuple[Roll, ...] = ()
    c.am_game_event(game, index, raw)
    if raw.has_outcome:
        rolled = c.am_outcome()
        c.am_game_event_outcome(game, index, rolled)
        rolls = read_rolls(rolled)
    way = [read_point(raw.origin)] if raw.fields & c.AM_FIELD_FROM else []
    if raw.point_count:
        way += read_points(raw.path, raw.point_count)
    elif raw.fields & c.AM_FIELD_TO:
        way.append(read_point(raw.to))
    return _told(raw, raw.side, way, rolls)
