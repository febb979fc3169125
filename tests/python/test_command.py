"""The armymen command, as pip installed it."""

import json
import re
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


def test_simulate(run, kitchen_table):
    report = armymen.simulate(kitchen_table, 50, seed=1)
    command = (COMMAND, "simulate", kitchen_table, "--battles", "50", "--seed", "1")
    told = json.loads(run(*command, "--threads", "2", "--json"))
    assert (told["battles"], told["wins"], told["draws"]) == (50, report.wins, report.draws)
    assert (told["losses"], told["kills"]) == (report.losses, report.kills)
    assert told["win_rates"]["tan"] == report.win_rates["tan"]._asdict()
    assert re.search(rf"^tan wins +{report.wins['tan']} ", run(*command), re.M)


def test_one_battle_is_strict_json_and_takes_bots(run, kitchen_table):
    text = run(COMMAND, "simulate", kitchen_table, "--battles", "1", "--bots", "hold", "--json")
    told = json.loads(text, parse_constant=pytest.fail)
    game = armymen.Game.from_scenario(kitchen_table, start=False)
    for side in game.sides:
        game.set_bot(side.name, "hold")
    assert told["actions"] == armymen.simulate(game, 1, told["seed"]).actions
    assert told["mean_turns"]["high"] is None


def test_sweep_and_balance(run, kitchen_table):
    given = (kitchen_table, "count.green.rifleman", "2..14:6", "--battles", "60", "--seed", "1")
    reports = armymen.sweep(kitchen_table, given[1], [2, 8, 14], 60, seed=1)
    told = json.loads(run(COMMAND, "sweep", *given, "--json"))["reports"]
    assert {one["value"]: one["wins"] for one in told} == {n: r.wins for n, r in reports.items()}

    told = json.loads(run(COMMAND, "balance", *given, "--within", "20", "--side", "tan", "--json"))
    assert (told["value"], told["share"]) == (8, reports[8].share("tan")._asdict())
    assert "Even at count.green.rifleman = 8," in run(COMMAND, "balance", *given, "--within", "20")
    uneven = run(COMMAND, "balance", *given[:2], "1,2", *given[3:])
    assert "No value in this range is even" in uneven


@pytest.mark.parametrize(
    ("arguments", "code", "words"),
    [
        (["play", "missing.yaml"], 1, "armymen: missing.yaml: No such file"),
        (["play", "farmhouse.yaml", "--bots", "gready"], 1, 'did you mean "greedy"'),
        (["play", "farmhouse.yaml", "--bots", "hold,hold,hold"], 1, "there are 2 sides"),
        (["play", "farmhouse.yaml", "--seed", "-1"], 2, "not a whole number"),
        (["simulate", "missing.yaml", "--json"], 1, "missing.yaml: No such file"),
        (["simulate", "farmhouse.yaml", "--battles", "0"], 2, "not a whole number from 1"),
        (["simulate", "farmhouse.yaml", "--threads", "999"], 2, "from 1 to 256"),
        (["sweep", "missing\x1b[2J.yaml", "reload", "yes"], 1, "missing?[2J.yaml: No such file"),
        (["sweep", "farmhouse.yaml", "relod", "yes,no"], 1, 'did you mean "reload"'),
        (["sweep", "farmhouse.yaml", "turn_limit", "1..2000000000"], 1, "at most 1000 values"),
        (["balance", "farmhouse.yaml", "turn_limit", "9..3"], 2, "not a range"),
        (["balance", "farmhouse.yaml", "turn_limit", "3", "--side", "red"], 1, "unknown side"),
        ([], 2, "usage: armymen"),
    ],
)
def test_bad_input_and_bad_usage(root, arguments, code, words):
    done = subprocess.run(
        [COMMAND, *arguments], cwd=root / "examples/scenarios", capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (code, "")
    assert words in done.stderr and "Traceback" not in done.stderr
