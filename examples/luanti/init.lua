-- Army Men: toy soldiers who fight among your builds, with libarmymen as the referee.
--
-- Mods share their globals, and an untrusted one may have replaced any. Whenever its code runs, it
-- can also take any function on the stack with debug.getinfo. So none of it may run while `trusted`
-- is in use, and the library is opened only afterwards, with its files turned off.
local open_library, why_not

-- This stays at the top level, since another mod could take a function and call it again.
local trusted = minetest.request_insecure_environment()
if trusted then
    -- A hook or a finalizer may be another mod's code. Hooks go first: one could restart the other.
    local hook, mask, count = trusted.debug.gethook()
    trusted.debug.sethook()
    trusted.collectgarbage("stop")

    -- Neither minetest.get_modpath nor a string's own methods may choose what native code is run.
    -- Nor may the working directory, which could be one that any mod can write in.
    local strings = trusted.string
    local folder = strings.match(trusted.debug.getinfo(1, "S").source, "^@(.*)init%.lua$")
    local files = {folder .. "armymen.so", folder .. "armymen.dll"}
    for template in strings.gmatch(trusted.package.cpath, "[^;]+") do
        if strings.find(template, "^/") or strings.find(template, "^%a:") then
            files[#files + 1] = strings.gsub(template, "%?", "armymen")
        end
    end

    local causes = ""
    for i = 1, #files do
        local entry, cause = trusted.package.loadlib(files[i], "luaopen_armymen_nofiles")
        if entry then
            open_library = entry
            break
        end
        causes = causes .. "\n" .. cause
    end

    trusted.collectgarbage("restart")
    if trusted.type(hook) == "function" then
        trusted.debug.sethook(hook, mask, count)
    end
    if not open_library then
        minetest.log("error", "[army_men] The library was not loaded:" .. causes)
        why_not = "Army Men cannot load armymen.so, or armymen.dll on Windows. Build it for "
            .. "Lua 5.1, put it in the mod's folder, and restart. The server's log has the cause."
    end
else
    why_not = "Army Men needs to load a C library. Add army_men to secure.trusted_mods in "
        .. "minetest.conf, and restart."
end

local function part(name, ...)
    return assert(loadfile(minetest.get_modpath("army_men") .. "/" .. name .. ".lua"))(...)
end

local am = open_library and open_library()
local rules = am and part("scenario", am)
local soldiers = part("soldiers", rules, part("molds"))
if why_not then
    minetest.log("warning", "[army_men] " .. why_not)
end
part("command", soldiers, am and part("battles", am, rules, soldiers, part("world", am)), why_not)
