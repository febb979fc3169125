"""The armymen command, as pip installed it."""

import csv
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import armymen
from armymen import pictures
from armymen.command import armymen as group
from armymen.command import main

COMMAND = Path(sys.executable).with_name("armymen")
HOSTILE = "=[red]:smile:<b>[/x]"
LUCKY = """\
import armymen

script = armymen.Script()


@script.replace("shot")
def lucky(call, dice):
    "Nobody misses."
    return "killed"
"""


@pytest.fixture
def attempt(capsys, monkeypatch, tmp_path):
    """Runs the command in an empty folder, and in this process, which is far quicker."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    return lambda line, *more: (main([*line.split(), *map(str, more)]), *capsys.readouterr())


@pytest.fixture
def command(attempt):
    def command(line, *more):
        code, out, errors = attempt(line, *more)
        assert (code, errors) == (0, "")
        return json.loads(out, parse_constant=pytest.fail) if "--json" in line else out

    return command


def test_play_tells_the_battle_and_names_the_winner(run, kitchen_table, tmp_path):
    game = armymen.Game.from_scenario(kitchen_table, seed=7)
    game.play()
    story = run(COMMAND, "play", kitchen_table, "--seed", "7", cwd=tmp_path)
    assert all(event.text in story for event in game.events)
    assert story.endswith(
        f"Winner: {game.winner}, in turn {game.turn}. Seed 7, hash {game.hash}.\n"
    )


def test_json_and_bots(run, kitchen_table):
    report = json.loads(run(COMMAND, "play", kitchen_table, "--bots", "hold,random", "--json"))
    game = armymen.Game.from_scenario(kitchen_table, seed=report["seed"])
    game.set_bot("green", "hold")
    game.set_bot("tan", "random")
    game.play()
    assert (report["winner"], report["turns"], report["hash"]) == (
        game.winner,
        game.turn,
        game.hash,
    )


def test_a_name_that_the_terminal_cannot_show_is_no_failure(run, kitchen_table, tmp_path):
    (tmp_path / "é.yaml").write_text(kitchen_table.read_text().replace("Sarge", "René"), "utf-8")
    assert "Ren?" in run(COMMAND, "play", tmp_path / "é.yaml", PYTHONIOENCODING="ascii")


def test_a_reader_that_leaves_early_is_no_failure():
    for more in ([], ["--json"]):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen([COMMAND, "play", "beach", "--seed", "1", *more], **pipes) as child:
            child.stdout.close()
            assert (child.stderr.read(), child.wait()) == (b"", 0)


def test_simulate(command, kitchen_table):
    report = armymen.simulate(kitchen_table, 50, seed=1)
    line = "simulate kitchen-table --battles 50 --seed 1"
    told = command(f"{line} --threads 2 --json --csv rows.csv --plot wins.png")
    assert (told["battles"], told["wins"], told["draws"]) == (50, report.wins, report.draws)
    assert (told["losses"], told["kills"]) == (report.losses, report.kills)
    assert told["win_rates"]["tan"] == report.win_rates["tan"]._asdict()
    assert re.search(rf"^tan wins +{report.wins['tan']} ", command(line), re.M)
    winners = [row["winner"] for row in csv.DictReader(Path("rows.csv").read_text().splitlines())]
    assert winners.count("tan") == report.wins["tan"]
    assert Path("wins.png").read_bytes().startswith(b"\x89PNG")


def test_one_battle_is_strict_json_and_takes_bots(command, kitchen_table):
    told = command("simulate kitchen-table --battles 1 --bots hold --json")
    game = armymen.Game.from_scenario(kitchen_table, start=False)
    for side in game.sides:
        game.set_bot(side.name, "hold")
    assert told["actions"] == armymen.simulate(game, 1, told["seed"]).actions
    assert told["mean_turns"]["high"] is None


def test_sweep_and_balance(command, kitchen_table):
    given = "kitchen-table count.green.rifleman 2..14:6 --battles 60 --seed 1"
    reports = armymen.sweep(kitchen_table, "count.green.rifleman", [2, 8, 14], 60, seed=1)
    told = command(f"sweep {given} --json --csv sweep.csv --plot sweep.svg")["reports"]
    assert {one["value"]: one["wins"] for one in told} == {n: r.wins for n, r in reports.items()}
    assert f"\n8,60,{reports[8].wins['green']}," in Path("sweep.csv").read_text()
    assert "<svg" in Path("sweep.svg").read_text()

    told = command(f"balance {given} --tolerance 0.2 --side tan --json")
    assert (told["value"], told["share"]) == (8, reports[8].share("tan")._asdict())
    assert "Even at count.green.rifleman = 8," in command(f"balance {given} --tolerance 0.2")
    assert "No value in this range is even" in command(f"balance {given}".replace("2..14:6", "1,2"))


def test_odds_and_roll(command, attempt):
    shot = "dirt-bombs shot weapon=rifle distance=23"
    assert command(f"odds {shot} --json")["odds"] == {
        "miss": "1/6",
        "wounded": "1/9",
        "killed": "13/18",
    }
    assert re.search(r"^miss +47/72 +65\.3%", command(f"odds {shot} cover=yes"), re.M)
    assert command(f"roll {shot} --dice 2,3") == (
        "rifle at 23 in needs 5 (23 / accuracy 4): rolled 2+3, wounded [DB-16]\n"
    )
    told = command(f"roll {shot} --json")
    assert told == command(f"roll {shot} --json --seed", told["seed"])
    assert attempt(f"roll {shot} --dice 2,3,4")[2] == "armymen: these dice were not needed: 4\n"
    assert "range.png" in command("odds dirt-bombs shot weapon=rifle --plot range.png")
    assert Path("range.png").read_bytes().startswith(b"\x89PNG")


def test_rules_shows_house_rules_from_a_file_an_edit_and_a_script(command):
    assert command("rules --json")["rulesets"] == armymen.rulesets()
    Path("lucky.py").write_text(LUCKY)
    given = "rules farmhouse --set units.rifleman.range=3ft --script lucky.py"
    told = command(f"{given} --json --sheet sheet.html")
    assert told["options"]["reload"] and told["tables"]["units"]["rifleman"]["range"] == 36
    assert "Nobody misses." in Path("sheet.html").read_text("utf-8")
    assert re.search(r"^rifleman .* 36 ", command(given), re.M)


@pytest.mark.parametrize("ruleset", armymen.rulesets())
def test_each_game_is_listed_and_has_a_scenario_to_start_from(command, ruleset):
    rules, listed = armymen.Rules(ruleset), command("rules", ruleset)
    assert all(name in listed for name in (*rules.units, *rules.options, *rules.resolvers))

    command("new", ruleset, "mine.yaml")
    text = Path("mine.yaml").read_text()
    assert text == command("new", ruleset) and "bot: rush" not in text
    assert command("check mine.yaml --json --svg field.svg")["ruleset"] == ruleset
    game = armymen.Game.from_text(text, seed=1, start=False)
    assert Path("field.svg").read_text("utf-8") == pictures.field_svg(game)

    # Every line that is offered for uncommenting can be.
    opened = armymen.Game.from_text(
        re.sub(r"(?m)^(  )?# (?=tables:| *(units|hero):)|(?<=^  )# (?=\w+:)", "", text)
    )
    assert dict(opened.rules.options) == dict(game.rules.options) and "hero" in opened.rules.units
    assert command("simulate mine.yaml --battles 1 --json")["battles"] == 1


def test_a_log_replays_to_the_same_battle_and_page(command):
    played = command("play british-ambush --seed 3 --record a.log --html a.html --svg a.svg --json")
    replayed = command("replay a.log --html b.html --json")
    assert (replayed["hash"], replayed["table_dice"], replayed["umpire"]) == (played["hash"], 0, 0)
    recorder = pictures.Recorder(
        armymen.Game.from_scenario(armymen.examples()["british-ambush"], 3)
    )
    recorder.play()
    assert Path("a.html").read_text("utf-8") == Path("b.html").read_text("utf-8") == recorder.html()
    command("replay a.log --html c.html --view german")
    assert '"views":["German"]' in Path("c.html").read_text("utf-8")


def test_replay_counts_what_it_cannot_check_and_names_a_forgery(command, attempt, kitchen_table):
    game = armymen.Game.from_scenario(kitchen_table, seed=3)
    game.apply(armymen.Action("shoot", 22, 1), dice=[6])
    game.umpire.kill(2)
    game.umpire.kill(3)
    game.play()
    lines = game.log("a.log").splitlines()
    told = command("replay a.log")
    assert "taken on trust: 1.\n" in told and "outside the rules: 2.\n" in told

    lines[2] = lines[2].replace('"dice": [6]', '"dice": [1]')
    Path("forged.log").write_text("\n".join(lines))
    code, _, errors = attempt("replay forged.log")
    assert code == 1 and "action 2 (shoot) differs" in errors


def test_a_save_goes_on_where_it_stopped(command, kitchen_table):
    game = armymen.Game.from_scenario(kitchen_table, seed=3)
    game.step()
    game.save("half.save")
    game.play()
    assert command("play half.save --json")["hash"] == game.hash
    assert command("check half.save --json")["kind"] == "save"


def test_a_script_is_used_everywhere_and_asked_for_by_its_log(command, attempt):
    Path("lucky.py").write_text(LUCKY)
    odds = command("odds one-page shot unit=rifleman distance=5 --script lucky.py --json")
    assert odds["odds"] == {"killed": "1"}
    played = command("play kitchen-table --seed 1 --script lucky.py --record a.log --json")
    assert command("replay a.log --script lucky.py --json")["hash"] == played["hash"]
    assert "--script" in attempt("replay a.log")[2]
    batch = "--battles 5 --seed 1 --json"
    scripted = command(f"simulate kitchen-table {batch} --script lucky.py")
    swept = command(f"sweep kitchen-table turn_limit 40 {batch} --script lucky.py")["reports"][0]
    usual = command(f"simulate kitchen-table {batch}")
    assert scripted["actions"] == swept["actions"] != usual["actions"]


def test_names_stay_text(command, kitchen_table):
    text = kitchen_table.read_text().replace("name: tan", f"name: '{HOSTILE}'")
    Path("odd.yaml").write_text(text.replace("The kitchen table", f"'{HOSTILE}'"))
    for line in ("play odd.yaml", "check odd.yaml", "simulate odd.yaml --seed 1 --csv odd.csv"):
        assert command(line).count(HOSTILE) > 1
    rows = csv.DictReader(Path("odd.csv").read_text().splitlines())
    assert {row["winner"] for row in rows} == {"green", f"'{HOSTILE}"}


ENDLESS = "simulate mine.yaml --battles 4000000000"


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("play missing.yaml", 1, "armymen: missing.yaml: No such file"),
        ("play kitchen", 1, 'the example "kitchen-table"'),
        ("play farmhouse --bots gready", 1, 'did you mean "greedy"'),
        ("play farmhouse --bots hold,hold,hold", 1, "there are 2 sides"),
        ("play farmhouse --seed -1", 2, "not in the range"),
        ("play farmhouse --human red", 1, "unknown side"),
        ("play farmhouse --view red --html a.html", 1, "unknown side"),
        ("play farmhouse --dice all", 2, "needs --human"),
        ("play mine.yaml --record ./mine.yaml", 1, "never overwritten"),
        ("play mine.yaml --record a --html a", 1, "two outputs"),
        ("play mine.yaml --record a.log --html no/a.html", 1, "cannot write no/a.html"),
        ("play mine.yaml --html .", 1, "not a folder"),
        ("play mine.yaml --script missing.py", 1, "missing.py: No such file"),
        ("play mine.yaml --script empty.py", 1, "must define `script`"),
        ("play mine.yaml --script garbled.py", 1, "garbled.py:1: "),
        ("play mine.yaml --script faulty.py --record a.log", 1, "faulty.py:9: ZeroDivisionError"),
        ("simulate missing.yaml --json", 1, "missing.yaml: No such file"),
        ("simulate farmhouse --battles 0", 2, "1 to 4294967295"),
        ("simulate farmhouse --threads 999", 2, "1 to 256"),
        (f"{ENDLESS} --csv no/rows.csv", 1, "cannot write"),
        (f"{ENDLESS} --plot wins.gif", 1, "must end in .png"),
        ("sweep missing\x1b[2J.yaml reload yes", 1, "missing?[2J.yaml: No such file"),
        ("sweep farmhouse relod yes,no", 1, 'did you mean "reload"'),
        ("sweep farmhouse turn_limit 1..2000000000", 1, "at most 1000 values"),
        ("balance farmhouse turn_limit 9..3", 2, "not a range"),
        ("balance farmhouse turn_limit 3 --side red", 1, "unknown side"),
        ("odds dirt-bomb shot", 1, 'did you mean "dirt-bombs"'),
        ("odds dirt-bombs shot weapon=rifle", 1, "distance"),
        ("odds dirt-bombs shot rifle", 2, "needs a name, an = and a value"),
        ("odds dirt-bombs shot --set unit.rifle.cost=1", 1, 'did you mean "units"'),
        ("roll dirt-bombs shot weapon=rifle distance=23 seed=1", 1, '"seed"'),
        ("roll dirt-bombs shot weapon=rifle distance=23 --dice 2", 1, "roll 1d6"),
        ("roll dirt-bombs shot weapon=rifle distance=23 --dice 2,7", 1, "7"),
        ("roll dirt-bombs shot --dice two", 2, "not a list of faces"),
        ("rules one-page unit", 1, 'did you mean "units"'),
        ("play farmhouse --record mine.yaml", 1, "a scenario or a script"),
        ("play farmhouse --view green", 2, "--view needs"),
        ("rules mine.yaml --sheet mine.yaml", 1, "never overwritten"),
        ("check garbled.py", 1, "garbled.py:1:"),
        ("replay mine.yaml", 1, "not a log"),
        ("new one-page mine.yaml", 1, "exists already"),
        ("plya", 2, "No such command"),
    ],
)
def test_a_failure_is_one_line_and_changes_nothing(attempt, kitchen_table, line, code, words):
    files = {"mine.yaml": kitchen_table.read_text(), "empty.py": "", "garbled.py": "def (\n"}
    files["faulty.py"] = LUCKY.replace('"killed"', "1 / 0")
    for name, text in files.items():
        Path(name).write_text(text)
    ended, out, errors = attempt(line)
    assert (ended, out, errors.count("\n")) == (code, "", 1)
    assert words in errors
    assert {path.name: path.read_text() for path in Path().iterdir()} == files


def test_help_and_the_manual_cover_every_option(command, attempt, root):
    assert attempt("")[0] == 2
    manual = (root / "man/armymen.1").read_text()
    synopsis = manual.partition(".Sh DESCRIPTION")[0]
    for name, subcommand in group.commands.items():
        options = {word for each in subcommand.params for word in each.opts if word[0] == "-"}
        listed = re.search(rf"^\.Cm {name}\n(.*?)^\.Nm$", synopsis, re.M | re.S)[1]
        assert set(re.findall(r"Fl (-\w+)", listed)) == {option[1:] for option in options}
        assert "--json" in options and f".Ss {name}\n" in manual
        assert all(option in command(name, "--help") for option in options)


def test_the_guide_runs(command, root):
    lines = re.findall(r"^\| `armymen (.*?)`", (root / "docs/command.md").read_text(), re.M)
    assert len(lines) > 5 and all(map(command, lines))


def test_a_rule_is_printed_by_its_id(capsys):
    text = armymen.Rules("one-page").sentences["OP-5"]
    for line in (["OP-5"], ["one-page", "op-5"]):
        assert main(["rules", *line]) == 0
        assert capsys.readouterr().out.split() == ["OP-5:", *text.split()]
        assert main(["rules", *line, "--json"]) == 0
        told = json.loads(capsys.readouterr().out)
        assert told == {"rule": "OP-5", "text": text, "rulesets": ["one-page"]}
    for line, words in ((["OP-99"], "no game has a rule"), (["sandtrap", "OP-5"], "has no rule")):
        assert main(["rules", *line]) == 1
        assert words in capsys.readouterr().err
