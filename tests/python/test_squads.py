"""The five squad games, reached through nothing but their descriptors."""

import dataclasses
from fractions import Fraction

import pytest

import armymen
from armymen import Action, Game

BATTLES = ["mertons", "eight-against-five", "british-ambush", "saku-island", "island-assault"]


@pytest.mark.parametrize("battle", BATTLES)
def test_a_battle_plays_to_the_same_end_from_a_save(root, battle):
    game = Game.from_scenario(root / f"examples/scenarios/{battle}.yaml", seed=7)
    game.play(10)
    assert not game.over
    copy = Game.load(game.save())
    game.play()
    copy.play()
    assert game.winner is not None
    assert game.hash == copy.hash


def test_five_dice_hit_67_232_percent_of_the_time():
    rules = armymen.Rules("dice-allocation")
    odds = rules.odds("fire", pool=5, firer="infantry", target="infantry")
    assert odds.at_least(1) == Fraction(67232, 100000)


def test_a_percentile_roll_reads_as_a_player_reads_it():
    fire = armymen.Rules("rally-zone").resolve("fire", men=3, dice=[100])
    assert str(fire) == "3-man fire needs under 45: rolled 00, casualty-and-rally-zone [RZ-4]"


def test_a_card_comes_from_a_real_deck(root):
    game = Game.from_scenario(root / "examples/scenarios/mertons.yaml", seed=7)
    events = game.apply(Action("draw", text="two-squads"), dice=[5])
    assert [event.kind for event in events] == [
        "drew",
        "site",
        "arrived",
        "arrived",
        "arrived",
        "phase",
    ]
    assert game.state["drawn_3"] == 1


def test_a_script_is_the_umpire():
    game = Game(armymen.Rules("kriegsspiel", live_umpire=True), field=(30, 30), seed=7)
    game.add_side("green", first=True)
    game.add_unit("green", "section", at=(10, 5), quality="veteran")
    game.add_unit("tan", "section", at=(10, 12))
    game.start()
    shot = dataclasses.replace(game.choose(), text="poor")
    events = game.apply(shot, dice=[1, 1, 1, 1, 1])
    assert "poor target at 7 in: rolled 1+1+1+1 = 4, hits 1" in str(events[0])
