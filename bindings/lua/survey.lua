-- The questions that rules ask, put to any game; and the test of a ruleset on whole battles.
local layers = ...
local c, checks, games = layers.c, layers.checks, layers.game
local must = checks.must
local Game, handle_of, frame_of = games.methods, games.handle_of, games.frame_of

function Game:get(of, name)
    local raw = c.am_value()
    local holder, id = games.holder_of(self, of, "state is that of a side, a group or a unit")
    must(c.am_game_get(handle_of(self), holder, id, name, raw))
    return layers.outcome.read_value(raw)
end

function Game:pieces_near(at, distance)
    local frame = frame_of(self)
    local x, y = frame:on_field(at, "at")
    return must(c.am_game_pieces_near(handle_of(self), x, y, frame:inches(distance, "distance"),
        games.now(self).piece_count))
end

function Game:terrain_along(from, to)
    local frame = frame_of(self)
    local x, y = frame:on_field(from, "from")
    local to_x, to_y = frame:on_field(to == nil and from or to, "to")
    return must(c.am_game_terrain_along(handle_of(self), x, y, to_x, to_y,
        games.now(self).terrain_count))
end

function Game:elevation(at)
    local frame = frame_of(self)
    return frame:level(must(c.am_game_elevation(handle_of(self), frame:on_field(at, "at"))))
end

function Game:path_cost(unit, path)
    local frame, id = frame_of(self), games.unit_id(self, unit)
    return frame:length(must(c.am_game_path_cost(handle_of(self), id,
        frame:all_on_field(path, "a path"))))
end

-- True; or nil, and what is wrong.
function Game:conform(battles)
    local passed, message, details = c.am_game_conform(handle_of(self), battles or 6)
    if not passed and details.status == "callback-failed" then
        return nil, message, details
    end
    return checks.may(nil, passed, message, details)
end
