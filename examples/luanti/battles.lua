-- Battles, one for each player: starting them, playing them on, and keeping them in mod storage.
local am, rules, soldiers, world = ...
local battles = {}

local MUSTER_RADIUS, EARSHOT, MARGIN, MOST_SOLDIERS = 32, 64, 6, 100
local MICROSECONDS_A_STEP = 10000 -- after which a battle begins no more actions
local TRIES_TO_LOAD = 10

local function setting(name, usual, least)
    return math.max(least, tonumber(minetest.settings:get("army_men." .. name)) or usual)
end

local ACTIONS_A_STEP = setting("actions_per_step", 3, 1)
local SECONDS_A_ROLL = setting("seconds_per_roll", 0.5, 0)

local storage = minetest.get_mod_storage()

-- By owner. Each has the `record` that is stored, and a `game` once its ground is loaded.
local running = {}

local function tell(battle, text, side)
    local record = battle.record
    text = side and minetest.colorize(soldiers.COLORS[side], text) or text
    minetest.chat_send_player(record.owner, text)
    for _, player in ipairs(minetest.get_connected_players()) do
        local name = player:get_player_name()
        if name ~= record.owner and vector.distance(player:get_pos(), record.center) <= EARSHOT then
            minetest.chat_send_player(name, text)
        end
    end
end

-- A node is an inch, and the field begins at a node's corner, so the squares on which the bots find
-- their way are the nodes themselves.
local function frame_of(record)
    return {origin = {x = record.low.x - 0.5, y = record.level, z = record.low.z - 0.5}, up = "y"}
end

local function store(battle)
    battle.record.save = battle.game:save()
    storage:set_string(battle.record.owner, minetest.serialize(battle.record))
end

-- They are toys, so the fallen too get up and go back to their places.
local function pack_up(battle)
    running[battle.record.owner] = nil
    storage:set_string(battle.record.owner, "")
    for _, figure in pairs(battle.figures) do
        figure:remove()
    end
    for _, soldier in ipairs(battle.record.soldiers) do
        soldiers.stand(soldier)
    end
end

local function abandon(battle, why)
    minetest.log("error", "[army_men] " .. why)
    tell(battle, "The battle cannot go on. The server's log has the cause.")
    pack_up(battle)
end

local function show(battle, unit)
    battle.figures[unit.id] = soldiers.pose(battle.figures[unit.id], unit)
end

local function draw_tracer(from, to)
    local SECONDS = 0.2
    minetest.add_particle{
        pos = vector.offset(from, 0, 1.4, 0), expirationtime = SECONDS, size = 1.5, glow = 14,
        velocity = vector.divide(vector.subtract(to, from), SECONDS),
        texture = "[combine:2x2^[noalpha^[colorize:#ffe070:255",
    }
end

local function narrate(battle, event, is_the_end)
    local actor = event.actor and battle.game:unit(event.actor)
    local target = event.target and battle.game:unit(event.target)
    for _, unit in pairs{actor, target} do
        show(battle, unit)
    end
    if actor and target and (event.effect == "shot" or event.effect == "blast") then
        draw_tracer(actor.at, target.at)
    end
    if event.outcome or event.effect == "loss" or is_the_end then
        tell(battle, event.text, event.side)
        battle.wait = SECONDS_A_ROLL * (is_the_end and 10 or 1)
    end
end

local function resume(battle)
    local record, script = battle.record
    script, battle.look_again = world.script(record.level)
    local game, why_not = am.load{save = record.save, script = script, frame = frame_of(record)}
    if not game then
        return abandon(battle, why_not)
    end
    battle.game = game
end

-- Ground that had not been generated would be a wall in one run, and open in the next. The server
-- may cancel a block that it is busy with, so it is asked again.
local function load_ground(battle, tries_left)
    local whole = true
    minetest.emerge_area(battle.record.low, battle.record.high, function(_, action, remaining)
        whole = whole and action ~= minetest.EMERGE_CANCELLED and action ~= minetest.EMERGE_ERRORED
        if remaining > 0 then
            return
        elseif whole or tries_left == 1 then
            battle.ground = whole and "loaded" or "missing"
        else
            minetest.after(1, load_ground, battle, tries_left - 1)
        end
    end)
end

local function open(record)
    local battle = {record = record, figures = {}, wait = 0, unseen = math.huge}
    running[record.owner] = battle
    load_ground(battle, TRIES_TO_LOAD)
end

local function advance(battle)
    local game, deadline = battle.game, minetest.get_us_time() + MICROSECONDS_A_STEP
    if game:over() then
        return pack_up(battle)
    end
    battle.look_again()
    for _ = 1, ACTIONS_A_STEP do
        local events = assert(game:step())
        for i, event in ipairs(events) do
            narrate(battle, event, i == #events and game:over())
        end
        if game:over() or battle.wait > 0 or minetest.get_us_time() > deadline then
            break
        end
    end
    game:clear_events()
    store(battle)
end

local function step(battle, seconds)
    if battle.ground == "missing" then
        tell(battle, "The field cannot be loaded. It may reach past the edge of the world.")
        return pack_up(battle)
    elseif not battle.game then
        return battle.ground and resume(battle)
    end
    battle.wait, battle.unseen = battle.wait - seconds, battle.unseen + seconds
    if battle.unseen > 1 then
        battle.unseen = 0
        for _, unit in ipairs(battle.game:units()) do
            show(battle, unit)
        end
    end
    if battle.wait <= 0 and not battle.record.paused then
        advance(battle)
    end
end

minetest.register_globalstep(function(seconds)
    for _, battle in pairs(running) do
        local done, why_not = xpcall(function() step(battle, seconds) end, am.traceback)
        if not done then
            abandon(battle, why_not)
        end
    end
end)

-- The map cannot be asked for until the server runs.
minetest.after(0, function()
    for owner, stored in pairs(storage:to_table().fields) do
        local record = not running[owner] and minetest.deserialize(stored)
        if record then
            open(record)
        end
    end
end)

-- Another player's toys join in, unless they stand on protected ground.
local function muster(owner, place)
    local toys = {}
    for _, toy in ipairs(soldiers.near(place, MUSTER_RADIUS)) do
        local node = vector.round(vector.offset(toy.soldier.at, 0, 0.5, 0))
        if toy.soldier.owner == owner or not minetest.is_protected(node, owner) then
            toys[#toys + 1] = toy
        end
    end
    return toys
end

-- The field goes round the soldiers, and its level is that of the middle one in height.
local function survey(owner, toys)
    local record, heights = {owner = owner, soldiers = {}}, {}
    local low, high = vector.copy(toys[1].soldier.at), vector.copy(toys[1].soldier.at)
    for i, toy in ipairs(toys) do
        local at = toy.soldier.at
        record.soldiers[i], heights[i] = toy.soldier, at.y
        low, high = vector.sort(low, at), select(2, vector.sort(high, at))
    end
    table.sort(heights)
    record.level = heights[math.ceil(#heights / 2)]
    record.low = {x = low.x - MARGIN, y = record.level - world.REACH - 1, z = low.z - MARGIN}
    record.high = {x = high.x + MARGIN, y = record.level + world.REACH + 2, z = high.z + MARGIN}
    record.center = vector.divide(vector.add(low, high), 2)
    return record
end

local function lay_out(record, seed)
    local game = am.game{
        rules = rules, seed = seed,
        field = {record.high.x - record.low.x + 1, record.high.z - record.low.z + 1},
        frame = frame_of(record), script = (world.script(record.level)),
    }
    game:add_side{name = "green"}
    game:add_side{name = "tan"}
    for _, soldier in ipairs(record.soldiers) do
        if not game:add_unit{
            side = soldier.side, type = soldier.type, at = soldier.at,
            facing = math.deg(soldier.yaw) + 90,
        } then
            return nil, ("The soldier at %s is above or below another.")
                :format(minetest.pos_to_string(soldier.at))
        end
    end
    for _, side in ipairs(game:sides()) do
        if side.in_play == 0 then
            return nil, ("No %s soldiers stand within %d nodes."):format(side.name, MUSTER_RADIUS)
        end
    end
    return game
end

-- Each of these gives what a chat command does: whether it worked, and what to say.

function battles.start(owner, place, seed)
    local toys = muster(owner, place)
    if running[owner] then
        return false, "You have a battle already. /battle stop ends it."
    elseif not pcall(am.dice, seed) then
        return false, "A seed is a whole number from 0 to 18446744073709551615."
    elseif #toys == 0 or #toys > MOST_SOLDIERS then
        return false, ("A battle needs from 2 to %d soldiers within %d nodes, and there are %d.")
            :format(MOST_SOLDIERS, MUSTER_RADIUS, #toys)
    end
    local record = survey(owner, toys)
    local game, why_not = lay_out(record, seed)
    if not game then
        return false, why_not
    end
    store{record = record, game = game}
    for _, toy in ipairs(toys) do
        soldiers.take_up(toy)
    end
    open(record)
    return true, ("%d soldiers take the field, with seed %s."):format(#toys, game:seed())
end

local function with_own_battle(act)
    return function(owner)
        local battle = running[owner]
        if not battle then
            return false, "You have no battle. /battle start begins one."
        elseif not battle.game then
            return false, "The field is still being loaded."
        end
        return true, act(battle, battle.game)
    end
end

battles.stop = with_own_battle(function(battle)
    pack_up(battle)
    return "The soldiers go back to their places."
end)

battles.pause = with_own_battle(function(battle)
    battle.record.paused = not battle.record.paused
    store(battle)
    return battle.record.paused and "The battle waits. /battle pause goes on." or "It goes on."
end)

battles.status = with_own_battle(function(_, game)
    local green, tan = game:sides()[1], game:sides()[2]
    return ("Turn %d: %d green and %d tan are standing. Seed %s, position %s.")
        :format(game:turn(), green.in_play, tan.in_play, game:seed(), game:hash())
end)

return battles
