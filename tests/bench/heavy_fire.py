"""Heavy Fire, written again in Python, as a user would write it. It has no army limits or scale."""

from __future__ import annotations

from armymen import Act, Dice, Inputs, Order, Piece, Ruleset, Script

CHARTS = {
    "rifle": "MMMMWWWKKSSWWWWWWW",
    "submachine-gun": "MMMMSSSSWWWKKKKKKK",
    "machine-gun": "MMMMSSSWWKKKKKKKKK",
    "pistol": "MMMMWWWWWWKKKKKKKK",
}
RESULTS = {"M": "miss", "S": "suppressed", "W": "wounded", "K": "killed"}
UNITS = {
    "rifleman": (2, 2, 5, 4, 10, 12, "rifle", False),
    "submachine-gunner": (3, 2, 4, 3, 6, 9, "submachine-gun", False),
    "machine-gunner": (4, 1, 3, 4, 6, 9, "machine-gun", False),
    "officer": (6, 2, 5, 3, 5, 7, "pistol", True),
}
COLUMNS = {
    **dict.fromkeys(["worth", "actions"], "integer"),
    **dict.fromkeys(["move", "three_dice", "two_dice", "range"], "length"),
    "chart": "charts",
    "officer": "flag",
}

rules = Ruleset(
    {
        "name": "heavy-fire-in-python",
        "facing": True,
        "options": {
            "activations": {"default": 2},
            "cover_save": {"default": 10},
            "suppression": {"most": 9, "default": 2},
            "officer_reach": {"type": "length", "default": 4},
            "reload": "flag",
            "shots_per_load": {"most": 99, "default": 3},
        },
        "columns": {
            "charts": {f"on{total}": list(RESULTS.values()) for total in range(1, 19)},
            "units": COLUMNS,
        },
        "tables": {
            "charts": {
                name: {f"on{total}": RESULTS[letter] for total, letter in enumerate(chart, 1)}
                for name, chart in CHARTS.items()
            },
            "units": {name: dict(zip(COLUMNS, row, strict=True)) for name, row in UNITS.items()},
        },
        "state": {
            "piece": {
                "suppressed": {"most": 9, "tone": "hindrance"},
                "wounded": {"type": "flag", "tone": "harm"},
                "sits_out": "flag",
                "shots": {"most": 99},
            }
        },
        "events": {
            "suppressed": "{target} is suppressed",
            "wounded": "{target} is wounded",
            "reloaded": "{actor} reloads",
            "recovered": "{actor} is no longer suppressed",
        },
        "resolvers": {
            "shot": {
                "inputs": {
                    "unit": "units",
                    "distance": "length",
                    **dict.fromkeys(["cover", "near_officer", "wounded"], "flag"),
                },
                "outcomes": list(RESULTS.values()),
            }
        },
        "turn": {"points": "actions", "activations": "activations", "initiative": "runs-on"},
        "actions": {
            "shoot": {"role": "attack", "reach": "range", "sight": True},
            "reload": {},
            "move": {"allowance": "move"},
        },
    }
)


@rules.resolver("shot")
def shot(call: Inputs, dice: Dice) -> str:
    unit, distance = call.unit, call.distance
    count = 3 if distance <= unit.three_dice else 2 if distance <= unit.two_dice else 1
    result = unit.chart[f"on{dice.throw(count)}"]
    if (result == "suppressed" and call.near_officer) or (result == "wounded" and call.wounded):
        return "miss"
    if result != "miss" and call.cover:
        save = call.options.cover_save
        return "miss" if dice.throw(3, need=save, purpose="cover") >= save else result
    return result


@rules.amount("actions.reload.urgent")
def must_reload(act: Act, man: Piece) -> bool:
    return man.shots > 0 and man.shots >= act.game.shots_per_load


@rules.check("shoot")
def check_shoot(act: Act, order: Order) -> str | None:
    return "he must reload first" if must_reload(act, order.actor) else None


@rules.action("shoot")
def shoot(act: Act, order: Order) -> None:
    game, firer, target = act.game, order.actor, order.target
    sight, near = game.sight(firer, target), game.pieces_near(target, game.officer_reach)
    result = act.resolve(
        "shot",
        unit=firer.type,
        distance=sight.distance,
        cover=sight.cover,
        near_officer=any(man.officer and man.side == target.side for man in near),
        wounded=target.wounded,
    )
    if game.reload:
        firer.shots += 1
    if result == "killed":
        act.kill(target, firer)
    elif result == "wounded":
        target.wounded = True
        act.tell("wounded", firer, target)
    elif result == "suppressed":
        target.suppressed = game.suppression
        if not target.activated:
            target.activated = target.sits_out = True
        act.tell("suppressed", firer, target)


@rules.check("reload")
def check_reload(act: Act, order: Order) -> str | None:
    return None if order.actor.shots else "he is fully loaded"


@rules.action("reload")
def reload(act: Act, order: Order) -> None:
    order.actor.shots = 0
    act.tell("reloaded", order.actor)


@rules.amount("actions.move.allowance")
def allowance(act: Act, man: Piece, usual: float) -> float:
    return usual / 2 if man.wounded else usual


@rules.on("start_turn")
def sit_out(act: Act) -> None:
    for man in act.game.pieces:
        if man.sits_out:
            man.suppressed -= 1
            if not man.suppressed:
                man.sits_out = False
                act.tell("recovered", man)
        if man.suppressed:
            man.activated = man.sits_out = True


script = Script(rules)
