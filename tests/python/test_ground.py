"""A bridge defense, with a river, a wood and a hill, loads, draws and plays in every ruleset."""

import pytest

import armymen

MEN = {"dirt-bombs": "rifle", "kriegsspiel": "section"}
MEN |= dict.fromkeys(("one-page", "heavy-fire", "sandtrap"), "rifleman")
MEN |= dict.fromkeys(("rally-zone", "efficiency-levels"), "squad")
MEN |= dict.fromkeys(("dice-allocation", "island-assault"), "infantry")
SOUTH_BANK, NORTH_BANK, WEST_RAIL, EAST_RAIL = 28, 32, 38, 42


def defense(ruleset):
    leader = ", {{type: leader, at: [2, {}]}}" * (ruleset == "dirt-bombs")
    return f"""
ruleset: {ruleset}
field: [60, 60]
turn_limit: 40
terrain:
  - {{kind: river, at: [30, 30], size: [60, 4]}}
  - {{kind: bridge, at: [40, 30], size: [4, 4]}}
  - {{kind: woods, at: [25, 40], radius: 5}}
  - {{kind: rough, at: [40, 22], size: [10, 4]}}
  - {{kind: hill, name: hill, at: [12, 8], radius: 4}}
sides:
  - name: green
    bot: hold
    units: [{{type: {MEN[ruleset]}, at: [3, 2.5], facing: south}}{leader.format(0.6)}]
  - name: tan
    victory: {{reach: hill, men: 2}}
    units: [{{type: {MEN[ruleset]}, at: [10, 57], count: 6, step: [3, 0]}}{leader.format(58)}]
"""


@pytest.mark.parametrize("ruleset", armymen.rulesets())
def test_the_attack_goes_over_the_bridge_and_nobody_swims(ruleset, tmp_path):
    (tmp_path / "bridge.yaml").write_text(defense(ruleset))
    game = armymen.Game.from_scenario(tmp_path / "bridge.yaml", seed=1)
    picture = game._repr_svg_()
    for fill in ("#9ccbe3", "#caa878", "#b2cc9c", "#d9d19f", "#ddd0a4"):
        assert fill in picture

    game.play()
    assert game.over
    for event in game.events:
        for (x, y), (to_x, to_y) in zip((event.origin, *event.path), event.path, strict=False):
            for step in range(21):
                at_x, at_y = x + (to_x - x) * step / 20, y + (to_y - y) * step / 20
                if SOUTH_BANK < at_y < NORTH_BANK:
                    assert WEST_RAIL - 0.05 <= at_x <= EAST_RAIL + 0.05, event.text
