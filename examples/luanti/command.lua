-- The /battle command. Nothing that a player types is ever sent back, or on to another.
local soldiers, battles, why_not = ...

local function give_kit(player)
    local inventory = player:get_inventory()
    for _, stack in ipairs(soldiers.kit) do
        if not inventory:contains_item("main", stack.name)
            and not inventory:add_item("main", stack):is_empty() then
            return false, "Your inventory has no room for the whole kit."
        end
    end
    return true, "Stand the two armies up, and then say /battle start."
end

minetest.register_chatcommand("battle", {
    params = "kit | start [<seed>] | pause | status | stop",
    description = "Get toy soldiers, and have those near you fight",
    privs = {interact = true},
    func = function(name, typed)
        local order, seed = typed:lower():match("^%s*(%S*)%s*(.-)%s*$")
        local player = minetest.get_player_by_name(name)
        if why_not then
            return false, why_not
        elseif not player and (order == "kit" or order == "start") then
            return false, "You must be in the world for that."
        elseif order == "start" then
            return battles.start(name, player:get_pos(), seed ~= "" and seed or math.random(999999))
        elseif seed == "" and order == "kit" then
            return give_kit(player)
        elseif seed == "" and (order == "pause" or order == "status" or order == "stop") then
            return battles[order](name)
        end
        return false -- the server shows the usage
    end,
})
