"""Pickles that 1.0 made. Run with that release, this file wrote them."""

import pickle
from pathlib import Path

import armymen

PICKLES = Path(__file__).with_name("from-1.0.pickle")


def things():
    game = armymen.Game.from_scenario(armymen.examples()["kitchen-table"], seed=7)
    rules, script = armymen.Rules("one-page", turn_limit=9), armymen.Script()
    script.on("*", id)
    shot = rules.resolve("shot", unit="rifleman", distance=5, dice=[6])
    values = [
        *(game.sides[0], game.terrain[0], game.sight(1, 2), armymen.Action("shoot", 1, 2), shot),
        *(rules.odds("melee"), armymen.Pose.PRONE, armymen.DRAW, rules.units.columns["range"]),
    ]
    return {
        "values": values,
        "event": game.events[0],
        "resolver": rules.resolvers["shot"],
        "unit": game.unit("Sarge"),
        "rules": rules,
        "script": script,
        "report": armymen.simulate(game, 3, seed=1),
    }


def test_what_1_0_pickled_still_loads():
    old, new = pickle.loads(PICKLES.read_bytes()), things()
    assert old["values"][:-1] == new["values"][:-1]
    assert old["values"][-1].type is armymen.PropertyType.LENGTH
    assert (old["event"], old["resolver"].outcomes) == (new["event"], new["resolver"].outcomes)
    assert (old["rules"].options.turn_limit, old["script"].callbacks[0].function) == (9, id)
    assert old["report"].battles == 3
    assert (old["event"].cause, old["resolver"].dice) == (None, "")
    assert old["unit"].at == (4, 2)
    old["unit"].game.play()
    assert old["unit"].game.over


if __name__ == "__main__":
    PICKLES.write_bytes(pickle.dumps(things(), protocol=4))
