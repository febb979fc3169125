"""What a person can type to the referee."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from difflib import get_close_matches
from typing import TYPE_CHECKING

from ...errors import BadArgument, Error, Illegal, UnknownName
from ...game import Game
from ...measures import measure_of
from ...records import Action
from ...words import Fate, Role
from ..odds import print_odds
from ..terminal import counted, print_table, written_out
from .board import print_board
from .choices import weigh
from .orders import FallsShort, place_of, read_order, split, unit_id, unquoted
from .roster import notes_of, print_units
from .table_dice import DICE_MODES
from .umpiring import UMPIRE_COMMANDS, act_as_umpire, usage_of

if TYPE_CHECKING:
    from .referee import Referee

_EXAMPLES = (
    ("b", "take the choice with that letter"),
    ("5", "list all that unit 5 can do, with the odds"),
    ("shoot 5 14", "an order: the action, who acts, and on whom"),
    ("move 5 20,12", "to 20 {measure} east and 12 north, by way of any earlier points"),
    ("move 5 north 4", "that far, or with no number, as far as it can"),
    ("move 5 toward 14", "as near as it can get to a unit or a point"),
    ("move 1-8 north", "the same order for each of those units"),
    ("... facing=west", "also weapon=, pose=, amount=, and dice=4,5 for your own roll"),
)


def _own_go(referee: Referee) -> Game:
    if not referee.is_my_go:
        raise Illegal("the battle is over" if referee.game.over else "it is not your go")
    return referee.view()


def _steps(words: list[str]) -> int:
    if words and not re.fullmatch("[1-9][0-9]{0,5}", " ".join(words)):
        raise BadArgument("say how many orders, as in: undo 3")
    return int(words[0]) if words else 1


def _look(referee: Referee, words: list[str]) -> None:
    """look [5]: show the field and the choices again, or a close map round a unit or a point"""
    if not words:
        referee.show(whole=True, again=True)
        return
    view = referee.view()
    print_board(view, referee.prompter.console, place_of(view, " ".join(words)))


def _units(referee: Referee, _: list[str]) -> None:
    """units: list every unit that you know of"""
    view = referee.view()
    known = [unit for unit in view.units if unit.in_play or unit.fate == Fate.RESERVE]
    print_units(view, known, view.menu() if referee.is_my_go else [], referee.prompter.console)
    for holder in (None, *view.groups):
        if notes := notes_of(view.status(holder)):
            referee.prompter.say(f"{holder or 'the game'}: {', '.join(notes)}")


def _odds(referee: Referee, words: list[str]) -> None:
    """odds shoot 5 14: the exact odds of an order, or of a letter, without giving it"""
    view = _own_go(referee)
    if not words:
        raise BadArgument("say of what, as in: odds shoot 5 14")
    action = referee.choices.get(" ".join(words).lower())
    if action is None:
        kind = _meaning(_synonym(view, words[0]), view.rules.actions)
        action, _ = read_order(view, kind, words[1:])
    print_odds(view.odds(action), referee.prompter.console, "first roll")
    if weigh(view, action).stakes.get("kill"):
        referee.prompter.say()
        print_odds(view.attack_odds(action), referee.prompter.console, "enemies lost")


def _measure(referee: Referee, words: list[str]) -> None:
    """measure 5 14: the range, sight and cover from one unit to another"""
    view = referee.view()
    if len(words) != 2:
        raise BadArgument("name two units, as in: measure 5 14")
    one, other = (view.unit(unit_id(view, word)) for word in words)
    sight = view.sight(one, other)
    seen = "in sight" + ", in cover" * sight.cover if sight.visible else "out of sight"
    measure = measure_of(view.rules)
    referee.prompter.say(
        f"{other} is {measure.shown(sight.distance):g} {measure.symbol} from {one}, {seen}"
    )


def _hint(referee: Referee, _: list[str]) -> None:
    """hint: what your side's bot would do"""
    view = _own_go(referee)
    referee.offer(view, [weigh(view, view.choose())])


def _auto(referee: Referee, _: list[str]) -> None:
    """auto: let your side's bot finish this go"""
    _own_go(referee)
    go = referee.go
    while referee.go == go:
        referee.carry_out(referee.view().choose(), is_own=False)


def _undo(referee: Referee, words: list[str]) -> None:
    """undo [N]: take back the last order, and all that came of it"""
    game, wanted = referee.game, _steps(words)
    steps = orders = kept = 0
    try:
        while orders < wanted and game.undo_count:
            game.undo()
            steps += 1
            if game.side_to_act in referee.people:
                orders, kept = orders + 1, steps
    finally:
        game.redo(steps - kept)  # the start, and the bots' opening moves
        referee.rewind_news()
    if not orders:
        raise Illegal("there is no order to undo")
    referee.prompter.say(f"Took back {counted(orders, 'order')}.")


def _redo(referee: Referee, words: list[str]) -> None:
    """redo [N]: give it again, with the same dice"""
    game, wanted = referee.game, _steps(words)
    if not game.redo_count:
        raise Illegal("there is no order to redo")
    while wanted and game.redo_count:
        game.redo()
        wanted -= game.side_to_act in referee.people


def _dice(referee: Referee, words: list[str]) -> None:
    """dice none|mine|all: which dice you roll at the table; all includes the bots'"""
    if words:
        referee.dice = _meaning(words[0], list(DICE_MODES))
    referee.prompter.say(f"Dice rolled at the table: {referee.dice}.")


def _tape(referee: Referee, words: list[str]) -> None:
    """tape yes|no: whether to tell how to make each of the bots' moves with a tape measure"""
    if words:
        referee.tells_tape = _meaning(words[0], ["yes", "no", "on", "off"]) in ("yes", "on")
    referee.prompter.say(f"Directions for a tape measure: {written_out(referee.tells_tape)}.")


def _umpire(referee: Referee, words: list[str]) -> None:
    """umpire: list the ways to make the game follow the table, such as umpire move 5 20,12"""
    if not words:
        print_table(["", ""], map(usage_of, UMPIRE_COMMANDS), on=referee.prompter.console)
        return
    word = {"end": "finish"}.get(words[0].lower(), words[0])
    name = _meaning(word, list(UMPIRE_COMMANDS), "type umpire for the list")
    act_as_umpire(referee.game, referee.view(), name, words[1:])
    referee.tell_news(with_tape=False)


def _save(referee: Referee, words: list[str]) -> None:
    """save [FILE]: keep the game, with its undo, for `armymen play FILE`"""
    path = os.path.expanduser(unquoted(words))
    if path and referee.autosave.is_foreign(path):
        answer = referee.prompter.ask(f"{path} exists. Overwrite it? (yes or no)> ")
        if answer.lower() not in ("y", "yes"):
            raise Illegal("not saved")
    referee.prompter.say(f"Saved in {referee.autosave.save(path)}.")


def _quit(_: Referee, __: list[str]) -> None:
    """quit: save and leave"""
    raise EOFError


def _help(referee: Referee, _: list[str]) -> None:
    """help: show this"""
    commands = ((command.__doc__ or "").split(": ", 1) for command in COMMANDS.values())
    measure = measure_of(referee.game.rules).name
    examples = ((order, does.format(measure=measure)) for order, does in _EXAMPLES)
    print_table(["", ""], [*examples, *commands], on=referee.prompter.console)
    referee.prompter.say(f"The actions of this game: {', '.join(referee.game.rules.actions)}.")
    referee.prompter.say("The start of a word will do, and Tab completes it.")


COMMANDS: dict[str, Callable[[Referee, list[str]], None]] = {
    command.__name__[1:]: command
    for command in (
        _look,
        _units,
        _odds,
        _measure,
        _hint,
        _auto,
        _undo,
        _redo,
        _dice,
        _tape,
        _umpire,
        _save,
        _quit,
        _help,
    )
}
_SYNONYMS = {"?": "help", "map": "look", "exit": "quit"}


def _synonym(game: Game, word: str) -> str:
    """A unit's first attack on a target also answers to "fire", unless the game has that word."""
    kinds, word = game.rules.action_kinds, word.lower()
    attacks = (kind for kind in kinds.values() if kind.role == Role.ATTACK)
    attack = next((kind.name for kind in attacks if {"actor", "target"} <= kind.needs), word)
    return word if word in kinds else (_SYNONYMS | {"fire": attack}).get(word, word)


def _meaning(word: str, known: list[str], advice: str = "try help") -> str:
    word = word.lower()
    found = [word] if word in known else [each for each in known if each.startswith(word)]
    if len(found) == 1:
        return found[0]
    near = " or ".join(found or get_close_matches(word, known, 2))
    raise UnknownName(f'"{word}" is not understood; ' + (f"is it {near}?" if near else advice))


def _show_unit(referee: Referee, view: Game, id: int) -> None:
    menu = view.menu(id) if referee.is_my_go else []
    print_units(view, [view.unit(id)], menu, referee.prompter.console)
    if menu:
        referee.offer(view, [weigh(view, action) for action in menu])


def _give(referee: Referee, kind: str, words: list[str]) -> None:
    referee.carry_out(*read_order(_own_go(referee), kind, words))


def _give_each(referee: Referee, kind: str, ids: range, words: list[str]) -> None:
    go, units = referee.go, _own_go(referee).units
    ready = [unit.id for unit in units if unit.id in ids and unit.can_act]
    if not ready:
        raise Illegal("none of those units can act")
    for id in ready:
        if referee.go == go:
            try:
                _give(referee, kind, [str(id), *words])
            except Illegal as refusal:
                referee.prompter.say(str(refusal), "red")


def _order(referee: Referee, kind: str, words: list[str]) -> None:
    if words and (span := re.fullmatch("([0-9]{1,9})-([0-9]{1,9})", words[0])):
        _give_each(referee, kind, range(int(span[1]), int(span[2]) + 1), words[1:])
        return
    try:
        _give(referee, kind, words)
    except FallsShort as short:
        referee.prompter.say(f"{short}. The nearest that it can do:", "red")
        referee.offer(referee.view(), [weigh(referee.view(), short.nearest)])


def _unit_named(referee: Referee, line: str) -> int | None:
    try:
        return unit_id(referee.view(), line)
    except Error:
        if line.isdecimal():
            raise
        return None


def run_line(referee: Referee, line: str) -> None:
    word, *words = split(line)
    choice: Action | None = referee.choices.get(line.lower())
    known = [*COMMANDS, *referee.game.rules.actions]
    if choice:
        _own_go(referee)
        referee.carry_out(choice)
    elif len(line) == 1 and line.isalpha():
        # Or a slip of the finger would be taken for the start of a command or an action.
        raise UnknownName(f"no choice has the letter {line}")
    elif word.lower() not in known and (id := _unit_named(referee, line)):
        _show_unit(referee, referee.view(), id)
    elif (meant := _meaning(_synonym(referee.game, word), known)) in COMMANDS:
        COMMANDS[meant](referee, words)
    else:
        _order(referee, meant, words)
