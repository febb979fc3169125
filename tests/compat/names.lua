-- Prints which of the words on standard input are members of the module's objects, and which are
-- keys of the tables that its functions take.
local am = require "armymen"

local FILE = "examples/scenarios/kitchen-table.yaml"
local words = {}
for word in io.read("*a"):gmatch("%S+") do
    words[#words + 1] = word
end

local function list_members(title, object)
    assert(object, title)
    for _, word in ipairs(words) do
        local found, member = pcall(function() return object[word] end)
        if found and member ~= nil then
            print(("lua %s.%s%s"):format(title, word, type(member) == "function" and "()" or ""))
        end
    end
end

local function duel()
    local game = am.game{rules = "heavy-fire", field = {24, 24}, seed = 1}
    game:add_side{name = "green", first = true}
    game:add_side{name = "tan"}
    game:add_unit{side = "green", type = "rifleman", at = {12, 4}, name = "Sarge"}
    game:add_unit{side = "tan", type = "rifleman", at = {12, 10}}
    game:add_terrain{kind = "wall", name = "fence", at = {3, 3}, size = {2, 1}}
    game:add_goal{side = "green", kind = "kill", unit = 2}
    return game
end

local function list_objects()
    local game, shot = duel(), {kind = "shoot", actor = 1, target = 2}
    local batch = {file = FILE, battles = 2, seed = 1}
    game:modify("shot", function(call) list_members("call", call) end)
    game:start()
    list_members("armymen", am)
    list_members("dice", am.dice(1))
    list_members("script", am.script())
    list_members("rules", game:rules())
    list_members("game", game)
    list_members("umpire", game.umpire)
    list_members("thought", game:think())
    list_members("odds", game:odds(shot))
    list_members("simulation", am.simulation(batch))
    list_members("report", am.simulate(batch))
    list_members("unit", game:unit(1))
    list_members("side", game:sides()[1])
    list_members("terrain", game:terrain()[1])
    list_members("goal", game:goals()[1])
    list_members("sight", game:sight(1, 2))
    list_members("route", game:route(1, {12, 6}))
    local event = game:apply(shot, {6, 6, 6, 6})[1]
    list_members("event", event)
    list_members("outcome", event.outcome)
    list_members("roll", event.outcome.rolls[1])
end

-- These have the fields that are nil in a duel.
local function list_convoy()
    local game = am.game{rules = "sandtrap", field = {60, 60}, seed = 1}
    game:add_side{name = "green"}
    game:add_group{side = "green", name = "convoy"}
    game:add_unit{side = "green", type = "truck", at = {30, 5}, group = "convoy"}
    game:add_unit{side = "green", type = "rifleman", carrier = 1, group = "convoy"}
    game:add_unit{side = "green", type = "rifleman", at = {9, 5}, arrives = 2}
    game:add_terrain{kind = "forest", at = {30, 30}, radius = 3}
    for id = 1, 3 do
        list_members("unit", game:unit(id))
    end
    list_members("group", game:groups()[1])
    list_members("terrain", game:terrain()[1])
    list_members("resolver", game:rules():resolver("shot"))
    list_members("property", game:rules():columns("terrain")[1])
end

-- No key takes a coroutine, but only one that is unknown is refused by its name in quotes.
local function list_keys(title, call, base)
    local function is_known(key)
        local spec = {[key] = coroutine.create(duel)}
        for name, value in pairs(base or {}) do
            spec[name] = spec[name] or value
        end
        local _, message = pcall(call, spec)
        return not tostring(message):find(('"%s"'):format(key), 1, true)
    end
    assert(not is_known("no_such_key"), title .. " takes any key")
    for _, word in ipairs(words) do
        if is_known(word) then
            print(("lua %s takes %s"):format(title, word))
        end
    end
end

local function list_tables()
    local game, started = duel(), duel()
    started:start()
    for _, method in ipairs{"add_side", "add_group", "add_unit", "add_terrain", "add_goal"} do
        list_keys("game:" .. method, function(spec) game[method](game, spec) end)
    end
    list_keys("game:check", function(spec) started:check(spec) end)
    list_keys("umpire:change_terrain", function(spec) started.umpire:change_terrain(1, spec) end)
    list_keys("frame", function(spec) am.game{rules = "one-page", seed = 1, frame = spec} end)
    list_keys("armymen.game{rules}", am.game, {rules = "one-page"})
    list_keys("armymen.game{file}", am.game, {file = FILE})
    for _, name in ipairs{"game", "load", "replay", "simulation", "simulate", "sweep"} do
        list_keys("armymen." .. name, am[name])
    end
end

list_objects()
list_convoy()
list_tables()
