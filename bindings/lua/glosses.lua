-- The methods that take a host's places and lengths also tell their failures in its terms.
local layers = ...
local games = layers.game

local function gloss(game, message)
    if not games.handles[game] or message:find(" (to the host, ", 1, true) then
        return message
    end
    local in_inches = game:get(nil, "measure") == "inches"
    return games.frame_of(game):gloss(message, in_inches and 1 or 1 / 2.54)
end

-- What a callback raised goes on unchanged.
local function finish(game, returned, ...)
    local result, message, details = ...
    if not returned then
        error(type(result) == "string" and result:find("^armymen: ") and gloss(game, result)
            or result, 0)
    elseif result == nil and message then
        return nil, gloss(game, message), details
    end
    return ...
end

local function add_glosses(methods, names, game_of)
    for name in names:gmatch("%S+") do
        local method = methods[name]
        methods[name] = function(self, ...)
            local game = game_of(self)
            if game and games.handles[game] and games.frame_of(game).up then
                return finish(game, pcall(method, self, ...))
            end
            return method(self, ...)
        end
    end
end

add_glosses(games.methods, [[add_unit add_terrain enlist apply relay check odds attack_odds route
    suppose sight unit_at pieces_near terrain_along elevation path_cost]], layers.checks.itself)
add_glosses(layers.umpire.methods, [[move place change_terrain]], layers.umpire.game_of)
