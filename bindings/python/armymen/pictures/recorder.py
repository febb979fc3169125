"""A battle kept action by action, and the page that replays it."""

from __future__ import annotations

import json
from base64 import b64encode
from collections.abc import Iterable
from hashlib import sha256
from typing import Any, NamedTuple

from ..errors import BadArgument
from ..game import Game
from ..records import Event
from ..words import Effect
from .field import Painter, Scene, Thing, colors_of, title_of
from .markup import escape, fill, require, shipped
from .page_events import page_event

Changes = dict[str, Thing | None]

_LEAVE_TERRAIN_ALONE = (Effect.MOVE, Effect.SHOT, Effect.HEADING)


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


def _changed(scene: Scene, changes: Changes) -> Scene:
    """A new scene, since tracks may share the old."""
    return {key: thing for key, thing in {**scene, **changes}.items() if thing}


class _Track:
    """The battle as the umpire sees it, or as one side does."""

    def __init__(self, side: str | None) -> None:
        self.side = side
        self.scene: Scene = {}
        self.steps: list[Step] = []
        self.events_read = 0

    def view_of(self, game: Game) -> Game | None:
        if self.side is None or game.viewer:
            return game
        # Before the start, no side has seen anything.
        return game.view(self.side, seed=0) if game.turn else None

    def add(
        self, scene: Scene, events: list[Event], view: Game | None, changes: Changes | None = None
    ) -> None:
        """The `changes` are found unless they are known."""
        old, sides = self.scene, view.sides if view else []
        if changes is None:
            changes = {key: new for key, new in scene.items() if old.get(key) != new}
            changes |= {key: None for key in old if key not in scene}
        strengths = [(side.in_play, side.lost) for side in sides]
        standing = Standing(view.turn, view.phase, strengths) if view else Standing(0, None, [])
        told = [page_event(event, [side.name for side in sides]) for event in events]
        self.steps.append(Step(changes, {key: old.get(key) for key in changes}, told, standing))
        self.scene = scene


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
        self._tracks = [_Track(viewer) for viewer in viewers]
        self._terrain = self._painter.terrain(game)
        self._events_read = 0
        self._last_read: list[Event] = []
        self.record()

    def record(self, events: Iterable[Event] | None = None) -> None:
        """Add a step, with the events that the action gave, or else all since the last step.

        A game's events may be cleared between this and the next action.
        """
        game, logged = self._game, _count_events(self._game)
        events = self._unread() if events is None else _listed(events)
        earlier = logged - len(events)
        if earlier == 0:
            for track in self._tracks:
                track.events_read = 0
        elif earlier != self._events_read:
            # A side is told the events of its own view, so the two logs must stay in step.
            raise BadArgument(
                "these are not the game's events since the last step: call record() after "
                "every action and before clear_events(), and undo() after taking one back"
            )
        # Terrain is never secret, so one reading serves every view.
        if not events or any(
            event.area or event.effect not in _LEAVE_TERRAIN_ALONE for event in events
        ):
            self._terrain = self._painter.terrain(game)
        terrain = self._terrain
        before = self._tracks[0].scene
        whole = terrain | self._painter.pieces(game) if self._tracks[0].side is None else None
        # With nobody hidden and nobody new, a side that saw all before still sees all.
        is_plain = whole and not self._painter.saw_hidden and whole.keys() <= before.keys()
        for track in self._tracks:
            view = track.view_of(game)
            if view is None:
                track.add(dict(terrain), [], None)
                continue
            seen = events if view is game else view.events_since(track.events_read)
            if whole and view is game:
                track.add(whole, seen, view)
            elif whole and is_plain and track.scene == before:
                track.add(whole, seen, view, self._tracks[0].steps[-1].changes)
            else:
                track.add(terrain | self._painter.pieces(view), seen, view)
            track.events_read = _count_events(view)
        self._catch_up()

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
            track.scene = _changed(track.scene, track.steps.pop().replaced)
            track.events_read = _count_events(track.view_of(self._game))
        self._terrain = self._painter.terrain(self._game)
        self._catch_up()

    def play(self) -> None:
        """Let the bots play to the end, and record every action."""
        while not self._game.over:
            self.record(self._game.step())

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

    rows = []
    for at in range(len(tracks[0].steps)):
        row: list[Any] = []
        for track in tracks:
            changes, _, events, standing = track.steps[at]
            step: list[Any] = [{key: pack(thing) for key, thing in changes.items()}, events]
            if not at or standing != track.steps[at - 1].standing:
                step.append(standing)
            row.append(0 if not any(step) else 1 if row and step == row[0] else step)
        # Even a blank step would tell a side that its enemy had done something.
        if any(row):
            rows.append(row)
    return rows
