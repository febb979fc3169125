"""Each release's examples and snippets, with its own headers, run against today's build."""

import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
from programs import compile_c, run, run_program

import armymen

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASES = sorted(FIXTURES.glob("*/programs"))
SNIPPETS = sorted(path for path in FIXTURES.glob("*/programs/snippets/*") if path.suffix != ".txt")
HASH = r"\b[0-9a-f]{16}\b"

every_release = pytest.mark.parametrize("programs", RELEASES, ids=lambda path: path.parent.name)


def results(printed):
    """Its numbers, rule IDs and outcomes. The words between them may change."""
    names = set(armymen.rulesets())
    for ruleset in armymen.rulesets():
        for resolver in armymen.Rules(ruleset).resolvers.values():
            names.update(resolver.outcomes)
    words = re.findall(r"[A-Z]{2}-\d+|\d+(?:\.\d+)?|[a-z]+(?:-[a-z]+)*", printed)
    return [word for word in words if word in names or word[-1].isdigit()]


def check_snippet(snippet, build):
    printed = run_program(snippet.parents[1], build, f"snippets/{snippet.name}")
    recorded = snippet.with_name(f"{snippet.name}.txt")
    if recorded.exists():
        wanted, today = results(recorded.read_text()), iter(results(printed))
        assert all(one in today for one in wanted), f"{printed}\nlacks some of {wanted}"
    # The guide to the pictures writes files instead.
    assert printed.strip() or "pictures" in snippet.name


@pytest.mark.parametrize("snippet", SNIPPETS, ids=lambda path: f"{path.parts[-4]}/{path.name}")
def test_a_snippet_runs_and_gives_the_results_that_it_gave(snippet, build):
    check_snippet(snippet, build)


@every_release
def test_the_narrator_tells_the_battle_that_python_plays(programs, build):
    scenario = programs / "examples/scenarios/kitchen-table.yaml"
    story = run_program(programs, build, "examples/narrate.c", str(scenario), "7")
    game = armymen.Game.from_scenario(scenario, seed=7)
    game.play()
    assert story.splitlines() == [game.title, *map(str, game.events), f"hash {game.hash}"]


@every_release
def test_every_example_scenario_starts_and_plays(programs):
    for scenario in (programs / "examples/scenarios").glob("*.yaml"):
        game = armymen.Game.from_scenario(scenario, seed=1)
        game.play(10)
        assert game.action_count == 10, scenario


@every_release
def test_the_army_list_adds_up(programs, build):
    typed = "2x rifle + grenadier\n1 sprinting smg\n4 tanks\n"
    told = run_program(programs, build, "examples/army_list.c", "dirt-bombs", stdin=typed)
    assert " ".join(re.findall(r"\d+", told)) == "2 65 130 1 60 60 4 250 1000 7 1190 1500 310"


@every_release
def test_the_viewer_opens_and_closes(programs, build, tmp_path, monkeypatch):
    sdl = shlex.split(run("pkg-config", "--cflags", "--libs", "sdl2", cwd=tmp_path))
    sources = (programs / "examples/viewer").glob("*.c")
    viewer = compile_c(programs, build, tmp_path / "viewer", *sources, "-lSDL2_test", *sdl)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    command = [viewer, programs / "examples/scenarios/kitchen-table.yaml", "7", "tan"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        greeting = process.stdout.readline()
        process.terminate()  # SDL makes a quit event of it.
    assert (greeting, process.returncode) == ("You are tan, and the seed is 7.\n", 0)


@every_release
def test_the_rescue_ends_alike_in_python_and_lua(programs, build):
    story = run_program(programs, build, "examples/rescue.py", "7")
    assert re.search(rf"^turn \d+: .*^\w+ {HASH}$", story, re.M | re.S)
    assert run_program(programs, build, "examples/rescue.lua", "7") == story


@every_release
@pytest.mark.parametrize(
    ("example", "pattern"),
    [
        ("rocket_launcher.py", r"kills 35/72 of the time.*Winner: "),  # 5/6 of 21/36
        ("campaign.py", r"Battle 1: \w+ wins in turn \d+"),
        ("resolvers_only.lua", r"holds his fire.*25% chance to kill.*killed \[HF-6.*falls\n$"),
    ],
)
def test_an_example_does_what_it_says(programs, build, example, pattern):
    assert re.search(pattern, run_program(programs, build, f"examples/{example}"), re.S)


def test_a_moved_field_is_caught(build, tmp_path):
    """To a program, a field that moves in its header is one that moves in the library."""
    programs = shutil.copytree(FIXTURES / "1.0/programs", tmp_path / "programs")
    header = programs / "include/armymen/action.h"
    header.write_text(re.sub(r"(am_id actor;)(\s+)(am_id target;)", r"\3\2\1", header.read_text()))
    with pytest.raises(AssertionError, match=r"\[OP-\d+\]"):
        check_snippet(programs / "snippets/am_game_attack_odds.c", build)
