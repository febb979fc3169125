"""What a batch of battles adds up to."""

from __future__ import annotations

from array import array
from collections.abc import Callable, MutableSequence
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, TypeVar

from . import _native as c
from .game import Game

Columns = dict[str, MutableSequence[Any]]
ByType = dict[str, dict[str, int]]
Key = TypeVar("Key", str, int)


class Estimate(NamedTuple):
    """A value with its 95 percent confidence interval."""

    value: float
    low: float
    high: float


def percent(rate: Estimate) -> str:
    return f"{rate.value:.1%} ({100 * rate.low:.1f} to {100 * rate.high:.1f})"


def bots_text(bots: dict[str, str]) -> str:
    """Such as "green as greedy and tan as hold"."""
    *most, last = (f"{side} as {bot}" for side, bot in bots.items())
    return f"{', '.join(most)} and {last}" if most else last


def repr_with_bots(result: Any) -> str:
    """A dataclass's usual one, and then its bots."""
    shown = [*(part.name for part in fields(result) if part.repr), "bots"]
    parts = (f"{name}={getattr(result, name)!r}" for name in shown)
    return f"{type(result).__name__}({', '.join(parts)})"


def _estimate(call: Callable[..., object], *sums: int) -> Estimate:
    raw = c.am_estimate()
    call(*sums, raw)
    return Estimate(raw.value, raw.low, raw.high)


def _add(sums: dict[Key, int], more: dict[Key, int]) -> dict[Key, int]:
    return {key: sums.get(key, 0) + more.get(key, 0) for key in sorted(sums | more)}


@dataclass
class Report:
    """Sums over the finished battles. The wins and the draws add up to the battles."""

    seed: int
    battles: int
    wins: dict[str, int]
    draws: int
    timeouts: int
    """Battles that ran out of turns, whether the rules then named a winner or not."""
    actions: int = field(repr=False)
    lengths: dict[int, int] = field(repr=False)
    """How many battles ended in each turn."""
    fielded: ByType = field(repr=False)
    """By side and then by type, as are the losses and the kills."""
    losses: ByType = field(repr=False)
    kills: ByType = field(repr=False)
    rows: Columns | None = field(repr=False)
    """With rows=True, a column for each fact about a battle: `pandas.DataFrame(report.rows)`."""
    game: Game = field(repr=False, compare=False)
    """A copy of the position that every battle began from."""

    __repr__ = repr_with_bots

    @property
    def bots(self) -> dict[str, str]:
        """The bot that played each side."""
        return {side.name: side.bot for side in self.game.sides}

    @property
    def win_rates(self) -> dict[str, Estimate]:
        """Each side's share of all the battles."""
        return {side: self._rate(wins) for side, wins in self.wins.items()}

    @property
    def draw_rate(self) -> Estimate:
        """The share of the battles that nobody won."""
        return self._rate(self.draws)

    @property
    def timeout_rate(self) -> Estimate:
        """The share of the battles that ran out of turns."""
        return self._rate(self.timeouts)

    @property
    def mean_turns(self) -> Estimate:
        """The length of the average battle."""
        total = sum(count * turns for turns, count in self.lengths.items())
        squares = sum(count * turns**2 for turns, count in self.lengths.items())
        return _estimate(c.am_estimate_mean, total, squares, self.battles)

    def share(self, side: str) -> Estimate:
        """The side's share of the battles that somebody won."""
        name = self.game._side(self.game._side_id(side)).name
        return _estimate(c.am_estimate_share, self.wins[name], self.battles - self.draws)

    def replay(self, battle: int) -> Game:
        """That battle, counting from 0, ready to step or play with its events on."""
        batch = new_batch(1, self.seed)
        simulation = c.am_simulation_new(self.game._handle, batch)
        return Game._from_handle(c.am_simulation_replay(simulation, battle))

    def _rate(self, count: int) -> Estimate:
        return _estimate(c.am_estimate_share, count, self.battles)

    def _extend(self, shard: Report) -> None:
        self.battles += shard.battles
        self.draws += shard.draws
        self.timeouts += shard.timeouts
        self.actions += shard.actions
        self.lengths = _add(self.lengths, shard.lengths)
        for side in self.wins:
            self.wins[side] += shard.wins[side]
            self.fielded[side] = _add(self.fielded[side], shard.fielded[side])
            self.losses[side] = _add(self.losses[side], shard.losses[side])
            self.kills[side] = _add(self.kills[side], shard.kills[side])
        if self.rows and shard.rows:
            for name, column in self.rows.items():
                column.extend(shard.rows[name])


def new_batch(battles: int, seed: int, threads: int = 1, first: int = 0, rows: bool = False) -> Any:
    raw = c.am_batch()
    raw.battles, raw.seed, raw.threads = battles, seed, threads
    raw.first, raw.rows = first, bool(rows)
    return raw


def _read_casualties(handle: Any, game: Game, sides: list[str]) -> list[ByType]:
    tables: list[ByType] = [{side: {} for side in sides} for _ in range(3)]
    types = sorted((name, id) for id, name in enumerate(game.rules.units, 1))
    raw = c.am_casualties()
    for side_id, side in enumerate(sides, 1):
        for name, type_id in types:
            c.am_simulation_casualties(handle, side_id, type_id, raw)
            if raw.fielded or raw.kills:
                for table, count in zip(tables, (raw.fielded, raw.losses, raw.kills), strict=True):
                    table[side][name] = count
    return tables


def _read_rows(handle: Any, batch: Any, sides: list[str]) -> Columns:
    # Signed, but for the seed, so that one column can be taken from another.
    rows: Columns = {"battle": array("q"), "seed": array("Q"), "winner": [], "ending": []}
    for name in ("turns", "actions", *(f"losses_{side}" for side in sides)):
        rows[name] = array("q")
    raw, winners = c.am_battle(), [None, *sides]
    endings: dict[str, str] = {}  # so that a million rows share four strings
    for number in range(batch.first, batch.first + batch.battles):
        c.am_simulation_battle(handle, number, raw)
        if raw.over:
            ending = endings.setdefault(raw.ending, raw.ending)
            row = [number, raw.seed, winners[raw.winner], ending, raw.turns, raw.actions]
            row += [c.nth_count(raw.losses, index) for index in range(len(sides))]
            for column, value in zip(rows.values(), row, strict=True):
                column.append(value)
    return rows


def read_report(handle: Any, batch: Any, game: Game) -> Report:
    raw, sides = c.am_tally(), [side.name for side in game.sides]
    c.am_simulation_tally(handle, raw)
    lengths = {turns: c.am_simulation_lasting(handle, turns) for turns in range(raw.longest + 1)}
    fielded, losses, kills = _read_casualties(handle, game, sides)
    return Report(
        seed=batch.seed,
        battles=raw.battles,
        wins={side: c.nth_count(raw.wins, index) for index, side in enumerate(sides)},
        draws=raw.draws,
        timeouts=raw.timeouts,
        actions=raw.actions,
        lengths={turns: count for turns, count in lengths.items() if count},
        fielded=fielded,
        losses=losses,
        kills=kills,
        rows=_read_rows(handle, batch, sides) if batch.rows else None,
        game=game.clone(),
    )
