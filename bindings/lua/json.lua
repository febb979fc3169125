-- Plain tables as the JSON that the library reads and writes: rosters, and scenarios.
local layers = ...
local checks = layers.checks
local json = {}

local DEEPEST = 32

local function quoted(text)
    return '"' .. text:gsub('[%z\1-\31"\\]', function(byte)
        return ("\\u%04x"):format(byte:byte())
    end) .. '"'
end

json.quoted = quoted

local function encode(value, what, depth)
    if type(value) == "string" then
        return quoted(value)
    elseif type(value) ~= "table" then
        return checks.text_of(value, "each value in " .. what)
    elseif depth > DEEPEST then
        checks.fail(what .. " is nested too deeply, or holds itself")
    end
    local items = {}
    if value[1] ~= nil or next(value) == nil then
        for _ in pairs(value) do
            if value[#items + 1] == nil then
                checks.fail("a list in " .. what .. " has a gap, or a key that is no index")
            end
            items[#items + 1] = encode(value[#items + 1], what, depth + 1)
        end
        return "[" .. table.concat(items, ", ") .. "]"
    end
    checks.each_sorted(value, "the parts of " .. what, function(key, item)
        -- An empty table could be a list or a map, and leaving it out means the same as either.
        if type(item) ~= "table" or next(item) ~= nil then
            items[#items + 1] = quoted(key) .. ": " .. encode(item, what, depth + 1)
        end
    end)
    return "{" .. table.concat(items, ",\n") .. "}"
end

function json.encode(value, what)
    return encode(checks.expect(value, "table", what), what, 1)
end

-- Only of the library's own writing, which has no null, no exponent and no control character.
local function decode(text, at)
    local first, after = text:match("^[%s,:]*(.)()", at)
    if first == '"' then
        local stop = after
        while text:sub(stop, stop) ~= '"' do
            stop = stop + (text:sub(stop, stop) == "\\" and 2 or 1)
        end
        return (text:sub(after, stop - 1):gsub("\\(.)", "%1")), stop + 1
    elseif first == "]" or first == "}" then
        return nil, after
    elseif first == "[" or first == "{" then
        local items, item = {}
        item, after = decode(text, after)
        while item ~= nil do
            if first == "[" then
                items[#items + 1] = item
            else
                items[item], after = decode(text, after)
            end
            item, after = decode(text, after)
        end
        return items, after
    end
    local word, stop = text:match("^([%w.-]+)()", after - 1)
    if word == "true" or word == "false" then
        return word == "true", stop
    end
    -- tonumber() would want the locale's own decimal point.
    local whole, places = word:match("^(.*)%.(.*)$")
    return whole and tonumber(whole .. places) / 10 ^ #places or tonumber(word), stop
end

function json.decode(text)
    return (decode(text, 1))
end

return json
