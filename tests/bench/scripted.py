"""Heavy Fire in Python against the C one, in CPU time: python tests/bench/scripted.py"""

from __future__ import annotations

from functools import partial
from pathlib import Path

import heavy_fire
from around import race, report, timed

import armymen
from armymen import Game

SCENARIO = Path(__file__).with_name("mirrors") / "heavy-fire.yaml"
BATTLES = {"rush": 100, "greedy": 20}


def games() -> tuple[Game, Game]:
    text = SCENARIO.read_text()
    own = text.replace("ruleset: heavy-fire", "ruleset: heavy-fire-in-python")
    return Game.from_text(own, 1, script=heavy_fire.script, start=False), Game.from_text(
        text, 1, start=False
    )


if __name__ == "__main__":
    for bot, battles in BATTLES.items():
        runs = [partial(armymen.simulate, game, battles, 1, 1, bots=bot) for game in games()]
        times = [time / battles for time in race(*(partial(timed, run) for run in runs))]
        report(f"a battle of Heavy Fire in Python, {bot}", *times, aim=50)
        own, library = (run().actions / battles for run in runs)
        print(f"  it has {own:.0f} actions, against {library:.0f}")
