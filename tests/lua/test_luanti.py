"""The example mod, in Debian's headless Minetest server, driven by the mod in luanti/."""

import re
import shutil
import socket
from pathlib import Path

import pytest

# Where ./run unpacks it, or Debian installs it. The one in /usr/games adds the system's own paths.
PLACES = [Path(__file__).resolve().parents[2] / "build/minetest", Path("/")]
SERVERS = [place / "usr/lib/minetest/minetestserver" for place in PLACES]
SERVER = next((server for server in SERVERS if server.exists()), "minetestserver")

CONFIGURATION = """
bind_address = 127.0.0.1
ipv6_server = false
server_announce = false
mg_name = singlenode
dedicated_server_step = 0.01
active_block_mgmt_interval = 0.05
army_men.seconds_per_roll = 0
"""


def free_port():
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest.fixture
def world(root, lua_module, run, tmp_path):
    """Makes a world, and gives a function that runs its server once and returns the reports."""

    def world(name, *, trusted="army_men", library="armymen.so", untrusted=None):
        home = tmp_path / name
        mods = home / "world/worldmods"
        shutil.copytree(root / "examples/luanti", mods / "army_men")
        shutil.copytree(Path(__file__).parent / "luanti", mods / "driver")
        if library:
            shutil.copy(lua_module("luajit"), mods / "army_men" / library)
        if untrusted:
            shutil.copytree(Path(__file__).parent / "luanti_untrusted", mods / "untrusted")
            with (mods / "army_men/mod.conf").open("a") as conf:
                conf.write("depends = untrusted\n")  # so that it loads first
        (home / "world/world.mt").write_text("gameid = devtest\n")

        def serve(plan):
            settings, log = home / "minetest.conf", home / f"{plan}.log"
            own = f"port = {free_port()}\nsecure.trusted_mods = {trusted}\ndriver.plan = {plan}\n"
            own += "".join(f"untrusted.{key} = {to}\n" for key, to in (untrusted or {}).items())
            settings.write_text(CONFIGURATION + own)
            options = ["--world", home / "world", "--config", settings, "--logfile", log]
            run(SERVER, *options, cwd=home, HOME=home, LUA_CPATH=f"./?.so;{home}/rocks/?.so")
            told = log.read_text()
            assert "listening on 127.0.0.1" in told
            assert not library or "ERROR" not in told
            assert "Undeclared global" not in told
            return re.findall(r"\[driver\] (.*)", told)

        return serve

    return world


def of_kind(kind, reports):
    return [line.removeprefix(kind + " ") for line in reports if line.startswith(kind + " ")]


def test_a_battle_ends_the_same_after_a_restart(world):
    unbroken = world("unbroken")("whole")
    serve = world("broken")
    before, after = serve("half"), serve("resume")

    assert of_kind("figures", before) == ["10"]
    assert not of_kind("end", before)
    assert any("rolled" in line for line in of_kind("chat", before))
    assert any("rolled" in line for line in of_kind("chat", after))
    assert of_kind("chat", before + after) == of_kind("chat", unbroken)
    assert any("is killed" in line for line in of_kind("chat", unbroken))
    assert " wins " in of_kind("chat", after)[-1]
    assert re.search(r"position \w{16}", of_kind("end", after)[0])
    assert of_kind("end", after) == of_kind("end", unbroken)
    assert of_kind("toys", after) == of_kind("toys", unbroken) == ["10"]


def test_a_stop_at_the_very_start_doubles_no_toys(world):
    serve = world("hasty")
    serve("begin")
    assert of_kind("toys", serve("resume")) == ["10"]


def test_stone_stops_sight_and_glass_does_not(world):
    reports = world("walls")("walls")
    assert of_kind("rolls through stone", reports) == ["0"]
    assert any("fires" in line for line in of_kind("chat", reports))
    assert reports[-2:] == ["stop true The soldiers go back to their places.", "toys 10"]


def test_a_players_mistakes_are_explained(world):
    assert world("mistakes")("mistakes") == [
        "start false A battle needs from 2 to 100 soldiers within 32 nodes, and there are 0.",
        "stop false You have no battle. /battle start begins one.",
        "dance false usage",
        "kit true Stand the two armies up, and then say /battle start.",
        "alone false No tan soldiers stand within 32 nodes.",
        "chat That soldier is ann's.",
        "toys 1",
        "toys 0",
        "protected A battle needs from 2 to 100 soldiers within 32 nodes, and there are 0.",
        "seed false A seed is a whole number from 0 to 18446744073709551615.",
        "again false You have a battle already. /battle stop ends it.",
        "paused true",
    ]


@pytest.mark.parametrize(
    ("lack", "advice"),
    [({"trusted": ""}, "Add army_men to secure.trusted_mods"), ({"library": None}, "Lua 5.1")],
)
def test_the_mod_says_what_it_lacks(world, lack, advice):
    assert advice in world("lacking", **lack)("ask")[0]


def test_the_mod_finds_a_dll(world):
    assert "there are 0" in world("windows", library="armymen.dll")("ask")[0]


def test_the_mod_finds_an_installed_library(world, lua_module, tmp_path):
    serve = world("installed", library=None)
    (tmp_path / "installed/rocks").mkdir()
    shutil.copy(lua_module("luajit"), tmp_path / "installed/rocks/armymen.so")
    assert "there are 0" in serve("ask")[0]


def test_an_untrusted_mod_reaches_no_file(world, kitchen_table, tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    shutil.copy(kitchen_table, scratch / "scenario.yaml")
    reports = world("shared", untrusted={"scratch": scratch})("ask")

    assert [file.name for file in scratch.iterdir()] == ["scenario.yaml"]
    assert of_kind("stolen", reports) == []
    routes = {f"{route} bad-file" for route in ("game", "sweep", "save", "raw")}
    assert set(of_kind("route", reports)) == routes
    assert of_kind("hook", reports) == ["kept"]
    assert "there are 0" in reports[-1]


def test_an_untrusted_mod_cannot_choose_the_library(world, root, lua_module, tmp_path):
    decoy = tmp_path / "misled/world/decoy"
    serve = world("misled", library=None, untrusted={"scratch": tmp_path, "decoy": decoy})
    shutil.copytree(root / "examples/luanti", decoy)
    for folder in decoy, tmp_path / "misled":  # the second is the working directory
        shutil.copy(lua_module("luajit"), folder / "armymen.so")
    assert "cannot load armymen.so" in serve("ask")[0]


def test_a_battle_waits_for_all_its_ground(world):
    assert world("cancelled")("cancelled") == [
        "start true 10 soldiers take the field, with seed 7.",
        "asked 3",
        "start true 10 soldiers take the field, with seed 7.",
        "chat The field cannot be loaded. It may reach past the edge of the world.",
        "toys 10",
    ]


def test_a_node_is_clicked_unless_the_player_sneaks(world):
    assert world("clicks")("clicks") == ["clicked driver:door ann", "toys 0", "toys 1"]
