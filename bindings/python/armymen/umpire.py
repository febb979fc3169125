"""What the umpire may do outside the rules."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from . import _native as c
from .errors import BadArgument
from .records import Event, pair_of, write_terrain
from .tables import Value
from .words import Draw

if TYPE_CHECKING:
    from .game import Game, Named


class Umpire:
    """From `Game.umpire`. Each action is logged, can be undone, and gives its events.

    In play, `Game.add_unit`, `Game.add_terrain` and setting a value are his actions too.
    """

    def __init__(self, game: Game) -> None:
        self._game = game

    def __repr__(self) -> str:
        return f"<Umpire of {self._game!r}>"

    def _id(self, unit: Named | None) -> int:
        return 0 if unit is None else self._game.unit(unit).id

    def move(self, unit: Named, to: Sequence[float], facing: float | None = None) -> list[Event]:
        """Stand a unit anywhere that has room. With no facing, it keeps its own."""
        moved = self._game.unit(unit)
        facing = moved.facing if facing is None else facing
        return self._game._events_of(c.am_umpire_move, moved, *pair_of(to, "to"), facing)

    def place(
        self,
        places: Mapping[Named, Sequence[float]],
        facings: Mapping[Named, float] | None = None,
        *,
        tolerance: float = 0.25,
    ) -> list[Event]:
        """Stand many units at once, all or none, shifting each by up to `tolerance` to find room.

        It tells only what it leads to, such as a victory. A run of calls is one step of the log.
        """
        if not isinstance(places, Mapping) or not isinstance(facings or {}, Mapping):
            raise BadArgument("places and facings are mappings by unit, such as {1: (9, 4)}")
        turned = {self._id(unit): facing for unit, facing in (facings or {}).items()}
        placed = [(self._id(unit), pair_of(at, "a place")) for unit, at in places.items()]
        listed = [(id, *at, turned.pop(id, None)) for id, at in placed]
        listed += [(id, *self._game.unit(id).at, facing) for id, facing in turned.items()]
        return self._game._events_of(c.am_umpire_place, listed, tolerance)

    def wound(self, unit: Named, wounds: int = 1, *, by: Named | None = None) -> list[Event]:
        """More than the unit can bear kill it, and the kill counts for `by`."""
        return self._game._events_of(c.am_umpire_wound, self._id(unit), wounds, self._id(by))

    def heal(self, unit: Named, wounds: int | None = None) -> list[Event]:
        """That many wounds, or all."""
        wounds = max(self._game.unit(unit).wounds, 1) if wounds is None else wounds
        return self._game._events_of(c.am_umpire_heal, self._id(unit), wounds)

    def kill(self, unit: Named, *, by: Named | None = None) -> list[Event]:
        """Outright. The kill counts for `by`."""
        return self._game._events_of(c.am_umpire_kill, self._id(unit), self._id(by))

    def remove(self, unit: Named) -> list[Event]:
        """Take it off the field alive, with its passengers."""
        return self._game._events_of(c.am_umpire_remove, self._id(unit))

    def set_trait(self, unit: Named, trait: str, setting: Value) -> list[Event]:
        """One of the traits on its ruleset's page."""
        return self._game._events_of(c.am_game_set_piece_trait, self._id(unit), trait, str(setting))

    def change_terrain(self, terrain: Named, **changes: Any) -> list[Event]:
        """The keywords are those of `Game.add_terrain`. What is not given stays as it is.

        But a size, a radius or corners are a whole new footprint, which is turned only by an angle
        that comes with it, and a new kind brings its own height.
        """
        if "angle" in changes and "size" not in changes:
            raise BadArgument("to turn terrain, give its size with the angle")
        game = self._game
        id = game._terrain_id(terrain)
        old = game._terrain(id)
        kept: dict[str, Any] = {"kind": old.kind, "name": old.name}
        if changes.get("kind", old.kind) == old.kind:
            kept["height"] = old.height
        if "size" in changes or "radius" in changes:
            kept["at"] = old.at
        elif "corners" not in changes and old.radius:
            kept |= {"at": old.at, "radius": old.radius}
        elif "corners" not in changes:
            x, y = pair_of(changes.pop("at", old.at), "at")
            kept["corners"] = [(x - old.at[0] + a, y - old.at[1] + b) for a, b in old.corners]
        return game._events_of(c.am_umpire_change_terrain, id, write_terrain(**kept | changes))

    def remove_terrain(self, terrain: Named) -> list[Event]:
        """It keeps its id, and is marked as removed."""
        return self._game._events_of(c.am_umpire_remove_terrain, self._game._terrain_id(terrain))

    def set_rule(self, table: str, row: str | None, column: str, value: Value) -> list[Event]:
        """Change a cell of a table; or with "options" and no row, an option."""
        return self._game._events_of(c.am_umpire_set_rule, table, row, column, str(value))

    def grant(self, side: str, money: int) -> list[Event]:
        """In a game that has money. A negative amount is a fine."""
        return self._game._events_of(c.am_umpire_grant, self._game._side_id(side), money)

    def end(self, winner: str | Draw | None = None) -> list[Event]:
        """With no winner, in a draw."""
        side = 0 if winner is None or winner is Draw.DRAW else self._game._side_id(winner)
        return self._game._events_of(c.am_umpire_end, side)
