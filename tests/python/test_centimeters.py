"""What a person reads of a scenario in centimeters."""

import re
import subprocess
import sys

import pytest

from armymen import Game
from armymen.pictures import field_svg, reference_sheet

SCENARIO = """\
ruleset: one-page
measure: cm
field: [120, 90]
first: green
tables: {units: {rifleman: {range: 30, move: 15}}}
sides:
- {name: green, units: [{type: rifleman, at: [60, 10]}]}
- {name: tan, units: [{type: rifleman, at: [60, 40]}, {type: rifleman, at: [110, 80]}]}
"""


@pytest.fixture
def command(tmp_path):
    (tmp_path / "metric.yaml").write_text(SCENARIO)

    def command(line, typed=""):
        words = [sys.executable, "-m", "armymen", *line.split()]
        done = subprocess.run(words, input=typed, cwd=tmp_path, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return command


def test_check_and_rules_speak_centimeters_and_json_stays_in_inches(command):
    assert "120 by 90 centimeters" in command("check metric.yaml")
    assert "47.24" in command("check metric.yaml --json")
    assert re.search(r"rifleman .*\b30\b", command("rules metric.yaml units"))
    assert "distance=CENTIMETERS" in command("rules metric.yaml rolls")
    assert "at 30 cm" in command("roll metric.yaml shot unit=rifleman distance=30 --dice 6")


def test_the_referee_lists_maps_and_takes_orders_in_centimeters(command):
    typed = "units\nmeasure 1 2\nlook 110,80\nmove 1 60,25\nhelp\n"
    told = command("play metric.yaml --human green --seed 1", typed)
    for words in ("60,10", "is 30 cm from", "moves 15 cm to (60, 25)", "20 centimeters east"):
        assert words in told
    assert re.search(r"^ +0 +20 +40 .* 120$", told, re.M)
    assert not re.search(r"inch|\d in\b(?! play)", told)


def test_the_sheet_and_the_cloth_are_metric(tmp_path):
    (tmp_path / "metric.yaml").write_text(SCENARIO)
    game = Game.from_scenario(tmp_path / "metric.yaml", 1)
    sheet = reference_sheet(game.rules)
    assert "30\u00a0cm" in sheet
    assert "\u2033" not in sheet
    assert re.search(r"<pattern[^>]*width='3.94'", field_svg(game))
