"""The odds of whole attacks, as Python gives them."""

import copy
import pickle
from fractions import Fraction

import pytest
from icepool import Die, d6

import armymen
from armymen import Action, Game


def facing_off(ruleset, firer, firers, target, targets, distance):
    game = Game(ruleset, field=(60, 60), seed=1)
    game.add_side("green", first=True)
    green = [game.add_unit("green", firer, at=(30 + 2 * i, 20)) for i in range(firers)]
    tan = [game.add_unit("tan", target, at=(30 + 2 * i, 20 + distance)) for i in range(targets)]
    game.start()
    return game, [Action("shoot", unit, tan[0]) for unit in green]


def test_a_blast_has_fractions_a_mean_and_a_tail():
    game, shots = facing_off("one-page", "mortar", 1, "rifleman", 3, 20)
    odds = game.attack_odds(*shots)
    assert odds == {n: Fraction(ways, 216) for n, ways in enumerate([125, 75, 15, 1])}
    assert (odds.mean, odds.at_least(2)) == (Fraction(1, 2), Fraction(16, 216))
    assert game.attack_odds(*shots, measure="friends-lost") == {0: 1}
    assert pickle.loads(pickle.dumps(odds)).mean == copy.deepcopy(odds).mean == Fraction(1, 2)


def test_kriegsspiel_sections_wear_one_down_as_icepool_says():
    game, shots = facing_off("kriegsspiel", "section", 3, "section", 1, 7)
    hits = 3 @ ((3 @ d6) // 2)  # KS-4: close range, and an ok target
    # KS-2 and KS-6: at 9 deaths, which is 18 wounds, it has no dice and takes no more hits.
    worn = Die([0])
    after = [worn := worn.map(lambda n: n if n >= 18 else n + Die([0, 1, 2])) for _ in range(27)]
    harm = hits.map(lambda count: after[count - 1])
    expected = {amount: float(harm.probability(amount)) for amount in harm}
    assert game.attack_odds(*shots, measure="harm") == pytest.approx(expected, rel=1e-12, abs=0)


def test_bad_attacks_are_refused():
    game, shots = facing_off("one-page", "rifleman", 1, "rifleman", 1, 20)
    with pytest.raises(armymen.BadArgument, match="at least one"):
        game.attack_odds()
    with pytest.raises(armymen.BadArgument):
        game.attack_odds(shots)
    with pytest.raises(armymen.UnknownName, match="measure"):
        game.attack_odds(*shots, measure="glory")
    with pytest.raises(armymen.Illegal, match="attack 2"):
        game.attack_odds(*shots, *shots)


def test_a_vast_function_is_refused_after_few_runs():
    runs = []
    with pytest.raises(armymen.Limit, match="runs"):
        armymen.odds(lambda dice: runs.append(0) or sum(dice.roll(6) for _ in range(20)))
    assert len(runs) < 20_000
