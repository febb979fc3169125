"""A release's long logs replay whole, so no rule has changed without a revision."""

from pathlib import Path

import pytest
from declared import open_declared
from logs import read_archive

from armymen import Game

FIXTURES = Path(__file__).parents[1] / "fixtures"
ARCHIVES = sorted(FIXTURES.glob("*/logs/*.tar.xz"))


def replay_and_resume(log, final_hash):
    game = Game.from_log(log)
    assert game.hash == final_hash
    game.undo(min(game.undo_count, 5))
    stopped = game.action_count
    game.play(10)
    assert game.action_count > stopped or game.over
    return game


@pytest.mark.parametrize("archive", ARCHIVES, ids=lambda path: f"{path.parts[-3]}/{path.name}")
def test_every_log_replays_to_its_hash_and_goes_on(archive):
    listed = archive.with_name(archive.name.replace(".tar.xz", ".txt")).read_text()
    hashes = {name: hash for hash, name in map(str.split, listed.splitlines())}
    logs, failures = read_archive(archive), []
    assert list(logs) == list(hashes)
    for number, (name, log) in enumerate(logs.items()):
        try:
            game = replay_and_resume(log, hashes[name])
            if number % 8 == 0:
                assert Game.from_log(game.log()).hash == game.hash
        except Exception as error:
            failures.append(f"{name}: {error!r}")
    assert not failures, "\n".join(failures)


def test_a_declared_games_files_open_with_their_own_script():
    files = sorted(FIXTURES.glob("*/declared/*.json*"))
    assert files
    for path in files:
        game = open_declared(path)
        assert f"{game.hash} {path.name}\n" in path.with_name("hashes.txt").read_text()
