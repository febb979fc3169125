"""The referee's side of the conversation, with line editing where Python has it."""

import sys
from collections.abc import Iterable
from contextlib import suppress
from types import ModuleType

from rich.console import Console

from ..terminal import Cell, plain


class Prompter:
    def __init__(self, console: Console, words: Iterable[str]) -> None:
        """Tab completes the `words`."""
        self.console, self._words = console, sorted(words)
        self._editor: ModuleType | None = None
        if sys.stdin.isatty() and console.file is sys.stdout and sys.stdout.isatty():
            with suppress(ImportError):
                import readline

                readline.set_completer(self._complete)
                readline.set_completer_delims(" ")
                readline.parse_and_bind("tab: complete")
                self._editor = readline

    def _complete(self, begun: str, index: int) -> str | None:
        found = [word + " " for word in self._words if word.startswith(begun)]
        return found[index] if index < len(found) else None

    def say(self, words: Cell = "", style: str = "") -> None:
        self.console.print(plain(words, style))

    def ask(self, prompt: str) -> str:
        """Raises EOFError when there is nobody left to ask."""
        try:
            return self._read(plain(prompt).plain)
        except OSError:  # the terminal has gone
            raise EOFError from None

    def _read(self, prompt: str) -> str:
        if self._editor:
            return input(prompt).strip()
        self.console.print(prompt, end="", soft_wrap=True)
        line = sys.stdin.readline()
        if not line:
            raise EOFError
        if not (sys.stdin.isatty() and self.console.is_terminal):
            self.say(line.strip())  # nothing has echoed it
        return line.strip()

    def wipe(self) -> None:
        """The screen, what has scrolled off it, and the lines that the up arrow would recall."""
        if self._editor:
            self._editor.clear_history()
        if self.console.is_terminal:
            self.console.clear()
            self.console.file.write("\x1b[3J")
