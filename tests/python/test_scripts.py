"""Callbacks from Python: their effects, their errors and their lifetimes."""

import copy
import gc
import json
import pickle
import traceback
import weakref
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction

import pytest

import armymen
from armymen import Action, Game, Script

DUEL = """
ruleset: one-page
field: [24, 24]
first: green
sides:
- {name: green, units: [{type: rifleman, name: Sarge, at: [12, 4], values: {veteran: yes}}]}
- {name: tan, units: [{type: rifleman, at: [12, 20]}, {type: rifleman, at: [18, 20]}]}
"""
SHOT = Action("shoot", 1, 2)  # at long range, which needs a 6 (OP-5)


def duel(script=None, seed=3):
    return Game.from_text(DUEL, seed, script=script)


def script_of(role, *subject_and_function):
    script = Script()
    getattr(script, role)(*subject_and_function)
    return script


def veterans(shot):
    if shot.actor and shot.actor.values.get("veteran"):
        shot.add_modifier(+1, "a veteran")


def test_a_modifier_shows_in_the_odds_and_the_explanation():
    game = duel(script_of("modify", "shot", veterans))
    assert duel().odds(SHOT)["killed"] == Fraction(1, 6)
    assert game.odds(SHOT)["killed"] == game.attack_odds(SHOT).at_least(1) == Fraction(2, 6)
    shot, killed = game.apply(SHOT, dice=[5])
    assert "a veteran" in shot.text
    assert killed.target == 2


def test_a_modifier_can_assign_an_input():
    def point_blank(shot):
        shot["distance"] = 1

    near = armymen.Rules("one-page").odds("shot", unit="rifleman", distance=1)
    assert duel(script_of("modify", "shot", point_blank)).odds(SHOT) == near != duel().odds(SHOT)


def test_a_replacement_that_rolls_twice_has_exact_odds():
    def second_try(shot, dice):
        first = shot.original()
        return first if first.outcome == "killed" else shot.original()

    game = duel(script_of("replace", "shot", second_try))
    assert game.odds(SHOT)["killed"] == 1 - Fraction(5, 6) ** 2
    with pytest.raises(armymen.NeedDice):
        game.apply(SHOT, dice=[1])
    assert game.apply(SHOT, dice=[1, 6])[1].kind == "killed"


def test_a_replacement_adds_the_modifiers_to_its_own_roll():
    script = script_of("modify", "shot", veterans)
    script.replace(
        "shot", lambda shot, dice: ["miss", "killed"][dice.roll(8) + shot.modifier_total > 7]
    )
    assert duel(script).odds(SHOT)["killed"] == Fraction(2, 8)


def test_a_veto_gives_its_reason_and_thins_the_menu():
    game = duel(script_of("veto", lambda game, action: action.kind == "shoot" and "a truce"))
    with pytest.raises(armymen.Illegal, match="a truce") as refusal:
        game.apply(SHOT)
    assert refusal.value.rule == "GR-12"
    game.play(most_actions=30)
    assert "shot" not in {event.kind for event in game.events}


@pytest.mark.parametrize(("verdict", "winner"), [("tan", "tan"), (armymen.DRAW, None)])
def test_victory_terms_end_the_game(verdict, winner):
    game = duel(script_of("victory", lambda game, _: verdict if game.turn == 2 else None))
    game.apply(Action("end-turn"))
    game.apply(Action("end-turn"))
    assert (game.over, game.winner, game.ending) == (True, winner, "script")


class Oops(Exception):
    pass


@pytest.mark.parametrize(
    "role", ["modify shot", "replace shot", "veto", "victory", "answer hidden", "on shot"]
)
def test_an_exception_arrives_with_its_traceback_and_the_game_goes_on(role):
    broken = False

    def sometimes_broken(*given):
        if broken:
            raise Oops("no luck")
        return given[0].original() if role == "replace shot" else None

    game, plain = duel(script_of(*role.split(), sometimes_broken)), duel()
    broken = True
    with pytest.raises(Oops, match="no luck") as failure:
        game.apply(SHOT)
    assert traceback.extract_tb(failure.tb)[-1].name == "sometimes_broken"
    if role == "on shot":
        plain.apply(SHOT)
    assert game.hash == plain.hash

    broken = False
    game.play()
    plain.play()
    assert game.hash == plain.hash


@pytest.mark.parametrize(
    ("role", "answer", "complaint"),
    [
        ("replace shot", None, "must return an outcome"),
        ("replace shot", "maimed", "maimed"),
        ("veto", 3, "must return a reason"),
        ("victory", "blue", "blue"),
        ("answer hidden", "yes", "must return a number"),
        ("answer hidden", 2, "the share hidden"),
    ],
)
def test_an_answer_that_will_not_do_is_named(role, answer, complaint):
    with pytest.raises(armymen.Error, match=complaint):
        duel(script_of(*role.split(), lambda *_: answer)).apply(SHOT)


def test_an_input_assigned_as_an_attribute_is_not_lost():
    def closer(shot):
        shot.distance = 1

    with pytest.raises(armymen.BadArgument, match=r"call\['distance'\]"):
        duel(script_of("modify", "shot", closer)).apply(SHOT)


def test_a_query_cannot_change_the_game():
    game = duel(script_of("modify", "shot", lambda shot: shot.game.umpire.kill(shot.target)))
    with pytest.raises(armymen.BadArgument, match="only an observer"):
        game.apply(SHOT)
    assert game.hash == duel().hash


def test_what_a_callback_was_lent_is_an_error_afterwards():
    kept = []

    def hoard(shot, dice):
        kept.extend([lambda: shot["distance"], lambda: dice.roll(6)])
        return "miss"

    script = script_of("replace", "shot", hoard)
    script.on("game-over", lambda event: kept.append(lambda: event.game.turn))
    armymen.simulate(duel(script), battles=1, seed=1)
    for use in kept[0], kept[1], kept[-1]:
        with pytest.raises(armymen.BadArgument):
            use()


def test_a_game_that_its_own_observer_holds_is_collected():
    def make():
        game = duel()
        game.on("shot", lambda event: game.turn)
        return weakref.ref(game)

    reference = make()
    gc.collect()
    assert reference() is None


def test_a_clone_keeps_the_callbacks_of_a_game_that_is_gone():
    clone = duel(script_of("replace", "shot", lambda shot, dice: "killed")).clone()
    gc.collect()
    assert clone.odds(SHOT)["killed"] == 1


@pytest.mark.parametrize(
    "duplicate", [copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_from_mid_game_ends_the_same(duplicate):
    game = duel(script_of("modify", "shot", veterans))
    game.play(most_actions=3)
    twin = duplicate(game)
    game.play()
    twin.play()
    assert twin.hash == game.hash
    assert [callback.name for callback in twin.callbacks] == ["veterans"]


def test_a_save_names_the_callbacks_that_it_lacks(tmp_path):
    script = script_of("modify", "shot", veterans)
    game = duel(script)
    game.save(tmp_path / "duel.json")
    with pytest.raises(armymen.MissingCallback, match='the modifier "veterans" for shot'):
        Game.load(tmp_path / "duel.json")
    assert Game.load(str(tmp_path / "duel.json"), script).hash == game.hash
    assert [path.name for path in tmp_path.iterdir()] == ["duel.json"]


def test_a_replay_needs_no_host_and_names_an_altered_action():
    game = duel(script_of("answer", "hidden", lambda question: question.to.at[0] > 15))
    game.play()
    lines = game.log().splitlines()
    assert Game.from_log("\n".join(lines)).hash == game.hash

    number = next(n for n, line in enumerate(lines) if n and '"dice": [' in line)
    lines[number] = lines[number].replace('"dice": [', '"dice": [6, ')
    with pytest.raises(armymen.Differs, match=f"action {number} .shoot. differs") as difference:
        Game.from_log("\n".join(lines))
    assert difference.value.line == number + 1


def test_simulation_follows_a_house_rule_on_any_workers():
    game = duel(script_of("modify", "shot", veterans))
    alone = armymen.simulate(game, battles=200, seed=1)
    with pytest.warns(UserWarning, match="calling thread"):
        assert armymen.simulate(game, battles=200, seed=1, threads=2) == alone
    with ProcessPoolExecutor(2) as workers:
        assert armymen.simulate(game, battles=200, seed=1, executor=workers) == alone
    assert alone != armymen.simulate(duel(), battles=200, seed=1)


def test_a_scenario_names_a_bot_of_its_script(tmp_path):
    script = Script()
    script.bot(lambda view: Action("end-turn"), name="idler")
    path = tmp_path / "idle.yaml"
    path.write_text(DUEL.replace("name: green,", "name: green, bot: idler,"))
    with pytest.raises(armymen.BadFile, match="idler"):
        Game.from_scenario(path)
    assert armymen.simulate(path, 5, 1, script=script).wins == {"green": 0, "tan": 5}
    assert armymen.vary(path, "turn_limit", 3, script=script).sides[0].bot == "idler"


def test_the_umpire_is_undone_and_replayed_like_any_action():
    game = duel()
    before = game.hash
    game.umpire.move("Sarge", (3, 3))
    game.values["weather"] = "rain"
    game.umpire.kill(3, by="Sarge")
    assert Game.from_log(game.log()).hash == game.hash
    assert game.roster("green") == [
        {"type": "rifleman", "name": "Sarge", "kills": 1, "values": {"veteran": True}}
    ]
    game.undo(3)
    assert (game.hash, dict(game.values)) == (before, {})


@pytest.mark.parametrize("comment", ["", "# A duel\n"])
def test_a_scenario_is_not_a_replay(comment):
    with pytest.raises(armymen.BadFile, match="replay") as refusal:
        Game.from_log(comment + DUEL)
    assert "empty" not in str(refusal.value)


def test_a_log_is_not_a_save():
    with pytest.raises(armymen.BadFile, match="log, and not a save"):
        Game.load(duel().log())


def test_a_save_and_a_log_survive_another_programs_json():
    game = duel()
    game.values["note"] = "\U0001f600\U0001f600 \\ud83d\\ude00 \\\U0001f600"
    assert Game.load(json.dumps(json.loads(game.save()))).values == game.values
    lines = [json.dumps(json.loads(line)) for line in game.log().splitlines()]
    assert Game.from_log("\n".join(lines)).values == game.values
