-- What each kind of callback is given, and how its answer goes back to C.
--
-- C passes the state of the handle that entered it, and lends whatever else is needed. It takes
-- those back when the callback returns, and then any use of them is an error.
local layers = ...
local c, checks, games, rules = layers.c, layers.checks, layers.game, layers.rules
local records, must = layers.records, checks.must
local callbacks = {}

callbacks.DRAW = setmetatable({}, {__tostring = function() return "draw" end})

local function wrong_answer(who, wanted, given)
    checks.fail(("%s must return %s, not %s"):format(who, wanted, type(given)))
end

-- The very game that called, where it is that one and not a copy that a bot is trying things on.
local function game_for(caller, handle)
    return rawequal(handle, caller.handle) and caller.object or games.lent(handle, caller)
end

local calls = layers.class("call", function(self) return "call of " .. self.resolver end)
local Call = calls.methods

local function new_call(caller, handle, game)
    return {
        handle = handle, callbacks = caller.callbacks, frame = caller.frame,
        caller = caller, lent_game = game,
    }
end

function calls.fields.game(call)
    call.game = call.game or call.lent_game and game_for(call.caller, call.lent_game)
    return call.game
end

for name, id_of in pairs{actor = c.am_call_actor, target = c.am_call_target} do
    calls.fields[name] = function(call)
        local id = id_of(call.handle)
        return id ~= 0 and calls.fields.game(call):unit(id) or nil
    end
end

function calls.fields.rules(call)
    return rules.copy_of(c.am_call_rules(call.handle), call)
end

function calls.fields.modifier_total(call)
    return c.am_call_modifier_total(call.handle)
end

function calls.fields.resolver(call)
    return rules.describe(call.handle).name
end

-- Reads and assigns in the call itself. Calling it gives a plain copy, which any Lua can walk.
function calls.fields.inputs(call)
    local function get(_, name)
        local raw = c.am_value()
        must(c.am_call_get(call.handle, name, raw))
        return layers.outcome.read_value(raw)
    end
    local function all()
        local inputs = {}
        for _, input in ipairs(rules.describe(call.handle).inputs) do
            inputs[input.name] = get(nil, input.name)
        end
        return inputs
    end
    return setmetatable({}, {
        __index = get,
        __newindex = function(_, name, value) rules.set_input(call.handle, name, value) end,
        __call = all,
        __pairs = function() return next, all() end,
    })
end

-- To the resolver's main roll, or to the one with that purpose.
function Call:add_modifier(amount, reason, roll)
    must(c.am_call_add_modifier(calls.handle_of(self), amount, reason, roll))
end

-- In a replacement: rolls by the rule that it replaces, after assigning these inputs.
function Call:original(inputs)
    local call, raw = calls.state_of(self), c.am_outcome()
    checks.each_sorted(inputs, "inputs", function(name, value)
        rules.set_input(call.handle, name, value)
    end)
    local insist = call.must or must
    insist(c.am_call_original(call.handle, raw))
    return layers.outcome.read(raw, c.am_call_rules, call.handle)
end

function Call:explain(because, rule)
    must(c.am_call_explain(calls.handle_of(self), because, rule))
end

local function decide(handle, decision, amount)
    if type(decision) == "string" then
        must(c.am_call_decide(handle, decision, amount or 0))
    elseif type(decision) == "table" then
        must(c.am_call_decide(handle, decision.outcome, decision.amount or 0))
        checks.each_sorted(decision.extras, "extras", function(extra, number)
            must(c.am_call_set_extra(handle, extra, checks.number_of(number, extra)))
        end)
    else
        wrong_answer("a replacement", "an outcome, or its name and an amount", decision)
    end
end

-- Out of range, or out of dice: it ends the replacement, and is the resolver's own refusal.
local Refusal = {__tostring = function(refusal) return refusal.message end}

local function must_or_refuse(result, message, details)
    if result == nil and (details.status == "illegal" or details.status == "need-dice") then
        error(setmetatable({message = message, details = details}, Refusal))
    end
    return must(result, message)
end

local by_role = {}

function by_role.modify(modifier, caller, handle, game)
    modifier(calls.wrap(new_call(caller, handle, game)))
end

function by_role.replace(replacement, caller, handle, source, game)
    local call = new_call(caller, handle, game)
    call.must = must_or_refuse
    local dice = layers.dice.wrap{handle = source, must = must_or_refuse}
    decide(handle, replacement(calls.wrap(call), dice))
end

function by_role.veto(veto, caller, handle, action)
    local game = game_for(caller, handle)
    local reason = veto(game, records.read_action(games.frame_of(game), action))
    if reason and reason ~= true and type(reason) ~= "string" then
        wrong_answer("a veto", "a reason, or nothing", reason)
    end
    return reason == true and "" or reason ~= "" and reason or nil, {}
end

function by_role.victory(terms, caller, handle, out_of_turns)
    local game = game_for(caller, handle)
    local winner = terms(game, out_of_turns ~= 0)
    if type(winner) == "string" then
        return games.side_id(game, winner)
    elseif winner and winner ~= callbacks.DRAW then
        wrong_answer("victory terms", "a side's name, DRAW or nothing", winner)
    end
    return winner and 0 or nil
end

local function figure(frame, x, y, elevation, height, radius)
    return {
        at = frame:place(x, y, elevation), elevation = frame:level(elevation),
        height = frame:length(height), radius = frame:length(radius),
    }
end

local function answering(question)
    local is_ground = question:lower():gsub("[ _-]", "") == "ground"
    return function(answerer, caller, climb, flying, x, y, elevation, height, radius, ...)
        local frame = caller.frame
        local answer = answerer{
            origin = figure(frame, x, y, elevation, height, radius), to = figure(frame, ...),
            climb = frame:length(climb), flying = flying ~= 0,
        }
        if type(answer) == "number" then
            return is_ground and frame:elevation(answer) or answer
        elseif answer ~= nil and type(answer) ~= "boolean" then
            wrong_answer("a world callback", "a number, a flag or nothing", answer)
        end
        return answer ~= nil and checks.number_of(answer) or nil
    end
end

function by_role.bot(bot, caller, handle, action)
    local view = game_for(caller, handle)
    records.write_action(view, (bot(view)), action)
end

function by_role.observe(observer, caller, handle, index)
    local game = game_for(caller, handle)
    local event = records.read_event(game, index)
    event.game = game
    observer(event)
end

-- An error reaches the caller as the very value that was raised, so its traceback is kept apart.
local traceback = debug and debug.traceback
local last = {}

local function is_yield(message)
    return message:find("attempt to yield across .*C%-call boundary$")
        or message:find("attempt to yield from outside a coroutine$")
end

local function note(raised)
    if type(raised) == "string" and is_yield(raised) then
        raised = "armymen: a callback cannot yield, since the library is waiting for its answer"
    end
    -- An error that is leaving several callbacks has its fullest traceback in the first.
    if not (last.leaving and rawequal(last.raised, raised)) then
        last = {raised = raised, leaving = true, traceback = traceback and traceback("", 2)}
    end
    return raised
end

callbacks.note = note

-- A message handler for xpcall: as debug.traceback, but from where a callback raised the error.
function callbacks.traceback(raised)
    local from_callback = rawequal(last.raised, raised) and last.traceback
    return tostring(raised) .. (from_callback or traceback and traceback("", 2) or "")
end

local unpack = table.unpack or unpack -- luacheck: ignore 113 143

-- The function that C calls in place of a script's own.
function callbacks.adapt(role, subject, own)
    local adapter = role == "answer" and answering(subject) or by_role[role]
    return function(...)
        local given, count = {...}, select("#", ...)
        last.leaving = false
        local done, answer, details = xpcall(function()
            return adapter(own, unpack(given, 1, count))
        end, note)
        if done then
            return answer, details
        elseif role == "replace" and getmetatable(answer) == Refusal then
            return answer.message, answer.details
        end
        error(answer, 0)
    end
end

return callbacks
