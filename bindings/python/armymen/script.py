"""Scripts: the functions that change a game's rules, play a side, or watch."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeVar, overload

from . import _native as c
from .errors import BadArgument
from .ruleset import Declaration, Ruleset

if TYPE_CHECKING:
    from .callbacks import Call, Decision, ObservedEvent, Question, Verdict
    from .dice import Dice
    from .game import Game
    from .records import Action

Modifier = TypeVar("Modifier", bound="Callable[[Call], object]")
Replacement = TypeVar("Replacement", bound="Callable[[Call, Dice], Decision]")
Veto = TypeVar("Veto", bound="Callable[[Game, Action], str | bool | None]")
Terms = TypeVar("Terms", bound="Callable[[Game, bool], Verdict]")
Answerer = TypeVar("Answerer", bound="Callable[[Question], float | None]")
Bot = TypeVar("Bot", bound="Callable[[Game], Action]")
Observer = TypeVar("Observer", bound="Callable[[ObservedEvent], object]")

_ADDERS = {
    "replace": c.am_script_replace,
    "modify": c.am_script_modify,
    "veto": c.am_script_veto,
    "victory": c.am_script_victory,
    "answer": c.am_script_answer,
    "bot": c.am_script_bot,
    "observe": c.am_script_observe,
}
ADAPTERS: dict[str, Callable[..., object]] = {}
"""By role, what turns C's arguments into a function's. callbacks.py, which knows Game, fills it."""


@dataclass(frozen=True, eq=False)
class Callback:
    """One function of a script. A save knows it by its role, its subject and its name."""

    role: str
    subject: str | None
    """The resolver, the question or the kind of event, for the roles that have one."""
    name: str
    function: Any = field(repr=False)
    """For the role "ruleset", it is the declaration with all its functions."""

    @property
    def help(self) -> str:
        """The first paragraph of the function's docstring."""
        return " ".join((inspect.getdoc(self.function) or "").split("\n\n")[0].split())

    def __call__(self, *raw: Any) -> object:
        return ADAPTERS[self.role](self.function, *raw)


def _name_of(function: object) -> str:
    return str(getattr(function, "__name__", type(function).__name__)).strip("<>")


class Scriptable:
    """What takes callbacks: a Script, Rules or a Game. Each method also serves as a decorator."""

    _callbacks: tuple[Callback, ...] = ()
    """C holds them weakly, so whatever has a handle that can call them keeps them here."""

    def _take(self, callback: Callback) -> None:
        raise NotImplementedError

    def _add(self, role: str, subject: str | None, function: Any, name: str | None) -> Any:
        if not isinstance(subject, str) and role not in ("veto", "victory", "bot"):
            raise BadArgument(f"say what the callback is for, by name, and not {subject!r}")
        if function is None:
            return lambda decorated: self._add(role, subject, decorated, name)
        if not callable(function):
            raise BadArgument(f"a callback must be a function, not {function!r}")
        self._take(Callback(role, subject, _name_of(function) if name is None else name, function))
        return function

    @property
    def callbacks(self) -> list[Callback]:
        """In the order in which they were added, and are called."""
        return list(self._callbacks)

    @overload
    def modify(self, resolver: str, function: Modifier, *, name: str | None = None) -> Modifier: ...
    @overload
    def modify(
        self, resolver: str, *, name: str | None = None
    ) -> Callable[[Modifier], Modifier]: ...
    def modify(self, resolver: str, function: Any = None, *, name: str | None = None) -> Any:
        """Call `function(call)` before the resolver, to change its inputs or add a modifier."""
        return self._add("modify", resolver, function, name)

    @overload
    def replace(
        self, resolver: str, function: Replacement, *, name: str | None = None
    ) -> Replacement: ...
    @overload
    def replace(
        self, resolver: str, *, name: str | None = None
    ) -> Callable[[Replacement], Replacement]: ...
    def replace(self, resolver: str, function: Any = None, *, name: str | None = None) -> Any:
        """Resolve by `function(call, dice)`, which may use `call.original()`.

        It returns an outcome's name, a name and an amount, or an Outcome.
        """
        return self._add("replace", resolver, function, name)

    @overload
    def veto(self, function: Veto, *, name: str | None = None) -> Veto: ...
    @overload
    def veto(self, *, name: str | None = None) -> Callable[[Veto], Veto]: ...
    def veto(self, function: Any = None, *, name: str | None = None) -> Any:
        """Forbid each legal action for which `function(game, action)` returns a reason."""
        return self._add("veto", None, function, name)

    @overload
    def victory(self, function: Terms, *, name: str | None = None) -> Terms: ...
    @overload
    def victory(self, *, name: str | None = None) -> Callable[[Terms], Terms]: ...
    def victory(self, function: Any = None, *, name: str | None = None) -> Any:
        """End the game when `function(game, out_of_turns)` returns a side's name, or DRAW."""
        return self._add("victory", None, function, name)

    @overload
    def answer(self, question: str, function: Answerer, *, name: str | None = None) -> Answerer: ...
    @overload
    def answer(
        self, question: str, *, name: str | None = None
    ) -> Callable[[Answerer], Answerer]: ...
    def answer(self, question: str, function: Any = None, *, name: str | None = None) -> Any:
        """Let `function(question)` speak for a host: hidden, ground, passage or overhead."""
        return self._add("answer", question, function, name)

    @overload
    def bot(self, function: Bot, *, name: str | None = None) -> Bot: ...
    @overload
    def bot(self, *, name: str | None = None) -> Callable[[Bot], Bot]: ...
    def bot(self, function: Any = None, *, name: str | None = None) -> Any:
        """Add a bot for `Game.set_bot` to name: `function(view)` returns an Action."""
        return self._add("bot", None, function, name)

    @overload
    def on(self, kind: str, function: Observer, *, name: str | None = None) -> Observer: ...
    @overload
    def on(self, kind: str, *, name: str | None = None) -> Callable[[Observer], Observer]: ...
    def on(self, kind: str, function: Any = None, *, name: str | None = None) -> Any:
        """Call `function(event)` after each action, for its events of that kind, or "*" for all."""
        return self._add("observe", kind, function, name)


class Script(Scriptable):
    """Callbacks that any number of games can use, and that `Game.load` takes to restore one."""

    def __init__(self, callbacks: Ruleset | Iterable[Callback | Ruleset] = ()) -> None:
        self._handle = c.am_script_new()
        for each in [callbacks] if isinstance(callbacks, Ruleset) else callbacks:
            if isinstance(each, Callback):
                self._take(each)
            else:
                self.declare(each)

    def declare(self, ruleset: Ruleset) -> None:
        """Add a ruleset, with the functions that it has now, for scenarios and saves to name."""
        if not isinstance(ruleset, Ruleset):
            raise BadArgument(f"a Ruleset is needed, not {ruleset!r}")
        declaration = ruleset._declaration()
        self._take(Callback("ruleset", None, declaration.read_name(), declaration))

    def _take(self, callback: Callback) -> None:
        if isinstance(callback.function, Declaration):
            callback.function.add_to(self._handle, callback)
        else:
            subject = () if callback.subject is None else (callback.subject,)
            _ADDERS[callback.role](self._handle, *subject, callback)
        self._callbacks += (callback,)

    def __reduce__(self) -> tuple[type[Script], tuple[tuple[Callback, ...]]]:
        return type(self), (self._callbacks,)

    def __repr__(self) -> str:
        return f"<Script {[callback.name for callback in self._callbacks]}>"


def script_handle(script: Script | None) -> Any:
    if script is not None and not isinstance(script, Script):
        advice = ": make one with Script(ruleset)" * isinstance(script, Ruleset)
        raise BadArgument(f"a Script is needed, not {script!r}{advice}")
    return script._handle if script else None
