local am = require "armymen"

local FILE = "examples/scenarios/farmhouse.yaml"

describe("a simulation", function()
    it("is its battles played one by one", function()
        local simulation = am.simulation{file = FILE, battles = 20, seed = 1, rows = true}
        local report, wins = simulation:run(), {green = 0, tan = 0}
        assert.equal(20, #report.rows)
        for _, row in ipairs(report.rows) do
            local game = am.game{file = FILE, seed = row.seed}
            local replay = simulation:replay(row.battle)
            game:play()
            replay:play()
            assert.equal(game:hash(), replay:hash())
            assert.same({game:winner(), game:turn()}, {row.winner, row.turns})
            assert.equal(game:sides()[2].lost, row.losses.tan)
            wins[game:winner()] = wins[game:winner()] + 1
        end
        assert.same(wins, report.wins)
    end)

    it("is the same on threads and in slices, and leaves its game alone", function()
        local game = am.game{file = FILE, seed = 7}
        game:step()
        local hash, simulation = game:hash(), am.simulation{game = game, battles = 30, seed = 2}
        simulation:step()
        assert.same({0, 30}, {simulation:progress()})
        while not simulation:over() do
            simulation:step(3)
        end
        local report = am.simulate{game = game, battles = 30, seed = 2, threads = 3}
        assert.equal(3, report.threads)
        report.threads = 1
        assert.same(report, simulation:report())
        assert.equal(hash, game:hash())
    end)

    it("is cancelled by its progress", function()
        local told
        local report = am.simulate{file = FILE, battles = 2 ^ 31, seed = 1, progress = function(n)
            told = n
            return false
        end}
        assert.is_true(told > 0 and told == report.battles)
    end)

    it("sweeps a setting", function()
        local reports = am.sweep{
            file = FILE, setting = "reload", values = {false, true}, battles = 30, seed = 1,
        }
        local as_written = am.simulate{file = FILE, battles = 30, seed = 1}
        as_written.value = true
        assert.same(as_written, reports[2])
        assert.are_not.equal(as_written.actions, reports[1].actions)
    end)

    it("refuses a bad file, and raises at a mistake", function()
        local function sweep(file, setting)
            return am.sweep{file = file, setting = setting, values = {1}, seed = 1}
        end
        assert.matches("No such file", select(2, am.simulate{file = "missing.yaml", seed = 1}))
        assert.matches("No such file", select(2, sweep("missing.yaml", "reload")))
        assert.error_matches(function() sweep(FILE, "relod") end, "did you mean")
        assert.error_matches(function() am.simulate{file = FILE} end, "needs a seed")
        assert.error_matches(function() am.simulate{seed = 1} end, "needs one of these")
        assert.error_matches(function() am.simulate{game = 3, seed = 1} end, "expected game")
        assert.error_matches(function() am.simulate{file = FILE, sead = 1} end, "no key")
    end)
end)

describe("a report", function()
    it("names the bots that played", function()
        local game = am.game{file = "examples/scenarios/kitchen-table.yaml", seed = 1}
        game:set_bot("tan", "rush")
        local report = am.simulate{game = game, battles = 1, seed = 1}
        assert.same({green = "greedy", tan = "rush"}, report.bots)
    end)
end)
