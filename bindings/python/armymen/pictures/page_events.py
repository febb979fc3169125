"""An event as the replay page takes it: its words, its dice, and what to show on the field."""

from __future__ import annotations

from typing import Any

from ..outcome import Roll
from ..records import Event
from .markup import number, on_paper

# Any kind that is not here is told in words alone.
_EFFECTS = {
    "moved": "move",
    "fell-back": "move",
    "shot": "shot",
    "sniped": "strike",
    "shelled": "strike",
    "melee": "strike",
    "lobbed": "aim",
    "aimed": "aim",
    "recon": "aim",
    "blast": "blast",
    "killed": "loss",
    "spotted": "notice",
    "revealed": "notice",
    "arrived": "notice",
    "dropped": "notice",
}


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
    if effect := _EFFECTS.get(event.kind):
        points = [event.origin, *(event.path or [event.to])]
        told |= {"show": effect, "path": [on_paper(point) for point in points if point]}
        told |= {"actor": effect == "move" and event.actor, "radius": number(event.radius)}
    if event.outcome:
        told |= {"dice": [_throw(roll) for roll in event.outcome.rolls]}
    return {key: value for key, value in told.items() if value}
