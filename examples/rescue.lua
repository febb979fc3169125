-- A rescue mission: timed reinforcements, a house rule, a bot, and victory terms of its own.
--
--     lua examples/rescue.lua [SEED]
local am = require "armymen"

local LANDING_ZONE, ZONE_RADIUS = {5, 5}, 4
local PATROL_ROAD = {46, 34}

local function distance(a, b)
    return math.sqrt((a[1] - b[1]) ^ 2 + (a[2] - b[2]) ^ 2)
end

-- A green man who comes within 3 inches gets the pilot on his feet.
local function find_the_pilot(event)
    local pilot = event.game:unit("Pilot")
    if event.side == "green" and distance(event.to, pilot.at) <= 3 and not pilot.values.found then
        pilot.values.found = true
    end
end

local function is_clear(game, at)
    for _, unit in ipairs(game:units()) do
        if unit.in_play and distance(unit.at, at) <= 1 then
            return false
        end
    end
    return true
end

-- Every third turn, two more of tan's men come down the road.
local function send_a_patrol(event)
    if event.turn % 3 == 0 then
        for man = 0, 1 do
            local at = {PATROL_ROAD[1], PATROL_ROAD[2] - 2 * man}
            if not event.game:over() and is_clear(event.game, at) then
                assert(event.game:add_unit{side = "tan", type = "rifleman", at = at})
            end
        end
    end
end

-- Until he is found, the pilot does nothing, and nobody knows to fire at him.
local function pilot_lies_low(game, action)
    local pilot = game:unit("Pilot")
    local involved = action.actor == pilot.id or action.target == pilot.id
    if involved and action.kind ~= "pass" and not pilot.values.found then
        return "the pilot has not been found"
    end
end

local function bring_him_home(game, out_of_turns)
    local pilot = game:unit("Pilot")
    if pilot.in_play and distance(pilot.at, LANDING_ZONE) <= ZONE_RADIUS then
        return "green"
    elseif out_of_turns or not pilot.in_play then
        return "tan"
    end
end

-- Fights as the greedy bot does, but marches on the pilot, and then sends him home.
local function rescuer(view)
    local action, pilot = assert(view:choose()), view:unit("Pilot")
    local found = pilot.values.found == true
    if action.actor == nil or action.kind == "shoot" or action.kind == "fight" then
        return action
    elseif found == (action.actor == pilot.id) then
        return assert(view:route(action.actor, found and LANDING_ZONE or pilot.at)).action
    end
    return action
end

-- With the names that rescue.py gives them, each language loads the other's saves.
local script = am.script()
    :on("moved", find_the_pilot, "find_the_pilot")
    :on("turn", send_a_patrol, "send_a_patrol")
    :veto(pilot_lies_low, "pilot_lies_low")
    :victory(bring_him_home, "bring_him_home")
    :bot(rescuer, "rescuer")

local file = arg[0]:gsub("rescue%.lua$", "scenarios/rescue.yaml")
local game = assert(am.game{file = file, seed = arg[1] or 7, script = script})
game:set_bot("green", "rescuer")
for _, kind in ipairs{"arrived", "killed", "game-over"} do
    game:on(kind, function(event) print(("turn %d: %s"):format(event.turn, event.text)) end)
end
assert(game:play())
print(game:winner() .. " " .. game:hash())
