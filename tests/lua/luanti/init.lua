-- Plays the player for test_luanti.py, and logs what he is told. A headless server has no real one.
local PLAN = minetest.settings:get("driver.plan")
local MOST_STEPS = 5000
local LOW, HIGH = vector.new(0, 0, 0), vector.new(31, 15, 31)

local function report(...)
    minetest.log("action", "[driver] " .. table.concat({...}, " "))
end

local inventory = minetest.create_detached_inventory("kit", {})
inventory:set_size("main", 32)

local keys = {sneak = false}

local function player_named(name)
    return {
        is_player = function() return true end,
        get_player_name = function() return name end,
        get_pos = function() return vector.new(16, 2, 16) end,
        get_look_horizontal = function() return 0 end,
        get_player_control = function() return keys end,
        get_inventory = function() return inventory end,
    }
end

local ann = player_named("ann")
minetest.get_player_by_name = function() return ann end

local function command(typed)
    local done, answer = minetest.registered_chatcommands.battle.func("ann", typed)
    return tostring(done), answer or "usage"
end

local function entities(name)
    local found = {}
    for _, entity in pairs(minetest.luaentities) do
        found[#found + 1] = entity.name == name and entity.object:get_pos() and entity or nil
    end
    return found
end

local rolls, over = 0, false

function minetest.chat_send_player(_, text)
    text = minetest.strip_colors(text)
    report("chat", text)
    rolls = rolls + (text:find(" fires ") and 1 or 0)
    over = over or text:find(" wins ") or text:find("draw") or text:find("cannot go on")
    if over then
        report("end", command("status"))
    end
end

-- A floor, and across it a wall of the given node that is too high to climb.
local function build(wall, door)
    for x = LOW.x, HIGH.x do
        for z = LOW.z, HIGH.z do
            minetest.set_node({x = x, y = 0, z = z}, {name = "basenodes:stone"})
        end
        for y = 1, x ~= door and 3 or 0 do
            minetest.set_node({x = x, y = y, z = 16}, {name = wall})
        end
    end
end

local function place(item, x, z)
    local pointed = {type = "node", under = vector.new(x, 0, z), above = vector.new(x, 1, z)}
    local stack = inventory:remove_item("main", "army_men:" .. item)
    inventory:add_item("main", stack:get_definition().on_place(stack, ann, pointed))
end

local function deploy(side, z)
    for i, kind in ipairs{"rifleman", "rifleman", "rifleman", "machine_gunner", "grenadier"} do
        place(side .. "_" .. kind, 6 + 2 * i, z)
    end
end

local function wait_until(is_so)
    for _ = 1, MOST_STEPS do
        if is_so() then
            return
        end
        coroutine.yield()
    end
    error(debug.traceback("the driver waited in vain"))
end

local function start(wall, door)
    build(wall, door)
    command("kit")
    deploy("green", 10)
    deploy("tan", 22)
    report("start", command("start 7"))
end

local function finish()
    wait_until(function() return over and command("status") == "false" end)
    wait_until(function() return #entities("army_men:figure") == 0 end)
    report("toys", #entities("army_men:toy"))
end

local plans = {resume = finish}

function plans.begin()
    start("basenodes:stone", 20)
end

function plans.whole()
    plans.begin()
    finish()
end

function plans.half()
    plans.begin()
    wait_until(function() return rolls >= 3 and #entities("army_men:figure") > 0 end)
    report("figures", #entities("army_men:figure"))
end

-- The same wall with no door, for three turns of stone and then of glass.
function plans.walls()
    start("basenodes:stone")
    wait_until(function() return select(2, command("status")):find("^Turn 4") end)
    report("rolls through stone", rolls)
    build("driver:glass")
    wait_until(function() return rolls > 0 end)
    report("stop", command("stop"))
    report("toys", #entities("army_men:toy"))
end

function plans.mistakes()
    build("air")
    for _, typed in ipairs{"start", "stop", "dance", "kit"} do
        report(typed, command(typed))
    end
    place("green_rifleman", 8, 8)
    place("green_rifleman", 8, 8)
    report("alone", command("start"))
    local toy = entities("army_men:toy")[1]
    minetest.check_player_privs = function() return false end
    toy:on_punch(player_named("bob"))
    report("toys", #entities("army_men:toy"))
    toy:on_punch(ann)
    report("toys", #entities("army_men:toy"))

    deploy("green", 10)
    deploy("tan", 22)
    minetest.is_protected = function(_, name) return name == "bob" end
    report("protected", select(2, minetest.registered_chatcommands.battle.func("bob", "start")))
    report("seed", command("start \27(c@red)x"))
    command("start 7")
    report("again", command("start"))
    wait_until(function() return command("pause") == "true" end)
    local position = select(2, command("status"))
    for _ = 1, 20 do
        coroutine.yield()
    end
    report("paused", tostring(position == select(2, command("status"))))
end

-- The first block of a field fails twice, and in a second battle for ever.
function plans.cancelled()
    local emerge_area, after, asked, failures = minetest.emerge_area, minetest.after, 0, 2
    minetest.after = function(_, ...) return after(0, ...) end
    function minetest.emerge_area(low, high, callback)
        asked = asked + 1
        local failure = asked <= failures
            and (asked == 2 and minetest.EMERGE_ERRORED or minetest.EMERGE_CANCELLED)
        emerge_area(low, high, function(block, action, remaining)
            callback(block, failure or action, remaining)
            failure = nil
        end)
    end
    plans.begin()
    wait_until(function() return command("stop") == "true" end)
    report("asked", asked)

    failures = math.huge
    report("start", command("start 7"))
    wait_until(function() return not select(2, command("status")):find("being loaded") end)
    report("toys", #entities("army_men:toy"))
end

function plans.clicks()
    command("kit")
    minetest.set_node({x = 8, y = 0, z = 8}, {name = "driver:door"})
    for _, sneak in ipairs{false, true} do
        keys.sneak = sneak
        place("green_rifleman", 8, 8)
        report("toys", #entities("army_men:toy"))
    end
end

function plans.ask()
    report("ask", command("start"))
end

minetest.register_node("driver:glass", {drawtype = "glasslike"})
minetest.register_node("driver:door", {
    on_rightclick = function(_, node, player)
        report("clicked", node.name, player:get_player_name())
    end,
})

local play = coroutine.wrap(function()
    local blocks = {}
    for corner = 0, 3 do
        blocks[corner + 1] = vector.new(corner % 2 * 16, 0, corner < 2 and 0 or 16)
        minetest.forceload_block(blocks[corner + 1])
    end
    local there = false
    minetest.emerge_area(LOW, HIGH, function(_, _, remaining) there = remaining == 0 end)
    for _, block in ipairs(blocks) do
        wait_until(function() return there and minetest.compare_block_status(block, "active") end)
    end
    plans[PLAN]()
    minetest.request_shutdown()
    wait_until(function() return false end)
end)
minetest.register_globalstep(function() play() end)
