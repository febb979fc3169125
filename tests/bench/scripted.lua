-- What a ruleset in Lua costs: Heavy Fire written in Lua, against the one in C.
local am = require "armymen"

local ROUNDS, SECONDS = 5, 0.1

local script = am.script():ruleset(dofile("tests/lua/heavy_fire.lua"))
local file = assert(io.open("tests/bench/mirrors/heavy-fire.yaml"))
local in_c = file:read("*a")
local in_lua = in_c:gsub("ruleset: heavy%-fire", "%0-in-lua")
file:close()

local function contender(scenario, bot)
    local game = assert(am.game{scenario = scenario, script = script, seed = 0, start = false})
    game:set_bot("green", bot)
    game:set_bot("tan", bot)
    return {game = game, battles = 10, seconds = math.huge}
end

-- The least processor time a battle. The first round finds how many battles take long enough.
local function race(contenders)
    for round = 0, ROUNDS do
        for _, each in ipairs(contenders) do
            local start = os.clock()
            local report = am.simulate{game = each.game, battles = each.battles, seed = 1}
            local seconds = (os.clock() - start) / each.battles
            each.actions = report.actions / each.battles
            if round == 0 then
                each.battles = math.max(20, math.ceil(SECONDS / seconds))
            else
                each.seconds = math.min(each.seconds, seconds)
            end
        end
    end
end

for _, bot in ipairs{"rush", "greedy", "random"} do
    local c, lua = contender(in_c, bot), contender(in_lua, bot)
    race{c, lua}
    print(("%-8s %-7s a battle: C %6.0f us (%3.0f actions), Lua %6.0f us (%3.0f actions): "
        .. "%4.1f times (target 20)"):format(rawget(_G, "jit") and "LuaJIT" or _VERSION, bot,
        c.seconds * 1e6, c.actions, lua.seconds * 1e6, lua.actions, lua.seconds / c.seconds))
end
