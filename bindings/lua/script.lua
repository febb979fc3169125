-- Scripts: the functions that change a game's rules, play a side, or watch.
--
-- C holds them weakly, so each state that can call them keeps a list of its `callbacks`. A list is
-- shared by copies, and never changed.
local layers = ...
local c, checks = layers.c, layers.checks
local must = checks.must

local script = layers.class("script", function(self)
    return ("script of %d callbacks"):format(#self:callbacks())
end)

-- A Lua function has no name, so each role has one for a save to know it by.
local roles = {
    modify = {add = c.am_script_modify, name = "house rule", subject = "the resolver"},
    replace = {add = c.am_script_replace, name = "house rule", subject = "the resolver"},
    veto = {add = c.am_script_veto, name = "house rule"},
    victory = {add = c.am_script_victory, name = "own terms"},
    answer = {add = c.am_script_answer, name = "host", subject = "the question"},
    bot = {add = c.am_script_bot, name = "custom"},
    observe = {add = c.am_script_observe, name = "observer", subject = "the kind of event"},
}

local function joined(first, second)
    local all = {}
    for _, list in ipairs{first, second} do
        for _, callback in ipairs(list) do
            all[#all + 1] = callback
        end
    end
    return all
end

local function add(state, callback)
    if callback.add_to then
        callback.add_to(state.handle)
    elseif callback.subject then
        must(roles[callback.role].add(state.handle, callback.subject, callback))
    else
        must(roles[callback.role].add(state.handle, callback))
    end
    state.callbacks = joined(state.callbacks, {callback})
end

script.add = add

-- The state of a new script that has these callbacks.
function script.holding(callbacks, frame)
    local state = {handle = must(c.am_script_new()), callbacks = {}, frame = frame}
    script.wrap(state)
    for _, callback in ipairs(callbacks) do
        add(state, callback)
    end
    return state
end

function script.new()
    return script.holding({}).object
end

-- Gives a class the seven ways to add a callback. Each returns the object, so that they chain.
local function teach(class, take, observers_name)
    for role, about in pairs(roles) do
        local function method(self, subject, call, name)
            local state = class.state_of(self)
            if about.subject then
                checks.expect(subject, "string", about.subject)
            end
            checks.expect(call, "function", "a callback")
            if name == nil then
                name = role == "observe" and observers_name or about.name
            end
            local run = layers.callbacks.adapt(role, subject, call)
            take(state, {role = role, subject = subject, name = name, run = run})
            return self
        end
        class.methods[role == "observe" and "on" or role] = about.subject and method
            or function(self, call, name) return method(self, nil, call, name) end
    end
end

teach(script, add)

local function describe(callback)
    local some = checks.some
    return {role = callback.role, subject = some(callback.subject), name = some(callback.name)}
end

function script.methods:callbacks()
    local callbacks = script.state_of(self).callbacks
    return checks.list(#callbacks, function(i) return describe(callbacks[i + 1]) end)
end

-- For rules and for games, which take a script with `use`.
function script.make_scriptable(class, use, rules_of, observers_name)
    local function take(state, given)
        must(use(state.handle, given.handle))
        state.callbacks = joined(state.callbacks, given.callbacks)
    end

    teach(class, function(state, callback)
        take(state, script.holding{callback})
    end, observers_name)

    function class.methods:use(given)
        take(class.state_of(self), script.argument(given))
        return self
    end

    function class.methods:callbacks()
        local handle, raw = class.handle_of(self), c.am_callback()
        return checks.list(c.am_rules_callback_count(rules_of(handle)), function(i)
            must(c.am_rules_callback(rules_of(handle), i, raw))
            return describe(raw)
        end)
    end
end

return script
