"""Writes and opens a release's files of a declared game, with that release's own script."""

import runpy
from pathlib import Path

from armymen import Game, Script


def script_of(programs: Path) -> Script:
    return runpy.run_path(str(programs / "examples/rulesets/skirmish.py"))["script"]


def write_declared(programs: Path, folder: Path) -> None:
    """One log is kept in place, and has a host's placing in it."""
    scenario = programs / "examples/rulesets/skirmish.yaml"
    game = Game.from_scenario(scenario, seed=1, script=script_of(programs))
    folder.mkdir()
    game.play(20)
    game.umpire.place({game.units[0].id: (2, 20)})
    game.play(20)
    game.save(folder / "skirmish.json")
    game.keep_log(folder / "kept.jsonl")
    lines = [f"{game.hash} skirmish.json\n", f"{game.hash} kept.jsonl\n"]
    game.play()
    game.log(folder / "skirmish.jsonl")
    (folder / "hashes.txt").write_text("".join([*lines, f"{game.hash} skirmish.jsonl\n"]))


def open_declared(path: Path) -> Game:
    read = Game.load if path.suffix == ".json" else Game.from_log
    return read(path, script_of(path.parents[1] / "programs"))
