"""The resolvers of every ruleset, against icepool models written from docs/rules/.

A model draws its inputs, and gives them with a die of the keys that the odds should have.
"""

import random
from fractions import Fraction

import icepool
import pytest
from icepool import Die, d6, d10, d100

import armymen

MODELS = {}
READING = d100 % 100  # SQ-6
SCORES = {"infantry": (2, 1, 2), "armor": (2, 3, 2), "anti-tank": (1, 4, 1)}  # DA-9


def model(ruleset, resolver):
    return lambda function: MODELS.setdefault((ruleset, resolver), function)


def flags(draw, *names):
    return {name: draw.random() < 0.5 for name in names}


def key(name, amount):
    return f"{name}:{amount}" if amount else name


def counted(name, die):
    return die.map(lambda amount: key(name, int(amount)))


def passes(die):
    return die.if_else("passes", "fails")


@model("one-page", "shot")
def op_shot(draw):
    arms = {"rifleman": (20, 1), "submachine-gunner": (10, 2), "machine-gunner": (20, 2)}
    unit, given = draw.choice(list(arms)), flags(draw, "prone")
    reach, count = arms[unit][0] * (2 if given["prone"] else 1), arms[unit][1]
    distance = draw.randint(0, reach)
    kills = d6.highest(count) >= (5 if 2 * distance <= reach else 6)
    return given | {"unit": unit, "distance": distance}, kills.if_else("killed", "miss")


@model("one-page", "melee")
def op_melee(draw):
    return {}, (d6 + 1 - d6).sign().map({1: "attacker-wins", 0: "tie", -1: "defender-wins"})


@model("one-page", "blast")
def op_blast(draw):
    men = draw.randint(1, 40)
    return {"men": men}, counted("losses", men @ (d6 == 6))


@model("heavy-fire", "shot")
def hf_shot(draw):
    arms = {
        "rifleman": ((4, 10, 12), "MMMMWWWKKSSWWWWWWW"),
        "submachine-gunner": ((3, 6, 9), "MMMMSSSSWWWKKKKKKK"),
        "machine-gunner": ((4, 6, 9), "MMMMSSSWWKKKKKKKKK"),
        "officer": ((3, 5, 7), "MMMMWWWWWWKKKKKKKK"),
    }
    unit, given = draw.choice(list(arms)), flags(draw, "cover", "near_officer", "wounded")
    bands, chart = arms[unit]
    distance = draw.randint(0, 2 * bands[-1]) / 2
    names = {"M": "miss", "K": "killed", "W": "miss" if given["wounded"] else "wounded"}
    names["S"] = "miss" if given["near_officer"] else "suppressed"
    hit = (sum(distance <= band for band in bands) @ d6).map(lambda total: names[chart[total - 1]])
    hit = (3 @ d6 >= 10).if_else("miss", hit) if given["cover"] else hit
    return given | {"unit": unit, "distance": distance}, hit


@model("dirt-bombs", "shot")
def db_shot(draw):
    accuracies = {"shotgun": 1, "pistol": 2, "smg": 3, "rifle": 4, "sniper": 10}
    weapon, given = draw.choice(list(accuracies)), flags(draw, "cover", "binoculars", "wounded")
    accuracy = accuracies[weapon] + given["binoculars"]
    distance = draw.randint(0, 40 * accuracy) / 4
    names = {-1: "miss", 0: "miss" if given["wounded"] else "wounded", 1: "killed"}
    hit = (2 @ d6 - int(distance) // accuracy).sign().map(names)
    hit = (2 @ d6 > 7).if_else(hit, "miss") if given["cover"] else hit
    return given | {"weapon": weapon, "distance": distance}, hit


@model("dirt-bombs", "scatter")
def db_scatter(draw):
    ways = ("north", "east", "south", "west")
    return {}, icepool.map(lambda a, b: "center" if a == b else ways[(a + b - 1) // 3], d6, d6)


@model("dirt-bombs", "wire")
def db_wire(draw):
    return {}, icepool.map(lambda a, b: a == b or a + b == 7, d6, d6).if_else("wounded", "unharmed")


@model("sandtrap", "shot")
def st_shot(draw):
    guns = {"light-cannon": (24, 3, 2, 1), "medium-cannon": (48, 5, 4, 2)}
    guns |= {"heavy-cannon": (72, 9, 5, 4), "bazooka": (12, 4, 4, 4)}
    weapon, armor, given = draw.choice(list(guns)), draw.randint(1, 5), flags(draw, "cover")
    reach, *powers = guns[weapon]
    distance = draw.randint(1, reach)
    third = (3 * distance - 1) // reach
    pierces = d6 <= 3 if powers[third] == armor else Die([powers[third] > armor])
    hits = 2 @ d6 >= (4, 7, 9)[third] + 3 * given["cover"]
    given |= {"weapon": weapon, "distance": distance, "armor": armor}
    return given, hits.if_else(pierces.if_else("destroyed", "bounced"), "miss")


@model("sandtrap", "scatter")
def st_scatter(draw):
    return {}, Die(["short", "long", "left", "right", "on-target", "on-target"])


@model("rally-zone", "fire")
def rz_fire(draw):
    men, given = draw.randint(1, 8), flags(draw, "machine_gun")
    chance = 15 * men + 30 * given["machine_gun"]
    hit = READING.map(lambda reading: (reading < chance) + (reading < chance / 2))
    return given | {"men": men}, hit.map({0: "miss", 1: "casualty", 2: "casualty-and-rally-zone"})


@model("rally-zone", "officer")
def rz_officer(draw):
    attempt = draw.randint(1, 9)
    return {"attempt": attempt}, passes(Die([10, 15, 20]) + 50 - 10 * (attempt - 1) > READING)


@model("rally-zone", "snipe")
def rz_snipe(draw):
    points = draw.randint(0, 120)
    return {"points": points}, (points > READING).if_else("killed", "miss")


@model("efficiency-levels", "fire")
def el_fire(draw):
    men, given = draw.randint(1, 8), flags(draw, "machine_gun", "cover")
    points = (15 * men + 30 * given["machine_gun"]) // (2 if given["cover"] else 1)
    levels = d10.map(lambda face: max(min(points * face // 200, 5), face == 10))
    return given | {"men": men}, counted("losses", levels)


@model("kriegsspiel", "fire")
def ks_fire(draw):
    pool, target, distance = draw.randint(1, 7), draw.choice(["great", "ok"]), draw.randint(0, 9)
    divisor, pins_from = (1, 7) if target == "great" else (2, 9)  # KS-4, at close range
    total = (pool @ d6).clip(None, 30)
    fire = total.map(lambda row: key("pinned" if row >= pins_from else "hits", row // divisor))
    return {"pool": pool, "target": target, "distance": distance}, fire


@model("kriegsspiel", "wound")
def ks_wound(draw):
    return {}, Die(["close-shave", "wounded", "killed"])


@model("kriegsspiel", "move")
def ks_move(draw):
    pool = draw.randint(1, 10)
    return {"pool": pool}, counted("inches", pool @ d6)


def volley(draw, count, die):
    firer, target = draw.choices(list(SCORES), k=2)
    score = SCORES[firer][list(SCORES).index(target)]
    return {"firer": firer, "target": target}, counted("losses", max(count, 0) @ (die <= 2) * score)


@model("dice-allocation", "fire")
def da_fire(draw):
    pool, given = draw.randint(0, 30), flags(draw, "cover", "long_range")
    arms, losses = volley(draw, pool - 2 * sum(given.values()), d10)
    return given | arms | {"pool": pool}, losses


@model("dice-allocation", "morale")
def da_morale(draw):
    return {}, passes(READING < 70)


@model("island-assault", "fire")
def ia_fire(draw):
    pools = {"elite": 7, "regular": 6, "recruit": 5}
    quality, given = draw.choice(list(pools)), flags(draw, "cover")
    arms, losses = volley(draw, pools[quality] - given["cover"], d6)
    return given | arms | {"quality": quality}, losses


@model("island-assault", "orders")
def ia_orders(draw):
    return {}, counted("orders", 8 @ (d6 <= 4))


def test_every_ruleset_has_a_model():
    assert {ruleset for ruleset, _ in MODELS} == set(armymen.rulesets())


@pytest.mark.parametrize(("ruleset", "resolver"), MODELS)
def test_a_resolver_agrees_with_icepool(ruleset, resolver):
    rules, draw = armymen.Rules(ruleset), random.Random(1)
    for _ in range(60):
        inputs, die = MODELS[ruleset, resolver](draw)
        odds = rules.odds(resolver, **inputs)
        assert set(odds) == set(die), inputs
        for outcome, chance in odds.items():
            if isinstance(chance, Fraction):
                assert chance == die.probability(outcome), inputs
            else:
                assert die.denominator() >= 2**64, inputs
                assert chance == pytest.approx(die.probability(outcome), rel=1e-12, abs=0), inputs
