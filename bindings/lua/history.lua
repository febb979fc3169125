-- What has been done in a game: its events, its actions with their dice, and taking those back.
local layers = ...
local c, checks, games, records = layers.c, layers.checks, layers.game, layers.records
local must, may = checks.must, checks.may
local Game, handle_of = games.methods, games.handle_of

function Game:events()
    return records.events_from(self, 0)
end

-- C's index for a place in the list of events, which may be at most `beyond` past its end.
local function event_index(game, place, beyond)
    local count = games.now(game).event_count
    checks.expect(place, "number", "an event's index")
    if place % 1 ~= 0 or place < 1 or place > count + beyond then
        checks.fail(("there is no event %s, of %d"):format(tostring(place), count))
    end
    return place - 1
end

function Game:event(index)
    return records.read_event(self, event_index(self, index, 0))
end

function Game:events_json(first)
    return must(c.am_game_events_json(handle_of(self), event_index(self, first or 1, 1)))
end

function Game:clear_events()
    c.am_game_clear_events(handle_of(self))
end

function Game:record_events(record)
    c.am_game_record_events(handle_of(self), record)
end

local function read_entry(game, history, index)
    local raw = c.am_entry()
    must(c.am_history_get(history, index, raw))
    local entry = checks.copy(raw, "kind turn supplied follows")
    entry.side = games.side_name(game, raw.side)
    entry.dice = checks.list(raw.face_count, function(die)
        return c.am_history_face(history, index, die)
    end)
    if entry.kind == "action" then
        local action = c.am_action()
        must(c.am_history_action(history, index, action))
        entry.action = records.read_action(games.frame_of(game), action)
    end
    return entry
end

function Game:history()
    return may(function(history)
        return checks.list(c.am_history_count(history), function(i)
            return read_entry(self, history, i)
        end)
    end, c.am_game_history(handle_of(self)))
end

function Game:undo(steps)
    return may(nil, c.am_game_undo(handle_of(self), steps or 1))
end

function Game:redo(steps)
    return records.telling(self, c.am_game_redo, steps or 1)
end
