if install_library and not meson.is_subproject()
  narrate = executable('narrate', 'narrate.c', c_args: strict, dependencies: armymen_dep)
endif
