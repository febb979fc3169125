"""The armymen command. It exits 0 on success, 1 on bad input and 2 on bad usage."""

import argparse
import io
import json
import os
import sys
from collections.abc import Sequence

from . import __version__
from .errors import BadArgument, Error
from .game import Game, bots


def _seed(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 20 and int(text) < 2**64):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 to {2**64 - 1}")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("armymen", description="A referee for toy-soldier wargames.")
    parser.add_argument("--version", action="version", version=f"armymen {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    about = "let the bots play a scenario, and tell every roll"
    play = commands.add_parser("play", help=about, description=about)
    play.set_defaults(run=_play)
    play.add_argument("file", metavar="FILE", help="a scenario in YAML or JSON")
    play.add_argument("--seed", type=_seed, help="for the dice; drawn and printed if left out")
    play.add_argument(
        "--bots",
        metavar="BOT,BOT",
        help=f"one for each side, or one for all: {', '.join(bots())}",
    )
    play.add_argument("--json", action="store_true", help="print one JSON object")
    return parser


def _set_bots(game: Game, names: list[str]) -> None:
    sides = game.sides
    if len(names) not in (1, len(sides)):
        raise BadArgument(f"--bots names {len(names)} bots, and there are {len(sides)} sides")
    for side, bot in zip(sides, names * len(sides), strict=False):
        game.set_bot(side.name, bot)


def _narrate(game: Game) -> None:
    print(f"{game.title or 'A battle'} ({game.rules.name})")
    for event in game.events:
        print(
            {"turn": "\n", "phase": "  ", "go": "  "}.get(event.kind, "    " * (event.turn > 0))
            + event.text
        )
    result = f"Winner: {game.winner}" if game.winner else "A draw"
    print(f"\n{result}, in turn {game.turn}. Seed {game.seed}, hash {game.hash}.")


def _report(game: Game) -> None:
    report = {
        "title": game.title,
        "ruleset": game.rules.name,
        "seed": game.seed,
        "winner": game.winner,
        "ending": game.ending,
        "turns": game.turn,
        "hash": game.hash,
        "events": [
            {"kind": event.kind, "turn": event.turn, "rule": event.rule, "text": event.text}
            for event in game.events
        ],
    }
    print(json.dumps(report, indent=2))


def _play(arguments: argparse.Namespace) -> None:
    game = Game.from_scenario(arguments.file, arguments.seed)
    if arguments.bots is not None:
        _set_bots(game, arguments.bots.split(","))
    game.play()
    (_report if arguments.json else _narrate)(game)


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a name that the terminal's encoding lacks
    try:
        arguments.run(arguments)
        sys.stdout.flush()
    except Error as error:
        print(f"armymen: {error}", file=sys.stderr)
        return 1
    except BrokenPipeError:
        # The reader has seen enough. Python would complain of the pipe again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0
