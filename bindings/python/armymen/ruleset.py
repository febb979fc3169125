"""A game of your own: its declaration, and the functions that go with it."""

from __future__ import annotations

import json
import os
import re
import warnings
import weakref
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from . import _native as c
from .acts import Function, adapter, is_resolver
from .errors import BadArgument, BadFile
from .files import Path, text_of

Rule = TypeVar("Rule", bound=Function)
_MOST_BYTES = 2 << 20  # more than the library takes, so that it is the one to refuse
_DEEPEST = 16


class _Anchor(weakref.ref[Any]):
    """All that C holds of a ruleset. It keeps no function alive, so the collector sees cycles."""

    definitions: list[tuple[str, weakref.ref[Function], bool]]


class Declaration:
    """A Ruleset as it stood when a script took it."""

    def __init__(self, text: str | bytes, source: str, functions: dict[str, Function]) -> None:
        self.text, self.source, self.functions = text, source, functions
        self._adapters = {name: adapter(name, each) for name, each in functions.items()}

    def add_to(self, script: Any, owner: object) -> None:
        """The owner must keep this alive. It is what `callbacks_of` finds in the rules."""
        anchor = _Anchor(owner)
        anchor.definitions = [
            (name, weakref.ref(each), is_resolver(name)) for name, each in self._adapters.items()
        ]
        c.am_script_declare(script, self.text, os.fsencode(self.source), anchor)

    def read_name(self) -> str:
        script = c.am_script_new()
        self.add_to(script, self)
        return str(c.am_rules_name(c.am_script_rules(script, None)))

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        return type(self), (self.text, self.source, self.functions)


def _split(data: Mapping[Any, Any], path: tuple[str, ...], found: dict[str, Function]) -> object:
    """The data without its functions, which are found under their dotted names."""
    if len(path) > _DEEPEST:
        raise BadArgument(f"{'.'.join(path)}: a declaration is never this deep")
    plain: dict[Any, object] = {}
    for key, value in data.items():
        place = (*path, str(key))
        if isinstance(value, Mapping):
            plain[key] = _split(value, place, found)
        elif not callable(value):
            plain[key] = value
        elif place[0] == "resolvers" and place[2:] == ("resolve",):
            found[".".join(path)] = value
        else:
            found[".".join(place)] = value
            if key == "allowance":
                plain[key] = 0  # it is what makes an action the move
    return plain


def _key_path(text: str, line: int) -> str:
    """Of a line in JSON that has one item to a line, and one space to a level."""
    keys: list[str] = []
    for each in text.split("\n")[1:line]:
        key = re.match(r' +("(?:[^"\\]|\\.)*"):', each)
        depth = len(each) - len(each.lstrip(" "))
        keys[max(depth - 1, 0) :] = [json.loads(key[1]) if key else ""]
    return ".".join(filter(None, keys))


class Ruleset:
    """A declaration, as armymen-ruleset(5) has it: a file's path, YAML text, or a dict.

    Attach its functions with the decorators, and then make a `Script(ruleset)`. A dict may hold
    them in place, as in {"actions": {"shoot": {"apply": shoot}}}; a resolver's key is "resolve".
    """

    def __init__(self, declaration: str | Path | Mapping[str, Any]) -> None:
        self._functions: dict[str, Function] = {}
        self._taken: weakref.WeakSet[Declaration] = weakref.WeakSet()
        self._source, self._is_dict = "ruleset", isinstance(declaration, Mapping)
        self._text: str | bytes
        if isinstance(declaration, Mapping):
            self._text = text_of(_split(declaration, (), self._functions), "ruleset")
        elif isinstance(declaration, str) and re.search(r"\n|: |^\s*\{", declaration):
            self._text = declaration
        elif isinstance(declaration, str | os.PathLike):
            self._source = os.fsdecode(declaration)
            try:
                with open(declaration, "rb") as file:
                    self._text = file.read(_MOST_BYTES)
            except (OSError, ValueError) as error:
                raise BadFile(f"{self._source}: {getattr(error, 'strerror', error)}") from None
        else:
            raise BadArgument(f"a path, YAML text or a dict is needed, not {declaration!r}")
        self._try(self._functions, whole=False)

    def _try(self, functions: dict[str, Function], *, whole: bool) -> Declaration:
        """Only a whole ruleset must have all the functions that it needs."""
        declaration = Declaration(self._text, self._source, dict(functions))
        try:
            declaration.add_to(c.am_script_new(), declaration)
        except BadFile as error:
            if whole or ": the script gives no function " not in str(error):
                raise self._placed(error) from None
        return declaration

    def _placed(self, error: BadFile) -> BadFile:
        """The lines of a dict's JSON mean nothing to its author."""
        if self._is_dict and error.line:
            cause = str(error).partition(f"{error.line}:{error.column}: ")[2] or str(error)
            error.args = (f"{_key_path(str(self._text), error.line) or 'ruleset'}: {cause}",)
            error.line = error.column = None
        return error.with_traceback(None)

    def _declaration(self) -> Declaration:
        declaration = self._try(self._functions, whole=True)
        self._taken.add(declaration)
        return declaration

    def define(self, name: str) -> Callable[[Rule], Rule]:
        """A decorator for the function of any dotted name, such as "turn.ready" or "cover"."""
        return self._decorator("{}", name)

    def _decorator(self, form: str, which: str) -> Callable[[Rule], Rule]:
        if not isinstance(which, str):
            raise BadArgument(f"say what the function is for, by name, and not {which!r}")
        name = form.format(which)

        def attach(function: Rule) -> Rule:
            if not callable(function):
                raise BadArgument(f"{name} must be a function, not {function!r}")
            self._functions = self._try(self._functions | {name: function}, whole=False).functions
            if self._taken:
                warnings.warn(f"scripts and games that are made already lack {name}", stacklevel=2)
            return function

        return attach

    def resolver(self, name: str) -> Callable[[Rule], Rule]:
        """`function(call, dice)` returns an outcome, with an amount and a dict of extras if any."""
        return self._decorator("resolvers.{}", name)

    def action(self, name: str) -> Callable[[Rule], Rule]:
        """`function(act, order)` is the action's effect."""
        return self._decorator("actions.{}.apply", name)

    def check(self, action: str) -> Callable[[Rule], Rule]:
        """`function(act, order)` refuses an order by returning the reason, or raising Illegal."""
        return self._decorator("actions.{}.check", action)

    def offer(self, action: str) -> Callable[[Rule], Rule]:
        """`function(act, order)` fills the menu of the order's actor, with `act.offer`."""
        return self._decorator("actions.{}.offer", action)

    def on(self, step: str) -> Callable[[Rule], Rule]:
        """`function(act)` is a step such as "end_turn". An activation's also gets the piece."""
        return self._decorator("turn.{}", step)

    def amount(self, name: str) -> Callable[[Rule], Rule]:
        """`function(act, piece, usual)` returns an amount, such as "actions.move.allowance"."""
        return self._decorator("{}", name)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_taken": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _taken=weakref.WeakSet())

    def __repr__(self) -> str:
        return f"<Ruleset with {list(self._functions)}>"
