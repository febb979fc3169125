"""A ruleset: its tables, its options, and its resolvers called by name."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from . import _native as c
from .chances import Odds, read_odds
from .dice import Dice, handle_of
from .errors import BadArgument
from .kinds import ActionKind, Descriptions, EventKind, read_action_kind, read_event_kind
from .looks import Look, read_look
from .outcome import Outcome, read_outcome
from .ruleset import Ruleset
from .script import Callback, Script, Scriptable, script_handle
from .tables import Property, Row, Table, Value, names_from, read_properties


def rulesets() -> list[str]:
    """The names of the games that the library knows."""
    return names_from(c.am_ruleset_name)


@dataclass(frozen=True)
class Resolver:
    """Describes one roll of a ruleset."""

    name: str
    help: str
    rule: str
    inputs: dict[str, Property]
    outcomes: tuple[str, ...]
    dice: str = field(default="", compare=False)
    """What it throws and what the dice need, in words; empty if it throws none."""


def describe(call: Any) -> Resolver:
    raw = c.am_resolver()
    c.am_call_describe(call, raw)
    inputs = read_properties(lambda i, into: c.am_call_input(call, i, into), raw.input_count)
    return Resolver(raw.name, raw.help, raw.rule, inputs, tuple(raw.outcomes.split()), raw.dice)


def set_input(call: Any, name: str, value: Value) -> None:
    if isinstance(value, str):
        c.am_call_set_text(call, name, value)
    elif hasattr(value, "__float__"):
        c.am_call_set(call, name, value)
    else:
        raise BadArgument(f"{name} must be a number, a flag or a word, not {value!r}")


def _unpickle(save: str, script: Script) -> Rules:
    game = c.am_save_read(save, script._handle)
    return Rules._copy_of(c.am_game_rules(game))


class Rules(Scriptable):
    """An editable copy of a ruleset. Options are keywords: Rules("heavy-fire", reload=True).

    With a script, they have its callbacks, and the name may be that of a ruleset of its own.
    """

    def __init__(
        self, ruleset: str | Ruleset, script: Script | None = None, /, **options: Value
    ) -> None:
        if isinstance(ruleset, Ruleset):
            own = Script(ruleset)
            self._handle = c.am_script_rules(own._handle, None)
            if script is not None:
                c.am_rules_use(self._handle, script_handle(script))
        elif script is None:
            self._handle = c.am_rules_new(ruleset)
        else:
            self._handle = c.am_script_rules(script_handle(script), ruleset)
        self._callbacks = c.callbacks_of(self._handle)
        self._in_play = False
        for option, value in options.items():
            self.options[option] = value

    @classmethod
    def _copy_of(cls, handle: Any, *, in_play: bool = False) -> Rules:
        rules = cls.__new__(cls)
        rules._handle, rules._in_play = c.am_rules_clone(handle), in_play
        rules._callbacks = c.callbacks_of(handle)
        return rules

    def _standard(self) -> Rules:
        """The ruleset's own, with no edits and no house rules."""
        return Rules(self.name, Script(each for each in self._callbacks if each.role == "ruleset"))

    def _editable(self) -> Any:
        if self._in_play:
            raise BadArgument("these are a game's rules: edit a clone(), or use umpire.set_rule")
        return self._handle

    def _listed(self, listing: int) -> list[str]:
        return names_from(lambda index: c.am_rules_list(self._handle, listing, index))

    @property
    def name(self) -> str:
        """The ruleset's, such as "one-page"."""
        return str(c.am_rules_name(self._handle))

    @property
    def options(self) -> Row:
        """To read and assign: `rules.options.turn_limit = 20`."""
        return Row(Table(self, "options"), None)

    @property
    def units(self) -> Table:
        """The types of unit: `rules.units["rifle"].cost`."""
        return Table(self, "units")

    @property
    def weapons(self) -> Table:
        """The same as the units, in a game where a figure is its weapon."""
        return Table(self, "weapons")

    @property
    def tables(self) -> dict[str, Table]:
        """Every table. That of the options has columns to describe them, and no named rows."""
        return {name: Table(self, name) for name in self._listed(c.AM_TABLES)}

    @property
    def actions(self) -> list[str]:
        """The kinds of Action in this game."""
        return self._listed(c.AM_ACTIONS)

    @property
    def events(self) -> list[str]:
        """The kinds of Event in this game."""
        return self._listed(c.AM_EVENTS)

    @property
    def action_kinds(self) -> Mapping[str, ActionKind]:
        """What each action needs, and what it is for: `rules.action_kinds["shoot"].needs`."""
        names = enumerate(self.actions)
        return Descriptions({name: read_action_kind(self._handle, i) for i, name in names})

    @property
    def event_kinds(self) -> Mapping[str, EventKind]:
        """Which fields each event sets, and what to show: `rules.event_kinds["killed"].effect`."""
        names = enumerate(self.events)
        return Descriptions({name: read_event_kind(self._handle, i) for i, name in names})

    @property
    def sentences(self) -> Mapping[str, str]:
        """The manual's text for each rule that this game cites: `rules.sentences["OP-5"]`."""
        ids = self._listed(c.AM_RULE_IDS)
        return Descriptions({id: c.am_rules_sentence(self._handle, id) for id in ids})

    def look(self, type: str) -> Look:
        """The figure and the price of a type of unit."""
        raw = c.am_look()
        c.am_rules_look(self._handle, type, raw)
        return read_look(raw)

    def to_json(self) -> str:
        """All the descriptions, as am_game_json(3) has them."""
        return str(c.am_rules_json(self._handle))

    @property
    def resolvers(self) -> dict[str, Resolver]:
        """The rolls that `resolve` and `odds` know, with their inputs."""
        return {name: self._describe(name) for name in self._listed(c.AM_RESOLVERS)}

    def _describe(self, name: str) -> Resolver:
        return describe(self._call(name, {}))

    def _call(self, resolver: str, inputs: dict[str, Value]) -> Any:
        call = c.am_call_new(self._handle, resolver)
        for name, value in inputs.items():
            set_input(call, name, value)
        return call

    def resolve(
        self,
        resolver: str,
        /,
        *,
        dice: Dice | Iterable[int] | None = None,
        seed: int | None = None,
        **inputs: Value,
    ) -> Outcome:
        """Roll for it: with Dice, a list of faces or a seed, or else with fresh dice."""
        if dice is not None and seed is not None:
            raise BadArgument("give dice or a seed, not both")
        raw, source = c.am_outcome(), handle_of(Dice(seed) if dice is None else dice)
        c.am_call_resolve(self._call(resolver, inputs), source, raw)
        return read_outcome(raw, self._handle)

    def odds(self, resolver: str, /, **inputs: Value) -> Odds[str]:
        """The exact odds, keyed by outcome, or by "outcome:amount" where the amount is not 0."""
        return read_odds(c.am_call_odds(self._call(resolver, inputs)))

    def use(self, script: Script) -> None:
        """Take the callbacks that the script has now. Games made from these rules have them too."""
        c.am_rules_use(self._editable(), script_handle(script))
        self._callbacks = c.callbacks_of(self._handle)

    def _take(self, callback: Callback) -> None:
        self.use(Script([callback]))

    def __reduce__(self) -> tuple[object, tuple[str, Script]]:
        empty_game = c.am_game_new(self._handle, 1, 1, 0)
        return _unpickle, (c.am_game_save(empty_game), Script(self._callbacks))

    def clone(self) -> Rules:
        """A copy that can be edited, even if these are a game's."""
        return self._copy_of(self._handle)

    __copy__ = clone

    def __deepcopy__(self, memo: object) -> Rules:
        return self.clone()

    def __repr__(self) -> str:
        standard = self._standard().options
        changed = (f" {key}={now!r}" for key, now in self.options.items() if now != standard[key])
        return f"<Rules {self.name}{''.join(changed)}>"
