sources = files(
  'bots/bots.c',
  'bots/tactics.c',
  'core/action.c',
  'core/call.c',
  'core/dice.c',
  'core/error.c',
  'core/events.c',
  'core/game.c',
  'core/menu.c',
  'core/moves.c',
  'core/names.c',
  'core/number.c',
  'core/outcome.c',
  'core/pieces.c',
  'core/property.c',
  'core/query.c',
  'core/roll_off.c',
  'core/rules.c',
  'core/setup.c',
  'core/state.c',
  'core/tables.c',
  'core/text.c',
  'core/turns.c',
  'core/victory.c',
  'core/words.c',
  'field/field.c',
  'field/index.c',
  'field/measure.c',
  'field/passage.c',
  'field/route.c',
  'field/shape.c',
  'field/sight.c',
  'io/board.c',
  'io/document.c',
  'io/load.c',
  'io/reader.c',
  'io/save.c',
  'io/scenario.c',
  'odds/odds.c',
  'odds/walk.c',
  'odds/weight.c',
  'rulesets/heavy_fire/fire.c',
  'rulesets/heavy_fire/move.c',
  'rulesets/heavy_fire/resolvers.c',
  'rulesets/heavy_fire/ruleset.c',
  'rulesets/heavy_fire/tables.c',
  'rulesets/heavy_fire/tactics.c',
  'rulesets/heavy_fire/turn.c',
  'rulesets/one_page/fire.c',
  'rulesets/one_page/melee.c',
  'rulesets/one_page/move.c',
  'rulesets/one_page/resolvers.c',
  'rulesets/one_page/ruleset.c',
  'rulesets/one_page/tables.c',
  'rulesets/one_page/tactics.c',
  'rulesets/one_page/turn.c',
  'rulesets/registry.c',
)

private_include = include_directories('.')
dependencies = [
  dependency('libffi'),
  dependency('yaml-0.1'),
  cc.find_library('m', required: false),
]
c_args = strict + ['-DAM_VERSION="@0@"'.format(meson.project_version())]

# The bindings and the tests link this copy, so that each is whole in one file.
core = static_library('armymen-core', sources,
  c_args: c_args,
  include_directories: public_include,
  dependencies: dependencies,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)
core_dep = declare_dependency(link_with: core, include_directories: public_include)

if install_library
  version_script = meson.current_source_dir() / 'armymen.map'
  version_flag = '-Wl,--version-script=' + version_script
  libarmymen = library('armymen',
    objects: core.extract_all_objects(recursive: false),
    dependencies: dependencies,
    link_args: cc.get_supported_link_arguments(version_flag),
    link_depends: version_script,
    version: '1.0.0',
    soversion: 1,
    install: true,
  )
  armymen_dep = declare_dependency(link_with: libarmymen, include_directories: public_include)
  meson.override_dependency('armymen', armymen_dep)

  import('pkgconfig').generate(libarmymen,
    name: 'libarmymen',
    filebase: 'armymen',
    description: 'A referee for toy-soldier wargames',
  )
endif
