"""The replay format, against its manual."""

import json

import pytest

import armymen
from armymen import Game

WORD = 2**64 - 1
PARTS = [
    ("ruleset", "title", "options", "tables", "field", "terrain"),
    ("sides", "groups"),
    ("goals", "claims"),
    ("state", "own", "values", "dice"),
]


def splitmix(state):
    mixed = state + 0x9E3779B97F4A7C15 & WORD
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & WORD
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & WORD
    return mixed ^ mixed >> 31


def digest_of(part, state=0):
    for byte in json.dumps(part, ensure_ascii=False).encode() if part else b"":
        state = (state ^ byte) * 0x100000001B3 & WORD
    return splitmix(state)


@pytest.mark.parametrize("name", ["kitchen-table", "hallway", "breakout", "mertons"])
def test_each_digest_is_as_the_manual_says(name):
    game, digests = Game.from_scenario(armymen.examples()[name], seed=3), [0]
    for _ in range(12):
        save = json.loads(game.save())
        total = sum(digest_of({key: save[key] for key in keys if key in save}) for keys in PARTS)
        total += sum(digest_of(piece, id) for id, piece in enumerate(save.get("pieces", []), 1))
        digests.append(splitmix(digests[-1] + total))
        game.step()
    lines = [json.loads(line) for line in game.log().splitlines()]
    assert [int(line["digest"], 16) for line in lines[1:13]] == digests[1:]
    assert lines[-1] == {"end": 13, "hash": game.hash}


def test_every_thousandth_action_has_the_hash_too():
    game = Game.from_scenario(armymen.examples()["house"], seed=1)
    for side in game.sides:
        game.set_bot(side.name, "rush")
    game.play(999)
    hash = game.hash
    game.play(5)
    lines = [json.loads(line) for line in game.log().splitlines()[1:-1]]
    assert [(line["n"], line["hash"]) for line in lines if "hash" in line] == [(1000, hash)]


def test_the_manuals_example_replays(root):
    page = (root / "man/armymen-replay.5").read_text().splitlines()
    log = "".join(line + "\n" for line in page if line.startswith("{"))
    game = Game.from_log(log)
    assert (game.winner, game.log()) == ("tan", log)


def test_a_kept_log_resumes_after_a_cut_in_mid_line(kitchen_table, tmp_path):
    game, path = Game.from_scenario(kitchen_table, seed=7), tmp_path / "log"
    game.play(9)
    game.keep_log(path)
    game.play(1)
    game.keep_log(path)
    path.write_text(path.read_text().rpartition('"digest"')[0])
    resumed = Game.from_log(path)
    assert resumed.action_count == 9
    resumed.play(1)
    resumed.keep_log(path)
    assert Game.from_log(path).hash == game.hash
