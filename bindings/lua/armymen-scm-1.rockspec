-- From the top of a checkout: luarocks make bindings/lua/armymen-scm-1.rockspec
rockspec_format = "3.0"
package = "armymen"
version = "scm-1"
source = {url = "."} -- `luarocks make` fetches nothing

description = {
    summary = "A referee for toy-soldier wargames",
    detailed = "Building needs meson, ninja, SWIG 4, pkg-config, libffi and libyaml.",
    license = "MIT",
}

dependencies = {"lua >= 5.1, < 5.5"}

build = {
    type = "command",
    build_command = [[
        rm -rf build/rock &&
        CC="$(CC)" CFLAGS="$(CFLAGS)" meson setup build/rock --buildtype=plain \
            -Dlua=enabled -Dpython=disabled -Dtests=disabled -Dviewer=disabled \
            "-Dlua_version=`"$(LUA)" -e 'io.write(_VERSION:sub(5))'`" \
            "-Dlua_include=$(LUA_INCDIR)" &&
        ninja -C build/rock bindings/lua/armymen.so]],
    install = {
        lib = {armymen = "build/rock/bindings/lua/armymen.so"},
        conf = {["types/armymen.lua"] = "bindings/lua/types/armymen.lua"},
    },
    copy_directories = {},
}
