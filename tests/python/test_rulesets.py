"""Rulesets that are declared in Python."""

import copy
import gc
import pickle
import sys
import traceback
import weakref
from fractions import Fraction

import pytest
import raid

import armymen
from armymen import Action, BadArgument, BadFile, Game, Illegal, Rules, Ruleset, Script

AL, BO = 1, 3
SHOOT, RELOAD = Action("shoot", AL, BO), Action("reload", AL)


def seen_by_a_rule(look):
    """What `look(act, order)` gives as the effect of Al's reloading."""
    seen = []
    game = raid.game(actions__reload__apply=lambda act, order: seen.append(look(act, order)))
    game.apply(RELOAD)
    return seen[-1]


def test_an_effect_throws_the_players_dice_and_changes_state():
    game = raid.game()
    (shot,) = game.apply(SHOOT, [4])
    assert (shot.kind, shot.outcome.outcome, shot.outcome.rolls[0].need) == ("shot", "hit", 4)
    assert (game.unit(BO).wounds, game.get(game.unit(AL), "ammo")) == (1, 1)
    assert game.unit(BO).state["foe"] == AL
    with pytest.raises(armymen.NeedDice) as raised:
        game.apply(SHOOT, [])
    assert (raised.value.dice_count, raised.value.dice_sides) == (1, 6)
    assert "killed" in [event.kind for event in game.apply(SHOOT, [6])]


def test_the_odds_count_declared_wounds():
    assert raid.game().attack_odds(SHOOT, SHOOT) == {0: Fraction(3, 4), 1: Fraction(1, 4)}


def test_a_check_refuses_by_returning_or_raising():
    game = raid.game(turn__points=lambda: 9)
    game.apply(SHOOT, [1]), game.apply(SHOOT, [1])
    with pytest.raises(Illegal, match="no ammo") as raised:
        game.check(SHOOT)
    assert raised.value.rule == "RA-1"
    game.apply(Action("bomb", AL, at=(15, 8)), [4])
    assert game.unit(BO).at == (19, 8)
    with pytest.raises(Illegal, match="no bombs"):
        game.check(Action("bomb", AL, at=(15, 8)))
    with pytest.raises(Illegal) as raised:
        raid.game(actions__shoot__check=lambda: ("no", "RA-3")).check(SHOOT)
    assert raised.value.rule == "RA-3"
    with pytest.raises(armymen.CallbackFailed, match="must return the reason"):
        raid.game(actions__shoot__check=lambda: True).check(SHOOT)


def test_a_check_can_refuse_the_armies():
    with pytest.raises(Illegal, match="4 are too many"):
        raid.game(setup__check=lambda act: f"{len(act.game.pieces)} are too many")


def test_facts_read_as_attributes():
    def look(act, order):
        al, game = order.actor, act.game
        bo, (pit,) = game.piece("Bo"), game.terrain_along((18, 18))
        al.foe, al.spare, al.group.mood = bo, game.row("weapons", "scope"), "shaken"
        game.noise += 7
        assert (al.type, al.gun, al.side, al["range"]) == ("trooper", "carbine", "green", 18)
        assert (al.foe, al.foe.foe, al.spare.need, bo.spare) == (bo, None, 3, None)
        assert (al.group.mood, game.noise, game.blast, game.turn) == ("shaken", 7, 2, 1)
        assert (pit.name, pit.kind, pit.noisy, game.terrain) == ("pit", "gravel", True, [pit])
        assert (al.side.pieces, al.enemies, game.pieces_near(al, 6)) == ([1, 2], [3, 4], [al, bo])
        assert al in al.group.pieces and al.group in al.side.groups and al.group != al
        assert (game.distance(al, (13, 12)), game.sight(al, bo).distance) == (5, 6)
        assert (game.path_cost(al, [(10, 12)]), game.elevation(al)) == (4, 0)
        result = act.resolve("shot", about=al.group, gun="scope", cover=True)
        return result.outcome, result.amount, result.extras["margin"]

    outcome, amount, margin = seen_by_a_rule(look)
    assert (outcome == "hit") == (amount == 1) == (margin >= 0)


@pytest.mark.parametrize(
    ("mistake", "told"),
    [
        (lambda act, order: order.actor.amo, 'did you mean "ammo"'),
        (lambda act, order: act.set(order.actor, "ammo", 3), "from 0 to 2"),
        (lambda act, order: setattr(order.actor, "at", (1, 1)), "is the library's"),
        (lambda act, order: act.kill(order.actor.group), "a Piece is needed"),
        (lambda act, order: act.resolve("shot", gun=[]), "gun must be a number, a flag"),
        (lambda act, order: bool(act.resolve("shot", gun="scope")), "neither true nor false"),
        (lambda act, order: act.tell("reloaded"), "needs its actor"),
        (lambda act, order: act.offer(), "only an action's offer"),
        (lambda act, order: act.dice.throw(modifiers=[1]), "modifiers must be a dict"),
        (lambda act, order: act.dice.throw(modifiers=dict.fromkeys("abcdefghij", 1)), "at most 8"),
    ],
)
def test_a_mistake_in_a_rule_is_named(mistake, told):
    with pytest.raises(armymen.Error, match=told):
        seen_by_a_rule(mistake)


def test_a_question_cannot_change_the_game():
    with pytest.raises(BadArgument, match="only an action's apply"):
        raid.game(actions__shoot__check=raid.reload).check(SHOOT)


def test_steps_offers_and_endings():
    def offer(act, order):
        for enemy in order.actor.enemies:
            act.offer(at=(enemy.at[0] - 1, enemy.at[1]))

    def end_activation(act, piece):
        act.withdraw(piece)
        act.kill(piece.enemies[0], piece)
        act.end_game("tan")

    game = raid.game(
        actions__bomb__offer=offer,
        actions__move__allowance=lambda act, piece, usual: usual / 2,
        turn__end_activation=end_activation,
        cover=lambda act, viewer, target: target.type == "trooper",
    )
    assert [each.at for each in game.menu(AL) if each.kind == "bomb"] == [(15, 8)]
    assert game.route(AL, (10, 20)).allowance == 3
    assert game.odds(SHOOT)["hit:1"] == Fraction(1, 3)
    game.apply(Action("pass", AL))
    assert (game.unit(AL).fate, game.unit(BO).fate, game.winner) == ("left", "dead", "tan")


def test_what_was_lent_cannot_be_used_later():
    kept = []

    def shot(call, dice):
        kept.extend([lambda: call.cover, dice.roll, lambda gun=call.gun: gun.need])
        return "miss"

    def shoot(act, order):
        game, dice, man = act.game, act.dice, order.actor
        kept.extend([lambda: game.turn, dice.roll, lambda: man.ammo, lambda: order.at])
        kept.extend([lambda: act.kill(man), lambda: setattr(man, "ammo", 0), lambda: man.side])
        act.resolve("shot", gun="scope")

    raid.game(resolvers__shot=shot, actions__shoot__apply=shoot).apply(SHOOT)
    gc.collect()
    assert len(kept) >= 10
    for use in kept:
        with pytest.raises(BadArgument, match="has returned"):
            use()


@pytest.mark.parametrize("place", ["resolvers__shot", "actions__shoot__apply", "cover"])
def test_an_exception_comes_back_with_its_traceback_and_changes_nothing(place):
    def broken():
        raise ZeroDivisionError("mine")

    game = raid.game(**{place: broken})
    before = game.hash
    with pytest.raises(ZeroDivisionError, match="mine") as raised:
        game.apply(SHOOT)
    assert traceback.extract_tb(raised.tb)[-1].name == "broken"
    assert game.hash == before


def fails_only_in_trials(exception, failures):
    def shoot(act, order):
        if len(act.game.pieces) == 2 and act.game.field != (36, 24):
            failures.append(exception)
            raise exception
        raid.shoot(act, order)

    return shoot


def test_an_exception_in_a_bots_trial_never_surfaces():
    failures = []
    game = raid.game(actions__shoot__apply=fails_only_in_trials(KeyError("stale"), failures))
    game.play(3)
    with pytest.raises(Illegal):
        game.check(Action("shoot", AL, AL))
    game.play()
    assert failures and game.over


def test_ctrl_c_in_a_bots_trial_is_heard():
    game = raid.game(actions__shoot__apply=fails_only_in_trials(KeyboardInterrupt(), []))
    with pytest.raises(KeyboardInterrupt):
        game.play()


def test_a_dict_holds_its_functions():
    rules = Ruleset(
        {
            "name": "darts",
            "tables": {"units": {"player": {}}},
            "resolvers": {
                "dart": {
                    "inputs": {"need": "integer"},
                    "outcomes": ["miss", "hit"],
                    "resolve": lambda call, dice: "hit" if dice.total(2) >= call.need else "miss",
                }
            },
            "actions": {"walk": {"allowance": lambda: 3}, "wave": {"apply": lambda: None}},
        }
    )
    assert Rules(rules).odds("dart", need=9)["hit"] == Fraction(10, 36)
    assert Rules(rules).action_kinds["walk"].role == "move"
    assert repr(Game(rules, (9, 9)).rules) == "<Rules darts>"


@pytest.mark.parametrize(
    ("wrong", "told"),
    [
        ({"columns": {"units": {"move": "lenght"}}}, "^columns.units.move: .*length"),
        ({"turn": {"phases": ["a", "b c"]}}, "^turn.phases: "),
        ({"actions": {"wave": {"cots": 1}}}, '^actions.wave.cots: .*"cost"'),
        ({"actions": {"wave": {}}}, "^actions.wave: .*no function actions.wave.apply"),
        ({"actions": {"wave": {"aply": print}}}, 'did you mean "actions.wave.apply"'),
    ],
)
def test_a_mistake_in_a_dict_names_its_keys(wrong, told):
    with pytest.raises(armymen.Error, match=told):
        Script(Ruleset({"name": "x", "tables": {"units": {"man": {}}}} | wrong))


def test_a_mistake_in_a_file_names_its_line(tmp_path):
    path = tmp_path / "raid.yaml"
    path.write_text(raid.TEXT.replace("noisy: flag", "noisy: flog"))
    with pytest.raises(BadFile, match=r"raid\.yaml:6:20: ") as raised:
        Ruleset(path)
    assert raised.value.line == 6
    with pytest.raises(BadFile, match="No such file"):
        Ruleset("absent.yaml")


def test_a_function_that_does_not_fit_is_refused_at_once():
    rules = raid.ruleset()
    with pytest.raises(armymen.UnknownName, match=r"turn\.end_turn"):
        rules.on("end_trun")(lambda: None)
    with pytest.raises(BadArgument, match=r"is called with \(act\)"):
        rules.on("end_turn")(raid.shoot)
    script = Script(rules)
    with pytest.warns(match="made already lack turn.end_turn"):
        rules.on("end_turn")(lambda: None)
    assert [each.name for each in script.callbacks] == ["raid"]


def test_a_declared_game_is_copied_stored_and_conforms():
    script = Script(raid.ruleset())
    game = Game.from_text(raid.SCENARIO, 1, script=script)
    game.conform(3)
    game.play(5)
    copies = [pickle.loads(pickle.dumps(game)), copy.deepcopy(game), Game.load(game.save(), script)]
    for each in [game, *copies]:
        each.play()
    assert {each.hash for each in copies} == {game.hash, Game.from_log(game.log(), script).hash}
    rules = pickle.loads(pickle.dumps(Rules("raid", script, blast=3)))
    assert repr(rules) == "<Rules raid blast=3.0>"
    assert rules.odds("shot", gun="scope")["hit:1"] == Fraction(2, 3)


def test_conform_finds_an_impure_rule():
    counter = iter(range(10**6))
    game = raid.game(turn__end_go=lambda act: act.set(act.game, "noise", next(counter) % 1000))
    with pytest.raises(armymen.Error, match="pure"):
        game.conform(1)


def test_a_rule_that_holds_its_game_is_collected():
    def play():
        game = raid.game(turn__end_turn=lambda: game)
        return weakref.ref(game)

    reference = play()
    gc.collect()
    assert reference() is None


def test_any_game_answers_the_questions_that_rules_ask():
    game = Game("heavy-fire", (20, 20))
    game.add_side("green")
    man = game.add_unit("green", "rifleman", (5, 10))
    game.add_terrain("rough", (8, 10), size=(2, 20))
    assert game.get(man, "range") == game.rules.units["rifleman"].range
    assert game.get(None, "turn_limit") == game.rules.options.turn_limit
    assert (game.pieces_near((5, 13), 3), game.pieces_near((5, 13), 2.9)) == ([man], [])
    assert [each.kind for each in game.terrain_along(man, (12, 10))] == ["rough"]
    assert (game.terrain_along(man), game.elevation((1, 1))) == ([], 0)
    assert game.path_cost(man, [(11, 10)]) == 4 + 2 * 2


def test_a_replacement_explains_itself_with_many_modifiers():
    rules, modifiers = Rules("one-page"), {f"reason {n}": 1 for n in range(6)}

    @rules.replace("shot")
    def own_shot(call, dice):
        total = dice.throw(2, need=13, reason="far off", modifiers=modifiers | {"unused": 0})
        call.explain("the wind is up", "XX-1")
        return "killed" if total >= 13 else "miss"

    rules.modify("shot", lambda call: call.add_modifier(-1, "dusk"), name="dusk")
    outcome = rules.resolve("shot", unit="rifleman", distance=5, dice=[4, 4])
    (roll,) = outcome.rolls
    assert (outcome.outcome, outcome.rule, roll.need, roll.result) == ("killed", "XX-1", 13, 13)
    assert {reason: amount for amount, reason in roll.modifiers} == modifiers | {"dusk": -1}
    assert all(words in outcome.text for words in ("far off", "the wind is up", "reason 5"))


def test_a_rule_that_asks_only_the_first_time_is_pure(root, run):
    """The package itself looks for its arrays only once, so this takes a new process."""
    program = """
import runpy, armymen
script = runpy.run_path("examples/rulesets/skirmish.py")["script"]
game = armymen.Game.from_scenario("examples/rulesets/skirmish.yaml", 0, script=script)
game.umpire.wound(12)
while not (shots := [each for each in game.menu() if each.target == 12]):
    game.apply(game.menu()[-1])
print(*game.apply(shots[0], dice=[6] * 9))
"""
    assert "nerve needs 6" in run(sys.executable, "-c", program, cwd=root)
