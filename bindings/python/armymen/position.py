"""The part of a Game that only reads: how things stand, and what has happened."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, SupportsIndex, cast

from . import _native as c
from .borrowed import Borrowable
from .errors import BadArgument
from .history import HistoryEntry, read_history
from .looks import Gauge, read_gauges
from .records import (
    Event,
    Goal,
    Group,
    Route,
    Side,
    Sight,
    Terrain,
    check_kind,
    pair_of,
    read_action,
    read_event,
    read_group,
    read_point,
    read_points,
    read_side,
)
from .rules import Rules
from .tables import Value, read_values
from .unit import Unit
from .words import Ending, GoalKind

if TYPE_CHECKING:
    from .game import Game, Named


def changed(following: Callable[[Any, Any, int], int], game: Any, before: Any) -> list[int]:
    """With no `before`, all of them."""
    ids, id = [], 0
    while id := following(game, before, id):
        ids.append(id)
    return ids


class Position(Borrowable):
    """How a game stands."""

    def _summary(self) -> Any:
        raw = c.am_summary()
        c.am_game_summary(self._handle, raw)
        return raw

    @cached_property
    def _undo_counts(self) -> Counter[int]:
        """How often each id's unit was undone. An undo frees the id, and this tells them apart."""
        return Counter()

    def _unit(self, id: int) -> Unit:
        return Unit(cast("Game", self), id)

    def _side_id(self, name: str) -> int:
        return int(c.am_game_find_side(self._handle, name))

    def _terrain_id(self, which: Named) -> SupportsIndex:
        check_kind(which, "terrain")
        return int(c.am_game_find_terrain(self._handle, which)) if isinstance(which, str) else which

    def _side(self, id: int) -> Side:
        return read_side(self._handle, id)

    def _side_name(self, id: int) -> str | None:
        return self._side(id).name if id else None

    def _terrain(self, id: SupportsIndex) -> Terrain:
        raw = c.am_terrain()
        c.am_game_terrain(self._handle, id, raw)
        corners = read_points(raw.corners, raw.corner_count)
        at, owner = read_point(raw.at), self._side_name(raw.owner)
        return Terrain(
            id.__index__(),
            raw.kind,
            raw.name,
            at,
            raw.height,
            raw.radius,
            corners,
            owner,
            raw.removed,
        )

    def _goal(self, index: int) -> Goal:
        raw = c.am_goal()
        c.am_game_goal(self._handle, index, raw)
        side = self._side(raw.side).name
        return Goal(
            side, GoalKind(raw.kind), raw.piece or None, raw.area or None, raw.amount, raw.progress
        )

    @property
    def rules(self) -> Rules:
        """Its rules, to read and to resolve with."""
        return Rules._copy_of(c.am_game_rules(self._handle), in_play=True)

    @property
    def title(self) -> str:
        """The scenario's title, which may be empty."""
        return str(self._summary().title)

    @property
    def seed(self) -> int:
        """What its dice began from, given or drawn."""
        return int(self._summary().seed)

    @property
    def field(self) -> tuple[float, float]:
        """The width and the depth, in inches."""
        now = self._summary()
        return now.width, now.depth

    @property
    def turn(self) -> int:
        """The round being played, or the last one played; 0 before the start."""
        return int(self._summary().turn)

    @property
    def phase(self) -> str | None:
        """In a ruleset whose turns have phases."""
        return str(self._summary().phase) or None

    @property
    def side_to_act(self) -> str | None:
        """Who must decide; None before the start and after the end."""
        return self._side_name(self._summary().side)

    @property
    def active(self) -> Unit | None:
        """The unit that acted last in this side's go."""
        id = self._summary().active
        return self._unit(id) if id else None

    @property
    def action_count(self) -> int:
        """How many actions the sides have taken. A view counts none."""
        return int(self._summary().action_count)

    @property
    def revision(self) -> int:
        """Of the rules that it is played by. A log goes on by its own."""
        return int(self._summary().revision)

    @property
    def started(self) -> bool:
        """Whether the set-up has ended."""
        return bool(self._summary().started)

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return bool(self._summary().over)

    @property
    def winner(self) -> str | None:
        """None until the end, and in a draw."""
        return self._side_name(self._summary().winner)

    @property
    def ending(self) -> Ending | None:
        """Why it is over, once it is."""
        now = self._summary()
        return Ending(now.ending) if now.over else None

    @property
    def viewer(self) -> str | None:
        """The side whose view this is, if it is one."""
        return self._side_name(self._summary().viewer)

    @property
    def state(self) -> dict[str, Value]:
        """What the ruleset keeps about the whole game."""
        return read_values(partial(c.am_game_state, self._handle), self._summary().state_count)

    @property
    def hash(self) -> str:
        """Equal for equal positions, in every language and on every machine."""
        return str(c.am_game_hash(self._handle))

    @property
    def sides(self) -> list[Side]:
        """In the order in which they were added."""
        return [self._side(id) for id in range(1, self._summary().side_count + 1)]

    @property
    def groups(self) -> list[Group]:
        """Those of every side, in a ruleset that has groups."""
        return [read_group(self._handle, id) for id in range(1, self._summary().group_count + 1)]

    @property
    def units(self) -> list[Unit]:
        """Every unit, the lost ones too."""
        return [self._unit(id) for id in range(1, self._summary().piece_count + 1)]

    def arrays(self) -> dict[str, memoryview]:
        """A copy of each fact of every unit, as a buffer that numpy takes. Unit n is at n - 1.

        am_game_array(3) lists them. The ruleset's own are named as in "state.step".
        """
        handle, raw, arrays = self._handle, c.am_array(), {}
        count = self._summary().piece_count
        for index in range(c.am_game_array_count(handle)):
            numbers = c.am_game_array(handle, index, raw, count)
            arrays["state." * raw.is_state + raw.name] = numbers
        return arrays

    def changes_since(self, before: Game) -> tuple[list[int], list[int]]:
        """The ids of the units, and of the terrain, to draw again since a clone or a view."""
        if not isinstance(before, Position):
            raise BadArgument(f"an earlier copy of the game is needed, not {before!r}")
        return (
            changed(c.am_game_changed_piece, self._handle, before._handle),
            changed(c.am_game_changed_terrain, self._handle, before._handle),
        )

    @property
    def terrain(self) -> list[Terrain]:
        """Every piece of terrain and every area that is on the field."""
        every = map(self._terrain, range(1, self._summary().terrain_count + 1))
        return [terrain for terrain in every if not terrain.removed]

    @property
    def goals(self) -> list[Goal]:
        """Every side's ways to win, and how far it has come."""
        return [self._goal(index) for index in range(self._summary().goal_count)]

    def group(self, side: str, name: str) -> Group:
        """One of a side's groups, by name."""
        id = c.am_game_find_group(self._handle, self._side_id(side), name)
        return read_group(self._handle, id)

    def unit(self, which: Named) -> Unit:
        """By id or by name."""
        if isinstance(which, str):
            return self._unit(c.am_game_find_piece(self._handle, which))
        check_kind(which, "a unit")
        id = which.__index__() if isinstance(which, Unit) else which
        c.am_game_piece(self._handle, id, c.am_piece())
        return self._unit(id.__index__())

    def unit_at(self, at: Sequence[float]) -> Unit | None:
        """The unit that stands on a point, if any does."""
        id = c.am_game_piece_at(self._handle, *pair_of(at, "at"))
        return self._unit(id) if id else None

    def status(self, of: Side | Group | Unit | int | str | None = None) -> list[Gauge]:
        """What a player must see of the game, or of a side (or its name), a group or a unit."""
        holder, id = (c.AM_OF_GAME, 0) if of is None else self._holder(of)
        return read_gauges(self._handle, holder, id)

    def _holder(self, of: Side | Group | Unit | int | str) -> tuple[int, int]:
        match of:
            case Side(name=name) | str(name):
                return c.AM_OF_SIDE, self._side_id(name)
            case Group():
                return c.AM_OF_GROUP, read_group(self._handle, of.id).id
            case Unit() | int():
                return c.AM_OF_PIECE, self.unit(of).id
        raise BadArgument(f"a side, a group or a unit is needed, not {of!r}")

    def to_json(self) -> str:
        """The position, as am_game_json(3) has it."""
        return str(c.am_game_json(self._handle))

    def to_svg(self) -> str:
        """The field as a picture."""
        return str(c.am_game_svg(self._handle))

    def scene_json(self, before: Game | None = None) -> str:
        """The picture in parts, or what differs from a clone or a view: see am_game_svg(3)."""
        if before is not None and not isinstance(before, Position):
            raise BadArgument(f"an earlier copy of the game is needed, not {before!r}")
        return str(c.am_game_scene_json(self._handle, None if before is None else before._handle))

    def suppose(
        self, unit: Named, at: Sequence[float] | None = None, facing: float | None = None
    ) -> Game:
        """An imagined copy, with the same ids, in which the unit stands there ready to attack.

        It does not matter whose go it is. Left out, the place and the facing are the unit's own.
        """
        piece = self.unit(unit)
        x, y = piece.at if at is None else pair_of(at, "at")
        facing = piece.facing if facing is None else facing
        return cast("Game", self)._from_handle(c.am_game_suppose(self._handle, piece, x, y, facing))

    def sight(self, viewer: Named, target: Named, *, at: Sequence[float] | None = None) -> Sight:
        """What one unit sees of another, and how far off it is; or would, if it stood `at`."""
        game, raw = self if at is None else self.suppose(viewer, at), c.am_sight()
        c.am_game_sight(game._handle, self.unit(viewer), self.unit(target), raw)
        return Sight(raw.visible, raw.cover, raw.hidden, raw.distance, raw.gap)

    def route(self, unit: Named, to: Sequence[float]) -> Route:
        """The legal move that best takes a unit toward a point, round whatever is in the way."""
        move, raw = c.am_action(), c.am_route()
        c.am_game_route(self._handle, self.unit(unit), *pair_of(to, "to"), move, raw)
        return Route(
            read_action(move),
            raw.arrives,
            read_point(raw.to),
            raw.cost,
            raw.allowance,
            raw.reachable,
            raw.unreachable,
        )

    # Events

    def _events_of(self, change: Callable[..., object], *arguments: object) -> list[Event]:
        before = self.event_count
        change(self._handle, *arguments)
        return self.events_since(before)

    @property
    def event_count(self) -> int:
        """As `len(events)`, without reading them."""
        return int(self._summary().event_count)

    def events_since(self, first: int) -> list[Event]:
        """As `events[first:]`, without reading the earlier ones."""
        return [read_event(self._handle, i) for i in range(self.event_count)[first:]]

    @property
    def events(self) -> list[Event]:
        """All since the game was made, loaded or last cleared of them."""
        return self.events_since(0)

    def events_json(self, first: int = 0) -> str:
        """The events from that index on, as am_game_json(3) has them."""
        return str(c.am_game_events_json(self._handle, first))

    @property
    def history(self) -> list[HistoryEntry]:
        """All that `log` holds: each action with its dice, and where they came from."""
        return read_history(self._handle)

    def clear_events(self) -> None:
        """Forget the events so far, to save memory."""
        c.am_game_clear_events(self._handle)

    def record_events(self, record: bool) -> None:
        """A game that keeps no events plays the same, and faster, and has no undo or log."""
        c.am_game_record_events(self._handle, bool(record))
