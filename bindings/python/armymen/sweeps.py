"""One scenario under many values of one setting, and the value that makes it even."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Mapping
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from numbers import Real
from typing import TypeVar

from . import _native as c
from .dice import seed_or_fresh
from .errors import BadArgument, BadFile, Limit
from .files import text_of
from .game import Game
from .report import Estimate, Report, repr_with_bots
from .script import Script, script_handle
from .simulation import Bots, Progress, Scenario, _set_bots, simulate
from .tables import Value

Key = TypeVar("Key")

MOST_VALUES = 1000
_MOST_BYTES = 5 << 20  # enough for the C reader to see that a file is past its limit


def _variants(
    scenario: Scenario, setting: str, seed: int, script: Script | None
) -> Callable[[Value], Game]:
    """Reads the scenario once, so that a pipe will do and an edit meanwhile changes nothing."""
    data: str | bytes
    if isinstance(scenario, Mapping):
        data, name = text_of(scenario), None
    elif isinstance(scenario, str | os.PathLike) and b"\0" not in os.fsencode(scenario):
        try:
            with open(scenario, "rb") as file:
                data, name = file.read(_MOST_BYTES), os.fsencode(scenario)
        except OSError as error:
            shown = "".join(ch if ch.isprintable() else "?" for ch in os.fsdecode(scenario))
            raise BadFile(f"{shown}: {error.strerror}") from None
    else:
        raise BadArgument(f"a scenario's path or mapping is needed, not {scenario!r}")
    return lambda value: Game._from_handle(
        c.am_scenario_vary(data, name, setting, str(value), seed, script_handle(script))
    )


def vary(
    scenario: Scenario,
    setting: str,
    value: Value,
    seed: int | None = None,
    *,
    script: Script | None = None,
) -> Game:
    """The scenario's game, not yet started, with one setting changed.

    A setting is OPTION, TABLE.ROW.COLUMN, count.SIDE.TYPE or funds.SIDE.
    """
    return _variants(scenario, setting, seed_or_fresh(seed), script)(value)


def _listed(values: Iterable[Value]) -> list[Value]:
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise BadArgument(f"values must be a list or a range, not {values!r}")
    listed = list(islice(values, MOST_VALUES + 1))
    if not listed:
        raise BadArgument("a sweep needs at least one value")
    if len(listed) > MOST_VALUES:
        raise Limit(f"a sweep has at most {MOST_VALUES} values")
    return listed


def _tell(progress: Progress, earlier: int, values: int, finished: int, battles: int) -> None:
    progress(earlier * battles + finished, values * battles)


def sweep(
    scenario: Scenario,
    setting: str,
    values: Iterable[Value],
    battles: int = 1000,
    seed: int | None = None,
    threads: int | None = None,
    *,
    rows: bool = False,
    progress: Progress | None = None,
    executor: Executor | None = None,
    script: Script | None = None,
    bots: Bots | None = None,
) -> dict[Value, Report]:
    """Simulate the scenario at each value of a setting (see `vary`), all on the same seeds."""
    games = _games(scenario, setting, values, script, bots)
    return _sweep(games, battles, seed, threads, rows, progress, executor)


def _games(
    scenario: Scenario,
    setting: str,
    values: Iterable[Value],
    script: Script | None,
    bots: Bots | None,
) -> dict[Value, Game]:
    """All at once, so that a bad value is found before any battle is fought."""
    variant, listed = _variants(scenario, setting, 0, script), _listed(values)
    games = [variant(value) for value in listed]
    for game in games:
        _set_bots(game, bots)
    return dict(zip(listed, games, strict=True))


def _sweep(
    games: dict[Key, Game],
    battles: int,
    seed: int | None,
    threads: int | None,
    rows: bool,
    progress: Progress | None,
    executor: Executor | None,
) -> dict[Key, Report]:
    seed, reports = seed_or_fresh(seed), {}
    for earlier, (value, game) in enumerate(games.items()):
        told = partial(_tell, progress, earlier, len(games)) if progress else None
        reports[value] = simulate(
            game, battles, seed, threads, rows=rows, progress=told, executor=executor
        )
    return reports


@dataclass(frozen=True)
class Balance:
    """How near to even a setting can make a scenario, for one side."""

    side: str
    fair: float
    """An even share of the battles that somebody won: a half, with two sides."""
    even: bool
    """Whether the nearest value's share is within the tolerance of that."""
    nearest: Value | None
    """None if no battle had a winner."""
    share: Estimate | None
    reports: dict[Value, Report] = field(repr=False)

    __repr__ = repr_with_bots

    @property
    def bots(self) -> dict[str, str]:
        """The bot that played each side."""
        return next((report.bots for report in self.reports.values()), {})

    @property
    def value(self) -> Value | None:
        """The value that makes it even; None if none of those tried does."""
        return self.nearest if self.even else None


def balance(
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
    bots: Bots | None = None,
) -> Balance:
    """Find the value that gives a side, or else the first, the fairest share of the wins.

    Every value is tried, since one man more does not always help.
    """
    _check_tolerance(tolerance)
    games = _games(scenario, setting, values, script, bots)
    name, fair = _judged_side(next(iter(games.values())), side)
    reports = _sweep(games, battles, seed, threads, False, progress, executor)
    return _judge(reports, name, fair, tolerance)


def _check_tolerance(tolerance: float) -> None:
    if not (isinstance(tolerance, Real) and 0 <= tolerance <= 1):
        raise BadArgument(f"tolerance must be from 0 to 1, not {tolerance!r}")


def _judged_side(game: Game, side: str | None) -> tuple[str, float]:
    """Its name as the game spells it, and its fair share."""
    return game._side(1 if side is None else game._side_id(side)).name, 1 / len(game.sides)


def _judge(reports: dict[Value, Report], name: str, fair: float, tolerance: float) -> Balance:
    shares = {value: one.share(name) for value, one in reports.items() if one.draws < one.battles}
    if not shares:
        return Balance(name, fair, False, None, None, reports)
    # Rounded, or 55 percent would be a hair more than 5 points from a half.
    gaps = {value: round(abs(share.value - fair), 12) for value, share in shares.items()}
    nearest = min(gaps, key=gaps.__getitem__)
    return Balance(name, fair, gaps[nearest] <= tolerance, nearest, shares[nearest], reports)
