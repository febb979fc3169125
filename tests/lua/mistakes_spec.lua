-- Honest mistakes, which must not pass in silence.
local am = require "armymen"
local support = require "tests.lua.support"

local fails, duel, started, SHOT = support.fails, support.duel, support.started, support.SHOT

describe("a mistake", function()
    it("of assigning what the game would not keep is an error", function()
        local game = started(am.script():modify("shot", function(call) call.distance = 1 end))
        fails("call.distance cannot be assigned", game.apply, game, SHOT)
        fails("game.values cannot be assigned", function() game.values = {score = 3} end)
        local unit = game:unit(1)
        fails("unit.values cannot be assigned", function() unit.values = {} end)
        unit.sprite = "sarge.png"
        assert.equal("sarge.png", unit.sprite)
    end)

    it("of one kind of table for another is an error", function()
        local game = started()
        local hedge, sarge, before = game:terrain()[1], game:unit(1), game:hash()
        fails("not the table of a unit", game.umpire.kill, game.umpire, hedge)
        fails("not the table of a unit", game.check, game, {kind = "shoot", actor = hedge})
        fails("not the table of terrain", game.umpire.remove_terrain, game.umpire, sarge)
        fails("not the table of a group", game.add_unit, game,
            {side = "tan", type = "rifleman", at = {9, 9}, group = sarge})
        assert.equal(before, game:hash())
    end)

    it("of an argument too many or too few is named", function()
        local game, rules = started(), am.rules("one-page")
        fails("units() lists them all", game.units, game, "green")
        fails("a frame goes in a table", am.load, game:save(), nil, {scale = 2})
        fails("expected script, not rules", am.load, game:save(), rules)
        fails("called with a colon", game.apply, SHOT)
        fails('rules:set("options", nil, name, value)', rules.set, rules, "options", "kill_on", 5)
        rules:modify("melee", function(call) call:add_modifier(1) end)
        fails("reason is nil", rules.resolve, rules, "melee", nil, {1, 2})
    end)

    it("in an argument is not blamed on a colon", function()
        local game, rules = started(), am.rules("one-page")
        local function read(text) -- as love.filesystem.read gives it
            return text, #text
        end
        fails("put it in parentheses", am.load, read(game:save()))
        fails("put it in parentheses", am.replay, read(game:log()))
        for _, case in ipairs{
            {"script", am.load, {save = game:save(), script = 3}},
            {"script", game.use, game, 3},
            {"rules", am.game, {rules = 3, field = {9, 9}, seed = 1}},
            {"game", am.simulation, {game = 3, seed = 1}},
            {"dice", game.apply, game, SHOT, 3},
            {"dice", rules.resolve, rules, "melee", {}, 3},
        } do
            local _, message = pcall(case[2], case[3], case[4], case[5], case[6])
            assert.equal(("armymen: expected %s, not number"):format(case[1]), message)
        end
    end)

    it("that the rules refuse comes back, and success is true", function()
        local function status(result, _, details)
            return result == nil and details.status
        end
        local game = duel()
        local goal = {side = "tan", kind = "kill", unit = 1}
        assert.equal("illegal", status(game:view("tan")))
        assert.same({true, true, true, true},
            {game:add_goal(goal), game:set_bot("tan", "hold"), game:set_playouts("tan", 9),
                game:play(1)})
        assert.equal("illegal", status(game:add_side{name = "blue"}))
        assert.equal("illegal", status(game:add_goal(goal)))

        game = am.game{rules = "one-page", field = {9, 9}, seed = 1}
        assert.equal("illegal", status(game:play()))
        assert.is_true(game:add_side{name = "green"})
    end)

    it("in a callback keeps its own words", function()
        local game = started():on("*", function() error("attempt to yield to tan", 0) end)
        fails("attempt to yield to tan", game.step, game)
    end)
end)

describe("an event", function()
    it("has no place that it did not happen in", function()
        local game = started()
        local turn, killed = game:events()[1], game.umpire:kill(2)[1]
        assert.same({"turn"}, {turn.kind, turn.origin, turn.to, turn.facing, turn.radius})
        assert.same({{5, 20}}, {killed.to, killed.origin})
    end)
end)
