"""What has been done in a game, with the dice of each action."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from . import _native as c
from .records import Action, read_action, read_side
from .words import EntryKind


@dataclass(frozen=True)
class HistoryEntry:
    """One line of a game's log. `turn` and `side` are as they were before it."""

    kind: EntryKind
    turn: int
    side: str | None
    action: Action | None
    """None for the start, and for what the umpire did."""
    dice: tuple[int, ...]
    supplied: bool
    """The dice were a player's, and not the game's own."""
    follows: bool
    """An observer did it, in the same step as the entry before."""


def read_history(game: Any) -> list[HistoryEntry]:
    history, raw, entries = c.am_game_history(game), c.am_entry(), []
    for index in range(c.am_history_count(history)):
        c.am_history_get(history, index, raw)
        kind, action = EntryKind(raw.kind), None
        if kind is EntryKind.ACTION:
            done = c.am_action()
            c.am_history_action(history, index, done)
            action = read_action(done)
        side = read_side(game, raw.side).name if raw.side else None
        dice = tuple(c.am_history_face(history, index, die) for die in range(raw.face_count))
        entries.append(HistoryEntry(kind, raw.turn, side, action, dice, raw.supplied, raw.follows))
    return entries
