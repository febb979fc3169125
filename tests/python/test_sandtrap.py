"""Groups, traits, passengers and views, as a Python script uses them."""

import pytest

import armymen
from armymen import Action, Game


@pytest.fixture
def game():
    """Tan's two units come first, and one of them is deep in a forest."""
    rules = armymen.Rules("sandtrap", concealment=True, edge="north")
    game = Game(rules, field=(72, 72), seed=1)
    game.add_terrain("forest", at=(36, 60), radius=12)
    game.add_unit("tan", "bazooka", at=(36, 60), name="Fox")
    game.add_unit("tan", "rifleman", at=(10, 60))
    game.add_side("green", first=True)
    game.add_group("green", "riders", morale=-1)
    truck = game.add_unit("green", "truck", at=(30, 10), group="riders", name="Betsy")
    game.add_unit("green", "rifleman", carrier=truck, group="riders", grenades=True)
    return game


def test_groups_traits_and_passengers_are_set_up(game):
    man = game.unit(4)
    assert (man.carrier, man.at, man.state["grenades"]) == (game.unit("Betsy"), (30, 10), True)
    assert (str(man.group), man.group.in_play) == ("green riders", 2)
    assert game.group("green", "Riders").state["morale"] == -1
    game.start()
    assert [group.name for group in game.groups] == ["riders", ""]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda game: game.add_unit("green", "rifleman", (5, 5), grenade=True), '"grenades"'),
        (lambda game: game.add_unit("green", "jeep", (5, 5), grenades=True), "ST-8"),
        (lambda game: game.add_unit("green", "jeep", (5, 5), group="rider"), '"riders"'),
        (lambda game: game.add_unit("green", "jeep", (5, 5), carrier="Betsy"), "no at"),
        (lambda game: game.add_group("green", "heroes", morale=-7), "from -6 to 6"),
    ],
)
def test_a_bad_trait_or_group_changes_nothing(game, change, words):
    before = game.hash
    with pytest.raises(armymen.Error, match=words):
        change(game)
    assert game.hash == before


def test_an_action_made_on_a_view_is_relayed_with_its_ids(game):
    game.start()
    view = game.view("green")
    assert [str(unit) for unit in view.units] == [
        "tan rifleman 1",
        "green truck Betsy",
        "green rifleman 3",
    ]
    assert (view.viewer, game.viewer, game.unit("Fox").hidden) == ("green", None, True)
    with pytest.raises(armymen.Illegal, match="green rifleman 3 is aboard"):
        game.relay(Action("move", 3, path=[(30, 12)]))
    game.relay(Action("move", view.unit("Betsy"), path=[(30, 20)]))
    assert game.unit("Betsy").at == (30, 20)


def test_the_coin_keeps_its_question(game):
    game.start()
    (event,) = game.apply(Action("flip", text="Is the shoe a hill?"), dice=[2])
    assert (event.outcome.outcome, game.unit(event.actor).name) == ("tails", "Is the shoe a hill?")


def test_a_cell_says_whether_it_is_a_ruling():
    units = armymen.Rules("sandtrap").units
    assert units["armored-car"].is_ruling("traverse")
    assert not units["light-tank"].is_ruling("traverse")
    chart = armymen.Rules("heavy-fire").tables["charts"]["machine-gun"]
    assert [total for total in chart if chart.is_ruling(total)] == [str(n) for n in range(13, 19)]
