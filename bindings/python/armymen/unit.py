"""A live view of one piece in a game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from . import _native as c
from .errors import Error, UnknownName
from .looks import Gauge, Look, read_gauges, read_look
from .records import Group, Point, read_group, read_point
from .tables import Value, read_values
from .values import Values
from .words import Fate, Pose

if TYPE_CHECKING:
    from .game import Game


class Unit:
    """Always shows the piece as it is now, and keeps its game alive. It serves as its own id.

    If an undo takes back its arrival, using it raises UnknownName until a redo restores it.
    """

    _noun = "a unit"

    def __init__(self, game: Game, id: int) -> None:
        self.game, self.id, self._undo_counts = game, id, game._undo_counts[id]

    def _read(self) -> Any:
        raw = c.am_piece()
        c.am_game_piece(self.game._handle, self.__index__(), raw)
        return raw

    @property
    def side(self) -> str:
        """Its side's name."""
        return self.game._side(self._read().side).name

    @property
    def type(self) -> str:
        """Its row of the table "units", or several joined by +."""
        return str(self._read().type)

    @property
    def name(self) -> str:
        """Its own name, which may be empty. `str(unit)` is what events call it."""
        return str(self._read().name)

    @property
    def at(self) -> Point:
        """Its center, in inches east and north of the south-west corner."""
        raw = self._read()
        return read_point(raw.at)

    @property
    def facing(self) -> float:
        """In degrees counterclockwise from east."""
        return float(self._read().facing)

    @property
    def pose(self) -> Pose:
        """How the figure is molded."""
        return Pose(self._read().pose)

    @property
    def fate(self) -> Fate:
        """Whether it is in play, and if not, why not."""
        return Fate(self._read().fate)

    @property
    def in_play(self) -> bool:
        """It is on the field, or aboard something that is."""
        return bool(self._read().in_play)

    @property
    def can_act(self) -> bool:
        """It may be given an order now."""
        return bool(self._read().can_act)

    @property
    def is_object(self) -> bool:
        """It is a thing such as a mine, and not one of its side's men or vehicles."""
        return bool(self._read().is_object)

    @property
    def hidden(self) -> bool:
        """Its enemy cannot see it."""
        return bool(self._read().hidden)

    @property
    def group(self) -> Group | None:
        """In a ruleset that has groups."""
        id = self._read().group
        return read_group(self.game._handle, id) if id else None

    @property
    def carrier(self) -> Unit | None:
        """The vehicle that it is aboard."""
        id = self._read().carrier
        return Unit(self.game, id) if id else None

    @property
    def hull(self) -> tuple[float, float] | None:
        """The length and width of a piece that has no round base."""
        raw = self._read()
        return (raw.length, raw.width) if raw.length else None

    @property
    def radius(self) -> float:
        """That of a round base, or 0 for a hull."""
        return float(self._read().radius)

    @property
    def height(self) -> float:
        """From its feet to its top."""
        return float(self._read().height)

    @property
    def elevation(self) -> float:
        """How far its feet are above the table."""
        return float(self._read().elevation)

    @property
    def state(self) -> dict[str, Value]:
        """What the ruleset keeps about it, such as wounds."""
        return read_values(
            lambda index, raw: c.am_game_piece_state(self.game._handle, self.id, index, raw),
            self._read().state_count,
        )

    @property
    def status(self) -> list[Gauge]:
        """What a player must see of it now."""
        return read_gauges(self.game._handle, c.AM_OF_PIECE, self.__index__())

    @property
    def look(self) -> Look:
        """The toy that stands for it now."""
        raw = c.am_look()
        c.am_game_look(self.game._handle, self.__index__(), raw)
        return read_look(raw)

    @property
    def wounds(self) -> int:
        """The harm that it has taken, in its game's least steps."""
        return int(self._read().wounds)

    @property
    def kills(self) -> int:
        """How many enemies it has put out of the game."""
        return int(self._read().kills)

    @property
    def arrives(self) -> int | None:
        """The turn in which it comes on, while it is awaited."""
        return int(self._read().arrives) or None

    @property
    def values(self) -> Values:
        """Your own, to read and assign."""
        return Values(self.game, self.__index__())

    def __index__(self) -> int:
        if self._undo_counts != self.game._undo_counts[self.id]:
            raise UnknownName(f"unit {self.id} is no longer in the game: an undo took it back")
        return self.id

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Unit):
            return (self.game, self.id, self._undo_counts) == (
                other.game,
                other.id,
                other._undo_counts,
            )
        return self.id == other

    def __hash__(self) -> int:
        return hash(self.id)

    def __reduce__(self) -> tuple[object, tuple[Game, int]]:
        return type(self), (self.game, self.__index__())

    def __str__(self) -> str:
        return str(self._read().label)

    def __repr__(self) -> str:
        try:
            return f"<{self} at {self.at}, {self.fate}>"
        except Error as error:
            return f"<Unit: {error}>"
