"""What a ruleset says of its actions and events."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache
from typing import Any, NoReturn, TypeVar

from . import _native as c
from .errors import UnknownName
from .words import Effect, Role

Described = TypeVar("Described")

_PARTS = {
    "actor": c.AM_PART_ACTOR,
    "target": c.AM_PART_TARGET,
    "path": c.AM_PART_PATH,
    "facing": c.AM_PART_FACING,
    "at": c.AM_PART_AT,
    "type": c.AM_PART_TYPE,
    "pose": c.AM_PART_POSE,
    "weapon": c.AM_PART_WEAPON,
    "amount": c.AM_PART_AMOUNT,
    "text": c.AM_PART_TEXT,
}
_FIELDS = {
    "side": c.AM_FIELD_SIDE,
    "actor": c.AM_FIELD_ACTOR,
    "target": c.AM_FIELD_TARGET,
    "area": c.AM_FIELD_AREA,
    "group": c.AM_FIELD_GROUP,
    "amount": c.AM_FIELD_AMOUNT,
    "origin": c.AM_FIELD_FROM,
    "to": c.AM_FIELD_TO,
    "facing": c.AM_FIELD_FACING,
    "radius": c.AM_FIELD_RADIUS,
    "path": c.AM_FIELD_PATH,
    "outcome": c.AM_FIELD_OUTCOME,
    "cause": c.AM_FIELD_CAUSE,
}


class Descriptions(dict[str, Described]):
    """A dict whose KeyError is an UnknownName, with the nearest name."""

    def __missing__(self, name: str) -> NoReturn:
        near = get_close_matches(str(name), self, 1)
        advice = f'; did you mean "{near[0]}"?' if near else ""
        raise UnknownName(f'these rules have no "{name}"{advice}')


@dataclass(frozen=True)
class ActionKind:
    """Describes one kind of Action. `needs` and `takes` hold the names of Action's fields."""

    name: str
    help: str
    role: Role
    attack: bool
    """Whether `Game.attack_odds` can weigh it."""
    needs: frozenset[str]
    takes: frozenset[str]
    """The parts that it may have besides."""


@dataclass(frozen=True)
class EventKind:
    """Describes one kind of Event. `has` and `may_have` hold the names of Event's fields."""

    name: str
    effect: Effect
    has: frozenset[str]
    may_have: frozenset[str]


def _names_in(bits: int, names: Mapping[str, int]) -> frozenset[str]:
    return frozenset(name for name, bit in names.items() if bits & bit)


@cache
def fields_in(bits: int) -> frozenset[str]:
    return _names_in(bits, _FIELDS)


def read_action_kind(rules: Any, index: int) -> ActionKind:
    raw = c.am_action_kind()
    c.am_rules_action_kind(rules, index, raw)
    needs, takes = _names_in(raw.needs, _PARTS), _names_in(raw.takes, _PARTS)
    return ActionKind(raw.name, raw.help, Role(raw.role), raw.attack, needs, takes)


def read_event_kind(rules: Any, index: int) -> EventKind:
    raw = c.am_event_kind()
    c.am_rules_event_kind(rules, index, raw)
    return EventKind(raw.name, Effect(raw.effect), fields_in(raw.has), fields_in(raw.may_have))
