"""armymen roll: one roll, with the library's dice or a player's own."""

import re
from dataclasses import asdict
from typing import Any

import click

from ..dice import Dice, seed_or_fresh
from ..tables import Value
from . import options
from .attacks import Attack, carry_out, open_attack
from .inputs import load_script
from .narration import event_objects
from .terminal import complain, print_json, say, seed_keys


def faces_in(text: str) -> list[int] | None:
    """None unless it is a list such as 2,3 or 2 3."""
    words = re.split(r"[\s,+]+", text.strip())
    return list(map(int, words)) if all(re.fullmatch("[0-9]{1,9}", w) for w in words) else None


def _faces(_: click.Context, __: click.Parameter, text: str | None) -> list[int] | None:
    faces = None if text is None else faces_in(text)
    if text is not None and faces is None:
        raise click.BadParameter(f"{text!r} is not a list of faces such as 2,3")
    return faces


@click.command(short_help="Make a roll, or look up the dice that you rolled.")
@options.ruleset
@options.resolver
@options.inputs
@click.option("--dice", "faces", metavar="2,3", callback=_faces, help="The faces that you rolled.")
@options.seed
@options.edits
@options.script
@options.json
def roll(
    ruleset: str,
    resolver: str,
    inputs: dict[str, Any],
    faces: list[int] | None,
    seed: int | None,
    edits: dict[str, Value],
    script: str | None,
    json: bool,
) -> None:
    """Make a ROLL, and explain it. `armymen rules RULESET rolls` lists each with its inputs.

    RULESET may also be a scenario, for its own options and tables. ROLL may also be a whole attack,
    as for `armymen odds`.

    \b
      armymen roll dirt-bombs shot weapon=rifle distance=23 --dice 2,3
      armymen roll dirt-bombs shoot actor=grenadier target=rifle distance=8 targets=3
    """
    if faces and seed is not None:
        raise click.UsageError("give --dice or --seed, not both")
    asked = open_attack(ruleset, resolver, inputs, load_script(script), edits)
    drawn, seed = not faces and seed is None, None if faces else seed_or_fresh(seed)
    dice = Dice.supplied(faces) if faces else Dice(seed)
    if isinstance(asked, Attack):
        events = carry_out(asked, dice)
        rules, lines = asked.game.rules, [event.text for event in events]
        told: dict[str, Any] = {"attack": asked.summary, "events": event_objects(events)}
    else:
        outcome = asked.resolve(resolver, dice=dice, **inputs)
        rules, lines, told = asked, [outcome.text], asdict(outcome)
    if faces and dice.left:
        complain(f"these dice were not needed: {','.join(map(str, faces[-dice.left :]))}")
    if json:
        print_json({"ruleset": rules.name, **seed_keys(seed)} | told)
        return
    for line in lines:
        say(line)
    if drawn:
        say(f"Seed {seed}.", "dim")
