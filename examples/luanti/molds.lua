-- The shape of each soldier, as node boxes in sixteenths. He faces north.
local BODY = {
    {-4, -8, -4, 4, -7.5, 4},           -- base
    {-2, -7.5, -1, -0.3, -1, 1},        -- legs
    {0.3, -7.5, -1, 2, -1, 1},
    {-2.2, -1, -1.2, 2.2, 4, 1.2},      -- chest
    {-3.2, 1.5, -1, -2.2, 3.8, 2.5},    -- arms
    {2.2, 1.5, -1, 3.2, 3.8, 2.5},
    {-1.2, 4, -1.2, 1.2, 6.3, 1.2},     -- head
    {-2, 6.3, -2, 2, 6.8, 2},           -- helmet
    {-1.5, 6.8, -1.5, 1.5, 8, 1.5},
}

-- By the figures of am_game_look(3).
local WEAPONS = {
    ["rifle"] = {{1.4, 2.5, 0, 2.2, 3.3, 8}},
    ["submachine-gun"] = {{1.4, 2, 1, 2.2, 3, 5.5}, {1.5, 0, 3, 2.1, 2, 3.7}},
    ["machine-gun"] = {{-0.7, 1, 1, 0.7, 2.4, 8}, {0.7, 0, 2.5, 2.5, 2, 4}},
    ["bazooka"] = {{1.6, 4, -6, 3.4, 5.8, 7}},
    ["mortar"] = {{-1.5, -7.5, 3, 1.5, -7, 6}, {-0.7, -7, 3.8, 0.7, 1, 5.2}},
    ["grenade"] = {{2.2, 3.8, -2, 3.2, 7, -1}, {2, 7, -2.2, 3.4, 8, -0.8}},
    ["flamethrower"] = {{-2, -0.5, -3.5, 2, 4.5, -1.2}, {1.4, 0.5, 1, 2.2, 1.3, 6}},
}

-- A figure that has no weapon here is a man with empty hands.
return function(figure)
    local boxes = table.copy(BODY)
    table.insert_all(boxes, table.copy(WEAPONS[figure] or {}))
    for _, box in ipairs(boxes) do
        for i = 1, 6 do
            box[i] = box[i] / 16
        end
    end
    return boxes
end
