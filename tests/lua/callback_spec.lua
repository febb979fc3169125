-- What Lua can do to a callback: raise in it, yield in it, keep its loans, and collect around it.
local am = require "armymen"
local support = require "tests.lua.support"

local fails, started, SHOT = support.fails, support.started, support.SHOT

describe("an error in a callback", function()
    local roles = {
        {"modify", "shot"}, {"replace", "shot", "miss"}, {"veto"}, {"victory"},
        {"answer", "hidden"}, {"bot", nil, SHOT}, {"on", "shot"},
    }
    for _, case in ipairs(roles) do
        local role, subject, answer = case[1], case[2], case[3]
        it("of " .. role .. " is the caller's, and leaves the game whole", function()
            local script, raised = am.script(), nil
            local function callback()
                return raised and error(raised) or answer
            end
            script[role](script, subject or callback, subject and callback)
            local game = started(script)
            game:set_bot("green", role == "bot" and "custom" or "greedy")
            local before, twin = game:hash(), game:clone()
            twin:step()

            raised = {}
            assert.equal(raised, select(2, pcall(game.step, game)))
            assert.equal(role == "on" and twin:hash() or before, game:hash())
            raised = nil
            if role ~= "on" then
                game:step()
            end
            assert.equal(twin:hash(), game:hash())
        end)
    end

    it("may be nil or false", function()
        for i = 1, 2 do
            local raised = ({false})[i]
            local game = started():on("shot", function() error(raised) end)
            assert.same({false, raised}, {pcall(game.step, game)})
        end
    end)

    it("keeps its traceback, through another callback too", function()
        local function deep_in_the_rule()
            error("jammed", 0)
        end
        local rules = am.rules("one-page"):modify("melee", function() deep_in_the_rule() end)
        local game = started():on("shot", function() rules:resolve("melee", nil, {1, 2}) end)
        local _, told = xpcall(function() game:step() end, am.traceback)
        assert.matches("^jammed\nstack traceback:.*deep_in_the_rule", told)
        assert.not_matches("deep_in_the_rule", am.traceback("another"))
    end)

    it("may be caught within another, which goes on", function()
        local rules = am.rules("one-page"):modify("melee", error)
        local game = started(am.script():veto(function()
            return pcall(rules.resolve, rules, "melee", nil, {1, 2})
        end))
        assert.is_true(game:check(SHOT))
    end)

    it("comes out of a simulation, a thought and a replay", function()
        local armed = false
        local script = am.script():modify("shot", function() assert(not armed, "jammed") end)
        local game = started(script)
        game:set_bot("green", "search")
        local thought, played = game:think(), game:clone()
        played:apply(SHOT)
        local log = played:log()
        armed = true
        fails("jammed", am.simulate, {game = game, seed = 1})
        fails("jammed", thought.advance, thought, 100000)
        fails("jammed", am.replay, log, script)
    end)

    it("ends endless recursion", function()
        local rules = am.rules("one-page")
        rules:modify("melee", function() rules:resolve("melee", nil, am.dice(1)) end)
        fails("callbacks keep calling one another", rules.resolve, rules, "melee", nil, {1, 2})
    end)
end)

describe("a coroutine", function()
    it("runs the callbacks of the calls that it makes, whoever added them", function()
        local game, ran_on = started(), nil
        coroutine.wrap(function()
            game:on("*", function() ran_on = coroutine.running() end)
        end)()
        support.collect()
        local player = coroutine.create(function()
            while not game:over() do
                coroutine.yield(game:step())
            end
        end)
        assert(coroutine.resume(player))
        assert.equal(player, ran_on)
        game:step()
        assert.equal(coroutine.running(), ran_on)
        repeat until not coroutine.resume(player)
        assert.is_true(game:over())
    end)

    it("may use the library from within a callback", function()
        local other, threads = started():on("shot", function() end), {}
        local function note() threads[#threads + 1] = coroutine.running() or "main" end
        local game = started():on("shot", function()
            note()
            coroutine.wrap(function() other:step() end)()
        end):on("shot", note)
        game:step()
        assert.same({2, true}, {#threads, threads[1] == threads[2]})
    end)

    it("cannot yield within a callback", function()
        local game = started():on("shot", function() coroutine.yield() end)
        fails("a callback cannot yield", coroutine.wrap(function() game:step() end))
        game:drop_observers()
        game:play()
        assert.is_true(game:over())
    end)
end)

describe("what was lent to a callback", function()
    it("is an error to use afterwards", function()
        local kept, words = support.expired(), "was lent to a callback, which has returned"
        fails(words, kept.Call.original, kept.Call)
        fails(words, function() return kept.Call.actor end)
        fails(words, function() return kept.inputs.distance end)
        fails(words, kept.Dice.roll, kept.Dice)
        fails(words, kept.Game.hash, kept.Game)
        fails(words, kept.Umpire.kill, kept.Umpire, 1)
        fails(words, function() kept.values.x = 1 end)
        fails(words, am.rules("one-page").resolve, am.rules("one-page"), "melee", nil, kept.Dice)
    end)

    it("is taken back after an error too", function()
        local rules = am.rules("one-page"):replace("melee", function(_, dice) error(dice) end)
        local _, dice = pcall(rules.resolve, rules, "melee", nil, {1, 2})
        fails("was lent to a callback", dice.roll, dice)
    end)
end)

describe("the collector", function()
    it("frees what its own callback holds", function()
        local watched = setmetatable({}, {__mode = "v"})
        local function make()
            local held = {}
            local function holder() return held.nothing end
            held.script = am.script():veto(holder)
            held.rules = am.rules("one-page"):modify("shot", holder)
            held.game = started(held.script, held.rules):on("*", holder)
            held.shot = held.rules:resolve("shot", {unit = "rifleman", distance = 3}, {1})
            held.thought, held.unit = held.game:think(), held.game:unit(1)
            held.simulation = am.simulation{game = held.game, battles = 2, seed = 1}
            held.game:step()
            for name, object in pairs(held) do
                watched[name] = object
            end
        end
        coroutine.wrap(make)() -- so that no stale slot of this stack holds them
        support.collect()
        assert.same({}, support.sorted_keys(watched))
    end)

    it("spares a callback while any copy can call it", function()
        local calls = 0
        local function scripted()
            return started(am.script():modify("shot", function() calls = calls + 1 end))
        end
        local function load()
            local script = am.script():modify("shot", function() calls = calls + 1 end)
            return am.load(scripted():save(), script)
        end
        local games = {scripted():clone(), scripted():view("green"), load(),
            started(nil, scripted():rules():clone()),
            am.simulation{game = scripted(), battles = 1, seed = 1}:replay(0)}
        support.collect()
        for _, game in ipairs(games) do
            calls = 0
            game:apply(SHOT)
            assert.is_true(calls > 0)
        end
    end)

    it("may run within a callback", function()
        local script = am.script():modify("shot", support.collect):on("shot", support.collect)
        assert.equal("shot", started(script):apply(SHOT)[1].kind)
    end)

    it("leaves an error where it has freed an object", function()
        local kept = support.resurrected()
        local collected = "not one that has been collected"
        fails("expected game, " .. collected, support.methods_of(kept.Game).hash, kept.Game)
        fails("expected dice, " .. collected, kept.Dice.roll, kept.Dice)
        fails("expected rules, " .. collected, am.game, {rules = kept.Rules, seed = 1})
    end)
end)
