"""The closed sets of words. Each member is its string, so either may be given or compared."""

from enum import Enum


class Word(str, Enum):
    """As StrEnum, which Python 3.10 lacks."""

    def __str__(self) -> str:
        return str.__str__(self)


class Pose(Word):
    """How a figure is molded."""

    STANDING = "standing"
    KNEELING = "kneeling"
    PRONE = "prone"
    SPRINTING = "sprinting"


class Fate(Word):
    """What has become of a unit. Only in a side's view is one UNSEEN."""

    IN_PLAY = "in-play"
    DEAD = "dead"
    LEFT = "left"
    RESERVE = "reserve"
    WRECKED = "wrecked"
    CAPTIVE = "captive"
    UNSEEN = "unseen"
    AWAITED = "awaited"


class Ending(Word):
    """Why a game is over."""

    LAST_SIDE = "last-side"
    GOAL = "goal"
    DEAD_HEAT = "dead-heat"
    OUT_OF_TURNS = "out-of-turns"
    SCRIPT = "script"
    UMPIRE = "umpire"


class GoalKind(Word):
    """A way to win, besides being the last on the field."""

    KILL = "kill"
    LOSSES = "losses"
    REACH = "reach"
    HOLD = "hold"
    SURVIVE = "survive"


class TaskKind(Word):
    """What a bot is to do with a unit."""

    STAY = "stay"
    DEFEND = "defend"
    TAKE = "take"
    GUARD = "guard"


class Measure(Word):
    """What the odds of a whole attack count."""

    ENEMIES_LOST = "enemies-lost"
    FRIENDS_LOST = "friends-lost"
    TARGET_LOST = "target-lost"
    HARM = "harm"


class PropertyType(Word):
    """What a column, an option or a resolver's input holds."""

    INTEGER = "integer"
    FLAG = "flag"
    LENGTH = "length"
    ANGLE = "angle"
    DECIMAL = "decimal"
    CHOICE = "choice"
    ROW = "row"


class Role(Word):
    """What a kind of action is for."""

    ATTACK = "attack"
    MOVE = "move"
    PASS = "pass"
    END = "end"
    OTHER = "other"


class Effect(Word):
    """What a picture shows of an event."""

    NONE = "none"
    TURN = "turn"
    HEADING = "heading"
    MOVE = "move"
    SHOT = "shot"
    STRIKE = "strike"
    AIM = "aim"
    BLAST = "blast"
    LOSS = "loss"
    NOTICE = "notice"


class EntryKind(Word):
    """What an entry of a game's history is."""

    START = "start"
    ACTION = "action"
    UMPIRE = "umpire"


class GaugeKind(Word):
    """What a gauge measures. A MARK is simply there or not."""

    STRENGTH = "strength"
    COUNT = "count"
    MONEY = "money"
    MARK = "mark"
    WORD = "word"


class Tone(Word):
    """Whether a gauge tells of something bad for its holder."""

    PLAIN = "plain"
    HARM = "harm"
    HINDRANCE = "hindrance"


class Draw(Enum):
    """The type of `DRAW`. It is no string, since a side may have any name."""

    DRAW = "draw"
