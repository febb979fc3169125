"""The turns, the rewards and the seeds of PettingZoo's AECEnv."""

from __future__ import annotations

import operator
import os
import random
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from ..dice import seed_or_fresh
from ..errors import BadArgument, Illegal
from ..example_files import examples
from ..files import text_of
from ..game import Game
from ..records import Action
from ..script import Script
from ..simulation import Scenario
from .numbering import Numbering
from .observations import Layout, Numbers

Observation = dict[str, NDArray[Any]]

_SPARE_UNITS, _SPARE_FOR_BUYING = 32, 256
_LARGEST = 2.0**31  # the library keeps every number in 32 bits


class _Seen(NamedTuple):
    view: Game
    numbers: Numbers
    fits: bool
    actions: dict[int, Action]


def _maker(
    scenario: Scenario | Callable[[int], Game], script: Script | None
) -> Callable[[int], Game]:
    if callable(scenario):
        if script is not None:
            raise BadArgument("a function that makes the game gives it its script too")
        return scenario
    if isinstance(scenario, Mapping):
        text = text_of(scenario)
        return lambda seed: Game.from_text(text, seed, script=script, start=False)
    if not isinstance(scenario, str | os.PathLike):
        raise BadArgument(
            f"a scenario, or a function from a seed to a Game, is needed, not {scenario!r}"
        )
    path = scenario if os.path.isfile(scenario) else examples().get(str(scenario), scenario)
    return lambda seed: Game.from_scenario(path, seed, script=script, start=False)


def _unit_rows(game: Game, most_units: int | None) -> int:
    if most_units is None:
        buys = any("type" in kind.needs for kind in game.rules.action_kinds.values())
        return len(game.units) + (_SPARE_FOR_BUYING if buys else _SPARE_UNITS)
    return _at_least(len(game.units), most_units, "most_units")


def _at_least(least: int, given: int, what: str) -> int:
    if not isinstance(given, int | numpy.integer) or given < least:
        raise BadArgument(f"{what} must be a whole number from {least}, not {given!r}")
    return int(given)


class Environment(AECEnv[str, Observation, Any]):
    """A battle whose agents are its sides. Each observes and acts on its own view.

    The scenario is a path, an example's name, a mapping, or a function from a seed to a Game.
    `bots` names the sides that a bot plays, which are then no agents: {"tan": "random"}.
    An episode is truncated after `most_steps`, or when a side to act knows of more than
    `most_units` that are not lost. A win is rewarded with 1, a loss with -1 and a draw with 0.
    """

    metadata = {"name": "armymen_v0", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012

    game: Game
    """The umpire's, with every secret. It is for logs and pictures, and not for an agent."""

    def __init__(
        self,
        scenario: Scenario | Callable[[int], Game],
        *,
        script: Script | None = None,
        bots: Mapping[str, str] | None = None,
        most_units: int | None = None,
        most_steps: int = 100_000,
        render_mode: str | None = None,
    ) -> None:
        if render_mode not in (None, "ansi"):
            raise BadArgument(f'render_mode must be "ansi" or None, not {render_mode!r}')
        if not isinstance(bots, Mapping | None):
            raise BadArgument(f"bots must map sides to their bots, not {bots!r}")
        self.render_mode, self._most_steps = render_mode, _at_least(1, most_steps, "most_steps")
        self._make, self._bots = _maker(scenario, script), dict(bots or {})
        self._seeds = random.Random(seed_or_fresh(None))
        self._seen: dict[str, _Seen] = {}

        game = self._new_game(0)
        by_bots = {game._side_name(game._side_id(side)) for side in self._bots}
        self.possible_agents = [side.name for side in game.sides if side.name not in by_bots]
        if not self.possible_agents:
            raise BadArgument("bots play every side, so there is no agent")
        rows = _unit_rows(game, most_units)
        self._layout, self._numbering = Layout(game, rows), Numbering(game.rules, rows)
        self.observation_spaces = {side: self._new_space() for side in self.possible_agents}
        self.action_spaces = {
            side: spaces.Discrete(self._numbering.size) for side in self.possible_agents
        }

    def _new_game(self, seed: int) -> Game:
        game = self._make(seed)
        if not isinstance(game, Game):
            raise BadArgument(f"the function must give a Game, not {game!r}")
        for side, bot in self._bots.items():
            game.set_bot(side, bot)
        if not game.started:
            game.start()
        return game

    def _new_space(self) -> spaces.Space[Any]:
        numbers = spaces.Box(-_LARGEST, _LARGEST, (self._layout.size,), numpy.float32)
        mask = spaces.Box(0, 1, (self._numbering.size,), numpy.int8)
        return spaces.Dict({"observation": numbers, "action_mask": mask})

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    # What the numbers mean

    @property
    def unit_choices(self) -> list[tuple[str, int]]:
        """The kind and the slot of each action in a unit's block. Row n has the nth block."""
        return list(self._numbering.unit_choices)

    @property
    def side_choices(self) -> list[tuple[str, int]]:
        """The same for the actions that need no unit, which come after the last block."""
        return list(self._numbering.side_choices)

    def tables(self, observation: Observation) -> dict[str, NDArray[Any]]:
        """An observation by name, with no copying: `tables(observation)["units"]["x"]`."""
        return self._layout.split(observation["observation"])

    def view(self, agent: str) -> Game:
        """A copy of the view from which the agent's observation is made."""
        return self._look(agent).view.clone()

    def actions(self, agent: str) -> dict[int, Action]:
        """What each number in the agent's mask stands for now, with the ids of its view."""
        return dict(self._look(agent).actions) if self._is_waiting_for(agent) else {}

    # Playing

    def _look(self, agent: str) -> _Seen:
        """All that an agent is given comes through here, and so from its view."""
        self._check_reset()
        if agent not in self._seen:
            view = self.game.view(agent, seed=0)
            numbers, fits = self._layout.read(view)
            menu = view.menu() if view.side_to_act == view.viewer else []
            actions = self._numbering.number(menu, self._layout.split(numbers)["units"])
            self._seen[agent] = _Seen(view, numbers, fits, actions)
        return self._seen[agent]

    def _check_reset(self) -> None:
        if "game" not in vars(self):
            raise Illegal("there is no battle yet: call reset() first")

    def _is_waiting_for(self, agent: str) -> bool:
        self._check_reset()
        return agent in self.agents and not (self.terminations[agent] or self.truncations[agent])

    def observe(self, agent: str) -> Observation:
        mask = numpy.zeros(self._numbering.size, numpy.int8)
        mask[list(self.actions(agent))] = 1
        return {"observation": self._look(agent).numbers.copy(), "action_mask": mask}

    def reset(self, seed: int | None = None, options: dict[Any, Any] | None = None) -> None:
        """With a seed, the battle has that seed, and it settles those of later episodes too."""
        game = self._new_game(self._seeds.getrandbits(64) if seed is None else seed)
        if seed is not None:
            self._seeds.seed(operator.index(seed))
        self.game, self._steps, self._told = game, 0, 0
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._go_on()

    def step(self, action: int | None) -> None:
        """An action that the mask forbids raises Illegal, and changes nothing."""
        self._check_reset()
        agent = self.agent_selection
        if not self.agents:
            raise Illegal("the episode is over: call reset()")
        if not self._is_waiting_for(agent):
            self._was_dead_step(action)
            return
        try:
            chosen = self._look(agent).actions.get(operator.index(action))  # type: ignore[arg-type]
        except TypeError:
            raise BadArgument(f"an action is a whole number, not {action!r}") from None
        if chosen is None:
            raise Illegal(f"{agent} cannot take action {action} now: see its action_mask")
        self.game.relay(chosen)
        self._steps += 1
        self._go_on()

    def _go_on(self) -> None:
        """To an agent's go, or to the end. Only the end has rewards."""
        game = self.game
        self._seen.clear()
        while (side := game.side_to_act) and side not in self.possible_agents:
            game.step()
        if side is None:
            for agent in self.agents:
                self.terminations[agent] = True
                self.rewards[agent] = float(
                    game.winner is not None and 2 * (game.winner == agent) - 1
                )
            self._accumulate_rewards()
            return
        self.agent_selection = side
        if limit := self._limit_met(self._look(side)):
            for agent in self.agents:
                self.truncations[agent], self.infos[agent] = True, {"truncated_by": limit}

    def _limit_met(self, seen: _Seen) -> str | None:
        if not seen.fits:
            return "most_units"
        if not seen.actions:
            return "no_action"
        return "most_steps" if self._steps >= self._most_steps else None

    def render(self) -> str | None:
        """With render_mode="ansi", the umpire's account of what has happened since the last."""
        if self.render_mode is None:
            return None
        self._check_reset()
        events, self._told = self.game.events_since(self._told), self.game.event_count
        return "\n".join(map(str, events))

    def close(self) -> None:
        """There is nothing to release."""


env = Environment
"""Under the name that PettingZoo's own games have."""
