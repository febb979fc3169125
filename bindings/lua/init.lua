-- What `require "armymen"` gives.
local c, values, rules, game, simulation = ...

return {
    version = c.am_version(),
    rulesets = function() return values.names(c.am_ruleset_name) end,
    bots = function() return values.names(c.am_bot_name) end,
    rules = rules.new_rules,
    dice = rules.new_dice,
    odds = rules.odds_of,
    game = game.new_game,
    load = game.load_game,
    simulation = simulation.new_simulation,
    simulate = simulation.simulate,
    sweep = simulation.sweep,
}
