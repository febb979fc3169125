"""Writes and reads a release's long logs: an archive for each ruleset, and a list of hashes."""

import io
import json
import tarfile
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from scenes import scenes
from skirmishes import Skirmish, refusable

import armymen
from armymen import Game, Rules

BOTS = ("greedy", "random")
MOST_ACTIONS = 400
# The games with the most rules get the most tries.
SKIRMISHES = {"dirt-bombs": 50, "sandtrap": 50}
OTHER_SKIRMISHES = 14
ALWAYS_KEPT = 8


def features(game: Game) -> set[str]:
    """What a battle puts to the test."""
    rules, standard = game.rules, Rules(game.rules.name).options
    found = {f"option {name}" for name, value in rules.options.items() if value != standard[name]}
    types = {unit.id: unit.type.split("+")[0] for unit in game.units}
    for event in game.events:
        found.add(f"event {event.kind}")
        found.add(f"rule {event.rule} in {event.kind} {event.outcome and event.outcome.outcome}")
    for line in map(json.loads, game.log().splitlines()):
        if action := line.get("action"):
            found.add(f"action {action['kind']}")
            if action["kind"] in ("shoot", "shell"):
                found.add(f"attack by {types.get(action.get('actor'))}")
        elif "umpire" in line:
            found.add(f"umpire {line['umpire']['kind']}")
    return found


def battles(ruleset: str) -> Iterator[tuple[str, Game, bool]]:
    """Each with its name, and whether to keep it even if it shows nothing new."""
    for name, path in sorted(armymen.examples().items()):
        for bot in BOTS:
            game = Game.from_scenario(path, seed=1)
            if game.rules.name == ruleset:
                for side in game.sides:
                    game.set_bot(side.name, bot)
                game.play(2 * MOST_ACTIONS)
                yield f"{name}-{bot}", game, True
    count = SKIRMISHES.get(ruleset, OTHER_SKIRMISHES)
    for seed in range(count):
        for bot in BOTS:
            skirmish = None
            with refusable():
                skirmish = Skirmish(ruleset, bot, seed)
            if skirmish:
                yield f"{bot}-{seed}", skirmish.fight(MOST_ACTIONS), seed < ALWAYS_KEPT


def write_archive(folder: Path, title: str, games: dict[str, Game]) -> None:
    with tarfile.open(folder / f"{title}.tar.xz", "w:xz") as archive:
        for name, game in games.items():
            entry, log = tarfile.TarInfo(f"{name}.jsonl"), game.log().encode()
            entry.size = len(log)
            archive.addfile(entry, io.BytesIO(log))
    hashes = (f"{game.hash} {name}.jsonl\n" for name, game in games.items())
    (folder / f"{title}.txt").write_text("".join(hashes))


def read_archive(path: Path) -> dict[str, str]:
    with tarfile.open(path) as archive:
        return {entry.name: archive.extractfile(entry).read().decode() for entry in archive}


def write_ruleset(folder: Path, ruleset: str) -> None:
    """Keeps a battle if it shows something that fewer than two before it did."""
    seen, games = Counter(), {}
    for name, game, wanted in battles(ruleset):
        shown = features(game)
        if wanted or any(seen[feature] < 2 for feature in shown):
            seen.update(shown)
            games[name] = game
    write_archive(folder, ruleset, games)


def write_scenes(folder: Path) -> None:
    games = {
        f"{name}-{bot}": scene.play(bot, seed)
        for name, scene in scenes()
        for seed, bot in enumerate(BOTS)
    }
    write_archive(folder, "scenes", games)


def write_logs(folder: Path) -> None:
    folder.mkdir()
    write_scenes(folder)
    with ProcessPoolExecutor() as pool:
        list(pool.map(partial(write_ruleset, folder), armymen.rulesets()))
