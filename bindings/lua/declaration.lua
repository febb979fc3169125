-- A ruleset's declaration, from a table to the text that the library reads.
--
-- Each key has a line of its own, so that the line of a mistake tells the key. Lua's keys have no
-- order, and the ids of rows depend on one, so they are sorted, unless a list gives the order.
local layers = ...
local checks, json = layers.checks, layers.json

local DEEPEST = 12

local function at(path, key)
    return path == "" and key or path .. "." .. key
end

local function is_row(path)
    return path:find("^tables%.[^.]*%.[^.]*$") ~= nil
end

-- A list of tables is a map in that order. Nothing else in a declaration lists tables.
local function is_ordered(map)
    return type(rawget(map, 1)) == "table"
end

local function check_list(list, fail)
    local count = 0
    for _ in next, list do
        count = count + 1
        if rawget(list, count) == nil then
            fail("this list has a gap, or a key that is no index")
        end
    end
    return count
end

local function sorted_entries(map, entries, fail)
    local named = {}
    for key, value in pairs(map) do
        if type(key) == "number" and key % 1 == 0 and key - key == 0 then
            key = checks.text_of(key, "a key")
        elseif type(key) ~= "string" then
            fail("a key must be a name, not " .. type(key))
        end
        named[key] = value
    end
    checks.each_sorted(named, "keys", function(key, value)
        entries[#entries + 1] = {key = key, value = value}
    end)
    return entries
end

-- Each entry comes after those that it names.
local function referred_first(entries, names_in)
    local by_key, ordered = {}, {}
    for _, entry in ipairs(entries) do
        by_key[entry.key] = entry
    end
    local function place(entry)
        if entry and by_key[entry.key] then
            by_key[entry.key] = nil
            for _, name in ipairs(type(entry.value) == "table" and names_in(entry.value) or {}) do
                place(by_key[name])
            end
            ordered[#ordered + 1] = entry
        end
    end
    for _, entry in ipairs(entries) do
        place(entry)
    end
    return ordered
end

local function entries_of(map, path, fail)
    if is_ordered(map) then
        local entries = {}
        for i = 1, check_list(map, fail) do
            if type(map[i]) ~= "table" then
                fail("this list must hold only tables")
            end
            sorted_entries(map[i], entries, fail)
        end
        return entries
    end
    local entries = sorted_entries(map, {}, fail)
    if path == "columns" then
        return referred_first(entries, function(columns)
            local types = {}
            for _, column in ipairs(entries_of(columns, "", fail)) do
                types[#types + 1] = type(column.value) == "table" and column.value.type
                    or column.value
            end
            return types
        end)
    elseif path:find("^tables%.[^.]*$") then
        return referred_first(entries, function(row) return {row.like} end)
    end
    return entries
end

-- It gives the text, the key on each of its lines, and the functions by their names.
local function write(declared, blame)
    local lines, paths, functions = {""}, {""}, {}

    local function put(text)
        lines[#lines] = lines[#lines] .. text
    end

    local write_value

    local function write_map(map, path, depth, fail)
        local joint = ""
        put("{")
        for _, entry in ipairs(entries_of(map, path, fail)) do
            local inner, value = at(path, entry.key), entry.value
            if type(value) == "function" then
                local name = inner:match("^(resolvers%.[^.]*)%.resolve$") or inner
                functions[name] = value
                value = nil
                if inner:find("^actions%.[^.]*%.allowance$") then
                    value = 0 -- which makes this action the move
                end
            end
            if value ~= nil then
                put(joint)
                lines[#lines + 1], paths[#lines + 1] = json.quoted(entry.key) .. ": ", inner
                write_value(value, inner, depth + 1)
                joint = ","
            end
        end
        put("}")
    end

    function write_value(value, path, depth)
        local function fail(message)
            blame(path, message)
        end
        if type(value) == "string" then
            put(json.quoted(value))
        elseif type(value) == "boolean" or type(value) == "number" and value - value == 0 then
            put(checks.text_of(value, path))
        elseif type(value) ~= "table" then
            fail("a declaration cannot hold " .. (type(value) == "number" and "this number" or
                "a " .. type(value) .. " here"))
        elseif depth > DEEPEST then
            fail("this is nested too deeply, or holds itself")
        elseif rawget(value, 1) == nil or is_ordered(value) or is_row(path) then
            write_map(value, path, depth, fail)
        else
            for i = 1, check_list(value, fail) do
                put(i == 1 and "[" or ", ")
                write_value(value[i], path, depth + 1)
            end
            put("]")
        end
    end

    write_value(declared, "", 1)
    return table.concat(lines, "\n") .. "\n", paths, functions
end

-- A copy of a map, with one more entry at its end.
local function extended(map, key, value)
    local parts = {}
    for i, part in next, type(map) == "table" and is_ordered(map) and map or {map} do
        parts[i] = part
    end
    parts[#parts + 1] = {[key] = value}
    return parts
end

return {write = write, extended = extended}
