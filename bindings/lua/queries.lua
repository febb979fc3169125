-- How a game stands. Each answer is a plain table, and a copy.
local layers = ...
local c, checks, games = layers.c, layers.checks, layers.game
local must, may, some = checks.must, checks.may, checks.some
local Game, handle_of, frame_of = games.methods, games.handle_of, games.frame_of
local read, now, side_name, unit_id = games.read, games.now, games.side_name, games.unit_id
local read_values = layers.outcome.read_values

for _, field in ipairs{"title", "seed", "revision", "turn", "over", "undo_count", "redo_count"} do
    Game[field] = function(self) return now(self)[field] end
end

for name, field in pairs{side_to_act = "side", winner = "winner", viewer = "viewer"} do
    Game[name] = function(self) return side_name(self, now(self)[field]) end
end

function Game:field()
    local frame, summary = frame_of(self), now(self)
    return frame:length(summary.width), frame:length(summary.depth)
end

function Game:phase()
    return some(now(self).phase)
end

function Game:ending()
    local summary = now(self)
    return summary.over and summary.ending or nil
end

function Game:state()
    return read_values(now(self).state_count, function(i, value)
        return c.am_game_state(handle_of(self), i, value)
    end)
end

function Game:to_json()
    return must(c.am_game_json(handle_of(self)))
end

function Game:to_svg()
    return must(c.am_game_svg(handle_of(self)))
end

function Game:scene_json(before)
    local earlier = before ~= nil and games.argument(before).handle or nil
    return must(c.am_game_scene_json(handle_of(self), earlier))
end

function Game:sides()
    return checks.list(now(self).side_count, function(i)
        local raw = read(self, c.am_game_side, c.am_side, i + 1)
        local side = checks.copy(raw, "name bot in_play lost money playouts")
        side.home = some(raw.home)
        return side
    end)
end

function Game:groups()
    return checks.list(now(self).group_count, function(i)
        local raw = read(self, c.am_game_group, c.am_group, i + 1)
        local group = checks.copy(raw, "label in_play lost")
        group.id, group.name, group.side = i + 1, some(raw.name), side_name(self, raw.side)
        group.state = read_values(raw.state_count, function(index, value)
            return c.am_game_group_state(handle_of(self), group.id, index, value)
        end)
        return group
    end)
end

-- A unit's `values` are the game's own, and no part of the copy.
local function unit_meta(game)
    local state = games.state_of(game)
    state.unit_meta = state.unit_meta or {
        __index = function(unit, key)
            return key == "values" and layers.values.of(game, unit.id) or nil
        end,
        __newindex = function(unit, key, value)
            if key == "values" then
                checks.fail("unit.values cannot be assigned")
            end
            rawset(unit, key, value)
        end,
        __tostring = function(unit) return unit.label end,
    }
    return state.unit_meta
end

function Game:unit(which)
    local id, frame = unit_id(self, which), frame_of(self)
    local raw = read(self, c.am_game_piece, c.am_piece, id)
    local unit = checks.copy(raw,
        "type label pose fate facing in_play is_object can_act hidden wounds kills")
    unit.id, unit.name, unit.side = id, some(raw.name), side_name(self, raw.side)
    unit.group, unit.carrier, unit.arrives = some(raw.group), some(raw.carrier), some(raw.arrives)
    unit.at, unit.elevation = frame:point(raw.at, raw.elevation), frame:level(raw.elevation)
    unit.height, unit.radius = frame:length(raw.height), some(frame:length(raw.radius))
    unit.length, unit.width = some(frame:length(raw.length)), some(frame:length(raw.width))
    unit.state = read_values(raw.state_count, function(i, value)
        return c.am_game_piece_state(handle_of(self), id, i, value)
    end)
    return setmetatable(unit, unit_meta(self))
end

function Game:units()
    return checks.list(now(self).piece_count, function(i) return Game.unit(self, i + 1) end)
end

function Game:arrays()
    local handle, count, raw = handle_of(self), now(self).piece_count, c.am_array()
    local arrays = {state = {}}
    for index = 0, c.am_game_array_count(handle) - 1 do
        local numbers = must(c.am_game_array(handle, index, raw, count))
        local into = raw.is_state and arrays.state or arrays
        into[raw.name] = numbers
    end
    frame_of(self):convert_arrays(arrays)
    return arrays
end

local function changed(following, game, before)
    local ids, id = {}, following(game, before, 0)
    while id ~= 0 do
        ids[#ids + 1], id = id, following(game, before, id)
    end
    return ids
end

function Game:changes_since(before)
    local game, earlier = handle_of(self), games.argument(before).handle
    return changed(c.am_game_changed_piece, game, earlier),
        changed(c.am_game_changed_terrain, game, earlier)
end

function Game:unit_at(at)
    local id = must(c.am_game_piece_at(handle_of(self), frame_of(self):on_field(at, "at")))
    return id ~= 0 and Game.unit(self, id) or nil
end

function Game:terrain()
    local frame, all = frame_of(self), {}
    for id = 1, now(self).terrain_count do
        local raw = read(self, c.am_game_terrain, c.am_terrain, id)
        all[#all + 1] = not raw.removed and {
            id = id, kind = raw.kind, name = some(raw.name), owner = side_name(self, raw.owner),
            at = frame:point(raw.at), corners = frame:points(raw.corners),
            radius = some(frame:length(raw.radius)), height = frame:length(raw.height),
        } or nil
    end
    return all
end

function Game:goals()
    return checks.list(now(self).goal_count, function(i)
        local raw = read(self, c.am_game_goal, c.am_goal, i)
        local goal = checks.copy(raw, "kind amount progress")
        goal.side, goal.unit, goal.area = side_name(self, raw.side), some(raw.piece), some(raw.area)
        return goal
    end)
end

function Game:sight(viewer, target, supposed)
    local raw, frame = c.am_sight(), frame_of(self)
    viewer, target = unit_id(self, viewer), unit_id(self, target)
    return may(function()
        local sight = checks.copy(raw, "visible cover hidden")
        sight.distance, sight.gap = frame:length(raw.distance), frame:length(raw.gap)
        return sight
    end, games.ask(self, {viewer}, supposed, function(handle)
        return c.am_game_sight(handle, viewer, target, raw)
    end))
end

for _, name in ipairs{"sides", "groups", "units", "terrain", "goals"} do
    local list = Game[name]
    Game[name] = function(self, which)
        checks.no_more(which, name .. "() lists them all")
        return list(self)
    end
end
