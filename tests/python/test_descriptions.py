"""What a ruleset says of itself: kinds, rules, looks, orders, JSON, history and supposing."""

import json
import pickle
from dataclasses import fields
from fractions import Fraction

import pytest

import armymen
from armymen import Action, Effect, EntryKind, Event, Game, Role, Rules


@pytest.fixture
def game():
    game = Game("one-page", (60, 60), seed=1)
    game.add_side("green", first=True)
    game.add_unit("green", "rifleman", (4, 4), name="Sarge")
    game.add_unit("tan", "rifleman", (4, 14))
    game.add_unit("tan", "rifleman", (8, 14))
    game.start()
    return game


def test_kinds_describe_actions_and_events():
    rules = Rules("one-page")
    shoot, killed = rules.action_kinds["shoot"], rules.event_kinds["killed"]
    assert (shoot.role, shoot.attack, shoot.needs) == (Role.ATTACK, True, {"actor", "target"})
    assert killed.effect is Effect.LOSS and "target" in killed.has
    with pytest.raises(armymen.UnknownName, match='did you mean "shoot"'):
        rules.action_kinds["shot"]


@pytest.mark.parametrize("name", armymen.rulesets())
def test_descriptions_use_the_names_of_the_dataclasses(name):
    rules = Rules(name)
    assert (list(rules.action_kinds), list(rules.event_kinds)) == (rules.actions, rules.events)
    for kind in rules.action_kinds.values():
        assert kind.needs | kind.takes <= {part.name for part in fields(Action)}
    for kind in rules.event_kinds.values():
        assert kind.has | kind.may_have <= {part.name for part in fields(Event)}
    assert all(roll.rule in rules.sentences for roll in rules.resolvers.values())


def test_a_loss_names_its_cause(game):
    shot, loss = game.apply(game.parse("shoot Sarge 2"), dice=[6])
    assert (game.events[loss.cause], shot.cause) == (shot, None)
    assert {"actor", "target", "origin", "to", "outcome"} <= shot.fields
    assert (shot.effect, loss.effect, "radius" in shot.fields) == (Effect.SHOT, Effect.LOSS, False)
    assert pickle.loads(pickle.dumps(loss)).cause == loss.cause


def test_the_dataclasses_are_made_as_in_1_0(game):
    event = game.events[-1]
    values = [getattr(event, part.name) for part in fields(Event)[:16]]
    assert Event(*values) == event
    assert armymen.ObservedEvent(*values, game).game is game
    assert armymen.Resolver("shot", "", "OP-5", {}, ()).dice == ""


def test_orders_are_read_and_spelled(game):
    assert game.parse("shoot Sarge 2") == Action("shoot", 1, 2)
    assert game.parse("move Sarge north 3").path == ((4, 7),)
    assert game.spell(Action("move", game.unit("Sarge"), path=[(4, 7.5)])) == "move 1 4,7.5"
    with pytest.raises(armymen.UnknownName, match="shoot"):
        game.parse("shot 1 2")


def test_the_history_has_each_action_and_its_dice(game):
    game.apply(Action("shoot", 1, 2), dice=[1])
    game.umpire.kill(3)
    start, shot, ruling = game.history[-3:]
    assert (start.kind, ruling.kind, ruling.action) == (EntryKind.START, EntryKind.UMPIRE, None)
    assert (shot.action, shot.turn, shot.side) == (Action("shoot", 1, 2), 1, "green")
    assert (shot.dice, shot.supplied, shot.follows) == ((1,), True, False)


def test_odds_and_sight_can_be_asked_of_another_place_or_turn(game):
    ours, theirs, before = Action("shoot", 1, 2), Action("shoot", 2, 1), game.hash
    with pytest.raises(armymen.Illegal, match="green is to play"):
        game.odds(theirs)
    assert game.odds(theirs, out_of_turn=True) == game.odds(ours)
    both = game.attack_odds(theirs, Action("shoot", 3, 1), out_of_turn=True)
    assert both[0] == Fraction(4, 6) * Fraction(5, 6)  # OP-5: one is at close range, and one is not
    assert game.sight(1, 2, at=(4, 11)).distance == game.sight(1, 2).distance - 7
    for ask in (game.odds, game.attack_odds):
        with pytest.raises(armymen.Illegal, match="range"):
            ask(ours, at=(58, 58))
    with pytest.raises(armymen.BadArgument, match="no actor"):
        game.odds(Action("end-turn"), out_of_turn=True)
    assert (game.suppose(2, (9, 9)).unit(2).at, game.hash) == ((9, 9), before)


def test_json_agrees_with_the_objects(game):
    game.apply(Action("shoot", 1, 2), dice=[1])
    assert json.loads(game.to_json())["turn"] == game.turn
    assert [each["kind"] for each in json.loads(game.menu_json())] == [a.kind for a in game.menu()]
    assert [each["text"] for each in json.loads(game.events_json(1))] == [
        event.text for event in game.events_since(1)
    ]
    assert json.loads(game.rules.to_json())["name"] == "one-page"


def test_looks_and_status():
    game = Game.from_scenario(armymen.examples()["house"], 1)
    side = game.sides[0]
    (money,) = (gauge for gauge in game.status(side) if gauge.kind == "money")
    assert money.number == side.money and game.status(side.name) == game.status(side)
    look = game.rules.look("rifle")
    assert (look.figure, look.machine, look.price) == (
        "rifle",
        False,
        game.rules.units["rifle"].cost,
    )

    game = Game.from_scenario(armymen.examples()["farmhouse"], 1)
    unit = game.units[0]
    game.umpire.wound(unit)
    assert "harm" in [gauge.tone for gauge in unit.status] and game.status(unit) == unit.status
    assert game.status(unit.id) == unit.status
    with pytest.raises(armymen.BadArgument):
        game.status(1.5)
