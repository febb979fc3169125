"""Where the command's outputs go, and which files it can read."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import armymen

COMMAND = Path(sys.executable).with_name("armymen")
BATCH = "--battles 3 --seed 1"
SEED = 17405687883870564846
OUTPUTS = [
    f"simulate kitchen-table {BATCH} --csv",
    f"sweep kitchen-table turn_limit 2,3 {BATCH} --csv",
    f"balance kitchen-table turn_limit 2,3 {BATCH} --csv",
    "play kitchen-table --seed 1 --record",
    "play kitchen-table --seed 1 --html",
    "play kitchen-table --seed 1 --svg",
    "check kitchen-table --svg",
    "rules one-page --json --sheet",
]


@pytest.fixture
def shell(monkeypatch, tmp_path):
    """Runs the command in an empty folder, with whatever redirections follow it."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)

    def shell(line, code=0, typed=b""):
        done = subprocess.run(
            ["sh", "-c", f'"$0" {line}', COMMAND], input=typed, capture_output=True
        )
        assert done.returncode == code, done.stderr
        return done.stderr.decode() if code else done.stdout

    return shell


@pytest.mark.parametrize("line", OUTPUTS)
def test_standard_output_is_added_to_and_the_report_follows(shell, line):
    report = shell(f"{line} alone").replace(b'"alone"', b'"/dev/stdout"')
    Path("all.txt").write_bytes(b"earlier\n")
    shell(f"{line} /dev/stdout >> all.txt")
    assert Path("all.txt").read_bytes() == b"earlier\n" + Path("alone").read_bytes() + report


@pytest.mark.parametrize(
    ("where", "parts"),
    [
        ("/dev/stdout > all.txt", "table report"),
        ("all.txt >> all.txt", "earlier table report"),
        ("/dev/stderr 2>> all.txt", "earlier table"),
        ("/dev/fd/3 3>> all.txt", "earlier table"),
    ],
)
def test_any_name_for_an_open_file_will_do(shell, where, parts):
    known = {"earlier": b"earlier\n", "report": shell(f"{OUTPUTS[0]} alone")}
    known["table"] = Path("alone").read_bytes()
    Path("all.txt").write_bytes(known["earlier"])
    shell(f"{OUTPUTS[0]} {where}")
    assert Path("all.txt").read_bytes() == b"".join(known[part] for part in parts.split())


def test_outputs_share_a_stream_after_what_a_script_has_printed(shell):
    Path("loud.py").write_text("import armymen\nscript = armymen.Script()\nprint('first')")
    line = "play kitchen-table --seed 1 --script loud.py --record {} --svg {}"
    story = shell(line.format("a.log", "a.svg")).removeprefix(b"first\n")
    files = Path("a.log").read_bytes() + Path("a.svg").read_bytes()
    shell(line.format("/dev/stdout", "/dev/stdout") + " > all.txt")
    assert Path("all.txt").read_bytes() == b"first\n" + files + story


def test_a_stream_gets_one_log_from_the_referee(shell):
    line = "play kitchen-table --seed 1 --human green --json --record /dev/stdout"
    assert shell(line, typed=b"auto\nauto\n").count(b'"armymen-replay"') == 1


def test_a_new_scenario_may_go_to_a_stream(shell):
    assert shell("new one-page /dev/stdout") == shell("new one-page")


def test_a_reader_that_leaves_costs_no_other_output(tmp_path):
    line = [COMMAND, "play", "kitchen-table", "--record", "/dev/stdout", "--svg", "a.svg"]
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(line, cwd=tmp_path, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")
    assert "<svg" in (tmp_path / "a.svg").read_text("utf-8")


def test_a_full_disk_is_a_failure(shell):
    told = shell(f"{OUTPUTS[0]} /dev/stdout > /dev/full", code=1)
    assert told == "armymen: /dev/stdout: No space left on device\n"


def test_a_plot_is_replaced_as_any_file_is(shell):
    real = Path("w" * 246 + ".png")
    real.touch(0o600)
    Path("link.png").symlink_to(real)
    shell(f"simulate kitchen-table {BATCH} --plot link.png")
    assert real.read_bytes().startswith(b"\x89PNG") and real.stat().st_mode & 0o777 == 0o600
    assert Path("link.png").is_symlink() and len(os.listdir()) == 2


def as_jq_reads(text):
    return json.loads(text, parse_int=float)


@pytest.mark.parametrize(
    "line",
    [
        "play kitchen-table",
        "simulate kitchen-table --battles 2",
        "sweep kitchen-table turn_limit 2 --battles 2",
        "balance kitchen-table turn_limit 2 --battles 2",
        "roll dirt-bombs shot weapon=rifle distance=23",
    ],
)
def test_a_long_seed_survives_json(shell, line):
    told = shell(f"{line} --json --seed {SEED}")
    assert json.loads(told)["seed"] == SEED != as_jq_reads(told)["seed"]
    assert shell(f"{line} --json --seed {as_jq_reads(told)['seed_hex']}") == told


def test_a_battle_is_fought_again_from_its_row(shell):
    shell(f"{OUTPUTS[0]} rows.csv")
    *_, row = csv.DictReader(Path("rows.csv").read_text().splitlines())
    with pytest.raises(ValueError):
        float(row["seed_hex"])
    told = json.loads(shell(f"play kitchen-table --json --seed {row['seed_hex']}"))
    assert (told["seed"], told["turns"]) == (int(row["seed"]), int(row["turns"]))
    assert "not in the range" in shell(f"play kitchen-table --seed {2**64:#x}", code=2)


@pytest.mark.parametrize(
    "respell",
    [
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("armymen-save", "armymen\\u002dsave").encode(),
    ],
    ids=["utf-16", "escaped"],
)
def test_the_command_reads_any_save_that_the_library_does(shell, kitchen_table, respell):
    game = armymen.Game.from_scenario(kitchen_table, seed=3)
    Path("half").write_bytes(respell(game.save()))
    Path("bad").write_bytes(respell(game.save().replace("rifleman", "rifelman", 1)))
    game.play()
    assert json.loads(shell("check half --json"))["kind"] == "save"
    assert json.loads(shell("play half --json"))["hash"] == game.hash
    assert "has its own dice" in shell("play half --seed 1", code=1)
    with pytest.raises(armymen.Error) as refusal:
        armymen.Game.load("bad")
    assert shell("check bad", code=1) == f"armymen: {refusal.value}\n"


def test_a_scenario_may_speak_of_a_save(shell, kitchen_table):
    Path("mine").write_text('# Not {"armymen-save": 1}\n' + kitchen_table.read_text())
    assert json.loads(shell("check mine --json"))["kind"] == "scenario"


def test_a_damaged_log_is_refused_as_a_log(shell, kitchen_table):
    game = armymen.Game.from_scenario(kitchen_table, seed=3)
    game.play(5)
    Path("cut").write_text("".join(game.log().splitlines(keepends=True)[:-1]))
    for command in ("check", "replay"):
        assert "cut short" in shell(f"{command} cut", code=1)
