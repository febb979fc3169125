"""Outbreak: a declared game of three sides, with melee and with zombies that a step moves."""

import pytest

import armymen
from armymen import BadArgument, BadFile, Game, Illegal, Ruleset, Script
from armymen.pictures import reference_sheet

TEXT = """\
name: outbreak
sides: 3
columns:
  weapons: {range: length, shots: integer}
  units: {move: length, hits: {default: 1}, gun: {type: weapons, default: none}}
tables:
  weapons: {shotgun: {range: 6, shots: 3}, rifle: {range: 20, shots: 1}}
  units:
    cop: {move: 5, gun: shotgun}
    hunter: {move: 5, gun: rifle}
    zombie: {move: 3}
state:
  piece: {wounds: {most: 9, fatal_at: hits}}
  side: {supplies: {most: 9, default: 2}}
rules:
  OB-1: A shot hits on 4 & kills.
  OB-2: Whoever loses a brawl is wounded.
resolvers:
  brawl: {inputs: {unit: units}, outcomes: [lose, win], rule: OB-2}
turn: {points: 2}
actions:
  move: {allowance: move}
  shoot: {role: attack, reach: gun.range, rule: OB-1}
  brawl: {role: attack, reach: contact, rule: OB-2}
  spar: {target: friend, rule: OB-2}
  flare: {by: side, takes: at}
"""

SCENARIO = """\
ruleset: outbreak
field: [40, 30]
first: green
sides:
- {name: green, units: [{type: cop, name: Ann, at: [10, 10]}, {type: cop, name: Al, at: [2, 28]}]}
- {name: tan, units: [{type: hunter, name: Bo, at: [28, 10]}]}
- name: dead
  units: [{type: zombie, name: Zed, at: [11.05, 10]}, {type: zombie, name: Zoe, at: [38, 28]}]
"""


def fight(act, one, other):
    won = act.resolve("brawl", about={"actor": one, "target": other}, unit=one.type) == "win"
    (other if won else one).wounds += 1


def shoot(act, order):
    order.target.wounds += sum(act.dice.roll() >= 4 for _ in range(order.actor.gun.shots))


def brawl(act, order):
    fight(act, order.actor, order.target)


def flare(act, order):
    order.side.supplies -= 1


FUNCTIONS = {
    "resolvers.brawl": lambda call, dice: "win" if dice.throw() >= 4 else "lose",
    "actions.shoot.apply": shoot,
    "actions.brawl.apply": brawl,
    "actions.spar.apply": brawl,
    "actions.flare.apply": flare,
    "turn.ready": lambda act, piece: piece.type != "zombie",
}


def outbreak(text=TEXT, scenario=SCENARIO, **others):
    rules = Ruleset(text)
    for name, function in (FUNCTIONS | others).items():
        rules.define(name.replace("__", "."))(function)
    return Game.from_text(scenario, 1, script=Script(rules))


def give(game, order, *dice):
    return game.apply(game.parse(order), dice or None)


def killer_in(events):
    (death,) = (event for event in events if event.kind == "killed")
    return death.actor


def test_a_blow_is_not_told_as_a_shot():
    assert "green cop Ann attacks dead zombie Zed:" in give(outbreak(), "brawl Ann Zed", 6)[0].text
    assert "green cop Ann rolls for green cop Al:" in give(outbreak(), "spar Ann Al", 6)[0].text


@pytest.mark.parametrize(("face", "winner"), [(6, "Ann"), (1, "Zed")])
def test_the_winner_of_a_brawl_is_the_killer(face, winner):
    game = outbreak()
    assert killer_in(give(game, "brawl Ann Zed", face)) == game.unit(winner).id


@pytest.mark.parametrize(("face", "winner"), [(6, "Zed"), (1, "Ann")])
def test_a_fight_in_a_step_names_both_and_credits_the_winner(face, winner):
    game = outbreak(turn__end_go=lambda act: fight(act, *map(act.game.piece, ("Zed", "Ann"))))
    events = give(game, "pass Al", face)
    assert "dead zombie Zed rolls against green cop Ann:" in events[0].text
    assert killer_in(events) == game.unit(winner).id


def test_a_man_whose_gun_bursts_is_not_his_targets_kill():
    game = outbreak(actions__shoot__apply=brawl)
    assert killer_in(give(game, "shoot Ann Zed", 1)) == game.unit("Ann").id


def test_an_order_has_its_side():
    game = outbreak()
    give(game, "flare 5,5")
    assert [game.get(side, "supplies") for side in game.sides] == [1, 2, 2]


def test_an_amount_can_be_a_column_of_the_units_weapon():
    game = outbreak()
    with pytest.raises(Illegal, match="is 18 in away, and green cop Ann reaches 6"):
        give(game, "shoot Ann Bo")
    give(game, "pass Al")
    assert killer_in(give(game, "shoot Bo Ann", 4)) == game.unit("Bo").id

    unarmed = outbreak(TEXT.replace("gun: shotgun", "gun: none"))
    with pytest.raises(Illegal, match="reaches 0"):
        give(unarmed, "shoot Ann Zed")


@pytest.mark.parametrize(
    ("amount", "told"),
    [
        ("gun.rnage", 'did you mean "range"'),
        ("gnu.range", 'unknown column "gnu"'),
        ("gun.shots", 'reach needs the type length, which "shots" does not have'),
        ("move.range", '"move" is not a row of a table'),
        ("gun.", "unknown column"),
        ("g" * 200 + ".range", "unknown column"),
    ],
)
def test_a_wrong_dotted_amount_is_refused(amount, told):
    with pytest.raises(BadFile, match=told):
        Ruleset(TEXT.replace("gun.range", amount))


def test_greedy_does_not_brawl_with_a_better_gun_in_hand():
    """A brawl kills 4 times in 8. Three shots kill 7 times, and with no shots he must brawl."""
    assert outbreak().choose().kind == "shoot"
    assert outbreak(TEXT.replace("shots: 3", "shots: 0")).choose().kind == "brawl"


def test_a_piece_does_not_pass_for_the_row_that_has_its_id():
    game = outbreak(actions__brawl__apply=lambda act, order: act.resolve("brawl", unit=order.actor))
    with pytest.raises(BadArgument, match=r"the input unit cannot be a unit.*piece\.type"):
        give(game, "brawl Ann Zed")


def test_a_third_side_is_told_of_the_key_that_allows_it():
    with pytest.raises(
        armymen.Error, match='at most 2 sides; its declaration can allow more, with "sides"'
    ):
        outbreak(TEXT.replace("sides: 3\n", ""))


def test_a_side_that_all_arrives_later_is_told_why_it_cannot():
    with pytest.raises(armymen.Error, match="tan has no units on the field: not all can arrive"):
        outbreak(scenario=SCENARIO.replace("name: Bo,", "name: Bo, arrives: 3,"))


def test_an_unknown_step_is_told_the_steps():
    with pytest.raises(armymen.Error, match=r"choose from .*start_turn, end_turn, start_phase"):
        Ruleset(TEXT).on("turn_end")(print)
    with pytest.raises(armymen.Error, match="choose from cost, reach, urgent, check, offer, apply"):
        Ruleset(TEXT).amount("actions.shoot.distance")(print)
    with pytest.raises(armymen.Error, match=r'did you mean "turn\.end_turn"'):
        Ruleset(TEXT).on("end_trun")(print)


@pytest.mark.parametrize(("name", "told"), [("at", "use act.move"), ("side", "cannot be assigned")])
def test_what_cannot_be_assigned_says_so(name, told):
    game = outbreak(actions__brawl__apply=lambda act, order: setattr(order.actor, name, 1))
    with pytest.raises(BadArgument, match=told):
        give(game, "brawl Ann Zed")


@pytest.mark.parametrize("order", ["move Ann 5 7", "move 1 4 2", "flare 18 20"])
def test_a_place_without_its_comma_is_explained(order):
    with pytest.raises(BadArgument, match="a place is written with a comma"):
        outbreak().parse(order)


def test_the_sheet_has_the_games_own_rules():
    sheet = reference_sheet(outbreak().rules)
    assert "A shot hits on 4 &amp; kills." in sheet
    assert "A declared game" not in sheet
    assert "<h2>rules</h2>" not in reference_sheet(armymen.Rules("one-page"))

    text = "name: more\nextends: one-page\nrules: {MO-1: Nobody runs.}"
    extended = armymen.Rules("more", Script(Ruleset(text)))
    section = reference_sheet(extended).partition("<h2>rules</h2>")[2].partition("</section>")[0]
    assert "Nobody runs." in section and section.count("<li>") == 1
