"""Skirmish: squads take turns, run short of ammunition, break and rally."""

from armymen import Act, Dice, Inputs, Order, Piece, RuleGroup, Ruleset, Script

rules = Ruleset("""
name: skirmish
options: {turn_limit: 15, flight: {type: length, default: 6, help: how far a broken squad runs}}
columns:
  units: {move: length, range: length, shots: integer, need: integer, hits: integer, leads: flag}
tables:
  units:
    rifleman: {move: 6, range: 18, shots: 1, need: 4, hits: 2}
    gunner: {move: 4, range: 24, shots: 3, need: 5, hits: 2, figure: machine-gun}
    sergeant: {move: 6, range: 12, shots: 2, need: 4, hits: 3, leads: yes, figure: officer}
state:
  piece:
    wounds: {most: 9, fatal_at: hits, rule: SK-3}
    ammo: {most: 3, default: 3, rule: SK-4}
  group:
    fleeing: {type: flag, tone: hindrance, rule: SK-5}
rules:
  SK-1: The sides roll for the first go, and activate a squad in turn. Each man has two actions.
  SK-2: Each die of a shot hits on the firer's need, less 1 for cover and 1 past half range.
  SK-3: Each hit is a wound, and a man dies when his wounds reach his hits.
  SK-4: A man has ammunition for three shots, and then spends an action to reload.
  SK-5: A squad that loses a man needs 6 on 2d6, less its losses, plus 2 for a leader; or it flees.
  SK-6: A fleeing squad rolls the same to rally as the turn ends, or runs on. At an edge it is lost.
events:
  reloaded: "{actor} reloads"
  broke: "{group} breaks and runs"
  rallied: "{group} rallies"
resolvers:
  shot:
    inputs: {unit: units, distance: length, cover: flag}
    outcomes: [miss, hit]
    counts: yes
    says: "{unit} at {distance}{cover? into cover}"
    dice: a d6 for each of the unit's shots, at its need; -1 for cover, -1 past half range
    rule: SK-2
  nerve:
    inputs: {losses: integer, led: flag}
    outcomes: [fails, holds]
    dice: 6 or more on 2d6; -1 for each man lost, +2 for a leader
    rule: SK-5
turn: {activation: group, points: 2, initiative: each-turn, rule: SK-1}
actions:
  move: {allowance: move}
  shoot: {role: attack, reach: range, sight: yes, rule: SK-2, help: fires at an enemy}
  reload: {rule: SK-4, help: makes up a man's ammunition}
""")


@rules.resolver("shot")
def shot(call: Inputs, dice: Dice) -> tuple[str, int]:
    modifiers = {"cover": -call.cover, "long range": -(call.distance > call.unit.range / 2)}
    hits = dice.throw(call.unit.shots, need=call.unit.need, need_most=6, modifiers=modifiers)
    return "hit" if hits else "miss", hits


@rules.resolver("nerve")
def nerve(call: Inputs, dice: Dice) -> str:
    total = dice.throw(2, need=6, modifiers={"losses": -call.losses, "a leader": 2 * call.led})
    return "holds" if total >= 6 else "fails"


def holds(act: Act, squad: RuleGroup) -> bool:
    led = any(man.leads for man in squad.pieces)
    return act.resolve("nerve", about=squad, losses=squad.lost, led=led) == "holds"


def flee(act: Act, squad: RuleGroup) -> None:
    width, depth = act.game.field
    for man in squad.pieces:
        if man.enemies:
            act.move(man, man.enemies[0], -act.game.flight, "SK-5")
        x, y = man.at
        if min(x, y, width - x, depth - y) < 1:
            act.withdraw(man, "SK-6")


@rules.check("shoot")
def has_ammo(act: Act, order: Order) -> tuple[str, str] | None:
    return None if order.actor.ammo else (f"{order.actor} must reload first", "SK-4")


@rules.action("shoot")
def shoot(act: Act, order: Order) -> None:
    firer, target, squad = order.actor, order.target, order.target.group
    sight = act.game.sight(firer, target)
    firer.ammo = max(firer.ammo - 1, 0)
    hits = act.resolve("shot", unit=firer.type, distance=sight.distance, cover=sight.cover).amount
    target.wounds += hits
    if not target.in_play and squad.pieces and not squad.fleeing and not holds(act, squad):
        squad.fleeing = True
        act.tell("broke", group=squad, rule="SK-5")
        flee(act, squad)


@rules.check("reload")
def has_room(act: Act, order: Order) -> str | None:
    return f"{order.actor} is fully loaded" if order.actor.ammo == 3 else None


@rules.action("reload")
def reload(act: Act, order: Order) -> None:
    order.actor.ammo = 3
    act.tell("reloaded", order.actor)


@rules.amount("actions.reload.urgent")
def is_empty(act: Act, man: Piece) -> bool:
    return man.ammo == 0


@rules.define("turn.ready")
def stands(act: Act, man: Piece) -> bool:
    return not man.group.fleeing


@rules.on("end_turn")
def rally(act: Act) -> None:
    for squad in act.game.groups:
        if squad.fleeing and holds(act, squad):
            squad.fleeing = False
            act.tell("rallied", group=squad, rule="SK-6")
        elif squad.fleeing:
            flee(act, squad)


script = Script(rules)
