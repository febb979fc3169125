"""What each kind of callback is given, and how its answer goes back to C."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import cached_property
from numbers import Real
from typing import Any, NamedTuple

from . import _native as c
from .borrowed import Borrowable
from .dice import Dice
from .errors import BadArgument, CallbackFailed
from .game import Game
from .outcome import Outcome, read_outcome
from .records import Action, Event, Point, read_action, read_event, read_point, write_action
from .rules import Rules, describe, set_input
from .script import ADAPTERS
from .tables import Value, read_value
from .unit import Unit
from .words import Draw

DRAW = Draw.DRAW
"""What victory terms return to end the game with no winner."""

Verdict = str | Draw | None
Decision = Outcome | str | tuple[str, int]


class Figure(NamedTuple):
    """A unit as a host's world is told of it: an upright cylinder."""

    at: Point
    elevation: float
    """Of its feet."""
    height: float
    radius: float


class Question(NamedTuple):
    """What a host's world is asked. Only "hidden" and "passage" have a `to`."""

    origin: Figure
    to: Figure
    climb: float
    """For a passage: the highest step up."""
    flying: bool


@dataclass(frozen=True)
class ObservedEvent(Event):
    """An event, with the game that it happened in, which may be a copy or a simulation's."""

    game: Game = field(repr=False, compare=False)


class Call(Borrowable, Mapping[str, Value]):
    """A resolver's call, as a house rule has it. Its inputs are its items, and can be assigned."""

    def __init__(self, handle: Any, loans: ExitStack) -> None:
        self._handle, self._loans = handle, loans
        loans.callback(self._invalidate)

    def __getitem__(self, name: str) -> Value:
        raw = c.am_value()
        c.am_call_get(self._handle, name, raw)
        return read_value(raw)

    def __setitem__(self, name: str, value: Value) -> None:
        set_input(self._handle, name, value)

    def __setattr__(self, name: str, value: object) -> None:
        if not name.startswith("_"):
            raise BadArgument(f"an input is assigned as an item: call[{name!r}] = ...")
        super().__setattr__(name, value)

    def __iter__(self) -> Iterator[str]:
        return iter(describe(self._handle).inputs)

    def __len__(self) -> int:
        return len(describe(self._handle).inputs)

    def __repr__(self) -> str:
        return f"<Call of {describe(self._handle).name} {dict(self)}>"

    @cached_property
    def rules(self) -> Rules:
        """The rules that it is resolved by, to read."""
        return Rules._copy_of(c.am_call_rules(self._handle), in_play=True)

    @cached_property
    def game(self) -> Game | None:
        """None when the rules are used without one, as are the actor and the target."""
        handle = c.am_call_game(self._handle)
        return Game._borrow(handle, self._loans) if handle else None

    def _unit(self, id: int) -> Unit | None:
        return Unit(self.game, id) if id and self.game else None

    @property
    def actor(self) -> Unit | None:
        """Who fires, moves or is tested, if anyone does."""
        return self._unit(c.am_call_actor(self._handle))

    @property
    def target(self) -> Unit | None:
        """Who is acted on, if anyone is."""
        return self._unit(c.am_call_target(self._handle))

    def add_modifier(self, amount: int, reason: str, roll: str | None = None) -> None:
        """Add to the resolver's main roll, or to the one with that purpose, such as "cover"."""
        c.am_call_add_modifier(self._handle, amount, reason, roll)

    @property
    def modifier_total(self) -> int:
        """Of those added to the main roll. Only `original` and `Dice.throw` apply them."""
        return int(c.am_call_modifier_total(self._handle))

    def original(self, **inputs: Value) -> Outcome:
        """In a replacement: roll by the rule that it replaces, after assigning these inputs."""
        for name, value in inputs.items():
            self[name] = value
        raw = c.am_outcome()
        c.am_call_original(self._handle, raw)
        return read_outcome(raw, c.am_call_rules(self._handle))

    def explain(self, because: str | None = None, rule: str | None = None) -> None:
        """In a replacement: say why it came out so, and by which rule."""
        c.am_call_explain(self._handle, because, rule)

    def _decide(self, decision: object) -> None:
        match decision:
            case Outcome():
                c.am_call_decide(self._handle, decision.outcome, decision.amount)
                for extra, number in decision.extras.items():
                    c.am_call_set_extra(self._handle, extra, number)
            case str():
                c.am_call_decide(self._handle, decision, 0)
            case (str() as outcome, amount):
                c.am_call_decide(self._handle, outcome, amount)
            case _:
                raise _refusal("a replacement", "an outcome, or an outcome and an amount", decision)


def _refusal(who: str, wanted: str, given: object) -> CallbackFailed:
    return CallbackFailed(f"{who} must return {wanted}, not {given!r}")


def _modify(function: Callable[[Call], object], call: Any) -> None:
    with ExitStack() as loans:
        function(Call(call, loans))


def _replace(function: Callable[[Call, Dice], object], raw: Any, source: Any) -> None:
    with ExitStack() as loans:
        call, dice = Call(raw, loans), Dice._from_handle(source)
        loans.callback(dice._invalidate)
        call._decide(function(call, dice))


def _veto(function: Callable[[Game, Action], object], game: Any, action: Any) -> str | None:
    with ExitStack() as loans:
        reason = function(Game._borrow(game, loans), read_action(action))
    if reason is not None and not isinstance(reason, str | bool):
        raise _refusal("a veto", "a reason, or None", reason)
    return "" if reason is True else reason or None


def _victory(function: Callable[[Game, bool], object], raw: Any, out_of_turns: bool) -> int | None:
    with ExitStack() as loans:
        game = Game._borrow(raw, loans)
        winner = function(game, out_of_turns)
        if isinstance(winner, str):
            return game._side_id(winner)
    if winner is not None and winner is not DRAW:
        raise _refusal("victory terms", "a side's name, DRAW or None", winner)
    return None if winner is None else 0


def _read_figure(raw: Any) -> Figure:
    return Figure(read_point(raw.at), raw.elevation, raw.height, raw.radius)


def _answer(function: Callable[[Question], object], raw: Any) -> object:
    answer = function(
        Question(_read_figure(raw.origin), _read_figure(raw.to), raw.climb, raw.flying)
    )
    if answer is not None and not (isinstance(answer, Real) or hasattr(answer, "__float__")):
        raise _refusal("a world callback", "a number, a flag or None", answer)
    return answer


def _bot(function: Callable[[Game], Action], view: Any, raw: Any) -> None:
    with ExitStack() as loans:
        write_action(function(Game._borrow(view, loans)), raw)


def _observe(function: Callable[[ObservedEvent], object], raw: Any, index: int) -> None:
    with ExitStack() as loans:
        function(ObservedEvent(**vars(read_event(raw, index)), game=Game._borrow(raw, loans)))


ADAPTERS.update(
    replace=_replace,
    modify=_modify,
    veto=_veto,
    victory=_victory,
    answer=_answer,
    bot=_bot,
    observe=_observe,
)
