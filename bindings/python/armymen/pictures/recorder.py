"""A battle kept action by action, and the page that replays it."""

from __future__ import annotations

import json
from base64 import b64encode
from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import Any, NamedTuple

from .. import _native as c
from ..errors import BadArgument
from ..game import Game
from ..position import changed
from ..records import Event
from .field import Changes, Painter, Scene, Thing, colors_of, title_of
from .markup import escape, fill, require, shipped
from .page_events import page_event, read_page_event


class Standing(NamedTuple):
    turn: int
    phase: str | None
    strengths: list[tuple[int, int]]


class Step(NamedTuple):
    """What one action looked like from one point of view."""

    changes: Changes
    replaced: Changes
    events: list[dict[str, Any]]
    standing: Standing


def _standing(game: Game, now: Any) -> Standing:
    handle, side, strengths = game._handle, c.am_side(), []
    for id in range(1, now.side_count + 1):
        c.am_game_side(handle, id, side)
        strengths.append((side.in_play, side.lost))
    return Standing(now.turn, now.phase or None, strengths)


class _Track:
    """The battle as the umpire sees it, or as one side does."""

    def __init__(self, side: str | None, painter: Painter) -> None:
        self.side, self._painter = side, painter
        self.steps: list[Step] = []
        self.events_read = 0
        self.scene: Scene = {}
        self._carriers: dict[int, int] = {}
        self._before: Any = None
        """A copy of what was last drawn. With none, all is drawn again."""

    def view_of(self, game: Game) -> Game | None:
        if self.side is None or game.viewer:
            return game
        # Before the start, no side has seen anything.
        return game.view(self.side, seed=0) if game.turn else None

    def _draw(self, view: Game) -> Changes:
        handle, before, drawn = view._handle, self._before, Changes()
        if before is None:
            self._carriers.clear()
        redraws_terrain = before is None or c.am_game_changed_terrain(handle, before, 0)
        if redraws_terrain:
            drawn |= self._painter.terrain(view)
        if ids := changed(c.am_game_changed_piece, handle, before):
            drawn |= self._painter.pieces(view, ids, self._carriers)
        if redraws_terrain:
            gone = (key for key in self.scene if before is None or not key.isdigit())
            drawn |= {key: None for key in gone if key not in drawn}
        self._before = c.am_game_clone(handle)
        return drawn

    def _change(self, changes: Changes) -> None:
        for key, thing in changes.items():
            if thing:
                self.scene[key] = thing
            else:
                del self.scene[key]

    def _add(self, drawn: Changes, events: list[dict[str, Any]], standing: Standing) -> None:
        old = self.scene.get
        changes = {key: thing for key, thing in drawn.items() if thing != old(key)}
        self.steps.append(Step(changes, {key: old(key) for key in changes}, events, standing))
        self._change(changes)

    def record(self, game: Game, given: list[Event] | None) -> None:
        """The game's events are read unless they are given. A side's always are."""
        view = self.view_of(game)
        if view is None:
            gone = Changes.fromkeys(self.scene)
            self._add(gone | self._painter.terrain(game), [], Standing(0, None, []))
            return
        now = view._summary()
        if given is not None and view is game:
            sides = [side.name for side in game.sides]
            events = [page_event(event, sides) for event in given]
        else:
            unread = range(self.events_read, now.event_count)
            events = [read_page_event(view._handle, index) for index in unread]
        self._add(self._draw(view), events, _standing(view, now))
        self.events_read = now.event_count

    def follow(self, other: _Track) -> None:
        """Take the other's last step, which began from the same scene."""
        self.steps.append(other.steps[-1])
        self._change(other.steps[-1].changes)
        self.events_read, self._before = other.events_read, None

    def undo(self, game: Game) -> None:
        self._change(self.steps.pop().replaced)
        self.events_read, self._before = _count_events(self.view_of(game)), None


def _count_events(game: Game | None) -> int:
    return game.event_count if game else 0


class Recorder:
    """Follows a game from where it stands. Call `record` after each action, whoever chose it.

    The page has the umpire's view and each side's. With `side`, it holds only what that side saw.
    """

    def __init__(self, game: Game, side: str | None = None) -> None:
        require(game, Game, "a Game")
        if side is not None:
            side = game._side(game._side_id(side)).name
        if game.viewer and side not in (None, game.viewer):
            raise BadArgument(f"this game is {game.viewer}'s view, and cannot show {side}'s")
        only = side or game.viewer
        viewers = [only] if only else [None, *(each.name for each in game.sides)]
        self._game, self._painter = game, Painter(game)
        self._tracks = [_Track(viewer, self._painter) for viewer in viewers]
        self._in_step = False
        """Every side has so far been left with just the umpire's scene."""
        self._events_read = 0
        self._last_read: list[Event] = []
        self.record()

    def record(self, events: Iterable[Event] | None = None) -> None:
        """Add a step, with the events that the action gave, or else all since the last step.

        A game's events may be cleared between this and the next action.
        """
        events = self._unread() if events is None else _listed(events)
        self._read_from(_count_events(self._game) - len(events))
        self._add_step(events)
        self._catch_up()

    def _read_from(self, first: int) -> None:
        if first == 0:
            for track in self._tracks:
                track.events_read = 0
        elif first != self._events_read:
            # A side is told the events of its own view, so the two logs must stay in step.
            raise BadArgument(
                "these are not the game's events since the last step: call record() after "
                "every action and before clear_events(), and undo() after taking one back"
            )

    def _add_step(self, events: list[Event] | None = None) -> None:
        game, (first, *others) = self._game, self._tracks
        now = game._summary()
        is_open = now.started and not now.has_secrets
        first.record(game, events)
        for track in others:
            if is_open and self._in_step:
                track.follow(first)
            else:
                track.record(game, events)
        self._in_step = is_open

    def _catch_up(self) -> None:
        self._events_read = _count_events(self._game)
        self._last_read = self._game.events_since(max(self._events_read - 1, 0))

    def _unread(self) -> list[Event]:
        """If the last event that was read is no longer in its place, the log has been cleared."""
        events = self._game.events_since(max(self._events_read - 1, 0))
        kept = len(self._last_read)
        return events[kept:] if events[:kept] == self._last_read else self._game.events

    def undo(self) -> None:
        """Forget the last step, once the game has taken its action back."""
        if len(self._tracks[0].steps) < 2:
            raise BadArgument("no step has been recorded, so there is none to forget")
        for track in self._tracks:
            track.undo(self._game)
        self._in_step = False
        self._catch_up()

    def play(self) -> None:
        """Let the bots play to the end, and record every action."""
        game = self._game
        if not game.over:
            self._record_while(lambda: not game.over, game._step)

    def _record_while(self, goes_on: Callable[[], object], act: Callable[[], None]) -> None:
        """As `record` after each action, but with no Event made."""
        self._read_from(self._game.event_count)
        try:
            while goes_on():
                act()
                self._add_step()
        finally:
            self._catch_up()

    def __repr__(self) -> str:
        return f"<Recorder of {self._game!r}, {len(self._tracks[0].steps) - 1} steps>"

    def html(self) -> str:
        """The page, so far. It needs no other file and no network."""
        game, script = self._game, shipped("replay.js")
        words: dict[str, int] = {"": 0}
        steps = _packed(self._tracks, words)
        battle = {
            "sides": list(colors_of(game).items()),
            "views": [track.side for track in self._tracks],
            "scale": self._painter.enlargement,
            "words": list(words),
            "steps": steps,
        }
        data = json.dumps(battle, separators=(",", ":"))
        return fill(
            "replay.html",
            title=escape(title_of(game)),
            ruleset=escape(game.rules.name),
            style=shipped("replay.css"),
            field=self._painter.frame('<g id="things"/><g id="effects"/>', aria_label="The field"),
            # With no "<" in it, nothing in the data can end its element.
            battle=data.replace("<", "\\u003c"),
            script=script,
            script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        )


def _listed(events: Iterable[Event]) -> list[Event]:
    require(events, Iterable, "a list of events")
    listed = list(events)
    for event in listed:
        require(event, Event, "an Event")
    return listed


def _packed(tracks: list[_Track], words: dict[str, int]) -> list[list[Any]]:
    """For each action, what each view saw: 0 for nothing, and 1 for the same as the first view."""

    def pack(thing: Thing | None) -> list[float] | None:
        return thing and [*thing[:4], *(words.setdefault(word, len(words)) for word in thing[4:])]

    def cell(step: Step, last: Step | None) -> list[Any]:
        packed: list[Any] = [{key: pack(thing) for key, thing in step.changes.items()}, step.events]
        return packed if last and step.standing == last.standing else [*packed, step.standing]

    rows = []
    last: tuple[Step | None, ...] = (None,) * len(tracks)
    for steps in zip(*(track.steps for track in tracks), strict=True):
        first = cell(steps[0], last[0])
        row: list[Any] = [first if any(first) else 0]
        for step, before in zip(steps[1:], last[1:], strict=True):
            own = first if step is steps[0] and before is last[0] else cell(step, before)
            row.append(0 if not any(own) else 1 if own is first or own == first else own)
        last = steps
        # Even a blank step would tell a side that its enemy had done something.
        if any(row):
            rows.append(row)
    return rows
