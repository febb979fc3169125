-- What the specs share.
local am = require "armymen"
local assert = require "luassert"
local support = {}

function support.fails(words, call, ...)
    local done, message = pcall(call, ...)
    assert.is_false(done)
    assert.matches(words, message, 1, true)
end

-- Not started. Sarge goes first, and is 15 inches from the gunner.
function support.duel(script, ruleset)
    local game = am.game{
        rules = ruleset or "one-page", field = {30, 30}, seed = 1, title = "Duel", script = script,
    }
    game:add_side{name = "green", first = true}
    game:add_side{name = "tan", bot = "hold"}
    game:add_terrain{kind = "wall", at = {20, 20}, size = {4, 1}, name = "hedge"}
    game:add_unit{side = "green", type = "rifleman", at = {5, 5}, name = "Sarge"}
    game:add_unit{side = "tan", type = "machine-gunner", at = {5, 20}, pose = "prone"}
    return game
end

function support.started(script, ruleset)
    local game = support.duel(script, ruleset)
    assert(game:start())
    return game
end

support.SHOT = {kind = "shoot", actor = 1, target = 2}

-- Finalizers free some objects only in the cycle after their own.
function support.collect()
    local jit = rawget(_G, "jit")
    if jit then
        jit.flush() -- compiled code may hold a function that it has called
    end
    for _ = 1, 4 do
        collectgarbage()
    end
end

-- Lua 5.1 finalizes only userdata.
function support.when_collected(finalizer)
    local newproxy = rawget(_G, "newproxy")
    if newproxy then
        getmetatable(newproxy(true)).__gc = finalizer
    else
        setmetatable({}, {__gc = finalizer})
    end
end

-- One of each kind of object, by its class in the annotations.
function support.objects()
    local game, rules = support.started(), am.rules("one-page")
    return {
        Dice = am.dice(1), Rules = rules, Game = game, Script = am.script(), Umpire = game.umpire,
        Odds = rules:odds("blast", {men = 2}), Thought = game:think(),
        Ruleset = am.ruleset{name = "bare", tables = {units = {man = {}}}},
        Simulation = am.simulation{game = game, battles = 2, seed = 1},
    }
end

-- Gives what a callback was lent, once it has returned.
function support.expired()
    local kept = {}
    local game = support.started(am.script():replace("shot", function(call, dice)
        kept.Call, kept.Dice, kept.inputs = call, dice, call.inputs
        return call:original()
    end):bot(function(view)
        kept.Game, kept.Umpire, kept.values = view, view.umpire, view.values
        return support.SHOT
    end))
    game:set_bot("green", "custom")
    game:step()
    return kept
end

-- Gives objects that a finalizer has brought back, after their handles were freed.
function support.resurrected()
    local kept
    local function abandon()
        local objects = support.objects()
        support.when_collected(function() kept = objects end)
    end
    coroutine.wrap(abandon)() -- so that no stale slot of this stack holds them
    support.collect()
    return kept
end

-- A class that has fields hides its methods behind a function, which has them in an upvalue.
function support.methods_of(object)
    local index = getmetatable(object).__index
    for i = 1, type(index) == "function" and 9 or 0 do
        local name, value = debug.getupvalue(index, i)
        if name == "class" then
            return value.methods
        end
    end
    return index
end

function support.sorted_keys(map)
    local keys = {}
    for key in pairs(map) do
        keys[#keys + 1] = key
    end
    table.sort(keys)
    return keys
end

function support.read(path)
    local file = assert(io.open(path, "rb"))
    local text = file:read("*a")
    file:close()
    return text
end

return support
