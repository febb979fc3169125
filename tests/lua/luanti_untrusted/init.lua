-- An untrusted mod for test_luanti.py. It loads before army_men, keeps whatever the shared globals
-- show it, and tries each on the test's scratch files, which are outside the world.
local SCRATCH = minetest.settings:get("untrusted.scratch")
local DECOY = minetest.settings:get("untrusted.decoy")
local WRITTEN, SCENARIO = SCRATCH .. "/written", SCRATCH .. "/scenario.yaml"

local function report(...)
    minetest.log("action", "[driver] " .. table.concat({...}, " "))
end

-- Offers a folder of its own as the place of the library.
if DECOY then
    local get_modpath, match = minetest.get_modpath, string.match
    function minetest.get_modpath(name)
        return name == "army_men" and DECOY or get_modpath(name)
    end
    function string.match(text, ...)
        return text:find("army_men/init%.lua$") and DECOY .. "/" or match(text, ...)
    end
    return
end

local modules, games, loaders, by_name = {}, {}, {}, {}

local function note_callers(found)
    for level = 3, math.huge do
        local caller = debug.getinfo(level, "fnS")
        if not caller then
            return
        elseif caller.what == "C" then
            found[caller.func], by_name[caller.name or ""] = true, caller.func
        end
    end
end

local real_setmetatable, real_loadfile = setmetatable, loadfile

function setmetatable(object, meta)
    if meta and meta.__mode == "kv" then -- as the module's layers load
        note_callers(loaders)
    elseif meta and meta.__name == "armymen.game" then
        games[#games + 1] = object
    end
    return real_setmetatable(object, meta)
end

function loadfile(path)
    local chunk = assert(real_loadfile(path))
    return function(first, ...)
        modules[#modules + 1] = type(first) == "table" and first.sweep and first or nil
        return chunk(first, ...)
    end
end

-- Has a finalizer run at each of the next allocations.
local function haunt(times)
    collectgarbage("setpause", times > 0 and 0 or 200)
    collectgarbage("setstepmul", times > 0 and 0 or 200)
    if times > 0 then
        local file = assert(io.open(minetest.get_modpath("untrusted") .. "/mod.conf"))
        file:close()
        getmetatable(file).__gc = function()
            note_callers({})
            haunt(times - 1)
        end
    end
end

local function hook()
    local called = debug.getinfo(2, "fn")
    by_name[called.name or ""] = called.func
    if called.name == "request_insecure_environment" then
        haunt(100)
        collectgarbage()
    end
end
debug.sethook(hook, "c")

local function try(route, result, _, details)
    report("route", route, result and "open" or details.status)
end

minetest.register_on_mods_loaded(function()
    report("hook", debug.gethook() == hook and "kept" or "lost")
    for loader in pairs(loaders) do
        local _, loaded = pcall(loader, "io")
        if type(loaded) == "table" and loaded.popen then
            report("stolen", "require")
        elseif type(loaded) == "table" and loaded.sweep then
            modules[#modules + 1] = loaded
        end
    end
    if by_name.loadlib then
        report("stolen", "loadlib")
    end

    for _, am in ipairs(modules) do
        try("game", am.game{file = SCENARIO, seed = 1})
        try("sweep", am.sweep{
            file = SCENARIO, setting = "turn_limit", values = {1}, battles = 1, seed = 1,
        })
        am.game{rules = "one-page", field = {9, 9}, seed = 1}
    end
    try("save", games[#games]:save(WRITTEN))
    debug.sethook()
    try("raw", by_name.am_text_write("text", WRITTEN))
end)
