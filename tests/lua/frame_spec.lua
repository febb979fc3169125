local am = require "armymen"
local support = require "tests.lua.support"

local fails = support.fails

-- The duel of support.lua, in a world where y is up and an inch is two units.
local FRAME = {scale = 2, origin = {x = 100, y = 7, z = -50}, up = "y"}

local function at(x, y, elevation)
    return {x = 100 + 2 * x, y = 7 + 2 * (elevation or 0), z = -50 + 2 * y}
end

local function duel(script)
    local game = am.game{
        rules = "one-page", field = {60, 60}, seed = 1, title = "Duel", frame = FRAME,
        script = script,
    }
    game:add_side{name = "green", first = true}
    game:add_side{name = "tan", bot = "hold"}
    game:add_terrain{kind = "wall", at = at(20, 20), size = {8, 2}, name = "hedge"}
    game:add_unit{side = "green", type = "rifleman", at = at(5, 5), name = "Sarge"}
    game:add_unit{side = "tan", type = "machine-gunner", at = at(5, 20), pose = "prone"}
    game:start()
    return game
end

describe("a host's frame", function()
    it("gives arrays that agree with the units", function()
        for _, game in ipairs{duel(), support.started()} do
            local arrays = game:arrays()
            for id, unit in ipairs(game:units()) do
                local x, y, z = arrays.x[id], arrays.y[id], arrays.z and arrays.z[id]
                assert.same(unit.at, z and {x = x, y = y, z = z} or {x, y})
                for name in ("id radius height elevation facing can_act wounds"):gmatch("%S+") do
                    assert.equal(unit[name], arrays[name][id])
                end
                assert.equal(unit.state.last_fired, arrays.state.last_fired[id])
            end
        end
    end)

    it("is no part of what has changed since a clone, or of a kept log", function()
        local game, path = duel(), os.tmpname()
        local before = game:clone()
        assert.equal(game, game:keep_log(path))
        game.umpire:move(2, at(9, 9))
        assert.same({{2}, {}}, {game:changes_since(before)})
        assert(game:keep_log(path))
        assert.equal(game:hash(), am.replay{file = path}:hash())
        os.remove(path)
    end)

    it("changes every place and length, and nothing of the battle", function()
        local game, plain = duel(), support.started()
        local sarge, hedge = game:unit_at(at(5, 5)), game:terrain()[1]
        assert.same({at(5, 5), 7, 4, 1}, {sarge.at, sarge.elevation, sarge.height, sarge.radius})
        assert.same({at(18, 19.5), 3}, {hedge.corners[1], hedge.height})
        assert.same({30, 28, 60}, {game:sight(1, 2).distance, game:sight(1, 2).gap, (game:field())})
        local route = game:route(1, at(5, 30))
        assert.same({at(5, 11), 12}, {route.to, route.allowance})
        local moved = game:apply(route.action)[1]
        assert.same({at(5, 5), {at(5, 11)}}, {moved.origin, moved.path})
        game.umpire:move(2, at(9, 9))
        game.umpire:change_terrain("hedge", {at = at(20, 25)})

        plain:apply(plain:route(1, {5, 30}).action)
        plain.umpire:move(2, {9, 9})
        plain.umpire:change_terrain("hedge", {at = {20, 25}})
        assert.equal(plain:hash(), game:hash())
    end)

    it("is that of supposed places, parsed orders and the history, but not of text", function()
        local game, plain = duel(), support.started()
        assert.same(at(5, 15), game:suppose(2, at(5, 15)):unit(2).at)
        assert.same(at(5, 20), game:suppose(2):unit(2).at)
        assert.equal(20, game:sight(2, 1, {at = at(5, 15)}).distance)
        assert.is_nil(game:odds(support.SHOT, {at = at(28, 2)})) -- 29 inches away
        assert.is_table(game:attack_odds(support.SHOT, "harm", {at = at(5, 15)}))

        local move = game:parse("move Sarge 5,8")
        assert.same({at(5, 8)}, move.path)
        assert.equal("move 1 5,8", game:spell(move))
        game:apply(move)
        assert.same(move, game:history()[2].action)
        plain:apply{kind = "move", actor = 1, path = {{5, 8}}}
        assert.same({plain:to_json(), plain:events_json()}, {game:to_json(), game:events_json()})
    end)

    it("is that of the world's questions and answers", function()
        local asked
        local game = duel(am.script()
            :answer("Ground", function() return 13 end)
            :answer("hidden", function(question) asked = question end))
        game:sight(1, 2)
        assert.same({at = at(5, 5, 3), elevation = 13, height = 4, radius = 1}, asked.origin)
        assert.same(at(5, 20, 3), game:unit(2).at)
    end)

    it("goes with copies and into callbacks, and is given to a load or a replay", function()
        local seen
        local script = am.script():veto(function(game) seen = game:unit(2).at end)
        local game = duel(script)
        game:apply(support.SHOT, {1})
        for _, ask in ipairs{
            function() game:clone():menu() end,
            function() game:view("green"):menu() end,
            function() am.simulation{game = game, seed = 1}:step() end,
            function() am.load{save = game:save(), script = script, frame = FRAME}:menu() end,
            function() am.replay{log = game:log(), script = script, frame = FRAME} end,
        } do
            seen = nil
            ask()
            assert.same(at(5, 20), seen)
        end
    end)

    it("suits a screen, whose y grows downward", function()
        local screen = {scale = 10, origin = {x = 5, y = 300}, flip = "y"}
        local game = am.load{save = support.started():save(), frame = screen}
        assert.same({x = 55, y = 250, z = 0}, game:unit(1).at)
        assert.same({55, 100}, {game:arrays().x[2], game:arrays().y[2]})
        assert(game:apply{kind = "move", actor = 1, path = {{x = 55, y = 220}}})
        assert.same({5, 8}, am.load(game:save()):unit(1).at)
        screen = {origin = {x = 30, z = 0}, up = "y", flip = "x"}
        assert.same({x = 25, y = 0, z = 8}, am.load{save = game:save(), frame = screen}:unit(1).at)
        fails('flip must be "x" or "y"', am.load, {save = game:save(), frame = {flip = "z"}})
    end)

    it("takes and gives the host's own vectors", function()
        local has_ffi, ffi = pcall(require, "ffi")
        local vector = has_ffi and ffi.typeof("struct { double x, y; }") or function(x, y)
            local file = io.tmpfile() -- the only userdata that every Lua can make
            file:close()
            debug.setmetatable(file, {__index = {x = x, y = y}})
            return file
        end
        local frame = {origin = vector(1, 2), vector = function(x, y) return vector(x, y) end}
        local game = am.load{save = support.started():save(), frame = frame}
        assert(game.umpire:move(1, vector(9, 9)))
        local place = game:unit(1).at
        assert.same({type(vector(0, 0)), 9, 9}, {type(place), place.x, place.y})
        assert.same({8, 7}, am.load(game:save()):unit(1).at)
        assert(game:apply(game:route(1, vector(9, 12)).action))
        fails("the numbers x and y", game.unit_at, game, print)
    end)

    it("tells a failure in the host's terms too", function()
        local game = duel()
        assert.matches("(to the host, (45, 5) is x = 190, z = -40",
            select(2, game.umpire:move(1, at(45, 5))), 1, true)
        assert.matches("(to the host, 10 in is 20",
            select(2, game:check{kind = "move", actor = 1, path = {at(15, 5)}}), 1, true)
        fails("(to the host, (45, 5) is x = 190, z = -40)", game.elevation, game, at(45, 5))
    end)

    it("has z up unless it says otherwise, and refuses nonsense", function()
        local function load(frame)
            return am.load{save = support.duel():save(), frame = frame}
        end
        assert.same({x = 50, y = 200, z = 0}, load{scale = 10}:unit(2).at)
        fails("scale must be more than 0", load, {scale = 0})
        fails("scale must be finite", load, {scale = 0 / 0})
        fails('up must be "y" or "z"', load, {up = "x"})
        fails("the origin's x must be a number", load, {origin = {1, 2, 3}})
        fails("the numbers x and z", duel().unit_at, duel(), {5, 5})
    end)
end)
