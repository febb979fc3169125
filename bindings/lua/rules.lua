-- Dice, odds and rules: all that needs no game.
local c, values = ...
local must, may = values.must, values.may

local Dice, wrap_dice, dice_handle = values.class("dice")

local function supplied(faces)
    local handle = must(c.am_dice_new_supplied())
    must(c.am_dice_supply(handle, faces))
    return handle
end

-- From a seed and perhaps a stream, or from a list of the faces that a player rolled.
local function new_dice(seed, stream)
    if type(seed) == "table" then
        return wrap_dice(supplied(seed))
    end
    return wrap_dice(must(c.am_dice_new_stream(seed, stream or 0)))
end

-- The C dice for an argument that is dice, a plain list of faces, or nil.
local function source_of(dice)
    if type(dice) == "table" and not getmetatable(dice) then
        return supplied(dice)
    end
    return dice ~= nil and dice_handle(dice) or nil
end

function Dice:total(count, sides)
    return must(c.am_dice_total(dice_handle(self), count, sides or 6))
end

function Dice:roll(sides)
    return Dice.total(self, 1, sides)
end

function Dice:hits(count, sides, low, high)
    return must(c.am_dice_hits(dice_handle(self), count, sides, low, high))
end

function Dice:supply(faces)
    must(c.am_dice_supply(dice_handle(self), faces))
end

function Dice:left()
    return c.am_dice_left(dice_handle(self))
end

function Dice:discard()
    c.am_dice_discard(dice_handle(self))
end

function Dice:clone()
    return wrap_dice(must(c.am_dice_clone(dice_handle(self))))
end

-- Odds are a table from each result to its probability, with these methods.
local Odds, wrap_odds, odds_record = values.class("odds")

local function read_odds(handle, results)
    local record = {handle = handle, fractions = {}, results = results}
    local odds, raw = wrap_odds(record), c.am_chance()
    for i = 0, c.am_odds_count(handle) - 1 do
        must(c.am_odds_get(handle, i, raw))
        local key = raw.name == "" and raw.amount or raw.key
        if results then
            key = results[raw.amount]
        end
        odds[key] = raw.probability
        record.fractions[key] = raw.exact and raw.numerator .. "/" .. raw.denominator or nil
    end
    return odds
end

-- Sums a function's numeric results, each weighed by its probability.
local function weigh(odds, score)
    local sum = 0
    for _, result in ipairs(odds_record(odds).results) do
        if type(result) ~= "number" then
            values.fail("the result " .. tostring(result) .. " is not a number")
        end
        sum = sum + score(result) * odds[result]
    end
    return sum
end

function Odds:mean()
    local record = odds_record(self)
    return record.results and weigh(self, function(result) return result end)
        or c.am_odds_mean(record.handle)
end

function Odds:at_least(least)
    local record = odds_record(self)
    return record.results and weigh(self, function(result) return result >= least and 1 or 0 end)
        or c.am_odds_at_least(record.handle, least)
end

-- Such as "5/6", or nil where the fraction passes 64 bits.
function Odds:fraction(result)
    return odds_record(self).fractions[result]
end

local function odds_of(run)
    local dice, handle = must(c.am_dice_new_enumerating()), must(c.am_odds_new())
    local wrapped, results, numbers = wrap_dice(dice), {}, {}
    while not c.am_odds_complete(handle) do
        local result = run(wrapped)
        if result == nil or result ~= result or type(result) == "table" then
            values.fail("a result must be a number, a string or a boolean")
        elseif not numbers[result] then
            results[#results + 1] = result
            numbers[result] = #results
        end
        must(c.am_odds_add(handle, dice, numbers[result]))
    end
    return read_odds(handle, results)
end

local Rules, wrap_rules, rules_handle, rules_meta = values.class("rules")

function rules_meta:__tostring()
    return "rules of " .. self:name()
end

local function number_of(value, name)
    if type(value) == "boolean" then
        return value and 1 or 0
    end
    return type(value) == "number" and value
        or values.fail(("%s must be a number, a flag or a word, not %s"):format(name, type(value)))
end

local types = {
    [c.AM_INTEGER] = "integer", [c.AM_FLAG] = "flag", [c.AM_LENGTH] = "length",
    [c.AM_ANGLE] = "angle", [c.AM_DECIMAL] = "decimal", [c.AM_CHOICE] = "choice",
    [c.AM_ROW] = "row",
}

local function read_properties(count, read)
    local raw = c.am_property()
    return values.list(count, function(i)
        must(read(i, raw))
        local property =
            values.copy(raw, "name help rule table least most fallback required ruling")
        property.type, property.choices = types[raw.type], values.words(raw.choices)
        return property
    end)
end

function Rules:name()
    return c.am_rules_name(rules_handle(self))
end

function Rules:clone()
    return wrap_rules(must(c.am_rules_clone(rules_handle(self))))
end

for name, listing in pairs{
    tables = c.AM_TABLES, resolvers = c.AM_RESOLVERS, actions = c.AM_ACTIONS, events = c.AM_EVENTS,
} do
    Rules[name] = function(self)
        return values.names(function(i) return c.am_rules_list(rules_handle(self), listing, i) end)
    end
end

function Rules:columns(table_name)
    local handle = rules_handle(self)
    -- An unknown table has no columns, and reading the first says why.
    local count = math.max(1, c.am_rules_column_count(handle, table_name))
    return read_properties(count, function(i, raw)
        return c.am_rules_column(handle, table_name, i, raw)
    end)
end

function Rules:rows(table_name)
    local handle = rules_handle(self)
    must(c.am_rules_column(handle, table_name, 0, c.am_property()))
    return values.names(function(i) return c.am_rules_row_name(handle, table_name, i + 1) end)
end

local function cell(rules, table_name, row, column)
    local raw = c.am_value()
    must(c.am_rules_get(rules_handle(rules), table_name, row, column, raw))
    return raw
end

function Rules:get(table_name, row, column)
    return values.read_value(cell(self, table_name, row, column))
end

-- Whether the ruleset's own value for the cell is our ruling, and not the author's.
function Rules:is_ruling(table_name, row, column)
    return cell(self, table_name, row, column).ruling
end

function Rules:set(table_name, row, column, value)
    if type(value) == "string" then
        must(c.am_rules_set_text(rules_handle(self), table_name, row, column, value))
    else
        local number = number_of(value, tostring(column))
        must(c.am_rules_set(rules_handle(self), table_name, row, column, number))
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
    local like = type(cells) == "table" and cells.like or values.fail('a new row needs "like"')
    -- A trial on a copy finds any bad cell before these rules have changed.
    for _, rules in ipairs{Rules.clone(self), self} do
        must(c.am_rules_add_row(rules_handle(rules), table_name, name, like))
        values.each_sorted(cells, "cells", function(column, value)
            if column ~= "like" then
                rules:set(table_name, name, column, value)
            end
        end)
    end
end

local function new_call(rules, resolver, inputs)
    local call = must(c.am_call_new(rules_handle(rules), resolver))
    values.each_sorted(inputs, "inputs", function(name, value)
        if type(value) == "string" then
            must(c.am_call_set_text(call, name, value))
        else
            must(c.am_call_set(call, name, number_of(value, name)))
        end
    end)
    return call
end

function Rules:resolver(name)
    local call, raw = new_call(self, name), c.am_resolver()
    must(c.am_call_describe(call, raw))
    local resolver = values.copy(raw, "name help rule")
    resolver.outcomes = values.words(raw.outcomes)
    resolver.inputs = read_properties(raw.input_count, function(i, input)
        return c.am_call_input(call, i, input)
    end)
    return resolver
end

function Rules:resolve(resolver, inputs, dice)
    local call, raw = new_call(self, resolver, inputs), c.am_outcome()
    local source = source_of(dice) or values.fail("resolve needs dice, or a list of faces")
    local done, message, details = may(c.am_call_resolve(call, source, raw))
    if not done then
        return nil, message, details
    end
    return values.read_outcome(raw, rules_handle(self))
end

local odds_or_refusal = values.or_refusal(read_odds)

function Rules:odds(resolver, inputs)
    return odds_or_refusal(c.am_call_odds(new_call(self, resolver, inputs)))
end

local function new_rules(ruleset, options)
    local rules = wrap_rules(must(c.am_rules_new(ruleset)))
    values.each_sorted(options, "options", function(option, value)
        rules:set("options", nil, option, value)
    end)
    return rules
end

return {
    new_dice = new_dice,
    new_rules = new_rules,
    odds_of = odds_of,
    odds_or_refusal = odds_or_refusal,
    rules_handle = rules_handle,
    source_of = source_of,
    wrap_rules = wrap_rules,
}
