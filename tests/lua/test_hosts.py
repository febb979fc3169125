"""The module as each Lua loads it, as luarocks installs it, and as its examples use it."""

import re
import shutil
import sys

import pytest

import armymen

LAST_SEED = 2**64 - 1


def test_the_module_exports_its_entries_alone_and_links_no_lua(interpreter, lua_module, run):
    exports = run("nm", "-D", "--defined-only", lua_module(interpreter)).splitlines()
    assert [line.split()[-1] for line in exports] == ["luaopen_armymen", "luaopen_armymen_nofiles"]
    needed = re.findall(r"NEEDED.*\[lib([a-z]+)", run("readelf", "-d", lua_module(interpreter)))
    assert {"c"} <= set(needed) <= {"c", "m", "pthread", "ffi", "yaml"}


def test_the_last_seed_gives_the_hash_of_c_and_python(run_lua, build, kitchen_table, run):
    game = armymen.Game.from_scenario(kitchen_table, seed=LAST_SEED)
    game.play()
    story = run(build / "examples/narrate", kitchen_table, str(LAST_SEED))
    told = run_lua(
        "-e",
        f"""local game = require("armymen").game{{file = "{kitchen_table}", seed = "{LAST_SEED}"}}
        game:play()
        print(game:seed(), game:hash())""",
    )
    assert told.split() == [str(LAST_SEED), game.hash]
    assert story.endswith(f"hash {game.hash}\n")


@pytest.fixture(scope="module")
def rescues(root, run):
    seeds = map(str, [1, 2, 7, LAST_SEED])
    return {seed: run(sys.executable, root / "examples/rescue.py", seed) for seed in seeds}


def test_the_rescue_is_pythons_to_the_hash(run_lua, rescues):
    assert {seed: run_lua("examples/rescue.lua", seed) for seed in rescues} == rescues
    assert any("own terms" in story for story in rescues.values())


def test_a_host_with_resolvers_alone_fights_its_duel(run_lua):
    story = run_lua("examples/resolvers_only.lua")
    assert re.search(r"out of range.*chance to kill.*killed \[HF-6.*falls\n$", story, re.S)


def test_loves_physics_moves_the_men_while_the_library_referees(lua_module, root, run, tmp_path):
    places = {"HOME": tmp_path, "XDG_RUNTIME_DIR": tmp_path, "LUA_CPATH": lua_module("luajit")}
    told = run("love", root / "examples/love", "--headless", "7", **places)
    frames, missed, fallen, entries = map(int, re.findall(r"\d+", told))
    assert re.match(r"(green|tan) wins", told)
    assert told.endswith("it replays\n")
    assert fallen >= 7
    assert missed < frames / 50
    assert entries < frames / 3


def test_the_guides_and_the_man_page_run(run_lua, root):
    for page in "docs/lua.md", "docs/embedding.md":
        snippets = re.findall(r"^```lua\n(.*?)^```", (root / page).read_text(), re.M | re.S)
        assert run_lua("-e", "\n".join(snippets))
    for page in "man/armymen-lua.3", "man/armymen-lua-ruleset.3":
        examples = (root / page).read_text().split(".Sh EXAMPLES")[1]
        assert run_lua("-e", re.search(r"^\.Bd -literal\n(.*?)^\.Ed", examples, re.M | re.S)[1])


def test_a_finalizer_that_outlives_a_game_gets_an_error(run_lua):
    # As the state closes, the newest are finalized first.
    told = run_lua(
        "-e",
        """local am, game = require "armymen"
        local function late() print(pcall(game.hash, game)) end
        watcher = newproxy and newproxy(true) or setmetatable({}, {__gc = late})
        getmetatable(watcher).__gc = late
        game = am.game{rules = "one-page", field = {9, 9}, seed = 1}""",
    )
    assert re.match(r"false\tarmymen: .*game.* has been collected", told)


@pytest.mark.parametrize("loaded", ["before", "after"])
def test_a_finalizer_may_call_the_module_at_exit(run_lua, loaded):
    guard = """local function late() print(am.dice({4}):roll()) end
        guard = newproxy and newproxy(true) or setmetatable({}, {__gc = late})
        getmetatable(guard).__gc = late"""
    steps = ['am = require "armymen"', guard]
    assert run_lua("-e", "\n".join(steps if loaded == "before" else reversed(steps))) == "4\n"


def test_the_module_for_macos_has_the_name_that_lua_looks_for(root, run, tmp_path):
    (tmp_path / "macos.ini").write_text(
        "[binaries]\nc = 'cc'\npkgconfig = 'pkg-config'\n[host_machine]\n"
        "system = 'darwin'\ncpu_family = 'x86_64'\ncpu = 'x86_64'\nendian = 'little'\n"
    )
    options = [f"-D{part}=disabled" for part in ("python", "tests", "viewer")]
    options.append("-Dlua=enabled")
    run("meson", "setup", "build", root, "--cross-file=macos.ini", *options, cwd=tmp_path)
    targets = (tmp_path / "build/build.ninja").read_text()
    assert re.findall(r"^build bindings/lua/(armymen\.\w+):", targets, re.M) == ["armymen.so"]


def test_luarocks_installs_it_outside_the_checkout(copy_source, quick_compiler, run, tmp_path):
    source, tree = copy_source(tmp_path / "source"), tmp_path / "rocks"
    rockspec = source / "bindings/lua/armymen-scm-1.rockspec"
    luarocks = ["luarocks", "--lua-version=5.1", f"--tree={tree}"]
    settings = [f"{name}={value}" for name, value in quick_compiler.items()]
    cache = run("ccache", "--get-config", "cache_dir").strip()
    run(*luarocks, "make", rockspec, *settings, cwd=source, HOME=tmp_path, CCACHE_DIR=cache)
    shutil.rmtree(source)
    code = 'print(require("armymen").rules("one-page"):odds("blast", {men = 1}))'
    told = run("luajit", "-e", code, cwd=tmp_path, LUA_CPATH=tree / "lib/lua/5.1/?.so")
    assert told == "losses 5/6, losses:1 1/6\n"
    assert list(tree.glob("**/types/armymen.lua"))
