"""Many battles from one position: on threads, in slices, or on an executor's workers."""

from __future__ import annotations

import os
import warnings
from collections import deque
from collections.abc import Callable, Generator, Mapping, Sequence
from concurrent.futures import CancelledError, Executor, Future
from contextlib import closing
from functools import partial
from itertools import islice
from threading import Event, RLock
from typing import Any, NoReturn

from . import _native as c
from .dice import seed_or_fresh
from .errors import BadArgument
from .files import text_of
from .game import Game
from .report import Report, new_batch, read_report
from .script import Script
from .slices import slices, start_thread, wait_for

Scenario = str | os.PathLike[str] | Mapping[str, Any]
"""A scenario file's path, or what such a file holds."""
Progress = Callable[[int, int], object]
"""Is told how many battles are finished, and of how many."""
Bots = str | Sequence[str]
"""One bot for all the sides, or one for each in their order."""

_SHARDS, _LARGEST_SHARD, _MOST_SHARDS_OUT = 32, 10_000, 1024


def _game_of(scenario: Scenario | Game, script: Script | None = None) -> Game:
    if isinstance(scenario, Game):
        game = scenario.clone()
        if script is not None:
            game.use(script)
        return game
    if isinstance(scenario, Mapping):
        return Game.from_text(text_of(scenario), 0, script=script, start=False)
    return Game.from_scenario(scenario, 0, script=script, start=False)


def _set_bots(game: Game, bots: Bots | None, what: str = "bots") -> None:
    if bots is None:
        return
    if not isinstance(bots, Sequence):
        raise BadArgument(f"{what} must be a name or a list of names, not {bots!r}")
    sides, names = game.sides, [bots] if isinstance(bots, str) else list(bots)
    if len(names) not in (1, len(sides)):
        raise BadArgument(f"{what} names {len(names)} bots, and there are {len(sides)} sides")
    for side, bot in zip(sides, names * len(sides), strict=False):
        game.set_bot(side.name, bot)


def _cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, int(c.AM_MAX_THREADS))


class Simulation:
    """A batch of battles that can be fought a slice at a time, watched and cancelled.

    The battles are numbered from `first`, and each depends only on the seed and its number.
    """

    def __init__(
        self,
        scenario: Scenario | Game,
        battles: int = 1000,
        seed: int | None = None,
        threads: int = 1,
        *,
        rows: bool = False,
        first: int = 0,
    ) -> None:
        self._game = _game_of(scenario)
        self._batch = new_batch(battles, seed_or_fresh(seed), threads, first, rows)
        self._handle = c.am_simulation_new(self._game._handle, self._batch)
        self._busy = RLock()  # C runs without the GIL, so nothing else keeps other threads out
        if threads > 1 and self._game.callbacks:
            warnings.warn(
                "a game with callbacks is simulated on the calling thread alone", stacklevel=2
            )

    @property
    def battles(self) -> int:
        """How many were asked for."""
        return int(self._batch.battles)

    @property
    def finished(self) -> int:
        """How many battles are. Any thread may ask, even during a run."""
        return int(c.am_simulation_progress(self._handle))

    @property
    def over(self) -> bool:
        """Every battle is finished, or the rest never will be."""
        return bool(c.am_simulation_over(self._handle))

    def cancel(self) -> None:
        """Stop for good, from any thread. The finished battles stay in the report."""
        c.am_simulation_cancel(self._handle)

    def step(self, actions: int = 1) -> None:
        """Let each thread take at most that many actions."""
        if not actions:
            raise BadArgument("a step is at least 1 action")
        for size in slices(c.as_most_actions(actions)):
            self._run(size)
            if self.over:
                return

    def run(self, progress: Progress | None = None) -> Report:
        """Fight the rest. Ctrl-C, or an exception from `progress`, cancels them."""

        def tell() -> None:
            if progress:
                progress(self.finished, self.battles)

        try:
            running = None if self._game.callbacks else start_thread(partial(self._run, 0))
            if running:
                wait_for(running, tell)
            else:
                self._run_here(tell)
        except BaseException:
            self.cancel()
            with self._busy:  # until the threads have stopped
                raise
        tell()
        return self.report()

    def _run_here(self, tell: Callable[[], None]) -> None:
        for size in slices():
            if self.over:
                return
            self._run(size)
            tell()

    def report(self) -> Report:
        """Of the battles finished so far. It waits for another thread's run to end."""
        with self._busy:
            return read_report(self._handle, self._batch, self._game)

    def _run(self, most_actions: int) -> None:
        with self._busy:
            c.am_simulation_run(self._handle, most_actions)

    def __reduce__(self) -> NoReturn:
        raise BadArgument("a Simulation cannot be copied or pickled, though its report can")

    def __repr__(self) -> str:
        return f"<Simulation, {self.finished} of {self.battles} battles finished>"


class _Cancellation:
    """Stops the shards that are running in this process. Another process gets a blank one."""

    def __init__(self) -> None:
        self.requested = Event()

    def __reduce__(self) -> tuple[object, tuple[()]]:
        return _Cancellation, ()

    def check(self, finished: int, battles: int) -> None:
        if self.requested.is_set():
            raise CancelledError


def _run_shard(
    game: Game,
    battles: int,
    seed: int,
    threads: int,
    rows: bool,
    at: int,
    cancellation: _Cancellation,
) -> Report:
    return Simulation(game, battles, seed, threads, rows=rows, first=at).run(cancellation.check)


def _shards(executor: Executor, whole: Simulation, rows: bool) -> Generator[Report, None, None]:
    """In order, with only so many submitted at a time that memory stays flat."""
    game, battles = whole._game, whole.battles
    seed, threads = whole._batch.seed, whole._batch.threads
    size = min(-(-battles // _SHARDS), _LARGEST_SHARD)
    cancellation = _Cancellation()
    submissions = (
        executor.submit(
            _run_shard, game, min(size, battles - at), seed, threads, rows, at, cancellation
        )
        for at in range(0, battles, size)
    )
    out: deque[Future[Report]] = deque()
    try:
        out.extend(islice(submissions, _MOST_SHARDS_OUT))
        while out:
            yield out[0].result()
            out.popleft()
            out.extend(islice(submissions, 1))
    finally:
        cancellation.requested.set()
        for future in out:
            future.cancel()


def simulate(
    scenario: Scenario | Game,
    battles: int = 1000,
    seed: int | None = None,
    threads: int | None = None,
    *,
    rows: bool = False,
    progress: Progress | None = None,
    executor: Executor | None = None,
    script: Script | None = None,
    bots: Bots | None = None,
) -> Report:
    """Let the bots fight many battles from a file, a mapping or a game, which is left as it is.

    The report is the same for any threads and any executor. Left out, `threads` is one for each
    core, or one for each of an executor's tasks, and a seed is drawn: see `Report.seed`.
    `bots` replaces the scenario's: one name for all the sides, or a list with one for each.
    """
    if script is not None or bots is not None:
        scenario = _game_of(scenario, script)
        _set_bots(scenario, bots)
    if executor is None:
        scripted = isinstance(scenario, Game) and scenario.callbacks
        threads = threads if threads is not None else 1 if scripted else _cores()
        return Simulation(scenario, battles, seed, threads, rows=rows).run(progress)
    if not isinstance(executor, Executor):
        raise BadArgument(
            "executor must be a concurrent.futures.Executor, such as a dask client's "
            f"get_executor(), not {type(executor).__name__}"
        )

    # It is never run, but it refuses bad input before any worker is troubled.
    whole = Simulation(scenario, battles, seed, 1 if threads is None else threads)
    report = Simulation(whole._game, 1, whole._batch.seed, rows=rows).report()
    with closing(_shards(executor, whole, bool(rows))) as shards:
        for shard in shards:
            report._extend(shard)
            if progress:
                progress(report.battles, whole.battles)
    return report
