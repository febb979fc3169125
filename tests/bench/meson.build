# Built with the tests, so that they cannot rot. Only ./run bench and ./run soak run them.
maths = cc.find_library('m', required: false)

executable('bench-yardstick', 'yardstick.c',
  c_args: cc.get_supported_arguments('-march=native'),
  override_options: ['optimization=3'],
  dependencies: maths,
)

foreach name : ['odds', 'speed']
  executable('bench-' + name, name + '.c', name == 'speed' ? 'tiling.c' : [],
    c_args: source_root,
    include_directories: private_include,
    dependencies: [core_dep, maths],
  )
endforeach

executable('bench-battles', 'battles.c', dependencies: core_dep)

# A Check suite can build a mission or use a scripted bot too, by depending on this.
missions_dep = declare_dependency(
  link_with: static_library('missions', 'exploits.c', 'exploits_senses.c', 'missions.c',
    'missions_table.c', dependencies: core_dep),
  include_directories: '.',
  dependencies: maths,
)

test('mission_layouts', executable('check-mission_layouts', '../check/mission_layouts.c',
  c_args: source_root,
  include_directories: private_include,
  link_with: support,
  dependencies: [missions_dep, core_dep, check],
), timeout: 600)

executable('bench-strength', 'strength.c', 'strength_cost.c', 'strength_exploits.c',
  'strength_figures.c', 'strength_games.c', 'strength_mirrors.c', 'strength_missions.c', 'tiling.c',
  c_args: source_root,
  dependencies: [missions_dep, core_dep],
)

foreach name : ['limits', 'soak']
  executable('bench-' + name, name + '.c', alone,
    include_directories: check_include,
    link_with: support,
    dependencies: [core_dep, check],
  )
endforeach

foreach version, headers : get_variable('lua_headers', {})
  shared_module(version == lua_version ? 'empty' : 'empty-' + version, 'empty.c',
    name_prefix: '',
    dependencies: headers,
  )
endforeach
