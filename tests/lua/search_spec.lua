local am = require "armymen"

local function searching()
    local game = am.game{file = "examples/scenarios/farmhouse.yaml", seed = 7}
    for _, side in ipairs(game:sides()) do
        game:set_bot(side.name, "search")
        game:set_playouts(side.name, 24)
    end
    return game
end

describe("the search bot", function()
    it("keeps its budget in a save, and refuses a bad one", function()
        local game = searching()
        assert.error_matches(function() game:set_playouts("tan", 0) end, "from 1 to 1000000")
        assert.equal(24, am.load(game:save()):sides()[2].playouts)
    end)

    it("thinks in slices to the choice that it makes at once", function()
        local game = searching()
        local first = game:think()
        local action, message = first:action()
        assert.is_nil(action)
        assert.matches("not finished", message)
        assert.is_false(first:advance(1))
        for _ = 1, 4 do
            local thought = game:think()
            repeat until thought:advance(50)
            assert.same(game:choose(), thought:action())
            assert(game:apply(thought:action()))
        end
    end)

    it("has nothing to think about once the game is over", function()
        local game = am.game{file = "examples/scenarios/farmhouse.yaml", seed = 7}
        game:play()
        local thought, message = game:think()
        assert.is_nil(thought)
        assert.matches("over", message)
    end)
end)
