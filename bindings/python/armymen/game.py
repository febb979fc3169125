"""A whole game: making, copying, storing and scripting one. Its bases have the rest."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import ExitStack
from typing import Any, SupportsIndex
from weakref import WeakValueDictionary

from . import _native as c
from .dice import seed_or_fresh
from .files import Path, is_json, is_pipe, path_of, read_pipe, written
from .playing import Playing
from .records import pair_of
from .rules import Rules
from .ruleset import Ruleset
from .script import Callback, Script, Scriptable, script_handle
from .setting_up import SettingUp
from .surveying import Surveying
from .umpire import Umpire
from .values import Values

Named = SupportsIndex | str
"""A unit, a group or a terrain piece: the thing itself, its id or its name."""

# By the address of their handles, so that a callback is given the very Game that called it.
_SCRIPTED: WeakValueDictionary[int, Game] = WeakValueDictionary()


class Game(SettingUp, Playing, Surveying, Scriptable):
    """A game on a field of (width, depth) inches. With no seed, one is drawn: see `seed`."""

    def __init__(
        self,
        rules: Rules | Ruleset | str,
        field: Sequence[float],
        seed: int | None = None,
        title: str = "",
    ) -> None:
        rules = rules if isinstance(rules, Rules) else Rules(rules)
        self._handle = c.am_game_new(rules._handle, *pair_of(field, "field"), seed_or_fresh(seed))
        c.am_game_set_title(self._handle, title)
        self._keep_callbacks()

    def _keep_callbacks(self) -> None:
        self._callbacks = c.callbacks_of(c.am_game_rules(self._handle))
        if self._callbacks:
            _SCRIPTED[c.address_of(self._handle)] = self

    @classmethod
    def _from_handle(cls, handle: Any, *, start: bool = False) -> Game:
        game = cls.__new__(cls)
        game._handle = handle
        game._keep_callbacks()
        if start:
            game.start()
        return game

    @classmethod
    def _borrow(cls, handle: Any, loans: ExitStack) -> Game:
        game = _SCRIPTED.get(c.address_of(handle))
        if game is None:
            game = cls.__new__(cls)
            game._handle, game._callbacks = handle, c.callbacks_of(c.am_game_rules(handle))
            loans.callback(game._invalidate)
        return game

    @classmethod
    def from_scenario(
        cls,
        path: Path,
        seed: int | None = None,
        *,
        script: Script | None = None,
        start: bool = True,
    ) -> Game:
        """Read a scenario file. With start=False, its set-up can still be changed."""
        handle = c.am_scenario_open(
            path_of(path, "a scenario"), seed_or_fresh(seed), script_handle(script)
        )
        return cls._from_handle(handle, start=start)

    @classmethod
    def from_text(
        cls,
        text: str | bytes,
        seed: int | None = None,
        *,
        script: Script | None = None,
        start: bool = True,
    ) -> Game:
        """Read a scenario's YAML or JSON."""
        handle = c.am_scenario_read(text, None, seed_or_fresh(seed), script_handle(script))
        return cls._from_handle(handle, start=start)

    @classmethod
    def load(cls, save: str | bytes | Path, script: Script | None = None) -> Game:
        """From the text of a save, or from a path. The script has its callbacks."""
        if is_json(save):
            return cls._from_handle(c.am_save_read(save, script_handle(script)))
        return cls._from_handle(c.am_save_open(path_of(save, "a save"), script_handle(script)))

    @classmethod
    def from_log(cls, log: str | bytes | Path, script: Script | None = None) -> Game:
        """Replay the text of a log, or its file, raising Differs unless every action agrees.

        The game stands at the end, with all its events, and `undo` winds it back.
        """
        if is_json(log):
            return cls._from_handle(c.am_replay_read(log, script_handle(script)))
        path = path_of(log, "a log")
        if is_pipe(path):  # an interrupted call is made again, and a pipe can be read only once
            return cls._from_handle(c.am_replay_read(read_pipe(path), script_handle(script)))
        return cls._from_handle(c.am_replay_open(path, script_handle(script)))

    def save(self, path: Path | None = None) -> str:
        """The whole game as text, without its events. With a path, it is written there too."""
        return written(c.am_game_save(self._handle), path, "a save")

    def log(self, path: Path | None = None) -> str:
        """Every action since the game was made or loaded, as JSON Lines for `from_log`."""
        return written(c.am_game_log(self._handle), path, "a log")

    def keep_log(self, path: Path) -> None:
        """Bring the log in that file up to date, writing only what is new since the last call.

        If a crash cuts the file short, `from_log` still gives all of its whole actions.
        """
        c.am_game_keep_log(self._handle, path_of(path, "a log"))

    def scenario(self, path: Path | None = None) -> str:
        """The set-up, or the position as it now stands, as a scenario in YAML."""
        return written(c.am_game_scenario(self._handle), path, "a scenario")

    def roster(self, side: str) -> list[dict[str, Any]]:
        """The side's survivors as plain data, for `enlist`: types, names, wounds, kills, values."""
        return list(json.loads(c.am_game_roster(self._handle, self._side_id(side))))

    def clone(self) -> Game:
        """A copy that goes on exactly as this game would. It has no events, and no past to undo."""
        return self._from_handle(c.am_game_clone(self._handle))

    __copy__ = clone

    def view(self, side: str, seed: int | None = None) -> Game:
        """The game as that side knows it: a playable game with its own ids, events and dice."""
        return self._from_handle(
            c.am_game_view(self._handle, self._side_id(side), seed_or_fresh(seed))
        )

    def __deepcopy__(self, memo: object) -> Game:
        return self.clone()

    def __reduce__(self) -> tuple[object, tuple[str, Script]]:
        return type(self).load, (self.save(), Script(self._callbacks))

    def __repr__(self) -> str:
        if "_handle" not in vars(self):
            return "<Game that was lent to a callback>"
        title = f" {self.title!r}" * bool(self.title)
        viewer = f" as {self.viewer} sees it" * bool(self.viewer)
        return f"<Game{title} of {self.rules.name}{viewer}, {self._standing()}>"

    def _standing(self) -> str:
        if self.over:
            return f"{f'won by {self.winner}' if self.winner else 'drawn'} in turn {self.turn}"
        return f"turn {self.turn}, {self.side_to_act} to play" if self.started else "not started"

    # Scripting

    def use(self, script: Script) -> None:
        """Take the callbacks that the script has now. After the start, only observers and bots."""
        c.am_game_use(self._handle, script_handle(script))
        self._keep_callbacks()

    def _take(self, callback: Callback) -> None:
        self.use(Script([callback]))

    def _add(self, role: str, subject: str | None, function: Any, name: str | None) -> Any:
        """An observer of one game is nameless unless it is named, so a save does not need it."""
        return super()._add(role, subject, function, name or ("" if role == "observe" else None))

    def drop_observers(self) -> None:
        """Forget every function that `on` has added."""
        c.am_game_drop_observers(self._handle)
        self._keep_callbacks()

    def conform(self, battles: int = 6) -> None:
        """Test the rules on whole battles from here, and raise at the first fault."""
        c.am_game_conform(self._handle, battles)

    @property
    def values(self) -> Values:
        """Your own, to read and assign."""
        return Values(self, 0)

    @property
    def umpire(self) -> Umpire:
        """What may be done outside the rules."""
        return Umpire(self)

    def _repr_svg_(self) -> str:
        from .pictures import field_svg

        return field_svg(self)
