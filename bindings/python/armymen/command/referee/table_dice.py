"""Asking for the dice that a player rolls at the table."""

from collections.abc import Callable, Sequence

from ...dice import Dice
from ...errors import Illegal, NeedDice
from ..roll import faces_in
from .prompt import Prompter

DICE_MODES = ("none", "mine", "all")
"""Whose actions are rolled at the table: nobody's, the people's, or the bots' too."""


def _ask_faces(prompter: Prompter, need: NeedDice) -> list[int]:
    count, sides = need.dice_count, need.dice_sides
    while True:
        answer = prompter.ask(f"  {str(need).partition(': ')[2] or need}> ")
        if not answer:
            dice = Dice()
            return [dice.roll(sides) for _ in range(count)]
        if answer.lower() in ("cancel", "undo"):
            raise Illegal("the order is called off")
        if answer.lower() == "quit":
            raise EOFError
        # Ten-sided dice show their highest face as a 0.
        faces = [face or sides * (sides in (10, 100)) for face in faces_in(answer) or []]
        if len(faces) == count and all(1 <= face <= sides for face in faces):
            return faces
        wanted = "a number" if count == 1 else f"{count} numbers"
        prompter.say(
            f"  Type {wanted} from 1 to {sides}; Enter lets me roll, and cancel goes back."
        )


def with_table_dice(
    prompter: Prompter, act: Callable[[Dice], object], faces: Sequence[int] = (), about: str = ""
) -> None:
    """Tries the action again with each throw that it asks for. Until the last, nothing changes."""
    dice = Dice.supplied(faces)
    while True:
        try:
            act(dice)
        except NeedDice as need:
            if about:
                prompter.say(about)
                about = ""
            dice.supply(_ask_faces(prompter, need))
        else:
            if dice.left:
                prompter.say(f"Dice that were not needed: {dice.left}.", "yellow")
            return
