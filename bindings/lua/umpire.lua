-- What the umpire may do outside the rules. Each action is logged, and gives its events.
local layers = ...
local c, checks, games, records = layers.c, layers.checks, layers.game, layers.records
local telling, unit_id = records.telling, games.unit_id

local Umpire, GAME = {}, {}
local meta = {__index = Umpire, __name = "armymen.umpire"}

function meta.__tostring()
    return "umpire"
end

function games.fields.umpire(_, game)
    return setmetatable({[GAME] = game}, meta)
end

-- Each is written with the game in the umpire's place.
local actions = {}

-- With no facing, the unit keeps its own.
function actions.move(game, unit, to, facing)
    local moved, x, y = game:unit(unit), games.frame_of(game):on_field(to, "to")
    return telling(game, c.am_umpire_move, moved.id, x, y, facing or moved.facing)
end

local USUAL_TOLERANCE = 0.25

-- From a list of {unit, at, facing}. A host does this in every frame, so it makes no structs.
function actions.place(game, places, tolerance)
    local frame, listed = games.frame_of(game), {}
    for i = 1, #checks.expect(places, "table", "the places") do
        local place = places[i]
        checks.keys(place, "a place", "unit at facing")
        local x, y = frame:on_field(place.at, "at")
        listed[i] = {unit_id(game, place.unit), x, y, place.facing}
    end
    if #listed == 0 and next(places) then
        checks.fail("the places must be a list")
    end
    return telling(game, c.am_umpire_place, listed,
        tolerance == nil and USUAL_TOLERANCE or frame:inches(tolerance, "the tolerance"))
end

function actions.wound(game, unit, wounds, by)
    return telling(game, c.am_umpire_wound, unit_id(game, unit), wounds or 1, unit_id(game, by))
end

-- That many wounds, or all.
function actions.heal(game, unit, wounds)
    local healed = game:unit(unit)
    return telling(game, c.am_umpire_heal, healed.id, wounds or math.max(healed.wounds, 1))
end

function actions.kill(game, unit, by)
    return telling(game, c.am_umpire_kill, unit_id(game, unit), unit_id(game, by))
end

function actions.remove(game, unit)
    return telling(game, c.am_umpire_remove, unit_id(game, unit))
end

function actions.set_trait(game, unit, trait, setting)
    local text = checks.text_of(setting, "a trait's setting")
    return telling(game, c.am_game_set_piece_trait, unit_id(game, unit), trait, text)
end

-- Its footprint as it is, or moved to a new center.
local function footprint(frame, old, at)
    local center = old.at
    local x, y = center[1], center[2]
    if at ~= nil then
        x, y = frame:on_field(at, "at")
    end
    if old.radius > 0 then
        return {at = frame:place(x, y), radius = frame:length(old.radius)}
    end
    local corners = old.corners
    for i, corner in ipairs(corners) do
        corners[i] = frame:place(corner[1] + x - center[1], corner[2] + y - center[2])
    end
    return {corners = corners}
end

-- What is not given stays, but a new footprint is whole, and a new kind brings its own height.
function actions.change_terrain(game, terrain, changes)
    checks.keys(changes, "terrain", records.TERRAIN_KEYS)
    local id, frame = games.terrain_id(game, terrain), games.frame_of(game)
    local old = games.read(game, c.am_game_terrain, c.am_terrain, id)
    local reshaped = changes.size or changes.radius or changes.corners
    if changes.angle and not changes.size then
        checks.fail("to turn terrain, give its size with the angle")
    end
    local new = reshaped and {at = not changes.corners and frame:point(old.at) or nil}
        or footprint(frame, old, changes.at)
    new.kind, new.name = old.kind, old.name
    new.height = (changes.kind or old.kind) == old.kind and frame:length(old.height) or nil
    for key, value in pairs(changes) do
        if reshaped or key ~= "at" then
            new[key] = value
        end
    end
    return telling(game, c.am_umpire_change_terrain, id, records.write_terrain(frame, new))
end

function actions.remove_terrain(game, terrain)
    return telling(game, c.am_umpire_remove_terrain, games.terrain_id(game, terrain))
end

-- A cell of a table; or with "options" and no row, an option.
function actions.set_rule(game, table_name, row, column, value)
    local text = checks.text_of(value, "a rule's value")
    return telling(game, c.am_umpire_set_rule, table_name, row, column, text)
end

function actions.grant(game, side, money)
    return telling(game, c.am_umpire_grant, games.side_id(game, side), money)
end

-- With no winner, in a draw. "end" is a keyword.
function actions.end_game(game, winner)
    local drawn = winner == nil or winner == layers.callbacks.DRAW
    return telling(game, c.am_umpire_end, drawn and 0 or games.side_id(game, winner))
end

local function game_of(umpire)
    return type(umpire) == "table" and rawget(umpire, GAME)
end

for name, action in pairs(actions) do
    Umpire[name] = function(self, ...)
        return action(game_of(self) or checks.fail("expected umpire, not " .. type(self)), ...)
    end
end

return {methods = Umpire, game_of = game_of}
