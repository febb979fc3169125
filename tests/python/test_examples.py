"""The scripted examples run, and do what they say."""

import re
import runpy
import sys
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

import armymen
from armymen import Game, Rules


@pytest.fixture
def example(root):
    return lambda name: runpy.run_path(root / f"examples/{name}.py")


@pytest.mark.parametrize("name", ["rocket_launcher", "rescue", "campaign"])
def test_it_runs_as_a_program(name, root, run, tmp_path):
    assert run(sys.executable, root / f"examples/{name}.py", cwd=tmp_path)


def test_a_rocket_is_a_dud_one_time_in_six_and_wounds_bystanders(example):
    rockets = example("rocket_launcher")
    odds = rockets["rules"].odds("shot", unit="rocketeer", distance=12, cover=True)
    assert odds["killed"] == Fraction(5, 6) * Fraction(21, 36)  # 7 or more on two dice
    game = rockets["ambush"](6)
    game.play()
    assert any(event.kind == "umpire" and "wounds" in event.text for event in game.events)


def test_either_side_can_win_the_rescue_by_its_terms(example):
    rescue = example("rescue")
    endings = set()
    for seed in range(11, 14):
        game = rescue["mission"](seed)
        game.play()
        endings.add((game.winner, game.ending))
    assert endings >= {("green", "script"), ("tan", "script")}
    assert "arrived" in {event.kind for event in game.events}
    assert Game.from_log(game.log(), rescue["script"]).hash == game.hash


def test_survivors_fight_the_next_battle_as_veterans(example):
    campaigns = map(example("campaign")["campaign"], range(2, 22))
    first, second, third = next(
        games for games in campaigns if all(game.winner == "green" for game in games[:2])
    )
    survivors = {man["name"] for man in first.roster("green")}
    assert survivors == {unit.name for unit in second.units if unit.values.get("veteran")} != set()
    assert not any("a veteran" in event.text for event in first.events)
    assert any("a veteran" in event.text for event in third.events)


def test_the_benchmarks_heavy_fire_shoots_as_the_librarys_does(root):
    script = runpy.run_path(root / "tests/bench/heavy_fire.py")["script"]
    own, library = Rules("heavy-fire-in-python", script), Rules("heavy-fire")
    for unit, distance, flag in product(library.units, (3, 5, 7), (False, True)):
        shot = {"cover": flag, "near_officer": distance == 5, "wounded": not flag}
        shot |= {"unit": unit, "distance": distance}
        assert own.odds("shot", **shot) == library.odds("shot", **shot)


# The other four are the benchmarks' battles, which are chosen for their size.
EVEN = sorted(set(armymen.examples()) - {"bench-30v30", "house", "river-crossing", "breakout"})


@pytest.mark.parametrize("name", EVEN)
def test_a_scenario_is_near_even_and_often_ends_by_its_own_terms(name):
    path = armymen.examples()[name]
    report = armymen.simulate(path, battles=50, seed=1, rows=True)
    for rate in report.win_rates.values():
        assert rate.low < 0.65
        assert rate.high > 0.35
    endings = list(report.rows["ending"])
    assert endings.count("out-of-turns") <= 5
    if re.search("victory:|defender:", Path(path).read_text()):
        assert endings.count("goal") >= 15
