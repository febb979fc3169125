-- Laying out a game. In play, adding a unit or terrain is the umpire's action.
local layers = ...
local c, checks, games = layers.c, layers.checks, layers.game
local must, may = checks.must, checks.may
local Game, handle_of, frame_of = games.methods, games.handle_of, games.frame_of
local side_id = games.side_id

-- What takes several calls is tried on a copy first, so that a failure changes nothing.
local function all_or_nothing(game, change)
    local trial = Game.clone(game)
    trial:drop_observers()
    local done, message, details = change(trial, handle_of(trial))
    trial:close()
    if not done then
        return nil, message, details
    end
    return change(game, handle_of(game))
end

function Game:add_side(side)
    checks.keys(side, "a side", "name bot first home funds")
    return all_or_nothing(self, function(_, handle)
        return may(function(id)
            must(c.am_game_set_bot(handle, id, side.bot or "greedy"))
            if side.first then
                must(c.am_game_set_first(handle, id))
            end
            if side.home then
                must(c.am_game_set_home(handle, id, games.terrain_id(self, side.home)))
            end
            if side.funds then
                must(c.am_game_set_funds(handle, id, side.funds))
            end
            return true
        end, c.am_game_add_side(handle, side.name))
    end)
end

local function set_traits(set_trait, handle, id, traits)
    checks.each_sorted(traits, "traits", function(trait, setting)
        must(set_trait(handle, id, trait, checks.text_of(setting, trait)))
    end)
end

function Game:add_group(group)
    checks.keys(group, "a group", "side name traits")
    return all_or_nothing(self, function(_, handle)
        return may(function(id)
            set_traits(c.am_game_set_group_trait, handle, id, group.traits)
            return id
        end, c.am_game_add_group(handle, side_id(self, group.side), group.name))
    end)
end

local function write_piece(game, unit)
    checks.keys(unit, "a unit", "side type at name pose facing group carrier arrives traits values")
    if unit.carrier and (unit.at or unit.facing) then
        checks.fail("a passenger takes no at and no facing")
    end
    local raw = c.am_piece()
    raw.side, raw.type = side_id(game, unit.side), unit.type
    raw.name, raw.pose, raw.arrives = unit.name or "", unit.pose or "", unit.arrives or 0
    raw.group = games.group_id(game, unit.side, unit.group)
    raw.carrier = games.unit_id(game, unit.carrier)
    raw.in_reserve = unit.at == nil and unit.carrier == nil
    raw.has_facing, raw.facing = unit.facing ~= nil, unit.facing or 0
    if unit.at ~= nil then
        raw.at = {frame_of(game):on_field(unit.at, "at")}
    end
    return raw
end

function Game:add_unit(unit)
    local raw = write_piece(self, unit)
    local function add(game, handle)
        local id = games.now(game).piece_count + 1
        local returned, result, message, details = pcall(c.am_game_add_piece, handle, raw)
        -- It has arrived even if an observer of that has raised an error.
        if games.now(game).piece_count >= id then
            set_traits(c.am_game_set_piece_trait, handle, id, unit.traits)
            checks.each_sorted(unit.values, "values", function(name, value)
                must(layers.values.set(game, id, name, value))
            end)
        end
        if not returned then
            error(result, 0)
        end
        return may(checks.itself, result, message, details)
    end
    if unit.traits == nil and unit.values == nil then
        return add(self, handle_of(self))
    end
    return all_or_nothing(self, add)
end

function Game:add_terrain(terrain)
    local raw = layers.records.write_terrain(frame_of(self), terrain)
    return may(checks.itself, c.am_game_add_terrain(handle_of(self), raw))
end

function Game:add_goal(goal)
    checks.keys(goal, "a goal", "side kind amount unit area")
    local raw = c.am_goal()
    raw.side, raw.kind, raw.amount = side_id(self, goal.side), goal.kind, goal.amount or 0
    raw.piece, raw.area = games.unit_id(self, goal.unit), games.terrain_id(self, goal.area)
    return may(nil, c.am_game_add_goal(handle_of(self), raw))
end

-- The side's survivors as plain tables: types, names, wounds, kills and values.
function Game:roster(side)
    return layers.json.decode(must(c.am_game_roster(handle_of(self), side_id(self, side))))
end

-- Adds a roster to the set-up, standing round a point, and gives the new units' ids.
function Game:enlist(side, roster, at)
    local before, text = games.now(self).piece_count, layers.json.encode(roster, "a roster")
    local x, y = frame_of(self):on_field(at, "at")
    return may(function()
        local count = games.now(self).piece_count - before
        return checks.list(count, function(i) return before + i + 1 end)
    end, c.am_game_enlist(handle_of(self), side_id(self, side), text, x, y))
end

function Game:set_bot(side, bot)
    return may(nil, c.am_game_set_bot(handle_of(self), side_id(self, side), bot))
end

function Game:set_playouts(side, playouts)
    return may(nil, c.am_game_set_playouts(handle_of(self), side_id(self, side), playouts))
end

local HOLDERS = "a task is that of a side, a group or a unit"

function Game:set_task(of, task)
    local holder, id = games.holder_of(self, of, HOLDERS)
    local raw = c.am_task()
    if task ~= nil then
        checks.keys(task, "a task", "kind unit area")
        raw.kind = task.kind
        raw.piece, raw.area = games.unit_id(self, task.unit), games.terrain_id(self, task.area)
    end
    return may(nil, c.am_game_set_task(handle_of(self), holder, id, raw))
end

function Game:task(of)
    local holder, id = games.holder_of(self, of, HOLDERS)
    local raw = c.am_task()
    must(c.am_game_task(handle_of(self), holder, id, raw))
    if raw.kind == "none" then
        return nil
    end
    return {kind = raw.kind, unit = checks.some(raw.piece), area = checks.some(raw.area)}
end
