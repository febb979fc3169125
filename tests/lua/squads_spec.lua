local am = require "armymen"

local BATTLES = {"mertons", "eight-against-five", "british-ambush", "saku-island", "island-assault"}

describe("the squad games", function()
    it("play the article's battles, the same from a save", function()
        for _, battle in ipairs(BATTLES) do
            local file = "examples/scenarios/" .. battle .. ".yaml"
            local game = assert(am.game{file = file, seed = 7})
            local copy = am.load(game:save())
            game:play()
            copy:play()
            assert.is_not_nil(game:winner())
            assert.equal(game:hash(), copy:hash())
        end
    end)

    it("read the printed fire table", function()
        local inputs = {pool = 3, distance = 7, target = "ok"}
        local fire = am.rules("kriegsspiel"):resolve("fire", inputs, {2, 3, 4})
        assert.same({"pinned", 4}, {fire.outcome, fire.amount})
    end)

    it("refuse an impossible allocation with its rule", function()
        local game = am.game{rules = "dice-allocation", field = {30, 30}, seed = 1}
        game:add_side{name = "green", first = true}
        game:add_side{name = "tan"}
        game:add_unit{side = "green", type = "armor", at = {5, 5}, traits = {quality = "green"}}
        game:add_unit{side = "tan", type = "infantry", at = {5, 15}}
        game:start()
        local done, _, details = game:apply{kind = "shoot", actor = 1, target = 2, amount = 7}
        assert.is_nil(done)
        assert.equal("DA-6", details.rule)
    end)
end)
