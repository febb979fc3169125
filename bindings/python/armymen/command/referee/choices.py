"""The library's menu, cut down to a lettered list with the odds of each choice."""

from __future__ import annotations

import math
from collections.abc import Iterable
from itertools import product
from string import ascii_lowercase
from typing import NamedTuple

from rich.console import Console

from ...errors import BadArgument, Illegal, Limit
from ...game import Game
from ...measures import measure_of
from ...pictures.odds_table import percent
from ...records import Action
from ...words import Measure
from ..terminal import plain, print_table
from .tape import compass_point

_LETTERS = [*ascii_lowercase, *map("".join, product(ascii_lowercase, repeat=2))]
_SHORT_MENU, _MOST_ATTACKERS, _MOST_RESULTS = 14, 20, 3
_STAKES = {Measure.ENEMIES_LOST: "kill", Measure.HARM: "harm", Measure.FRIENDS_LOST: "own loss"}


class Choice(NamedTuple):
    action: Action
    stakes: dict[str, float]
    """The chance of any kill, harm or loss of one's own; empty unless it is an attack."""


def weigh(view: Game, action: Action) -> Choice:
    try:
        odds = {name: view.attack_odds(action, measure=what) for what, name in _STAKES.items()}
    except (BadArgument, Illegal, Limit):
        return Choice(action, {})
    return Choice(action, {name: float(each.at_least(1)) for name, each in odds.items()})


def _promise(choice: Choice) -> float:
    return choice.stakes["kill"] + choice.stakes["harm"] - 2 * choice.stakes["own loss"]


def headlines(view: Game, menu: list[Action]) -> list[Choice]:
    """All of a short menu. Of a long one, each unit's best attack and the side's own actions."""
    if len(menu) <= _SHORT_MENU:
        return [weigh(view, action) for action in menu]
    best: dict[object, Choice] = {}
    for action in menu:
        if action.actor and (action.actor in best or len(best) < _MOST_ATTACKERS):
            choice, rival = weigh(view, action), best.get(action.actor)
            if any(choice.stakes.values()) and (not rival or _promise(choice) > _promise(rival)):
                best[action.actor] = choice
    return [*best.values(), *(weigh(view, action) for action in menu if not action.actor)]


def _odds_of(view: Game, choice: Choice) -> str:
    stakes = {name: chance for name, chance in choice.stakes.items() if chance}
    if stakes.get("harm", 0) <= stakes.get("kill", 0):
        stakes.pop("harm", None)
    if stakes:
        return ", ".join(f"{name} {percent(chance)}" for name, chance in stakes.items())
    try:
        first = view.odds(choice.action)
    except (BadArgument, Illegal, Limit):
        return ""
    if len(first) <= _MOST_RESULTS:
        return ", ".join(f"{name} {percent(float(chance))}" for name, chance in first.items())
    if first.mean:
        return f"{float(first.mean):.1f} {next(reversed(first)).partition(':')[0]} on average"
    return "no harm" if choice.stakes else ""


def gist(view: Game, action: Action) -> str:
    """What its numbers stand for."""
    actor = view.unit(action.actor) if action.actor else None
    target = view.unit(action.target) if action.target else None
    goal = action.path[-1] if action.path else action.at or (target.at if target else None)
    notes = [f"{target.side} {target.name or target.type}"] if target else []
    if actor and actor.in_play and goal:
        east, north = goal[0] - actor.at[0], goal[1] - actor.at[1]
        way = compass_point(math.degrees(math.atan2(north, east)))
        measure = measure_of(view.rules)
        far = math.hypot(east, north) * measure.to_an_inch
        notes.append(f"{far:.1f} {measure.symbol}" + f" {way}" * (not target))
    if action.type and (price := view.rules.look(action.type).price_text):
        notes.append(f"costs {price}")
    return ", ".join(notes)


def offer(view: Game, choices: Iterable[Choice], on: Console) -> dict[str, Action]:
    """Prints them, and gives each by its letter."""
    distinct = {choice.action: choice for choice in choices}.values()
    lettered = dict(zip(_LETTERS, distinct, strict=False))
    rows = (
        (
            plain(letter, "bold cyan"),
            view.spell(one.action),
            gist(view, one.action),
            _odds_of(view, one),
        )
        for letter, one in lettered.items()
    )
    print_table([""] * 4, rows, "><", on)
    return {letter: choice.action for letter, choice in lettered.items()}
