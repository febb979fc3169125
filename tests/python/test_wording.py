"""Plurals, and a rulebook's own ways of writing a resolver's inputs."""

import pytest

from armymen import BadArgument, BadFile, Game, Illegal, Rules, UnknownName

SCENARIO = """
ruleset: one-page
field: [24, 24]
tables: {%s}
terrain: [{kind: %s, at: [12, 12], size: [4, 1]}]
sides:
- {name: green, units: [{type: %s, at: [4, 4], count: 2}]}
- {name: tan, units: [{type: rifleman, at: [4, 20]}]}
"""


@pytest.mark.parametrize(
    ("rows", "plural", "single"),
    [
        ("", "Riflemen", "rifleman"),
        ("", "machine gunners", "machine-gunner"),
        ("units: {spy: {like: rifleman}}", "spies", "spy"),
        ("units: {fox: {like: rifleman}}", "foxes", "fox"),
        ("units: {knife: {like: rifleman}}", "knives", "knife"),
    ],
)
def test_a_scenario_reads_plurals(rows, plural, single):
    game = Game.from_text(SCENARIO % (rows, "walls", plural), 1)
    assert (game.unit(1).type, game.terrain[0].kind) == (single, "wall")
    assert game.hash == Game.from_text(SCENARIO % (rows, "wall", single), 1).hash


def test_a_row_with_a_plural_name_is_a_row_of_its_own():
    rows = "units: {riflemen: {like: rifleman, range: 5}}, terrain: {walls: {like: woods}}"
    game = Game.from_text(SCENARIO % (rows, "walls", "riflemen"), 1)
    assert (game.unit(1).type, game.terrain[0].kind) == ("riflemen", "walls")
    assert game.unit(3).type == "rifleman" and game.rules.units["rifleman"].range != 5


@pytest.mark.parametrize("typed", ["riflemans2", "riflemenn", "s"])
def test_a_slip_is_no_plural(typed):
    with pytest.raises(BadFile, match="unknown unit"):
        Game.from_text(SCENARIO % ("", "wall", typed), 1)


@pytest.mark.parametrize(
    ("typed", "inches"), [("R2", 12), ("r1.5", 9), ("I-1", 2), ("i2", 4), ("1ft", 12)]
)
def test_st_43_a_distance_is_counted_in_strings(typed, inches):
    shot = Rules("sandtrap", string=6).resolve("shot", weapon="heavy-cannon", distance=typed)
    assert f" at {inches} in " in shot.text


def test_st_5_armor_is_a_type_and_a_face():
    rules = Rules("sandtrap")
    for typed, armor in {"medium-tank": 5, "medium tank.side": 4, "Medium-Tank.rear": 2}.items():
        shot = rules.resolve("shot", weapon="heavy-cannon", distance="R2", armor=typed)
        assert f"on armor {armor} " in shot.text
    for typed, armor in {"heavy-tank": 2, "heavy-tank.front": 8}.items():
        assert f"armor {armor}" in rules.resolve("blast", weapon="hand-grenade", armor=typed).text


@pytest.mark.parametrize(
    ("inputs", "kind", "words"),
    [
        ({"armor": "medum-tank"}, UnknownName, '"medium-tank"'),
        ({"armor": "medium-tank.top"}, UnknownName, "front, side, rear"),
        ({"armor": "101"}, BadArgument, "from 0 to 100"),
        ({"distance": "R"}, BadArgument, "distance"),
        ({"distance": "R101"}, BadArgument, "distance"),
        ({"distance": "R9"}, Illegal, "108 in is out of range"),
    ],
)
def test_bad_shorthand_names_the_cause(inputs, kind, words):
    with pytest.raises(kind, match=words):
        Rules("sandtrap").odds("shot", **{"weapon": "heavy-cannon", "distance": 9} | inputs)


def test_db_5_a_price_takes_several_types():
    rules = Rules("dirt-bombs")
    cheaper, dearer = sorted(rules.units[type].cost for type in ("grenadier", "rifle"))
    assert rules.resolve("price", unit="grenadier+rifle").amount == dearer + cheaper // 2
    with pytest.raises(Illegal, match="twice"):
        rules.resolve("price", unit="rifle+rifle")
