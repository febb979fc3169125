"""Whole attacks, army lists, play --set, and what check tells."""

import io
import json
import sys
from fractions import Fraction

import pytest
from test_command import attempt, command  # noqa: F401

import armymen
from armymen import Game, Rules
from armymen.command.inputs import open_game

# ruff: noqa: F811


@pytest.fixture
def skirmish(root):
    return root / "examples/rulesets/skirmish.py"


def test_st_7_a_burst_has_the_odds_of_ten_shots(command):
    line = "odds sandtrap shoot actor=heavy-machine-gunner target=riflemen distance=R2 --json"
    miss = 1 - Fraction(10, 36)  # 9 or more on two dice, at long range
    assert Fraction(command(line)["odds"]["0"]) == miss**10
    odds = command(line, "targets=3")["odds"]
    assert Fraction(odds["1"]) == 10 * (1 - miss) * miss**9 and list(odds) == list("0123")
    assert list(command(line, "targets=3", "spacing=3")["odds"]) == list("01")  # outside the cup


def test_st_5_the_aspect_chooses_the_armor(command):
    line = "odds sandtrap shoot actor=light-tank target=medium-tank distance=6 --json"
    assert command(line)["mean"] == 0 < command(line, "aspect=rear")["mean"]


@pytest.mark.parametrize(
    ("ruleset", "man", "more"),
    [
        ("heavy-fire", "rifleman", "cover=yes"),
        ("dirt-bombs", "rifle", "cover=yes"),
        ("dirt-bombs", "rifle", "cover=wall"),
        ("one-page", "rifleman", "--set=units.rifleman.range=10"),
        ("rally-zone", "squad", "cover=yes"),
        ("efficiency-levels", "squad", "cover=yes"),
        ("kriegsspiel", "section", "amount=1"),
        ("dice-allocation", "infantry", "cover=yes"),
        ("island-assault", "infantry", "cover=yes"),
    ],
)
def test_each_ruleset_stages_an_attack_that_an_input_weakens(command, ruleset, man, more):
    line = f"{ruleset} shoot actor={man} target={man} distance=7.5 --json"
    plain, weaker = (command(f"odds {line}", *extra)["harm"]["mean"] for extra in ([], [more]))
    assert 0 < weaker < plain
    assert command(f"roll {line} --seed 1")["events"][0]["kind"] == "shot"


def test_a_pose_reaches_the_figure(command, attempt):
    line = "odds one-page shoot actor=rifleman target=rifleman distance=22 --json"
    assert attempt(line)[0] == 1 and command(line, "actor.pose=prone")["mean"]


def test_sk_2_a_declared_attack(command, skirmish):
    line = "odds skirmish shoot actor=gunner target=rifleman distance=10 cover=yes --json --script"
    assert command(line, skirmish)["odds"]["1"] == "2/27"  # two or three sixes on three dice


def test_a_grenade_is_rolled_to_its_end(command, attempt):
    line = "roll sandtrap shell actor=rifleman actor.grenades=yes weapon=hand-grenade"
    line += " target=rifleman distance=I-1 targets=3"
    face = next(
        n for n, row in Rules("sandtrap").tables["faces"].items() if row.scatter == "on-target"
    )
    told = command(line, "--dice", face)
    assert told.count("is killed") == 3 and "to play" not in told
    assert command(line, "--seed", 5) == command(line, "--seed", 5)
    code, out, errors = attempt(
        "roll dirt-bombs shoot actor=grenadier target=rifle distance=8 --dice 3"
    )
    assert (code, out) == (1, "") and "second die" in errors


def test_an_order_is_weighed_out_of_turn(command, kitchen_table):
    game = Game.from_scenario(kitchen_table, 1)
    shots = (
        each
        for unit in game.units
        for each in game.suppose(unit).menu(unit)
        if each.kind == "shoot"
    )
    orders = list({game.unit(each.actor).side: game.spell(each) for each in shots}.values())
    assert len(orders) == 2
    for order in orders:
        expected = game.attack_odds(game.parse(order), out_of_turn=True)
        told = command("odds kitchen-table --json", order)
        assert told["odds"] == {str(lost): str(chance) for lost, chance in expected.items()}
    assert "fires at" in command("roll kitchen-table --seed 1", orders[0])


STAGED = "odds one-page shoot actor=rifleman target=rifleman"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (STAGED, "needs a value for distance"),
        (f"{STAGED} distance=far", "distance must be a length"),
        (f"{STAGED} distance=80", "out of range"),
        (f"{STAGED} distance=0", "[GR-2]"),
        (f"{STAGED} distance=8 targets=0", "from 1 to 100"),
        (f"{STAGED} distance=8 targts=2", 'did you mean "targets"'),
        (f"{STAGED} distance=8 aspect=top", "front, side or rear"),
        (f"{STAGED} distance=8 cover=wal", '"wall"'),
        (f"{STAGED} distance=8 actor.brave=yes", "unknown trait"),
        ("odds one-page move", "neither a roll nor an attack"),
        ("odds rally-zone strike actor=squad target=squad distance=8", "cannot be staged"),
        ("play farmhouse --set count.tan.rifleman=40", "= 40: this rifleman brings tan to 17"),
        ("play farmhouse --set relod=yes", 'did you mean "reload"'),
        ("army one-page 3 riflmen", 'did you mean "rifleman"'),
        ("army one-page 0 riflemen", "from 1 to 2000"),
        ("army one-page 3 riflemen x2", "not an entry"),
    ],
)
def test_bad_input_names_its_cause(attempt, line, words):
    code, out, errors = attempt(line)
    assert (code, out, errors.count("\n")) == (1, "", 1) and words in errors


def test_hf_1_a_list_is_priced_and_limited(command, attempt):
    told = command("army heavy-fire 3 Riflemen, officer, submachine gunner x1 --json")
    entries = [(each["count"], each["type"], each["price"]) for each in told["entries"]]
    assert entries == [(3, "rifleman", 2), (1, "officer", 6), (1, "submachine-gunner", 3)]
    assert (told["price"], told["legal"], told["funds"]) == (15, True, None)

    code, out, errors = attempt("army heavy-fire 3 officers, 8 riflemen")
    assert code == 1 and "officer_limit is 2 [HF-1]" in errors
    assert "point_limit is 15" in out and "34 points" in out
    assert "is legal" in command("army heavy-fire 8 riflemen --set point_limit=16")


def test_db_5_a_list_is_bought(command, attempt):
    told = command("army dirt-bombs 2x rifle + grenadier, sprinting smg, 4 tanks")
    assert "$1190" in told and told.endswith("legal, with $310 to spare.\n")
    for line, rule in {
        "7 tanks": "DB-2",
        "leader": "DB-2",
        "sprinting tank": "DB-4",
        "3 tanks --set units.tank.stock=2": "DB-9",
    }.items():
        code, out, _ = attempt(f"army dirt-bombs {line} --json")
        assert code == 1 and json.loads(out)["faults"][0].endswith(f"[{rule}]")


def test_a_house_rule_sets_the_price(command, tmp_path):
    sale = "import armymen\nscript = armymen.Script()\n"
    sale += "script.replace('price', name='sale')(lambda call, dice: ('dollars', 7))\n"
    (tmp_path / "sale.py").write_text(sale)
    assert command("army dirt-bombs 9 tanks --script sale.py --json")["price"] == 63


def test_a_list_comes_from_a_file_or_a_pipe(command, attempt, tmp_path, monkeypatch):
    text = "# Mine\r\n3 riflemen, officer  # Joe\r\n\r\n"
    for encoding in "utf-8-sig", "utf-16":
        (tmp_path / "list.txt").write_bytes(text.encode(encoding))
        assert command("army heavy-fire list.txt --json")["price"] == 12
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(f"{text}2 tanks".encode())))
    assert 'line 4: unknown unit "tanks"' in attempt("army heavy-fire")[2]


@pytest.mark.parametrize("ruleset", armymen.rulesets())
def test_the_bare_table_refuses_no_type_for_its_own_reasons(attempt, ruleset):
    line = f"army {ruleset} {', '.join(Rules(ruleset).units)} --json"
    faults = json.loads(attempt(line)[1])["faults"]
    assert all(fault.endswith(("[DB-2]", "[ST-44]")) for fault in faults)


def test_a_declared_ruleset_has_lists_too(command, skirmish):
    assert "puts no price" in command("army skirmish 3 gunners --script", skirmish)


@pytest.mark.parametrize("name", armymen.examples())
def test_a_setting_changes_only_itself(name):
    path = armymen.examples()[name]
    edited = open_game(path, None, 7, {"turn_limit": "3"})
    assert edited.hash == armymen.vary(path, "turn_limit", 3, seed=7).hash


def test_play_takes_several_settings(command, tmp_path):
    line = "play farmhouse --seed 7 --set count.tan.rifleman=12 --set point_limit=99"
    command(line, "--set", "units.rifleman.range=3ft", "--record", "game.log")
    game = Game.from_log(tmp_path / "game.log")
    assert sum((unit.side, unit.type) == ("tan", "rifleman") for unit in game.units) == 12
    assert (game.seed, game.rules.units["rifleman"].range) == (7, 36)

    Game.from_scenario(armymen.examples()["farmhouse"], 1).save(tmp_path / "game.json")
    told = command("play game.json --set turn_limit=1 --json")
    assert told["turns"] == 1 and told["events"][0]["kind"] == "umpire"


def test_check_tells_terms_prices_and_reinforcements(command):
    told = command("check bridge")
    for words in "survive 10 turns", "reach hill with 2", "14 points", "Turn 20 is the last":
        assert words in told
    assert "green is reinforced in turn 4: 1 machine-gunner" in command("check rescue")
    assert "blue has $1200 to spend" in command("check house")
    green, _ = command("check rescue --json")["sides"]
    assert green["reinforcements"] == [{"turn": 4, "units": {"machine-gunner": 1}}]
    assert (green["price"], green["money"]) == (None, None)
