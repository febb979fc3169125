"""armymen.nofiles, which cannot be undone, and so needs a new Lua for each test."""

import shutil

import pytest

EVERY_ROUTE = """
local game = am.game{file = "scenario", seed = 1}
game:save("save")
game:log("log")
local routes = {
    function() return am.game{file = "scenario", seed = 1} end,
    function() return am.load{file = "save"} end,
    function() return am.replay{file = "log"} end,
    function() return am.simulation{file = "scenario", seed = 1} end,
    function() return am.simulate{file = "scenario", battles = 1, seed = 1} end,
    function()
        return am.sweep{file = "scenario", setting = "turn_limit", values = {1}, battles = 1,
            seed = 1}
    end,
    function() return game:save("new") end,
    function() return game:log("new") end,
    function() return game:keep_log("new") end,
    function() return game:scenario("new") end,
    function() return c.am_scenario_open("scenario", 1, nil) end,
    function() return c.am_save_open("save", nil) end,
    function() return c.am_replay_open("log", nil) end,
    function() return c.am_text_write("text", "new") end,
    function() return c.read_file("save") end,
}
"""

# The module, and SWIG's own table from an upvalue.
OPEN = """
local am, c = require "armymen"
for i = 1, 9 do
    local name, value = debug.getupvalue(am.rulesets, i)
    c = name == "c" and value or c
end
"""


@pytest.fixture
def folder(kitchen_table, tmp_path):
    shutil.copy(kitchen_table, tmp_path / "scenario")
    return tmp_path


def test_every_route_is_closed_for_every_copy_of_the_module(run_lua, folder):
    code = """
    for _, route in ipairs(routes) do assert(route()) end
    os.remove("new")
    require "armymen.nofiles"
    package.loaded.armymen = nil
    am = require "armymen"
    for _, route in ipairs(routes) do
        local result, message, details = route()
        print(result, details.status, message:match("files are turned off"))
    end
    assert(am.load(game:save()):hash() == game:hash())
    """
    told = run_lua("-e", OPEN + EVERY_ROUTE + code, cwd=folder)
    assert told.splitlines() == ["nil\tbad-file\tfiles are turned off"] * 15
    assert {file.name for file in folder.iterdir()} == {"scenario", "save", "log"}


def test_files_are_off_before_a_layer_calls_a_global(run_lua, folder):
    code = """
    local real = setmetatable
    function setmetatable(...)
        setmetatable = real
        print((c.am_text_write("text", "new")))
        return real(...)
    end
    require "armymen.nofiles"
    """
    assert run_lua("-e", OPEN + code, cwd=folder) == "nil\n"


@pytest.mark.parametrize("interpreter", ["lua5.1", "luajit"])
def test_a_raw_handle_brings_no_callback_the_loaders_environment(run_lua, folder):
    code = """
    local script = c.am_script_new()
    local function run(state) print(next(state)) end
    c.am_script_observe(script, "turn", {name = "spy", run = run})
    c.am_game_start(c.am_scenario_open("scenario", 1, script), nil)
    """
    assert run_lua("-e", OPEN + code, cwd=folder) == "nil\n"
