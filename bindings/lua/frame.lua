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

local function index(vector, key)
    return vector[key]
end

-- A host's vector may be a userdata or a cdata, which can raise an error for a key that it lacks.
local function coordinate(vector, key)
    if type(vector) == "table" then
        return vector[key]
    end
    local found, number = pcall(index, vector, key)
    return found and number or nil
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
    local place = {
        x = self.west + x * self.eastward,
        [self.north] = self.south + y * self.northward,
        [self.up] = self:level(elevation or 0),
    }
    return self.vector and self.vector(place.x, place.y, place.z) or place
end

function Frame:point(point, elevation)
    return self:place(point[1], point[2], elevation)
end

-- The field's x and y. The host's height plays no part, since a piece stands on the ground.
function Frame:on_field(place, what)
    if not self.up then
        return pair(place, what)
    end
    local x, y = coordinate(place, "x"), coordinate(place, self.north)
    if type(x) ~= "number" or type(y) ~= "number" then
        checks.fail(("%s must be a vector with the numbers x and %s"):format(what, self.north))
    end
    return (x - self.west) / self.eastward, (y - self.south) / self.northward
end

function Frame:points(points)
    return checks.list(#points, function(i) return self:point(points[i + 1]) end)
end

-- A game's arrays get a place's keys and the host's lengths, as its units have them.
function Frame:convert_arrays(arrays)
    if not self.up then
        return
    end
    local function convert(numbers, origin, step)
        step = step or self.scale
        return checks.list(#numbers, function(i) return origin + step * numbers[i + 1] end)
    end
    for _, name in ipairs{"height", "radius", "length", "width"} do
        arrays[name] = convert(arrays[name], 0)
    end
    arrays.x = convert(arrays.x, self.west, self.eastward)
    arrays.elevation = convert(arrays.elevation, self.floor)
    arrays[self.north] = convert(arrays.y, self.south, self.northward)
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

local function shown(number)
    return checks.text_of(math.floor(number * 1000 + 0.5) / 1000, "a number")
end

-- The library's messages are in the field's own measure, so this adds what they mean to the host.
-- A unit is an inch, or a centimeter.
function Frame:gloss(message, unit)
    local notes, read = {}, layers.json.decode
    for point, x, y in message:gmatch("(%((%-?%d+%.?%d*), (%-?%d+%.?%d*)%))") do
        notes[#notes + 1] = ("%s is x = %s, %s = %s"):format(point,
            shown(self.west + read(x) * unit * self.eastward), self.north,
            shown(self.south + read(y) * unit * self.northward))
    end
    for words, length, name in message:gmatch("((%-?%d+%.?%d*) ([ic][nm]))%f[%A]") do
        notes[#notes + 1] = name == (unit == 1 and "in" or "cm") and self.scale * unit ~= 1
            and ("%s is %s"):format(words, shown(read(length) * unit * self.scale)) or nil
    end
    return notes[1] and ("%s (to the host, %s)"):format(message, table.concat(notes, "; "))
        or message
end

local inches = setmetatable({scale = 1, floor = 0}, Frame)

-- From a script's {scale, origin, up, flip, vector}. With none, points are {x, y} in inches.
local function of(spec)
    if spec == nil then
        return inches
    end
    checks.keys(spec, "a frame", "scale origin up flip vector")
    local up = spec.up == nil and "z" or spec.up
    local north = up == "y" and "z" or up == "z" and "y" or checks.fail('up must be "y" or "z"')
    local origin = spec.origin == nil and {x = 0, y = 0, z = 0} or spec.origin
    local scale = finite(spec.scale == nil and 1 or spec.scale, "scale")
    if scale <= 0 then
        checks.fail("scale must be more than 0")
    end
    if spec.flip ~= nil and spec.flip ~= "x" and spec.flip ~= north then
        checks.fail(('flip must be "x" or "%s"'):format(north))
    end
    return setmetatable({
        scale = scale, up = up, north = north,
        eastward = spec.flip == "x" and -scale or scale,
        northward = spec.flip == north and -scale or scale,
        vector = spec.vector ~= nil and checks.expect(spec.vector, "function", "vector"),
        west = finite(coordinate(origin, "x"), "the origin's x"),
        south = finite(coordinate(origin, north), "the origin's " .. north),
        floor = finite(coordinate(origin, up) or 0, "the origin's " .. up),
    }, Frame)
end

return {of = of}
