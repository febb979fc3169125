-- Many battles from one position: all at once, or a slice in each of a host's frames.
local c, values, _, games = ...
local must, may = values.must, values.may

local Simulation, wrap_simulation, state_of, simulation_meta = values.class("simulation")

local BATCH_KEYS = "battles seed threads rows"
local ACTIONS_A_SLICE = 50000 -- so many that the threads seldom wait for one another
local MOST_BYTES = 5 * 1024 * 1024 -- enough for the C reader to see that a file is past its limit

local function share_of(count, trials)
    local raw = c.am_estimate()
    must(c.am_estimate_share(count, trials, raw))
    return values.copy(raw, "value low high")
end

local function mean_of(sum, squares, trials)
    local raw = c.am_estimate()
    must(c.am_estimate_mean(sum, squares, trials, raw))
    return values.copy(raw, "value low high")
end

local function read_casualties(state, report)
    local raw, rules = c.am_casualties(), c.am_game_rules(games.game_handle(state.game))
    local types = values.names(function(i) return c.am_rules_row_name(rules, "units", i + 1) end)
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
            local row = values.copy(raw, "seed ending turns actions")
            row.battle, row.winner, row.losses = number, sides[raw.winner], {}
            for id, side in ipairs(sides) do
                row.losses[side] = c.nth_count(raw.losses, id - 1)
            end
            rows[#rows + 1] = row
        end
    end
    return rows
end

function simulation_meta:__tostring()
    return ("simulation, %d of %d battles finished"):format(self:progress())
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
        values.fail("a step is at least 1 action")
    end
    must(c.am_simulation_run(state_of(self).handle, actions or 1))
end

-- Fights the rest. It tells `progress` how far it has come, and is cancelled if that gives false.
function Simulation:run(progress)
    if progress ~= nil and type(progress) ~= "function" then
        values.fail("progress must be a function, not " .. type(progress))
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
    return games.wrap_game(must(c.am_simulation_replay(state_of(self).handle, battle)))
end

-- Of the battles finished so far.
function Simulation:report()
    local state, raw = state_of(self), c.am_tally()
    must(c.am_simulation_tally(state.handle, raw))
    local function rate(count)
        return share_of(count, raw.battles)
    end

    local report = values.copy(raw, "battles draws timeouts")
    report.seed, report.actions = state.batch.seed, tonumber(raw.actions)
    report.sides, report.wins, report.win_rates, report.lengths = {}, {}, {}, {}
    for id, side in ipairs(state.game:sides()) do
        local wins = c.nth_count(raw.wins, id - 1)
        report.sides[id] = side.name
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

local function simulation_of(game, spec)
    local batch = c.am_batch()
    batch.battles, batch.threads = spec.battles or 1000, spec.threads or 1
    batch.seed, batch.first, batch.rows = spec.seed, spec.first or 0, spec.rows and true or false
    local handle, message, details = may(c.am_simulation_new(games.game_handle(game), batch))
    if not handle then
        return nil, message, details
    end
    return wrap_simulation{handle = handle, batch = batch, game = game:clone()}
end

local function check_spec(spec, what, sources, more_keys)
    values.check_keys(spec, what, table.concat({sources, BATCH_KEYS, more_keys}, " "))
    local given = 0
    for _, source in ipairs(values.words(sources)) do
        given = given + (spec[source] ~= nil and 1 or 0)
    end
    if given ~= 1 then
        values.fail(what .. " needs one of these, and only one: " .. sources)
    elseif spec.seed == nil then
        values.fail(what .. " needs a seed")
    end
end

local function open(spec, more_keys)
    check_spec(spec, "a simulation", "scenario file game", more_keys)
    local game, message, details = spec.game, nil, nil
    if game == nil then
        game, message, details =
            games.new_game{scenario = spec.scenario, file = spec.file, seed = 0, start = false}
    end
    if game == nil then
        return nil, message, details
    end
    return simulation_of(game, spec)
end

-- From {scenario = text}, {file = path} or {game = game}, which is left as it is.
local function new_simulation(spec)
    return open(spec, "first")
end

local function simulate(spec)
    local simulation, message, details = open(spec, "first progress")
    return simulation and simulation:run(spec.progress), message, details
end

local function read_file(path)
    local file, message = io.open(path, "rb")
    if not file then
        return nil, message
    end
    local text, reason = file:read(MOST_BYTES)
    file:close()
    if reason then
        return nil, path .. ": " .. reason
    end
    return text or ""
end

-- A list of reports, each with its value. A bad value is found before any battle is fought.
local function sweep(spec)
    check_spec(spec, "a sweep", "scenario file", "setting values")
    if type(spec.values) ~= "table" or #spec.values == 0 then
        values.fail("a sweep needs a list of values")
    end
    local text, unread = spec.scenario, nil
    if text == nil then
        text, unread = read_file(spec.file)
    end
    if text == nil then
        return nil, unread, {status = "bad-file"}
    end

    local variants, reports = {}, {}
    for i, value in ipairs(spec.values) do
        local handle, message, details =
            may(c.am_scenario_vary(text, spec.file, spec.setting, tostring(value), 0))
        if not handle then
            return nil, message, details
        end
        variants[i] = games.wrap_game(handle)
    end
    for i, game in ipairs(variants) do
        reports[i] = must(simulation_of(game, spec)):run()
        reports[i].value = spec.values[i]
    end
    return reports
end

return {new_simulation = new_simulation, simulate = simulate, sweep = sweep}
