"""armymen play: one battle, fought by bots or by people."""

import shlex
from itertools import chain

import click

from . import options
from .inputs import Edits, find, load_script, open_game, set_bots, side_named
from .narration import battle_object, event_objects, heading, narrate, scores, standing
from .outputs import check_outputs, check_view, write_output, write_pictures
from .referee import DICE_MODES, Autosave, Referee
from .terminal import console, plain, print_json, say


def _tell_how_to_resume(referee: Referee, file: str, bots: str | None, script: str | None) -> None:
    given = [("--human", side) for side in referee.people]
    given += [("--dice", referee.dice)] * (referee.dice != "none")
    given += [(name, one) for name, one in (("--bots", bots), ("--script", script)) if one]
    command = shlex.join(["armymen", "play", file, *chain(*given)])
    referee.prompter.say()
    referee.prompter.console.print(plain(f"To go on: {command}"), soft_wrap=True)


@click.command(short_help="Fight a battle: watch the bots, or take a side.")
@options.file
@options.seed
@options.bots
@click.option(
    "--human",
    "humans",
    multiple=True,
    metavar="SIDE",
    help="Give this side's orders yourself. Repeat it for each person.",
)
@click.option(
    "--dice",
    type=click.Choice(DICE_MODES),
    help="With --human, which dice you roll at the table and type in; none if left out.",
)
@click.option("--record", metavar="LOG", help="Write a log, to replay or to resume.")
@options.edits
@options.html
@options.svg
@options.view
@options.script
@options.json
def play(
    file: str,
    seed: int | None,
    bots: str | None,
    humans: tuple[str, ...],
    dice: str | None,
    record: str | None,
    edits: Edits,
    html: str | None,
    svg: str | None,
    view: str | None,
    script: str | None,
    json: bool,
) -> None:
    """Fight the battle in FILE, and tell every roll. A save or a log goes on where it stopped.

    \b
      armymen play kitchen-table --seed 7 --html battle.html
      armymen play farmhouse --human green --bots search --dice mine
      armymen play kitchen-table --set units.rifleman.range=30 --set count.tan.rifleman=4
    """
    if dice and not humans:
        raise click.UsageError("--dice needs --human")
    path = find(file)
    check_view(view, html, svg)
    check_outputs(record, html, svg, inputs=[path, script])
    game = open_game(path, load_script(script), seed, edits)
    set_bots(game, bots)
    people = list(dict.fromkeys(side_named(game, side) for side in humans))
    view = None if view is None else side_named(game, view)

    if people:
        autosave = Autosave(game, path, record, reserved=[script, html, svg])
        referee = Referee(game, people, dice or "none", autosave, console(stderr=json))
        if kept := referee.run():
            _tell_how_to_resume(referee, kept, bots, script)
        if not game.over:
            view = view or people[0]
    else:
        game.play()
        if record is not None:
            write_output(game.log(), record)
    if game.started:
        write_pictures(game, html, svg, view)

    if json:
        print_json(
            battle_object(game) | {"events": event_objects(game.events) if game.over else []}
        )
    elif not people:
        say(heading(game), "bold")
        narrate(game, game.events, console())
        say()
        for line in scores(game):
            say(line)
        say(standing(game), "bold")
