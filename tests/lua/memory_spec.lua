-- Closing games, and what the collector knows of those that are not closed.
local am = require "armymen"
local support = require "tests.lua.support"

local fails = support.fails

describe("a closed game", function()
    it("cannot be used, and leaves its copies whole", function()
        local game = support.started()
        local copy, umpire, values, hash = game:clone(), game.umpire, game.values, game:hash()
        game:close()
        game:close()
        fails("this game has been closed", game.hash, game)
        fails("this game has been closed", umpire.kill, umpire, 1)
        fails("this game has been closed", function() return values.a end)
        fails("this game has been closed", copy.changes_since, copy, game)
        assert.same({"closed game", hash}, {tostring(game), copy:hash()})
    end)

    it("outlasts the call in whose callback it was closed", function()
        local game, shots = support.started(), 0
        game:on("shot", function()
            game:close()
            shots = shots + 1
        end)
        fails("has been closed", game.play, game) -- as the next shot is read for the observer
        assert.equal(1, shots)
        fails("has been closed", game.over, game)
    end)

    if _VERSION == "Lua 5.4" then
        it("is what a variable that is to be closed leaves", function()
            local game = support.started()
            load("local game <close> = ...")(game)
            assert.equal("closed game", tostring(game))
        end)
    end
end)

describe("the collector", function()
    -- A clone of 400 men has over 30 kB, of which Lua sees less than one.
    it("frees games before they outweigh a large heap many times", function()
        local function army(y)
            return {{type = "rifleman", at = {2, y}, count = 200, step = {2, 0}}}
        end
        local game = am.game{seed = 1, scenario = {ruleset = "one-page", field = {410, 20},
            sides = {{name = "green", units = army(2)}, {name = "tan", units = army(18)}}}}
        local heap, alive, most = ("x"):rep(4e6), setmetatable({}, {__mode = "k"}), 0
        support.collect()
        local limit = collectgarbage("count") * 4 / 30
        for i = 1, 3000 do
            alive[game:clone()] = true
            if i % 50 == 0 then
                local count = 0
                for _ in pairs(alive) do
                    count = count + 1
                end
                most = math.max(most, count)
            end
        end
        assert.is_true(#heap > 0 and most < limit and limit < 2500, most .. " of " .. limit)
    end)
end)
