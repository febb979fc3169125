"""armymen odds: the exact chances of one roll."""

from fractions import Fraction
from typing import Any

import click
from rich.console import Console

from ..chances import Odds
from ..pictures import plot_odds
from ..pictures.odds_table import fraction_of, percent
from ..tables import Value
from ..words import Measure
from . import options
from .attacks import Attack, open_attack
from .inputs import load_script
from .outputs import check_outputs, write_plot
from .terminal import console, plain, print_json, print_table, say

_LONGEST_BAR = 30


def print_odds(odds: Odds[Any], on: Console, what: str = "result") -> None:
    likeliest, block = max(odds.values()), "#" if on.options.ascii_only else "\u2588"
    rows = (
        (
            str(result),
            fraction_of(chance),
            percent(float(chance)),
            plain(block * round(_LONGEST_BAR * chance / likeliest), "green"),
        )
        for result, chance in odds.items()
    )
    print_table([what, "exactly", "chance", ""], rows, "<>><", on)


def _odds_object(odds: Odds[Any]) -> dict[str, Any]:
    return {
        "odds": {
            result: str(chance) if isinstance(chance, Fraction) else None
            for result, chance in odds.items()
        },
        "chances": {result: float(chance) for result, chance in odds.items()},
        "mean": float(odds.mean),
    }


def _tell_of_attack(attack: Attack, json: bool) -> None:
    game, action = attack
    lost = game.attack_odds(action)
    harm = game.attack_odds(action, measure=Measure.HARM) if action.target else None
    friends = game.attack_odds(action, measure=Measure.FRIENDS_LOST)
    if json:
        told = {"ruleset": game.rules.name, "attack": attack.summary} | _odds_object(lost)
        print_json(
            told | {"harm": harm and _odds_object(harm), "friends_lost": _odds_object(friends)}
        )
        return
    say(attack.summary, "bold")
    for what, odds in ("enemies lost", lost), ("harm to it", harm), ("friends lost", friends):
        if odds and (odds is lost or (odds.mean and odds != lost)):
            say()
            print_odds(odds, console(), what)
            say(f"The mean is {float(odds.mean):.2f}.")


@click.command(short_help="Give the exact odds of a roll, or of a whole attack.")
@options.ruleset
@options.resolver
@options.inputs
@options.edits
@options.plot
@click.option(
    "--against",
    default="distance",
    show_default=True,
    metavar="NAME",
    help="The input that the plot varies, which may then be left out.",
)
@options.script
@options.json
def odds(
    ruleset: str,
    resolver: str,
    inputs: dict[str, Value],
    edits: dict[str, Value],
    plot: str | None,
    against: str,
    script: str | None,
    json: bool,
) -> None:
    """Give the exact odds of a ROLL. `armymen rules RULESET rolls` lists each with its inputs.

    RULESET may also be a scenario, for its own options and tables.

    \b
      armymen odds dirt-bombs shot weapon=rifle distance=23 cover=yes
      armymen odds dirt-bombs shot weapon=rifle --plot range.png

    ROLL may also be a whole attack: an action with an actor, a target and a distance, and perhaps
    targets=N in a row, spacing=, cover=, aspect=front|side|rear, weapon=, amount=, text=, or a pose
    or trait such as target.pose=prone. With a scenario, a save or a log, it may be an order.

    \b
      armymen odds sandtrap shoot actor=half-track target=rifleman distance=R2 targets=4
      armymen odds kitchen-table "shoot Sarge 22"
    """
    check_outputs(plot=plot, inputs=[ruleset, script])
    rules = open_attack(ruleset, resolver, inputs, load_script(script), edits)
    if isinstance(rules, Attack):
        if plot is not None:
            raise click.UsageError("--plot is for a single roll, and not for a whole attack")
        _tell_of_attack(rules, json)
        return
    told: dict[str, Any] = {"ruleset": rules.name, "resolver": resolver}
    chances = rules.odds(resolver, **inputs) if plot is None or against in inputs else None
    if plot is not None:
        rest: dict[str, Any] = {name: one for name, one in inputs.items() if name != against}
        write_plot(plot_odds(rules, resolver, against=against, **rest), plot)
        told["plot"] = plot
    if chances:
        told |= _odds_object(chances)

    if json:
        print_json(told)
    elif chances:
        print_odds(chances, console())
        if chances.mean:
            say(f"The mean amount is {float(chances.mean):.2f}.")
    else:
        say(f"The odds against {against} are in {plot}.")
