"""An event as the replay page takes it: its words, its dice, and what to show on the field."""

from __future__ import annotations

from typing import Any

from ..outcome import Roll
from ..records import Event
from ..words import Effect
from .markup import number, on_paper

_TOLD_IN_WORDS = (Effect.NONE, Effect.TURN, Effect.HEADING)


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


def page_event(event: Event, sides: list[str]) -> dict[str, Any]:
    """Whatever is empty is left out, to keep the page small."""
    told: dict[str, Any] = {"text": event.text, "side": event.side and sides.index(event.side) + 1}
    points = [on_paper(point) for point in (event.origin, *(event.path or [event.to])) if point]
    if points and event.effect not in _TOLD_IN_WORDS:
        told |= {"show": event.effect, "path": points, "radius": number(event.radius)}
        told |= {"actor": event.effect is Effect.MOVE and event.actor}
    if event.outcome:
        told |= {"dice": [_throw(roll) for roll in event.outcome.rolls]}
    return {key: value for key, value in told.items() if value}
