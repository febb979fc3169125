-- The umpire, values, reinforcements, undo, and everything that is written to be read again.
local am = require "armymen"
local support = require "tests.lua.support"

local fails, duel, started, SHOT = support.fails, support.duel, support.started, support.SHOT

describe("the umpire", function()
    it("moves, wounds, heals and removes", function()
        local game = started(nil, "heavy-fire")
        local umpire, facing = game.umpire, game:unit(1).facing
        assert.equal("umpire", umpire:move("Sarge", {9, 9})[1].kind)
        assert.same({{9, 9}, facing}, {game:unit(1).at, game:unit(1).facing})
        assert.matches("overlap", select(2, umpire:move("Sarge", {5, 20})))
        umpire:wound(2)
        assert.equal(1, game:unit(2).wounds)
        umpire:heal(2)
        assert.equal(0, game:unit(2).wounds)
        umpire:kill(game:add_unit{side = "tan", type = "rifleman", at = {2, 2}}, "Sarge")
        umpire:remove(2)
        assert.same({1, "left", "green"}, {game:unit(1).kills, game:unit(2).fate, game:winner()})
    end)

    it("places many units at once, as one step however often", function()
        local game = started()
        assert.same({}, game.umpire:place{{unit = "Sarge", at = {5, 20}}, {unit = 2, at = {5, 5}}})
        game.umpire:place{{unit = 2, at = {5.97, 20}, facing = 45}}
        assert.same({45, 1}, {game:unit(2).facing, game:undo_count()})
        assert.near(6, game:unit(2).at[1], 0.05)
        assert.matches("overlap", select(2, game.umpire:place({{unit = 2, at = {5.9, 20}}}, 0)))
        fails("must be a list", game.umpire.place, game.umpire, {unit = 1, at = {9, 9}})
        assert.equal(game:hash(), am.replay(game:log()):hash())
    end)

    it("changes terrain, keeping what he does not name", function()
        local game = started()
        game.umpire:change_terrain("hedge", {at = {10, 10}, height = 3})
        local hedge = game:terrain()[1]
        assert.same({"wall", "hedge", 3, {8, 9.5}},
            {hedge.kind, hedge.name, hedge.height, hedge.corners[1]})
        game.umpire:change_terrain(hedge, {radius = 2})
        game.umpire:change_terrain(1, {name = "bush"})
        hedge = game:terrain()[1]
        assert.same({{10, 10}, 2, 3}, {hedge.at, hedge.radius, hedge.height})
        game.umpire:remove_terrain("bush")
        assert.same({}, game:terrain())
    end)

    it("keeps the height of terrain whose kind stays, and turns it only with its size", function()
        local game = started()
        game.umpire:change_terrain("hedge", {height = 5})
        game.umpire:change_terrain("hedge", {kind = "wall", size = {4, 2}, angle = 90})
        assert.same({5, {21, 18}}, {game:terrain()[1].height, game:terrain()[1].corners[1]})
        fails("give its size", game.umpire.change_terrain, game.umpire, "hedge", {angle = 45})
    end)

    it("gives a unit its values though an observer of its arrival fails", function()
        local game = started():on("arrived", function() error("no bunk", 0) end)
        local recruit = {side = "tan", type = "rifleman", at = {9, 9}, values = {medals = 2}}
        fails("no bunk", game.add_unit, game, recruit)
        assert.equal(2, game:unit(3).values.medals)
    end)

    it("ends the game in a draw", function()
        local game = started()
        game.umpire:end_game(am.DRAW)
        assert.same({true}, {game:over(), game:winner()})
    end)

    it("changes rules and traits, grants money and ends the game", function()
        local game = started()
        game.umpire:set_rule("options", nil, "kill_on", 4.0)
        assert.equal("1/2", game:odds(SHOT):fraction("killed"))
        game.umpire:end_game()
        assert.same({"umpire"}, {game:ending(), game:winner()})

        game = started(nil, "sandtrap")
        game.umpire:set_trait("Sarge", "grenades", true)
        assert.is_true(game:unit("Sarge").state.grenades)
        game = am.game{file = "examples/scenarios/house.yaml", seed = 1}
        local side = game:sides()[1]
        game.umpire:grant(side.name, 5)
        assert.equal(side.money + 5, game:sides()[1].money)
    end)
end)

describe("values", function()
    it("are flags, numbers and text, and last through a save", function()
        local game = duel()
        local own = {alert = false, score = 3, odds = 0.25, word = "12"}
        for name, value in pairs(own) do
            game.values[name] = value
        end
        game:unit(1).values.rank, game.values.gone = "corporal", 1
        game.values.gone = nil
        game = am.load(game:save())
        assert.same({own, {rank = "corporal"}}, {game.values(), game:unit(1).values()})
        assert.same({"3", false}, {tostring(game.values.score), game.values.alert})
        fails("the value list must be a number, a flag", function() game.values.list = {} end)
    end)

    it("that are bad keep their unit off the field", function()
        local game = duel()
        fails("must be from", game.add_unit, game,
            {side = "tan", type = "rpg", at = {9, 9}, values = {luck = 1 / 0}})
        assert.equal(2, #game:units())
    end)
end)

describe("a reinforcement", function()
    it("comes on in its turn", function()
        local game = duel()
        local id = game:add_unit{side = "tan", type = "rpg", at = {9, 9}, arrives = 2}
        game:start()
        assert.same({"awaited", 2}, {game:unit(id).fate, game:unit(id).arrives})
        game:apply{kind = "end-turn"}
        game:apply{kind = "end-turn"}
        assert.is_true(game:unit(id).in_play)
    end)
end)

describe("undo and redo", function()
    it("give back the same dice", function()
        local game = started()
        local before, events = game:hash(), game:step()
        local after, steps = game:hash(), game:undo_count()
        game:undo()
        assert.same({before, steps - 1, 1}, {game:hash(), game:undo_count(), game:redo_count()})
        assert.same(events, game:redo())
        assert.equal(after, game:hash())
        assert.matches("nothing to redo", select(2, game:redo()))
    end)
end)

describe("a roster", function()
    it("is plain tables, and enters another game", function()
        local game = duel(nil, "heavy-fire")
        local values = {
            motto = 'say "é" \\ {x} \240\159\142\178', luck = -0.125, speck = 0.000001, pay = 100,
            veteran = true, green = false,
        }
        game:add_unit{side = "green", type = "officer", at = {9, 9}, values = values}
        game:start()
        game.umpire:wound("Sarge")
        local roster = game:roster("green")
        assert.same({{type = "rifleman", name = "Sarge", wounds = 1},
            {type = "officer", values = values}}, roster)

        roster[1].name, roster[1].values = "Old Sarge", {}
        local next_game = duel(nil, "heavy-fire")
        assert.same({3, 4}, next_game:enlist("green", roster, {15, 5}))
        assert.same({1, values}, {next_game:unit("Old Sarge").wounds, next_game:unit(4).values()})
    end)

    it("that is wrong changes nothing", function()
        local game, endless = duel(), {}
        endless[1] = endless
        local roster = {{type = "rpg"}, {type = "riflman"}}
        assert.matches('did you mean "rifleman"', select(2, game:enlist("tan", roster, {9, 9})))
        fails("holds itself", game.enlist, game, "tan", endless, {9, 9})
        fails("has a gap", game.enlist, game, "tan", {{type = "rpg"}, [3] = {}}, {9, 9})
        assert.equal(duel():hash(), game:hash())
    end)
end)

describe("saves, logs and scenarios", function()
    it("go through files", function()
        local game, path = started(), os.tmpname()
        finally(function() os.remove(path) end)
        game:step()
        assert.equal(game:save(path), support.read(path))
        assert.equal(game:hash(), am.load{file = path}:hash())
        game:log(path)
        assert.equal(game:hash(), am.replay{file = path}:hash())
        duel():scenario(path)
        assert.equal(started():hash(), am.game{file = path, seed = 1}:hash())
        assert.matches("Not a directory", select(2, game:save(path .. "/save")))
    end)

    it("name the action at which a log differs", function()
        local game = started()
        game:apply(SHOT, {1})
        local forged, count = game:log():gsub('("dice": ?%[)1', "%16")
        local replayed, _, details = am.replay(forged)
        assert.same({1, nil, "differs"}, {count, replayed, details.status})
    end)

    it("may be a table", function()
        local game = am.game{seed = 1, scenario = {
            ruleset = "one-page", field = {30, "2ft"}, terrain = {}, sides = {
                {name = "green", units = {{type = "rpg", at = {1.5, 2}}}},
                {name = "tan", units = {{type = "rpg", at = {9, 9}}}},
            },
        }}
        assert.same({{30, 24}, {1.5, 2}}, {{game:field()}, game:unit(1).at})
    end)
end)
