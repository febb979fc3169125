"""armymen replay: checking a log, action by action."""

from pathlib import Path

import click

from ..errors import BadFile
from ..game import Game
from ..script import Script
from ..words import EntryKind
from . import options
from .inputs import load_script, side_named, suggest_script
from .narration import battle_object, event_objects, heading, narrate, standing
from .outputs import check_outputs, check_view, write_pictures
from .terminal import console, counted, print_json, say


def _open_log(log: Path, script: Script | None) -> Game:
    try:
        return Game.from_log(log, script)
    except BadFile as refusal:
        suggest_script(refusal, log, script)
        if not str(refusal).endswith(("and not a replay's log", "this is not a replay")):
            raise
    raise BadFile(f"{log} is not a log: `armymen play --record LOG` writes one")


def _count(game: Game) -> dict[str, int]:
    history = game.history
    return {
        "actions": len(history),
        "table_dice": sum(entry.supplied for entry in history),
        "umpire": sum(entry.kind is EntryKind.UMPIRE for entry in history),
    }


@click.command(short_help="Check a log, and make a page of it.")
@click.argument("log", type=Path)
@click.option("--tell", is_flag=True, help="Tell every event too.")
@options.html
@options.svg
@options.view
@options.script
@options.json
def replay(
    log: Path,
    tell: bool,
    html: str | None,
    svg: str | None,
    view: str | None,
    script: str | None,
    json: bool,
) -> None:
    """Play LOG again, and name the first action that does not come out as it says.

    It also counts what no replay can check: dice that were rolled at a table, and the
    umpire's actions.
    """
    check_view(view, html, svg)
    check_outputs(html, svg, inputs=[log, script])
    game = _open_log(log, load_script(script))
    counts = _count(game)
    write_pictures(game, html, svg, None if view is None else side_named(game, view))
    if json:
        print_json(
            battle_object(game) | counts | ({"events": event_objects(game.events)} if tell else {})
        )
        return
    say(heading(game), "bold")
    if tell:
        narrate(game, game.events, console())
        say()
    say(f"The log is sound: {counted(counts['actions'], 'action')}, each as it says.")
    say(f"With table dice, taken on trust: {counts['table_dice']:,}.")
    say(f"By the umpire or a script, outside the rules: {counts['umpire']:,}.")
    say(standing(game), "bold")
