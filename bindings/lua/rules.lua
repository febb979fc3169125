-- A ruleset: its tables, its options, and its resolvers called by name.
local layers = ...
local c, checks, dice = layers.c, layers.checks, layers.dice
local must, may = checks.must, checks.may

local rules = layers.class("rules", function(self) return "rules of " .. self:name() end)
local Rules, handle_of = rules.methods, rules.handle_of
layers.script.make_scriptable(rules, c.am_rules_use, checks.itself)

function rules.around(handle, callbacks, options)
    local made = rules.wrap{handle = handle, callbacks = callbacks, prepared = {}}
    checks.each_sorted(options, "options", function(option, value)
        made:set("options", nil, option, value)
    end)
    return made
end

function rules.new(ruleset, options)
    return rules.around(must(c.am_rules_new(ruleset)), {}, options)
end

-- The holder is the state that keeps their callbacks.
function rules.copy_of(handle, holder)
    local copy = must(c.am_rules_clone(handle))
    return rules.wrap{handle = copy, callbacks = holder.callbacks, prepared = {}}
end

local types = {
    [c.AM_INTEGER] = "integer", [c.AM_FLAG] = "flag", [c.AM_LENGTH] = "length",
    [c.AM_ANGLE] = "angle", [c.AM_DECIMAL] = "decimal", [c.AM_CHOICE] = "choice",
    [c.AM_ROW] = "row",
}

local function read_properties(count, read)
    local raw = c.am_property()
    return checks.list(count, function(i)
        must(read(i, raw))
        local property = checks.copy(raw, "name help least most fallback required ruling")
        property.rule, property.table = checks.some(raw.rule), checks.some(raw.table)
        property.type, property.choices = types[raw.type], checks.words(raw.choices)
        return property
    end)
end

function Rules:name()
    return c.am_rules_name(handle_of(self))
end

function Rules:clone()
    local state = rules.state_of(self)
    return rules.copy_of(state.handle, state)
end

function Rules:to_json()
    return must(c.am_rules_json(handle_of(self)))
end

function rules.listed(self, listing)
    return checks.names(function(i) return c.am_rules_list(handle_of(self), listing, i) end)
end

for name, listing in pairs{
    tables = c.AM_TABLES, resolvers = c.AM_RESOLVERS, actions = c.AM_ACTIONS, events = c.AM_EVENTS,
} do
    Rules[name] = function(self) return rules.listed(self, listing) end
end

function Rules:columns(table_name)
    local handle = handle_of(self)
    -- An unknown table has no columns, and reading the first says why.
    local count = math.max(1, c.am_rules_column_count(handle, table_name))
    return read_properties(count, function(i, raw)
        return c.am_rules_column(handle, table_name, i, raw)
    end)
end

function Rules:rows(table_name)
    local handle = handle_of(self)
    must(c.am_rules_column(handle, table_name, 0, c.am_property()))
    return checks.names(function(i) return c.am_rules_row_name(handle, table_name, i + 1) end)
end

local function cell(self, table_name, row, column)
    local raw = c.am_value()
    must(c.am_rules_get(handle_of(self), table_name, row, column, raw))
    return raw
end

function Rules:get(table_name, row, column)
    return layers.outcome.read_value(cell(self, table_name, row, column))
end

-- Whether the ruleset's own value for the cell is our ruling, and not the author's.
function Rules:is_ruling(table_name, row, column)
    return cell(self, table_name, row, column).ruling
end

function Rules:set(table_name, row, column, value)
    if table_name == "options" and value == nil then
        checks.fail('an option is set by rules:set("options", nil, name, value)')
    end
    if type(value) == "string" then
        must(c.am_rules_set_text(handle_of(self), table_name, row, column, value))
    else
        local number = checks.number_of(value, tostring(column))
        must(c.am_rules_set(handle_of(self), table_name, row, column, number))
    end
end

-- A copy of all the cells of a row.
function Rules:row(table_name, row)
    local cells = {}
    for _, column in ipairs(Rules.columns(self, table_name)) do
        cells[column.name] = Rules.get(self, table_name, row, column.name)
    end
    return cells
end

function Rules:unit(name)
    return Rules.row(self, "units", name)
end

function Rules:weapon(name)
    return Rules.row(self, "weapons", name)
end

function Rules:options()
    return Rules.row(self, "options", nil)
end

-- rules:add_row("units", "sniper", {like = "rifleman", range = 40})
function Rules:add_row(table_name, name, cells)
    local like = type(cells) == "table" and cells.like or checks.fail('a new row needs "like"')
    -- A trial on a copy finds any bad cell before these rules have changed.
    for _, edited in ipairs{Rules.clone(self), self} do
        must(c.am_rules_add_row(handle_of(edited), table_name, name, like))
        checks.each_sorted(cells, "cells", function(column, value)
            if column ~= "like" then
                Rules.set(edited, table_name, name, column, value)
            end
        end)
    end
end

function rules.set_input(call, name, value)
    if type(value) == "string" then
        must(c.am_call_set_text(call, name, value))
    else
        must(c.am_call_set(call, name, checks.number_of(value, tostring(name))))
    end
end

local function new_call(self, resolver, inputs)
    local state = rules.state_of(self)
    local call = must(c.am_call_new(state.handle, resolver))
    c.attach(call, state)
    checks.each_sorted(inputs, "inputs", function(name, value)
        rules.set_input(call, name, value)
    end)
    return call
end

function rules.describe(call)
    local raw = c.am_resolver()
    must(c.am_call_describe(call, raw))
    local resolver = checks.copy(raw, "name help rule")
    resolver.outcomes, resolver.dice = checks.words(raw.outcomes), checks.some(raw.dice)
    resolver.inputs = read_properties(raw.input_count, function(i, input)
        return c.am_call_input(call, i, input)
    end)
    return resolver
end

function Rules:resolver(name)
    return rules.describe(new_call(self, name))
end

function Rules:odds(resolver, inputs)
    return may(layers.odds.read, c.am_call_odds(new_call(self, resolver, inputs)))
end

-- Each object's state.prepared, where C can find it. As in class.lua, this table holds nothing.
local kept_calls, NO_INPUTS = setmetatable({}, {__mode = "kv"}), {}

local function kept_call(self, resolver)
    local prepared = rules.state_of(self).prepared
    if not prepared[resolver] then
        local call = new_call(self, resolver)
        prepared[resolver] = c.prepare(call, layers.outcome.on_demand(call))
    end
    kept_calls[self] = prepared
    return prepared[resolver]
end

local function answer(result, ...)
    if result == nil then
        return may(nil, nil, ...)
    end
    return result, ...
end

-- A host may do this thousands of times a frame, so the method is in resolve.c. It comes here for
-- its first call, for a list of faces, and for whatever it cannot take.
local function resolving(wants_outcome)
    local method, run
    local function go_the_long_way(self, resolver, inputs, given)
        local kept = kept_call(self, resolver)
        local source = dice.source_of(given)
            or checks.fail("a resolver needs dice, or a list of faces")
        local function finish(result, ...)
            if result == false then
                return answer(run(new_call(self, resolver, inputs), source, kept))
            end
            return answer(result, ...)
        end
        return finish(run(kept[1], source, kept, inputs == nil and NO_INPUTS or inputs))
    end
    method, run = c.resolving(wants_outcome, kept_calls, dice.handles, go_the_long_way, answer)
    return method
end

Rules.resolve, Rules.roll = resolving(true), resolving(false)

return rules
