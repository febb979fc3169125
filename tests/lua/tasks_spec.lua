local am = require "armymen"

describe("a task", function()
    it("is set, read, saved and cleared", function()
        local game = am.game{file = "examples/scenarios/bridge.yaml", seed = 7}
        assert.is_true(game:set_task("tan", {kind = "take", area = "bridge"}))
        assert.is_true(game:set_task(game:unit(5), {kind = "guard", unit = 6}))
        game = am.load(game:save())
        assert.same({kind = "guard", unit = 6}, game:task(5))
        assert.same({kind = "take", area = 2}, game:task(game:sides()[2]))
        game:set_task(5, nil)
        assert.same({kind = "take", area = 2}, game:task(5))
        assert.is_nil(game:view("green"):task("tan"))
    end)

    it("is refused with the reason", function()
        local game = am.game{file = "examples/scenarios/bridge.yaml", seed = 7}
        assert.error_matches(function() game:set_task(1, {kind = "guard", unit = 1}) end, "itself")
        assert.error_matches(function() game:set_task(1, {defend = "bridge"}) end, "defend")
        assert.error_matches(function() game:task(true) end, "a side, a group or a unit")
        assert.error_matches(function() game:task() end, "a side, a group or a unit")
    end)
end)
