-- Checking what a script passes, and turning the library's failures into Lua's.
local checks = {}

function checks.fail(message)
    error("armymen: " .. message:gsub(" is NULL$", " is nil"), 0)
end

-- For a C call whose failure is the caller's mistake.
function checks.must(result, message)
    if result == nil then
        checks.fail(message)
    end
    return result
end

local refusals = {
    ["illegal"] = true, ["need-dice"] = true, ["limit"] = true,
    ["bad-file"] = true, ["missing-callback"] = true, ["differs"] = true,
}

-- For a C call that the rules or a file may refuse: that is an answer, and not an error. The result
-- is what `read` makes of the call's own, or true.
function checks.may(read, result, message, details)
    if result ~= nil then
        return read == nil or read(result)
    elseif not refusals[details.status] then
        checks.fail(message)
    end
    return nil, message, details
end

function checks.itself(value)
    return value
end

function checks.expect(given, wanted, what)
    if type(given) ~= wanted then
        checks.fail(("%s must be a %s, not %s"):format(what, wanted, type(given)))
    end
    return given
end

function checks.finite(number, what)
    if checks.expect(number, "number", what) - number ~= 0 then
        checks.fail(what .. " must be finite")
    end
    return number
end

-- A misspelled key is an error, since ignoring it would change the game in silence.
function checks.keys(given, what, known)
    for key in pairs(checks.expect(given, "table", what)) do
        if type(key) ~= "string" or not key:find("^%S+$")
            or not (" " .. known .. " "):find(" " .. key .. " ", 1, true) then
            checks.fail(("%s has no key %q; choose from %s"):format(what, tostring(key), known))
        end
    end
end

-- For a call where one more argument would look as if it meant something.
function checks.no_more(extra, advice)
    if extra ~= nil then
        checks.fail("there is an argument too many: " .. advice)
    end
end

function checks.words(text)
    local words = {}
    for word in text:gmatch("%S+") do
        words[#words + 1] = word
    end
    return words
end

-- Which of these keys the table has, when it must have just one.
function checks.one_of(given, what, keys)
    local found = {}
    for _, key in ipairs(checks.words(keys)) do
        found[#found + 1] = given[key] ~= nil and key or nil
    end
    return #found == 1 and found[1]
        or checks.fail(what .. " needs one of these, and only one: " .. keys)
end

-- Lua's own order of strings is the locale's.
local function by_bytes(a, b)
    local at = 1
    while at <= #a and a:byte(at) == b:byte(at) do
        at = at + 1
    end
    return (a:byte(at) or -1) < (b:byte(at) or -1)
end

-- Calls a function on each key and value, in an order that does not depend on Lua's hashing.
function checks.each_sorted(given, what, visit)
    local keys = {}
    for key in pairs(given == nil and keys or checks.expect(given, "table", what)) do
        keys[#keys + 1] = type(key) == "string" and key or checks.fail(what .. " go by name")
    end
    table.sort(keys, by_bytes)
    for _, key in ipairs(keys) do
        visit(key, given[key])
    end
end

-- A flag, a number or a word, as a scenario would give it under any Lua and any locale.
function checks.text_of(value, what)
    if type(value) == "number" then
        local text = ("%.6f"):format(checks.finite(value, what))
        local whole, places = text:match("^(-?%d+)%D+(%d-)0*$")
        return places == "" and whole or whole .. "." .. places
    elseif type(value) ~= "string" and type(value) ~= "boolean" then
        checks.fail(("%s must be a number, a flag or a word, not %s"):format(what, type(value)))
    end
    return tostring(value)
end

function checks.number_of(value, what)
    if type(value) == "boolean" then
        return value and 1 or 0
    end
    return type(value) == "number" and value or checks.text_of(value, what)
end

-- A whole number as an integer, where Lua has them, so that it prints with no point.
function checks.narrowed(number)
    return number % 1 == 0 and math.floor(number) or number
end

-- C counts from 0.
function checks.list(count, item_at)
    local list = {}
    for i = 1, count do
        list[i] = item_at(i - 1)
    end
    return list
end

function checks.names(name_at)
    local names = {}
    while name_at(#names) do
        names[#names + 1] = name_at(#names)
    end
    return names
end

local split = {}

-- These fields of a struct, as a table.
function checks.copy(raw, fields)
    split[fields] = split[fields] or checks.words(fields)
    local copy = {}
    for _, field in ipairs(split[fields]) do
        copy[field] = raw[field]
    end
    return copy
end

-- In C, an id of 0 and an empty string are none.
function checks.some(value)
    return value ~= 0 and value ~= "" and value or nil
end

return checks
