-- Games from scenarios, saves and logs, and those from games. Each is text, or else a file.
local layers = ...
local c, checks, games, script = layers.c, layers.checks, layers.game, layers.script
local must, may = checks.must, checks.may
local files = {}

local writers = {save = c.am_game_save, log = c.am_game_log, scenario = c.am_game_scenario}

-- With a path, the file gets the whole text, or stays as it was.
for name, write in pairs(writers) do
    games.methods[name] = function(self, path)
        local text, message, details = may(checks.itself, write(games.handle_of(self)))
        if not text then
            return nil, message, details
        elseif path == nil then
            return text
        end
        return may(function() return text end, c.am_text_write(text, path))
    end
end

function games.methods.keep_log(self, path)
    checks.expect(path, "string", "a log's path")
    return may(function() return self end, c.am_game_keep_log(games.handle_of(self), path))
end

-- A scenario may be a table with the keys of the file.
function files.text_of(scenario)
    return type(scenario) == "table" and layers.json.encode(scenario, "a scenario") or scenario
end

-- A name may be that of the script's own ruleset.
local function empty_game(spec, frame)
    local rules, given = spec.rules, spec.script
    if type(rules) == "string" then
        rules = given == nil
            and layers.rules.new(rules) or script.argument(given).object:rules(rules)
        given = nil
    end
    local own = layers.rules.argument(rules)
    local width, depth = frame:size_in_inches(spec.field, "field")
    local handle = must(c.am_game_new(own.handle, width, depth, spec.seed))
    must(c.am_game_set_title(handle, spec.title or ""))
    local game = games.around(handle, {callbacks = own.callbacks, frame = frame})
    return given == nil and game or game:use(given)
end

-- A reader calls back before there is a game to have the frame, so its script has it.
function files.script_of(spec)
    local callbacks = spec.script == nil and {} or script.argument(spec.script).callbacks
    return script.holding(callbacks, layers.frame.of(spec.frame))
end

-- From {scenario = text} or {file = path}, started; or from {rules = ..., field = ...}, to set up.
function files.new_game(spec)
    checks.keys(spec, "a game", "scenario file rules field title seed start script frame")
    local source = checks.one_of(spec, "a game", "scenario file rules")
    checks.keys(spec, "a game from " .. source,
        source .. (source == "rules" and " field title" or " start") .. " seed script frame")
    if spec.seed == nil then
        checks.fail("a game needs a seed")
    end

    if source == "rules" then
        return empty_game(spec, layers.frame.of(spec.frame))
    end

    local own = files.script_of(spec)
    local function around(handle)
        return games.around(handle, own)
    end
    local game, message, details
    if source == "file" then
        game, message, details = may(around, c.am_scenario_open(spec.file, spec.seed, own.handle))
    else
        local text = files.text_of(spec.scenario)
        game, message, details = may(around, c.am_scenario_read(text, nil, spec.seed, own.handle))
    end
    if not game then
        return nil, message, details
    end
    if spec.start ~= false then
        return may(function() return game end, c.am_game_start(games.handle_of(game), nil))
    end
    return game
end

-- Makes a function of (text, script), or of {text or file, script, frame}.
local function restorer(key, read, open)
    return function(spec, given, frame)
        checks.no_more(frame, ("a frame goes in a table, with the %s"):format(key))
        if type(spec) ~= "table" then
            spec = {[key] = checks.expect(spec, "string", "a " .. key), script = given}
            if given ~= nil then
                script.argument(given, "if one call gave both arguments, put it in parentheses")
            end
        elseif given ~= nil then
            checks.fail("with a table, the script goes in it")
        end
        checks.keys(spec, "a " .. key, key .. " file script frame")
        local source = checks.one_of(spec, "a " .. key, key .. " file")
        local own = files.script_of(spec)
        return may(function(handle)
            return games.around(handle, own)
        end, (source == key and read or open)(spec[source], own.handle))
    end
end

files.load = restorer("save", c.am_save_read, c.am_save_open)
files.replay = restorer("log", c.am_replay_read, c.am_replay_open)

return files
