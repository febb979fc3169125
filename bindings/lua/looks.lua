-- What to draw for a unit or a type, and what a player must be shown.
local layers = ...
local c, checks, games, rules = layers.c, layers.checks, layers.game, layers.rules
local must, some, Game = checks.must, checks.some, games.methods

local function read_look(call, handle, which)
    local raw = c.am_look()
    must(call(handle, which, raw))
    local look = checks.copy(raw, "figure machine squad token men turret price")
    look.price_text = some(raw.price_text)
    return look
end

function rules.methods:look(unit_type)
    return read_look(c.am_rules_look, rules.handle_of(self), unit_type)
end

function Game:look(unit)
    return read_look(c.am_game_look, games.handle_of(self), games.unit_id(self, unit))
end

function Game:status(of)
    local handle, raw = games.handle_of(self), c.am_gauge()
    local holder, id =
        games.holder_of(self, of, "a status is of the game, a side, a group or a unit")
    return checks.list(c.am_game_gauge_count(handle, holder, id), function(i)
        must(c.am_game_gauge(handle, holder, id, i, raw))
        local gauge = checks.copy(raw, "name kind tone text")
        gauge.number, gauge.most = checks.narrowed(raw.number), some(checks.narrowed(raw.most))
        gauge.rule = some(raw.rule)
        return setmetatable(gauge, layers.outcome.told)
    end)
end
