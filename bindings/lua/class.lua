-- An object is a table that shows nothing of its state: its C handle, and whatever goes with that.
--
-- The object and the handle each hold the state, and these tables hold nothing. Lua 5.1 would never
-- free a weak key that its own value reaches, as a callback reaches the game that it captures.
local layers = ...
local c, checks = layers.c, layers.checks

local STATE, CLOSED = {}, {}

local function refuse(wanted, given, advice)
    local meta = getmetatable(given)
    local name = type(meta) == "table" and rawget(meta, "__name")
    local own = type(name) == "string" and name:match("^armymen%.(.*)")
    local found = own or type(given) .. (advice and " (" .. advice .. ")" or "")
    if own == wanted and rawget(given, CLOSED) then
        checks.fail(("this %s has been closed"):format(own))
    elseif own == wanted then
        found = "one that has been collected (what a finalizer uses must be kept alive elsewhere)"
    end
    checks.fail(("expected %s, not %s"):format(wanted, found))
end

-- `fields` are read as object.name, and are made from the state when they are asked for.
return function(name, describe)
    local class = {methods = {}, fields = {}}
    local states = setmetatable({}, {__mode = "kv"})
    local handles = setmetatable({}, {__mode = "kv"}) -- loses one that is waiting to be finalized
    class.states, class.handles = states, handles

    -- Of an object that is given to a function, with any advice on a value that is no object.
    function class.argument(object, advice)
        if not handles[object] then
            refuse(name, object, advice)
        end
        return states[object]
    end

    -- Of a method's own object.
    function class.state_of(object)
        return handles[object] and states[object]
            or refuse(name, object, "a method is called with a colon")
    end

    function class.handle_of(object)
        return class.state_of(object).handle
    end

    local meta = {__name = "armymen." .. name}

    function meta.__tostring(object)
        return rawget(object, CLOSED) and "closed " .. name or describe and describe(object) or name
    end

    -- Gives a class the method close, which calls `free` on the handle the first time.
    function class.make_closable(free)
        function class.methods.close(object)
            if getmetatable(object) ~= meta or not rawget(object, CLOSED) then
                free(class.handle_of(object))
                handles[object] = nil
                rawset(object, CLOSED, true)
            end
        end
        meta.__close = class.methods.close
    end

    -- It would read back, and yet change nothing in the game.
    function meta.__newindex(_, key)
        checks.fail(("%s.%s cannot be assigned"):format(name, tostring(key)))
    end

    local function find(object, key)
        local field = class.fields[key]
        return class.methods[key] or field and field(class.state_of(object), object) or nil
    end

    function class.wrap(state)
        meta.__index = next(class.fields) and find or class.methods
        state.object = setmetatable({[STATE] = function() return state end}, meta)
        states[state.object], handles[state.object] = state, state.handle
        c.attach(state.handle, state)
        return state.object
    end

    return class
end
