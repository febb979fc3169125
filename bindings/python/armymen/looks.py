"""What to draw for a piece, and what a player must be shown."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, SupportsIndex

from . import _native as c
from .words import GaugeKind, Tone


@dataclass(frozen=True)
class Look:
    """The toy that stands for a type or a unit. am_game_look(3) lists the figures."""

    figure: str
    machine: bool
    """It is a machine or a thing, and not a man."""
    squad: bool
    """It is a body of men, to be drawn as several."""
    token: bool
    """The game puts it down itself, and no player fields it."""
    men: int
    """How many it has now; 0 where the rules count none."""
    turret: float
    """In degrees counterclockwise from the hull's facing."""
    price: int
    price_text: str
    """Such as "$100"; empty in a game with no prices."""


def read_look(raw: Any) -> Look:
    flags = raw.machine, raw.squad, raw.token
    return Look(raw.figure, *flags, raw.men, raw.turret, raw.price, raw.price_text)


@dataclass(frozen=True)
class Gauge:
    """One fact that a player must see. Printing one gives its text, such as "7 of 10 men"."""

    name: str
    kind: GaugeKind
    tone: Tone
    number: float
    most: float | None
    text: str
    rule: str | None

    def __str__(self) -> str:
        return self.text


def read_gauges(game: Any, holder: int, id: SupportsIndex) -> list[Gauge]:
    gauges = []
    for index in range(c.am_game_gauge_count(game, holder, id)):
        raw = c.am_gauge()
        c.am_game_gauge(game, holder, id, index, raw)
        sort, amounts = (GaugeKind(raw.kind), Tone(raw.tone)), (raw.number, raw.most or None)
        gauges.append(Gauge(raw.name, *sort, *amounts, raw.text, raw.rule or None))
    return gauges
