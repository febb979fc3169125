"""Whose go it is, what each person may see, and carrying their orders out."""

from __future__ import annotations

import signal
import sys
from collections.abc import Sequence
from functools import partial

from rich.console import Console

from ...game import Game
from ...records import Action, Event
from ...words import Effect, Role
from ..inputs import cause_of
from ..narration import heading, narrate, scores, standing
from .autosave import Autosave
from .board import print_board
from .choices import Choice, gist, headlines, offer
from .commands import COMMANDS, run_line
from .prompt import Prompter
from .roster import notes_of, print_sides, print_units
from .table_dice import with_table_dice
from .tape import directions

_EVENTS_RECALLED = 12


class Referee:
    """Everything shown comes from the view of `side`, the person at the keyboard."""

    def __init__(
        self, game: Game, people: list[str], dice: str, autosave: Autosave, console: Console
    ) -> None:
        self.game, self.people, self.dice, self.autosave = game, people, dice, autosave
        self.prompter = Prompter(console, [*COMMANDS, *game.rules.actions])
        self.side = game.side_to_act if game.side_to_act in people else people[0]
        self.choices: dict[str, Action] = {}
        self.tells_tape = True
        self._told = {} if game.started else dict.fromkeys(people, 0)
        self._has_secrets = False
        self._last_offer: dict[str, Action] = {}
        self._go_shown: object = None
        self._field_shown: object = None
        self._position_shown = ""

    def view(self) -> Game:
        return self.game.view(self.side, seed=self.game.action_count)

    @property
    def is_my_go(self) -> bool:
        return self.game.side_to_act == self.side

    @property
    def go(self) -> object:
        """Changes when the turn, the phase or the side to act does."""
        return self.game.turn, self.game.phase, self.game.side_to_act

    # Showing

    def tell_news(self, *, with_tape: bool = True, but_for: object = None) -> None:
        """`but_for` is a unit whose move the person chose himself, and needs no directions for."""
        views = {side: self.game.view(side, seed=0) for side in self.people}
        self._has_secrets = (
            self._has_secrets
            or any(view.event_count != self.game.event_count for view in views.values())
            or any(unit.hidden for unit in self.game.units)
        )
        view = views[self.side]
        told = self._told.get(self.side, max(view.event_count - _EVENTS_RECALLED, 0))
        is_news = with_tape and self.tells_tape and self.side in self._told

        def tape_for(event: Event) -> str:
            is_wanted = is_news and event.effect is Effect.MOVE and event.actor != but_for
            return directions(view, event) if is_wanted else ""

        narrate(view, view.events_since(told), self.prompter.console, tape_for)
        for side, seen in views.items():
            if side == self.side or not self._has_secrets:
                self._told[side] = seen.event_count

    def rewind_news(self) -> None:
        """After an undo."""
        for side, told in self._told.items():
            self._told[side] = min(told, self.game.view(side, seed=0).event_count)

    def offer(self, view: Game, choices: Sequence[Choice]) -> None:
        self.choices = self._last_offer = offer(view, choices, self.prompter.console)

    def _show_field(self, view: Game, *, again: bool) -> None:
        field = view.turn, [(unit.id, unit.at) for unit in view.units if unit.in_play]
        self.prompter.say()
        self.prompter.say(f"Turn {view.turn}" + f", {view.phase} phase" * bool(view.phase), "bold")
        if again or field != self._field_shown:
            print_board(view, self.prompter.console)
        print_sides(view, self.prompter.console)
        self._field_shown = field

    def show(self, *, whole: bool, again: bool = False) -> None:
        """Unless it is asked for `again`, what has not changed is left out."""
        view, prompter = self.view(), self.prompter
        menu = view.menu() if self.is_my_go else []
        ready = [view.unit(id) for id in dict.fromkeys(a.actor for a in menu) if id]
        notes = notes_of(view.status())
        if whole:
            self._show_field(view, again=again)
            prompter.say()
        else:
            notes += notes_of(view.status(self.side))
        if whole and ready:
            print_units(view, ready, menu, prompter.console)
            prompter.say()
        elif ready:
            notes.append("still to act: " + " ".join(str(unit.id) for unit in ready))

        choices = headlines(view, menu)
        actions = [choice.action for choice in choices]
        if whole and ready and len(actions) < len(menu):
            notes.append(f"for a unit's other choices, type its number, such as {ready[0].id}")
        if not whole and len(actions) > 1 and actions == list(self._last_offer.values()):
            self.choices = self._last_offer
            notes.append("the letters are as before")
        else:
            self.offer(view, choices)
        if notes:
            prompter.say("; ".join(notes), "dim")

    def _show_what_changed(self) -> None:
        if self.game.hash == self._position_shown:
            return
        self._position_shown, self.choices = self.game.hash, {}
        if self.game.over:
            self.prompter.say()
            for line in scores(self.game):
                self.prompter.say(line)
            self.prompter.say(standing(self.game), "bold")
        elif self.is_my_go:
            # A go with nothing to decide needs no map.
            whole = self.go != self._go_shown and len(self.view().menu()) > 1
            self._go_shown = self.go if whole else self._go_shown
            self.show(whole=whole)

    # Acting

    def carry_out(self, action: Action, faces: Sequence[int] = (), *, is_own: bool = True) -> None:
        """An action of the person's, with the ids of his view."""
        if faces or self.dice != "none":
            with_table_dice(self.prompter, partial(self.game.relay, action), faces)
        else:
            self.game.relay(action)
        is_move = self.game.rules.action_kinds[action.kind].role == Role.MOVE
        self.tell_news(but_for=action.actor if is_own and (is_move or action.at) else None)

    def _start(self) -> None:
        if self.dice == "all":
            with_table_dice(self.prompter, self.game.start)
        else:
            self.game.start()
        if self.game.side_to_act in self.people:
            self.side = self.game.side_to_act

    def _let_bot_act(self) -> None:
        if self.dice == "all":
            action = self.game.choose()
            told = (
                ""
                if self._has_secrets
                else f": {self.game.spell(action)} ({gist(self.game, action)})"
            )
            about = f"{self.game.side_to_act}{told.removesuffix(' ()') or ' acts'}"
            with_table_dice(self.prompter, partial(self.game.apply, action), about=about)
        else:
            self.game.step()

    def _hand_over(self, side: str) -> None:
        if self._has_secrets:
            self.prompter.wipe()
            self._field_shown = None
            self.prompter.ask(f"Press Enter when only {side} can see the screen> ")
        self.side, self._position_shown, self._go_shown = side, "", None
        self.tell_news()

    def _go_on(self, *, asked: bool) -> None:
        """To a person's go. Where there are secrets, the one at the keyboard must ask for that."""
        if not self.game.started:
            self._start()
        self.tell_news()
        while (side := self.game.side_to_act) and side not in self.people:
            self._let_bot_act()
            self.tell_news()
        if side and side != self.side and (asked or not self._has_secrets):
            self._hand_over(side)

    # The conversation

    def _prompt(self) -> str:
        if self.is_my_go:
            phase = f", {self.game.phase}" * bool(self.game.phase)
            return f"{self.side}{phase}{' (Enter for a)' * self._is_forced()}> "
        if self.game.over:
            return "Enter to leave, or undo> "
        side = self.game.side_to_act
        return f"Enter to {f'hand over to {side}' if side in self.people else 'go on'}> "

    def _is_forced(self) -> bool:
        return len(self.choices) == 1 and list(self.choices.values()) == self.view().menu()

    def _update_record(self) -> None:
        try:
            self.autosave.update()
        except Exception as error:
            self.prompter.say(f"The record is behind: {cause_of(error)}", "red")

    def _converse(self) -> None:
        paused = asked = False
        while True:
            try:
                if not paused:
                    paused = True  # until the bots are through, so that a failure is not repeated
                    self._go_on(asked=asked)
                self._update_record()
                self._show_what_changed()
                line, before = self.prompter.ask(self._prompt()), self.game.hash
                asked = not line and not self.is_my_go
                if asked and self.game.over:
                    return
                if line or self._is_forced():
                    run_line(self, line or "a")
                paused = not asked and self.game.hash == before
            except EOFError:
                return
            except KeyboardInterrupt:
                paused = True
                self.prompter.say()
                self.prompter.say("Nothing is lost. To save and leave, type quit.", "yellow")
            except Exception as error:
                paused = True
                self.prompter.say(cause_of(error), "red")

    def run(self) -> str | None:
        """Gives the file to resume from, if the battle is left unfinished."""
        # A terminal that closes is noticed as the end of input, so the game is still saved.
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        self.prompter.say(heading(self.game), "bold")
        self.prompter.say("Type an order, a choice's letter, a unit's number, or help.")
        try:
            self._converse()
        finally:
            on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
            kept = self.autosave.close()
            signal.signal(signal.SIGINT, on_interrupt)
        return None if self.game.over else kept
