-- Groups, traits, passengers and views, as a Lua mod uses them.
local am = require "armymen"

-- Tan's two units come first, and one of them is deep in a forest.
local function convoy()
    local rules = am.rules("sandtrap", {concealment = true, edge = "north"})
    local game = am.game{rules = rules, field = {72, 72}, seed = 1}
    game:add_terrain{kind = "forest", at = {36, 60}, radius = 12}
    game:add_side{name = "tan"}
    game:add_side{name = "green", first = true}
    game:add_unit{side = "tan", type = "bazooka", at = {36, 60}, name = "Fox"}
    game:add_unit{side = "tan", type = "rifleman", at = {10, 60}}
    game:add_group{side = "green", name = "riders", traits = {morale = -1}}
    game:add_unit{side = "green", type = "truck", at = {30, 10}, group = "riders", name = "Betsy"}
    game:add_unit{
        side = "green", type = "rifleman", carrier = "Betsy", group = "riders",
        traits = {grenades = true},
    }
    return game
end

describe("a game of sandtrap", function()
    it("has groups, traits and passengers", function()
        local game = convoy()
        local man, group = game:unit(4), game:groups()[1]
        assert.same({3, 1, true}, {man.carrier, man.group, man.state.grenades})
        assert.same({"green riders", 2, -1}, {group.label, group.in_play, group.state.morale})
        assert.same({}, game:state())
    end)

    it("is unchanged by a bad trait", function()
        local game = convoy()
        local before = game:hash()
        assert.error_matches(function()
            game:add_unit{side = "green", type = "rifleman", at = {5, 5}, traits = {grenade = true}}
        end, '"grenades"')
        assert.equal(before, game:hash())
    end)

    it("relays an action made on a view", function()
        local game = convoy()
        game:start()
        local view = game:view("green")
        assert.same({3, "green", 2}, {#view:units(), view:viewer(), view:unit("Betsy").id})
        local done, message = game:relay{kind = "move", actor = 3, path = {{30, 12}}}
        assert.is_nil(done)
        assert.matches("green rifleman 3 is aboard", message)
        assert.is_true(game:relay{kind = "move", actor = "Betsy", path = {{30, 20}}})
        assert.same({30, 20}, game:unit("Betsy").at)
    end)

    it("says which cells are rulings", function()
        local rules = am.rules("sandtrap")
        assert.is_true(rules:is_ruling("units", "armored-car", "traverse"))
        assert.is_false(rules:is_ruling("units", "light-tank", "traverse"))
    end)
end)
