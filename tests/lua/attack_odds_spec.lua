local am = require "armymen"

describe("the odds of whole attacks", function()
    local game = am.game{seed = 1, scenario = [[
{ruleset: one-page, field: [40, 40], first: green, sides: [
  {name: green, units: [{type: mortar, at: [9, 2], count: 2}]},
  {name: tan, units: [{type: rifleman, at: [9, 20], count: 3}]}]}]]}
    local first = {kind = "shoot", actor = 1, target = 4}
    local second = {kind = "shoot", actor = 2, target = 4}

    it("count the men in a blast", function()
        local odds = game:attack_odds(first)
        assert.same({"125/216", "1/216"}, {odds:fraction(0), odds:fraction(3)})
        assert.near(1 / 2, odds:mean(), 1e-12)
        assert.near(16 / 216, odds:at_least(2), 1e-12)
    end)

    it("take several attackers", function()
        assert.equal("11/36", game:attack_odds({first, second}, "target-lost"):fraction(1))
    end)

    it("refuse what cannot be", function()
        local odds, message = game:attack_odds{first, first}
        assert.is_nil(odds)
        assert.matches("attack 2", message)
        assert.error_matches(function() game:attack_odds{} end, "at least one")
        assert.error_matches(function() game:attack_odds(first, "glory") end, "measure")
        assert.error_matches(function() game:attack_odds{7} end, "an action")
    end)

    it("give up early on a vast function", function()
        local runs = 0
        assert.error_matches(function()
            am.odds(function(dice)
                runs = runs + 1
                for _ = 1, 20 do
                    dice:roll(6)
                end
                return 0
            end)
        end, "runs")
        assert.is_true(runs < 20000)
    end)
end)
