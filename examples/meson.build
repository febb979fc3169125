if not build_library or meson.is_subproject()
  subdir_done()
endif

narrate = executable('narrate', 'narrate.c', c_args: strict, dependencies: armymen_dep)
executable('army_list', 'army_list.c', c_args: strict, dependencies: armymen_dep)
executable('snowballs', 'rulesets/snowballs.c', c_args: strict, dependencies: armymen_dep)
subdir('viewer')
