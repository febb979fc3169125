-- Soldiers as items, as toys that stand in the world, and as the figures that a battle moves.
local rules, mold_of = ... -- there are no rules if the library was not loaded
local soldiers = {COLORS = {green = "#5a9e3f", tan = "#d2b070"}}

-- An entity's position is its middle, and a soldier is two nodes tall.
local MIDDLE, LYING = vector.new(0, 1, 0), vector.new(0, 0.2, 0)

local function item_of(soldier)
    return ("army_men:%s_%s"):format(soldier.side, (soldier.type:gsub("-", "_")))
end

local function looks(more)
    more.visual, more.visual_size = "item", {x = 4 / 3, y = 4 / 3, z = 4 / 3}
    more.selectionbox = {-0.4, -1, -0.4, 0.4, 1, 0.4}
    return more
end

local function dress(object, soldier)
    object:set_armor_groups{immortal = 1}
    object:set_properties{
        wield_item = item_of(soldier), infotext = soldier.side .. " " .. soldier.type,
    }
end

-- A soldier is {side, type, owner, at, yaw}, and `at` is where his feet are.
function soldiers.stand(soldier)
    local middle = vector.add(soldier.at, MIDDLE)
    minetest.load_area(middle)
    return minetest.add_entity(middle, "army_men:toy", minetest.serialize(soldier))
end

-- A server that stops just after a removal may still save the entity, so it is emptied first.
function soldiers.take_up(toy)
    toy.soldier = nil
    toy.object:remove()
end

-- The toys near a place, in an order that does not depend on when each was loaded.
function soldiers.near(place, radius)
    local toys = {}
    for _, object in ipairs(minetest.get_objects_inside_radius(place, radius)) do
        local entity = object:get_luaentity()
        if entity and entity.name == "army_men:toy" and entity.soldier then
            toys[#toys + 1] = entity
        end
    end
    local function rank(toy)
        return minetest.hash_node_position(vector.round(toy.soldier.at))
    end
    table.sort(toys, function(a, b) return rank(a) < rank(b) end)
    return toys
end

minetest.register_entity("army_men:toy", {
    initial_properties = looks{},

    on_activate = function(self, saved)
        self.soldier = minetest.deserialize(saved)
        if not self.soldier then
            return self.object:remove()
        end
        dress(self.object, self.soldier)
        self.object:set_yaw(self.soldier.yaw)
    end,

    get_staticdata = function(self)
        return minetest.serialize(self.soldier)
    end,

    on_punch = function(self, puncher)
        if not (self.soldier and minetest.is_player(puncher)) then
            return
        end
        local name, item = puncher:get_player_name(), item_of(self.soldier)
        local inventory = puncher:get_inventory()
        if name ~= self.soldier.owner and not minetest.check_player_privs(name, "protection_bypass")
        then
            minetest.chat_send_player(name, "That soldier is " .. self.soldier.owner .. "'s.")
        elseif inventory:add_item("main", item):is_empty() then
            soldiers.take_up(self)
        end
    end,
})

-- The battle is what is saved, so its figures never are.
minetest.register_entity("army_men:figure", {initial_properties = looks{static_save = false}})

-- Makes a figure stand as the game's unit does, and gives it. One that was unloaded is made anew.
function soldiers.pose(figure, unit)
    local middle = vector.add(unit.at, unit.in_play and MIDDLE or LYING)
    if not (figure and figure:get_pos()) then
        figure = minetest.compare_block_status(middle, "active")
            and minetest.add_entity(middle, "army_men:figure") or nil
        if not figure then
            return nil
        end
        dress(figure, unit)
    end
    figure:move_to(middle)
    local pitch = unit.in_play and 0 or math.pi / 2
    figure:set_rotation{x = pitch, y = math.rad(unit.facing - 90), z = 0}
    return figure
end

local function place(side, kind, stack, placer, pointed)
    if pointed.type ~= "node" or not minetest.is_player(placer) then
        return stack
    end
    local name = placer:get_player_name()
    local clicked = minetest.get_node(pointed.under)
    local under = minetest.registered_nodes[clicked.name]
    -- As with any block in hand, a door or a chest opens unless the player sneaks.
    if under and under.on_rightclick and not placer:get_player_control().sneak then
        return under.on_rightclick(pointed.under, clicked, placer, stack, pointed) or stack
    end
    local node = under and under.buildable_to and pointed.under or pointed.above
    local at = {x = node.x, y = node.y - 0.5, z = node.z}
    if minetest.is_protected(node, name) then
        minetest.record_protection_violation(node, name)
    elseif #soldiers.near(vector.add(at, MIDDLE), 0.5) == 0 then
        local yaw = placer:get_look_horizontal()
        if soldiers.stand{side = side, type = kind, owner = name, at = at, yaw = yaw} then
            stack:take_item()
        end
    end
    return stack
end

-- Each is a node only for the sake of its shape, and is never placed as one.
soldiers.kit = {}
for side, color in pairs(soldiers.COLORS) do
    for _, kind in ipairs(rules and rules:rows("units") or {}) do
        local item, figure = item_of{side = side, type = kind}, rules:look(kind).figure
        soldiers.kit[#soldiers.kit + 1] = {name = item, count = figure == "rifle" and 8 or 2}
        minetest.register_node(item, {
            description = ("Toy soldier: %s %s"):format(side, kind),
            drawtype = "nodebox",
            node_box = {type = "fixed", fixed = mold_of(figure)},
            tiles = {"[combine:16x16^[noalpha^[colorize:" .. color .. ":255"},
            paramtype = "light",
            groups = {dig_immediate = 3},
            node_placement_prediction = "",
            on_place = function(...) return place(side, kind, ...) end,
        })
    end
end
table.sort(soldiers.kit, function(a, b) return a.name < b.name end)

return soldiers
