-- Playing a game, by hand or by bot.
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

function Game:menu_json(unit)
    local id = unit == nil and 0 or Game.unit(self, unit).id
    return must(c.am_game_menu_json(handle_of(self), id))
end

-- A player typed the order, so whatever is wrong with it is an answer, and not an error.
function Game:parse(order)
    local raw, handle = c.am_action(), handle_of(self)
    checks.expect(order, "string", "an order")
    local parsed, message, details = c.am_game_parse(handle, order, raw)
    if not parsed then
        return nil, message, details
    end
    return records.read_action(frame_of(self), raw)
end

function Game:spell(action)
    return must(c.am_game_spell(handle_of(self), write_action(self, action)))
end

function Game:route(unit, to)
    local move, raw, frame = c.am_action(), c.am_route(), frame_of(self)
    local x, y = frame:on_field(to, "to")
    return may(function()
        return {
            action = records.read_action(frame, move), arrives = raw.arrives,
            to = frame:point(raw.to),
            cost = frame:length(raw.cost), allowance = frame:length(raw.allowance),
            reachable = raw.reachable, unreachable = raw.unreachable,
        }
    end, c.am_game_route(handle_of(self), games.unit_id(self, unit), x, y, move, raw))
end

function Game:check(action)
    return may(nil, c.am_game_check(handle_of(self), write_action(self, action)))
end

function Game:odds(action, supposed)
    local raw = write_action(self, action)
    return may(layers.odds.read, games.ask(self, {raw.actor}, supposed, function(handle)
        return c.am_game_odds(handle, raw)
    end))
end

-- Of one whole attack, or of a list of them on one target.
function Game:attack_odds(attacks, measure, supposed)
    local listed = type(attacks) == "table" and (attacks[1] or not next(attacks))
    local raw, actors = {}, {}
    for i, attack in ipairs(listed and attacks or {attacks or false}) do
        raw[i] = write_action(self, attack)
        actors[i] = raw[i].actor
    end
    return may(layers.odds.read, games.ask(self, actors, supposed, function(handle)
        return c.am_game_attack_odds(handle, raw, measure or "enemies-lost")
    end))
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
    local played, message, details = c.am_game_play(handle_of(self), most_actions or 0)
    games.weigh(self)
    return may(nil, played, message, details)
end

local thoughts = layers.class("thought")
local Thought = thoughts.methods

-- Begins what choose() does, to carry it on a slice at a time.
function Game:think()
    local game = games.state_of(self)
    return may(function(handle)
        c.weigh(game.handle, 0, false) -- for the thought's own copy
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
