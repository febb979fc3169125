"""What a person waits for around a battle, in CPU time: python tests/bench/around.py [PART...]

Each figure is the best of several rounds, taken in turn with what it is compared to.
"""

from __future__ import annotations

import json
import math
import random
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import armymen
from armymen import Game
from armymen.pictures import Recorder

ROUNDS, SEEDS = 3, (1, 2, 3)
SCENARIOS = Path(__file__).parents[2] / "examples" / "scenarios"
BOTS = "rush", "greedy"
NO_LIMITS = {
    "heavy-fire": {"tables": {"units": {"rifleman": {"worth": 0}}}},
    "dirt-bombs": {"options": {"funds": 1000000}},
    "sandtrap": {"options": {"free_setup": True}},
}

Work = Callable[[], object]


def timed(work: Work) -> float:
    start = time.process_time()
    work()
    return time.process_time() - start


def race(*trials: Callable[[], float], rounds: int = ROUNDS) -> list[float]:
    taken = [[trial() for trial in trials] for _ in range(rounds)]
    return [min(times) for times in zip(*taken, strict=True)]


def report(what: str, time: float, against: float, aim: float) -> None:
    verdict = "met" if time <= aim * against else "SHORT"
    times = f"{time * 1e3:9.3f} ms against {against * 1e3:8.3f}"
    print(f"{what:<48}{times}{time / against:7.1f} times, aim {aim}: {verdict}", flush=True)


def example(name: str, bot: str, seed: int) -> Game:
    game = Game.from_scenario(SCENARIOS / f"{name}.yaml", seed)
    for side in game.sides:
        game.set_bot(side.name, bot)
    return game


def battles(work: Callable[[Game], object], name: str, bot: str) -> float:
    """The mean time of the work on a battle that has just started."""
    return sum(timed(partial(work, example(name, bot, seed))) for seed in SEEDS) / len(SEEDS)


def against_play(what: str, work: Callable[[Game], object], aim: float) -> None:
    for bot in BOTS:
        times = race(*(partial(battles, each, "house", bot) for each in (work, Game.play)))
        report(f"house and its {what}, {bot}", *times, aim=aim)


def log() -> None:
    against_play("log", lambda game: (game.play(), game.log()), 3)


def page() -> None:
    def play_and_draw(game: Game) -> None:
        recorder = Recorder(game)
        recorder.play()
        recorder.html()

    against_play("page", play_and_draw, 10)


def record() -> None:
    """Late in a battle against early, when the armies are on the field. The undo is counted too."""

    def keep_up(after: int, path: Path, *, undoing: bool) -> float:
        game, spent, orders = example("house", "rush", SEEDS[0]), 0.0, 200
        game.play(after)
        game.keep_log(path)
        for _ in range(orders):
            if undoing:
                spent += timed(lambda: (game.undo(), game.keep_log(path)))
            else:
                game.play(1)
                spent += timed(lambda: game.keep_log(path))
        return spent / orders

    whole = example("house", "rush", SEEDS[0])
    whole.play()
    late, early = whole.action_count - 201, 600
    with tempfile.TemporaryDirectory() as folder:
        for what, undoing in ("an order", False), ("an undo", True):
            trial = partial(keep_up, path=Path(folder, "log"), undoing=undoing)
            times = race(partial(trial, late), partial(trial, early))
            report(f"the record of {what} at {late} and {early}", *times, aim=2)


def armies(ruleset: str, count: int, files: int) -> Game:
    """Two blocks of one type, as dense at any size, with their front ranks 12 inches apart."""
    types = list(armymen.Rules(ruleset).tables["units"])
    unit = next((each for each in types if each in ("rifle", "rifleman")), types[0])
    spacing = 3
    middle = spacing * math.ceil(count / files) + 12

    def side(name: str, way: int) -> dict[str, object]:
        places = (divmod(n, files) for n in range(count))
        units = [
            {"type": unit, "at": [spacing * (file + 1), middle + way * (6 + spacing * rank)]}
            | {"facing": -90 * way % 360}
            for rank, file in places
        ]
        if ruleset == "dirt-bombs":
            units[-1]["type"] = "leader"
        return {"name": name, "units": units}

    field = [spacing * (files + 1), 2 * middle]
    scenario = {"ruleset": ruleset, "field": field, "sides": [side("green", -1), side("tan", 1)]}
    return Game.from_text(json.dumps(scenario | NO_LIMITS.get(ruleset, {})), SEEDS[0])


def positions(game: Game) -> dict[str, Game]:
    """In each phase of the first turns, the position in which the most units can act."""
    best: dict[str, tuple[int, Game]] = {}
    for side in game.sides:
        game.set_bot(side.name, "hold")
    go, since = None, 0
    while not game.over and game.turn < 3:
        now = game.turn, game.phase, game.side_to_act
        go, since = now, since + 1 if now == go else 0
        phase = game.phase or ""
        if since < 3 and (ready := sum(game.arrays()["can_act"])) > best.get(phase, (0,))[0]:
            best[phase] = ready, game.clone()
        game.play(1)
    return {phase: game for phase, (_, game) in best.items()}


def menu() -> None:
    """Ninety stand in three ranks. Nine hundred stand ten times as wide, or else in ten ranks."""
    for ruleset in armymen.rulesets():
        small = positions(armies(ruleset, 90, 30))
        for shape, files in ("wide", 300), ("deep", 90):
            large = positions(armies(ruleset, 900, files))
            for phase in (phase for phase in large if phase in small):
                menus = (partial(timed, each[phase].menu) for each in (large, small))
                times = race(*menus, rounds=3 * ROUNDS)
                report(f"menu, 900 {shape} and 90: {ruleset} {phase}", *times, aim=20)


def step() -> None:
    """The same positions for both: the first actions of a battle between the bots."""
    actions = 120

    def reading_step(game: Game, choose: random.Random) -> None:
        game.arrays()
        game.apply(choose.choice(list(game.menu())))

    def steps(work: Callable[[Game], object], bot: str) -> float:
        spent = 0.0
        for seed in SEEDS:
            game, copies = example("bench-30v30", bot, seed), []
            for _ in range(actions):
                copies.append(game.clone())
                game.play(1)
            spent += timed(lambda copies=copies: [work(copy) for copy in copies])
        return spent / len(SEEDS) / actions

    for bot in BOTS:
        reading = partial(reading_step, choose=random.Random(1))
        times = race(partial(steps, reading, bot), partial(steps, Game.step, bot))
        report(f"a step with arrays and a menu, {bot}", *times, aim=20)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (log, record, page, menu, step)}
    for name in sys.argv[1:] or parts:
        parts[name]()
