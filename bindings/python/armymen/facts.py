"""The game as a declared ruleset's function sees it: state and columns are plain attributes.

These objects are lent for one call. They hold only an id, and ask the library each time.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from operator import itemgetter
from typing import Any, ClassVar, NoReturn

from . import _native as c
from .errors import BadArgument
from .records import Point, Sight, pair_of, read_point, write_points


class Loan:
    """The handles that C lends to one function."""

    __slots__ = ("act", "call", "game", "order")
    act: Any
    call: Any
    game: Any
    order: Any


def _refuse(loan: Loan) -> NoReturn:
    raise BadArgument(
        "this was lent to a rule, which has returned: keep what must last in the game's state"
    )


class Returned(Loan):
    """What a Loan is turned into, so that a live one need check nothing."""

    __slots__ = ()
    act = call = game = order = property(_refuse)


def _wrapped(loan: Loan, fact: tuple[str, Any]) -> Piece | RuleRow:
    table, which = fact
    return Piece(loan, which) if table == "piece" else RuleRow(loan, table, which)


class Facts:
    """Whatever the class has no attribute for is read from the game, as any item is."""

    __slots__ = ()

    def __getitem__(self, name: str) -> Any:
        raise NotImplementedError

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        fact = self[name]
        # Python gets here only by making an exception, which costs more than the reading.
        setattr(Facts, name, property(itemgetter(name)))
        return fact

    def __reduce__(self) -> NoReturn:
        raise BadArgument(f"a {type(self).__name__} is lent to a rule, and cannot be copied")

    __iter__: ClassVar[None] = None


class RuleRow(Facts):
    """A row of a table, such as `piece.gun`. It is equal to its name, and `str` gives that."""

    __slots__ = ("_loan", "_name", "_table")

    def __init__(self, loan: Loan, table: str, name: str | None) -> None:
        self._loan, self._table, self._name = loan, table, name

    def __getitem__(self, name: str) -> Any:
        loan = self._loan
        rules = c.am_call_rules(loan.call) if loan.call else c.am_game_rules(loan.game)
        fact = c.get_cell(rules, self._table, self._name, name)
        return _wrapped(loan, fact) if type(fact) is tuple else fact

    def __eq__(self, other: object) -> bool:
        return self._name == (other._name if isinstance(other, RuleRow) else other)

    def __hash__(self) -> int:
        return hash(self._name)

    def __str__(self) -> str:
        return self._name or self._table

    def __repr__(self) -> str:
        return f"<{self._table} {self._name}>" if self._name else f"<{self._table}>"


class Holder(Facts):
    """What has state. An effect or a step changes that by assigning it."""

    __slots__ = ("_loan", "id")
    _holder: ClassVar[int]
    _noun: ClassVar[str]
    _loan: Loan
    id: int

    def __init__(self, loan: Loan, id: int) -> None:
        _set_loan(self, loan)
        _set_id(self, id)

    def __getitem__(self, name: str) -> Any:
        fact = c.get_fact(self._loan.game, self._holder, self.id, name)
        return _wrapped(self._loan, fact) if type(fact) is tuple else fact

    def __setitem__(self, name: str, value: Any) -> None:
        if isinstance(value, str | RuleRow):
            c.am_act_set_text(self._loan.act, self._holder, self.id, name, str(value))
        else:
            c.am_act_set(self._loan.act, self._holder, self.id, name, 0 if value is None else value)

    def __setattr__(self, name: str, value: Any) -> None:
        if name in vars(type(self)):
            advice = (
                "use act.move" if name == "at" else f"state of that name is an item, [{name!r}]"
            )
            raise BadArgument(f".{name} is the library's, and cannot be assigned: {advice}")
        self[name] = value

    def __index__(self) -> int:
        return self.id

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Holder):
            return self._holder == other._holder and self.id == other.id
        return self.id == other

    def __hash__(self) -> int:
        return self.id

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.id}>"

    def _pieces(self, holder: str | None) -> list[Piece]:
        loan = self._loan
        in_play, owners = _array(loan, "in_play"), _array(loan, holder or "in_play")
        mine = self.id if holder else True
        return [Piece(loan, i + 1) for i, own in enumerate(owners) if own == mine and in_play[i]]


_set_loan, _set_id = vars(Holder)["_loan"].__set__, vars(Holder)["id"].__set__
_ARRAYS: dict[str, int] = {}


def _read(loan: Loan, getter: Any, raw: Any, *id: int) -> Any:
    getter(loan.game, *id, raw)
    return raw


def _summary(loan: Loan) -> Any:
    return _read(loan, c.am_game_summary, c.am_summary())


def _array(loan: Loan, name: str) -> Any:
    """Every ruleset's arrays begin alike, so each one's index is looked for only once."""
    raw, count = c.am_array(), _summary(loan).piece_count
    while name not in _ARRAYS:
        index = len(_ARRAYS)
        c.am_game_array(loan.game, index, raw, count)
        _ARRAYS[raw.name] = index
    return c.am_game_array(loan.game, _ARRAYS[name], raw, count)


class Piece(Holder):
    """A piece, with its state and its unit's columns: `piece.wounds += 1`, `piece.gun.range`."""

    __slots__ = ()
    _holder, _noun = c.AM_OF_PIECE, "a unit"

    def _raw(self) -> Any:
        return _read(self._loan, c.am_game_piece, c.am_piece(), self.id)

    @property
    def type(self) -> RuleRow:
        """Its row of the units."""
        return RuleRow(self._loan, "units", self._raw().type.partition("+")[0])

    @property
    def name(self) -> str:
        """Its own name, which may be empty. `str(piece)` is what events call it."""
        return str(self._raw().name)

    @property
    def side(self) -> RuleSide:
        """Its side."""
        return RuleSide(self._loan, self._raw().side)

    @property
    def group(self) -> RuleGroup:
        """Its group, in a game that has them."""
        if not (id := self._raw().group):
            raise BadArgument(f"{self} is in no group")
        return RuleGroup(self._loan, id)

    @property
    def at(self) -> Point:
        """Its center, in inches east and north of the south-west corner."""
        raw = self._raw()
        return read_point(raw.at)

    @property
    def facing(self) -> float:
        """In degrees counterclockwise from east."""
        return float(self._raw().facing)

    @property
    def elevation(self) -> float:
        """How far its feet are above the table."""
        return float(self._raw().elevation)

    @property
    def in_play(self) -> bool:
        """It is on the field, or aboard something that is."""
        return bool(self._raw().in_play)

    @property
    def enemies(self) -> list[Piece]:
        """The other sides' pieces that are in play, the nearest first."""
        loan, (x, y), side = self._loan, self.at, self._raw().side
        columns = (_array(loan, name) for name in ("id", "side", "in_play", "x", "y"))
        found = (
            (round(100 * (east - x)) ** 2 + round(100 * (north - y)) ** 2, id)
            for id, own, in_play, east, north in zip(*columns, strict=True)
            if in_play and own != side
        )
        return [Piece(loan, id) for _, id in sorted(found)]

    def __str__(self) -> str:
        return str(self._raw().label)


class RuleGroup(Holder):
    """A group, with its state."""

    __slots__ = ()
    _holder, _noun = c.AM_OF_GROUP, "a group"

    def _raw(self) -> Any:
        return _read(self._loan, c.am_game_group, c.am_group(), self.id)

    @property
    def name(self) -> str:
        """Its own name. `str(group)` is what events call it."""
        return str(self._raw().name)

    @property
    def side(self) -> RuleSide:
        """Its side."""
        return RuleSide(self._loan, self._raw().side)

    @property
    def pieces(self) -> list[Piece]:
        """Those that are in play."""
        return self._pieces("group")

    @property
    def lost(self) -> int:
        """How many of its pieces are."""
        return int(self._raw().lost)

    def __str__(self) -> str:
        return str(self._raw().label)


class RuleSide(Holder):
    """A side, with its state. It is equal to its name."""

    __slots__ = ()
    _holder, _noun = c.AM_OF_SIDE, "a side"

    def _raw(self) -> Any:
        return _read(self._loan, c.am_game_side, c.am_side(), self.id)

    @property
    def name(self) -> str:
        """As the scenario has it."""
        return str(self._raw().name)

    @property
    def pieces(self) -> list[Piece]:
        """Those that are in play."""
        return self._pieces("side")

    @property
    def groups(self) -> list[RuleGroup]:
        """Those that have a piece in play."""
        return [group for group in RuleGame(self._loan, 0).groups if group.side == self]

    @property
    def lost(self) -> int:
        """How many of its pieces are."""
        return int(self._raw().lost)

    def __eq__(self, other: object) -> bool:
        return self.name == other if isinstance(other, str) else super().__eq__(other)

    def __hash__(self) -> int:
        return hash(self.name)

    def __str__(self) -> str:
        return self.name


class RuleTerrain(Facts):
    """A piece of terrain or an area, with the columns of its kind."""

    __slots__ = ("at", "height", "id", "kind", "name")

    def __init__(self, loan: Loan, id: int) -> None:
        raw = _read(loan, c.am_game_terrain, c.am_terrain(), id)
        self.id, self.kind = id, RuleRow(loan, "terrain", raw.kind)
        self.name: str = raw.name
        self.at: Point = read_point(raw.at)
        self.height: float = raw.height

    def __getitem__(self, name: str) -> Any:
        return self.kind[name]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, RuleTerrain) and self.id == other.id

    def __hash__(self) -> int:
        return self.id

    def __repr__(self) -> str:
        return f"<RuleTerrain {self.name or self.kind}>"


Place = Piece | RuleTerrain | Sequence[float]
"""A point, or what stands there."""


def place_of(place: Place) -> Point:
    return place.at if isinstance(place, Piece | RuleTerrain) else pair_of(place, "a place")


def id_of(holder: object, kind: type[Holder]) -> int:
    """0 for None. Ids of different kinds would pass for one another."""
    if isinstance(holder, kind):
        return holder.id
    if holder is not None:
        raise BadArgument(f"a {kind.__name__} is needed, not {holder!r}")
    return 0


class RuleGame(Holder):
    """The game, with its state and its options. It may be a copy that a bot is thinking with."""

    __slots__ = ()
    _holder, _noun = c.AM_OF_GAME, "a game"

    @property
    def turn(self) -> int:
        """From 1."""
        return int(_summary(self._loan).turn)

    @property
    def phase(self) -> str | None:
        """In a ruleset whose turns have phases."""
        return str(_summary(self._loan).phase) or None

    @property
    def field(self) -> tuple[float, float]:
        """The width and the depth, in inches."""
        now = _summary(self._loan)
        return now.width, now.depth

    @property
    def side_to_act(self) -> RuleSide | None:
        """Whose go it is; None between phases."""
        id = _summary(self._loan).side
        return RuleSide(self._loan, id) if id else None

    @property
    def sides(self) -> list[RuleSide]:
        """In the order in which they were added."""
        return [RuleSide(self._loan, id + 1) for id in range(_summary(self._loan).side_count)]

    @property
    def groups(self) -> list[RuleGroup]:
        """Those that have a piece in play."""
        every = (RuleGroup(self._loan, id + 1) for id in range(_summary(self._loan).group_count))
        return [group for group in every if group._raw().in_play]

    @property
    def pieces(self) -> list[Piece]:
        """Those that are in play."""
        return self._pieces(None)

    @property
    def terrain(self) -> list[RuleTerrain]:
        """Every piece of terrain and every area that is on the field."""
        loan, raw = self._loan, c.am_terrain()
        ids = range(1, _summary(loan).terrain_count + 1)
        return [
            RuleTerrain(loan, i) for i in ids if not _read(loan, c.am_game_terrain, raw, i).removed
        ]

    def piece(self, which: int | str) -> Piece:
        """By id or by name."""
        game = self._loan.game
        piece = Piece(
            self._loan, c.am_game_find_piece(game, which) if isinstance(which, str) else which
        )
        piece._raw()  # raises if there is none
        return piece

    def row(self, table: str, name: str) -> RuleRow:
        """A row of any table."""
        return RuleRow(self._loan, table, name)

    def get(self, of: Holder, name: str) -> Any:
        """As `of[name]`."""
        return of[name]

    def sight(self, viewer: Piece, target: Piece) -> Sight:
        """What one piece sees of another, whether that has cover, and how far off it is."""
        raw = c.am_sight()
        c.am_game_sight(self._loan.game, id_of(viewer, Piece), id_of(target, Piece), raw)
        return Sight(raw.visible, raw.cover, raw.hidden, raw.distance, raw.gap)

    def distance(self, one: Place, other: Place) -> float:
        """Between centers, to a hundredth of an inch, and the same on every machine."""
        (x, y), (to_x, to_y) = place_of(one), place_of(other)
        square = round(100 * (to_x - x)) ** 2 + round(100 * (to_y - y)) ** 2
        return (math.isqrt(4 * square) + 1) // 2 / 100

    def pieces_near(self, at: Place, distance: float) -> list[Piece]:
        """Those on the field whose centers are within that distance, friend or foe."""
        ids = c.am_game_pieces_near(self._loan.game, *place_of(at), distance)
        return [Piece(self._loan, id) for id in ids]

    def terrain_along(self, at: Place, to: Place | None = None) -> list[RuleTerrain]:
        """The terrain that a line touches, or with no `to`, that under one place."""
        ends = *place_of(at), *place_of(at if to is None else to)
        return [
            RuleTerrain(self._loan, id) for id in c.am_game_terrain_along(self._loan.game, *ends)
        ]

    def elevation(self, at: Place) -> float:
        """The height of what a man there would stand on."""
        return float(c.am_game_elevation(self._loan.game, *place_of(at)))

    def path_cost(self, piece: Piece, path: Sequence[Sequence[float]]) -> float:
        """The length of a path from where the piece stands, with slow ground counted for more."""
        raw = c.am_action()
        count = write_points(raw.path, path, "a path")
        return float(c.am_game_path_cost(self._loan.game, id_of(piece, Piece), raw.path, count))
