"""What a declared ruleset's functions are given, and how their answers go back to C."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any, NoReturn

from . import _native as c
from .dice import Dice
from .errors import BadArgument, CallbackFailed, Illegal
from .facts import (
    Facts,
    Holder,
    Loan,
    Piece,
    Place,
    Returned,
    RuleGame,
    RuleGroup,
    RuleRow,
    RuleSide,
    _wrapped,
    id_of,
    place_of,
)
from .records import Action, Point, read_action, write_action

Function = Callable[..., Any]


class RuleOutcome(str):
    """The name of the outcome that a resolver gave, with its `amount` and `extras`."""

    amount = 0
    extras: Mapping[str, Any] = {}

    @property
    def outcome(self) -> str:
        """The name alone."""
        return str(self)

    def __bool__(self) -> NoReturn:
        raise BadArgument(f'an outcome is neither true nor false: compare it, as in == "{self}"')


class Order:
    """The action that is being checked, carried out or offered."""

    __slots__ = ("_loan", "actor", "target")

    def __init__(self, loan: Loan, actor: int, target: int) -> None:
        self._loan = loan
        self.actor: Any = Piece(loan, actor) if actor else None
        """A Piece, or None in an action by a side."""
        self.target: Any = Piece(loan, target) if target else None
        """A Piece, or None."""

    def _read(self) -> Action:
        return read_action(self._loan.order)

    @property
    def kind(self) -> str:
        """The action's name."""
        return self._read().kind

    @property
    def side(self) -> RuleSide | None:
        """The side that gives it, whether or not it has an actor."""
        return RuleGame(self._loan, 0).side_to_act

    @property
    def at(self) -> Point | None:
        """The place, for an action that takes one."""
        at = self._read().at
        return None if at is None else (at[0], at[1])

    @property
    def path(self) -> Sequence[Sequence[float]]:
        """A move's waypoints, without its start."""
        return self._read().path

    @property
    def facing(self) -> float | None:
        """Where a move ends facing, if the order says."""
        return self._read().facing

    @property
    def weapon(self) -> RuleRow | None:
        """A row of the weapons, if the order names one."""
        name = self._read().weapon
        return RuleRow(self._loan, "weapons", name) if name else None

    @property
    def amount(self) -> int:
        """0 unless the order gives one."""
        return self._read().amount

    @property
    def text(self) -> str:
        """Empty unless the order gives some."""
        return self._read().text

    def __repr__(self) -> str:
        return "<Order>" if type(self._loan) is Returned else f"<Order {self._read()!r}>"


def _news(
    kind: str | None = None,
    *,
    actor: Piece | None = None,
    target: Piece | None = None,
    group: RuleGroup | None = None,
    side: RuleSide | None = None,
    amount: int = 0,
    at: Place | None = None,
    radius: float = 0,
    rule: str | None = None,
) -> tuple[object, ...]:
    """As python_rulesets.i takes an am_news."""
    ids = id_of(actor, Piece), id_of(target, Piece), id_of(group, RuleGroup), id_of(side, RuleSide)
    return kind, rule, *ids, amount, *((None, None) if at is None else place_of(at)), radius


_SUBJECTS: dict[type, str] = {Piece: "actor", RuleGroup: "group", RuleSide: "side"}


class _LentDice(Dice):
    def __init__(self, loan: Loan) -> None:
        self._loan = loan

    @property
    def _handle(self) -> Any:
        return c.am_act_dice(self._loan.act)


class Act:
    """A function's hold on its game. Only an action's effect and a step may change anything.

    Where a `rule` is left out, events cite that of the action or the turn.
    """

    __slots__ = ("_loan",)

    def __init__(self, loan: Loan) -> None:
        self._loan = loan

    @property
    def game(self) -> RuleGame:
        """To ask questions of."""
        return RuleGame(self._loan, 0)

    @property
    def dice(self) -> Dice:
        """The game's, for a throw that needs no explanation."""
        return _LentDice(self._loan)

    def resolve(
        self,
        resolver: str,
        /,
        *,
        about: Piece | RuleGroup | RuleSide | Mapping[str, Any] | None = None,
        **inputs: Any,
    ) -> RuleOutcome:
        """Roll with the game's dice, and tell an event that explains it.

        The event is about the order's actor and target, unless `about` gives whoever rolls, or a
        dict with any of the arguments of `tell`, such as {"actor": zombie, "target": prey}.
        """
        for input, given in inputs.items():
            if isinstance(given, Holder):  # its id would pass for some row's
                raise BadArgument(
                    f"the input {input} cannot be {given._noun} itself: give a number, a word or "
                    "a row, such as piece.type"
                )
        news = None
        if about is not None:
            who: Mapping[str, Any] = {_SUBJECTS.get(type(about), "actor"): about}
            news = _news(**(about if isinstance(about, Mapping) else who))
        name, amount, extras = c.resolve_in_act(self._loan.act, resolver, inputs, news)
        result = RuleOutcome(name)
        if amount or extras:
            result.amount, result.extras = amount, extras
        return result

    def tell(
        self,
        kind: str,
        actor: Piece | None = None,
        target: Piece | None = None,
        *,
        group: RuleGroup | None = None,
        side: RuleSide | None = None,
        amount: int = 0,
        at: Place | None = None,
        radius: float = 0,
        rule: str | None = None,
    ) -> None:
        """Tell one of the declared events, with the fields that its words and its picture need."""
        news = _news(
            kind,
            actor=actor,
            target=target,
            group=group,
            side=side,
            amount=amount,
            at=at,
            radius=radius,
            rule=rule,
        )
        c.am_act_tell(self._loan.act, news)

    def set(self, of: Holder, name: str, value: Any) -> None:
        """As `of[name] = value`, for a piece, a group, a side or the game."""
        if not isinstance(of, Holder):
            raise BadArgument(f"a piece, a group, a side or the game is needed, not {of!r}")
        type(of)(self._loan, of.id)[name] = value

    def move(self, piece: Piece, toward: Place, distance: float, rule: str | None = None) -> None:
        """Force a piece up to that far toward a place, or with a negative distance away from it."""
        c.am_act_move(self._loan.act, id_of(piece, Piece), *place_of(toward), distance, rule)

    def kill(self, victim: Piece, killer: Piece | None = None, rule: str | None = None) -> None:
        """Nothing happens to a piece that is not in play."""
        c.am_act_kill(self._loan.act, id_of(victim, Piece), id_of(killer, Piece), rule)

    def withdraw(self, piece: Piece, rule: str | None = None) -> None:
        """Take a piece off the field, as when it flees. It counts as lost."""
        c.am_act_withdraw(self._loan.act, id_of(piece, Piece), rule)

    def end_game(self, winner: RuleSide | str | None, rule: str | None = None) -> None:
        """End the battle when this function returns, in a draw if there is no winner."""
        if isinstance(winner, str):
            winner = RuleSide(self._loan, c.am_game_find_side(self._loan.game, winner))
        c.am_act_end_game(self._loan.act, id_of(winner, RuleSide), rule)

    def offer(
        self,
        target: Piece | None = None,
        *,
        at: Place | None = None,
        path: Sequence[Sequence[float]] = (),
        facing: float | None = None,
        weapon: RuleRow | str = "",
        amount: int = 0,
        text: str = "",
    ) -> None:
        """In an action's offer: put the order with these parts on the menu, if it is legal."""
        asked, place = self._loan.order, None if at is None else place_of(at)
        action = Action(
            asked.kind,
            asked.actor,
            target,
            path,
            facing,
            place,
            weapon=str(weapon),
            amount=amount,
            text=text,
        )
        c.am_act_offer(self._loan.act, write_action(action))


class Inputs(Facts):
    """A declared resolver's call. Its inputs are its attributes, and its items."""

    __slots__ = ("_loan",)

    def __init__(self, loan: Loan) -> None:
        self._loan = loan

    def __getitem__(self, name: str) -> Any:
        fact = c.get_input(self._loan.call, name)
        return _wrapped(self._loan, fact) if type(fact) is tuple else fact

    @property
    def options(self) -> RuleRow:
        """The ruleset's: `call.options.blast`."""
        return RuleRow(self._loan, "options", None)

    def explain(self, because: str | None = None, rule: str | None = None) -> None:
        """Say why it came out so, and by which rule."""
        c.am_call_explain(self._loan.call, because, rule)


def _bad_answer(name: str, wanted: str, given: object) -> CallbackFailed:
    return CallbackFailed(f"{name} must return {wanted}, not {given!r}")


def _fitted(name: str, function: Function, parameters: Sequence[str]) -> Function:
    """A function may leave out the last of its parameters."""
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return function
    for count in range(len(parameters), -1, -1):
        with suppress(TypeError):
            signature.bind(*parameters[:count])
            break
    else:
        raise BadArgument(f"{name} is called with ({', '.join(parameters)}), and not {signature}")
    return function if count == len(parameters) else lambda *given: function(*given[:count])


def _resolver(name: str, function: Function) -> Function:
    function = _fitted(name, function, ("call", "dice"))

    def resolve(call: Any, source: Any) -> None:
        loan, dice = Loan(), Dice._from_handle(source)
        loan.call = call
        try:
            decision = function(Inputs(loan), dice)
        finally:
            loan.__class__ = Returned
            del dice._handle
        match decision:
            case str():
                c.am_call_decide(call, decision, 0)
            case (str() as outcome, amount):
                c.am_call_decide(call, outcome, amount)
            case (str() as outcome, amount, Mapping() as extras):
                c.am_call_decide(call, outcome, amount)
                for extra, number in extras.items():
                    c.am_call_set_extra(call, extra, number)
            case _:
                raise _bad_answer(name, "an outcome, or an outcome and an amount", decision)

    return resolve


def _lending(run: Callable[[Loan, int, int, float], object]) -> Function:
    def lend(act: Any, order: Any, actor: int, target: int, usual: float) -> object:
        loan = Loan()
        loan.act, loan.order, loan.game, loan.call = act, order, c.am_act_game(act), None
        try:
            return run(loan, actor, target, usual)
        finally:
            loan.__class__ = Returned

    return lend


def _effect(name: str, function: Function) -> Function:
    function = _fitted(name, function, ("act", "order"))

    def run(loan: Loan, actor: int, target: int, usual: float) -> None:
        function(Act(loan), Order(loan, actor, target))

    return _lending(run)


def _check(name: str, function: Function) -> Function:
    function = _fitted(name, function, ("act", "order"))

    def run(loan: Loan, actor: int, target: int, usual: float) -> tuple[str, str] | None:
        try:
            refusal = function(Act(loan), Order(loan, actor, target))
        except Illegal as illegal:
            return str(illegal), illegal.rule or ""
        match refusal:
            case None | False | "":
                return None
            case str():
                return refusal, ""
            case (str() as reason, str() as rule):
                return reason, rule
        raise _bad_answer(name, "the reason for refusing, or None", refusal)

    return _lending(run)


def _step(name: str, function: Function) -> Function:
    of_piece = name.lower().endswith("activation")
    function = _fitted(name, function, ("act", "piece") if of_piece else ("act",))

    def run(loan: Loan, actor: int, target: int, usual: float) -> None:
        function(Act(loan), *[Piece(loan, actor)] * of_piece)

    return _lending(run)


def _answer(name: str, function: Function) -> Function:
    last = name.lower().rpartition(".")[2]
    of_two, is_length = last in ("sees", "cover"), last in ("allowance", "reach")
    pieces = ("viewer", "target") if of_two else ("piece",)
    function = _fitted(name, function, ("act", *pieces, "usual"))

    def run(loan: Loan, actor: int, target: int, usual: float) -> float | None:
        piece, declared = Piece(loan, actor) if actor else None, usual if is_length else int(usual)
        if of_two:
            answer = function(Act(loan), piece, Piece(loan, target), declared)
        else:
            answer = function(Act(loan), piece, declared)
        if answer is not None and not hasattr(answer, "__float__"):
            raise _bad_answer(name, "a number, a flag or None", answer)
        return None if answer is None else float(answer)

    return _lending(run)


def is_resolver(name: str) -> bool:
    return name.lower().startswith("resolvers.")


def adapter(name: str, function: Function) -> Function:
    """What C calls in the place of the function of that dotted name."""
    last = name.lower().rpartition(".")[2]
    if is_resolver(name):
        return _resolver(name, function)
    if last.startswith(("start", "end")):
        return _step(name, function)
    return {"apply": _effect, "offer": _effect, "check": _check}.get(last, _answer)(name, function)
