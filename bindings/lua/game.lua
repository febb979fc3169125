-- A whole game: its handle, its copies and its callbacks. Later layers add the other methods.
-- Units, groups and terrain are known by id or by name, and sides by name.
local layers = ...
local c, checks = layers.c, layers.checks
local must = checks.must

local games = layers.class("game", function(self)
    return ("game of %s, turn %d"):format(self:rules():name(), self:turn())
end)
local Game, state_of, handle_of = games.methods, games.state_of, games.handle_of

-- An observer of one game is nameless unless it is named, so a save does not need it.
layers.script.make_scriptable(games, c.am_game_use, c.am_game_rules, "")

games.make_closable(c.free_game)

-- Tells the collector of all that the game has grown by. An observer may have closed it.
function games.weigh(game)
    local state = games.handles[game] and state_of(game)
    if state then
        state.weight = c.weigh(state.handle, state.weight, state.is_first)
    end
    return game
end

-- The game has the callbacks and the frame of the state that it came from.
function games.lent(handle, source)
    return games.wrap{
        handle = handle, callbacks = source.callbacks, frame = source.frame or layers.frame.of(nil),
        weight = 0, is_first = source.weight == nil,
    }
end

function games.around(handle, source)
    return games.weigh(games.lent(handle, source))
end

function games.frame_of(game)
    return state_of(game).frame
end

-- The struct that a C call fills in about one thing.
function games.read(game, call, struct, which)
    local raw = struct()
    must(call(handle_of(game), which, raw))
    return raw
end

-- It is filled anew by each call, so read it at once.
function games.now(game)
    local state = state_of(game)
    state.summary = state.summary or c.am_summary()
    must(c.am_game_summary(state.handle, state.summary))
    return state.summary
end

function games.side_name(game, id)
    return id ~= 0 and games.read(game, c.am_game_side, c.am_side, id).name or nil
end

function games.side_id(game, name)
    return must(c.am_game_find_side(handle_of(game), checks.expect(name, "string", "a side")))
end

-- Each kind is numbered from 1, so a table is told by a field that only its kind has.
local function id_of(game, which, what, own_field, find)
    if type(which) == "table" and (which[own_field] == nil or which.id == nil) then
        checks.fail("that is not the table of " .. what)
    end
    local id = type(which) == "table" and which.id or which
    if type(id) == "string" then
        return must(find(handle_of(game), id))
    elseif id ~= nil and type(id) ~= "number" then
        checks.fail(("%s goes by its id, its name or its table, not %s"):format(what, type(id)))
    end
    return id or 0
end

function games.unit_id(game, which)
    return id_of(game, which, "a unit", "fate", c.am_game_find_piece)
end

function games.terrain_id(game, which)
    return id_of(game, which, "terrain", "corners", c.am_game_find_terrain)
end

function games.group_id(game, side, which)
    return id_of(game, which, "a group", "lost", function(handle, name)
        return c.am_game_find_group(handle, games.side_id(game, side), name)
    end)
end

-- A name is a side's, and a number a unit's. A table is told by a field that only its kind has.
function games.holder_of(game, of, refusal)
    local given = type(of) == "table" and of or {}
    if of == nil then
        return c.AM_OF_GAME, 0
    elseif type(of) == "string" or given.bot then
        return c.AM_OF_SIDE, games.side_id(game, given.name or of)
    elseif type(of) == "number" or given.fate then
        return c.AM_OF_PIECE, Game.unit(game, of).id
    elseif given.lost then
        local id = games.group_id(game, given.side, of)
        games.read(game, c.am_game_group, c.am_group, id) -- a wrong id would count no gauges
        return c.AM_OF_GROUP, id
    end
    checks.fail(refusal .. ", not of this " .. type(of))
end

-- A copy that goes on exactly as this game would. It has no events, and no past to undo.
function Game:clone()
    return games.around(must(c.am_game_clone(handle_of(self))), state_of(self))
end

-- The game as that side knows it: a playable game with its own ids, events and dice.
function Game:view(side, seed)
    return checks.may(function(view)
        return games.around(view, state_of(self))
    end, c.am_game_view(handle_of(self), games.side_id(self, side), seed or 0))
end

-- An imagined copy with the same ids, in which the unit stands there, ready to attack.
function Game:suppose(unit, at, facing)
    local state, id = state_of(self), games.unit_id(self, unit)
    local piece = games.read(self, c.am_game_piece, c.am_piece, id)
    local place = at == nil and piece.at or {state.frame:on_field(at, "at")}
    facing = facing == nil and piece.facing or facing
    return checks.may(function(copy)
        return games.around(copy, state)
    end, c.am_game_suppose(state.handle, id, place[1], place[2], facing))
end

-- Asks a question of the game; or, given {out_of_turn, at, facing}, of a copy in which each of
-- these units is ready, and the first stands there. A string is ignored, since a call such as
-- game:odds(assert(action, "why")) passes one.
function games.ask(game, units, supposed, question)
    if supposed == nil or type(supposed) == "string" then
        return question(handle_of(game))
    end
    checks.keys(supposed, "what is supposed", "out_of_turn at facing")
    local at, facing = supposed.at, supposed.facing
    for _, unit in ipairs((supposed.out_of_turn or at ~= nil or facing ~= nil) and units or {}) do
        if unit == 0 then
            checks.fail("nothing can be supposed without an actor")
        end
        local copy, message, details = Game.suppose(game, unit, at, facing)
        if not copy then
            return nil, message, details
        end
        game, at, facing = copy, nil, nil
    end
    return question(handle_of(game))
end

function Game:hash()
    return must(c.am_game_hash(handle_of(self)))
end

-- A copy: editing it does not change the game.
function Game:rules()
    local state = state_of(self)
    return layers.rules.copy_of(c.am_game_rules(state.handle), state)
end

function Game:drop_observers()
    local state, rest = state_of(self), {}
    must(c.am_game_drop_observers(state.handle))
    for _, callback in ipairs(state.callbacks) do
        rest[#rest + 1] = callback.role ~= "observe" and callback or nil
    end
    state.callbacks = rest
end

return games
