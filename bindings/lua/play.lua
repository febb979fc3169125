-- Playing a game, by hand or by bot, and taking actions back.
local layers = ...
local c, checks, games, records = layers.c, layers.checks, layers.game, layers.records
local must, may, source_of = checks.must, checks.may, layers.dice.source_of
local Game, handle_of, frame_of = games.methods, games.handle_of, games.frame_of
local telling, write_action = records.telling, records.write_action

function Game:start(dice)
    return telling(self, c.am_game_start, source_of(dice))
end

function Game:menu(unit)
    local handle, raw = handle_of(self), c.am_action()
    local menu = unit == nil and must(c.am_game_menu(handle))
        or must(c.am_game_piece_menu(handle, games.unit_id(self, unit)))
    return checks.list(c.am_menu_count(menu), function(i)
        must(c.am_menu_get(menu, i, raw))
        return records.read_action(frame_of(self), raw)
    end)
end

function Game:route(unit, to)
    local move, raw, frame = c.am_action(), c.am_route(), frame_of(self)
    local x, y = frame:on_field(to, "to")
    return may(function()
        return {
            action = records.read_action(frame, move), arrives = raw.arrives,
            to = frame:point(raw.to),
            cost = frame:length(raw.cost), allowance = frame:length(raw.allowance),
        }
    end, c.am_game_route(handle_of(self), games.unit_id(self, unit), x, y, move, raw))
end

function Game:check(action)
    return may(nil, c.am_game_check(handle_of(self), write_action(self, action)))
end

function Game:odds(action)
    return may(layers.odds.read, c.am_game_odds(handle_of(self), write_action(self, action)))
end

-- Of one whole attack, or of a list of them on one target.
function Game:attack_odds(attacks, measure)
    local listed = type(attacks) == "table" and (attacks[1] or not next(attacks))
    local raw = {}
    for i, attack in ipairs(listed and attacks or {attacks or false}) do
        raw[i] = write_action(self, attack)
    end
    measure = measure or "enemies-lost"
    return may(layers.odds.read, c.am_game_attack_odds(handle_of(self), raw, measure))
end

function Game:apply(action, dice)
    return telling(self, c.am_game_apply, write_action(self, action), source_of(dice))
end

-- For an action made on the view of the side to act. It gives no events: they are the umpire's.
function Game:relay(action, dice)
    local side = Game.side_to_act(self)
    local raw = write_action(side and must(Game.view(self, side)) or self, action)
    return may(nil, c.am_game_relay(handle_of(self), raw, source_of(dice)))
end

local function action_from(call, state)
    local raw = c.am_action()
    return may(function() return records.read_action(state.frame, raw) end, call(state.handle, raw))
end

function Game:choose()
    return action_from(c.am_game_choose, games.state_of(self))
end

function Game:step()
    return telling(self, c.am_game_step)
end

-- To the end, or for at most that many actions.
function Game:play(most_actions)
    if most_actions == 0 then
        checks.fail("play takes at least 1 action")
    end
    return may(nil, c.am_game_play(handle_of(self), most_actions or 0))
end

function Game:undo(steps)
    return may(nil, c.am_game_undo(handle_of(self), steps or 1))
end

function Game:redo(steps)
    return telling(self, c.am_game_redo, steps or 1)
end

function Game:events()
    return records.events_from(self, 0)
end

function Game:clear_events()
    c.am_game_clear_events(handle_of(self))
end

function Game:record_events(record)
    c.am_game_record_events(handle_of(self), record)
end

local thoughts = layers.class("thought")
local Thought = thoughts.methods

-- Begins what choose() does, to carry it on a slice at a time.
function Game:think()
    local game = games.state_of(self)
    return may(function(handle)
        return thoughts.wrap{handle = handle, callbacks = game.callbacks, frame = game.frame}
    end, c.am_thought_new(game.handle))
end

function Thought:advance(most_actions)
    must(c.am_thought_advance(thoughts.handle_of(self), most_actions))
    return Thought.done(self)
end

function Thought:done()
    return c.am_thought_done(thoughts.handle_of(self))
end

function Thought:action()
    return action_from(c.am_thought_action, thoughts.state_of(self))
end
