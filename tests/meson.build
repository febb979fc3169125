check = dependency('check', required: get_option('tests').disable_auto_if(meson.is_subproject()))
if build_library and not meson.is_subproject()
  subdir('fixtures')
  subdir('platforms')
endif
if not check.found()
  subdir_done()
endif

suites = [
  'attack_odds',
  'bots',
  'bulk',
  'centimeters',
  'conformance',
  'conformance_odds',
  'corrections',
  'declarations',
  'declared',
  'declared_turn',
  'descriptions',
  'dice',
  'dice_allocation',
  'dice_text',
  'dirt_bombs_attacks',
  'dirt_bombs_campaign',
  'dirt_bombs_endings',
  'dirt_bombs_greedy',
  'dirt_bombs_movement',
  'dirt_bombs_reach',
  'efficiency_levels',
  'endings',
  'field',
  'files',
  'fixtures',
  'forgeries',
  'game',
  'greedy',
  'ground',
  'heavy_fire',
  'island_assault',
  'joints',
  'kriegsspiel',
  'kriegsspiel_bot',
  'limits',
  'logs',
  'looks',
  'odds',
  'one_page',
  'orders',
  'rally_zone',
  'reformatted',
  'sandtrap_barriers',
  'routes',
  'sandtrap_battle',
  'sandtrap_bombs',
  'sandtrap_bot',
  'sandtrap_bunkers',
  'sandtrap_concealment',
  'sandtrap_drills',
  'sandtrap_fire',
  'sandtrap_men',
  'sandtrap_morale',
  'sandtrap_movement',
  'sandtrap_options',
  'search',
  'secrets',
  'simulation',
  'sizes',
  'squad_saves',
  'squad_secrets',
  'squads',
  'tables',
  'tasks',
  'threads',
  'typing',
  'conformance_scripts',
  'history',
  'house_rules',
  'umpire',
  'placing',
  'world',
  'writing',
]

source_root = '-DSOURCE_ROOT="@0@"'.format(meson.project_source_root())
support = static_library('check-support', 'check/extremes.c', 'check/invariants.c',
  'check/raid.c', 'check/random_games.c',
  'check/random_scripts.c', 'check/runner.c', 'check/support.c',
  c_args: source_root,
  include_directories: private_include,
  dependencies: [core_dep, check],
)

check_include = include_directories('check')
alone = files('check/alone.c')

foreach suite : suites
  program = executable('check-' + suite, 'check' / suite + '.c',
    c_args: source_root,
    include_directories: private_include,
    link_with: support,
    dependencies: [core_dep, check],
  )
  # The longest start first, so that none is left running alone.
  test(suite, program, timeout: 600, priority: suite.startswith('conformance') ? 1 : 0)
endforeach

# The linker can send a library's requests through the tests only if that library is static.
static_yaml = cc.find_library('yaml', static: true, required: false)
if static_yaml.found() and cc.has_link_argument('-Wl,--wrap=nothing')
  wrapped = ['malloc', 'calloc', 'realloc', 'strdup', 'yaml_parser_parse',
    'pthread_create']
  foreach suite : ['out_of_memory', 'simulation_memory']
    program = executable('check-' + suite, 'check' / suite + '.c', 'check/scarcity.c',
      c_args: source_root,
      link_args: '-Wl,--wrap=' + ',--wrap='.join(wrapped),
      link_with: support,
      dependencies: [static_yaml, core_dep, check],
    )
    test(suite, program, timeout: 600)
  endforeach
endif

# pytest builds this against the installed library. It is listed here for clang-tidy.
if is_variable('viewer')
  static_library('check-viewer', 'examples/viewer.c',
    c_args: source_root,
    dependencies: [core_dep, check, sdl],
    build_by_default: false,
  )
endif

subdir('bench')
subdir('fuzz')
