# shellcheck shell=bash
# What only Windows is asked: the DLL's exports and needs, and the Lua module.

exports_of() {
    x86_64-w64-mingw32-objdump -p "$1" | sed -n '/Name Pointer\] Table/,/^$/s/^\t\[.*\] //p' | sort
}

check_stands_alone() {
    local others
    others=$(x86_64-w64-mingw32-objdump -p "$1" | sed -n 's/^\tDLL Name: //p' |
        sed -E '/^(ADVAPI32|KERNEL32|msvcrt|lua54)\.dll$/d')
    [ -z "$others" ] || fail "$1 needs $others"
}

check_windows() {
    local programs=$1 library=$1/libarmymen/libarmymen-1.dll module=$1/bindings/lua/armymen.dll
    same <(grep -o 'am_\w*' libarmymen/armymen.map | sort) <(exports_of "$library")
    check_stands_alone "$library"
    check_stands_alone "$module"
    LUA_CPATH="$programs/bindings/lua/?.dll" say "$work/libraries/windows/lua" \
        tests/platforms/module.lua "$programs/said/fixtures" tests/playthroughs/*.txt
}
