"""The search bot, and thinking in slices."""

import gc

import pytest

import armymen
from armymen import Game


@pytest.fixture
def game(root):
    game = Game.from_scenario(root / "examples/scenarios/farmhouse.yaml", seed=7)
    for side in game.sides:
        game.set_bot(side.name, "search")
        game.set_playouts(side.name, 24)
    return game


def test_the_budget_is_saved_and_a_bad_one_refused(game):
    for bad in (0, -1, 1_000_001, 2.5, None):
        with pytest.raises(armymen.BadArgument, match="playouts"):
            game.set_playouts("tan", bad)
    assert [side.playouts for side in Game.load(game.save()).sides] == [24, 24]


def test_slices_end_in_the_choice_that_is_made_at_once(game):
    thought = game.think()
    assert not thought.advance(1)
    with pytest.raises(armymen.Illegal, match="not finished"):
        _ = thought.action
    for _ in range(4):
        thought = game.think()
        while not thought.done:
            thought.advance(50)
        assert thought.action == game.choose()
        game.apply(thought.action)


def test_a_thought_outlives_its_game(game):
    thought = game.clone().think()
    gc.collect()
    assert thought.advance(0)
    assert thought.action == game.choose()
