"""What a resolver decided, and the rolls behind it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

from . import _native as c
from .tables import Value, read_values


@dataclass(frozen=True)
class Roll:
    """One throw. `result` is its total with the modifiers, or with `need_most`, its hits."""

    purpose: str
    count: int
    sides: int
    faces: tuple[int, ...]
    need: int | None
    need_most: int | None
    reason: str
    modifiers: tuple[tuple[int, str], ...]
    result: int
    rule: str


@dataclass(frozen=True)
class Outcome:
    """Printing one explains it."""

    outcome: str
    amount: int
    resolver: str
    rule: str
    extras: dict[str, Value] = field(repr=False)
    rolls: tuple[Roll, ...] = field(repr=False)
    text: str = field(repr=False)

    def __str__(self) -> str:
        return self.text


def _read_roll(outcome: Any, index: int) -> Roll:
    raw = c.am_roll()
    c.am_outcome_roll(outcome, index, raw)
    return Roll(
        purpose=raw.purpose,
        count=raw.count,
        sides=raw.sides,
        faces=tuple(c.nth_number(raw.faces, i) for i in range(raw.face_count)),
        need=raw.need or None,
        need_most=raw.need_most or None,
        reason=raw.reason,
        modifiers=tuple(
            (c.nth_number(raw.modifiers, i), c.nth_reason(raw, i))
            for i in range(raw.modifier_count)
        ),
        result=raw.result,
        rule=raw.rule,
    )


def read_rolls(raw: Any) -> tuple[Roll, ...]:
    return tuple(_read_roll(raw, index) for index in range(raw.roll_count))


def read_outcome(raw: Any, rules: Any) -> Outcome:
    return Outcome(
        outcome=raw.name,
        amount=raw.amount,
        resolver=raw.resolver,
        rule=raw.rule,
        extras=read_values(lambda i, value: c.am_outcome_extra(raw, i, value), raw.extra_count),
        rolls=read_rolls(raw),
        text=c.am_outcome_text(raw, rules),
    )
