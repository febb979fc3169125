std = "min"
max_line_length = 100
exclude_files = {"tests/fixtures"}
files["tests/lua"] = {std = "+busted"}
files["bindings/lua/types"] = {unused = false, max_line_length = false}

files["examples/love"] = {std = "luajit", globals = {"love"}}
files["examples/luanti"] = {std = "luajit", read_globals = {"minetest", "vector", "table"}}
files["tests/lua/luanti"] = {std = "luajit", globals = {"minetest"}, read_globals = {"vector"}}
files["tests/lua/luanti_untrusted"] = {
    std = "luajit",
    globals = {"minetest", "string", "setmetatable", "loadfile"},
}
