"""Exact odds against icepool, in CPU time: python tests/bench/odds.py BENCH_ODDS_PROGRAM

Each side starts from the question and ends with every chance as a fraction in lowest terms, and the
answers are compared first. icepool keeps its plain dice from one answer to the next, and loses only
the sums that it has cached on them.
"""

from __future__ import annotations

import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import geometric_mean
from typing import Any, NamedTuple

from icepool import Die, d6, d10, d100

import armymen

ROUNDS = 5
RIFLE_CHART = dict(enumerate("MMMMWWWKKSSWWWWWWW", start=1))
LEVELS = {face: min(105 * face // 200, 5) for face in range(1, 11)}
HITS = {total: (total >= 9, total // 2) for total in range(1, 31)}


class Question(NamedTuple):
    ruleset: str
    resolver: str
    inputs: dict[str, Any]
    model: Callable[[], Die[Any]]


def heavy_fire_into_cover() -> Die[str]:
    saved = 3 @ d6 >= 10
    return (2 @ d6).map(RIFLE_CHART).map(lambda hit: hit if hit == "M" else saved.if_else("M", hit))


def equal_armor() -> Die[str]:
    return (2 @ d6 >= 7).if_else((d6 <= 3).if_else("destroyed", "bounced"), "miss")


# fmt: off
QUESTIONS = [
    Question("one-page", "shot", {"unit": "machine-gunner", "distance": 15},
             lambda: 2 @ (d6 >= 6) >= 1),
    Question("one-page", "melee", {}, lambda: (d6 + 1).cmp(d6)),
    Question("one-page", "blast", {"men": 12}, lambda: 12 @ (d6 >= 6)),
    Question("heavy-fire", "shot", {"unit": "rifleman", "distance": 8, "cover": 1},
             heavy_fire_into_cover),
    Question("dirt-bombs", "shot", {"weapon": "rifle", "distance": 23}, lambda: (2 @ d6).cmp(5)),
    Question("sandtrap", "shot", {"weapon": "medium-cannon", "distance": 24, "armor": 4},
             equal_armor),
    Question("rally-zone", "fire", {"men": 4},
             lambda: d100.map(lambda face: (face <= 60) + (face <= 30))),
    Question("efficiency-levels", "fire", {"men": 5, "machine_gun": 1}, lambda: d10.map(LEVELS)),
    Question("kriegsspiel", "fire", {"pool": 4, "distance": 7}, lambda: (4 @ d6).map(HITS)),
    Question("dice-allocation", "fire", {"pool": 7, "firer": "infantry", "target": "infantry"},
             lambda: (7 @ (d10 <= 2)) * 2),
    Question("island-assault", "fire", {"firer": "armor", "target": "armor"},
             lambda: (6 @ (d6 <= 2)) * 3),
]
# fmt: on


def ask_icepool(model: Callable[[], Die[Any]]) -> Any:
    d6._sum_cache.clear()  # the one die here that is both kept and summed
    return model().probabilities()


def time_python(answer: Callable[[], object], seconds: float) -> float:
    start, count = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        for _ in range(50):
            answer()
        count += 50
    return spent / count


def time_c(program: Path, question: Question, seconds: float) -> float:
    inputs = [str(word) for pair in question.inputs.items() for word in pair]
    command = [str(program), str(seconds), question.ruleset, question.resolver, *inputs]
    return float(subprocess.check_output(command))


def measure(program: Path, question: Question, seconds: float) -> tuple[float, ...]:
    """The seconds for an answer from icepool, C and Python: the best of rounds taken in turn."""
    theirs = partial(ask_icepool, question.model)
    ours = partial(armymen.Rules(question.ruleset).odds, question.resolver, **question.inputs)
    if sorted(theirs()) != sorted(ours().values()):
        raise AssertionError(f"the answers differ for {question.ruleset} {question.resolver}")
    rounds = [
        (
            time_python(theirs, seconds),
            time_c(program, question, seconds),
            time_python(ours, seconds),
        )
        for _ in range(ROUNDS)
    ]
    return tuple(min(times) for times in zip(*rounds, strict=True))


def compare(program: Path, seconds: float = 0.02) -> tuple[float, float]:
    """Prints the table, and gives the geometric means of the ratios from C and from Python."""
    from_c, from_python = [], []
    print(f"{'microseconds':24}{'icepool':>9}{'C':>8}{'ratio':>7}{'Python':>9}{'ratio':>7}")
    for question in QUESTIONS:
        theirs, c, python = (1e6 * each for each in measure(program, question, seconds))
        from_c.append(theirs / c)
        from_python.append(theirs / python)
        name = f"{question.ruleset} {question.resolver}"
        ours = f"{c:8.2f}{from_c[-1]:7.0f}{python:9.2f}{from_python[-1]:7.0f}"
        print(f"{name:24}{theirs:9.1f}{ours}")
    means = geometric_mean(from_c), geometric_mean(from_python)
    print(f"{'geometric mean':41}{means[0]:7.0f}{means[1]:16.0f}")
    return means


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: odds.py BENCH_ODDS_PROGRAM")
    compare(Path(sys.argv[1]))
