-- Many battles from one position: all at once, or a slice in each of a host's frames.
local layers = ...
local c, checks, games = layers.c, layers.checks, layers.game
local must, may = checks.must, checks.may

local simulations = layers.class("simulation", function(self)
    return ("simulation, %d of %d battles finished"):format(self:progress())
end)
local Simulation, state_of = simulations.methods, simulations.state_of

local BATCH_KEYS = "battles seed threads rows script"
local ACTIONS_A_SLICE = 50000 -- so many that the threads seldom wait for one another

local function share_of(count, trials)
    local raw = c.am_estimate()
    must(c.am_estimate_share(count, trials, raw))
    return checks.copy(raw, "value low high")
end

local function mean_of(sum, squares, trials)
    local raw = c.am_estimate()
    must(c.am_estimate_mean(sum, squares, trials, raw))
    return checks.copy(raw, "value low high")
end

local function read_casualties(state, report)
    local raw, types = c.am_casualties(), state.game:rules():rows("units")
    report.fielded, report.losses, report.kills = {}, {}, {}
    for id, side in ipairs(report.sides) do
        report.fielded[side], report.losses[side], report.kills[side] = {}, {}, {}
        for type_id, name in ipairs(types) do
            must(c.am_simulation_casualties(state.handle, id, type_id, raw))
            if raw.fielded ~= "0" or raw.kills ~= "0" then
                for _, sum in ipairs{"fielded", "losses", "kills"} do
                    report[sum][side][name] = tonumber(raw[sum])
                end
            end
        end
    end
end

local function read_rows(state, sides)
    local raw, rows = c.am_battle(), {}
    for number = state.batch.first, state.batch.first + state.batch.battles - 1 do
        must(c.am_simulation_battle(state.handle, number, raw))
        if raw.over then
            local row = checks.copy(raw, "seed ending turns actions")
            row.battle, row.winner, row.losses = number, sides[raw.winner], {}
            for id, side in ipairs(sides) do
                row.losses[side] = raw.losses[id]
            end
            rows[#rows + 1] = row
        end
    end
    return rows
end

-- How many battles are finished, and of how many.
function Simulation:progress()
    local state = state_of(self)
    return c.am_simulation_progress(state.handle), state.batch.battles
end

function Simulation:over()
    return c.am_simulation_over(state_of(self).handle)
end

-- For good. The finished battles stay in the report.
function Simulation:cancel()
    c.am_simulation_cancel(state_of(self).handle)
end

-- Lets each thread take at most that many actions, or one.
function Simulation:step(actions)
    if actions == 0 then
        checks.fail("a step is at least 1 action")
    end
    must(c.am_simulation_run(state_of(self).handle, actions or 1))
end

-- Fights the rest. It tells `progress` how far it has come, and is cancelled if that gives false.
function Simulation:run(progress)
    if progress ~= nil then
        checks.expect(progress, "function", "progress")
    end
    while not Simulation.over(self) do
        self:step(ACTIONS_A_SLICE)
        if progress and progress(self:progress()) == false then
            self:cancel()
        end
    end
    return self:report()
end

-- That battle, counting from 0, ready to step or play with its events on.
function Simulation:replay(battle)
    local state = state_of(self)
    return games.around(must(c.am_simulation_replay(state.handle, battle)), state)
end

-- Of the battles finished so far.
function Simulation:report()
    local state, raw = state_of(self), c.am_tally()
    must(c.am_simulation_tally(state.handle, raw))
    local function rate(count)
        return share_of(count, raw.battles)
    end

    local report = checks.copy(raw, "battles draws timeouts threads")
    report.seed, report.actions = state.batch.seed, tonumber(raw.actions)
    report.sides, report.wins, report.win_rates, report.lengths = {}, {}, {}, {}
    report.bots = {}
    for id, side in ipairs(state.game:sides()) do
        local wins = raw.wins[id]
        report.sides[id], report.bots[side.name] = side.name, side.bot
        report.wins[side.name], report.win_rates[side.name] = wins, rate(wins)
    end
    report.draw_rate, report.timeout_rate = rate(raw.draws), rate(raw.timeouts)
    report.mean_turns = mean_of(raw.turns, raw.turns_squared, raw.battles)
    for turns = 1, raw.longest do
        report.lengths[turns] = c.am_simulation_lasting(state.handle, turns)
    end
    read_casualties(state, report)
    report.rows = state.batch.rows and read_rows(state, report.sides) or nil
    return report
end

-- It keeps the game, which is its own copy.
local function simulation_of(game, spec)
    local batch = c.am_batch()
    batch.battles, batch.threads = spec.battles or 1000, spec.threads or 1
    batch.seed, batch.first, batch.rows = spec.seed, spec.first or 0, spec.rows or false
    local model = games.state_of(game)
    return may(function(handle)
        return simulations.wrap{
            handle = handle, batch = batch, game = game,
            callbacks = model.callbacks, frame = model.frame,
        }
    end, c.am_simulation_new(model.handle, batch))
end

local function check_spec(spec, what, sources, more_keys)
    checks.keys(spec, what, table.concat({sources, BATCH_KEYS, more_keys}, " "))
    checks.one_of(spec, what, sources)
    if spec.seed == nil then
        checks.fail(what .. " needs a seed")
    end
end

local function open(spec, more_keys)
    check_spec(spec, "a simulation", "scenario file game", more_keys)
    if spec.game ~= nil then
        local game = games.argument(spec.game).object:clone()
        return simulation_of(spec.script == nil and game or game:use(spec.script), spec)
    end
    local game, message, details = layers.files.new_game{
        scenario = spec.scenario, file = spec.file, script = spec.script, seed = 0, start = false,
    }
    if game == nil then
        return nil, message, details
    end
    return simulation_of(game, spec)
end

-- From {scenario = text}, {file = path} or {game = game}, which is left as it is.
function simulations.new(spec)
    return open(spec, "first")
end

function simulations.simulate(spec)
    local simulation, message, details = open(spec, "first progress")
    if not simulation then
        return nil, message, details
    end
    return simulation:run(spec.progress)
end

-- A list of reports, each with its value. A bad value is found before any battle is fought.
function simulations.sweep(spec)
    check_spec(spec, "a sweep", "scenario file", "setting values")
    if type(spec.values) ~= "table" or #spec.values == 0 then
        checks.fail("a sweep needs a list of values")
    end
    local text, message, details = layers.files.text_of(spec.scenario), nil, nil
    if text == nil then
        text, message, details = c.read_file(spec.file)
    end
    if text == nil then
        return nil, message, details
    end

    local variants, reports, own = {}, {}, layers.files.script_of(spec)
    for i, value in ipairs(spec.values) do
        value = checks.text_of(value, "each value of a sweep")
        variants[i], message, details = may(function(handle)
            return games.around(handle, own)
        end, c.am_scenario_vary(text, spec.file, spec.setting, value, 0, own.handle))
        if not variants[i] then
            return nil, message, details
        end
    end
    for i, game in ipairs(variants) do
        reports[i] = must(simulation_of(game, spec)):run()
        reports[i].value = spec.values[i]
    end
    return reports
end

return simulations
