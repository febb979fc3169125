"""What the command reads: scenarios, saves, logs, rules and scripts."""

import os
import re
import runpy
import sys
import traceback
from difflib import get_close_matches
from pathlib import Path
from typing import Literal

from .. import _native as c
from ..errors import BadArgument, BadFile, Error, MissingCallback, UnknownName
from ..example_files import examples
from ..game import Game
from ..rules import Rules
from ..script import Script, script_handle
from ..simulation import _set_bots
from ..tables import Row, Table, Value

Kind = Literal["scenario", "save", "log"]
Edits = dict[str, Value]
_SCRIPT_MODULE = "armymen_script"
# How the library's reader of scenarios ends its refusal of another reader's file.
_REFERRALS: dict[Kind, str] = {
    "save": "this is a saved game, and not a scenario",
    "log": "this is a replay's log, and not a scenario",
}


def find(file: str) -> Path:
    """A file of the user's comes before an example of that name."""
    path, known = Path(file), examples()
    if os.path.exists(path) and not os.path.isdir(path):
        return path
    if file in known:
        return known[file]
    if not os.path.exists(path) and (near := get_close_matches(file, known, 1, 0.65)):
        raise BadFile(f'{file}: No such file; did you mean the example "{near[0]}"?')
    return path


def suggest_script(refusal: BadFile, path: Path, script: Script | None) -> None:
    """Where a file's ruleset is unknown, name a script beside it that may well declare it."""
    unknown = re.search(r'unknown ruleset "([\w-]+)"', str(refusal))
    if script is not None or not unknown:
        return
    likely = (path.parent / f"{stem}.py" for stem in (path.stem, unknown[1]))
    beside = next(filter(os.path.isfile, likely), None)
    if beside or "did you mean" not in str(refusal):
        refusal.args = (f"{refusal} (for a game of your own, add --script {beside or 'FILE.py'})",)


def read_game(path: Path, script: Script | None, seed: int | None = None) -> tuple[Kind, Game]:
    """A scenario's game is not yet started. A pipe can be read only once, so it must be one."""
    try:
        return "scenario", Game.from_scenario(path, seed, script=script, start=False)
    except BadFile as refusal:
        suggest_script(refusal, path, script)
        kinds = [kind for kind, words in _REFERRALS.items() if str(refusal).endswith(words)]
        if not kinds or not os.path.isfile(path):
            raise
    (kind,) = kinds
    if seed is not None:
        raise BadArgument(f"{path} is a {kind}, which has its own dice: leave out --seed")
    try:
        return kind, (Game.from_log if kind == "log" else Game.load)(path, script)
    except BadFile as refusal:
        suggest_script(refusal, path, script)
        raise


def open_game(
    path: Path, script: Script | None, seed: int | None = None, edits: Edits | None = None
) -> Game:
    """A scenario is edited as its file would be, and a save or a log by the umpire."""
    kind, game = read_game(path, script, seed)
    # Counts come last, as the other settings may be what allows them.
    for setting, value in sorted(
        (edits or {}).items(), key=lambda one: one[0].startswith("count.")
    ):
        if kind == "scenario":
            game = _varied(game, setting, value, script)
        else:
            game.umpire.set_rule(*cell_of(setting), value)
    return game


def _varied(game: Game, setting: str, value: Value, script: Script | None) -> Game:
    try:
        handle = c.am_scenario_vary(
            game.scenario(), None, setting, str(value), game.seed, script_handle(script)
        )
    except Error as error:  # the place is in a text that the user has not seen
        error.args = (re.sub(r"scenario:\d+:\d+: ", "", str(error), count=1),)
        raise
    return Game._from_handle(handle)


def cell_of(setting: str) -> tuple[str, str | None, str]:
    """The table, the row and the column."""
    match setting.split("."):
        case [option] | ["options", option]:
            return "options", None, option
        case [table, row, column]:
            return table, row, column
    raise BadArgument(f"a setting is an OPTION or a TABLE.ROW.COLUMN, not {setting!r}")


def bots_named(bots: str | None) -> list[str] | None:
    return None if bots is None else bots.split(",")


def set_bots(game: Game, bots: str | None) -> None:
    _set_bots(game, bots_named(bots), "--bots")


def side_named(game: Game, name: str) -> str:
    """As the game spells it."""
    return game._side(game._side_id(name)).name


def open_rules(name: str, script: Script | None, edits: Edits) -> Rules:
    """A ruleset's, or those of a file with its own options and tables."""
    try:
        rules = Rules(name, script)
    except UnknownName:
        if not (os.path.exists(name) or name in examples() or {".", os.sep} & set(name)):
            raise
        rules = open_game(find(name), script).rules.clone()
    for setting, value in edits.items():
        table, row, column = cell_of(setting)
        Row(Table(rules, table), row)[column] = value
    return rules


def load_script(file: str | None) -> Script | None:
    if file is None:
        return None
    if not os.path.isfile(file):
        raise BadFile(f"{file}: No such file")
    sys.path.insert(0, str(Path(file).resolve().parent))  # as `python FILE` would
    script = runpy.run_path(file, run_name=_SCRIPT_MODULE).get("script")
    if not isinstance(script, Script):
        raise BadFile(f"{file} must define `script`, an armymen.Script")
    return script


def cause_of(error: BaseException) -> str:
    """In one line, which names the place if a user's script is to blame."""
    if isinstance(error, MissingCallback):
        return f"{error}; give the file that defines them with --script"
    if isinstance(error, SyntaxError):
        return f"{error.filename}:{error.lineno}: {error.msg}"
    cause = str(error) if isinstance(error, Error) else f"{type(error).__name__}: {error}"
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if frame.f_globals.get("__name__") == _SCRIPT_MODULE:
            return f"{frame.f_code.co_filename}:{line}: {cause}"
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}" if error.filename else error.strerror
    return cause
