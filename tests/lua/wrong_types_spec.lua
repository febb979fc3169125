-- No value passed to any function may crash the host. The dice that choose them have a fixed seed.
local am = require "armymen"
local support = require "tests.lua.support"

local unpack = table.unpack or unpack -- luacheck: ignore 113 143

local SCENARIO = support.duel():scenario()
local KEYS = [[kind actor target path facing at type pose weapon amount text side name bot first
    home funds traits values group carrier arrives size radius corners height angle unit area like
    scenario rules field seed start script frame scale origin up save log game rows setting distance
    men progress id x y z out_of_turn]]

local function flaws()
    local endless = {}
    endless[1], endless.id = endless, endless
    local list = {
        true, false, 0, 1, 2, -1, 0.5, -2 ^ 31, 2 ^ 32, 2 ^ 53, -2 ^ 63, 1e308, 1 / 0, 0 / 0,
        "", "\0", "\255\254", "%s%n", ("x"):rep(300), "1", "green", "Sarge", "hedge", "units",
        "rifleman", "range", "shot", "melee", "hidden", "one-page", "*", SCENARIO,
        {}, {1, 2}, {{1, 2}}, {0 / 0, 1 / 0}, {"a", "b"}, endless, support.SHOT,
        setmetatable({}, {__index = function(self) return self end}),
        function() end, function(...) return ... end, error, io.stdin,
        coroutine.create(function() end), am.DRAW,
    }
    for _, objects in ipairs{support.objects(), support.expired(), support.resurrected()} do
        for _, name in ipairs(support.sorted_keys(objects)) do
            list[#list + 1] = objects[name]
        end
    end
    return list
end

-- Calls that work, so that one flaw at a time gets past the checks before it.
local function sound_arguments()
    local game = support.started()
    local terrain = {kind = "wall", name = "a", at = {9, 9}, size = {1, 1}, height = 1, angle = 1}
    local batch = {game = game, battles = 1, threads = 1, seed = 1, first = 0, rows = true}
    local frame = {scale = 1, origin = {x = 0, y = 0, z = 0}, up = "y"}
    local move = {kind = "move", actor = 1, path = {{5, 6}}, facing = 0}
    local shot = {"shot", {unit = "rifleman", distance = 3}, {6}}
    local supposed = {at = {9, 9}, facing = 0, out_of_turn = true}
    local cell = {"units", "rifleman", "range", 9}
    return {
        game = {{scenario = SCENARIO, seed = 1, frame = frame, script = am.script()}},
        load = {{save = game:save(), frame = frame}}, replay = {game:log(), am.script()},
        rules = {"one-page", {kill_on = 5}}, dice = {1, 1}, simulate = {batch},
        simulation = {batch}, sweep = {
            {scenario = SCENARIO, setting = "kill_on", values = {5}, battles = 1, seed = 1},
        },
        total = {2, 6}, hits = {2, 6, 1, 2}, resolve = shot, roll = shot, odds = shot,
        get = cell, set = cell, set_rule = cell, is_ruling = cell, row = cell,
        add_row = {"units", "sniper", {like = "rifleman", range = 9}},
        add_side = {{name = "blue", bot = "hold", first = true}},
        add_unit = {{side = "tan", type = "rpg", at = {9, 9}, values = {a = 1}, arrives = 2}},
        add_group = {{side = "tan", name = "a", traits = {}}}, add_terrain = {terrain},
        add_goal = {{side = "tan", kind = "kill", unit = 1}}, change_terrain = {1, terrain},
        enlist = {"tan", {{type = "rpg", values = {a = 1}}}, {9, 9}},
        apply = {move, {6}}, relay = {move, {6}}, check = {move}, route = {1, {9, 9}},
        attack_odds = {{support.SHOT}, "harm", supposed}, sight = {1, 2, supposed},
        view = {"tan", 1}, suppose = {2, {9, 9}, 0}, parse = {"shoot 1 2"}, spell = {move},
        status = {{id = 1, lost = 0, side = "tan"}}, event = {1}, events_json = {1},
        move = {1, {9, 9}, 0}, wound = {1, 1, 2}, heal = {1, 1}, kill = {1, 2}, grant = {"tan", 1},
        set_trait = {1, "a", 1}, set_bot = {"tan", "hold"}, set_playouts = {"tan", 1},
        set_task = {1, {kind = "defend", area = 1}}, task = {"tan"},
        modify = {"shot", error, "a"}, replace = {"shot", error, "a"}, on = {"*", error, "a"},
        answer = {"hidden", error, "a"}, veto = {error, "a"}, bot = {error, "a"},
        victory = {error, "a"}, add_modifier = {1, "a", "b"}, original = {{distance = 1}},
        place = {{{unit = 1, at = {9, 9}, facing = 0}}, 1},
        throw = {{count = 2, need = 3, reason = "a", modifiers = {a = 1}}}, explain = {"a", "b"},
        pieces_near = {{5, 5}, 9}, terrain_along = {{5, 5}, {9, 9}}, path_cost = {1, {{9, 9}}},
    }
end

describe("wrong values", function()
    local dice, wrong, sound, keys = am.dice(8), flaws(), sound_arguments(), {}
    for key in KEYS:gmatch("%S+") do
        keys[#keys + 1] = key
    end

    local function any()
        return wrong[dice:roll(#wrong + 3)]
    end

    -- A copy with one thing wrong in it, at any depth.
    local function spoiled(value)
        if type(value) ~= "table" or getmetatable(value) or dice:roll(5) == 1 then
            return any()
        end
        local copy, own = {}, support.sorted_keys(value)
        for key, item in pairs(value) do
            copy[key] = item
        end
        local key = dice:roll(4) > 1 and own[dice:roll(#own + 1)] or keys[dice:roll(#keys)]
        copy[key] = spoiled(copy[key])
        return copy
    end

    local unexplained, refused

    -- Whatever comes of it must be an answer, or an error in the module's own words.
    local function try(name, call, ...)
        local done, message = pcall(call, ...)
        if not done and type(message) == "string" and message:find("^armymen: ") then
            refused = refused + 1
        elseif not done and type(message) == "string" and message:find("^armymen") then
            unexplained[name .. ": " .. message] = true
        end
    end

    -- These would write a file of any name, so their paths lead nowhere.
    local function harmless(name, value)
        local writes = name == "save" or name == "log" or name == "scenario" or name == "keep_log"
        return writes and type(value) == "string" and "/dev/null/" .. value or value
    end

    local function abuse(name, call, make_self)
        local function with(...)
            if make_self then
                return try(name, call, make_self(), ...)
            end
            return try(name, call, ...)
        end
        for i = 1, #wrong + 1 do
            try(name, call, wrong[i], harmless(name, any()), any(), any())
            with(harmless(name, wrong[i]), any(), any())
        end
        for _ = 1, sound[name] and 120 or 0 do
            local given, place = {unpack(sound[name])}, dice:roll(#sound[name])
            given[place] = spoiled(given[place])
            with(unpack(given, 1, 4))
        end
    end

    local function abuse_all(methods, make_self)
        for _, name in ipairs(support.sorted_keys(methods)) do
            if type(methods[name]) == "function" then
                abuse(name, methods[name], make_self)
            end
        end
    end

    before_each(function() unexplained, refused = {}, 0 end)

    local function all_explained()
        assert.equal("", table.concat(support.sorted_keys(unexplained), "\n"))
        assert.is_true(refused > 50)
    end

    it("are refused by the module's functions", function()
        abuse_all(am)
        all_explained()
    end)

    for _, class in ipairs(support.sorted_keys(support.objects())) do
        it("are refused by the methods of " .. class, function()
            local object, games = support.objects()[class], {support.duel(), support.started()}
            local function game() return games[dice:roll(2)]:clone() end
            abuse_all(support.methods_of(object), ({
                Game = game, Script = am.script, Umpire = function() return game().umpire end,
                Rules = function() return object:clone() end,
            })[class] or function() return object end)
            all_explained()
        end)
    end

    it("are refused in a declaration", function()
        local declared = {
            name = "a", columns = {guns = {a = "flag"}, units = {gun = {type = "guns"}}},
            tables = {guns = {{a = {}}}, units = {a = {gun = "a"}, b = {like = "a"}}},
            turn = {phases = {"a"}, ready = error}, actions = {a = {apply = error}},
        }
        abuse("ruleset", function() return am.ruleset(spoiled(declared)):rules() end)
        all_explained()
    end)

    it("are refused by what a rule is lent", function()
        local function abuse_lent(object, names)
            for name in names:gmatch("%S+") do
                abuse(name, object[name], function() return object end)
            end
            abuse("index", function(key) return object[key] end)
        end
        local ruleset = am.ruleset{name = "a", tables = {units = {man = {}}}}
        ruleset:resolver("shot", {outcomes = {"miss"}}, function(call, lent)
            abuse_lent(call, "explain")
            abuse_lent(lent, "roll total hits throw")
            return "miss"
        end)
        assert(ruleset:rules():resolve("shot", {}, am.dice(1)))
        ruleset = am.ruleset{name = "a", extends = "one-page", state = {piece = {a = "flag"}}}
        local count = #wrong
        ruleset:action("try", {}, function(act, order)
            local piece = order.actor
            local lent = {act, act.game, order, piece, piece.side, piece.type, piece.state}
            for _, object in ipairs(lent) do
                wrong[#wrong + 1] = object
                abuse_lent(object, "")
            end
            abuse_lent(act.game, [[piece side pieces sides groups row distance sight pieces_near
                terrain_along elevation path_cost route check]])
            abuse_lent(act, "resolve tell set move offer kill withdraw end_game")
        end)
        local game = support.started(am.script():ruleset(ruleset), "a")
        game:record_events(false)
        assert(game:apply{kind = "try", actor = 1})
        assert.is_true(#wrong > count)
        all_explained()
    end)

    it("and untimely calls are refused by a game that is waiting on a callback", function()
        local methods = {}
        for name, method in pairs(support.methods_of(support.duel())) do
            methods[name] = name ~= "close" and method or nil -- memory_spec.lua tries that
        end
        local cases = {{"modify", "shot"}, {"veto"}, {"victory"}, {"bot"}, {"on", "*"}}
        for _, case in ipairs(cases) do
            for _, name in ipairs(support.sorted_keys(methods)) do
                local script, armed = am.script(), false
                local function meddle(given)
                    if armed then
                        armed = false
                        local game = given.game or given
                        try(name, methods[name], game, unpack(sound[name] or {}))
                        try(name, methods[name], game, false)
                    end
                    return case[1] == "bot" and given:menu()[1] or nil
                end
                script[case[1]](script, case[2] or meddle, case[2] and meddle)
                local game = support.started(script:on("*", function() end))
                game:set_bot("green", case[1] == "bot" and "custom" or "greedy")
                armed = true
                game:play(2)
                assert.is_false(armed)
                assert.equal(game:hash(), am.load(game:save(), script):hash())
                try(name, game.undo, game)
                try(name, game.log, game)
            end
        end
        all_explained()
    end)

    it("are refused within a callback, and as its answer", function()
        for _, role in ipairs{"modify", "replace"} do
            local rules = am.rules("one-page")
            rules[role](rules, "shot", function(call, lent)
                abuse_all(support.methods_of(call), function() return call end)
                abuse_all(support.methods_of(am.dice(1)), function() return lent end)
                abuse("inputs", function(key, value) call.inputs[key or "unit"] = value end)
                return "miss"
            end)
            try(role, rules.resolve, rules, "shot", {unit = "rpg", distance = 1}, am.dice(1))
        end
        local game = support.started()
        abuse("values", function(key, value) game.values[key or "a"] = value end)
        for _, case in ipairs{{"replace", "shot"}, {"answer", "ground"}, {"answer", "passage"},
            {"answer", "hidden"}, {"veto"}, {"victory"}, {"bot"}} do
            for i = 1, #wrong do
                local script = am.script()
                local function answer() return wrong[i], any() end
                script[case[1]](script, case[2] or answer, case[2] and answer)
                try(case[1], function()
                    game = support.duel(script)
                    game:set_bot("green", case[1] == "bot" and "custom" or "greedy")
                    game:play(2)
                end)
            end
        end
        all_explained()
    end)
end)
