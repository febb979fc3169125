"""One question put to each pairing of the bots' styles, and whether they agree on the answer."""

from __future__ import annotations

from collections.abc import Iterable
from concurrent.futures import Executor
from dataclasses import dataclass
from enum import Enum
from itertools import product

from .errors import UnknownName
from .game import Game
from .report import Estimate, Report, bots_text, percent
from .script import Script
from .simulation import Progress, Scenario, _game_of
from .sweeps import Balance, _check_tolerance, _games, _judge, _judged_side, _sweep
from .tables import Value

_STYLES = ("greedy", "hold", "rush")
_PAIRINGS = tuple(product(_STYLES, _STYLES))

Pairing = tuple[str, str]
"""The style of the side that is judged, and that of every other side."""

_DEPENDS = "The verdict depends on the bots"
_UNPROVEN = "These battles do not show that the verdict depends on the bots, though more might."
_NO_WINNER = "No battle had a winner, whichever bots played."


def _every(decided: int, pairings: int) -> str:
    return "Every pairing" if decided == pairings else "Every pairing that had a winner"


class _Lean(Enum):
    BEHIND = "{side} is the underdog"
    EVEN = "{side} has an even chance"
    AHEAD = "{side} is the favorite"


def _leans(share: Estimate, fair: float, tolerance: float) -> set[_Lean]:
    """Those that the share's interval leaves possible."""
    low, high = share.low - fair, share.high - fair
    possible = (low < -tolerance, low <= tolerance and high >= -tolerance, high > tolerance)
    return {lean for lean, may in zip(_Lean, possible, strict=True) if may}


@dataclass(frozen=True)
class Panel:
    """A scenario's reports under each pairing of styles, judged by one side's share of the wins."""

    side: str
    fair: float
    tolerance: float
    reports: dict[Pairing, Report]

    def _decided(self) -> list[Report]:
        return [one for one in self.reports.values() if one.draws < one.battles]

    def _possible(self) -> list[set[_Lean]]:
        return [_leans(one.share(self.side), self.fair, self.tolerance) for one in self._decided()]

    @property
    def depends_on_bots(self) -> bool:
        """None of favorite, even and underdog fits the intervals of all the pairings."""
        return not set(_Lean).intersection(*self._possible())

    @property
    def verdict(self) -> str:
        """In a sentence or two."""
        reports = sorted(self._decided(), key=lambda one: one.share(self.side).value)
        if not reports:
            return _NO_WINNER
        least, most = (
            f"{percent(one.share(self.side))} with {bots_text(one.bots)}"
            for one in (reports[0], reports[-1])
        )
        span = f"Of the battles that have a winner, {self.side} wins from {least} to {most}."
        if self.depends_on_bots:
            return f"{_DEPENDS}. {span}"
        lean, *others = set().union(*self._possible())
        if others:
            return f"{_UNPROVEN} {span}"
        every = _every(len(reports), len(self.reports))
        return f"{every} agrees that {lean.value.format(side=self.side)}. {span}"


def _possible_answers(found: Balance, tolerance: float) -> set[tuple[Value, _Lean]]:
    """Each value that may be even; and unless one surely is, each that may be the nearest."""
    fair = found.fair
    shares = {
        value: one.share(found.side)
        for value, one in found.reports.items()
        if one.draws < one.battles
    }
    bound = min(max(fair - share.low, share.high - fair) for share in shares.values())
    return {
        (value, lean)
        for value, share in shares.items()
        for lean in _leans(share, fair, tolerance)
        if lean is _Lean.EVEN or max(tolerance, share.low - fair, fair - share.high) < bound
    }


@dataclass(frozen=True)
class BalancePanel:
    """How near to even a setting can make a scenario, under each pairing of styles."""

    side: str
    tolerance: float
    balances: dict[Pairing, Balance]

    def _decided(self) -> list[Balance]:
        return [one for one in self.balances.values() if one.share]

    def _answers(self) -> list[set[tuple[Value, _Lean]]]:
        return [_possible_answers(one, self.tolerance) for one in self._decided()]

    @property
    def depends_on_bots(self) -> bool:
        """No one value, as even or as the nearest miss one way, fits all the intervals."""
        answers = self._answers()
        return bool(answers) and not set.intersection(*answers)

    @property
    def verdict(self) -> str:
        """In a sentence."""
        decided = self._decided()
        if not decided:
            return _NO_WINNER
        if self.depends_on_bots:
            return f"{_DEPENDS}: the pairings differ by more than chance, and no value suits all."
        every, answers = _every(len(decided), len(self.balances)), self._answers()
        if not any(lean is _Lean.EVEN for each in answers for _, lean in each):
            return f"{every} agrees that no value is even."
        for value in decided[0].reports:
            leans = [
                _leans(one.reports[value].share(self.side), one.fair, self.tolerance)
                for one in decided
            ]
            if all(each == {_Lean.EVEN} for each in leans):
                return f"{every} agrees that {value} is even."
        return _UNPROVEN


def _cast(game: Game, side: str, pairing: Pairing) -> Game:
    """A copy that those styles play. A script's own "rush" is not the style."""
    game = game.clone()
    for each in game.sides:
        style = pairing[each.name != side]
        try:
            game.set_bot(each.name, f"library-{style}")
        except UnknownName:
            game.set_bot(each.name, style)
    return game


def simulate_panel(
    scenario: Scenario | Game,
    battles: int = 1000,
    seed: int | None = None,
    threads: int | None = None,
    *,
    side: str | None = None,
    tolerance: float = 0.05,
    rows: bool = False,
    progress: Progress | None = None,
    executor: Executor | None = None,
    script: Script | None = None,
) -> Panel:
    """`simulate` that many battles for each pairing of greedy, hold and rush, on the same seeds.

    A side, or else the first, plays each style against each style for all the other sides.
    """
    _check_tolerance(tolerance)
    game = _game_of(scenario, script)
    name, fair = _judged_side(game, side)
    games = {pairing: _cast(game, name, pairing) for pairing in _PAIRINGS}
    reports = _sweep(games, battles, seed, threads, rows, progress, executor)
    return Panel(name, fair, tolerance, reports)


def balance_panel(
    scenario: Scenario,
    setting: str,
    values: Iterable[Value],
    battles: int = 1000,
    seed: int | None = None,
    threads: int | None = None,
    *,
    side: str | None = None,
    tolerance: float = 0.05,
    progress: Progress | None = None,
    executor: Executor | None = None,
    script: Script | None = None,
) -> BalancePanel:
    """`balance` for each pairing of `simulate_panel`."""
    _check_tolerance(tolerance)
    variants = _games(scenario, setting, values, script, None)
    name, fair = _judged_side(next(iter(variants.values())), side)
    games = {
        (pairing, value): _cast(game, name, pairing)
        for pairing in _PAIRINGS
        for value, game in variants.items()
    }
    reports = _sweep(games, battles, seed, threads, False, progress, executor)
    balances = {
        pairing: _judge(
            {value: reports[pairing, value] for value in variants}, name, fair, tolerance
        )
        for pairing in _PAIRINGS
    }
    return BalancePanel(name, tolerance, balances)
