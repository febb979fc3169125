"""Plain values that pass in and out of a game. Units are known in them by id."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any, SupportsIndex, cast

from . import _native as c
from .errors import BadArgument, Limit
from .kinds import fields_in
from .outcome import Outcome, read_outcome
from .tables import Value, read_values
from .words import Effect, GoalKind, Pose, TaskKind

Point = tuple[float, float]


def pair_of(pair: Sequence[float], what: str) -> Point:
    try:
        x, y = pair
    except (TypeError, ValueError):
        raise BadArgument(f"{what} must be two numbers, not {pair!r}") from None
    return x, y


def check_kind(which: object, noun: str) -> None:
    """Units, groups and terrain are each numbered from 1, so one would pass for another."""
    own = getattr(which, "_noun", noun)
    if own != noun:
        raise BadArgument(f"{noun} is needed, not {own}")


def read_point(raw: Any) -> Point:
    return raw.x, raw.y


def read_points(array: Any, how_many: int) -> tuple[Point, ...]:
    return cast("tuple[Point, ...]", c.cast_points(array, how_many))


def write_points(array: Any, points: Sequence[Sequence[float]], what: str) -> int:
    try:
        points = list(points)
    except TypeError:
        raise BadArgument(f"{what} must be a list of points, not {points!r}") from None
    if len(points) > c.AM_MAX_POINTS:
        raise Limit(f"{what} can have at most {c.AM_MAX_POINTS} points")
    for i, point in enumerate(points):
        raw = c.nth_point(array, i)
        raw.x, raw.y = pair_of(point, f"each point of {what}")
    return len(points)


@dataclass(frozen=True)
class Action:
    """An order: Action("shoot", unit, enemy), or Action("move", unit, path=[(3, 4)])."""

    kind: str
    actor: SupportsIndex | None = None
    target: SupportsIndex | None = None
    path: Sequence[Sequence[float]] = ()
    facing: float | None = None
    at: Sequence[float] | None = None
    """Where to put a piece."""
    type: str = ""
    """What to buy, in what `pose`."""
    pose: Pose | str = ""
    weapon: str = ""
    """Left empty, it is the first that can make the attack."""
    amount: int = 0
    """Such as how many dice to spend."""
    text: str = ""
    """Such as a card, or a question for the coin."""

    def __repr__(self) -> str:
        parts = ((part, getattr(self, part.name)) for part in fields(self)[1:])
        given = (f", {part.name}={value!r}" for part, value in parts if value != part.default)
        return f"Action({self.kind!r}{''.join(given)})"


_BLANK = dict(vars(Action("")))
_MOLD = Action, tuple(_BLANK), tuple(_BLANK.values()), Pose  # see python_actions.i


def read_action(raw: Any) -> Action:
    return cast(Action, c.cast_action(raw, _MOLD))


def read_menu(menu: Any) -> list[Action]:
    return cast("list[Action]", c.cast_menu(menu, _MOLD))


def write_action(action: Action, into: Any = None) -> Any:
    if not isinstance(action, Action):
        raise BadArgument(f"an Action is needed, not {action!r}")
    check_kind(action.actor, "a unit")
    check_kind(action.target, "a unit")
    raw = into or c.am_action()
    raw.kind, raw.actor, raw.target = action.kind, action.actor or 0, action.target or 0
    raw.point_count = write_points(raw.path, action.path, "a path")
    raw.type, raw.pose, raw.weapon = action.type, action.pose, action.weapon
    raw.amount, raw.text = action.amount, action.text
    if action.at is not None:
        raw.has_at, (raw.at.x, raw.at.y) = True, pair_of(action.at, "at")
    if action.facing is not None:
        raw.has_facing, raw.facing = True, action.facing
    return raw


@dataclass(frozen=True)
class Event:
    """Something that happened. Printing one tells it."""

    kind: str
    text: str
    turn: int = field(repr=False)
    rule: str | None = field(repr=False)
    side: str | None = field(repr=False)
    actor: int | None = field(repr=False)
    target: int | None = field(repr=False)
    area: int | None = field(repr=False)
    group: int | None = field(repr=False)
    amount: int = field(repr=False)
    origin: Point | None = field(repr=False)
    """Where the actor stood, if there is one."""
    to: Point | None = field(repr=False)
    """The end of a move, a blast's impact, or where the target stood, if there is any."""
    path: tuple[Point, ...] = field(repr=False)
    facing: float = field(repr=False)
    radius: float = field(repr=False)
    outcome: Outcome | None = field(repr=False)
    # Keywords with defaults, so that an Event is still made, compared and unpickled as in 1.0.
    fields: frozenset[str] = field(default=frozenset(), repr=False, compare=False, kw_only=True)
    """The names of those that are set, which tells an amount of 0 from none."""
    effect: Effect = field(default=Effect.NONE, repr=False, compare=False, kw_only=True)
    cause: int | None = field(default=None, repr=False, compare=False, kw_only=True)
    """Of a loss: the index in `Game.events` of the event that brought it about."""

    def __str__(self) -> str:
        return self.text


def read_event(game: Any, index: int) -> Event:
    raw, outcome = c.am_event(), None
    c.am_game_event(game, index, raw)
    if raw.has_outcome:
        rolled = c.am_outcome()
        c.am_game_event_outcome(game, index, rolled)
        outcome = read_outcome(rolled, c.am_game_rules(game))
    given = fields_in(raw.fields)
    return Event(
        kind=raw.kind,
        text=raw.text,
        turn=raw.turn,
        rule=raw.rule or None,
        side=read_side(game, raw.side).name if raw.side else None,
        actor=raw.actor or None,
        target=raw.target or None,
        area=raw.area or None,
        group=raw.group or None,
        amount=raw.amount,
        origin=read_point(raw.origin) if "origin" in given else None,
        to=read_point(raw.to) if "to" in given else None,
        path=read_points(raw.path, raw.point_count),
        facing=raw.facing,
        radius=raw.radius,
        outcome=outcome,
        fields=given,
        effect=Effect(raw.effect),
        cause=raw.cause if "cause" in given else None,
    )


@dataclass(frozen=True)
class Side:
    """A side as it stood when it was read. `in_play` and `lost` count its units."""

    name: str
    bot: str
    in_play: int
    lost: int
    home: int | None
    money: int
    playouts: int


def read_side(game: Any, id: int) -> Side:
    raw = c.am_side()
    c.am_game_side(game, id, raw)
    return Side(raw.name, raw.bot, raw.in_play, raw.lost, raw.home or None, raw.money, raw.playouts)


@dataclass(frozen=True)
class Group:
    """Units that go forward together. `state` is what the ruleset keeps about them."""

    id: int
    side: str
    name: str
    label: str = field(repr=False)
    in_play: int
    lost: int
    state: dict[str, Value] = field(repr=False, hash=False)
    _noun = "a group"

    def __index__(self) -> int:
        return self.id

    def __str__(self) -> str:
        return self.label


def read_group(game: Any, id: int) -> Group:
    raw = c.am_group()
    c.am_game_group(game, id, raw)
    state = read_values(lambda i, value: c.am_game_group_state(game, id, i, value), raw.state_count)
    side = read_side(game, raw.side).name
    return Group(id, side, raw.name, raw.label, raw.in_play, raw.lost, state)


@dataclass(frozen=True)
class Terrain:
    """A circle has a radius; anything else has corners, counterclockwise."""

    id: int
    kind: str
    name: str
    at: Point
    height: float
    radius: float
    corners: tuple[Point, ...]
    owner: str | None
    """The side whose flag flies over an area."""
    removed: bool = field(default=False, repr=False)
    _noun = "terrain"

    def __index__(self) -> int:
        return self.id


def write_terrain(
    kind: str,
    at: Sequence[float] | None = None,
    size: Sequence[float] = (0, 0),
    radius: float = 0,
    corners: Sequence[Sequence[float]] = (),
    height: float = 0,
    angle: float = 0,
    name: str = "",
) -> Any:
    raw = c.am_terrain()
    raw.kind, raw.name, raw.radius, raw.height, raw.angle = kind, name, radius, height, angle
    raw.width, raw.depth = pair_of(size, "size")
    raw.corner_count = write_points(raw.corners, corners, "corners")
    if (at is None) != (raw.corner_count > 0):
        raise BadArgument("terrain needs either at or corners")
    if at is not None:
        raw.at.x, raw.at.y = pair_of(at, "at")
    return raw


@dataclass(frozen=True)
class Goal:
    """A way for a side to win. `progress` is the turns for which an area has been held."""

    side: str
    kind: GoalKind
    unit: int | None
    area: int | None
    amount: int
    progress: int


@dataclass(frozen=True)
class Task:
    """What a bot is to do: stay, defend or take the `area`, or guard the `unit`."""

    kind: TaskKind
    unit: int | None = None
    area: int | None = None


@dataclass(frozen=True)
class Sight:
    """`hidden` is the share of the target that terrain hides, and `gap` is between outlines."""

    visible: bool
    cover: bool
    hidden: float
    distance: float
    gap: float


@dataclass(frozen=True)
class Route:
    """The legal move that best heads for a point."""

    action: Action
    arrives: bool
    to: Point
    cost: float
    allowance: float
    reachable: bool = False  # a way leads to the point, in however many moves
    unreachable: bool = False  # none does; if neither is true, the search could not tell
