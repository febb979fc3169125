-- Heavy Fire, written again from docs/rules/heavy-fire.md as a ruleset with no C.
local am = require "armymen"

local M, S, W, K = "miss", "suppressed", "wounded", "killed"
local RESULTS, TOTALS = {M, S, W, K}, {}
for total = 1, 18 do
    TOTALS[total] = {[total] = RESULTS}
end

local function unit(worth, points, move, three_dice, two_dice, range, chart, officer)
    return {worth = worth, points = points, move = move, three_dice = three_dice,
        two_dice = two_dice, range = range, chart = chart, officer = officer}
end

local heavy_fire = am.ruleset{
    name = "heavy-fire-in-lua",
    facing = true,
    options = {
        point_limit = {default = 15, rule = "HF-1"},
        officer_limit = {default = 2, rule = "HF-1"},
        activations = {least = 1, most = 20000, default = 2, rule = "HF-3"},
        cover_reach = 2, waist_percent = 50, window_reach = 1,
        cover_save = {least = 3, most = 19, default = 10, rule = "HF-8"},
        suppression = {least = 1, most = 100, default = 2, rule = "HF-9"},
        wounded_move_percent = {most = 100, default = 50, rule = "HF-10"},
        second_wound_kills = {type = "flag", rule = "HF-10"},
        officer_reach = {type = "length", default = 4, rule = "HF-11"},
        reload = {type = "flag", rule = "HF-12"},
        shots_per_load = {least = 1, most = 100, default = 3, rule = "HF-12"},
        scale = {type = "decimal", least = 0.01, most = 100, default = 1, rule = "HF-15"},
    },
    columns = {
        charts = TOTALS,
        units = {
            worth = "integer", points = {least = 1, most = 100, default = 2}, move = "length",
            three_dice = "length", two_dice = "length", range = "length", chart = "charts",
            officer = "flag",
        },
    },
    tables = {
        charts = {
            rifle =              {M, M, M, M, W, W, W, K, K, S, S, W, W, W, W, W, W, W},
            ["submachine-gun"] = {M, M, M, M, S, S, S, S, W, W, W, K, K, K, K, K, K, K},
            ["machine-gun"] =    {M, M, M, M, S, S, S, W, W, K, K, K, K, K, K, K, K, K},
            pistol =             {M, M, M, M, W, W, W, W, W, W, K, K, K, K, K, K, K, K},
        },
        units = {
            {rifleman =              unit(2, 2, 5, 4, 10, 12, "rifle")},
            {["submachine-gunner"] = unit(3, 2, 4, 3, 6, 9, "submachine-gun")},
            {["machine-gunner"] =    unit(4, 1, 3, 4, 6, 9, "machine-gun")},
            {officer =               unit(6, 2, 5, 3, 5, 7, "pistol", true)},
        },
    },
    state = {
        piece = {
            suppressed = {most = 100, tone = "hindrance", rule = "HF-9"},
            wounded = {type = "flag", tone = "harm", rule = "HF-10"},
            shots = {most = 100, rule = "HF-12"},
        },
    },
    rules = {
        ["HF-1"] = "A squad is limited in its worth and its officers.",
        ["HF-3"] = "The sides take goes, in each of which a few units are activated.",
        ["HF-4"] = "An activated unit spends its points on moves and shots.",
        ["HF-6"] = "The range gives the dice, and the firer's chart turns their total to a result.",
        ["HF-8"] = "A target in cover is unharmed if three dice reach the save.",
        ["HF-9"] = "A suppressed unit sits out its next activations.",
        ["HF-10"] = "A wounded unit has only part of its move.",
        ["HF-11"] = "No unit near one of its officers can be suppressed.",
        ["HF-12"] = "A unit spends a point reloading after so many shots.",
        ["HF-15"] = "The scale multiplies every move, range and reach.",
    },
    events = {
        suppressed = "{target} is suppressed, with activations to sit out: {amount}",
        wounded = "{target} is wounded",
        reloaded = "{actor} reloads",
        recovered = "{actor} is no longer suppressed",
    },
    turn = {points = "points", activations = "activations", initiative = "runs-on", rule = "HF-3"},
}

-- The library keeps lengths in whole hundredths of an inch.
local function hundredths(inches)
    return math.floor(inches * 100 + 0.5)
end

local function percent_of(inches, percent)
    return math.floor(hundredths(inches) * percent / 100) / 100
end

local function scaled(inches, scale)
    return scale == 1 and inches or percent_of(inches, hundredths(scale))
end

-- GR-1 allows for the rounding of a table that is measured in centimeters.
local function dice_at(firer, distance, options)
    local scale = options.scale
    distance = options.measure == "inches" and distance or (hundredths(distance) - 2) / 100
    return distance > scaled(firer.range, scale) and 0
        or distance <= scaled(firer.three_dice, scale) and 3
        or distance <= scaled(firer.two_dice, scale) and 2
        or 1
end

heavy_fire:resolver("shot", {
    inputs = {
        {unit = "units"}, {distance = "length"}, {cover = "flag"}, {near_officer = "flag"},
        {wounded = "flag"},
    },
    outcomes = RESULTS, extras = {"total"}, rule = "HF-6",
    says = "{unit} at {distance}{cover? into cover}",
}, function(shot, dice)
    local firer, options = shot.unit, shot.options
    local count = dice_at(firer, shot.distance, options)
    if count == 0 then
        return nil, "that is out of range", "HF-6"
    end
    local total = dice:throw{count = count, purpose = "shot", rule = "HF-6"}
    local result = firer.chart[math.max(1, math.min(total, 18))]

    if result == S and shot.near_officer then
        result = M
        shot:explain("an officer prevents suppression", "HF-11")
    elseif result == W and shot.wounded then
        result = options.second_wound_kills and K or M
        shot:explain(result == K and "a second wound kills" or "a second wound adds nothing",
            "HF-10")
    end
    if result ~= M and shot.cover then
        local save = options.cover_save
        if dice:throw{count = 3, need = save, purpose = "cover", rule = "HF-8"} >= save then
            result = M
            shot:explain("the cover protects him", "HF-8")
        end
    end
    return result, 0, {total = total}
end)

local function near_officer(game, piece)
    for _, other in ipairs(game:pieces_near(piece, scaled(game.officer_reach, game.scale))) do
        if other.officer and other.side == piece.side then
            return true
        end
    end
    return false
end

heavy_fire:action("shoot", {role = "attack", reach = "range", sight = true, rule = "HF-6"},
    function(act, order)
        local game, firer, target = act.game, order.actor, order.target
        local sight = game:sight(firer, target)
        local result = act:resolve("shot", {
            unit = firer.type, distance = sight.distance, cover = sight.cover,
            near_officer = near_officer(game, target), wounded = target.wounded,
        }).outcome
        if game.reload then
            act:set(firer, "shots", firer.shots + 1)
        end
        if result == K then
            act:kill(target, firer)
        elseif result == W then
            act:set(target, "wounded", true)
            act:tell("wounded", order, "HF-10")
        elseif result == S then
            act:set(target, "suppressed", game.suppression)
            act:tell("suppressed", {actor = firer, target = target, amount = game.suppression},
                "HF-9")
        end
    end)

local function must_reload(act, piece)
    local shots = piece.shots
    return shots > 0 and shots >= act.game.shots_per_load
end

heavy_fire:check("shoot", function(act, order)
    if must_reload(act, order.actor) then
        return order.actor.label .. " must reload first", "HF-12"
    end
end)

heavy_fire:action("reload", {
    rule = "HF-12",
    urgent = must_reload,
    check = function(_, order) return order.actor.shots == 0 and "there is nothing to reload" end,
    apply = function(act, order)
        act:set(order.actor, "shots", 0)
        act:tell("reloaded")
    end,
})

heavy_fire:action("move", {allowance = "move", rule = "HF-4"})
heavy_fire:amount("actions.move.allowance", function(act, piece, move)
    return piece.wounded and percent_of(move, act.game.wounded_move_percent) or move
end)

heavy_fire:amount("turn.ready", function(_, piece) return piece.suppressed == 0 end)

-- A suppressed unit that the round passed by has sat out one activation.
heavy_fire:on("end_turn", function(act)
    for _, piece in ipairs(act.game:pieces()) do
        if piece.suppressed > 0 and not piece.activated then
            act:set(piece, "suppressed", piece.suppressed - 1)
            if piece.suppressed == 0 then
                act:tell("recovered", {actor = piece}, "HF-9")
            end
        end
    end
end)

heavy_fire:define("setup.check", function(act)
    local game = act.game
    for _, side in ipairs(game:sides()) do
        local worth, officers = 0, 0
        for _, piece in ipairs(side:pieces()) do
            worth, officers = worth + piece.worth, officers + (piece.officer and 1 or 0)
        end
        if officers > game.officer_limit or worth > game.point_limit then
            return ("%s has %d points and %d officers"):format(side.name, worth, officers), "HF-1"
        end
    end
end)

return heavy_fire
