"""A varied scenario is held to the same file edited by hand."""

from collections import Counter

import pytest

import armymen
from armymen import Game, balance, simulate, sweep, vary

# Both sides share their units' keys and one list of them, so an edit must not leak across.
SHARED = """
ruleset: one-page
field: [4ft, 3ft]
Turn-Limit: 30
options: {<<: {kill_on: 5}}
tables: {Weapons: {rifleman: &far {range: 20}, rpg: *far}}
sides:
- name: "no"
  units:
  - &line {type: rifleman, at: [4, 4], count: 4}
  - {<<: *line, at: [4, 8]}
- name: St. John
  units: [{<<: *line, at: [4, 30]}]
"""


@pytest.fixture
def shared(tmp_path):
    (tmp_path / "shared.yaml").write_text(SHARED, "utf-16")
    return tmp_path / "shared.yaml"


@pytest.mark.parametrize(
    ("setting", "value", "old", "new"),
    [
        ("turn limit", 5, "Limit: 30", "Limit: 5"),
        ("options.kill_on", 3, "kill_on: 5", "kill_on: 3"),
        ("base_radius", 0.75, "kill_on: 5", "kill_on: 5, base_radius: 0.75"),
        ("units.rpg.range", "2ft", "*far", "{range: 24}"),
        ("weapons.Mortar.range", 9, "*far", "*far, mortar: {range: 9}"),
        ("count.no.rifleman", 6, "[4, 8]", "[4, 8], count: 2"),
        ("count.no.rifleman", 8, "", ""),
        ("count.st. john.rifleman", 1, "[4, 30]", "[4, 30], count: 1"),
    ],
)
def test_a_setting_is_an_edit_of_the_file(shared, setting, value, old, new):
    edited = Game.from_text(SHARED.replace(old, new), seed=1, start=False)
    assert vary(shared, setting, value, seed=1).save() == edited.save()


def test_costs_and_funds(root):
    house = root / "examples/scenarios/house.yaml"
    assert vary(house, "units.rifle.cost", 45).rules.units["rifle"].cost == 45
    assert [side.money == 77 for side in vary(house, "funds.tan", 77).sides][:2] == [False, True]


@pytest.mark.parametrize("name", ["kitchen-table", "breakout"])
@pytest.mark.parametrize("count", [1, 7, 23])
def test_a_count_is_the_sides_total_and_changes_nobody_else(root, name, count):
    def census(game):
        return Counter((unit.side, unit.type) for unit in game.units)

    path = root / f"examples/scenarios/{name}.yaml"
    expected = census(Game.from_scenario(path, start=False))
    expected["green", "rifleman"] = count
    assert census(vary(path, "count.green.rifleman", count)) == expected


def test_a_copy_stands_behind_and_keeps_the_traits(root):
    path = root / "examples/scenarios/breakout.yaml"
    game = vary(path, "count.green.rifleman", 20)
    first, copy = next(unit for unit in game.units if unit.type == "rifleman"), game.units[-1]
    assert (copy.state, copy.group, copy.facing) == (first.state, first.group, first.facing)
    assert 0 < game.sight(first, copy).distance < 4 and copy.at[1] > first.at[1]


def test_copies_walk_when_the_carrier_is_full_and_keep_to_their_own_ground(root):
    path = root / "examples/scenarios/breakout.yaml"
    radiomen = [u for u in vary(path, "count.green.radioman", 3).units if u.type == "radioman"]
    assert radiomen[0].carrier and not radiomen[-1].carrier
    tanks = vary(path, "count.green.light-tank", 7).units[-4:]
    assert all(tank.type == "light-tank" and tank.at[1] <= 34 for tank in tanks)


def test_a_sweep_uses_the_same_seeds_at_each_value(shared):
    told = []
    reports = sweep(
        shared, "kill_on", [3, 6], 20, rows=True, progress=lambda *now: told.append(now)
    )
    assert reports[3].rows["seed"] == reports[6].rows["seed"] and told[-1] == (40, 40)
    edited = Game.from_text(SHARED.replace("kill_on: 5", "kill_on: 3"), start=False)
    assert reports[3] == simulate(edited, 20, reports[3].seed, rows=True) != reports[6]


def mirrored(bot="greedy"):
    return {
        "ruleset": "one-page",
        "field": [30, 60],
        "sides": [
            {"name": name, "bot": bot, "units": [{"type": "rifleman", "at": [10, y], "count": 4}]}
            for name, y in (("green", 5), ("tan", 55))
        ],
    }


def test_a_mirrored_battle_is_even_at_equal_numbers():
    found = balance(mirrored(), "count.tan.rifleman", range(3, 6), 2000, seed=1)
    assert (found.even, found.value, found.side) == (True, 4, "green")
    assert found.share == found.reports[4].share("green")


def test_no_value_is_even():
    found = balance(mirrored(), "count.tan.rifleman", [1, 2], 100, seed=1, side="Tan")
    assert (found.even, found.value, found.nearest, found.side) == (False, None, 2, "tan")
    found = balance(mirrored("hold"), "turn_limit", [1, 2], 5)
    assert (found.even, found.nearest, found.share) == (False, None, None)


@pytest.mark.parametrize(
    ("setting", "values", "words"),
    [
        ("units.rifleman.rang", [1], 'did you mean "range"'),
        ("units.range", [1], "a setting is OPTION"),
        ("kill_on", [3, "many"], "kill_on = many"),
        ("count.no.mortar", [1], "no has no mortar"),
        ("count.no.rifleman", [0], "no has no units"),
        ("count.no.rifleman", [1.5], "whole number"),
        ("count.no.rifleman", [5000], "no room"),
        ("funds.no", [1], "no funds in one-page"),
        ("kill_on", [], "at least one value"),
        ("kill_on", "345", "a list or a range"),
    ],
)
def test_bad_input_is_found_before_any_battle(shared, setting, values, words):
    with pytest.raises(armymen.Error, match=words):
        sweep(shared, setting, values, progress=lambda *_: pytest.fail("a battle was fought"))
