public_include = include_directories('.')
headers = files(
  'armymen/action.h',
  'armymen/armymen.h',
  'armymen/base.h',
  'armymen/bots.h',
  'armymen/call.h',
  'armymen/dice.h',
  'armymen/dice_allocation.h',
  'armymen/dirt_bombs.h',
  'armymen/efficiency_levels.h',
  'armymen/event.h',
  'armymen/game.h',
  'armymen/group.h',
  'armymen/heavy_fire.h',
  'armymen/island_assault.h',
  'armymen/kriegsspiel.h',
  'armymen/odds.h',
  'armymen/one_page.h',
  'armymen/outcome.h',
  'armymen/query.h',
  'armymen/rally_zone.h',
  'armymen/roll_off.h',
  'armymen/rules.h',
  'armymen/sandtrap.h',
  'armymen/scenario.h',
  'armymen/setup.h',
  'armymen/simulation.h',
  'armymen/squads.h',
  'armymen/view.h',
)

if install_library
  install_headers(headers, subdir: 'armymen')
endif
