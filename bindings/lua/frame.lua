-- A frame turns the field's inches into a host's coordinates, and back.
local layers = ...
local c, checks = layers.c, layers.checks
local finite = checks.finite

local Frame = {}
Frame.__index = Frame

local function pair(given, what)
    if type(given) ~= "table" or type(given[1]) ~= "number" or type(given[2]) ~= "number"
        or given[3] ~= nil then
        checks.fail(what .. " must be two numbers, such as {4.5, 7}")
    end
    return given[1], given[2]
end

function Frame:length(inches)
    return inches * self.scale
end

function Frame:inches(length, what)
    return checks.expect(length, "number", what) / self.scale
end

-- A width and a depth.
function Frame:size_in_inches(size, what)
    local width, depth = pair(size, what)
    return width / self.scale, depth / self.scale
end

function Frame:level(elevation)
    return self.floor + elevation * self.scale
end

function Frame:elevation(level)
    return (level - self.floor) / self.scale
end

function Frame:place(x, y, elevation)
    if not self.up then
        return {x, y}
    end
    return {
        x = self.west + x * self.scale,
        [self.north] = self.south + y * self.scale,
        [self.up] = self:level(elevation or 0),
    }
end

function Frame:point(point, elevation)
    return self:place(point[1], point[2], elevation)
end

-- The field's x and y. The host's height plays no part, since a piece stands on the ground.
function Frame:on_field(place, what)
    if not self.up then
        return pair(place, what)
    elseif type(place) ~= "table" or type(place.x) ~= "number"
        or type(place[self.north]) ~= "number" then
        checks.fail(("%s must be a table with the numbers x and %s"):format(what, self.north))
    end
    return (place.x - self.west) / self.scale, (place[self.north] - self.south) / self.scale
end

function Frame:points(points)
    return checks.list(#points, function(i) return self:point(points[i + 1]) end)
end

-- A game's arrays get a place's keys and the host's lengths, as its units have them.
function Frame:convert_arrays(arrays)
    if not self.up then
        return
    end
    local function convert(numbers, origin)
        return checks.list(#numbers, function(i) return origin + self:length(numbers[i + 1]) end)
    end
    for _, name in ipairs{"height", "radius", "length", "width"} do
        arrays[name] = convert(arrays[name], 0)
    end
    arrays.x, arrays.elevation = convert(arrays.x, self.west), convert(arrays.elevation, self.floor)
    arrays[self.north] = convert(arrays.y, self.south)
    arrays[self.up] = arrays.elevation
end

function Frame:all_on_field(places, what)
    if type(places) ~= "table" or #places > c.AM_MAX_POINTS or #places == 0 and next(places) then
        checks.fail(("%s must be a list of at most %d points"):format(what, c.AM_MAX_POINTS))
    end
    return checks.list(#places, function(i)
        return {self:on_field(places[i + 1], "each point of " .. what)}
    end)
end

local inches = setmetatable({scale = 1, floor = 0}, Frame)

-- From a script's {scale, origin, up}. With none, points are {x, y} in inches.
local function of(spec)
    if spec == nil then
        return inches
    end
    checks.keys(spec, "a frame", "scale origin up")
    local up = spec.up == nil and "z" or spec.up
    local north = up == "y" and "z" or up == "z" and "y" or checks.fail('up must be "y" or "z"')
    local origin = spec.origin == nil and {x = 0, y = 0, z = 0} or spec.origin
    local scale = finite(spec.scale == nil and 1 or spec.scale, "scale")
    if scale <= 0 then
        checks.fail("scale must be more than 0")
    end
    checks.expect(origin, "table", "origin")
    return setmetatable({
        scale = scale, up = up, north = north,
        west = finite(origin.x, "the origin's x"),
        south = finite(origin[north], "the origin's " .. north),
        floor = finite(origin[up], "the origin's " .. up),
    }, Frame)
end

return {of = of}
