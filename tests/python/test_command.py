"""The armymen command, as pip installed it."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import armymen

COMMAND = Path(sys.executable).with_name("armymen")


def test_play_tells_the_battle_and_names_the_winner(run, kitchen_table, tmp_path):
    game = armymen.Game.from_scenario(kitchen_table, seed=7)
    game.play()
    story = run(COMMAND, "play", kitchen_table, "--seed", "7", cwd=tmp_path)
    assert all(event.text in story for event in game.events)
    assert story.endswith(
        f"Winner: {game.winner}, in turn {game.turn}. Seed 7, hash {game.hash}.\n"
    )


def test_json_and_bots(run, kitchen_table):
    report = json.loads(run(COMMAND, "play", kitchen_table, "--bots", "hold,random", "--json"))
    game = armymen.Game.from_scenario(kitchen_table, seed=report["seed"])
    game.set_bot("green", "hold")
    game.set_bot("tan", "random")
    game.play()
    assert (report["winner"], report["turns"], report["hash"]) == (
        game.winner,
        game.turn,
        game.hash,
    )


def test_a_name_that_the_terminal_cannot_show_is_no_failure(run, kitchen_table, tmp_path):
    (tmp_path / "é.yaml").write_text(kitchen_table.read_text().replace("Sarge", "René"), "utf-8")
    assert "Ren?" in run(COMMAND, "play", tmp_path / "é.yaml", PYTHONIOENCODING="ascii")


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["play", "missing.yaml"], 1, "armymen: missing.yaml: No such file"),
        (["play", "farmhouse.yaml", "--bots", "gready"], 1, 'did you mean "greedy"'),
        (["play", "farmhouse.yaml", "--bots", "hold,hold,hold"], 1, "there are 2 sides"),
        (["play", "farmhouse.yaml", "--seed", "-1"], 2, "not a whole number"),
        ([], 2, "usage: armymen"),
    ],
)
def test_bad_input_and_bad_usage(root, arguments, code, words):
    done = subprocess.run(
        [COMMAND, *arguments], cwd=root / "examples/scenarios", capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (code, "")
    assert words in done.stderr and "Traceback" not in done.stderr
