-- A script's own values, kept with a game or a unit: flags, numbers to six places and short texts.
local layers = ...
local c, checks, games = layers.c, layers.checks, layers.game
local must, handle_of = checks.must, games.handle_of
local values = {}

local function read(raw)
    local kind, number = raw.type, raw.number
    if kind == c.AM_DATUM_TEXT then
        return raw.text
    elseif kind == c.AM_DATUM_FLAG then
        return number ~= 0
    end
    return kind == c.AM_DATUM_NUMBER and checks.narrowed(number) or nil
end

-- Piece 0 is the game itself, and nil takes a value away.
function values.set(game, piece, name, value)
    local raw = c.am_datum()
    raw.name = name
    if type(value) == "string" then
        raw.type, raw.text = c.AM_DATUM_TEXT, value
    elseif value ~= nil then
        raw.number = checks.number_of(value, "the value " .. name)
        raw.type = type(value) == "boolean" and c.AM_DATUM_FLAG or c.AM_DATUM_NUMBER
    end
    return c.am_game_set_datum(handle_of(game), piece, raw)
end

local function all(game, piece)
    local raw, found = c.am_datum(), {}
    for index = 0, c.AM_MAX_VALUES do
        must(c.am_game_datum(handle_of(game), piece, index, raw))
        if raw.type == c.AM_DATUM_NONE then
            break
        end
        found[raw.name] = read(raw)
    end
    return found
end

-- Reads and assigns in the game itself. Calling it gives a plain copy, which any Lua can walk.
function values.of(game, piece)
    return setmetatable({}, {
        __index = function(_, name)
            local raw = c.am_datum()
            must(c.am_game_get_datum(handle_of(game), piece, name, raw))
            return read(raw)
        end,
        __newindex = function(_, name, value) must(values.set(game, piece, name, value)) end,
        __call = function() return all(game, piece) end,
        __pairs = function() return next, all(game, piece) end,
    })
end

function games.fields.values(_, game)
    return values.of(game, 0)
end

return values
