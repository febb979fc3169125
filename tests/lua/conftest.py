"""Which module each Lua loads. The build has 5.4's as armymen.so, and the others by version."""

import pytest


@pytest.fixture(scope="session")
def lua_module(build):
    def lua_module(interpreter):
        version = "5.1" if interpreter == "luajit" else interpreter.removeprefix("lua")
        return build / f"bindings/lua/armymen-{version}.so".replace("-5.4", "")

    return lua_module


@pytest.fixture(params=["lua5.1", "luajit", "lua5.3", "lua5.4"])
def interpreter(request):
    return request.param


@pytest.fixture
def run_lua(interpreter, lua_module, root, run):
    modules = str(lua_module(interpreter)).replace("lua/armymen", "lua/?")
    return lambda *arguments, cwd=root: run(interpreter, *arguments, cwd=cwd, LUA_CPATH=modules)
