"""A whole attack for `odds` and `roll`: an order in a game, or one that is staged for it."""

from __future__ import annotations

import math
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from difflib import get_close_matches
from itertools import product
from typing import Any, NamedTuple

from .. import _native as c
from ..dice import Dice
from ..errors import BadArgument, Illegal, UnknownName
from ..game import Game
from ..kinds import ActionKind
from ..records import Action, Event, Point
from ..rules import Rules
from ..script import Script
from ..tables import Value
from ..unit import Unit
from ..words import Effect, PropertyType, Role
from .bare_table import SIDES, SIZE, bare_table, field_anyone
from .inputs import find, open_game, open_rules

Inputs = Mapping[str, Any]

_MIDDLE = SIZE / 2
_TURNS = {"front": 180, "side": 90, "rear": 0}
_MOST_TARGETS, _MOST_STEPS = 100, 100
_OF_THE_TURN = Effect.TURN, Effect.HEADING
_SCREEN = 0.5  # the depth of a wall, and the gap behind it


class Attack(NamedTuple):
    game: Game
    action: Action

    @property
    def summary(self) -> str:
        game, action = self
        parties = (str(game.unit(id)) for id in (action.actor, action.target) if id)
        return f"{action.kind}: {' on '.join(parties)}"


@dataclass(frozen=True)
class _Staging:
    """The inputs of a staged attack, as they were typed."""

    actor: str = ""
    target: str = ""
    distance: str = ""
    targets: str = "1"
    spacing: str = ""
    cover: str = "no"
    aspect: str = "front"
    weapon: str = ""
    amount: str = "0"
    text: str = ""


def _read_staging(kind: str, inputs: Inputs) -> _Staging:
    known = [field.name for field in fields(_Staging)]
    given = {name: value for name, value in inputs.items() if "." not in name}
    for name in inputs:
        if name not in known and not name.startswith(("actor.", "target.")):
            near = get_close_matches(name, known, 1, 0.75)
            advice = f'did you mean "{near[0]}"?' if near else f"choose from {', '.join(known)}"
            raise UnknownName(f'unknown input "{name}" of a whole attack; {advice}')
    if missing := [name for name in known[:3] if not given.get(name)]:
        raise BadArgument(f"{kind} needs a value for {', '.join(missing)}")
    if (staging := _Staging(**given)).aspect not in _TURNS:
        raise BadArgument(f"aspect must be front, side or rear, not {staging.aspect!r}")
    return staging


def _whole(what: str, text: str, least: int, most: int) -> int:
    if not (text.isdecimal() and len(text) < 10 and least <= int(text) <= most):
        raise BadArgument(f"{what} must be a whole number from {least} to {most}")
    return int(text)


def _inches(rules: Rules, what: str, text: str) -> float:
    """The library reads it: as a resolver's distance if it can, which may have a shorthand."""
    raw = c.am_value()
    for resolver in rules.resolvers.values():
        if (input := resolver.inputs.get("distance")) and input.type == PropertyType.LENGTH:
            with suppress(BadArgument):
                c.am_call_get(rules._call(resolver.name, {input.name: text}), input.name, raw)
                return float(raw.number)
    any_row = next(iter(rules.clone().tables["terrain"].values()))
    try:
        any_row["height"] = text
    except BadArgument:
        raise BadArgument(f"{what} must be a length such as 12 or 30cm, not {text!r}") from None
    return float(any_row["height"])


def _traits(inputs: Inputs, of: str) -> dict[str, Any]:
    pairs = ((name.partition("."), value) for name, value in inputs.items())
    return {trait: value for (whose, dot, trait), value in pairs if dot and whose == of}


def _add(game: Game, side: str, type: str, at: Point, facing: float, traits: Inputs) -> Unit:
    unit = game.add_unit(side, type, at, facing=facing, pose=traits.get("pose", ""))
    for trait, setting in traits.items():
        if trait != "pose":
            game.umpire.set_trait(unit, trait, setting)
    return unit


def _span(unit: Unit) -> float:
    return max(unit.hull or [2 * unit.radius])


def _from_middle(distance: float, bearing: float) -> Point:
    """Rounded inward, so that a place at the very limit of a range is within it."""
    east, north = (distance * way(math.radians(bearing)) for way in (math.cos, math.sin))
    return _MIDDLE + int(round(east * 100, 6)) / 100, _MIDDLE + int(round(north * 100, 6)) / 100


def _add_targets(game: Game, staging: _Staging, traits: Inputs) -> list[Unit]:
    """Each is at the distance from the actor: the first to his north, and the rest either side."""
    distance, turned = _inches(game.rules, "distance", staging.distance), _TURNS[staging.aspect]

    def add(bearing: float) -> Unit:
        place = _from_middle(distance, bearing)
        return _add(game, SIDES[1], staging.target, place, bearing + turned, traits)

    count, first = _whole("targets", staging.targets, 1, _MOST_TARGETS), add(90)
    spacing = (
        _inches(game.rules, "spacing", staging.spacing) if staging.spacing else 1.5 * _span(first)
    )
    apart = 2 * math.degrees(math.asin(min(spacing / distance / 2, 1)))
    return [first, *(add(90 + apart * (each // 2) * (-1) ** each) for each in range(2, count + 1))]


def _shelter(game: Game, target: Unit, kind: str, *, is_screen: bool, height: float) -> None:
    """Terrain just before the target, or else under it."""
    east, north = target.at[0] - _MIDDLE, target.at[1] - _MIDDLE
    bearing, width = math.degrees(math.atan2(north, east)), _span(target) + 2 * _SCREEN
    middle = _from_middle(math.hypot(east, north) - is_screen * width / 2, bearing)
    size = _SCREEN if is_screen else width, width
    game.add_terrain(kind, middle, size=size, angle=bearing, height=height)


def _in_cover(game: Game, cover: str, actor: Unit, targets: list[Unit]) -> Game:
    if cover.lower() in ("no", "false"):
        return game
    kinds = list(game.rules.tables["terrain"]) if cover.lower() in ("yes", "true") else [cover]
    heights = 0, round(0.6 * targets[0].height, 2)  # the kind's own, or one that hides most of him
    for height, kind, is_screen in product(heights, kinds, (False, True)):
        trial = game.clone()
        with suppress(Illegal):
            for target in targets:
                _shelter(trial, target, kind, is_screen=is_screen, height=height)
            sight = trial.sight(actor, targets[0])
            if sight.visible and sight.cover and not trial.unit(targets[0]).elevation:
                return trial
    what = f"{cover} does not give" if kinds == [cover] else "no terrain gives"
    raise Illegal(f"in these rules, {what} cover to a {targets[0].type} that is still in sight")


def _staged(rules: Rules, kind: ActionKind, inputs: Inputs) -> Attack:
    staging, parts = _read_staging(kind.name, inputs), kind.needs | kind.takes
    if "actor" not in parts or not parts & {"target", "at"}:
        raise BadArgument(f"{kind.name} cannot be staged: give a save, and an order in quotes")
    game = bare_table(rules)
    for side in SIDES:
        field_anyone(game, side)
    game.start()

    actor = _add(game, SIDES[0], staging.actor, (_MIDDLE, _MIDDLE), 90, _traits(inputs, "actor"))
    targets = _add_targets(game, staging, _traits(inputs, "target"))
    game = _in_cover(game, staging.cover, actor, targets)
    aim: Inputs = {"target": targets[0].id} if "target" in parts else {"at": targets[0].at}
    amount = _whole("amount", staging.amount, 0, 10**6)
    action = Action(
        kind.name, actor.id, weapon=staging.weapon, amount=amount, text=staging.text, **aim
    )
    return Attack(game.suppose(actor), action)


def _ordered(game: Game, order: str) -> Attack:
    if not game.started:
        game.start(Dice(0))
    action = game.parse(order)
    if action.actor and not game.is_legal(action):
        game = game.suppose(action.actor)
    return Attack(game, action)


def open_attack(
    source: str, name: str, inputs: dict[str, Value], script: Script | None, edits: dict[str, Value]
) -> Attack | Rules:
    """Or else the rules, if the name is that of a single roll, whose inputs are then sound."""
    rules = open_rules(source, script, edits)
    word, *rest = name.lower().split() or [""]
    kind, roll = rules.action_kinds.get(word), rules.resolvers.get("-".join([word, *rest]))
    # A roll and an attack may share a name, and only the attack has an actor.
    if not kind or (roll and ("actor" not in inputs or "actor" in roll.inputs)):
        rules._call(name, inputs)  # refuses an unknown name before it is taken for a keyword
        return rules
    if not kind.attack:
        raise BadArgument(f"{kind.name} is neither a roll nor an attack")
    if not rest:
        attack = _staged(rules, kind, inputs)
    elif inputs or source.lower() == rules.name:
        raise BadArgument("an order takes no inputs, and needs a scenario, a save or a log")
    else:
        attack = _ordered(open_game(find(source), script, edits=edits), name)
    attack.game.check(attack.action)
    return attack


def carry_out(attack: Attack, dice: Dice) -> list[Event]:
    """Its events, without those that only say whose go comes next."""
    return [event for event in _make(attack, dice) if event.effect not in _OF_THE_TURN]


def _make(attack: Attack, dice: Dice) -> list[Event]:
    """Where an attack is first only declared, the game goes on until it has been made."""
    game, action = attack
    events, kinds = game.apply(action, dice), game.rules.action_kinds
    if not action.actor or not any(event.effect is Effect.AIM for event in events):
        return events
    turn = game.turn
    for _ in range(_MOST_STEPS):
        if game.over or game.turn != turn:
            break
        menu = game.menu()
        due = (each for each in menu if each.actor == action.actor and kinds[each.kind].attack)
        if made := next(due, None):
            return events + game.apply(made, dice)
        game.apply(
            next((each for each in menu if kinds[each.kind].role == Role.END), menu[0]), Dice(0)
        )
    raise Illegal(f"{game.unit(action.actor)} never gets to make that attack")
