"""The command on a real terminal, and above all the referee for a table."""

import json
import re
import signal
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

import armymen
from armymen import Game
from armymen.command.referee.commands import _synonym
from armymen.command.referee.orders import read_order, split

COMMAND = str(Path(sys.executable).with_name("armymen"))
CODES = re.compile(r"\x1b\[[0-9;?]*[a-zA-Z]|\r")
GAMES = {
    "one-page": "kitchen-table",
    "heavy-fire": "farmhouse",
    "dirt-bombs": "hallway",
    "sandtrap": "breakout",
    "rally-zone": "mertons",
    "efficiency-levels": "eight-against-five",
    "dice-allocation": "saku-island",
    "island-assault": "island-assault",
    "kriegsspiel": "british-ambush",
}


class Terminal:
    def __init__(self, line, folder, **variables):
        self.child = pexpect.spawn(
            COMMAND,
            line.split(),
            cwd=folder,
            env={"TERM": "xterm-256color", "LANG": "C.UTF-8", **variables},
            dimensions=(50, 100),
            # A job in the background inherits a Ctrl-C that is ignored.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            encoding="utf-8",
            timeout=120,
        )
        self.child.delaybeforesend = None
        self.raw = ""

    def read(self, until=r"> (\x1b\[[0-9;?]*[a-z])*$"):
        """Up to the next prompt, without the colors."""
        self.child.expect(until)
        self.raw = self.child.before + ("" if until is pexpect.EOF else self.child.after)
        return CODES.sub("", self.raw)

    def type(self, line):
        self.child.sendline(line)
        return self.read()

    def end(self, line=None, code=0):
        if line is not None:
            self.child.sendline(line)
        told = self.read(pexpect.EOF)
        self.child.close()
        assert self.child.exitstatus == code and "Traceback" not in told
        return told


@pytest.fixture
def terminal(tmp_path):
    opened = []

    def terminal(line, **variables):
        opened.append(Terminal(line, tmp_path, **variables))
        return opened[-1]

    yield terminal
    for each in opened:
        each.child.close(force=True)


def example(name, seed=3):
    return Game.from_scenario(armymen.examples()[name], seed)


def at_the_go_of(side, game):
    while game.side_to_act != side:
        game.step()
    return game


def test_orders_mistakes_undo_and_resuming(terminal, tmp_path):
    table = terminal("play kitchen-table --human green --seed 3 --bots rush")
    screen = table.read()
    assert re.search(r"\| +1 +2 +3 ", screen) and "x26" in screen and "cereal box" in screen
    assert re.search(r"a +shoot 12 21 .* kill 30\.6%", screen)
    assert re.search(r"killed +11/36", table.type("odds a"))

    game = example("kitchen-table")
    for side in game.sides:
        game.set_bot(side.name, "rush")
    at_the_go_of("green", game)
    for mistake, answer in {
        "shot 12 21": "is it shoot?",
        "shoot 12": "needs its target",
        "shoot 99 1": "no piece has id 99",
        "shoot 7 14": "out of range",
        "move 14 north": "green is to play",
        'move "Sarge': "quote",
        "move 1 9,9 facing=up": "facing cannot be",
        "q": "no choice",
        "undo": "no order to undo",
        "save no/where.log": "cannot write",
    }.items():
        assert answer in table.type(mistake)
    table.child.send("move 1 no")
    table.read("move 1 no")
    table.child.sendintr()
    assert "Nothing is lost" in table.read()
    table.type("save first.log")
    assert Game.from_log(tmp_path / "first.log").hash == game.hash

    assert "to (4, 3.5)" in table.type("move Sarge north 1.5")
    assert "The nearest that it can do" in table.type("move 5 to (16, 20)")
    assert "to (16, 10)" in table.type("a")
    assert table.type("move 1-3 n").count(" moves 6 in") == 3
    assert "tan to play" in table.type("end")
    assert "Took back 4 orders" in table.type("undo 4")
    assert "to (8, 10)" in table.type("redo")
    table.child.sendeof()
    assert "To go on: armymen play first.log --human green" in table.end()

    table = terminal("play first.log --human green")
    table.read()
    assert "never overwritten" in table.type("save first.log")
    assert "Took back 3 orders" in table.type("undo 9")
    assert "armymen play first-1.log" in table.end("quit")
    assert Game.from_log(tmp_path / "first-1.log").hash == game.hash


def test_table_dice(terminal, tmp_path):
    line = "play kitchen-table --human green --seed 3 --bots rush --dice mine --record a.log"
    table = terminal(line)
    table.read()
    assert "roll 2d6 for the shot" in table.type("shoot 12 21")
    for wrong in ("6", "6 7", "six"):
        assert "Type 2 numbers from 1 to 6" in table.type(wrong)
    assert "called off" in table.type("cancel")
    table.type("shoot 12 21")
    assert "tan rifleman 21 is killed" in table.type("6 1")
    assert not Game.from_log(tmp_path / "a.log").unit(21).in_play  # the record is kept up

    table.type("dice all")
    assert re.search(r"tan: shoot \d+ \d+ .*\n +roll \dd6", table.type("end-turn"))
    table.child.sendintr()
    assert "Enter to go on" in table.read()
    table.type("undo")
    table.end("quit")
    assert (tmp_path / "a.log").read_text().count("table_dice") == 1


def test_closing_the_terminal_saves_the_game(terminal, tmp_path):
    table = terminal("play kitchen-table --human green --seed 3")
    table.read()
    table.type("move 1 north")
    table.child.ptyproc.fileobj.close()
    table.child.wait()
    assert Game.from_log(tmp_path / "kitchen-table-1.log").unit(1).at == (8, 10)


def test_a_side_sees_nothing_that_is_hidden(terminal, tmp_path):
    table = terminal("play british-ambush --human German --seed 987654 --html a.html --svg a.svg")
    told = table.read() + table.type("units")
    assert "Anton" in told and "no piece has id 4" in table.type("4")
    told += table.end("quit") + "".join((tmp_path / f"a.{e}").read_text() for e in ("html", "svg"))
    assert not re.search("Able|Baker|987654", told)


def test_two_people_with_secrets_hand_the_screen_over(terminal):
    table = terminal("play british-ambush --human German --human British --seed 3")
    assert "Able" not in table.read()
    told = table.type("end-turn")
    assert "hand over to British" in told and "Able" not in told
    assert "only British can see" in table.type("") and "\x1b[2J" in table.raw
    told = table.type("")
    assert "Able" in told and "Berta" not in told and told.endswith("British> ")
    table.end("quit")


def test_two_people_without_secrets_simply_take_turns(terminal):
    table = terminal("play kitchen-table --human green --human tan --seed 3")
    assert table.read().endswith("tan> ")
    assert table.type("end").endswith("green> ")
    assert table.type("undo").endswith("tan> ")
    table.end("quit")


@pytest.mark.parametrize("ruleset", armymen.rulesets())
def test_every_game_can_be_played(terminal, tmp_path, ruleset):
    side = example(GAMES[ruleset]).sides[0].name
    table = terminal(f"play {GAMES[ruleset]} --human {side} --seed 3 --record a.log --dice mine")
    told = table.read()
    for line in ("help", "units", "look 1", "1", "look", *("hint", "a") * 6, "auto", "undo"):
        if line == "auto" and "Enter to leave" in told:
            continue  # a short battle is over already
        told = table.type(line)
        while re.search(r"roll \d+d\d+ [^\n]*> $", told):
            told = table.type("")
        assert "\x1b[31m" not in table.raw, told  # refusals are red
    table.end("quit")
    assert Game.from_log(tmp_path / "a.log").action_count >= 6


@pytest.mark.parametrize("name", [*GAMES.values(), "house"])
def test_every_choice_can_be_typed_as_it_is_shown(name):
    game, typed = example(name), set()
    for _ in zip(range(150), game.steps(), strict=False):
        view = game.view(game.side_to_act or game.sides[0].name, seed=0)
        for action in {action.kind: action for action in view.menu()}.values():
            kind, *words = split(view.spell(action))
            assert read_order(view, kind, words) == (action, [])
            typed.add(kind)
    assert len(typed) >= 3


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("buy rifle 5", '"buy rifle" has no use for "5"'),
        ("buy 5 rifle", '"buy rifle" has no use for "5"'),
        ("buy rifle 5 6", '"buy rifle" has no use for "5 6"'),
        ("buy rifle 20,4", '"buy rifle" has no use for "20,4"'),
        ("buy rifle amount=5", '"buy rifle" has no use for "amount="'),
        ("buy rifel 5", 'did you mean "rifle"'),
        ("place Sarj 20,4", '"Sarj" is no unit'),
    ],
)
def test_a_refused_order_blames_the_part_that_is_wrong(tmp_path, typed, words):
    line = [COMMAND, "play", "house", "--human", example("house").side_to_act, "--seed", "3"]
    done = subprocess.run(line, input=f"{typed}\n", cwd=tmp_path, capture_output=True, text=True)
    assert words in done.stdout
    assert done.stdout.count("is no unit") == ("is no unit" in words)


def test_a_battle_is_fought_to_its_end_with_json_apart(tmp_path):
    line = [COMMAND, "play", "farmhouse", "--human", "tan", "--seed", "3", "--json"]
    done = subprocess.run(line, input="auto\n" * 30, cwd=tmp_path, capture_output=True, text=True)
    game = example("farmhouse")
    game.play()
    assert json.loads(done.stdout)["hash"] == game.hash and f"Winner: {game.winner}" in done.stderr
    assert list(tmp_path.iterdir()) == []


def test_color_and_no_color(terminal):
    for variables, colored in (({}, True), ({"NO_COLOR": "1"}, False)):
        table = terminal("play farmhouse --seed 3", **variables)
        table.end()
        assert ("\x1b[" in table.raw) == colored


def test_long_work_has_a_progress_bar_and_stops_at_ctrl_c(terminal):
    table = terminal("simulate kitchen-table --battles 4000000000 --threads 1")
    table.read(r"[1-9][0-9]*/4000000000")
    table.child.sendintr()
    table.end(code=130)


@pytest.mark.parametrize("name", GAMES.values())
def test_fire_is_another_word_for_shoot(name):
    assert _synonym(example(name), "Fire") == "shoot"
