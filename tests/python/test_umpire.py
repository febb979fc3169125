"""The umpire's actions, where the package adds something to C's."""

import pytest

from armymen import DRAW, Action, BadArgument, Game


@pytest.fixture
def game():
    game = Game("one-page", field=(30, 30), seed=1)
    game.add_side("green", first=True)
    game.add_terrain("wall", (20, 20), size=(4, 1), height=5, name="hedge")
    game.add_unit("green", "rifleman", (5, 5))
    game.add_unit("tan", "rifleman", (5, 20))
    game.start()
    return game


def test_terrain_and_units_do_not_pass_for_one_another(game):
    hedge, man, before = game.terrain[0], game.unit(1), game.hash
    for mistake, complaint in [
        (lambda: game.umpire.kill(hedge), "a unit is needed, not terrain"),
        (lambda: game.apply(Action("shoot", man, hedge)), "a unit is needed, not terrain"),
        (lambda: game.umpire.remove_terrain(man), "terrain is needed, not a unit"),
        (lambda: game.add_unit("tan", "rifleman", (9, 9), group=man), "a group is needed"),
    ]:
        with pytest.raises(BadArgument, match=complaint):
            mistake()
    assert game.hash == before


def test_terrain_keeps_its_height_with_its_kind_and_turns_only_with_its_size(game):
    game.umpire.change_terrain("hedge", kind="wall", size=(4, 2), angle=90)
    assert (game.terrain[0].height, game.terrain[0].corners[0]) == (5, (21, 18))
    with pytest.raises(BadArgument, match="give its size"):
        game.umpire.change_terrain("hedge", angle=45)


def test_a_unit_gets_its_values_though_an_observer_of_its_arrival_fails(game):
    game.on("arrived", lambda event: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        game.add_unit("tan", "rifleman", (9, 9), values={"medals": 2})
    assert game.unit(3).values == {"medals": 2}


def test_an_event_has_no_place_that_it_did_not_happen_in(game):
    turn, killed = game.events[0], game.umpire.kill(2)[0]
    assert (turn.kind, turn.origin, turn.to) == ("turn", None, None)
    assert (killed.origin, killed.to) == (None, (5, 20))


def test_he_ends_the_game_in_a_draw(game):
    game.umpire.end(DRAW)
    assert (game.over, game.winner) == (True, None)
