-- Rulesets that are declared in Lua.
local am = require "armymen"
local support = require "tests.lua.support"
local fails = support.fails

local SHOT = support.SHOT

-- The shot needs 4, or 5 past 12 inches, and the second wound kills. `more` replaces whole parts.
local function duel(more)
    local declared = {
        name = "duel",
        options = {far = {type = "length", default = 12}},
        columns = {units = {move = "length", range = "length", need = "integer", hits = "integer"}},
        tables = {units = {rifleman = {move = 6, range = 24, need = 4, hits = 2}}},
        state = {
            piece = {wounds = {most = 9, fatal_at = "hits"}, foe = "piece", mood = {"calm", "mad"}},
            group = {nerve = {most = 9, default = 3}},
            side = {supply = {most = 99, default = 7}},
            game = {night = "flag"},
        },
        rules = {["DU-1"] = "A shot hits on the unit's need."},
        events = {wounded = "{target} is wounded", flare = "a flare lights {to}"},
        resolvers = {shot = {
            inputs = {unit = "units", distance = "length"}, outcomes = {"miss", "hit"},
            extras = {"total"}, rule = "DU-1",
            resolve = function(shot, dice)
                if shot.distance > shot.unit.range then
                    return nil, "too far", "DU-1"
                end
                local total = dice:throw{need = shot.unit.need, reason = "his skill",
                    modifiers = {["long range"] = shot.distance > shot.options.far and -1}}
                return total >= shot.unit.need and "hit" or "miss", 0, {total = total}
            end,
        }},
        actions = {
            move = {allowance = "move"},
            shoot = {role = "attack", reach = "range", sight = true, rule = "DU-1",
                apply = function(act, order)
                    local distance = act.game:distance(order.actor, order.target)
                    local inputs = {unit = order.actor.type, distance = distance}
                    if act:resolve("shot", inputs).outcome == "hit" then
                        act:tell("wounded")
                        act:set(order.target, "wounds", order.target.wounds + 1)
                    end
                end},
        },
    }
    for key, part in pairs(more or {}) do
        declared[key] = part
    end
    return am.ruleset(declared)
end

-- Sarge goes first, and is 15 inches from the tan man.
local function battle(ruleset, script, frame)
    return assert(am.game{seed = 1, script = (script or am.script()):ruleset(ruleset),
        frame = frame,
        scenario = {
            ruleset = "duel", field = {30, 30}, first = "green",
            terrain = {{kind = "rough", name = "mud", at = {20, 5}, size = {2, 4}},
                {kind = "hill", at = {25, 25}, size = {4, 4}, height = 1}},
            sides = {
                {name = "green", units = {{type = "rifleman", at = {5, 5}, name = "Sarge"}}},
                {name = "tan", units = {{type = "rifleman", at = {5, 20}}}},
            },
        }})
end

local TRY = {kind = "try", actor = 1}

-- Plays one action of Sarge's with that effect. The game records nothing, so it is played once.
local function try(effect, frame)
    local game = battle(duel():action("try", {}, effect), nil, frame)
    game:record_events(false)
    assert(game:apply(TRY))
    return game
end

local function kinds_of(events)
    local kinds = {}
    for i, event in ipairs(events) do
        kinds[i] = event.kind
    end
    return table.concat(kinds, " ")
end

describe("a declared ruleset", function()
    it("has rules with no game, whose dice explain themselves", function()
        local rules = duel():rules{far = 10}
        local shot = rules:resolve("shot", {unit = "rifleman", distance = 11}, {4})
        assert.same({"miss", "DU-1", 3}, {shot.outcome, shot.rule, shot.extras.total})
        assert.same({4, "his skill", {{amount = -1, reason = "long range"}}},
            {shot.rolls[1].need, shot.rolls[1].reason, shot.rolls[1].modifiers})
        assert.equal("1/2", rules:odds("shot", {unit = "rifleman", distance = 10}):fraction("hit"))
        local none, message,
            details = rules:resolve("shot", {unit = "rifleman", distance = 25}, {4})
        assert.same({nil, "too far", "illegal", "DU-1"},
            {none, message, details.status, details.rule})
        assert.equal("need-dice",
            select(3, rules:resolve("shot", {unit = "rifleman", distance = 1}, {})).status)
    end)

    it("plays, asks for a player's dice, and gives exact odds", function()
        local game = battle(duel())
        assert.equal("1/3", game:odds(SHOT):fraction("hit"))
        local before, details = game:hash(), select(3, game:apply(SHOT, {}))
        assert.same({"need-dice", 1, 6, before},
            {details.status, details.dice_count, details.dice_sides, game:hash()})
        assert.matches("^shot wounded", kinds_of(game:apply(SHOT, {5})))
        assert.same({1, 24, 12},
            {game:get(2, "wounds"), game:get(2, "range"), game:get(nil, "far")})
        assert(game:apply{kind = "pass", actor = 2})
        assert.equal("1/3", game:attack_odds(SHOT):fraction(1))
        assert(game:apply(SHOT, {6}))
        assert.same({"green", 1}, {game:winner(), game:unit(1).kills})
    end)

    it("saves, replays, simulates and conforms", function()
        local script = am.script():ruleset(duel())
        local game = battle(duel())
        assert.is_true(game:conform(3))
        assert.equal(8, am.simulate{game = game, battles = 8, seed = 1, threads = 2}.battles)
        game:play(3)
        local loaded = assert(am.load(game:save(), script))
        support.collect()
        game:play()
        loaded:play()
        assert.same({game:hash(), game:hash()},
            {loaded:hash(), am.replay(game:log(), script):hash()})
        assert.same({{role = "ruleset", name = "duel"}}, script:callbacks())
        assert.equal("duel",
            am.game{rules = "duel", script = script, field = {9, 9}, seed = 1}:rules():name())
    end)

    it("is declared by text too, and extends the library's games", function()
        local ruleset = am.ruleset([[
            name: medics
            extends: one-page
            state: {game: {calls: integer}}
            actions: {shout: {then: pass}}]], "medics.yaml")
        fails("medics.yaml:4:", ruleset.rules, ruleset)
        fails("declare wave there", ruleset.action, ruleset, "wave", {})
        ruleset:action("shout", function(act) act:set(act.game, "calls", act.game.calls + 2) end)
        local game = support.started(am.script():ruleset(ruleset), "medics")
        assert(game:apply{kind = "shout", actor = 1})
        assert.equal(2, game:state().calls)
    end)

    it("takes house rules, which see the host's frame", function()
        local seen
        local script = am.script():modify("shot", function(call)
            seen = call.actor.at
            call:add_modifier(2, "a scope")
        end)
        local game = battle(duel(), script, {scale = 2})
        assert.equal("2/3", game:odds(SHOT):fraction("hit"))
        assert.same({x = 10, y = 10, z = 0}, seen)
    end)
end)

describe("a declaration in a table", function()
    it("is sorted, with what is referred to first, unless a list gives an order", function()
        local rules = am.ruleset{
            name = "order",
            columns = {ammo = {gun = {type = "guns"}}, guns = {bore = "integer"}},
            tables = {
                guns = {{rifle = {bore = 1}}, {cannon = {bore = 9}, bomb = {bore = 5}}},
                ammo = {b = {gun = "rifle"}, a = {like = "c"}, c = {gun = "cannon"}},
                units = {man = {}},
            },
        }:rules()
        assert.same({"options", "terrain", "guns", "ammo", "units"}, rules:tables())
        assert.same({"rifle", "bomb", "cannon"}, rules:rows("guns"))
        assert.same({"c", "a", "b"}, rules:rows("ammo"))
    end)

    it("names the key and the line of a mistake", function()
        local function mistake(pattern, ruleset)
            assert.matches(pattern, select(2, pcall(ruleset.rules, ruleset)))
        end
        local function here()
            return "ruleset_spec%.lua:" .. debug.getinfo(2, "l").currentline .. ": "
        end
        mistake(here() .. "turn%.pionts: .*points", am.ruleset{name = "a", turn = {pionts = 2},
            tables = {units = {man = {}}}})
        mistake(here() .. "actions.run.cost: .*fast", duel():action("run", {cost = "fast"}, print))
        mistake(here() .. "actions.run: .*no function actions.run.apply", duel():action("run", {}))
        mistake(here() .. "turn%.start: .*turn%.start", duel():on("start", print))
        mistake("turn%.phases: this list has a gap", duel{turn = {phases = {"a", nil, "c"}}})
        mistake("turn%.points: .*cannot hold", duel{turn = {points = 0 / 0}})
        local endless = {}
        endless.turn = endless
        mistake("holds itself", duel(endless))
        mistake("actions%.shoot%.apply is given twice", duel():action("shoot", print))
    end)
end)

describe("a rule", function()
    it("reads pieces, groups, sides and the game, in inches", function()
        try(function(act, order)
            local game, sarge = act.game, order.actor
            assert.same({1, "Sarge", "rifleman", 24, 24, 0, "calm", {5, 5}, true, "in-play"},
                {sarge.id, sarge.name, sarge.type.name, sarge.range, sarge.type.range,
                    sarge.state.wounds, sarge.mood, sarge.at, sarge.can_act, sarge.fate})
            assert.same({"green", 7, 1, 3, 1}, {sarge.side.name, sarge.side.supply,
                sarge.side.in_play, sarge.group.nerve, #sarge.group:pieces()})
            assert.same({false, 12, 12, 1, {30, 30}, "try"},
                {game.night, game.far, game.options.far, game.turn, game.field, order.kind})
            assert.is_true(sarge == game:piece("Sarge") and sarge.side == game.side_to_act
                and game:sides()[2] == game:side("tan") and game:groups()[1] == sarge.group
                and game:row("units", "rifleman") == sarge.type and sarge.foe == nil)
            assert.equal("green rifleman Sarge", tostring(sarge))
            fails('this piece has no "wonds"; did you mean "wounds"?', function()
                return sarge.wonds
            end)
            fails("use act:set", function() sarge.wounds = 1 end)
        end, {scale = 3})
    end)

    it("asks about the field", function()
        try(function(act, order)
            local game, sarge = act.game, order.actor
            local sight = game:sight(sarge, game:pieces("tan")[1])
            assert.same({true, false, 15}, {sight.visible, sight.cover, sight.distance})
            assert.same({1, 2}, {#game:pieces_near(sarge, 14.99), #game:pieces_near({5, 5}, 15)})
            local mud = game:terrain_along(sarge, {29, 5})[1]
            assert.same({"mud", "rough", 0}, {mud.name, mud.kind, #game:terrain_along(sarge)})
            assert.same({1, 5}, {game:elevation{25, 25}, game:path_cost(sarge, {{8, 9}})})
            assert.same({{{8, 9}}, true}, {game:route(sarge, {8, 9})})
            assert.is_true(game:check{kind = "shoot", actor = sarge, target = 2})
            assert.matches("not an enemy",
                select(2, game:check{kind = "shoot", actor = sarge, target = sarge}))
        end)
    end)

    it("sets state, moves, kills, withdraws and ends the game", function()
        local game = try(function(act, order)
            local sarge, foe = order.actor, act.game:piece(2)
            act:set(sarge, "foe", foe)
            act:set(sarge, "mood", "mad")
            act:set(sarge.side, "supply", act.dice:hits(3, 6, 1, 6))
            act:set(sarge.group, "nerve", act.dice:total(2, 1))
            act:set(act.game, "night", true)
            act:move(sarge.foe, sarge, -4)
            act:move(sarge, {9, 5}, 3)
            fails("wounds", act.set, act, sarge, "wounds", 10)
        end)
        assert.same({2, "mad", 3, 2, true, {5, 24}, {8, 5}}, {
            game:get(1, "foe"), game:get(1, "mood"), game:get("green", "supply"),
            game:get(game:groups()[1], "nerve"), game:get(nil, "night"), game:unit(2).at,
            game:unit(1).at})
        assert.equal(1, try(function(act) act:kill(2, 1) end):unit(1).kills)
        assert.equal(0, try(function(act) act:kill(2) end):unit(1).kills)
        assert.equal("left", try(function(act) act:withdraw("Sarge") end):unit(1).fate)
        assert.equal("tan", try(function(act) act:end_game("tan") end):winner())
    end)

    it("checks, offers, answers and takes steps", function()
        local ruleset = duel():action("flare", {takes = "at"}, function(act, order)
            act:tell("flare", {at = order.at}, "DU-1")
        end)
        ruleset:check("flare", function(_, order)
            assert.equal(order.actor.side.id, order.side.id)
            return order.at[1] > 10 and "too far east", "DU-1"
        end)
        ruleset:offer("flare", function(act, order)
            act:offer{at = {20, 20}}
            act:offer{at = order.actor}
        end)
        ruleset:amount("actions.move.allowance", function(_, _, usual) return usual / 2 end)
        ruleset:define("sees", function(act, _, _, usual) return usual and not act.game.night end)
        ruleset:on("end_activation", function(act, piece)
            act:set(act.game, "night", piece.id == 1)
        end)
        local game, flares = battle(ruleset), {}
        for _, action in ipairs(game:menu(1)) do
            flares[#flares + 1] = action.kind == "flare" and action.at or nil
        end
        assert.same({{5, 5}}, flares)
        local _, message, details = game:check{kind = "flare", actor = 1, at = {20, 20}}
        assert.same({"too far east [DU-1]", "DU-1"}, {message, details.rule})
        assert.equal(3, game:route(1, {5, 15}).allowance)
        assert.matches("a flare lights", game:apply{kind = "flare", actor = 1, at = {2, 2}}[1].text)
        assert.is_false(game:sight(2, 1).visible)
    end)

    it("cannot keep what it was lent", function()
        local kept
        local game = try(function(act, order)
            kept = {act, order, act.game, act.dice, order.actor, order.actor.side, order.actor.type,
                order.actor.state, order.actor.group, set = act.set}
        end)
        local function all_fail()
            for _, object in ipairs(kept) do
                fails("was lent to a rule, which has returned", function() return object.id end)
            end
            fails("has returned", kept.set, kept[1], kept[5], "wounds", 1)
        end
        all_fail()
        try(function(act)
            all_fail()
            fails("has returned", act.kill, act, kept[5])
        end)
        assert.equal(0, game:get(1, "wounds"))
    end)

    it("raises its own error, and leaves the game as it was", function()
        local raised = {}
        local game = battle(duel():action("try", {}, function(act, order)
            act:set(order.actor, "wounds", 1)
            error(raised)
        end))
        local before = game:hash()
        local _, caught = pcall(game.apply, game, TRY)
        assert.equal(raised, caught)
        assert.equal(before, game:hash())
        assert.matches("ruleset_spec",
            select(2, xpcall(function() game:apply(TRY) end, am.traceback)))
        fails("cannot yield", coroutine.wrap(function() try(function() coroutine.yield() end) end))
        fails("armymen: only an action's apply", function()
            battle(duel():check("shoot", function(act) act:kill(1) end)):check(SHOT)
        end)
        fails("must return the reason for a refusal, or nothing, not true", function()
            battle(duel():check("shoot", function() return true end)):check(SHOT)
        end)
    end)

    it("may use its act from a coroutine of its own", function()
        local game = try(function(act)
            coroutine.wrap(function()
                local shot = act:resolve("shot", {unit = "rifleman", distance = 1})
                act:set(act.game:piece(1), "wounds", shot.extras.total > 0 and 1 or 0)
            end)()
        end)
        assert.equal(1, game:get(1, "wounds"))
    end)

    it("is found out if it is not pure", function()
        local count = 0
        local game = battle(duel():action("try", {}, function(act, order)
            count = count + 1
            act:set(order.actor.side, "supply", count)
        end))
        fails("pure", game.apply, game, TRY)
    end)

    it("raises no error from a bot's trial, then or later", function()
        local trials, count = 0, 0
        local game = battle(duel{actions = {move = {allowance = "move"}, shoot = {role = "attack",
            apply = function(act, order)
                if order.actor.side.name ~= "green" and order.actor.side.name ~= "tan" then
                    trials = trials + 1
                    error("only in a trial")
                end
                count = count + 1
                act:set(order.actor.side, "supply", count)
            end}}})
        assert(game:choose())
        assert.is_true(trials > 0)
        game:set_bot("green", "rush")
        fails("pure", game.step, game)
    end)

    it("is collected with the game that it captures", function()
        local alive = setmetatable({}, {__mode = "k"})
        coroutine.wrap(function()
            local game
            game = battle(duel():action("try", {}, function() return game end))
            game:apply(TRY)
            alive[game] = true
        end)()
        support.collect()
        assert.is_nil(next(alive))
    end)
end)

describe("any game", function()
    it("answers the questions that rules ask, in the host's frame", function()
        local game = battle(duel(), nil, {scale = 2, origin = {x = 0, y = 0, z = 10}})
        assert.same({1, 2}, game:pieces_near({x = 10, y = 10}, 30))
        assert.same({1}, game:terrain_along({x = 10, y = 10}, {x = 58, y = 10}))
        assert.same({2}, game:terrain_along{x = 50, y = 50})
        assert.same({12, 10},
            {game:elevation{x = 50, y = 50}, game:path_cost(1, {{x = 16, y = 18}})})
    end)

    it("lets a replacement explain itself", function()
        local rules = am.rules("one-page"):replace("shot", function(call, dice)
            call:explain("a lucky charm", "MY-1")
            return dice:throw{count = 2, need = 9, modifiers = {b = 1, a = 2, c = 0}} >= 9
                and "killed" or "miss"
        end)
        local shot = rules:resolve("shot", {unit = "rifleman", distance = 3}, {3, 3})
        assert.same({"killed", "MY-1", {{amount = 2, reason = "a"}, {amount = 1, reason = "b"}}},
            {shot.outcome, shot.rule, shot.rolls[1].modifiers})
        assert.matches("a lucky charm", shot.text)
        fails('a throw has no key "dice"', am.dice(1).throw, am.dice(1), {dice = 2})
    end)
end)
