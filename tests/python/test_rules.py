"""Tables and resolvers."""

import json
import pickle
from fractions import Fraction
from pathlib import Path

import numpy
import pytest

import armymen

CASES = json.loads((Path(__file__).parents[1] / "data/odds.json").read_text())


@pytest.mark.parametrize("case", CASES)
def test_the_worked_odds(case):
    odds = armymen.Rules(case["ruleset"]).odds(case["resolver"], **case["args"])
    assert odds == {key: Fraction(chance) for key, chance in case["odds"].items()}


def test_a_rifle_at_23_inches():
    rules = armymen.Rules("dirt-bombs")
    shot = rules.resolve("shot", weapon="rifle", distance=23, dice=[2, 3])
    assert (rules.units["rifle"].cost, shot.outcome, shot.amount) == (30, "wounded", 0)
    assert str(shot) == "rifle at 23 in needs 5 (23 / accuracy 4): rolled 2+3, wounded [DB-16]"
    assert rules.odds("shot", weapon="rifle", distance=23) == {
        "miss": Fraction(1, 6),
        "wounded": Fraction(1, 9),
        "killed": Fraction(13, 18),
    }


def test_odds_give_the_mean_and_at_least():
    rules = armymen.Rules("one-page")
    blast = rules.odds("blast", men=4)
    assert (blast.mean, blast.at_least(1)) == (Fraction(2, 3), Fraction(671, 1296))
    assert rules.odds("blast", men=60).mean == pytest.approx(10)


def test_a_resolver_takes_faces_a_seed_or_dice():
    rules = armymen.Rules("heavy-fire")
    inputs = {"unit": "Rifleman", "distance": "20cm", "cover": True}
    shot = rules.resolve("shot", dice=[2, 3, 1, 1, 1], **inputs)
    assert (shot.outcome, shot.amount, shot.extras) == ("wounded", 0, {"total": 5})
    assert [(roll.purpose, roll.faces, roll.need) for roll in shot.rolls] == [
        ("shot", (2, 3), None),
        ("cover", (1, 1, 1), 10),
    ]
    assert str(shot).startswith("rifleman at 7.87 in into cover: rolled 2+3 = 5; cover needs 10")
    seeded = rules.resolve("shot", seed=7, **inputs)
    assert seeded == rules.resolve("shot", dice=armymen.Dice(7), **inputs)

    melee = armymen.Rules("one-page").resolve("melee", dice=numpy.array([2, 2]))
    assert melee.rolls[0].modifiers == ((1, "attacking"),)


def test_tables_are_listed_read_and_edited():
    assert armymen.rulesets()[:2] == ["one-page", "heavy-fire"]
    rules = armymen.Rules("heavy-fire", reload=True, scale=2)
    assert list(rules.units) == ["rifleman", "submachine-gunner", "machine-gunner", "officer"]
    assert (rules.units["officer"].worth, rules.weapons["officer"].chart) == (6, "pistol")
    assert (rules.options.reload, rules.options["scale"]) == (True, 2)
    assert rules.tables["charts"]["rifle"][8] == "killed"
    assert rules.tables["options"].columns["cover_reach"].ruling
    assert rules.resolvers["shot"].inputs["unit"].table == "units"
    assert "tank" not in rules.units
    assert not hasattr(rules.units["officer"], "armor")

    rules.units.add("sniper", like="rifleman", range="3ft")
    rules.tables["charts"]["rifle"][1] = "killed"
    assert rules.odds("shot", unit="sniper", distance=72)["killed"] == Fraction(1, 6)


def test_a_row_with_a_bad_cell_is_not_added():
    units = armymen.Rules("one-page").units
    with pytest.raises(armymen.UnknownName, match='did you mean "range"'):
        units.add("sniper", like="rifleman", move=1, rnage=40)
    assert "sniper" not in units


@pytest.mark.parametrize(
    ("inputs", "kind", "words"),
    [
        ({"unit": "riflman"}, armymen.UnknownName, 'did you mean "rifleman"'),
        ({"unit": "rifleman\0"}, armymen.BadArgument, "NUL"),
        ({"unit": "\ud800"}, armymen.BadArgument, "must be text"),
        ({"distance": 20.01}, armymen.Illegal, r"out of range.*\[OP-4\]"),
        ({"distance": float("nan")}, armymen.BadArgument, "distance.*NaN"),
        ({"distance": None}, armymen.BadArgument, "distance.*None"),
        ({"distance": 10**400}, armymen.BadArgument, "number"),
        ({"prone": 2}, armymen.BadArgument, "prone"),
        ({"cover": True}, armymen.UnknownName, 'unknown input "cover"'),
        ({"dice": [7]}, armymen.BadArgument, "a d6 cannot show 7"),
        ({"dice": [2.5]}, armymen.BadArgument, "a face must be a whole number"),
        ({"dice": 6}, armymen.BadArgument, "list of faces"),
        ({"dice": []}, armymen.NeedDice, "roll 1d6"),
        ({"seed": -1}, armymen.BadArgument, "seed"),
        ({"seed": 2**64}, armymen.BadArgument, "seed"),
        ({"seed": 1, "dice": [1]}, armymen.BadArgument, "not both"),
    ],
)
def test_every_failure_is_an_error_that_names_its_cause(inputs, kind, words):
    with pytest.raises(kind, match=words) as caught:
        armymen.Rules("one-page").resolve("shot", **{"unit": "rifleman", "distance": 5} | inputs)
    assert isinstance(caught.value, armymen.Error)
    again = pickle.loads(pickle.dumps(caught.value))
    assert (str(again), again.rule) == (str(caught.value), caught.value.rule)
