-- The Lua module tells the recorded playthroughs, loads C's saves, and follows a house rule:
-- lua module.lua FIXTURES RECORD...
local am = require "armymen"

local function contents_of(path)
    local file = assert(io.open(path, "rb"))
    local text = file:read("*a")
    file:close()
    return text
end

local function check_playthrough(record)
    local scenario, seed, story = contents_of(record):match("^(%S+) (%d+)\n(.*)$")
    local game = assert(am.game{file = scenario, seed = seed})
    local lines = {game:title()}
    game:play()
    for _, event in ipairs(game:events()) do
        lines[#lines + 1] = event.text
    end
    lines[#lines + 1] = "hash " .. game:hash() .. "\n"
    assert(table.concat(lines, "\n") == story, record .. " is told otherwise")
end

local function check_save(path)
    local save = contents_of(path)
    assert(assert(am.load(save)):save() == save, path .. " is saved otherwise")
end

-- A Lua function takes a resolver's place, and its error comes back across the C frames.
local function check_house_rule()
    local rules, inputs = am.rules("one-page"), {unit = "rifleman", distance = 15}
    rules:replace("shot", function(call, dice)
        assert(call.inputs.distance > 1, "too close")
        return dice:roll(6) == 1 and "miss" or call:original()
    end)
    assert(rules:odds("shot", inputs):fraction("killed") == "5/36")
    local _, fault = pcall(rules.odds, rules, "shot", {unit = "rifleman", distance = 1})
    assert(tostring(fault):find("too close"))
end

check_house_rule()
assert(#arg - 1 == #am.rulesets(), "give the record of every ruleset")
for i, ruleset in ipairs(am.rulesets()) do
    check_playthrough(arg[i + 1])
    check_save(arg[1] .. "/" .. ruleset .. ".json")
end
