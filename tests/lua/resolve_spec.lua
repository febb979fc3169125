-- A resolve keeps its call from one time to the next, and must never show it.
local am = require "armymen"
local support = require "tests.lua.support"

local function answer(rules, resolver, inputs, seed)
    local done, outcome, message = pcall(rules.resolve, rules, resolver, inputs, am.dice(seed))
    return done and outcome and outcome.text or message or outcome
end

local function some_value(rules, input, dice)
    local words = input.type == "row" and rules:rows(input.table) or input.choices
    if dice:roll(40) == 1 then
        return ({"nonsense", -1, {}, "rifleman\0"})[dice:roll(4)]
    elseif #words > 0 then
        return words[dice:roll(#words)]
    end
    return input.type == "flag" and dice:roll(2) == 1
        or math.min(input.most, input.least + dice:roll(6) - 1)
end

describe("a resolve", function()
    it("answers as new rules would, whatever was asked before", function()
        local dice, resolved = am.dice(1), 0
        for _, ruleset in ipairs(am.rulesets()) do
            local rules = am.rules(ruleset)
            for _, resolver in ipairs(rules:resolvers()) do
                local described = rules:resolver(resolver).inputs
                for seed = 1, 20 do
                    local inputs, shouted = {}, {}
                    for _, input in ipairs(described) do
                        if dice:roll(input.required and 20 or 2) > 1 then
                            inputs[input.name] = some_value(rules, input, dice)
                            shouted[input.name:upper()] = inputs[input.name]
                        end
                    end
                    -- A name in capitals goes the long way, by a call of its own.
                    local expected = answer(rules:clone(), resolver, shouted, seed)
                    assert.equal(expected:lower(), answer(rules, resolver, inputs, seed):lower())
                    resolved = resolved + (expected:find("^armymen:") and 0 or 1)
                end
            end
        end
        assert.is_true(resolved > 500)
    end)

    it("refuses alike with dice that it knows, and after a mistake forgets nothing", function()
        local rules, dice = am.rules("one-page"), am.dice{6, 6}
        local function roll(inputs) return {rules:roll("shot", inputs, dice)} end
        assert.same({"killed", 0}, roll{unit = "rifleman", distance = 15})
        assert.equal("illegal", roll{unit = "rifleman", distance = 25}[3].status)
        assert.matches("needs a value for unit", select(2, pcall(roll, {distance = 15})))
        assert.is_false(pcall(roll, {15, unit = "rifleman", distance = 15}))
        assert.is_false(pcall(rules.roll, rules, "shot", {unit = "rifleman", distance = 15}))
        assert.same({"killed", 0}, roll{unit = "rifleman", distance = 15})
        assert.equal("need-dice", roll{unit = "rifleman", distance = 15}[3].status)
    end)

    it("follows later edits", function()
        local rules, inputs = am.rules("one-page"), {unit = "rifleman", distance = 25}
        assert.is_nil((rules:roll("shot", inputs, {6})))
        rules:set("units", "rifleman", "range", 30)
        assert.same({"killed", 0}, {rules:roll("shot", inputs, {6})})
    end)

    it("explains itself later, when its rules have gone", function()
        local rules = am.rules("one-page")
        local shot = rules:resolve("shot", {unit = "rifleman", distance = 15}, {6})
        rules:resolve("shot", {unit = "machine-gunner", distance = 3}, {1, 2})
        rules = nil -- luacheck: ignore 311
        support.collect()
        assert.same({{6}, "shot", "OP-5"}, {shot.rolls[1].faces, shot.resolver, shot.rule})
        assert.matches("^rifleman at 15 in", tostring(shot))
        assert.same({"amount", "extras", "outcome", "resolver", "rolls", "rule", "text"},
            support.sorted_keys(shot))
    end)
end)
