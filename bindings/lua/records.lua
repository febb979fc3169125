-- Actions, events and terrain, between plain tables and the library's structs.
local layers = ...
local c, checks, games, outcome = layers.c, layers.checks, layers.game, layers.outcome
local some, frame_of, fields_in = checks.some, games.frame_of, layers.kinds.fields_in
local records = {}

function records.read_action(frame, raw)
    return {
        kind = raw.kind,
        actor = some(raw.actor),
        target = some(raw.target),
        path = raw.point_count > 0 and frame:points(raw.path) or nil,
        facing = raw.has_facing and raw.facing or nil,
        at = raw.has_at and frame:point(raw.at) or nil,
        type = some(raw.type),
        pose = some(raw.pose),
        weapon = some(raw.weapon),
        amount = some(raw.amount),
        text = some(raw.text),
    }
end

function records.write_action(game, action, into)
    local raw, frame = into or c.am_action(), frame_of(game)
    checks.keys(action, "an action",
        "kind actor target path facing at type pose weapon amount text")
    raw.kind, raw.weapon = action.kind, action.weapon or ""
    raw.type, raw.pose = action.type or "", action.pose or ""
    raw.amount, raw.text = action.amount or 0, action.text or ""
    raw.actor, raw.target = games.unit_id(game, action.actor), games.unit_id(game, action.target)
    raw.path = frame:all_on_field(action.path or {}, "a path")
    raw.has_facing, raw.facing = action.facing ~= nil, action.facing or 0
    if action.at ~= nil then
        raw.has_at, raw.at = true, {frame:on_field(action.at, "at")}
    end
    return raw
end

function records.read_event(game, index)
    local raw, frame = games.read(game, c.am_game_event, c.am_event, index), frame_of(game)
    local event, set = checks.copy(raw, "kind text turn amount effect"), fields_in(raw.fields)
    event.fields, event.cause = set, set.cause and raw.cause + 1
    event.rule, event.side = some(raw.rule), games.side_name(game, raw.side)
    event.actor, event.target = some(raw.actor), some(raw.target)
    event.area, event.group = some(raw.area), some(raw.group)
    event.origin, event.to = set.origin and frame:point(raw.origin), set.to and frame:point(raw.to)
    event.path, event.facing = frame:points(raw.path), set.facing and raw.facing
    event.radius = some(frame:length(raw.radius))
    if set.outcome then
        local rolled = games.read(game, c.am_game_event_outcome, c.am_outcome, index)
        event.outcome = outcome.read(rolled, c.am_game_rules, games.handle_of(game))
    end
    return setmetatable(event, outcome.told)
end

function records.events_from(game, first)
    return checks.list(games.now(game).event_count - first, function(i)
        return records.read_event(game, first + i)
    end)
end

-- Makes a change with a C call, and gives its events or its refusal.
function records.telling(game, change, ...)
    local before = games.now(game).event_count
    return checks.may(function()
        return records.events_from(games.weigh(game), before)
    end, change(games.handle_of(game), ...))
end

records.TERRAIN_KEYS = "kind name at size radius corners height angle"

function records.write_terrain(frame, terrain)
    checks.keys(terrain, "terrain", records.TERRAIN_KEYS)
    local raw = c.am_terrain()
    if checks.one_of(terrain, "terrain", "at corners") == "at" then
        raw.at = {frame:on_field(terrain.at, "at")}
    else
        raw.corners = frame:all_on_field(terrain.corners, "corners")
    end
    raw.kind, raw.name = terrain.kind or "obstacle", terrain.name or ""
    raw.radius, raw.angle = frame:inches(terrain.radius or 0, "radius"), terrain.angle or 0
    raw.height = frame:inches(terrain.height or 0, "height")
    raw.width, raw.depth = frame:size_in_inches(terrain.size or {0, 0}, "size")
    return raw
end

return records
