-- What `require "armymen"` gives.
local layers = ...
local c, checks = layers.c, layers.checks

return {
    version = c.am_version(),
    rulesets = function() return checks.names(c.am_ruleset_name) end,
    bots = function() return checks.names(c.am_bot_name) end,
    rules = layers.rules.new,
    dice = layers.dice.new,
    odds = layers.odds.of_function,
    game = layers.files.new_game,
    load = layers.files.load,
    replay = layers.files.replay,
    script = layers.script.new,
    ruleset = layers.ruleset.new,
    DRAW = layers.callbacks.DRAW,
    traceback = layers.callbacks.traceback,
    simulation = layers.simulation.new,
    simulate = layers.simulation.simulate,
    sweep = layers.simulation.sweep,
}
