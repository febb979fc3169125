"""The umpire's commands, with which the game is made to follow what happened on the table."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from ...errors import BadArgument, Illegal
from ...game import Game
from ...records import Action, Point
from ...unit import Unit
from ...words import Fate, Role
from ..inputs import cell_of
from .orders import point_of, unit_id, unquoted


class Misworded(Exception):
    """The command's own usage is the answer."""


class Table(NamedTuple):
    """A game to change, and the view whose numbers the person types."""

    game: Game
    view: Game

    def unit(self, word: str) -> Unit:
        seen = self.view.unit(unit_id(self.view, word))
        if seen.fate == Fate.UNSEEN:
            raise Illegal(f"you have lost sight of {seen}")
        # Where rules hide pieces, a view has its own numbers. Twins are taken in their order.
        twins, real = (
            [unit for unit in game.units if _marks(unit) == _marks(seen) and self._is_known(unit)]
            for game in (self.view, self.game)
        )
        if len(real) != len(twins):
            raise Illegal(f"{seen} cannot be told from others that you have not seen")
        return real[twins.index(seen)]

    def _is_known(self, unit: Unit) -> bool:
        return unit.game is self.view or not unit.hidden or unit.side == self.view.viewer

    def terrain(self, word: str) -> int | str:
        return int(word) if word.isdecimal() and len(word) < 10 else unquoted([word])


def _marks(unit: Unit) -> tuple[object, ...]:
    return unit.side, unit.type, unit.name, unit.fate, unit.in_play and unit.at


def _taken(words: list[str], least: int, most: int) -> list[str]:
    """Padded to the most with empty words."""
    if not least <= len(words) <= most:
        raise Misworded
    return words + [""] * (most - len(words))


def _number(word: str) -> int:
    if not (word.removeprefix("-").isdecimal() and len(word) < 10):
        raise Misworded
    return int(word)


def _point(table: Table, word: str) -> Point:
    if (point := point_of(table.view, word)) is None:
        raise Misworded
    return point


def _pair(words: list[str]) -> tuple[str, str]:
    name, equals, value = unquoted(words).partition("=")
    if not equals:
        raise Misworded
    return name.strip(), value.strip()


def _blamed(table: Table, words: list[str]) -> tuple[list[str], Unit | None]:
    """Takes "by 14" off the end."""
    if len(words) > 2 and words[-2].lower() == "by":
        return words[:-2], table.unit(words[-1])
    return words, None


def _move(table: Table, words: list[str]) -> None:
    """move 5 20,12: stand a unit anywhere; also north 2, and facing=west"""
    if (
        not re.search(r"[,=]|[a-z] +[0-9.]", where := " ".join(words[1:]).lower())
        or "toward" in where
    ):
        raise Misworded  # it must say just where, and not how far the rules would let it go
    unit, kinds = table.unit(words[0]), table.view.rules.action_kinds.values()
    if kind := next((kind.name for kind in kinds if kind.role == Role.MOVE), None):
        way = table.view.parse(" ".join([kind, *words]))
    else:
        way = Action("", path=[_point(table, where)])
    table.game.umpire.move(unit, way.path[-1] if way.path else unit.at, way.facing)


def _wound(table: Table, words: list[str]) -> None:
    """wound 5 [2] [by 14]: give it a wound, or that many"""
    words, by = _blamed(table, words)
    who, wounds = _taken(words, 1, 2)
    table.game.umpire.wound(table.unit(who), _number(wounds or "1"), by=by)


def _heal(table: Table, words: list[str]) -> None:
    """heal 5 [2]: take away all its wounds, or that many"""
    who, wounds = _taken(words, 1, 2)
    table.game.umpire.heal(table.unit(who), _number(wounds) if wounds else None)


def _kill(table: Table, words: list[str]) -> None:
    """kill 5 [by 14]: kill it outright"""
    words, by = _blamed(table, words)
    table.game.umpire.kill(table.unit(*_taken(words, 1, 1)), by=by)


def _remove(table: Table, words: list[str]) -> None:
    """remove 5: take it off the field alive"""
    table.game.umpire.remove(table.unit(*_taken(words, 1, 1)))


def _add(table: Table, words: list[str]) -> None:
    """add tan rifleman 20,12: bring on a unit; also pose=, name=, group= and facing=DEGREES"""
    named: dict[str, Any] = dict(_pair([word]) for word in words if "=" in word)
    words = [word for word in words if "=" not in word]
    if len(words) < 3 or set(named) - {"pose", "name", "group", "facing"}:
        raise Misworded
    side, *type, at = words
    named |= {"facing": _number(named["facing"])} if "facing" in named else {}
    table.game.add_unit(unquoted([side]), unquoted(type), _point(table, at), **named)


def _trait(table: Table, words: list[str]) -> None:
    """trait 5 NAME=VALUE: set one of its traits"""
    trait, setting = _pair(words[1:])
    table.game.umpire.set_trait(table.unit(words[0]), trait, setting)


def _build(table: Table, words: list[str]) -> None:
    """build wall 20,12 6,1 [NAME]: add terrain, with its center and its size"""
    kind, at, size, name = _taken(words, 3, 4)
    place, extent = _point(table, at), _point(table, size)
    table.game.add_terrain(unquoted([kind]), place, size=extent, name=unquoted([name]))


def _shift(table: Table, words: list[str]) -> None:
    """shift NAME 20,12: move a piece of terrain, known by its name or its number"""
    if len(words) < 2:
        raise Misworded
    terrain = table.terrain(" ".join(words[:-1]))
    table.game.umpire.change_terrain(terrain, at=_point(table, words[-1]))


def _raze(table: Table, words: list[str]) -> None:
    """raze NAME: take a piece of terrain away"""
    if not words:
        raise Misworded
    table.game.umpire.remove_terrain(table.terrain(" ".join(words)))


def _set(table: Table, words: list[str]) -> None:
    """set SETTING=VALUE: change an option, or a cell as TABLE.ROW.COLUMN"""
    setting, value = _pair(words)
    table.game.umpire.set_rule(*cell_of(setting), value)


def _grant(table: Table, words: list[str]) -> None:
    """grant tan 100: give a side money, or with a minus, fine it"""
    side, money = _taken(words, 2, 2)
    table.game.umpire.grant(unquoted([side]), _number(money))


def _finish(table: Table, words: list[str]) -> None:
    """finish tan|draw: end the battle, with that winner or none"""
    if not words:
        raise Misworded
    winner = unquoted(words)
    is_draw = winner.lower() == "draw" and not table.game._has_side(winner)
    table.game.umpire.end(None if is_draw else winner)


_ALL = _move, _wound, _heal, _kill, _remove, _add, _trait, _build, _shift, _raze, _set, _grant
UMPIRE_COMMANDS: dict[str, Callable[[Table, list[str]], None]] = {
    command.__name__[1:]: command for command in (*_ALL, _finish)
}


def usage_of(name: str) -> list[str]:
    """How it is typed, and what it does."""
    return f"umpire {UMPIRE_COMMANDS[name].__doc__}".split(": ", 1)


def act_as_umpire(game: Game, view: Game, name: str, words: list[str]) -> None:
    """It is tried on the view first, so that a refusal tells only what the person knows."""
    trial = view.clone()
    trial.drop_observers()
    try:
        UMPIRE_COMMANDS[name](Table(trial, view), words)
    except Misworded:
        raise BadArgument(f"say it as in: {usage_of(name)[0]}") from None
    try:
        UMPIRE_COMMANDS[name](Table(game, view), words)
    except Illegal:
        if not any(unit.hidden for unit in game.units):
            raise
        raise Illegal("something that you have not seen prevents that") from None
