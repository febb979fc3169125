-- A game of your own: a declaration, and the functions that are attached to it by name.
local layers = ...
local c, checks, declaration = layers.c, layers.checks, layers.declaration

c.open_loans(layers.callbacks.note)

local Ruleset, STATE = {}, {}
local meta = {__index = Ruleset, __name = "armymen.ruleset"}

function meta.__tostring()
    return "ruleset"
end

function meta.__newindex(_, key)
    checks.fail(("ruleset.%s cannot be assigned"):format(tostring(key)))
end

local function state_of(ruleset)
    return type(ruleset) == "table" and rawget(ruleset, STATE)
        or checks.fail("expected ruleset, not " .. type(ruleset))
end

-- `lines` tells where each part was given: by its path, or by the path of what holds it.
local function blame(state, path, message)
    local part = path
    while not state.lines[part] do
        part = part:match("^(.*)%.") or ""
    end
    checks.fail(state.lines[part] .. (path == "" and "" or path .. ": ") .. message)
end

local SHAPES = {
    {"^resolvers%.", "resolver"}, {"%.check$", "check"},
    {"^actions%..*%.apply$", "effect"}, {"^actions%..*%.offer$", "effect"},
    {"^turn%.start.", "step"}, {"^turn%.end.", "step"},
    {"^turn%.ready$", "flag"}, {"^actions%..*%.urgent$", "flag"},
    {"^sees$", "sense"}, {"^cover$", "sense"}, {"", "number"},
}

-- The library minds neither case nor hyphens.
local function shape_of(name)
    for _, shape in ipairs(SHAPES) do
        if name:lower():find(shape[1]) then
            return shape[2]
        end
    end
end

-- What a script keeps of a ruleset, which later changes to the ruleset do not reach.
local function compile(state)
    local text, paths, inline = state.text, nil, {}
    if not text then
        text, paths, inline = declaration.write(state.declared, function(path, message)
            blame(state, path, message)
        end)
    end
    local definitions = {}
    for _, functions in ipairs{inline, state.functions} do
        checks.each_sorted(functions, "functions", function(name, run)
            definitions[#definitions + 1] = {name = name, shape = shape_of(name), run = run}
        end)
    end

    local compiled = {role = "ruleset"}
    function compiled.add_to(script)
        local name, message, details = c.declare(script, text, state.name, definitions)
        if name then
            compiled.name = name
            return
        elseif details.line and paths then
            blame(state, paths[details.line] or "", (message:gsub("^[^:]*:%d+:%d+: ", "")))
        elseif details.line then
            checks.fail(message)
        end
        for _, definition in ipairs(definitions) do
            if message:find('"' .. definition.name .. '"', 1, true) then
                blame(state, definition.name, message)
            end
        end
        blame(state, "", message)
    end
    return compiled
end

-- From a table, or from YAML and perhaps what messages should call it.
local function new(line, declared, name)
    local state = {name = name or "ruleset", functions = {}, lines = {[""] = line}}
    checks.expect(state.name, "string", "the name of a declaration")
    if type(declared) == "string" then
        state.text = declared
    elseif type(declared) == "table" and name == nil then
        state.declared = {}
        for key, part in pairs(declared) do
            state.declared[key] = part
        end
    else
        checks.fail("a ruleset is declared by one table, or by text, not " .. type(declared))
    end
    return setmetatable({[STATE] = state}, meta)
end

local function attach(state, line, name, run)
    checks.expect(run, "function", name)
    if state.functions[name] then
        checks.fail(("%sthe function %s is given twice"):format(line, name))
    end
    state.functions[name], state.lines[name] = run, line
end

-- Each takes a name and a function. These two also take a table that declares the thing.
for method, place in pairs{
    resolver = "resolvers.%s", action = "actions.%s.apply", check = "actions.%s.check",
    offer = "actions.%s.offer", on = "turn.%s", amount = "%s", define = "%s",
} do
    local section = (method == "resolver" or method == "action") and method .. "s"
    Ruleset[method] = c.with_line(function(line, self, name, spec, run)
        local state = state_of(self)
        local full_name = place:format(checks.expect(name, "string", "the name"))
        if not section or type(spec) ~= "table" then
            checks.no_more(run, ("%s() takes a name and a function here"):format(method))
            attach(state, line, full_name, spec)
            return self
        elseif state.text then
            checks.fail(("%sthis ruleset is text, so declare %s there"):format(line, name))
        elseif run ~= nil then
            attach(state, line, full_name, run)
        end
        state.declared[section] = declaration.extended(state.declared[section], name, spec)
        state.lines[section .. "." .. name] = line
        return self
    end)
end

function layers.script.methods:ruleset(ruleset)
    local script, state = layers.script.state_of(self), state_of(ruleset)
    layers.script.add(script, compile(state))
    return self
end

function layers.script.methods:rules(name, options)
    local script = layers.script.state_of(self)
    local handle = checks.must(c.am_script_rules(script.handle, name))
    return layers.rules.around(handle, script.callbacks, options)
end

function Ruleset:rules(options)
    local script = layers.script.new():ruleset(self)
    return script:rules(script:callbacks()[1].name, options)
end

return {new = c.with_line(new)}
