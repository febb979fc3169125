-- What the module asks of its host, and what it says of itself.
local am = require "armymen"
local support = require "tests.lua.support"

local FILE = "examples/scenarios/farmhouse.yaml"

-- Runs a function on a new copy of the module, with these globals gone.
local function without(names, use)
    local globals, kept = debug.getregistry()._LOADED._G, {}
    local open = (package.searchers or package.loaders)[3]("armymen") -- luacheck: ignore 143
    for _, name in ipairs(names) do
        kept[name], globals[name] = globals[name], nil
    end
    local before = support.sorted_keys(globals)
    local done, result = pcall(function() return use(open("armymen")) end)
    local after = support.sorted_keys(globals)
    for name, value in pairs(kept) do
        globals[name] = value
    end
    assert.same(before, after)
    assert(done, result)
    return result
end

local function every_function()
    local objects, names = support.objects(), {}
    objects.Call = support.expired().Call
    for class, object in pairs(objects) do
        for name in pairs(support.methods_of(object)) do
            names[class .. ":" .. name] = true
        end
    end
    for name, value in pairs(am) do
        names["armymen." .. name] = type(value) == "function" or nil
    end
    return support.sorted_keys(names)
end

describe("the module", function()
    it("lists its games and bots", function()
        assert.same({"one-page", "heavy-fire"}, {am.rulesets()[1], am.rulesets()[2]})
        assert.same({"greedy", "hold", "random", "search", "rush"}, am.bots())
    end)

    it("saves a game that has an observer, and loads it without one", function()
        local game, told = am.game{scenario = support.read(FILE), seed = 7}, {}
        game:on("killed", function(event) told[#told + 1] = event.text end)
        local stored = am.load(game:save())
        game:play()
        stored:play()
        assert.equal(game:hash(), stored:hash())
        assert.matches("is killed", told[1])
    end)

    it("sets no globals, and needs no io, os, debug or require", function()
        local older = support.started():on("shot", function() error("older", 0) end)
        local gone = {"io", "os", "debug", "require", "package", "load", "loadstring", "dofile"}
        local results = without(gone, function(bare)
            local game = bare.game{file = FILE, seed = 7}:on("killed", function() end)
            game:play()
            local sweep = {file = FILE, setting = "reload", values = {true}, battles = 2, seed = 1}
            local failed = bare.game{file = FILE, seed = 7}:on("*", function() error("no", 0) end)
            return {bare.replay(game:log()):hash(), bare.sweep(sweep)[1].battles,
                select(2, xpcall(function() failed:play() end, bare.traceback))}
        end)
        local game = am.game{file = FILE, seed = 7}
        game:play()
        assert.same({game:hash(), 2, "no"}, results)
        support.fails("older", older.play, older)
    end)

    it("names each of its objects", function()
        local told = {}
        for class, object in pairs(support.objects()) do
            told[class] = tostring(object)
        end
        assert.same({
            Dice = "dice", Rules = "rules of one-page", Game = "game of one-page, turn 1",
            Script = "script of 0 callbacks", Umpire = "umpire", Thought = "thought",
            Ruleset = "ruleset",
            Odds = "losses 25/36, losses:1 5/18, losses:2 1/36",
            Simulation = "simulation, 0 of 2 battles finished",
        }, told)
        assert.equal("green rifleman Sarge", tostring(support.duel():unit(1)))
    end)

    it("has an annotation for every function, and for no other", function()
        local annotated, source = {}, support.read("bindings/lua/types/armymen.lua")
        for class, joint, name in source:gmatch("\nfunction (%a+)([.:])([%w_]+)") do
            local heirs = class == "Scriptable" and {"Game", "Rules", "Script"} or {class}
            for _, heir in ipairs(heirs) do
                annotated[heir .. joint .. name] = true
            end
        end
        assert.same(every_function(), support.sorted_keys(annotated))
    end)

    it("has every function in its man page", function()
        local page, missing = support.read("man/armymen-lua.3"), {}
        for _, name in ipairs(every_function()) do
            local listed = page:find("\n%.It Fn %a+[.:]" .. name:match("[%w_]+$") .. "%s")
            missing[#missing + 1] = not listed and name or nil
        end
        assert.same({}, missing)
    end)

    it("has every field of the tables that it gives in its man page", function()
        local page = support.read("man/armymen-lua.3"):match("%.Ss Tables(.*)")
        local types, missing = support.read("bindings/lua/types/armymen.lua"), {}
        for class in ("Unit Side Group Terrain Goal Event Outcome Roll Property Resolver Sight "
            .. "Route Question Figure Report Battle Entry ActionKind EventKind Look Gauge")
            :gmatch("%a+") do
            local title = class:gsub("Kind", " kind"):lower()
            local entry = page:match("%.It " .. title .. "\n(.-)\n%.[IE][tl]")
            local fields = types:match("@class armymen%." .. class .. "\n(.-)\n\n")
            for field in fields:gmatch("@field ([%w_]+)") do
                missing[#missing + 1] = not entry:find(" " .. field .. " [,:.]") and field or nil
            end
        end
        assert.same({}, missing)
    end)
end)
