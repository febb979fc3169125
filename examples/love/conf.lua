-- With --headless there is no window, and the battle is fought as fast as it can be.
function love.conf(config)
    config.window.title, config.window.width, config.window.height = "Army men", 800, 600
    config.modules.audio, config.modules.sound, config.modules.joystick = false, false, false
    for _, argument in ipairs(arg) do
        if argument == "--headless" then
            config.modules.window, config.modules.graphics = false, false
        end
    end
end
