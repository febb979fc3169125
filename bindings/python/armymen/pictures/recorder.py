"""A battle kept action by action, and the page that replays it."""

from __future__ import annotations

import json
import re
from base64 import b64encode
from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import Any, NamedTuple

from .. import _native as c
from ..errors import BadArgument
from ..game import Game
from ..records import Event
from .field import scene_of, title_of
from .markup import escape, fill, require, shipped
from .page_events import page_events

# Each of these three is as in am_game_svg(3). None takes a thing away.
Thing = list[Any]
Changes = dict[str, Thing | None]
Standing = dict[str, Any]


class Step(NamedTuple):
    """What one action looked like from one point of view."""

    changes: Changes
    replaced: Changes
    events: list[dict[str, Any]]
    standing: Standing


class _Track:
    """The battle as the umpire sees it, or as one side does."""

    def __init__(self, side: str | None, stencils: dict[str, str]) -> None:
        self.side, self._stencils = side, stencils
        self.steps: list[Step] = []
        self.events_read = 0
        self.scene: dict[str, Thing] = {}
        self._before: Any = None
        """A copy of what was last drawn. With none, all is drawn again."""

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_before": None}

    def view_of(self, game: Game) -> Game | None:
        if self.side is None or game.viewer:
            return game
        # Before the start, no side has seen anything.
        return game.view(self.side, seed=0) if game.turn else None

    def _draw(self, view: Game) -> tuple[Changes, Standing]:
        scene = json.loads(c.am_game_scene_json(view._handle, self._before))
        gone = Changes.fromkeys(self.scene if self._before is None else ())
        self._stencils.update(scene["stencils"])
        self._before = c.am_game_clone(view._handle)
        return gone | scene["things"], scene["standing"]

    def _change(self, changes: Changes) -> None:
        for key, thing in changes.items():
            if thing:
                self.scene[key] = thing
            else:
                del self.scene[key]

    def _add(self, drawn: Changes, events: list[dict[str, Any]], standing: Standing) -> None:
        old = self.scene.get
        changes = {key: thing for key, thing in sorted(drawn.items()) if thing != old(key)}
        self.steps.append(Step(changes, {key: old(key) for key in changes}, events, standing))
        self._change(changes)

    def record(self, game: Game) -> None:
        view = self.view_of(game)
        drawn, standing = self._draw(view or game)
        if view is None:
            self._before = None
            terrain = {key: None if key.isdigit() else thing for key, thing in drawn.items()}
            self._add(terrain, [], {"turn": 0, "sides": []})
        else:
            events = page_events(view, self.events_read)
            self._add(drawn, events, standing)
            self.events_read += len(events)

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
        self._game = game
        self._stencils: dict[str, str] = {}
        self._tracks = [_Track(viewer, self._stencils) for viewer in viewers]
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
        self._add_step()
        first = self._tracks[0]
        if first.side is None or self._game.viewer:  # the caller may have reworded them
            for told, event in zip(first.steps[-1].events, events, strict=True):
                told["text"] = event.text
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

    def _add_step(self) -> None:
        game, (first, *others) = self._game, self._tracks
        now = game._summary()
        is_open = now.started and not now.has_secrets
        first.record(game)
        for track in others:
            if is_open and self._in_step:
                track.follow(first)
            else:
                track.record(game)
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
        game, script = self._game, _script()
        words: dict[str, int] = {"": 0}
        steps = _packed(self._tracks, words)
        scene = scene_of(game)
        texts = {
            one["text"] for row in steps for cell in row if cell and cell != 1 for one in cell[1]
        }
        cited = set(re.findall(r"[A-Z]{2}-\w+", " ".join(texts)))
        battle = {
            "frame": scene["frame"],
            "stencils": _used(
                self._stencils | scene["stencils"], [scene["frame"]["table"], *words]
            ),
            "sentences": {id: text for id, text in game.rules.sentences.items() if id in cited},
            "views": [track.side for track in self._tracks],
            "words": list(words),
            "steps": steps,
        }
        data = json.dumps(battle, separators=(",", ":"))
        return fill(
            "replay.html",
            title=escape(title_of(game)),
            ruleset=escape(game.rules.name),
            style=shipped("player.css") + shipped("replay.css"),
            # With no "<" in it, nothing in the data can end its element.
            battle=data.replace("<", "\\u003c"),
            script=script,
            script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        )


def _script() -> str:
    """The page's modules as one script, since a page that is one file can import nothing."""
    modules = "".join(shipped(f"{name}.js") for name in ("stage", "story", "player", "replay"))
    unwanted = r"^import .*\n|^export |^ */\*\*(?:[^*]|\*(?!/))*\*/\n"
    return '"use strict";\n' + re.sub(unwanted, "", modules, flags=re.M)


def _used(stencils: dict[str, str], ids: list[str]) -> dict[str, str]:
    """Those and all that they use. Any other might show what the page must keep secret."""
    used: dict[str, str] = {}
    while ids:
        id = ids.pop()
        if id in stencils and id not in used:
            used[id] = stencils[id]
            ids += re.findall(r"#(am\w+)", used[id])
    return used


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
