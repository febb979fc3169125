-- A battle in real time. LÖVE's physics moves the men, and libarmymen referees their fire.
local am = require "armymen"

local PIXELS_AN_INCH, SECONDS_A_VOLLEY = 20, 0.6
local SPEED, STANDOFF = 60, 150 -- in pixels

local function squad(x, facing)
    return {{type = "rifleman", at = {x, 9}, count = 7, step = {0, 2}, facing = facing}}
end

local SCENARIO = {
    ruleset = "one-page", field = {40, 30}, turn_limit = 100,
    tables = {units = {rifleman = {range = 12}}},
    terrain = {
        {kind = "obstacle", at = {20, 15}, size = {3, 5}, angle = 20},
        {kind = "wall", at = {13, 7}, size = {0.6, 7}},
        {kind = "wall", at = {27, 23}, size = {0.6, 7}},
    },
    sides = {{name = "green", units = squad(3, "east")}, {name = "tan", units = squad(37, "west")}},
}

-- The field's south-west corner is the window's bottom left.
local FRAME = {scale = PIXELS_AN_INCH, origin = {x = 0, y = 30 * PIXELS_AN_INCH}, flip = "y"}

local Battle = {}
Battle.__index = Battle

local function add_outline(world, points)
    local body = love.physics.newBody(world)
    love.physics.newFixture(body, love.physics.newChainShape(true, points))
    return points
end

-- The game says where everything starts, and how large it is.
function Battle.new(seed)
    local game = assert(am.game{scenario = SCENARIO, seed = seed, frame = FRAME})
    local self = setmetatable({game = game, men = {}, outlines = {}, shots = {}, clock = 0}, Battle)
    self.world = love.physics.newWorld()
    local width, depth = game:field()
    add_outline(self.world, {0, 0, width, 0, width, depth, 0, depth})
    for i, terrain in ipairs(game:terrain()) do
        local points = {}
        for _, corner in ipairs(terrain.corners) do
            table.insert(points, corner.x)
            table.insert(points, corner.y)
        end
        self.outlines[i] = add_outline(self.world, points)
    end
    for id, unit in ipairs(game:units()) do
        local body = love.physics.newBody(self.world, unit.at.x, unit.at.y, "dynamic")
        love.physics.newFixture(body, love.physics.newCircleShape(unit.radius)):setFriction(0)
        self.men[id] = {id = id, side = unit.side, radius = unit.radius, body = body}
    end
    return self
end

function Battle:living()
    local living = {}
    for _, man in ipairs(self.men) do
        living[#living + 1] = man.body and man or nil
    end
    return living
end

local function nearest_enemy(man, living)
    local x, y = man.body:getPosition()
    local nearest, least = nil, math.huge
    for _, other in ipairs(living) do
        local distance = math.sqrt((other.body:getX() - x) ^ 2 + (other.body:getY() - y) ^ 2)
        if other.side ~= man.side and distance < least then
            nearest, least = other, distance
        end
    end
    return nearest, least
end

-- Green runs for the player's flag. Anyone else closes in until he has a target.
function Battle:steer(man, living)
    local enemy, distance = nearest_enemy(man, living)
    local swerve, x, y = 0, enemy.body:getPosition()
    if man.side == "green" and self.flag then
        x, y = self.flag.x, self.flag.y
    elseif not self.game:sight(man.id, enemy.id).visible then
        swerve = man.side == "green" and 0.9 or -0.9 -- so that they meet round the same corner
    elseif distance < STANDOFF then
        return man.body:setLinearVelocity(0, 0)
    end
    local bearing = swerve + math.atan2(y - man.body:getY(), x - man.body:getX())
    man.body:setLinearVelocity(SPEED * math.cos(bearing), SPEED * math.sin(bearing))
end

-- Every man of the side to act takes the first attack on his menu, and then the go passes.
function Battle:volley()
    local game, side = self.game, self.game:side_to_act()
    self.shots = {}
    for _, man in ipairs(self:living()) do
        local action = man.side == side and not game:over() and game:menu(man.id)[1]
        if action and action.target then
            for _, event in ipairs(assert(game:apply(action))) do
                if event.effect == "loss" then
                    self.men[event.target].body:destroy()
                    self.men[event.target].body = nil
                end
                self.news = event.text
            end
            table.insert(self.shots, {game:unit(action.actor).at, game:unit(action.target).at})
        end
    end
    if not game:over() then
        assert(game:apply{kind = "end-turn"})
    end
    game:clear_events()
end

function Battle:update(seconds)
    local living, places = self:living(), {}
    for _, man in ipairs(living) do
        self:steer(man, living)
    end
    self.world:update(seconds)
    for i, man in ipairs(living) do
        places[i] = {unit = man.id, at = {x = man.body:getX(), y = man.body:getY()}}
    end
    -- In a crush there may be no room. The game then keeps the last places, until the next frame.
    self.in_step = self.game.umpire:place(places) ~= nil
    self.clock = self.clock + seconds
    if self.clock >= SECONDS_A_VOLLEY then
        self.clock = 0
        self:volley()
    end
end

return Battle
