-- Click to send green somewhere, and click the other button to let it hunt. Space starts again.
local am = require "armymen"
local Battle = require "battle"

local STEP = 1 / 60
local COLORS = {green = {0.2, 0.55, 0.2}, tan = {0.85, 0.7, 0.45}}

local battle, lag

local function result()
    return battle.game:winner() and battle.game:winner() .. " wins" or "a draw"
end

local function fight_unseen(seed)
    local frames, missed = 0, 0
    battle = Battle.new(seed)
    while not battle.game:over() do
        battle:update(STEP)
        frames, missed = frames + 1, missed + (battle.in_step and 0 or 1)
    end
    local game = battle.game
    print(("%s after %d frames, of which %d found no room"):format(result(), frames, missed))
    print(("%d men fell, and the log has %d entries"):format(#battle.men - #battle:living(),
        #game:history()))
    print(assert(am.replay(game:log())):hash() == game:hash() and "it replays" or "it differs")
end

function love.load(arguments)
    if not love.graphics then
        fight_unseen(tonumber(arguments[2]) or 1)
        return love.event.quit()
    end
    battle, lag = Battle.new(os.time()), 0
end

function love.update(seconds)
    lag = math.min(lag + seconds, 0.25)
    while lag >= STEP and not battle.game:over() do
        battle:update(STEP)
        lag = lag - STEP
    end
end

function love.mousepressed(x, y, button)
    battle.flag = button == 1 and {x = x, y = y} or nil
end

function love.keypressed(key)
    if key == "space" then
        battle.game:close()
        battle.world:destroy()
        love.load()
    end
end

function love.draw()
    local graphics = love.graphics
    graphics.clear(0.3, 0.24, 0.18)
    graphics.setColor(0.6, 0.6, 0.6)
    for _, outline in ipairs(battle.outlines) do
        graphics.polygon("fill", outline)
    end
    for _, man in ipairs(battle:living()) do
        graphics.setColor(COLORS[man.side])
        graphics.circle("fill", man.body:getX(), man.body:getY(), man.radius)
    end
    graphics.setColor(1, 0.9, 0.5, math.max(0, 1 - 3 * battle.clock))
    for _, shot in ipairs(battle.shots) do
        graphics.line(shot[1].x, shot[1].y, shot[2].x, shot[2].y)
    end
    graphics.setColor(1, 1, 1)
    if battle.flag then
        graphics.circle("line", battle.flag.x, battle.flag.y, 5)
    end
    graphics.print(battle.game:over() and result() or battle.news or "Click to send green.", 8, 8)
end
