-- Seeded dice, and the faces that a player rolled at a real table.
local layers = ...
local c, checks = layers.c, layers.checks
local must = checks.must

local dice = layers.class("dice")
local Dice, handle_of = dice.methods, dice.handle_of

local function supplied(faces)
    local handle = must(c.am_dice_new_supplied())
    must(c.am_dice_supply(handle, faces))
    return handle
end

-- From a seed and perhaps a stream, or from a list of faces.
function dice.new(seed, stream)
    if type(seed) == "table" then
        return dice.wrap{handle = supplied(seed)}
    end
    return dice.wrap{handle = must(c.am_dice_new_stream(seed, stream or 0))}
end

-- The C dice for an argument that is dice, a plain list of faces, or nil.
function dice.source_of(given)
    if type(given) == "table" and not getmetatable(given) then
        return supplied(given)
    end
    return given ~= nil and dice.argument(given).handle or nil
end

-- Dice that were lent to a replacement have their own way to fail.
local function throw(self, how, ...)
    local state = dice.state_of(self)
    return (state.must or must)(how(state.handle, ...))
end

function Dice:total(count, sides)
    return throw(self, c.am_dice_total, count, sides or 6)
end

function Dice:roll(sides)
    return Dice.total(self, 1, sides)
end

function Dice:hits(count, sides, low, high)
    return throw(self, c.am_dice_hits, count, sides, low, high)
end

function Dice:throw(roll)
    return throw(self, c.am_dice_throw, roll)
end

function Dice:supply(faces)
    must(c.am_dice_supply(handle_of(self), faces))
end

function Dice:left()
    return c.am_dice_left(handle_of(self))
end

function Dice:discard()
    c.am_dice_discard(handle_of(self))
end

function Dice:clone()
    return dice.wrap{handle = must(c.am_dice_clone(handle_of(self)))}
end

return dice
