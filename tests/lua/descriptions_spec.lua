-- What a front end reads: kinds, looks, gauges, orders, the history, suppositions and JSON.
local am = require "armymen"
local support = require "tests.lua.support"

local fails, SHOT = support.fails, support.SHOT
local REPLY = {kind = "shoot", actor = 2, target = 1}

describe("rules", function()
    it("describe their actions and events", function()
        local rules = am.rules("one-page")
        local shoot, killed = rules:action_kinds().shoot, rules:event_kinds().killed
        assert.same({"attack", true}, {shoot.role, shoot.attack})
        assert.same({actor = true, target = true}, shoot.needs)
        assert.is_true(rules:action_kinds().move.takes.path)
        assert.same({"loss", {target = true, to = true}}, {killed.effect, killed.has})
        assert.is_true(killed.may_have.cause and killed.may_have.origin)
    end)

    it("have a description of all that they list, and a sentence for each resolver", function()
        for _, name in ipairs(am.rulesets()) do
            local rules = am.rules(name)
            for list, kinds in pairs{actions = "action_kinds", events = "event_kinds"} do
                local described = rules[kinds](rules)
                assert.equal(#rules[list](rules), #support.sorted_keys(described))
                for _, kind in ipairs(rules[list](rules)) do
                    assert.equal(kind, described[kind].name)
                end
            end
            local sentences = rules:sentences()
            for _, resolver in ipairs(rules:resolvers()) do
                assert.is_string(sentences[rules:resolver(resolver).rule])
            end
        end
    end)

    it("tell a resolver's dice by their own options", function()
        assert.matches("kills on 6", am.rules("one-page"):resolver("shot").dice)
        assert.matches("kills on 4", am.rules("one-page", {kill_on = 4}):resolver("shot").dice)
    end)

    it("give a type's look and price", function()
        local man, tank = am.rules("one-page"):look("rpg"), am.rules("dirt-bombs"):look("tank")
        assert.same({"bazooka", false, 1}, {man.figure, man.machine, man.men})
        assert.is_nil(man.price_text)
        assert.same({"tank", true, "$" .. tank.price}, {tank.figure, tank.machine, tank.price_text})
        fails("dragon", function() am.rules("one-page"):look("dragon") end)
    end)
end)

describe("a game", function()
    it("gives looks, and the gauges of a unit, a group, a side and itself", function()
        assert.equal("machine-gun", support.started():look(2).figure)
        local game = am.game{rules = "kriegsspiel", field = {48, 48}, seed = 1}
        game:add_side{name = "green"}
        local id = game:add_unit{side = "green", type = "section", at = {9, 9}}
        local men = game:status(id)[1]
        assert.same({"men", "strength", game:look(id).men}, {men.name, men.kind, men.number})
        assert.equal(men.number .. " of " .. men.most .. " men", tostring(men))
        assert.same(game:status(id), game:status(game:unit(id)))
        assert.same({}, game:status())
        fails("9", game.status, game, 9)
        fails("not of this boolean", game.status, game, true)

        game = am.game{rules = "dirt-bombs", field = {48, 48}, seed = 1}
        game:add_side{name = "green", funds = 700}
        assert.same({"money", 700}, {game:status("green")[1].kind, game:status("green")[1].number})
        assert.same(game:status("green"), game:status(game:sides()[1]))

        game = am.game{rules = "sandtrap", field = {48, 48}, seed = 1}
        game:add_side{name = "green"}
        game:add_group{side = "green", name = "first", traits = {morale = -1}}
        game:add_unit{side = "green", type = "rifleman", at = {9, 9}, group = "first"}
        assert.equal("morale", game:status(game:groups()[1])[1].name)
    end)

    it("parses and spells orders, and answers a mistyped one", function()
        local game = support.started()
        assert.same(SHOT, game:parse("shoot Sarge 2"))
        assert.equal("shoot 1 2", game:spell{kind = "shoot", actor = "Sarge", target = 2})
        for order, status in pairs{["shot 1 2"] = "unknown-name", ["shoot 1"] = "bad-argument"} do
            local action, message, details = game:parse(order)
            assert.same({nil, "string", status}, {action, type(message), details.status})
        end
        fails("an order must be a string", game.parse, game)
    end)

    it("says which fields an event sets, and what caused a loss", function()
        local game = support.started()
        local shot, killed = game:apply(SHOT, {6, 6})[1], game:events()[#game:events() - 1]
        assert.same({"shot", "killed", "loss"}, {shot.effect, killed.kind, killed.effect})
        assert.same(shot, game:event(killed.cause))
        assert.same({"actor", "facing", "origin", "outcome", "side", "target", "to"},
            support.sorted_keys(shot.fields))
        assert.is_nil(shot.cause)
        assert.same({amount = true}, game:event(1).fields) -- the first turn
        assert.is_nil(game:event(1).to)
        fails("there is no event 0", game.event, game, 0)
        fails("there is no event", game.event, game, #game:events() + 1)
    end)

    it("lists its history with the dice", function()
        local game = support.started()
        game:apply(SHOT, {1})
        game.umpire:move(2, {5, 19})
        local history = game:history()
        assert.same({"start", "umpire", 3}, {history[1].kind, history[3].kind, #history})
        assert.same({
            kind = "action", turn = 1, side = "green", action = SHOT, dice = {1}, supplied = true,
            follows = false,
        }, history[2])
        assert.is_nil(history[3].action)
    end)

    it("answers out of turn and from a supposed place, and stays as it was", function()
        local game = support.started()
        local before = game:hash()
        assert.is_nil(game:odds(REPLY))
        assert.is_nil(game:odds(REPLY, {out_of_turn = false}))
        -- The gunner's two dice need a 5 within 20 inches, and beyond that a 6.
        assert.equal("5/9", game:odds(REPLY, {out_of_turn = true}):fraction("killed"))
        assert.equal("tan", game:suppose(2):side_to_act())
        assert.equal(90, game:suppose(2, nil, 90):unit(2).facing)
        assert.equal(10, game:sight(2, "Sarge", {at = {5, 15}}).distance)
        assert.equal("11/36", game:attack_odds(REPLY, nil, {at = {5, 28}}):fraction(1))
        assert.matches("range", (select(2, game:odds(SHOT, {at = {28, 2}}))))
        assert.equal("illegal", select(3, game:sight(2, 1, {at = {5, 5}})).status)
        fails('no key "from"', game.odds, game, REPLY, {from = {5, 15}})
        fails("must be a table", game.odds, game, REPLY, true)
        fails("without an actor", game.odds, game, {kind = "shoot"}, {out_of_turn = true})
        assert.is_table(game:odds(_G.assert(SHOT, "a message is no supposition")))
        assert.equal(before, game:hash())
    end)

    it("gives JSON", function()
        local game = support.started()
        assert.matches('"name": ?"Sarge"', game:to_json())
        assert.matches('"kind": ?"shoot"', game:menu_json("Sarge"))
        assert.equal("[]", game:menu_json(2):match("%S+"))
        assert.matches('"resolvers"', game:rules():to_json())
        assert.matches('^%[{"index": ?0,', game:events_json())
        assert.matches('^%[{"index": ?1,', game:events_json(2))
        assert.equal("[]", game:events_json(#game:events() + 1):match("%S+"))
        assert.matches("^<svg ", game:to_svg())
        assert.matches('"frame"', game:scene_json())
        assert.matches('"things": {}', game:scene_json(game:clone()))
    end)

    it("is of the latest revision, unless it comes from an old log", function()
        assert.equal(2, support.started():revision())
        assert.equal(1, am.replay{file = "tests/fixtures/1.0/one-page.jsonl"}:revision())
    end)

    it("refuses an amount from a replacement whose outcome has none", function()
        local game = support.started(am.script():replace("shot", function() return "killed", 3 end))
        fails("has no amount", game.apply, game, SHOT)
    end)
end)
