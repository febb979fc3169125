-- What the Lua module costs a host: a resolve, and the slowest step and save of a battle.
local am = require "armymen"

local ROUNDS, CALLS, SEEDS = 28, 50000, 10

local function lua_name()
    return rawget(_G, "jit") and "LuaJIT" or _VERSION
end

-- The least nanoseconds a call of each loop, over rounds that take them in turn.
local function race(loops)
    local best = {}
    for _ = 1, ROUNDS do
        for name, loop in pairs(loops) do
            collectgarbage()
            local start = os.clock()
            loop()
            best[name] = math.min(best[name] or math.huge, (os.clock() - start) / CALLS * 1e9)
        end
    end
    return best
end

local function resolves(yardsticks)
    local empty = yardsticks.nothing
    local rules, dice = am.rules("dirt-bombs"), am.dice(42)
    local inputs = {weapon = "rifle", distance = 23, cover = true}
    local times = race{
        empty = function()
            for _ = 1, CALLS do
                empty()
            end
        end,
        hollow = function()
            for i = 1, CALLS do
                inputs.distance = 8 + i % 16
                yardsticks:hollow("shot", inputs, dice)
            end
        end,
        roll = function()
            for i = 1, CALLS do
                inputs.distance = 8 + i % 16
                rules:roll("shot", inputs, dice)
            end
        end,
        resolve = function()
            for i = 1, CALLS do
                inputs.distance = 8 + i % 16
                rules:resolve("shot", inputs, dice)
            end
        end,
    }
    print(("%s: an empty C call %.1f ns"):format(lua_name(), times.empty))
    for _, name in ipairs{"hollow", "roll", "resolve"} do
        print(("  %s %.0f ns (%.1f times)"):format(name, times[name], times[name] / times.empty))
    end
end

-- A world of squares with a wall across it, which has a gap of 4 inches in every 12.
local function is_wall(x, y)
    return y >= 24 and y < 25 and x % 12 >= 4
end

local function is_open(question)
    local from, to = question.origin.at, question.to.at
    local east, north = to[1] - from[1], to[2] - from[2]
    local steps = math.ceil(2 * math.sqrt(east ^ 2 + north ^ 2))
    for i = 1, steps do
        if is_wall(from[1] + east * i / steps, from[2] + north * i / steps) then
            return false
        end
    end
    return true
end

local world = am.script()
    :answer("hidden", function(question) return is_open(question) and 0 or 1 end)
    :answer("passage", is_open)
    :answer("ground", function() return 0 end)
    :answer("overhead", function() return false end)

-- Each battle is fought three times, and an action counts at its best, to leave out the machine's
-- own pauses.
local function slowest(act)
    local worst, total, count = 0, 0, 0
    for seed = 1, SEEDS do
        local best = {}
        for _ = 1, 3 do
            local game = am.game{
                file = "examples/scenarios/bench-30v30.yaml", seed = seed, script = world,
            }
            local action = 0
            while not game:over() do
                action = action + 1
                best[action] = math.min(best[action] or math.huge, act(game))
            end
        end
        for _, time in ipairs(best) do
            worst, total, count = math.max(worst, time), total + time, count + 1
        end
    end
    return worst * 1000, total / count * 1000
end

local function timed(method, game)
    local start = os.clock()
    method(game)
    return os.clock() - start
end

resolves(require "empty")
print(("  30 a side with a host's world: the slowest step %.2f ms, and the mean %.3f"):format(
    slowest(function(game) return timed(game.step, game) end)))
print(("  the slowest save %.2f ms, and the mean %.3f"):format(slowest(function(game)
    game:play(10)
    return timed(game.save, game)
end)))
