"""A referee for toy-soldier wargames: tables, resolvers with exact odds, and whole games."""

from . import _native
from .acts import Act, Inputs, Order, RuleOutcome
from .callbacks import DRAW, Call, Figure, ObservedEvent, Question
from .chances import Odds, odds
from .dice import Dice
from .errors import (
    BadArgument,
    BadFile,
    CallbackFailed,
    Differs,
    Error,
    Illegal,
    Limit,
    MissingCallback,
    NeedDice,
    NoMemory,
    UnknownName,
)
from .example_files import examples
from .facts import Piece, RuleGame, RuleGroup, RuleRow, RuleSide, RuleTerrain
from .game import Game
from .history import HistoryEntry
from .kinds import ActionKind, EventKind
from .looks import Gauge, Look
from .outcome import Outcome, Roll
from .panels import BalancePanel, Panel, balance_panel, simulate_panel
from .playing import bots
from .records import Action, Event, Goal, Group, Route, Side, Sight, Task, Terrain
from .report import Estimate, Report
from .rules import Resolver, Rules, rulesets
from .ruleset import Ruleset
from .script import Callback, Script
from .simulation import Simulation, simulate
from .sweeps import Balance, balance, sweep, vary
from .tables import Property, Row, Table
from .thought import Thought
from .umpire import Umpire
from .unit import Unit
from .values import Values
from .words import (
    Effect,
    Ending,
    EntryKind,
    Fate,
    GaugeKind,
    GoalKind,
    Measure,
    Pose,
    PropertyType,
    Role,
    TaskKind,
    Tone,
)

__version__: str = _native.am_version()

__all__ = [
    "DRAW",
    "Act",
    "Action",
    "ActionKind",
    "BadArgument",
    "BadFile",
    "Balance",
    "BalancePanel",
    "Call",
    "Callback",
    "CallbackFailed",
    "Dice",
    "Differs",
    "Effect",
    "Ending",
    "EntryKind",
    "Error",
    "Estimate",
    "Event",
    "EventKind",
    "Fate",
    "Figure",
    "Game",
    "Gauge",
    "GaugeKind",
    "Goal",
    "GoalKind",
    "Group",
    "HistoryEntry",
    "Illegal",
    "Inputs",
    "Limit",
    "Look",
    "Measure",
    "MissingCallback",
    "NeedDice",
    "NoMemory",
    "ObservedEvent",
    "Odds",
    "Order",
    "Outcome",
    "Panel",
    "Piece",
    "Pose",
    "Property",
    "PropertyType",
    "Question",
    "Report",
    "Resolver",
    "Role",
    "Roll",
    "Route",
    "Row",
    "RuleGame",
    "RuleGroup",
    "RuleOutcome",
    "RuleRow",
    "RuleSide",
    "RuleTerrain",
    "Rules",
    "Ruleset",
    "Script",
    "Side",
    "Sight",
    "Simulation",
    "Table",
    "Task",
    "TaskKind",
    "Terrain",
    "Thought",
    "Tone",
    "Umpire",
    "Unit",
    "UnknownName",
    "Values",
    "balance",
    "balance_panel",
    "bots",
    "examples",
    "odds",
    "rulesets",
    "simulate",
    "simulate_panel",
    "sweep",
    "vary",
]
