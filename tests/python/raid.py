"""Raid: a game declared for the tests, with some of everything."""

import armymen

TEXT = """\
name: raid
options: {turn_limit: 12, blast: {type: length, default: 2}}
columns:
  weapons: {need: {least: 2, most: 6}}
  units: {move: length, range: length, hits: {default: 2}, gun: weapons}
  terrain: {noisy: flag}
tables:
  weapons: {carbine: {need: 4}, scope: {need: 3}}
  units:
    trooper: {move: 6, range: 18, gun: carbine}
    sniper: {move: 4, range: 30, hits: 1, gun: scope}
  terrain: {gravel: {like: rough, noisy: yes}}
state:
  piece:
    wounds: {most: 9, fatal_at: hits, rule: RA-2}
    ammo: {most: 2, default: 2}
    foe: piece
    spare: {type: weapons, default: none}
  group: {mood: [steady, shaken]}
  side: {bombs: {most: 3, default: 1}}
  game: {noise: {most: 1000}}
rules:
  RA-1: A shot hits on the gun's need, with 1 off for cover.
  RA-2: A man dies of as many wounds as he has hits.
  RA-3: A bomb wounds everyone near it on a 4, and throws them back.
events:
  reloaded: '{actor} reloads'
  burst: {says: 'a bomb bursts at {to}', effect: blast}
resolvers:
  shot:
    inputs: {gun: weapons, cover: flag}
    outcomes: [miss, hit]
    counts: yes
    extras: [margin]
    rule: RA-1
turn: {activation: piece, points: 2}
actions:
  move: {allowance: move}
  shoot: {role: attack, reach: range, sight: yes, rule: RA-1}
  bomb: {role: attack, takes: at, reach: 8, cost: 2, rule: RA-3}
  reload: {help: fills the gun}
"""

SCENARIO = """\
ruleset: raid
field: [36, 24]
first: green
terrain: [{kind: gravel, name: pit, at: [18, 18], radius: 3}]
sides:
- {name: green, units: [{type: trooper, name: Al, at: [10, 8]}, {type: sniper, at: [2, 16]}]}
- {name: tan, units: [{type: trooper, name: Bo, at: [16, 8]}, {type: sniper, at: [34, 16]}]}
"""


def shot(call, dice):
    total = dice.throw(need=call.gun.need, modifiers={"cover": -call.cover})
    hit = total >= call.gun.need
    return "hit" if hit else "miss", int(hit), {"margin": total - call.gun.need}


def shoot(act, order):
    man, target = order.actor, order.target
    target.wounds += act.resolve(
        "shot", gun=man.gun, cover=act.game.sight(man, target).cover
    ).amount
    man.ammo -= 1
    target.foe = man


def has_ammo(act, order):
    return order.actor.ammo == 0 and "there is no ammo left"


def bomb(act, order):
    order.actor.side.bombs -= 1
    act.tell("burst", order.actor, at=order.at, radius=act.game.blast)
    for piece in act.game.pieces_near(order.at, act.game.blast):
        if act.dice.roll() >= 4:
            act.move(piece, order.at, -3)
            piece.wounds += 1


def has_bombs(act, order):
    if not order.actor.side.bombs:
        raise armymen.Illegal("there are no bombs left")


def reload(act, order):
    act.set(order.actor, "ammo", 2)
    act.tell("reloaded", order.actor)


def is_empty(act, piece):
    return piece.ammo == 0


def ruleset(**others):
    """Each keyword replaces or adds a function, with __ for its dots."""
    rules = armymen.Ruleset(TEXT)
    rules.resolver("shot")(shot)
    for name, effect in {"shoot": shoot, "bomb": bomb, "reload": reload}.items():
        rules.action(name)(effect)
    rules.check("shoot")(has_ammo)
    rules.check("bomb")(has_bombs)
    rules.amount("actions.reload.urgent")(is_empty)
    for name, function in others.items():
        rules.define(name.replace("__", "."))(function)
    return rules


def game(**others):
    return armymen.Game.from_text(SCENARIO, 1, script=armymen.Script(ruleset(**others)))
