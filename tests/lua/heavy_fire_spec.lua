-- Heavy Fire in Lua, given the actions and the dice of battles that were fought in C.
local am = require "armymen"
local support = require "tests.lua.support"

local script = am.script():ruleset(require "tests.lua.heavy_fire")

local SQUADS = support.read("tests/bench/mirrors/heavy-fire.yaml")
local OFFICERS = SQUADS:gsub("submachine%-gunner", "officer")
local FARMHOUSE = support.read("examples/scenarios/farmhouse.yaml")

local function with(scenario, options)
    return scenario .. "\noptions: {" .. options .. "}\n"
end

local function both(scenario, seed)
    local in_lua = scenario:gsub("ruleset: heavy%-fire", "%0-in-lua")
    return assert(am.game{scenario = scenario, seed = seed, start = false}),
        assert(am.game{scenario = in_lua, seed = 0, start = false, script = script})
end

-- When the turns run out, the C game has cleared `activated` for a round that never comes.
local function position(game)
    local arrays, over = game:arrays(), game:over()
    local state = arrays.state
    local facts = {game:turn(), game:side_to_act(), game:winner(), game:ending()}
    for i = 1, 4 do
        facts[i] = tostring(facts[i])
    end
    for _, numbers in ipairs{
        arrays.x, arrays.y, arrays.facing, arrays.elevation, arrays.fate, arrays.kills,
        arrays.can_act, state.suppressed, state.wounded, state.shots, state.points,
        over and {} or state.activated,
    } do
        for _, number in ipairs(numbers) do
            facts[#facts + 1] = tostring(number)
        end
        facts[#facts + 1] = "|"
    end
    return table.concat(facts, " ")
end

local function story(events, seen)
    local lines = {}
    for i, event in ipairs(events) do
        lines[i] = ("%s %s %s %d"):format(event.kind, event.actor or 0, event.target or 0,
            event.amount)
        seen[event.kind] = true
        if event.kind == "shot" then
            lines[i] = event.outcome.text .. " " .. event.outcome.extras.total
            for reason in event.outcome.text:gmatch("HF%-%d+") do
                seen[reason] = true
            end
        end
    end
    return table.concat(lines, "\n")
end

-- The history is read from a whole battle, and then both games are given it.
local function compare(scenario, seed, bots, seen)
    local fought = both(scenario, seed)
    fought:set_bot("green", bots[1])
    fought:set_bot("tan", bots[2])
    assert(fought:play())
    local in_c, in_lua = both(scenario, 0)
    for _, entry in ipairs(fought:history()) do
        local told = {}
        for i, game in ipairs{in_c, in_lua} do
            local dice = am.dice(entry.dice)
            local events = assert(entry.action
                and game:apply(entry.action, dice) or game:start(dice))
            told[i] = story(events, seen) .. "\n" .. position(game) .. dice:left()
        end
        if told[1] ~= told[2] then
            assert.equal(told[1], told[2])
        end
    end
    assert.is_true(in_lua:over())
    assert.equal(position(fought), position(in_lua))
end

local SEEDS = tonumber(os.getenv("ARMYMEN_SEEDS")) or 1
local BOTS = {{"greedy", "rush"}, {"rush", "rush"}, {"random", "greedy"}}

describe("Heavy Fire in Lua", function()
    for _, case in ipairs{
        {"as it is printed", SQUADS, "suppressed recovered wounded killed HF-8 HF-10"},
        {"in the farmhouse", FARMHOUSE, "killed"},
        {"with officers", with(OFFICERS, "point_limit: 18, officer_reach: 9"), "HF-11"},
        {"with reloading", with(SQUADS, "reload: yes, shots_per_load: 2, activations: 3"),
            "reloaded"},
        {"with harsher harm",
            with(SQUADS, "second_wound_kills: yes, suppression: 1, cover_save: 13, "
            .. "wounded_move_percent: 33, waist_percent: 40, activations: 1"), "HF-10"},
        {"at another scale", with(SQUADS, "scale: 1.37, cover_reach: 3, window_reach: 0.7"),
            "HF-8"},
        {"when the turns run out", SQUADS:gsub("turn_limit: 40", "turn_limit: 3"), "shot"},
    } do
        it("plays as the C one does, " .. case[1], function()
            local seen = {}
            for seed = 1, SEEDS do
                for i, bots in ipairs(BOTS) do
                    compare(case[2], #BOTS * seed + i, bots, seen)
                end
            end
            for wanted in case[3]:gmatch("%S+") do
                assert.is_true(seen[wanted], "no battle had " .. wanted)
            end
        end)
    end

    it("has the same odds", function()
        local in_c, in_lua = am.rules("heavy-fire"), script:rules("heavy-fire-in-lua")
        for _, unit in ipairs(in_c:rows("units")) do
            for case = 0, 23 do
                local inputs = {unit = unit, distance = ({3, 5, 7})[case % 3 + 1],
                    cover = case % 2 == 0, near_officer = case % 4 < 2, wounded = case % 8 < 4}
                if not inputs.cover or inputs.distance == 7 then -- six dice fall in many ways
                    assert.equal(tostring(in_c:odds("shot", inputs)),
                        tostring(in_lua:odds("shot", inputs)))
                end
            end
        end
    end)

    it("allows and refuses the same orders", function()
        local in_c, in_lua = both(with(SQUADS, "reload: yes, shots_per_load: 1"), 5)
        local refusals = 0
        in_c:start{6, 1}
        in_lua:start{6, 1}
        while not in_c:over() and in_c:turn() < 6 do
            local action = in_c:choose()
            for other = 1, 12 do
                local at = in_c:unit(action.actor).at
                for _, order in ipairs{
                    {kind = "shoot", actor = action.actor, target = other},
                    {kind = "reload", actor = other}, {kind = "pass", actor = other},
                    {kind = "move", actor = action.actor, path = {{at[1] + other / 2, at[2]}}},
                } do
                    local allowed = in_c:check(order)
                    refusals = refusals + (allowed and 0 or 1)
                    if allowed ~= in_lua:check(order) then
                        error("they differ over " .. in_c:spell(order))
                    end
                end
            end
            in_c:apply(action, {3, 4, 2, 1, 5, 6})
            in_lua:apply(action, {3, 4, 2, 1, 5, 6})
        end
        assert.is_true(refusals > 1000)
    end)

    it("keeps to the limits on a squad, and conforms", function()
        local scenario = OFFICERS:gsub("heavy%-fire", "%0-in-lua")
        local game, _, details = am.game{scenario = scenario, seed = 1, script = script}
        assert.same({nil, "HF-1"}, {game, details.rule})
        assert.is_true(select(2, both(SQUADS, 1)):conform(1))
    end)
end)
